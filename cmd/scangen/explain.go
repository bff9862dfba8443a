package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/internal/explain"
	"github.com/scangen/scangen/internal/input"
	"github.com/scangen/scangen/internal/output"
)

// A lineCol is the value of --at.
type lineCol struct{ line, col int }

func (*lineCol) Type() string { return "LINE:COL" }

func (p *lineCol) String() string {
	if p.line == 0 {
		return ""
	}
	return fmt.Sprintf("%d:%d", p.line, p.col)
}

func (p *lineCol) Set(text string) error {
	before, after, _ := strings.Cut(text, ":")
	line, lineErr := strconv.Atoi(before)
	col, colErr := strconv.Atoi(after)
	if lineErr != nil || colErr != nil || line < 1 || col < 1 {
		return errors.New("write a line and a column, both counted from 1, as in 3:14")
	}
	p.line, p.col = line, col
	return nil
}

func newExplainCommand() *cobra.Command {
	var at lineCol
	var encoding input.Encoding
	cmd := &cobra.Command{
		Use:   "explain SPEC [FILE] --at LINE:COL",
		Short: "Tell why the token at a position won, and why the others did not",
		Long: `Scan FILE up to a position and tell what happened there: the mode, the previous
token, what each manager did, how far each rule got, and why the winner won.
The position may be anywhere in a token, an error, a comment or white space.
No FILE, or -, is standard input.`,
		Example: `  scangen explain mini.yaml prog.mini --at 3:14
  echo 'x = a /b/ c' | scangen explain javascript --at 1:7`,
		Args:              cobra.MatchAll(needSpec, atMost(2)),
		ValidArgsFunction: completeSpecThenFiles,
		RunE:              func(_ *cobra.Command, args []string) error { return runExplain(args[0], args[1:], at, encoding) },
	}
	cmd.Flags().Var(&at, "at", "the position, with the column in characters")
	cobra.CheckErr(cmd.MarkFlagRequired("at"))
	addEncodingFlag(cmd, &encoding)
	return cmd
}

func runExplain(specArg string, files []string, at lineCol, encoding input.Encoding) error {
	paths, err := inputPaths(files)
	if err != nil {
		return err
	}
	sp, err := loadSpec(specArg)
	if err != nil {
		return err
	}
	q := explain.Question{File: input.Name(paths[0]), Line: at.line, Col: at.col}
	if q.Input, err = input.ReadAll(paths[0], encoding); err != nil {
		return err
	}
	account, err := explain.At(sp, q, output.StyleOf(os.Stdout))
	if err != nil {
		return err
	}
	_, err = fmt.Print(account)
	return err
}
