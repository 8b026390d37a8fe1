// What a handle can hold.

#ifndef ROLLFUZZ_INTERPRETER_ENTITIES_H
#define ROLLFUZZ_INTERPRETER_ENTITIES_H

#include "src/alloc/Pool.h"
#include "src/support/Address.h"

#include "llvm/ADT/ArrayRef.h"

#include <array>

namespace rollfuzz::handles {

enum class Sort : uint8_t { Op, Value, Param };
inline constexpr std::array kSortNames{"op", "value", "param"};

/// Payload ops, payload values or attributes, by address.
using Entities = llvm::SmallVector<Address, 4>;

/// The first freed one, or null.
inline Address findFreed(llvm::ArrayRef<Address> entities) {
  for (Address entity : entities)
    if (Pool::get().isFreed(entity))
      return entity;
  return nullptr;
}

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_INTERPRETER_ENTITIES_H
