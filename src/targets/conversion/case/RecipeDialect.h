#ifndef ROLLFUZZ_CONVERSION_CASE_RECIPEDIALECT_H
#define ROLLFUZZ_CONVERSION_CASE_RECIPEDIALECT_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"

#include "src/targets/conversion/case/RecipeDialect.h.inc"
#define GET_OP_CLASSES
#include "src/targets/conversion/case/RecipeOps.h.inc"

#endif // ROLLFUZZ_CONVERSION_CASE_RECIPEDIALECT_H
