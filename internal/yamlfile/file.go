// Package yamlfile reads the YAML files that users write: domains, recipes and scenarios. It decodes strictly, and
// every complaint names the file, the line and the fix. It knows nothing of what the files mean.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

// File is a decoded file, kept so that later checks can point at its lines.
type File struct {
	name string
	root *yaml.Node
}

// Read decodes the file at path as Decode does.
func Read(path string, into any) (*File, error) {
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	data, err := io.ReadAll(io.LimitReader(source, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return Decode(path, data, into)
}

// Decode fills the value that into points at, which may hold defaults. Structs and maps keep what the file leaves out
// (a map is changed in place), and a list is replaced whole.
//
// Keys are the `yaml` tags, in any letter case; `,inline` takes a struct, or a map that collects all other keys. A key
// new to a map keeps the file's spelling: pass it to Match. A struct that is an encoding.TextUnmarshaler may be written
// as a single value or by its keys. An `any` receives string, bool, int, float64, nil, []any or map[string]any.
func Decode(name string, data []byte, into any) (*File, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("%s: the file is over the limit of %d bytes: shorten or split it", name, MaxBytes)
	}
	file := &File{name: name}
	if err := file.parse(data); err != nil {
		return nil, err
	}
	if err := checkLimits(file.root); err != nil {
		return nil, file.Locate(err)
	}
	if err := decode(file.root, reflect.ValueOf(into).Elem()); err != nil {
		return nil, file.Locate(err)
	}
	return file, nil
}

// parse finds the file's one document. An empty file counts as an empty value.
func (f *File) parse(data []byte) error {
	f.root = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Line: 1}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return f.syntaxError(err)
		case isEmpty(document.Content[0]):
		case isEmpty(f.root):
			f.root = document.Content[0]
		default:
			return f.Errorf(document.Line, "a second YAML document starts here: keep one document in a file")
		}
	}
}

var syntaxMessage = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)

// syntaxError rewords the parser's complaint, whose line is often the start of the block that holds the mistake.
func (f *File) syntaxError(err error) error {
	parts := syntaxMessage.FindStringSubmatch(err.Error())
	line, cause := parts[1], parts[2]
	fix := "check the indentation (spaces, not tabs), brackets and quotes"
	switch {
	case strings.Contains(cause, "max depth"):
		cause, fix = tooDeep, "flatten it"
	case strings.Contains(cause, "UTF-"), strings.Contains(cause, "control characters"):
		return fmt.Errorf("%s: not readable as text (%s): save it as UTF-8", f.name, cause)
	case strings.Contains(cause, "unknown anchor"):
		fix = "define the anchor above, or put quotes around text that starts with *"
	}
	if line == "" {
		line = "1"
	}
	return fmt.Errorf("%s:%s: invalid YAML on or after this line: %s: %s", f.name, line, cause, fix)
}

// Line is the line of the value at path, whose steps are keys (strings, in any letter case) and list positions (ints,
// from 0). Where the file leaves the path out, it is the line of the deepest step that the file has.
func (f *File) Line(path ...any) int {
	node, line := f.root, f.root.Line
	for _, step := range path {
		marker, next := child(resolved(node), step)
		if next == nil {
			break
		}
		node, line = next, marker.Line
	}
	return line
}

// Errorf makes an error about one line of the file.
func (f *File) Errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", f.name, line, fmt.Errorf(format, args...))
}

// Locate puts the file's name and line before an error made by At. It returns nil for nil.
func (f *File) Locate(err error) error {
	if err == nil {
		return nil
	}
	var placed *placedError
	switch {
	case !errors.As(err, &placed):
		return fmt.Errorf("%s: %w", f.name, err)
	case placed.line > 0:
		return f.Errorf(placed.line, "%w", err)
	}
	return f.Errorf(f.Line(placed.path...), "%w", err)
}
