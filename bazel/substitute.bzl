"""Copies an upstream file with a few short anchors replaced."""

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
