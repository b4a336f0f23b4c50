package live

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Plugin extends what the model is told and offered. Any of its parts may be left out.
type Plugin struct {
	Name string
	// Setup may start observers of its own. What it returns, if not nil, is called when the plugin is removed.
	Setup func(*Runtime) (teardown func())
	// Facts adds sentences to a situation. Like an action's Applies, it may call nothing of the runtime's but Get.
	Facts     func(runtime.Sketch) []string
	Actions   []Action
	Questions []Question
	Diagnoses []serialize.Option
}

// Action is an action that the model may choose at some triggers.
type Action struct {
	Name        vocab.Action
	Description string
	On          []vocab.Trigger
	// Tier defaults to heal.
	Tier    vocab.Tier
	Applies func(runtime.Sketch) bool
	// Run runs in the background, while the subject takes its passive course.
	Run func(context.Context, runtime.Sketch) error
}

// Question is asked at every moment of some triggers.
type Question struct {
	serialize.Question
	On       []vocab.Trigger
	OnAnswer func(serialize.Answer, runtime.Decision)
}

// Use adds a plugin.
func (r *Runtime) Use(p Plugin) (remove func(), err error) {
	if at := slices.IndexFunc(p.Actions, func(a Action) bool { return a.Run == nil }); at >= 0 {
		return nil, fmt.Errorf("plugin %q: the action %q does nothing: set its Run", p.Name, p.Actions[at].Name)
	}
	var unregister func()
	r.do(func() {
		if unregister, err = r.core.Use(r.forCore(p)); err == nil {
			for _, action := range p.Actions {
				r.actions[action.Name] = action
			}
		}
	})
	if err != nil {
		return nil, err
	}
	unsubscribe := r.OnDecision(func(d runtime.Decision) {
		for _, q := range p.Questions {
			if at := serialize.FindQuestion(d.Situation.Questions, q.ID); at >= 0 && q.OnAnswer != nil {
				q.OnAnswer(d.Answers[at], d)
			}
		}
	})
	var teardown func()
	if p.Setup != nil {
		teardown = p.Setup(r)
	}
	stop := sync.OnceFunc(func() {
		unsubscribe()
		if r.do(unregister); teardown != nil {
			teardown()
		}
	})
	forget := r.teardowns.add(r, stop)
	return func() { forget(); stop() }, nil
}

// forCore shields the core from a plugin's panics.
func (r *Runtime) forCore(p Plugin) runtime.Plugin {
	inner, what := runtime.Plugin{Name: p.Name, Diagnoses: p.Diagnoses}, "the plugin "+p.Name
	if p.Facts != nil {
		inner.Facts = func(s runtime.Sketch) (facts []string) {
			r.shield(what, func() { facts = p.Facts(s) })
			return facts
		}
	}
	for _, a := range p.Actions {
		inner.Actions = append(inner.Actions, runtime.PluginAction{
			Name: a.Name, Description: a.Description, On: a.On, Tier: a.Tier,
			Applies: func(s runtime.Sketch) (applies bool) {
				r.shield(what, func() { applies = a.Applies == nil || a.Applies(s) })
				return applies
			},
		})
	}
	for _, q := range p.Questions {
		inner.Questions = append(inner.Questions, runtime.StandingQuestion{On: q.On, Question: q.Question})
	}
	return inner
}
