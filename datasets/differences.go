package datasets

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// differences names the settings in which two values differ, going by their JSON.
func differences(stored, asked any) ([]string, error) {
	had, err := settings(stored)
	if err != nil {
		return nil, err
	}
	want, err := settings(asked)
	if err != nil {
		return nil, err
	}
	all := maps.Clone(had)
	maps.Copy(all, want)
	var found []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if had[name] != want[name] {
			found = append(found, fmt.Sprintf("%s %s, not %s", name, shown(had[name]), shown(want[name])))
		}
	}
	return found, nil
}

// settings flattens a value's JSON to dotted names and the JSON of their values.
func settings(value any) (map[string]string, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	flat := map[string]string{}
	var walk func(name string, value json.RawMessage)
	walk = func(name string, value json.RawMessage) {
		var fields map[string]json.RawMessage
		if json.Unmarshal(value, &fields) != nil {
			flat[strings.TrimPrefix(name, ".")] = string(value)
		}
		for key, field := range fields {
			walk(name+"."+key, field)
		}
	}
	walk("", data)
	return flat, nil
}

func shown(setting string) string {
	const width = 70
	if runes := []rune(setting); len(runes) > width {
		return string(runes[:width]) + "…"
	} else if setting == "" {
		return "unset"
	}
	return setting
}
