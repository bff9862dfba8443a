package input

import "os"

// AtMost reports whether the inputs are known to have no more than so many bytes in all.
func AtMost(bytes int64, paths []string) bool {
	for _, path := range paths {
		info, err := os.Stat(path)
		if path == Stdin {
			info, err = os.Stdin.Stat()
		}
		if err != nil || !info.Mode().IsRegular() {
			return false
		}
		if bytes -= info.Size(); bytes < 0 {
			return false
		}
	}
	return true
}
