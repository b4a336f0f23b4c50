package jsonio

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/go-faster/jx"
)

// MaxKeys is the most keys that one object may have. It bounds the searches by name that readers make.
const MaxKeys = 1024

// Decoder reads one JSON text. After its first error every method returns a zero value, so callers read straight
// through and Decode reports the error with the path to it. Nothing it returns, but for Raw, aliases the input.
type Decoder struct {
	in      jx.Decoder
	text    []byte
	ends    []int
	numbers []float64
	err     error
	// path holds the keys around the error, innermost first.
	path []string
}

var decoders = sync.Pool{New: func() any { return new(Decoder) }}

// Decode calls read on the single value in data.
func Decode(data []byte, read func(*Decoder)) error {
	if !utf8.Valid(data) {
		return errors.New("the text is not UTF-8")
	}
	d := decoders.Get().(*Decoder)
	defer decoders.Put(d)
	d.in.ResetBytes(data)
	d.err, d.path = nil, nil
	read(d)
	if d.err == nil && !errors.Is(d.in.Skip(), io.EOF) {
		return errors.New("more text follows the JSON value")
	}
	if len(d.path) == 0 {
		return d.err
	}
	slices.Reverse(d.path)
	return fmt.Errorf("%s: %w", strings.ReplaceAll(strings.Join(d.path, "."), ".[", "["), d.err)
}

// Failf stops decoding with an error about the current value.
func (d *Decoder) Failf(format string, args ...any) {
	if d.err == nil {
		d.err = fmt.Errorf(format, args...)
	}
}

// Within decodes a value that Raw returned, for when it can only be understood after a later key.
func (d *Decoder) Within(key string, raw []byte, read func(*Decoder)) {
	if d.err != nil {
		return
	}
	outer := d.in
	d.in.ResetBytes(raw)
	if read(d); d.err != nil {
		d.path = append(d.path, key)
	}
	d.in = outer
}

// syntax records an error from jx.
func (d *Decoder) syntax(err error) {
	switch {
	case err == nil || d.err != nil:
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		d.err = errors.New("the JSON is cut short")
	default:
		// jx adds a word for each level of nesting.
		for errors.Unwrap(err) != nil {
			err = errors.Unwrap(err)
		}
		d.err = fmt.Errorf("invalid JSON: %w", err)
	}
}

func (d *Decoder) expect(want jx.Type) bool {
	if d.err != nil {
		return false
	}
	switch found := d.in.Next(); found {
	case want:
		return true
	case jx.Invalid:
		d.syntax(d.in.Skip())
	default:
		d.Failf("want %v, found %v", want, found)
	}
	return false
}

// IsArray reports whether the next value is an array.
func (d *Decoder) IsArray() bool { return d.err == nil && d.in.Next() == jx.Array }

// Null consumes the next value if it is null.
func (d *Decoder) Null() bool {
	if d.err != nil || d.in.Next() != jx.Null {
		return false
	}
	d.syntax(d.in.Null())
	return true
}

// Object calls each for every key in order. It must read or skip the key's value.
func (d *Decoder) Object(each func(key []byte)) {
	if !d.expect(jx.Object) {
		return
	}
	keys := 0
	d.syntax(d.in.ObjBytes(func(_ *jx.Decoder, key []byte) error {
		if keys++; keys > MaxKeys {
			d.Failf("more than %d keys", MaxKeys)
		} else if each(key); d.err != nil {
			d.path = append(d.path, fmt.Sprintf("%.60s", key))
		}
		return d.err
	}))
}

// Array calls each for every element. It must read or skip the element.
func (d *Decoder) Array(each func()) {
	if !d.expect(jx.Array) {
		return
	}
	index := 0
	d.syntax(d.in.Arr(func(*jx.Decoder) error {
		if each(); d.err != nil {
			d.path = append(d.path, fmt.Sprintf("[%d]", index))
		}
		index++
		return d.err
	}))
}

// Text reads a string.
func (d *Decoder) Text() string {
	d.text = d.text[:0]
	d.appendText()
	return string(d.text)
}

func (d *Decoder) appendText() {
	if d.expect(jx.String) {
		var err error
		d.text, err = d.in.StrAppend(d.text)
		d.syntax(err)
	}
}

// OptionalText reads a string, or null as the empty one.
func (d *Decoder) OptionalText() string {
	if d.Null() {
		return ""
	}
	return d.Text()
}

// Texts reads a list of strings, which share one allocation. An empty list is nil.
func (d *Decoder) Texts() []string {
	d.text, d.ends = d.text[:0], d.ends[:0]
	d.Array(func() {
		d.appendText()
		d.ends = append(d.ends, len(d.text))
	})
	if len(d.ends) == 0 {
		return nil
	}
	joined, list, start := string(d.text), make([]string, len(d.ends)), 0
	for i, end := range d.ends {
		list[i], start = joined[start:end], end
	}
	return list
}

// Number reads a number.
func (d *Decoder) Number() float64 {
	if !d.expect(jx.Number) {
		return 0
	}
	x, err := d.in.Float64()
	d.syntax(err)
	return x
}

// Numbers reads a list of numbers. An empty list is nil.
func (d *Decoder) Numbers() []float64 {
	d.numbers = d.numbers[:0]
	d.Array(func() { d.numbers = append(d.numbers, d.Number()) })
	return append([]float64(nil), d.numbers...)
}

// Whole reads a whole number from 0 to 2^53-1, which is what JavaScript keeps exactly.
func (d *Decoder) Whole() int64 {
	x := d.Number()
	if x < 0 || x >= 1<<53 || x != math.Trunc(x) {
		d.Failf("want a whole number from 0 to 2^53-1, found %v", x)
		return 0
	}
	return int64(x)
}

// Bool reads true or false.
func (d *Decoder) Bool() bool {
	if !d.expect(jx.Bool) {
		return false
	}
	b, err := d.in.Bool()
	d.syntax(err)
	return b
}

// Raw passes over a value, nested at most 10,000 deep, and returns its text.
func (d *Decoder) Raw() []byte {
	if d.err != nil {
		return nil
	}
	raw, err := d.in.Raw()
	d.syntax(err)
	return raw
}
