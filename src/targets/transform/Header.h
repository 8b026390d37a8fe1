// The comments by which a case says how it is run:
//
//   // FLAGS: --transform-interpreter=disable-expensive-checks
//   // REUSE: one-class 0

#ifndef ROLLFUZZ_TRANSFORM_HEADER_H
#define ROLLFUZZ_TRANSFORM_HEADER_H

#include "src/alloc/ReusePolicy.h"
#include "src/targets/transform/Outline.h"

namespace rollfuzz::handles {

struct Header {
  bool expensiveChecks = true;
  /// The twin that runs while fuzzing; `Never` for none.
  ReuseChoice reuse;
};

bool isHeaderLine(llvm::StringRef line);
Header readHeader(llvm::StringRef text);
/// Replaces the header that the lines have, if any.
void writeHeader(Lines &lines, const Header &header);

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_HEADER_H
