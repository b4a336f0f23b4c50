//go:build !cgo

package onnx

import (
	"errors"

	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

var errNoCgo = errors.New("this genclass-sim was built without cgo, which ONNX models need: " +
	"install a C compiler and run `CGO_ENABLED=1 go build -o bin/ ./cmd/genclass-sim`")

type session struct{}

func loadLibrary(string) (string, error)                   { return "", errNoCgo }
func newSession([]byte, modeldir.Meta) (*session, error)   { return nil, errNoCgo }
func (*session) run(request) (map[string][]float64, error) { return nil, errNoCgo }
func (*session) close() error                              { return nil }
