#!/usr/bin/env bash
# Usage: conda-env.sh DIR FILE
# Makes DIR the conda-forge environment that FILE describes, unless it already is. Exits 3 if nothing can install it.
set -euo pipefail
dir=$1 file=$2
cmp -s "$file" "$dir/.made-from.yml" && exit 0
installer=$(command -v micromamba || command -v mamba || command -v conda) || {
  echo "Cannot install $file: none of micromamba, mamba and conda is on PATH. See https://mamba.readthedocs.io" >&2
  exit 3
}
echo "Installing $file into $dir" >&2
rm -rf "$dir"
mkdir -p "$(dirname "$dir")"
"$installer" env create --yes --quiet --prefix "$PWD/$dir" --file "$file" >&2
cp "$file" "$dir/.made-from.yml"
