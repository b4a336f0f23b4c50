package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("cascading-selects", "A select whose options depend on another, and a figure that depends on both.", cascadingSelects)
}

func cascadingSelects(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 8, 10)
	form := items.Results(b, "picker", "chooser", "form")
	parent, child := form.Input(items.Groups[0], items.Group, "parent"), form.Selected(form.Items, items.Singular+"Id", "choice")
	figure := form.Data(nil, items.Amount, "preview")
	options := form.Query(b, kit.Query{
		Name: "options", Suffix: b.Word("/options", "/choices"), Payload: Obj(items.Group, parent),
		Rows: Filter(items.Data, Eq(Get(It, items.Group), Get(Arg, items.Group))),
	})
	b.OnLoad(options)

	first := b.Control(kit.Select("parent", kit.Title(items.Group), parent, value.Strings(items.Groups...)), Set(parent, Arg),
		b.Guarded("reset-child", "the second select keeps a choice that the first no longer offers", Set(child, nil, figure, nil)), options)
	pick := kit.When(Not(form.Loading.Busy), form.Pick("child", ""))
	pick.Kind, pick.Target = "select", `select "`+kit.Title(items.Singular)+`"`
	second := b.Control(pick, Set(child, ID(Arg)), b.Request(kit.Request{
		Endpoint: items.Read(b), Payload: items.Ref(child), Shows: form.Progress("checking", "pricing"),
		Then: b.StillWanted(Eq(child, ID(Sent)), Set(figure, Get(Reply, items.Amount))),
	}))
	b.Habit(3, kit.Click(first), kit.Click(second))
	b.Habit(1, kit.Several(first), kit.Click(second))
	b.Habit(2, kit.Several(second))
}
