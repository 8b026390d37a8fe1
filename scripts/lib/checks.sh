# shellcheck shell=bash
# Runs scripts/checks/* for `scripts/test --long`. The caller sets `root` and `state`.

# A hash of what a check depends on in the checkout: the code, the check's own
# script, any page that the script reads, and the tests if it runs them.
fingerprint_of_check() (
  cd "$root"
  mapfile -t pages < <(grep -Po '[$]root/\K[\w/-]+\.md' "scripts/checks/$1")
  filter=(! -name '*Test.cpp')
  ! grep -q '/test\b' "scripts/checks/$1" || filter=()
  find src fuzzers bazel corpus examples scripts .clusterfuzzlite BUILD.bazel WORKSPACE .bazelrc "${pages[@]}" \
    -type f "${filter[@]}" \( ! -path 'scripts/checks/*' -o -name "$1" \) -exec sha256sum {} + | sort | sha256sum
)

# run_check NAME RESUME
# Prints one line, in the form of Bazel's for a test. If RESUME is not empty, a
# check that has passed on this same code is not run again.
run_check() {
  local label=//scripts/checks/$1 record=$state/checks/$1 start=$SECONDS fingerprint
  fingerprint=$(fingerprint_of_check "$1")
  if [[ $2 && -e $record.passed && $(head -n 1 "$record.passed") == "$fingerprint" ]]; then
    echo "$label (cached) PASSED in $(tail -n 1 "$record.passed")"
    return
  fi
  mkdir -p "$state/checks"
  rm -f "$record.passed"
  say "running scripts/checks/$1; its output also goes to $record.log"
  if "$root/scripts/checks/$1" 2>&1 | tee "$record.log" >&2; then
    printf '%s\n' "$fingerprint" "$((SECONDS - start))s" >"$record.passed"
    echo "$label PASSED in $((SECONDS - start))s"
  else
    echo "$label FAILED in $((SECONDS - start))s"
    return 1
  fi
}
