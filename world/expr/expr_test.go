package expr_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func eval(x Expr) value.Value { return x.Eval(&Env{Locals: &Locals{}}) }

func item(id, n int) Expr { return Obj("id", id, "n", n) }

func TestValues(t *testing.T) {
	items, n := List(item(1, 5), item(2, 3), item(3, 5)), Get(It, "n")
	ids := func(list Expr) Expr { return Map(list, ID(It)) }
	for _, c := range []struct {
		x    Expr
		want string
	}{
		{And(0, "later"), "0"},
		{Or("", "later"), `"later"`},
		{Not(List()), "false"},
		{Add(nil, true), "1"},
		{Div(7, 0), "7"},
		{Doubled(1, 99), "1024"},
		{Concat("n", 4), `"n4"`},
		{HasPrefix("Park", "pA"), "true"},
		{HasPrefix("pa", "park"), "false"},
		{Typed("café", Backspace), `"caf"`},
		{Typed("", Backspace), `""`},
		{Typed("text", ClearAll), `""`},
		{Get(nil, "key"), "null"},
		{Merge(item(1, 5), Obj("n", 6, "new", true)), "{id: 1, n: 6, new: true}"},
		{Merge(item(1, 5), nil), "{id: 1, n: 5}"},
		{Len(nil), "0"},
		{At(List(1, 2), -1), "2"},
		{At(List(1, 2), 2), "null"},
		{Slice(List(1, 2, 3), 2, 5), "[3]"},
		{Slice(List(1, 2, 3), 9, -1), "[]"},
		{Reverse(List(1, 2, 3)), "[3, 2, 1]"},
		{Toggled(List(1, 2), 1), "[2]"},
		{Toggled(List(1, 2), 3), "[1, 2, 3]"},
		{Sum(items, n), "13"},
		{Sum(items, Eq(n, 5)), "2"},
		{Find(items, Lt(n, 0)), "null"},
		{ids(SortBy(items, n)), "[2, 1, 3]"},
		{Map(List(5, 3), Sum(items, Eq(n, Outer))), "[2, 1]"},
		{Map(List(5, 3), Add(Sum(items, 0), It)), "[5, 3]"},
		{Position(items, 9), "-1"},
		{ids(Without(items, 2)), "[1, 3]"},
		{ids(Replace(items, 9, item(9, 0))), "[1, 2, 3]"},
		{Map(Patch(items, item(2, 8)), n), "[5, 8, 5]"},
		{Map(PatchAll(items, List(item(3, 0), item(9, 9))), n), "[5, 3, 0]"},
		{ids(MergeByID(items, List(item(3, 0), item(4, 0)))), "[1, 2, 3, 4]"},
	} {
		if got := Format(eval(c.x)); got != c.want {
			t.Errorf("%s is %s, not %s", c.x, got, c.want)
		}
	}
}

func TestStatuses(t *testing.T) {
	for status, want := range map[int64][2]bool{
		200: {true, false}, 404: {}, 422: {}, 0: {false, true}, 408: {false, true}, 429: {false, true}, 503: {false, true},
	} {
		env := &Env{Locals: &Locals{Status: value.Int(status)}}
		if got := [2]bool{OK().Eval(env).Truthy(), Retryable().Eval(env).Truthy()}; got != want {
			t.Errorf("status %d: OK and Retryable are %v, not %v", status, got, want)
		}
	}
}

func TestAnExpressionPrintsAsCodeAndKnowsItsFields(t *testing.T) {
	lines, total := &Field{Index: 1, Name: "cart.lines"}, &Field{Index: 3, Name: "cart.total"}
	x := Eq(total, Sum(Filter(lines, Ne(ID(It), "$1")), Get(It, "price")))
	if got, want := x.String(), `(cart.total == cart.lines.filter(it => (it.id != "$1")).sum(it => it.price))`; got != want {
		t.Errorf("it prints as %s, not %s", got, want)
	}
	if got := Reads(x); got != 0b1010 {
		t.Errorf("it reads fields %b, not 1010", got)
	}
}

func TestDiceFollowTheIntentAndNotTheAttempt(t *testing.T) {
	dice := List(IntentKey(), Roll("a", 0, 1<<30), OneOf("b", List(1, 2, 3)))
	first, again, other := &Env{Intent: 1 << 20, Task: 1 << 20}, &Env{Intent: 1 << 20, Task: 2 << 20}, &Env{Intent: 2 << 20}
	if !dice.Eval(first).Equal(dice.Eval(again)) || dice.Eval(first).Equal(dice.Eval(other)) {
		t.Errorf("an intent drew %s and then %s, and another %s", dice.Eval(first), dice.Eval(again), dice.Eval(other))
	}
	if FreshKey().Eval(first).Equal(FreshKey().Eval(again)) {
		t.Error("two attempts have one fresh key")
	}
}

func TestOnlyMergingKeepsIDsUnique(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var items []any
		distinct := map[int]bool{}
		for _, id := range rapid.SliceOf(rapid.IntRange(0, 40)).Draw(t, "ids") {
			items, distinct[id] = append(items, item(id, len(items))), true
		}
		if got := eval(UniqueIDs(List(items...))).Truthy(); got != (len(distinct) == len(items)) {
			t.Fatalf("UniqueIDs is %v for %d ids in %d items", got, len(distinct), len(items))
		}
		if merged := eval(MergeByID(List(), List(items...))); merged.Len() != len(distinct) || !eval(UniqueIDs(merged)).Truthy() {
			t.Fatalf("%d ids merge into %s", len(distinct), merged)
		}
	})
}
