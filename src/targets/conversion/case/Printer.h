#ifndef ROLLFUZZ_CONVERSION_CASE_PRINTER_H
#define ROLLFUZZ_CONVERSION_CASE_PRINTER_H

#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

/// The case's file. The text is the same under every MLIR version.
std::string printCase(const Case &input);

/// The ops of the outer block, in MLIR's generic form.
std::string printIR(const PlainIR &ir);

/// Names as `printIR` spells them: `%v3#1`, `%b2_0`, `^b2`, and for an op
/// `%v3 (rf.a)`. A view goes by the value that it shows, with a prime.
std::string valueName(const PlainIR &ir, Id value);
std::string valueNames(const PlainIR &ir, llvm::ArrayRef<Id> values);
std::string blockName(const PlainIR &ir, Id block);
std::string opName(const PlainIR &ir, Id op);
std::string describeHead(const FunctionHead &head);
std::string locationName(int32_t location);
std::string typeNames(llvm::ArrayRef<TypeKind> types);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_PRINTER_H
