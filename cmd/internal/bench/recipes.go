//go:build unix

package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/genclass-dev/genclass-sim/programs/features"
)

func (b *bench) features() error {
	mixes := map[string]string{}
	for _, feature := range features.Builtin() {
		mixes[feature.Name] = fmt.Sprintf("features: {%s: 1}", feature.Name)
	}
	return b.compareMixes(mixes, 5)
}

func (b *bench) chaos() error {
	mixes := map[string]string{}
	for name := range b.base.summary.Chaos {
		mixes[name] = fmt.Sprintf("chaos: {%s: 1}, clean: 0", name) // Clean scenarios are always calm.
	}
	return b.compareMixes(mixes, 5)
}

func (b *bench) scale() error {
	return b.compareMixes(map[string]string{
		"sessions 10 times as long":     "session_scale: 10",
		"collections 10 times as large": "collection_scale: 10",
	}, 10)
}

// compareMixes shows, slowest first, how many times the default's CPU time a row takes under each of these changes
// to the recipe's mix.
func (b *bench) compareMixes(mixes map[string]string, most float64) error {
	rows, path := max(b.rows/20, 1), filepath.Join(b.scratch, "recipe.yaml")
	secondsPerRow := map[string]float64{}
	for name, mix := range mixes {
		if err := os.WriteFile(path, []byte("mix: {"+mix+"}\n"), 0o666); err != nil {
			return err
		}
		g, err := b.generate(rows, "--workers", "2", "--recipe", path)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		secondsPerRow[name] = g.cpuS / float64(rows)
	}
	slowestFirst := func(x, y string) int { return cmp.Compare(secondsPerRow[y], secondsPerRow[x]) }
	for _, name := range slices.SortedFunc(maps.Keys(mixes), slowestFirst) {
		slower := secondsPerRow[name] * b.base.rate()
		b.aim(name, fmt.Sprintf("%.0f rows per CPU second, %.1f times the default's time", 1/secondsPerRow[name], slower),
			fmt.Sprintf("at most %.0f times", most), slower <= most)
	}
	return nil
}
