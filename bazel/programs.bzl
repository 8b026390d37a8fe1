"""A group of programs that the scripts build and copy together."""

def _programs(ctx):
    files = [program[DefaultInfo].files_to_run.executable for program in ctx.attr.srcs]
    listing = ctx.actions.declare_file(ctx.label.name + ".list")
    ctx.actions.write(listing, "".join([file.path + "\n" for file in files]))
    return [DefaultInfo(files = depset(files + [listing]), runfiles = ctx.runfiles(files))]

programs = rule(
    implementation = _programs,
    attrs = {"srcs": attr.label_list()},
)
