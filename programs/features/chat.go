package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("chat", "A conversation in which the user's own messages come back both as a reply and as a push.", chat)
}

func chat(b *kit.Builder) {
	e := b.Records("message", b.Word("messages", "replies", "posts"), b.Word("text", "body"))
	e.Names = b.Phrases()
	messages := b.CollectionOf(e, 1, 3)
	messages.OthersAdd(b)
	view := messages.View(b, "count")
	add := func(message any) Step {
		merged, defect := b.Merged(view.Items, List(message))
		return Do(defect, view.Put(merged))
	}
	b.Subscribe(messages.Changes(b), view.Invalidate(), If(Not(Get(Arg, "deleted")), view.Touch(), If(Not(view.Loaded()), Return()), add(Arg)))

	s := b.Store("composer", "reply", "input")
	draft, sending := s.Input("", "draft", "text"), s.Progress("sending", "posting")
	box := b.TextInput("draft", "Message", draft)
	send := b.Control(kit.When(draft, kit.Insistent(kit.Button("send", "Send"))), Let(Item, draft), Set(draft, ""),
		view.Write(b, kit.Request{
			Endpoint: messages.Create(b), Payload: Obj(e.Label, Item), Shows: sending,
			Then: add(Reply), Else: If(Not(draft), Set(draft, Item)),
		}))
	b.Habit(1, kit.Retype(box, e.Names, 3, 7), kit.Click(send), kit.Pause(800))
}
