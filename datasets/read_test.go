package datasets_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"golang.org/x/text/encoding/unicode"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/rows"
)

func read(t testing.TB, path string, splits ...rows.Split) (all []datasets.Entry, err error) {
	d, err := datasets.Open(path)
	if err != nil {
		return nil, err
	}
	for entry, err := range d.Entries(t.Context(), splits...) {
		if err != nil {
			return all, err
		}
		all = append(all, entry)
	}
	return all, nil
}

func entries(t testing.TB, path string, splits ...rows.Split) []datasets.Entry {
	t.Helper()
	all, err := read(t, path, splits...)
	must(t, err)
	return all
}

func sameJSON(a, b datasets.Entry) bool { return bytes.Equal(a.JSON, b.JSON) }

func saved(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o666))
	return path
}

func content(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func gzipped(t testing.TB, text string) string {
	var out strings.Builder
	w := gzip.NewWriter(&out)
	_, err := w.Write([]byte(text))
	must(t, err)
	must(t, w.Close())
	return out.String()
}

func TestFilesAsPeopleSaveThemReadTheSame(t *testing.T) {
	clean := content(t, generated(t, order(400, 400)), "data/train-00000.jsonl")
	want := entries(t, saved(t, "clean.jsonl", clean))
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	must(t, err)
	for name, text := range map[string]string{
		"bom.jsonl":        "\ufeff" + clean,
		"crlf.jsonl":       strings.ReplaceAll(clean, "\n", "\r\n"),
		"blank.jsonl":      "\n" + strings.ReplaceAll(clean, "\n", "\n \t\n"),
		"unended.jsonl":    strings.TrimSpace(clean),
		"powershell.jsonl": utf16,
		"ROWS.JSONL.GZ":    gzipped(t, "\ufeff"+clean),
	} {
		if got := entries(t, saved(t, name, text)); len(got) != strings.Count(clean, "\n") || !slices.EqualFunc(got, want, sameJSON) {
			t.Errorf("%s reads differently", name)
		}
	}
}

func TestBadFilesAreReportedWithTheirPlace(t *testing.T) {
	dir := generated(t, order(400, 400))
	lines := strings.SplitAfter(content(t, dir, "data/train-00000.jsonl"), "\n")
	start := "\n" + strings.Join(lines[:199], "")
	half := func(text string) string { return text[:len(text)/2] }
	var other strings.Builder
	must(t, parquet.Write(&other, []struct {
		ID int `parquet:"id"`
	}{{1}}))
	for _, test := range []struct{ name, text, want string }{
		{"cut.jsonl", start + half(lines[199]), "cut.jsonl:201: "},
		{"type.jsonl", start + strings.Replace(lines[199], `"split":"train"`, `"split":3`, 1) + lines[200], "type.jsonl:201: "},
		{"long.jsonl", start + strings.Repeat("x", 2<<20), "long.jsonl:201: the line is longer"},
		{"array.jsonl", "[" + lines[0] + "]", "array.jsonl:1: want object, found array: a row file has one JSON object per line"},
		{"cut.jsonl.gz", half(gzipped(t, start)), "cut short"},
		{"cut.jsonl.zst", half(content(t, dir, "data/train-00000.jsonl.zst")), "cut short"},
		{"cut.parquet", half(content(t, dir, "data/train-00000.parquet")), "cut.parquet:1: the file is cut short"},
		{"other.parquet", other.String(), `no text column "id"`},
	} {
		got, err := read(t, saved(t, test.name, test.text))
		wantError(t, err, test.want)
		if strings.Contains(test.want, ":201") && len(got) != 199 {
			t.Errorf("%s gave %d rows before the error, want 199", test.name, len(got))
		}
	}
}

func TestAFileCutBetweenRowsIsCaughtByTheManifest(t *testing.T) {
	o := order(100, 100)
	o.Formats = []rowfile.Format{rowfile.JSONL}
	dir := generated(t, o)
	path := filepath.Join(dir, "data/train-00000.jsonl")
	must(t, os.Truncate(path, int64(strings.Index(content(t, path), "\n")+1)))
	_, err := read(t, dir)
	wantError(t, err, "holds 1 rows, but the manifest says")
	entries(t, dir, rows.Test) // Another split does not touch the file.
}

func TestOpenRefuses(t *testing.T) {
	manifest := func(text string) string { return filepath.Dir(saved(t, "manifest.json", text)) }
	for path, fragment := range map[string]string{
		filepath.Join(t.TempDir(), "nothing"): "does not exist",
		t.TempDir():                           "holds neither",
		manifest(`{"format_version":2}`):      "format version 2",
		manifest(`{"format_version":3,"digest":"of another kind"}`):                    "format version 3",
		manifest(`{"format_version":1`):                                                "is damaged",
		manifest(`{"format_version":1,"formats":["jsonl"],"files":[{"path":"../x"}]}`): "outside the dataset",
	} {
		_, err := datasets.Open(path)
		wantError(t, err, fragment)
	}
}

func TestExportKeepsEveryRowAndReplacesNothing(t *testing.T) {
	dir, out := generated(t, order(500, 200)), t.TempDir()
	d, err := datasets.Open(dir)
	must(t, err)
	counts, err := d.Export(t.Context(), out, nil)
	must(t, err)
	for _, split := range rows.Splits() {
		want := entries(t, dir, split)
		if counts[split] != d.Manifest.SplitRows(split) || !slices.EqualFunc(entries(t, out, split), want, sameJSON) ||
			!slices.EqualFunc(entries(t, filepath.Join(out, string(split)+".jsonl")), want, sameJSON) {
			t.Errorf("%s differs", split)
		}
	}
	must(t, os.Remove(filepath.Join(out, "train.jsonl")))
	before := checksums(t, out)
	_, err = d.Export(t.Context(), out, nil)
	wantError(t, err, "dev.jsonl exists")
	wantFiles(t, out, before)

	d, err = datasets.Open(saved(t, "bad.jsonl", content(t, out, "dev.jsonl")+"{"))
	must(t, err)
	out = t.TempDir()
	_, err = d.Export(t.Context(), out, nil)
	wantError(t, err, "bad.jsonl:")
	wantFiles(t, out, map[string]string{})
}

// FuzzParquet checks that a damaged file gives rows or an error, and never a panic.
func FuzzParquet(f *testing.F) {
	f.Add(content(f, generated(f, order(20, 20)), "data/train-00000.parquet"))
	f.Fuzz(func(t *testing.T, data string) {
		if _, err := read(t, saved(t, "rows.parquet", data)); err != nil {
			wantError(t, err, "rows.parquet:")
		}
	})
}
