package runtime_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

func TestPolicy(t *testing.T) {
	type odds = serialize.Answer // send, coalesce, delay, block
	for name, c := range map[string]struct {
		options   runtime.Options
		diagnosis vocab.Diagnosis
		odds      odds
		action    vocab.Action
		reason    gate.Reason
	}{
		"observe never acts":       {runtime.Options{Mode: vocab.Observe}, vocab.Duplicate, odds{0, 1, 0, 0}, vocab.Send, gate.NothingPermitted},
		"guard adds up its tier":   {runtime.Options{Mode: vocab.Guard}, vocab.Duplicate, odds{.08, .5, .42, 0}, vocab.Coalesce, ""},
		"guard leaves out heal":    {runtime.Options{Mode: vocab.Guard}, vocab.Duplicate, odds{0, .1, 0, .9}, vocab.Send, gate.BelowThreshold},
		"heal has its threshold":   {runtime.Options{}, vocab.Duplicate, odds{.15, 0, 0, .85}, vocab.Block, ""},
		"nothing is wrong":         {runtime.Options{}, vocab.Expected, odds{0, 1, 0, 0}, vocab.Send, gate.NothingWrong},
		"the diagnosis is ignored": {runtime.Options{IgnoreDiagnosis: true}, vocab.Expected, odds{0, 1, 0, 0}, vocab.Coalesce, ""},
		"deny":                     {runtime.Options{Deny: []vocab.Action{vocab.Coalesce}}, vocab.Duplicate, odds{0, 1, 0, 0}, vocab.Send, gate.BelowThreshold},
		"allow":                    {runtime.Options{Allow: []vocab.Action{vocab.Hedge}}, vocab.Duplicate, odds{0, 1, 0, 0}, vocab.Send, gate.NothingPermitted},
		"the gain gate":            {runtime.Options{Gate: gate.Gate{Kind: gate.Gain}}, vocab.Duplicate, odds{.05, .4, .3, .25}, vocab.Coalesce, ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStage(t, c.options)
			doubleClick(s)
			answers := certain(s.seen, c.diagnosis, vocab.Send)
			answers[1] = c.odds
			if d := s.decide(answers); d.Action != c.action || d.Reason != c.reason || d.Executed != (c.reason == "") || (d.Intervention != nil) != d.Executed {
				t.Errorf("ran %s (%q), want %s (%q)", d.Action, d.Reason, c.action, c.reason)
			}
		})
	}
}

func TestNothingWaitsUnlessTheModeCouldAct(t *testing.T) {
	s := newStage(t, runtime.Options{Mode: vocab.Guard})
	s.answer(s.get(0, "/a"), 10, 503, "")
	s.wantMoment(vocab.Failure, vocab.Deliver, vocab.Retry)
	s.wantDid("send #1.0 at 0", "deliver #1 503 null")

	s = heal(t)
	s.Core = runtime.New(runtime.Options{})
	outOfOrderSearch(s)
	s.wantMoment(vocab.Mutation, vocab.Apply, vocab.Discard)
	s.wantValue("search.results", paResults)
	if d := s.choose(vocab.Stale, vocab.Discard); d.Executed || d.Detection != runtime.Likely {
		t.Errorf("the default mode gave %+v", d)
	}
}

func TestTheHoldBudgetFailsOpenAndALateAnswerIsOnlyRecorded(t *testing.T) {
	s := heal(t)
	outOfOrderSearch(s)
	s.patient = true
	s.wait(300)
	s.wantValue("search.results", parkResults)
	s.wait(1)
	s.wantValue("search.results", paResults)
	if d := s.choose(vocab.Stale, vocab.Discard); d.Reason != runtime.TooLate || d.Latency != 301 || d.Detection != runtime.Likely {
		t.Errorf("got %+v", d)
	}
}

func TestAnAnswerAboutARequestThatHasEndedDoesNothing(t *testing.T) {
	s := heal(t)
	hungPoll(s)
	s.patient = true
	s.answer(s.moment.Subject.Op, 10, 200, "")
	if d := s.choose(vocab.Slow, vocab.Hedge); d.Reason != runtime.SubjectGone {
		t.Errorf("got %+v", d)
	}
	s.wantDid()
}

func blockRepeat(s *stage) runtime.Decision {
	s.post(0, "/orders", "1")
	return s.choose(vocab.Duplicate, vocab.Block)
}

func TestTheRateLimitCountsTheLastMinute(t *testing.T) {
	s := heal(t)
	s.post(0, "/orders", "1")
	for i := range 62 {
		if d := blockRepeat(s); (d.Reason == runtime.RateLimited) != (i >= 60) {
			t.Fatalf("action %d: %q", i+1, d.Reason)
		}
	}
	s.now += 60_000
	if d := blockRepeat(s); !d.Executed {
		t.Errorf("a minute later: %q", d.Reason)
	}
}

func TestUnusableAnswersRunThePassiveAction(t *testing.T) {
	for _, spoil := range []func([]serialize.Answer) []serialize.Answer{
		func(a []serialize.Answer) []serialize.Answer { return a[:1] },
		func(a []serialize.Answer) []serialize.Answer { a[1] = a[1][:2]; return a },
		func(a []serialize.Answer) []serialize.Answer { a[1][0] = math.NaN(); return a },
		func(a []serialize.Answer) []serialize.Answer { a[1][1] = 7; return a },
	} {
		s := heal(t)
		doubleClick(s)
		s.did = nil
		if action := s.Answer(s.now, s.moment.ID, s.seen, spoil(certain(s.seen, vocab.Duplicate, vocab.Coalesce))); action != vocab.Send || len(s.Decisions(0)) > 0 {
			t.Errorf("ran %s", action)
		}
		s.drain()
		s.wantDid("send #4.0 at 90")
	}
}

func TestDetectionTiers(t *testing.T) {
	fitted := gate.Gate{Report: .9, Profiles: map[gate.Profile]gate.Gate{gate.Eager: {Report: .7}}}
	for _, c := range []struct {
		options runtime.Options
		sure    float64
		want    runtime.Certainty
	}{
		{runtime.Options{}, .6, runtime.Likely},
		{runtime.Options{}, .59, ""},
		{runtime.Options{Mode: vocab.Observe, Gate: fitted}, .8, runtime.Possible},
		{runtime.Options{Mode: vocab.Observe, Gate: fitted, Detect: runtime.Likely}, .8, ""},
		{runtime.Options{Gate: fitted}, .8, ""},
		{runtime.Options{Gate: fitted, Detect: runtime.Possible}, .8, runtime.Possible},
	} {
		s := newStage(t, c.options)
		doubleClick(s)
		answers := certain(s.seen, vocab.Expected, vocab.Send)
		answers[0][0], answers[0][3] = 1-c.sure, c.sure
		if d := s.decide(answers); d.Detection != c.want || d.Diagnosis != vocab.Duplicate {
			t.Errorf("%+v at %v: %q", c.options, c.sure, d.Detection)
		}
	}
}

func TestRecordsAreBoundedAndExplained(t *testing.T) {
	s := newStage(t, runtime.Options{MaxActionsPerMinute: 1000, Model: "m1"})
	s.post(0, "/orders", "1")
	for range 250 {
		blockRepeat(s)
	}
	decisions, actions := s.Decisions(0), s.Interventions(2)
	if len(decisions) != 200 || decisions[0].ID != "d51" || len(actions) != 2 || actions[1].ID != "a250" || len(s.History(0)) != 500 {
		t.Fatalf("%d decisions from %s, actions %+v, %d events", len(decisions), decisions[0].ID, actions, len(s.History(0)))
	}
	e, found := s.Explain("a250")
	if d := e.Decision; !found || d.ID != "d250" || d.Model != "m1" || d.Confidence != 1 || e.SituationText != s.seen.Text() || len(e.Timeline) == 0 ||
		d.Intervention.Changed != "Did not send POST /orders, and answered it with 503." || d.Intervention.Tier != vocab.HealTier {
		t.Errorf("got %+v", e)
	}
	if _, found := s.Explain("d1"); found {
		t.Error("d1 is still kept")
	}
}

func TestHistoryHasEveryKindOfEvent(t *testing.T) {
	s := heal(t)
	outOfOrderSearch(s)
	s.choose(vocab.Stale, vocab.Discard)
	s.SetRoute(s.now, "/cart")
	s.Emit(s.now, 0, "saved", s.json("1"))
	s.End(s.now, s.Begin(s.now, "export", s.json(""), 0), true)
	s.ReportError(s.now, 0, "boom")
	var kinds []string
	for _, e := range s.History(0) {
		kinds = append(kinds, e.Kind)
	}
	slices.Sort(kinds)
	if got := strings.Join(slices.Compact(kinds), " "); got != "action custom decision error nav op.end op.start state user" {
		t.Errorf("got %s", got)
	}
}

func TestPauseSetModeAndOff(t *testing.T) {
	s := heal(t)
	s.SetPaused(true)
	doubleClick(s)
	s.wantNoMoment()
	s.SetPaused(false)
	s.SetMode(vocab.Observe)
	s.did = nil
	s.post(0, "/api/orders", `{"sku": "A-7"}`)
	s.wantMoment(vocab.Request)
	s.wantDid("send #5.0 at 90")

	s = newStage(t, runtime.Options{Off: true})
	doubleClick(s)
	s.wantNoMoment()
	if s.Observing() || s.History(0) != nil || s.SituationAt(0, 0).State != nil {
		t.Error("a core that is off observes")
	}
}

func TestTheKillSwitchOnlyLowers(t *testing.T) {
	for _, c := range [][3]string{{"", "HEAL", "heal"}, {"Guard", "heal", "guard"}, {"heal", "guard", "guard"}, {"heal", "", "observe"}, {"observe", "heal", "observe"}, {"junk", "heal", "heal"}} {
		if mode, err := runtime.KillSwitch(c[0]).Mode(vocab.Mode(c[1])); err != nil || string(mode) != c[2] {
			t.Errorf("switch %q, asked %q: %s, %v", c[0], c[1], mode, err)
		}
	}
	if _, err := runtime.KillSwitch("").Mode("fix"); err == nil || !runtime.KillSwitch(" OFF").Off() {
		t.Error("an unknown mode passed, or OFF is not off")
	}
}

func TestPluginsAddFactsActionsQuestionsAndDiagnoses(t *testing.T) {
	s := newStage(t, runtime.Options{Mode: vocab.Guard, Wording: vocab.Wording{Actions: map[vocab.Action]string{vocab.Send: "go on"}}})
	requests := []vocab.Trigger{vocab.Request}
	p := runtime.Plugin{
		Name:  "till",
		Facts: func(k runtime.Sketch) []string { return []string{"The till saw " + k.Op + "."} },
		Actions: []runtime.PluginAction{
			{Name: "warn", Description: "warn the cashier", On: requests, Tier: vocab.GuardTier},
			{Name: "never", On: requests, Applies: func(runtime.Sketch) bool { return false }},
			{Name: "elsewhere", On: []vocab.Trigger{vocab.Stall}},
		},
		Questions: []runtime.StandingQuestion{{On: requests, Question: serialize.Question{ID: "fraud", Type: serialize.Noul}}},
		Diagnoses: []serialize.Option{{Label: "theft", Description: "someone is stealing"}},
	}
	remove, err := s.Use(p)
	if err != nil {
		t.Fatal(err)
	}
	for _, clash := range []runtime.Plugin{p, {Actions: []runtime.PluginAction{{Name: vocab.Retry}}}, {Actions: []runtime.PluginAction{{Name: "x", Tier: "passive"}}}} {
		if _, err := s.Use(clash); err == nil {
			t.Errorf("accepted %+v", clash)
		}
	}
	doubleClick(s)
	s.wantMoment(vocab.Request, vocab.Send, vocab.Coalesce, vocab.Delay, vocab.Block, "warn")
	s.wantText("The till saw POST /api/orders.")
	asked := string(serialize.AppendQuestions(nil, s.seen.Questions))
	for _, part := range []string{`"theft":"someone is stealing"`, `"send":"go on"`, `"warn":"warn the cashier"`, `"fraud":{`} {
		if !strings.Contains(asked, part) {
			t.Errorf("the questions lack %s: %s", part, asked)
		}
	}
	s.choose("theft", "warn")
	s.wantDid("run warn by #5", "send #4.0 at 90")
	remove()
	s.post(0, "/api/orders", `{"sku": "A-7"}`)
	s.wantMoment(vocab.Request, vocab.Send, vocab.Coalesce, vocab.Delay, vocab.Block)
}
