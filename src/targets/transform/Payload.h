// Payload with much for DCE, CSE, folding and conversion to do.
//
// `%x` is an i32 and `%i` an index. Each function has a condition `%c` and a
// loop step `%n`.

#ifndef ROLLFUZZ_TRANSFORM_PAYLOAD_H
#define ROLLFUZZ_TRANSFORM_PAYLOAD_H

#include "src/targets/transform/Writer.h"

namespace rollfuzz::handles {

/// The ops that payload may hold, before or after a conversion.
inline constexpr const char *kPayloadOps[] = {
    "arith.addi",     "arith.muli",       "arith.subi",
    "arith.constant", "arith.index_cast", "arith.mulsi_extended",
    "scf.if",         "scf.for",          "func.call",
    "llvm.add",       "llvm.mul",         "builtin.unrealized_conversion_cast"};

void writePayloadOp(Writer &writer, int depth);
void writePayloadFunction(Writer &writer);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_PAYLOAD_H
