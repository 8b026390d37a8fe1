// A finding as a GoogleTest file that needs nothing but MLIR.

#ifndef ROLLFUZZ_CONVERSION_EXPORT_EXPORT_H
#define ROLLFUZZ_CONVERSION_EXPORT_EXPORT_H

#include "src/protocol/Verdict.h"
#include "src/targets/conversion/case/Case.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace rollfuzz {

/// A test that fails while `finding` does its harm, which must be a crash or
/// wrong IR. The case runs only in child processes. `origin` goes into the
/// file's opening comment.
llvm::Expected<std::string> exportTest(Case input, const Finding &finding,
                                       const llvm::StringSet<> &known,
                                       llvm::StringRef origin);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_EXPORT_EXPORT_H
