// The target `conversion`: generated IR and generated patterns, on the dialect
// conversion driver.

#ifndef ROLLFUZZ_CONVERSION_CONVERSIONTARGET_H
#define ROLLFUZZ_CONVERSION_CONVERSIONTARGET_H

#include "src/executor/Target.h"
#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

llvm::Expected<Case> readConversionCase(llvm::StringRef text,
                                        llvm::StringRef file);
InputRef asInput(Case input);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CONVERSIONTARGET_H
