package store

import (
	"encoding/json"
	"time"

	"gorm.io/gorm/clause"

	"github.com/glowgammon/glowgammon/service/internal/domain/table"
)

type playerOption struct {
	Player  string        `gorm:"primaryKey"`
	VenueID int64         `gorm:"primaryKey"`
	Options table.Options `gorm:"serializer:json"`
	SeenAt  int64
}

// PlayerOptions are a person's at a venue, which are zero if they have chosen nothing. Each click between games asks for them.
func (tx *Tx) PlayerOptions(venue int64, player string) (options table.Options, err error) {
	var stored []byte
	err = tx.scan("SELECT options FROM player_options WHERE player = ? AND venue_id = ?", []any{player, venue}, &stored)
	if err == nil {
		err = json.Unmarshal(stored, &options)
	}
	return options, IfMissing(err, nil)
}

// ChangePlayerOptions changes them as they stand now.
func (tx *Tx) ChangePlayerOptions(venue int64, player string, now time.Time, change func(*table.Options)) error {
	options, err := tx.PlayerOptions(venue, player)
	if err != nil {
		return err
	}
	change(&options)
	return tx.orm.Clauses(clause.OnConflict{UpdateAll: true}).Create(&playerOption{player, venue, options, now.Unix()}).Error
}

// KeepPlayerOptions notes that a person has been seen, at every venue that has options of theirs.
func (tx *Tx) KeepPlayerOptions(player string, now time.Time) error {
	return tx.orm.Model(&playerOption{}).Where("player = ?", player).Update("seen_at", now.Unix()).Error
}

// ForgetPlayerOptions deletes the options of those whose id has this prefix, and who were last seen before a time.
func (tx *Tx) ForgetPlayerOptions(prefix string, before time.Time) error {
	return tx.orm.Delete(&playerOption{}, "player LIKE ? AND seen_at < ?", prefix+"%", before.Unix()).Error
}

// ErasePlayerOptions deletes a person's at a venue.
func (tx *Tx) ErasePlayerOptions(venue int64, player string) error {
	return tx.orm.Delete(&playerOption{}, "player = ? AND venue_id = ?", player, venue).Error
}
