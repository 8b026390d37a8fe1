"""Declares a fuzz target: its programs, and what the engine knows of it."""

load(":defs.bzl", "rollfuzz_binary")

def executor(
        name,
        library,
        builds,
        marker,
        most_bytes,
        oldest_mlir = 19,
        lacks = "",
        meets_bugs_of = [],
        commands = {},
        covered_files = [],
        uncounted_lines = ""):
    """Makes NAME_fuzzer, its other builds, and a test that replays corpus/NAME.

    Each program is both the target's executor and an ordinary libFuzzer binary.

    Args:
      name: as in `fuzz NAME` and corpus/NAME.
      library: what defines `kTarget`.
      builds: for "stock", "planted", "fixed" and any "profiled", the code under test.
      marker: text that each of its cases contains. Where a file has several, the
        target that is declared last wins. The first is the default, and has none.
      most_bytes: the size of the largest case file that it takes.
      oldest_mlir: the first major version that can have it.
      lacks: what the prefix lacks for it, and how to get that; empty if nothing.
      meets_bugs_of: other targets whose known findings its cases can show.
      commands: its own commands, each with a line for `--help`.
      covered_files: what `coverage` measures, below mlir/lib.
      uncounted_lines: in words, the lines of those that do not count.
    """
    program = name + "_fuzzer"
    common = [":entry_points", library]
    for build, deps in builds.items():
        is_stock = build == "stock"
        rollfuzz_binary(
            name = program + ("" if is_stock else "_" + build),
            tags = [] if is_stock else ["manual"],
            deps = common + deps,
        )
    native.cc_test(
        name = program + "_test",
        size = "small",
        args = ["$(rootpaths //corpus:%s)" % name],
        data = ["//corpus:" + name],
        linkopts = ["-fsanitize=address"],
        deps = common + builds["stock"],
    )
    entry = json.encode(dict(
        name = name,
        marker = marker,
        most_bytes = most_bytes,
        oldest_mlir = oldest_mlir,
        lacks = lacks,
        meets_bugs_of = meets_bugs_of,
        commands = commands,
        covered_files = covered_files,
        uncounted_lines = uncounted_lines,
    ))
    _entry(name = name + "_entry", json = entry)

_entry = rule(implementation = lambda ctx: [], attrs = {"json": attr.string()})

_write = rule(
    implementation = lambda ctx: ctx.actions.write(ctx.outputs.out, ctx.attr.text),
    attrs = {"out": attr.output(), "text": attr.string()},
)

def list_executors(name, out):
    """Writes what the engine reads, for each `executor` that comes before it."""
    entries = [each["json"] for each in native.existing_rules().values() if each["kind"] == "_entry"]
    _write(name = name, out = out, text = "[%s]\n" % ",\n".join(entries))
