package ask

import (
	"path"
	"strings"
)

// theApp is the subject of readings about the app as a whole.
const theApp = "the app"

func (r *readings) readApp(line string) {
	c := scan(line)
	c.untilLast(" — ")
	if c.ok && !isCut(line) && strings.HasPrefix(c.rest, "/") {
		r.note(route, theApp, c.rest)
	}
}

func (r *readings) readFact(line string) {
	switch c := scan(line); {
	case line == "No request is in flight.":
		r.notePending(0, 0)
	case c.skip("In flight: "):
		c.until(", ")
		reads := c.number(" read")
		c.until(" and ")
		if writes := c.number(" write"); c.ok {
			r.notePending(reads, writes)
		}
	case line == "No request has failed.":
		r.affirm(anyFailure, theApp, false)
	case c.skip("Every endpoint's last answer was good; "), tellsOfStreak(line):
		r.affirm(anyFailure, theApp, true)
	case c.skip("The last user action was "):
		c.untilLast("), ")
		if age := c.millis(); c.ok {
			r.count(actionAge, theApp, age)
		}
	}
}

// tellsOfStreak recognises "GET /api/items has failed twice since it last worked, ...".
func tellsOfStreak(line string) bool {
	method, rest, _ := strings.Cut(line, " ")
	return strings.Contains(rest, " since it last worked, ") && method == strings.ToUpper(method)
}

func (r *readings) notePending(reads, writes int) {
	r.count(pendingTotal, theApp, reads+writes)
	r.affirm(accessPending, "read", reads > 0)
	r.affirm(accessPending, "write", writes > 0)
}

// readPending reads "GET /api/items (#4) for 0.25s, from #3".
func (r *readings) readPending(line string) {
	c := scan(line)
	name, description, id := c.operation()
	c.ok = c.skip(" for ")
	waited := c.millis()
	if !c.ok || !isRequest(description) {
		return
	}
	r.count(wait, name, waited)
	r.affirm(stillPending, name, true)
	r.note(requestNumber, id, description)
	if c.skip(", from ") {
		r.note(cause, name, c.rest)
	}
}

// readField reads "cart.total = 12 (v3, 0.25s ago by #4)".
func (r *readings) readField(line string) {
	c := scan(line)
	field, shown := c.until(" = "), c.untilLast(" (v")
	revision := c.number("")
	written, age := c.skip(", "), 0
	if written {
		age = c.millis()
	}
	if !c.ok {
		return
	}
	r.readValue(field, shown)
	r.count(version, field, revision)
	r.affirm(everWritten, field, written)
	if written {
		r.count(fieldAge, field, age)
	}
	if c.skip(" ago by ") {
		r.note(writer, field, strings.TrimSuffix(c.rest, ")"))
	}
}

func (r *readings) readValue(field, shown string) {
	c := scan(shown)
	switch n := c.number(""); {
	case shown == "[]":
		r.count(listLength, field, 0)
	case c.skip(" item"):
		r.count(listLength, field, n)
	case shown == "true" || shown == "false":
		r.affirm(boolean, field, shown == "true")
	case c.ok && c.rest == "":
		r.count(wholeNumber, field, n)
		r.note(numberValue, field, shown)
	case strings.HasPrefix(shown, `"`) && !strings.Contains(shown, "…"):
		r.note(textValue, field, shown)
	}
}

// readEndpoint reads "GET /api/items: 1 of 9 failed, median 0.12s, p95 0.30s, 4 in 10s".
func (r *readings) readEndpoint(line string) {
	c := scan(line)
	endpoint := c.untilLast(": ")
	failed := c.number(" of ")
	c.number(" failed, ")
	timed, usual := c.skip("median "), 0
	if timed {
		usual = c.millis()
		c.untilLast(", ")
	}
	recent := c.number(" in 10s")
	if !c.ok {
		return
	}
	// Pages tend to be named after resources, which makes these fair wrong answers where the user has not navigated.
	if resource := path.Base(strings.TrimSuffix(endpoint, "/:id")); !strings.ContainsAny(resource, " …") {
		r.note(route, "", "/"+resource)
	}
	r.count(failures, endpoint, failed)
	r.affirm(hasFailed, endpoint, failed > 0)
	r.count(rate, endpoint, recent)
	if timed {
		r.count(median, endpoint, usual)
	}
}
