package rowfile

import "github.com/genclass-dev/genclass-sim/rows"

// Columns is a row as one record of a table. State, Questions, Labels and Meta are JSON text, because key order is
// part of the model's input. The other columns are there to filter on.
type Columns struct {
	ID          string  `parquet:"id"`
	Split       string  `parquet:"split"`
	Family      string  `parquet:"family"`
	State       []byte  `parquet:"state,string"`
	Questions   []byte  `parquet:"questions,string"`
	Labels      []byte  `parquet:"labels,string"`
	Meta        []byte  `parquet:"meta,string"`
	Trigger     string  `parquet:"trigger"`
	Domain      string  `parquet:"domain"`
	Seed        int64   `parquet:"seed"`
	Clean       bool    `parquet:"clean"`
	Diagnosis   *string `parquet:"diagnosis"`
	Best        *string `parquet:"best"`
	PassiveBest *bool   `parquet:"passive_best"`
	Weight      float64 `parquet:"weight"`
}

// Encoded is a row in both of its stored forms. The text columns share their bytes with JSON.
type Encoded struct {
	JSON []byte
	Columns
}

// usualRowBytes holds most rows without growing.
const usualRowBytes = 4096

// Encode prepares a row to be written in any format.
func Encode(row rows.Row) Encoded {
	meta := &row.Meta
	json, parts := rows.AppendJSONParts(make([]byte, 0, usualRowBytes), &row)
	e := Encoded{JSON: json, Columns: Columns{
		ID: row.ID, Split: string(row.Split), Family: row.Family,
		State: parts.State, Questions: parts.Questions, Labels: parts.Labels, Meta: parts.Meta,
		Trigger: string(meta.Trigger), Domain: meta.Domain, Seed: int64(meta.Seed), Clean: meta.Clean, Weight: meta.Weight,
	}}
	if meta.Diagnosis != "" {
		e.Diagnosis = new(string(meta.Diagnosis))
	}
	if outcome := meta.Outcome; outcome != nil {
		e.Best, e.PassiveBest = new(string(outcome.Best)), new(outcome.PassiveBest())
	}
	return e
}
