package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/eval/hosted"
	"github.com/genclass-dev/genclass-sim/internal/page"
)

const modelHelp = "a model directory (ONNX or from train), the URL of a hosted model, or a .jsonl file of answers"

// addModelFlags adds the flags that say how a model is run, for every command that opens one.
func addModelFlags(cmd *cobra.Command, o *eval.OpenOptions) {
	flags := cmd.Flags()
	flags.StringVar(&o.ONNX.Library, "onnxruntime", "", "the ONNX Runtime library `file` (default $ONNXRUNTIME_LIB, then the usual places)")
	flags.StringVar(&o.ONNX.Variant, "variant", "", "the `name` of an ONNX model's weights (default q8, then fp16, then the first)")
	flags.BoolVar(&o.ONNX.NoCache, "no-cache", false, "neither read nor store an ONNX model's logits")
	flags.StringVar(&o.Hosted.Name, "hosted-model", "", "the service's `name` for a hosted model (default $TYPESAFE_DEFAULT_MODEL, then jev-latest)")
	flags.IntVar(&o.Hosted.Concurrency, "concurrency", hosted.DefaultConcurrency, "most requests in flight to a hosted model")
	flags.DurationVar(&o.Hosted.Timeout, "timeout", 0, "time limit of each request to a hosted model (default 10s)")
}

// closeModel frees a model and says what running it took.
func closeModel(m *eval.Model, log io.Writer) {
	if summary := m.Summary(); summary != "" {
		fmt.Fprintln(log, summary)
	}
	_ = m.Close() // The work is done by now, and the process is about to end.
}

// watchStages announces each stage of a job and shows its progress. Call finish before printing anything else.
func watchStages(log io.Writer) (w eval.Watcher, finish func()) {
	var current *progress
	finish = func() {
		if current != nil {
			current.finish()
		}
	}
	w.Stage = func(sentence, unit string) {
		finish()
		fmt.Fprintln(log, page.Printable(sentence))
		current = newProgress(log, unit, 0)
	}
	w.Progress = func(done, total int) { current.set(done, total) }
	return w, finish
}
