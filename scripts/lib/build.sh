# shellcheck shell=bash
# Chooses an MLIR and runs Bazel against it. The caller sets `root`.

# shellcheck source=scripts/lib/install.sh
source "$root/scripts/lib/install.sh"

# Takes the leading --mlir* options. Leaves the other arguments in `arguments`,
# and in `state` the cache folder for this checkout and MLIR.
choose_mlir() {
  mlir=22 mlir_source='' mlir_prefix=''
  while [[ ${1-} == --mlir* ]]; do
    [[ $1 != *=* ]] || set -- "${1%%=*}" "${1#*=}" "${@:2}"
    (($# > 1)) || die "$1 needs a value"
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
  if [[ $mlir_source$mlir_prefix ]]; then
    [[ $mlir_source && $mlir_prefix ]] || die "--mlir-source and --mlir-prefix go together"
    mlir=custom
  elif [[ $mlir != 22 && $mlir != 19 ]]; then
    die "--mlir takes 22 or 19, not '$mlir'; for any other use --mlir-source and --mlir-prefix"
  fi
  local digest
  digest=$(md5sum <<<"$root:$mlir_source:$mlir_prefix")
  state=$cache/builds/$mlir-${digest:0:12}
  case $mlir in
  22) mlir_source=$cache/mlir-22.1.8/source mlir_prefix=/usr/lib/llvm-22 ;;
  19) mlir_source=$cache/mlir-19.1.7/source mlir_prefix=$cache/mlir-19.1.7/packages/usr/lib/llvm-19 ;;
  esac
}


# Installs what is missing and writes the Bazel settings for the chosen MLIR.
set_up() {
  mkdir -p "$state"
  {
    flock 9
    install_mlir
    find_bazel
  } 9>"$cache/install.lock"
  cat >"$state/bazelrc.$$" <<EOF
startup --output_base="$state/bazel" --max_idle_secs=900
common --repo_env=CC=/usr/lib/llvm-22/bin/clang
common --repo_env=ROLLFUZZ_MLIR_SOURCE="$mlir_source" --repo_env=ROLLFUZZ_MLIR_PREFIX="$mlir_prefix"
common --override_repository=rules_cc=/usr/share/bazel/rules/cc
common --override_repository=bazel_skylib=/usr/share/bazel/tools/skylib
common --override_repository=rules_python=%workspace%/bazel/rules_python_stub
build --disk_cache="$cache/actions"
EOF
  if [[ $mlir == 22 ]]; then
    # The default MLIR is also what a plain `bazel` in this checkout uses.
    cmp -s "$state/bazelrc.$$" "$root/setup.bazelrc" || cp "$state/bazelrc.$$" "$root/setup.bazelrc"
  else
    echo "build --experimental_convenience_symlinks=ignore" >>"$state/bazelrc.$$"
  fi
  mv "$state/bazelrc.$$" "$state/bazelrc"
}

run_bazel() {
  # The server outlives this script, so it must not inherit the build lock.
  (cd "$root" && "${bazel_command[@]}" "--bazelrc=$state/bazelrc" "$@" 8>&-)
}

write_compile_commands() {
  [[ $mlir == 22 ]] || return 0
  run_bazel build --config=compile_commands --ui_event_filters=-info --noshow_progress --show_result=0 //... >&2
  local execution_root=$state/bazel/execroot/rollfuzz entries
  entries=$(find "$execution_root"/bazel-out/*-fastbuild/bin/{src,fuzzers} -name '*.compile_command' \
    -exec cat {} + | paste -sd,)
  echo "[${entries//EXECUTION_ROOT/"$execution_root"}]" >"$root/compile_commands.json"
}

# Whether a program is newer than everything that it is made from.
is_built() {
  local inputs=("$root"/{src,fuzzers,bazel,corpus/known,scripts/lib,BUILD.bazel,WORKSPACE,.bazelrc})
  [[ $mlir != custom ]] ||
    inputs+=("$mlir_source"/{cmake/Modules,mlir/{lib/{IR,Rewrite,Transforms,Dialect/Transform},include/mlir/{IR,Transforms}}}
      "$mlir_prefix"/{lib/libMLIR*.a,include/llvm/Config})
  # By the time of change, since a file that is moved or copied back keeps its old date.
  [[ -e $state/$1.built && -z $(find -L "${inputs[@]}" -cnewer "$state/$1.built" -print -quit 2>&1) ]]
}

# Gives the repository rule's refusal of a source and prefix without Bazel's traceback.
check_own_tree() {
  local output refusal
  ! output=$(run_bazel query @mlir//:BUILD.bazel 2>&1) || return 0
  # Each mistyped source or prefix gets a server of its own, which nothing would use again.
  [[ -e $state/rollfuzz.built ]] || run_bazel shutdown
  refusal=$(sed -n '/^rollfuzz: /{s///p;q}' <<<"$output")
  die "${refusal:-$output}"
}

# Builds a program of fuzzers/, and any files that go with it, into $state/bin.
# They are copied there so that a later build leaves running campaigns alone.
build_program() {
  ! is_built "$1" || return 0
  mkdir -p "$state/bin"
  {
    flock 8
    ! is_built "$1" || return 0
    touch "$state/$1.started"
    set_up
    [[ $mlir != custom ]] || check_own_tree
    say "building $1 against MLIR $mlir; a first build takes a few minutes"
    run_bazel build --show_result=0 --ui_event_filters=-info --show_progress_rate_limit=5 "${@/#///fuzzers:}" >&2 ||
      die "the build failed"
    local file
    for file; do
      cp -f "$state"/bazel/execroot/rollfuzz/bazel-out/*-fastbuild/bin/fuzzers/"$file" "$state/bin/.next"
      mv -f "$state/bin/.next" "$state/bin/$file"
    done
    [[ -e $root/compile_commands.json ]] || write_compile_commands
    mv "$state/$1.started" "$state/$1.built"
  } 8>"$state/build.lock"
}
