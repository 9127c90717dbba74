package region

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/glowgammon/glowgammon/lsl/internal/builtin"
	"github.com/glowgammon/glowgammon/lsl/internal/value"
)

// Perm is a set of what an owner may do, numbered as PERM_* are.
type Perm int

// The permissions.
const (
	MayTransfer Perm = 1 << 13
	MayModify   Perm = 1 << 14
	MayCopy     Perm = 1 << 15
	MayAll           = MayTransfer | MayModify | MayCopy
)

// Rights are the permissions of an object or an item. The zero Rights are its maker's.
type Rights struct {
	// Denied is what its present owner may not do.
	Denied Perm
	// Next is what its next owner may do. Zero stands for a careful maker's choice: everything,
	// except to modify a script.
	Next Perm
}

var errNoModify = errors.New("its owner may not modify it")

func (r Rights) may(p Perm) bool { return r.Denied&p == 0 }

func (r Rights) next(usual Perm) Perm { return cmp.Or(r.Next, usual) &^ r.Denied }

func (r *Rights) handOn(usual Perm) { r.Denied = MayAll &^ r.next(usual) }

func (r *Rights) choose(next Perm) error {
	if next&(MayCopy|MayTransfer) == 0 {
		return errors.New("the next owner must be able to copy or to transfer")
	}
	r.Next = next
	return nil
}

// mask is what llGetObjectPermMask and llGetInventoryPermMask give.
func (r Rights) mask(which int, usual Perm) value.Value {
	all := builtin.Int("PERM_ALL")
	switch which {
	case builtin.Int("MASK_NEXT"):
		return value.Int(all &^ int(MayAll&^r.next(usual)))
	case builtin.Int("MASK_GROUP"), builtin.Int("MASK_EVERYONE"):
		return value.Int(0)
	}
	return value.Int(all &^ int(r.Denied))
}

func (item Item) usual() Perm {
	if item.Kind == ScriptItem {
		return MayCopy | MayTransfer
	}
	return MayAll
}

// Permit chooses what the next owner may do with an item in the root or, if name is empty, with the object.
func (o *Object) Permit(name string, next Perm) error {
	if name == "" {
		return o.choose(next)
	}
	i, ok := o.Root().find(name)
	if !ok {
		return fmt.Errorf("%s holds nothing called %q", o.Label, name)
	}
	return o.Root().items[i].choose(next)
}

// May reports whether its owner may do that with the object and with all that it holds.
func (o *Object) May(p Perm) bool {
	may := o.may(p)
	for _, prim := range o.Prims {
		for _, item := range prim.items {
			may = may && item.may(p)
		}
	}
	return may
}

// applyNext puts the next owner's permissions in force.
func (o *Object) applyNext() error {
	if !o.May(MayTransfer) {
		return errors.New("its owner may not transfer it, or something in it")
	}
	o.handOn(MayAll)
	for _, prim := range o.Prims {
		for i, item := range prim.items {
			prim.items[i].handOn(item.usual())
		}
	}
	return nil
}

func init() {
	functions{
		"llGetObjectPermMask": func(s *script, a args) value.Value { return s.object().mask(a[0].Int(), MayAll) },
		"llGetInventoryPermMask": func(s *script, a args) value.Value {
			if item, ok := s.needItem(a[0].Text(), anyItem); ok {
				return item.mask(a[1].Int(), item.usual())
			}
			return value.Int(0)
		},
		"llGetInventoryCreator": func(s *script, a args) value.Value {
			if item, ok := s.needItem(a[0].Text(), anyItem); ok {
				return value.Key(item.creator)
			}
			return nullKey
		},
	}.define()
}
