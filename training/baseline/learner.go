package baseline

import (
	"math"
	"math/rand/v2"

	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

// These were chosen on dev.
var (
	stateRate  = 0.03
	hiddenRate = 0.03
	optionRate = 0.03
	// damping is where each sum of squared gradients starts, so that a feature's first update is not its largest.
	damping = 0.01
	// dropout is the share of a state's features that each step leaves out.
	dropout = 0.1
)

// laterWeight favours every question after the first. That is the action, whose soft label has the weaker gradient.
const laterWeight = 1.5

// negligible is an error too small to be worth an update. Skipping it also keeps subnormal numbers, which are slow, away.
const negligible = 1e-4

// example is a row as the learner sees it.
type example struct {
	bags[uint16]
	// targets has one distribution per labelled question.
	targets []serialize.Answer
}

// learner fits one network by stochastic gradient descent on the cross-entropy, one example at a time. Each vector has
// its own step size (AdaGrad), which lets rare features learn as much as common ones.
type learner struct {
	*network
	pass
	random *rand.PCG
	// embeddingSquares and hiddenSquares sum each vector's squared gradients.
	embeddingSquares, hiddenSquares []float32
	kept                            []uint16
}

func newLearner(features int, seed, member uint64) *learner {
	l := &learner{
		network: newNetwork(features), random: rand.NewPCG(seed, member),
		embeddingSquares: make([]float32, features), hiddenSquares: make([]float32, width),
	}
	l.scatter(l.embeddings, 0.02)
	l.scatter(l.hidden, 0.25)
	return l
}

func (l *learner) scatter(vectors []vector, size float32) {
	for i := range vectors {
		for j := range width {
			vectors[i][j] = size * (float32(int32(l.random.Uint64())) / (1 << 31))
		}
	}
}

// shuffle is written out because math/rand does not promise the same permutation in every Go version.
func (l *learner) shuffle(order []int32) {
	for i := len(order) - 1; i > 0; i-- {
		j := l.random.Uint64() % uint64(i+1)
		order[i], order[j] = order[j], order[i]
	}
}

// learn takes one step. pace scales it, and falls from 1 to 0 as training goes on.
func (l *learner) learn(e *example, pace float32) {
	l.kept = l.kept[:0]
	for _, feature := range e.bag(0) {
		if uint32(l.random.Uint64()) >= uint32(dropout*float64(pace)*(1<<32)) {
			l.kept = append(l.kept, feature)
		}
	}
	l.readState(&l.pass, l.kept)

	var mixedGradient, stateGradient vector
	header := 1
	for _, target := range e.targets {
		gradient := l.learnQuestion(e, header, target, pace)
		mixedGradient.addScaled(1, &gradient)
		header += 1 + len(target)
	}
	square := mixedGradient.dot(&mixedGradient) / width
	if square == 0 {
		return
	}
	for i, x := range &l.state {
		if x > 0 {
			stateGradient[i] = l.hidden[i].dot(&mixedGradient)
			l.hidden[i].addScaled(x*stride(&l.hiddenSquares[i], x*x*square, float32(hiddenRate)*pace), &mixedGradient)
		}
	}
	l.descend(l.kept, 1, &stateGradient, float32(stateRate)*pace)
}

// learnQuestion updates a question's header and options, and returns the gradient that flows on to the state.
func (l *learner) learnQuestion(e *example, header int, target serialize.Answer, pace float32) vector {
	l.readQuestion(&l.pass, &e.bags, header, len(target))
	var gradient vector
	weight := 1.0
	if header > 1 {
		weight = laterWeight
	}
	for i, p := range modeldir.Probabilities(serialize.Choice, l.logits, 1) {
		if miss := float64((p - target[i]) * weight); math.Abs(miss) > negligible {
			gradient.addScaled(float32(miss), &l.options[i])
			l.descend(e.bag(header+1+i), float32(miss), &l.answer, float32(optionRate)*pace)
		}
	}
	for i, x := range &l.answer {
		if x == 0 {
			gradient[i] = 0
		}
	}
	l.descend(e.bag(header), 1, &gradient, float32(optionRate)*pace)
	return gradient
}

// descend moves the embeddings of a bag against their gradient, which is scale·direction for all of them.
func (l *learner) descend(features []uint16, scale float32, direction *vector, rate float32) {
	square := scale * scale * direction.dot(direction) / width
	for _, feature := range features {
		l.embeddings[feature].addScaled(scale*stride(&l.embeddingSquares[feature], square, rate), direction)
	}
}

// stride records a gradient's mean square and returns the multiple of the gradient to add.
func stride(squares *float32, square, rate float32) float32 {
	*squares += float32(square) // The conversion keeps an inlined product from fusing with the sum.
	return -rate / float32(math.Sqrt(float64(*squares+float32(damping))))
}
