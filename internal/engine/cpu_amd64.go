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
		avx512FCDBW    = 1<<16 | 1<<28 | 1<<30 // leaf 7, EBX
		vbmi2Popcnt    = 1<<6 | 1<<14          // leaf 7, ECX
		savesYMM       = 1<<1 | 1<<2
		savesZMM       = 1<<5 | 1<<6 | 1<<7
	)
	has := func(features, wanted uint32) bool { return features&wanted == wanted }
	leaves, _, _ := cpuid(0)
	if _, _, basic := cpuid(1); leaves < 7 || !has(basic, popcntXsaveAVX) {
		return portablePath
	}
	_, extended, more := cpuid(7)
	switch saved := xgetbv(); {
	case !has(extended, bmiAVX2) || !has(saved, savesYMM):
		return portablePath
	case !has(extended, avx512FCDBW) || !has(more, vbmi2Popcnt) || !has(saved, savesZMM):
		return avx2Path
	}
	return avx512Path
}
