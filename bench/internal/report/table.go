package report

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// Table measures the rows and prints each as soon as it is done. A row that
// fails does not stop the others; the error tells of all that did. Missing a
// target is no error.
func Table(w io.Writer, rows []Row) error {
	var failures []error
	printCells(w, "Row", "Result", "Target", "Met", "Measured")
	printCells(w, "---", "--:", "--:", "---", "---")
	for _, row := range rows {
		result, err := row.Measure()
		figures, verdict := "", ""
		switch {
		case errors.Is(err, ErrSkipped):
			result.Detail = err.Error()
		case err != nil:
			verdict = "**failed**"
			failures = append(failures, fmt.Errorf("%s: %w", row.Name, err))
		default:
			figures, verdict = judge(row.Targets, result.Figures)
		}
		printCells(w, row.Name, figures, bounds(row.Targets), verdict, result.Detail)
	}
	return errors.Join(failures...)
}

func judge(targets []Target, figures []float64) (shown, verdict string) {
	if bounds(targets) != "" {
		verdict = "yes"
	}
	parts := make([]string, len(targets))
	for i, target := range targets {
		parts[i] = Number(figures[i]) + target.unit
		if !target.metBy(figures[i]) {
			verdict = "**no**"
		}
	}
	return strings.Join(parts, ", "), verdict
}

func bounds(targets []Target) string {
	var parts []string
	for _, target := range targets {
		if bound := target.bound(); bound != "" {
			parts = append(parts, bound)
		}
	}
	return strings.Join(parts, ", ")
}

var cellEscaper = strings.NewReplacer("|", `\|`, "\n", " ")

func printCells(w io.Writer, cells ...string) {
	for _, cell := range cells {
		fmt.Fprintf(w, "| %s ", cellEscaper.Replace(cell))
	}
	fmt.Fprintln(w, "|")
}
