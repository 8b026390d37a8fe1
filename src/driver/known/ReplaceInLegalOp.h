// The ops inside a recursively legal op are marked as ignored, and the rewriter
// asserts that an op which it replaces is not.

#ifndef ROLLFUZZ_DRIVER_KNOWN_REPLACEINLEGALOP_H
#define ROLLFUZZ_DRIVER_KNOWN_REPLACEINLEGALOP_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct ReplaceInLegalOp : KnownBug {
  void nameRefusal(llvm::StringRef, std::string &suffix) override {
    if (auto call = run->intent->currentCall();
        suffix.empty() && call && call->isOnShelteredOp)
      suffix = "/inside-recursively-legal-op";
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_REPLACEINLEGALOP_H
