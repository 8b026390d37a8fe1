#ifndef ROLLFUZZ_SUPPORT_ADDRESS_H
#define ROLLFUZZ_SUPPORT_ADDRESS_H

namespace rollfuzz {

/// Names an object that may be gone, so it is never dereferenced unchecked. A
/// value is its `getImpl()`, and anything else is itself.
using Address = const void *;

/// For those who know that the object is still there.
template <typename Object>
Object *objectAt(Address address) {
  return static_cast<Object *>(const_cast<void *>(address));
}

} // namespace rollfuzz

#endif // ROLLFUZZ_SUPPORT_ADDRESS_H
