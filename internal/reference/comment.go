package reference

import "github.com/scangen/scangen/spec"

func (s *scan) longestOpener() (best *spec.Comment, longest int) {
	for _, c := range s.mode().Comments {
		if length := s.text.literal(s.at, c.Start, c.IgnoreCase, c.Boundary); length > longest {
			best, longest = c, length
		}
	}
	return best, longest
}

// comment claims the comment whose body starts at character i.
func (s *scan) comment(c *spec.Comment, i int) claim {
	runes := s.text.runes
	if c.End == "" {
		for i < len(runes) && runes[i] != '\r' && runes[i] != '\n' {
			i++
		}
		return claim{length: i - s.at, kind: spec.KindComment, skipped: true}
	}
	for depth := 1; depth > 0; {
		closer := s.text.literal(i, c.End, c.IgnoreCase, false)
		opener := s.text.literal(i, c.Start, c.IgnoreCase, c.Boundary)
		switch {
		case i == len(runes):
			return claim{length: i - s.at, kind: spec.KindError}
		case closer > 0:
			i, depth = i+closer, depth-1
		case opener > 0 && c.Nested:
			i, depth = i+opener, depth+1
		default:
			i++
		}
	}
	return claim{length: i - s.at, kind: spec.KindComment, skipped: true}
}
