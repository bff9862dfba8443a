package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:revive // instructions read best bare
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // as above
	"github.com/mmcloughlin/avo/reg"
)

// table returns a vector of sixteen doublewords that lie in the binary under a name.
func table(name string, element func(i uint32) uint32) reg.VecVirtual {
	data := GLOBL(name, RODATA|NOPTR)
	for i := range uint32(16) {
		DATA(4*int(i), U32(element(i)))
	}
	v := ZMM()
	VMOVDQU32(data, v)
	return v
}

func wideSplatOf(scalar reg.Register) reg.VecVirtual {
	v := ZMM()
	VPBROADCASTD(scalar, v)
	return v
}

func wideSplat(value uint32) reg.VecVirtual {
	scalar := GP32()
	MOVL(U32(value), scalar)
	return wideSplatOf(scalar)
}

func compressAVX512() {
	TEXT("compressAVX512", NOSPLIT, "func(marks *uint16, i, end int, out *byte, n int) (stop, count int)")
	marks, i, end, out, n := param("marks"), param("i"), param("end"), param("out"), param("n")
	step, indexes := wideSplat(32<<16|32), ZMM()
	VPBROADCASTW(i.As32(), indexes)
	VPADDW(table("wordNumbers", func(i uint32) uint32 { return (2*i+1)<<16 | 2*i }), indexes, indexes)
	SUBQ(U8(32), end)

	block, events, attention, set := ZMM(), K(), K(), GP64()
	store := func() {
		packed := ZMM()
		VPCOMPRESSW_Z(block, events, block)
		VPCOMPRESSW_Z(indexes, events, packed)
		VMOVDQU16(block, Mem{Base: out, Index: n, Scale: 2, Disp: eventMark})
		VMOVDQU16(packed, Mem{Base: out, Index: n, Scale: 2, Disp: eventIndex})
		POPCNTL(set.As32(), set.As32())
		ADDQ(set, n)
	}

	Label("block")
	CMPQ(n, U32(batchSize))
	JAE(LabelRef("done"))
	VMOVDQU16(Mem{Base: marks, Index: i, Scale: 2}, block)
	VPTESTMW(block, block, events)
	VPMOVW2M(block, attention)
	KMOVD(events, set.As32())
	CMPQ(i, end)
	JGE(LabelRef("last"))
	KORTESTD(attention, attention)
	JNZ(LabelRef("last"))
	store()
	VPADDW(step, indexes, indexes)
	ADDQ(U8(32), i)
	JMP(LabelRef("block"))

	Label("last")
	first := GP64()
	KMOVD(attention, first.As32())
	taken := takeUpTo(first, i, end, 32)
	BZHIL(taken.As32(), set.As32(), set.As32())
	KMOVD(set.As32(), events)
	store()

	Label("done")
	Store(i, Return("stop"))
	Store(n, Return("count"))
	VZEROUPPER()
	RET()
}

// assembleAVX512 takes sixteen events at a time, a doubleword to each.
func assembleAVX512() {
	TEXT("assembleAVX512", NOSPLIT, "func(in *byte, n int, c *byte, out *byte) (count int)")
	in, n, c, out := param("in"), param("n"), param("c"), param("out")
	view, end, scalar, first := GP64(), GP64(), GP32(), GP64()
	MOVQ(at(c, cursorView), view)
	MOVQ(out, first)
	LEAQ(Mem{Base: in, Index: n, Scale: 2}, end)
	VPXOR(reg.Y0, reg.Y0, reg.Y0)
	VMOVDQU(reg.Y0, at(end, eventMark))
	flags := func(offset int) reg.VecVirtual {
		MOVWLZX(at(view, offset), scalar)
		return wideSplatOf(scalar)
	}
	field := func(offset int) reg.VecVirtual {
		MOVL(at(c, offset), scalar)
		return wideSplatOf(scalar)
	}
	starts, ends, empty, base := flags(viewStarts), flags(viewEnds), flags(viewEmpty), field(cursorBase)
	newLine, id, one, topBit := wideSplat(1<<markLineStartBit), wideSplat(markID), wideSplat(1), wideSplat(31)
	upTo := table("bitsUpTo", func(i uint32) uint32 { return 2<<i - 1 })
	numbers := table("numbers", func(i uint32) uint32 { return i })
	// Interleaving four fields within quarters puts this order right.
	weave := table("weave", func(i uint32) uint32 { return i%4*4 + i/4 })

	// Of lineStart and of the carried index, line and column of a start, only the last element counts.
	lines, lineStart := field(cursorLine), field(cursorLineStart)
	carried := [3]reg.VecVirtual{field(cursorFrom), field(cursorLine), ZMM()}
	VPSUBD(lineStart, carried[0], carried[2])

	Label("block")
	marks, indexes := ZMM(), ZMM()
	VPMOVZXWD(at(in, eventMark), marks)
	VPMOVZXWD(at(in, eventIndex), indexes)
	// flagged gives every element the mask of the events that have a flag.
	flagged := func(flags reg.VecVirtual) reg.VecVirtual {
		mask, v := K(), ZMM()
		VPTESTMD(flags, marks, mask)
		VPBROADCASTMW2D(mask, v)
		return v
	}
	// highest turns masks into the place of their highest bit. No bit gives -1,
	// which makes a permutation of two vectors take the second's last element.
	highest := func(masks reg.VecVirtual) {
		VPLZCNTD(masks, masks)
		VPSUBD(masks, topBit, masks)
	}
	pick := func(places, values, carry reg.VecVirtual) reg.VecVirtual {
		v := ZMM()
		VMOVDQA32(places, v)
		VPERMI2D(carry, values, v)
		return v
	}

	Comment("Each event's line and column")
	newLines, line, col := flagged(newLine), ZMM(), ZMM()
	VPANDD(upTo, newLines, newLines)
	VPOPCNTD(newLines, line)
	VPADDD(lines, line, line)
	VPERMD(line, topBit, lines)
	highest(newLines)
	VPSUBD(one, indexes, col)
	VMOVDQA32(pick(newLines, col, lineStart), lineStart)
	VPSUBD(lineStart, indexes, col)

	Comment("Those of the start before each end")
	lastStart, endMask, pack, startBefore := flagged(starts), K(), ZMM(), ZMM()
	VPTESTMD(ends, marks, endMask)
	VPCOMPRESSD_Z(numbers, endMask, pack)
	VPERMD(pack, weave, pack)
	VPSLLVD(pack, one, startBefore)
	VPSUBD(one, startBefore, startBefore)
	VPANDD(lastStart, startBefore, startBefore)
	highest(startBefore)
	highest(lastStart)
	var picked [3]reg.VecVirtual
	for i, values := range []reg.VecVirtual{indexes, line, col} {
		picked[i] = pick(startBefore, values, carried[i])
		VMOVDQA32(pick(lastStart, values, carried[i]), carried[i])
	}
	start := picked[0]

	Comment("The records")
	hasText, temp := K(), ZMM()
	VPERMD(marks, pack, marks)
	VPERMD(indexes, pack, indexes)
	VPANDND(empty, marks, temp)
	VPTESTMD(temp, temp, hasText)
	VPSUBD_Z(start, indexes, hasText, indexes)
	VPANDD(id, marks, marks)
	VPSLLD(U8(16), marks, marks)
	VPORD(marks, indexes, indexes)
	VPADDD(base, start, start)
	for half, interleave := range []func(ops ...Op){VPUNPCKLDQ, VPUNPCKHDQ} {
		interleave(picked[1], start, temp)
		interleave(indexes, picked[2], marks)
		VPUNPCKLQDQ(marks, temp, pack)
		VMOVDQU32(pack, at(out, 128*half))
		VPUNPCKHQDQ(marks, temp, pack)
		VMOVDQU32(pack, at(out, 128*half+64))
	}
	count := GP64()
	KMOVW(endMask, count.As32())
	POPCNTL(count.As32(), count.As32())
	SHLL(U8(4), count.As32())
	ADDQ(count, out)
	ADDQ(U8(32), in)
	CMPQ(in, end)
	JB(LabelRef("block"))

	// Through a low register, which the shorter encoding of VMOVD can name.
	for _, result := range []struct {
		values reg.VecVirtual
		offset int
	}{{lines, cursorLine}, {lineStart, cursorLineStart}} {
		VPERMD(result.values, topBit, reg.Z0)
		VMOVD(reg.X0, at(c, result.offset))
	}
	SUBQ(first, out)
	SHRQ(U8(4), out)
	Store(out, Return("count"))
	VZEROUPPER()
	RET()
}
