"""The transform interpreter under test."""

load("@mlir//:config.bzl", "MAJOR_VERSION")
load("//bazel:defs.bzl", "EDGE_COVERAGE_COPTS", "UPSTREAM_COPTS")

# For `target_compatible_with`. Whatever depends on such a target is skipped too.
NEEDS_MLIR_22 = [] if MAJOR_VERSION >= 22 else ["//src/transform:mlir_22"]

_FILES = {
    "interfaces": "Interfaces/TransformInterfaces.cpp",
    "ops": "IR/TransformOps.cpp",
}

def interpreter_library(name, build):
    """One build of the interpreter. A program links exactly one.

    Args:
      name: the library's name.
      build: "stock" or "planted".
    """
    for part, path in _FILES.items():
        native.genrule(
            name = "%s_%s" % (name, part),
            srcs = ["@mlir//:source/mlir/lib/Dialect/Transform/" + path],
            outs = ["%s/%s" % (build, path)],
            cmd = "$(location //src/transform/planter) %s %s <$< >$@" % (part, build),
            target_compatible_with = NEEDS_MLIR_22,
            tools = ["//src/transform/planter"],
        )
    native.cc_library(
        name = name,
        srcs = ["%s_%s" % (name, part) for part in _FILES],
        copts = UPSTREAM_COPTS + EDGE_COVERAGE_COPTS + ["-O1", "-fno-access-control"],
        # The prebuilt TransformOps.cpp comes later, for its generated code.
        linkopts = ["-Wl,--allow-multiple-definition"],
        linkstatic = True,
        visibility = ["//:__subpackages__"],
        deps = [
            ":hooks",
            "//src/probe",
            "@mlir//:ir",
            "@mlir//:prebuilt_dialects",
        ],
        alwayslink = True,
    )
