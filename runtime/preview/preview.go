// Package preview turns an app's values, URLs and messages into short text for a model, with secrets hidden.
package preview

import (
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Printer makes previews. The zero Printer hides what the function Sensitive matches.
type Printer struct {
	Sensitive func(name string) bool
}

const shownKeys = 3

// Value previews the value of a field or key of this name in about width characters.
func (p Printer) Value(name string, v value.Value, width int) string {
	if v.Kind() > value.BoolKind && p.Hides(name) {
		if v.Kind() == value.ListKind {
			return Count(v.Len(), "item") + " " + Hidden
		}
		return Hidden
	}
	switch v.Kind() {
	case value.StringKind:
		return Quote(p.Text(head(v.Text(), 4*width)), width)
	case value.ListKind:
		if v.Len() == 0 {
			return "[]"
		}
		if width < 30 {
			return Count(v.Len(), "item")
		}
		more := "]"
		if v.Len() > 1 {
			more = ", …]"
		}
		return Count(v.Len(), "item") + " [" + p.Value("", v.Items()[0], width-14) + more
	case value.ObjectKind:
		return p.object(v, width)
	}
	return string(v.AppendJSON(make([]byte, 0, 24)))
}

func (p Printer) object(v value.Value, width int) string {
	if width < 14 {
		return "{…}"
	}
	var b strings.Builder
	b.Grow(width + 16)
	b.WriteByte('{')
	for i, key := range v.Keys() {
		if i > 0 {
			b.WriteString(", ")
		}
		if i == shownKeys || i > 0 && b.Len() > width-12 {
			b.WriteString("+" + strconv.Itoa(v.Len()-i))
			break
		}
		b.WriteString(Cut(key.Text(), 20))
		b.WriteString(": ")
		b.WriteString(p.Value(key.Text(), v.Items()[i], min(width/2, 24)))
	}
	b.WriteByte('}')
	return b.String()
}

// Change previews a value before and after. Two long strings are shown around their first difference.
func (p Printer) Change(name string, before, after value.Value) string {
	const width, context = 22, 8
	if before.Kind() != value.StringKind || after.Kind() != value.StringKind || p.Hides(name) {
		return p.Value(name, before, width) + " → " + p.Value(name, after, width)
	}
	a, b := []rune(p.Text(before.Text())), []rune(p.Text(after.Text()))
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	skipped, from := "", 0
	if max(len(a), len(b)) > width && same > context {
		skipped, from = "…", same-context
	}
	return Quote(skipped+string(a[from:]), width) + " → " + Quote(skipped+string(b[from:]), width)
}

// head bounds the work on a long text. A split character at its end lies beyond what is shown.
func head(text string, bytes int) string { return text[:min(len(text), bytes+64)] }

// Quote puts at most width characters of text in quotes.
func Quote(text string, width int) string { return `"` + Cut(text, width) + `"` }

// Count is a number with its noun, such as "1 item" or "2 items".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Length is the length of text in UTF-16 units, in which budgets are stated.
func Length(text string) int {
	n := 0
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

// Cut makes text one valid line of at most width UTF-16 units. One that was too long ends in an ellipsis.
func Cut(text string, width int) string {
	units, fits, clean := 0, 0, true
	for i, r := range text {
		if units < width {
			fits = i
		}
		if units += utf16.RuneLen(r); units > width {
			text = text[:fits] + "…"
			break
		}
		clean = clean && !breaksLine(r)
	}
	if clean {
		return text
	}
	return strings.Map(func(r rune) rune {
		if breaksLine(r) && r != '\uFFFD' {
			return ' '
		}
		return r
	}, text)
}

func breaksLine(r rune) bool {
	return r < ' ' || r >= 0x7f && (r <= 0x9f || r == '\u2028' || r == '\u2029' || r == '\uFFFD')
}
