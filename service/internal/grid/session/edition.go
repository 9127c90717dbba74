package session

import (
	"github.com/glowgammon/glowgammon/service/internal/domain/text"
	"github.com/glowgammon/glowgammon/service/internal/grid/protocol"
	"github.com/glowgammon/glowgammon/service/internal/platform/store"
)

// tellOfNewerScripts does so once for each owner and edition, however many objects they have.
func tellOfNewerScripts(tx *store.Tx, record *store.Object, call *Call, edition int) error {
	if edition >= protocol.Edition || record.EditionTold >= protocol.Edition || !ownerClicks(call) {
		return nil
	}
	record.EditionTold = protocol.Edition
	first, err := tx.NoteEditionTold(*record)
	switch {
	case !first:
	case edition == protocol.FirstEdition:
		call.Reply.OwnerSay(text.New("newer-scripts.by-hand"))
	default:
		call.Reply.OwnerSay(text.New("newer-scripts.updater"))
	}
	return err
}
