package sim_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/genclass-dev/genclass-sim"

// layers are in the order of docs/architecture.md: a package imports only from its own layer and those before it.
// The empty name is the root package.
var layers = []string{"serialize", "runtime", "rows", "world", "programs", "recipe", "counterfactual", "datasets", "training", "eval", "", "cmd", "examples"}

func layerOf(path string) string {
	layer, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(path, module), "/"), "/")
	return layer
}

func TestImportsPointOnlyToEarlierLayers(t *testing.T) {
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		own := layerOf(paths[0])
		if own == "internal" {
			continue // What it imports counts against each package that imports it.
		}
		if !slices.Contains(layers, own) {
			t.Errorf("%s is in no layer: add it to this test and to docs/architecture.md", paths[0])
		}
		for _, dep := range paths[1:] {
			if strings.HasPrefix(dep, module) && slices.Index(layers, layerOf(dep)) > slices.Index(layers, own) {
				t.Errorf("%s depends on %s, which is in a later layer", paths[0], dep)
			}
		}
	}
}
