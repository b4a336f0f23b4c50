#!/usr/bin/env bash
# Installs the peers that it can, then runs the linters and all tests. What lacks a peer is skipped and named, unless
# CI is set: then it fails.
set -euo pipefail
cd "$(dirname "$0")/.."
env=$PWD/.tools/env

install_system_packages() {
  local missing=()
  command -v chromium >/dev/null || missing+=(chromium)
  command -v qemu-aarch64 >/dev/null || missing+=(qemu-user)
  command -v node >/dev/null || missing+=(nodejs)
  # Only root can, and this script never asks for a password.
  if ((${#missing[@]})) && [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    echo "Installing ${missing[*]}"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" >/dev/null
  fi
}

# Downloads and the first compilation overlap.
go build ./... &
compiling=$!
install_system_packages &
installing=$!
scripts/conda-env.sh .tools/env scripts/environment.yml || [ $? = 3 ]
wait "$installing"
wait "$compiling"

if [ -x "$env/bin/python" ]; then
  export GENCLASS_PYTHON=$env/bin/python
  for ONNXRUNTIME_LIB in "$env"/lib/libonnxruntime.{so,dylib}; do [ -e "$ONNXRUNTIME_LIB" ] && break; done
  export ONNXRUNTIME_LIB
  "$env/bin/golangci-lint" run
  "$env/bin/ruff" check
  "$env/bin/mypy"
else
  echo "Skipped for want of conda-forge: golangci-lint, ruff and mypy"
  [ -z "${CI:-}" ]
  go vet ./...
fi

log=$(mktemp)
trap 'rm -f "$log"' EXIT
gotest() {
  go run gotest.tools/gotestsum@v1.13.0 --format pkgname --jsonfile "$log" -- "$@"
  if [ -n "${CI:-}" ] && grep '"Action":"skip".*"Test":' "$log"; then
    echo "No test may be skipped in CI" >&2
    exit 1
  fi
}
# The race detector is slow, so it gets the tests that start goroutines.
gotest -race ./runtime/live/... ./internal/parallel/...
gotest -race -run Workers ./datasets/ ./counterfactual/
gotest ./...
