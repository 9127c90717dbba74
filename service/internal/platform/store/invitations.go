package store

import "time"

// Invitation is what is kept of a link to a kit.
type Invitation struct {
	Hash      []byte
	KeyID     string
	Salt      []byte
	ExpiresAt int64
}

// AddInvitation stores an invitation to a key.
func (tx *Tx) AddInvitation(invitation Invitation) error { return tx.orm.Create(&invitation).Error }

// OpenInvitation finds one that has not expired and whose key nobody has used or revoked, or returns ErrNotFound.
func (tx *Tx) OpenInvitation(hash []byte, now time.Time) (invitation Invitation, venueName string, err error) {
	err = tx.scan(`SELECT i.key_id, i.salt, i.expires_at, v.name FROM invitations i
		JOIN venue_keys k ON k.id = i.key_id JOIN venues v ON v.id = k.venue_id
		WHERE i.hash = ? AND i.expires_at > ? AND k.owner = '' AND NOT k.revoked`,
		[]any{hash, now.Unix()}, &invitation.KeyID, &invitation.Salt, &invitation.ExpiresAt, &venueName)
	return invitation, venueName, err
}

// DeleteExpiredInvitations forgets those that are past their time.
func (tx *Tx) DeleteExpiredInvitations(now time.Time) error {
	_, err := tx.exec("DELETE FROM invitations WHERE expires_at <= ?", now.Unix())
	return err
}
