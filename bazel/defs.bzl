"""The C++ rules that every rollfuzz package uses."""

load("@mlir//:config.bzl", "INCLUDE_ROOTS", "MAJOR_VERSION", "RTTI_COPTS")
load(":combine.bzl", "combine")

# For code that shares no program with the sanitizer.
PLAIN_COPTS = RTTI_COPTS

# LLVM's inline bump allocator poisons memory that prebuilt code never unpoisons.
_COPTS = RTTI_COPTS + ["-D__asan_poison_memory_region=__asan_unpoison_memory_region"]
_ASAN_COPTS = ["-fsanitize=address"]
_WARNINGS = ["-Wall", "-Wextra", "-Wno-unused-parameter", "-Wno-missing-field-initializers"] + (
    # Upstream deprecates a call some months before it takes it away.
    ["-Wno-deprecated-declarations"] if MAJOR_VERSION > 23 else []
)

# Makes a failed assertion in MLIR end the case rather than the process.
ASSERTION_COPTS = ["-include", "src/oracle/Assertions.h", "-isystem", "src/oracle/libc"]

UPSTREAM_COPTS = _COPTS + _ASAN_COPTS + ASSERTION_COPTS + ["-w"]

# For the files whose edits call these hooks.
REWRITE_HOOK_COPTS = ["-include", "src/driver/probe/Rewrites.h"]

# Edge counters for libFuzzer. Comparison tracing would see only pointers.
EDGE_COVERAGE_COPTS = [
    "-fsanitize-coverage=inline-8bit-counters,pc-table",
    "-fsanitize-coverage-ignorelist=bazel/unguided_functions.txt",
]
EDGE_COVERAGE_INPUTS = ["//bazel:unguided_functions.txt"]

def needs(lacking):
    """For `target_compatible_with`: skips the target, and all that depends on it, if `lacking` is true."""
    return ["@rollfuzz//bazel:other_mlir"] if lacking else []

NEEDS_MLIR_22 = needs(MAJOR_VERSION < 22)

def rollfuzz_library(name, units = [], copts = [], asan = True, combined = False, **kwargs):
    """A library.

    Args:
      name: the library's name.
      units: patterns for its .cpp and .h files, less the extension. Tests never match.
      copts: further compiler options.
      asan: false for code that touches only plain data.
      combined: compiles its .cpp files as one, so no two may have a private name in common.
      **kwargs: passed on to the library.
    """
    for key, extension in [("srcs", ".cpp"), ("hdrs", ".h")]:
        files = native.glob([unit + extension for unit in units], exclude = ["**/*Test.cpp"], allow_empty = True)
        kwargs[key] = kwargs.get(key, []) + files
    if combined:
        sources = [file for file in kwargs["srcs"] if file.endswith(".cpp")]
        combine(name = name + "_combined", srcs = sources)
        kwargs["srcs"] = [name + "_combined"] + [file for file in kwargs["srcs"] if file not in sources]
    native.cc_library(
        name = name,
        copts = _COPTS + (_ASAN_COPTS if asan else []) + _WARNINGS + ["-Werror"] + copts,
        linkstatic = True,
        **kwargs
    )

def rollfuzz_binary(name, copts = [], **kwargs):
    native.cc_binary(
        name = name,
        copts = _COPTS + _ASAN_COPTS + _WARNINGS + ["-Werror"] + copts,
        linkopts = _ASAN_COPTS,
        **kwargs
    )

def rollfuzz_test(name, size = "medium", long_env = None, parts = [], **kwargs):
    """A GoogleTest binary built from NAME.cpp.

    Args:
      name: the path of its source, less the extension.
      size: as for any test.
      long_env: if given, NAME_long runs the same program with this environment,
        as part of `scripts/test --long`.
      parts: its sources, if it has several. They are compiled as one.
      **kwargs: passed on to the test.
    """
    if parts:
        combine(name = name + "_combined", srcs = parts)
    common = dict(
        srcs = [name + ("_combined" if parts else ".cpp")],
        copts = _COPTS + _ASAN_COPTS + _WARNINGS + ["-O0"],
        linkopts = _ASAN_COPTS + ["-lgtest_main", "-lgmock", "-lgtest"],
        **kwargs
    )
    native.cc_test(name = name, size = size, **common)
    if long_env:
        native.cc_test(name = name + "_long", size = "enormous", env = long_env, tags = ["long", "manual"], **common)

def tablegen(name, src, outs):
    """Runs the MLIR under test's own mlir-tblgen.

    Args:
      name: the prefix of the generated rules' names.
      src: the .td file.
      outs: maps each output file to its generator flag.
    """
    includes = " ".join(["-I external/mlir/" + root for root in INCLUDE_ROOTS])
    for out, flag in outs.items():
        native.genrule(
            name = name + flag.replace("-", "_"),
            srcs = [src, "@mlir//:bin/mlir-tblgen", "@mlir//:td_files"],
            outs = [out],
            cmd = "$(location @mlir//:bin/mlir-tblgen) %s %s $(location %s) -o $@" % (flag, includes, src),
        )
