package delta_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/runtime/delta"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

func TestAppend(t *testing.T) {
	long := strings.Repeat("0,", 1000)
	for _, c := range [][3]string{
		{`1`, `1`, ``},
		{`1`, `"a"`, `whole null null 1 "a";`},
		{`[1,2]`, `[2,1]`, ``},
		{`{"a":1,"b":2}`, `{"a":3,"c":4}`, `member null "a" 1 3;member null "c" null 4;member null "b" 2 null;`},
		{`[{"id":1,"n":0},{"id":2}]`, `[{"id":3},{"id":1,"n":5}]`, `added 3 null null {"id":3};column 1 "n" 0 5;removed 2 null {"id":2} null;`},
		{`[` + long + `1]`, `[` + long + `1,2]`, `added 2 null null 2;`},
	} {
		before, after, got := value.FromBody([]byte(c[0])), value.FromBody([]byte(c[1])), ""
		for _, cell := range delta.Append(nil, before, after) {
			got += fmt.Sprint([]string{"whole", "member", "column", "added", "removed"}[cell.Kind], " ", cell.ID, cell.Key, cell.Before, cell.After, ";")
			if !cell.WasIn(before) || !cell.IsIn(after) || cell.IsIn(before) || cell.WasIn(after) {
				t.Errorf("%v is not found where it is", cell)
			}
		}
		if got != c[2] {
			t.Errorf("%.40s to %.40s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}
