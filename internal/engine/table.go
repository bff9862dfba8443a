package engine

// A Table is the DFA with the restart folded in: where a token ends, a cell
// goes on with the next token's first character and leaves a Mark. Running it
// takes no branch:
//
//	cell = column[text[i]][cell>>16]; marks[i] = Mark(cell)
//
// Its states also know the mode, the context and whether a line has just ended.
type Table struct {
	// Cells holds a column of States cells for each class of characters.
	Cells  []uint32
	States int
	// Columns gives the column of each byte of a window: an ASCII character,
	// or 0x80 plus the class of any other. The last always traps. The column of
	// the edge has only marks.
	Columns [256]uint16
	// Starts is indexed by Program.TableIndex.
	Starts []uint16
	// Marks, Kinds and TriviaKinds are indexed by a Mark's ID. TriviaKinds
	// differs where a terminator shares its Mark with the end of skipped text.
	Marks              []MarkInfo
	Kinds, TriviaKinds []Kind
	// Ends lists the marks that end matches, entry by entry. An entry's begin at
	// Ends[FirstEnds[entry]]. Those that need the plain walk have none.
	Ends      []End
	FirstEnds []uint32
}

// TableIndex returns the place of a start state in Table.Starts.
func (p *Program) TableIndex(mode uint16, context Context, behind Symbol) int {
	return 2*p.StartIndex(int(mode), context.Class(), behind) + int(context&Pending)
}

// An End is the mark for a match that began in a mode and, if it is skipped, in a context.
type End struct {
	Mode    uint16
	Context Context
	Mark    Mark
}

// A Mark tells what happens just before a character: flags above an ID.
type Mark uint16

// The parts of a Mark.
const (
	// MarkAttention with an ID asks for a change of mode. Alone it is a trap:
	// the plain walk must take over from the last boundary.
	MarkAttention Mark = 1 << (15 - iota)
	// MarkBoundary ends one match and starts the next. Two runs that leave the
	// same Mark with this flag at the same place agree from there on.
	MarkBoundary
	// MarkToken ends a token, which began at the last MarkBoundary or MarkLineEnd.
	MarkToken
	// MarkLineEnd stands before a line end that calls for a terminator and,
	// with MarkToken, after it. It may also stand anywhere in skipped text.
	MarkLineEnd
	// MarkLineStart stands before the first character of a line.
	MarkLineStart

	MarkID         = MarkLineStart - 1
	MarkTrap       = MarkAttention
	markTerminator = MarkToken | MarkLineEnd
)

// A MarkInfo tells what a Mark's ID stands for.
type MarkInfo struct {
	// Entry is the match that ends at a boundary.
	Entry EntryID
	// Mode and Context are those in which the table goes on. After a pop the mode is a guess.
	Mode    uint16
	Context Context
	// Rival is set at a boundary that is a guess: a longer match has gone on, to
	// this state, over a blank. If that succeeds a trap comes before the next boundary.
	Rival State
	// Terminates tells that the mark stands for a terminator, and Terminated
	// that there was one within the match.
	Terminates, Terminated bool
	// Skip and Bracket are those of the entry and of its kind.
	Skip    bool
	Bracket int8
}
