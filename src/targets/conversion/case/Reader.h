#ifndef ROLLFUZZ_CONVERSION_CASE_READER_H
#define ROLLFUZZ_CONVERSION_CASE_READER_H

#include "src/targets/conversion/case/Case.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace rollfuzz {

/// Reads a case through MLIR's parser and verifier. An error names `file`, a
/// line and the cause. `isAction` says which action names exist.
llvm::Expected<Case>
readCase(llvm::StringRef text, llvm::StringRef file,
         llvm::function_ref<bool(llvm::StringRef)> isAction);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_READER_H
