#ifndef ROLLFUZZ_TARGET_CONVERSIONTARGET_H
#define ROLLFUZZ_TARGET_CONVERSIONTARGET_H

#include "src/case/Case.h"
#include "src/target/Target.h"

namespace rollfuzz {

/// Generated IR and generated patterns, on the dialect conversion driver.
extern const Target kConversionTarget;

llvm::Expected<Case> readConversionCase(llvm::StringRef text,
                                        llvm::StringRef file);
InputRef asInput(Case input);

} // namespace rollfuzz

#endif // ROLLFUZZ_TARGET_CONVERSIONTARGET_H
