package lookalike

import (
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/rows"
)

// differences says how the worlds behind two rows differed, in words that repeat from pair to pair.
func differences(clear, twin *rows.Meta) []string {
	found := []string{}
	compare := func(what, a, b string) {
		if a != b {
			found = append(found, what+" "+a+", twin "+b)
		}
	}
	compare("feature", clear.SubjectFeature, twin.SubjectFeature)
	compare("diagnosis", string(clear.Diagnosis), string(twin.Diagnosis))
	compare("chaos", clear.Chaos, twin.Chaos)
	if twin.Clean && !clear.Clean {
		found = append(found, "only the twin is from a clean run")
	}
	clearOptions, twinOptions := subjectOptions(clear), subjectOptions(twin)
	for _, option := range clearOptions {
		if !slices.Contains(twinOptions, option) {
			found = append(found, "only the clear row has "+option)
		}
	}
	for _, option := range twinOptions {
		if !slices.Contains(clearOptions, option) {
			found = append(found, "only the twin has "+option)
		}
	}
	return found
}

// subjectOptions names the guards and defects of the feature that the decision is about, without the feature's name,
// so that they can be compared across features.
func subjectOptions(m *rows.Meta) []string {
	var options []string
	for _, pattern := range m.Patterns {
		if option, ok := strings.CutPrefix(pattern, m.SubjectFeature+"/"); ok {
			if slices.Contains(m.Defects, pattern) {
				option = "the defect " + option
			}
			options = append(options, option)
		}
	}
	return options
}
