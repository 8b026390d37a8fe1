cc_library(
    name = "mlir",
    srcs = glob(["lib/libMLIR*.a"]),
    hdrs = glob([
        "include/llvm/**",
        "include/llvm-c/**",
        "include/mlir/**",
    ]),
    includes = ["include"],
    linkopts = ["-lLLVM-22"],
    visibility = ["//visibility:public"],
)
