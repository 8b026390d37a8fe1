#ifndef ROLLFUZZ_CASE_RECIPEDIALECT_H
#define ROLLFUZZ_CASE_RECIPEDIALECT_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"

#include "src/case/RecipeDialect.h.inc"
#define GET_OP_CLASSES
#include "src/case/RecipeOps.h.inc"

#endif // ROLLFUZZ_CASE_RECIPEDIALECT_H
