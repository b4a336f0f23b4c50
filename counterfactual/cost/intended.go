package cost

import (
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// truthful is what a field that mirrors a resource should show once the branch's server has parted from the twin's:
// the twin's value, changed as the servers differ. The lost or doubled write is charged on the server. Charging the
// screen for admitting it as well would reward an app for hiding it.
func truthful(f *app.FieldSpec, shown, ideal, server, idealServer value.Value) value.Value {
	switch {
	case !f.MirrorKey.IsNull():
		if ideal.Equal(idealServer.Get(f.MirrorKey)) {
			return server.Get(f.MirrorKey)
		}
	case server.Kind() == value.ObjectKind:
		return corrected(ideal, server, idealServer)
	case ideal.Kind() == value.ObjectKind:
		item, _ := correctedItem(ideal, server.Items(), idealServer.Items())
		return item
	case ideal.Kind() == value.ListKind:
		return correctedList(shown.Items(), ideal.Items(), server.Items(), idealServer.Items())
	}
	return ideal
}

// corrected takes from server each value that ideal shows as the twin's server has it.
func corrected(ideal, server, idealServer value.Value) value.Value {
	if server.Equal(idealServer) {
		return ideal
	}
	for i, key := range ideal.Keys() {
		if j := idealServer.Index(key); j >= 0 && ideal.Items()[i].Equal(idealServer.Items()[j]) {
			ideal = ideal.With(key, server.Get(key))
		}
	}
	return ideal
}

// correctedItem reports false for an item that only the twin's server has.
func correctedItem(ideal value.Value, server, idealServer []value.Value) (item value.Value, exists bool) {
	id := expr.IDOf(ideal)
	j := expr.IndexOf(idealServer, id)
	if j < 0 {
		return ideal, true
	}
	i := expr.IndexOf(server, id)
	if i < 0 {
		return value.Value{}, false
	}
	return corrected(ideal, server[i], idealServer[j]), true
}

func correctedList(shown, ideal, server, idealServer []value.Value) value.Value {
	// A list that holds only a part, such as search results, may or may not be the place for an extra item.
	holdsAll := len(ideal) == len(idealServer)
	server, idealServer = differing(server, idealServer)
	list := value.NewDraft(len(ideal) + len(server))
	for _, item := range ideal {
		if item, exists := correctedItem(item, server, idealServer); exists {
			list.Add(item)
		}
	}
	for _, item := range server {
		id := expr.IDOf(item)
		if expr.IndexOf(idealServer, id) < 0 && expr.IndexOf(ideal, id) < 0 && (holdsAll || expr.IndexOf(shown, id) >= 0) {
			list.Add(item)
		}
	}
	return list.List()
}

// differing drops the items that two collections have in the same order, so that the rest can be matched by id
// without a search through everything.
func differing(a, b []value.Value) (restA, restB []value.Value) {
	a, b = trimEqual(a, b)
	if len(a) < 8 || len(b) < 8 {
		return a, b
	}
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].Equal(b[0]):
			a, b = a[1:], b[1:]
		case len(a) > 1 && a[1].Equal(b[0]):
			restA, a = append(restA, a[0]), a[1:]
		case len(b) > 1 && b[1].Equal(a[0]):
			restB, b = append(restB, b[0]), b[1:]
		default:
			restA, restB, a, b = append(restA, a[0]), append(restB, b[0]), a[1:], b[1:]
		}
	}
	return append(restA, a...), append(restB, b...)
}
