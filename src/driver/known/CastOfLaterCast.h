// On 19, a cast whose input is replaced by a later cast loses that input: the
// later one is taken for dead.

#ifndef ROLLFUZZ_DRIVER_KNOWN_CASTOFLATERCAST_H
#define ROLLFUZZ_DRIVER_KNOWN_CASTOFLATERCAST_H

#include "src/driver/known/KnownBugs.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::known {

struct CastOfLaterCast : KnownBug {
  void attemptStands(const DriverState &state) override {
    isThere = false;
    for (auto [index, cast] : llvm::enumerate(run->casts)) {
      for (mlir::Value input :
           cast.subjectAs<mlir::Operation>()->getOperands()) {
        const Entry *entry = state.find(Table::Mapping, {input.getImpl()});
        if (!entry)
          continue;
        auto target = mlir::Value::getFromOpaquePointer(entry->value.front());
        for (const Step &later : llvm::drop_begin(run->casts, index + 1))
          isThere |=
              later.subjectAs<mlir::Operation>()->getResult(0) == target &&
              target.getType() == input.getType();
      }
    }
  }

  void outputIsWrong() override {
    if (isThere)
      run->blameOutput({Oracle::Reference, "output", "cast-of-later-cast"},
                       "a cast's input is replaced by a later cast, which is "
                       "taken for dead");
  }

  bool isThere = false;
};

} // namespace rollfuzz::known

#endif // ROLLFUZZ_DRIVER_KNOWN_CASTOFLATERCAST_H
