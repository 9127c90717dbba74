//go:build !purego

package train

import "golang.org/x/sys/cpu"

var vectors = cpu.X86.HasAVX2 && cpu.X86.HasFMA

func addTerms(sums *[span]float32, cells []float32, terms []term) {
	if vectors {
		addTermsFMA(sums, &cells[0], &terms[0], len(terms))
	} else {
		addTermsGo(sums, cells, terms)
	}
}

//go:noescape
func addTermsFMA(sums *[span]float32, cells *float32, terms *term, count int)
