package scangen_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/scangen/scangen"
)

func ExampleGrammars() {
	data, err := scangen.Grammars.ReadFile("grammars/cminus.yaml")
	if err != nil {
		log.Fatal(err)
	}
	header, _, _ := strings.Cut(string(data), "\n")
	fmt.Println(header)
	// Output: # C-minus: a small subset of C, enough for a first program.
}
