package region

import "time"

// Snapshot is a copy of all that can be seen, ready for JSON.
type Snapshot struct {
	Revision uint64       `json:"revision"`
	Now      time.Time    `json:"now"`
	Avatars  []AvatarView `json:"avatars"`
	Objects  []ObjectView `json:"objects"`
}

// AvatarView is an avatar in a Snapshot.
type AvatarView struct {
	Key     string  `json:"key"`
	Name    string  `json:"name"`
	Pos     Vector  `json:"pos"`
	Present bool    `json:"present"`
	Dialog  *Dialog `json:"dialog"`
}

// ObjectView is an object in a Snapshot. Its prims' Pos and Rot are relative to the region.
type ObjectView struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	Prims []Prim `json:"prims"`
}

// Snapshot copies what can be seen now.
func (r *Region) Snapshot() Snapshot {
	shot := Snapshot{Revision: r.revision, Now: r.Now(), Avatars: []AvatarView{}, Objects: []ObjectView{}}
	for _, a := range r.avatars {
		shot.Avatars = append(shot.Avatars, AvatarView{a.Key, a.Name, a.Pos, a.Present, a.Dialog()})
	}
	for _, o := range r.objects {
		view := ObjectView{Key: o.Key(), Label: o.Label}
		for _, p := range o.Prims {
			seen := p.clone()
			seen.Pos, seen.Rot = p.Pose()
			view.Prims = append(view.Prims, *seen)
		}
		shot.Objects = append(shot.Objects, view)
	}
	return shot
}
