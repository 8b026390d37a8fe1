#include "src/driver/probe/DriverState.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

bool Entry::operator<(const Entry &other) const {
  return table != other.table ? table < other.table : key < other.key;
}

[[gnu::flatten]] const Entry *DriverState::find(Table table,
                                                const Addresses &key) const {
  auto at = llvm::partition_point(entries, [&](const Entry &entry) {
    return entry.table != table ? entry.table < table : entry.key < key;
  });
  return at != entries.end() && at->table == table && at->key == key ? &*at
                                                                     : nullptr;
}

const Entry *DriverState::castDefining(Address value) const {
  for (auto at = llvm::lower_bound(entries, Entry{Table::Casts});
       at != entries.end() && at->table == Table::Casts; ++at)
    if (llvm::is_contained(at->key, value))
      return &*at;
  return nullptr;
}
