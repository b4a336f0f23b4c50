package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("payment", "A slow charge to a balance, whose outcome is unknown when the gateway gives up.", payment)
}

func payment(b *kit.Builder) {
	stored := b.Document(b.Word("wallet", "billing", "account"), "balance", b.Draw("balance", 20, 90)*100)
	charge := stored.Increment(b.Word("payments", "charges"), "balance", Sub(0, Get(Arg, "amount")))
	charge.WorkMs = Of(b.Number("gateway", "The time that the payment gateway adds to a charge, in ms.", 300, 700))

	wallet := stored.Copy("wallet", "billing", "payment")
	load := wallet.Load(wallet.Adopt(Reply))
	paying, outcome := wallet.Progress("paying", "charging", "processing"), wallet.Detail(nil, "status", "outcome")
	pay := b.Locked(kit.When(wallet.Value, kit.Offer("pay", b.Word("Pay now", "Confirm payment"), OneOf("price", List(10, 10, 25, 49, 120)))), paying,
		Set(outcome, "pending"),
		b.Request(kit.Request{
			Endpoint: charge, Payload: Obj("amount", Arg), Shows: paying, Then: Do(wallet.Adopt(Reply), Set(outcome, "paid")),
			Else: Do(Set(outcome, "failed"), b.Guarded("reconcile", "a charge that timed out is taken not to have happened", Go(load))),
		}))
	b.Habit(1, kit.Click(pay), kit.Pause(1200))
}
