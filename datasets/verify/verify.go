// Package verify doubts a dataset or a row file: its checksums, the rules of each row, the hygiene of its splits, and
// whether the simulator makes a sample of its rows again. It reads the rows once, in flat memory.
package verify

import (
	"context"
	"fmt"
	"runtime"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/internal/parallel"
	"github.com/genclass-dev/genclass-sim/internal/sample"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
)

// MaxStateTokens is the most tokens that a state may pack into.
const MaxStateTokens = 1000

// Options say which of the costly checks to make.
type Options struct {
	// Rule is the recipe's label rule, where that is known.
	Rule rows.LabelRule
	// Sample is how many rows to simulate again. Relabelling takes that many labelled rows and that many clear ones.
	Sample int
	// Remake simulates a row again, and is called concurrently. Where it is nil, WhyNoRemake says why.
	Remake      func(context.Context, rows.Row) (rows.Row, error)
	WhyNoRemake string
	// Relabel, if set, runs a row's actions on fresh futures. It is called concurrently.
	Relabel func(context.Context, rows.Row) (*rows.Outcome, error)
	// Packer, if set, counts the tokens of every state.
	Packer *pack.Packer
	// Progress, if set, is told of the rows read, and then of those simulated. A total of 0 is unknown.
	Progress func(done, total int)
}

// Run makes every check that applies. What is wrong with the data is in the report; an error means that the checks
// themselves could not be made.
func Run(ctx context.Context, data *datasets.Dataset, o Options) (*Report, error) {
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	files, err := checkFiles(ctx, data)
	if err != nil {
		return nil, err
	}
	s := &scan{Options: o, data: data, hygiene: newHygiene(data)}
	s.any.Size = o.Sample
	if o.Relabel != nil {
		s.labelled.Size, s.clear.Size = o.Sample, o.Sample
	}
	defer s.hygiene.close()
	if err := s.read(ctx); err != nil {
		return nil, err
	}
	report := &Report{Format: reportFormat, Rows: s.rows, Checks: []Check{files, s.rulesCheck()}}
	if s.unreadable {
		report.Checks = append(report.Checks, skipped("the rest", "not every row could be read"))
		return report.judged(), nil
	}
	digest, err := checkDigest(ctx, data, s.digest)
	if err != nil {
		return nil, err
	}
	splits, err := s.hygiene.check()
	if err != nil {
		return nil, err
	}
	report.Checks = append(report.Checks, digest, splits)
	if o.Packer != nil {
		detail := fmt.Sprintf("a state has %d tokens on average and %d at most", s.tokens/max(1, s.rows), s.mostTokens)
		report.Checks = append(report.Checks, s.tooLong.check("tokens", detail))
	}
	remade, err := s.remake(ctx)
	if err != nil {
		return nil, err
	}
	report.Checks = append(report.Checks, remade)
	// Fresh labels say nothing about rows that the simulator does not make.
	if o.Relabel != nil && remade.Status != Failed {
		if report.Relabelled, err = s.relabel(ctx); err != nil {
			return nil, err
		}
	}
	return report.judged(), nil
}

// scan is what one pass over the rows gathers.
type scan struct {
	Options
	data *datasets.Dataset

	rows                 int
	unreadable           bool
	digest               draw.Digest
	broken, tooLong      faults
	tokens, mostTokens   int
	hygiene              *hygiene
	any, labelled, clear sample.Sample[*datasets.Entry]
}

// examined is a row after all that can be done for it alone.
type examined struct {
	*datasets.Entry
	digest draw.Digest
	input  key
	broken []string
	tokens int
}

func (s *scan) examine(entry datasets.Entry) (examined, error) {
	e := examined{
		Entry: &entry, digest: draw.DigestOf(entry.JSON), input: s.hygiene.inputKey(&entry.Row), broken: rows.Check(&entry.Row, s.Rule),
	}
	if s.Packer != nil {
		e.tokens = s.Packer.StateTokens(entry.Row.State)
	}
	return e, nil
}

func (s *scan) read(ctx context.Context) error {
	total := 0
	if s.data.Manifest != nil {
		total = s.data.Manifest.Rows
	}
	for e, err := range parallel.Map(s.data.Entries(ctx), runtime.GOMAXPROCS(0), s.examine) {
		if err != nil {
			s.unreadable = true
			s.broken.add("a row cannot be read", err.Error())
			return context.Cause(ctx)
		}
		if err := s.add(e); err != nil {
			return err
		}
		s.Progress(s.rows, total)
	}
	if s.rows == 0 {
		s.broken.add("there are no rows", s.data.Path)
	} else if total != 0 && s.rows != total {
		s.broken.add(fmt.Sprintf("the files hold %d rows, but the manifest says %d", s.rows, total), s.data.Path)
	}
	return nil
}

func (s *scan) add(e examined) error {
	s.rows++
	s.digest.Add(e.digest)
	for _, rule := range e.broken {
		s.broken.add(rule, placeOf(e.Entry))
	}
	s.tokens, s.mostTokens = s.tokens+e.tokens, max(s.mostTokens, e.tokens)
	if e.tokens > MaxStateTokens {
		s.tooLong.add(fmt.Sprintf("a state has more than %d tokens", MaxStateTokens), placeOf(e.Entry))
	}
	keep := func() *datasets.Entry { return e.Entry }
	s.any.Offer(e.Row.ID, keep)
	if outcome := e.Row.Meta.Outcome; outcome != nil && s.Relabel != nil {
		s.labelled.Offer(e.Row.ID, keep)
		if _, ok := outcome.Clear(vocab.Heal); ok {
			s.clear.Offer(e.Row.ID, keep)
		}
	}
	return s.hygiene.add(e.Entry, e.input)
}

func (s *scan) rulesCheck() Check {
	return s.broken.check("row rules", counted(s.rows, "row")+" read")
}

func placeOf(e *datasets.Entry) string { return fmt.Sprintf("%s:%d (%s)", e.File, e.Number, e.Row.ID) }
