package main

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"golang.org/x/term"
)

const pipeBufferBytes = 64 << 10

// Windows reports a closed pipe as ERROR_BROKEN_PIPE or ERROR_NO_DATA.
const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)

var errBinaryToTerminal = usagef("an Arrow stream is binary: send it to a file or a pipe")

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// toPipe calls write, and takes it for a success if the reader closes the pipe, as head does once it has enough.
func toPipe(w io.Writer, write func(io.Writer) error) error {
	signal.Ignore(syscall.SIGPIPE)
	p := &pipe{Writer: w}
	if err := write(p); !p.closed {
		return err
	}
	return nil
}

// pipe notices the closing itself, because not every encoder passes its writer's errors on unchanged.
type pipe struct {
	io.Writer
	closed bool
}

func (p *pipe) Write(data []byte) (int, error) {
	n, err := p.Writer.Write(data)
	if errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData)) {
		p.closed = true
	}
	return n, err
}
