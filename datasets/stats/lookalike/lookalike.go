// Package lookalike finds what keeps a model from acting: clear rows whose text reads like that of rows where passive
// is best. It works on samples of fixed size, and ignores the test split, because its report is a tool for tuning.
package lookalike

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/genclass-dev/genclass-sim/internal/sample"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

const (
	clearRows = 3_000
	poolRows  = 25_000
	// neighbours is how many of the nearest rows vote on whether a clear row can be recognised.
	neighbours       = 10
	examplesPerGroup = 2
)

// Report ranks the groups of look-alikes.
type Report struct {
	Format string `json:"format"`
	// Clear and Labelled count the rows of train and dev, and the Sampled fields those that were compared.
	Clear           int `json:"clear"`
	ClearSampled    int `json:"clear_sampled"`
	Labelled        int `json:"labelled"`
	LabelledSampled int `json:"labelled_sampled"`
	// Lost is the share of the clear rows' net gain that is lost. A clear row loses its gain in proportion to the
	// passive-best rows among its nearest neighbours.
	Lost   float64 `json:"gain_lost"`
	Groups []Group `json:"groups"`
}

// Kind is what the pairs of a group have in common. A row without a cause goes by its diagnosis.
type Kind struct {
	Trigger   vocab.Trigger `json:"trigger"`
	Action    vocab.Action  `json:"action"`
	Cause     string        `json:"cause"`
	TwinCause string        `json:"twin_cause"`
}

// Group holds pairs of a clear row and its twin: the nearest row where passive is best.
type Group struct {
	Kind
	Pairs int `json:"pairs"`
	// Lost is this group's part of Report.Lost.
	Lost float64 `json:"gain_lost"`
	// Similarity, Gain and TwinGain are means over the pairs. The gains are the action's, net of its premium.
	Similarity float64 `json:"similarity"`
	Gain       float64 `json:"gain"`
	TwinGain   float64 `json:"twin_gain"`
	// Effects and TwinEffects are the means of Side.Effects.
	Effects     map[string]float64 `json:"effects"`
	TwinEffects map[string]float64 `json:"twin_effects"`
	Differences []CommonDifference `json:"differences"`
	// Examples are the most similar pairs.
	Examples []Pair `json:"examples"`
}

// Pair is a clear row and its twin.
type Pair struct {
	// Similarity is the share of word pairs that the two texts have in common.
	Similarity  float64      `json:"similarity"`
	Clear       Side         `json:"clear"`
	Twin        Side         `json:"twin"`
	Differences []Difference `json:"differences"`
}

// Side is one row of a Pair.
type Side struct {
	ID   string  `json:"id"`
	Gain float64 `json:"gain"`
	// GainSE is the gain's standard error over Futures futures.
	GainSE  float64 `json:"gain_se"`
	Futures int     `json:"futures"`
	// Effects are what the action adds to each cost term that it changes, in the first future and before weighting.
	Effects map[string]float64 `json:"effects"`
	// Text is the trigger and the facts.
	Text []string `json:"text"`
}

// Finder gathers rows. It is not safe for concurrent use.
type Finder struct{ clear, pool sample.Sample[*entry] }

// entry is what is kept of a row.
type entry struct {
	id   string
	meta rows.Meta
	text []string
	look look
	size int
}

// New returns a Finder without rows.
func New() *Finder {
	return &Finder{clear: sample.Sample[*entry]{Size: clearRows}, pool: sample.Sample[*entry]{Size: poolRows}}
}

// Add offers a row to the samples.
func (f *Finder) Add(r *rows.Row) {
	if r.Meta.Outcome == nil || r.Split == rows.Test {
		return
	}
	keep := func() *entry { return newEntry(r) }
	f.pool.Offer(r.ID, keep)
	if _, ok := r.Meta.Outcome.Clear(vocab.Heal); ok {
		f.clear.Offer(r.ID, keep)
	}
}

func newEntry(r *rows.Row) *entry {
	e := &entry{id: r.ID, meta: r.Meta, look: lookOf(r.State)}
	e.size = e.look.size()
	for _, section := range r.State {
		if section.Key == "trigger" || section.Key == "facts" {
			e.text = append(e.text, linesOf(section)...)
		}
	}
	return e
}

// Report pairs each sampled clear row with its twin, if one is among its neighbours.
func (f *Finder) Report(ctx context.Context) (*Report, error) {
	clear, pool := f.clear.Items(), f.pool.Items()
	report := &Report{
		Format: "genclass-sim-look-alikes/1", Groups: []Group{},
		Clear: f.clear.Seen, ClearSampled: len(clear), Labelled: f.pool.Seen, LabelledSampled: len(pool),
	}
	byTrigger := map[vocab.Trigger][]*entry{}
	for _, e := range pool {
		byTrigger[e.meta.Trigger] = append(byTrigger[e.meta.Trigger], e)
	}
	pairs, lost, totalGain := map[Kind][]Pair{}, map[Kind]float64{}, 0.0
	for _, e := range clear {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		action, _ := e.meta.Outcome.Clear(vocab.Heal)
		gain := e.meta.Outcome.NetGain(action)
		totalGain += gain
		nearest := e.nearest(byTrigger[e.meta.Trigger], action)
		voters := len(nearest)
		passive := slices.DeleteFunc(nearest, func(n neighbour) bool { return !n.meta.Outcome.PassiveBest() })
		if len(passive) == 0 {
			continue
		}
		twin := passive[0]
		kind := Kind{e.meta.Trigger, action, e.cause(), twin.cause()}
		lost[kind] += gain * float64(len(passive)) / float64(voters)
		pairs[kind] = append(pairs[kind], Pair{twin.similarity, e.side(action), twin.side(action), differences(&e.meta, &twin.meta)})
	}
	for kind := range pairs {
		report.Groups = append(report.Groups, newGroup(kind, pairs[kind], lost[kind]/totalGain))
	}
	slices.SortFunc(report.Groups, func(a, b Group) int {
		return cmp.Or(cmp.Compare(b.Lost, a.Lost), cmp.Compare(a.Examples[0].Clear.ID, b.Examples[0].Clear.ID))
	})
	for _, group := range report.Groups {
		report.Lost += group.Lost
	}
	return report, nil
}

type neighbour struct {
	*entry
	similarity float64
}

// nearest lists the most similar rows, nearest first. Rows of the same scenario would be alike for no general reason,
// and rows that do not offer the action say nothing about it.
func (e *entry) nearest(pool []*entry, action vocab.Action) []neighbour {
	nearest := make([]neighbour, 0, neighbours+1)
	for _, other := range pool {
		// Sets of very different sizes cannot be alike, which spares many comparisons.
		if len(nearest) == neighbours &&
			float64(min(e.size, other.size)) <= nearest[neighbours-1].similarity*float64(max(e.size, other.size)) {
			continue
		}
		shared := e.look.shared(&other.look)
		similarity := float64(shared) / float64(max(1, e.size+other.size-shared))
		at := len(nearest)
		for at > 0 && nearest[at-1].similarity < similarity {
			at--
		}
		if at < neighbours && other.meta.Seed != e.meta.Seed && other.meta.Outcome.Cost(action) != nil {
			nearest = slices.Insert(nearest, at, neighbour{other, similarity})
			nearest = nearest[:min(len(nearest), neighbours)]
		}
	}
	return nearest
}

func (e *entry) cause() string { return cmp.Or(e.meta.Cause, string(e.meta.Diagnosis)) }

func (e *entry) side(action vocab.Action) Side {
	o := e.meta.Outcome
	passive, effects := maps.Collect(o.Cost(o.Passive).Parts.All()), map[string]float64{}
	for term, value := range o.Cost(action).Parts.All() {
		if value != passive[term] {
			effects[term] = value - passive[term]
		}
	}
	return Side{e.id, o.NetGain(action), o.Cost(action).GainSE, o.Futures(), effects, e.text}
}

func newGroup(kind Kind, pairs []Pair, lost float64) Group {
	g := Group{
		Kind: kind, Pairs: len(pairs), Lost: lost, Differences: commonDifferences(pairs),
		Effects: map[string]float64{}, TwinEffects: map[string]float64{},
	}
	n := float64(len(pairs))
	for _, pair := range pairs {
		g.Similarity += pair.Similarity / n
		g.Gain += pair.Clear.Gain / n
		g.TwinGain += pair.Twin.Gain / n
		for term, effect := range pair.Clear.Effects {
			g.Effects[term] += effect / n
		}
		for term, effect := range pair.Twin.Effects {
			g.TwinEffects[term] += effect / n
		}
	}
	slices.SortStableFunc(pairs, func(a, b Pair) int { return cmp.Compare(b.Similarity, a.Similarity) })
	g.Examples = pairs[:min(len(pairs), examplesPerGroup)]
	return g
}
