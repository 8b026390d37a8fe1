// Holds back what child processes write to standard output and error, so that
// it can be passed on later, or dropped.

#ifndef ROLLFUZZ_PASS_HELDSTREAMS_H
#define ROLLFUZZ_PASS_HELDSTREAMS_H

#include <array>

namespace rollfuzz::passes {

class HeldStreams {
public:
  /// False for a terminal, to which a tool writes otherwise than to a file.
  static bool canHold();

  HeldStreams();
  HeldStreams(const HeldStreams &) = delete;
  ~HeldStreams();

  /// Puts the real streams back.
  void release();
  /// After that: false if they cannot be written.
  bool passOn() const;

private:
  /// If the two streams are one file they share `held`, to keep their order.
  std::array<int, 2> real{}, held{};
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_HELDSTREAMS_H
