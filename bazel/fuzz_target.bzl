"""A libFuzzer target, on the stock code under test and on its planted copy."""

load(":defs.bzl", "rollfuzz_binary", "rollfuzz_library")

def fuzz_target(
        name,
        corpus,
        deps,
        stock = ["//src/probe:stock_driver"],
        planted = ["//src/bench:planted_driver"]):
    """Makes NAME, NAME_planted, and NAME_test, which replays the corpus.

    Args:
      name: the binary's name; NAME.cpp names its target.
      corpus: the seed files.
      deps: libraries, other than the code under test.
      stock: the code under test.
      planted: the same, with faults.
    """
    rollfuzz_library(
        name = name + "_entry",
        srcs = [name + ".cpp"],
        linkopts = ["-fsanitize=fuzzer"],
        deps = deps,
        alwayslink = True,
    )
    entry = [name + "_entry"]
    rollfuzz_binary(name = name, deps = entry + stock)
    rollfuzz_binary(name = name + "_planted", tags = ["manual"], deps = entry + planted)
    native.cc_test(
        name = name + "_test",
        size = "small",
        args = ["$(rootpaths %s)" % files for files in corpus],
        data = corpus,
        linkopts = ["-fsanitize=address"],
        deps = entry + stock,
    )
