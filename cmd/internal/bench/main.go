//go:build unix

// Command bench builds genclass-sim and measures it as whole processes, by the CPU time and peak memory that the
// system reports. Run it from the repository's root, on a quiet machine. It exits 1 if two runs that must give the
// same rows do not; a missed target is only marked, since speed depends on the machine.
//
//	go run ./cmd/internal/bench                       # all but the slow sections
//	go run ./cmd/internal/bench -only memory          # 20,000 against 200,000 rows
//	go run ./cmd/internal/bench -only commands        # every command at two sizes, in Markdown
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
)

var sections = map[string]func(*bench) error{
	"generate":  (*bench).generateRates,
	"engines":   (*bench).engines,
	"workers":   (*bench).workers,
	"many":      (*bench).manyWorkers,
	"outlets":   (*bench).outlets,
	"unlabeled": (*bench).unlabeled,
	"features":  (*bench).features,
	"chaos":     (*bench).chaos,
	"scale":     (*bench).scale,
	"memory":    (*bench).memory,
	"commands":  (*bench).commands,
}

const usualSections = "generate,engines,workers,many,outlets,unlabeled,features,chaos,scale"

// bench is one run of the benchmark.
type bench struct {
	ctx  context.Context
	rows int
	// bin is genclass-sim, and self is this program.
	scratch, bin, self string
	// env is added to that of genclass-sim.
	env   []string
	table *tabwriter.Writer
	// base is the run of the default recipe that the others are compared with.
	base generation
}

func main() {
	log.SetFlags(0)
	rows := flag.Int("rows", 20_000, "rows in the main runs; the others are sized from it")
	only := flag.String("only", usualSections, "the `sections` to run; the slow ones are memory and commands")
	call := flag.String("call", "", "be the process that measures this library call")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var err error
	if *call != "" {
		err = makeCall(ctx, *call, *rows, flag.Arg(0))
	} else {
		err = run(ctx, *rows, strings.Split(*only, ","))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, rows int, names []string) error {
	for _, name := range names {
		if sections[name] == nil {
			return fmt.Errorf("unknown section %q: use %s", name, strings.Join(slices.Sorted(maps.Keys(sections)), ", "))
		}
	}
	scratch, err := os.MkdirTemp("", "genclass-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b := &bench{ctx: ctx, rows: rows, scratch: scratch, bin: filepath.Join(scratch, "genclass-sim"),
		table: tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)}
	if b.self, err = os.Executable(); err != nil {
		return err
	}
	if _, err := measure(exec.CommandContext(ctx, "go", "build", "-o", b.bin, "./cmd/genclass-sim")); err != nil {
		return err
	}
	if b.base, err = b.generate(rows, "--workers", "2"); err != nil {
		return err
	}
	for _, name := range names {
		fmt.Printf("\n%s\n", name)
		err := sections[name](b)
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
func (b *bench) aim(name, figure, target string, met bool) {
	if !met {
		target += ": MISSED"
	}
	fmt.Fprintf(b.table, "  %s\t%s\t%s\n", name, figure, target)
}

func (b *bench) atLeast(name, format string, value, least float64) {
	b.aim(name, fmt.Sprintf(format, value), "at least "+fmt.Sprintf(format, least), value >= least)
}

func (b *bench) atMost(name, format string, value, most float64) {
	b.aim(name, fmt.Sprintf(format, value), "at most "+fmt.Sprintf(format, most), value <= most)
}
