package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:revive // instructions read best bare
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // as above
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
	// ahead passes over the next window's text, which is wanted soon, and counts the steps.
	ahead, back, end := GP64(), AllocLocal(8), AllocLocal(8)
	IMUL3Q(U8(lanes), length, ahead)
	LEAQ(Mem{Base: symbols, Index: ahead, Scale: 1, Disp: windowSize}, saved)
	MOVQ(saved, end)
	SUBQ(U8(2), ahead)
	MOVQ(ahead, back)
	LEAQ(at(symbols, windowSize), ahead)

	Label("step")
	PREFETCHT1(at(ahead, 0))
	for _, state := range states {
		first, second := GP64(), GP64()
		MOVBLZX(at(symbols, 0), first.As32())
		MOVBLZX(at(symbols, 1), second.As32())
		MOVQ(Mem{Base: columns, Index: first, Scale: 8}, first)
		MOVQ(Mem{Base: columns, Index: second, Scale: 8}, second)
		MOVL(Mem{Base: first, Index: state, Scale: 4}, first.As32())
		MOVL(first.As32(), state.As32())
		SHRL(U8(16), state.As32())
		MOVL(Mem{Base: second, Index: state, Scale: 4}, state.As32())
		MOVW(first.As16(), at(marks, 0))
		MOVW(state.As16(), at(marks, 2))
		SHRL(U8(16), state.As32())
		ADDQ(length, symbols)
		LEAQ(Mem{Base: marks, Index: length, Scale: 2}, marks)
	}
	SUBQ(back, symbols)
	SUBQ(back, marks)
	SUBQ(back, marks)
	ADDQ(U8(2*lanes), ahead)
	CMPQ(ahead, end)
	JB(LabelRef("step"))

	saved = param("states")
	for lane, state := range states {
		MOVL(state.As32(), at(saved, 4*lane))
	}
	RET()
}
