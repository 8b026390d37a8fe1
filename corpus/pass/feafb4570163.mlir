// RUN: rollfuzz opt --force=96040411101800 --reuse one-class:12317 -- '--pass-pipeline=builtin.module(convert-scf-to-cf,convert-to-llvm)' %s
module {
}
