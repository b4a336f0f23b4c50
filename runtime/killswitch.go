package runtime

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// parseMode reads a mode's name in any letter case. The empty name is observe.
func parseMode(name string) (vocab.Mode, error) {
	mode := vocab.Mode(cmp.Or(strings.ToLower(strings.TrimSpace(name)), string(vocab.Observe)))
	if rank(mode) < 0 {
		return "", fmt.Errorf("unknown mode %q: use observe, guard or heal", name)
	}
	return mode, nil
}

func rank(mode vocab.Mode) int {
	return slices.Index([]vocab.Mode{vocab.Observe, vocab.Guard, vocab.Heal}, mode)
}

// KillSwitch is a setting from outside the app: "off", or the name of the highest mode allowed. It can only lower
// what the app asks for, and any other value does nothing.
type KillSwitch string

// Off reports whether the runtime is to install nothing.
func (k KillSwitch) Off() bool { return strings.EqualFold(strings.TrimSpace(string(k)), "off") }

// Mode reads the mode that the app asks for and lowers it to what the switch allows.
func (k KillSwitch) Mode(asked vocab.Mode) (vocab.Mode, error) {
	mode, err := parseMode(string(asked))
	if ceiling, unknown := parseMode(string(k)); k != "" && unknown == nil && rank(ceiling) < rank(mode) {
		mode = ceiling
	}
	return mode, err
}
