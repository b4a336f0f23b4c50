package page

import (
	"bytes"
	"fmt"
	"io"
	"os"
)

// signature stands near the top of page.html.
const signature = `<meta name="generator" content="genclass-sim">`

// Save writes the page to a file. It replaces an earlier page, and refuses to replace anything else.
func (p Page) Save(path string) error {
	var html bytes.Buffer
	if err := p.Write(&html); err != nil {
		return err
	}
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		old, err := os.Open(path)
		if err != nil {
			return err
		}
		top, err := io.ReadAll(io.LimitReader(old, 512))
		if _ = old.Close(); err != nil {
			return err
		}
		if !bytes.Contains(top, []byte(signature)) {
			return fmt.Errorf("%s exists and is not a page that genclass-sim drew: choose another name", path)
		}
	}
	return os.WriteFile(path, html.Bytes(), 0o666)
}
