package learn

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Mark is how an operation left one field.
type Mark struct {
	Field int32
	Kind  value.Kind
	// Empty and Growth, the sign of the change in length, are set for lists only.
	Empty  bool
	Growth int8
}

// Shape is what one completion of an operation did.
type Shape struct {
	marks [8]Mark
	size  uint8
	// Writes stops counting at 4.
	Writes uint8
	// StatusClass is the hundreds digit of a request's status.
	StatusClass uint8
	// Long is the duration's bucket: over 3 s or not.
	Long bool
}

// Marks are the first eight fields written, by id.
func (s *Shape) Marks() []Mark { return s.marks[:s.size] }

// Mark is how the field was left, if it was written.
func (s *Shape) Mark(field int32) (Mark, bool) {
	for _, mark := range s.Marks() {
		if mark.Field == field {
			return mark, true
		}
	}
	return Mark{}, false
}

// CountWrite records one more write.
func (s *Shape) CountWrite() { s.Writes = min(s.Writes+1, 4) }

// Finish records how the operation ended.
func (s *Shape) Finish(status int, took Millis) {
	s.StatusClass, s.Long = uint8(max(status, 0)/100), took > 3000
}

// Set records that a field was written.
func (s *Shape) Set(field int32, before, after value.Value) {
	mark := Mark{Field: field, Kind: after.LooseKind()}
	if mark.Kind == value.ListKind {
		mark.Empty, mark.Growth = after.Len() == 0, int8(min(max(after.Len()-before.Len(), -1), 1))
	}
	at := 0
	for at < int(s.size) && s.marks[at].Field < field {
		at++
	}
	switch {
	case at < int(s.size) && s.marks[at].Field == field:
		if mark.Growth == 0 && mark.Kind == value.ListKind {
			mark.Growth = s.marks[at].Growth
		}
		s.marks[at] = mark
	case int(s.size) < len(s.marks):
		_ = slices.Insert(s.Marks(), at, mark) // In place: the array has room.
		s.size++
	}
}

// maxShapes bounds a profile. An operation with more shapes than this has no usual one.
const maxShapes = 24

// Profile counts the shapes of an operation's completions.
type Profile struct {
	completions int
	shapes      []countedShape
}

type countedShape struct {
	Shape
	count int
}

// Oddity compares a rare shape with the completions before it.
type Oddity struct {
	Shape, Usual Shape
	// Of Completions, UsualCount had the Usual shape. They had Variety different shapes.
	Completions, UsualCount, Variety int
}

// Add records a completion. It returns nil unless under 1% of at least minimum earlier ones had this shape.
func (p *Profile) Add(shape *Shape, minimum int) *Oddity {
	at := 0
	for at < len(p.shapes) && p.shapes[at].Shape != *shape {
		at++
	}
	if at == maxShapes {
		p.completions++
		return nil
	}
	variety := len(p.shapes)
	if at == variety {
		p.shapes = append(p.shapes, countedShape{Shape: *shape})
	}
	var odd *Oddity
	if p.completions >= minimum && p.shapes[at].count*100 < p.completions {
		usual := slices.MaxFunc(p.shapes, func(a, b countedShape) int { return a.count - b.count })
		odd = &Oddity{Shape: *shape, Usual: usual.Shape, Completions: p.completions, UsualCount: usual.count, Variety: variety}
	}
	p.shapes[at].count++
	p.completions++
	return odd
}
