package tokenizer

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// file is the part of tokenizer.json that decides ids.
type file struct {
	Model struct {
		Type         string           `json:"type"`
		Vocab        map[string]int32 `json:"vocab"`
		Merges       []mergeRule      `json:"merges"`
		IgnoreMerges bool             `json:"ignore_merges"`
		Dropout      float64          `json:"dropout"`
		Prefix       string           `json:"continuing_subword_prefix"`
		Suffix       string           `json:"end_of_word_suffix"`
		Unknown      string           `json:"unk_token"`
		FuseUnknown  bool             `json:"fuse_unk"`
		ByteFallback bool             `json:"byte_fallback"`
	} `json:"model"`
	AddedTokens []struct {
		ID         int32  `json:"id"`
		Content    string `json:"content"`
		Special    bool   `json:"special"`
		Normalized bool   `json:"normalized"`
		LStrip     bool   `json:"lstrip"`
		RStrip     bool   `json:"rstrip"`
		SingleWord bool   `json:"single_word"`
	} `json:"added_tokens"`
	Normalizer   *step `json:"normalizer"`
	PreTokenizer *step `json:"pre_tokenizer"`
}

// step is a normalizer or a pre-tokenizer.
type step struct {
	Type           string  `json:"type"`
	Normalizers    []*step `json:"normalizers"`
	PreTokenizers  []*step `json:"pretokenizers"`
	AddPrefixSpace bool    `json:"add_prefix_space"`
	UseRegex       *bool   `json:"use_regex"`
}

// mergeRule is written as "a b" in older files and as ["a", "b"] in newer ones.
type mergeRule []string

func (r *mergeRule) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return json.Unmarshal(data, (*[]string)(r))
	}
	var joined string
	err := json.Unmarshal(data, &joined)
	*r = strings.Split(joined, " ")
	return err
}

// Parse reads the contents of a tokenizer.json. It refuses a file whose ids it could not reproduce.
func Parse(data []byte) (*Tokenizer, error) {
	data, err := unicode.UTF8BOM.NewDecoder().Bytes(data)
	if err != nil {
		return nil, err
	}
	var f file
	if err := json.Unmarshal(data, &f); err != nil {
		return nil, fmt.Errorf("not the tokenizer.json of a byte-level BPE: %w", err)
	}
	t := &Tokenizer{ids: maps.Clone(f.Model.Vocab)}
	if err := t.readModel(&f); err != nil {
		return nil, err
	}
	if err := errors.Join(t.readNormalizer(f.Normalizer), t.readPreTokenizer(f.PreTokenizer), t.readAddedTokens(&f)); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Tokenizer) readNormalizer(s *step) error {
	if s == nil {
		return nil
	}
	forms := map[string]norm.Form{"NFC": norm.NFC, "NFD": norm.NFD, "NFKC": norm.NFKC, "NFKD": norm.NFKD}
	if form, ok := forms[s.Type]; ok {
		t.normalizers = append(t.normalizers, form.String)
		return nil
	}
	switch s.Type {
	case "Lowercase":
		// İ is the one letter whose lower case is two characters, which strings.ToLower does not know.
		t.normalizers = append(t.normalizers, strings.NewReplacer("İ", "i\u0307").Replace, strings.ToLower)
	case "Sequence":
		for _, inner := range s.Normalizers {
			if err := t.readNormalizer(inner); err != nil {
				return err
			}
		}
	default:
		return fmt.Errorf("normalizer %q is not supported: use NFC, NFD, NFKC, NFKD, Lowercase or none", s.Type)
	}
	return nil
}

func (t *Tokenizer) readPreTokenizer(s *step) error {
	if s != nil && s.Type == "Sequence" && len(s.PreTokenizers) == 1 {
		return t.readPreTokenizer(s.PreTokenizers[0])
	}
	if s == nil || s.Type != "ByteLevel" {
		return errors.New("pre_tokenizer is not supported: it must be ByteLevel alone")
	}
	t.prefixSpace, t.splitWords = s.AddPrefixSpace, s.UseRegex == nil || *s.UseRegex
	return nil
}

func (t *Tokenizer) readAddedTokens(f *file) error {
	for _, added := range f.AddedTokens {
		if !added.Special && (added.LStrip || added.RStrip || added.SingleWord) {
			return fmt.Errorf("added token %q sets lstrip, rstrip or single_word, which only special tokens may", added.Content)
		}
		token, set := addedToken{text: added.Content, id: added.ID, special: added.Special}, &t.raw
		if added.Normalized {
			token.text, set = t.normalize(token.text), &t.normalized
		}
		if token.text == "" || token.id < 0 {
			return fmt.Errorf("added token %d %q needs text and an id from 0", added.ID, added.Content)
		}
		set.add(token)
		t.ids[added.Content] = added.ID
	}
	return nil
}

func (t *Tokenizer) readModel(f *file) error {
	spec := &f.Model
	switch {
	case spec.Type != "BPE" && (spec.Type != "" || spec.Merges == nil):
		return fmt.Errorf("model.type is %q, and only BPE is supported", spec.Type)
	case len(spec.Vocab) == 0:
		return errors.New("model.vocab is empty")
	case spec.Dropout != 0:
		return errors.New("model.dropout makes ids random: set it to null")
	case spec.Prefix != "" || spec.Suffix != "":
		return errors.New("continuing_subword_prefix and end_of_word_suffix are not supported")
	case spec.FuseUnknown || spec.ByteFallback:
		return errors.New("fuse_unk and byte_fallback are not supported")
	}
	m := &t.model
	m.merges = make(map[uint64]merge, len(spec.Merges))
	for rank, rule := range spec.Merges {
		if len(rule) != 2 {
			return fmt.Errorf("merge %d %q is not a pair", rank, rule)
		}
		left, hasLeft := spec.Vocab[rule[0]]
		right, hasRight := spec.Vocab[rule[1]]
		id, hasResult := spec.Vocab[rule[0]+rule[1]]
		if !hasLeft || !hasRight || !hasResult {
			return fmt.Errorf("merge %d %q uses a token that model.vocab lacks", rank, rule)
		}
		m.merges[pair(left, right)] = merge{rank: int32(rank), id: id}
	}

	unknown, ok := spec.Vocab[spec.Unknown]
	if !ok || spec.Unknown == "" {
		unknown = none
	}
	alphabet := byteAlphabet()
	for char, b := range alphabet {
		if m.bytes[b], ok = spec.Vocab[string(char)]; !ok {
			m.bytes[b] = unknown
		}
	}

	m.whole = make(map[string]int32, len(spec.Vocab))
	var ids []int32
	for token, id := range spec.Vocab {
		if id < 0 {
			return fmt.Errorf("token %q has the negative id %d", token, id)
		}
		if word, ok := rawBytes(token, alphabet); ok {
			if ids = m.appendWord(ids[:0], word); spec.IgnoreMerges || len(ids) == 1 && ids[0] == id {
				m.whole[word] = id
			}
		}
	}
	return nil
}

// byteAlphabet maps the characters that a byte-level vocabulary is spelled in to the bytes they stand for.
func byteAlphabet() map[rune]byte {
	alphabet := make(map[rune]byte, 256)
	substitute := rune(256)
	for b := range rune(256) {
		if 33 <= b && b <= 126 || 161 <= b && b != 173 {
			alphabet[b] = byte(b)
		} else {
			alphabet[substitute] = byte(b)
			substitute++
		}
	}
	return alphabet
}

func rawBytes(token string, alphabet map[rune]byte) (string, bool) {
	word := make([]byte, 0, len(token))
	for _, char := range token {
		b, ok := alphabet[char]
		if !ok {
			return "", false
		}
		word = append(word, b)
	}
	return string(word), true
}
