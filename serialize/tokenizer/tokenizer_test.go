package tokenizer_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/peers"
	"github.com/genclass-dev/genclass-sim/serialize/tokenizer"
)

const small = `{"model": {"type": "BPE", "ignore_merges": false,
  "vocab": {"a": 0, "b": 1, "Ġ": 2, "aa": 3, "ab": 4, "Ġab": 5, "ba": 6, "[": 7, "Q": 8, "]": 9},
  "merges": ["a b", ["a", "a"], "Ġ ab"]},
  "added_tokens": [{"id": 10, "content": "[Q]", "special": true}, {"id": 11, "content": "  "}, {"id": 12, "content": "   "}],
  "normalizer": {"type": "NFC"}, "pre_tokenizer": {"type": "ByteLevel"}}`

func parse(t testing.TB, file string) *tokenizer.Tokenizer {
	t.Helper()
	parsed, err := tokenizer.Parse([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func Example() {
	t, _ := tokenizer.Parse([]byte(small))
	fmt.Println(t.Append(nil, "aab ab"))
	// Output: [0 4 5]
}

func TestMergesAndAddedTokens(t *testing.T) {
	tok := parse(t, "\ufeff"+strings.ReplaceAll(small, "\n", "\r\n"))
	for text, want := range map[string][]int32{
		"":                           nil,
		"aaa":                        {3, 0},
		"ba":                         {1, 0},
		"[Q]":                        {7, 8, 9},
		"a     b":                    {0, 12, 11, 1},
		strings.Repeat("a", 200_000): slices.Repeat([]int32{3}, 100_000),
	} {
		if got := tok.Append(nil, text); !slices.Equal(got, want) {
			t.Errorf("%.20q: got %v, want %v", text, got, want)
		}
	}
	whole := parse(t, strings.Replace(small, "false", "true", 1))
	if got := whole.Append(nil, "ba"); !slices.Equal(got, []int32{6}) {
		t.Errorf("with ignore_merges: got %v", got)
	}
}

func TestRefusesWhatItCannotReproduce(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{`"BPE"`, `"WordPiece"`, "only BPE"},
		{`"BPE"`, `"BPE", "dropout": 0.1`, "dropout"},
		{`"BPE"`, `"BPE", "end_of_word_suffix": "</w>"`, "end_of_word_suffix"},
		{`"BPE"`, `"BPE", "byte_fallback": true`, "byte_fallback"},
		{`"a b"`, `"b b"`, "model.vocab lacks"},
		{`"a b"`, `"ab"`, "not a pair"},
		{`"ba": 6`, `"ba": -6`, "negative id"},
		{`"id": 11`, `"id": 11, "lstrip": true`, "lstrip"},
		{`"  "`, `""`, "needs text"},
		{`"NFC"`, `"BertNormalizer"`, "BertNormalizer"},
		{`"ByteLevel"`, `"Metaspace"`, "must be ByteLevel"},
		{`}}`, ``, "not the tokenizer.json"},
	} {
		if _, err := tokenizer.Parse([]byte(strings.Replace(small, test.old, test.new, 1))); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.new, err, test.want)
		}
	}
}

// awkwardTexts joins at random the pieces that tokenizers disagree on.
func awkwardTexts() []string {
	pieces := []string{
		" ", "  ", strings.Repeat(" ", 27), "\n", "\r\n", "\t", "\u00a0", "\u0085", "\u2003", "\u3000", "\u200b", "\ufeff", "\x00", "\x1c",
		"'s", "'S", "'re", "'ll", "'d", "'", "the", "search", "results", "aaaa", "ABC", "abc", "x", "GET /api/items/:id", "0.25s", "1234", "²", "Ⅳ", "٣",
		"été", "e\u0301t", "\u0323\u0307", "Å", "\u212b", "ﬁ", "İ", "ΟΔΟΣ", "ß", "日本語", "한글", "\u1112\u1161", "हिन्दी", "ｆｕｌｌ",
		"🙂", "👩‍👩‍👧", "🇳🇿", "❤️", "…", "—", "[Q]", "[MASK]", "[Q", "Q]x", "|||IP|||", "|||", "Ġ", `"`, "\\",
	}
	random := rand.New(rand.NewPCG(1, 2))
	texts := append([]string{""}, pieces...)
	for range 2000 {
		var text strings.Builder
		for range 2 + random.IntN(10) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		texts = append(texts, text.String())
	}
	return texts
}

func TestSameIDsAsPython(t *testing.T) {
	texts := awkwardTexts()
	input, err := json.Marshal(texts)
	if err != nil {
		t.Fatal(err)
	}
	python := exec.CommandContext(t.Context(), peers.Python(t), "testdata/peer.py")
	python.Stdin, python.Stderr = bytes.NewReader(input), os.Stderr
	output, err := python.Output()
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Name, File string
		IDs        [][]int32
	}
	if err := json.Unmarshal(output, &cases); err != nil || len(cases) == 0 {
		t.Fatalf("%d cases: %v", len(cases), err)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			tok := parse(t, c.File)
			for i, text := range texts {
				if got := tok.Append(nil, text); !slices.Equal(got, c.IDs[i]) {
					t.Fatalf("%+q: got %v, want %v", text, got, c.IDs[i])
				}
			}
		})
	}
}

func FuzzParseAndAppend(f *testing.F) {
	f.Add(small, "aab  [Q] \xff'll")
	f.Fuzz(func(t *testing.T, file, text string) {
		tok, err := tokenizer.Parse([]byte(file))
		if err != nil {
			return
		}
		if ids := tok.Append(nil, text); slices.ContainsFunc(ids, func(id int32) bool { return id < 0 }) {
			t.Errorf("negative ids in %v", ids)
		}
	})
}
