package region

import "testing"

func TestTheNextOwnersPermissionsComeIntoForce(t *testing.T) {
	w := newWorld(t)
	o := w.rez("box", `changed(integer what) {
		if (what & CHANGED_OWNER) print(llList2CSV([llGetObjectPermMask(MASK_OWNER) & PERM_MODIFY,
			llGetInventoryPermMask("main", MASK_OWNER) & PERM_MODIFY, llGetInventoryPermMask("card", MASK_NEXT) & PERM_TRANSFER,
			llGetInventoryKey("card") == NULL_KEY, llGetInventoryCreator("main") == llGetCreator()])); }`,
		Item{Name: "card", Kind: NotecardItem})
	if o.Permit("", MayModify) == nil || o.Permit("nothing", MayAll) == nil {
		t.Error("an impossible choice is accepted")
	}
	w.must(o.Permit("", MayCopy|MayTransfer))
	w.must(o.Permit("card", MayCopy))
	w.must(o.Put(Item{Name: "note", Kind: NotecardItem}))

	bo := w.AddAvatar("Bo Lund", "")
	w.must(o.Give(bo))
	w.want("0, 0, 0, 1, 1")
	other, err := w.Rez(Plan{Label: "other", Owner: bo, Pos: centre})
	w.must(err)
	for what, err := range map[string]error{
		"put": o.Put(Item{Name: "more", Kind: NotecardItem}), "remove": o.Remove("note"),
		"link to it": o.Link(other), "link it": other.Link(o), "give": o.Give(w.ada),
	} {
		if err == nil {
			t.Errorf("Bo can %s", what)
		}
	}
}

func TestReadingUnprotectedDataWithAPasswordIsReported(t *testing.T) {
	w := newWorld(t)
	w.run(`llLinksetDataWrite("open", "x"); llLinksetDataReadProtected("none", "word"); llLinksetDataReadProtected("open", "word");`)
	w.wantFaults("OpenSimulator would give its value")
}
