// Package delta compares two values cell by cell. A list of objects is a table whose first column is the id.
package delta

import "github.com/genclass-dev/genclass-sim/runtime/value"

// Kind says what a Cell is.
type Kind uint8

// The kinds of cell.
const (
	// Whole is a value that was not compared in parts.
	Whole Kind = iota
	// Member is one Key of an object.
	Member
	// Column is one Key of the item with this ID.
	Column
	// Added and Removed are the item with this ID.
	Added
	Removed
)

// Cell is one difference.
type Cell struct {
	Kind                   Kind
	ID, Key, Before, After value.Value
}

// maxCompared bounds the differing stretch of two lists that is matched item by item. A longer one is one Whole cell.
const maxCompared = 64

// ID is an item's first value, or the item itself where it is not an object.
func ID(item value.Value) value.Value {
	if item.Kind() == value.ObjectKind && item.Len() > 0 {
		return item.Items()[0]
	}
	return item
}

// Append adds the differences between two values to cells. Lists that differ only in order have none.
func Append(cells []Cell, before, after value.Value) []Cell {
	switch {
	case before.Equal(after):
		return cells
	case before.Kind() == value.ObjectKind && after.Kind() == value.ObjectKind && after.Len() <= maxCompared:
		return appendKeys(cells, Member, value.Value{}, before, after)
	case before.Kind() == value.ListKind && after.Kind() == value.ListKind:
		if old, now := trim(before.Items(), after.Items()); len(old) <= maxCompared && len(now) <= maxCompared {
			return appendItems(cells, old, now)
		}
	}
	return append(cells, Cell{Before: before, After: after})
}

func trim(old, now []value.Value) (_, _ []value.Value) {
	for len(old) > 0 && len(now) > 0 && old[0].Equal(now[0]) {
		old, now = old[1:], now[1:]
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1].Equal(now[len(now)-1]) {
		old, now = old[:len(old)-1], now[:len(now)-1]
	}
	return old, now
}

func appendItems(cells []Cell, old, now []value.Value) []Cell {
	var ids [maxCompared]uint64
	for i, item := range old {
		ids[i] = ID(item).Hash()
	}
	var matched uint64
	for _, item := range now {
		id := ID(item)
		i, hash := 0, id.Hash()
		for i < len(old) && (ids[i] != hash || matched&(1<<i) != 0) {
			i++
		}
		if i == len(old) {
			cells = append(cells, Cell{Kind: Added, ID: id, After: item})
			continue
		}
		matched |= 1 << i
		if !old[i].Equal(item) {
			cells = appendKeys(cells, Column, id, old[i], item)
		}
	}
	for i, item := range old {
		if matched&(1<<i) == 0 {
			cells = append(cells, Cell{Kind: Removed, ID: ID(item), Before: item})
		}
	}
	return cells
}

func appendKeys(cells []Cell, kind Kind, id, before, after value.Value) []Cell {
	kept := 0
	for i, key := range after.Keys() {
		var old value.Value
		if at := before.Index(key); at >= 0 {
			old = before.Items()[at]
			kept++
		}
		if now := after.Items()[i]; !old.Equal(now) {
			cells = append(cells, Cell{Kind: kind, ID: id, Key: key, Before: old, After: now})
		}
	}
	if kept == before.Len() {
		return cells
	}
	for i, key := range before.Keys() {
		if after.Index(key) < 0 {
			cells = append(cells, Cell{Kind: kind, ID: id, Key: key, Before: before.Items()[i]})
		}
	}
	return cells
}

// WasIn reports whether v, another value of the same field, has this cell as it was before the change.
func (c *Cell) WasIn(v value.Value) bool { return c.has(v, c.Before) }

// IsIn reports whether v, another value of the same field, has this cell as it is after the change.
func (c *Cell) IsIn(v value.Value) bool { return c.has(v, c.After) }

func (c *Cell) has(v, content value.Value) bool {
	switch c.Kind {
	case Whole:
		return v.Equal(content)
	case Member:
		return v.Get(c.Key).Equal(content)
	}
	item := Find(v, c.ID)
	if c.Kind == Column {
		return !item.IsNull() && item.Get(c.Key).Equal(content)
	}
	return item.IsNull() == content.IsNull()
}

// Find is the first item of a list with this id, or null.
func Find(list, id value.Value) value.Value {
	for _, item := range list.Items() {
		if ID(item).Equal(id) {
			return item
		}
	}
	return value.Value{}
}
