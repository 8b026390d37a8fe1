"""The driver under test, compiled together with the probe."""

load("//bazel:defs.bzl", "ASSERTION_COPTS", "EDGE_COVERAGE_COPTS", "EDGE_COVERAGE_INPUTS", "REWRITE_HOOK_COPTS", "UPSTREAM_COPTS", "rollfuzz_library")
load("//src/edits:edits.bzl", "DRIVER", "edit")

def rewriter_library(name, fixed = False):
    """The builder, the rewriter and the applicator, with hooks for the probe.

    Args:
      name: the library's name.
      fixed: as for `edit`.
    """
    files = ["IR/Builders.cpp", "IR/PatternMatch.cpp", "Rewrite/PatternApplicator.cpp"]
    copies = {"mlir/lib/" + file: name + "_copy/" + file.split("/")[1] for file in files}
    edit(name = name + "_source", copies = copies, fixed = fixed)
    native.cc_library(
        name = name,
        srcs = copies.values(),
        copts = UPSTREAM_COPTS + REWRITE_HOOK_COPTS,
        linkstatic = True,
        visibility = ["//src:__subpackages__"],
        deps = ["@mlir//:bytecode_header", "@mlir//:ir"],
        alwayslink = True,
    )

def driver_library(name, faults = None, fixed = False, copts = [], **kwargs):
    """One build of the driver. A program links exactly one.

    Args:
      name: the library's name.
      faults: as for `edit`.
      fixed: likewise.
      copts: further compiler options.
      **kwargs: passed on to the library.
    """
    edit(name = name + "_source", copies = {DRIVER: name + "_copy/DialectConversion.cpp"}, faults = faults, fixed = fixed)
    headers = ["//src/edits:planter/Defaults.inc"] if faults else []
    rewriter = ":fixed_rewriter" if fixed else ":stock_rewriter"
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
        visibility = ["//visibility:public"],
        deps = [":probe", "//src/oracle", rewriter],
        alwayslink = True,
        **kwargs
    )
