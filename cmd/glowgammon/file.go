package main

import (
	"io"
	"os"
)

// readFile stops well past the longest script or match, whose readers refuse what is too long. So a
// wrong, huge file is refused at once.
func readFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, 8<<20))
}
