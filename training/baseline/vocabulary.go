package baseline

import (
	"cmp"
	"maps"
	"slices"
)

const (
	// maxFeatures lets a feature's number fit in 16 bits, which halves the memory that training needs.
	maxFeatures = 1 << 16
	// minOccurrences drops features too rare to learn anything but their rows by heart.
	minOccurrences = 5
)

// vocabulary numbers the features that the model knows.
type vocabulary struct {
	features []uint32
	numbers  map[uint32]uint16
}

func newVocabulary(features []uint32) vocabulary {
	v := vocabulary{features, make(map[uint32]uint16, len(features))}
	for i, feature := range features {
		v.numbers[feature] = uint16(i)
	}
	return v
}

// commonest is the vocabulary of the most frequent features, the most frequent first so that they share cache lines.
func commonest(counts map[uint32]int32) vocabulary {
	maps.DeleteFunc(counts, func(_ uint32, count int32) bool { return count < minOccurrences })
	features := slices.SortedFunc(maps.Keys(counts), func(a, b uint32) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	return newVocabulary(features[:min(len(features), maxFeatures)])
}

// number replaces features by their numbers. It drops unknown ones, and those that a bag repeats.
func (v vocabulary) number(in bags[uint32]) bags[uint16] {
	out := bags[uint16]{make([]uint16, 0, len(in.features)), make([]int32, 0, len(in.ends))}
	var seen [maxFeatures / 64]uint64
	for i := range in.ends {
		for _, feature := range in.bag(i) {
			if n, ok := v.numbers[feature]; ok && seen[n/64]&(1<<(n%64)) == 0 {
				seen[n/64] |= 1 << (n % 64)
				out.features = append(out.features, n)
			}
		}
		out.close()
		for _, n := range out.bag(i) {
			seen[n/64] = 0
		}
	}
	return out
}
