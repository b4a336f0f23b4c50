package hosted

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/hashicorp/go-retryablehttp"
)

const (
	maxRetries       = 2
	maxRetryAfter    = time.Minute
	maxResponseBytes = 4 << 20
	retryCountHeader = "X-TypeSafe-Retry-Count"
)

// errRefusedRow marks a request that the service found wrong, which says nothing about the next one.
var errRefusedRow = errors.New("the service refused this row")

func newClient(timeout time.Duration, connections int, retries *atomic.Int64) *retryablehttp.Client {
	return &retryablehttp.Client{
		HTTPClient: &http.Client{
			Timeout:       timeout,
			Transport:     &http.Transport{MaxIdleConnsPerHost: connections, IdleConnTimeout: time.Minute},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		RetryMax:     maxRetries,
		RetryWaitMin: 500 * time.Millisecond,
		RetryWaitMax: 5 * time.Second,
		CheckRetry:   shouldRetry,
		Backoff:      backoff,
		ErrorHandler: retryablehttp.PassthroughErrorHandler,
		RequestLogHook: func(_ retryablehttp.Logger, request *http.Request, retry int) {
			if retry > 0 {
				retries.Add(1)
				request.Header = request.Header.Clone() // An attempt that timed out may still be reading the old one.
				request.Header.Set(retryCountHeader, strconv.Itoa(retry))
			}
		},
	}
}

func shouldRetry(ctx context.Context, response *http.Response, err error) (bool, error) {
	if err != nil || ctx.Err() != nil {
		return retryablehttp.DefaultRetryPolicy(ctx, response, err)
	}
	return transient(response.StatusCode), nil
}

func transient(status int) bool {
	return status == http.StatusRequestTimeout || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
}

// backoff differs from the library's by reading retry-after-ms, for any status, and by its limit and its jitter.
func backoff(least, most time.Duration, retry int, response *http.Response) time.Duration {
	if response != nil {
		if wait, ok := retryAfter(response.Header); ok && wait <= maxRetryAfter {
			return max(wait, 0)
		}
	}
	wait := min(least<<retry, most)
	return wait - rand.N(wait/4)
}

func retryAfter(header http.Header) (time.Duration, bool) {
	if wait, err := time.ParseDuration(header.Get("Retry-After-Ms") + "ms"); err == nil {
		return wait, true
	}
	if wait, err := time.ParseDuration(header.Get("Retry-After") + "s"); err == nil {
		return wait, true
	}
	date, err := http.ParseTime(header.Get("Retry-After"))
	return time.Until(date), err == nil
}

// post returns the body of a successful response. Its errors never hold the key.
func (m *Model) post(ctx context.Context, payload []byte) ([]byte, error) {
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodPost, m.endpoint, payload)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json")
	if m.key != "" {
		request.Header.Set("Authorization", "Bearer "+m.key)
	}
	// Reading in the handler has a body that breaks off retried like any other failed connection.
	var body []byte
	read := func(response *http.Response) (err error) {
		body, err = io.ReadAll(io.LimitReader(response.Body, maxResponseBytes+1))
		return err
	}
	request.SetResponseHandler(read)
	response, err := m.client.Do(request)
	if response != nil {
		defer response.Body.Close()
	}
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, fmt.Errorf("no answer, so check the URL and that the service is up: %s", m.redact(err.Error()))
	case transient(response.StatusCode):
		_ = read(response) // The handler skips these. The status is the error, with or without a message.
	}
	if len(body) > maxResponseBytes {
		return nil, fmt.Errorf("%s answered with more than %d bytes", m.endpoint, maxResponseBytes)
	}
	if response.StatusCode != http.StatusOK {
		return nil, m.statusError(response.StatusCode, body)
	}
	return body, nil
}

func (m *Model) statusError(status int, body []byte) error {
	advice := errors.New("check the URL")
	switch {
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		advice = errors.New("set " + keyVariable + " to a key that may use this model")
	case status == http.StatusBadRequest, status == http.StatusUnprocessableEntity:
		advice = errRefusedRow
	case transient(status):
		advice = fmt.Errorf("gave up after %d attempts, so try again later", 1+maxRetries)
	case status/100 == 3:
		advice = errors.New("redirects are not followed, so give the final URL")
	}
	return fmt.Errorf("%s answered %d %.200q: %w", m.endpoint, status, m.redact(errorMessage(body)), advice)
}
