package net

// RollsToBearOff is the mean and the variance of the rolls that a side needs with so many checkers
// on its points 1 to 6, fifteen at most, and nothing in its way.
func RollsToBearOff(points [6]uint8) (mean, variance float32) {
	unfinished, _ := home(points).lookUp()
	var squares float32
	for n, chance := range unfinished {
		mean += chance
		squares += float32(2*n+1) * chance
	}
	return mean, squares - mean*mean
}
