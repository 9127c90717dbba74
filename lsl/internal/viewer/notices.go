package viewer

import (
	"fmt"
	"strings"

	"github.com/glowgammon/glowgammon/lsl/internal/region"
)

// keptNotices is how much of the past a page gets when it opens.
const keptNotices = 500

// notice is something that avatars hear or are given.
type notice struct {
	id     int
	Kind   string   `json:"kind"`
	To     []string `json:"to"`
	From   string   `json:"from"`
	Text   string   `json:"text"`
	Detail string   `json:"detail"`
	Volume float64  `json:"volume"`
}

func (v *Viewer) note(line region.Line) {
	n := notice{Kind: string(line.Kind), To: []string{}, From: line.From, Text: line.Text}
	reaches := func(person *visitor) bool { return person.Name == line.To }
	nearby := func(person *visitor) bool { return person.place == here }
	anyone := func(*visitor) bool { return true }

	switch line.Kind {
	case region.Chat:
		reaches = nearby
	case region.Private:
		n.From += ", to you alone"
	case region.URL:
		n.Detail = line.Link
	case region.Gift:
		if item, _ := v.region.Asset(line.Asset); item.Kind == region.NotecardItem {
			n.Detail = string(item.Data)
		}
	case region.Mail:
		n.From, reaches = "Mail to "+line.To, anyone
		n.Text, _, _ = strings.Cut(line.Text, "\n")
		n.Detail = line.Text
	case region.Sound:
		n.Detail, n.Volume, reaches = assetAddress(line.Asset), line.Volume, nearby
	case region.Error:
		reaches = anyone
	default:
		return
	}
	if line.Channel != 0 {
		n.Kind, n.From, reaches = "channel", fmt.Sprintf("%s, on channel %d", line.From, line.Channel), anyone
	}

	for _, person := range v.visitors {
		if reaches(person) {
			n.To = append(n.To, person.Key)
		}
	}
	v.serial++
	n.id = v.serial
	v.notices = append(v.notices[max(0, len(v.notices)+1-keptNotices):], n)
}
