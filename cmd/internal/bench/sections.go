//go:build unix

package main

import (
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func (b *bench) generateRates() error {
	g, rows := b.base, float64(b.rows)
	branches, err := g.effort("branches")
	if err != nil {
		return err
	}
	events, err := g.effort("events")
	if err != nil {
		return err
	}
	var allocations strings.Builder
	counting := b.call("datasets.Generate", max(b.rows/4, 1), filepath.Join(b.scratch, "allocations"))
	counting.Stdout = &allocations
	if _, err := measure(counting); err != nil {
		return err
	}
	b.atLeast("rows per CPU second", "%.0f", g.rate(), 1000)
	b.show("action-labelled rows per CPU second", "%.0f", float64(g.summary.Labelled)/g.cpuS)
	b.show("branches per CPU second", "%.0f", branches/g.cpuS)
	if futures := g.summary.MeanFutures; futures != nil {
		b.show("futures per action-labelled row", "%.1f", *futures)
	}
	b.show("events per row", "%.0f", events/rows)
	b.show("allocations per row", "%s", strings.TrimSpace(allocations.String()))
	b.show("rows per scenario", "%.1f", rows/float64(g.summary.Simulation.Scenarios))
	b.atMost("peak memory, 2 workers", "%.0f MB", g.peakMB, 512)
	small, err := b.generate(100)
	if err != nil {
		return err
	}
	b.atMost("100 rows, wall time", "%.2f s", small.wallS, 0.5)
	return nil
}

func (b *bench) engines() error {
	rows := max(b.rows/2, 1) // With fewer, starting the process weighs on the fork.
	fork, err := b.generate(rows, "--workers", "2", "--engine", "fork")
	if err != nil {
		return err
	}
	replay, err := b.generate(rows, "--workers", "2", "--engine", "replay")
	if err != nil {
		return err
	}
	b.show(fmt.Sprintf("fork, %d rows", rows), "%.0f per CPU second, digest %.12s", fork.rate(), fork.manifest.Digest)
	b.show("replay, the same rows", "%.0f per CPU second, digest %.12s", replay.rate(), replay.manifest.Digest)
	b.atLeast("fork against replay", "%.1f times", fork.rate()/replay.rate(), 12)
	return sameFiles("fork and replay", fork, replay)
}

func sameFiles(what string, a, b generation) error {
	if a.manifest.Digest != b.manifest.Digest || !slices.Equal(a.manifest.Files, b.manifest.Files) {
		return fmt.Errorf("%s wrote different files, with the digests %s and %s", what, a.manifest.Digest, b.manifest.Digest)
	}
	return nil
}

func (b *bench) workers() error {
	one, err := b.generate(b.rows, "--workers", "1")
	if err != nil {
		return err
	}
	b.show("1 worker", "%.0f rows a second", float64(b.rows)/one.wallS)
	b.show("2 workers", "%.0f rows a second, %.2f cores busy", float64(b.rows)/b.base.wallS, b.base.cpuS/b.base.wallS)
	b.atLeast("2 against 1", "%.2f times", one.wallS/b.base.wallS, 1.9)
	return sameFiles("1 and 2 workers", one, b.base)
}

// manyWorkers needs longer runs: the serial share is a few of the profile's samples, and memory takes a while to fill.
func (b *bench) manyWorkers() error {
	rows, profile := 4*b.rows, filepath.Join(b.scratch, "cpu.pprof")
	two, err := b.generate(rows, "--workers", "2", "--cpuprofile", profile)
	if err != nil {
		return err
	}
	serial, err := b.serialShare(profile)
	if err != nil {
		return err
	}
	const samplesPerSecond, most = 100, 0.005
	noise := math.Sqrt(serial / (two.cpuS * samplesPerSecond))
	b.aim("serial share", fmt.Sprintf("%.2f%% ± %.2f", 100*serial, 100*noise), fmt.Sprintf("at most %.1f%%", 100*most), serial <= most)
	b.show("projected for 64 such cores", "%.0f rows a second", two.rate()/(serial+(1-serial)/64))
	b.atMost(fmt.Sprintf("peak memory, 2 workers, %d rows", rows), "%.0f MB", two.peakMB, 512)

	// With a thread each, all 64 are in the middle of a scenario at once, as they would be on 64 cores.
	threaded := *b
	threaded.env = []string{"GOMAXPROCS=64"}
	many, err := threaded.generate(rows, "--workers", "64")
	if err != nil {
		return err
	}
	b.atMost("peak memory, 64 workers", "%.0f MB", many.peakMB, 4000)
	return sameFiles("64 and 2 workers", many, two)
}

// notSerial names what any number of goroutines do at once, and loading the recipe, which does not grow with the rows.
// The rest counts as serial, even writing, in which files overlap. So a renamed function raises the share.
const notSerial = `\)\.simulate$|splitWriter\)\.compress$|tallies\)\.count$|datasets\.NewOrder$|\)\.listProbes$`

var shownShare = regexp.MustCompile(`accounting for \S+, ([\d.]+)% of`)

func (b *bench) serialShare(profile string) (float64, error) {
	var report strings.Builder
	cmd := exec.CommandContext(b.ctx, "go", "tool", "pprof", "-top", "-nodefraction=0",
		"-focus=genclass-sim/datasets", "-ignore="+notSerial, profile)
	cmd.Stdout = &report
	if _, err := measure(cmd); err != nil {
		return 0, err
	}
	match := shownShare.FindStringSubmatch(report.String())
	if match == nil {
		return 0, fmt.Errorf("pprof gave no share:\n%s", &report)
	}
	percent, err := strconv.ParseFloat(match[1], 64)
	return percent / 100, err
}

func (b *bench) outlets() error {
	rows := strconv.Itoa(b.rows)
	for _, format := range []string{"jsonl", "arrow"} {
		used, err := measure(b.command("stream", "--rows", rows, "--workers", "2", "--format", format))
		if err != nil {
			return err
		}
		b.atLeast("stream "+format+" against generate", "%.2f times", b.base.cpuS/used.cpuS, 0.9)
	}
	used, err := measure(b.call("sim.Rows", b.rows, ""))
	if err != nil {
		return err
	}
	b.atLeast("library against generate", "%.2f times", b.base.cpuS/used.cpuS, 0.9)
	return nil
}

func (b *bench) unlabeled() error {
	g, err := b.generate(5*b.rows, "--workers", "2", "--unlabeled")
	if err != nil {
		return err
	}
	b.atLeast("rows per CPU second", "%.0f", g.rate(), 5000)
	b.atMost(fmt.Sprintf("peak memory, %d rows", 5*b.rows), "%.0f MB", g.peakMB, 512)
	return nil
}

func (b *bench) memory() error {
	g, err := b.generate(10*b.rows, "--workers", "2")
	if err != nil {
		return err
	}
	b.atMost(fmt.Sprintf("peak memory, %d rows", b.rows), "%.0f MB", b.base.peakMB, 512)
	b.atMost(fmt.Sprintf("peak memory, %d rows", 10*b.rows), "%.0f MB", g.peakMB, 512)
	return nil
}
