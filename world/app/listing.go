package app

import (
	"fmt"
	"strings"

	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Line is one line of a listing.
type Line struct {
	Depth int
	Text  string
	// Defect marks a comment that says what is wrong at this place.
	Defect bool
}

// Listing is a feature's stores, relations, handlers and endpoints as pseudo-code.
func (p *Program) Listing(feature int) []Line {
	l := lister{program: p}
	for i, store := range p.Stores {
		if store.Feature != feature {
			continue
		}
		var fields []string
		for _, f := range p.Fields {
			if f.Store == i {
				fields = append(fields, f.Path)
			}
		}
		l.add(0, "store %s { %s }", store.Name, strings.Join(fields, ", "))
		for _, r := range p.Relations {
			if r.Derived != nil && r.Derived.Store == i {
				l.add(0, "keeps %s", bare(r.Holds))
			}
		}
	}
	for _, h := range p.Handlers {
		if h.Feature == feature {
			l.block(0, "on "+p.Describe(h.On), h.Steps)
		}
	}
	for _, e := range p.Endpoints {
		if e.Feature == feature {
			l.endpoint(e)
		}
	}
	return l.lines
}

// Describe names an event.
func (p *Program) Describe(e Event) string {
	switch e.Kind {
	case Use:
		return p.Controls[e.Index].Kind + " " + p.Controls[e.Index].Target
	case Message:
		return "message " + p.Channels[e.Index]
	case Change:
		return "change of " + p.Fields[e.Index].Name
	case Resync:
		return "resync of " + p.Stores[e.Index].Name
	case Signal:
		return fmt.Sprint("signal ", e.Index)
	}
	return [...]string{"page load", "focus", "online", "offline", "socket open", "socket close"}[e.Kind]
}

type lister struct {
	program *Program
	lines   []Line
}

func (l *lister) add(depth int, format string, args ...any) {
	l.lines = append(l.lines, Line{Depth: depth, Text: fmt.Sprintf(format, args...)})
}

func (l *lister) block(depth int, head string, steps []Step) {
	l.add(depth, "%s:", head)
	before := len(l.lines)
	if l.steps(depth+1, steps); len(l.lines) == before {
		l.add(depth+1, "nothing")
	}
}

func (l *lister) steps(depth int, steps []Step) {
	for _, s := range steps {
		if s.Node == nil {
			continue
		}
		switch s.Op {
		case OpDo:
			l.steps(depth, s.Body)
		case OpIf:
			l.block(depth, "if "+bare(s.X), s.Body)
			if len(s.Otherwise) > 0 {
				l.block(depth, "else", s.Otherwise)
			}
		case OpWhile:
			l.block(depth, "while "+bare(s.X), s.Body)
		case OpGo:
			l.block(depth, "without waiting", s.Body)
		case OpAll:
			l.add(depth, "await %s:", [...]string{"allSettled", "all"}[s.Index])
			for _, branch := range s.Body {
				l.block(depth+1, "branch", []Step{branch})
			}
		default:
			l.lines = append(l.lines, Line{Depth: depth, Text: s.line(), Defect: s.Op == OpDefect})
		}
	}
}

func (n *Node) line() string {
	switch n.Op {
	case OpLet:
		return fmt.Sprint(expr.Local(n.Index), " = ", bare(n.X))
	case OpKeep:
		return n.Text + " = " + bare(n.X)
	case OpSet:
		parts := make([]string, len(n.Assigns))
		for i, a := range n.Assigns {
			parts[i] = a.Field.Name + " = " + bare(a.Value)
		}
		return "set " + strings.Join(parts, ", ")
	case OpFetch:
		return n.Call.line()
	case OpSleep:
		return "await sleep(" + bare(n.X) + ")"
	case OpTick:
		return fmt.Sprintf("await next tick of %d ms", n.Index)
	case OpAwait:
		return "await until " + bare(n.X)
	case OpJoin:
		return "enter " + n.Text
	case OpLeave:
		return "leave " + n.Text
	case OpCancel:
		return "cancel the others in " + n.Text
	case OpEmit:
		return fmt.Sprintf("emit signal %d with %s", n.Index, bare(n.X))
	case OpShow:
		return "show an error"
	case OpDismiss:
		return "dismiss the error"
	case OpThrow:
		return fmt.Sprintf("throw %q", n.Text)
	case OpNavigate:
		return "navigate to " + bare(n.X)
	case OpDefect:
		return "// defect: " + n.Text
	}
	return "return"
}

func (c *Call) line() string {
	text := "await " + c.Endpoint.Signature()
	if c.Payload != nil {
		text += " " + bare(c.Payload)
	}
	if c.IdempotencyKey != nil {
		text += ", idempotency key " + bare(c.IdempotencyKey)
	}
	if c.Credential != nil {
		text += ", credential " + bare(c.Credential)
	}
	if c.DeadlineMs > 0 {
		text += fmt.Sprintf(", deadline %d ms", c.DeadlineMs)
	}
	return text
}

func (l *lister) endpoint(e *Endpoint) {
	l.add(0, "server %s:", e.Signature())
	if e.Reject != nil {
		l.add(1, "reject with %s", bare(e.Reject))
	}
	if e.Prepare != nil {
		l.add(1, "item = %s", bare(e.Prepare))
	}
	for _, w := range e.Writes {
		l.add(1, "%s = %s", w.To, bare(w.Value))
	}
	if e.Publish != nil {
		l.add(1, "push %s on %s", bare(e.Publish), l.program.Channels[e.Channel])
	}
	l.add(1, "reply %s", bare(e.Reply))
}

// bare prints an expression without the brackets around the whole of it.
func bare(x expr.Expr) string {
	text, depth := x.String(), 0
	for i, r := range text {
		switch r {
		case '(':
			depth++
		case ')':
			depth--
		}
		if depth == 0 {
			if i > 0 && i == len(text)-1 {
				return text[1:i]
			}
			break
		}
	}
	return text
}
