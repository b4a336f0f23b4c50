package serialize

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-faster/jx"
)

// The Jev protocol allows any JSON where a row has strings, and models were trained on Python's text for such values.

const (
	// listedSections is how many elements of a state that is a list get a section each. The rest share one.
	listedSections = 64
	maxValueDepth  = 64
)

// RenderState is ParseState for any state that the Jev protocol allows: a string, a list, or an object with values of
// any kind, nested at most 64 deep. What is not a string becomes the text that a model reads for it.
func RenderState(data []byte) (State, error) {
	v, err := parseValue(data)
	if err != nil {
		return nil, err
	}
	// Rendered values are stored as lines, so that they are not trimmed again.
	var state State
	switch v.kind {
	case jx.Object:
		for i, element := range v.elements {
			lines, ok := element.strings()
			if !ok {
				lines = []string{element.text()}
			}
			state = append(state, Section{Key: v.keys[i], Lines: lines})
		}
	case jx.Array:
		for i, element := range v.elements {
			if i < listedSections {
				state = append(state, Section{Key: fmt.Sprintf("[%d]", i)})
			} else if i == listedSections {
				state = append(state, Section{Key: fmt.Sprintf("[%d:]", i)})
			}
			last := &state[len(state)-1]
			last.Lines = append(last.Lines, element.text())
		}
	default:
		state = State{{Text: v.text()}}
	}
	return state, nil
}

// RenderQuestions is ParseQuestions for questions whose instructions and descriptions are any JSON.
func RenderQuestions(data []byte) ([]Question, error) {
	questions, err := parseValue(data)
	if err != nil {
		return nil, err
	}
	for _, question := range questions.elements {
		for i, key := range question.keys {
			switch field := &question.elements[i]; key {
			case "instructions":
				field.render()
			case "criteria":
				for j := range field.elements {
					field.elements[j].render()
				}
			}
		}
	}
	return ParseQuestions(questions.appendJSON(nil))
}

// value is any JSON value. scalar holds a string's contents, or Python's JSON for another scalar.
type value struct {
	kind     jx.Type
	scalar   string
	keys     []string
	elements []value
}

func parseValue(data []byte) (v value, err error) {
	if err = jx.DecodeBytes(data).Validate(); err != nil {
		return v, fmt.Errorf("not JSON: %w", err)
	}
	if v.read(jx.DecodeBytes(data), maxValueDepth) != nil {
		return v, fmt.Errorf("the JSON is nested more than %d deep", maxValueDepth)
	}
	return v, nil
}

func (v *value) read(d *jx.Decoder, depth int) (err error) {
	element := func(d *jx.Decoder) error {
		if depth == 0 {
			return errors.ErrUnsupported
		}
		v.elements = append(v.elements, value{})
		return v.elements[len(v.elements)-1].read(d, depth-1)
	}
	switch v.kind = d.Next(); v.kind {
	case jx.Array:
		return d.Arr(element)
	case jx.Object:
		return d.Obj(func(d *jx.Decoder, key string) error {
			v.keys = append(v.keys, key)
			return element(d)
		})
	case jx.String:
		v.scalar, err = d.Str()
		return err
	}
	raw, err := d.Raw()
	if v.scalar = strings.TrimSpace(raw.String()); v.kind == jx.Number {
		v.scalar = pythonNumber(v.scalar)
	}
	return err
}

func (v *value) render() { *v = value{kind: jx.String, scalar: v.text()} }

// strings returns the elements of a list that has only strings.
func (v value) strings() (lines []string, ok bool) {
	if v.kind != jx.Array || slices.ContainsFunc(v.elements, func(e value) bool { return e.kind != jx.String }) {
		return nil, false
	}
	for _, element := range v.elements {
		lines = append(lines, element.scalar)
	}
	return lines, true
}

func (v value) text() string {
	var parts []string
	switch v.kind {
	case jx.Null:
		return ""
	case jx.Bool:
		return map[string]string{"true": "True", "false": "False"}[v.scalar]
	case jx.Array:
		lines, ok := v.strings()
		if !ok {
			return string(v.appendJSON(nil))
		}
		for _, line := range lines {
			if line = trim(line); line != "" {
				parts = append(parts, line)
			}
		}
		return strings.Join(parts, "; ")
	case jx.Object:
		for i, element := range v.elements {
			if element.kind == jx.Object {
				parts = append(parts, v.keys[i]+": "+string(element.appendJSON(nil)))
			} else {
				parts = append(parts, v.keys[i]+": "+element.text())
			}
		}
		return strings.Join(parts, " | ")
	}
	return trim(v.scalar)
}

// appendJSON writes what Python's json.dumps does without ensure_ascii.
func (v value) appendJSON(dst []byte) []byte {
	brackets := "[]"
	switch v.kind {
	case jx.Array:
	case jx.Object:
		brackets = "{}"
	case jx.String:
		return appendPythonString(dst, v.scalar)
	default:
		return append(dst, v.scalar...)
	}
	dst = append(dst, brackets[0])
	for i, element := range v.elements {
		if i > 0 {
			dst = append(dst, ", "...)
		}
		if v.kind == jx.Object {
			dst = append(appendPythonString(dst, v.keys[i]), ": "...)
		}
		dst = element.appendJSON(dst)
	}
	return append(dst, brackets[1])
}

// appendPythonString has the short escapes that jsonio.AppendString spells in hex.
func appendPythonString(dst []byte, s string) []byte {
	dst = append(dst, '"')
	for _, c := range []byte(s) {
		if at := strings.IndexByte("\"\\\b\f\n\r\t", c); at >= 0 {
			dst = append(dst, '\\', `"\bfnrt`[at])
		} else if c < ' ' {
			dst = fmt.Appendf(dst, `\u%04x`, c)
		} else {
			dst = append(dst, c)
		}
	}
	return append(dst, '"')
}

// pythonNumber is repr of what Python reads a JSON number as.
func pythonNumber(literal string) string {
	if !strings.ContainsAny(literal, ".eE") {
		return literal
	}
	x, err := strconv.ParseFloat(literal, 64)
	if err != nil {
		return literal // Too large for a float.
	}
	if size := math.Abs(x); size != 0 && (size < 1e-4 || size >= 1e16) {
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	text := strconv.FormatFloat(x, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}
