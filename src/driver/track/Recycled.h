// Under ASan, allocating a snapshot's buffers costs more than filling them, and
// freeing them pushes the driver's own memory out of the quarantine.

#ifndef ROLLFUZZ_DRIVER_TRACK_RECYCLED_H
#define ROLLFUZZ_DRIVER_TRACK_RECYCLED_H

#include <memory>
#include <vector>

namespace rollfuzz {

/// Owns a `T` that may still hold what an earlier owner left in it.
template <typename T>
class Recycled {
public:
  Recycled() {
    if (spares().empty())
      spares().push_back(new T);
    object.reset(spares().back());
    spares().pop_back();
  }

  T &operator*() const { return *object; }
  T *operator->() const { return object.get(); }

private:
  static std::vector<T *> &spares() {
    static auto &list = *new std::vector<T *>;
    return list;
  }
  struct Return {
    void operator()(T *used) const { spares().push_back(used); }
  };

  std::unique_ptr<T, Return> object;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_TRACK_RECYCLED_H
