package spec_test

import (
	"fmt"
	"log"

	"github.com/scangen/scangen/spec"
)

func ExampleParse() {
	sp, err := spec.Parse("mini.yaml", []byte(`
operators: ['+', '+=']
keywords: [if]
other:
  ID: '[a-z]+'
`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sp.Name, sp.Kinds)
	// Output: mini [ERROR WHITESPACE COMMENT OP_PLUS OP_PLUS_EQ KW_IF ID]
}

func ExampleError() {
	_, err := spec.Parse("mini.yaml", []byte(`
keyword: [if]
other:
  ID: [a-z]+
`))
	fmt.Println(err)
	// Output:
	// mini.yaml:2:1: unknown key "keyword"; did you mean "keywords"?
	// mini.yaml:4:7: YAML cannot read "[a-z]+"; put it in single quotes: '[a-z]+'
}
