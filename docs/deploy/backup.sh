#!/bin/sh
# Exports the database that LIAN_KV names to FOLDER/lian-DATE.jsonl, once a day, and keeps the newest COPIES files.
# Usage: backup.sh FOLDER [COPIES]
set -eu

folder=${1:?Usage: backup.sh FOLDER [COPIES]}
copies=${2:-7}
case $copies in
  *[!0-9]* | 0*) echo "COPIES must be a whole number from 1 up, not \"$copies\"." >&2; exit 2 ;;
esac
project=$(cd "$(dirname "$0")/../.." && pwd)

# Exports hold every game's secret URL.
umask 077
mkdir -p "$folder"
cd "$folder"

# A day's copy is never replaced: it may be the last one from before an upgrade or an accident.
today=lian-$(date -u +%F).jsonl
if [ -e "$today" ]; then exit 0; fi

# Only a finished export gets a backup's name. A run that was killed may have left these files behind.
rm -f partial.jsonl partial.jsonl.snapshot*
deno task --quiet --config "$project/deno.json" admin export "$PWD/partial.jsonl"
mv partial.jsonl "$today"

# If the export failed, the script has stopped by now, and every older copy is kept.
printf '%s\n' lian-????-??-??.jsonl | sort -r | tail -n "+$((copies + 1))" | xargs rm -f
