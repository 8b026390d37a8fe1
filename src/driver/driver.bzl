"""The driver under test, compiled together with the probe."""

load("//bazel:defs.bzl", "ASSERTION_COPTS", "EDGE_COVERAGE_COPTS", "EDGE_COVERAGE_INPUTS", "REWRITE_HOOK_COPTS", "UPSTREAM_COPTS", "rollfuzz_library")
load("//bazel:source_edits.bzl", "APPLICATOR_EDITS", "BUILDER_EDITS", "DRIVER_EDITS", "REWRITER_EDITS")
load("//bazel:substitute.bzl", "substitute")

def rewriter_library(name, prefix):
    """The builder, the rewriter and the applicator, with hooks for the probe.

    Args:
      name: the library's name.
      prefix: what the labels of their source files start with.
    """
    files = {
        "IR/Builders.cpp": BUILDER_EDITS,
        "IR/PatternMatch.cpp": REWRITER_EDITS,
        "Rewrite/PatternApplicator.cpp": APPLICATOR_EDITS,
    }
    copies = [name + "_copy/" + file.split("/")[1] for file in files]
    for (file, edits), copy in zip(files.items(), copies):
        substitute(name = copy + "_edit", src = prefix + file, out = copy, substitutions = edits)
    native.cc_library(
        name = name,
        srcs = copies,
        copts = UPSTREAM_COPTS + REWRITE_HOOK_COPTS,
        linkstatic = True,
        visibility = ["//src:__subpackages__"],
        deps = ["@mlir//:bytecode_header", "@mlir//:ir"],
        alwayslink = True,
    )

def driver_library(name, source, rewriter = ":stock_rewriter", copts = [], headers = [], **kwargs):
    """One build of the driver. A program links exactly one.

    Args:
      name: the library's name.
      source: a DialectConversion.cpp.
      rewriter: a `rewriter_library`.
      copts: further compiler options.
      headers: what `source` includes beside MLIR's headers.
      **kwargs: passed on to the library.
    """
    substitute(
        name = name + "_source",
        src = source,
        out = name + "_copy/DialectConversion.cpp",
        substitutions = DRIVER_EDITS,
    )
    rollfuzz_library(
        name = name,
        srcs = ["probe/Probe.cpp"],
        textual_hdrs = native.glob(["probe/*.inc"]) + headers + [name + "_source"],
        additional_compiler_inputs = EDGE_COVERAGE_INPUTS + ["probe/driver_edges.txt"],
        includes = [name + "_copy"],
        copts = ASSERTION_COPTS + EDGE_COVERAGE_COPTS + copts + [
            "-fno-access-control",
            "-fsanitize-coverage-allowlist=src/driver/probe/driver_edges.txt",
        ],
        visibility = ["//fuzzers:__pkg__", "//src/fixes:__pkg__", "//src/targets:__subpackages__"],
        deps = [":probe", "//src/oracle", rewriter],
        alwayslink = True,
        **kwargs
    )
