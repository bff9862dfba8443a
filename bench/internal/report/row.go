// Package report measures rows and prints them, beside their targets, as a Markdown table.
package report

import (
	"errors"
	"fmt"
	"math"
	"strconv"
)

// A Row is one line of the table.
type Row struct {
	Name string
	// Targets has one entry for each figure of the Result.
	Targets []Target
	// Measure sets up all that the row needs, so that a row left out costs nothing.
	Measure func() (Result, error)
}

// A Result is what a Row measured.
type Result struct {
	Figures []float64
	// Detail gives the times or speeds behind the figures.
	Detail string
}

// ErrSkipped is wrapped by the error of a row that lacks a corpus or a tool.
var ErrSkipped = errors.New("skipped")

// A Target gives a figure its unit and, as a rule, a bound.
type Target struct {
	unit        string
	least, most float64
}

// AtLeast is met by a figure of bound or more. The unit follows the number as it is: "x", " ms".
func AtLeast(bound float64, unit string) []Target { return []Target{{unit, bound, math.Inf(1)}} }

// AtMost is met by a figure of bound or less.
func AtMost(bound float64, unit string) []Target { return []Target{{unit, math.Inf(-1), bound}} }

// Unbounded is for a figure that is only given for context.
func Unbounded(unit string) []Target { return AtMost(math.Inf(1), unit) }

func (t Target) metBy(figure float64) bool { return t.least <= figure && figure <= t.most }

// bound is empty if there is none.
func (t Target) bound() string {
	switch {
	case !math.IsInf(t.least, 0):
		return fmt.Sprintf("≥ %g%s", t.least, t.unit)
	case !math.IsInf(t.most, 0):
		return fmt.Sprintf("≤ %g%s", t.most, t.unit)
	}
	return ""
}

// Number formats a figure with three significant digits, or all those of its whole part.
func Number(figure float64) string {
	if math.Abs(figure) >= 100 {
		return strconv.FormatFloat(figure, 'f', 0, 64)
	}
	return strconv.FormatFloat(figure, 'g', 3, 64)
}
