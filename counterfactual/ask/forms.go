package ask

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// A form turns a topic's readings into a question and the position of its answer. It draws the answer first and
// looks for a question that has it, which keeps answers balanced, and so may decline.
type form interface {
	pose(key keyed.Key, all []reading) (question serialize.Question, answer int, ok bool)
}

// phrasings are ways to put one question. {x} stands for its subject, and {y} for a second subject or a bound.
type phrasings []string

func (p phrasings) fill(key keyed.Key, x, y string) string {
	// The subject goes in last, since the app's own text might hold a {y}.
	before, after, found := strings.Cut(keyed.Pick(key.Named("phrasing"), p), "{x}")
	if !found {
		x = ""
	}
	return strings.Replace(before, "{y}", y, 1) + x + strings.Replace(after, "{y}", y, 1)
}

const mostOptions = 4

// Chances, per mille, of asking where the state allows only one answer. Most apps are idle and sound most of the time,
// so "none" is thinned hardest. It is not left out, or a model would never learn to say it.
const (
	keepLopsided = 350
	keepNone     = 150
)

func coin(key keyed.Key, purpose string) bool { return key.Named(purpose).Chance(500) }

// certain lists, in a drawn order, the readings that a question can name as its subject.
func certain(key keyed.Key, all []reading) []reading {
	return slices.DeleteFunc(keyed.Shuffled(key.Named("subject"), all), func(one reading) bool {
		return one.subject == "" || ambiguous(one, all)
	})
}

// property asks whether a subject is so, or is not so.
type property struct{ is, isNot phrasings }

func (p property) pose(key keyed.Key, all []reading) (serialize.Question, int, bool) {
	subjects, holds := certain(key, all), coin(key, "holds")
	at := slices.IndexFunc(subjects, func(one reading) bool { return one.number == 1 == holds })
	contrasted := slices.ContainsFunc(subjects, func(one reading) bool { return one.number == 1 != holds })
	keep := keepNone
	if holds {
		keep = keepLopsided
	}
	if at < 0 || !contrasted && !key.Named("lopsided").Chance(keep) {
		return serialize.Question{}, 0, false
	}
	if coin(key, "negated") {
		return noul(key, p.isNot.fill(key, subjects[at].subject, ""), !holds)
	}
	return noul(key, p.is.fill(key, subjects[at].subject, ""), holds)
}

// comparison asks whether one subject's number is greater than another's, or less.
type comparison struct{ greater, less phrasings }

func (c comparison) pose(key keyed.Key, all []reading) (serialize.Question, int, bool) {
	subjects := certain(key, all)
	if len(subjects) < 2 || subjects[0].number == subjects[1].number {
		return serialize.Question{}, 0, false
	}
	x, y := subjects[0], subjects[1]
	if coin(key, "less") {
		return noul(key, c.less.fill(key, x.subject, y.subject), x.number < y.number)
	}
	return noul(key, c.greater.fill(key, x.subject, y.subject), x.number > y.number)
}

// extreme asks which of some subjects has the greatest number, or the least.
type extreme struct{ greatest, least phrasings }

func (e extreme) pose(key keyed.Key, all []reading) (serialize.Question, int, bool) {
	subjects := certain(key, all)
	subjects = subjects[:min(len(subjects), key.Named("options").Between(2, mostOptions))]
	slices.SortStableFunc(subjects, func(a, b reading) int { return cmp.Compare(a.number, b.number) })
	words := e.least
	if coin(key, "greatest") {
		slices.Reverse(subjects)
		words = e.greatest
	}
	if len(subjects) < 2 || subjects[0].number == subjects[1].number {
		return serialize.Question{}, 0, false
	}
	options := make([]string, 0, len(subjects))
	for _, one := range subjects {
		options = appendNew(options, one.subject)
	}
	return choice(key, words.fill(key, "", ""), options)
}

// lookup asks for the text of a subject, among the texts of others.
type lookup phrasings

func (l lookup) pose(key keyed.Key, all []reading) (serialize.Question, int, bool) {
	subjects := slices.DeleteFunc(certain(key, all), func(one reading) bool { return one.text == "" })
	if len(subjects) == 0 {
		return serialize.Question{}, 0, false
	}
	// The answer is drawn among the different texts, so that a frequent one is right no more often than a rare one.
	var texts []string
	for _, one := range subjects {
		texts = appendNew(texts, one.text)
	}
	right := keyed.Pick(key.Named("answer"), texts)
	subject := subjects[slices.IndexFunc(subjects, func(one reading) bool { return one.text == right })].subject
	options, wanted := []string{right}, key.Named("options").Between(2, mostOptions)
	for _, other := range keyed.Shuffled(key.Named("wrong"), all) {
		if len(options) < wanted && other.text != "" {
			options = appendNew(options, other.text)
		}
	}
	return choice(key, phrasings(l).fill(key, subject, ""), options)
}

func appendNew(texts []string, text string) []string {
	if slices.Contains(texts, text) {
		return texts
	}
	return append(texts, text)
}

var noulCriteria = [][2]string{
	{"it is so", "it is not so"},
	{"the situation confirms this", "the situation shows otherwise"},
	{"correct", "incorrect"},
}

func noul(key keyed.Key, instructions string, yes bool) (serialize.Question, int, bool) {
	const withCriteria = 200
	question := serialize.Question{Type: serialize.Noul, Instructions: instructions}
	if key.Named("with criteria").Chance(withCriteria) {
		criteria := keyed.Pick(key.Named("criteria"), noulCriteria)
		question.Options = []serialize.Option{{Description: criteria[0]}, {Description: criteria[1]}}
	}
	if yes {
		return question, 0, true
	}
	return question, 1, true
}

// choice shuffles options whose first is the right one. Each is its own label, or the description of a letter or number.
func choice(key keyed.Key, instructions string, options []string) (serialize.Question, int, bool) {
	shuffled := keyed.Shuffled(key.Named("places"), options)
	question := serialize.Question{Type: serialize.Choice, Instructions: instructions, Options: make([]serialize.Option, len(options))}
	style := key.Named("labels").Intn(3)
	for i, text := range shuffled {
		switch style {
		case 0:
			question.Options[i] = serialize.Option{Label: text}
		case 1:
			question.Options[i] = serialize.Option{Label: string(rune('a' + i)), Description: text}
		default:
			question.Options[i] = serialize.Option{Label: "option_" + strconv.Itoa(i+1), Description: text}
		}
	}
	return question, slices.Index(shuffled, options[0]), len(options) > 1
}
