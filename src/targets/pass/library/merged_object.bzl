"""All that Bazel compiled for a library, as one object file for other builds."""

load("@mlir//:config.bzl", "LLVM_TOOLS")

def _merged_object(ctx):
    objects = [
        file
        for linker_input in ctx.attr.library[CcInfo].linking_context.linker_inputs.to_list()
        for library in linker_input.libraries
        for file in library.objects
    ] + ctx.files.objects
    ctx.actions.run(
        executable = LLVM_TOOLS + "/ld.lld",
        arguments = ["--relocatable", "-o", ctx.outputs.out.path] + [file.path for file in objects],
        inputs = objects,
        outputs = [ctx.outputs.out],
    )

merged_object = rule(
    implementation = _merged_object,
    attrs = {
        "library": attr.label(providers = [CcInfo], mandatory = True),
        "objects": attr.label_list(allow_files = [".o"]),
        "out": attr.output(mandatory = True),
    },
)
