# The reference trainer's environment. conda-forge picks a CUDA build of PyTorch where it finds a driver.
name: genclass-train
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch=2.10
  - onnx=1.21
  - onnxscript=0.5
  - onnxruntime=1.24
  - tokenizers=0.23
  - pyarrow=24
  - numpy=2
