package region

import (
	"errors"
	"fmt"
	"slices"
)

// linkDiameter is that of the sphere that must hold every prim's centre.
const linkDiameter = 64.0

// withinLinkDistance takes the sphere about the middle of the positions' bounding box. That is
// never smaller than the one a grid finds.
func withinLinkDistance(positions []Vector) bool {
	low, high := positions[0], positions[0]
	for _, p := range positions {
		low = Vector{X: min(low.X, p.X), Y: min(low.Y, p.Y), Z: min(low.Z, p.Z)}
		high = Vector{X: max(high.X, p.X), Y: max(high.Y, p.Y), Z: max(high.Z, p.Z)}
	}
	middle := low.Add(high).Scale(0.5)
	return !slices.ContainsFunc(positions, func(p Vector) bool { return distance(p, middle) > linkDiameter/2 })
}

// Link joins another object to this one. Its prims follow the root, and the other is no more.
func (o *Object) Link(other *Object) error {
	var positions []Vector
	for _, p := range slices.Concat(o.Prims, other.Prims) {
		positions = append(positions, p.position())
	}
	switch {
	case o == other:
		return errors.New("an object cannot be linked to itself")
	case !o.present || !other.present || o.wearer != nil || other.wearer != nil:
		return errors.New("both objects must be rezzed on the land")
	case o.ownerKey() != other.ownerKey():
		return errors.New("the objects have different owners")
	case !o.may(MayModify) || !other.may(MayModify):
		return errors.New("one of the objects may not be modified")
	case len(o.sitters)+len(other.sitters) > 0:
		return errors.New("someone is sitting on one of the objects")
	case len(positions) > mostPrims:
		return fmt.Errorf("an object has at most %d prims", mostPrims)
	case !withinLinkDistance(positions):
		return errors.New("the objects are too far apart")
	}
	undo := o.Root().Rot.Conjugate()
	joined := make([]Prim, len(other.Prims))
	for i, p := range other.Prims {
		joined[i].Pos, joined[i].Rot = p.Pose()
	}
	for i, p := range other.Prims {
		p.Pos, p.Rot = joined[i].Pos.Sub(o.Root().Pos).Rotate(undo), joined[i].Rot.Then(undo)
		p.object = o
	}
	o.Prims = slices.Insert(o.Prims, 1, other.Prims...)
	o.scripts = append(o.scripts, other.scripts...)
	o.data.merge(other.data)
	other.scripts, other.present = nil, false
	o.region.objects = without(o.region.objects, other)
	o.redraw()
	o.changed(changedLink)
	return nil
}

// Unlink makes a child prim an object of its own, where it stands.
func (o *Object) Unlink(p *Prim, label string) (*Object, error) {
	if p.object != o || p.isRoot() || !o.present || o.wearer != nil {
		return nil, errors.New("only a child prim of an object on the land can be unlinked")
	}
	loose := &Object{Label: label, Owner: o.Owner, Group: o.Group, Rights: o.Rights, Prims: []*Prim{p},
		region: o.region, creator: o.creator, rezzer: o.rezzer, deeded: o.deeded, present: true}
	p.Pos, p.Rot = p.Pose()
	p.object, p.Physics = loose, PhysicsPrim
	o.Prims = without(o.Prims, p)
	for _, s := range o.scripts {
		if s.prim == p {
			o.scripts, loose.scripts = without(o.scripts, s), append(loose.scripts, s)
		}
	}
	o.region.objects = append(o.region.objects, loose)
	o.redraw()
	o.changed(changedLink)
	loose.changed(changedLink)
	return loose, nil
}
