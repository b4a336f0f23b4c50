package modeldir

import (
	"cmp"
	"crypto/sha1"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/genclass-dev/genclass-sim/internal/portable"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Calibration is calibration.json. The zero value leaves logits as they are.
type Calibration struct {
	// Noul, Choice and Score are the temperatures of last resort. Zero means 1.
	Noul   float64 `json:"noul,omitempty"`
	Choice float64 `json:"choice,omitempty"`
	Score  float64 `json:"score,omitempty"`
	// ByHeader has temperatures by HeaderKey.
	ByHeader map[string]float64 `json:"by_header,omitempty"`
	// ByBucket has temperatures by type and number of options, as in "choice:3-5".
	ByBucket map[string]float64 `json:"by_bucket,omitempty"`
	// TauK gives a type with K options the temperature a + b·ln K, within BucketClamp.
	TauK        map[serialize.Type][2]float64 `json:"tau_k,omitempty"`
	BucketClamp [2]float64                    `json:"bucket_clamp,omitzero"`
	NoulPlatt   *Platt                        `json:"noul_platt,omitempty"`
	// Fit holds free-form notes on the fit.
	Fit json.RawMessage `json:"_fit,omitempty"`
}

// Platt turns a noul's logit z into A·z + B.
type Platt struct {
	A float64 `json:"a"`
	B float64 `json:"b"`
}

// HeaderKey names a question's wording in Calibration.ByHeader.
func HeaderKey(q serialize.Question) string {
	sum := sha1.Sum([]byte(q.Header()))
	return hex.EncodeToString(sum[:6])
}

// Answer turns the logits of q into calibrated probabilities.
func (c Calibration) Answer(q serialize.Question, logits []float64) serialize.Answer {
	temperature, ok := c.ByHeader[HeaderKey(q)]
	switch {
	case ok:
	case q.Type != serialize.Noul:
		temperature = c.temperature(q.Type, len(logits))
	case c.NoulPlatt != nil:
		return Probabilities(q.Type, []float64{float64(c.NoulPlatt.A*logits[0]) + c.NoulPlatt.B}, 1)
	default:
		temperature = cmp.Or(c.Noul, 1)
	}
	return Probabilities(q.Type, logits, temperature)
}

// Probabilities is the softmax of the logits at a temperature, or for a noul the sigmoid and its complement.
func Probabilities(t serialize.Type, logits []float64, temperature float64) serialize.Answer {
	if t == serialize.Noul {
		logits = []float64{logits[0], 0}
	}
	answer := make(serialize.Answer, len(logits))
	top, sum := slices.Max(logits), 0.0
	for i, z := range logits {
		answer[i] = portable.Exp((z - top) / temperature)
		sum += answer[i]
	}
	for i := range answer {
		answer[i] /= sum
	}
	return answer
}

// Logits is the inverse of Probabilities at temperature 1, for models that give only probabilities. A probability of
// zero counts as 1e-12.
func Logits(t serialize.Type, answer serialize.Answer) []float64 {
	logits := make([]float64, len(answer))
	for i, p := range answer {
		logits[i] = portable.Log(max(p, 1e-12))
	}
	if t == serialize.Noul {
		return []float64{logits[0] - logits[1]}
	}
	return logits
}

func (c Calibration) temperature(t serialize.Type, options int) float64 {
	if temperature, ok := c.ByBucket[string(t)+":"+bucket(options)]; ok {
		return temperature
	}
	if line, ok := c.TauK[t]; ok {
		clamp := cmp.Or(c.BucketClamp, [2]float64{0.5, 5})
		return min(max(line[0]+float64(line[1]*portable.Log(float64(max(options, 2)))), clamp[0]), clamp[1])
	}
	if t == serialize.Score {
		return cmp.Or(c.Score, 1)
	}
	return cmp.Or(c.Choice, 1)
}

func bucket(options int) string {
	switch {
	case options <= 2:
		return "2"
	case options <= 5:
		return "3-5"
	case options <= 10:
		return "6-10"
	case options <= 30:
		return "11-30"
	case options <= 100:
		return "31-100"
	}
	return "101-255"
}

func (c Calibration) validate() error {
	temperatures := map[string]float64{"noul": cmp.Or(c.Noul, 1), "choice": cmp.Or(c.Choice, 1), "score": cmp.Or(c.Score, 1)}
	if c.BucketClamp != [2]float64{} {
		temperatures["bucket_clamp"] = min(c.BucketClamp[0], c.BucketClamp[1])
	}
	maps.Copy(temperatures, c.ByHeader)
	maps.Copy(temperatures, c.ByBucket)
	for _, key := range slices.Sorted(maps.Keys(temperatures)) {
		if temperatures[key] <= 0 {
			return fmt.Errorf("the temperature %q is %v, and must be positive: calibrate the model again", key, temperatures[key])
		}
	}
	return nil
}
