package yamlfile

import (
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
	text := strings.TrimSpace(node.Value)
	var wanted string
	var ok bool
	switch {
	case out.Kind() == reflect.String:
		wanted, ok = `text (put quotes around text that holds ": " or brackets)`, true
		out.SetString(node.Value)
	case out.Kind() == reflect.Bool:
		wanted, ok = "true or false", setBool(out, text)
	case out.Type() == reflect.TypeFor[time.Duration]():
		duration, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", "")))
		wanted, ok = "a time with its unit, such as 250ms or 1.5s", err == nil
		out.SetInt(int64(duration))
	case out.CanInt():
		number, err := strconv.ParseInt(wholeDigits(text), 10, out.Type().Bits())
		wanted, ok = "a whole number", err == nil
		out.SetInt(number)
	case out.CanUint():
		number, err := strconv.ParseUint(wholeDigits(text), 10, out.Type().Bits())
		wanted, ok = "a whole number, 0 or more", err == nil
		out.SetUint(number)
	default:
		number, err := strconv.ParseFloat(text, out.Type().Bits())
		wanted, ok = "a number such as 1.5", err == nil && !math.IsNaN(number) && !math.IsInf(number, 0)
		out.SetFloat(number)
	}
	if !ok || node.Kind != yaml.ScalarNode || isEmpty(node) {
		return mismatch(node, wanted)
	}
	return nil
}

func setBool(out reflect.Value, text string) bool {
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		out.SetBool(true)
	case "false", "no", "off":
		out.SetBool(false)
	default:
		return false
	}
	return true
}

// wholeDigits turns 1_000 and 1000.0 into 1000. 1.000 stays as it is, to be refused: it may mean one or a thousand.
func wholeDigits(text string) string {
	return strings.TrimSuffix(strings.ReplaceAll(text, "_", ""), ".0")
}
