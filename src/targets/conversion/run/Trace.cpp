#include "src/targets/conversion/run/Trace.h"

#include "src/driver/track/Capture.h"
#include "src/targets/conversion/actions/Bindings.h"

#include "llvm/Support/FormatVariadic.h"

using namespace rollfuzz;

void Trace::add(size_t depth, llvm::function_ref<std::string()> text) {
  int number = ++Pool::get().clock;
  if (!keepsText)
    return;
  lines.push_back(llvm::formatv("{0,3}  {1}{2}", number,
                                std::string(2 * depth, ' '), text()));
  if (mirror)
    mirror->push_back(lines.back());
}

std::vector<std::string> Trace::linesFrom(size_t first) const {
  return {lines.begin() + std::min(first, lines.size()), lines.end()};
}

std::string Trace::nameOfObject(Serial serial) const {
  std::string name = bound.nameOfObject(serial);
  return name.empty() ? "an unnamed object" : name;
}

std::string Trace::nameOf(Address address) const {
  if (!address)
    return "null";
  std::string name = bound.nameOf(address);
  return name.empty() ? nameOfObject(Pool::get().serialAt(address)) : name;
}

std::string Trace::describeEnd(Serial serial) const {
  size_t step = Pool::get().allObjects()[serial].freedAt;
  std::string text =
      nameOfObject(serial) + " was freed by step " + std::to_string(step);
  if (step == 0 || step > lines.size())
    return text;
  llvm::StringRef line = llvm::StringRef(lines[step - 1]).ltrim("0123456789 ");
  line.consume_back(" " + nameOfObject(serial));
  return text + " (" + line.str() + ")";
}

std::string Trace::historyOf(Address address) const {
  return describeEnd(Pool::get().serialAt(address)) +
         "; nothing lives there now";
}

void Trace::noteStale(const Entry &entry, Address address) {
  if (!keepsText)
    return;
  // Of the tables that hold an object, the first is the one that matters most.
  Table &table =
      staleObjects.try_emplace(Pool::get().serialAt(address), entry.table)
          .first->second;
  table = std::min(table, entry.table);
}

std::vector<std::string> Trace::describeReuse() const {
  // Nearly every undo leaves `mappedTo` stale, so it is told only for want of
  // more.
  bool hasMore = llvm::any_of(staleObjects, [](const auto &stale) {
    return stale.second != Table::MappedTo &&
           stale.second != Table::RegionConverters;
  });
  std::vector<std::string> result;
  for (auto [serial, object] : llvm::enumerate(Pool::get().allObjects())) {
    auto stale = staleObjects.find(object.predecessor);
    if (stale == staleObjects.end() ||
        (hasMore && stale->second == Table::MappedTo))
      continue;
    std::string name = nameOfObject(serial);
    bool isNamesake = name == nameOfObject(object.predecessor);
    result.push_back(
        describeEnd(object.predecessor) + "; `" +
        nameIn(kTableNames, stale->second) + "` kept its address, where " +
        (isNamesake ? "a new object with the same name" : "the new " + name) +
        " then lived");
  }
  return result;
}

std::string Trace::show(const Fact &fact) const { return showFact(fact); }
