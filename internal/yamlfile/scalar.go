package yamlfile

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

// decodeScalar reads a value by the type that is wanted, not by the type that YAML guesses: 010 is ten, and a product
// named 1.10 or No keeps its name.
func decodeScalar(node *yaml.Node, out reflect.Value) error {
	wanted, err := set(out, node.Value)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return onLine(node, fmt.Errorf("%s is out of range: use a smaller number", quoted(node.Value)))
	case err != nil || node.Kind != yaml.ScalarNode || isEmpty(node):
		return mismatch(node, wanted)
	}
	return nil
}

// set parses text into out, and describes what it takes.
func set(out reflect.Value, text string) (wanted string, err error) {
	if out.Kind() == reflect.String {
		out.SetString(text)
		return `text (put quotes around text that holds ": " or brackets)`, nil
	}
	text = folded(text)
	switch {
	case out.Kind() == reflect.Bool:
		out.SetBool(text == "true" || text == "yes" || text == "on")
		if !out.Bool() && text != "false" && text != "no" && text != "off" {
			err = strconv.ErrSyntax
		}
		return "true or false", err
	case out.Type() == reflect.TypeFor[time.Duration]():
		duration, err := time.ParseDuration(strings.ReplaceAll(text, " ", ""))
		out.SetInt(int64(duration))
		return "a time with its unit, such as 250ms or 1.5s", err
	case out.CanInt():
		number, err := strconv.ParseInt(wholeDigits(text), 10, out.Type().Bits())
		out.SetInt(number)
		return "a whole number", err
	case out.CanUint():
		number, err := strconv.ParseUint(wholeDigits(text), 10, out.Type().Bits())
		out.SetUint(number)
		return "a whole number, 0 or more", err
	}
	number, err := strconv.ParseFloat(text, out.Type().Bits())
	if err == nil && (math.IsNaN(number) || math.IsInf(number, 0)) {
		err = strconv.ErrSyntax
	}
	out.SetFloat(number)
	return "a number such as 1.5", err
}

// wholeDigits turns 1_000 and 1000.0 into 1000. 1.000 stays as it is, to be refused: it may mean one or a thousand.
func wholeDigits(text string) string {
	return strings.TrimSuffix(strings.ReplaceAll(text, "_", ""), ".0")
}
