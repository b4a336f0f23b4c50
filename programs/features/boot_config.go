package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("boot-config", "A start-up request for configuration, without which the app shows only an error screen.", bootConfig)
}

func bootConfig(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 5, 8)
	items.OthersEdit(b)
	stored := b.Document(b.Word("config", "bootstrap", "env"), "locale", "en", "pageSize", b.Draw("page", 3, 6))
	s := b.Store("app", "shell", "boot")
	config, phase, starting := s.Record(stored.Data, "config", "settings"), s.Data("starting", "phase", "screen"), s.Progress("booting", "starting")

	home := items.Results(b, "home", "start", "landing")
	load := home.Query(b, kit.Query{Name: "list", Payload: Obj("limit", Get(config, "pageSize")), Rows: Slice(items.Data, 0, Get(Arg, "limit"))})
	call := Call{Endpoint: stored.Read(), DeadlineMs: 6000}
	const fatal = "one failed request strands the app on its error screen"
	fetch := Do(Defect(fatal), Fetch(call))
	if !b.Lacks("boot-retry", fatal) {
		fetch = b.Backoff(call, Retryable())
	}
	boot := Do(Set(phase, "starting"),
		b.Request(kit.Request{Endpoint: call.Endpoint, Via: fetch, Shows: starting, Then: Set(config, Reply, phase, "ready"), Else: Set(phase, "failed")}),
		If(OK(), load))
	b.OnLoad(boot)
	restart := b.Control(kit.When(Not(starting.Busy), kit.Button("restart", b.Word("Switch workspace", "Restart"))), boot)
	browse := b.Control(kit.When(Eq(phase, "ready"), kit.Button("refresh", kit.Title(items.Plural))), load)
	b.Habit(1, kit.Click(restart), kit.Pause(1000))
	b.Habit(2, kit.Click(browse))
}
