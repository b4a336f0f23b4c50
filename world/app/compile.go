package app

import "fmt"

// Instruction is a step in compiled code.
type Instruction struct {
	*Node
	Op Op
	// Target is where a jump or a failed test leads, or where a task goes on after the code of those it starts.
	Target int32
	// Starts are the entries of the tasks that Go or All starts.
	Starts []int32
}

// Compile turns the handlers into flat code, so that a running task is no more than a position and its locals. The
// program must not change afterwards.
func (p *Program) Compile() error {
	if len(p.Fields) > MaxFields || len(p.Relations) > MaxFields || len(p.Endpoints) > MaxEndpoints {
		return fmt.Errorf("features %v have %d store fields, %d relations and %d endpoints, and the limit is %d of each: use fewer features",
			p.Features, len(p.Fields), len(p.Relations), len(p.Endpoints), MaxFields)
	}
	p.listeners = make(map[Event][]int, len(p.Handlers))
	p.code = make([]Instruction, 0, 24*len(p.Handlers))
	for i := range p.Handlers {
		h := &p.Handlers[i]
		h.Entry = p.compileTask(h.Steps...)
		p.listeners[h.On] = append(p.listeners[h.On], i)
		if h.On.Kind == Change {
			p.watched |= 1 << h.On.Index
		}
	}
	return nil
}

// Code is the compiled code of all handlers.
func (p *Program) Code() []Instruction { return p.code }

// Listeners are the numbers of the handlers of an event.
func (p *Program) Listeners(on Event) []int { return p.listeners[on] }

// Watched reports whether any handler runs when the field changes.
func (p *Program) Watched(field int) bool { return p.watched&(1<<field) != 0 }

func (p *Program) here() int32 { return int32(len(p.code)) }

func (p *Program) emit(op Op, node *Node) int32 {
	p.code = append(p.code, Instruction{Node: node, Op: op})
	return p.here() - 1
}

func (p *Program) compileTask(steps ...Step) (entry int32) {
	entry = p.here()
	p.compile(steps)
	p.emit(OpReturn, nil)
	return entry
}

func (p *Program) compile(steps []Step) {
	for _, s := range steps {
		if s.Node == nil || s.Op == OpDefect {
			continue
		}
		if s.Op == OpDo {
			p.compile(s.Body)
			continue
		}
		at := p.emit(s.Op, s.Node)
		var starts []int32
		switch s.Op {
		case OpIf:
			p.compile(s.Body)
			if len(s.Otherwise) > 0 {
				skip := p.emit(OpJump, nil)
				p.code[at].Target = p.here()
				p.compile(s.Otherwise)
				at = skip
			}
		case OpWhile:
			p.compile(s.Body)
			back := p.emit(OpJump, nil)
			p.code[back].Target = at
		case OpGo:
			starts = append(starts, p.compileTask(s.Body...))
		case OpAll:
			for _, branch := range s.Body {
				starts = append(starts, p.compileTask(branch))
			}
		}
		p.code[at].Target, p.code[at].Starts = p.here(), starts
	}
}
