// Package sample draws a uniform sample of fixed size from a stream. It keeps the items whose ids hash lowest, so the
// sample is the same in any order, and a larger sample contains a smaller one.
package sample

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// Sample holds at most a quarter more than Size items at any time.
type Sample[T any] struct {
	Size int
	// Seen counts the items offered.
	Seen int

	kept []ranked[T]
	// cutoff is the highest rank worth keeping, once full is set.
	cutoff uint64
	full   bool
}

type ranked[T any] struct {
	rank uint64
	item T
}

// Offer calls item only if the sample may keep it.
func (s *Sample[T]) Offer(id string, item func() T) {
	s.Seen++
	hash := sha256.Sum256([]byte(id))
	rank := binary.BigEndian.Uint64(hash[:])
	if s.Size <= 0 || s.full && rank > s.cutoff {
		return
	}
	if s.kept = append(s.kept, ranked[T]{rank, item()}); len(s.kept)-s.Size > s.Size/4 {
		s.trim()
	}
}

// Items returns the sample.
func (s *Sample[T]) Items() []T {
	s.trim()
	items := make([]T, len(s.kept))
	for i, kept := range s.kept {
		items[i] = kept.item
	}
	return items
}

func (s *Sample[T]) trim() {
	slices.SortFunc(s.kept, func(a, b ranked[T]) int { return cmp.Compare(a.rank, b.rank) })
	if len(s.kept) > max(s.Size, 0) {
		s.kept = slices.Delete(s.kept, s.Size, len(s.kept))
		s.cutoff, s.full = s.kept[s.Size-1].rank, true
	}
}
