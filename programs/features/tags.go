package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("tags", "Tags saved as one array, so that two quick changes from the same copy lose the first.", tags)
}

func tags(b *kit.Builder) {
	e := b.Entity()
	stored := b.Document(e.Singular+b.Word("-tags", "-labels"), "tags", List(e.Groups[0]))
	labels, queue := stored.Copy("tags", "labels", "chips"), b.Queue()
	labels.Figure(Len(labels.Get("tags")), "count", "applied")
	labels.Load(labels.Put(Reply), queue)

	known := value.Strings(append([]string{"urgent", "later"}, e.Groups...)...)
	tag := b.Control(kit.When(labels.Value, kit.Offer("tag", "Tag", OneOf("tag", known))), b.Request(kit.Request{
		Endpoint: stored.Save(), Payload: Obj("tags", Toggled(labels.Get("tags"), Arg)), Guards: []kit.Guard{queue}, Shows: labels.Syncing,
		Then: If(Contains(Get(Reply, "tags"), Arg), labels.Put(Reply)).Else(labels.PutOrForget(Reply)),
	}))
	b.Habit(1, kit.Click(tag))
	b.Habit(2, kit.Several(tag))
}
