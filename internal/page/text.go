package page

import (
	"fmt"
	"io"
	"strings"
	"unicode"
)

// WriteText prints the page for a terminal: its titles, text, tiles, tables and heat maps. It leaves out notes, other
// charts, custom blocks and whatever is folded away in Details.
func (p Page) WriteText(w io.Writer) error {
	var out strings.Builder
	printLines(&out, "", p.Title)
	printLines(&out, "", p.Subtitle)
	for _, section := range p.Sections {
		if section.Title != "" {
			printLines(&out, "", "\n== "+section.Title)
		}
		printBlocks(&out, section.Blocks)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

func printBlocks(out *strings.Builder, blocks []Block) {
	for _, block := range blocks {
		switch block := block.(type) {
		case Text:
			printLines(out, "", "\n"+string(block))
		case Code:
			printLines(out, "  ", string(block))
		case Row:
			printBlocks(out, block)
		case Table:
			out.WriteByte('\n')
			_ = block.WriteText(out) // A Builder cannot fail.
		case HeatMap:
			printBlocks(out, []Block{block.table()})
		case Tiles:
			var table Table
			for _, tile := range block {
				table.Add(tile.Label, tile.Value, tile.Note)
			}
			printBlocks(out, []Block{table})
		}
	}
}

func (h HeatMap) table() Table {
	table := Table{Title: h.Title, Columns: append([]string{""}, h.Columns...)}
	for r, values := range h.Values[:min(len(h.Values), len(h.Rows))] {
		cells := []string{h.Rows[r]}
		for _, value := range values {
			if value == 0 {
				cells = append(cells, "-")
			} else {
				cells = append(cells, h.Format.spell(value))
			}
		}
		table.Add(cells...)
	}
	return table
}

func printLines(out *strings.Builder, indent, text string) {
	for line := range strings.Lines(text) {
		fmt.Fprintln(out, strings.TrimRight(indent+Printable(line), " "))
	}
}

// Printable replaces each control character of a line with a space.
func Printable(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, line)
}
