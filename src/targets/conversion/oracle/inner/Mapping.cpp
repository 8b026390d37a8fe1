// The reference oracle, on the driver's mapping: after each rollback and each
// outermost attempt, and with casts looked through, it agrees with a model that
// has never read the driver's tables.
//
// It cannot see which casts there are, or the order of a value's pieces.

#include "src/driver/track/Recycled.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/DataFlow.h"
#include "src/targets/conversion/oracle/inner/Tables.h"
#include "src/targets/conversion/run/Events.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
/// Follows a value through the driver's mapping and casts.
struct MappingWalk {
  const RunState &run;
  const DriverState &state;
  Sources found;
  llvm::SmallVector<Address, 8> path;
  llvm::SmallVector<const Entry *, 8> followed;

  void follow(Address value) {
    // A cached cast leads back to its key, which then stands for itself.
    bool isBack = llvm::is_contained(path, value);
    const Entry *entry = isBack ? nullptr : state.find(Table::Mapping, {value});
    Id id = run.idOf(value);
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
    if (id == kNone || run.model.values[id].targets.size > 0)
      found.add(id);
    else
      addSources(run.model, id, found);
  }
};
} // namespace

/// Whether the entry leads just to the value's replacements, each of which is a
/// result that has been replaced in turn. Their checks then cover this value,
/// and a long chain is not walked again from each of its links.
static bool isInnerLink(const RunState &run, const PlainValue &value,
                        const Entry *entry) {
  return entry && value.targets.size > 0 &&
         llvm::equal(run.model.list(value.targets), entry->value,
                     [&](Id id, Address address) {
                       const PlainValue &next = run.model.values[id];
                       return next.fate == Fate::OpReplaced &&
                              run.addressOf(id) == address;
                     });
}

static void checkMapping(const RunState &run, const DriverState &state) {
  const PlainIR &model = run.model;
  for (size_t id = 0; id < model.values.size(); ++id) {
    const PlainValue &value = model.values[id];
    if (value.op == kNone ? value.block == kNone || value.original != kNone
                          : model.ops[value.op].kind == OpKind::Anchor)
      continue;
    Address address = run.addressOf(id);
    const Entry *entry = state.find(Table::Mapping, {address});
    if ((value.targets.size == 0 && !entry) || isInnerLink(run, value, entry))
      continue;
    Sources wanted;
    addSources(model, id, wanted);
    MappingWalk walk{run, state};
    walk.follow(address);
    if (wanted.agreesWith(walk.found))
      continue;
    run.log.report({Oracle::Reference, "mapping"}, Severity::Latent,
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

namespace {
struct MappingOracle : OnRun<TablesRead, AttemptStands> {
  void on(const TablesRead &read) override { checkMapping(run, read.state); }
  void on(const AttemptStands &) override {
    Recycled<Snapshot> now;
    run.driver->capture(now->driver);
    checkMapping(run, now->driver);
  }
};
} // namespace

/// With rollback off, the driver has no mapping.
static InEachRun<MappingOracle> mappingOracle([](const RunState &run) {
  return isJudged(run) && !run.isImmediate();
});
