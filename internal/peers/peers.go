// Package peers finds the outside programs that tests check the product against. `make test` installs them. A test
// whose peer is missing is skipped, or fails where CI is set.
package peers

import (
	"os"
	"os/exec"
	"testing"
)

// Python is an interpreter with pyarrow, DuckDB, datasets, tokenizers, PyTorch and ONNX Runtime.
func Python(t testing.TB) string {
	t.Helper()
	return fromEnv(t, "GENCLASS_PYTHON")
}

// ONNXRuntime is the path of the ONNX Runtime library.
func ONNXRuntime(t testing.TB) string {
	t.Helper()
	return fromEnv(t, "ONNXRUNTIME_LIB")
}

// Program is the path of the first of these programs on PATH.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing(t, names[0]+" is not on PATH")
	return ""
}

func fromEnv(t testing.TB, name string) string {
	t.Helper()
	path := os.Getenv(name)
	if path == "" {
		missing(t, name+" is not set")
	}
	return path
}

func missing(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(why + ", and no test may be skipped in CI")
	}
	t.Skip(why + ": run `make test`, or install it")
}
