// Built with -fno-access-control.

#include "src/targets/transform/Probe.h"

#include "src/interpreter/Rules.h"

#include "mlir/Dialect/Transform/Interfaces/MatchInterfaces.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;
using transform::TransformOpInterface;
using transform::TransformState;

static bool isInScript(Operation *op) {
  return op->getName().getDialectNamespace() == "transform";
}

static Kind kindOf(TransformOpInterface op, StringRef name) {
  return llvm::StringSwitch<Kind>(name)
      .Case("sequence", Kind::Sequence)
      .Case("include", Kind::Include)
      .Case("foreach", Kind::Foreach)
      .Case("foreach_match", Kind::ForeachMatch)
      .Case("collect_matching", Kind::Collect)
      .Case("alternatives", Kind::Alternatives)
      .Case("merge_handles", Kind::Merge)
      .Case("split_handle", Kind::Split)
      .Case("replicate", Kind::Replicate)
      .Case("cast", Kind::Cast)
      .Case("num_associations", Kind::Count)
      .Cases({"annotate", "apply_cse", "apply_dce", "apply_licm",
              "apply_patterns", "apply_registered_pass"},
             Kind::Rewrite)
      .Case("apply_conversion_patterns", Kind::Conversion)
      .Default(transform::doesModifyPayload(op) ? Kind::Foreign : Kind::Query);
}

Probe::Probe(Operation *root, StringRef text)
    : root(root), namer([text](StringRef) { return text.str(); }) {
  namer.setMainFile(root);
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (!isa<TransformOpInterface>(op))
      return WalkResult::advance();
    readStep(op, kNoBody, 0);
    return WalkResult::skip();
  });
  // A matcher may stand after its user, so it has a number only now.
  for (auto [address, id] : collectors) {
    Operation *op = asOp(address);
    Operation *matcher = SymbolTable::lookupNearestSymbolFrom(
        op, op->getAttrOfType<SymbolRefAttr>("matcher"));
    plain.steps[id].matcher = bodyOf(&matcher->getRegion(0)).value_or(kNoBody);
  }
}

int Probe::addHandle(Value value, int body) {
  plain.handles.push_back({sortOf(value), body});
  handleLabels.emplace_back(value);
  return ids[value.getImpl()] = plain.handles.size() - 1;
}

void Probe::readStep(Operation *op, int body, int position) {
  auto transform = cast<TransformOpInterface>(op);
  StringRef name = op->getName().stripDialect();
  Transform step{name, kindOf(transform, name), body, position};
  if (body != kNoBody) {
    for (Value operand : op->getOperands())
      step.operands.push_back(ids.lookup(operand.getImpl()));
    for (OpOperand *operand : transform.getConsumedHandleOpOperands())
      step.consumed.push_back(ids.lookup(operand->get().getImpl()));
    for (Value result : op->getResults())
      step.results.push_back(addHandle(result, body));
  }
  step.allowsRepeats = transform.allowsRepeatedHandleOperands();
  step.deduplicates = static_cast<bool>(op->getAttr("deduplicate"));
  step.suppresses = suppressesFailures(op);
  if (auto overflow = op->getAttrOfType<IntegerAttr>("overflow_result"))
    step.overflowResult = overflow.getInt();
  if (auto fails = op->getAttrOfType<BoolAttr>("fail_on_payload_too_small"))
    step.acceptsTooFew = !fails.getValue();
  if (auto passes = op->getAttrOfType<BoolAttr>("pass_through_empty_handle"))
    step.acceptsNone = passes.getValue();
  auto limit = op->getAttrOfType<IntegerAttr>("max_num_rewrites");
  step.revisitsTarget =
      name == "apply_patterns" &&
      (op->getAttr("apply_cse") || (limit && limit.getInt() != -1));
  for (Region &region : op->getRegions())
    if (!region.empty())
      step.bodies.push_back(readBody(region));
  ids[op] = plain.steps.size();
  if (step.kind == Kind::Collect)
    collectors.emplace_back(op, plain.steps.size());
  plain.steps.push_back(step);
  stepLabels.emplace_back(op);
}

int Probe::readBody(Region &region) {
  int id = ids[&region] = plain.bodies.size();
  plain.bodies.emplace_back();
  Body body;
  body.isIsolated =
      region.getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>();
  for (Value argument : region.getArguments())
    body.arguments.push_back(addHandle(argument, id));
  for (Operation &op : region.front()) {
    int position = body.stepCount;
    if (isa<TransformOpInterface>(op))
      readStep(&op, id, body.stepCount++);
    else if (op.hasTrait<OpTrait::IsTerminator>() && isInScript(&op))
      for (Value operand : op.getOperands())
        body.yields.push_back(ids.lookup(operand.getImpl()));
    if (body.stepCount > position && !body.firstNonMatch &&
        !isa<transform::MatchOpInterface>(op))
      body.firstNonMatch = position;
    op.walk([&](Operation *user) {
      for (Value operand : user->getOperands()) {
        auto found = ids.find(operand.getImpl());
        if (found == ids.end() || plain.handles[found->second].body != id)
          continue;
        Handle &handle = plain.handles[found->second];
        handle.lastUseIsNested = user != &op || (handle.lastUse == position &&
                                                 handle.lastUseIsNested);
        handle.lastUse = position;
      }
    });
  }
  plain.bodies[id] = body;
  return id;
}

std::optional<int> Probe::stepOf(Operation *op) const {
  auto found = ids.find(op);
  return found == ids.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> Probe::bodyOf(Region *region) const {
  auto found = ids.find(region);
  return found == ids.end() ? std::nullopt : std::optional(found->second);
}

Mappings Probe::copy(const TransformState &state) {
  Mappings result;
  result.held.resize(plain.handles.size());
  result.invalidated.resize(plain.handles.size());
  auto idOf = [&](Value handle) { return ids.lookup(handle.getImpl()); };
  SmallVector<Value> answers;
  // The first frame is that of the region around the entry point.
  for (const auto &[region, frame] : llvm::drop_begin(state.mappings)) {
    int body = ids.lookup(region);
    result.frames.push_back(body);
    auto link = [&](Address entity, ArrayRef<Value> holders) {
      for (Value handle : holders)
        (plain.handles[idOf(handle)].body == body ? result.reverse
                                                  : result.misplaced)
            .push_back({entity, idOf(handle)});
      for (Value handle : answers)
        result.lookedUp.push_back({entity, idOf(handle)});
      answers.clear();
    };
    for (const auto &[handle, ops] : frame->direct) {
      Entities &held = result.held[idOf(handle)].emplace();
      // A null marks an erased op until the list is compacted.
      for (Operation *op : llvm::make_filter_range(
               ops, [](Operation *op) { return op != nullptr; })) {
        held.push_back(op);
        remember(op);
      }
    }
    for (const auto &[handle, values] : frame->values) {
      Entities &held = result.held[idOf(handle)].emplace();
      for (Value value : values) {
        held.push_back(value.getImpl());
        remember(value);
      }
    }
    for (const auto &[handle, params] : frame->params) {
      Entities &held = result.held[idOf(handle)].emplace();
      for (Attribute param : params)
        held.push_back(param.getAsOpaquePointer());
    }
    for (const auto &[op, holders] : frame->reverse) {
      (void)state.getHandlesForPayloadOp(op, answers);
      link(op, holders);
    }
    for (const auto &[value, holders] : frame->reverseValues) {
      (void)state.getHandlesForPayloadValue(value, answers);
      link(value.getImpl(), holders);
    }
  }
  for (const TransformState::RegionScope *scope :
       llvm::drop_begin(state.regionStack))
    result.stack.push_back(ids.lookup(scope->region));
  for (const auto &entry : state.invalidatedHandles)
    result.invalidated[idOf(entry.first)] = true;
  for (std::vector<Link> *links :
       {&result.reverse, &result.misplaced, &result.lookedUp}) {
    llvm::sort(*links);
    links->erase(llvm::unique(*links), links->end());
  }
  return result;
}

Entities Probe::read(const TransformState &state, Value handle) {
  Entities held;
  switch (sortOf(handle)) {
  case Sort::Op:
    for (Operation *op : state.getPayloadOpsView(handle)) {
      held.push_back(op);
      remember(op);
    }
    break;
  case Sort::Value:
    for (Value value : state.getPayloadValuesView(handle)) {
      held.push_back(value.getImpl());
      remember(value);
    }
    break;
  case Sort::Param:
    for (Attribute param : state.getParams(handle))
      held.push_back(param.getAsOpaquePointer());
  }
  return held;
}

Operation *Probe::findStandIn(Operation *op, ValueRange values, bool anyName) {
  Operation *definer = nullptr;
  for (Value value : values) {
    if (!value)
      continue;
    if (definer && definer != value.getDefiningOp())
      return nullptr;
    definer = value.getDefiningOp();
  }
  if (!definer)
    return nullptr;
  if (isa<CastOpInterface>(definer))
    return findStandIn(op, definer->getOperands(), anyName);
  if (anyName || definer->getName() == op->getName() ||
      definer->hasTrait<OpTrait::ConstantLike>())
    return definer;
  if (auto through =
          dyn_cast<transform::FindPayloadReplacementOpInterface>(definer))
    return findStandIn(op, through.getNextOperands(), anyName);
  return nullptr;
}

std::string Probe::nameOfHandle(int handle) const {
  return namer.nameOfHandle(handleLabels[handle]);
}

std::string Probe::nameOfStep(int step) const {
  return namer.nameOfOp(stepLabels[step]);
}

std::string Probe::nameOfEntity(Sort sort, Address entity) const {
  return namer.nameOfEntity(sort, entity);
}

StringRef Probe::kindOfEntity(Address entity) const {
  return namer.kindOfEntity(entity);
}

void Probe::addDoomed(Sort sort, Address entity, Entities &doomed) const {
  handles::addDoomed(sort, entity, doomed);
}

Entities Probe::walkAheadOf(Address visited) const {
  Entities ahead;
  for (Operation *op = asOp(visited); op->getBlock(); op = op->getParentOp())
    ahead.append({op->getNextNode(), op->getParentOp()});
  return ahead;
}

bool Probe::isDetached(Address op) const { return !asOp(op)->getBlock(); }

size_t Probe::fingerprint(const Entities &ops) const {
  llvm::hash_code hash = 0;
  auto add = [&](Operation *op) {
    hash = llvm::hash_combine(
        hash, llvm::hash_combine_range(OperationFingerPrint(op).hash));
  };
  add(root);
  for (Address op : ops)
    add(asOp(op));
  return hash;
}

Address Probe::integerParam(size_t value) const {
  return Builder(root->getContext())
      .getI64IntegerAttr(value)
      .getAsOpaquePointer();
}
