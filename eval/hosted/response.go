package hosted

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/genclass-dev/genclass-sim/serialize"
)

func parseAnswers(body []byte, questions []serialize.Question) ([]serialize.Answer, error) {
	var response struct {
		Answers json.RawMessage `json:"answers"`
	}
	if err := json.Unmarshal(body, &response); err != nil {
		return nil, fmt.Errorf("%.80q is not a JSON object", body)
	}
	if response.Answers == nil {
		return nil, errors.New(`the response has no "answers"`)
	}
	return serialize.ParseAnswers(response.Answers, questions)
}

// errorMessage finds the message in the body of a failed response, which may also be plain text.
func errorMessage(body []byte) string {
	var parsed any
	if json.Unmarshal(body, &parsed) == nil {
		if message := messageIn(parsed); message != "" {
			return message
		}
	}
	return strings.TrimSpace(string(body))
}

func messageIn(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case map[string]any:
		for _, key := range []string{"error", "message", "detail"} {
			if message := messageIn(value[key]); message != "" {
				return message
			}
		}
	case []any:
		var problems []string
		for _, item := range value {
			if problem, ok := item.(map[string]any); ok {
				problems = append(problems, fmt.Sprintf("%v: %v", problem["loc"], problem["msg"]))
			}
		}
		return strings.Join(problems, "; ")
	}
	return ""
}
