package datasets

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

const draftSuffix = ".tmp"

// draft is a file that takes its real name only once all of it is on disk. A crash leaves the old file or the new
// one, never a mixture.
type draft struct {
	file   *os.File
	target string
	hash   hash.Hash
	size   int64
}

// newDraft starts target as a file in scratch, which is on the same file system. The name is fixed, so that the next
// attempt replaces what a killed one left; the caller holds a lock that keeps other processes off it.
func newDraft(scratch, target string) (*draft, error) {
	file, err := os.Create(filepath.Join(scratch, filepath.Base(target)+draftSuffix))
	if err != nil {
		return nil, err
	}
	return &draft{file: file, target: target, hash: sha256.New()}, nil
}

func (d *draft) Write(data []byte) (int, error) {
	n, err := d.file.Write(data)
	d.hash.Write(data[:n])
	d.size += int64(n)
	return n, err
}

// seal puts the draft on disk. A full disk may show only now.
func (d *draft) seal() error { return errors.Join(d.file.Sync(), d.file.Close()) }

// publish gives a sealed draft its real name.
func (d *draft) publish() error {
	if err := os.Rename(d.file.Name(), d.target); err != nil {
		return err
	}
	return syncDir(filepath.Dir(d.target))
}

// discard removes the draft. After publish it does nothing.
func (d *draft) discard() {
	_ = d.file.Close()
	_ = os.Remove(d.file.Name())
}

// writeFile replaces target at one stroke.
func writeFile(scratch, target string, data []byte) error {
	d, err := newDraft(scratch, target)
	if err != nil {
		return err
	}
	defer d.discard()
	if _, err := d.Write(data); err != nil {
		return err
	}
	if err := d.seal(); err != nil {
		return err
	}
	return d.publish()
}

func writeJSON(scratch, target string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return fmt.Errorf("%s: %w", target, err)
	}
	return writeFile(scratch, target, append(data, '\n'))
}

// remove deletes a file if it is there, and makes that last through a power cut.
func remove(path string) error {
	if err := os.Remove(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return syncDir(filepath.Dir(path))
}

func syncDir(path string) error {
	if runtime.GOOS == "windows" {
		return nil // Windows cannot flush a directory.
	}
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	defer dir.Close()
	return dir.Sync()
}
