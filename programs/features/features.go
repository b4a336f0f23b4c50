// Package features holds the built-in features, one to a file. To add one, write its file and register it there.
package features

import (
	"cmp"
	"slices"

	"github.com/genclass-dev/genclass-sim/programs/kit"
)

// registered is filled while the package initialises, and never changes afterwards.
var registered []kit.Feature

func register(name, summary string, build func(*kit.Builder)) {
	registered = append(registered, kit.Feature{Name: name, Summary: summary, Build: build})
}

// Builtin lists the features by name.
func Builtin() []kit.Feature {
	return slices.SortedFunc(slices.Values(registered), func(a, b kit.Feature) int { return cmp.Compare(a.Name, b.Name) })
}
