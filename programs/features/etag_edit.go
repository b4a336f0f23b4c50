package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("etag-edit", "A record that others edit too, saved whole with its version so that a conflict gets a 409.", etagEdit)
}

func etagEdit(b *kit.Builder) {
	e := b.Entity()
	stored := b.Document(e.Singular+b.Word("-details", "-profile", "-record"), e.Label, e.Names[0], e.Amount, 40, e.Quantity, 2)
	save := stored.Save()
	b.Others("other-edits", save, Obj(e.Quantity, Roll("quantity", 1, 30)))
	record := stored.Copy("record", "editor", "sheet")
	record.Load(record.Put(Reply))

	put := func(base any) Step { return b.Persist(Call{Endpoint: save, Payload: With(base, e.Amount, Arg)}) }
	latest := b.Persist(Call{Endpoint: stored.Read()})
	var resolve Step
	switch b.Choose("on-conflict", "What the app does when a save gets a 409.", "rebase", "!force", "!give-up") {
	case "rebase":
		resolve = Do(latest, Let(Item, Reply), If(And(OK(), Item), put(Item)))
	case "force":
		resolve = Do(Defect("the old copy is saved again under the new version, over the other user's edit"),
			latest, Let(Item, With(record.Value, b.VersionKey(), b.Version(Reply))), If(OK(), put(Item)))
	default:
		resolve = Defect("the app never learns the new version, so every later save fails too")
	}
	edit := b.Locked(kit.When(record.Value, kit.Offer("save", "Save", kit.SomeAmount())), record.Syncing, b.Request(kit.Request{
		Endpoint: save, Via: Do(put(record.Value), If(Eq(Status, 409), resolve)), Shows: record.Syncing, Then: b.Complete(Reply, record.Put(Reply)),
	}))
	b.Habit(1, kit.Click(edit))
}
