#ifndef ROLLFUZZ_ALLOC_REUSEPOLICY_H
#define ROLLFUZZ_ALLOC_REUSEPOLICY_H

#include <array>
#include <cstdint>

namespace rollfuzz {

/// Which freed address a new op, block or block argument gets.
enum class ReusePolicy : uint8_t {
  /// None, so ASan sees every use after free.
  Never,
  /// The last one freed that had the same size, as a release build's malloc.
  BySize,
  /// The last one freed by any op, whatever its size.
  OneClass,
  /// One that a driver table still holds, and otherwise none.
  Aimed,
};
inline constexpr std::array kReusePolicyNames{"never", "by-size", "one-class",
                                              "aimed"};

struct ReuseChoice {
  ReusePolicy policy = ReusePolicy::Never;
  /// Bit N set: every 16th chance to reuse, from the Nth on, is passed over.
  uint16_t passOver = 0;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_ALLOC_REUSEPOLICY_H
