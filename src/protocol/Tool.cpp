#include "src/protocol/Tool.h"

#include "src/support/Version.h"

std::string rollfuzz::libraryVersion() {
  return
#include "src/protocol/hash.inc"
      " for MLIR " + std::string(kMlirRelease);
}
