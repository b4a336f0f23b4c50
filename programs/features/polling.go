package features

import "github.com/genclass-dev/genclass-sim/programs/kit"

func init() {
	register("polling", "A list that others change, kept fresh by polling and a refresh button.", polling)
}

func polling(b *kit.Builder) {
	items := b.Collection(3, 7)
	items.OthersEdit(b)
	items.OthersAdd(b)
	guard := b.Latest
	if b.Choose("overlap", "Whether a reload replaces the one under way, or is skipped.", "replace", "skip") == "skip" {
		guard = b.SingleFlight
	}
	reload := items.View(b).Reload(b, guard())
	b.OnLoad(b.Poll(b.Period(2000, 1500, 3000, 5000), reload))
	b.RefreshButton(reload)
}
