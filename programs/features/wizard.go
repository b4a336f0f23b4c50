package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("wizard", "A form in three steps that saves each to a draft, from which the last creates an item.", wizard)
}

func wizard(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 1, 3)
	draft := b.Resource(Scratch, "draft", Obj(items.Label, "", items.Amount, 0))
	save := b.Endpoint(Endpoint{
		Name: "save", Method: "PUT", Path: items.Path + "/draft", Writes: []Commit{{To: draft, Value: Merge(draft, Arg)}}, Reply: draft,
	})
	finish := items.Create(b)
	finish.Prepare = Merge(finish.Prepare, draft)
	done := items.Results(b, "submitted", "applications", "done")
	count := done.Derived(Len(done.Items), "count", "completed")
	done.All(b, count, Len(done.Items))

	s := b.Store("wizard", "onboarding", "setup")
	step, saving := s.Data(1, "step", "stage"), s.Progress("saving", "advancing")
	answer := Cond(Eq(step, 1), Obj(items.Label, items.SomeName()), Obj(items.Amount, kit.SomeAmount()))
	onward := Set(step, Min(3, Add(step, 1)))
	advance := b.Request(kit.Request{Endpoint: save, Payload: answer, Shows: saving, Then: onward})
	const hasty = "the wizard moves on before its step is saved, and ignores a failure"
	if b.Lacks("await-step", hasty) {
		advance = Do(Defect(hasty), Let(Item, answer), onward, b.Request(kit.Request{Endpoint: save, Payload: Item}))
	}
	next := b.Locked(kit.When(Lt(step, 3), kit.Button("next", b.Word("Next", "Continue"))), saving, advance)
	back := b.Control(kit.When(And(Gt(step, 1), Not(saving.Busy)), kit.Button("back", "Back")), Set(step, Sub(step, 1)))
	submit := b.Locked(kit.When(And(Eq(step, 3), Not(done.Loading.Busy)), kit.Button("finish", b.Word("Finish", "Submit"))), saving, b.Request(kit.Request{
		Endpoint: finish, Shows: saving, Then: Do(b.SetDeriving(done.Items, Upsert(done.Items, Reply), count, Len(done.Items)), Set(step, 1)),
	}))
	b.Habit(3, kit.Click(next), kit.Click(next), kit.Click(submit))
	b.Habit(1, kit.Click(next), kit.Click(back))
}
