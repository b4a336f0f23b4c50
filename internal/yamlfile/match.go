package yamlfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// listedNames is the most valid names that an error spells out.
const listedNames = 16

// Match finds name among valid, ignoring letter case, and returns it as valid spells it. Failing that, the error
// suggests the nearest valid name. The kind says what is named, such as "feature".
func Match(kind, name string, valid []string) (canonical string, err error) {
	trimmed := strings.TrimSpace(name)
	for _, candidate := range valid {
		if strings.EqualFold(candidate, trimmed) {
			return candidate, nil
		}
	}
	if len(valid) == 0 {
		return "", fmt.Errorf("unknown %s %s: none is allowed here", kind, quoted(name))
	}
	sorted := slices.Sorted(slices.Values(valid)) // Callers may pass a map's keys, in any order.
	choices := ""
	if len(valid) > 1 && len(valid) <= listedNames {
		choices = " (valid: " + strings.Join(sorted, ", ") + ")"
	}
	return "", fmt.Errorf("unknown %s %s: did you mean %q?%s", kind, quoted(name), nearest(folded(name), sorted), choices)
}

// nearest prefers the fewest edits. A name that holds the other whole, as timeout_ms holds timeout, counts as one edit
// and a half however much longer it is.
func nearest(name string, valid []string) string {
	const longest, shortestPart = 64, 3
	name = name[:min(len(name), longest)]
	halfEdits := func(candidate string) int {
		candidate = folded(candidate)
		distance := 2 * levenshtein.ComputeDistance(name, candidate)
		if min(len(name), len(candidate)) >= shortestPart &&
			(strings.Contains(candidate, name) || strings.Contains(name, candidate)) {
			return min(distance, 3)
		}
		return distance
	}
	return slices.MinFunc(valid, func(a, b string) int { return halfEdits(a) - halfEdits(b) })
}
