// Built with -fno-access-control.

#include "src/targets/transform/Invariants.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;
using transform::TransformState;

namespace {
/// An entity, and a handle that holds it.
using Link = std::pair<Address, Address>;
using Links = std::vector<Link>;

/// Each list is sorted, with no repeats.
struct StateLinks {
  explicit StateLinks(const TransformState &state);

  Links forward, reverse;
  /// Reverse entries that are in a frame other than their handle's.
  Links misplaced;
  /// What the state answers when asked for the handles of each entity.
  Links lookedUp;
};
} // namespace

static Value handleOf(Link link) {
  return Value::getFromOpaquePointer(link.second);
}

StateLinks::StateLinks(const TransformState &state) {
  SmallVector<Value> answers;
  for (const auto &entry : state.mappings) {
    const auto &frame = *entry.second;
    auto link = [&](Address entity, ArrayRef<Value> holders) {
      for (Value handle : holders)
        (handle.getParentRegion() == entry.first ? reverse : misplaced)
            .emplace_back(entity, handle.getImpl());
      for (Value handle : answers)
        lookedUp.emplace_back(entity, handle.getImpl());
      answers.clear();
    };
    // A null marks an erased op until the list is compacted.
    for (const auto &[handle, ops] : frame.direct)
      for (Operation *op : ops)
        if (op)
          forward.emplace_back(op, handle.getImpl());
    for (const auto &[handle, values] : frame.values)
      for (Value value : values)
        forward.emplace_back(value.getImpl(), handle.getImpl());
    for (const auto &[op, holders] : frame.reverse) {
      (void)state.getHandlesForPayloadOp(op, answers);
      link(op, holders);
    }
    for (const auto &[value, holders] : frame.reverseValues) {
      (void)state.getHandlesForPayloadValue(value, answers);
      link(value.getImpl(), holders);
    }
  }
  for (Links *links : {&forward, &reverse, &misplaced, &lookedUp}) {
    llvm::sort(*links);
    links->erase(llvm::unique(*links), links->end());
  }
}

static Links without(const Links &links, const Links &others) {
  Links rest;
  std::set_difference(links.begin(), links.end(), others.begin(), others.end(),
                      std::back_inserter(rest));
  return rest;
}

static void checkFrames(HandleWatch &watch, ArrayRef<Region *> actual,
                        ArrayRef<Region *> running, StringRef table) {
  // The first is that of the region around the entry point.
  actual = actual.drop_front(!actual.empty());
  if (actual == running)
    return;
  watch.report({{Oracle::Scope,
                 table + (actual.size() > running.size() ? "-left" : "-lost")},
                Severity::Latent},
               [&](Finding &finding) {
                 finding.summary =
                     "the frames are not those of the running regions";
                 finding.details = {(Twine(running.size()) + " running, " +
                                     Twine(actual.size()) + " in the state")
                                        .str()};
               });
}

void handles::checkInvariants(HandleWatch &watch) {
  const TransformState &state = *watch.calls.back().state;
  SmallVector<Region *> running, stack;
  for (const Call &call : watch.calls)
    if (call.running)
      running.push_back(call.running);
  for (const TransformState::RegionScope *scope : state.regionStack)
    stack.push_back(scope->region);
  checkFrames(watch, llvm::to_vector(llvm::make_first_range(state.mappings)),
              running, "frame");
  checkFrames(watch, stack, running, "stack-entry");

  auto refute = [&](const Links &wrong, Oracle oracle, StringRef what,
                    StringRef summary) {
    for (Link link : wrong) {
      Value handle = handleOf(link);
      watch.report({{oracle, what, nameIn(kSortNames, sortOf(handle))},
                    Severity::Latent,
                    handle},
                   [&](Finding &finding) {
                     finding.summary = summary;
                     finding.details = {watch.nameOf(handle) + " and " +
                                        watch.holdings->namer.nameOfEntity(
                                            sortOf(handle), link.first)};
                   });
    }
  };
  StateLinks links(state);
  refute(links.misplaced, Oracle::Scope, "entry-in-other-frame",
         "a frame has a reverse entry for another region's handle");
  refute(without(links.forward, links.reverse), Oracle::Reverse,
         "entry-missing", "a handle's payload has no reverse entry");
  refute(without(links.reverse, links.forward), Oracle::Reverse, "entry-left",
         "a reverse entry names a handle that does not hold it");

  Links inSight = links.reverse;
  llvm::erase_if(inSight,
                 [&](Link link) { return !watch.isInSight(handleOf(link)); });
  refute(without(links.lookedUp, inSight), Oracle::Lookup, "crosses-isolation",
         "a look-up finds a handle beyond a region isolated from above");
  refute(without(inSight, links.lookedUp), Oracle::Lookup, "misses-handle",
         "a look-up misses a handle that is in scope");
}
