"""Stands in for Skylib offline: Bazel's own tools list their files with this."""

def bzl_library(name, srcs = [], **_kwargs):
    native.filegroup(name = name, srcs = srcs)
