package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("permissions", "A role that an admin changes at any time, and edits that get a 403 without it.", permissions)
}

func permissions(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 3, 6)
	grant := b.Document(b.Word("membership", "access", "permissions"), "role", "editor")
	assign := grant.Save()
	b.Others("admin-assigns", assign, Obj("role", OneOf("role", List("editor", "editor", "owner", "viewer"))))
	update := items.Update(b)
	update.Reject = Or(And(Eq(Get(grant.Data, "role"), "viewer"), 403), update.Reject)

	access := grant.Copy("access", "member", "acl")
	recheck := access.Live(b.Word("role.changed", "acl"), assign)
	list := items.Results(b, "manage", "admin", "records")
	b.RefreshButton(Go(recheck), list.All(b))

	mayEdit := And(access.Value, Ne(access.Get("role"), "viewer"))
	saving := list.Progress("saving", "updating")
	edit := b.Locked(kit.When(And(mayEdit, Not(list.Loading.Busy)), list.Pick("edit", "Edit")), saving, b.Request(kit.Request{
		Endpoint: update, Payload: items.Ref(ID(Arg), items.Amount, kit.SomeAmount()), Shows: saving, Then: Set(list.Items, Patch(list.Items, Reply)),
		Else: b.Guarded("recheck-role", "the app goes on offering edits after a 403", If(Eq(Status, 403), Go(recheck))),
	}))
	b.Habit(4, kit.Click(edit))
}
