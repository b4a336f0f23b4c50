.PHONY: test bench quality onnxruntime test-slurm

# Installs its peers, lints, and runs every test.
test:
	scripts/test.sh

# Times the whole process, fork against replay.
bench:
	go run ./internal/bench

# Fetches the library that ONNX models need.
onnxruntime:
	scripts/conda-env.sh .tools/onnxruntime scripts/onnxruntime.yml
