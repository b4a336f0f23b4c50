package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("availability", "A name that is checked with the server as it is typed, and can be claimed only if it is free.", availability)
}

func availability(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 4, 6)
	check := b.Endpoint(Endpoint{
		Name: "check", Method: "GET", Path: items.Path + b.Word("/available", "/validate"), Degraded: Obj(),
		Reply: Obj("verdict", Cond(Find(items.Data, HasPrefix(Get(It, items.Label), Get(Arg, "name"))), "taken", "free")),
	})
	s := b.Store("signup", "claim", "naming")
	name, verdict := s.Input("", "name", "slug"), s.Data("unknown", "verdict", "availability")
	checking, claiming := s.Progress("checking", "validating"), s.Progress("submitting", "claiming")

	answer := Get(Reply, "verdict")
	validate := If(name, b.Request(kit.Request{
		Endpoint: check, Payload: Obj("name", name), Shows: checking, Then: b.StillWanted(Eq(name, Get(Sent, "name")), b.Complete(answer, Set(verdict, answer))),
	}))
	s.OnResync(validate)
	box := b.TextInput("name", kit.Title(items.Label), name, Set(verdict, "unknown"), b.Debounce(0, 150, 350), validate)
	box.Ready = Not(claiming.Busy)
	claim := b.Locked(kit.When(Eq(verdict, "free"), kit.Button("claim", items.Verb)), claiming, b.Request(kit.Request{
		Endpoint: items.Create(b), Payload: Obj(items.Label, name), Shows: claiming, Then: Set(name, "", verdict, "unknown"),
	}))
	b.Habit(1, kit.Retype(box, items.Names, 2, 7), kit.Pause(500), kit.Click(claim))
}
