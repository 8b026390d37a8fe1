"""Copies of MLIR's files with every fix that fits them."""

# What a fix may change, below mlir/lib. Each is compiled from source.
FIXABLE_FILES = [
    "Dialect/Transform/IR/TransformOps.cpp",
    "Dialect/Transform/Interfaces/TransformInterfaces.cpp",
    "IR/Builders.cpp",
    "IR/PatternMatch.cpp",
    "Rewrite/PatternApplicator.cpp",
    "Transforms/Utils/DialectConversion.cpp",
]

def run_fixer(name, out, subject, files):
    """Writes `out`; src/fixes/Fixer.cpp explains the others."""
    native.genrule(
        name = name,
        srcs = files + ["@mlir//:source/mlir/lib/" + file for file in FIXABLE_FILES],
        outs = [out],
        cmd = "$(location :fixer) $@ %s %s $(SRCS)" % (subject, "all" if subject == "catalog" else "$(fixes)"),
        tools = [":fixer"],
    )
