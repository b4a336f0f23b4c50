package yamlfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// placedError is a complaint about the value at a path. Its line is 0 where the path must be looked up.
type placedError struct {
	path  []any
	line  int
	cause error
}

// At says that err concerns the value at path (see File.Line), so that a check on plain data needs no file and
// File.Locate can still find the line. Nested calls join their paths, outermost first. It returns nil for nil.
func At(err error, path ...any) error {
	if err == nil {
		return nil
	}
	if inner, ok := err.(*placedError); ok { //nolint:errorlint // Unwrapping would drop the wrapper's words.
		return &placedError{slices.Concat(path, inner.path), inner.line, inner.cause}
	}
	return &placedError{path: path, cause: err}
}

// onLine gives err the line of node, unless it has a place already.
func onLine(node *yaml.Node, err error) error {
	var placed *placedError
	if err == nil || errors.As(err, &placed) {
		return err
	}
	return &placedError{line: node.Line, cause: err}
}

func (e *placedError) Unwrap() error { return e.cause }

func (e *placedError) Error() string {
	if len(e.path) == 0 {
		return e.cause.Error()
	}
	var path strings.Builder
	for _, step := range e.path {
		if position, ok := step.(int); ok {
			fmt.Fprintf(&path, "[%d]", position)
		} else {
			path.WriteString("." + strings.Trim(quoted(fmt.Sprint(step)), `"`))
		}
	}
	return strings.TrimPrefix(path.String(), ".") + ": " + e.cause.Error()
}

// quoted shows a user's text in a message, short and without control characters.
func quoted(text string) string {
	const shown = 60
	if runes := []rune(text); len(runes) > shown {
		text = string(runes[:shown]) + "…"
	}
	return fmt.Sprintf("%q", text)
}
