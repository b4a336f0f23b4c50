package verify

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// The kinds of sighting, and the rule that each can break.
const (
	idSighting = iota
	scenarioSighting
	inputSighting
)

var clashRules = [...]string{"an id occurs twice", "one scenario is in two splits", "one input is in two splits"}

// hygiene checks what holds across rows: that ids are unique, and that nothing leaks between splits.
type hygiene struct {
	seeds     [2]maphash.Seed
	sightings sightings
	found     faults

	// files are those seen so far, and fileSplit is the split that the last one must hold, if that is known.
	files     []string
	fileSplit rows.Split
	listed    map[string]rows.Split

	// These grow with the simulator's domains, families and features, and not with the rows.
	trained map[name]bool
	heldOut map[name]string
}

// name is a domain, a family or a feature. A held-out feature is known only as one of a list, joined by newlines.
type name struct{ kind, text string }

func newHygiene(data *datasets.Dataset) *hygiene {
	h := &hygiene{
		seeds:  [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()},
		listed: map[string]rows.Split{}, trained: map[name]bool{}, heldOut: map[name]string{},
	}
	if data.Manifest != nil {
		for _, file := range data.Manifest.Files {
			h.listed[filepath.Join(data.Path, file.Path)] = file.Split
		}
	}
	return h
}

func (h *hygiene) keyOf(text []byte) key {
	return key{maphash.Bytes(h.seeds[0], text), maphash.Bytes(h.seeds[1], text)}
}

// inputKey is safe for concurrent use.
func (h *hygiene) inputKey(r *rows.Row) key {
	var buffer [4096]byte
	return h.keyOf(serialize.AppendQuestions(serialize.AppendState(buffer[:0], r.State), r.Questions))
}

func (h *hygiene) add(e *datasets.Entry, input key) error {
	r, m := &e.Row, &e.Row.Meta
	if len(h.files) == 0 || h.files[len(h.files)-1] != e.File {
		h.files, h.fileSplit = append(h.files, e.File), cmp.Or(h.listed[e.File], splitInName(e.File))
	}
	if h.fileSplit != "" && r.Split != h.fileSplit {
		h.found.add("a row is in the file of another split", placeOf(e))
	}
	if r.Split == rows.Train {
		h.trained[name{"domain", m.Domain}], h.trained[name{"family", m.Family}] = true, true
		for _, feature := range m.Features {
			h.trained[name{"feature", feature}] = true
		}
	}
	for _, kind := range m.HeldOut {
		held := name{kind, m.Domain}
		switch kind {
		case "family":
			held.text = m.Family
		case "feature":
			held.text = strings.Join(m.Features, "\n")
		}
		if h.heldOut[held] == "" {
			h.heldOut[held] = placeOf(e)
		}
	}
	at := sighting{file: uint32(len(h.files) - 1), line: uint32(e.Number), split: uint8(slices.Index(rows.Splits(), r.Split))}
	for kind, key := range [...]key{
		idSighting: h.keyOf([]byte(r.ID)), scenarioSighting: h.keyOf(strconv.AppendUint(nil, m.Seed, 10)), inputSighting: input,
	} {
		at.key, at.kind = key, uint8(kind)
		if err := h.sightings.add(at); err != nil {
			return err
		}
	}
	return nil
}

// splitInName reads the split from a name such as train.jsonl or dev-00003.parquet, and is empty for any other.
func splitInName(file string) rows.Split {
	stem, _, _ := strings.Cut(filepath.Base(file), ".")
	if word, part, numbered := strings.Cut(stem, "-"); numbered && strings.Trim(part, "0123456789") == "" {
		stem = word
	}
	split, _ := rows.ParseSplit(stem)
	return split
}

func (h *hygiene) check() (Check, error) {
	// Keys differ from run to run, so the earliest clash is sought, rather than the first one met.
	var clashes [len(clashRules)]struct {
		count          int
		earlier, later sighting
	}
	err := h.sightings.eachRepeat(func(earlier, later sighting) {
		if later.kind != idSighting && later.split == earlier.split {
			return
		}
		clash := &clashes[later.kind]
		if clash.count++; clash.count == 1 || comparePlaces(later, clash.later) < 0 {
			clash.earlier, clash.later = earlier, later
		}
	})
	if err != nil {
		return Check{}, err
	}
	for kind, c := range clashes {
		if c.count > 0 {
			h.found = append(h.found, Fault{clashRules[kind], c.count,
				fmt.Sprintf("%s:%d and %s:%d", h.files[c.earlier.file], c.earlier.line, h.files[c.later.file], c.later.line)})
		}
	}
	held := map[string]int{}
	for _, n := range slices.SortedFunc(maps.Keys(h.heldOut), func(a, b name) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.text, b.text))
	}) {
		held[n.kind]++
		unseen := func(text string) bool { return !h.trained[name{n.kind, text}] }
		if !slices.ContainsFunc(strings.Split(n.text, "\n"), unseen) {
			h.found.add("a held-out "+n.kind+" occurs in train", n.text+", held out by "+h.heldOut[n])
		}
	}
	return h.found.check("splits", fmt.Sprintf("ids, scenarios and inputs; %s and %s held out",
		counted(held["domain"], "domain"), counted(held["family"], "family"))), nil
}

func (h *hygiene) close() { h.sightings.close() }
