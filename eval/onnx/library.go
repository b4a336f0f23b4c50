//go:build cgo

package onnx

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	ort "github.com/yalue/onnxruntime_go"
)

const howToInstall = "run `make onnxruntime` in genclass-sim's source and use its bin/genclass-sim, or run\n" +
	"  micromamba create -y -p ./ort -c conda-forge 'onnxruntime-cpp=1.24.2=*cpu'\n" +
	"and name the library in ./ort/lib with ONNXRUNTIME_LIB or --onnxruntime"

// loading guards the binding, which keeps one library for the whole process.
var loading sync.Mutex

// loadLibrary loads ONNX Runtime unless it is loaded already, and returns its version.
func loadLibrary(named string) (string, error) {
	loading.Lock()
	defer loading.Unlock()
	if ort.IsInitialized() {
		return ort.GetVersion(), nil
	}
	// Microsoft's builds read this as they load. Without it they upload usage data.
	if err := os.Setenv("ORT_DISABLE_TELEMETRY", "1"); err != nil {
		return "", err
	}
	named = cmp.Or(named, os.Getenv("ONNXRUNTIME_LIB"))
	candidates := usualLibraries()
	if named != "" {
		path, err := filepath.Abs(named)
		if err != nil {
			return "", err
		}
		candidates = []string{path}
	}
	var problem error
	for _, path := range candidates {
		ort.SetSharedLibraryPath(path)
		err := ort.InitializeEnvironment(ort.WithLogLevelFatal())
		_, absent := os.Stat(path)
		switch {
		case err == nil:
			return ort.GetVersion(), ort.DisableTelemetry()
		case problem != nil:
		case strings.Contains(err.Error(), "ORT API base"):
			problem = fmt.Errorf("the ONNX Runtime in %s is too old, and 1.24 or later is needed", path)
		case absent == nil:
			problem = fmt.Errorf("%s does not load as ONNX Runtime (%w)", path, err)
		case named != "":
			problem = fmt.Errorf("there is no ONNX Runtime at %s", path)
		}
	}
	return "", fmt.Errorf("%w: %s", cmp.Or(problem, errors.New("ONNX Runtime was not found")), howToInstall)
}

// usualLibraries lists the places to try. None depends on the working directory: evaluating a downloaded model from
// inside its folder must not run native code that came with it.
func usualLibraries() []string {
	name := cmp.Or(map[string]string{"darwin": "libonnxruntime.dylib", "windows": "onnxruntime.dll"}[runtime.GOOS], "libonnxruntime.so")
	var paths []string
	if program, err := os.Executable(); err == nil {
		// The root of a checkout, for its bin/genclass-sim.
		root := filepath.Dir(filepath.Dir(program))
		if _, err := os.Stat(filepath.Join(root, "cmd", "genclass-sim")); err == nil && filepath.Base(filepath.Dir(program)) == "bin" {
			paths = append(paths, filepath.Join(root, ".tools/onnxruntime/lib", name), filepath.Join(root, ".tools/env/lib", name))
		}
	}
	if prefix := os.Getenv("CONDA_PREFIX"); prefix != "" {
		paths = append(paths, filepath.Join(prefix, "lib", name), filepath.Join(prefix, "Library/bin", name))
	}
	switch runtime.GOOS {
	case "windows":
	case "darwin":
		paths = append(paths, "/opt/homebrew/lib/"+name, "/usr/local/lib/"+name)
	default:
		// The loader looks for a bare name in LD_LIBRARY_PATH and the system's directories.
		paths = append(paths, name, name+".1", "/usr/local/lib/"+name)
	}
	return paths
}
