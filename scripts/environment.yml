# The peers and linters that `make test` installs into .tools/env.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pytorch-cpu=2.10
  - onnx=1.21
  - onnxscript=0.5
  - onnxruntime=1.24.2
  - onnxruntime-cpp=1.24.2=*cpu
  - tokenizers=0.23
  - pyarrow=24
  - python-duckdb=1.5
  - datasets=5
  - golangci-lint=2.12
  - mypy
  - ruff
