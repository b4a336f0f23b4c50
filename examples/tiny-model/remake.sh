#!/bin/sh
# Remakes the model in this directory from nothing, in about 10 minutes on two cores:
#
#   examples/tiny-model/remake.sh [flags for train.py]
#
# GENCLASS_SIM and GENCLASS_PYTHON name the two programs, and ROWS the size of the dataset. With WORK set to a
# directory, the dataset and the checkpoint stay there and an interrupted run resumes.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
sim=${GENCLASS_SIM:-$root/bin/genclass-sim}
python=${GENCLASS_PYTHON:-$root/.tools/env/bin/python}
if [ -z "${WORK:-}" ]; then
	WORK=$(mktemp -d)
	trap 'rm -r "$WORK"' EXIT
fi

# Seed 7 shares no scenario with a dataset made with the default seed.
"$sim" generate --rows "${ROWS:-64k}" --seed 7 --recipe "$here/recipe.yaml" --out "$WORK/data"
[ -d "$WORK/tiny-model" ] || OMP_NUM_THREADS=${OMP_NUM_THREADS:-1} "$python" "$root/training/python/train.py" \
	--genclass-sim "$sim" --data "$WORK/data" --out "$WORK/tiny-model" \
	--width 64 --layers 1 --vocab 2048 --batch 8 --steps 2500 "$@"
[ -d "$WORK/calibrated" ] || "$sim" calibrate --model "$WORK/tiny-model" --data "$WORK/data" --out "$WORK/calibrated"
cp "$WORK"/calibrated/* "$here"
