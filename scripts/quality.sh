#!/usr/bin/env bash
# Measures how well the baseline heals: docs/evaluation.md has the method. It resumes, and keeps its files in WORK.
# Tune with another SEED and SPLIT=dev, so that the published figures come from rows that nobody has looked at.
set -euo pipefail
cd "$(dirname "$0")/.."
seed=${SEED:-20270102}
work=${WORK:-bin/quality-$seed}
sim=bin/genclass-sim
go build -o bin/ ./cmd/genclass-sim
mkdir -p "$work"

# Certifying a limit of 0.1% takes far more dev rows than the usual 8%. The world is the default recipe's.
echo "{label: ${LABEL:-gain}, mix: {splits: {train: 56, dev: 24, test: 20}}}" >"$work/recipe.yaml"
echo "{label: ${LABEL:-gain}, mix: {splits: {train: 100, dev: 0, test: 0}}}" >"$work/on-policy.yaml"

# Usage: fit NAME [flags for train]
fit() {
  [ -d "$work/$1-trained" ] || $sim train --out "$work/$1-trained" "${@:2}"
  [ -d "$work/$1" ] || $sim calibrate --model "$work/$1-trained" --data "$work/data" --out "$work/$1"
}

$sim generate --rows 1.5M --seed "$seed" --recipe "$work/recipe.yaml" --out "$work/data"
fit first --data "$work/data" --epochs 1
$sim generate --rows 140k --seed $((seed + 1)) --recipe "$work/on-policy.yaml" --policy "$work/first" --out "$work/on-policy"
fit model --data "$work/data" --data "$work/on-policy"
$sim eval --model "$work/model" --data "$work/data" --split "${SPLIT:-test}" --profile cautious --closed-loop 5k --out "$work/report"
go run ./cmd/internal/quality "$work/report"
