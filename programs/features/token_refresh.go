package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("token-refresh", "Parallel reads whose access token expires, and is renewed with a single-use refresh token.", tokenRefresh)
}

func tokenRefresh(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 3, 5)
	items.OthersEdit(b)
	session, path := b.Resource(Scratch, "session", Obj("access", "at-1", "refresh", "rt-1")), b.Path(b.Word("auth", "oauth", "session"))
	next := Div(Hash(Get(session, "refresh")), 1<<24)
	renew := b.Endpoint(Endpoint{
		Name: "renew", Method: "POST", Path: path + b.Word("/refresh", "/token"), Once: true, Reply: session,
		Reject: And(Ne(Get(Arg, "token"), Get(session, "refresh")), 401),
		Writes: []Commit{{To: session, Value: Obj("access", Concat("at-", next), "refresh", Concat("rt-", next))}},
	})
	expire := b.Endpoint(Endpoint{Name: "expire", Method: "DELETE", Path: path, Writes: []Commit{{To: session, Value: With(session, "access", "")}}})
	b.Others("token-expires", expire, true)

	auth, page := b.Store("auth", "session", "account"), items.Results(b, "home", "workspace", "page")
	signedIn, access, refresh := auth.Data(true, "signedIn", "authenticated"), auth.Detail("at-1", "accessToken"), auth.Detail("rt-1", "refreshToken")
	signOut := Set(signedIn, false, access, nil, refresh, nil)
	if !b.Lacks("clear-own-token", "a rejected refresh signs the user out even if another has just succeeded") {
		signOut = If(Eq(refresh, Saved), signOut)
	}
	renewal := Do(Let(Saved, refresh), Fetch(Call{Endpoint: renew, Payload: Obj("token", Saved), DeadlineMs: 8000}),
		If(OK(), Set(access, Get(Reply, "access"), refresh, Get(Reply, "refresh"))), If(Eq(Status, 401), signOut))
	if !b.Lacks("share-refresh", "each request that gets a 401 spends the refresh token by itself") {
		renewal = kit.Around(If(Eq(access, Ticket), renewal), b.Mutex())
	}
	get := func(name, path string, reply Expr, into *Field) (*Endpoint, Step) {
		e := b.Endpoint(Endpoint{Name: name, Method: "GET", Path: path, Reject: And(Ne(Ticket, Get(session, "access")), 401), Reply: reply})
		call := Call{Endpoint: e, Credential: access}
		return e, Do(Let(Ticket, access), Fetch(call), If(Eq(Status, 401), renewal, If(signedIn, b.Persist(call))), If(OK(), Set(into, Reply)))
	}
	list, getList := get("list", items.Path, items.Data, page.Items)
	_, getUsage := get("usage", b.Path("usage"), Sum(items.Data, Get(It, items.Amount)), page.Data(0, "usage", "balance"))
	load := b.Request(kit.Request{Endpoint: list, Via: AllSettled(getList, getUsage), Shows: page.Loading})
	b.OnLoad(load)
	b.Habit(1, kit.Click(b.Locked(kit.When(signedIn, kit.Button("refresh", b.Word("Refresh", "Home"))), page.Loading, load)))
}
