package batches

import (
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/ipc"
	"github.com/apache/arrow/go/v17/arrow/memory"

	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
)

// WriteText writes an Arrow IPC stream with each row's id, split and text: the strings that are tokenized one by
// one, in the order in which they are packed.
func WriteText(w io.Writer, source iter.Seq2[rows.Row, error]) error {
	fields := []arrow.Field{{Name: "text", Type: arrow.ListOf(arrow.BinaryTypes.String)}}
	return writeModelInput(w, source, "genclass-sim-text/1", fields, func(columns []array.Builder, row rows.Row) error {
		var texts []string
		for _, section := range row.State {
			texts = append(texts, section.Segment())
		}
		for _, q := range row.Questions {
			texts = append(append(texts, q.Header()), q.Items()...)
		}
		appendList(columns[0], texts)
		return nil
	})
}

// WritePacked writes an Arrow IPC stream with each row's id, split, four token tensors and questions. A question has
// the sequence indices of its markers, and a target that sums to 1, or null without a label.
func WritePacked(w io.Writer, source iter.Seq2[rows.Row, error], packer *pack.Packer) error {
	integers := arrow.ListOf(arrow.PrimitiveTypes.Int32)
	fields := []arrow.Field{
		{Name: "input_ids", Type: integers},
		{Name: "position_ids", Type: integers},
		{Name: "q_group", Type: integers},
		{Name: "i_group", Type: integers},
		{Name: "questions", Type: arrow.ListOf(arrow.StructOf(
			arrow.Field{Name: "id", Type: arrow.BinaryTypes.String},
			arrow.Field{Name: "type", Type: arrow.BinaryTypes.String},
			arrow.Field{Name: "marker", Type: arrow.PrimitiveTypes.Int32},
			arrow.Field{Name: "items", Type: integers},
			arrow.Field{Name: "target", Type: arrow.ListOf(arrow.PrimitiveTypes.Float32), Nullable: true},
		))},
	}
	return writeModelInput(w, source, "genclass-sim-packed/1", fields, func(columns []array.Builder, row rows.Row) error {
		s, err := packer.Pack(row.State, row.Questions)
		if err != nil {
			return err
		}
		for i, tensor := range [][]int32{s.IDs, s.Positions, s.QuestionGroups, s.ItemGroups} {
			appendList(columns[i], tensor)
		}
		list := columns[4].(*array.ListBuilder)
		list.Append(true)
		question := list.ValueBuilder().(*array.StructBuilder)
		for i, q := range row.Questions {
			question.Append(true)
			question.FieldBuilder(0).(*array.StringBuilder).Append(q.ID)
			question.FieldBuilder(1).(*array.StringBuilder).Append(string(q.Type))
			question.FieldBuilder(2).(*array.Int32Builder).Append(s.Questions[i].Marker)
			appendList(question.FieldBuilder(3), s.Questions[i].Items)
			if target := targetOf(q, row.Labels); target != nil {
				appendList(question.FieldBuilder(4), target)
			} else {
				question.FieldBuilder(4).AppendNull()
			}
		}
		return nil
	})
}

// writeModelInput writes id and split, and leaves the columns of fields to fill.
func writeModelInput(w io.Writer, source iter.Seq2[rows.Row, error], format string, fields []arrow.Field,
	fill func([]array.Builder, rows.Row) error,
) error {
	keys := []arrow.Field{{Name: "id", Type: arrow.BinaryTypes.String}, {Name: "split", Type: arrow.BinaryTypes.String}}
	schema := arrow.NewSchema(append(keys, fields...), new(arrow.MetadataFrom(map[string]string{"format": format})))
	stream := ipc.NewWriter(w, ipc.WithSchema(schema))
	builder := array.NewRecordBuilder(memory.NewGoAllocator(), schema)
	ids, splits := builder.Field(0).(*array.StringBuilder), builder.Field(1).(*array.StringBuilder)
	for row, err := range source {
		if err != nil {
			return err
		}
		ids.Append(row.ID)
		splits.Append(string(row.Split))
		if err := fill(builder.Fields()[len(keys):], row); err != nil {
			return fmt.Errorf("row %s: %w", row.ID, err)
		}
		if ids.Len() == defaultSize {
			if err := stream.Write(builder.NewRecord()); err != nil {
				return err
			}
		}
	}
	if ids.Len() > 0 {
		if err := stream.Write(builder.NewRecord()); err != nil {
			return err
		}
	}
	return stream.Close()
}

func appendList[T any](column array.Builder, values []T) {
	list := column.(*array.ListBuilder)
	list.Append(true)
	list.ValueBuilder().(interface{ AppendValues([]T, []bool) }).AppendValues(values, nil)
}

// targetOf scales the label of q to sum to 1, which rounding leaves it short of. It is nil if there is nothing to learn.
func targetOf(q serialize.Question, labels []serialize.Label) []float32 {
	at := slices.IndexFunc(labels, func(l serialize.Label) bool { return l.ID == q.ID })
	if at < 0 {
		return nil
	}
	sum := 0.0
	for _, p := range labels[at].Dist {
		sum += p
	}
	if sum == 0 {
		return nil
	}
	target := make([]float32, len(labels[at].Dist))
	for i, p := range labels[at].Dist {
		target[i] = float32(p / sum)
	}
	return target
}
