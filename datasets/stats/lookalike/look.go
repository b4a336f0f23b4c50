package lookalike

import (
	"hash/fnv"
	"math"
	"math/bits"
	"strconv"
	"strings"
	"unicode"

	"github.com/genclass-dev/genclass-sim/serialize"
)

// newestEvents is how much of the timeline every budget shows.
const newestEvents = 3

// look is the set of word pairs in a state, hashed into bits. Names are masked and numbers rounded first, since a
// model has to carry what it learns over to apps that it never saw.
type look [32]uint64

func lookOf(state serialize.State) (l look) {
	var pair []byte
	for _, section := range state {
		lines := linesOf(section)
		switch section.Key {
		case "trigger", "facts", "in_flight":
		case "timeline":
			lines = lines[max(0, len(lines)-newestEvents):]
		default:
			continue
		}
		for _, line := range lines {
			previous := ""
			for _, word := range maskedWords(line) {
				pair = append(append(append(append(pair[:0], section.Key...), previous...), ' '), word...)
				hash := fnv.New32a()
				hash.Write(pair)
				bit := hash.Sum32() >> 8 % uint32(64*len(l))
				l[bit/64] |= 1 << (bit % 64)
				previous = word
			}
		}
	}
	return l
}

func (l *look) size() (n int) {
	for _, word := range l {
		n += bits.OnesCount64(word)
	}
	return n
}

func (l *look) shared(other *look) (n int) {
	for i, word := range l {
		n += bits.OnesCount64(word & other[i])
	}
	return n
}

func linesOf(section serialize.Section) []string {
	if len(section.Lines) == 0 {
		return []string{section.Text}
	}
	return section.Lines
}

// maskedWords keeps the runtime's own words. Quoted text, paths, fields and ids become "_", and a number becomes its
// order of magnitude unless it is small or could be an HTTP status.
func maskedWords(line string) []string {
	words := make([]string, 0, 32)
	quoted := false
	for field := range strings.FieldsSeq(line) {
		quotes := strings.Count(field, `"`)
		word := strings.Trim(strings.TrimSuffix(field, "…"), "()[]{},;:.")
		switch {
		case word == "" && !quoted:
			continue
		case quoted || quotes > 0:
			word = "_"
		case unicode.IsDigit(rune(word[0])) || len(word) > 1 && word[0] == '-' && unicode.IsDigit(rune(word[1])):
			word = magnitude(word)
		case word != "=" && strings.ContainsFunc(word, marksName):
			word = "_"
		}
		quoted = quoted != (quotes%2 == 1)
		if word != "_" || len(words) == 0 || words[len(words)-1] != "_" {
			words = append(words, word)
		}
	}
	return words
}

func marksName(r rune) bool {
	return r == '/' || r == '.' || r == '#' || r == '_' || r == '?' || r == '=' || '0' <= r && r <= '9'
}

func magnitude(word string) string {
	digits := strings.TrimRightFunc(word, func(r rune) bool { return !unicode.IsDigit(r) })
	x, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return "_"
	}
	if n, err := strconv.Atoi(word); err == nil && (n <= 3 || n >= 200 && n < 600) {
		return word
	}
	_, exponent := math.Frexp(x)
	if x == 0 {
		return "0" + word[len(digits):]
	}
	return "2^" + strconv.Itoa(exponent) + word[len(digits):]
}
