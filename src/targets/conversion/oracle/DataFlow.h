// Compares two IRs with the driver's casts looked through.

#ifndef ROLLFUZZ_CONVERSION_ORACLE_DATAFLOW_H
#define ROLLFUZZ_CONVERSION_ORACLE_DATAFLOW_H

#include "src/targets/conversion/case/PlainIR.h"

#include <optional>
#include <string>

namespace rollfuzz {

/// The values that a use comes from, through replacements and casts.
struct Sources {
  /// Stands for a dropped value, and for a cast with no input.
  static constexpr Id kNothing = -2;

  /// Sorted and distinct. A null operand is `kNone`.
  Ids ids;
  /// The use is one piece of these values, so it may come from only some.
  bool partial = false;
  /// The way back from the use meets a cycle of casts, and one that has only
  /// the driver's casts in it.
  bool cyclic = false, cyclicInDriversCasts = false;

  void add(Id id);
  bool agreesWith(const Sources &other) const;
  std::string describe(const PlainIR &ir) const;
};

void addSources(const PlainIR &ir, Id value, Sources &sources);

struct Difference {
  /// For a signature, such as "operand" or "block".
  const char *what;
  std::string expected, actual;
};

/// The first difference between the live ops of two IRs.
std::optional<Difference> findDifference(const PlainIR &expected,
                                         const PlainIR &actual);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ORACLE_DATAFLOW_H
