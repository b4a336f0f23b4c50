package verify

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
)

const noManifest = "there is no manifest to compare with"

// checkFiles compares the files on disk with the manifest.
func checkFiles(ctx context.Context, data *datasets.Dataset) (Check, error) {
	if data.Manifest == nil {
		return skipped("checksums", noManifest), nil
	}
	var found faults
	listed := map[string]bool{}
	for _, file := range data.Manifest.Files {
		if ctx.Err() != nil {
			return Check{}, context.Cause(ctx)
		}
		listed[file.Path] = true
		name := filepath.Join(data.Path, file.Path)
		switch sum, err := checksum(name); {
		case errors.Is(err, fs.ErrNotExist):
			found.add("a file is missing: run the generate command again to make it", name)
		case err != nil:
			return Check{}, err
		case !strings.EqualFold(sum, file.SHA256):
			found.add("a file does not match its checksum: delete it and run the generate command again", name)
		}
	}
	// Other tools find the rows by their file names, so they would read a stray file too.
	folder := path.Dir(data.Manifest.Files[0].Path)
	entries, err := os.ReadDir(filepath.Join(data.Path, folder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Check{}, err
	}
	for _, entry := range entries {
		if name := path.Join(folder, entry.Name()); !listed[name] && !strings.HasPrefix(entry.Name(), ".") {
			found.add("a file among the rows is not in the manifest: move it away", filepath.Join(data.Path, name))
		}
	}
	return found.check("checksums", counted(len(data.Manifest.Files), "file")), nil
}

func checksum(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)), err
}

// checkDigest holds the rows of each format to the manifest's digest. That of the first format is known already.
func checkDigest(ctx context.Context, data *datasets.Dataset, first draw.Digest) (Check, error) {
	if data.Manifest == nil {
		return skipped("digest", fmt.Sprintf("%s; that of these rows is %s", noManifest, first)), nil
	}
	var found faults
	for i, format := range data.Manifest.Formats {
		digest, err := first, error(nil)
		if i > 0 {
			digest, err = digestOf(ctx, data, format)
		}
		switch {
		case ctx.Err() != nil:
			return Check{}, context.Cause(ctx)
		case err != nil:
			found.add("a row cannot be read", err.Error())
		case digest != data.Manifest.Digest:
			found.add("the rows are not those that were generated", fmt.Sprintf("the %s files give %s", format, digest))
		}
	}
	return found.check("digest", data.Manifest.Digest.String()), nil
}

func digestOf(ctx context.Context, data *datasets.Dataset, format rowfile.Format) (digest draw.Digest, err error) {
	for _, file := range data.Manifest.Files {
		if file.Format != format || ctx.Err() != nil {
			continue
		}
		for line, err := range rowfile.Lines(filepath.Join(data.Path, file.Path)) {
			if err != nil {
				return digest, err
			}
			digest.Add(draw.DigestOf(line.JSON))
		}
	}
	return digest, nil
}
