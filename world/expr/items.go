package expr

import "github.com/genclass-dev/genclass-sim/runtime/value"

// IDOf is the id of an item: the value under its first key.
func IDOf(item value.Value) value.Value {
	if items := item.Items(); len(items) > 0 {
		return items[0]
	}
	return value.Value{}
}

// LabelOf is what a person calls an item: the first text after its id. It is empty if there is none.
func LabelOf(item value.Value) string {
	for i, v := range item.Items() {
		if i > 0 && v.Kind() == value.StringKind {
			return v.Text()
		}
	}
	return ""
}

// IndexOf is the position of the item with this id, or -1.
func IndexOf(items []value.Value, id value.Value) int {
	for i, item := range items {
		if IDOf(item).Equal(id) {
			return i
		}
	}
	return -1
}

// ID is the id of an item.
func ID(item any) Expr { return Func1("$0.id", item, IDOf) }

// Position is the index of the item with this id, or -1.
func Position(list, id any) Expr {
	return Func2("$0.indexOfId($1)", list, id, func(v, id value.Value) value.Value {
		return value.Int(int64(IndexOf(v.Items(), id)))
	})
}

// ByID is the item with this id, or null.
func ByID(list, id any) Expr {
	return Func2("$0.byId($1)", list, id, func(v, id value.Value) value.Value {
		if i := IndexOf(v.Items(), id); i >= 0 {
			return v.Items()[i]
		}
		return value.Value{}
	})
}

// Without removes the item with this id.
func Without(list, id any) Expr {
	return costly(Func2("$0.without($1)", list, id, func(v, id value.Value) value.Value {
		if i := IndexOf(v.Items(), id); i >= 0 {
			return joined(v.Items()[:i], v.Items()[i+1:]...)
		}
		return v
	}))
}

// Replace puts item in the place of the one with this id, if there is one.
func Replace(list, id, item any) Expr {
	return costly(Func3("$0.replace($1, $2)", list, id, item, func(v, id, item value.Value) value.Value {
		if i := IndexOf(v.Items(), id); i >= 0 {
			return replaced(v, i, item)
		}
		return v
	}))
}

// Patch merges patch into the item that has its id, if there is one.
func Patch(list, patch any) Expr {
	return costly(Func2("$0.patch($1)", list, patch, func(v, patch value.Value) value.Value {
		if i := IndexOf(v.Items(), IDOf(patch)); i >= 0 {
			return replaced(v, i, merge(v.Items()[i], patch))
		}
		return v
	}))
}

// PatchAll merges each of patches into the item that has its id.
func PatchAll(list, patches any) Expr { return Map(list, Merge(It, ByID(patches, ID(It)))) }

// Upsert replaces the item that has this one's id, or else appends it.
func Upsert(list, item any) Expr { return costly(Func2("$0.upsert($1)", list, item, upsert)) }

// MergeByID upserts each of more.
func MergeByID(list, more any) Expr {
	return costly(Func2("$0.mergeById($1)", list, more, func(v, more value.Value) value.Value {
		for _, item := range more.Items() {
			v = upsert(v, item)
		}
		return v
	}))
}

// UniqueIDs reports whether no two items share an id.
func UniqueIDs(list any) Expr {
	return costly(Func1("uniqueIds($0)", list, func(v value.Value) value.Value { return value.Bool(HasUniqueIDs(v)) }))
}

// HasUniqueIDs is UniqueIDs for a value.
func HasUniqueIDs(list value.Value) bool {
	// One bit per id rules out most pairs, which keeps long lists near linear.
	var seen [64]uint64
	for i, item := range list.Items() {
		id := IDOf(item)
		slot := id.Hash() >> 52
		if seen[slot/64]&(1<<(slot%64)) != 0 && IndexOf(list.Items()[:i], id) >= 0 {
			return false
		}
		seen[slot/64] |= 1 << (slot % 64)
	}
	return true
}

func upsert(list, item value.Value) value.Value {
	if i := IndexOf(list.Items(), IDOf(item)); i >= 0 {
		return replaced(list, i, item)
	}
	return joined(list.Items(), item)
}

func replaced(list value.Value, i int, item value.Value) value.Value {
	items := list.Items()
	if items[i].Equal(item) {
		return list
	}
	d := value.NewDraft(len(items))
	d.Add(items[:i]...)
	d.Add(item)
	d.Add(items[i+1:]...)
	return d.List()
}
