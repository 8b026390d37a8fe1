"""The substitutions that make MLIR take its IR from the pool, and show its rewrites and undos."""

def _observed(begins, call):
    """The call, between two hooks of src/driver/probe/Rewrites.h."""
    return "(rollfuzz::rewrites::%s ? rollfuzz::rewrites::callReturns(%s) : failure())" % (begins, call)

def _then(anchor, hook):
    return {anchor: "%s rollfuzz::rewrites::%s;" % (anchor, hook)}

# src/driver/probe/Probe.cpp defines the functions.
DRIVER_EDITS = {
    "regionToConverter[region]": "observeEntry(regionToConverter, region)",
    "std::make_unique<RewriteTy>(": "makeObserved<RewriteTy>(",
} | _then("function_ref<void(Diagnostic &)> reasonCallback) {", "matchFails(reasonCallback)")

APPLICATOR_EDITS = {
    call: _observed("patternIsCalled(*bestPattern, op, rewriter)", call)
    for call in [
        "bytecode->rewrite(rewriter, *pdlMatch, *mutableByteCodeState)",
        "pattern->matchAndRewrite(op, rewriter)",
    ]
} | _then("frozenPatternList(frozenPatternList) {", "applicatorIsMade()") | _then(" pdlMatches;", "visitBegins()")

REWRITER_EDITS = (
    _then("RewriterBase::eraseBlock(Block *block) {", "rewriterErases(block)") |
    _then("RewriterBase::eraseOp(Operation *op) {", "rewriterErases(op)") |
    _then("RewriterBase::finalizeOpModification(Operation *op) {", "rewriterModified(op)")
)

# Blocks and block arguments are the only classes with a use list that `new`
# creates, so one allocation function in their base class catches both.
USE_LIST_EDITS = {
    "class IRObjectWithUseList {": "class IRObjectWithUseList { ROLLFUZZ_POOLED_NEW(OperandType)",
    "#define MLIR_IR_USEDEFLISTS_H\n\n": "#define MLIR_IR_USEDEFLISTS_H\n#include \"src/alloc/Hooks.h\"\n",
}

OPERATION_EDITS = {
    "\n\nusing namespace mlir;": "\n#include \"src/alloc/Pool.h\"\nusing namespace mlir;",
    "return fold(constants, results);": "return %s;" % _observed("folderIsCalled(this)", "fold(constants, results)"),
    "mallocMem + prefixByteSize;": "mallocMem + prefixByteSize; rollfuzz::Pool::get().markBody(rawMem);",
    "(malloc(": "(rollfuzz::allocateOp(",
    " free(rawMem)": " rollfuzz::freeOp(rawMem)",
}

BUILDER_EDITS = {
    "\n\nusing namespace mlir;": "\n#include \"src/alloc/Events.h\"\nusing namespace mlir;",
    "OpBuilder::insert(Operation *op) {": "OpBuilder::insert(Operation *op) { if (rollfuzz::irEvents) rollfuzz::irEvents->inserted(op, listener);",
}
