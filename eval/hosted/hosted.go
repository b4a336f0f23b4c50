// Package hosted asks a model behind a URL that speaks the Jev protocol. It connects to that URL alone: it has no
// default, follows no redirect and uses no proxy.
package hosted

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/hashicorp/go-retryablehttp"
	"github.com/sony/gobreaker/v2"

	"github.com/genclass-dev/genclass-sim/internal/jsonio"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

// DefaultConcurrency is the number of requests in flight that the zero Options allow.
const DefaultConcurrency = 8

const (
	keyVariable   = "TYPESAFE_API_KEY"
	modelVariable = "TYPESAFE_DEFAULT_MODEL"
	// The breaker opens after this many failed requests in a row, and lets one through again after the pause.
	breakerFailures = 5
	breakerPause    = 30 * time.Second
)

// Options are how a hosted model is asked. The zero value is right for most uses.
type Options struct {
	// Name is the service's name for the model. The default is $TYPESAFE_DEFAULT_MODEL, or else "jev-latest".
	Name string
	// Concurrency bounds the requests in flight.
	Concurrency int
	// Timeout bounds each attempt. The default is 10 seconds.
	Timeout time.Duration
}

// Model is a modeldir.Scorer that makes one request for each situation.
type Model struct {
	endpoint, name, key string
	client              *retryablehttp.Client
	breaker             *gobreaker.CircuitBreaker[[]serialize.Answer]
	slots               chan struct{}

	requests, retries, failures atomic.Int64
	lastFailure                 atomic.Pointer[error]
}

// New returns the model at baseURL, with the key in $TYPESAFE_API_KEY if that is set. It makes no request.
func New(baseURL string, o Options) (*Model, error) {
	if o.Concurrency < 0 || o.Timeout < 0 {
		return nil, errors.New("the concurrency and the timeout of a hosted model cannot be negative")
	}
	m := &Model{
		name:  cmp.Or(o.Name, os.Getenv(modelVariable), "jev-latest"),
		key:   strings.TrimSpace(os.Getenv(keyVariable)),
		slots: make(chan struct{}, cmp.Or(o.Concurrency, DefaultConcurrency)),
		breaker: gobreaker.NewCircuitBreaker[[]serialize.Answer](gobreaker.Settings{
			Timeout:     breakerPause,
			ReadyToTrip: func(c gobreaker.Counts) bool { return c.ConsecutiveFailures >= breakerFailures },
			IsExcluded:  func(err error) bool { return errors.Is(err, context.Canceled) || errors.Is(err, errRefusedRow) },
		}),
	}
	var err error
	if m.endpoint, err = endpointOf(baseURL, m.key != ""); err != nil {
		return nil, err
	}
	m.client = newClient(cmp.Or(o.Timeout, 10*time.Second), cap(m.slots), &m.retries)
	return m, nil
}

// endpointOf never repeats the URL in an error, because it may hold a secret.
func endpointOf(baseURL string, hasKey bool) (string, error) {
	u, err := url.Parse(baseURL)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return "", errors.New("a hosted model needs a URL of the form https://host[:port][/path]")
	}
	if u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return "", errors.New("the model's URL goes into reports, so it may have no user, password, query or fragment: put the key in " + keyVariable)
	}
	address, _ := netip.ParseAddr(u.Hostname())
	if hasKey && u.Scheme == "http" && !address.IsLoopback() && !strings.EqualFold(u.Hostname(), "localhost") {
		return "", errors.New("http would send the key unencrypted: use https, or unset " + keyVariable)
	}
	base := strings.TrimRight(u.String(), "/")
	return strings.TrimSuffix(strings.TrimSuffix(base, "/v1/systemone"), "/v1") + "/v1/systemone", nil
}

// Logits returns the logarithms of the probabilities that the service answers.
func (m *Model) Logits(ctx context.Context, s runtime.Situation) ([][]float64, error) {
	select {
	case m.slots <- struct{}{}:
		defer func() { <-m.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	answers, err := m.breaker.Execute(func() ([]serialize.Answer, error) {
		m.requests.Add(1)
		answers, err := m.ask(ctx, s)
		if err != nil && ctx.Err() == nil {
			m.failures.Add(1)
		}
		if err != nil {
			m.lastFailure.Store(&err)
		}
		return answers, err
	})
	if errors.Is(err, gobreaker.ErrOpenState) || errors.Is(err, gobreaker.ErrTooManyRequests) {
		return nil, fmt.Errorf("not asked, because %d requests in a row failed, the last with: %w", breakerFailures, *m.lastFailure.Load())
	}
	if err != nil {
		return nil, err
	}
	logits := make([][]float64, len(answers))
	for i, q := range s.Questions {
		logits[i] = modeldir.Logits(q.Type, answers[i])
	}
	return logits, nil
}

// Summary counts the requests made so far, their retries and those that failed for good.
func (m *Model) Summary() string {
	return fmt.Sprintf("%d requests, %d retries, %d failed", m.requests.Load(), m.retries.Load(), m.failures.Load())
}

// Close closes the idle connections.
func (m *Model) Close() error {
	m.client.HTTPClient.CloseIdleConnections()
	return nil
}

func (m *Model) ask(ctx context.Context, s runtime.Situation) ([]serialize.Answer, error) {
	request := jsonio.AppendString([]byte(`{"model":`), m.name)
	request = serialize.AppendState(append(request, `,"state":`...), s.State)
	request = serialize.AppendQuestions(append(request, `,"questions":`...), s.Questions)
	body, err := m.post(ctx, append(request, '}'))
	if err != nil {
		return nil, err
	}
	answers, err := parseAnswers(body, s.Questions)
	if err != nil {
		// The error quotes pieces of the body, so it is taken from a copy without the key.
		_, err = parseAnswers([]byte(m.redact(string(body))), s.Questions)
		return nil, fmt.Errorf("%s gave no valid answer, so check that it speaks the Jev protocol: %w", m.endpoint, err)
	}
	return answers, nil
}

func (m *Model) redact(text string) string {
	if m.key == "" {
		return text
	}
	return strings.ReplaceAll(text, m.key, "[key]")
}
