package session

import (
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// hasOldScripts reports whether the owner is there, and may not have heard that there are newer ones.
func (e *effect) hasOldScripts() bool {
	return e.req.Edition < protocol.Edition && e.record.EditionTold < protocol.Edition && e.ownerClicks()
}

// tellOfNewerScripts does so once for each owner and edition, however many objects they have.
func (e *effect) tellOfNewerScripts(tx *store.Tx) error {
	if !e.hasOldScripts() {
		return nil
	}
	e.record.EditionTold = protocol.Edition
	first, err := tx.NoteEditionTold(*e.record)
	switch {
	case !first:
	case e.req.Edition == protocol.FirstEdition:
		e.Reply.OwnerSay(text.New("newer-scripts.by-hand"))
	default:
		e.Reply.OwnerSay(text.New("newer-scripts.updater"))
	}
	return err
}
