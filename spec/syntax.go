package spec

// treeSection reads syntax or templates. Package tree gives their texts a meaning.
func (r *reader) treeSection(inherited []Definition, section field) []Definition {
	if isNone(section.value) {
		return nil
	}
	return r.definitions(inherited, section, func(f field) located {
		return orNothing(r.verbatim(f.value, "text"))
	})
}
