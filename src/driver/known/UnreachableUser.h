// `RewriterBase::eraseOp` erases blocks from the entry's last successor back,
// so it can erase a value that an unreachable block still uses.

#ifndef ROLLFUZZ_DRIVER_KNOWN_UNREACHABLEUSER_H
#define ROLLFUZZ_DRIVER_KNOWN_UNREACHABLEUSER_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct UnreachableUser : KnownBug {
  void nameRefusal(llvm::StringRef message, std::string &suffix) override {
    if (message == "expected that op has no uses" &&
        run->intent->erasesUnreachableBlock())
      suffix = "/beside-unreachable-block";
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_UNREACHABLEUSER_H
