# The library that `make onnxruntime` installs into .tools/onnxruntime.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - onnxruntime-cpp=1.24.2=*cpu
