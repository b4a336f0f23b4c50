package vocab_test

import (
	"testing"

	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

func TestQuestionsShedDescriptionsInSmallBudgets(t *testing.T) {
	wording := vocab.Wording{Actions: map[vocab.Action]string{vocab.Wait: "hold on", vocab.Hedge: "race it against a second copy"}}
	const head = `{"diagnosis":{"type":"choice","instructions":"What is happening here?","criteria":{"expected":`
	const middle = `}},"action":{"type":"choice","instructions":"What should the runtime do with this slow request?","criteria":{"wait":"hold on","hedge":`
	for budget, want := range map[int]string{
		1400: head + `null` + middle + `null}}}`,
		1401: head + `"normal behaviour, nothing is wrong"` + middle + `"race it against a second copy"}}}`,
	} {
		questions := vocab.Questions(vocab.Stall, []vocab.Action{vocab.Wait, vocab.Hedge}, vocab.Diagnoses()[:1], wording, budget)
		if got := string(serialize.AppendQuestions(nil, questions)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
