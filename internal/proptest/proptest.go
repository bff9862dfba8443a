// Package proptest sets up the property tests of a package.
package proptest

import (
	"errors"
	"flag"
	"log"
	"strconv"
	"testing"
)

// Main is the TestMain of a package that imports rapid. It gives each property
// a fixed seed and so many checks, which the command line can override.
func Main(m *testing.M, checks int) {
	err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", strconv.Itoa(checks)), flag.Set("rapid.nofailfile", "true"))
	if err != nil {
		log.Fatal(err)
	}
	m.Run()
}
