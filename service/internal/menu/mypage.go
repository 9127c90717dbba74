package menu

// turnedAway is the dialog for one whom the house rules keep from playing. What the venue stores
// about them is still theirs to see and delete.
const turnedAway name = "away"

func (v *Visit) turnedAway() dialog {
	return dialog{
		text:    "You cannot play at this board.\n\nMy Page: see, hide or delete your games and rating at this venue.",
		buttons: []button{v.myPage(), dismiss("No Thanks")},
	}
}

// turnAway tells the avatar why they may not play.
func (v *Visit) turnAway(why error) error {
	v.tell(why.Error())
	return v.ask(turnedAway)
}

func (v *Visit) myPage() button {
	return button{"My Page", func() error {
		link, err := v.PlayerLink(v.player().Name)
		if err == nil {
			v.tellSignIn("Your games and rating at this venue.", link)
		}
		return err
	}}
}

// tellSignIn uses private chat, since on OpenSimulator llLoadURL holds up everyone's dialogs for ten seconds.
func (v *Visit) tellSignIn(page, link string) {
	v.tell(page + " This link signs you in, so keep it to yourself: " + link)
}
