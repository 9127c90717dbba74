//go:build !purego

package train

import "golang.org/x/sys/cpu"

var vectors = cpu.X86.HasAVX2 && cpu.X86.HasFMA

// stride is how many numbers the assembly takes at a time. Only a net's outputs are fewer.
const stride = 32

func addScaled(sums, row []float32, scale float32) {
	if vectors && len(sums)%stride == 0 {
		addScaledFMA(&sums[0], &row[:len(sums)][0], len(sums), scale)
	} else {
		addScaledGo(sums, row, scale)
	}
}

func dot(a, b []float32) float32 {
	if vectors && len(a)%stride == 0 {
		return dotFMA(&a[0], &b[:len(a)][0], len(a))
	}
	return dotGo(a, b)
}

//go:noescape
func addScaledFMA(sums, row *float32, count int, scale float32)

//go:noescape
func dotFMA(a, b *float32, count int) float32
