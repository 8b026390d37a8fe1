#!/usr/bin/env bash
# export_folder.sh ROLLFUZZ FOLDER OUTPUT
# Exports each case in FOLDER that is not latent, all into one source file so
# that one compile checks them. Each test takes its case's name.
set -euo pipefail
rollfuzz=$1 folder=$2 output=$3

for path in "$folder"/*.mlir; do
  name=$(basename "$path" .mlir)
  [[ $name != transform-* ]] || continue
  name=${name//[^A-Za-z0-9]/_}
  if ! errors=$("$rollfuzz" export "$path" -o "$output.part" --no-escalate 2>&1); then
    case $errors in
    *" is latent: "* | *"no finding to export"*) continue ;;
    esac
    echo "$errors" >&2
    exit 1
  fi
  if grep -q '^// It may show only with assertions' "$output.part"; then
    name+=_if_checked
  fi
  sed "s/rollback_test/case_$name/; s/LeavesNoTrace/$name/" "$output.part"
  rm "$output.part"
done >"$output"
