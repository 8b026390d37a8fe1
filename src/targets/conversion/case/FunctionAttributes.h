// The attributes in which an `rf.func` keeps its `FunctionHead`.

#ifndef ROLLFUZZ_CONVERSION_CASE_FUNCTIONATTRIBUTES_H
#define ROLLFUZZ_CONVERSION_CASE_FUNCTIONATTRIBUTES_H

#include "src/targets/conversion/case/PayloadDialect.h"

namespace rollfuzz {

inline constexpr const char *kTypeAttribute = "function_type",
                            *kArgumentsAttribute = "arg_attrs",
                            *kNameAttribute = "sym_name";

void addFunctionAttributes(const PayloadDialect &dialect,
                           const FunctionHead &head,
                           mlir::OperationState &state);

/// What is wrong with them, or null.
const char *checkFunctionAttributes(const PayloadDialect &dialect,
                                    mlir::Operation *op);

/// An empty head if something is wrong with them.
FunctionHead readFunctionHead(const PayloadDialect &dialect,
                              mlir::Operation *op);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_FUNCTIONATTRIBUTES_H
