"""Programs built from what `rollfuzz export` writes."""

load("@mlir//:config.bzl", "MAJOR_VERSION", "RTTI_COPTS")
load("//bazel:defs.bzl", "UPSTREAM_COPTS")

# The cases behind these programs show their findings on this MLIR alone.
ONLY_ON_22 = [] if MAJOR_VERSION == 22 else ["manual"]

def ordinary_program(name, src, tags):
    """Builds a test as an MLIR developer would: no ASan, and none of rollfuzz."""
    native.cc_binary(
        name = name,
        testonly = True,
        srcs = [src],
        copts = RTTI_COPTS + ["-O0", "-Wall", "-Werror"],
        linkopts = ["-lgtest_main", "-lgtest"],
        tags = tags,
        deps = ["@mlir//:func_and_ub", "@mlir//:ordinary"],
    )

def planted_program(name, src, tags, driver = "planted"):
    """Builds a test on one of rollfuzz's drivers, which have ASan and assertions."""
    native.cc_binary(
        name = name,
        testonly = True,
        srcs = [src],
        copts = UPSTREAM_COPTS + ["-O0"],
        linkopts = ["-fsanitize=address", "-lgtest"],
        tags = tags,
        deps = [":planted_main", "//src/driver:" + driver, "@mlir//:func_and_ub"],
    )

def exported_program(name, case, fault = None):
    """Exports a case, and builds the result.

    Args:
      name: the program's name; its source is NAME.cpp.
      case: the path, from the workspace's root, of a file in corpus/ or cases/.
      fault: the fault that the case needs. Without one, the program has
        MLIR's ordinary libraries.
    """

    # Not among the `tools`, which Bazel would build a second time.
    program = "//fuzzers:rollfuzz"
    native.genrule(
        name = name + "_source",
        srcs = [program, "//:test_programs"] + native.glob(["cases/*"]),
        outs = [name + ".cpp"],
        cmd = "ROLLFUZZ_CORPUS=corpus $(location %s) export %s -o $@ %s" %
              (program, case, "--plant " + fault if fault else ""),
        tags = ONLY_ON_22,
    )
    (planted_program if fault else ordinary_program)(name, name + ".cpp", ONLY_ON_22)
