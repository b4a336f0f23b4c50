//go:build unix

package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/genclass-dev/genclass-sim/programs/features"
)

func (b *bench) features() error {
	var names []string
	for _, feature := range features.Builtin() {
		names = append(names, feature.Name)
	}
	return b.eachAlone("features", names)
}

func (b *bench) chaos() error {
	return b.eachAlone("chaos", slices.Sorted(maps.Keys(b.base.summary.Chaos)))
}

// eachAlone measures a recipe for each name under one key of the mix. The runs are short, so the time to start the
// process is taken off.
func (b *bench) eachAlone(key string, names []string) error {
	startup, err := b.generate(1, "--unlabeled")
	if err != nil {
		return err
	}
	rows, path := max(b.rows/40, 1), filepath.Join(b.scratch, "recipe.yaml")
	slowest, worst := "", 0.0
	for _, name := range names {
		recipe := fmt.Sprintf("mix:\n  %s: {%s: 1}\n", key, name)
		if key == "chaos" {
			recipe += "  clean: 0\n" // Clean scenarios are always calm.
		}
		if err := os.WriteFile(path, []byte(recipe), 0o666); err != nil {
			return err
		}
		g, err := b.generate(rows, "--workers", "2", "--recipe", path)
		if err != nil {
			return err
		}
		rate := float64(rows) / (g.cpuS - startup.cpuS)
		b.show(name, "%.0f rows per CPU second", rate)
		if slower := b.base.rate() / rate; slower > worst {
			slowest, worst = name, slower
		}
	}
	b.atMost("slowest: "+slowest, "%.1f times the default's time", worst, 5)
	return nil
}
