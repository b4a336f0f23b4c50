package ask

import (
	"slices"
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/serialize"
)

// A topic is something that a state can tell about its subjects.
type topic int

// The topics, by the section that tells them. Times are in milliseconds, and 1 stands for yes.
const (
	route topic = iota

	pendingTotal
	accessPending
	anyFailure
	actionAge

	wait
	cause
	stillPending

	eventCount
	eventAt
	sendOrder
	actionOrder
	answerOrder
	requestNumber
	latency
	succeeded
	failureStatus

	listLength
	wholeNumber
	boolean
	numberValue
	textValue
	version
	everWritten
	fieldAge
	writer

	failures
	hasFailed
	median
	rate

	topics
)

// A reading is what the state says of one subject: a number, or a text. One with a text and no subject is a wrong
// answer that the state makes plausible.
type reading struct {
	subject string
	number  int
	text    string
}

// readings are all that a state shows for certain.
type readings [topics][]reading

func (r *readings) count(t topic, subject string, number int) {
	r.add(t, reading{subject: subject, number: number})
}

func (r *readings) note(t topic, subject, text string) {
	r.add(t, reading{subject: subject, text: text})
}

func (r *readings) affirm(t topic, subject string, yes bool) {
	if yes {
		r.count(t, subject, 1)
	} else {
		r.count(t, subject, 0)
	}
}

func (r *readings) add(t topic, one reading) {
	if r[t] == nil {
		r[t] = make([]reading, 0, 4)
	}
	r[t] = append(r[t], one)
}

// ambiguous reports whether the state says different things under the subject of one, as where two long URLs are cut
// to the same text or a request fails twice in different ways.
func ambiguous(one reading, all []reading) bool {
	return slices.ContainsFunc(all, func(other reading) bool { return other.subject == one.subject && other != one })
}

func read(state serialize.State) *readings {
	r := new(readings)
	for _, section := range state {
		switch section.Key {
		case "app":
			r.readApp(section.Text)
		case "timeline":
			r.readTimeline(section.Lines)
		case "facts":
			r.readWhole(section.Lines, (*readings).readFact)
		case "in_flight":
			r.readWhole(section.Lines, (*readings).readPending)
		case "state":
			r.readWhole(section.Lines, (*readings).readField)
		case "stats":
			r.readWhole(section.Lines, (*readings).readEndpoint)
		}
	}
	return r
}

// readWhole reads the lines that were not cut.
func (r *readings) readWhole(lines []string, readLine func(*readings, string)) {
	for _, line := range lines {
		if !isCut(line) {
			readLine(r, line)
		}
	}
}

func isCut(line string) bool { return strings.HasSuffix(line, "…") }

// cursor consumes a line from the left. After the first thing that does not match, ok stays false.
type cursor struct {
	rest string
	ok   bool
}

func scan(line string) cursor { return cursor{line, true} }

// skip consumes prefix if it is there.
func (c *cursor) skip(prefix string) (found bool) {
	if c.ok {
		c.rest, found = strings.CutPrefix(c.rest, prefix)
	}
	return found
}

// until consumes the text before the first separator, and the separator.
func (c *cursor) until(separator string) string {
	before, after, found := strings.Cut(c.rest, separator)
	c.rest, c.ok = after, c.ok && found
	return before
}

// untilLast is for text that comes from the app, and may itself hold the separator.
func (c *cursor) untilLast(separator string) string {
	at := strings.LastIndex(c.rest, separator)
	if c.ok = c.ok && at >= 0; !c.ok {
		return ""
	}
	before := c.rest[:at]
	c.rest = c.rest[at+len(separator):]
	return before
}

func (c *cursor) digits() string {
	end := 0
	for end < len(c.rest) && '0' <= c.rest[end] && c.rest[end] <= '9' {
		end++
	}
	digits := c.rest[:end]
	c.rest, c.ok = c.rest[end:], c.ok && end > 0
	return digits
}

// number consumes a whole number and the text that must follow it.
func (c *cursor) number(then string) int {
	const longest = 9 // Fits an int on every processor.
	digits := c.digits()
	if c.ok = c.ok && len(digits) <= longest && c.skip(then); !c.ok {
		return 0
	}
	n, _ := strconv.Atoi(digits)
	return n
}

// millis consumes a time such as 0.25s or 12s.
func (c *cursor) millis() int {
	ms := 1000 * c.number("")
	if c.skip(".") {
		ms += 10 * c.number("")
	}
	c.ok = c.skip("s")
	return ms
}

// operation consumes a name such as "GET /api/items (#4)", and gives it whole and in its parts.
func (c *cursor) operation() (name, description, id string) {
	const opening = " (#"
	line := c.rest
	description = c.until(opening)
	id = c.digits()
	// With a second opening, either might be the app's own text.
	if c.ok = c.skip(")") && !strings.Contains(c.rest, opening); !c.ok {
		return "", "", ""
	}
	return line[:len(line)-len(c.rest)], description, id
}

// isRequest tells a request, which starts with its method in capitals, from other operations.
func isRequest(description string) bool {
	return description != "" && 'A' <= description[0] && description[0] <= 'Z'
}
