package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("badge", "A count of new notifications that pushes raise and opening the tray clears.", badge)
}

func badge(b *kit.Builder) {
	stored := b.Document(b.Word("notifications", "alerts", "mentions"), "received", b.Draw("received", 2, 9), "seen", 0)
	notify, save := stored.Increment("send", "received", Get(Arg, "count")), stored.Save()
	b.Others("other-notifies", notify, Obj("count", Roll("count", 1, 3)))
	bell := stored.Copy("bell", "tray", "header")
	bell.Figure(Sub(bell.Get("received"), bell.Get("seen")), "unread", "badge", "fresh")
	load := bell.Live(b.Word("notification", "alert.new"), notify, save)
	if b.Flag("poll", "The count is also polled, in case a push is lost.") {
		b.OnLoad(b.Poll(b.Period(6000, 4000), load))
	}

	open := b.Control(kit.When(bell.Value, kit.Button("open", b.Word("Notifications", "Mark all read"))),
		bell.PutOrForget(With(bell.Value, "seen", bell.Get("received"))),
		b.Request(kit.Request{Endpoint: save, Payload: Obj("seen", bell.Get("seen")), Shows: bell.Syncing, Then: bell.Adopt(Reply), Else: Go(load)}))
	b.Habit(1, kit.Click(open), kit.Pause(2500))
}
