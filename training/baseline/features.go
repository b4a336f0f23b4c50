package baseline

import (
	"math"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// featureVersion changes whenever the same text gives other features, since stored weights then mean nothing.
const featureVersion = 1

// bags are lists of features, end to end: the state's, then for each question its header's and each option's.
type bags[T uint16 | uint32] struct {
	features []T
	ends     []int32
}

func (b *bags[T]) close() { b.ends = append(b.ends, int32(len(b.features))) }

func (b *bags[T]) bag(i int) []T {
	if i == 0 {
		return b.features[:b.ends[0]]
	}
	return b.features[b.ends[i-1]:b.ends[i]]
}

// hash stands for a piece of text or a combination of them.
type hash uint64

// hashOf is FNV-1a, blind to letter case.
func hashOf(text string) hash {
	h := hash(14695981039346656037)
	for i := range len(text) {
		h = (h ^ hash(text[i]|0x20)) * 1099511628211
	}
	return h
}

func (h hash) with(other hash) hash {
	h = (h<<23 | h>>41 + other) * 0x9e3779b97f4a7c15
	return h ^ h>>32
}

// The families of features, so that the same words in two of them differ.
const (
	triggerFamily hash = iota + 1
	pairFamily
	clauseFamily
	numberFamily
	coarseFamily
	statusFamily
	nameFamily
	lengthFamily
	headerFamily
	optionFamily
	mentionFamily
)

// reader turns one situation into features. Names and numbers are masked, and a name keeps only its relation to the
// subject, so that what is learned in one app holds in the next.
type reader struct {
	bags[uint32]
	situation runtime.Situation
	// subject holds the words of the sentence that names what is being decided.
	subject []word
	words   []word
}

func readFeatures(s runtime.Situation) bags[uint32] {
	r := reader{situation: s, words: make([]word, 0, 64)}
	r.features = make([]uint32, 0, 1024)
	for _, section := range s.State {
		if section.Key == "trigger" {
			r.subject = appendWords(nil, section.Text)
		}
	}
	r.add(triggerFamily, hashOf(string(s.Trigger)))
	for _, section := range s.State {
		r.section(section)
	}
	r.close()
	for _, q := range s.Questions {
		r.question(q)
	}
	return r.bags
}

func (r *reader) add(family, h hash) { r.features = append(r.features, uint32(family.with(h))) }

func (r *reader) section(section serialize.Section) {
	key := hashOf(section.Key)
	switch {
	case section.Key == "app":
		// A title tells only which app this is.
	case len(section.Lines) == 0:
		r.line(key, section.Text, closely)
	default:
		r.add(lengthFamily, key.with(hash(len(section.Lines))))
		for i, line := range section.Lines {
			switch age := len(section.Lines) - i; {
			case section.Key == "facts":
				r.line(key, line, closely)
			case section.Key != "timeline":
				r.line(key, line, skimmed)
			case age <= newestEvents:
				r.line(key, line, skimmed+hash(min(age, 4)))
			}
		}
	}
}

// A line is read closely, word by word, or skimmed for its clauses and numbers, which in the timeline also take its
// place. More than that teaches the network its rows by heart.
const (
	closely hash = iota
	skimmed
)

// newestEvents is how much of the timeline is read.
const newestEvents = 6

func (r *reader) line(key hash, text string, manner hash) {
	r.words = appendWords(r.words[:0], text)
	trigger := hashOf(string(r.situation.Trigger))
	var previous hash
	clause, start := key, 0
	for i, w := range r.words {
		shape := r.shape(w)
		if manner == closely {
			r.add(pairFamily, key.with(previous).with(shape))
			if w.isName() {
				r.add(nameFamily, key.with(shape).with(hashOf(lastPart(w.text))))
			}
		}
		clause, previous = clause.with(shape), shape
		if w.last {
			r.add(clauseFamily, clause.with(trigger).with(manner))
			r.numbers(key, start, i+1, manner)
			clause, start = key, i+1
		}
	}
}

// numbers adds each number of one clause, tied to the words around it.
func (r *reader) numbers(key hash, start, end int, manner hash) {
	for i := start; i < end; i++ {
		w := r.words[i]
		if w.kind != number {
			continue
		}
		context := key
		for _, neighbour := range r.words[max(i-2, 0):min(i+3, len(r.words))] {
			context = context.with(r.shape(neighbour))
		}
		size := magnitude(w.value)
		r.add(numberFamily, context.with(size))
		r.add(coarseFamily, context.with(size/4))
		if manner == closely {
			// Overlapping ranges let neighbouring sizes share what they learn.
			for i, span := range [...]hash{(size + 2) / 4, (size + 1) / 8, (size + 5) / 8} {
				r.add(coarseFamily, context.with(hash(i)).with(span))
			}
		}
		if w.text == "" && 200 <= w.value && w.value < 600 {
			r.add(statusFamily, context.with(hash(w.value)))
		}
	}
}

// magnitude is a step on a scale with two steps for each doubling, on which 0, 1, 2, 3 and 4 all differ.
func magnitude(value float64) hash {
	if value == 0 {
		return 0
	}
	fraction, exponent := math.Frexp(value)
	return hash(2*min(max(exponent+8, 2), 24) + int(fraction*4) - 2)
}

// How a name or a reference relates to the subject.
const (
	unrelated hash = iota
	same
	samePath
	sameStore
	older
	newer
)

// shape is a word with everything masked that would differ in another app.
func (r *reader) shape(w word) hash {
	switch w.kind {
	case plain:
		return hashOf(w.text)
	case number:
		return hash(w.kind).with(hashOf(w.text))
	}
	return hash(w.kind).with(r.relation(w))
}

func (r *reader) relation(w word) hash {
	relation := unrelated
	for _, other := range r.subject {
		switch {
		case other.kind != w.kind:
		case other.text == w.text && other.value == w.value:
			return same
		case relation != unrelated:
		case w.kind == reference && w.value < other.value:
			relation = older
		case w.kind == reference:
			relation = newer
		case w.kind == path && before(w.text, "?") == before(other.text, "?"):
			relation = samePath
		case w.kind == field && before(w.text, ".") == before(other.text, "."):
			relation = sameStore
		}
	}
	return relation
}

func before(text, separator string) string {
	text, _, _ = strings.Cut(text, separator)
	return text
}

func (r *reader) question(q serialize.Question) {
	r.add(headerFamily, hashOf(string(q.Type)))
	r.phrase(headerFamily, q.Header())
	r.close()
	for i := range q.Outcomes() {
		r.add(optionFamily, 0)
		if q.Type != serialize.Choice {
			r.add(optionFamily, hashOf(string(q.Type)).with(hash(i)))
		}
		if i < len(q.Options) {
			r.phrase(optionFamily, q.Options[i].Label)
			r.phrase(optionFamily.with(1), q.Options[i].Description)
		}
		r.close()
	}
}

// phrase adds the words of a header or an option, and for each name in it, the sections that mention it.
func (r *reader) phrase(family hash, text string) {
	r.words = appendWords(r.words[:0], text)
	for _, w := range r.words {
		switch {
		case w.kind == number:
			r.add(family, hashOf(w.text).with(magnitude(w.value)))
		case w.isName():
			r.add(family, hashOf(w.text))
			r.mentions(family, w.text)
		default:
			r.add(family, hashOf(w.text))
		}
	}
}

func (r *reader) mentions(family hash, name string) {
	for _, section := range r.situation.State {
		count := strings.Count(section.Text, name)
		for _, line := range section.Lines {
			count += strings.Count(line, name)
		}
		r.add(mentionFamily, family.with(hashOf(section.Key)).with(magnitude(float64(count))))
	}
}
