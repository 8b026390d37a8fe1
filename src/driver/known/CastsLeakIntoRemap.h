// A pattern with no converter is promised replacements and never casts, but a
// cached cast of one value to several is handed to it.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTSLEAKINTOREMAP_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTSLEAKINTOREMAP_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

/// In its adaptor, where the reference oracle sees it.
inline const Signature kCastsLeakIntoAdaptor{Oracle::Reference, "adaptor",
                                             "cast-among-several"};
/// With a converter, as the inputs of a new cast.
inline const Signature kCastsLeakIntoCast{Oracle::Handover, "cast-inputs",
                                          "cast-among-several"};

struct CastsLeakIntoRemap : KnownBug {
  void nameRefusal(llvm::StringRef, std::string &suffix) override {
    if (auto call = run->intent->currentCall(); suffix.empty() && call &&
                                                call->idiom == Idiom::Remap &&
                                                !call->hasConverter)
      suffix = "/without-converter";
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CASTSLEAKINTOREMAP_H
