package serialize

import (
	"cmp"
	"strings"
	"unicode"
)

// Segment is the text that a model reads for this section.
func (s Section) Segment() string {
	text := trim(s.Text)
	if len(s.Lines) > 0 {
		text = strings.Join(s.Lines, "\n")
	}
	if s.Key == "" {
		return text
	}
	return s.Key + ": " + text
}

// Header is the text that introduces q to a model. The ID is never shown.
func (q Question) Header() string {
	if header := trim(q.Instructions); header != "" {
		return header
	}
	switch q.Type {
	case Score:
		return "Which level best describes the state?"
	case Noul:
		return "Is the statement true of the state?"
	default:
		return "Which option best fits the state?"
	}
}

// Items is the text of each outcome of q, in the order of an Answer.
func (q Question) Items() []string {
	items := make([]string, q.Outcomes())
	for i, option := range q.Options[:min(len(items), len(q.Options))] {
		items[i] = trim(option.Description)
		if q.Type == Choice {
			items[i] = choiceItem(option.Label, items[i])
		}
	}
	if q.Type == Noul {
		items[0], items[1] = cmp.Or(items[0], "yes"), cmp.Or(items[1], "no")
	}
	return items
}

func choiceItem(label, description string) string {
	if description == "" || description == label {
		return label
	}
	return label + ": " + description
}

// trim is Python's str.strip, which also counts the four ASCII separators as space.
func trim(s string) string {
	return strings.TrimFunc(s, func(r rune) bool { return unicode.IsSpace(r) || '\x1c' <= r && r <= '\x1f' })
}
