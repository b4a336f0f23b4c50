package gate_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// request offers send, coalesce, delay and block with these probabilities.
func request(mode vocab.Mode, diagnosis vocab.Diagnosis, probabilities ...float64) gate.Case {
	c := gate.Case{Trigger: vocab.Request, Mode: mode, Diagnosis: diagnosis}
	for i, p := range probabilities {
		action := vocab.Request.Actions()[i]
		c.Offers = append(c.Offers, gate.Offer{Action: action, Tier: action.Tier(), Probability: p})
	}
	return c
}

func parse(t *testing.T, text string) gate.Gate {
	t.Helper()
	var g gate.Gate
	if err := json.Unmarshal([]byte(text), &g); err != nil {
		t.Fatal(err)
	}
	return g
}

func TestDecide(t *testing.T) {
	const duplicate = vocab.Duplicate
	for _, test := range []struct {
		name, gate string
		c          gate.Case
		action     vocab.Action
		reason     gate.Reason
	}{
		{"two good actions split the mass", `{}`, request(vocab.Guard, duplicate, 0.0625, 0.4375, 0.5, 0), vocab.Delay, ""},
		{"a tie goes to the first", `{}`, request(vocab.Guard, duplicate, 0, 0.5, 0.5, 0), vocab.Coalesce, ""},
		{"guard does not count the heal tier", `{}`, request(vocab.Guard, duplicate, 0, 0.5, 0, 0.5), vocab.Send, gate.BelowThreshold},
		{"the candidate's tier sets the threshold", `{}`, request(vocab.Heal, duplicate, 0.15, 0.8, 0, 0.05), vocab.Send, gate.BelowThreshold},
		{"the heal tier needs less", `{}`, request(vocab.Heal, duplicate, 0.15, 0.05, 0, 0.8), vocab.Block, ""},
		{"observe never acts", `{}`, request(vocab.Observe, duplicate, 0, 1, 0, 0), vocab.Send, gate.NothingPermitted},
		{"expected never acts", `{}`, request(vocab.Heal, vocab.Expected, 0, 1, 0, 0), vocab.Send, gate.NothingWrong},
		{"no diagnosis is required", `{}`, request(vocab.Heal, "", 0, 1, 0, 0), vocab.Coalesce, ""},
		{"the mass may equal the threshold", `{"guard":0.75}`, request(vocab.Guard, duplicate, 0.25, 0.75), vocab.Coalesce, ""},
		{"1 means never", `{"guard":1}`, request(vocab.Guard, duplicate, 0, 1), vocab.Send, gate.BelowThreshold},
		{"a trigger's own threshold wins", `{"guard":{"default":1,"byTrigger":{"request":0.5}}}`, request(vocab.Guard, duplicate, 0.4, 0.6), vocab.Coalesce, ""},
		{"ln 9 exceeds the default margin", `{"kind":"gain"}`, request(vocab.Guard, duplicate, 0.1, 0.9), vocab.Coalesce, ""},
		{"ln 4 does not", `{"kind":"gain"}`, request(vocab.Guard, duplicate, 0.2, 0.8), vocab.Send, gate.BelowThreshold},
		{"2 ln 4 does", `{"kind":"gain","tauGain":2}`, request(vocab.Guard, duplicate, 0.2, 0.8), vocab.Coalesce, ""},
		{"margins are floored at 0", `{"kind":"gain","guard":-1}`, request(vocab.Guard, duplicate, 0.5, 0.5), vocab.Send, gate.BelowThreshold},
		{"probabilities are floored", `{"kind":"gain","guard":14}`, request(vocab.Guard, duplicate, 0, 1), vocab.Send, gate.BelowThreshold},
	} {
		t.Run(test.name, func(t *testing.T) {
			got := parse(t, test.gate).Decide(test.c)
			if got.Action != test.action || got.Reason != test.reason {
				t.Errorf("got %s (%q), want %s (%q)", got.Action, got.Reason, test.action, test.reason)
			}
		})
	}
}

func TestProfile(t *testing.T) {
	for _, test := range []struct {
		gate        string
		profile     gate.Profile
		guard, heal float64
	}{
		{`{}`, gate.Cautious, 0.95, 0.85},
		{`{}`, gate.Balanced, 0.9, 0.8},
		{`{"heal":{"byTrigger":{"request":1}}}`, gate.Eager, 0.85, 1},
		{`{"kind":"gain","guard":{"byTrigger":{"request":0.5}}}`, gate.Eager, 0, 1},
		{`{"guard":0.5,"profiles":{"eager":{"guard":0.3}}}`, gate.Eager, 0.3, 0.8},
	} {
		g := parse(t, test.gate).Profile(test.profile)
		guard, heal := g.Threshold(vocab.GuardTier, vocab.Request), g.Threshold(vocab.HealTier, vocab.Request)
		if guard != test.guard || heal != test.heal {
			t.Errorf("%s of %s: got %v and %v, want %v and %v", test.profile, test.gate, guard, heal, test.guard, test.heal)
		}
	}
}

func TestJSONRoundTrip(t *testing.T) {
	const text = `{"kind":"gain","tauGain":1,"report":0.9,"guard":{"default":0,"byTrigger":{"delivery":4}},"profiles":{"eager":{"kind":"gain"}}}`
	got, err := json.Marshal(parse(t, text))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(text, string(got)); diff != "" {
		t.Error(diff)
	}
}

func TestUnknownKindIsRefused(t *testing.T) {
	var g gate.Gate
	if err := json.Unmarshal([]byte(`{"kind":"odds"}`), &g); err == nil || !strings.Contains(err.Error(), "mass or gain") {
		t.Errorf("got %v", err)
	}
}

func TestDetects(t *testing.T) {
	var g gate.Gate
	if !g.Detects(vocab.Stale, 0.6) || g.Detects(vocab.Stale, 0.59) || g.Detects(vocab.Expected, 1) {
		t.Error("the default gate must detect any diagnosis but expected, from 0.6")
	}
}

func ExampleGate_Decide() {
	ruling := gate.Gate{}.Decide(gate.Case{
		Trigger: vocab.Mutation, Mode: vocab.Guard, Diagnosis: vocab.Stale,
		Offers: []gate.Offer{
			{Action: vocab.Apply, Tier: vocab.PassiveTier, Probability: 0.04},
			{Action: vocab.Discard, Tier: vocab.GuardTier, Probability: 0.66},
			{Action: vocab.Defer, Tier: vocab.GuardTier, Probability: 0.30},
		},
	})
	fmt.Printf("%s: %.2f against %.2f\n", ruling.Action, ruling.Score, ruling.Threshold)
	// Output: discard: 0.96 against 0.90
}
