package generate

import (
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strings"
)

// private is the new spelling of every top-level name that is not part of the
// API, unexported ones too. None can then collide with a kind, or with a name
// in the user's own files in the same package.
func private(name string) string {
	if strings.HasPrefix(name, "err") {
		return name + "_" // staticcheck insists on that start
	}
	return "_" + name
}

// apiNames are the top-level names that a generated package exports besides its kinds.
var apiNames = []string{"Error", "FromReader", "Kind", "New", "Position", "Scanner", "Token"}

// A renaming holds the names that become private. It works on spelling alone,
// since type checking would need the standard library's source: a local that
// shadows such a name is renamed with it, which changes no meaning.
//
// The value tells whether fields and methods of that name are renamed too. They
// are if syntax cannot tell them from it: an embedded type names its field, and
// a key in a composite literal may be a field, a constant or a variable.
type renaming map[string]bool

// global returns what a top-level name becomes.
func (r renaming) global(name string) string {
	if _, ok := r[name]; ok {
		return private(name)
	}
	return name
}

// member returns what the name of a field or a method becomes.
func (r renaming) member(name string) string {
	if r[name] {
		return private(name)
	}
	return name
}

// declare adds a file's top-level names.
func (r renaming) declare(file *ast.File) {
	add := func(name *ast.Ident, isValue bool) {
		if name.Name != "_" && name.Name != "init" && !slices.Contains(apiNames, name.Name) {
			r[name.Name] = r[name.Name] || isValue
		}
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			if decl.Recv == nil {
				add(decl.Name, false)
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					add(spec.Name, false)
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						add(name, true)
					}
				}
			}
		}
	}
}

// noteEmbedded finds the declared types that a file's structs embed.
func (r renaming) noteEmbedded(file *ast.File) {
	for node := range ast.Preorder(file) {
		structure, ok := node.(*ast.StructType)
		if !ok {
			continue
		}
		for _, field := range structure.Fields.List {
			if field.Names != nil {
				continue
			}
			for part := range ast.Preorder(field.Type) {
				if name, ok := part.(*ast.Ident); ok && r.global(name.Name) != name.Name {
					r[name.Name] = true
				}
			}
		}
	}
}

// occurrences returns the names to make private in a file, by their positions.
func (r renaming) occurrences(file *ast.File) map[token.Pos]string {
	found := map[token.Pos]string{}
	// A parent is visited first, and tells how to treat the names in it that are not global.
	treatment := map[*ast.Ident]func(string) string{}
	treat := func(rename func(string) string, names ...*ast.Ident) {
		for _, name := range names {
			treatment[name] = rename
		}
	}
	treatFields := func(rename func(string) string, fields *ast.FieldList) {
		for i := 0; fields != nil && i < len(fields.List); i++ {
			treat(rename, fields.List[i].Names...)
		}
	}
	keep := func(name string) string { return name }
	// doc is the last comment met, until the name that it documents comes.
	var doc *ast.CommentGroup
	treat(keep, file.Name)
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			if treat(r.member, node.Sel); isImport(file, node.X) {
				treat(keep, node.Sel)
			}
		case *ast.KeyValueExpr:
			if key, ok := node.Key.(*ast.Ident); ok {
				treat(r.member, key)
			}
		case *ast.StructType:
			treatFields(r.member, node.Fields)
		case *ast.InterfaceType:
			treatFields(r.member, node.Methods)
		case *ast.FuncDecl:
			if node.Recv != nil {
				treat(r.member, node.Name)
			}
			if node.Body == nil { // assembly refers to the parameters by name
				treatFields(keep, node.Type.Params)
				treatFields(keep, node.Type.Results)
			}
		case *ast.CommentGroup:
			doc = node
		case *ast.Ident:
			rename := treatment[node]
			if rename == nil {
				rename = r.global
			}
			mentions := []token.Pos{node.Pos()}
			if pos := subject(doc, node.Name); pos > file.Name.End() {
				mentions, doc = append(mentions, pos), nil
			}
			if rename(node.Name) != node.Name {
				for _, pos := range mentions {
					found[pos] = node.Name
				}
			}
		}
	}
	return found
}

func isImport(file *ast.File, x ast.Expr) bool {
	name, ok := x.(*ast.Ident)
	return ok && slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool {
		return path.Base(strings.TrimSuffix(strings.Trim(spec.Path.Value, `"`), "/v2")) == name.Name
	})
}

// subject returns where a doc comment opens with name, or token.NoPos.
func subject(doc *ast.CommentGroup, name string) token.Pos {
	if doc == nil {
		return token.NoPos
	}
	for _, opening := range []string{"// ", "// A ", "// An "} {
		if strings.HasPrefix(doc.List[0].Text, opening+name+" ") {
			return doc.Pos() + token.Pos(len(opening))
		}
	}
	return token.NoPos
}
