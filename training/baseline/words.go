package baseline

import (
	"strconv"
	"strings"
)

// kind is what a word is, judged by its spelling alone.
type kind uint8

const (
	plain     kind = iota // an English word
	number                // 3, 0.25s, 1.5×, v12
	reference             // #66
	path                  // /orders/:id?full=1
	field                 // cart.total, and any other identifier
	quoted                // "Save"
	nested                // {id: 3} or [1, 2]
)

// word is one token of a line.
type word struct {
	kind kind
	// text is the word without the punctuation around it. For a number it is the unit.
	text  string
	value float64
	// last is true where a clause ends.
	last bool
}

// isName reports whether the word belongs to the app, and so may be new in every app.
func (w word) isName() bool { return w.kind >= path }

// appendWords splits a line into words.
func appendWords(words []word, line string) []word {
	for {
		line = strings.TrimLeft(line, " (\t\n")
		if line == "" {
			return words
		}
		w, end := enclosed(line)
		rest := line[end:]
		length := strings.IndexByte(rest, ' ')
		if length < 0 {
			length = len(rest)
		}
		token := rest[:length]
		line = rest[length:]
		if end == 0 {
			w = classify(trimPunctuation(token))
		}
		w.last = line == "" || length > 0 && (token[length-1] == ';' || token[length-1] == '.' || token[length-1] == ':')
		words = append(words, w)
	}
}

func trimPunctuation(token string) string {
	for len(token) > 1 && strings.IndexByte("),;:.?", token[len(token)-1]) >= 0 {
		token = token[:len(token)-1]
	}
	return token
}

// enclosed reads a quoted string or a bracketed value at the start of line. It returns the length 0 if there is none.
func enclosed(line string) (word, int) {
	switch line[0] {
	case '"':
		if end := strings.IndexByte(line[1:], '"'); end >= 0 {
			return word{kind: quoted, text: line[1 : end+1]}, end + 2
		}
		return word{kind: quoted, text: line[1:]}, len(line)
	case '{', '[':
		depth := 0
		for i := range len(line) {
			switch line[i] {
			case '{', '[':
				depth++
			case '}', ']':
				depth--
			}
			if depth == 0 {
				return word{kind: nested, text: line[:i+1]}, i + 1
			}
		}
		return word{kind: nested, text: line}, len(line)
	}
	return word{}, 0
}

func classify(token string) word {
	digits, w := token, word{kind: number}
	switch token[0] {
	case '/':
		return word{kind: path, text: token}
	case '#':
		digits, w.kind = token[1:], reference
	case 'v', '+', '-', '~':
		digits, w.text = token[1:], token[:1]
	}
	end := 0
	for end < len(digits) && (isDigit(digits[end]) || end > 0 && digits[end] == '.') {
		end++
	}
	const longestUnit = len("th")
	if end > 0 && len(digits)-end <= longestUnit {
		if value, err := strconv.ParseFloat(digits[:end], 64); err == nil {
			if end < len(digits) {
				w.text = digits[end:]
			}
			w.value = value
			return w
		}
	}
	for i := 1; i < len(token); i++ {
		if c := token[i]; c == '.' || c == '/' || c == '_' || c == '(' || isUpper(c) && isLower(token[i-1]) {
			return word{kind: field, text: token}
		}
	}
	return word{kind: plain, text: token}
}

// lastPart is the final word of a name: "loading" in search.isLoading, "items" in /cart/items?page=2.
func lastPart(name string) string {
	name, _, _ = strings.Cut(name, "?")
	end := len(name)
	for end > 0 && !isLower(name[end-1]) {
		end--
	}
	start := end
	for start > 0 && isLower(name[start-1]) {
		start--
	}
	if start > 0 && isUpper(name[start-1]) {
		start--
	}
	return name[start:end]
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isLower(c byte) bool { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }
