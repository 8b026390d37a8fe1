"""Stands in for rules_cc offline: Bazel's own tools load these names."""

def cc_library(name, **kwargs):
    native.cc_library(name = name, **kwargs)

def cc_toolchain(name, **kwargs):
    native.cc_toolchain(name = name, **kwargs)  # buildifier: disable=native-cc-toolchain

def cc_toolchain_suite(name, **kwargs):
    native.cc_toolchain_suite(name = name, **kwargs)  # buildifier: disable=native-cc-toolchain-suite
