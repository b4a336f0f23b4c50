package onnx

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
)

type tensor struct {
	shape []int64
	data  []int64
}

// request is a packed sequence as the graph takes it.
type request struct {
	questions []pack.Question
	inputs    map[string]tensor
	// outputs has the shape of each output.
	outputs map[string][]int64
}

func newRequest(s pack.Sequence) request {
	length := len(s.IDs)
	r := request{questions: s.Questions, outputs: map[string][]int64{}, inputs: map[string]tensor{
		"input_ids":      matrix(s.IDs),
		"position_ids":   matrix(s.Positions),
		"q_group":        matrix(s.QuestionGroups),
		"i_group":        matrix(s.ItemGroups),
		"attention_mask": matrix(slices.Repeat([]int32{1}, length)),
		"token_type_ids": matrix(make([]int32, length)),
	}}
	for _, kind := range []serialize.Type{serialize.Choice, serialize.Score, serialize.Noul} {
		var markers []int64
		var items [][]int32
		for _, q := range s.Questions {
			if q.Type == kind {
				markers, items = append(markers, int64(q.Marker)), append(items, q.Items)
			}
		}
		if markers == nil {
			// The graph takes no empty tensor, so a type without questions gets one that points at [CLS].
			markers, items = []int64{0}, [][]int32{{0}}
		}
		r.inputs[string(kind)+"_q"] = vector(markers)
		if kind == serialize.Noul {
			r.inputs["noul_t"], r.inputs["noul_f"] = column(items, 0), column(items, 1)
			r.outputs[outputName(kind)] = r.inputs["noul_q"].shape
		} else {
			padded := matrix(items...)
			r.inputs[string(kind)+"_items"], r.outputs[outputName(kind)] = padded, padded.shape
		}
	}
	return r
}

// logits picks each question's logits out of the graph's outputs, leaving the padding.
func (r request) logits(outputs map[string][]float64) [][]float64 {
	logits := make([][]float64, len(r.questions))
	for i, q := range r.questions {
		name := outputName(q.Type)
		count, stride := 1, int64(1)
		if q.Type != serialize.Noul {
			count, stride = len(q.Items), r.outputs[name][1]
		}
		logits[i], outputs[name] = outputs[name][:count:count], outputs[name][stride:]
	}
	return logits
}

func outputName(kind serialize.Type) string { return string(kind) + "_logits" }

func vector(data []int64) tensor { return tensor{shape: []int64{int64(len(data))}, data: data} }

// matrix pads short rows with 0.
func matrix(rows ...[]int32) tensor {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	data := make([]int64, len(rows)*width)
	for i, row := range rows {
		for j, value := range row {
			data[i*width+j] = int64(value)
		}
	}
	return tensor{shape: []int64{int64(len(rows)), int64(width)}, data: data}
}

// column has 0 where a row is too short.
func column(rows [][]int32, j int) tensor {
	data := make([]int64, len(rows))
	for i, row := range rows {
		if j < len(row) {
			data[i] = int64(row[j])
		}
	}
	return vector(data)
}
