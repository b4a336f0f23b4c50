// Package rowfile reads and writes single files of rows, as Parquet or as JSON Lines. It knows nothing of datasets.
package rowfile

import (
	"fmt"
	"slices"
	"strings"
)

// Format is a kind of row file that can be written. It is also the file's extension.
type Format string

// The formats.
const (
	Parquet   Format = "parquet"
	JSONL     Format = "jsonl"
	JSONLZstd Format = "jsonl.zst"
)

// ParseFormats reads the names of formats in any letter case, and returns each format once, in a fixed order.
func ParseFormats(names []string) ([]Format, error) {
	known := []Format{Parquet, JSONL, JSONLZstd}
	var asked []Format
	for _, name := range names {
		format := Format(strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains(known, format) {
			return nil, fmt.Errorf("unknown format %q: use parquet, jsonl or jsonl.zst", name)
		}
		asked = append(asked, format)
	}
	return slices.DeleteFunc(known, func(f Format) bool { return !slices.Contains(asked, f) }), nil
}
