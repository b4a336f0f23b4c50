#!/bin/sh
# Runs submit.sh on a private Slurm cluster of two loopback nodes, and compares the dataset with one made by a single
# process. Needs root, and Debian's slurm-wlm and munge.
set -eu
for program in munged mungekey slurmctld slurmd sbatch; do
	command -v $program >/dev/null || {
		echo "$program is missing: apt-get install --no-install-recommends slurm-wlm munge" >&2
		exit 1
	}
done
[ "$(id -u)" = 0 ] || {
	echo "the Slurm daemons need root" >&2
	exit 1
}

here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
chmod 755 "$work" # munged wants its socket to be reachable by all.
daemons=
finish() {
	status=$?
	[ $status = 0 ] || tail -n 20 "$work"/*.log >&2 || true
	# shellcheck disable=SC2086
	kill $daemons 2>/dev/null || true
	wait
	rm -rf "$work"
	exit $status
}
trap finish EXIT
trap 'exit 1' INT TERM

export GENCLASS_SIM="$work/genclass-sim" SLURM_CONF="$work/slurm.conf"
(cd "$here/../.." && CGO_ENABLED=0 go build -o "$GENCLASS_SIM" ./cmd/genclass-sim)
cd "$work"

start() {
	"$@" >>daemons.log 2>&1 &
	daemons="$daemons $!"
}
await() {
	tries=0
	until eval "$1" >/dev/null 2>&1; do
		[ $((tries += 1)) -le 300 ] || {
			echo "gave up waiting for: $1" >&2
			exit 1
		}
		sleep 1
	done
}

mkdir state n1 n2
cat >slurm.conf <<CONF
ClusterName=test
SlurmctldHost=localhost
SlurmctldPort=17000
SlurmUser=root
AuthInfo=socket=$work/munge.sock
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/%n
SlurmctldPidFile=$work/ctld.pid
SlurmdPidFile=$work/%n.pid
ProctrackType=proctrack/linuxproc
NodeName=n[1-2] NodeHostname=localhost Port=[17001-17002] RealMemory=1024
PartitionName=test Nodes=ALL Default=YES
CONF
mungekey -c -k "$work/munge.key"
start munged -F --key-file="$work/munge.key" --socket="$work/munge.sock" --pid-file="$work/munge.pid" --seed-file="$work/munge.seed"
await '[ -S munge.sock ]'
start slurmctld -D
start slurmd -D -N n1
start slurmd -D -N n2
await '[ "$(sinfo -h -t idle -o %D)" = 2 ]'

set -- --rows 2k --part-rows 300 --format parquet,jsonl
merge=$(CPUS=1 "$here/submit.sh" 4 "$work/sharded data" "$@")
await '[ -z "$(squeue -h)" ]'
cat "genclass-merge-$merge.log"
grep -h '^shard' genclass-generate-*.log | tee placement
grep -q 'on n1' placement
grep -q 'on n2' placement

"$GENCLASS_SIM" generate --out single "$@" >single.log
diff -r single "sharded data"
echo "ok: 4 shards on 2 nodes wrote the same bytes as one process"
