package page

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Table is text in rows and columns. A column that holds only figures is set flush right.
type Table struct {
	Title   string
	Columns []string
	Rows    [][]string
	// Tones colours rows by their index. It may be shorter than Rows.
	Tones []Tone
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// WriteText prints the table for a terminal. Control characters, which would command the terminal, become spaces.
func (t Table) WriteText(w io.Writer) error {
	lines, right := slices.Concat([][]string{t.Columns}, t.Rows), t.figures()
	widths := make([]int, len(right))
	for _, cells := range lines {
		for i, cell := range cells {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var out strings.Builder
	if t.Title != "" {
		fmt.Fprintln(&out, Printable(t.Title))
	}
	for _, cells := range lines {
		line := ""
		for i, cell := range cells {
			if right[i] {
				line += fmt.Sprintf("  %*s", widths[i], cell)
			} else {
				line += fmt.Sprintf("  %-*s", widths[i], cell)
			}
		}
		if line = strings.TrimRight(Printable(line), " "); line != "" {
			fmt.Fprintln(&out, line)
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}

var figure = regexp.MustCompile(`^[-+−±<>≤≥ ]*([0-9][^\pL]*(s|ms)?)?$|^(–|—|n/a)$`)

// figures reports for each column whether it holds only figures.
func (t Table) figures() []bool {
	columns := len(t.Columns)
	for _, cells := range t.Rows {
		columns = max(columns, len(cells))
	}
	right := slices.Repeat([]bool{true}, columns)
	for _, cells := range t.Rows {
		for i, cell := range cells {
			right[i] = right[i] && i > 0 && figure.MatchString(cell)
		}
	}
	return right
}

func (t Table) view() (string, any) {
	return "table", struct {
		Table
		Right []bool
		Tones []Tone
	}{t, t.figures(), append(slices.Clone(t.Tones), make([]Tone, len(t.Rows))...)}
}
