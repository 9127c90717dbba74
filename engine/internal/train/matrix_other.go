//go:build !amd64 || purego

package train

func addTerms(sums *[span]float32, cells []float32, terms []term) { addTermsGo(sums, cells, terms) }
