package table

// FormerName stands for a player who has deleted their data.
const FormerName = "A former player"

// Forget takes a person's id and name off a table that they have left.
func (t *Table) Forget(id string) {
	t.DropChallenge(id)
	for _, p := range []*Player{&t.Players[0], &t.Players[1], &t.Reprise.Players[0], &t.Reprise.Players[1]} {
		if p.ID == id {
			*p = Player{Name: FormerName}
		}
	}
}
