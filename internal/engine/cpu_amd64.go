//go:build !purego

package engine

func cpuid(leaf uint32) (a, b, c uint32)

func xgetbv() uint32

// fastestPath asks the processor for its instructions, and the operating
// system for the registers that it saves.
func fastestPath() Path {
	const (
		popcntXsaveAVX = 1<<23 | 1<<27 | 1<<28 // leaf 1, ECX
		bmiAVX2        = 1<<3 | 1<<5 | 1<<8    // leaf 7, EBX
		savesYMM       = 1<<1 | 1<<2
	)
	leaves, _, _ := cpuid(0)
	_, _, basic := cpuid(1)
	if leaves < 7 || basic&popcntXsaveAVX != popcntXsaveAVX {
		return portablePath
	}
	if _, extended, _ := cpuid(7); extended&bmiAVX2 != bmiAVX2 || xgetbv()&savesYMM != savesYMM {
		return portablePath
	}
	return avx2Path
}
