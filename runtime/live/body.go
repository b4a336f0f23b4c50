package live

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/genclass-dev/genclass-sim/runtime/exchange"
)

// readAhead returns a response's body whole if it is small and prompt. Otherwise it returns a stream that has lost
// nothing, so that downloads and event streams work as they would without the runtime. Ending ctx releases the stream.
func readAhead(ctx context.Context, cancel context.CancelFunc, response *http.Response) (whole []byte, stream io.ReadCloser) {
	if response.Body == nil {
		return nil, nil
	}
	s := &bodyStream{ctx: ctx, cancel: cancel, chunks: make(chan chunk)}
	go s.pump(response.Body)
	if response.ContentLength > exchange.MaxBody || response.Header.Get("Content-Type") == "text/event-stream" {
		return nil, s
	}
	patience := time.NewTimer(duration(exchange.BodyWait))
	defer patience.Stop()
	for s.err == nil && len(s.unread) <= exchange.MaxBody {
		select {
		case next := <-s.chunks:
			s.unread, s.err = append(s.unread, next.data...), next.err
		case <-patience.C:
			return nil, s
		}
	}
	if errors.Is(s.err, io.EOF) && len(s.unread) <= exchange.MaxBody {
		return s.unread, nil
	}
	return nil, s
}

type chunk struct {
	data []byte
	err  error
}

// bodyStream reads a body on a goroutine of its own, since a Read cannot be given up on.
type bodyStream struct {
	ctx    context.Context
	cancel context.CancelFunc
	chunks chan chunk
	unread []byte
	err    error
}

func (s *bodyStream) pump(body io.ReadCloser) {
	defer body.Close()
	// One buffer is being read while the other is filled.
	var buffers [2][16 << 10]byte
	for turn, err := 0, error(nil); err == nil; turn ^= 1 {
		var n int
		n, err = body.Read(buffers[turn][:])
		select {
		case s.chunks <- chunk{buffers[turn][:n], err}:
		case <-s.ctx.Done():
			return
		}
	}
}

func (s *bodyStream) Read(p []byte) (int, error) {
	for len(s.unread) == 0 {
		if s.err != nil {
			return 0, s.err
		}
		select {
		case next := <-s.chunks:
			s.unread, s.err = next.data, next.err
		case <-s.ctx.Done():
			s.err = context.Cause(s.ctx)
		}
	}
	n := copy(p, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

func (s *bodyStream) Close() error {
	s.cancel()
	return nil
}
