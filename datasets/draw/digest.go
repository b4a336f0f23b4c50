package draw

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/bits"

	"github.com/genclass-dev/genclass-sim/rows"
)

// Digest identifies a set of rows. It is the sum, modulo 2^256, of the SHA-256 of each row's JSON, so it is the same
// however the rows are split into files, and workers can each do their share. The zero Digest is that of no rows.
type Digest [sha256.Size]byte

// DigestOf is the digest of one row, given as its JSON without a line ending.
func DigestOf(rowJSON []byte) Digest { return sha256.Sum256(rowJSON) }

// Digest simulates the job's rows and keeps nothing but their digest.
func (j Job) Digest(ctx context.Context) (Digest, error) {
	var total Digest
	for one, err := range Each(ctx, j, func(row rows.Row) Digest { return DigestOf(rows.AppendJSON(nil, &row)) }) {
		if err != nil {
			return Digest{}, err
		}
		total.Add(one)
	}
	return total, nil
}

// Add joins the rows of other to those of d.
func (d *Digest) Add(other Digest) {
	var sum, carry uint64
	for i := len(d) - 8; i >= 0; i -= 8 {
		sum, carry = bits.Add64(binary.BigEndian.Uint64(d[i:]), binary.BigEndian.Uint64(other[i:]), carry)
		binary.BigEndian.PutUint64(d[i:], sum)
	}
}

// String is the digest in hexadecimal.
func (d Digest) String() string { return hex.EncodeToString(d[:]) }

// MarshalText writes the digest in hexadecimal.
func (d Digest) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads 64 hexadecimal digits.
func (d *Digest) UnmarshalText(text []byte) error {
	raw, err := hex.AppendDecode(nil, text)
	if err != nil || len(raw) != len(d) {
		return fmt.Errorf("%q is not a digest: want 64 hexadecimal digits", text)
	}
	*d = Digest(raw)
	return nil
}
