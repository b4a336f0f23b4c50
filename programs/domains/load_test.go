package domains

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// loadEdited loads the example file after replacing each old text with the new one that follows it.
func loadEdited(t *testing.T, edits ...string) (Domain, error) {
	t.Helper()
	example, err := os.ReadFile("testdata/apiary.yaml")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "d.yaml")
	if err := os.WriteFile(path, []byte(strings.NewReplacer(edits...).Replace(string(example))), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path)
}

func TestLoadReadsVariantsTheSame(t *testing.T) {
	want := Domain{
		Name: "apiary", Titles: []string{"Hivebook", "Combwise", "Waggle Desk"},
		Phrases: []string{"queen seen today", "feed before winter"},
		Entities: []Entity{{
			Singular: "hive", Plural: "hives", Label: "name",
			Names:    []string{"Orchard", "Old oak", "Meadow", "Mill lane", "Clover", "Chapel"},
			Quantity: "frames", Amount: "weight", Flag: "queened", Group: "temper",
			Groups: []string{"calm", "lively", "fierce"}, Text: "notes", Verb: "Add hive",
		}},
	}
	for _, edits := range [][]string{
		nil,
		{"format: 1\n", ""},
		{"format", "\ufeffformat", "\n", " # A comment.\r\n"},
		{"titles", "Titles", "apiary", "Apiary", "hives", "HIVES", "verb", "VERB"},
	} {
		if got, err := loadEdited(t, edits...); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %+v, %v", edits, got, err)
		}
	}
}

func TestValuesMayHoldAnyPrintableText(t *testing.T) {
	got, err := loadEdited(t, "Orchard", `'<b>"蜂" & 🐝</b>'`, "Meadow", "1.10", "Clover", "No", "frames", "Rähmchen")
	if err != nil {
		t.Fatal(err)
	}
	if names := got.Entities[0].Names; names[0] != `<b>"蜂" & 🐝</b>` || names[2] != "1.10" || names[4] != "No" {
		t.Errorf("names are %q", names)
	}
}

func TestMistakesGetTheirLine(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"format: 1", "format: 2", `:1: format 2 is not known`},
		{"name: apiary", "name: bees/wasps", `:2: name: "bees/wasps" is not one word`},
		{", Waggle Desk", "", `:3: titles: has 2 entries: list 3 to 200`},
		{"Combwise", "HIVEBOOK", `:3: titles[1]: "HIVEBOOK" is listed twice`},
		{"Combwise", strings.Repeat("x", 41), `:3: titles[1]: has 41 characters: shorten it to 40`},
		{"queen seen today", `"two\nlines"`, `:4: phrases[0]: "two\nlines" holds a line break`},
		{"plural: hives", "plural: Hive", `:7: entities[0].plural: "hive" is already used as singular`},
		{", Chapel", "", `:9: entities[0].names: has 5 entries`},
		{"quantity", "quantiy", `:10: entities[0]: unknown key "quantiy": did you mean "quantity"?`},
		{"frames", "Version", `:10: entities[0].quantity: "Version" is already a field that every record may have`},
		{"weight", "frames", `:11: entities[0].amount: "frames" is already used as quantity`},
		{"queened", "has.queen", `:12: entities[0].flag: "has.queen" is not one word`},
		{"[calm, lively, fierce]", "calm", `:14: entities[0].groups: expected a list`},
		{"    verb: Add hive\n", "", `:6: entities[0].verb: missing or empty`},
	} {
		if _, err := loadEdited(t, c.old, c.new); err == nil || !strings.Contains(err.Error(), "d.yaml"+c.want) {
			t.Errorf("%s\n got: %v\nwant: %s", c.new, err, c.want)
		}
	}
}
