//go:build oracles

package grammars_test

import (
	"flag"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

var clangFlag = flag.String("clang", "clang-14", "the clang `program` to compare with")

func TestOracleC(t *testing.T) {
	t.Parallel()
	files := filesUnder(t, "/usr/include", ".h", ".c")
	if *corpusFlag == "" {
		// The folder also holds C++, and whatever else is installed.
		packaged := strings.Split(output(t, "dpkg", "--listfiles", "libc6-dev", "linux-libc-dev"), "\n")
		files = slices.DeleteFunc(files, func(path string) bool { return !slices.Contains(packaged, path) })
	}
	compare(t, oracle{grammar: "c", marks: func(src string) ([]mark, bool) { return clangMarks(t, src) }}, files)
}

var (
	clangRecord = regexp.MustCompile(`(?s)(\w+) '.*?\tLoc=<<stdin>:(\d+):(\d+)>\n`)
	cLineEnd    = regexp.MustCompile(`\r\n?|\n`)
	cSplices    = regexp.MustCompile(`^(?:\\[ \t\v\f]*(?:\r\n?|\n))*`)
)

// clangMarks reads the dump of clang's raw lexer. It gives no lengths, but white
// space is in it too, so each token ends where the next starts.
func clangMarks(t *testing.T, src string) ([]mark, bool) {
	if !utf8.ValidString(src) {
		return nil, false
	}
	// The added space gives the last token a successor.
	src += " "
	cmd := exec.Command(*clangFlag, "-cc1", "-std=gnu17", "-dump-raw-tokens", "-x", "c", "-")
	cmd.Stdin = strings.NewReader(src)
	dump, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%.500s", *clangFlag, err, dump)
	}

	lineStarts := []int{0}
	for _, lineEnd := range cLineEnd.FindAllStringIndex(src, -1) {
		lineStarts = append(lineStarts, lineEnd[1])
	}
	var marks []mark
	end := len(src)
	for _, record := range slices.Backward(clangRecord.FindAllStringSubmatch(string(dump), -1)) {
		kind := record[1]
		line, _ := strconv.Atoi(record[2])
		column, _ := strconv.Atoi(record[3])
		start := lineStarts[line-1] + column - 1
		// clang counts the splices before a token as part of it.
		text := src[start+len(cSplices.FindString(src[start:end])) : end]
		switch {
		case kind == "unknown" && strings.Trim(text, " \t\v\f\r\n\x00") != "":
			return nil, false
		case kind != "unknown" && kind != "comment":
			marks = append(marks, mark{Start: end - len(text), End: end})
		}
		end = start
	}
	slices.Reverse(marks)
	return marks, true
}
