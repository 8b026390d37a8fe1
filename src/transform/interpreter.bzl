"""The transform interpreter under test."""

load("@mlir//:config.bzl", "MAJOR_VERSION")
load("//bazel:defs.bzl", "EDGE_COVERAGE_COPTS", "UPSTREAM_COPTS")

# For `target_compatible_with`. Whatever depends on such a target is skipped too.
NEEDS_MLIR_22 = [] if MAJOR_VERSION >= 22 else ["//src/transform:mlir_22"]

_FILES = {
    "interfaces": "Interfaces/TransformInterfaces.cpp",
    "ops": "IR/TransformOps.cpp",
}

_GUIDING_COPTS = EDGE_COVERAGE_COPTS + ["-O1"]

_PROFILING_COPTS = ["-O0", "-fcoverage-mapping", "-fprofile-continuous", "-fprofile-instr-generate"]

def interpreter_library(name, build):
    """One build of the interpreter. A program links exactly one.

    Args:
      name: the library's name.
      build: "stock", "planted" or "profiled".
    """
    is_profiled = build == "profiled"
    tags = ["manual"] if is_profiled else []
    for part, path in _FILES.items():
        native.genrule(
            name = "%s_%s" % (name, part),
            srcs = ["@mlir//:source/mlir/lib/Dialect/Transform/" + path],
            outs = ["%s/%s" % (build, path)],
            cmd = "$(location //src/transform/planter) %s %s <$< >$@" % (part, build),
            tags = tags,
            target_compatible_with = NEEDS_MLIR_22,
            tools = ["//src/transform/planter"],
        )
    native.cc_library(
        name = name,
        srcs = ["%s_%s" % (name, part) for part in _FILES],
        copts = UPSTREAM_COPTS + (_PROFILING_COPTS if is_profiled else _GUIDING_COPTS) + ["-fno-access-control"],
        # The prebuilt TransformOps.cpp comes later, for its generated code.
        linkopts = ["-Wl,--allow-multiple-definition"] + (["-fprofile-instr-generate"] if is_profiled else []),
        linkstatic = True,
        tags = tags,
        visibility = ["//:__subpackages__"],
        deps = [
            ":hooks",
            "//src/probe",
            "@mlir//:ir",
            "@mlir//:prebuilt_dialects",
        ],
        alwayslink = True,
    )
