"""Copies of MLIR's files, with hooks, faults or fixes."""

DRIVER = "mlir/lib/Transforms/Utils/DialectConversion.cpp"

# What a fix may change. Each is compiled from source.
FIXABLE_FILES = [
    "mlir/lib/Dialect/Transform/IR/TransformOps.cpp",
    "mlir/lib/Dialect/Transform/Interfaces/TransformInterfaces.cpp",
    "mlir/lib/IR/Builders.cpp",
    "mlir/lib/IR/PatternMatch.cpp",
    "mlir/lib/Rewrite/PatternApplicator.cpp",
    DRIVER,
]

def edit(name, copies, faults = None, fixed = False, hooks = True, catalog = None, **kwargs):
    """Runs the editor of Editor.h.

    Args:
      name: the rule's name.
      copies: maps paths in llvm-project to outputs.
      faults: "driver" or "interpreter", to plant those. The first copy lists them.
      fixed: applies the fixes that `--define=fixes` chooses.
      hooks: false leaves out those of `hooks`.
      catalog: an output for the files of src/bugs, and which fixes fit.
      **kwargs: passed on to the rule.
    """
    own = ["edits:hooks"] if hooks else []
    own += ["edits:%s-faults" % faults] if faults else []
    own += ["bugs:fixes"] if fixed or catalog else []
    own += ["bugs:Fixture.inc", "bugs:lit_tests", "bugs:unit_tests"] if catalog else []
    own = ["@rollfuzz//src/" + label for label in own]
    paths = copies.keys() + [path for path in FIXABLE_FILES if (fixed or catalog) and path not in copies]
    tool = "@rollfuzz//src/edits:" + ("planter" if faults == "driver" else "editor")
    words = ["$(location %s)" % tool] + ["$(locations %s)" % label for label in own]
    words += ["--fixes=$(fixes)"] if fixed else []
    words += ["--catalog=$(location %s)" % catalog] if catalog else []
    for path in paths:
        output = "$(location %s)" % copies[path] if path in copies else ""
        words.append("%s,$(location @mlir//:source/%s),%s" % (path, path, output))
    native.genrule(
        name = name,
        srcs = own + ["@mlir//:source/" + path for path in paths],
        outs = copies.values() + ([catalog] if catalog else []),
        cmd = " ".join(words),
        tools = [tool],
        **kwargs
    )
