package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TestStatsAndVerify runs both commands on one small dataset from the real simulator.
func TestStatsAndVerify(t *testing.T) {
	dir := t.TempDir()
	data, html, loose := filepath.Join(dir, "data"), filepath.Join(dir, "stats.html"), filepath.Join(dir, "rows.jsonl")
	if got := invoke(t, "generate", "--rows", "200", "--format", "jsonl", "--out", data); got.code != exitDone {
		t.Fatalf("%+v", got)
	}
	read := func(path string) []byte {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	write := func(path string, text []byte) {
		if err := os.WriteFile(path, text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	expect := func(code int, shown string, args ...string) {
		t.Helper()
		if got := invoke(t, args...); got.code != code || !strings.Contains(got.stdout+got.stderr, shown) {
			t.Errorf("%v gave %+v, want code %d and %q", args, got, code, shown)
		}
	}

	if got := invoke(t, "stats", data, "--json", "--html", html); got.stdout != string(read(filepath.Join(data, "stats.json"))) {
		t.Errorf("counting the rows again does not give stats.json: %+v", got)
	}
	if !bytes.Contains(read(html), []byte("<svg")) {
		t.Error("the page has no chart")
	}
	expect(exitDone, "gain lost", "stats", data, "--look-alikes")
	expect(exitUsage, "only train and dev", "stats", data, "--look-alikes", "--split", "TEST")
	expect(exitFailed, "not a page", "stats", data, "--html", filepath.Join(data, "manifest.json"))

	var report struct {
		OK         bool
		Checks     []struct{ Status string }
		Relabelled struct{ Futures int }
	}
	got := invoke(t, "verify", data, "--sample", "12", "--futures", "4", "--json")
	if err := json.Unmarshal([]byte(got.stdout), &report); err != nil || !report.OK || report.Relabelled.Futures != 4 ||
		strings.Contains(got.stdout, "skipped") {
		t.Errorf("%v: %+v", err, got)
	}

	first, _, _ := bytes.Cut(read(filepath.Join(data, "data", "train-00000.jsonl")), []byte("\n"))
	write(loose, first)
	expect(exitDone, "pass --recipe", "verify", loose)
	expect(exitUsage, "needs the recipe", "verify", loose, "--futures", "8")
	expect(exitDone, "1 row replayed", "verify", loose, "--recipe", "default")
	write(loose, bytes.Replace(first, []byte(`"persona":"`), []byte(`"persona":"x`), 1))
	expect(exitFailed, "differs from its re-simulation in its meta", "verify", loose, "--recipe", "default")

	manifest := filepath.Join(data, "manifest.json")
	write(manifest, bytes.Replace(read(manifest), []byte(`"generator_version": `), []byte(`"generator_version": 99`), 1))
	expect(exitDone, "only that version", "verify", data)
	expect(exitFailed, "only that version", "verify", data, "--futures", "8")
}
