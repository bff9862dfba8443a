package engine

// CountBulk scans src and returns how many tokens there are, and how many came as records.
func CountBulk(p *Program, src string) (tokens, bulk int) {
	r := NewReader(src)
	var s Scanner
	Init(&s, p, &r, nil)
	for ; ; tokens++ {
		if s.next != s.stop {
			bulk++
		}
		if _, err := s.GetToken(); err != nil && s.err != nil {
			return tokens, bulk
		}
	}
}

// SetOffset makes a stream that has not been read start at an offset.
func (r *Reader) SetOffset(offset uint32) { r.base, r.at.Offset = offset, offset }
