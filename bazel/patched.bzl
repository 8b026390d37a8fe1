"""Compiles the files that a patch touches, in the place of their prebuilt objects.

scripts/build-patched lists them in `rollfuzz.changed`, at the root of its copy.
"""

_MLIR = "external/mlir"

# It has the headers that test passes and unit tests share.
_TEST_DIALECT = "mlir/test/lib/Dialect/Test"

# Which programs need a file, by the first prefix of its path that matches.
_GROUPS = {
    "mlir/lib/IR/": "core",
    "mlir/lib/Rewrite/": "core",
    "mlir/lib/Transforms/Utils/": "core",
    "mlir/lib/": "dialects",
    "mlir/test/lib/": "test_passes",
    "mlir/unittests/": "unit_tests",
}  # buildifier: disable=unsorted-dict-items

def _folders_read_by(file):
    return [file.rpartition("/")[0]] + ([] if file.startswith("mlir/lib/") else [_TEST_DIALECT])

def _read_tablegen(ctx, folder):
    """Maps each file that a folder's CMakeLists.txt generates to its input and flags."""
    generated, definitions = {}, None
    listing = ctx.path(folder + "/CMakeLists.txt")
    for line in ctx.read(listing, watch = "yes").splitlines() if listing.exists else []:
        command, _, rest = line.strip().partition("(")
        words = [word for word in rest.rstrip(")").split(" ") if word]
        if command == "set" and words[:1] == ["LLVM_TARGET_DEFINITIONS"]:
            definitions = words[1]
        elif command == "mlir_tablegen" and line.endswith(")") and "$" not in line:
            generated[words[0]] = [definitions] + words[1:]
        elif command == "add_sharded_ops":
            generated[words[0] + ".h.inc"] = [words[0] + ".td", "-gen-op-decls", "-op-shard-count=" + words[1]]
    return generated

def read_changes(ctx, source):
    """For the repository rule. Gives what `patched_libraries` takes.

    Args:
      ctx: the rule's context.
      source: the root of llvm-project.

    Returns:
      The files, and for each folder that they read, what it generates.
    """
    listing = ctx.path(source + "/rollfuzz.changed")
    ctx.watch(listing)
    files = ctx.read(listing).splitlines() if listing.exists else []
    for folder in ["mlir/test/lib", "mlir/unittests"] if files else []:
        ctx.symlink(source + "/" + folder, "source/" + folder)
    folders = [folder for file in files for folder in _folders_read_by(file)]
    return {"files": files, "folders": {folder: _read_tablegen(ctx, source + "/" + folder) for folder in folders}}

# buildifier: disable=unnamed-macro
def patched_libraries(changes, compiled, copts, include_roots, deps):
    """Makes `patched_GROUP` for each group. All are empty unless there is a patch.

    Args:
      changes: from `read_changes`.
      compiled: the files that every build compiles anyway.
      copts: compiler options.
      include_roots: where .td files are sought.
      deps: for each group, the archives whose members it replaces.
    """
    headers = {}
    for folder, generated in changes["folders"].items():
        headers[folder] = native.glob(["source/%s/**/*.h" % folder], allow_empty = True)
        includes = " ".join(["-I external/mlir/" + root for root in include_roots + ["source/" + folder]])
        for out, words in generated.items():
            headers[folder].append("generated/%s/%s" % (folder, out))
            native.genrule(
                name = "generate/%s/%s" % (folder, out),
                srcs = ["bin/mlir-tblgen", ":td_files"] + native.glob(["source/%s/*.td" % folder]),
                outs = headers[folder][-1:],
                cmd = "$(location bin/mlir-tblgen) %s external/mlir/source/%s/%s -o $@" % (includes, folder, " ".join(words)),
            )
    for group, archives in deps.items():
        files = [
            file
            for file in changes["files"]
            if file not in compiled and [each for prefix, each in _GROUPS.items() if file.startswith(prefix)][0] == group
        ]
        folders = {folder: None for file in files for folder in _folders_read_by(file)}

        # Its headers are private, so that nothing else is compiled again.
        native.cc_library(
            name = "patched_" + group,
            srcs = ["source/" + file for file in files] + {header: None for folder in folders for header in headers[folder]}.keys(),
            copts = copts + ([] if group == "core" else ["-O0"]) + [
                "-I" + root + folder
                for folder in folders
                for root in [_MLIR + "/source/", "$(GENDIR)/" + _MLIR + "/generated/"]
            ],
            linkstatic = True,
            deps = archives + ["@rollfuzz//src/oracle:assertions"],
            alwayslink = True,
        )
