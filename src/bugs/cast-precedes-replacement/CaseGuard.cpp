// Replacing a value's uses skips those before the replacement, by design. That
// goes wrong when the use is a cast, whose place the driver chose. Replacing an
// op skips no use, and leaves such a cast ahead of its operand.

#include "src/bugs/CaseGuard.h"

#include "mlir/IR/Dominance.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

static bool precedesDefinition(Operation *user, Value value) {
  Operation *op = value ? value.getDefiningOp() : nullptr;
  return op && op->getBlock() && user->getBlock() == op->getBlock() &&
         user->isBeforeInBlock(op);
}

namespace {
/// The driver may yet erase or fold such a cast, so the bug is blamed only once
/// the verifier has found a use ahead of its definition. Inside IR that is to
/// be erased, which goes from the last op back, an assertion fails instead.
struct CastPrecedesResult
    : OnRun<CommitBegins, CommitEnds, OutputIsWrong, Seen<symptoms::Refusal>> {
  void on(const CommitBegins &begins) override {
    const Step &step = begins.commit.step;
    usesByCasts.clear();
    if (step.kind == StepKind::ReplaceOp)
      for (OpOperand &use : step.subjectAs<Operation>()->getUses())
        if (!isInModel(use.getOwner()))
          usesByCasts.push_back(&use);
  }

  void on(const CommitEnds &) override {
    for (OpOperand *use : usesByCasts)
      if (precedesDefinition(use->getOwner(), use->get()) &&
          !sourcesOf(use->get()).contains(use->getOwner())) {
        for (Operation *source : sourcesOf(use->get()))
          if (isOrigin(source))
            lateOrigins.insert(isInModel(source) ? source : nullptr);
        if (!isLiveInModel(use->getOwner()))
          lateInErasedIR.push_back(use->get().getDefiningOp());
      }
  }

  /// The ops that the value comes from, back through the driver's casts. A cast
  /// that is among its own sources is on a cycle, which has another cause.
  llvm::SmallSetVector<Operation *, 8> sourcesOf(Value value) const {
    llvm::SmallSetVector<Operation *, 8> sources;
    if (Operation *op = value.getDefiningOp())
      sources.insert(op);
    for (size_t i = 0; i < sources.size(); ++i)
      if (!isInModel(sources[i]))
        for (Value input : sources[i]->getOperands())
          if (Operation *source = input ? input.getDefiningOp() : nullptr)
            sources.insert(source);
    return sources;
  }

  bool isOrigin(Operation *op) const {
    return isInModel(op) || llvm::none_of(op->getOperands(), [](Value input) {
             return input && input.getDefiningOp();
           });
  }

  /// Casts are folded and materialized meanwhile, so a value is told by its
  /// origin.
  bool isLateReplacement(Value value) const {
    return llvm::any_of(sourcesOf(value), [&](Operation *source) {
      return isOrigin(source) &&
             lateOrigins.contains(isInModel(source) ? source : nullptr);
    });
  }

  /// The verifier names one use, and another may have another cause.
  void on(const OutputIsWrong &wrong) override {
    if (lateOrigins.empty() ||
        !wrong.error.contains("does not dominate this use"))
      return;
    DominanceInfo dominance(run.outermost);
    bool isExplained = true;
    run.outermost->walk([&](Operation *user) {
      for (Value value : user->getOperands())
        isExplained &= !dominance.isReachableFromEntry(user->getBlock()) ||
                       dominance.properlyDominates(value, user) ||
                       isLateReplacement(value);
    });
    if (isExplained)
      foresee({Oracle::Sanity, "invalid-output", "cast-precedes-replacement"},
              Severity::WrongIR,
              "a cast of a replaced op's result comes before the replacement");
  }

  void on(const Seen<symptoms::Refusal> &refusal) override {
    auto isBeingErased = [](Operation *op) {
      return !Pool::get().isFreed(op) && op->getBlock() &&
             op == &op->getBlock()->back() && !op->use_empty();
    };
    if (refusal.message == "expected that op has no uses" &&
        llvm::any_of(lateInErasedIR, isBeingErased))
      claimRefusal(refusal, "cast-precedes-replacement");
  }

  llvm::SmallVector<OpOperand *> usesByCasts;
  /// Of the replacements that came after a cast. Null stands for the driver's
  /// casts of block arguments, or of nothing.
  llvm::SmallPtrSet<Operation *, 4> lateOrigins;
  llvm::SmallVector<Operation *> lateInErasedIR;
};
} // namespace

static InEachRun<CastPrecedesResult> castPrecedesResult(isOnModernMlir);

static bool leadsThroughView(const PlainIR &ir, Id value) {
  return llvm::any_of(ir.list(ir.values[value].targets), [&](Id target) {
    return isView(target) || leadsThroughView(ir, target);
  });
}

static Whenever castPrecedesReplacement(+[](const CommitEnds &ends) {
  const RunState &run = currentRun();
  Commit commit{ends.commit.driver, ends.commit.step};
  const Step &step = commit.step;
  if (!kIsModernMlir || step.kind != StepKind::ReplaceValue)
    return;
  auto isDriversCast = [](Operation *op) { return op && !isInModel(op); };
  bool castsRemain = false;
  for (Operation *user : Value::getFromOpaquePointer(step.subject).getUsers()) {
    if (!isDriversCast(user) && isLiveInModel(user))
      return;
    castsRemain |= isLiveInModel(user);
  }
  if (!castsRemain)
    return;
  bool isByCast = leadsThroughView(run.model, run.bound.idOf(step.subject));
  commit.lookUpReplacements();
  for (const Addresses &group : commit.replacements)
    for (Address value : group)
      isByCast |=
          isDriversCast(Value::getFromOpaquePointer(value).getDefiningOp());
  if (isByCast)
    foresee({Oracle::Reference, "output", "cast-precedes-replacement"},
            Severity::WrongIR,
            "a cast still uses {0}, because the cast that replaces it "
            "comes later",
            {step.subject});
});

/// With rollback off, the uses of `from` are about to be replaced at once.
static void foreseeSkippedCast(Id from, ArrayRef<Id> to) {
  const Bindings &bound = currentRun().bound;
  for (Value replacement : bound.valuesOf(to))
    for (Operation *user : bound.value(from).getUsers())
      if (!isInModel(user) && precedesDefinition(user, replacement))
        foresee(
            {Oracle::NoRollbackTwin, "operand", "cast-precedes-replacement"},
            Severity::Crash,
            "with rollback off, a cast goes on using {0}, because its "
            "replacement comes later",
            {bound.value(from).getImpl()});
}

static Whenever castPrecedesAtOnce(+[](const CallBegins &begins) {
  const RunState &run = currentRun();
  const PlainIR &ir = run.model;
  const Call &call = begins.call;
  if (run.settings.allowRollback)
    return;
  if (call.kind == CallKind::ReplaceUses)
    foreseeSkippedCast(call.value, call.groups[0]);
  if (call.kind == CallKind::InlineBlock)
    for (auto [argument, value] :
         llvm::zip(idsOf(ir.blocks[call.block].arguments), call.groups[0]))
      foreseeSkippedCast(argument, value);
  if (!call.signature)
    return;
  Id block = call.block == kNone
                 ? run.bound.idOf(&run.bound.region(call.region).front())
                 : call.block;
  for (auto [argument, input] :
       llvm::zip(idsOf(ir.blocks[block].arguments), call.signature->inputs))
    if (ir.values[argument].fate != Fate::Live)
      foreseeSkippedCast(argument, input.values);
});
