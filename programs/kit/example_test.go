package kit_test

import (
	"fmt"
	"log"

	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

// A list that the server narrows to a chosen minimum. The combinators bring their own options and defects.
func ExampleFeature() {
	shelf := kit.Feature{Name: "shelf", Summary: "A list that is narrowed by a select.", Build: func(b *kit.Builder) {
		items := b.Collection(6, 9)
		list := items.Results(b, "shelf", "browser")
		least := list.Input(0, "minimum", "atLeast")
		load := list.Query(b, kit.Query{
			Name: "list", Payload: Obj("min", least), Rows: Filter(items.Data, Ge(Get(It, items.Quantity), Get(Arg, "min"))),
		})
		b.OnLoad(load)
		narrow := b.Control(kit.Select("minimum", "At least", least, List(0, 3, 6)), Set(least, Arg), b.Debounce(0, 200), load)
		b.Habit(1, kit.Several(narrow))
	}}

	options, err := kit.Options(shelf, &domains.Builtin()[0])
	if err != nil {
		log.Fatal(err)
	}
	for _, o := range options {
		fmt.Println(o.Name, o.Values)
	}
	// Output:
	// latest [abort request-id in-order !none]
	// check-shape [on !off]
	// on-error [show !throw]
	// deadline [0 0 4000 8000]
	// read-retry [none backoff !storm]
	// debounce [0 200]
	// backoff [400 1000]
	// storm-limit [25 300]
}
