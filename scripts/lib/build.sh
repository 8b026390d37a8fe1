# shellcheck shell=bash
# Runs Bazel against the MLIR that `choose_mlir` chose. The caller sets `root`.

# shellcheck source=scripts/lib/mlir.sh
source "$root/scripts/lib/mlir.sh"

print_bazel_settings() {
  cat <<EOF
startup --output_base="$state/bazel" --max_idle_secs=900
common --repo_env=CC="$llvm_tools/clang"
common --repo_env=ROLLFUZZ_MLIR_SOURCE="$mlir_source" --repo_env=ROLLFUZZ_MLIR_PREFIX="$mlir_prefix"
common --override_repository=rules_cc=%workspace%/bazel/stubs/rules_cc
common --override_repository=bazel_skylib=%workspace%/bazel/stubs/bazel_skylib
common --override_repository=rules_python=%workspace%/bazel/stubs/rules_python
build --disk_cache="$cache/actions"
build --define=is_release=$([[ ${releases[$mlir]-} ]] && echo 1 || echo 0)
EOF
  [[ $toolchain == debian ]] ||
    printf 'build --%s_env=PATH="%s"\n' repo "$llvm_tools:/usr/bin:/bin" action "$llvm_tools:/usr/bin:/bin"
  is_default_mlir || echo "build --experimental_convenience_symlinks=ignore"
}

# The default MLIR is also what editors and a plain `bazel` in this checkout use.
is_default_mlir() { [[ $mlir == 22 && $prefix_from != user ]]; }

# Dies of the signal, so that a calling shell stops too and no step is said to have failed.
stop_on_interrupt() {
  say "interrupted; the same command resumes the set-up"
  trap - INT
  kill -INT $$
}

# set_up [PART...]
# Installs what is missing, as `install_mlir` does, and writes Bazel's settings.
set_up() {
  { mkdir -p "$state" && touch "$cache/install.lock"; } || die_and_remove "cannot write to $cache"
  { take_lock 9 "another set-up" && find_bazel; } 9>"$cache/install.lock"
  install_mlir "$@"
  print_bazel_settings >"$state/bazelrc.$$" || die_and_remove "cannot write to $state" "$state/bazelrc.$$"
  ! is_default_mlir || cmp -s "$state/bazelrc.$$" "$root/setup.bazelrc" || cp "$state/bazelrc.$$" "$root/setup.bazelrc"
  mv "$state/bazelrc.$$" "$state/bazelrc"
}

run_bazel() {
  # The server outlives this script, so it must not inherit the build lock.
  (cd "$root" && "${bazel_command[@]}" "--bazelrc=$state/bazelrc" "$@" 8>&-)
}

write_compile_commands() {
  is_default_mlir || return 0
  run_bazel build --config=compile_commands --ui_event_filters=-info --noshow_progress --show_result=0 //... >&2
  local execution_root=$state/bazel/execroot/rollfuzz entries
  entries=$(find "$execution_root"/bazel-out/*-fastbuild/bin/{src,fuzzers} -name '*.compile_command' \
    -exec cat {} + | paste -sd,)
  echo "[${entries//EXECUTION_ROOT/"$execution_root"}]" >"$root/compile_commands.json"
}

# Whether a program is newer than everything that it is made from. Bazel decides
# what to build; this spares each command, of which lit runs thousands side by
# side, the wait for Bazel's one server.
is_built() {
  local inputs=("$root"/{src,fuzzers,bazel,corpus/known,scripts/lib,BUILD.bazel,WORKSPACE,.bazelrc})
  [[ -e $state/$1.built ]] || return 1
  [[ $mlir:$prefix_from != custom:source ]] ||
    inputs+=("$mlir_source"/{cmake,mlir/{cmake,include,lib,tools},llvm/{cmake,include,lib/{Support,TableGen}}})
  [[ $mlir != custom ]] ||
    inputs+=("$mlir_source"/{cmake/Modules,mlir/{lib/{IR,Rewrite,Transforms,Dialect/Transform},include/mlir/{IR,Transforms}}})
  [[ $prefix_from == debian ]] || inputs+=("$mlir_prefix"/{lib/libMLIR*.a,include/llvm/Config})
  # By the time of change, since a file that is moved or copied back keeps its old date.
  [[ -z $(find -L "${inputs[@]}" -cnewer "$state/$1.built" -print -quit 2>&1) ]]
}

# Gives the repository rule's refusal of a source and prefix without Bazel's traceback.
check_source_and_prefix() {
  local output refusal
  ! output=$(run_bazel query @mlir//:BUILD.bazel 2>&1) || return 0
  # Each mistyped source or prefix gets a server of its own, which nothing would use again.
  [[ -e $state/rollfuzz.built ]] || run_bazel shutdown
  refusal=$(sed -n '/^rollfuzz: /{s///p;q}' <<<"$output")
  die_and_remove "${refusal:-$output}"
}

# build_labels LABEL...
build_labels() {
  [[ $prefix_from == debian ]] || check_source_and_prefix
  run_bazel build --show_result=0 --ui_event_filters=-info --show_progress_rate_limit=5 "$@" >&2 ||
    die_and_remove "the build failed; if the first error is in src/driver/probe, the driver no longer fits the probe"
}

# Builds a program of fuzzers/, and any files that go with it, into $state/bin.
# They are copied there so that a later build leaves running campaigns alone.
# PROGRAM@FIRST-LAST is a fixed build that has only those fixes of the catalog.
build_program() {
  ! is_built "$1" || return 0
  trap stop_on_interrupt INT
  { mkdir -p "$state/bin" && touch "$state/build.lock"; } || die_and_remove "cannot write to $cache"
  {
    take_lock 8 "another build against this MLIR"
    ! is_built "$1" || return 0
    if [[ $* == *transform_* ]]; then set_up transform; else set_up; fi
    touch "$state/$1.started"
    local against="MLIR $mlir" duration=''
    [[ $mlir != custom ]] || against=$mlir_source
    [[ -e $state/$1.built || $1 == *@* ]] || duration='; a first build takes a few minutes'
    say "building $1 against $against$duration"
    local file labels=("${@/#///fuzzers:}")
    [[ $1 != *@* ]] || labels=("--define=fixes=${1#*@}" "//fuzzers:${1%@*}")
    build_labels "${labels[@]}"
    for file; do
      cp -f "$state"/bazel/execroot/rollfuzz/bazel-out/*-fastbuild/bin/fuzzers/"${file%@*}" "$state/bin/.next" ||
        die_and_remove "cannot write to $state" "$state/bin/.next"
      mv -f "$state/bin/.next" "$state/bin/$file"
    done
    mv "$state/$1.started" "$state/$1.built"
  } 8>"$state/build.lock"
}

is_mlir_19() { grep -qs '(LLVM_VERSION_MAJOR 19' "$mlir_source/cmake/Modules/LLVMVersion.cmake"; }

# copy_driver_programs FOLDER [NAME...]
# Those by which two drivers are compared, and any others. One build makes them all, to use every core.
copy_driver_programs() {
  local names=(conversion_fuzzer "${@:2}") missing=() name
  is_mlir_19 || names+=(conversion_cost)
  for name in "${names[@]}"; do
    is_built "$name" || missing+=("$name")
  done
  # Bazel's server outlives the script, so it must not inherit the lock on a patched tree.
  ((${#missing[@]} == 0)) || build_program "${missing[@]}" 7>&-
  cp "${names[@]/#/$state/bin/}" "$1" || die "cannot write to $1"
}
