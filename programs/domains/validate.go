package domains

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/genclass-dev/genclass-sim/internal/yamlfile"
)

const (
	minTitles  = 3
	minNames   = 6
	minGroups  = 2
	minPhrases = 1
	maxListed  = 200

	// maxWord also bounds titles. They must show whole in the shortest `app` line, or two splits could look alike.
	maxWord = 40
	maxText = 120
)

var (
	domainName = regexp.MustCompile(`^\pL[\pL\pM\pN_-]*$`)
	// A word goes into routes and dotted paths, where punctuation has a meaning.
	word = regexp.MustCompile(`^\pL[\pL\pM\pN_]*$`)
)

// Validate reports the first reason why no app can be built from d. The error carries its path (see yamlfile.At).
func (d Domain) Validate() error {
	err := cmp.Or(
		yamlfile.At(checkWord(d.Name, domainName, "letters, digits, _ and -"), "name"),
		yamlfile.At(checkList(d.Titles, minTitles, maxWord), "titles"),
		yamlfile.At(checkList(d.Phrases, minPhrases, maxText), "phrases"),
		yamlfile.At(checkCount(len(d.Entities), 1), "entities"),
	)
	if err != nil {
		return err
	}
	nouns := usedWords{}
	for i, entity := range d.Entities {
		if err := entity.validate(nouns); err != nil {
			return yamlfile.At(err, "entities", i)
		}
	}
	return nil
}

func (e Entity) validate(nouns usedWords) error {
	fields := usedWords{}
	for _, reserved := range []string{"id", "version", "rev", "revision", "position", "parent"} {
		fields[reserved] = "a field that every record may have"
	}
	return cmp.Or(
		nouns.claim("singular", e.Singular),
		nouns.claim("plural", e.Plural),
		fields.claim("label", e.Label),
		yamlfile.At(checkList(e.Names, minNames, maxText), "names"),
		fields.claim("quantity", e.Quantity),
		fields.claim("amount", e.Amount),
		fields.claim("flag", e.Flag),
		fields.claim("group", e.Group),
		yamlfile.At(checkList(e.Groups, minGroups, maxWord), "groups"),
		fields.claim("text", e.Text),
		yamlfile.At(checkText(e.Verb, maxWord), "verb"),
	)
}

// usedWords says, for each word in lower case, what it names already.
type usedWords map[string]string

func (used usedWords) claim(key, name string) error {
	if err := checkWord(name, word, "letters, digits and _"); err != nil {
		return yamlfile.At(err, key)
	}
	if use, taken := used[strings.ToLower(name)]; taken {
		return yamlfile.At(fmt.Errorf("%q is already %s: choose another word", name, use), key)
	}
	used[strings.ToLower(name)] = "used as " + key
	return nil
}

func checkWord(name string, shape *regexp.Regexp, allowed string) error {
	if err := checkText(name, maxWord); err != nil {
		return err
	}
	if !shape.MatchString(name) {
		return fmt.Errorf("%q is not one word: start with a letter and use only %s", name, allowed)
	}
	return nil
}

func checkList(values []string, least, longest int) error {
	if err := checkCount(len(values), least); err != nil {
		return err
	}
	seen := make(map[string]bool, len(values))
	for i, value := range values {
		if err := checkText(value, longest); err != nil {
			return yamlfile.At(err, i)
		}
		folded := strings.ToLower(strings.TrimSpace(value))
		if seen[folded] {
			return yamlfile.At(fmt.Errorf("%q is listed twice: keep one", value), i)
		}
		seen[folded] = true
	}
	return nil
}

func checkCount(count, least int) error {
	if count < least || count > maxListed {
		return fmt.Errorf("has %d entries: list %d to %d", count, least, maxListed)
	}
	return nil
}

func checkText(text string, longest int) error {
	switch length := utf8.RuneCountInString(text); {
	case strings.TrimSpace(text) == "":
		return errors.New("missing or empty: give it a value")
	case length > longest:
		return fmt.Errorf("has %d characters: shorten it to %d", length, longest)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, breaksLine):
		return fmt.Errorf("%q holds a line break or control character: keep it to printable text on one line", text)
	}
	return nil
}

func breaksLine(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) }
