package live_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/live"
	"github.com/genclass-dev/genclass-sim/runtime/report"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// A double click sends one order. The model here is scripted; a trained one is any runtime.Decider.
func Example() {
	orders := 0
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		orders++
		fmt.Fprint(w, "order ", orders)
	}))
	defer server.Close()

	rt, err := live.New(live.Options{
		Options: runtime.Options{Mode: vocab.Guard, App: "Shop", HoldBudget: 5000},
		Decider: picks("duplicate", "coalesce"),
		Origin:  server.URL,
		Report:  func(report.Report) {},
	})
	if err != nil {
		log.Fatal(err)
	}
	defer rt.Close()
	client := &http.Client{Transport: rt.Transport(nil)}

	for clicks := 1; clicks <= 2; clicks++ {
		rt.User(context.Background(), runtime.UserAction{Kind: "click", Target: `button "Order"`, Clicks: clicks}, func(ctx context.Context) {
			request, _ := http.NewRequestWithContext(ctx, http.MethodPost, server.URL+"/orders", strings.NewReader(`{"sku": 7}`))
			response, err := client.Do(request)
			if err != nil {
				log.Fatal(err)
			}
			defer response.Body.Close()
			receipt, _ := io.ReadAll(response.Body)
			fmt.Printf("%s\n", receipt)
		})
	}
	fmt.Println(rt.Interventions(1)[0].Changed)
	// Output:
	// order 1
	// order 1
	// Did not send POST /orders, and reused the response of the identical request.
}
