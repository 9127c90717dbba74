package engine

import "errors"

// Beaver takes the double and at once doubles again, keeping the cube. The doubler then rolls,
// raccoons or drops.
func (g Game) Beaver() (Game, error) {
	switch err := g.expect(Doubled); {
	case err != nil:
		return g, err
	case !g.match.Beavers:
		return g, errors.New("beavers are not allowed in this game")
	case !g.AllowsBeaver():
		return g, errCubeLimit
	}
	g.phase, g.cube, g.beavered = Rolling, Cube{4 * g.cube.Value, g.onRoll.Other()}, true
	return g, nil
}

// AllowsBeaver reports whether a double of the cube as it stands, offered yet or not, may be beavered.
func (g Game) AllowsBeaver() bool { return g.match.Beavers && 4*g.cube.Value <= MaxCube }

// Raccoon answers a beaver by doubling once more. The cube stays with the seat that beavered.
func (g Game) Raccoon() (Game, error) {
	switch {
	case !g.beavered:
		return g, errors.New("only a beaver can be raccooned")
	case g.cube.Value == MaxCube:
		return g, errCubeLimit
	}
	g.cube.Value, g.beavered = 2*g.cube.Value, false
	return g, nil
}

var errCubeLimit = refuse("highest cube", "", "the cube goes no higher than %d", MaxCube)
