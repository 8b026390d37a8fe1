# shellcheck shell=bash
# Chooses the MLIR under test, and gets it ready. The caller sets `root`.

# shellcheck source=scripts/lib/install.sh
source "$root/scripts/lib/install.sh"
# shellcheck source=scripts/lib/sources.sh
source "$root/scripts/lib/sources.sh"
# shellcheck source=scripts/lib/libraries.sh
source "$root/scripts/lib/libraries.sh"

# Takes the leading --mlir* options, and leaves the others in `arguments`.
parse_mlir_options() {
  mlir=22 mlir_source='' mlir_prefix=''
  while [[ ${1-} == --mlir* ]]; do
    [[ $1 != *=* ]] || set -- "${1%%=*}" "${1#*=}" "${@:2}"
    [[ ${2-} ]] || die "$1 needs a value"
    case $1 in
    --mlir) mlir=$2 ;;
    --mlir-source) mlir_source=$(realpath -qe -- "$2") || die "--mlir-source: no such folder: $2" ;;
    --mlir-prefix) mlir_prefix=$(realpath -qe -- "$2") || die "--mlir-prefix: no such folder: $2" ;;
    *) die "unknown option $1" ;;
    esac
    shift 2
  done
  # shellcheck disable=SC2034 # for the caller
  arguments=("$@")
  local word
  for word; do
    [[ $word != -- ]] || break
    [[ ${word%%=*} != --mlir?(-source|-prefix) ]] || die "${word%%=*} goes before the command"
  done
}

# Parses the options, and sets:
#   mlir          a major version, a commit, or "custom" for the user's tree
#   prefix_from   "user", "debian", or "source" if rollfuzz builds the libraries
#   mlir_options  options that name this same MLIR, even after a branch has moved
#   state         the cache folder for this checkout and MLIR
# shellcheck disable=SC2120 # with no options it chooses the default
choose_mlir() {
  parse_mlir_options "$@"
  choose_toolchain
  local digest major options=("${@:1:$#-${#arguments[@]}}")
  for major in "${!releases[@]}"; do
    [[ $mlir != "${releases[$major]%% *}" ]] || mlir=$major
  done
  if [[ $mlir_source ]]; then
    mlir=custom
    require_checkout "$mlir_source"
    digest=$(md5sum <<<"$mlir_source")
    mlir_folder=$cache/trees/${digest:0:12}
    # In full, since a saved command may be run from anywhere.
    options=(--mlir-source "$mlir_source" ${mlir_prefix:+--mlir-prefix "$mlir_prefix"})
  elif [[ $mlir == *,* ]]; then
    die "only \`repro\` takes a list of releases"
  elif [[ $mlir =~ ^[1-9][0-9]?$ ]]; then
    [[ ${releases[$mlir]-} ]] || die "MLIR $mlir is not supported; --mlir takes 19, 22, 23, or a tag, branch or commit"
    mlir_folder=$cache/mlir-${releases[$mlir]%% *}
  else
    mlir=$(resolve_ref "$mlir") || exit
    mlir_folder=$cache/commits/$mlir
    options=(--mlir "$mlir" ${mlir_prefix:+--mlir-prefix "$mlir_prefix"})
  fi
  # shellcheck disable=SC2034 # for the caller
  mlir_options=("${options[@]}")
  digest=$(md5sum <<<"$root:$mlir_source:$mlir_prefix${toolchain#debian}")
  # shellcheck disable=SC2034 # for the caller
  state=$cache/builds/${mlir:0:12}-${digest:0:12}
  mlir_source=${mlir_source:-$mlir_folder/source}

  if [[ $mlir_prefix ]]; then
    prefix_from=user
  elif [[ $toolchain:$mlir == debian:22 ]]; then
    prefix_from=debian mlir_prefix=/usr/lib/llvm-22
  elif [[ $toolchain:$mlir == debian:19 ]]; then
    prefix_from=debian mlir_prefix=$mlir_folder/packages/usr/lib/llvm-19
  else
    use_own_libraries
  fi
}

use_own_libraries() {
  prefix_from=source mlir_prefix=$mlir_folder/build
  [[ $toolchain == debian ]] || mlir_prefix+=-$toolchain
}

prefix_fits_source() {
  local header
  while read -r header; do
    [[ $header == '#'* ]] || cmp -s "$mlir_prefix/include/$header" "$mlir_source/mlir/include/$header" || return 1
  done <"$root/bazel/shared_headers.txt"
}

fetch_mlir() {
  if [[ $prefix_from == debian ]]; then
    if [[ $mlir == 22 ]]; then
      install_packages llvm-22-dev libmlir-22-dev mlir-22-tools
    else
      unpack_packages "$mlir_folder/packages" libmlir-19-dev libmlir-19 mlir-19-tools llvm-19-dev libllvm19
    fi
    fetch_release "$mlir" "$mlir_source" mlir cmake
    ! prefix_fits_source || return 0
    say "Debian's packages no longer fit the source in $mlir_source, so the libraries are built from that"
    use_own_libraries
  fi
  case $mlir:$prefix_from in
  custom:*) ;;
  19:source) fetch_release 19 "$mlir_source" mlir cmake third-party llvm ;;
  ??:source) fetch_release "$mlir" "$mlir_source" "${whole_source[@]}" ;;
  ??:user) fetch_release "$mlir" "$mlir_source" mlir cmake ;;
  *) fetch_commit "$mlir" "$mlir_source" && require_checkout "$mlir_source" ;;
  esac
}

# install_mlir [PART...]
# The parts are those of `library_targets` that are needed beside the core.
install_mlir() {
  {
    take_lock 9 "another set-up"
    install_toolchain
    fetch_mlir
  } 9>"$cache/install.lock"
  local part
  for part in core "$@"; do
    [[ $prefix_from != source ]] || build_libraries "$part"
  done
}
