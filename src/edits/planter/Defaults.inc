// The start of the planted driver: how a fault passes a default argument.

#include "src/support/Fault.h"

namespace rollfuzz {

template <typename T>
using HasEmptyState = decltype(T().empty());

/// Whether `T()` is a null, a zero or an empty list.
template <typename T>
inline constexpr bool kHasDefault =
    std::is_default_constructible_v<T> && std::is_move_assignable_v<T> &&
    (std::is_constructible_v<bool, T> || std::is_enum_v<T> ||
     llvm::is_detected<HasEmptyState, T>::value ||
     std::is_same_v<T, mlir::OpBuilder::InsertPoint>);

/// Set as the program starts, for each fault whose argument has a default.
template <int Number>
inline bool hasDefault = false;
template <int Number>
inline const bool kMarksDefault = hasDefault<Number> = true;

template <typename T>
[[clang::noinline]] static T &defaultFor(const T &like) {
  static std::optional<T> storage;
  if constexpr (std::is_same_v<T, mlir::Location>)
    return storage.emplace(mlir::UnknownLoc::get(like.getContext()));
  else
    return storage.emplace();
}

/// The argument as it came, unless the fault is on.
template <int Number, typename Argument>
[[clang::always_inline]] static inline Argument &&
orDefault(Argument &&argument) {
  using T = std::remove_cv_t<std::remove_reference_t<Argument>>;
  constexpr bool kIsLocation = std::is_same_v<T, mlir::Location>;
  if constexpr (kIsLocation || kHasDefault<T>) {
    (void)&kMarksDefault<Number>;
    if (activeFault == Number)
      return static_cast<Argument &&>(defaultFor<T>(argument));
  }
  return std::forward<Argument>(argument);
}

} // namespace rollfuzz
