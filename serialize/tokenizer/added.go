package tokenizer

import (
	"slices"
	"strings"
)

type addedToken struct {
	text    string
	id      int32
	special bool
}

// addedTokens holds tokens by their first byte, longest first.
type addedTokens [256][]addedToken

func (a *addedTokens) add(token addedToken) {
	bucket := &a[token.text[0]]
	at, _ := slices.BinarySearchFunc(*bucket, token, func(x, y addedToken) int { return len(y.text) - len(x.text) })
	*bucket = slices.Insert(*bucket, at, token)
}

// appendSplit appends the added tokens of text, leftmost and longest, and leaves the text between them to between.
func (a *addedTokens) appendSplit(ids []int32, text string, between func([]int32, string) []int32) []int32 {
	start := 0
	for at := 0; at < len(text); {
		token := a.prefixOf(text[at:])
		if token == nil {
			at++
			continue
		}
		// A special token stays text, but as in Python no other added token is found inside it.
		if !token.special {
			if start < at {
				ids = between(ids, text[start:at])
			}
			ids = append(ids, token.id)
			start = at + len(token.text)
		}
		at += len(token.text)
	}
	if start < len(text) {
		ids = between(ids, text[start:])
	}
	return ids
}

func (a *addedTokens) prefixOf(text string) *addedToken {
	bucket := a[text[0]]
	for i := range bucket {
		if strings.HasPrefix(text, bucket[i].text) {
			return &bucket[i]
		}
	}
	return nil
}
