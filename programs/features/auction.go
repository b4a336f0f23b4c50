package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("auction", "A price that rivals raise by push, and a bid that gets a 409 if it comes too late.", auction)
}

func auction(b *kit.Builder) {
	e := b.Entity()
	lot := b.Document(e.Singular+b.Word("-auction", "-offer"), "price", b.Draw("price", 20, 200), "leader", "nobody")
	bid := b.Endpoint(Endpoint{
		Name: "bid", Method: "POST", Path: lot.Path + "/bids", Reject: And(Ge(Get(lot.Data, "price"), Get(Arg, "price")), 409),
		Writes: []Commit{{To: lot.Data, Value: b.Bumped(Merge(lot.Data, Arg))}}, Reply: lot.Data,
	})
	b.Others("rival-bids", bid, Obj("price", Add(Get(lot.Data, "price"), Roll("raise", 1, 15)), "leader", "rival"))

	shown := lot.Copy("auction", "bidding", "lot")
	load := shown.Live(b.Word("bid.placed", "price"), bid)
	bidding := shown.Progress("bidding", "placing")
	raise := b.Locked(kit.When(shown.Value, kit.Offer("bid", b.Word("Place bid", "Raise"), OneOf("step", List(1, 5, 10)))), bidding, b.Request(kit.Request{
		Endpoint: bid, Payload: Obj("price", Add(shown.Get("price"), Arg), "leader", "you"), Shows: bidding, Then: shown.Adopt(Reply),
		Else: b.Guarded("reload-on-failure", "a rejected bid leaves the old price on screen", Go(load)),
	}))
	b.Habit(1, kit.Click(raise), kit.Pause(1200))
}
