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

# Whether the source has changed since the part was built. Bazel compiles the
# driver itself, so an edit to that file alone does not count.
libraries_are_stale() {
  local stamp=$mlir_prefix/rollfuzz-$1.built
  [[ ! -e $stamp ]] || {
    [[ $mlir == custom ]] &&
      [[ $(find -L "$mlir_source"/{cmake,mlir/{cmake,include,lib,tools},llvm/{cmake,include,lib/{Support,TableGen}}} \
        -type f ! -name 'DialectConversion.cpp*' ! -name '.*' -cnewer "$stamp" -print -quit 2>/dev/null) ]]
  }
}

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
  say "configuring $mlir_source in $mlir_prefix; this takes about a minute"
  PATH=$build_path cmake -G Ninja -S "$mlir_source/llvm" -B "$mlir_prefix" \
    "-DCMAKE_C_COMPILER=$llvm_tools/clang" "-DCMAKE_CXX_COMPILER=$llvm_tools/clang++" -DLLVM_USE_LINKER=lld \
    -DCMAKE_BUILD_TYPE=Release '-DCMAKE_CXX_FLAGS_RELEASE=-O1 -DNDEBUG' \
    -DLLVM_ENABLE_PROJECTS=mlir -DLLVM_TARGETS_TO_BUILD= -DLLVM_ENABLE_RTTI=ON -DLLVM_APPEND_VC_REV=OFF \
    -DLLVM_INCLUDE_{TESTS,EXAMPLES,BENCHMARKS,DOCS}=OFF \
    -DLLVM_ENABLE_{ZLIB,ZSTD,LIBXML2,LIBEDIT,BINDINGS,WARNINGS}=OFF >"$library_log" 2>&1 || {
    tail -n 20 "$library_log" >&2
    die_and_remove "CMake could not configure $mlir_source" "$mlir_prefix"
  }
  touch "$mlir_prefix/rollfuzz.configured"
}

# Turns Ninja's "[DONE/ALL]" lines into a progress line, and passes on the rest.
show_progress() {
  local line start=$SECONDS next=0 every=30 ending=$'\n' elapsed left
  [[ ! -t 2 ]] || every=1 ending=$'\e[K\r'
  while IFS= read -r line; do
    [[ $line =~ ^\[([0-9]+)/([0-9]+)\] ]] || { printf '%s\n' "$line" && continue; }
    elapsed=$((SECONDS - start))
    ((elapsed >= next && BASH_REMATCH[1] > 0)) || continue
    next=$((elapsed + every)) left=''
    ((elapsed < 20)) || left=", about $((elapsed * (BASH_REMATCH[2] - BASH_REMATCH[1]) / BASH_REMATCH[1] / 60 + 1)) min left"
    printf 'rollfuzz: %s of %s steps%s%s' "${BASH_REMATCH[@]:1}" "$left" "$ending" >&2
  done
  [[ ! -t 2 ]] || printf '\e[K' >&2
}

# build_libraries PART
build_libraries() {
  libraries_are_stale "$1" || return 0
  [[ -f $mlir_source/llvm/CMakeLists.txt ]] ||
    die "$mlir_source has no llvm/ to build the libraries from; check that out too, or give --mlir-prefix"
  local library_log=$mlir_prefix.log stamp=$mlir_prefix/rollfuzz-$1 targets build_path
  read -ra targets <<<"${library_targets[$1]//$'\n'/}"
  { take_lock 9 "another set-up" && find_build_tools; } 9>"$cache/install.lock"
  mkdir -p "$mlir_prefix" || die_and_remove "cannot write to $mlir_prefix"
  {
    take_lock 7 "another build of MLIR's libraries"
    libraries_are_stale "$1" || return 0
    configure_libraries
    if [[ -e $stamp.built ]]; then
      say "bringing MLIR's $1 libraries up to date"
    else
      say "building MLIR's $1 libraries, once; if this is interrupted, the same command resumes it"
    fi
    touch "$stamp.started"
    NINJA_STATUS='[%f/%t] ' PATH=$build_path ninja -C "$mlir_prefix" -j "$(nproc)" "${targets[@]}" 2>&1 |
      show_progress >"$library_log" || {
      grep -m 5 -E 'error|Error' "$library_log" >&2 || true
      die_and_remove "MLIR's libraries did not build from $mlir_source; $library_log has the output"
    }
    mv "$stamp.started" "$stamp.built"
  } 7>"$mlir_prefix.lock"
}
