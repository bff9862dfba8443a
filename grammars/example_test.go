package grammars_test

import (
	"fmt"
	"log"

	"github.com/scangen/scangen/grammars"
)

func ExampleLoad() {
	sp, err := grammars.Load("cminus")
	if err != nil {
		log.Fatal(err)
	}
	for _, rule := range sp.Modes[0].Rules[:2] {
		fmt.Println(rule.Name, rule.Pattern.Source)
	}
	// Output:
	// ID [A-Za-z_][A-Za-z0-9_]*
	// INT [0-9]+
}
