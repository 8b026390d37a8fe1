// Parsing costs more than checking, so a worker keeps recent cases by their
// text.

#ifndef ROLLFUZZ_EXECUTOR_CASECACHE_H
#define ROLLFUZZ_EXECUTOR_CASECACHE_H

#include "src/executor/Target.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

#include <unordered_map>

namespace rollfuzz {

class CaseCache {
public:
  /// Room for the cases that libFuzzer still draws from. It is full within
  /// minutes, after which each new case takes the place of the longest unused.
  static constexpr size_t kCapacity = 2048;

  /// What `parse` gives, now or when it was last called for this text.
  InputRef get(llvm::StringRef text, llvm::function_ref<InputRef()> parse) {
    auto [found, isNew] = entries.try_emplace(llvm::xxh3_64bits(text));
    found->second.lastUse = ++uses;
    if (isNew)
      found->second.input = parse();
    if (entries.size() > kCapacity)
      entries.erase(llvm::min_element(entries, [](auto &a, auto &b) {
        return a.second.lastUse < b.second.lastUse;
      }));
    return found->second.input;
  }

private:
  struct Entry {
    InputRef input;
    uint64_t lastUse = 0;
  };
  std::unordered_map<uint64_t, Entry> entries;
  uint64_t uses = 0;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_CASECACHE_H
