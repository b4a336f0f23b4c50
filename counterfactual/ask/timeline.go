package ask

import (
	"slices"
	"strings"
)

// An eventKind is what a line of the timeline records.
type eventKind int

const (
	unreadable eventKind = iota
	userAction
	requestSent
	goodResponse
	badResponse
	stateWrite
	uncaughtError
	routeChange
	otherEvent
)

var eventNames = [otherEvent]struct{ one, many string }{
	userAction:    {"a user action", "user actions"},
	requestSent:   {"a request being sent", "requests being sent"},
	goodResponse:  {"a successful response", "successful responses"},
	badResponse:   {"a failed response", "failed responses"},
	stateWrite:    {"a write to the state", "writes to the state"},
	uncaughtError: {"an uncaught error", "uncaught errors"},
	routeChange:   {"a change of route", "route changes"},
}

// commonFailures are wrong answers to a question about how a request failed.
var commonFailures = []string{"500", "502", "503", "429", "a timeout", "a network error"}

// timelineReader remembers the requests named so far, since a successful response gives only a number.
type timelineReader struct {
	*readings
	requests []reading
	place    int
}

func (r *readings) readTimeline(lines []string) {
	t := timelineReader{readings: r}
	var counts [otherEvent + 1]int
	for place, line := range lines {
		c := scan(line)
		time := c.until(" ")
		t.place = place
		kind := t.readEvent(c)
		counts[kind]++
		if kind == unreadable || kind == otherEvent {
			r.note(eventAt, time, "") // No answer, but it makes this time ambiguous.
		} else {
			r.note(eventAt, time, eventNames[kind].one)
		}
	}
	if counts[unreadable] == 0 {
		for kind := userAction; kind <= stateWrite; kind++ {
			r.count(eventCount, eventNames[kind].many, counts[kind])
		}
	}
	if counts[badResponse] > 0 {
		for _, status := range commonFailures {
			r.note(failureStatus, "", status)
		}
	}
}

// readEvent takes only what stands before the app's own text, or a whole line: the end may have been cut.
func (t *timelineReader) readEvent(c cursor) eventKind {
	switch {
	case c.skip("#"):
		return t.readOutcome(c)
	case c.skip("untraced code set "):
		return stateWrite
	case c.skip("uncaught "):
		return uncaughtError
	case c.skip("route "):
		if !isCut(c.rest) {
			t.note(route, "", c.rest)
		}
		return routeChange
	case c.skip("event "), c.skip("the runtime ran "):
		return otherEvent
	}
	sent := c.skip("sent ")
	name, description, id := c.operation()
	switch {
	case !c.ok:
		return unreadable
	case sent:
		t.noteRequest(name, description, id)
		t.count(sendOrder, name, t.place)
		return requestSent
	case strings.HasPrefix(description, "user "):
		t.count(actionOrder, name, t.place)
		t.note(cause, "", "#"+id)
		return userAction
	case !isRequest(description):
		return otherEvent
	case !c.skip(" got ") || isCut(c.rest):
		return unreadable
	}
	t.noteRequest(name, description, id)
	t.affirm(succeeded, name, false)
	t.note(failureStatus, name, c.rest)
	return badResponse
}

func (t *timelineReader) noteRequest(name, description, id string) {
	t.requests = append(t.requests, reading{subject: id, text: name})
	t.note(requestNumber, id, description)
}

// readOutcome reads what follows the # of "#4 answered 200 in 0.25s", "#4 set cart.total = 3" or "#4 cancelled".
func (t *timelineReader) readOutcome(c cursor) eventKind {
	id := c.digits()
	switch {
	case c.skip(" set "):
		return stateWrite
	case c.rest == " finished" || c.rest == " failed" || c.rest == " cancelled" || c.rest == " blocked":
		return otherEvent
	}
	c.ok = c.skip(" answered ")
	c.number(" in ")
	took := c.millis()
	if !c.ok {
		return unreadable
	}
	name := "request #" + id
	if at := slices.IndexFunc(t.requests, func(known reading) bool { return known.subject == id }); at >= 0 {
		name = t.requests[at].text
		// A name in full, like those in flight, so that its form does not give the answer away.
		t.affirm(stillPending, name, false)
		t.affirm(succeeded, name, true)
	}
	t.count(latency, name, took)
	t.count(answerOrder, name, t.place)
	return goodResponse
}
