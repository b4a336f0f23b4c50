//go:build unix

// Command bench builds genclass-sim and measures it as whole processes, by the CPU time and peak memory that the
// system reports. Run it from the repository's root, on a quiet machine. It exits 1 if two runs that must give the
// same rows do not; a missed target is only marked, since speed depends on the machine.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
)

var sections = []struct {
	name string
	run  func(*bench) error
}{
	{"generate", (*bench).generateRates},
	{"engines", (*bench).engines},
	{"workers", (*bench).workers},
	{"outlets", (*bench).outlets},
	{"unlabeled", (*bench).unlabeled},
	{"features", (*bench).features},
	{"chaos", (*bench).chaos},
}

// bench is one run of the benchmark.
type bench struct {
	ctx          context.Context
	rows         int
	scratch, bin string
	table        *tabwriter.Writer
	// base is the run of the default recipe that the others are compared with.
	base generation
}

func main() {
	log.SetFlags(0)
	rows := flag.Int("rows", 20_000, "rows in the main runs; the others are sized from it")
	only := flag.String("only", "", "comma-separated sections: generate, engines, workers, outlets, unlabeled, features, chaos")
	library := flag.Bool("library", false, "be the process that measures the library")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var err error
	if *library {
		err = drainLibrary(ctx, *rows)
	} else {
		err = run(ctx, *rows, *only)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, rows int, only string) error {
	scratch, err := os.MkdirTemp("", "genclass-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b := &bench{ctx: ctx, rows: rows, scratch: scratch, bin: filepath.Join(scratch, "genclass-sim"),
		table: tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)}
	if _, err := measure(exec.CommandContext(ctx, "go", "build", "-o", b.bin, "./cmd/genclass-sim")); err != nil {
		return err
	}
	if b.base, err = b.generate(rows, "--workers", "2"); err != nil {
		return err
	}
	for _, section := range sections {
		if only != "" && !slices.Contains(strings.Split(only, ","), section.name) {
			continue
		}
		fmt.Printf("\n%s\n", section.name)
		err := section.run(b)
		_ = b.table.Flush()
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) show(name, format string, values ...any) {
	fmt.Fprintf(b.table, "  %s\t%s\t\n", name, fmt.Sprintf(format, values...))
}

// aim shows a figure that has a target.
func (b *bench) aim(name, format string, value float64, target string, met bool) {
	if !met {
		target += ": MISSED"
	}
	fmt.Fprintf(b.table, "  %s\t%s\t%s\n", name, fmt.Sprintf(format, value), target)
}

func (b *bench) atLeast(name, format string, value, least float64) {
	b.aim(name, format, value, "at least "+fmt.Sprintf(format, least), value >= least)
}

func (b *bench) atMost(name, format string, value, most float64) {
	b.aim(name, format, value, "at most "+fmt.Sprintf(format, most), value <= most)
}
