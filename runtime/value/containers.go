package value

// Items are the elements of a list or the values of an object, and nil for anything else. Do not change them.
func (v Value) Items() []Value {
	if v.node == nil {
		return nil
	}
	return v.node.items
}

// Len is the number of Items.
func (v Value) Len() int { return len(v.Items()) }

// Keys are the keys of an object, as strings in the order of Items. Do not change them.
func (v Value) Keys() []Value {
	if v.node == nil || v.node.keys == nil {
		return nil
	}
	return v.node.keys.items
}

// Index is the position of key in an object, or -1.
func (v Value) Index(key Value) int {
	for i, k := range v.Keys() {
		if k.word == key.word {
			return i
		}
	}
	return -1
}

// Get is the value under key in an object, and null where there is none.
func (v Value) Get(key Value) Value {
	if i := v.Index(key); i >= 0 {
		return v.node.items[i]
	}
	return Value{}
}

// List makes a list from a copy of items.
func List(items ...Value) Value {
	d := NewDraft(len(items))
	d.node.items = append(d.node.items, items...)
	return d.List()
}

// Strings makes a list of strings, such as the keys for Object.
func Strings(texts ...string) Value {
	d := NewDraft(len(texts))
	for _, text := range texts {
		d.Add(String(text))
	}
	return d.List()
}

// Object makes an object from a list of distinct string keys, which objects of one shape can share, and their values.
func Object(keys Value, values ...Value) Value {
	d := NewDraft(len(values))
	d.node.items = append(d.node.items, values...)
	return d.Object(keys)
}

// With is the object v with key set to item. Anything but an object counts as an empty one.
func (v Value) With(key, item Value) Value {
	i := v.Index(key)
	if i < 0 {
		keys, values := NewDraft(len(v.Keys())+1), NewDraft(len(v.Keys())+1)
		for j, k := range v.Keys() {
			keys.Add(k)
			values.Add(v.node.items[j])
		}
		keys.Add(key)
		values.Add(item)
		return values.Object(keys.List())
	}
	old := v.node.items[i]
	if old.Equal(item) {
		return v
	}
	n := NewDraft(len(v.node.items)).node
	n.kind, n.keys, n.items = ObjectKind, v.node.keys, append(n.items, v.node.items...)
	n.items[i] = item
	return Value{v.word - entryHash(key, old) + entryHash(key, item), n}
}

// HashWithout is the hash that an object would have without these keys. Anything else keeps its Hash.
func (v Value) HashWithout(keys ...Value) uint64 {
	for _, key := range keys {
		if i := v.Index(key); i >= 0 {
			v.word -= entryHash(key, v.node.items[i])
		}
	}
	return v.Hash()
}

// An object's hash is the sum of its entries' hashes, so changing or ignoring one key needs no walk over the rest.
func entryHash(key, item Value) uint64 { return Mix(key.word, item.Hash()) }

// Draft is a list or object under construction. It must not be used after List or Object.
type Draft struct{ node *node }

// NewDraft has room for size items. Small drafts take one allocation, node and items together.
func NewDraft(size int) Draft {
	switch {
	case size <= 2:
		block := new(struct {
			node
			room [2]Value
		})
		block.items = block.room[:0]
		return Draft{&block.node}
	case size <= 4:
		block := new(struct {
			node
			room [4]Value
		})
		block.items = block.room[:0]
		return Draft{&block.node}
	case size <= 8:
		block := new(struct {
			node
			room [8]Value
		})
		block.items = block.room[:0]
		return Draft{&block.node}
	}
	return Draft{&node{items: make([]Value, 0, size)}}
}

// Add appends items.
func (d Draft) Add(items ...Value) { d.node.items = append(d.node.items, items...) }

// List finishes d as a list.
func (d Draft) List() Value {
	d.node.kind = ListKind
	var h uint64
	for _, item := range d.node.items {
		h = Mix(h, item.Hash())
	}
	return Value{h, d.node}
}

// Object finishes d as an object with these keys, one per item.
func (d Draft) Object(keys Value) Value {
	d.node.kind, d.node.keys = ObjectKind, keys.node
	var h uint64
	for i, item := range d.node.items {
		h += entryHash(keys.node.items[i], item)
	}
	return Value{h, d.node}
}
