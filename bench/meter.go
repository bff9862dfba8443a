package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/scangen/scangen/bench/internal/report"
)

// metered is what is known of one run of the command.
type metered struct {
	took time.Duration
	// megabytes is the peak of its memory.
	megabytes float64
	ending    ending
	// faults is its standard error.
	faults string
}

// meter runs the command. Faults in its input are no error.
func (b *bench) meter(stdin io.Reader, args ...string) (run metered, err error) {
	if runtime.GOOS == "windows" {
		return run, fmt.Errorf("%w: peak memory is measured only on Unix", report.ErrSkipped)
	}
	peak, err := b.program(peakMeter)
	if err != nil {
		return run, err
	}
	scangen, err := b.program(scangenCommand)
	if err != nil {
		return run, err
	}
	var stdout tail
	var stderr strings.Builder
	usage := filepath.Join(b.dir, "usage")
	defer os.Remove(usage)
	cmd := exec.Command(peak, slices.Concat([]string{usage, scangen}, args)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, &stdout, &stderr
	runErr := cmd.Run()
	figures, err := os.ReadFile(usage)
	if err != nil || cmd.ProcessState.ExitCode() > 1 {
		return run, fmt.Errorf("%w: %.500s", cmp.Or(runErr, err), &stderr)
	}
	var peakBytes float64
	_, err = fmt.Sscan(string(figures), (*int64)(&run.took), &peakBytes)
	run.megabytes, run.ending, run.faults = peakBytes/1e6, stdout.ending(), stderr.String()
	return run, err
}

// A tail counts the lines written to it, and keeps the last few.
type tail struct {
	lines int
	end   []byte
}

func (t *tail) Write(p []byte) (int, error) {
	const kept = 1 << 10
	t.lines += bytes.Count(p, []byte("\n"))
	t.end = append(t.end, p[max(0, len(p)-kept):]...)
	t.end = t.end[max(0, len(t.end)-kept):]
	return len(p), nil
}

func (t *tail) ending() ending {
	text := strings.TrimSuffix(string(t.end), "\n")
	return ending{t.lines, text[strings.LastIndexByte(text, '\n')+1:]}
}
