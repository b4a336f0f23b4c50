//go:build cgo

package onnx

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"

	"github.com/x448/float16"
	ort "github.com/yalue/onnxruntime_go"

	"github.com/genclass-dev/genclass-sim/serialize/pack"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

// session is a graph loaded into ONNX Runtime.
type session struct {
	ort     *ort.DynamicAdvancedSession
	inputs  []string
	outputs []ort.InputOutputInfo
	// cores bounds the runs in progress, each of which holds a whole attention matrix.
	cores chan struct{}
}

func newSession(graph []byte, meta modeldir.Meta) (*session, error) {
	inputs, outputs, err := ort.GetInputOutputInfoWithONNXData(graph)
	if err != nil {
		return nil, fmt.Errorf("the graph does not load, so copy or export it again: %w", err)
	}
	s := &session{inputs: names(inputs), cores: make(chan struct{}, runtime.GOMAXPROCS(0))}
	known := newRequest(pack.Sequence{})
	s.outputs = slices.DeleteFunc(slices.Clone(outputs), func(o ort.InputOutputInfo) bool { return known.outputs[o.Name] == nil })
	if err := checkTensors(inputs, outputs, known, meta); err != nil {
		return nil, fmt.Errorf("%w: export the model again", err)
	}

	options, err := ort.NewSessionOptions()
	if err != nil {
		return nil, err
	}
	defer func() { _ = options.Destroy() }() // It fails only if called twice.
	// A memory pattern is planned per input shape, and nearly every request has its own.
	if err := errors.Join(options.SetIntraOpNumThreads(1), options.SetMemPattern(false)); err != nil {
		return nil, err
	}
	s.ort, err = ort.NewDynamicAdvancedSessionWithONNXData(graph, s.inputs, names(s.outputs), options)
	return s, err
}

// checkTensors compares a graph's tensors with those of a request and those that its meta lists.
func checkTensors(inputs, outputs []ort.InputOutputInfo, known request, meta modeldir.Meta) error {
	for _, name := range append(slices.Sorted(maps.Keys(known.inputs)), meta.Inputs...) {
		optional := (name == "attention_mask" || name == "token_type_ids") && !slices.Contains(meta.Inputs, name)
		if !optional && !slices.Contains(names(inputs), name) {
			return fmt.Errorf("the graph lacks the input tensor %q", name)
		}
	}
	for _, name := range append(slices.Sorted(maps.Keys(known.outputs)), meta.Outputs...) {
		if !slices.Contains(names(outputs), name) {
			return fmt.Errorf("the graph lacks the output tensor %q", name)
		}
	}
	for _, input := range inputs {
		switch {
		case known.inputs[input.Name].shape == nil:
			return fmt.Errorf("the graph needs the unknown input tensor %q", input.Name)
		case meta.Inputs != nil && !slices.Contains(meta.Inputs, input.Name):
			return fmt.Errorf("the graph needs the input tensor %q, which its meta does not list", input.Name)
		case input.DataType != ort.TensorElementDataTypeInt64:
			return fmt.Errorf("the input tensor %q is %v, not int64", input.Name, input.DataType)
		}
	}
	for _, output := range outputs {
		if known.outputs[output.Name] != nil && floatBytes(output) == 0 {
			return fmt.Errorf("the output tensor %q is %v, not float32 or float16", output.Name, output.DataType)
		}
	}
	return nil
}

// run returns the graph's outputs by name.
func (s *session) run(r request) (map[string][]float64, error) {
	s.cores <- struct{}{}
	values := make([]ort.Value, 0, len(s.inputs)+len(s.outputs))
	defer func() {
		for _, value := range values {
			_ = value.Destroy() // Destroying a tensor cannot fail.
		}
		<-s.cores
	}()
	for _, name := range s.inputs {
		value, err := ort.NewTensor(r.inputs[name].shape, r.inputs[name].data)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	// The outputs are allocated here because the binding would copy only half of a float16 tensor of its own.
	buffers := make([][]byte, len(s.outputs))
	for i, output := range s.outputs {
		shape := ort.Shape(r.outputs[output.Name])
		buffers[i] = make([]byte, int(shape.FlattenedSize())*floatBytes(output))
		value, err := ort.NewCustomDataTensor(shape, buffers[i], output.DataType)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	if err := s.ort.Run(values[:len(s.inputs)], values[len(s.inputs):]); err != nil {
		return nil, fmt.Errorf("the graph failed, so check that it and the tokenizer come from the same export: %w", err)
	}
	outputs := make(map[string][]float64, len(s.outputs))
	for i, output := range s.outputs {
		for element := range slices.Chunk(buffers[i], floatBytes(output)) {
			outputs[output.Name] = append(outputs[output.Name], float64(decodeFloat(element)))
		}
	}
	return outputs, nil
}

func (s *session) close() error { return s.ort.Destroy() }

// floatBytes is the size of one element, or 0 for a tensor that holds no floats.
func floatBytes(t ort.InputOutputInfo) int {
	switch t.DataType {
	case ort.TensorElementDataTypeFloat:
		return 4
	case ort.TensorElementDataTypeFloat16:
		return 2
	}
	return 0
}

func decodeFloat(element []byte) float32 {
	if len(element) == 2 {
		return float16.Frombits(binary.NativeEndian.Uint16(element)).Float32()
	}
	return math.Float32frombits(binary.NativeEndian.Uint32(element))
}

func names(tensors []ort.InputOutputInfo) []string {
	list := make([]string, len(tensors))
	for i, t := range tensors {
		list[i] = t.Name
	}
	return list
}
