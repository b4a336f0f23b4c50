package situation

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// These facts are about where the subject's data comes from, and whether the app will fetch it again without help.

// disorder is the latest mishap to the lists and objects of the subject's stores that no reload has followed.
func disorder(s *scene) string {
	var latest trace.Doubt
	var field trace.FieldID
	for i := range s.t.Fields {
		f := &s.t.Fields[i]
		if f.Store.Set()&s.stores != 0 && f.Value.Kind() >= value.ListKind && f.Doubt.At > latest.At && (s.Op == nil || f.Doubt.Op != s.Op.ID || s.Changes == nil) {
			latest, field = f.Doubt, trace.FieldID(i)
		}
	}
	if latest.Mishap == trace.NoMishap {
		return ""
	}
	what := [...]string{trace.Overwritten: "a late answer overwrote it", trace.LoadFailed: "a load of it failed", trace.SaveFailed: "a save of it failed"}
	return s.t.FieldName(field) + " has not been reloaded since " + what[latest.Mishap] + ", " + s.ago(latest.At) + "."
}

// source is the read that loads the subject's data, a polled one if there is any. It may be nil.
func (s *scene) source() (source *trace.Signature) {
	isSubjectData := func(f trace.FieldID) bool {
		return slices.Contains(s.Fields, f) && s.t.Fields[f].Value.Kind() != value.BoolKind
	}
	for _, signature := range s.t.Signatures {
		if signature.Endpoint != nil && signature.Reads && slices.ContainsFunc(signature.Fields, isSubjectData) {
			if _, last := signature.Rhythm(); last != nil || source == nil {
				source = signature
			}
		}
	}
	return source
}

func nextRefresh(s *scene) string {
	if source := s.source(); source != nil {
		return s.beat("A poll refreshes this data", source)
	}
	return ""
}

func fieldSource(s *scene) string {
	if polled := nextRefresh(s); polled != "" {
		return polled
	}
	if source := s.source(); source != nil {
		return s.endpoint(source) + " loads this data on demand, last " + s.ago(source.Last().Start) + "."
	}
	return ""
}

func rhythm(s *scene) string { return s.beat("A timer polls it", s.Op.Signature) }

// beat ends a sentence with how often an endpoint is polled and when next. It is empty unless polling goes on.
func (s *scene) beat(opening string, endpoint *trace.Signature) string {
	gap, last := endpoint.Rhythm()
	if last == nil || s.now-last.Start > 3*gap {
		return ""
	}
	text := opening + " every " + seconds(gap)
	if due := last.Start + gap - s.now; due > 0 {
		return text + "; the next is due " + either(due < 2000, "shortly, in ", "only in ") + seconds(due) + "."
	}
	return text + ", but the next is overdue."
}
