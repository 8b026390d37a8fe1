"""The transform interpreter under test."""

load("//bazel:defs.bzl", "EDGE_COVERAGE_COPTS", "EDGE_COVERAGE_INPUTS", "NEEDS_MLIR_22", "UPSTREAM_COPTS")

_FILES = {
    "interfaces": "Interfaces/TransformInterfaces.cpp",
    "ops": "IR/TransformOps.cpp",
}

_GUIDING_COPTS = EDGE_COVERAGE_COPTS + ["-O1"]

_PROFILING_COPTS = ["-O0", "-fcoverage-mapping", "-fprofile-continuous", "-fprofile-instr-generate"]

def interpreter_library(name):
    """One build of the interpreter. A program links exactly one.

    Args:
      name: "stock", "planted", "fixed" or "profiled".
    """
    is_profiled = name == "profiled"
    tags = ["manual"] if name in ["fixed", "profiled"] else []
    folder = "//src/fixes:fixed/" if name == "fixed" else "@mlir//:source/mlir/lib/"
    for part, path in _FILES.items():
        native.genrule(
            name = "%s_%s" % (name, part),
            srcs = [folder + "Dialect/Transform/" + path],
            outs = ["%s_copy/%s" % (name, path)],
            cmd = "$(location :planter) %s %s <$< >$@" % (part, name),
            tags = tags,
            target_compatible_with = NEEDS_MLIR_22,
            tools = [":planter"],
        )
    native.cc_library(
        name = name,
        srcs = ["%s_%s" % (name, part) for part in _FILES],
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
