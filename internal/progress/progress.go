// Package progress shows on a terminal how far a long run has come.
package progress

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/briandowns/spinner"
)

const (
	// patience keeps short runs silent.
	patience = time.Second
	interval = 100 * time.Millisecond
)

// A Meter counts the work done, and is the writer for diagnostics while it shows.
type Meter struct {
	Bytes, Files atomic.Int64

	stderr  *os.File
	timer   *time.Timer
	mu      sync.Mutex
	spinner *spinner.Spinner // nil unless showing
	stopped bool
}

// New returns a Meter that shows nothing yet.
func New(stderr *os.File) *Meter { return &Meter{stderr: stderr} }

// Start makes the meter appear if the run over so many files proves long.
func (m *Meter) Start(files int) {
	started := time.Now()
	m.timer = time.AfterFunc(patience, func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		if m.stopped {
			return
		}
		// The cursor stays visible, so that an interrupt leaves nothing to restore.
		m.spinner = spinner.New([]string{"|", "/", "-", `\`}, interval,
			spinner.WithWriterFile(m.stderr), spinner.WithHiddenCursor(false), spinner.WithColor("reset"))
		m.spinner.PreUpdate = func(s *spinner.Spinner) { s.Suffix = m.status(files, time.Since(started)) }
		m.spinner.Start()
	})
}

func (m *Meter) status(files int, elapsed time.Duration) string {
	megabytes := float64(m.Bytes.Load()) / 1e6
	status := fmt.Sprintf(" %.0f MB, %.0f MB/s", megabytes, megabytes/elapsed.Seconds())
	if files > 1 {
		status += fmt.Sprintf(", %d of %d files", m.Files.Load(), files)
	}
	return status
}

// Write writes whole lines to standard error, above the meter.
func (m *Meter) Write(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.spinner != nil {
		m.spinner.Lock()
		defer m.spinner.Unlock()
		fmt.Fprint(m.stderr, "\r\x1b[K")
	}
	return m.stderr.Write(p)
}

// Stop erases the meter.
func (m *Meter) Stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.stopped = true
	if m.timer != nil {
		m.timer.Stop()
	}
	if m.spinner != nil {
		m.spinner.Stop()
		m.spinner = nil
	}
}
