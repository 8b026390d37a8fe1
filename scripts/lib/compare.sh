# shellcheck shell=bash
# `repro CASE --mlir 19,22,23`: one line for each release.

# Exits if the arguments are a `repro` with --mlir after the command, or with a
# list before it. The status is 3 after any finding, and otherwise 2 if a release
# skipped a case or had trouble, so that 0 never hides a release.
compare_releases_if_asked() {
  local list='' words=() follows_command='' needs_report=''
  while (($#)); do
    case $1 in
    --) break ;;
    --mlir=*) list=${1#*=} follows_command=${words[0]-} ;;
    --mlir) (($# > 1)) || die "--mlir needs a value" && list=$2 follows_command=${words[0]-} && shift ;;
    --trace | --gdb) needs_report=$1 words+=("$1") ;;
    *) words+=("$1") ;;
    esac
    shift
  done
  [[ ${words[0]-} == repro && $list && ($follows_command || $list == *,*) ]] || return 0
  if [[ $needs_report ]]; then
    [[ $list != *,* ]] || die "$needs_report takes one release, not a list"
    exec "$root/scripts/rollfuzz" --mlir "$list" "${words[@]}" "$@"
  fi

  local choices choice status=0 own
  trap 'exit 130' INT
  IFS=, read -ra choices <<<"$list"
  # A mistake in the list is refused before the first build.
  for choice in "${choices[@]}"; do
    (choose_mlir --mlir "$choice" "${words[@]}") || exit
  done
  for choice in "${choices[@]}"; do
    own=0
    "$root/scripts/rollfuzz" --mlir "$choice" repro --brief "${words[@]:1}" "$@" || own=$?
    ((own == 0 || own == 3)) || { echo "MLIR $choice: not all could be checked" && own=2; }
    ((own <= status)) || status=$own
  done
  exit $status
}
