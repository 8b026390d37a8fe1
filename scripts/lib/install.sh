# shellcheck shell=bash
# Installs what the build needs. Each step is skipped once done, and its result
# appears under its final name only when whole, so an interrupted run resumes.

cache=${ROLLFUZZ_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rollfuzz}

say() { echo "rollfuzz: $*" >&2; }

die() {
  say "$*"
  exit 2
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
    apt-get install -qq --no-install-recommends "${missing[@]}" >&2 ||
    die "apt could not install ${missing[*]}; the set-up needs Debian 12"
}

# install_conda_package FOLDER SPEC
install_conda_package() {
  [[ ! -e $1/.installed ]] || return 0
  local conda
  conda=$(command -v micromamba mamba conda | head -n 1) || true
  [[ $conda ]] || die "cannot install $2: put it on PATH, or install micromamba, mamba or conda"
  say "installing $2 with ${conda##*/}"
  rm -rf "$1"
  "$conda" create -y -q -p "$1" --override-channels -c conda-forge "$2" >&2 ||
    die "could not install $2"
  touch "$1/.installed"
}

# Sets `bazel_command`. A bazelisk or Bazel 7 on PATH comes first.
find_bazel() {
  local found
  found=$(command -v bazelisk || command -v bazel) || true
  if [[ $found && ! $found -ef $root/scripts/bazel ]] &&
    [[ $(cd "$root" && "$found" --version 2>/dev/null) == "bazel 7."* ]]; then
    bazel_command=("$found")
    return
  fi
  local prefix=$cache/bazel-7.7.1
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

# fetch_source MAJOR SUITE SHA256 FOLDER
# Unpacks MLIR from Debian's source package, leaving the system's apt untouched.
fetch_source() {
  local major=$1 suite=$2 sha256=$3 folder=$4
  [[ ! -d $folder ]] || return 0
  say "downloading the source of MLIR $major"
  local work=$folder.partial mirror
  mkdir -p "$work"/{lists/partial,cache/archives/partial}
  # shellcheck disable=SC2016 # apt expands the field
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' | sed -n 1p)
  [[ $mirror ]] || die "apt has no Debian 12 mirror to fetch MLIR from; use --mlir-source and --mlir-prefix"
  # The hash below vouches for the download, so an old keyring does no harm.
  echo "deb-src [trusted=yes] $mirror $suite main" >"$work/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
  (cd "$work" && "${apt[@]}" update && "${apt[@]}" source --download-only --tar-only "llvm-toolchain-$major") >&2 ||
    die "could not download the source package llvm-toolchain-$major from Debian $suite"
  local tarball=("$work"/*.orig.tar.xz)
  if [[ $(sha256sum <"${tarball[0]}") != "$sha256 "* ]]; then
    rm -f "${tarball[@]}"
    die "Debian $suite no longer serves the expected MLIR $major; use --mlir-source and --mlir-prefix"
  fi
  say "unpacking it into $folder"
  mkdir -p "$work/tree"
  tar -xf "${tarball[0]}" -C "$work/tree" --strip-components=1 --no-same-owner \
    --wildcards --no-wildcards-match-slash '*/mlir' '*/cmake'
  mv "$work/tree" "$folder"
  rm -rf "$work"
}

# unpack_packages FOLDER PACKAGE...
# For packages that cannot be installed beside MLIR 22.
unpack_packages() {
  local folder=$1 work=$1.partial package
  shift
  [[ ! -d $folder ]] || return 0
  say "unpacking $* into $folder"
  mkdir -p "$work"
  (cd "$work" && apt-get -qq -o "APT::Sandbox::User=$(id -un)" download "$@") >&2 ||
    die "could not download $*; run apt-get update and try again"
  for package in "$work"/*.deb; do dpkg -x "$package" "$work/tree"; done
  mv "$work/tree" "$folder"
  rm -rf "$work"
}

# Installs the compiler, and the MLIR that `choose_mlir` chose.
install_mlir() {
  install_packages clang-22 lld-22 llvm-22 libclang-rt-22-dev libgtest-dev libgmock-dev \
    bazel-rules-cc bazel-skylib xz-utils zip unzip
  case $mlir in
  22)
    install_packages llvm-22-dev libmlir-22-dev mlir-22-tools
    fetch_source 22 trixie b49b9277aef97616320b2da259e1f8174c65b0ce2fbe2e8629644a97693402fe "$mlir_source"
    ;;
  19)
    fetch_source 19 bookworm ae498f3bc58ae2d9f64ef5f0c035c4240152bf015a5b7738b15c22e93bdc97ce "$mlir_source"
    unpack_packages "$cache/mlir-19.1.7/packages" libmlir-19-dev libmlir-19 mlir-19-tools llvm-19-dev libllvm19
    ;;
  esac
}
