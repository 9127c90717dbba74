package train

func addScaledGo(sums, row []float32, scale float32) {
	for i, x := range row[:len(sums)] {
		sums[i] += scale * x
	}
}

func dotGo(a, b []float32) (sum float32) {
	for i, x := range b[:len(a)] {
		sum += a[i] * x
	}
	return sum
}
