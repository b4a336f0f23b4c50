package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("background-sync", "A timer that syncs a list unless a busy flag says that the last sync is still running.", backgroundSync)
}

func backgroundSync(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 3, 6)
	items.OthersEdit(b)
	local := items.Results(b, "sync", "replica", "library")
	total := Sum(local.Items, Get(It, items.Amount))
	sum := local.Derived(total, "total", "sum")

	call := Call{Endpoint: items.List(b)}
	const hangs = "a request that never settles keeps the busy flag set, and no sync runs again"
	if !b.Lacks("lock-deadline", hangs) {
		call.DeadlineMs = 4000
	}
	sync := Do(If(local.Loading.Busy, Return()), b.Guarded("lock-deadline", hangs), b.Request(kit.Request{
		Endpoint: call.Endpoint, Via: Fetch(call), Shows: local.Loading, Then: b.Complete(items.Rows, Set(local.Items, items.Rows, sum, total)),
	}))
	b.OnLoad(Go(sync), kit.Interval(b.Period(5000, 2000, 3000), sync))
	b.OnReturn(sync)
	local.OnResync(sync)
	b.RefreshButton(sync)
}
