package datasets

import (
	"bytes"
	_ "embed"
	"errors"
	"io/fs"
	"os"
	"text/template"

	"github.com/dustin/go-humanize"

	"github.com/genclass-dev/genclass-sim/rows"
)

//go:embed card.md.tmpl
var cardText string

var cardTemplate = template.Must(template.New("card").
	Funcs(template.FuncMap{"comma": func(n int) string { return humanize.Comma(int64(n)) }}).Parse(cardText))

// cardSplit is a split that has rows, under its Hugging Face name too.
type cardSplit struct {
	Name    rows.Split
	HubName string
	Rows    int
}

func card(manifest *Manifest) ([]byte, error) {
	var present []cardSplit
	for i, hubName := range [len(splits)]string{"train", "validation", "test"} {
		if n := manifest.SplitRows(splits[i]); n > 0 {
			present = append(present, cardSplit{splits[i], hubName, n})
		}
	}
	var text bytes.Buffer
	err := cardTemplate.Execute(&text, struct {
		*Manifest
		Splits []cardSplit
	}{manifest, present})
	return text.Bytes(), err
}

// writeCard writes the dataset card, unless the user has edited it. People do, before they publish a dataset, so a
// copy of the card as it was written is kept to tell.
func (s store) writeCard(manifest *Manifest) error {
	text, err := card(manifest)
	if err != nil {
		return err
	}
	cardPath, copyPath := s.path(cardName), s.path(partsName, "card.md")
	current, err := os.ReadFile(cardPath)
	written, _ := os.ReadFile(copyPath)
	if errors.Is(err, fs.ErrNotExist) || err == nil && bytes.Equal(current, written) {
		err = writeFile(s.scratch(), cardPath, text)
	}
	if err != nil {
		return err
	}
	return writeFile(s.scratch(), copyPath, text)
}
