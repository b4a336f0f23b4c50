// Command digest prints the digest of the first rows of seed 1, as `genclass-sim digest` does. It uses only the row
// iterator, so it also runs as WebAssembly:
//
//	GOOS=js GOARCH=wasm go run -exec "$(go env GOROOT)/lib/wasm/go_js_wasm_exec" ./examples/digest
package main

import (
	"context"
	"flag"
	"fmt"
	"log"

	sim "github.com/genclass-dev/genclass-sim"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/rows"
)

func main() {
	total := flag.Int("rows", 1000, "how many rows")
	flag.Parse()
	var digest draw.Digest
	for row, err := range sim.Rows(context.Background(), sim.Options{Seed: 1, Rows: *total}) {
		if err != nil {
			log.Fatal(err)
		}
		digest.Add(draw.DigestOf(rows.AppendJSON(nil, &row)))
	}
	fmt.Println(digest)
}
