// RUN: rollfuzz opt --force --reuse never -- '--pass-pipeline=builtin.module(convert-memref-to-spirv)' %s
module {
}
