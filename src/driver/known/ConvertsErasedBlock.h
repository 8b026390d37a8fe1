// On 19, the legalizer converts the blocks that a pattern moved, even into an
// op that is erased.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CONVERTSERASEDBLOCK_H
#define ROLLFUZZ_DRIVER_KNOWN_CONVERTSERASEDBLOCK_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct ConvertsErasedBlock : KnownBug {
  void nameRefusal(llvm::StringRef message, std::string &suffix) override {
    if (!run->intent->currentCall() &&
        message.starts_with("attempting to insert into a region"))
      suffix = "/by-the-legalizer";
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CONVERTSERASEDBLOCK_H
