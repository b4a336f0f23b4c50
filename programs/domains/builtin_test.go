package domains

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestBuiltinAreSortedAndEqualTheirFiles(t *testing.T) {
	all := Builtin()
	if !slices.IsSortedFunc(all, func(a, b Domain) int { return strings.Compare(a.Name, b.Name) }) {
		t.Error("not sorted by name")
	}
	for _, domain := range all {
		loaded, err := Load("builtin/" + domain.Name + ".yaml")
		if err != nil {
			t.Error(err)
		} else if !reflect.DeepEqual(loaded, domain) {
			t.Errorf("%s differs from its file", domain.Name)
		}
	}
}

func TestBuiltinTitlesAreUnique(t *testing.T) {
	owners := map[string]string{}
	for _, domain := range Builtin() {
		for _, title := range domain.Titles {
			if owner, taken := owners[strings.ToLower(title)]; taken {
				t.Errorf("%q is a title of both %s and %s", title, owner, domain.Name)
			}
			owners[strings.ToLower(title)] = domain.Name
		}
	}
}

func TestBuiltinAreFull(t *testing.T) {
	for _, d := range Builtin() {
		if len(d.Titles) != 6 || len(d.Entities) != 3 || len(d.Phrases) != 4 {
			t.Errorf("%s: %d titles, %d entities, %d phrases", d.Name, len(d.Titles), len(d.Entities), len(d.Phrases))
		}
		for _, e := range d.Entities {
			if len(e.Names) < 10 || len(e.Names) > 12 || len(e.Groups) < 3 || len(e.Groups) > 4 {
				t.Errorf("%s %s: %d names, %d groups", d.Name, e.Plural, len(e.Names), len(e.Groups))
			}
			initials := map[rune]bool{}
			for _, name := range e.Names {
				initials[[]rune(name)[0]] = true
			}
			if len(initials) > len(e.Names)-3 {
				t.Errorf("%s %s: too few names share a first letter for a typeahead to narrow them", d.Name, e.Plural)
			}
		}
	}
}

func TestBuiltinWordsEscapeRedaction(t *testing.T) {
	redacted := regexp.MustCompile(`(?i)pass|token|secret|card|cvv|ssn|auth`)
	for _, domain := range Builtin() {
		for _, e := range domain.Entities {
			for _, name := range []string{e.Singular, e.Plural, e.Label, e.Quantity, e.Amount, e.Flag, e.Group, e.Text} {
				if redacted.MatchString(name) {
					t.Errorf("%s: the runtime would hide the values of %q", domain.Name, name)
				}
			}
		}
	}
}

func BenchmarkParseBuiltin(b *testing.B) {
	for b.Loop() {
		if _, err := parseBuiltin(); err != nil {
			b.Fatal(err)
		}
	}
}
