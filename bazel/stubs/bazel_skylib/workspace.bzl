"""Bazel's default WORKSPACE suffix calls this; no toolchain of Skylib's is used."""

def bazel_skylib_workspace():
    pass
