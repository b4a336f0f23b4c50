package onnx

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/genclass-dev/genclass-sim/serialize/pack"
)

const (
	cacheFormat = "logits-v1"
	// cacheLimit bounds one model's file, and so the memory that reading it takes. It holds about 800,000 rows.
	cacheLimit = 256 << 20
)

var errCacheFull = errors.New("the cache is full: delete it to start anew")

// cache holds one model's logits by input. Its file has a line "<checksum> <key> <logits as JSON>" for each, appended
// in one write, so that processes can share it and an interrupted one damages only its last line. A nil cache stores
// nothing.
type cache struct {
	mu      sync.Mutex
	entries map[string][]byte
	file    *os.File
	size    int
	// err is why no more is stored. A cache only saves time, so that never fails a run.
	err error
}

func openCache(model string) *cache {
	c := &cache{entries: map[string][]byte{}}
	c.err = c.load(model)
	return c
}

func (c *cache) load(model string) error {
	dir, err := os.UserCacheDir()
	if err != nil {
		return err
	}
	dir = filepath.Join(dir, "genclass-sim", cacheFormat)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	if c.file, err = os.OpenFile(filepath.Join(dir, model), os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600); err != nil {
		return err
	}
	data, err := io.ReadAll(io.LimitReader(c.file, cacheLimit))
	c.size = len(data)
	for line := range bytes.SplitSeq(data, []byte("\n")) {
		if sum, entry, _ := bytes.Cut(line, []byte(" ")); string(sum) == checksum(entry) {
			key, logits, _ := bytes.Cut(entry, []byte(" "))
			c.entries[string(key)] = logits
		}
	}
	return err
}

func (c *cache) get(key string) (logits [][]float64, ok bool) {
	if c == nil {
		return nil, false
	}
	c.mu.Lock()
	encoded, ok := c.entries[key]
	c.mu.Unlock()
	ok = ok && json.Unmarshal(encoded, &logits) == nil
	return logits, ok
}

func (c *cache) put(key string, logits [][]float64) {
	encoded, err := json.Marshal(logits)
	if c == nil || err != nil { // Logits that are not finite have no JSON, and are refused by the caller.
		return
	}
	entry := fmt.Appendf(nil, "%s %s", key, encoded)
	// The line break comes first, to end whatever an interrupted write left.
	line := fmt.Appendf(nil, "\n%s %s", checksum(entry), entry)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.size += len(line); c.err == nil && c.size > cacheLimit {
		c.err = fmt.Errorf("%s: %w", c.file.Name(), errCacheFull)
	}
	if c.err == nil {
		c.entries[key] = encoded
		_, c.err = c.file.Write(line)
	}
}

func (c *cache) failure() error {
	if c == nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

func (c *cache) close() error {
	if c == nil || c.file == nil {
		return nil
	}
	return c.file.Close()
}

func checksum(entry []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(entry)) }

// keyOf hashes the ids and the positions, which together fix every other tensor.
func keyOf(s pack.Sequence) string {
	data := make([]byte, 0, 8*len(s.IDs))
	for i, id := range s.IDs {
		data = binary.LittleEndian.AppendUint64(data, uint64(id)<<32|uint64(s.Positions[i]))
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}
