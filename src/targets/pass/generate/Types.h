// Types and attributes near given ones, for any dialect.

#ifndef ROLLFUZZ_PASS_GENERATE_TYPES_H
#define ROLLFUZZ_PASS_GENERATE_TYPES_H

#include "src/support/Random.h"

#include "mlir/IR/BuiltinTypes.h"

namespace rollfuzz::passes {

/// It may be null, or the same.
mlir::Type drawTypeLike(mlir::Type type, Random &random);

// In Attributes.cpp. Each may give null.

/// These change a number, a keyword or a list in the text, and parse it again.
mlir::Type respell(mlir::Type type, Random &random);
mlir::Attribute respell(mlir::Attribute attribute, Random &random);

/// The value of a constant of that type. It is like `old`, if that is given.
mlir::Attribute drawConstant(mlir::Type type, mlir::Attribute old,
                             Random &random);

/// A guess at what an attribute of that name may be.
mlir::Attribute guessAttribute(mlir::StringAttr name, Random &random);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_TYPES_H
