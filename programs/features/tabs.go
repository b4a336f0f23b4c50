package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("tabs", "A document that this tab and a second one both save to shared storage, and read back.", tabs)
}

func tabs(b *kit.Builder) {
	e := b.Entity()
	stored := b.Document(b.Word("storage/", "local/")+e.Singular, e.Text, b.Phrases()[0], e.Amount, 10)
	save, changed := stored.Save(), b.Channel("storage")

	// The second tab is outside the page, so it acts as another user does, from a copy of its own.
	theirs := b.Resource(Scratch, "otherTab", b.Program.Resources[stored.Index].Initial)
	otherTab := func(name string, next Expr, payload any) {
		b.Others(name, b.Endpoint(Endpoint{
			Name: name, Method: "PUT", Path: stored.Path, Prepare: next, Publish: Item, Channel: changed.Index,
			Writes: []Commit{{To: stored.Data, Value: Item}, {To: theirs, Value: Item}},
		}), payload)
	}
	otherTab("other-tab-edits", b.Bumped(Merge(stored.Data, Arg)), Obj(e.Amount, kit.SomeAmount()))
	if b.Lacks("compare-before-save", "the other tab saves its old copy over newer work") {
		otherTab("other-tab-saves", theirs, true)
	} else {
		otherTab("other-tab-saves", stored.Data, true)
	}

	doc, queue := stored.Copy("document", "canvas", "sheet"), b.Queue()
	reread := doc.Load(doc.Adopt(Reply), queue)
	b.OnReturn(reread)
	b.RefreshButton(reread)
	if b.Flag("listen", "This tab adopts the other's saves as they happen, and not only when it reads again.") {
		b.On(changed, doc.Adopt(Arg))
	}
	edit := b.Control(kit.When(doc.Value, kit.Offer("edit", "Edit", OneOf("text", value.Strings(b.Phrases()...)))), b.Request(kit.Request{
		Endpoint: save, Payload: Obj(e.Text, Arg), Guards: []kit.Guard{queue}, Shows: doc.Syncing, Then: doc.Put(Reply),
	}))
	b.Habit(3, kit.Click(edit))
}
