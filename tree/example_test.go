package tree_test

import (
	"fmt"
	"log"
	"math/big"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
	"github.com/scangen/scangen/tree"
	"github.com/scangen/scangen/tree/parser"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// evaluate works on a stack: each node, on exit, leaves its value there.
func evaluate(root *tree.Node) (*big.Int, error) {
	var stack []*big.Int
	fold := func(apply func(result, x, y *big.Int) *big.Int, divides bool) tree.Handler {
		return func(n *tree.Node) error {
			first := len(stack) - len(n.Children)
			for _, operand := range stack[first+1:] {
				if divides && operand.Sign() == 0 {
					return &scanner.Error{Position: n.Pos(), Message: "division by zero"}
				}
				apply(stack[first], stack[first], operand)
			}
			stack = stack[:first+1]
			return nil
		}
	}
	err := tree.Walker{Exit: map[string]tree.Handler{
		"INT": func(n *tree.Node) error {
			tok, _ := n.Token()
			value, _ := new(big.Int).SetString(tok.Text, 10)
			stack = append(stack, value)
			return nil
		},
		"OP_PLUS":    fold((*big.Int).Add, false),
		"OP_MINUS":   fold((*big.Int).Sub, false),
		"OP_STAR":    fold((*big.Int).Mul, false),
		"OP_SLASH":   fold((*big.Int).Quo, true),
		"OP_PERCENT": fold((*big.Int).Rem, true),
	}}.Walk(root)
	return stack[0], err
}

// Calc is evaluated by a handler for each kind of node.
func Example_calc() {
	sp := must(grammars.Load("calc"))
	calc := must(parser.New(sp, must(managers.LoadDefault(sp))))

	for _, program := range []string{"42", "(- 10 3 2)", "(/ (- 0 7) 2)", "(% (- 0 7) 2)", "(+1 2)", "(/ 1 0)", "(+ 1 (/ 1 0))"} {
		if value, err := evaluate(must(calc.Parse(coderreader.New(program)))); err != nil {
			fmt.Println(program, "fails at", err)
		} else {
			fmt.Println(program, "=", value)
		}
	}
	// Output:
	// 42 = 42
	// (- 10 3 2) = 5
	// (/ (- 0 7) 2) = -3
	// (% (- 0 7) 2) = -1
	// (+1 2) = 3
	// (/ 1 0) fails at 1:1: division by zero
	// (+ 1 (/ 1 0)) fails at 1:6: division by zero
}

// A hand-written parser drives the builder, and an adaptor makes its own type of node.
func Example_handWritten() {
	sp := must(spec.Parse("sums.yaml", []byte(`
operators: ['+', '=', ';']
other: {ID: '[a-z]+', INT: '[0-9]+'}
`)))
	b := tree.NewBuilder(coderreader.New("x = 1 + y + 3;"), must(managers.LoadDefault(sp)))
	at := func(text string) bool {
		tok, _ := b.Peek(0)
		return tok.Text == text
	}
	sum := func() {
		b.Begin(tree.List)
		for b.Leaf(); at("+"); b.Leaf() {
			b.Root()
		}
		b.End(tree.List)
	}

	// Only the = tells what kind of statement this is.
	kind := "expression"
	b.Begin(kind)
	if sum(); at("=") {
		kind = "assignment"
		b.Rename(kind)
		b.Drop()
		sum()
	}
	if at(";") {
		b.Drop()
	}
	b.End(kind)

	type expr struct {
		op       string
		col      uint32
		operands []expr
	}
	fmt.Println(must(tree.FinishWith(b, func(kind string, span tree.Span, children []expr) expr {
		if tok, ok := span.Token(); ok {
			kind = tok.Text
		}
		return expr{kind, span.Pos().Col, children}
	})))
	// Output: {assignment 1 [{x 1 []} {+ 5 [{+ 5 [{1 5 []} {y 9 []}]} {3 13 []}]}]}
}

// A rename changes the variable, and not the function, the comments or the spacing.
func Example_rename() {
	sp := must(spec.Parse("lets.yaml", []byte(`
operators: ['=', '+', '(', ')', ';']
comments: {line: '#'}
other: {ID: '[a-z]+', INT: '[0-9]+'}
syntax:
  program: 'let*'
  let: 'ID "="! _sum ";"!'
  _sum: '_term ("+"^ _term)*'
  _term: 'INT | ID | call | "("! _sum ")"!'
  call: 'ID "("! _sum ")"!'
`)))
	const src = `n   = 1;          # n starts here
sum = ( n )+n(n); # n is a function too`
	root := must(must(parser.New(sp, must(managers.LoadDefault(sp)))).Parse(coderreader.New(src)))

	var editor tree.Editor
	err := tree.Walker{Enter: map[string]tree.Handler{"ID": func(n *tree.Node) error {
		isFunction := n.Parent.Kind == "call" && n.Parent.Children[0] == n
		if tok, _ := n.Token(); tok.Text == "n" && !isFunction {
			editor.Replace(n.Span, "count")
		}
		return nil
	}}}.Walk(root)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(must(editor.Apply(src)))
	// Output:
	// count   = 1;          # n starts here
	// sum = ( count )+n(count); # n is a function too
}

func ExampleTemplates() {
	sp := must(grammars.Load("calc"))
	calc := must(parser.New(sp, must(managers.LoadDefault(sp))))
	root := must(calc.Parse(coderreader.New("(* (+ 1 2) (- 3 (- 4 5)))")))

	templates := tree.LoadTemplates(sp)
	fmt.Println(must(templates.Render(root)))

	err := templates.Set("OP_STAR", tree.Template{Func: func(n *tree.Node, out *tree.Output) error {
		out.Text(fmt.Sprintf("product%d", len(n.Children)))
		return out.Format("(%[:]{, })")
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(must(templates.Render(root)))
	// Output:
	// (1 + 2) * (3 - (4 - 5))
	// product2(1 + 2, 3 - (4 - 5))
}
