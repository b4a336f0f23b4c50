package ask

import (
	"slices"
	"strconv"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// A scale cuts numbers into bins at round edges. A bin includes its lower edge.
type scale struct {
	edges []int
	// timed scales are in milliseconds, which the state shows rounded.
	timed bool
}

var (
	counts = scale{edges: []int{1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 50, 100, 200, 500, 1000, 2000, 5000, 10000}}
	times  = scale{edges: []int{20, 50, 100, 150, 200, 300, 500, 750, 1000, 1500, 2000, 3000, 5000, 10000, 15000, 20000, 30000, 60000}, timed: true}
)

// pick draws a subject and finds its bin. A time shown as exactly an edge might truly lie on either side.
func (s scale) pick(key keyed.Key, all []reading) (subject string, bin int, ok bool) {
	one := keyed.Pick(key.Named("subject"), all)
	bin, onEdge := slices.BinarySearch(s.edges, one.number)
	if onEdge {
		bin++
	}
	return one.subject, bin, !ambiguous(one, all) && (!onEdge || !s.timed)
}

func (s scale) amount(n int) string {
	if !s.timed {
		return strconv.Itoa(n)
	}
	return strconv.FormatFloat(float64(n)/1000, 'f', -1, 64) + "s"
}

// bound asks on which side of a nearby edge a number lies.
type bound struct {
	scale
	words phrasings
}

func (b bound) pose(key keyed.Key, all []reading) (serialize.Question, int, bool) {
	subject, bin, ok := b.pick(key, all)
	// Only the bin's own edges: from a far one, the answer could be guessed without the state.
	edge, reached := bin, coin(key, "reached")
	if reached {
		edge--
	}
	lopsided := bin == 0 || bin == len(b.edges)
	if !ok || edge < 0 || edge == len(b.edges) || lopsided && !key.Named("lopsided").Chance(keepLopsided) {
		return serialize.Question{}, 0, false
	}
	over, under := phrasings{"at least {x}", "{x} or more"}, phrasings{"below {x}", "less than {x}"}
	if b.timed {
		over, under = phrasings{"more than {x}", "over {x}"}, phrasings{"under {x}", "less than {x}"}
	}
	side, yes := over, reached
	if coin(key, "under") {
		side, yes = under, !reached
	}
	return noul(key, b.words.fill(key, subject, side.fill(key.Named("side"), b.amount(b.edges[edge]), "")), yes)
}

// level asks in which of a few neighbouring bins a number lies. The outer two are open-ended.
type level struct {
	scale
	words phrasings
}

func (l level) pose(key keyed.Key, all []reading) (serialize.Question, int, bool) {
	subject, bin, ok := l.pick(key, all)
	size := key.Named("levels").Between(3, 5)
	answer := key.Named("answer").Intn(size)
	first := bin - answer
	// A low bin can only be one of the low levels, so it is kept the less often the fewer those are.
	kept := key.Named("low").Intn(size) <= bin
	if bin == 0 {
		kept = key.Named("lopsided").Chance(keepNone)
	}
	if !ok || !kept || first < 0 || first+size-1 > len(l.edges) {
		return serialize.Question{}, 0, false
	}
	options := l.levels(l.edges[first : first+size-1])
	if coin(key, "descending") {
		slices.Reverse(options)
		answer = size - 1 - answer
	}
	return serialize.Question{Type: serialize.Score, Instructions: l.words.fill(key, subject, ""), Options: options}, answer, true
}

func (s scale) levels(edges []int) []serialize.Option {
	options := make([]serialize.Option, len(edges)+1)
	for i, edge := range edges {
		var text string
		switch {
		case i == 0 && s.timed:
			text = "under " + s.amount(edge)
		case i == 0 && edge == 1:
			text = "0"
		case i == 0:
			text = s.amount(edge-1) + " or fewer"
		case s.timed:
			text = s.amount(edges[i-1]) + " to " + s.amount(edge)
		case edges[i-1] == edge-1:
			text = s.amount(edge - 1)
		default:
			text = s.amount(edges[i-1]) + " to " + s.amount(edge-1)
		}
		options[i].Description = text
	}
	options[len(edges)].Description = s.amount(edges[len(edges)-1]) + " or more"
	return options
}
