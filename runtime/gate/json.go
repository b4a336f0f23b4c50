package gate

import (
	"encoding/json"
	"fmt"

	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Thresholds are those of one tier. A trigger's own value comes first, then Default, then the gate kind's default.
type Thresholds struct {
	Default   *float64                  `json:"default,omitempty"`
	ByTrigger map[vocab.Trigger]float64 `json:"byTrigger,omitempty"`
}

// UnmarshalJSON also accepts a bare number, which is the default.
func (t *Thresholds) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, &t.Default)
	}
	type fields Thresholds
	return json.Unmarshal(data, (*fields)(t))
}

// UnmarshalText refuses an unknown kind, whose thresholds would otherwise be read as probabilities.
func (k *Kind) UnmarshalText(text []byte) error {
	if kind := Kind(text); kind != Mass && kind != Gain {
		return fmt.Errorf("unknown gate kind %q: use mass or gain", text)
	}
	*k = Kind(text)
	return nil
}
