// Package tokenizer is a byte-level BPE tokenizer that reads Hugging Face's tokenizer.json and gives the same ids as
// Python's tokenizers with encode_special_tokens set. It touches no file.
package tokenizer

import (
	"strings"
	"unicode/utf8"
)

// Tokenizer turns text into token ids. It is immutable, and so safe for concurrent use.
type Tokenizer struct {
	ids map[string]int32
	// raw tokens are cut out of the text before it is normalized, and normalized ones after.
	raw, normalized addedTokens
	normalizers     []func(string) string
	prefixSpace     bool
	splitWords      bool
	model           model
}

// ID is the id of a token as tokenizer.json spells it, such as "[CLS]".
func (t *Tokenizer) ID(token string) (int32, bool) {
	id, ok := t.ids[token]
	return id, ok
}

// Append appends the ids of text to ids. Special tokens never match, so a literal "[Q]" is ordinary text.
func (t *Tokenizer) Append(ids []int32, text string) []int32 {
	if !utf8.ValidString(text) {
		text = strings.ToValidUTF8(text, string(utf8.RuneError))
	}
	return t.raw.appendSplit(ids, text, func(ids []int32, piece string) []int32 {
		return t.normalized.appendSplit(ids, t.normalize(piece), t.appendWords)
	})
}

func (t *Tokenizer) normalize(text string) string {
	for _, normalize := range t.normalizers {
		text = normalize(text)
	}
	return text
}

func (t *Tokenizer) appendWords(ids []int32, piece string) []int32 {
	if t.prefixSpace && piece[0] != ' ' {
		piece = " " + piece
	}
	for piece != "" {
		end := len(piece)
		if t.splitWords {
			end = wordEnd(piece)
		}
		ids = t.model.appendWord(ids, piece[:end])
		piece = piece[end:]
	}
	return ids
}
