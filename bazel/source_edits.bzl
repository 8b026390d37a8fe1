"""The substitutions that make MLIR take its IR from the pool, and show its undos."""

# src/driver/probe/Probe.cpp defines the functions.
DRIVER_EDITS = {
    "regionToConverter[region]": "observeEntry(regionToConverter, region)",
    "std::make_unique<RewriteTy>(": "makeObserved<RewriteTy>(",
}

# Blocks and block arguments are the only classes with a use list that `new`
# creates, so one allocation function in their base class catches both.
USE_LIST_EDITS = {
    "class IRObjectWithUseList {": "class IRObjectWithUseList { ROLLFUZZ_POOLED_NEW(OperandType)",
    "#define MLIR_IR_USEDEFLISTS_H\n\n": "#define MLIR_IR_USEDEFLISTS_H\n#include \"src/alloc/Hooks.h\"\n",
}

OPERATION_EDITS = {
    "\n\nusing namespace mlir;": "\n#include \"src/alloc/Pool.h\"\nusing namespace mlir;",
    "mallocMem + prefixByteSize;": "mallocMem + prefixByteSize; rollfuzz::Pool::get().markBody(rawMem);",
    "(malloc(": "(rollfuzz::allocateOp(",
    " free(rawMem)": " rollfuzz::freeOp(rawMem)",
}

BUILDER_EDITS = {
    "\n\nusing namespace mlir;": "\n#include \"src/alloc/Events.h\"\nusing namespace mlir;",
    "OpBuilder::insert(Operation *op) {": "OpBuilder::insert(Operation *op) { if (rollfuzz::irEvents) rollfuzz::irEvents->inserted(op, listener);",
}
