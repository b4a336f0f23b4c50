package verify

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/genclass-dev/genclass-sim/internal/page"
)

const reportFormat = "genclass-sim-verify/1"

// Report is the result of every check.
type Report struct {
	Format string `json:"format"`
	// OK is whether no check failed.
	OK     bool    `json:"ok"`
	Rows   int     `json:"rows"`
	Checks []Check `json:"checks"`
	// Relabelled measures the noise in the labels. It never fails the report.
	Relabelled *Relabelled `json:"relabelled,omitempty"`
}

// Check is the result of one check.
type Check struct {
	Name   string  `json:"name"`
	Status Status  `json:"status"`
	Detail string  `json:"detail"`
	Faults []Fault `json:"faults,omitempty"`
}

// Status says how a check went.
type Status string

// The statuses.
const (
	Passed  Status = "ok"
	Failed  Status = "failed"
	Skipped Status = "skipped"
)

// Fault is a broken rule, how often it was broken, and the first place.
type Fault struct {
	Rule  string `json:"rule"`
	Count int    `json:"count"`
	First string `json:"first"`
}

type faults []Fault

func (f *faults) add(rule, place string) {
	at := slices.IndexFunc(*f, func(fault Fault) bool { return fault.Rule == rule })
	if at < 0 {
		at, *f = len(*f), append(*f, Fault{Rule: rule, First: place})
	}
	(*f)[at].Count++
}

func (f faults) check(name, detail string) Check {
	if len(f) > 0 {
		return Check{name, Failed, detail, f}
	}
	return Check{name, Passed, detail, nil}
}

func skipped(name, why string) Check { return Check{Name: name, Status: Skipped, Detail: why} }

func (r *Report) judged() *Report {
	r.OK = !slices.ContainsFunc(r.Checks, func(c Check) bool { return c.Status == Failed })
	return r
}

// Page lays the report out. Source says where the rows came from.
func (r *Report) Page(source string) page.Page {
	var checks page.Table
	p := page.Page{Title: source + " is sound", Sections: []page.Section{{}}}
	for _, check := range r.Checks {
		checks.Add(check.Name, string(check.Status), check.Detail)
		if check.Status != Failed {
			continue
		}
		p.Title = source + " is NOT sound"
		section := page.Section{Title: "Failed: " + check.Name}
		for _, fault := range check.Faults {
			section.Blocks = append(section.Blocks, page.Code(fmt.Sprintf("%s × %s\n  first: %s",
				humanize.Comma(int64(fault.Count)), page.Printable(fault.Rule), page.Printable(fault.First))))
		}
		p.Sections = append(p.Sections, section)
	}
	p.Sections[0].Blocks = []page.Block{checks}
	if r.Relabelled != nil {
		p.Sections = append(p.Sections, r.Relabelled.section())
	}
	return p
}

func counted(n int, noun string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(n, noun, "")
}
