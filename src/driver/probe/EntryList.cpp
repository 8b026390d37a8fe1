#include "src/driver/probe/EntryList.h"

#include <algorithm>

using namespace rollfuzz;

static constexpr int kTableShift = 56;

void EntryList::clear() {
  rows.clear();
  addresses.clear();
}

// Both are flattened, or they would call other files' instrumented templates.

[[gnu::flatten]] void EntryList::add(Table table, llvm::ArrayRef<Address> key,
                                     llvm::ArrayRef<Address> value) {
  rows.push_back(
      {static_cast<uint64_t>(table) << kTableShift |
           reinterpret_cast<uintptr_t>(key.empty() ? nullptr : key.front()),
       static_cast<uint32_t>(addresses.size()),
       static_cast<uint16_t>(key.size()), static_cast<uint16_t>(value.size())});
  for (llvm::ArrayRef<Address> part : {key, value})
    for (Address address : part)
      addresses.push_back(address);
}

[[gnu::flatten]] void EntryList::sortInto(DriverState &state) {
  std::sort(rows.begin(), rows.end(), [&](const Row &left, const Row &right) {
    if (left.order != right.order)
      return left.order < right.order;
    const Address *one = addresses.data() + left.first;
    const Address *other = addresses.data() + right.first;
    return std::lexicographical_compare(one, one + left.keySize, other,
                                        other + right.keySize);
  });
  state.entries.resize(rows.size());
  Entry *entry = state.entries.data();
  for (const Row &row : rows) {
    const Address *next = addresses.data() + row.first;
    auto fill = [&](Addresses &list, size_t count) {
      for (list.clear(); count > 0; --count)
        list.push_back(*next++);
    };
    entry->table = static_cast<Table>(row.order >> kTableShift);
    fill(entry->key, row.keySize);
    fill(entry->value, row.valueSize);
    ++entry;
  }
}
