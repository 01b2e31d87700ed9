#!/usr/bin/env bash
# Fails if dist/ is not what src/ builds to. The runner executes dist/ as it is committed.
set -euo pipefail
cd "$(dirname "$0")/.."

before=$(mktemp -d)
trap 'rm -rf "$before"' EXIT
cp -R dist docs src/declaration/input-table.ts "$before"
npm run --silent bundle

diff -rq "$before/dist" dist && diff -rq "$before/docs" docs &&
  diff -q "$before/input-table.ts" src/declaration/input-table.ts || {
  echo 'dist/ or a generated table was stale, and has been rebuilt. Commit it.' >&2
  exit 1
}
