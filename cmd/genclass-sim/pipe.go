package main

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/term"
)

const (
	pipeBufferBytes = 64 << 10
	// pipeGrace is how long an interrupted command may take to end its output on a whole row.
	pipeGrace = time.Second
)

// Windows reports a closed pipe as ERROR_BROKEN_PIPE or ERROR_NO_DATA.
const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)

var errBinaryToTerminal = usagef("an Arrow stream is binary: send it to a file or a pipe")

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func isRegularFile(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

// toPipe calls write, and takes it for a success if the reader closes the pipe, as head does once it has enough.
func toPipe(ctx context.Context, w io.Writer, write func(io.Writer) error) error {
	signal.Ignore(syscall.SIGPIPE)
	p := &pipe{out: w, abandon: make(chan struct{})}
	defer context.AfterFunc(ctx, func() { time.AfterFunc(pipeGrace, func() { close(p.abandon) }) })()
	err := write(p)
	if p.closed {
		return nil
	} else if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// pipe notices the closing itself, because not every encoder passes its writer's errors on unchanged.
type pipe struct {
	out     io.Writer
	abandon chan struct{}
	closed  bool
}

// Write waits in another goroutine, because no signal interrupts a write to a pipe whose reader is idle.
func (p *pipe) Write(data []byte) (int, error) {
	var n int
	written := make(chan error, 1)
	go func() {
		var err error
		n, err = p.out.Write(data)
		written <- err
	}()
	select {
	case err := <-written:
		p.closed = p.closed || isBrokenPipe(err)
		return n, err
	case <-p.abandon:
		return 0, os.ErrDeadlineExceeded
	}
}

func isBrokenPipe(err error) bool {
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}
