#ifndef ROLLFUZZ_SUPPORT_NAMES_H
#define ROLLFUZZ_SUPPORT_NAMES_H

#include <array>
#include <cstddef>

namespace rollfuzz {

/// The name of an enumerator, from the array declared beside its enum.
template <typename Enum, size_t Count>
const char *nameIn(const std::array<const char *, Count> &names, Enum value) {
  return names[static_cast<size_t>(value)];
}

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_NAMES_H
