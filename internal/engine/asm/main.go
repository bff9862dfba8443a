// Command asm writes the engine's vector kernels. It is a module of its own,
// so that avo is no dependency of scangen. Run it with go generate in the engine.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The layout of the engine's data. kernels_test.go holds the kernels to it.
const (
	lanes      = 8
	windowSize = 16<<10 - 128
	batchSize  = 1024
	batchRoom  = batchSize + 64

	eventIndex = 0
	eventMark  = 2 * batchRoom

	cursorFrom      = 0
	cursorBase      = 4
	cursorLine      = 8
	cursorLineStart = 12
	cursorView      = 16

	viewStarts = 0
	viewEnds   = 2
	viewEmpty  = 4

	markLineStartBit = 11
	markID           = 1<<markLineStartBit - 1
)

func main() {
	build.ConstraintExpr("!purego")
	cpuid()
	runLanes()
	compressAVX2()
	assembleAVX2()
	compressAVX512()
	assembleAVX512()
	build.Generate()
}

func param(name string) reg.GPVirtual {
	r := build.GP64()
	build.Load(build.Param(name), r)
	return r
}

func at(base reg.Register, disp int) operand.Mem { return operand.Mem{Base: base, Disp: disp} }

func cpuid() {
	build.TEXT("cpuid", build.NOSPLIT, "func(leaf uint32) (a, b, c uint32)")
	build.Load(build.Param("leaf"), reg.EAX)
	build.XORL(reg.ECX, reg.ECX)
	build.CPUID()
	build.Store(reg.EAX, build.Return("a"))
	build.Store(reg.EBX, build.Return("b"))
	build.Store(reg.ECX, build.Return("c"))
	build.RET()

	build.TEXT("xgetbv", build.NOSPLIT, "func() uint32")
	build.XORL(reg.ECX, reg.ECX)
	build.XGETBV()
	build.Store(reg.EAX, build.ReturnIndex(0))
	build.RET()
}
