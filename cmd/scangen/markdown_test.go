package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const moduleRoot = "../.."

var (
	fencePattern    = regexp.MustCompile("(?ms)^```(\\w*) ?([^\n]*)\n(.*?)^```$")
	codeSpanPattern = regexp.MustCompile("``.+?``|`[^`]+`")
	linkPattern     = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	headingPattern  = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor     = regexp.MustCompile(`[^\pL\pN _-]`)
)

// A block is a fenced block of Markdown. Its label is what follows the language.
type block struct{ language, label, text string }

func readText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func blocksOf(t *testing.T, page string) (blocks []block) {
	t.Helper()
	for _, match := range fencePattern.FindAllStringSubmatch(readText(t, filepath.Join(moduleRoot, page)), -1) {
		blocks = append(blocks, block{match[1], match[2], match[3]})
	}
	return blocks
}

func proseOf(t *testing.T, path string) string {
	t.Helper()
	return fencePattern.ReplaceAllString(readText(t, path), "")
}

// anchorsOf returns the anchors that GitHub gives a page's headings.
func anchorsOf(t *testing.T, path string) (anchors []string) {
	t.Helper()
	for _, match := range headingPattern.FindAllStringSubmatch(proseOf(t, path), -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}

// pages returns the paths of all Markdown files, from the module's root.
func pages(t *testing.T) (paths []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(moduleRoot), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && slices.Contains([]string{".git", "node_modules"}, entry.Name()) && entry.IsDir() {
			return fs.SkipDir
		}
		if strings.HasSuffix(path, ".md") {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil || !slices.Contains(paths, "README.md") {
		t.Fatalf("found %q: %v", paths, err)
	}
	return paths
}

func TestLinksResolve(t *testing.T) {
	for _, page := range pages(t) {
		from := filepath.Join(moduleRoot, page)
		for _, link := range linkPattern.FindAllStringSubmatch(codeSpanPattern.ReplaceAllString(proseOf(t, from), ""), -1) {
			if strings.Contains(link[1], "://") {
				continue
			}
			target := from
			file, anchor, _ := strings.Cut(link[1], "#")
			if file != "" {
				target = filepath.Join(filepath.Dir(from), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(t, target), anchor) {
				t.Errorf("%s: no heading for %s", page, link[1])
			}
		}
	}
}
