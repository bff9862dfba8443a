package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"

	"github.com/scangen/scangen/bench/internal/race"
)

// The programs that rows run, by their folder in the project.
const (
	scangenCommand = "cmd/scangen"
	jsonlPeer      = "bench/internal/peer/jsonl"
	peakMeter      = "bench/internal/peak"
)

// projectRoot is as seen from bench/, where `go run -C bench .` and `go test` run.
const projectRoot = ".."

// program builds a program once, within its own module, and returns its path.
func (b *bench) program(folder string) (string, error) {
	if b.programs[folder] == "" {
		built := filepath.Join(b.dir, path.Base(folder)+".exe")
		if err := goBuild(filepath.Join(projectRoot, folder), built).run(nil); err != nil {
			return "", err
		}
		b.programs[folder] = built
	}
	return b.programs[folder], nil
}

func goBuild(dir, output string) command {
	return command{path: "go", args: []string{"build", "-C", dir, "-o", output}}
}

// write stores a file for programs to read, and returns its path.
func (b *bench) write(name, content string) (string, error) {
	file := filepath.Join(b.dir, name)
	return file, os.WriteFile(file, []byte(content), 0o666)
}

// A command is a run of a program, which can be repeated.
type command struct {
	path string
	args []string
	// cores limits a Go program, unless it is 0.
	cores int
}

// run sends the output to stdout, or to the null device if that is nil.
func (c command) run(stdout io.Writer) error {
	var stderr bytes.Buffer
	cmd := exec.Command(c.path, c.args...)
	cmd.Stdout, cmd.Stderr = stdout, &stderr
	if c.cores > 0 {
		cmd.Env = append(cmd.Environ(), "GOMAXPROCS="+strconv.Itoa(c.cores))
	}
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w: %.2000s", filepath.Base(c.path), err, &stderr)
	}
	return nil
}

func (c command) lap() race.Lap { return race.Timed(func() error { return c.run(nil) }) }

func sameOutput(a, b command) error {
	left, right := sha256.New(), sha256.New()
	if err := a.run(left); err != nil {
		return err
	}
	if err := b.run(right); err != nil {
		return err
	}
	if !bytes.Equal(left.Sum(nil), right.Sum(nil)) {
		return fmt.Errorf("%w: the two commands write different bytes", race.ErrDisagree)
	}
	return nil
}
