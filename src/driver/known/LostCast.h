// An undo erases the slot in which an earlier cast was cached. The output has
// other casts only if the driver also casts one of the same values elsewhere.

#ifndef ROLLFUZZ_DRIVER_KNOWN_LOSTCAST_H
#define ROLLFUZZ_DRIVER_KNOWN_LOSTCAST_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::known {

struct LostCast : KnownBug {
  struct Cast {
    Addresses key;
    bool isLost = false;
  };

  void stepLogged(const Step &step) override {
    if (step.kind == StepKind::Cast)
      casts.push_back({step.mappedKey});
  }

  void undoBegins(const Step &step) override {
    if (step.kind == StepKind::Cast && !casts.empty())
      casts.pop_back();
    for (Cast &cast : casts)
      cast.isLost |= erases(step, cast.key);
  }

  static bool erases(const Step &step, const Addresses &key) {
    if (!step.replaces())
      return !key.empty() && key == step.mappedKey;
    return key.size() == 1 &&
           llvm::is_contained(replacedBy(step),
                              mlir::Value::getFromOpaquePointer(key.front()));
  }

  void judgeCasts(CastDisturbances &found) override {
    for (const Cast &lost : casts)
      for (const Cast &other : casts)
        found.byLostCast |= lost.isLost && &other != &lost &&
                            llvm::any_of(other.key, [&](Address value) {
                              return llvm::is_contained(lost.key, value);
                            });
  }

  llvm::SmallVector<Cast, 8> casts;
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_LOSTCAST_H
