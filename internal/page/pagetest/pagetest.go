// Package pagetest opens a page in a real Chromium, for tests.
package pagetest

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/genclass-dev/genclass-sim/internal/peers"
)

// Markup is text for a test to put in a user's words. If a page fails to escape it, the page shows it wrongly and
// gains an element that matches MarkupSelector.
const (
	Markup         = `<b class="injected">&amp;"'</b>`
	MarkupSelector = ".injected"
)

// Tab is an open page. A step that fails ends the test.
type Tab struct {
	t   testing.TB
	ctx context.Context
}

// Open shows html from a file until the test ends. The test fails if the page asks for anything else, throws an
// exception or makes the browser log an error.
func Open(t testing.TB, html []byte) *Tab {
	t.Helper()
	browser := peers.Program(t, "chromium", "chromium-browser", "google-chrome")
	file := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(file, html, 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancelTimeout := context.WithTimeout(context.Background(), 2*time.Minute)
	// Without a profile directory, chromedp makes a fresh one and removes it.
	ctx, cancelBrowser := chromedp.NewExecAllocator(ctx, chromedp.ExecPath(browser), chromedp.Headless,
		chromedp.DisableGPU, chromedp.NoFirstRun, chromedp.WindowSize(1280, 900),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-sync", true),
		chromedp.Flag("no-sandbox", os.Getuid() == 0))

	var (
		mu     sync.Mutex
		faults []string
	)
	ctx, cancelTab := chromedp.NewContext(ctx, chromedp.WithListener(func(event any) {
		if fault := faultIn(event); fault != "" {
			mu.Lock()
			defer mu.Unlock()
			faults = append(faults, fault)
		}
	}))
	t.Cleanup(func() {
		cancelTab()
		cancelBrowser()
		cancelTimeout()
		mu.Lock()
		defer mu.Unlock()
		for _, fault := range faults {
			t.Error(fault)
		}
	})
	tab := &Tab{t, ctx}
	tab.run(chromedp.Navigate("file://" + filepath.ToSlash(file)))
	return tab
}

func faultIn(event any) string {
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		url := event.Request.URL
		if event.Type != network.ResourceTypeDocument && !strings.HasPrefix(url, "data:") {
			return "the page asked for " + url
		}
	case *runtime.EventExceptionThrown:
		return "the page threw: " + (&chromedp.ExceptionError{ExceptionDetails: event.ExceptionDetails}).Error()
	case *log.EventEntryAdded:
		if event.Entry.Level == log.EntryLevelError {
			return "the browser logged: " + event.Entry.Text
		}
	}
	return ""
}

// Text is the text that a person sees in the first element that matches a CSS selector.
func (tab *Tab) Text(selector string) (text string) {
	tab.t.Helper()
	tab.Eval("(e => e.innerText ?? e.textContent)(document.querySelector("+strconv.Quote(selector)+"))", &text)
	return text
}

// Count is the number of elements that match a CSS selector.
func (tab *Tab) Count(selector string) (n int) {
	tab.t.Helper()
	tab.Eval("document.querySelectorAll("+strconv.Quote(selector)+").length", &n)
	return n
}

// Click clicks the first element that matches a CSS selector.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.run(chromedp.Click(chromedp.CSS(selector)))
}

// Eval runs JavaScript and decodes its value into result.
func (tab *Tab) Eval(script string, result any) {
	tab.t.Helper()
	value, err := chromedp.Run(tab.ctx, chromedp.Evaluate[[]byte](script))
	if err == nil {
		err = json.Unmarshal(value, result)
	}
	if err != nil {
		tab.t.Fatalf("%s: %v", script, err)
	}
}

func (tab *Tab) run(action chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	if err := chromedp.Do(tab.ctx, action); err != nil {
		tab.t.Fatal(err)
	}
}
