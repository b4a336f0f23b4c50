package preview

import (
	"net/url"
	"strings"
)

// Hidden stands in for a secret.
const Hidden = "[redacted]"

// Sensitive is the default test of a name: it contains pass, token, secret, card, cvv, ssn or auth, in any case.
func Sensitive(name string) bool {
	for i := range len(name) {
		var word string
		switch name[i] | 0x20 {
		case 'p':
			word = "pass"
		case 't':
			word = "token"
		case 'a':
			word = "auth"
		case 's':
			word = "secret"
			if startsWith(name[i:], "ssn") {
				return true
			}
		case 'c':
			word = "card"
			if startsWith(name[i:], "cvv") {
				return true
			}
		default:
			continue
		}
		if startsWith(name[i:], word) {
			return true
		}
	}
	return false
}

func startsWith(text, word string) bool {
	return len(text) >= len(word) && text[1]|0x20 == word[1] && strings.EqualFold(text[:len(word)], word)
}

// Hides reports whether the values under this name are hidden.
func (p Printer) Hides(name string) bool {
	if p.Sensitive == nil {
		return Sensitive(name)
	}
	return name != "" && p.Sensitive(name)
}

// Text hides the secrets in free text, a query, a form or embedded JSON: whatever follows a sensitive name and an
// equals sign or a colon, and the credentials in a URL.
func (p Printer) Text(text string) string {
	var b strings.Builder
	copied := 0
	hide := func(from, to int) int {
		if from < to {
			b.WriteString(text[copied:from])
			b.WriteString(Hidden)
			copied = to
		}
		return to - 1
	}
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] != '=' && text[i] != ':':
		case strings.HasPrefix(text[i:], "://"):
			host := text[i+3 : valueEnd(text, i+3, "/?# ")]
			i = hide(i+3, i+3+max(strings.LastIndexByte(host, '@'), 0))
		case p.Hides(nameBefore(text[copied:i])):
			i = hide(valueAfter(text, i))
		}
	}
	if copied == 0 {
		return text
	}
	return b.String() + text[copied:]
}

func nameBefore(text string) string {
	text = strings.TrimRight(text, `"' `)
	name := text[strings.LastIndexAny(text, "?&#/;,{ \"'=:\n")+1:]
	if decoded, err := url.QueryUnescape(name); err == nil {
		return decoded
	}
	return name
}

// valueAfter is the extent of the value that follows the separator at this position.
func valueAfter(text string, separator int) (from, to int) {
	from = len(text) - len(strings.TrimLeft(text[separator+1:], " "))
	switch {
	case from < len(text) && (text[from] == '"' || text[from] == '\''):
		to = from + 1
		for to < len(text) && (text[to] != text[from] || text[to-1] == '\\') {
			to++
		}
		return from + 1, to
	case text[separator] == ':': // A header's value may hold spaces, as in "Bearer abc".
		return from, valueEnd(text, from, ",;}\n")
	}
	return from, valueEnd(text, from, "&#; \n")
}

func valueEnd(text string, from int, stops string) int {
	if n := strings.IndexAny(text[from:], stops); n >= 0 {
		return from + n
	}
	return len(text)
}

// minPathSecret is long enough to leave ordinary ids and words, as in /cards/12 and /auth/refresh, readable.
const minPathSecret = 12

// longID is the length from which a path shows only the ends of an id. In full, one takes a token for every two digits.
const longID = 16

// URL previews a URL in at most width characters. A long path segment after a sensitive one is hidden too.
func (p Printer) URL(raw string, width int) string {
	text := p.Text(head(raw, 4*width))
	end := valueEnd(text, 0, "?#")
	previous, at := "", 0
	for segment := range strings.SplitSeq(text[:end], "/") {
		shown := segment
		if len(segment) >= minPathSecret && p.Hides(previous) {
			shown = Hidden
		} else if len(segment) >= longID && strings.Trim(segment, "0123456789abcdefABCDEF-") == "" {
			shown = segment[:3] + "…" + segment[len(segment)-4:]
		}
		if shown != segment {
			text = text[:at] + shown + text[at+len(segment):]
		}
		previous, at = segment, at+len(shown)+1
	}
	return Cut(text, width)
}
