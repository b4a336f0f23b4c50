// Package page draws self-contained HTML pages: one layout, in light and dark, with tables and SVG charts. All text
// passes through html/template, so markup in a user's words stays text, and a page loads nothing from anywhere.
package page

import (
	"bytes"
	"embed"
	"html/template"
	"io"
	"strings"
)

//go:embed page.html charts.html page.css
var files embed.FS

var templates = parseTemplates()

func parseTemplates() *template.Template {
	set := template.New("")
	draw := func(b Block) (template.HTML, error) { return execute(set, b) }
	return template.Must(set.Funcs(template.FuncMap{"draw": draw}).ParseFS(files, "*"))
}

// Page is a titled list of sections. With more than three titled sections it gets a row of links to them.
type Page struct {
	Title, Subtitle string
	Sections        []Section
	// Style and Script are added to the page as they are, and must hold no user's text. A style can use the variables
	// and classes of page.css.
	Style  template.CSS
	Script template.JS
}

// Section is a card. Note, under the title, says how to read it.
type Section struct {
	Title, Note string
	Blocks      []Block
}

// Block is one of Text, Code, Tiles, Table, Row, Details, Custom, Bars, Lines and HeatMap.
type Block interface {
	// view names a template and gives its data.
	view() (name string, data any)
}

// Write draws the page.
func (p Page) Write(w io.Writer) error {
	var whole bytes.Buffer // So that a failure leaves no half page.
	if err := templates.ExecuteTemplate(&whole, "page", p); err != nil {
		return err
	}
	_, err := whole.WriteTo(w)
	return err
}

// Text is a paragraph.
type Text string

// Code is preformatted text.
type Code string

// Tiles are headline figures.
type Tiles []Tile

// Tile is one headline figure.
type Tile struct {
	Label, Value, Note string
	Tone               Tone
}

// Tone colours a figure or a table row. Colour is never the only sign: the words must say it too.
type Tone string

// The tones. The zero Tone is neutral.
const (
	Good Tone = "good"
	Warn Tone = "warn"
	Bad  Tone = "bad"
)

// Row sets blocks side by side, wrapping on narrow screens.
type Row []Block

// Details hides blocks until its summary is clicked.
type Details struct {
	Summary string
	Blocks  []Block
}

// Custom is the caller's own template with its data.
type Custom struct {
	Template *template.Template
	Data     any
}

func (t Text) view() (string, any)    { return "text", t }
func (c Code) view() (string, any)    { return "code", c }
func (t Tiles) view() (string, any)   { return "tiles", t }
func (r Row) view() (string, any)     { return "row", r }
func (d Details) view() (string, any) { return "details", d }
func (c Custom) view() (string, any)  { return c.Template.Name(), c.Data }

func execute(set *template.Template, b Block) (template.HTML, error) {
	if custom, ok := b.(Custom); ok {
		set = custom.Template
	}
	name, data := b.view()
	var out strings.Builder
	err := set.ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), err
}
