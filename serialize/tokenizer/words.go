package tokenizer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type class uint8

const (
	other class = iota
	letter
	number
	space
)

// wordEnd is the length of the first match in s of GPT-2's pattern, which Go's regexp cannot express:
//
//	's|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+
func wordEnd(s string) int {
	if s[0] == '\'' {
		for _, contraction := range [...]string{"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"} {
			if strings.HasPrefix(s, contraction) {
				return len(contraction)
			}
		}
	}
	end := 0
	if s[0] == ' ' && len(s) > 1 {
		end = 1
	}
	kind, _ := classify(s[end:])
	last := 0
	for end < len(s) {
		next, size := classify(s[end:])
		if next != kind {
			break
		}
		last, end = end, end+size
	}
	// A run of white space leaves its last character to the word that follows.
	if kind == space && end < len(s) && last > 0 {
		return last
	}
	return end
}

// classify gives the class and the size of the first character of s.
func classify(s string) (class, int) {
	r, size := utf8.DecodeRuneInString(s)
	switch {
	case unicode.IsLetter(r):
		return letter, size
	case unicode.IsNumber(r):
		return number, size
	case unicode.IsSpace(r):
		return space, size
	default:
		return other, size
	}
}
