package output

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

var (
	//go:embed tokenpage.css
	tokenPageStyle string
	//go:embed tokenpage.js
	tokenPageScript string
)

const (
	// linesPerBlock times the line height is the block size in tokenpage.css.
	linesPerBlock = 100
	// maxListed bounds the list of a file's errors; all of them are marked.
	maxListed = 500
)

// A TokenPage is a web page of source files coloured by kind. The legend comes
// last in the markup, so that the source can be written as it is scanned.
type TokenPage struct {
	spec   *spec.Spec
	files  []string
	trivia bool
	tints  []tint

	mu       sync.Mutex
	counts   []int    // by kind
	listed   [][]byte // the items of the list of errors, by file
	unlisted int
	errors   int
}

// NewTokenPage returns a page for the named files. It needs their tokens with
// trivia; only if showWhitespace is set is white space shown as tokens too.
func NewTokenPage(sp *spec.Spec, files []string, showWhitespace bool) *TokenPage {
	return &TokenPage{
		spec: sp, files: files, trivia: showWhitespace, tints: tints(sp),
		counts: make([]int, len(sp.Kinds)), listed: make([][]byte, len(files)),
	}
}

// AppendStart appends all that comes before the first section.
func (p *TokenPage) AppendStart(dst []byte) []byte {
	title := p.files[0]
	if len(p.files) > 1 {
		title = Count(len(p.files), "file")
	}
	return append(AppendPageStart(dst, title, strings.TrimSpace(p.spec.Name+" tokens"), tokenPageStyle), "<main>\n"...)
}

// AppendEnd appends all that comes after the last section.
func (p *TokenPage) AppendEnd(dst []byte) []byte {
	dst = append(dst, "</main>\n<aside>\n"...)
	if p.errors > 0 {
		dst = fmt.Appendf(dst, "<h2>%s</h2>\n<ol id=\"errors\">\n%s</ol>\n", Count(p.errors, "error"), slices.Concat(p.listed...))
	}
	if p.unlisted > 0 {
		dst = fmt.Appendf(dst, "<p>and %d more, marked in the source</p>\n", p.unlisted)
	}
	var kinds []int
	for kind, count := range p.counts {
		if count > 0 {
			kinds = append(kinds, kind)
		}
	}
	slices.SortStableFunc(kinds, func(a, b int) int { return cmp.Compare(p.counts[b], p.counts[a]) })
	dst = fmt.Appendf(dst, "<h2>%s</h2>\n<ul id=\"legend\">\n", Count(len(kinds), "kind"))
	for _, kind := range kinds {
		dst = fmt.Appendf(dst, `<li><button value="k%d" aria-pressed="false"><span class="%s">%s</span>%d</button></li>`+"\n",
			kind, p.tints[kind].class, HTML.String(p.spec.Kinds[kind]), p.counts[kind])
	}
	dst = append(dst, "</ul>\n</aside>\n<div id=\"tip\" role=\"tooltip\" hidden></div>\n"...)
	return AppendPageEnd(dst, tokenPageScript)
}

// A Section is the Printer of one file of a page. Sections of different files
// may be written at the same time.
type Section struct {
	page   *TokenPage
	file   int
	counts []int
	errors int
	listed []byte
	faults []string // of the next token

	line    uint32 // the last line that was opened
	inLine  bool
	afterCR bool
}

// AppendSection appends the start of the section of the page's file with that index.
func (p *TokenPage) AppendSection(dst []byte, file int) ([]byte, *Section) {
	dst = append(dst, "<section>"...)
	if len(p.files) > 1 {
		dst = fmt.Appendf(dst, "<h2>%s</h2>", HTML.String(p.files[file]))
	}
	return append(dst, `<pre class="source"><span class="block">`...), &Section{page: p, file: file, counts: make([]int, len(p.counts))}
}

// Fault marks the next token with an error, and lists it.
func (s *Section) Fault(pos scanner.Position, message string) {
	s.faults = append(s.faults, message)
	if s.errors++; s.errors > maxListed {
		return
	}
	var file string
	if len(s.page.files) > 1 {
		file = HTML.String(s.page.files[s.file]) + ":"
	}
	s.listed = fmt.Appendf(s.listed, "<li><a href=\"#f%d-%d\">%s%d:%d</a> %s</li>\n",
		s.file, pos.Line, file, pos.Line, pos.Col, HTML.String(message))
}

// Append appends a token, as one element for each line that it is on.
func (s *Section) Append(dst []byte, tok scanner.Token) []byte {
	bare := tok.Kind == scanner.KindWhitespace && !s.page.trivia && len(s.faults) == 0
	if !bare {
		s.counts[tok.Kind]++
	}
	text := tok.Text
	if text == "" {
		dst = s.appendPiece(dst, tok, "", bare)
	} else {
		if tok.Offset == 0 && bare {
			text = strings.TrimPrefix(text, "\uFEFF")
		}
		// A rule may have taken the CR of a CRLF, and left the LF.
		if s.afterCR {
			text = strings.TrimPrefix(text, "\n")
		}
		s.afterCR = strings.HasSuffix(tok.Text, "\r")
	}
	for first := true; text != ""; first = false {
		piece, rest, ended := cutLine(text)
		if piece != "" || first && !bare {
			dst = s.appendPiece(dst, tok, piece, bare)
		}
		if text = rest; ended {
			dst = append(s.openLine(dst), "\n</span>"...)
			s.inLine = false
		}
	}
	s.faults = s.faults[:0]
	return dst
}

func (s *Section) appendPiece(dst []byte, tok scanner.Token, piece string, bare bool) []byte {
	dst = s.openLine(dst)
	if bare {
		return HTML.Append(dst, piece)
	}
	dst = append(append(dst, `<span class="`...), s.page.tints[tok.Kind].class...)
	dst = appendDecimal(append(dst, " k"...), uint32(tok.Kind))
	dst = appendDecimal(append(dst, `" data-at="`...), tok.Line)
	dst = appendDecimal(append(dst, ':'), tok.Col)
	if len(s.faults) > 0 {
		dst = HTML.Append(append(dst, `" data-error="`...), strings.Join(s.faults, "; "))
	}
	return append(HTML.Append(append(dst, `">`...), piece), "</span>"...)
}

func (s *Section) openLine(dst []byte) []byte {
	if s.inLine {
		return dst
	}
	if s.line > 0 && s.line%linesPerBlock == 0 {
		dst = append(dst, `</span><span class="block">`...)
	}
	s.line++
	s.inLine = true
	dst = appendDecimal(append(dst, `<span class="line" id="f`...), uint32(s.file))
	dst = appendDecimal(append(dst, '-'), s.line)
	return append(appendDecimal(append(dst, `" data-line="`...), s.line), `">`...)
}

// AppendEnd appends the end of the section, and adds its counts to the page's.
func (s *Section) AppendEnd(dst []byte) []byte {
	p := s.page
	p.mu.Lock()
	defer p.mu.Unlock()
	for kind, count := range s.counts {
		p.counts[kind] += count
	}
	p.listed[s.file] = s.listed
	p.errors += s.errors
	p.unlisted += max(0, s.errors-maxListed)
	if s.inLine {
		dst = append(dst, "</span>"...)
	}
	return append(dst, "</span></pre></section>\n"...)
}

func appendDecimal(dst []byte, n uint32) []byte { return strconv.AppendUint(dst, uint64(n), 10) }
