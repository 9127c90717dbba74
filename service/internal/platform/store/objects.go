package store

import (
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"
)

// ErrRaced means that a record changed between reading and storing it.
var ErrRaced = errors.New("the record keeps changing")

// Object is the record of a board, a disc or a table on the web.
type Object struct {
	ID          string
	VenueID     int64
	Kind        string
	ObjectKey   string // empty if no object is behind the record
	Owner       string
	Name        string
	Region      string
	Coordinates string // in the region, as the grid writes them
	AttachPoint int    // 0 unless worn
	Heir        string // the record that took over when the object got a new key
	ChangedAt   int64
	Version     int64  // counts every change
	State       []byte // the kind's own
	// Lost is set until the owner has heard that the object's earlier record was not found.
	Lost bool
	// EditionTold is the newest edition of the scripts that the owner is known to have heard of.
	EditionTold int
	Lineage
	Conversation
}

// Place is where the object last stood, as a viewer would write it.
func (o Object) Place() string {
	var x, y, z float64
	if _, err := fmt.Sscanf(o.Coordinates, "(%f, %f, %f)", &x, &y, &z); err != nil || o.AttachPoint != 0 {
		return o.Region
	}
	return fmt.Sprintf("%s (%.0f, %.0f, %.0f)", o.Region, x, y, z)
}

// Lineage is where a record comes from. Package session's pedigree.go explains lines and forebears.
type Lineage struct {
	Line     string // names the records that took over from one another
	Born     int64  // the Unix time at which the record was made
	Ancestry string // its forebears, nearest first
}

// Conversation is where an object's numbered requests have got to.
type Conversation struct {
	Told       int64 // the version that the last reply made
	Connection int
	Number     int
	Digest     int64
	Away       int64 // seconds of outage reported so far
	Reply      []byte
}

const selectObject = `SELECT id, venue_id, kind, object_key, owner, name, region, coordinates, attach_point, heir,
	lost, edition_told, line, born, ancestry, changed_at, version, state, told, connection, number, digest, away, reply FROM objects WHERE `

func (tx *Tx) objectWhere(query string, args ...any) (o Object, err error) {
	err = tx.scan(query, args, &o.ID, &o.VenueID, &o.Kind, &o.ObjectKey, &o.Owner, &o.Name, &o.Region, &o.Coordinates,
		&o.AttachPoint, &o.Heir, &o.Lost, &o.EditionTold, &o.Line, &o.Born, &o.Ancestry, &o.ChangedAt, &o.Version, &o.State,
		&o.Told, &o.Connection, &o.Number, &o.Digest, &o.Away, &o.Reply)
	return o, err
}

// Object finds a record by its id, or returns ErrNotFound.
func (tx *Tx) Object(id string) (Object, error) { return tx.objectWhere(selectObject+"id = ?", id) }

// CallingObject finds the record of the object that sent a request, or returns ErrNotFound.
func (tx *Tx) CallingObject(venue int64, kind, objectKey, owner string) (Object, error) {
	return tx.objectWhere(selectObject+"object_key = ? AND object_key <> '' AND kind = ? AND venue_id = ? AND owner = ?",
		objectKey, kind, venue, owner)
}

// LatestOfLine finds the last of an owner's records in a line that was born by then, or returns ErrNotFound.
func (tx *Tx) LatestOfLine(venue int64, kind, owner, line string, by int64) (o Object, err error) {
	err = tx.orm.Where("line = ? AND born <= ? AND venue_id = ? AND kind = ? AND owner = ?", line, by, venue, kind, owner).
		Order("born DESC").Take(&o).Error
	return o, err
}

// ObjectByKey finds the record last changed for an object key in any venue, or returns ErrNotFound.
// It is for simulations: a route must use CallingObject.
func (tx *Tx) ObjectByKey(objectKey string) (Object, error) {
	return tx.objectWhere(selectObject+"object_key = ? AND object_key <> '' ORDER BY changed_at DESC LIMIT 1", objectKey)
}

// ObjectVersions returns a record's Version and Told, or ErrNotFound.
func (tx *Tx) ObjectVersions(id string) (version, told int64, err error) {
	err = tx.scan("SELECT version, told FROM objects WHERE id = ?", []any{id}, &version, &told)
	return version, told, err
}

// Objects lists up to limit of a venue's records of one kind that have no heir,
// the last changed first, without their Reply.
func (tx *Tx) Objects(venue int64, kind string, limit int) (objects []Object, err error) {
	err = tx.orm.Omit("reply").Where("venue_id = ? AND kind = ? AND heir = ''", venue, kind).
		Order("changed_at DESC, id").Limit(limit).Find(&objects).Error
	return objects, err
}

// CountObjects counts a venue's records that have an object behind them and no heir.
func (tx *Tx) CountObjects(venue int64, kind string, since time.Time) (count int64, err error) {
	err = tx.orm.Model(&Object{}).
		Where("venue_id = ? AND kind = ? AND heir = '' AND object_key <> '' AND changed_at >= ?", venue, kind, since.Unix()).Count(&count).Error
	return count, err
}

// CountRecords counts all of a venue's records of one kind.
func (tx *Tx) CountRecords(venue int64, kind string) (count int64, err error) {
	err = tx.orm.Model(&Object{}).Where("venue_id = ? AND kind = ?", venue, kind).Count(&count).Error
	return count, err
}

// holds is the condition that a column of bytes contains a text.
func (tx *Tx) holds(column string) string {
	if tx.postgres {
		return "position(convert_to(?, 'UTF8') IN " + column + ") > 0"
	}
	return "instr(" + column + ", ?) > 0"
}

// ObjectsMentioning lists the ids of a venue's records of one kind whose state or last reply holds
// a text. Every record holds the empty one.
func (tx *Tx) ObjectsMentioning(venue int64, kind, text string) (ids []string, err error) {
	err = tx.orm.Model(&Object{}).Where("venue_id = ? AND kind = ?", venue, kind).Where(tx.holds("state")+" OR "+tx.holds("reply"), text, text).
		Order("id").Pluck("id", &ids).Error
	return ids, err
}

// StandingObjectsNaming gives the name and state of a venue's objects of one kind, besides one, that are rezzed
// in a region, have changed after a time, and whose state holds a text.
func (tx *Tx) StandingObjectsNaming(venue int64, kind, region, text, besides string, after time.Time) (objects []Object, err error) {
	err = tx.orm.Select("name, state").Where("venue_id = ? AND kind = ? AND region = ? AND attach_point = 0 AND heir = ''", venue, kind, region).
		Where("id <> ? AND changed_at > ?", besides, after.Unix()).Where(tx.holds("state"), text).Find(&objects).Error
	return objects, err
}

// ObjectsChangedBetween lists the ids of one kind's records that were last changed from `from` up to, but not at, `to`.
func (tx *Tx) ObjectsChangedBetween(kind string, from, to time.Time) (ids []string, err error) {
	err = tx.orm.Model(&Object{}).Where("kind = ? AND changed_at >= ? AND changed_at < ?", kind, from.Unix(), to.Unix()).
		Order("id").Pluck("id", &ids).Error
	return ids, err
}

// ConnectedObjects lists the ids of one kind's records that hold a conversation, last changed before then.
func (tx *Tx) ConnectedObjects(kind string, before time.Time) (ids []string, err error) {
	err = tx.orm.Model(&Object{}).Where("kind = ? AND changed_at < ? AND number > 0", kind, before.Unix()).
		Order("id").Pluck("id", &ids).Error
	return ids, err
}

// AddObject stores a new record.
func (tx *Tx) AddObject(o Object) error { return tx.orm.Create(&o).Error }

// SaveObject stores what an ordinary request or an update changes: the state, the conversation,
// the time and the version. It returns ErrRaced, and stores nothing, unless the stored version is o.Version-1.
func (tx *Tx) SaveObject(o Object) error {
	rows, err := tx.exec(`UPDATE objects SET changed_at = ?, version = ?, state = ?,
		told = ?, connection = ?, number = ?, digest = ?, away = ?, reply = ? WHERE id = ? AND version = ?`,
		o.ChangedAt, o.Version, o.State, o.Told, o.Connection, o.Number, o.Digest, o.Away, o.Reply, o.ID, o.Version-1)
	if err == nil && rows == 0 {
		return ErrRaced
	}
	return err
}

// DescribeObject stores the rest that can change: name, place, attach point, heir and Lost.
func (tx *Tx) DescribeObject(o Object) error {
	_, err := tx.exec("UPDATE objects SET name = ?, region = ?, coordinates = ?, attach_point = ?, heir = ?, lost = ? WHERE id = ?",
		o.Name, o.Region, o.Coordinates, o.AttachPoint, o.Heir, o.Lost, o.ID)
	return err
}

// NoteEditionTold stores a record's EditionTold, and reports whether it is the first of its owner's in
// the venue to have one as new.
func (tx *Tx) NoteEditionTold(o Object) (first bool, err error) {
	var others int64
	err = tx.orm.Model(&Object{}).Where("venue_id = ? AND owner = ? AND edition_told >= ?", o.VenueID, o.Owner, o.EditionTold).Count(&others).Error
	if err != nil {
		return false, err
	}
	return others == 0, tx.orm.Model(&Object{}).Where("id = ?", o.ID).Update("edition_told", o.EditionTold).Error
}

// SetHeir notes the record that has taken over from id, and counts that as a change.
func (tx *Tx) SetHeir(id, heir string) error {
	return tx.orm.Model(&Object{}).Where("id = ?", id).Updates(map[string]any{"heir": heir, "version": gorm.Expr("version + 1")}).Error
}

// DeleteObject removes a record. If its object speaks again, it starts anew.
func (tx *Tx) DeleteObject(id string) error { return tx.orm.Delete(&Object{}, "id = ?", id).Error }

// ObjectIDs lists a venue's records of one kind that have no heir.
func (tx *Tx) ObjectIDs(venue int64, kind string) (ids []string, err error) {
	err = tx.orm.Model(&Object{}).Where("venue_id = ? AND kind = ? AND heir = ''", venue, kind).Order("id").Pluck("id", &ids).Error
	return ids, err
}

// ShelvedObjects lists the ids of one kind's records that hold no conversation, were born since a time, and
// have an heir or few versions. The oldest come first.
func (tx *Tx) ShelvedObjects(kind string, bornSince, fewVersions int64) (ids []string, err error) {
	err = tx.orm.Model(&Object{}).Where("kind = ? AND number = 0 AND born >= ? AND (heir <> '' OR version <= ?)", kind, bornSince, fewVersions).
		Order("born, id").Pluck("id", &ids).Error
	return ids, err
}
