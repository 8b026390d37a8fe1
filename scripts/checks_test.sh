#!/usr/bin/env bash
# Tests `run_check` on a made-up checkout.
set -euo pipefail
root="$TEST_TMPDIR/a checkout" state=$TEST_TMPDIR/state
say() { echo "$*" >&2; }
# shellcheck source=scripts/lib/checks.sh
source scripts/lib/checks.sh

mkdir -p "$root"/{src,fuzzers,bazel,corpus,examples,docs,scripts/checks,.clusterfuzzlite}
touch "$root"/{BUILD.bazel,WORKSPACE,.bazelrc,src/Code.cpp,docs/{read,unread}.md,scripts/checks/other}
cat >"$root/scripts/checks/sample" <<'EOF'
#!/bin/sh
# Reads $root/docs/read.md
test ! -e "$TEST_TMPDIR/broken"
EOF
chmod +x "$root/scripts/checks/sample"

# expect WHEN RESUME OUTCOME STATUS
expect() {
  local line status=0
  line=$(run_check sample "$2") || status=$?
  [[ $line == "//scripts/checks/sample $3 in "* && $status == "$4" ]] || { say "$1: '$line', with status $status" && exit 1; }
}

expect "at first" resume PASSED 0
expect "on the same code" resume "(cached) PASSED" 0
expect "without --resume" "" PASSED 0

for file in docs/unread.md scripts/checks/other; do
  echo "# edited" >>"$root/$file"
  expect "after an edit to $file" resume "(cached) PASSED" 0
done
for file in src/Code.cpp corpus/new.mlir docs/read.md scripts/checks/sample .bazelrc; do
  echo "# edited" >>"$root/$file"
  expect "after an edit to $file" resume PASSED 0
done

touch "$TEST_TMPDIR/broken"
expect "when the check fails" "" FAILED 1
expect "after a failure" resume FAILED 1
