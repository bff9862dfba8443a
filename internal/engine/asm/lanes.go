package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:revive,staticcheck // instructions read best bare
	. "github.com/mmcloughlin/avo/operand" //nolint:revive,staticcheck // as above
	"github.com/mmcloughlin/avo/reg"
)

// runLanes uses every register. The order of the instructions is measured:
// with two steps a lane, and the two stores side by side, the loads are the limit.
func runLanes() {
	TEXT("runLanesAMD64", NOSPLIT, "func(columns *byte, symbols *byte, marks *uint16, length int, states *byte)")
	columns, symbols, marks, length := param("columns"), param("symbols"), param("marks"), param("length")
	var states [lanes]reg.GPVirtual
	saved := param("states")
	for lane := range states {
		states[lane] = GP64()
		MOVL(at(saved, 4*lane), states[lane].As32())
	}
	i, back := GP64(), AllocLocal(8)
	IMUL3Q(U8(lanes-1), length, i)
	SUBQ(U8(2), i)
	MOVQ(i, back)
	XORL(i.As32(), i.As32())

	Label("step")
	Comment("The next window's text is wanted soon")
	PREFETCHT1(Mem{Base: symbols, Index: i, Scale: lanes, Disp: windowSize})
	for lane, state := range states {
		if lane > 0 {
			ADDQ(length, i)
		}
		first, second := GP64(), GP64()
		MOVBLZX(Mem{Base: symbols, Index: i, Scale: 1}, first.As32())
		MOVBLZX(Mem{Base: symbols, Index: i, Scale: 1, Disp: 1}, second.As32())
		MOVQ(Mem{Base: columns, Index: first, Scale: 8}, first)
		MOVQ(Mem{Base: columns, Index: second, Scale: 8}, second)
		MOVL(Mem{Base: first, Index: state, Scale: 4}, first.As32())
		MOVL(first.As32(), state.As32())
		SHRL(U8(16), state.As32())
		MOVL(Mem{Base: second, Index: state, Scale: 4}, state.As32())
		MOVW(first.As16(), Mem{Base: marks, Index: i, Scale: 2})
		MOVW(state.As16(), Mem{Base: marks, Index: i, Scale: 2, Disp: 2})
		SHRL(U8(16), state.As32())
	}
	SUBQ(back, i)
	CMPQ(i, length)
	JB(LabelRef("step"))

	saved = param("states")
	for lane, state := range states {
		MOVL(state.As32(), at(saved, 4*lane))
	}
	RET()
}
