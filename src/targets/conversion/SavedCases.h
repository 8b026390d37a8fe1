// For tests.

#ifndef ROLLFUZZ_CONVERSION_SAVEDCASES_H
#define ROLLFUZZ_CONVERSION_SAVEDCASES_H

#include "src/executor/Target.h"
#include "src/support/Files.h"

namespace rollfuzz {

inline InputRef loadSaved(const std::string &path) {
  return llvm::cantFail(kTarget.read(llvm::cantFail(readFile(path)), path));
}

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_SAVEDCASES_H
