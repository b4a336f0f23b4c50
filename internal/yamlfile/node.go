package yamlfile

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"
)

// entry is one key of a mapping with its value.
type entry struct{ key, value *yaml.Node }

func resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isEmpty(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null"
}

// entries lists a mapping's own keys, then those that `<<` merges in and it does not override.
func entries(mapping *yaml.Node) ([]entry, error) {
	if mapping.Kind != yaml.MappingNode {
		return nil, mismatch(mapping, "keys with values")
	}
	list := make([]entry, 0, len(mapping.Content)/2)
	lines := make(map[string]int, len(mapping.Content)/2)
	var merged []*yaml.Node
	for i := 0; i < len(mapping.Content); i += 2 {
		key, value := resolved(mapping.Content[i]), mapping.Content[i+1]
		if key.Kind != yaml.ScalarNode {
			return nil, mismatch(key, "a name as the key")
		}
		name := folded(key.Value)
		if first, repeated := lines[name]; repeated {
			return nil, onLine(key, fmt.Errorf("key %s is already given on line %d: keep one", quoted(key.Value), first))
		}
		lines[name] = key.Line
		switch {
		case key.ShortTag() != "!!merge":
			list = append(list, entry{key, value})
		case resolved(value).Kind == yaml.SequenceNode:
			merged = resolved(value).Content
		default:
			merged = []*yaml.Node{value}
		}
	}
	for _, source := range merged {
		inherited, err := entries(resolved(source))
		if err != nil {
			return nil, err
		}
		for _, e := range inherited {
			if name := folded(e.key.Value); lines[name] == 0 {
				lines[name] = e.key.Line
				list = append(list, e)
			}
		}
	}
	return list, nil
}

// child follows one step of a path. The marker is the node whose line stands for the step: a key, or the item itself.
func child(node *yaml.Node, step any) (marker, value *yaml.Node) {
	if position, ok := step.(int); ok && node.Kind == yaml.SequenceNode {
		if position < 0 || position >= len(node.Content) {
			return nil, nil
		}
		return node.Content[position], node.Content[position]
	}
	list, _ := entries(node) // What is not a sound mapping has no children to find.
	name := folded(fmt.Sprint(step))
	for _, e := range list {
		if folded(e.key.Value) == name {
			return e.key, e.value
		}
	}
	return nil, nil
}

func folded(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// mismatch says that node is not of the wanted type.
func mismatch(node *yaml.Node, wanted string) error {
	found := quoted(node.Value)
	switch {
	case node.Kind == yaml.MappingNode:
		found = "keys with values"
	case node.Kind == yaml.SequenceNode:
		found = "a list"
	case isEmpty(node):
		found = "no value"
	}
	return onLine(node, fmt.Errorf("expected %s, found %s", wanted, found))
}
