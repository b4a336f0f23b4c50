#!/bin/sh
# Builds the JavaScript package into the directory given.
set -eu
[ $# -eq 1 ] || { echo "usage: $0 OUTPUT_DIRECTORY" >&2; exit 2; }
mkdir -p "$1"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")"
GOOS=js GOARCH=wasm go build -trimpath -ldflags='-s -w' -o "$out/genclass.wasm" ./wasm
cp -f package.json src/*.js "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$out"
