package page

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Charts are laid out in these units and scale with the page.
const (
	chartWidth = 560
	charWidth  = 6.6
	longestTag = 34
	colours    = 8
)

// Format spells a value on a chart. Where it is nil, Number is used.
type Format func(float64) string

// Number spells x with at most three significant digits after the whole part's.
func Number(x float64) string {
	if math.Abs(x) >= 100 {
		return strconv.FormatFloat(x, 'f', 0, 64)
	}
	return strconv.FormatFloat(x, 'g', 3, 64)
}

// Percent spells a fraction as a percentage.
func Percent(x float64) string { return Number(100*x) + "%" }

// Bars is a horizontal bar chart with one line per label. Several series are stacked. Values may be negative, and a
// NaN is left out.
type Bars struct {
	Title  string
	Labels []string
	Series []Series
	Format Format
}

// Series has one value for each label of Bars.
type Series struct {
	Name   string
	Values []float64
}

// Lines is a line chart. Its axes span the points, and the Y axis includes 0.
type Lines struct {
	Title, XLabel, YLabel string
	Series                []Line
	FormatX, FormatY      Format
}

// Line is a list of points. A point with a NaN or an infinity is left out.
type Line struct {
	Name string
	X, Y []float64
	// Step holds each value until the next point. Dashed suits a reference, and Dots marks the points.
	Step, Dashed, Dots bool
}

// HeatMap is a grid of values, Values[row][column], shaded by size. Zeros are left blank.
type HeatMap struct {
	Title         string
	Rows, Columns []string
	Values        [][]float64
	Format        Format
	// ByRow shades each value against the largest in its own row, so that rare rows stay readable.
	ByRow bool
}

// drawing is a chart reduced to shapes.
type drawing struct {
	Title         string
	Width, Height float64
	Legend        []legendEntry
	Rules         []rule
	Boxes         []box
	Paths         []path
	Dots          []dot
	Tags          []tag
}

type (
	legendEntry struct {
		Name   string
		Colour int
	}
	rule struct{ X1, Y1, X2, Y2 float64 }
	box  struct {
		X, Y, Width, Height, Opacity float64
		Colour                       int
		Tip                          string
	}
	path struct {
		Steps  string
		Colour int
		Dashed bool
	}
	dot struct {
		X, Y   float64
		Colour int
		Tip    string
	}
	tag struct {
		X, Y, Turn  float64
		Text, Class string
	}
)

func (b Bars) view() (string, any) {
	const pitch = 24
	d := drawing{Title: b.Title, Width: chartWidth, Height: float64(pitch*len(b.Labels)) + 4}
	below, above := make([]float64, len(b.Labels)), make([]float64, len(b.Labels))
	b.each(func(_, i int, value float64) {
		below[i], above[i] = below[i]+min(value, 0), above[i]+max(value, 0)
	})
	x := axis{from: tagsWidth(b.Labels), to: chartWidth - 64}
	x.cover(below...)
	x.cover(above...)
	for i, label := range b.Labels {
		y := float64(pitch*i) + 17
		d.Tags = append(d.Tags, tag{X: x.from - 8, Y: y, Text: shortened(label), Class: "end"},
			tag{X: x.at(above[i]) + 6, Y: y, Text: b.Format.spell(above[i] + below[i]), Class: "muted"})
	}
	clear(below)
	clear(above)
	b.each(func(s, i int, value float64) {
		start := above[i]
		if below[i], above[i] = below[i]+min(value, 0), above[i]+max(value, 0); value < 0 {
			start = below[i]
		}
		d.Boxes = append(d.Boxes, box{
			X: x.at(start), Y: float64(pitch*i) + 4, Width: x.at(start+math.Abs(value)) - x.at(start), Height: pitch - 6,
			Opacity: 1, Colour: s % colours,
			Tip: strings.TrimSpace(b.Labels[i]+" "+b.Series[s].Name) + ": " + b.Format.spell(value),
		})
	})
	d.Rules = []rule{{x.at(0), 0, x.at(0), d.Height}}
	for s, series := range b.Series {
		d.name(series.Name, s)
	}
	return "chart", d
}

func (b Bars) each(visit func(series, label int, value float64)) {
	for s, series := range b.Series {
		for i, value := range series.Values[:min(len(series.Values), len(b.Labels))] {
			if finite(value) && value != 0 {
				visit(s, i, value)
			}
		}
	}
}

func (l Lines) view() (string, any) {
	d := drawing{Title: l.Title, Width: chartWidth, Height: 300}
	x := axis{from: 66, to: chartWidth - 20, low: math.Inf(1), high: math.Inf(-1)}
	y := axis{from: d.Height - 44, to: 10}
	for _, line := range l.Series {
		x.cover(line.X...)
		y.cover(line.Y...)
	}
	for _, value := range x.ticks() {
		d.Tags = append(d.Tags, tag{X: x.at(value), Y: y.from + 17, Text: l.FormatX.spell(value), Class: "middle muted"})
	}
	for _, value := range y.ticks() {
		d.Rules = append(d.Rules, rule{x.from, y.at(value), x.to, y.at(value)})
		d.Tags = append(d.Tags, tag{X: x.from - 6, Y: y.at(value) + 4, Text: l.FormatY.spell(value), Class: "end muted"})
	}
	d.Tags = append(d.Tags, tag{X: (x.from + x.to) / 2, Y: d.Height - 6, Text: l.XLabel, Class: "middle"},
		tag{X: 12, Y: (y.from + y.to) / 2, Turn: -90, Text: l.YLabel, Class: "middle"})
	for s, line := range l.Series {
		var steps strings.Builder
		step := "M%.1f %.1f"
		for i := range min(len(line.X), len(line.Y)) {
			if !finite(line.X[i]) || !finite(line.Y[i]) {
				continue
			}
			fmt.Fprintf(&steps, step, x.at(line.X[i]), y.at(line.Y[i]))
			if step = "L%.1f %.1f"; line.Step {
				step = "H%.1fV%.1f"
			}
			if line.Dots {
				tip := l.FormatX.spell(line.X[i]) + ", " + l.FormatY.spell(line.Y[i])
				d.Dots = append(d.Dots, dot{x.at(line.X[i]), y.at(line.Y[i]), s % colours, tip})
			}
		}
		d.Paths = append(d.Paths, path{steps.String(), s % colours, line.Dashed})
		d.name(line.Name, s)
	}
	return "chart", d
}

func (h HeatMap) view() (string, any) {
	const pitch, slant = 26, 35
	left, top := tagsWidth(h.Rows), 0.6*tagsWidth(h.Columns)+8
	width := max(46, min(72, (chartWidth-left-40)/float64(len(h.Columns))))
	d := drawing{
		Title: h.Title, Width: max(chartWidth, left+width*float64(len(h.Columns))+40), Height: top + float64(pitch*len(h.Rows)),
	}
	for c, name := range h.Columns {
		d.Tags = append(d.Tags, tag{X: left + width*(float64(c)+0.4), Y: top - 6, Turn: -slant, Text: shortened(name)})
	}
	var shade axis
	for _, values := range h.Values {
		shade.cover(values...)
	}
	for r, values := range h.Values[:min(len(h.Values), len(h.Rows))] {
		y := top + float64(pitch*r)
		d.Tags = append(d.Tags, tag{X: left - 8, Y: y + 17, Text: shortened(h.Rows[r]), Class: "end"})
		if h.ByRow {
			shade = axis{}
			shade.cover(values...)
		}
		for c, value := range values[:min(len(values), len(h.Columns))] {
			cell := box{X: left + width*float64(c), Y: y, Width: width - 2, Height: pitch - 2, Opacity: 0.04}
			if finite(value) && value != 0 {
				// The darkest shade still lets text of the usual colour be read.
				cell.Opacity = 0.1 + 0.5*math.Abs(value)/max(shade.high, -shade.low)
				cell.Tip = h.Rows[r] + ", " + h.Columns[c] + ": " + h.Format.spell(value)
				d.Tags = append(d.Tags, tag{X: cell.X + cell.Width/2, Y: y + 16, Text: h.Format.spell(value), Class: "middle small"})
			}
			d.Boxes = append(d.Boxes, cell)
		}
	}
	return "chart", d
}

func (d *drawing) name(series string, index int) {
	if series != "" {
		d.Legend = append(d.Legend, legendEntry{series, index % colours})
	}
}

// axis maps values from low to high onto positions.
type axis struct{ low, high, from, to float64 }

func (a *axis) cover(values ...float64) {
	for _, value := range values {
		if finite(value) {
			a.low, a.high = min(a.low, value), max(a.high, value)
		}
	}
}

func (a *axis) at(value float64) float64 {
	if a.high <= a.low {
		return a.from
	}
	return a.from + (value-a.low)/(a.high-a.low)*(a.to-a.from)
}

// ticks widens the axis to round numbers and returns them.
func (a *axis) ticks() []float64 {
	if a.high < a.low {
		a.low = 0
	}
	if a.high <= a.low {
		a.high = a.low + max(1, math.Abs(a.low))
	}
	span := a.high - a.low
	step := math.Pow10(int(math.Floor(math.Log10(span))) - 1)
	for _, factor := range []float64{2, 2.5, 2, 2} {
		if span/step > 6 {
			step *= factor
		}
	}
	first, last := math.Floor(a.low/step+1e-9), math.Ceil(a.high/step-1e-9)
	a.low, a.high = first*step, last*step
	var ticks []float64
	for i := 0.0; i <= min(last-first, 8); i++ {
		ticks = append(ticks, (first+i)*step)
	}
	return ticks
}

func (f Format) spell(x float64) string {
	if f == nil {
		return Number(x)
	}
	return f(x)
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

func shortened(text string) string {
	if utf8.RuneCountInString(text) <= longestTag {
		return text
	}
	return string([]rune(text)[:longestTag-1]) + "…"
}

func tagsWidth(texts []string) float64 {
	longest := 0
	for _, text := range texts {
		longest = max(longest, utf8.RuneCountInString(shortened(text)))
	}
	return charWidth*float64(longest) + 16
}
