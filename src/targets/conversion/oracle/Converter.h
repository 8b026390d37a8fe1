// The converter oracle: in the middle of a conversion, whatever it has cached
// by then, a type converter answers each kind of question as its rules say.
//
// It cannot see what the driver does with the answers.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_CONVERTER_H
#define ROLLFUZZ_CONVERSION_ORACLE_CONVERTER_H

#include "src/oracle/FindingLog.h"
#include "src/targets/conversion/case/Case.h"
#include "src/targets/conversion/case/PayloadDialect.h"

namespace mlir {
class TypeConverter;
} // namespace mlir

namespace rollfuzz {

/// Gives `converter` the attribute conversions that `checkConverter` expects.
void addAttributeRules(const ConverterRecipe &recipe,
                       const PayloadDialect &dialect,
                       mlir::TypeConverter &converter);

/// Asks about the operands, results and regions of `op`, and leaves it as it
/// is.
void checkConverter(const mlir::TypeConverter &converter,
                    const ConverterRecipe &recipe,
                    const PayloadDialect &dialect, mlir::Operation *op,
                    FindingLog &log);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_CONVERTER_H
