package generate

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/scangen/scangen/internal/engine"
)

const (
	// rowLength is the number of elements on a line of a table. Fixed rows keep diffs local.
	rowLength = 32
	// tableMark stands on a line of its own for the rows of a table. No user's
	// text can, since that is always quoted.
	tableMark = "TABLE,\n"
)

// A literalWriter writes values of the engine's types as Go source. Unexported
// fields are caches, and are left out.
type literalWriter struct {
	names renaming
	// expressions gives the source of what is not plain data.
	expressions map[engine.Matcher]string
	// tables holds the long lists of numbers, in order. They are written after
	// the rest is formatted, since go/format would take seconds over them.
	tables []reflect.Value
	err    error
}

// append adds v to dst. The type of a composite literal is left out unless typed is set.
func (w *literalWriter) append(dst []byte, v reflect.Value, typed bool) []byte {
	switch kind := v.Kind(); {
	case v.CanInt():
		return strconv.AppendInt(dst, v.Int(), 10)
	case v.CanUint():
		return strconv.AppendUint(dst, v.Uint(), 10)
	case kind == reflect.Bool:
		return strconv.AppendBool(dst, v.Bool())
	case kind == reflect.String:
		return strconv.AppendQuote(dst, v.String())
	case kind == reflect.Struct:
		return append(w.appendFields(w.open(dst, v, typed), v), '}')
	case kind != reflect.Array && v.IsZero():
		return append(dst, "nil"...)
	case kind == reflect.Array || kind == reflect.Slice:
		return append(w.appendElements(w.open(dst, v, typed), v), '}')
	case kind == reflect.Map:
		return append(w.appendPairs(w.open(dst, v, typed), v), '}')
	case kind == reflect.Pointer:
		return w.append(append(dst, '&'), v.Elem(), true)
	}
	if matcher, ok := reflect.TypeAssert[engine.Matcher](v); ok {
		return append(dst, w.expressions[matcher]...)
	}
	w.err = fmt.Errorf("cannot write a %v as Go source", v.Type())
	return dst
}

func (w *literalWriter) open(dst []byte, v reflect.Value, typed bool) []byte {
	if typed {
		dst = append(dst, w.typeName(v.Type())...)
	}
	return append(dst, '{')
}

func (w *literalWriter) typeName(t reflect.Type) string {
	switch {
	case t.Name() != "":
		return w.names.global(t.Name())
	case t.Kind() == reflect.Pointer:
		return "*" + w.typeName(t.Elem())
	case t.Kind() == reflect.Array:
		return fmt.Sprintf("[%d]%s", t.Len(), w.typeName(t.Elem()))
	case t.Kind() == reflect.Slice:
		return "[]" + w.typeName(t.Elem())
	case t.Kind() == reflect.Map:
		return "map[" + w.typeName(t.Key()) + "]" + w.typeName(t.Elem())
	}
	return t.String()
}

func (w *literalWriter) appendFields(dst []byte, v reflect.Value) []byte {
	var fields [][]byte
	multiline := false
	for field, value := range v.Fields() {
		if field.IsExported() && !value.IsZero() {
			text := w.append([]byte(w.names.member(field.Name)+": "), value, true)
			fields, multiline = append(fields, text), multiline || bytes.Contains(text, []byte("\n"))
		}
	}
	if multiline {
		return fmt.Appendf(dst, "\n%s,\n", bytes.Join(fields, []byte(",\n")))
	}
	return append(dst, bytes.Join(fields, []byte(", "))...)
}

func (w *literalWriter) appendElements(dst []byte, v reflect.Value) []byte {
	switch {
	case !isNumeric(v.Type().Elem()):
		for i := range v.Len() {
			dst = append(w.append(append(dst, '\n'), v.Index(i), false), ',')
		}
		return append(dst, '\n')
	case v.Len() <= rowLength:
		return w.appendNumbers(dst, v.Index, 0, v.Len())
	}
	w.tables = append(w.tables, v)
	return append(dst, "\n"+tableMark...)
}

func (w *literalWriter) appendPairs(dst []byte, v reflect.Value) []byte {
	var pairs [][]byte
	for key, value := range v.Seq2() {
		pairs = append(pairs, w.append(append(w.append(nil, key, false), ": "...), value, false))
	}
	slices.SortFunc(pairs, bytes.Compare)
	return append(dst, bytes.Join(pairs, []byte(", "))...)
}

// isNumeric reports whether t is an integer, a bool, or a struct of only those.
func isNumeric(t reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return reflect.Bool <= t.Kind() && t.Kind() <= reflect.Uintptr
	}
	for field := range t.Fields() {
		if !field.IsExported() || field.Type.Kind() == reflect.Struct || !isNumeric(field.Type) {
			return false
		}
	}
	return true
}

// appendNumbers adds the numeric values at(from) up to at(to), structs without their fields' names.
func (w *literalWriter) appendNumbers(dst []byte, at func(int) reflect.Value, from, to int) []byte {
	for i := from; i < to; i++ {
		if i > from {
			dst = append(dst, ", "...)
		}
		if v := at(i); v.Kind() == reflect.Struct {
			dst = append(w.appendNumbers(append(dst, '{'), v.Field, 0, v.NumField()), '}')
		} else {
			dst = w.append(dst, v, false)
		}
	}
	return dst
}

// fillTables puts the rows of each table in the place of its mark.
func (w *literalWriter) fillTables(formatted []byte) []byte {
	var filled []byte
	tables := w.tables
	for line := range bytes.Lines(formatted) {
		if string(bytes.TrimLeft(line, "\t")) != tableMark {
			filled = append(filled, line...)
			continue
		}
		indent, table := line[:len(line)-len(tableMark)], tables[0]
		for i := 0; i < table.Len(); i += rowLength {
			filled = append(w.appendNumbers(append(filled, indent...), table.Index, i, min(i+rowLength, table.Len())), ",\n"...)
		}
		tables = tables[1:]
	}
	return filled
}
