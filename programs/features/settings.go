package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("settings", "Switches in one document, each shown at once and saved alone or with all the others.", settings)
}

func settings(b *kit.Builder) {
	stored := b.Document(b.Word("settings", "preferences", "options"), "email", true, "push", false, "digest", true, "compact", false)
	switches := List("email", "push", "digest", "compact")
	prefs, queue := stored.Copy("settings", "prefs", "options"), b.Queue()
	prefs.Figure(Sum(switches, Lookup(prefs.Value, It)), "enabled", "activeCount")
	prefs.Load(prefs.Put(Reply), queue)

	payload := With(Obj(), Arg, Item)
	if b.Choose("send", "Whether a save carries the one switch or all of them.", "changed", "all") == "all" {
		payload = With(prefs.Value, b.VersionKey(), nil)
	}
	flip := b.Control(kit.When(prefs.Value, kit.Offer("flip", "Switch", OneOf("switch", switches))),
		Let(Item, Not(Lookup(prefs.Value, Arg))), prefs.Put(With(prefs.Value, Arg, Item)),
		b.Request(kit.Request{
			Endpoint: stored.Save(), Payload: payload, Guards: []kit.Guard{queue}, Shows: prefs.Syncing, Then: b.Overwrites(prefs.Put(Reply)),
			Else: b.Guarded("rollback", "a switch stays flipped although saving it failed", prefs.PutOrForget(With(prefs.Value, Arg, Not(Item)))),
		}))
	b.Habit(2, kit.Click(flip))
	b.Habit(2, kit.Several(flip))
	b.Habit(1, kit.Again(flip))
}
