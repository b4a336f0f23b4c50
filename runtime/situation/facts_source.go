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
	source := s.source()
	if source == nil {
		return ""
	}
	gap, last := source.Rhythm()
	if last == nil || s.now-last.Start > 3*gap {
		return ""
	}
	return "A poll refreshes this data every " + seconds(gap) + s.nextBeat(gap, last)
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

func rhythm(s *scene) string {
	gap, last := s.Op.Signature.Rhythm()
	if last == nil || s.now-last.Start > 3*gap {
		return ""
	}
	return "A timer polls it every " + seconds(gap) + s.nextBeat(gap, last)
}

func (s *scene) nextBeat(gap trace.Millis, last *trace.Op) string {
	if due := last.Start + gap - s.now; due > 0 {
		return "; the next is due " + either(due < 2000, "shortly, in ", "only in ") + seconds(due) + "."
	}
	return ", but the next is overdue."
}
