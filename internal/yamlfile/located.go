package yamlfile

import "encoding/json"

// Located is a value with the line on which a file gave it, or 0 where no file did. It is written as the value alone.
type Located[T any] struct {
	Value T
	Line  int
}

// locatable lets the decoder fill a Located of any type.
type locatable interface {
	locate(line int) (value any)
}

func (l *Located[T]) locate(line int) any {
	l.Line = line
	return &l.Value
}

// MarshalYAML writes the value alone.
func (l Located[T]) MarshalYAML() (any, error) { return l.Value, nil }

// MarshalJSON writes the value alone.
func (l Located[T]) MarshalJSON() ([]byte, error) { return json.Marshal(l.Value) }

// UnmarshalJSON reads the value alone.
func (l *Located[T]) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &l.Value) }
