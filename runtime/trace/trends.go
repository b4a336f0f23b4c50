package trace

import (
	"github.com/genclass-dev/genclass-sim/runtime/delta"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// trend counts how the numbers under one key of a field have moved.
type trend struct {
	key          uint64
	rises, falls int32
	erratic      bool
}

const keptTrends = 8

func (t *Trace) learnTrends(f *Field, after value.Value) {
	if kind := after.Kind(); kind == value.BoolKind || kind == value.StringKind {
		return
	}
	cells := t.Cells(f.Value, after)
	for i := range cells {
		cell := &cells[i]
		if !cell.Before.IsNumber() || !cell.After.IsNumber() {
			continue
		}
		tr := f.trend(cell.Key)
		if tr == nil {
			f.trends = slide(f.trends, trend{key: cell.Key.Hash()}, keptTrends)
			tr = &f.trends[len(f.trends)-1]
		}
		// A version or a sequence number rises by a little, and a timestamp is huge. A total may rise for a while by luck.
		switch step := cell.After.Int() - cell.Before.Int(); {
		case step == 0 || max(step, -step) > 10 && cell.Before.Int() < 1e9:
			tr.erratic = true
		case step > 0:
			tr.rises++
		default:
			tr.falls++
		}
	}
}

func (f *Field) trend(key value.Value) *trend {
	for i := range f.trends {
		if f.trends[i].key == key.Hash() {
			return &f.trends[i]
		}
	}
	return nil
}

// Climb is how often the number in cell has risen and fallen, where it counts up as a rule. Otherwise both are 0.
func (f *Field) Climb(cell *delta.Cell) (rises, falls int) {
	if cell.Before.IsNumber() && cell.After.IsNumber() {
		if tr := f.trend(cell.Key); tr != nil && !tr.erratic && tr.rises >= 2+4*tr.falls {
			return int(tr.rises), int(tr.falls)
		}
	}
	return 0, 0
}

// BreaksClimb reports whether cell lowers a number that counts up as a rule.
func (f *Field) BreaksClimb(cell *delta.Cell) bool {
	rises, _ := f.Climb(cell)
	return rises > 0 && cell.After.Float() < cell.Before.Float()
}
