// The numbered story of a run, and the names of what took part in it.

#ifndef ROLLFUZZ_CONVERSION_RUN_TRACE_H
#define ROLLFUZZ_CONVERSION_RUN_TRACE_H

#include "src/alloc/Pool.h"
#include "src/driver/track/Snapshot.h"

#include "llvm/ADT/DenseMap.h"

namespace rollfuzz {

class Bindings;

class Trace : public Witness {
public:
  Trace(const Bindings &bound, bool keepsText)
      : bound(bound), keepsText(keepsText) {}

  /// Adds a line; `text` is called only if lines are kept.
  void add(size_t depth, llvm::function_ref<std::string()> text);
  /// Also adds each later line to `copy`, which outlives a crash.
  void copyTo(std::vector<std::string> &copy) { mirror = &copy; }
  size_t size() const { return Pool::get().clock; }
  std::vector<std::string> linesFrom(size_t first) const;

  /// Remembers that a table held `address` after it was freed.
  void noteStale(const Entry &entry, Address address);
  /// For each such address that was reused: what lived there, which step freed
  /// it, and what came to live there.
  std::vector<std::string> describeReuse() const;

  std::string nameOf(Address address) const override;
  std::string historyOf(Address address) const override;
  std::string show(const Fact &fact) const override;

private:
  std::string nameOfObject(Serial serial) const;
  std::string describeEnd(Serial serial) const;

  const Bindings &bound;
  bool keepsText;
  std::vector<std::string> lines, *mirror = nullptr;
  llvm::DenseMap<Serial, Table> staleObjects;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_TRACE_H
