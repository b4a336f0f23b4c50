// Package js_test runs the JavaScript host's own tests under Node.
package js_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/peers"
	_ "github.com/genclass-dev/genclass-sim/runtime" // A change to the core must not leave a cached pass.
)

func TestUnderNode(t *testing.T) {
	// Go's test cache knows only the files that this process looks at.
	for _, dir := range []string{".", "src", "wasm", "../exchange", "../report"} {
		if _, err := os.ReadDir(dir); err != nil {
			t.Fatal(err)
		}
	}
	node, built := peers.Program(t, "node"), t.TempDir()
	if out, err := exec.CommandContext(t.Context(), "./build.sh", built).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	if wasm, err := os.Stat(filepath.Join(built, "genclass.wasm")); err == nil {
		t.Logf("genclass.wasm has %d bytes", wasm.Size())
	}
	cmd := exec.CommandContext(t.Context(), node, "--test-reporter=tap", "genclass.test.js")
	cmd.Env = append(os.Environ(), "GENCLASS_JS="+built, "GENCLASS=")
	if out, err := cmd.CombinedOutput(); err != nil || !regexp.MustCompile(`(?m)^# pass [1-9]`).Match(out) {
		t.Fatalf("%v\n%s", err, out)
	}
}
