package main

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/schollz/progressbar/v3"
)

const (
	barInterval  = 100 * time.Millisecond
	lineInterval = 5 * time.Second
)

// progress shows how far a job is: a bar on a terminal, and otherwise a line every few seconds. Workers only touch
// counters, so a slow terminal never holds them up.
type progress struct {
	done, total atomic.Int64
	// finish removes the bar. It may be called more than once.
	finish func()
}

// newProgress starts to report on w. The unit is a plural such as "rows"; a total of 0 means unknown.
func newProgress(w io.Writer, unit string, total int) *progress {
	p := new(progress)
	p.total.Store(int64(total))
	stop := make(chan struct{})
	var drawing sync.WaitGroup
	if isTerminal(w) {
		drawing.Go(func() { p.drawBar(w, unit, stop) })
	} else {
		drawing.Go(func() { p.printLines(w, unit, stop) })
	}
	p.finish = sync.OnceFunc(func() {
		close(stop)
		drawing.Wait()
	})
	return p
}

// add counts n more units as done. It is safe for concurrent use, as is set.
func (p *progress) add(n int) { p.done.Add(int64(n)) }

// set replaces both counts.
func (p *progress) set(done, total int) {
	p.total.Store(int64(total))
	p.done.Store(int64(done))
}

func (p *progress) drawBar(w io.Writer, unit string, stop <-chan struct{}) {
	bar := progressbar.NewOptions64(-1, progressbar.OptionSetWriter(w), progressbar.OptionSetItsString(unit),
		progressbar.OptionShowIts(), progressbar.OptionShowCount(), progressbar.OptionFullWidth(),
		progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionClearOnFinish())
	every(barInterval, stop, func() {
		if total := p.total.Load(); total > 0 && total != bar.GetMax64() {
			bar.ChangeMax64(total)
		}
		_ = bar.Set64(p.done.Load()) // A bar that cannot be drawn is no reason to stop the job.
	})
	_ = bar.Clear()
}

func (p *progress) printLines(w io.Writer, unit string, stop <-chan struct{}) {
	start := time.Now()
	every(lineInterval, stop, func() {
		done, total := p.done.Load(), p.total.Load()
		rate := float64(done) / time.Since(start).Seconds()
		if done == 0 || total == 0 {
			fmt.Fprintf(w, "%s %s\n", humanize.Comma(done), unit)
			return
		}
		left := time.Duration(float64(total-done)/rate) * time.Second
		fmt.Fprintf(w, "%s of %s %s, %.0f a second, %s left\n", humanize.Comma(done), humanize.Comma(total), unit, rate, left)
	})
}

func every(interval time.Duration, stop <-chan struct{}, f func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			f()
		case <-stop:
			return
		}
	}
}
