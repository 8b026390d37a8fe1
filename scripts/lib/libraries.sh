# shellcheck shell=bash
# Builds the libraries that rollfuzz needs from a source tree, with CMake and
# Ninja. Ninja resumes an interrupted build, and follows later edits.

# Ninja's targets for each part. Most runs need only the first.
declare -A library_targets=(
  [core]='mlir-tblgen MLIRTransformUtils MLIRAsmParser MLIRParser'
  [transform]='MLIRArithToLLVM MLIRControlFlowDialect MLIRFuncTransformOps MLIRLinalgTransformOps MLIRMemRefTransformOps
    MLIRSCFTransformOps MLIRTransformDebugExtension MLIRTransformDialectTransforms MLIRTransforms'
  [opt-tool]='MLIROptLib'
)

# Sets `build_path` to a PATH that has Ninja, Python, and a CMake that is new enough.
find_build_tools() {
  local needed present
  needed=$(sed -n 's/^cmake_minimum_required(VERSION \([0-9.]*\).*/\1/p' "$mlir_source/llvm/CMakeLists.txt")
  present=$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }') || true
  build_path=$llvm_tools:$PATH
  if [[ ! $present ]] || ! printf '%s\n' "$needed" "$present" | sort -CV ||
    ! command -v ninja >/dev/null || ! command -v python3 >/dev/null; then
    install_conda_package "$cache/cmake" cmake ninja python
    build_path=$cache/cmake/bin:$build_path
  fi
}

configure_libraries() {
  [[ ! -e $mlir_prefix/rollfuzz.configured ]] || return 0
  local log=$mlir_prefix.log
  say "configuring $mlir_source in $mlir_prefix; this takes about a minute"
  PATH=$build_path cmake -G Ninja -S "$mlir_source/llvm" -B "$mlir_prefix" \
    "-DCMAKE_C_COMPILER=$llvm_tools/clang" "-DCMAKE_CXX_COMPILER=$llvm_tools/clang++" -DLLVM_USE_LINKER=lld \
    -DCMAKE_BUILD_TYPE=Release '-DCMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG' \
    -DLLVM_ENABLE_PROJECTS=mlir -DLLVM_TARGETS_TO_BUILD= -DLLVM_ENABLE_RTTI=ON -DLLVM_APPEND_VC_REV=OFF \
    -DLLVM_INCLUDE_{TESTS,EXAMPLES,BENCHMARKS,DOCS}=OFF \
    -DLLVM_ENABLE_{ZLIB,ZSTD,LIBXML2,LIBEDIT,BINDINGS,WARNINGS}=OFF >"$log" 2>&1 || {
    tail -n 20 "$log" >&2
    die_and_remove "CMake could not configure $mlir_source" "$mlir_prefix"
  }
  touch "$mlir_prefix/rollfuzz.configured"
}

# require_anchors PART
# The build would miss a hook's anchor only once that part's libraries are there.
require_anchors() {
  local verb anchor file='' text=''
  while read -r verb anchor; do
    if [[ $verb == @file ]]; then
      file=$anchor text=$(tr -d '[:space:]' <"$mlir_source/$anchor") || true
    elif [[ $verb == @needs && $text != *"$anchor"* ]]; then
      file=''
    elif [[ $file && $verb == @@(in|wrap|fill|replace) && ($1 != core || $file != */Dialect/Transform/*) ]]; then
      anchor=${anchor%% ... *}
      [[ $text == *"${anchor//[[:space:]]/}"* ]] ||
        die "this MLIR is not supported: $file lacks '$anchor', where src/edits/hooks has a hook"
    fi
  done <"$root/src/edits/hooks"
}

# build_libraries PART
# Only a user's own tree changes. Ninja then knows what is to do.
build_libraries() {
  local built=$mlir_prefix/rollfuzz-$1.built targets build_path
  [[ $mlir == custom || ! -e $built ]] || return 0
  [[ -f $mlir_source/llvm/CMakeLists.txt ]] ||
    die "$mlir_source has no llvm/ to build the libraries from; check that out too, or give --mlir-prefix"
  [[ -e $built ]] || require_anchors "$1"
  read -ra targets <<<"${library_targets[$1]//$'\n'/}"
  { take_lock 9 "another set-up" && find_build_tools; } 9>"$cache/install.lock"
  mkdir -p "$mlir_prefix" || die_and_remove "cannot write to $mlir_prefix"
  {
    take_lock 7 "another build of MLIR's libraries"
    configure_libraries
    [[ -e $built ]] || say "building MLIR's $1 libraries, once; if this is interrupted, the same command resumes it"
    PATH=$build_path ninja -C "$mlir_prefix" -j "$(nproc)" "${targets[@]}" >&2 ||
      die_and_remove "MLIR's libraries did not build from $mlir_source"
    [[ -e $built ]] || touch "$built"
  } 7>"$mlir_prefix.lock"
}
