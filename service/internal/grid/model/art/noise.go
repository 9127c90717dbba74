package art

import "math"

// scatter gives two numbers from 0 to 1 that belong to a lattice point.
func scatter(x, y int) (a, b float64) {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x7feb352d + 0x2545f491
	h = (h ^ h>>15) * 0x846ca68b
	h = (h ^ h>>13) * 0x9e3779b1
	h ^= h >> 16
	return float64(h&0xffff) / 0xffff, float64(h>>16) / 0xffff
}

func wrap(i, period int) int {
	if i < 0 || i >= period {
		return (i%period + period) % period
	}
	return i
}

// noise is smooth, between about -1 and 1, and repeats every nx by ny.
func noise(x, y float64, nx, ny int) float64 {
	left, foot := math.Floor(x), math.Floor(y)
	x, y = x-left, y-foot
	corner := func(i, j int) float64 {
		// The periods join the hash, so that noises of different scales are unrelated.
		a, b := scatter(wrap(int(left)+i, nx)+ny<<10, wrap(int(foot)+j, ny)+nx<<10)
		return (a-0.5)*(x-float64(i)) + (b-0.5)*(y-float64(j))
	}
	sx, sy := x*x*(3-2*x), y*y*(3-2*y)
	return 4 * ((corner(0, 0)*(1-sx)+corner(1, 0)*sx)*(1-sy) + (corner(0, 1)*(1-sx)+corner(1, 1)*sx)*sy)
}

// waves is noise with nx by ny swells across a tile, in which u and v run from 0 to 1.
func waves(u, v float64, nx, ny int) float64 { return noise(u*float64(nx), v*float64(ny), nx, ny) }

// clouds adds two finer waves to the first.
func clouds(u, v float64, nx, ny int) float64 {
	return waves(u, v, nx, ny) + waves(u, v, 2*nx+1, 2*ny+1)/2 + waves(u, v, 4*nx+3, 4*ny+3)/4
}

// pebbles scatters n by n seeds over a tile, and gives the distances to the nearest two in seed spacings.
func pebbles(u, v float64, n int) (first, second float64) {
	x, y := u*float64(n), v*float64(n)
	left, foot := int(math.Floor(x)), int(math.Floor(y))
	first, second = 9, 9
	for j := foot - 1; j <= foot+1; j++ {
		for i := left - 1; i <= left+1; i++ {
			a, b := scatter(wrap(i, n), wrap(j, n))
			dx, dy := float64(i)+a-x, float64(j)+b-y
			if d := dx*dx + dy*dy; d < first {
				first, second = d, first
			} else if d < second {
				second = d
			}
		}
	}
	return math.Sqrt(first), math.Sqrt(second)
}
