"""Fills in a template of our own."""

def _substitute(ctx):
    ctx.actions.expand_template(
        template = ctx.file.src,
        output = ctx.outputs.out,
        substitutions = ctx.attr.substitutions,
    )

substitute = rule(
    implementation = _substitute,
    attrs = {
        "out": attr.output(mandatory = True),
        "src": attr.label(allow_single_file = True, mandatory = True),
        "substitutions": attr.string_dict(),
    },
)
