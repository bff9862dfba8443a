package ordered

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestOutputAndDiagnosticsKeepTheirOrder(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	const jobs = 40
	lines := func(job int) int { return job * job * 7919 % 20_000 }
	var want, got bytes.Buffer
	for job := range jobs {
		for line := range lines(job) {
			fmt.Fprintln(&want, job, line)
		}
	}
	err := Run(jobs, &got, &got, func(job int, out *Output) {
		for line := range lines(job) {
			if line%19_000 == 1 {
				fmt.Fprintln(out.Stderr(), job, line)
			} else if out.Data = fmt.Appendln(out.Data, job, line); out.Full() {
				_ = out.Flush()
			}
		}
	})
	if err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("error %v; %d bytes differ from the %d wanted", err, got.Len(), want.Len())
	}
}

func TestLaterJobsWaitForASlowOne(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	synctest.Test(t, func(t *testing.T) {
		var made, madeMeanwhile atomic.Int64
		err := Run(3, io.Discard, io.Discard, func(job int, out *Output) {
			if job == 0 {
				synctest.Wait()
				madeMeanwhile.Store(made.Load())
				return
			}
			for range 2 * maxBacklog / chunkSize {
				out.Data = out.Data[:chunkSize]
				made.Add(chunkSize)
				_ = out.Flush()
			}
		})
		if n := madeMeanwhile.Load(); err != nil || n < maxBacklog/2 || n > maxBacklog+chunkSize {
			t.Errorf("error %v; %d bytes were made ahead, want about %d", err, n, maxBacklog)
		}
	})
}

func TestAFailedWriteEndsTheRun(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	var started atomic.Int64
	err := Run(100_000, w, io.Discard, func(_ int, out *Output) {
		started.Add(1)
		for out.Flush() == nil {
			out.Data = append(out.Data, 'x')
		}
	})
	if !errors.Is(err, io.ErrClosedPipe) || started.Load() > int64(runtime.GOMAXPROCS(0)) {
		t.Errorf("error %v after %d jobs", err, started.Load())
	}
}
