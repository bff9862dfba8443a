package spec

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkKeywords shows loading beside the part of it that is yaml.v3's.
func BenchmarkKeywords(b *testing.B) {
	for _, n := range []int{500, 20_000} {
		words := make([]string, n)
		for i := range words {
			words[i] = fmt.Sprint("keyword_", i)
		}
		source := "ignore_case: true\nother: {ID: '[a-z_]\\w*'}\nkeywords: [" + strings.Join(words, ", ") + "]"
		b.Run(fmt.Sprint(n, "/load"), func(b *testing.B) {
			for b.Loop() {
				if _, err := Parse("s.yaml", []byte(source)); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprint(n, "/yaml"), func(b *testing.B) {
			for b.Loop() {
				if _, err := parseYAML(strings.NewReader(source)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
