package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("infinite-scroll", "A newest-first feed that appends a page at a time while others add to its top.", infiniteScroll)
}

func infiniteScroll(b *kit.Builder) {
	size := b.PageSize(3, 4)
	items := b.CollectionOf(b.Entity(), 3*size, 3*size+2)
	items.OthersAdd(b)
	feed := items.Results(b, "feed", "stream", "wall")
	offset, more := feed.Detail(0, "offset", "loaded"), feed.Flag("hasMore", "canLoadMore")
	count := feed.Derived(Len(feed.Items), "shown", "count")

	newest, limit := Reverse(items.Data), Get(Arg, "limit")
	param, place, page := "after", ID(At(feed.Items, -1)), kit.After(newest, Get(Arg, "after"), limit)
	if b.Choose("paging", "Whether the next page is named by the last id or by an offset, which inserts shift.", "cursor", "offset") == "offset" {
		param, place, page = "offset", offset, Slice(newest, Get(Arg, "offset"), limit)
	}
	list, rows := items.Query(b, "page", "", page)
	fetch := func(from, wanted, next, reached any) Step {
		return b.Request(kit.Request{
			Endpoint: list, Payload: Obj(param, from, "limit", wanted), Shows: feed.Loading,
			Then: b.Complete(rows, Set(feed.Items, next, count, Len(feed.Items), offset, reached, more, Eq(Len(rows), Get(Sent, "limit")))),
		})
	}
	first := fetch(nil, size, rows, size)
	b.OnLoad(first)
	feed.OnResync(fetch(nil, Max(size, offset), rows, Len(rows)))

	merged, defect := b.Merged(feed.Items, rows)
	scroll := b.Locked(kit.When(more, kit.Button("more", b.Word("Load more", "Show older"))), feed.Loading,
		defect, fetch(place, size, merged, Add(offset, size)))
	top := b.Locked(kit.Button("top", b.Word("Back to top", "Show newest")), feed.Loading, first)
	b.Habit(3, kit.Click(scroll))
	b.Habit(1, kit.Click(top), kit.Click(scroll))
}
