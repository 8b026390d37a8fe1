#include "src/targets/conversion/oracle/Reference.h"

#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/DataFlow.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

namespace {
/// Follows a value through the driver's mapping and casts.
struct MappingWalk {
  const PlainIR &model;
  const DriverState &state;
  ValueAddresses addresses;
  Sources found;
  llvm::SmallVector<Address, 8> path;
  llvm::SmallVector<const Entry *, 8> followed;

  void follow(Address value) {
    // A cached cast leads back to its key, which then stands for itself.
    bool isBack = llvm::is_contained(path, value);
    const Entry *entry = isBack ? nullptr : state.find(Table::Mapping, {value});
    Id id = addresses.idOf(value);
    if (!entry && id == kNone) {
      entry = state.castDefining(value);
      found.partial |= entry && entry->key.size() > 1;
    }
    if (!entry)
      return addEnd(id);
    if (entry->value.empty())
      return found.add(Sources::kNothing);
    // A cast is passed a second time on the way back to its input, but no more.
    if (llvm::count(followed, entry) > isBack)
      return;
    followed.push_back(entry);
    path.push_back(value);
    for (Address next : entry->value)
      follow(next);
    path.pop_back();
  }

  /// An erased value needs no entry, but a replaced one does.
  void addEnd(Id id) {
    if (id == kNone || model.values[id].targets.size > 0)
      found.add(id);
    else
      addSources(model, id, found);
  }
};
} // namespace

/// Whether the entry leads just to the value's replacements, each of which is a
/// result that has been replaced in turn. Their checks then cover this value,
/// and a long chain is not walked again from each of its links.
static bool isInnerLink(const PlainIR &model, const PlainValue &value,
                        const Entry *entry, ValueAddresses addresses) {
  return entry && value.targets.size > 0 &&
         llvm::equal(model.list(value.targets), entry->value,
                     [&](Id id, Address address) {
                       const PlainValue &next = model.values[id];
                       return next.fate == Fate::OpReplaced &&
                              addresses.addressOf(id) == address;
                     });
}

void rollfuzz::checkMapping(const PlainIR &model, const DriverState &state,
                            ValueAddresses addresses, FindingLog &log) {
  for (size_t id = 0; id < model.values.size(); ++id) {
    const PlainValue &value = model.values[id];
    if (value.op == kNone ? value.block == kNone || value.original != kNone
                          : model.ops[value.op].kind == OpKind::Anchor)
      continue;
    Address address = addresses.addressOf(id);
    const Entry *entry = state.find(Table::Mapping, {address});
    if ((value.targets.size == 0 && !entry) ||
        isInnerLink(model, value, entry, addresses))
      continue;
    Sources wanted;
    addSources(model, id, wanted);
    MappingWalk walk{model, state, addresses};
    walk.follow(address);
    if (wanted.agreesWith(walk.found))
      continue;
    log.report({Oracle::Reference, "mapping"}, Severity::Latent,
               [&](Finding &finding) {
                 std::string name = valueName(model, id);
                 finding.summary =
                     "the driver's mapping disagrees with the model";
                 finding.details = {"expected: " + name + " stands for " +
                                        wanted.describe(model),
                                    "actual:   " + name + " stands for " +
                                        walk.found.describe(model)};
               });
  }
}

void rollfuzz::checkOutput(const PlainIR &model, const PlainIR &output,
                           FindingLog &log) {
  std::optional<Difference> difference = findDifference(model, output);
  if (!difference)
    return;
  log.report({Oracle::Reference, llvm::Twine("output-") + difference->what},
             Severity::WrongIR, [&](Finding &finding) {
               finding.summary =
                   "the output is not what the patterns asked for";
               finding.details = {"expected: " + difference->expected,
                                  "actual:   " + difference->actual};
             });
}
