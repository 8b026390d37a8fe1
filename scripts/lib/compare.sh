# shellcheck shell=bash
# `repro CASE --mlir 19,22,23`: one line for each release.

# Exits if the arguments are a `repro` with --mlir after the command, or with a
# list before it. The status is 2 after any trouble, else 3 after any finding, and
# else 2 if a release skipped a case, so that 0 never hides a release.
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

  local choices choice lines status=0 own skipped=''
  trap 'exit 130' INT
  IFS=, read -ra choices <<<"$list"
  # A mistake in the list is refused before the first build.
  for choice in "${choices[@]}"; do
    (choose_mlir --mlir "$choice" "${words[@]}") || exit
  done
  for choice in "${choices[@]}"; do
    own=0
    lines=$("$root/scripts/rollfuzz" --mlir "$choice" repro --brief "${words[@]:1}" "$@") || own=$?
    [[ -z $lines ]] || printf '%s\n' "$lines"
    [[ $own != 2 || $lines != *': skipped: '* ]] || own=0 skipped=yes
    ((own == 0 || own == 3)) || { echo "MLIR $choice: could not be checked" && own=2; }
    ((own == 0 || status == 2)) || status=$own
  done
  [[ $status != 0 || -z $skipped ]] || status=2
  exit $status
}
