// Where to look for the code behind a finding. A run records no stacks as it
// goes. It names the deed instead, and a second run catches that in the act.

#ifndef ROLLFUZZ_PASS_TRACK_LEAD_H
#define ROLLFUZZ_PASS_TRACK_LEAD_H

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace rollfuzz::passes {

inline constexpr int kNoAttempt = -1;

/// Addresses of code, the innermost first.
using Stack = std::vector<uint64_t>;

struct Deed {
  enum Kind : uint8_t {
    /// Nothing narrower is known than the attempt, if that.
    Unknown,
    /// The finding was made while the code at fault was running.
    Witnessed,
    /// `subject` is the serial number of an object.
    Made,
    Freed,
    /// It is the index of a step.
    Logged,
    /// It is the address of `size` bytes in the pool.
    Wrote,
    /// The attempt's own code starts to run. What is caught for it is no stack,
    /// but each instruction in the order in which they are first reached.
    Entered,
  };
  Kind kind = Unknown;
  int64_t subject = 0;
  uint32_t size = 0;
  int attempt = kNoAttempt;

  auto fields() { return std::tie(kind, subject, size, attempt); }
};

struct Lead {
  std::string signature;
  Deed deed;
  /// That of the deed; or, unless `isExact`, of its attempt's first change.
  Stack stack;
  bool isExact = false;
  /// For an op that a builder made: the virtual table of its listener, if any.
  uint64_t listener = 0;

  auto fields() { return std::tie(signature, deed, stack, isExact, listener); }
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_LEAD_H
