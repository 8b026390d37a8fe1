"""Joins C++ files into one, so that the headers they share are parsed and instantiated once."""

CombinedInfo = provider("What a combined file was made from.", fields = ["sources"])

def _combine(ctx):
    out = ctx.actions.declare_file(ctx.label.name + ".cpp")

    # Unlike #include, #line keeps the warnings that only a main file gets.
    ctx.actions.run_shell(
        inputs = ctx.files.srcs,
        outputs = [out],
        command = """out=$1; shift; for file; do echo "#line 1 \\"$file\\""; cat "$file"; echo; done >"$out" """,
        arguments = [out.path] + [file.path for file in ctx.files.srcs],
        mnemonic = "Combine",
        use_default_shell_env = True,
    )
    return [DefaultInfo(files = depset([out])), CombinedInfo(sources = ctx.files.srcs)]

combine = rule(implementation = _combine, attrs = {"srcs": attr.label_list(allow_files = [".cpp"])})
