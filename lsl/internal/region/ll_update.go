package region

import "github.com/glowgammon/glowgammon/lsl/internal/value"

func init() {
	procedures{"llSetRemoteScriptAccessPin": func(s *script, a args) { s.prim.pin = a[0].Int() }}.define()
	haltingProcedures{"llRemoteLoadScriptPin": llRemoteLoadScriptPin}.define()
}

// llRemoteLoadScriptPin replaces a script of the same name without a word.
func llRemoteLoadScriptPin(s *script, a args) error {
	item, ok := s.needItem(a[1].Text(), ScriptItem)
	target := s.region.prims[a[0].Text()]
	switch {
	case !ok:
	case target == nil || target == s.prim:
		s.fault(ScriptError, "llRemoteLoadScriptPin: %s is no other prim in the region", a[0])
	case target.object.ownerKey() != s.object().ownerKey() || !target.object.may(MayModify):
		s.fault(ScriptError, "llRemoteLoadScriptPin: %s is not the owner's to modify", target.object.Label)
	case target.pin == 0 || target.pin != a[2].Int():
		s.fault(ScriptError, "llRemoteLoadScriptPin: that is not the PIN of %s", target.object.Label)
	default:
		if err := target.store(item); err != nil {
			return err
		}
		loaded := target.script(item.Name)
		if loaded.stopped, loaded.startParam = !a[3].True(), new(a[4]); loaded.stopped {
			loaded.freeze()
		}
		target.changed(changedInventory)
		s.spend(item)
	}
	return nil
}

// startParameter is what the script was loaded with, until its object is rezzed again.
func (s *script) startParameter() value.Value {
	if s.startParam != nil {
		return *s.startParam
	}
	return value.Int(s.object().startParam)
}

// HasPIN reports whether a script could be loaded into the prim.
func (p *Prim) HasPIN() bool { return p.pin != 0 }
