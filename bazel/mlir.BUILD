# The MLIR under test. The files that own ops, blocks, values and use lists are
# compiled with ASan and assertions; everything else comes prebuilt.

load("@rollfuzz//bazel:defs.bzl", "REWRITE_HOOK_COPTS", "UPSTREAM_COPTS", "needs")
load("@rollfuzz//bazel:patched.bzl", "patched_libraries")
load("@rollfuzz//src/edits:edits.bzl", "FIXABLE_FILES", "edit")
load(":config.bzl", "CHANGES", "INCLUDE_ROOTS", "LLVM_TOOLS", "OPT_LACKS", "TRANSFORM_LACKS")

package(default_visibility = ["//visibility:public"])

IR_FILES = ["mlir/lib/IR/" + file for file in [
    "Block.cpp",
    "OperationSupport.cpp",
    "Region.cpp",
    "Value.cpp",
]]

COMPILED_FILES = FIXABLE_FILES + IR_FILES + ["mlir/lib/IR/Operation.cpp"]

exports_files([
    "bin/mlir-opt",
    "bin/mlir-tblgen",
    "source/mlir/lib/IR/Dominance.cpp",
] + ["source/" + file for file in COMPILED_FILES])

filegroup(
    name = "td_files",
    srcs = glob(["include/*/mlir/**/*.td"]),
)

edit(
    name = "pooled_use_lists",
    copies = {"mlir/include/mlir/IR/UseDefLists.h": "overlay/mlir/IR/UseDefLists.h"},
)

edit(
    name = "pooled_operation",
    copies = {"mlir/lib/IR/Operation.cpp": "pooled/Operation.cpp"},
)

cc_library(
    name = "support",
    srcs = [
        "lib/libLLVMDemangle.a",
        "lib/libLLVMSupport.a",
    ],
    hdrs = ["set_up.h"] + glob([
        "include/*/llvm/**",
        "include/*/llvm-c/**",
    ]),
    includes = INCLUDE_ROOTS,
    # Before glibc 2.34 these are libraries of their own.
    linkopts = [
        "-pthread",
        "-ldl",
    ],
)

# Its include folder comes before the prefix's, so its header wins.
cc_library(
    name = "overlay",
    hdrs = [":pooled_use_lists"],
    strip_include_prefix = "overlay",
    deps = ["@rollfuzz//src/alloc:pool"],
)

cc_library(
    name = "headers",
    hdrs = glob(["include/*/mlir/**"]),
    deps = [
        ":overlay",
        ":support",
    ],
)

# A glob, because not every version has each of these.
# buildifier: disable=constant-glob
ARCHIVES = glob([
    "lib/libLLVMBitstreamReader.a",
    "lib/libLLVMRemarks.a",
    "lib/libMLIR*Interface.a",
    "lib/libMLIR*Interfaces.a",
    "lib/libMLIRAnalysis.a",
    "lib/libMLIRAsmParser.a",
    "lib/libMLIRBytecodeReader.a",
    "lib/libMLIRIR.a",
    "lib/libMLIRPDL*.a",
    "lib/libMLIRParser.a",
    "lib/libMLIRPass.a",
    "lib/libMLIRRewrite*.a",
    "lib/libMLIRSupport.a",
    "lib/libMLIRTransformUtils.a",
])

cc_library(
    name = "prebuilt",
    srcs = ARCHIVES,
    deps = [":headers"],
)

# MLIR as its users get it, driver included, with nothing of rollfuzz's.
cc_library(
    name = "ordinary",
    srcs = ARCHIVES,
    hdrs = glob(["include/*/mlir/**"]),
    deps = [":support"],
)

# What an exported test may need besides.
cc_library(
    name = "func_and_ub",
    # A prefix with only the core libraries lacks them.
    srcs = glob(
        ["lib/libMLIR%sDialect.a" % dialect for dialect in [
            "Func",
            "UB",
        ]],
        allow_empty = True,
    ),
)

# For the transform target. The linker takes only the members that it needs.
# It lacks the archives whose members are recompiled: those must come after the
# recompiled objects on the linker's command line, or they silently win.
DIALECT_ARCHIVES = glob(
    [
        "lib/libLLVM*.a",
        "lib/libMLIR*.a",
    ],
    exclude = ARCHIVES + [
        "lib/libMLIR*Main.a",
        "lib/libMLIR*Test*.a",
        "lib/libMLIRTransformDialect.a",
    ],
)

# What LLVM's archives were configured with. The versioned names need no
# development packages.
DIALECT_LINKOPTS = [
    "-Wl,--as-needed",
    "-l:libz.so.1",
    "-l:libzstd.so.1",
]

cc_library(
    name = "prebuilt_dialects",
    srcs = DIALECT_ARCHIVES,
    linkopts = DIALECT_LINKOPTS,
    deps = [":prebuilt"],
)

cc_library(
    name = "ordinary_dialects",
    srcs = DIALECT_ARCHIVES + ["lib/libMLIRTransformDialect.a"],
    linkopts = DIALECT_LINKOPTS,
    target_compatible_with = needs(TRANSFORM_LACKS),
    deps = [":ordinary"],
)

# mlir-opt's `main` registers everything, test passes too. With it and its last
# call renamed, src/targets/pass/Upstream.cpp can call it to get the registry.
genrule(
    name = "rename_opt_main",
    srcs = ["lib/libMLIRMlirOptMain.a"],
    outs = ["renamed/libMLIRMlirOptMain.a"],
    cmd = "objcopy --redefine-sym main=rollfuzzUpstreamMain --redefine-sym " +
          "_ZN4mlir11MlirOptMainEiPPcN4llvm9StringRefERNS_15DialectRegistryE=rollfuzzTakeRegistry $< $@",
)

cc_library(
    name = "opt_main",
    srcs = [":rename_opt_main"],
    target_compatible_with = needs(OPT_LACKS),
    deps = [":patched_test_passes"],
)

cc_library(
    name = "test_passes",
    srcs = glob(["lib/libMLIR*Test*.a"]),
    deps = [":transform_dialect"],
)

cc_library(
    name = "bytecode_header",
    hdrs = ["source/mlir/lib/Rewrite/ByteCode.h"],
    strip_include_prefix = "source/mlir/lib/Rewrite",
)

# The builder, the rewriter and the applicator come with each build of the driver, in src/driver.
cc_library(
    name = "ir",
    srcs = [":pooled_operation"] + ["source/" + file for file in IR_FILES],
    copts = UPSTREAM_COPTS + REWRITE_HOOK_COPTS,
    linkstatic = True,
    deps = [
        ":patched_core",
        "@rollfuzz//src/driver:rewrites",
        "@rollfuzz//src/oracle:assertions",
    ],
    alwayslink = True,
)

# The transform dialect's generated code takes minutes to compile and touches no
# mapping, so the prebuilt one serves. Its object also holds the hand-written
# code, which must give way to the recompiled copy.
genrule(
    name = "weaken_transform_ops",
    srcs = ["lib/libMLIRTransformDialect.a"],
    outs = ["weakened/libMLIRTransformDialect.a"],
    cmd = "'%s/llvm-objcopy' --weaken $< $@" % LLVM_TOOLS,
)

cc_library(
    name = "transform_dialect",
    srcs = [":weaken_transform_ops"],
    target_compatible_with = needs(TRANSFORM_LACKS),
    deps = [":patched_dialects"],
)

patched_libraries(
    changes = CHANGES,
    compiled = COMPILED_FILES,
    copts = UPSTREAM_COPTS,
    include_roots = INCLUDE_ROOTS,
    deps = {
        "core": [":prebuilt"],
        "dialects": [":prebuilt_dialects"],
        "test_passes": [":test_passes"],
        "unit_tests": [":test_passes"],
    },
)
