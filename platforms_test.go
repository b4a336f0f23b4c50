package sim_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/peers"
)

func output(t *testing.T, env []string, command ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(out))
}

func buildDigest(t *testing.T, env ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "digest")
	output(t, append(env, "CGO_ENABLED=0"), "go", "build", "-buildvcs=false", "-o", program, "./examples/digest")
	return program
}

// Processors differ in whether they fuse x*y+z and in their math.Exp, and none of that may reach a row.
func TestOneDigestOnEveryPlatform(t *testing.T) {
	if testing.Short() || runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("this builds for four platforms, and runs them from linux/amd64")
	}
	digest := func(t *testing.T, env []string, runner ...string) string {
		return output(t, nil, append(runner, buildDigest(t, env...), "-rows", "500")...)
	}
	want := digest(t, []string{"GOAMD64=v1"})
	if len(want) != 64 {
		t.Fatalf("%q is not a digest", want)
	}
	for name, run := range map[string]func(*testing.T) string{
		"amd64 v3": func(t *testing.T) string { return digest(t, []string{"GOAMD64=v3"}) },
		"arm64": func(t *testing.T) string {
			return digest(t, []string{"GOARCH=arm64"}, peers.Program(t, "qemu-aarch64", "qemu-aarch64-static"))
		},
		"wasm": func(t *testing.T) string {
			peers.Program(t, "node")
			runner := filepath.Join(output(t, nil, "go", "env", "GOROOT"), "lib/wasm/go_js_wasm_exec")
			// The runner's environment has to fit in a few kilobytes.
			return digest(t, []string{"GOOS=js", "GOARCH=wasm"}, "env", "-i", "PATH="+os.Getenv("PATH"), "bash", runner)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := run(t); got != want {
				t.Errorf("the digest is %s, and %s on amd64 v1", got, want)
			}
		})
	}
}

// A last bit that differs seldom survives rounding, so a small dataset would miss it. The machine code does not.
func TestTheRowIteratorHasNoArithmeticThatDiffersBetweenProcessors(t *testing.T) {
	if testing.Short() {
		t.Skip("this builds for arm64")
	}
	code := output(t, nil, "go", "tool", "objdump", "-s", "^"+regexp.QuoteMeta(module), buildDigest(t, "GOOS=linux", "GOARCH=arm64"))
	if !strings.Contains(code, "FMULD") {
		t.Fatal("the disassembly shows no arithmetic at all")
	}
	unportable := regexp.MustCompile(`\sFN?M(ADD|SUB)[DS]\s|CALL math\.(arch)?(?i:exp|log|pow)`)
	for line := range strings.Lines(code) {
		if unportable.MatchString(line) {
			t.Errorf("%s: write x*y+z as float64(x*y)+z, and take Exp and Log from internal/portable", strings.Join(strings.Fields(line), " "))
		}
	}
}

func TestTheRowIteratorStaysLight(t *testing.T) {
	for dependency := range strings.Lines(output(t, nil, "go", "list", "-buildvcs=false", "-deps", ".")) {
		for _, heavy := range []string{"parquet", "arrow", "onnx", "cobra"} {
			if strings.Contains(dependency, heavy) {
				t.Errorf("package sim imports %s", dependency)
			}
		}
	}
}
