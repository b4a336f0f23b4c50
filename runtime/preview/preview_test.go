package preview_test

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

func TestSecretsAreHiddenAndNothingElse(t *testing.T) {
	var p preview.Printer
	for text, want := range map[string]string{
		"/a?q=1&Access%5FToken=s&n=2#id_token=s": "/a?q=1&Access%5FToken=[redacted]&n=2#id_token=[redacted]",
		"https://ann:s@host/a:b":                 "https://[redacted]@host/a:b",
		"/reset-password/0123456789ab/done":      "/reset-password/[redacted]/done",
		"/auth/refresh":                          "/auth/refresh",
		"/cards/12?token=":                       "/cards/12?token=",
		`{"cvv": "1\"2", "n": 3, "ssn": 4}`:      `{"cvv": "[redacted]", "n": 3, "ssn": [redacted]}`,
		"Authorization: Bearer s, and more":      "Authorization: [redacted], and more",
		"TypeError: a=1":                         "TypeError: a=1",
	} {
		if got := p.URL(text, 100); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestChangeShowsWhereLongTextsDiffer(t *testing.T) {
	const shared = "A long opening that both texts share, "
	if got := (preview.Printer{}).Change("text", value.String(shared+"then more"), value.String(shared)); got != `"… share, then more" → "… share, "` {
		t.Error(got)
	}
}

func FuzzPreviews(f *testing.F) {
	for _, seed := range []string{"a😀b😀c", "x\ny\xff", `pass:"`, "://@", "CaRd=1&", `[{"token":"é"}]`, "ſsn"} {
		f.Add(seed, uint8(4))
	}
	pattern := regexp.MustCompile(`pass|token|secret|card|cvv|ssn|auth`)
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		var p preview.Printer
		width := int(size) + 1
		p.Value("", value.FromBody([]byte(text)), width)
		for _, line := range []string{preview.Cut(text, width), p.URL(text, width)} {
			if preview.Length(line) > width || !utf8.ValidString(line) || strings.ContainsAny(line, "\r\n") {
				t.Fatalf("%q is not one line of %d units", line, width)
			}
		}
		if isASCII := len(text) == utf8.RuneCountInString(text); isASCII && preview.Sensitive(text) != pattern.MatchString(strings.ToLower(text)) {
			t.Fatalf("Sensitive(%q) disagrees with the pattern", text)
		}
	})
}
