#ifndef ROLLFUZZ_SUPPORT_NAMES_H
#define ROLLFUZZ_SUPPORT_NAMES_H

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace rollfuzz {

/// The name of an enumerator, from the array declared beside its enum.
template <typename Enum, size_t Count>
const char *nameIn(const std::array<const char *, Count> &names, Enum value) {
  return names[static_cast<size_t>(value)];
}

template <typename Enum, size_t Count>
std::optional<Enum> findNamed(const std::array<const char *, Count> &names,
                              std::string_view name) {
  size_t index = std::find(names.begin(), names.end(), name) - names.begin();
  return index < Count ? std::optional(static_cast<Enum>(index)) : std::nullopt;
}

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_NAMES_H
