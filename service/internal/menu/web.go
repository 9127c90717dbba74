package menu

// invite opens the other seat to the web, and gives the waiting avatar the link to pass on.
func (v *Visit) invite() error {
	code, err := v.Table.Invite()
	switch {
	case err != nil:
		return err
	case v.Rules.GroupOnly:
		v.tell("This board is for its group, which the web cannot check, so only its owner and managers can join from there. " +
			"They sign in by My Page, and then open " + v.Links.Watch())
	default:
		v.tell("Send this link to a friend, who can then play you from a browser: " + v.Links.Invitation(code))
	}
	return nil
}

// offerVenuePage signs the owner in to the page that lists all of the venue's tables.
func (v *Visit) offerVenuePage() error {
	link, err := v.VenueLink()
	if err == nil {
		v.tellSignIn("Your venue's page lists its tables, and lets guests play in a browser.", link)
	}
	return err
}
