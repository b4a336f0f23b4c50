package verify

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"os"
	"slices"
)

const (
	buckets       = 512
	sightingBytes = 26
	chunkBytes    = 512 * sightingBytes
)

// key is wide enough that no two different things in a dataset share one.
type key [2]uint64

// sighting is one occurrence of an id, a scenario or an input.
type sighting struct {
	key         key
	file, line  uint32
	kind, split uint8
}

func comparePlaces(a, b sighting) int {
	return cmp.Or(cmp.Compare(a.file, b.file), cmp.Compare(a.line, b.line))
}

// sightings finds repeats among more keys than memory should hold. It deals them into buckets, moves each full chunk
// of a bucket to one temporary file, and at the end sorts a bucket at a time.
type sightings struct {
	open    [buckets][]byte
	spilled [buckets][]int64
	file    *os.File
	size    int64
}

func (s *sightings) add(one sighting) error {
	bucket := one.key[0] % buckets
	chunk := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(s.open[bucket], one.key[0]), one.key[1])
	chunk = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(chunk, one.file), one.line)
	if s.open[bucket] = append(chunk, one.kind, one.split); len(s.open[bucket]) < chunkBytes {
		return nil
	}
	var err error
	if s.file == nil {
		s.file, err = os.CreateTemp("", "genclass-sim-verify-")
	}
	if err == nil {
		_, err = s.file.Write(s.open[bucket])
	}
	if err != nil {
		return fmt.Errorf("the split check needs %d bytes a row of temporary space; set TMPDIR to a disk that has it: %w",
			len(clashRules)*sightingBytes, err)
	}
	s.spilled[bucket], s.open[bucket] = append(s.spilled[bucket], s.size), s.open[bucket][:0]
	s.size += chunkBytes
	return nil
}

// eachRepeat visits every sighting but the earliest of its key and kind, together with that earliest one.
func (s *sightings) eachRepeat(visit func(earlier, later sighting)) error {
	var all []sighting
	chunk := make([]byte, chunkBytes)
	for bucket, offsets := range s.spilled {
		all = appendSightings(all[:0], s.open[bucket])
		for _, offset := range offsets {
			if _, err := s.file.ReadAt(chunk, offset); err != nil {
				return err
			}
			all = appendSightings(all, chunk)
		}
		slices.SortFunc(all, func(a, b sighting) int {
			return cmp.Or(slices.Compare(a.key[:], b.key[:]), cmp.Compare(a.kind, b.kind), comparePlaces(a, b))
		})
		for earliest, i := 0, 1; i < len(all); i++ {
			if all[i].key == all[earliest].key && all[i].kind == all[earliest].kind {
				visit(all[earliest], all[i])
			} else {
				earliest = i
			}
		}
	}
	return nil
}

func appendSightings(all []sighting, chunk []byte) []sighting {
	order := binary.LittleEndian
	for b := range slices.Chunk(chunk, sightingBytes) {
		all = append(all, sighting{key{order.Uint64(b), order.Uint64(b[8:])}, order.Uint32(b[16:]), order.Uint32(b[20:]), b[24], b[25]})
	}
	return all
}

func (s *sightings) close() {
	if s.file != nil {
		_ = s.file.Close()
		_ = os.Remove(s.file.Name())
	}
}
