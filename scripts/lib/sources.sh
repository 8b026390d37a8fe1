# shellcheck shell=bash
# Fetches MLIR's source, from Debian or with git. A folder gets its final name
# only when it is whole.

llvm_url=${ROLLFUZZ_LLVM_URL:-https://github.com/llvm/llvm-project.git}

# For each major version: the release, the Debian suite and source package that
# have it, the SHA-256 of that archive, and what `hash_compiled_files` gives.
declare -A releases=(
  [19]='19.1.7 bookworm llvm-toolchain-19 ae498f3bc58ae2d9f64ef5f0c035c4240152bf015a5b7738b15c22e93bdc97ce
    50c8fc46a56ae0540615c0c2378bb9ae1311a6758f022cded09ba5b950f19b0a'
  [22]='22.1.8 trixie llvm-toolchain-22 b49b9277aef97616320b2da259e1f8174c65b0ce2fbe2e8629644a97693402fe
    fc94ed912dc935f7815fd294b06a3e0aebb5e8ec35b33d9867a3014a4e4c9ea0'
  [23]='23.1.1 sid llvm-toolchain-23 0a5838b993f406534db7e6dc7df66e295354a1e9a23bb21e5739cf5df5bc7689
    e9ef0b00a8efe05423880faec44d38798b9703972e1bd0c0c215bfa2245debac'
)

# The folders of llvm-project that the libraries are built from, if it has them.
whole_source=(mlir cmake llvm third-party libc)

# Git and Debian pack a release differently, but agree on these files.
hash_compiled_files() {
  (cd "$1/mlir" && find lib/{IR,Rewrite,Transforms,Dialect/Transform} include/mlir/{IR,Transforms} \
    -name '*.cpp' -print0 -o -name '*.h' -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum | cut -d' ' -f1)
}

require_supported() {
  (($1 == 19 || $1 >= 22)) || die "MLIR $1 is not supported; rollfuzz tests 19, and 22 or newer"
}

# What rollfuzz uses of the driver that came during the cycle of MLIR 22.
modern_driver_names=(DialectConversionFoldingMode attachDebugMaterializationKind patternMaterializations
  ReplaceValueRewrite replacedValues ConversionPatternRewriter::{legalize,replaceAllUsesWith,replaceUsesWithIf})

# Refuses what would otherwise fail only once its libraries are built.
require_checkout() {
  local driver=$1/mlir/lib/Transforms/Utils/DialectConversion.cpp major minor name
  read -r major minor _ < <(sed -n 's/^ *set(LLVM_VERSION_M[AI][JN]OR \([0-9]*\)).*/\1/p' \
    "$1"/{cmake/Modules/LLVMVersion.cmake,llvm/CMakeLists.txt} 2>/dev/null | paste -s) || true
  [[ $major && -f $driver ]] || die "$1 is not the root of an llvm-project checkout: it lacks mlir/ or cmake/"
  require_supported "$major"
  [[ $major.$minor != 19.0 ]] || die "this commit is from before MLIR 19 was released, and is not supported"
  for name in "${modern_driver_names[@]}"; do
    ((major == 19)) || grep -qw -- "$name" "$driver" ||
      die "this commit is not supported: its DialectConversion.cpp lacks $name, which MLIR 22.1 has"
  done
}

# download_from_debian RELEASE SUITE PACKAGE SHA256 WORK FOLDER...
# Unpacks the folders into WORK/tree, leaving the system's apt untouched. Fails,
# with the reason on standard error, if Debian cannot supply the archive.
download_from_debian() {
  local release=$1 suite=$2 package=$3 sha256=$4 work=$5 mirror version
  # shellcheck disable=SC2016 # apt expands the field
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' 2>/dev/null | sed -n 1p)
  [[ $mirror ]] || return 1
  # The hash below vouches for the download, so an old keyring does no harm.
  { mkdir -p "$work"/{tree,lists/partial,cache/archives/partial} &&
    echo "deb-src [trusted=yes] $mirror $suite main" >"$work/sources.list"; } || die_and_remove "cannot write to $work" "$work"
  local apt=(-qq -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")
  # Each of Debian's revisions of a release has the same archive, and in time all go.
  if ! apt-get "${apt[@]}" update >&2 ||
    ! version=$(apt-cache "${apt[@]}" showsrc "$package" | grep -oP "^Version: \K([0-9]+:)?\Q$release-\E.*") ||
    ! (cd "$work" && apt-get "${apt[@]}" source --download-only --tar-only "$package=${version%%$'\n'*}") >&2; then
    say "could not download $release from Debian $suite, as the source package $package"
    return 1
  fi
  local archive=("$work"/*.orig.tar.xz) folders=("${@:6}")
  if [[ $(sha256sum <"${archive[0]}") != "$sha256 "* ]]; then
    say "Debian $suite serves ${archive[0]##*/} with another hash than the expected one"
    return 1
  fi
  say "unpacking it"
  tar -I 'xz -T0' -xf "${archive[0]}" -C "$work/tree" --strip-components=1 --no-same-owner \
    --anchored --wildcards --no-wildcards-match-slash --exclude='*/llvm/test' "${folders[@]/#/*/}" ||
    die_and_remove "could not unpack ${archive[0]##*/}" "$work"
}

# download_with_git REF WORK FOLDER...
# A shallow, sparse checkout into WORK/tree, which keeps no history.
download_with_git() {
  local ref=$1 work=$2 folders=("${@:3}")
  local git=(env -u GIT_DIR -u GIT_WORK_TREE GIT_TERMINAL_PROMPT=0 git -C "$work/tree")
  command -v git >/dev/null || die_and_remove "fetching $ref from $llvm_url needs git" "$work"
  say "fetching $ref from $llvm_url"
  rm -rf "$work"
  {
    mkdir -p "$work/tree" && "${git[@]}" init -q &&
      "${git[@]}" remote add origin "$llvm_url" &&
      "${git[@]}" sparse-checkout set --no-cone "${folders[@]/#//}" '!/llvm/test' &&
      "${git[@]}" fetch -q --depth 1 --filter=blob:none origin "$ref" &&
      "${git[@]}" checkout -q --detach FETCH_HEAD
  } >&2 || die_and_remove "could not fetch $ref from $llvm_url" "$work"
  rm -rf "$work/tree/.git"
}

# fetch_release MAJOR DESTINATION FOLDER...
fetch_release() {
  local destination=$2 work=$2.partial folders=("${@:3}") release suite package archive_hash files_hash
  [[ ! -d $destination/${folders[-1]} ]] || return 0
  read -r release suite package archive_hash files_hash <<<"${releases[$1]//$'\n'/}"
  say "downloading the source of MLIR $release"
  if [[ $toolchain != debian ]] || ! download_from_debian "$release" "$suite" "$package" "$archive_hash" "$work" "${folders[@]}"; then
    download_with_git "refs/tags/llvmorg-$release" "$work" "${folders[@]}"
    [[ $(hash_compiled_files "$work/tree") == "$files_hash" ]] ||
      die_and_remove "the tag llvmorg-$release of $llvm_url is not MLIR $release: its files have another hash" "$work"
  fi
  # So that a later call can tell that it has all that this one asked for.
  mkdir -p "$work/tree/${folders[-1]}"
  rm -rf "$destination"
  mv "$work/tree" "$destination"
  rm -rf "$work"
}

# fetch_commit COMMIT DESTINATION
fetch_commit() {
  [[ ! -d $2 ]] || return 0
  download_with_git "$1" "$2.partial" "${whole_source[@]}"
  mv "$2.partial/tree" "$2"
  rm -rf "$2.partial"
}

# Prints the commit of a tag or a branch. A branch moves, so only a tag's is kept.
resolve_ref() {
  local ref=$1 kept found
  [[ ! $ref =~ ^[0-9a-f]{40}$ ]] || { echo "$ref" && return; }
  [[ ! $ref =~ ^(llvmorg-|release/)([0-9]+)\. ]] || require_supported "${BASH_REMATCH[2]}"
  kept=$cache/commits/tag-$(md5sum <<<"$llvm_url $ref" | cut -c1-12)
  [[ ! -s $kept ]] || { cat "$kept" && return; }
  command -v git >/dev/null || die "--mlir $ref needs git"
  if [[ $ref == -* ]] || ! git check-ref-format --allow-onelevel "$ref"; then
    die "--mlir takes 19, 22, 23, or a tag, branch or commit of llvm-project, not '$ref'"
  fi
  found=$(GIT_TERMINAL_PROMPT=0 git ls-remote -- "$llvm_url" "refs/heads/$ref" "refs/tags/$ref" "refs/tags/$ref^{}") ||
    die "could not reach $llvm_url to look up '$ref'"
  [[ $found ]] || die "$llvm_url has no tag or branch '$ref'; --mlir also takes 19, 22, 23, or all 40 digits of a commit"
  # The list is sorted, so a tag wins over a branch, and its commit over the tag itself.
  found=${found##*$'\n'}
  [[ $found != *$'\t'refs/tags/* ]] || { mkdir -p "${kept%/*}" && echo "${found:0:40}" >"$kept"; } || rm -f "$kept"
  echo "${found:0:40}"
}

# unpack_packages FOLDER PACKAGE...
# For packages that cannot be installed beside MLIR 22.
unpack_packages() {
  local folder=$1 work=$1.partial package
  shift
  [[ ! -d $folder ]] || return 0
  say "unpacking $* into $folder"
  (mkdir -p "$work" && cd "$work" && apt-get -qq -o "APT::Sandbox::User=$(id -un)" download "$@") >&2 ||
    die_and_remove "could not download $*; run apt-get update and try again" "$work"
  for package in "$work"/*.deb; do
    dpkg -x "$package" "$work/tree" || die_and_remove "could not unpack ${package##*/}" "$work"
  done
  mv "$work/tree" "$folder"
  rm -rf "$work"
}
