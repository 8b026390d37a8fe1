// On 19, a block argument that is replaced by a value of another type gets no
// cast.

#ifndef ROLLFUZZ_DRIVER_KNOWN_ARGUMENTCHANGESTYPE_H
#define ROLLFUZZ_DRIVER_KNOWN_ARGUMENTCHANGESTYPE_H

#include "src/driver/known/KnownBugs.h"

namespace rollfuzz::known {

struct ArgumentChangesType : KnownBug {
  void outputIsWrong() override {
    if (std::string name = run->intent->findRetypedArgument(); !name.empty())
      run->blameOutput({Oracle::Reference, "output", "argument-changes-type"},
                       name + " is replaced with a value of another type, and "
                              "no cast is built");
  }
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_ARGUMENTCHANGESTYPE_H
