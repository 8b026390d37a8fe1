// Everything that is added to the transform interpreter's source.

#ifndef ROLLFUZZ_INTERPRETER_EDITS_EDITS_H
#define ROLLFUZZ_INTERPRETER_EDITS_EDITS_H

namespace rollfuzz::planter {

enum class File { Interfaces, Ops };

/// A statement that becomes the first of a function, in every build.
struct Hook {
  const char *function, *statement;
};

/// All are in TransformInterfaces.cpp.
inline constexpr Hook kHooks[] = {
    {"TransformState::applyTransform",
     "if (rollfuzz::hooks::divertsStep()) "
     "return rollfuzz::hooks::observeStep(*this, transform);"},
    {"RegionScope::~RegionScope",
     "rollfuzz::hooks::leavingRegion(state, region);"},
    {"TransformState::setPayloadOps",
     "rollfuzz::hooks::binding(value, targets);"},
    {"TransformState::setPayloadValues",
     "rollfuzz::hooks::binding(handle, payloadValues);"},
    {"TransformState::replacePayloadOp",
     "rollfuzz::hooks::substituting(replacement);"},
    {"TransformState::replacePayloadValue",
     "rollfuzz::hooks::substituting(replacement);"},
    {"TrackingListener::notifyOperationReplaced",
     "rollfuzz::hooks::heardReplaced(op, newValues);"},
    {"TrackingListener::notifyOperationErased",
     "rollfuzz::hooks::heardErased(op);"},
};

/// The argument that follows `call`, in TransformOps.cpp, goes through `hook`.
inline constexpr struct {
  const char *function, *call, *hook;
} kGreedyOpsHook = {"ApplyPatternsOp::applyToOne", "applyOpPatternsGreedily(",
                    "rollfuzz::hooks::rewriting"};

struct TransformFault {
  const char *name, *change;
  File file;
  const char *function, *anchor;
  /// Takes the anchor's place. `$` is the anchor, and `FAULT` the switch.
  const char *replacement;
};

inline constexpr TransformFault kTransformFaults[] = {
    {"foreach-live-iterator",
     "foreach walks its first handle's own list, not a copy", File::Ops,
     "ForeachOp::apply",
     "for (size_t iterIdx = 0; iterIdx < numIterations; "
     "iterIdx++) {",
     "ArrayRef<Operation *> live; if (FAULT && numIterations && "
     "isa<Operation *>(payloads[0][0])) "
     "live = state.getPayloadOpsView(getTargets()[0]); "
     "$ if (!live.empty()) payloads[0][iterIdx] = live[iterIdx];"},
    {"scope-push-inherits",
     "a sequence's frame starts with the enclosing frame's reverse map",
     File::Ops, "SequenceOp::apply",
     "state.make_region_scope(*getBodyBlock()->getParent());",
     "$ if (FAULT) state.mappings.back().second->reverse = "
     "(state.mappings.end() - 2)->second->reverse;"},
    {"scope-pop-skipped",
     "the frame of a region that is not isolated is never dropped",
     File::Interfaces, "RegionScope::~RegionScope",
     "state.mappings.erase(region);",
     "if (!FAULT || "
     "region->getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>()) $"},
    {"scope-pop-clears-outer",
     "leaving a region also drops the enclosing frame's parameters",
     File::Interfaces, "RegionScope::~RegionScope",
     "state.regionStack.pop_back();",
     "$ if (FAULT && !state.mappings.empty()) "
     "state.mappings.back().second->params.clear();"},
    {"invalidation-outlives-scope",
     "a region's arguments stay invalidated after it is left", File::Interfaces,
     "RegionScope::~RegionScope", "state.invalidatedHandles.erase(handle);",
     "if (!FAULT) $"},
    {"lookup-crosses-isolation",
     "the look-up of an op's handles goes past an isolated region",
     File::Interfaces, "TransformState::getHandlesForPayloadOp",
     "!includeOutOfScope", "!FAULT && $"},
    {"callers-handles-stay",
     "erasing or replacing an op updates no handle beyond an isolated region",
     File::Interfaces, "TransformState::replacePayloadOp", "opHandles, true",
     "$ && !FAULT"},
    {"erased-result-stays", "erasing an op leaves its results in value handles",
     File::Interfaces, "TrackingListener::notifyOperationErased",
     "(void)replacePayloadValue(value, nullptr);", "if (!FAULT) $"},
    {"replacement-not-reversed", "a replacement op gets no reverse entry",
     File::Interfaces, "TransformState::replacePayloadOp",
     "mappings.reverse[replacement].push_back(handle);", "if (!FAULT) $"},
    {"failed-alternative-leaks",
     "a failed alternative's attributes reach the original scope", File::Ops,
     "AlternativesOp::apply", "failed = true;",
     "$ if (FAULT) for (auto [to, from] : llvm::zip(originals, clones)) "
     "to->setDiscardableAttrs(from->getDiscardableAttrDictionary());"},
    {"select-sorts-by-address", "select orders its result by address",
     File::Ops, "SelectOp::apply",
     "results.set(cast<OpResult>(getResult()), result);",
     "if (FAULT) llvm::sort(result); $"},
};

} // namespace rollfuzz::planter

#endif // ROLLFUZZ_INTERPRETER_EDITS_EDITS_H
