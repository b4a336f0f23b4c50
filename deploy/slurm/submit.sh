#!/bin/sh
# Submits an array of shards and a merge job that waits for them. Prints the merge job's id.
#
#   deploy/slurm/submit.sh 16 /shared/data --rows 10M --seed 7
#
# Submit the same again to resume. genclass-sim is taken from $GENCLASS_SIM or PATH, and must be on every node.
# sbatch reads its own variables, such as SBATCH_PARTITION; CPUS is the number of cores for each shard.
set -eu
if [ $# -lt 3 ]; then
	echo "usage: $0 SHARDS DIR --rows N [other flags of generate]" >&2
	exit 2
fi
here=$(dirname "$0") shards=$1 dir=$2
shift 2

array=$(sbatch --parsable --array="0-$((shards - 1))" --cpus-per-task="${CPUS:-16}" --mem="$((512 + 64 * ${CPUS:-16}))M" \
	"$here/generate.sbatch" "$shards" "$dir" "$@")
# afterany, not afterok: if a shard fails, merge says which parts are missing instead of waiting for ever.
sbatch --parsable --dependency="afterany:${array%%;*}" "$here/merge.sbatch" "$dir"
