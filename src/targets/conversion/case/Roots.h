// The ops that a case hands to the conversion.

#ifndef ROLLFUZZ_CONVERSION_CASE_ROOTS_H
#define ROLLFUZZ_CONVERSION_CASE_ROOTS_H

#include "src/targets/conversion/case/Case.h"

namespace rollfuzz {

struct Roots {
  explicit Roots(const Case &input);

  /// In reading order. None holds another.
  Ids ops;
  /// The closest op around them all that is isolated from above, outside which
  /// no pattern may act. `kNone` if the top-level op is the root.
  Id scope = kNone;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_ROOTS_H
