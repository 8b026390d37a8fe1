"""A libFuzzer target, on the stock driver and on the planted one."""

load(":defs.bzl", "rollfuzz_binary", "rollfuzz_library")

def fuzz_target(name, corpus, deps):
    """Makes NAME, NAME_planted, and NAME_test, which replays the corpus.

    Args:
      name: the binary's name; its entry points are in NAME.cpp.
      corpus: the seed files.
      deps: libraries, other than a driver.
    """
    rollfuzz_library(
        name = name + "_entry",
        srcs = [name + ".cpp"],
        linkopts = ["-fsanitize=fuzzer"],
        deps = deps,
        alwayslink = True,
    )
    stock = [name + "_entry", "//src/probe:stock_driver"]
    rollfuzz_binary(name = name, deps = stock)
    rollfuzz_binary(
        name = name + "_planted",
        deps = [name + "_entry", "//src/bench:planted_driver"],
    )
    native.cc_test(
        name = name + "_test",
        size = "small",
        args = ["$(rootpaths %s)" % files for files in corpus],
        data = corpus,
        linkopts = ["-fsanitize=address"],
        deps = stock,
    )
