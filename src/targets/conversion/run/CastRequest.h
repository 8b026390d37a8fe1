#ifndef ROLLFUZZ_CONVERSION_RUN_CASTREQUEST_H
#define ROLLFUZZ_CONVERSION_RUN_CASTREQUEST_H

#include "src/support/Address.h"
#include "src/targets/conversion/case/Case.h"

#include "mlir/IR/Location.h"
#include "mlir/IR/TypeRange.h"

namespace rollfuzz {

/// What a materialization callback is given. A cast tells only some of it.
struct CastRequest {
  /// The op before which it is to be built.
  Address place;
  mlir::TypeRange types;
  mlir::ValueRange inputs;
  mlir::Location location;
  std::optional<bool> isTarget;
  const ConverterRecipe *converter = nullptr;
  mlir::Type originalType;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_CASTREQUEST_H
