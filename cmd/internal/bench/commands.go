//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/rows"
)

// commandLines are the lines of the table, in an order in which each finds what an earlier one wrote. A line is a
// command line, or "call" and the name of a library call. A command that adds nothing to a library function is named
// together with it. $ROWS and the other words are those of a size.
var commandLines = []struct{ name, line string }{
	{"`generate`", "generate --rows $ROWS --out $DIR/data"},
	{"`generate --unlabeled`", "generate --rows $ROWS --out $DIR/unlabeled --unlabeled"},
	{"`stream`", "stream --rows $ROWS"},
	{"`stream --format arrow`", "stream --rows $ROWS --format arrow"},
	{"`digest`", "digest --rows $ROWS"},
	{"`merge`, `datasets.Merge`", "merge $DIR/data"},
	{"`export`, `Dataset.Export`", "export $DIR/data --out $DIR/jsonl"},
	{"`stats --html`", "stats $DIR/data --html $DIR/stats.html"},
	{"`stats --look-alikes`", "stats $DIR/data --look-alikes"},
	{"`verify --sample 0`", "verify $DIR/data --sample 0"},
	{"`verify`", "verify $DIR/data"},
	{"`verify --futures 64`", "verify $DIR/data --futures 64 --sample $SESSIONS"},
	{"`replay --html`", "replay $ID --data $DIR/data --html $DIR/replay.html"},
	{"`run --html`", "run $SCENARIO --html $DIR/run.html"},
	{"`pack --text`", "pack --data $DIR/data --text"},
	{"`pack --tokenizer`", "pack --data $DIR/data --tokenizer examples/tiny-model/tokenizer.json"},
	{"`train`, `eval.Train`", "train --data $DIR/data --out $DIR/model"},
	{"`calibrate`, `eval.Calibrate`", "calibrate --model $DIR/model --data $DIR/data --out $DIR/calibrated"},
	{"`eval --model`, `eval.Evaluate`", "eval --data $DIR/data --model $DIR/calibrated --out $DIR/report"},
	{"`eval --model --closed-loop`", "eval --data $DIR/data --model $DIR/calibrated --out $DIR/trials --closed-loop $SESSIONS"},
	{"`eval`, training the baseline", "eval --data $DIR/data --out $DIR/baseline"},
	{"`verify REPORT`, `eval.Verify`", "verify $DIR/report/report.json"},
	{"`generate --policy`", "generate --rows $ROWS --out $DIR/steered --policy $DIR/calibrated"},
	{"`features`", "features"},
	{"`recipe`", "recipe"},
	{"`sim.Rows`", "call sim.Rows $DIR"},
	{"`batches.Shuffled` of `sim.Rows`", "call batches.Shuffled $DIR"},
	{"`datasets.Generate`", "call datasets.Generate $DIR/library"},
	{"`Dataset.Rows`", "call Dataset.Rows $DIR/data"},
}

// rowsPerSession sizes what is counted in sessions or sampled rows.
const rowsPerSession = 50

// size is one column group of the table.
type size struct {
	rows          int
	dir, scenario string
}

func (s size) sessions() int { return max(s.rows/rowsPerSession, 1) }

func (s size) String() string {
	return fmt.Sprintf("%s rows, %s closed-loop sessions or relabelled rows, and `%s`",
		humanize.Comma(int64(s.rows)), humanize.Comma(int64(s.sessions())), s.scenario)
}

// commands prints a Markdown table of every command and library entry point at two sizes.
func (b *bench) commands() error {
	small := size{min(1000, b.rows), filepath.Join(b.scratch, "small"), "examples/scenarios/basic-double-click.yaml"}
	large := size{b.rows, filepath.Join(b.scratch, "large"), "examples/scenarios/b07-retry-storm.yaml"}
	fmt.Printf("\nSmall is %s.\nLarge is %s.\n\n", small, large)
	fmt.Println("| | small: wall s | CPU s | peak MB | large: wall s | CPU s | peak MB |\n|---|--:|--:|--:|--:|--:|--:|")
	for _, command := range commandLines {
		cells := "| " + command.name + " |"
		for _, s := range []size{small, large} {
			used, err := b.measureLine(command.line, s)
			if err != nil {
				return err
			}
			cells += fmt.Sprintf(" %.2f | %.2f | %.0f |", used.wallS, used.cpuS, used.peakMB)
		}
		fmt.Println(cells)
	}
	return nil
}

func (b *bench) measureLine(line string, s size) (usage, error) {
	values := map[string]string{"ROWS": strconv.Itoa(s.rows), "SESSIONS": strconv.Itoa(s.sessions()), "DIR": s.dir, "SCENARIO": s.scenario}
	if strings.Contains(line, "$ID") {
		var err error
		if values["ID"], err = labelledID(filepath.Join(s.dir, "jsonl", "train.jsonl")); err != nil {
			return usage{}, err
		}
	}
	words := strings.Fields(line)
	for i, word := range words {
		words[i] = os.Expand(word, func(name string) string { return values[name] })
	}
	if words[0] == "call" {
		return measure(b.call(words[1], s.rows, words[2]))
	}
	return measure(b.command(words...))
}

// labelledID is the id of a file's first row with an action label. It reads little, because Linux counts this
// process's peak memory in that of the commands that it starts.
func labelledID(path string) (string, error) {
	for line, err := range rowfile.Lines(path) {
		if err != nil {
			return "", err
		}
		if row, err := rows.Parse(line.JSON); err != nil || row.Meta.Outcome != nil {
			return row.ID, err
		}
	}
	return "", errors.New("no row has an action label: raise -rows")
}
