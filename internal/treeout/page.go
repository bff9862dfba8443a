package treeout

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/tree"
)

var (
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

// pageData is what page.js needs to know of one file. The nodes are a flat list,
// since browsers cannot nest elements as deep as a tree can go.
type pageData struct {
	Name  string   `json:"name"`
	Kinds []string `json:"kinds"`
	// Nodes holds, for each node in pre-order, its kind, depth, line and column,
	// the range of its text, and the range of its token's.
	Nodes []uint32 `json:"nodes"`
	Fault string   `json:"fault,omitempty"`
	// FaultAt, like the ranges, counts UTF-16 units in the source as it is shown.
	FaultAt uint32 `json:"faultAt"`
}

// writePage writes one self-contained web page: each file's source beside its tree, or its fault.
func writePage(w io.Writer, language string, files []parsed) error {
	title := output.Count(len(files), "file")
	if len(files) == 1 {
		title = files[0].Name
	}
	fmt.Fprintf(w, "%s", output.AppendPageStart(nil, title, strings.TrimSpace(language+" syntax tree"), pageStyle))
	fmt.Fprint(w, "<main>\n")
	data := make([]pageData, len(files))
	for i, file := range files {
		text, places := shown(file.Source)
		// HTML drops a line end directly after <pre>.
		fmt.Fprintf(w, "<pre class=\"source\">\n%s</pre>\n", html.EscapeString(text))
		data[i] = newPageData(file, places)
	}
	fmt.Fprint(w, `</main>
<aside>
<nav><select aria-label="File"></select><button id="fold">Fold all</button><button id="unfold">Unfold all</button></nav>
<p id="fault" hidden></p>
<div id="tree" role="tree" tabindex="0" aria-label="Syntax tree"><div id="rows"></div></div>
</aside>
<script type="application/json" id="data">`)
	if err := json.NewEncoder(w).Encode(data); err != nil { // it escapes <
		return err
	}
	fmt.Fprintf(w, "%s", output.AppendPageEnd([]byte("</script>\n"), pageScript))
	return nil
}

// shown returns src with its control characters escaped and LF for every line
// end, and for each offset of src the number of UTF-16 units shown before it.
func shown(src string) (text string, places []uint32) {
	var out []byte
	places = make([]uint32, len(src)+1)
	for i := 0; i < len(src); {
		r, size := utf8.DecodeRuneInString(src[i:])
		start := len(out)
		switch {
		case i == 0 && r == '\uFEFF', strings.HasPrefix(src[i:], "\r\n"):
		case r == '\n' || r == '\r':
			out = append(out, '\n')
		case r == '\t':
			out = append(out, '\t')
		default:
			out = output.Terminal.Append(out, src[i:i+size])
		}
		units := places[i]
		for _, r := range string(out[start:]) {
			units += uint32(utf16.RuneLen(r))
		}
		for range size {
			i++
			places[i] = units
		}
	}
	return string(out), places
}

func newPageData(file parsed, places []uint32) pageData {
	data := pageData{Name: output.Terminal.String(file.Name), Nodes: []uint32{}}
	if file.Fault != nil {
		data.Fault, data.FaultAt = output.Terminal.String(file.Fault.Error()), places[file.Fault.Offset]
		return data
	}
	numbers := map[string]uint32{}
	walk(file.Root, func(n *tree.Node, depth int) {
		number, known := numbers[n.Kind]
		if !known {
			number = uint32(len(data.Kinds))
			numbers[n.Kind], data.Kinds = number, append(data.Kinds, kind(n))
		}
		pos := n.Pos()
		tok, _ := n.Token()
		data.Nodes = append(data.Nodes, number, uint32(depth), pos.Line, pos.Col,
			places[pos.Offset], places[n.End().Offset], places[tok.Offset], places[tok.End()])
	}, nil)
	return data
}
