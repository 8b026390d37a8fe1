"""The driver under test, compiled together with the probe."""

load("//bazel:defs.bzl", "ASSERTION_COPTS", "EDGE_COVERAGE_COPTS", "rollfuzz_library")

_GUIDING_COPTS = EDGE_COVERAGE_COPTS + ["-fsanitize-coverage-allowlist=src/probe/driver_edges.txt"]

def driver_library(name, source, copts = _GUIDING_COPTS, extra_copts = [], **kwargs):
    """One build of the driver. A program links exactly one.

    Args:
      name: the library's name.
      source: a library that puts a DialectConversion.cpp on the include path.
      copts: how to instrument it.
      extra_copts: further compiler options.
      **kwargs: passed on to the library.
    """
    rollfuzz_library(
        name = name,
        srcs = ["//src/probe:Probe.cpp"],
        textual_hdrs = [
            "//src/probe:Driver19.inc",
            "//src/probe:Driver22.inc",
            "//src/probe:driver_edges.txt",
        ],
        copts = ASSERTION_COPTS + ["-fno-access-control"] + copts + extra_copts,
        deps = [source, "//src/probe", "@mlir//:ir"],
        alwayslink = True,
        **kwargs
    )
