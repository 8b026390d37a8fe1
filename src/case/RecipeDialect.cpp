#include "src/case/RecipeDialect.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpImplementation.h"

#include "src/case/RecipeDialect.cpp.inc"
#define GET_OP_CLASSES
#include "src/case/RecipeOps.cpp.inc"

void rollfuzz::recipe::RecipeDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "src/case/RecipeOps.cpp.inc"
      >();
}
