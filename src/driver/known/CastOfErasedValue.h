// A cached cast takes the slot of the mapping that said "this value was
// erased", and is then taken for the value's replacement.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTOFERASEDVALUE_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTOFERASEDVALUE_H

#include "src/driver/known/KnownBugs.h"
#include "src/support/Version.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SetVector.h"

namespace rollfuzz::known {

struct CastOfErasedValue : KnownBug {
  static inline const Signature kSignature{Oracle::Reference, "output",
                                           "cast-overwrote-erasure"};

  bool isOfErased(const Step &step) const {
    return step.isCastOfOne() &&
           run->intent->wasDropped(step.mappedKey.front());
  }

  void stepLogged(const Step &step) override {
    if (kIsModernMlir && isOfErased(step))
      casts.push_back(step.subjectAs<mlir::Operation>());
  }

  void undoBegins(const Step &step) override {
    if (step.kind == StepKind::Cast)
      llvm::erase(casts, step.subject);
  }

  /// A cycle that nothing uses is erased, unless it is inside erased IR.
  bool isOnHarmfulCycle(mlir::Operation *cast) const {
    llvm::SmallSetVector<mlir::Operation *, 8> sources;
    bool closes = false;
    sources.insert(cast);
    for (size_t next = 0; next < sources.size(); ++next) {
      for (mlir::Value input : sources[next]->getOperands()) {
        mlir::Operation *source = input.getDefiningOp();
        closes |= source == cast;
        if (source && !run->intent->knows(source))
          sources.insert(source);
      }
    }
    auto isUsed = [&](mlir::Operation *member) {
      return llvm::any_of(member->getUsers(), [&](mlir::Operation *user) {
        return !sources.contains(user) && run->isLive(user);
      });
    };
    return closes && (!run->isLive(cast) || llvm::any_of(sources, isUsed));
  }

  void commitEnds(const Step &step) override {
    for (mlir::Operation *cast : casts)
      if (step.replaces() && isOnHarmfulCycle(cast))
        run->foresee(kSignature, Severity::WrongIR,
                     "an erased value is replaced by a cast of {0}, which is a "
                     "cast of that same value",
                     {cast});
  }

  void outputIsWrong() override {
    for (const Step &cast : run->casts)
      if (isOfErased(cast))
        run->blameOutput(
            kSignature, "a cast of the erased {0} is taken for its replacement",
            cast.mappedKey.front());
  }

  llvm::SmallVector<mlir::Operation *, 4> casts;
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CASTOFERASEDVALUE_H
