package tokenizer

const (
	none = -1
	// shortWord is the longest word that is merged without allocating.
	shortWord = 32
)

// model is the vocabulary and its merges, over raw bytes.
type model struct {
	// bytes has the id of each single byte, or none where the vocabulary drops it.
	bytes  [256]int32
	merges map[uint64]merge
	// whole has the words known to be a single token, which most are.
	whole map[string]int32
}

type merge struct{ rank, id int32 }

func pair(left, right int32) uint64 { return uint64(uint32(left))<<32 | uint64(uint32(right)) }

// symbol is a link in a word's list of tokens. Its id is none once it has been merged into the one before it.
type symbol struct{ id, prev, next int32 }

func (m *model) appendWord(ids []int32, word string) []int32 {
	if id, ok := m.whole[word]; ok {
		return append(ids, id)
	}
	symbols := make([]symbol, 0, shortWord)
	for i := range len(word) {
		if id := m.bytes[word[i]]; id != none {
			at := int32(len(symbols))
			symbols = append(symbols, symbol{id: id, prev: at - 1, next: at + 1})
		}
	}
	queue := make(candidates, 0, 2*shortWord)
	for at := range int32(len(symbols)) {
		queue = m.offer(queue, symbols, at)
	}
	for len(queue) > 0 {
		var rank, at int32
		queue, rank, at = queue.pop()
		found, ok := m.mergeAt(symbols, at)
		if !ok || found.rank != rank {
			continue // A neighbour has changed since this pair was queued.
		}
		left := &symbols[at]
		right := &symbols[left.next]
		left.id, left.next, right.id = found.id, right.next, none
		if int(left.next) < len(symbols) {
			symbols[left.next].prev = at
		}
		queue = m.offer(m.offer(queue, symbols, left.prev), symbols, at)
	}
	for _, s := range symbols {
		if s.id != none {
			ids = append(ids, s.id)
		}
	}
	return ids
}

func (m *model) mergeAt(symbols []symbol, at int32) (merge, bool) {
	if at == none || symbols[at].id == none || int(symbols[at].next) == len(symbols) {
		return merge{}, false
	}
	found, ok := m.merges[pair(symbols[at].id, symbols[symbols[at].next].id)]
	return found, ok
}

func (m *model) offer(queue candidates, symbols []symbol, at int32) candidates {
	if found, ok := m.mergeAt(symbols, at); ok {
		return queue.push(found.rank, at)
	}
	return queue
}

// candidates is a heap of possible merges, lowest rank first and leftmost on ties. Through container/heap it would
// escape, and every word would allocate.
type candidates []uint64

func (h candidates) push(rank, at int32) candidates {
	h = append(h, pair(rank, at))
	for i := len(h) - 1; i > 0 && h[i] < h[(i-1)/2]; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
	return h
}

func (h candidates) pop() (rest candidates, rank, at int32) {
	top := h[0]
	h[0] = h[len(h)-1]
	h = h[:len(h)-1]
	for i, child := 0, 1; child < len(h); i, child = child, 2*child+1 {
		if child+1 < len(h) && h[child+1] < h[child] {
			child++
		}
		if h[i] <= h[child] {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	return h, int32(top >> 32), int32(top)
}
