# shellcheck shell=bash
# Installs programs. Each step is skipped once done, and counts as done only
# when its result is whole, so an interrupted run resumes.

cache=${ROLLFUZZ_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rollfuzz}

say() { echo "rollfuzz: $*" >&2; }

die() {
  say "$*"
  exit 2
}

# Gives up on a step that writes to the cache, and removes the folders after
# the message. A full disk is named, since the tools report it in many ways.
die_and_remove() {
  local message=$1 free_megabytes
  free_megabytes=$(df -Pm "$cache" 2>/dev/null | awk 'NR == 2 { print $4 }') || true
  ((${free_megabytes:-100} >= 100)) ||
    message+="; the disk of $cache is full: free some space, or set ROLLFUZZ_CACHE, and run this again"
  rm -rf "${@:2}"
  die "$message"
}

# take_lock DESCRIPTOR WHAT
# Says what it waits for if that is slow, since a silent wait looks like a hang.
take_lock() {
  flock -w 2 "$1" || { say "waiting for $2" && flock "$1"; }
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_packages() {
  local missing=() package
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]} with apt"
  as_root apt-get update -qq >&2 || say "apt could not refresh every package list"
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -o DPkg::Lock::Timeout=600 --no-install-recommends "${missing[@]}" >&2 ||
    die "apt could not install ${missing[*]}; with ROLLFUZZ_TOOLCHAIN=conda the set-up needs no apt"
}

# install_conda_package FOLDER SPEC...
install_conda_package() {
  [[ ! -e $1/.installed ]] || return 0
  local conda output
  conda=$(command -v micromamba mamba conda | head -n 1) || true
  [[ $conda ]] || die "cannot install ${*:2}: install micromamba, mamba or conda, and put it on PATH"
  say "installing ${*:2} with ${conda##*/}"
  rm -rf "$1"
  # Its quiet mode would hide the reason for a failure too.
  output=$("$conda" create -y -p "$1" --override-channels -c conda-forge "${@:2}" 2>&1) || {
    tail -n 8 <<<"$output" >&2
    die_and_remove "could not install ${*:2} from conda-forge" "$1"
  }
  touch "$1/.installed"
}

# Sets `bazel_command`. A bazelisk, or a Bazel from 7.1 to 7.x, on PATH comes first.
find_bazel() {
  local found
  found=$(command -v bazelisk || command -v bazel) || true
  if [[ $found && ! $found -ef $root/scripts/bazel ]] &&
    [[ $(cd "$root" && "$found" --version 2>/dev/null) == "bazel 7."[1-9]* ]]; then
    bazel_command=("$found")
    return
  fi
  local prefix=$cache/bazel-7.7.1
  [[ ! $found || -e $prefix ]] || say "$found is no Bazel 7 from 7.1 on, so another is needed"
  install_conda_package "$prefix" bazel=7.7.1
  if [[ ! -e $prefix/.postdated ]]; then
    # Bazel calls its install corrupt unless every file is dated nine years ahead.
    find "$prefix/share/bazel/install" -type f -exec touch -m -d '+15 years' {} +
    touch "$prefix/.postdated"
  fi
  # conda's own `bazel` wrapper writes into its prefix and splits arguments at spaces.
  local install=("$prefix"/share/bazel/install/*/)
  bazel_command=("$prefix/bin/bazel-real" "--server_javabase=$prefix/lib/jvm"
    "--install_base=${install[0]%/}")
}

is_debian_12() {
  grep -qx ID=debian /etc/os-release 2>/dev/null && grep -qx 'VERSION_ID="12"' /etc/os-release
}

can_install_packages() {
  ((EUID == 0)) || { command -v sudo >/dev/null && { [[ " $(id -nG) " == *' sudo '* ]] || sudo -n true 2>/dev/null; }; }
}

# Sets `toolchain`, and `llvm_tools` to the folder of its clang.
choose_toolchain() {
  toolchain=${ROLLFUZZ_TOOLCHAIN:-conda}
  if [[ ! ${ROLLFUZZ_TOOLCHAIN-} ]] && is_debian_12 &&
    { [[ -x /usr/lib/llvm-22/bin/clang && -e /usr/lib/llvm-22/lib/libMLIRIR.a ]] || can_install_packages; }; then
    toolchain=debian
  fi
  case $toolchain in
  debian) llvm_tools=/usr/lib/llvm-22/bin ;;
  conda) llvm_tools=$cache/clang-22/bin ;;
  *) die "ROLLFUZZ_TOOLCHAIN takes debian or conda, not '$toolchain'" ;;
  esac
}

install_toolchain() {
  if [[ $toolchain == debian ]]; then
    install_packages clang-22 lld-22 llvm-22 libclang-rt-22-dev libgtest-dev libgmock-dev xz-utils zip unzip
  else
    install_conda_package "${llvm_tools%/bin}" clangxx=22 compiler-rt=22 lld=22 llvm-tools=22 binutils gtest gmock zip unzip
  fi
}
