// Package ordered runs jobs on all cores and writes what they print in the
// order of the jobs, in bounded memory.
//
// The head is the first job that is not yet written out. Its chunks go straight
// to their writers; those of later jobs wait in backlogs, and their jobs pause
// while the backlogs are too large. Whichever worker finds something to write
// does the writing, so a single job needs no hand-over between threads.
package ordered

import (
	"bytes"
	"io"
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	// chunkSize makes writes rare, and still fits the second-level cache.
	chunkSize = 128 << 10
	// chunkSlack lets the line that fills a chunk end without growing it.
	chunkSlack = 4 << 10
	// maxBacklog lets the other cores go on while one is on a large file.
	maxBacklog = 32 << 20
)

// Run calls job for each index below n. It returns the first error of stdout,
// after which no more jobs start.
func Run(n int, stdout, stderr io.Writer, job func(index int, out *Output)) error {
	q := &queue{stdout: stdout, stderr: stderr, places: make([]place, n)}
	q.written.L = &q.mu
	var (
		next    atomic.Int64
		workers sync.WaitGroup
	)
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				out := &Output{queue: q, place: &q.places[i], Data: q.buffer()}
				job(i, out)
				if out.finish() != nil {
					return
				}
			}
		})
	}
	workers.Wait()
	return q.err
}

// An Output takes what one job prints.
type Output struct {
	// Data is bound for stdout. The job appends to it, and calls Flush when it
	// is Full.
	Data []byte

	queue *queue
	place *place
}

// Full reports that Data is worth a write.
func (o *Output) Full() bool { return len(o.Data) >= chunkSize }

// Flush passes Data on and empties it. After an error the job should end.
func (o *Output) Flush() error {
	if len(o.Data) == 0 {
		return nil
	}
	err := o.queue.send(o.place, chunk{data: o.Data}, false)
	o.Data = o.queue.buffer()
	return err
}

// Stderr returns a writer to stderr that keeps its order with Data.
func (o *Output) Stderr() io.Writer { return stderrWriter{o} }

type stderrWriter struct{ *Output }

func (w stderrWriter) Write(p []byte) (int, error) {
	if err := w.Flush(); err != nil {
		return 0, err
	}
	return len(p), w.queue.send(w.place, chunk{data: bytes.Clone(p), toStderr: true}, false)
}

func (o *Output) finish() error {
	last := chunk{data: o.Data}
	if len(o.Data) < chunkSlack {
		// A few bytes should not hold a whole buffer while they wait.
		last.data = append([]byte(nil), o.Data...)
		o.queue.recycle(o.Data)
	}
	return o.queue.send(o.place, last, true)
}

type chunk struct {
	data     []byte
	toStderr bool
}

// A place is one job's part of the queue.
type place struct {
	backlog []chunk
	done    bool
}

type queue struct {
	stdout, stderr io.Writer
	buffers        sync.Pool

	mu      sync.Mutex
	written sync.Cond
	places  []place
	head    int
	held    int // bytes in all backlogs
	writing bool
	err     error
}

type buffer = [chunkSize + chunkSlack]byte

func (q *queue) buffer() []byte {
	if b, ok := q.buffers.Get().(*buffer); ok {
		return b[:0]
	}
	return new(buffer)[:0]
}

func (q *queue) recycle(data []byte) {
	if cap(data) == chunkSize+chunkSlack {
		q.buffers.Put((*buffer)(data[:cap(data)]))
	}
}

func (q *queue) send(p *place, c chunk, last bool) error {
	q.mu.Lock()
	defer q.mu.Unlock()
	p.backlog = append(p.backlog, c)
	p.done = last
	q.held += cap(c.data)
	if !q.writing {
		q.writeReady()
	}
	for q.held > maxBacklog && len(p.backlog) > 0 && q.err == nil {
		q.written.Wait()
	}
	return q.err
}

// writeReady writes all that is next in order. It lets go of the lock during
// each write.
func (q *queue) writeReady() {
	q.writing = true
	defer func() { q.writing = false }()
	for q.head < len(q.places) && q.err == nil {
		p := &q.places[q.head]
		if len(p.backlog) == 0 {
			if !p.done {
				return
			}
			q.head++
			continue
		}
		c := p.backlog[0]
		p.backlog[0] = chunk{}
		p.backlog = p.backlog[1:]
		q.mu.Unlock()
		err := q.write(c)
		q.recycle(c.data)
		q.mu.Lock()
		q.held -= cap(c.data)
		q.err = err
		q.written.Broadcast()
	}
}

func (q *queue) write(c chunk) (err error) {
	switch {
	case c.toStderr:
		// A lost diagnostic is no reason to lose the data too.
		_, _ = q.stderr.Write(c.data)
	case len(c.data) > 0:
		_, err = q.stdout.Write(c.data)
	}
	return err
}
