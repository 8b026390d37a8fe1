#include "src/targets/conversion/case/RecipeDialect.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

#include "src/targets/conversion/case/RecipeDialect.cpp.inc"
#define GET_OP_CLASSES
#include "src/targets/conversion/case/RecipeOps.cpp.inc"

void rollfuzz::recipe::RecipeDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "src/targets/conversion/case/RecipeOps.cpp.inc"
      >();
}
