package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:revive // instructions read best bare
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // as above
	"github.com/mmcloughlin/avo/reg"
)

// The layout of the engine's shuffles, each indexed by a mask of eight bits.
const (
	shufflePack     = 0
	shuffleBefore   = shufflePack + 256*16
	shuffleLast     = shuffleBefore + 256*16
	shuffleCounts   = shuffleLast + 256*16
	shufflePackWide = shuffleCounts + 256*16
	shuffleIota     = shufflePackWide + 256*32
)

// splat returns a vector that has value in each doubleword.
func splat(value uint32) reg.VecVirtual {
	scalar := GP32()
	MOVL(U32(value), scalar)
	return splatOf(scalar)
}

func splatOf(scalar reg.Register) reg.VecVirtual {
	v := YMM()
	VMOVD(scalar, v.AsX())
	VPBROADCASTD(v.AsX(), v)
	return v
}

func zero() reg.VecVirtual {
	v := YMM()
	VPXOR(v, v, v)
	return v
}

// maskByte returns twice byte number n of masks, which indexes rows of 16 bytes at scale 8.
func maskByte(masks reg.GPVirtual, n int) reg.GPVirtual {
	r := GP64()
	RORXL(U8((8*n+31)%32), masks.As32(), r.As32())
	ANDL(U32(0xFF<<1), r.As32())
	return r
}

// takeUpTo advances i over the marks of a block that lie before the end and before
// the first bit of attention, and returns their number. A whole block fits at lastBlock.
func takeUpTo(attention, i, lastBlock reg.GPVirtual, block int) reg.GPVirtual {
	taken, rest := GP64(), GP64()
	LEAQ(at(lastBlock, block), rest)
	SUBQ(i, rest)
	TZCNTQ(attention, taken)
	CMPQ(taken, rest)
	CMOVQGT(rest, taken)
	ADDQ(taken, i)
	return taken
}

func compressAVX2() {
	TEXT("compressAVX2", NOSPLIT, "func(marks *uint16, i, end int, out *byte, n int, shuffles *byte) (stop, count int)")
	marks, i, end, out, n, shuffles := param("marks"), param("i"), param("end"), param("out"), param("n"), param("shuffles")
	zeros, sixteen, indexes := zero(), splat(16<<16|16), YMM()
	VMOVQ(i, indexes.AsX())
	VPBROADCASTW(indexes.AsX(), indexes)
	VPADDW(at(shuffles, shuffleIota), indexes, indexes)
	SUBQ(U8(16), end)

	// Bytes 0 and 2 of masks tell which marks are events, bytes 1 and 3 which need attention.
	block, masks := YMM(), GP64()
	load := func() {
		flags := YMM()
		VMOVDQU(Mem{Base: marks, Index: i, Scale: 2}, block)
		VPCMPEQW(zeros, block, flags)
		VPACKSSWB(block, flags, flags)
		VPMOVMSKB(flags, masks.As32())
		XORL(U32(0x00FF00FF), masks.As32())
	}
	store := func() {
		low, high := maskByte(masks, 0), maskByte(masks, 2)
		pack, packedIndexes := YMM(), YMM()
		VMOVDQU(Mem{Base: shuffles, Index: low, Scale: 8, Disp: shufflePack}, pack.AsX())
		VINSERTI128(U8(1), Mem{Base: shuffles, Index: high, Scale: 8, Disp: shufflePack}, pack, pack)
		VPSHUFB(pack, block, block)
		VPSHUFB(pack, indexes, packedIndexes)
		POPCNTL(low.As32(), low.As32())
		POPCNTL(high.As32(), high.As32())
		LEAQ(Mem{Base: n, Index: low, Scale: 1}, low)
		VMOVDQU(block.AsX(), Mem{Base: out, Index: n, Scale: 2, Disp: eventMark})
		VEXTRACTI128(U8(1), block, Mem{Base: out, Index: low, Scale: 2, Disp: eventMark})
		VMOVDQU(packedIndexes.AsX(), Mem{Base: out, Index: n, Scale: 2, Disp: eventIndex})
		VEXTRACTI128(U8(1), packedIndexes, Mem{Base: out, Index: low, Scale: 2, Disp: eventIndex})
		LEAQ(Mem{Base: low, Index: high, Scale: 1}, n)
	}

	Label("block")
	CMPQ(n, U32(batchSize))
	JAE(LabelRef("done"))
	load()
	CMPQ(i, end)
	JGE(LabelRef("last"))
	TESTL(U32(0xFF00FF00), masks.As32())
	JNZ(LabelRef("last"))
	store()
	VPADDW(sixteen, indexes, indexes)
	ADDQ(U8(16), i)
	JMP(LabelRef("block"))

	Label("last")
	attention, high := GP64(), GP64()
	RORXL(U8(8), masks.As32(), attention.As32())
	MOVL(masks.As32(), high.As32())
	SHRL(U8(24), high.As32())
	SHLL(U8(8), high.As32())
	MOVBLZX(attention.As8(), attention.As32())
	ORL(high.As32(), attention.As32())
	taken := takeUpTo(attention, i, end, 16)
	LEAQ(at(taken, 8), high)
	CMPQ(taken, U8(8))
	CMOVQGT(high, taken)
	BZHIL(taken.As32(), masks.As32(), masks.As32())
	store()

	Label("done")
	Store(i, Return("stop"))
	Store(n, Return("count"))
	VZEROUPPER()
	RET()
}

// assembleAVX2 takes eight events at a time. Both halves of a vector hold the
// same eight words, so that one shuffle both picks and widens them.
func assembleAVX2() {
	TEXT("assembleAVX2", NOSPLIT, "func(in *byte, n int, c *byte, out *byte, shuffles *byte) (count int)")
	in, n, c, out, shuffles := param("in"), param("n"), param("c"), param("out"), param("shuffles")
	constant := func(v reg.VecVirtual) Mem {
		m := AllocLocal(32)
		VMOVDQU(v, m)
		return m
	}
	field := func(offset int) reg.VecVirtual {
		v := YMM()
		VPBROADCASTD(at(c, offset), v)
		return v
	}
	zeros := zero()
	end := GP64()
	LEAQ(Mem{Base: in, Index: n, Scale: 2}, end)
	VMOVDQU(zeros.AsX(), at(end, eventMark))

	view, wanted, ends, scalar := GP64(), YMM(), YMM(), GP32()
	MOVQ(at(c, cursorView), view)
	VPBROADCASTW(at(view, viewStarts), wanted)
	VPBROADCASTW(at(view, viewEnds), ends)
	VINSERTI128(U8(1), ends.AsX(), wanted, wanted)
	startsAndEnds := constant(wanted)
	MOVWLZX(at(view, viewEmpty), scalar)
	empty := constant(splatOf(scalar))
	MOVL(at(c, cursorFrom), scalar)
	SUBL(at(c, cursorLineStart), scalar)
	firstCol := constant(splatOf(scalar))
	base, firstLine := constant(field(cursorBase)), constant(field(cursorLine))
	id, highHalves, one := constant(splat(markID)), constant(splat(0x80800000)), splat(1)
	lastWord := constant(splat(0x0F0E0F0E))

	// What the events so far have come to, in words: lines passed and the last line's start.
	lines, lineStart := zero(), YMM()
	VPBROADCASTW(at(c, cursorFrom), lineStart)
	// The last event that may start a record, in doublewords: index, lines passed, column from 0.
	carried := [3]reg.VecVirtual{field(cursorFrom), zero(), zero()}
	count := GP64() // twice the number of records
	XORL(count.As32(), count.As32())

	// The shuffles wait long for their masks, so those are made a block ahead.
	masks := GP64()
	makeMasks := func(ahead int) {
		marks, flags := YMM(), YMM()
		VBROADCASTI128(at(in, eventMark+ahead), marks)
		VPAND(startsAndEnds, marks, flags)
		VPCMPEQW(zeros, flags, flags)
		VPSLLW(U8(15-markLineStartBit), marks, marks)
		VPACKSSWB(marks, flags, flags)
		VPMOVMSKB(flags, masks.As32())
		XORL(U32(0x00FF00FF), masks.As32())
	}
	makeMasks(0)

	Label("block")
	startMask, lineMask, endMask := maskByte(masks, 0), maskByte(masks, 1), maskByte(masks, 2)
	makeMasks(16)
	marks, indexes := YMM(), YMM()
	VBROADCASTI128(at(in, eventMark), marks)
	VBROADCASTI128(at(in, eventIndex), indexes)
	row := func(table int, mask reg.Register) reg.VecVirtual {
		v := YMM()
		VBROADCASTI128(Mem{Base: shuffles, Index: mask, Scale: 8, Disp: table}, v)
		return v
	}

	Comment("Each event's line and column")
	line, col := row(shuffleCounts, lineMask), row(shuffleLast, lineMask)
	VPADDW(lines, line, line)
	VPSHUFB(lastWord, line, lines)
	VPSHUFB(col, indexes, col)
	VPMAXUW(lineStart, col, col)
	VPSHUFB(lastWord, col, lineStart)
	VPSUBW(col, indexes, col)

	Comment("Those of the start before each end")
	pack, pick, last, wide := YMM(), row(shuffleBefore, startMask), YMM(), GP64()
	LEAQ(Mem{Base: endMask, Index: endMask, Scale: 1}, wide)
	VMOVDQU(Mem{Base: shuffles, Index: wide, Scale: 8, Disp: shufflePackWide}, pack)
	VPSHUFB(pack, pick, pick)
	VPOR(highHalves, pick, pick)
	VPBROADCASTW(Mem{Base: shuffles, Index: startMask, Scale: 8, Disp: shuffleLast + 14}, last)
	VPOR(highHalves, last, last)
	var picked [3]reg.VecVirtual
	for i, values := range []reg.VecVirtual{indexes, line, col} {
		final := YMM()
		picked[i] = values
		if values == indexes {
			picked[i] = YMM()
		}
		VPSHUFB(last, values, final)
		VPSHUFB(pick, values, picked[i])
		VPBLENDVB(pick, carried[i], picked[i], picked[i])
		VPBLENDVB(last, carried[i], final, carried[i])
	}
	start := picked[0]

	Comment("The records")
	temp := YMM()
	VPCMPEQD(zeros, line, temp)
	VPBLENDVB(temp, firstCol, one, temp)
	VPADDD(temp, col, col)
	VPADDD(firstLine, line, line)
	VPSHUFB(pack, marks, marks)
	VPANDN(empty, marks, temp)
	VPAND(id, marks, marks)
	VPSLLD(U8(16), marks, marks)
	VPSHUFB(pack, indexes, indexes)
	VPSUBD(start, indexes, indexes)
	VPSIGND(temp, indexes, indexes)
	VPOR(marks, indexes, indexes)
	VPADDD(base, start, start)
	for half, interleave := range []func(ops ...Op){VPUNPCKLDQ, VPUNPCKHDQ} {
		interleave(line, start, temp)
		interleave(indexes, col, marks)
		VPUNPCKLQDQ(marks, temp, pack)
		VMOVDQU(pack, Mem{Base: out, Index: count, Scale: 8, Disp: 64 * half})
		VPUNPCKHQDQ(marks, temp, pack)
		VMOVDQU(pack, Mem{Base: out, Index: count, Scale: 8, Disp: 64*half + 32})
	}
	POPCNTL(endMask.As32(), endMask.As32())
	LEAQ(Mem{Base: count, Index: endMask, Scale: 2}, count)
	ADDQ(U8(16), in)
	CMPQ(in, end)
	JB(LabelRef("block"))

	SHRQ(U8(1), count)
	finishAssemble(c, lines.AsX(), lineStart.AsX(), count)
}

// finishAssemble brings the cursor up to date from the low words of two vectors, and returns.
func finishAssemble(c, lines, lineStart reg.Register, count reg.GPVirtual) {
	passed, start := GP32(), GP32()
	VPEXTRW(U8(0), lines, passed)
	VPEXTRW(U8(0), lineStart, start)
	DECL(start)
	ADDL(passed, at(c, cursorLine))
	TESTL(passed, passed)
	CMOVLEQ(at(c, cursorLineStart), start)
	MOVL(start, at(c, cursorLineStart))
	Store(count, Return("count"))
	VZEROUPPER()
	RET()
}
