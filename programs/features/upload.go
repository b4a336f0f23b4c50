package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("upload", "A file sent in parts, in turn or side by side, and then completed by one more request.", upload)
}

func upload(b *kit.Builder) {
	e := b.Records("file", b.Word("attachments", "files", "uploads"), "filename")
	files := b.CollectionOf(e, 1, 3)
	const partCount = 3
	parts := b.Resource(Scratch, "parts", List())
	send := b.Endpoint(Endpoint{
		Name: "part", Method: "PUT", Path: files.Path + "/parts/:id", WorkMs: Get(Arg, "kb"), Writes: []Commit{{To: parts, Value: Upsert(parts, Arg)}},
	})
	complete := files.Create(b)
	complete.Reject, complete.Writes = And(Lt(Len(parts), partCount), 422), append(complete.Writes, Commit{To: parts, Value: List()})

	s := files.Results(b, "uploader", "dropzone", "files")
	size := Sum(s.Items, Get(It, e.Amount))
	used, sent, uploading := s.Derived(size, "used", "totalSize"), s.Detail(0, "partsSent", "progress"), s.Progress("uploading", "sending")
	s.All(b, used, size)

	var branches []Step
	var inTurn Step
	for n := partCount; n > 0; n-- {
		part := Do(b.Persist(Call{Endpoint: send, Payload: Obj("part", n, "kb", kit.SomeAmount())}), If(OK(), Set(sent, Add(sent, 1))))
		branches, inTurn = append(branches, part), Do(part, If(OK(), inTurn))
	}
	transfer := inTurn
	if b.Flag("parallel", "The parts are sent side by side.") {
		transfer = b.Parallel(branches...)
	}
	choose := b.Locked(kit.When(Not(s.Loading.Busy), kit.Offer("upload", b.Word("Upload", "Attach"), Concat(files.SomeName(), ".pdf"))), uploading,
		Set(sent, 0), b.Chain(
			kit.Request{Endpoint: send, Via: transfer, Shows: uploading},
			kit.Request{
				Endpoint: complete, Payload: Obj(e.Label, Arg, e.Amount, Mul(partCount, kit.SomeAmount())), Shows: uploading,
				Then: b.SetDeriving(s.Items, Upsert(s.Items, Reply), used, size),
			}))
	b.Habit(1, kit.Click(choose), kit.Pause(2500))
}
