// Replacing a value's uses skips those before the replacement, by design. That
// goes wrong when the use is a cast, whose place the driver chose. Replacing an
// op skips no use, and leaves such a cast ahead of its operand.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTPRECEDESREPLACEMENT_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTPRECEDESREPLACEMENT_H

#include "src/alloc/Pool.h"
#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Dominance.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/SetVector.h"

namespace rollfuzz::known {

inline bool precedesDefinition(mlir::Operation *user, mlir::Value value) {
  mlir::Operation *op = value ? value.getDefiningOp() : nullptr;
  return op && op->getBlock() && user->getBlock() == op->getBlock() &&
         user->isBeforeInBlock(op);
}

/// The driver may yet erase or fold such a cast, so the bug is blamed only once
/// the verifier has found a use ahead of its definition. Inside IR that is to
/// be erased, which goes from the last op back, an assertion fails instead.
struct CastPrecedesResult : KnownBug {
  void commitBegins(const Step &step) override {
    usesByCasts.clear();
    if (step.kind == StepKind::ReplaceOp)
      for (mlir::OpOperand &use : step.subjectAs<mlir::Operation>()->getUses())
        if (!run->intent->knows(use.getOwner()))
          usesByCasts.push_back(&use);
  }

  void commitEnds(const Step &step) override {
    for (mlir::OpOperand *use : usesByCasts)
      if (precedesDefinition(use->getOwner(), use->get()) &&
          !sourcesOf(use->get()).contains(use->getOwner())) {
        for (mlir::Operation *source : sourcesOf(use->get()))
          if (isOrigin(source))
            lateOrigins.insert(run->intent->knows(source) ? source : nullptr);
        if (!run->isLive(use->getOwner()))
          lateInErasedIR.push_back(use->get().getDefiningOp());
      }
  }

  /// The ops that the value comes from, back through the driver's casts. A cast
  /// that is among its own sources is on a cycle, which has another cause.
  llvm::SmallSetVector<mlir::Operation *, 8>
  sourcesOf(mlir::Value value) const {
    llvm::SmallSetVector<mlir::Operation *, 8> sources;
    if (mlir::Operation *op = value.getDefiningOp())
      sources.insert(op);
    for (size_t i = 0; i < sources.size(); ++i)
      if (!run->intent->knows(sources[i]))
        for (mlir::Value input : sources[i]->getOperands())
          if (mlir::Operation *source = input ? input.getDefiningOp() : nullptr)
            sources.insert(source);
    return sources;
  }

  bool isOrigin(mlir::Operation *op) const {
    return run->intent->knows(op) ||
           llvm::none_of(op->getOperands(), [](mlir::Value input) {
             return input && input.getDefiningOp();
           });
  }

  /// Casts are folded and materialized meanwhile, so a value is told by its
  /// origin.
  bool isLateReplacement(mlir::Value value) const {
    return llvm::any_of(sourcesOf(value), [&](mlir::Operation *source) {
      return isOrigin(source) &&
             lateOrigins.contains(run->intent->knows(source) ? source
                                                             : nullptr);
    });
  }

  /// The verifier names one use, and another may have another cause.
  void outputFailsVerifier(mlir::Operation *root,
                           llvm::StringRef error) override {
    if (lateOrigins.empty() || !error.contains("does not dominate this use"))
      return;
    mlir::DominanceInfo dominance(root);
    bool isExplained = true;
    root->walk([&](mlir::Operation *user) {
      for (mlir::Value value : user->getOperands())
        isExplained &= !dominance.isReachableFromEntry(user->getBlock()) ||
                       dominance.properlyDominates(value, user) ||
                       isLateReplacement(value);
    });
    if (isExplained)
      run->blameOutput(
          {Oracle::Sanity, "invalid-output", "cast-precedes-replacement"},
          "a cast of a replaced op's result comes before the replacement");
  }

  void nameRefusal(llvm::StringRef message, std::string &suffix) override {
    auto isBeingErased = [](mlir::Operation *op) {
      return !Pool::get().isFreed(op) && op->getBlock() &&
             op == &op->getBlock()->back() && !op->use_empty();
    };
    if (suffix.empty() && message == "expected that op has no uses" &&
        llvm::any_of(lateInErasedIR, isBeingErased))
      suffix = "/cast-precedes-replacement";
  }

  llvm::SmallVector<mlir::OpOperand *> usesByCasts;
  /// Of the replacements that came after a cast. Null stands for the driver's
  /// casts of block arguments, or of nothing.
  llvm::SmallPtrSet<mlir::Operation *, 4> lateOrigins;
  llvm::SmallVector<mlir::Operation *> lateInErasedIR;
};

struct CastPrecedesReplacement : KnownBug {
  bool isDriversCast(mlir::Operation *op) const {
    return op && !run->intent->knows(op);
  }

  void commitEnds(const Step &step) override {
    if (step.kind != StepKind::ReplaceValue)
      return;
    bool castsRemain = false;
    for (mlir::Operation *user :
         mlir::Value::getFromOpaquePointer(step.subject).getUsers()) {
      if (!isDriversCast(user) && run->isLive(user))
        return;
      castsRemain |= run->isLive(user);
    }
    if (!castsRemain)
      return;
    bool isByCast = run->intent->leadsThroughCast(step.subject);
    run->lookUpReplacements();
    for (const Addresses &group : run->replacements)
      for (Address value : group)
        isByCast |= isDriversCast(
            mlir::Value::getFromOpaquePointer(value).getDefiningOp());
    if (isByCast)
      run->foresee({Oracle::Reference, "output", "cast-precedes-replacement"},
                   Severity::WrongIR,
                   "a cast still uses {0}, because the cast that replaces it "
                   "comes later",
                   {step.subject});
  }
};

/// With rollback off, the uses of `from` are about to be replaced at once.
inline void foreseeSkippedCast(KnownBugs &run, mlir::Value from,
                               mlir::ValueRange to) {
  for (mlir::Value replacement : to)
    for (mlir::Operation *user : from.getUsers())
      if (!run.intent->knows(user) && precedesDefinition(user, replacement))
        run.foresee(
            {Oracle::NoRollbackTwin, "operand", "cast-precedes-replacement"},
            Severity::Crash,
            "with rollback off, a cast goes on using {0}, because its "
            "replacement comes later",
            {from.getImpl()});
}

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CASTPRECEDESREPLACEMENT_H
