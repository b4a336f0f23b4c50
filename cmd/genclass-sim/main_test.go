package main

import (
	"strings"
	"testing"
)

// outcome is what one command line did.
type outcome struct {
	code           int
	stdout, stderr string
}

// invoke runs a command line in this process.
func invoke(t *testing.T, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	code := execute(t.Context(), args, &stdout, &stderr)
	return outcome{code, stdout.String(), stderr.String()}
}

func TestUnknownCommandIsWrongUsage(t *testing.T) {
	if got := invoke(t, "frobnicate"); got.code != exitUsage {
		t.Errorf("got %+v, want exit code 2", got)
	}
}

func TestEveryCommandHasAnExample(t *testing.T) {
	for _, newCommand := range commands {
		name := newCommand().Name()
		if got := invoke(t, name, "--help"); got.code != exitDone || !strings.Contains(got.stdout, "Examples:") {
			t.Errorf("%s --help shows no example: %+v", name, got)
		}
	}
}
