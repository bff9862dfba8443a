// Command bench measures scangen against its peers and its targets, and prints
// a Markdown table. Run it with `go run -C bench .`; README.md tells how it measures.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"
	"runtime/pprof"
	"slices"

	"github.com/klauspost/cpuid/v2"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/report"
	"github.com/scangen/scangen/internal/engine"
)

type options struct {
	rows      *regexp.Regexp
	list      bool
	lists     string
	part      corpus.Part
	megabytes float64
	rounds    int
	profile   string
}

func main() {
	o := options{rows: new(regexp.Regexp)}
	flag.TextVar(o.rows, "rows", regexp.MustCompile(""), "measure only the rows whose names match this `regexp`")
	flag.BoolVar(&o.list, "list", false, "print the names of the rows and measure nothing")
	flag.StringVar(&o.lists, "corpus", "", "the `folder` of LANGUAGE.txt lists of files, which corpus.sh makes; Go needs none")
	flag.Var(&o.part, "part", "the `half` of each corpus to scan: tuning (the default) or held-out")
	flag.Float64Var(&o.megabytes, "mb", 24, "the `megabytes` to take from each corpus")
	flag.IntVar(&o.rounds, "rounds", 9, "take the best of `N` rounds")
	flag.StringVar(&o.profile, "cpuprofile", "", "write a CPU profile of the run to this `file`")
	flag.Parse()
	if flag.NArg() > 0 || o.rounds < 1 || o.megabytes <= 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(os.Stdout, o); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func (b *bench) allRows() []report.Row {
	return slices.Concat(
		b.peerRows(),
		b.featureRows(),
		b.grammarRows(),
		b.contextRows(),
		b.commandRows(),
		b.generatedRows(),
		b.hardRows(),
		b.treeRows(),
	)
}

func run(w io.Writer, o options) error {
	dir, err := os.MkdirTemp("", "scangen-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	b := newBench(o, dir)
	rows := slices.DeleteFunc(b.allRows(), func(row report.Row) bool { return !o.rows.MatchString(row.Name) })
	if len(rows) == 0 {
		return errors.New("no row matches -rows; -list prints their names")
	}
	if o.list {
		for _, row := range rows {
			fmt.Fprintln(w, row.Name)
		}
		return nil
	}
	if o.profile != "" {
		file, err := os.Create(o.profile)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	fmt.Fprintf(w, "%s (family %d, model %d), %d cores, %s/%s, %s. The engine's path is %v unless a row names another.\n",
		cpuid.CPU.BrandName, cpuid.CPU.Family, cpuid.CPU.Model, runtime.NumCPU(),
		runtime.GOOS, runtime.GOARCH, runtime.Version(), slices.Max(engine.Paths()))
	fmt.Fprintf(w, "Best of %d rounds or more, on the %v half of each corpus.\n\n", o.rounds, o.part)
	err = report.Table(w, rows)
	b.printCorpora(w)
	return err
}
