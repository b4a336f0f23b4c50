package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("create-form", "A form that creates an item and adds it to a list.", createForm)
}

func createForm(b *kit.Builder) {
	items := b.Collection(2, 6)
	view := items.View(b)
	s := b.Store("form", "composer", "create")
	title, submitting := s.Input("", items.Label, "value"), s.Progress("submitting", "saving", "pending")

	input := b.TextInput("title", kit.Title(items.Label), title)
	input.Ready = And(view.Loaded(), Not(submitting.Busy))
	submit := b.Locked(kit.When(title, kit.Button("submit", items.Verb)), submitting, view.Write(b, kit.Request{
		Endpoint: items.Create(b), Payload: Obj(items.Label, title), Shows: submitting,
		Then: Do(view.PutOrForget(b, Upsert(view.Items, Reply)), Set(title, "")),
	}))
	b.Habit(1, kit.Retype(input, items.Names, 3, 6), kit.Click(submit))
}
