// Names the code on a stack, through ASan's symbolizer, and tells a pass's own
// code from that of MLIR's core, of the C++ library and of rollfuzz.

#ifndef ROLLFUZZ_PASS_RUN_FRAMES_H
#define ROLLFUZZ_PASS_RUN_FRAMES_H

#include "src/targets/pass/track/Lead.h"

namespace rollfuzz::passes {

struct Frame {
  /// Without its parameters and template arguments.
  std::string function;
  /// `FILE:LINE`; empty in code that has no line tables.
  std::string place;
  bool isLibrary;
};

/// From the innermost frame that is not the sanitizer's or rollfuzz's, up to
/// the driver's call of the pattern, or the pass manager's of the pass. Empty
/// if there is no symbolizer.
std::vector<Frame> describeStack(const Stack &stack);

bool hasSymbolizer();

/// The class that has this virtual table; empty if no symbol says.
std::string nameOfClass(uint64_t virtualTable);

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_RUN_FRAMES_H
