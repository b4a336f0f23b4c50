package baseline

// width is the size of every layer.
const width = 128

type vector [width]float32

// dot adds in a fixed order and forbids fused multiply-adds, so that every processor gives the same bits.
func (v *vector) dot(x *vector) float32 {
	var a, b, c, d float32
	for i := 0; i < width; i += 4 {
		a += float32(v[i] * x[i])
		b += float32(v[i+1] * x[i+1])
		c += float32(v[i+2] * x[i+2])
		d += float32(v[i+3] * x[i+3])
	}
	return (a + b) + (c + d)
}

func (v *vector) rectify() {
	for i, x := range v {
		v[i] = max(x, 0)
	}
}

// network scores options:
//
//	state  = relu(Σ embeddings of the state's features)
//	answer = relu(hidden·state + Σ embeddings of the header's features)
//	logit  = answer · Σ embeddings of the option's features
//
// An option's logit depends on no other option, so their order cannot matter.
type network struct {
	embeddings []vector
	hidden     []vector
}

func newNetwork(features int) *network {
	return &network{make([]vector, features), make([]vector, width)}
}

func (n *network) sum(into *vector, features []uint16) {
	for _, feature := range features {
		into.addScaled(1, &n.embeddings[feature])
	}
}

// pass holds what a network computed for one situation, for reuse from one situation to the next.
type pass struct {
	state, mixed, answer vector
	options              []vector
	logits               []float64
}

func (n *network) readState(p *pass, features []uint16) {
	p.state, p.mixed = vector{}, vector{}
	n.sum(&p.state, features)
	p.state.rectify()
	for i, x := range &p.state {
		if x > 0 {
			p.mixed.addScaled(x, &n.hidden[i])
		}
	}
}

// readQuestion scores the question whose header is this bag of in, and whose options follow it.
func (n *network) readQuestion(p *pass, in *bags[uint16], header, options int) {
	p.answer = p.mixed
	n.sum(&p.answer, in.bag(header))
	p.answer.rectify()
	p.options, p.logits = p.options[:0], p.logits[:0]
	for i := range options {
		p.options = append(p.options, vector{})
		n.sum(&p.options[i], in.bag(header+1+i))
		p.logits = append(p.logits, float64(p.answer.dot(&p.options[i])))
	}
}
