// Tells of IR as it is made and freed, on the stack of the code that does it.

#ifndef ROLLFUZZ_ALLOC_EVENTS_H
#define ROLLFUZZ_ALLOC_EVENTS_H

#include <cstdint>

namespace rollfuzz {

class IREvents {
public:
  virtual ~IREvents() = default;

  /// These take the pool's serial number.
  virtual void made(int32_t object) = 0;
  virtual void freed(int32_t object) = 0;
  /// A builder with this listener, which may be null, is about to insert `op`.
  virtual void inserted(const void *op, const void *listener) = 0;
};

/// Null while nobody listens.
inline IREvents *irEvents = nullptr;

} // namespace rollfuzz

#endif // ROLLFUZZ_ALLOC_EVENTS_H
