package output

import (
	"encoding/binary"
	"math/bits"
	"strconv"
)

// appendDecimal appends n in base 10. It works out eight digits at once, with no
// branch on how many there are: a loop's end would be mispredicted for most
// tokens.
func appendDecimal(dst []byte, n uint32) []byte {
	if n >= 1e8 {
		dst = strconv.AppendUint(dst, uint64(n/1e8), 10)
		return binary.LittleEndian.AppendUint64(dst, eightDigits(n%1e8)|asciiZeros)
	}
	digits := eightDigits(n)
	zeros := bits.TrailingZeros64(digits|1<<56) / 8
	dst = binary.LittleEndian.AppendUint64(dst, (digits|asciiZeros)>>(8*zeros))
	return dst[:len(dst)-zeros]
}

const asciiZeros = 0x3030303030303030

// eightDigits returns the digits of n, below 1e8, one a byte, the most
// significant lowest. Each step divides all lanes by a multiplication.
func eightDigits(n uint32) uint64 {
	fours := uint64(n/1e4) | uint64(n%1e4)<<32
	hundreds := fours * 10486 >> 20 & 0x0000007F0000007F
	twos := hundreds | (fours-100*hundreds)<<16
	tens := twos * 103 >> 10 & 0x000F000F000F000F
	return tens | (twos-10*tens)<<8
}
