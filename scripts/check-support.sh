# shellcheck shell=bash
# What scripts/checks/* share: `root`, a scratch working folder, and `expect`.

root=$(dirname "$(dirname "$(dirname "$(realpath "$0")")")")
scratch=$(mktemp -d -t 'rollfuzz check.XXXXXX')
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1

# shellcheck disable=SC2034 # for the checks
rollfuzz=$root/scripts/rollfuzz shallow_fault=listener-hears-undone-op

fail() {
  [[ ! -e $scratch/log ]] || tail -n 40 "$scratch/log" >&2
  echo "${0##*/}: FAILED: $*" >&2
  exit 1
}

# expect STATUS COMMAND...
# Leaves the command's output in the file `log`.
expect() {
  local status=0
  "${@:2}" >"$scratch/log" 2>&1 || status=$?
  ((status == $1)) || fail "status $status and not $1 from: ${*:2}"
}

expect_output() {
  grep -qF -- "$1" "$scratch/log" || fail "the output lacks: $1"
}

# json FILE JQ-ARGUMENT...
json() {
  command -v jq >/dev/null || bash -c 'root=$1; source "$root/scripts/lib/build.sh"; install_packages jq' - "$root"
  jq -r "${@:2}" "$1"
}

# expect_json FILE CONDITION
expect_json() {
  json "$1" -e "$2" >/dev/null || fail "in $1, this does not hold: $2"
}

# libFuzzer names a case by the SHA-1 of its bytes.
expect_whole_cases() {
  local sum file
  while read -r sum file; do
    [[ ${file##*/} == "$sum" ]] || fail "$file is not a whole case"
  done < <(find "$1" -type f -exec sha1sum {} +)
}
