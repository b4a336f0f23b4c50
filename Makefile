.PHONY: test bench quality onnxruntime test-slurm

# Installs its peers, lints, and runs every test.
test:
	scripts/test.sh

# Times the whole process, fork against replay.
bench:
	go run ./cmd/internal/bench

# Generates, trains, calibrates and evaluates the baseline, and prints the table in docs/evaluation.md.
quality:
	scripts/quality.sh

# Fetches the library that ONNX models need.
onnxruntime:
	scripts/conda-env.sh .tools/onnxruntime scripts/onnxruntime.yml

# Runs the Slurm scripts on two loopback nodes. Needs root, and Debian's slurm-wlm and munge.
test-slurm:
	deploy/slurm/test.sh
