//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/stats"
)

// usage is what a process took.
type usage struct{ cpuS, wallS, peakMB float64 }

func measure(cmd *exec.Cmd) (usage, error) {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return usage{}, fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	state := cmd.ProcessState
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024 // Only macOS counts it in bytes.
	}
	return usage{(state.UserTime() + state.SystemTime()).Seconds(), time.Since(start).Seconds(), peak / 1e6}, nil
}

func (b *bench) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(b.ctx, b.bin, args...)
	cmd.Env = append(os.Environ(), b.env...)
	return cmd
}

// generation is a measured run of generate.
type generation struct {
	usage
	manifest *datasets.Manifest
	summary  stats.Summary
	printed  string
}

func (g generation) rate() float64 { return float64(g.manifest.Rows) / g.cpuS }

// effort finds a count in the closing summary. It is in no file, because it differs between engines.
func (g generation) effort(noun string) (float64, error) {
	match := regexp.MustCompile(`([\d,]+) ` + noun).FindStringSubmatch(g.printed)
	if match == nil {
		return 0, fmt.Errorf("generate printed no count of %s:\n%s", noun, g.printed)
	}
	return strconv.ParseFloat(strings.ReplaceAll(match[1], ",", ""), 64)
}

func (b *bench) generate(rows int, flags ...string) (generation, error) {
	dir := filepath.Join(b.scratch, "data")
	defer os.RemoveAll(dir)
	var printed strings.Builder
	cmd := b.command(append([]string{"generate", "--rows", strconv.Itoa(rows), "--out", dir}, flags...)...)
	cmd.Stdout = &printed
	used, err := measure(cmd)
	if err != nil {
		return generation{}, err
	}
	data, err := datasets.Open(dir)
	if err != nil {
		return generation{}, err
	}
	g := generation{usage: used, manifest: data.Manifest, printed: printed.String()}
	text, err := os.ReadFile(filepath.Join(dir, "stats.json"))
	if err == nil {
		err = json.Unmarshal(text, &g.summary)
	}
	return g, err
}
