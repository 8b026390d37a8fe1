"""The transform interpreter under test."""

load("//bazel:defs.bzl", "EDGE_COVERAGE_COPTS", "EDGE_COVERAGE_INPUTS", "NEEDS_MLIR_22", "UPSTREAM_COPTS")
load("//src/edits:edits.bzl", "edit")

_FILES = ["Interfaces/TransformInterfaces.cpp", "IR/TransformOps.cpp"]

_GUIDING_COPTS = EDGE_COVERAGE_COPTS + ["-O1"]

_PROFILING_COPTS = ["-O0", "-fcoverage-mapping", "-fprofile-continuous", "-fprofile-instr-generate"]

def interpreter_library(name):
    """One build of the interpreter. A program links exactly one.

    Args:
      name: "stock", "planted", "fixed" or "profiled".
    """
    is_profiled = name == "profiled"
    tags = ["manual"] if name in ["fixed", "profiled"] else []
    edit(
        name = name + "_source",
        copies = {"mlir/lib/Dialect/Transform/" + path: name + "_copy/" + path for path in _FILES},
        faults = "interpreter" if name == "planted" else None,
        fixed = name == "fixed",
        tags = tags,
        target_compatible_with = NEEDS_MLIR_22,
    )
    native.cc_library(
        name = name,
        srcs = [name + "_source"],
        copts = UPSTREAM_COPTS + (_PROFILING_COPTS if is_profiled else _GUIDING_COPTS) + ["-fno-access-control"],
        linkopts = ["-fprofile-instr-generate"] if is_profiled else [],
        linkstatic = True,
        tags = tags,
        additional_compiler_inputs = EDGE_COVERAGE_INPUTS,
        visibility = ["//:__subpackages__"],
        deps = [
            ":hooks",
            "//src/support",
            "@mlir//:ir",
            "@mlir//:transform_dialect",
        ],
        alwayslink = True,
    )
