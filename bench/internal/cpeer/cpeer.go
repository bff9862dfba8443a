// Package cpeer builds and runs scanners of Go that are compiled as C. They
// have the rules and the kinds of package peer's.
package cpeer

import (
	"embed"
	"encoding/binary"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/scangen/scangen/bench/internal/peer"
	"github.com/scangen/scangen/bench/internal/race"
)

//go:generate go generate -run literals ../peer
//go:generate re2c --bit-vectors --no-generation-date --no-debug-info -I ../peer src/re2c.re -o src/re2c.c
//go:generate flex -CF -8 --noline -o src/flex.c src/flex.l

//go:embed src/*.c src/*.h
var sources embed.FS

// A Program is a compiled scanner with its input.
type Program struct {
	path, inputPath, input string
}

// Build compiles the scanner of a generator, "re2c" or "flex", in the empty folder dir.
func Build(compiler, generator, dir, input string) (*Program, error) {
	p := &Program{filepath.Join(dir, "scan.exe"), filepath.Join(dir, "input"), input}
	if err := os.CopyFS(dir, sources); err != nil {
		return nil, err
	}
	if out, err := exec.Command(compiler, "-O2", "-o", p.path, filepath.Join(dir, "src", generator+".c")).CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %w: %s", compiler, err, out)
	}
	return p, os.WriteFile(p.inputPath, []byte(input), 0o666)
}

// Lap scans the input. The program times itself, after it has read the file.
func (p *Program) Lap() (took time.Duration, err error) {
	out, err := exec.Command(p.path, "time", p.inputPath).Output()
	if err == nil {
		_, err = fmt.Sscan(string(out), (*int64)(&took))
	}
	return took, err
}

// Tokens returns the tokens of the input.
func (p *Program) Tokens() (iter.Seq[race.Token], error) {
	const recordSize = 5 * 4
	out, err := exec.Command(p.path, "tokens", p.inputPath).Output()
	return func(yield func(race.Token) bool) {
		for record := out; len(record) >= recordSize; record = record[recordSize:] {
			field := func(i int) uint32 { return binary.NativeEndian.Uint32(record[4*i:]) }
			text := p.input[field(2):][:field(1)]
			if !yield(race.Token{Kind: peer.GoKinds[field(0)], Text: text, Offset: field(2), Line: field(3), Col: field(4)}) {
				return
			}
		}
	}, err
}
