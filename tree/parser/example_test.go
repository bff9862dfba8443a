package parser_test

import (
	"fmt"
	"log"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/tree/parser"
)

func Example() {
	sp, err := grammars.Load("json")
	if err != nil {
		log.Fatal(err)
	}
	chain, err := managers.LoadDefault(sp)
	if err != nil {
		log.Fatal(err)
	}
	p, err := parser.New(sp, chain)
	if err != nil {
		log.Fatal(err)
	}

	for _, src := range []string{`{"a": [1, null]}`, `{"a": 1,}`} {
		if root, err := p.Parse(coderreader.New(src)); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(root)
		}
	}
	// Output:
	// (object (member "a" (array 1 null)))
	// 1:9: found "}", expected STRING
}
