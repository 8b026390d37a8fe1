// Replacing a value's uses skips those before the replacement, by design. That
// goes wrong when the use is a cast, whose place the driver chose. Replacing an
// op skips no use, and leaves such a cast ahead of its operand.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTPRECEDESREPLACEMENT_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTPRECEDESREPLACEMENT_H

#include "src/driver/known/KnownBugs.h"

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
          !comesFrom(use->get().getDefiningOp(), use->getOwner())) {
        hasStruck = true;
        hasStruckErasedIR |= !run->isLive(use->getOwner());
      }
  }

  /// No order mends a cycle of casts, which has another cause.
  bool comesFrom(mlir::Operation *op, mlir::Operation *cast) const {
    llvm::SmallSetVector<mlir::Operation *, 8> sources;
    sources.insert(op);
    for (size_t i = 0; i < sources.size(); ++i)
      if (!run->intent->knows(sources[i]))
        for (mlir::Value input : sources[i]->getOperands())
          if (mlir::Operation *source = input ? input.getDefiningOp() : nullptr)
            sources.insert(source);
    return sources.contains(cast);
  }

  void outputFailsVerifier(llvm::StringRef error) override {
    if (hasStruck && error.contains("does not dominate this use"))
      run->blameOutput(
          {Oracle::Sanity, "invalid-output", "cast-precedes-replacement"},
          "a cast of a replaced op's result comes before the replacement");
  }

  void nameRefusal(llvm::StringRef message, std::string &suffix) override {
    if (hasStruckErasedIR && suffix.empty() &&
        message == "expected that op has no uses")
      suffix = "/cast-precedes-replacement";
  }

  llvm::SmallVector<mlir::OpOperand *> usesByCasts;
  bool hasStruck = false, hasStruckErasedIR = false;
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
