// Command hoist moves the bit vectors of re2go's output out of the function.
//
// re2go declares them as a local array, which each call would copy, and indexes
// them with a sum that overflows a byte. Mended, they beat its plain switches.
package main

import (
	"fmt"
	"log"
	"os"
	"regexp"
	"strings"
)

var (
	declaration = regexp.MustCompile(`(?s)\tyybm := (\[\d+\]byte\{.*?\})\n`)
	use         = regexp.MustCompile(`yybm\[(\d+)\+yych\]`)
)

func main() {
	for _, path := range os.Args[1:] {
		if err := hoist(path); err != nil {
			log.Fatal(err)
		}
	}
}

func hoist(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	table := declaration.FindSubmatch(data)
	if table == nil {
		return fmt.Errorf("%s has no bit vectors", path)
	}
	name := strings.TrimSuffix(path, ".go") + "BitVectors"
	data = use.ReplaceAll(declaration.ReplaceAll(data, nil), []byte(name+"[$1+int(yych)]"))
	return os.WriteFile(path, fmt.Appendf(data, "\nvar %s = %s\n", name, table[1]), 0o666)
}
