#include "src/probe/DriverState.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

bool Entry::operator<(const Entry &other) const {
  return table != other.table ? table < other.table : key < other.key;
}

void DriverState::setEntries(std::vector<Entry> &unsorted) {
  // An entry is slow to move, so each is moved once.
  auto order = llvm::to_vector<256>(llvm::make_pointer_range(unsorted));
  std::sort(order.begin(), order.end(), llvm::deref<std::less<>>());
  entries.clear();
  entries.reserve(order.size());
  for (Entry *entry : order)
    entries.push_back(std::move(*entry));
}

const Entry *DriverState::find(Table table, const Addresses &key) const {
  Entry wanted{table, key};
  auto at = llvm::lower_bound(entries, wanted);
  return at == entries.end() || wanted < *at ? nullptr : &*at;
}

const Entry *DriverState::castDefining(Address value) const {
  for (auto at = llvm::lower_bound(entries, Entry{Table::Casts});
       at != entries.end() && at->table == Table::Casts; ++at)
    if (llvm::is_contained(at->key, value))
      return &*at;
  return nullptr;
}
