workspace(name = "rollfuzz")

load("//bazel:mlir_repository.bzl", "mlir_repository")

mlir_repository(name = "mlir")
