package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("kanban", "Cards that the user and others move between columns, kept in step by pushes.", kanban)
}

func kanban(b *kit.Builder) {
	cards := b.Collection(4, 7)
	columns := value.Strings(cards.Groups...)
	b.Others("other-moves", cards.Update(b), Cond(cards.Any(), cards.Ref(ID(cards.Any()), cards.Group, OneOf("column", columns)), nil))
	board := cards.View(b, "in-group")
	board.Live(b)

	card := board.Pick("move", "Move")
	card.Kind = "drag"
	elsewhere := OneOf("column", Filter(columns, Ne(It, Get(Arg, cards.Group))))
	move := b.Control(card, board.Edit(b, cards.Group, elsewhere, board.Progress("moving", "saving")))
	b.Habit(2, kit.Click(move))
	b.Habit(1, kit.Again(move))
	b.Habit(1, kit.Several(move))
}
