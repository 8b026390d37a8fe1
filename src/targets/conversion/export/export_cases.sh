#!/usr/bin/env bash
# export_cases.sh ROLLFUZZ OUTPUT CASE...
# Exports each case that is not latent, all into one source file so that one
# compile checks them. Each suite takes its case's name, and follows a line
# `// test NAME FAULT`. The fault is the case's name in corpus/planted, and
# elsewhere what a line `// plant: FAULT` says.
set -euo pipefail
rollfuzz=$1 output=$2

for path in "${@:3}"; do
  name=$(basename "$path" .mlir)
  [[ $name != transform-* && $name != pass-* ]] || continue
  fault=$(sed -n 's|^// plant: ||p' "$path")
  [[ $path != corpus/planted/* ]] || fault=$name
  name=${name//[^A-Za-z0-9]/_}
  if ! errors=$("$rollfuzz" export "$path" -o "$output.part" --no-escalate ${fault:+--plant "$fault"} 2>&1); then
    case $errors in
    *" is latent: "* | *"no finding to export"* | *"a test cannot have"*) continue ;;
    esac
    echo "$errors" >&2
    exit 1
  fi
  # An allocator would serve the other tests too.
  if [[ $fault ]] && grep -q 'class .*Allocator ' "$output.part"; then
    continue
  fi
  if grep -q '^// It may show only with assertions' "$output.part"; then
    name+=_if_checked
  fi
  grep '^#include' "$output.part" >>"$output.includes"
  echo "// test $name $fault"
  sed -n "s/rollback_test/case_$name/; s/RollbackTest/$name/; /^namespace case_/,\$p" "$output.part"
done >"$output.tests"
cat <(sort -u "$output.includes") src/bugs/Fixture.inc "$output.tests" >"$output"
rm -f "$output".*
