package trace_test

import (
	"testing"

	"github.com/genclass-dev/genclass-sim/runtime/trace"
)

func TestSignaturesGeneraliseIDs(t *testing.T) {
	for url, want := range map[string]string{
		"/api/v1/items/42?full=1":                        "/api/v1/items/:id",
		"/docs/8eef0deb-4035-454b-afa9-48de680a863f/raw": "/docs/:id/raw",
		"/blobs/deadbeefdeadbeef#top":                    "/blobs/:id",
		"/v10/oauth2/RF-210":                             "/v10/oauth2/:id",
		"https://ann:pw@10.0.0.1:8080/7":                 "10.0.0.1:8080/:id",
		"":                                               "",
	} {
		if got := trace.New("", 10).Request(1, 0, &trace.Request{Method: "get", URL: url}).Signature; got.Name != want || got.Verb != "GET" {
			t.Errorf("%s: got %s %s, want %s", url, got.Verb, got.Name, want)
		}
	}
}
