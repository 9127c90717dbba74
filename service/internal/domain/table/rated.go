package table

// Unrated is why a venue will not rate a result that it otherwise would.
type Unrated string

const (
	// PairLimit is for two people who have had their rated results of the day.
	PairLimit    Unrated = "pair-limit"
	VoidedPlayer Unrated = "voided-player"
)

// Rated reports whether the game or match can move a rating. Each side must be an avatar or a bot
// of ours, and they must be neither one person nor two bots.
func (d *Deal) Rated() bool {
	known := func(p Player) bool { return p.IsAvatar() || p.Level != "" }
	return d.Unrated == "" && known(d.Players[0]) && known(d.Players[1]) && d.Players[0].ID != d.Players[1].ID
}

// askIfRated runs as each game starts and ends. Once the answer is no it stays so, since the
// players have been told.
func (t *Table) askIfRated(d *Deal) (err error) {
	if d.Rated() && t.around.Unrated != nil {
		d.Unrated, err = t.around.Unrated(d.Players)
	}
	return err
}
