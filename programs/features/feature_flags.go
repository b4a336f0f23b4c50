package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("feature-flags", "Polled flags that decide how a list is fetched, so that a change of flag reloads it.", featureFlags)
}

func featureFlags(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 6, 9)
	stored := b.Document(b.Word("flags", "experiments", "toggles"), "newRanking", true, "rows", 5)
	b.Others("rollout", stored.Save(), Obj("newRanking", Gt(Roll("ranking", 0, 2), 0), "rows", Roll("rows", 3, 6)))

	flags := stored.Copy("flags", "experiments", "variants")
	refresh := flags.Load(flags.Adopt(Reply))
	const resets = "a failed poll puts every flag back to its default"
	if b.Lacks("keep-last", resets) {
		refresh = Do(refresh, If(Not(OK()), Defect(resets), flags.Put(Obj("newRanking", false, "rows", 3, b.VersionKey(), 0))))
	}
	b.OnLoad(b.Poll(b.Period(4000, 6000), refresh))

	list := items.Results(b, "featured", "suggested", "picks")
	load := list.Query(b, kit.Query{
		Name: "list", Suffix: "/featured", Payload: Obj("ranked", flags.Get("newRanking"), "limit", flags.Get("rows")),
		Rows: Slice(Cond(Get(Arg, "ranked"), SortBy(items.Data, Get(It, items.Amount)), items.Data), 0, Get(Arg, "limit")),
	})
	b.OnChange(flags.Value, load)
	b.RefreshButton(load)
}
