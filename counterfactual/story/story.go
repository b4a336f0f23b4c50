// Package story tells why a row has its label, and how a scenario file plays out, as a page for a terminal or a
// browser. It simulates nothing and touches no file.
package story

import (
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/world/app"
)

var (
	//go:embed story.html
	markup string
	//go:embed story.css
	style string
	//go:embed story.js
	script string

	templates = template.Must(template.New("").Parse(markup))
)

// Options say how a story is told.
type Options struct {
	// HTML makes a page to Write or Save. Otherwise it is one for WriteText.
	HTML bool
	// All keeps the features that have nothing to do with the decision, and cuts no timeline short.
	All bool
	// Caveat, if not empty, stands before everything else.
	Caveat string
}

func (o Options) page(title, subtitle string, sections []page.Section) page.Page {
	if o.Caveat != "" {
		sections = slices.Insert(sections, 0, page.Section{Title: "Take care", Blocks: []page.Block{page.Text(o.Caveat)}})
	}
	return page.Page{Title: title, Subtitle: subtitle, Sections: sections, Style: template.CSS(style), Script: template.JS(script)}
}

func custom(name string, data any) page.Block {
	return page.Custom{Template: templates.Lookup(name), Data: data}
}

// timeline is events under a title, with a line about those left out.
type timeline struct {
	Title         string
	Before, After string
	Events        []event
}

func first(events []event, n int) timeline {
	if len(events) == 0 {
		return timeline{After: "nothing"}
	}
	if len(events) <= n {
		return timeline{Events: events}
	}
	return timeline{Events: events[:n], After: "… " + count(len(events)-n, "later event")}
}

func last(events []event, n int) timeline {
	if len(events) <= n {
		return timeline{Events: events}
	}
	return timeline{Events: events[len(events)-n:], Before: "… " + count(len(events)-n, "earlier event")}
}

// limit is how many events a timeline shows.
func (o Options) limit(inText int) int {
	switch {
	case o.All:
		return 1 << 30
	case o.HTML:
		return 4 * inText
	}
	return inText
}

func (o Options) events(t timeline) page.Block {
	if o.HTML {
		return custom("timeline", t)
	}
	return plainEvents(t)
}

func plainEvents(t timeline) page.Block {
	lines := []string{t.Before}
	for _, e := range t.Events {
		line := fmt.Sprintf("%9s  %-7s  %s", e.Clock(), e.Who, page.Printable(e.Text))
		if e.Op != 0 {
			line += fmt.Sprintf(" (#%d)", e.Op)
		}
		if e.Fault != "" {
			line += "  [" + e.Fault + "]"
		}
		lines = append(lines, line)
	}
	return page.Code(strings.Trim(strings.Join(append(lines, t.After), "\n"), "\n"))
}

// listing is one feature's pseudo-code.
type listing struct {
	Feature, Options string
	Lines            []app.Line
}

// appSection lists the features in shown, and names the others.
func (o Options) appSection(sc *programs.Scenario, shown featureSet) page.Section {
	section := page.Section{Title: "The app", Note: "Defects are marked. The intended run has none of them."}
	var others []string
	for i, name := range sc.Program.Features {
		var choices []string
		for _, c := range sc.Choices {
			if c.Feature == name {
				choices = append(choices, c.Name+"="+c.Value+map[bool]string{true: " (defect)"}[c.Defect])
			}
		}
		l := listing{name, strings.Join(choices, ", "), sc.Program.Listing(i)}
		switch {
		case o.HTML && shown.has(i):
			section.Blocks = append(section.Blocks, custom("listing", l))
		case o.HTML:
			section.Blocks = append(section.Blocks, page.Details{Summary: name + ", which shares nothing with this decision", Blocks: []page.Block{custom("listing", l)}})
		case shown.has(i):
			section.Blocks = append(section.Blocks, page.Text(name+": "+l.Options), l.plain())
		default:
			others = append(others, name)
		}
	}
	if others != nil {
		section.Blocks = append(section.Blocks, page.Text("Left out, as they share nothing with this decision (see --all): "+strings.Join(others, ", ")))
	}
	return section
}

func (l listing) plain() page.Block {
	var code strings.Builder
	for _, line := range l.Lines {
		margin := "  "
		if line.Defect {
			margin = "! "
		}
		code.WriteString(margin + strings.Repeat("  ", line.Depth) + page.Printable(line.Text) + "\n")
	}
	return page.Code(code.String())
}
