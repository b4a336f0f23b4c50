package batches

import (
	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"

	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
)

// rowColumns are those of a Parquet dataset, in the same order.
var rowColumns = []rowColumn{
	required("id", arrow.BinaryTypes.String, func(c *rowfile.Columns) string { return c.ID }),
	required("split", arrow.BinaryTypes.String, func(c *rowfile.Columns) string { return c.Split }),
	required("family", arrow.BinaryTypes.String, func(c *rowfile.Columns) string { return c.Family }),
	jsonText("state", func(c *rowfile.Columns) []byte { return c.State }),
	jsonText("questions", func(c *rowfile.Columns) []byte { return c.Questions }),
	jsonText("labels", func(c *rowfile.Columns) []byte { return c.Labels }),
	jsonText("meta", func(c *rowfile.Columns) []byte { return c.Meta }),
	required("trigger", arrow.BinaryTypes.String, func(c *rowfile.Columns) string { return c.Trigger }),
	required("domain", arrow.BinaryTypes.String, func(c *rowfile.Columns) string { return c.Domain }),
	required("seed", arrow.PrimitiveTypes.Int64, func(c *rowfile.Columns) int64 { return c.Seed }),
	required("clean", arrow.FixedWidthTypes.Boolean, func(c *rowfile.Columns) bool { return c.Clean }),
	optional("diagnosis", arrow.BinaryTypes.String, func(c *rowfile.Columns) *string { return c.Diagnosis }),
	optional("best", arrow.BinaryTypes.String, func(c *rowfile.Columns) *string { return c.Best }),
	optional("passive_best", arrow.FixedWidthTypes.Boolean, func(c *rowfile.Columns) *bool { return c.PassiveBest }),
	required("weight", arrow.PrimitiveTypes.Float64, func(c *rowfile.Columns) float64 { return c.Weight }),
}

type rowColumn struct {
	field  arrow.Field
	append func(array.Builder, *rowfile.Columns)
}

func rowSchema() *arrow.Schema {
	fields := make([]arrow.Field, len(rowColumns))
	for i, column := range rowColumns {
		fields[i] = column.field
	}
	return arrow.NewSchema(fields, nil)
}

func required[T any](name string, kind arrow.DataType, get func(*rowfile.Columns) T) rowColumn {
	return rowColumn{arrow.Field{Name: name, Type: kind}, func(b array.Builder, c *rowfile.Columns) {
		b.(interface{ Append(T) }).Append(get(c))
	}}
}

func optional[T any](name string, kind arrow.DataType, get func(*rowfile.Columns) *T) rowColumn {
	return rowColumn{arrow.Field{Name: name, Type: kind, Nullable: true}, func(b array.Builder, c *rowfile.Columns) {
		if value := get(c); value != nil {
			b.(interface{ Append(T) }).Append(*value)
		} else {
			b.AppendNull()
		}
	}}
}

func jsonText(name string, get func(*rowfile.Columns) []byte) rowColumn {
	return rowColumn{arrow.Field{Name: name, Type: arrow.BinaryTypes.String}, func(b array.Builder, c *rowfile.Columns) {
		b.(*array.StringBuilder).BinaryBuilder.Append(get(c))
	}}
}
