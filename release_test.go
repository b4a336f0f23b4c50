//go:build release

// These tests compile the whole product several times, so they run only with `go test -tags release .`.

package sim_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestItCrossCompilesWithoutCgo(t *testing.T) {
	for goos, goarch := range map[string]string{"darwin": "arm64", "windows": "amd64"} {
		output(t, []string{"CGO_ENABLED=0", "GOOS=" + goos, "GOARCH=" + goarch},
			"go", "build", "-buildvcs=false", "-o", filepath.Join(t.TempDir(), "genclass-sim"), "./cmd/genclass-sim")
	}
}

// The module is fetched from the last commit, so a file that is embedded but was never committed fails this test.
func TestItWorksOutsideTheCheckout(t *testing.T) {
	want := output(t, nil, "go", "run", "./examples/digest", "-rows", "100")
	checkout, commit := output(t, nil, "git", "rev-parse", "--show-toplevel"), output(t, nil, "git", "rev-parse", "HEAD")
	env := []string{
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + checkout + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
		"GOPRIVATE=" + module, "GOFLAGS=-mod=mod -modcacherw -trimpath",
		// A cache of its own keeps this commit out of the user's, which serves the dependencies.
		"GOMODCACHE=" + t.TempDir(),
		"GOPROXY=file://" + output(t, nil, "go", "env", "GOMODCACHE") + "/cache/download," + output(t, nil, "go", "env", "GOPROXY"),
	}
	user := t.TempDir()
	if err := os.CopyFS(user, os.DirFS("examples/digest")); err != nil {
		t.Fatal(err)
	}
	output(t, nil, "cp", "go.sum", user)
	t.Chdir(user)
	output(t, env, "go", "mod", "init", "example.com/user")
	output(t, env, "go", "mod", "edit", "-require", module+"@"+commit)
	if got := output(t, env, "go", "run", ".", "-rows", "100"); got != want {
		t.Errorf("a module that depends on this one gives the digest %s, want %s", got, want)
	}
	output(t, env, "go", "build", "-o", "genclass-sim", module+"/cmd/genclass-sim")
	if got := output(t, nil, "./genclass-sim", "generate", "--rows", "100", "--out", "data"); !strings.Contains(got, want) {
		t.Errorf("the binary says\n%s\nwant the digest %s", got, want)
	}
}
