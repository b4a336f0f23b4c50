#!/bin/sh
#SBATCH --job-name=genclass-merge
#SBATCH --output=genclass-merge-%j.log
#SBATCH --mem=512M
# Joins the shards' parts. Argument: DIR.
exec "${GENCLASS_SIM:-genclass-sim}" merge "$1"
