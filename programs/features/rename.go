package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("rename", "A row's name edited in place, and saved by Enter and again by the blur that follows.", rename)
}

func rename(b *kit.Builder) {
	items := b.Collection(3, 6)
	view := items.View(b)
	s := b.Store("inline", "rename", "cell")
	editing, draft := s.Input(nil, "editingId", "rowId"), s.Input("", "draft", "value")

	begin := b.Control(view.Pick("edit", "Rename"), Set(editing, ID(Arg), draft, Get(view.Target(), items.Label)))
	box := b.TextInput("name", kit.Title(items.Label), draft)
	box.Ready = editing
	save := view.Edit(b, items.Label, draft, s.Progress("saving", "renaming"))
	const twice = "closing the editor blurs it, which saves a second time"
	var blur Step
	if b.Lacks("save-once", twice) {
		blur = Go(Defect(twice), Sleep(5), save)
	}
	enter := Control{Name: "commit", Kind: "key", Target: box.Target, Text: Of("Enter"), Ready: And(editing, draft)}
	commit := b.Control(enter, Let(Arg, items.Ref(editing)), Set(editing, nil), blur, save)
	b.Habit(1, kit.Click(begin), kit.Retype(box, items.Names, 2, 5), kit.Click(commit))
}
