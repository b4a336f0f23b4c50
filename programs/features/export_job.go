package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("export-job", "A job that one request starts and others poll, until its file is ready.", exportJob)
}

func exportJob(b *kit.Builder) {
	e := b.Records("job", b.Word("exports", "reports", "jobs"), "title")
	jobs := b.CollectionOf(e, 0, 2)
	began, start := b.Resource(Scratch, "jobStart", 0), jobs.Create(b)
	start.Writes = append(start.Writes, Commit{To: began, Value: Now()})
	lasts := b.Number("job-time", "How long a job takes, in ms.", 1500, 2500)
	status := b.Endpoint(Endpoint{
		Name: "status", Method: "GET", Path: jobs.Path + "/:id/status", Reply: Obj("percent", Min(100, Div(Mul(Sub(Now(), began), 100), lasts))),
	})

	files := jobs.Results(b, "downloads", "exports", "jobs")
	files.All(b)
	percent, running := files.Detail(0, "percent", "progress"), files.Progress("running", "exporting")
	check := Do(Sleep(b.Period(700, 400, 1000)), b.Persist(Call{Endpoint: status, Payload: jobs.Ref(ID(Item))}))
	const lingers = "the poll goes on after the job has ended"
	var linger Step
	if b.Lacks("stop-polling", lingers) {
		linger = Go(Defect(lingers), Let(Saved, 8), While(Saved, Let(Saved, Sub(Saved, 1)), check))
	}
	run := b.Locked(kit.When(Not(files.Loading.Busy), kit.Offer("start", b.Word("Generate", "Start export"), jobs.SomeName())), running, Set(percent, 0),
		b.Request(kit.Request{
			Endpoint: start, Shows: running, Then: Do(Set(files.Items, Upsert(files.Items, Item)), linger),
			Via: Do(b.Persist(Call{Endpoint: start, Payload: Obj(e.Label, Arg)}), Let(Item, Reply),
				While(And(OK(), Lt(Get(Reply, "percent"), 100)), check, If(OK(), Set(percent, Get(Reply, "percent"))))),
		}))
	b.Habit(1, kit.Click(run), kit.Pause(4000))
}
