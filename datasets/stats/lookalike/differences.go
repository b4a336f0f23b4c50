package lookalike

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/rows"
)

const (
	differencesListed = 6
	defectMark        = " (defect)"
)

// Difference is one way in which the worlds behind a clear row and its twin differed.
type Difference struct {
	What  string `json:"what"`
	Clear string `json:"clear"`
	Twin  string `json:"twin"`
}

// CommonDifference counts the pairs of a group that differ in one way, and those that differ the other way round.
type CommonDifference struct {
	Difference
	Pairs    int `json:"pairs"`
	Reversed int `json:"reversed"`
}

func differences(clear, twin *rows.Meta) []Difference {
	all := []Difference{
		{"feature", clear.SubjectFeature, twin.SubjectFeature},
		{"diagnosis", string(clear.Diagnosis), string(twin.Diagnosis)},
		{"chaos", clear.Chaos, twin.Chaos},
	}
	clearOptions, twinOptions := subjectOptions(clear), subjectOptions(twin)
	either := maps.Clone(clearOptions)
	maps.Copy(either, twinOptions)
	for _, name := range slices.Sorted(maps.Keys(either)) {
		// That one feature has a sound option which the other lacks says only that the features differ.
		if a, b := clearOptions[name], twinOptions[name]; a != "" && b != "" || strings.HasSuffix(a+b, defectMark) {
			all = append(all, Difference{name, cmp.Or(a, "absent"), cmp.Or(b, "absent")})
		}
	}
	return slices.DeleteFunc(all, func(d Difference) bool { return d.Clear == d.Twin })
}

// subjectOptions reads the patterns <feature>/<option>:<value> of the feature that the decision is about.
func subjectOptions(m *rows.Meta) map[string]string {
	options := map[string]string{}
	for _, pattern := range m.Patterns {
		if option, ok := strings.CutPrefix(pattern, m.SubjectFeature+"/"); ok {
			name, value, _ := strings.Cut(option, ":")
			if options[name] = cmp.Or(value, "present"); slices.Contains(m.Defects, pattern) {
				options[name] += defectMark
			}
		}
	}
	return options
}

// commonDifferences lists the most lopsided differences. Any two apps differ in many options by chance, but those
// differences run both ways equally often.
func commonDifferences(pairs []Pair) []CommonDifference {
	counts, common := map[Difference]int{}, []CommonDifference{}
	for _, pair := range pairs {
		for _, d := range pair.Differences {
			if counts[d]++; counts[d] == 1 {
				common = append(common, CommonDifference{Difference: d})
			}
		}
	}
	for i, d := range common {
		common[i].Pairs, common[i].Reversed = counts[d.Difference], counts[Difference{d.What, d.Twin, d.Clear}]
	}
	common = slices.DeleteFunc(common, func(d CommonDifference) bool { return d.lopsidedness() < 2 })
	slices.SortStableFunc(common, func(a, b CommonDifference) int { return cmp.Compare(b.lopsidedness(), a.lopsidedness()) })
	return common[:min(len(common), differencesListed)]
}

// lopsidedness is the z-score of a sign test.
func (d CommonDifference) lopsidedness() float64 {
	return float64(d.Pairs-d.Reversed) / math.Sqrt(float64(d.Pairs+d.Reversed))
}
