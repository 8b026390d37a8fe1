"""Stands in for rules_python offline: Bazel's own tools load these two names."""

def py_binary(name, **kwargs):
    native.py_binary(name = name, **kwargs)  # buildifier: disable=native-py

def py_test(name, **kwargs):
    native.py_test(name = name, **kwargs)  # buildifier: disable=native-py
