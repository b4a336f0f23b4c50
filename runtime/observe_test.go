package runtime_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	goruntime "runtime"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

func TestTriageSkipsThePlainlyOrdinary(t *testing.T) {
	for always, want := range map[bool]runtime.MomentID{false: 0, true: 16} {
		s := newStage(t, runtime.Options{AskAlways: always})
		s.store(runtime.Store{Name: "list"}, `{"rows": [], "busy": false}`)
		s.poll("/status", 12)
		for page := range 2 {
			click := s.click("Next")
			load := s.get(click, fmt.Sprint("/rows?page=", page))
			s.handle(click, "list", `{"rows": [], "busy": true}`)
			s.write(s.answer(load, 100, 200, ""), "list", fmt.Sprintf(`{"rows": [%d], "busy": false}`, page))
			s.wait(2000)
		}
		s.ReportError(s.now, 0, "the last moment, which numbers the others")
		if s.drain(); s.moment.ID-1 != want {
			t.Errorf("AskAlways %t: %d moments, want %d", always, s.moment.ID-1, want)
		}
	}
}

func TestARateFarAboveTheUsualIsSalient(t *testing.T) {
	s := heal(t)
	for i := range 12 {
		s.answer(s.get(s.tick(), fmt.Sprint("/log?n=", i)), 3000, 200, "")
	}
	for i := 0; s.moment == nil && i < 20; i++ {
		s.get(s.tick(), fmt.Sprint("/log?burst=", i))
	}
	s.wantMoment(vocab.Request)
	s.wantText("a surge to 3.0× its usual 4")
}

// teach settles a store at each state in turn, and fails if any but the last is a moment.
func teach(t *testing.T, states ...string) *stage {
	s := heal(t)
	s.store(runtime.Store{Name: "s"}, `{"a": 0, "b": []}`)
	for _, state := range states {
		s.wantNoMoment()
		s.write(0, "s", state)
		s.wait(500)
	}
	return s
}

// rows is a list whose row i has the id 10i, the price i+1, a quantity of 3, and is open if i is odd.
func rows(n int) string {
	items := make([]string, n)
	for i := range items {
		kind := []string{"shut", "open"}[(i+1)%2]
		items[i] = fmt.Sprintf(`{"id": %d, "price": %d.5, "qty": 3, "open": %t, "kind": %q}`, 10*(i+1), i+2, kind == "open", kind)
	}
	return "[" + strings.Join(items, ",") + "]"
}

func state(a any, n int) string { return fmt.Sprintf(`{"a": %v, "b": %s}`, a, rows(n)) }

func TestTheMinerLearnsEachTemplate(t *testing.T) {
	for formula, states := range map[string][]string{
		"s.a == len(s.b)":                      {state(2, 2), state(3, 3), state(4, 4), state(4, 5)},
		"s.a == sum(s.b[*].price)":             {state(6, 2), state(10.5, 3), state(16, 4), state(16, 5)},
		"s.a == sum(s.b[*].price * qty)":       {state(18, 2), state(31.5, 3), state(48, 4), state(48, 5)},
		"s.a == count(s.b where open is true)": {state(2, 3), state(3, 5), state(4, 7), state(4, 9)},
		"s.a == count(s.b by kind)": {
			state(`{"open": 2, "shut": 1}`, 3), state(`{"open": 2, "shut": 2}`, 4), state(`{"open": 3, "shut": 2}`, 5), `{"b": ` + rows(6) + `}`,
		},
		"s.a == s.b":        {`{"a": 5, "b": 5}`, `{"a": 9, "b": 9}`, `{"a": 2, "b": 2}`, `{"a": 3}`},
		"s.a in s.b[*].id":  {state(10, 4), state(40, 4), state(20, 4), state(20, 1)},
		"unique(s.b[*].id)": {state(0, 3), state(0, 4), state(0, 5), `{"b": [{"id": 1}, {"id": 2}, {"id": 1}]}`},
		"s.a >= 0":          {`{"a": 5}`, `{"a": 9}`, `{"a": 2}`, `{"a": -1}`},
		"s.a is a number":   {`{"a": 5}`, `{"a": 9.5}`, `{"a": 2}`, `{"a": "2"}`},
		"s.b != null":       {state(0, 1), state(0, 2), state(0, 3), `{"b": null}`},
	} {
		t.Run(formula, func(t *testing.T) {
			s := teach(t, states...)
			s.wantMoment(vocab.Inconsistency)
			s.wantText("and " + formula + " no longer holds")
		})
	}
}

func TestTheMinerIgnoresCoincidences(t *testing.T) {
	units := func(a int, quantities ...int) string {
		items := make([]string, len(quantities))
		for i, qty := range quantities {
			items[i] = fmt.Sprintf(`{"id": %d, "qty": %d}`, 50+i, qty)
		}
		return fmt.Sprintf(`{"a": %d, "b": [%s]}`, a, strings.Join(items, ","))
	}
	for name, states := range map[string][]string{
		"only 0 and 1":             {state(1, 1), state(0, 0), state(1, 1), state(0, 0), state(1, 1), state(1, 2)},
		"too few changes":          {state(2, 2), state(3, 3), state(3, 4)},
		"one value":                {units(2, 5, 6), units(2, 5, 7), units(2, 5, 8), units(2, 5, 9), units(2, 5, 9, 4)},
		"false while learning":     {state(2, 2), state(2, 3), state(4, 4), state(5, 5), state(6, 6), state(6, 7)},
		"a length that was a sum":  {units(2, 1, 1), units(3, 1, 1, 1), units(4, 1, 1, 1, 1), units(5, 2, 1, 1, 1)},
		"a page number among ids":  {`{"a": 1, "b": [1, 2, 3, 4, 5, 9]}`, `{"a": 2}`, `{"a": 3}`, `{"a": 4}`, `{"a": 5}`, `{"a": 6}`},
		"a filter among its kinds": {`{"a": "x", "b": [{"id": 1, "k": "x"}]}`, `{"a": "y", "b": [{"id": 2, "k": "y"}]}`, `{"a": "z", "b": [{"id": 3, "k": "z"}]}`, `{"a": "all"}`},
	} {
		t.Run(name, func(t *testing.T) { teach(t, states...).wantNoMoment() })
	}
}

func TestAViolationIsRaisedOncePerEpisode(t *testing.T) {
	s := teach(t, state(2, 2), state(3, 3), state(4, 4), state(4, 5))
	s.wantMoment(vocab.Inconsistency)
	for _, next := range []string{state(5, 6), state(6, 6)} {
		s.write(0, "s", next)
		s.wait(500)
		s.wantNoMoment()
	}
	s.write(0, "s", state(6, 7))
	s.wait(500)
	s.wantText("broken once before and mended")
	s.force(vocab.Rollback)
	s.wantValue("s.b", rows(6))
}

func TestAStoreSettlesDespiteUnrelatedRequestsButNotRelatedOnes(t *testing.T) {
	s := teach(t, state(2, 2), state(3, 3), state(4, 4))
	s.poll("/status", 2)
	s.get(s.tick(), "/status")
	save := s.post(s.handle(s.click("Add"), "s", `{"b": `+rows(5)+`}`), "/rows", "1")
	s.wait(1000)
	s.wantNoMoment()
	s.answer(save, 0, 201, "")
	s.wait(59)
	s.wantNoMoment()
	s.wait(1)
	s.wantMoment(vocab.Inconsistency, vocab.Ignore, vocab.Rollback)
}

func TestARelationAcrossStoresWaitsForBothAndRollsBackBoth(t *testing.T) {
	s := heal(t)
	s.store(runtime.Store{Name: "badge"}, `{"n": 0}`)
	s.store(runtime.Store{Name: "mail"}, `{"rows": []}`)
	for _, step := range [][2]int{{2, 2}, {3, 3}, {4, 4}, {6, 5}} {
		s.write(0, "mail", `{"rows": `+rows(step[1])+`}`)
		s.wait(40)
		s.write(0, "badge", fmt.Sprintf(`{"n": %d}`, step[0]))
		s.wait(500)
	}
	s.wantText("badge.n == len(mail.rows)")
	s.force(vocab.Rollback)
	s.wantValue("mail.rows", rows(4))
	s.wantValue("badge.n", "4")
}

func TestAnExpectationCountsFromTheStart(t *testing.T) {
	s := teach(t, `{"a": 1}`)
	remove := s.Expect("a is small", func() bool { return s.values[0].Int() < 5 })
	s.write(0, "s", `{"a": 9}`)
	s.wait(100)
	s.wantText(`"a is small" is false`)
	s.force(vocab.Rollback)
	s.wantValue("s.a", "1")
	s.wait(100)
	remove()
	s.write(0, "s", `{"a": 9}`)
	s.wait(100)
	s.wantNoMoment()
}

func TestATransitionNeedsTwentyCompletions(t *testing.T) {
	for _, completions := range []int{19, 20} {
		s := heal(t)
		s.feedLoads(completions, `{"posts": `+cartItems(3)+`}`)
		if s.wait(100); completions < 20 {
			s.wantNoMoment()
			continue
		}
		s.wantMoment(vocab.Transition, vocab.Ignore, vocab.Resync)
		s.wantText("It skipped feed.updated")
	}
}

func TestAUserActionIsProfiledWithItsWholeChain(t *testing.T) {
	s := heal(t)
	s.store(runtime.Store{Name: "cart"}, `{"count": 0, "total": 0}`)
	for i := 1; i <= 21; i++ {
		changes := fmt.Sprintf(`{"count": %d, "total": %d}`, i, 7*i)
		if i == 21 {
			changes = `{"count": 21}`
		}
		s.write(s.answer(s.post(s.click("Add"), fmt.Sprint("/cart/", strings.Repeat("x", i)), ""), 100, 200, ""), "cart", changes)
		s.wait(1000)
	}
	s.wantMoment(vocab.Transition, vocab.Ignore, vocab.Rollback)
	s.wantText(`after user click on button "Add"`, "It skipped cart.total")
}

func TestSecretsNeverReachTheModelOrTheHistory(t *testing.T) {
	s := newStage(t, runtime.Options{AskAlways: true})
	var all strings.Builder
	record := func() {
		fmt.Fprintln(&all, s.seen.Text(), s.SituationAt(s.now, 0).Text(), s.History(0), s.Interventions(0))
	}
	s.store(runtime.Store{Name: "form"}, `{"value": "", "apiToken": "", "user": null, "keys": []}`)
	s.SetRoute(s.now, "/reset-password/hunter2hunter2?ssn=hunter2")
	s.handle(s.typed("Password", "hunter2"), "form", `{"value": "hunter2"}`)
	for _, n := range []string{"1", "2"} {
		login := s.post(s.click("Go"), "https://bob:hunter2@x.test/in?access%5Ftoken=hunter2&next=1", `{"Secret": "hunter2", "form": "a=1&cvv=hunter2"}`)
		record()
		s.write(s.answer(login, 10, 200, ""), "form", `{"apiToken": "hunter2`+n+`", "user": {"password": "hunter2`+n+`"}, "keys": [{"token": "hunter2", "n": `+n+`}]}`)
		record()
	}
	s.write(s.pushed(`{"auth": {"v": "hunter2"}}`), "form", `{"value": "hunter22"}`)
	record()
	s.Emit(s.now, 0, "refreshToken", value.String("hunter2"))
	s.ReportError(s.now, 0, `rejected {"password": "hunter2 hunter2"} with Authorization: Bearer hunter2`)
	s.drain()
	record()
	for line := range strings.Lines(all.String()) {
		if strings.Contains(line, "hunter") {
			t.Errorf("leaked: %s", line)
		}
	}
	if !strings.Contains(all.String(), "form.apiToken = [redacted]") {
		t.Errorf("nothing is shown as hidden:\n%s", &all)
	}
}

func TestAQuestionCanBeAboutOneStoreOrOperation(t *testing.T) {
	s := heal(t)
	forgottenCount(s)
	s.seen = s.SituationAbout(s.now, runtime.About{Store: "notes"}, 0)
	if s.wantText("notes.text"); strings.Contains(s.seen.Text(), "cart.items =") {
		t.Errorf("another store is shown:\n%s", s.seen.Text())
	}
	s.seen = s.SituationAbout(s.now, runtime.About{Op: 8}, 0)
	s.wantText(`It stems from user click on button "Add" (#7)`, "cart.count is 4 while the list gives 3")
}

func TestTheHistoryDoesNotKeepLargeValues(t *testing.T) {
	s := teach(t, state(0, 5000))
	s.post(s.pushed(`{"rows": `+rows(5000)+`}`), "/upload", `"`+strings.Repeat("x", 100_000)+`"`)
	s.seen = s.SituationAt(s.now, 0)
	s.wantText(`set s.b = "5000 items"`, `(#1) "a large object"`, `xxx…"`, "s.b = 5000 items [")
}

func TestTheDocsNameTestsThatExist(t *testing.T) {
	docs, err := os.ReadFile("../docs/runtime.md")
	if err != nil {
		t.Fatal(err)
	}
	var sources []byte
	for _, pattern := range []string{"*_test.go", "*/*_test.go", "../world/*_test.go"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			source, _ := os.ReadFile(path)
			sources = append(sources, source...)
		}
	}
	names := regexp.MustCompile(`\b(Test|Benchmark|Fuzz)[A-Z]\w+`).FindAllString(string(docs), -1)
	for _, name := range names {
		if !bytes.Contains(sources, []byte("func "+name+"(")) {
			t.Errorf("the docs name %s, which does not exist", name)
		}
	}
	if len(names) == 0 {
		t.Error("the docs name no test")
	}
}

// churn runs operations with ever-new URLs, controls and values.
func churn(c *runtime.Core, from, to int) {
	changes := make([]runtime.Change, 1)
	var previous runtime.OpID
	for i := from; i < to; i++ {
		now, name := runtime.Millis(i*20), strings.Map(func(r rune) rune { return r - '0' + 'g' }, fmt.Sprint(i))
		cause := c.User(now, runtime.UserAction{Kind: "click", Target: name})
		if i%2 == 0 {
			cause = c.Instant(now, runtime.TimerOp, name, value.Value{}, previous)
		}
		previous, _ = c.Request(now, cause, &runtime.Request{URL: "/" + name})
		c.Settled(now+5, previous, 0, runtime.Response{Status: 200, Body: value.String(name)})
		changes[0].Value = value.String(name)
		w := runtime.Write{Cause: previous, Changes: changes}
		id, _ := c.Propose(now+5, w)
		c.Applied(now+5, id, w)
		c.Wake(now + 10)
		for e, ok := c.NextEffect(); ok; e, ok = c.NextEffect() {
			c.Pass(now+10, e.Moment.ID)
		}
	}
}

func BenchmarkMemoryOverAMillionRequests(b *testing.B) {
	heap := func() float64 {
		var stats goruntime.MemStats
		goruntime.GC()
		goruntime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1024
	}
	for b.Loop() {
		empty, c := heap(), runtime.New(runtime.Options{})
		c.AddField(c.AddStore(runtime.Store{Name: "s"}), "name", value.Value{})
		churn(c, 0, 10_000)
		early := heap()
		churn(c, 10_000, 1_000_000)
		late := heap()
		b.ReportMetric(early-empty, "KiB-at-10k")
		b.ReportMetric(late-empty, "KiB-at-1M")
		if goruntime.KeepAlive(c); late-empty > 1.5*(early-empty) {
			b.Fatalf("the heap grew from %.0f to %.0f KiB", early-empty, late-empty)
		}
	}
}

// BenchmarkWrite is an ordinary write with its share of settled points, beside a list that stays as it is.
func BenchmarkWrite(b *testing.B) {
	for _, size := range []int{10, 10_000} {
		b.Run(fmt.Sprint("items=", size), func(b *testing.B) {
			s := heal(b)
			s.store(runtime.Store{Name: "s"}, `{"n": 0, "rows": []}`)
			s.write(0, "s", `{"rows": `+rows(size)+`}`)
			w := runtime.Write{Changes: make([]runtime.Change, 1)}
			b.ReportAllocs()
			for i := int64(0); b.Loop(); i++ {
				if s.now += 50 + runtime.Millis(i%2)*50; i%16 == 0 {
					w.Cause = s.tick()
				}
				if at, due := s.NextWake(); due && at <= s.now {
					s.Wake(s.now)
				}
				w.Changes[0].Value = value.Int(i)
				id, _ := s.Propose(s.now, w)
				s.Applied(s.now, id, w)
			}
		})
	}
}

func unobservedRound(c *runtime.Core, w runtime.Write) {
	op, _ := c.Request(0, c.User(0, runtime.UserAction{}), nil)
	c.Settled(0, op, 0, runtime.Response{Status: 503})
	id, _ := c.Propose(0, w)
	c.Applied(0, id, w)
}

func TestAnUnobservedCoreAllocatesNothing(t *testing.T) {
	s := heal(t)
	heldPoll(s)
	var c runtime.Core
	w := runtime.Write{Store: 1, Changes: make([]runtime.Change, 1)}
	allocations := testing.AllocsPerRun(10, func() {
		s.CloneInto(&c)
		c.Force(s.now, s.moment.ID, vocab.Defer)
		c.NextEffect()
		unobservedRound(&c, w)
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkFiveUnobservedCalls(b *testing.B) {
	c, w := &runtime.Core{}, runtime.Write{Changes: make([]runtime.Change, 1)}
	for b.Loop() {
		unobservedRound(c, w)
	}
}
