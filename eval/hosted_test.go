package eval_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

func TestHostedModel(t *testing.T) {
	t.Setenv("TYPESAFE_API_KEY", "")
	worked := workedRows()
	var requests atomic.Int64
	var refuse atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if requests.Add(1); refuse.Load() {
			w.WriteHeader(http.StatusUnprocessableEntity)
			return
		}
		fmt.Fprintf(w, `{"answers":%s}`, serialize.AppendAnswers(nil, worked[0].Questions, alwaysAct(worked[0])))
	}))
	defer server.Close()

	announced, data := "", dataOf(t, worked)
	r := evaluate(t, server.URL, data, eval.Options{Watcher: eval.Watcher{Stage: func(sentence, _ string) {
		announced = fmt.Sprintf("after %d: %s", requests.Load(), sentence)
	}}})
	if !strings.HasPrefix(announced, "after 0: Sending 5 requests") || r.Modes[vocab.Guard].FIR != 1 {
		t.Errorf("announced %q, and measured %+v", announced, r.Modes[vocab.Guard])
	}

	dir := t.TempDir()
	if err := r.Write(dir); err != nil {
		t.Fatal(err)
	}
	if v := must(eval.Verify(t.Context(), dir))(t); len(v.Changes) != 0 || len(v.Unchecked) != 1 || requests.Load() != 5 {
		t.Errorf("verified as %+v, after %d requests", v, requests.Load())
	}

	refuse.Store(true)
	_, err := eval.Evaluate(t.Context(), must(eval.Open(server.URL, eval.OpenOptions{}))(t), data, eval.Options{})
	wantError(t, err, "row sim-1-d0", "422")
}
