#!/bin/sh
#SBATCH --job-name=genclass-generate
#SBATCH --output=genclass-generate-%A-%a.log
#SBATCH --requeue
#SBATCH --open-mode=append
# One shard. Arguments: SHARDS DIR [flags of generate]. A requeued task goes on from its finished parts.
set -eu
shards=$1 dir=$2
shift 2
echo "shard $SLURM_ARRAY_TASK_ID/$shards on $SLURMD_NODENAME"
exec "${GENCLASS_SIM:-genclass-sim}" generate --out "$dir" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
	--workers "${SLURM_CPUS_PER_TASK:-1}" "$@"
