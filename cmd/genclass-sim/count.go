package main

import (
	"errors"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// count is a flag that takes a whole number written as 300000, 300_000, 300k or 1.5M. For a variable n of type int:
//
//	cmd.Flags().Var((*count)(&n), "rows", "how many rows")
type count int

var (
	countSyntax = regexp.MustCompile(`^(\d+(?:\.\d+)?)([km]?)$`)
	countUnits  = map[string]string{"": "", "k": "e3", "m": "e6"}
)

func (c *count) Set(text string) error {
	match := countSyntax.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(strings.TrimSpace(text), "_", "")))
	if match == nil {
		return errors.New("want a positive count such as 300000, 300_000, 300k or 1.5M")
	}
	// Exact arithmetic, because 4.1 times a million is not a whole float.
	exact, _ := new(big.Rat).SetString(match[1] + countUnits[match[2]])
	if !exact.IsInt() {
		return errors.New("want a whole number")
	}
	n, err := strconv.Atoi(exact.Num().String())
	if err != nil {
		return errors.New("the number is too large")
	}
	*c = count(n)
	return nil
}

func (c *count) String() string { return strconv.Itoa(int(*c)) }

func (*count) Type() string { return "count" }
