package eval

import (
	"encoding/json"

	"github.com/genclass-dev/genclass-sim/internal/portable"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

const (
	coldest, hottest = 0.2, 5
	// ownTemperatureRows is how many answers a standing question needs for a temperature of its own.
	ownTemperatureRows = 200
)

// temperatureFit is the note on one temperature in calibration.json.
type temperatureFit struct {
	Rows      int     `json:"n"`
	NLLBefore float64 `json:"nll_before"`
	NLLAfter  float64 `json:"nll_after"`
}

// fitTemperatures gives a temperature to each standing question's wording that is common enough, and one to each type
// for the rest.
func fitTemperatures(dev []*answered) (modeldir.Calibration, error) {
	byHeader, byType := map[string][]response{}, map[serialize.Type][]response{}
	for r := range responsesOf(dev) {
		key := modeldir.HeaderKey(*r.question)
		byHeader[key] = append(byHeader[key], r)
	}
	c := modeldir.Calibration{ByHeader: map[string]float64{}}
	notes := map[string]temperatureFit{}
	for key, responses := range byHeader {
		name := responses[0].name
		if (name == vocab.DiagnosisQuestion || name == vocab.ActionQuestion) && len(responses) >= ownTemperatureRows {
			c.ByHeader[key], notes[key] = fitTemperature(responses)
		}
	}
	for r := range responsesOf(dev) {
		if _, own := c.ByHeader[modeldir.HeaderKey(*r.question)]; !own {
			byType[r.question.Type] = append(byType[r.question.Type], r)
		}
	}
	for kind, temperature := range map[serialize.Type]*float64{serialize.Choice: &c.Choice, serialize.Score: &c.Score, serialize.Noul: &c.Noul} {
		if *temperature = 1; len(byType[kind]) > 0 {
			*temperature, notes[string(kind)] = fitTemperature(byType[kind])
		}
	}
	var err error
	c.Fit, err = json.Marshal(notes)
	return c, err
}

// fitTemperature minimises the NLL. That is convex in the inverse temperature, so the sign of its slope says on which
// side the minimum lies.
func fitTemperature(responses []response) (float64, temperatureFit) {
	low, high := coldest, float64(hottest)
	for high-low > 1e-4 {
		middle, slope := (low+high)/2, 0.0
		for _, r := range responses {
			answer := modeldir.Probabilities(r.question.Type, r.logits, middle)
			for i, z := range r.logits {
				slope += float64((answer[i] - r.target[i]) * z)
			}
		}
		if slope > 0 {
			low = middle
		} else {
			high = middle
		}
	}
	temperature := portable.Round((low+high)/2, 3)
	return temperature, temperatureFit{len(responses), meanNLL(responses, 1), meanNLL(responses, temperature)}
}

func meanNLL(responses []response, temperature float64) float64 {
	sum := 0.0
	for _, r := range responses {
		sum += crossEntropy(modeldir.Probabilities(r.question.Type, r.logits, temperature), r.target)
	}
	return portable.Round(sum/float64(len(responses)), 6)
}
