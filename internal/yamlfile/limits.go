package yamlfile

import (
	"fmt"

	"go.yaml.in/yaml/v3"
)

// The limits on a file. Aliases count as what they stand for.
const (
	MaxBytes  = 1 << 20
	MaxDepth  = 32
	MaxValues = 200_000
	// maxText stops many aliases of one long string, which are few values.
	maxText = 4 * MaxBytes
)

var tooDeep = fmt.Sprintf("nested deeper than the limit of %d levels", MaxDepth)

// checkLimits walks the file as decoding will, and stops at the first limit passed. An alias of itself is too deep.
func checkLimits(root *yaml.Node) error {
	values, text := 0, 0
	var walk func(node *yaml.Node, depth int) error
	walk = func(node *yaml.Node, depth int) error {
		target := resolved(node)
		values++
		text += len(target.Value)
		switch {
		case depth > MaxDepth:
			return onLine(node, fmt.Errorf("%s: flatten it", tooDeep))
		case values > MaxValues || text > maxText:
			return onLine(node, fmt.Errorf("over the limit of %d values or %d bytes of text with aliases expanded: shorten it",
				MaxValues, maxText))
		}
		for _, inner := range target.Content {
			if err := walk(inner, depth+1); err != nil {
				return err
			}
		}
		return nil
	}
	return walk(root, 0)
}
