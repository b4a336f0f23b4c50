// Command go-training shows a training loop that is fed straight from the simulator. Its model is the smallest one
// worth the name: logistic regression on the words of the state, to tell whether anything is wrong.
//
//	go run ./examples/go-training -rows 10000
package main

import (
	"context"
	"flag"
	"fmt"
	"hash/fnv"
	"log"
	"math"
	"strings"
	"unicode"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"

	sim "github.com/genclass-dev/genclass-sim"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/training/batches"
)

const learningRate = 0.01

type model [1 << 16]float64

// step learns from one row, and returns its loss from before.
func (m *model) step(state string, wrong bool) float64 {
	features := map[uint16]bool{}
	for word := range strings.FieldsFuncSeq(state, func(r rune) bool { return !unicode.IsLetter(r) }) {
		hash := fnv.New32a()
		hash.Write([]byte(word))
		features[uint16(hash.Sum32())] = true
	}
	logit, sign := 0.0, -1.0
	if wrong {
		sign = 1
	}
	for feature := range features {
		logit += m[feature]
	}
	likelihood := 1 / (1 + math.Exp(-sign*logit))
	for feature := range features {
		m[feature] += learningRate * sign * (1 - likelihood)
	}
	return -math.Log(likelihood)
}

func column(batch arrow.Record, name string) *array.String {
	return batch.Column(batch.Schema().FieldIndices(name)[0]).(*array.String)
}

func main() {
	total := flag.Int("rows", 10_000, "rows for this process to train on")
	rank := flag.Int("rank", 0, "which process of a distributed job this is")
	worldSize := flag.Int("world-size", 1, "how many processes there are")
	flag.Parse()

	source := sim.Rows(context.Background(), sim.Options{
		Seed: 1, Rows: *total, Split: rows.Train, Rank: *rank, WorldSize: *worldSize,
	})
	m, seen := new(model), 0
	for batch, err := range batches.Shuffled(source, batches.Options{Size: 500}) {
		if err != nil {
			log.Fatal(err)
		}
		states, diagnoses := column(batch, "state"), column(batch, "diagnosis")
		loss, used := 0.0, 0
		for i := range states.Len() {
			if diagnoses.IsValid(i) { // A developer's question has no diagnosis.
				loss += m.step(states.Value(i), diagnoses.Value(i) != "expected")
				used++
			}
		}
		seen += states.Len()
		fmt.Printf("rows %d loss %.3f\n", seen, loss/float64(max(used, 1)))
	}
}
