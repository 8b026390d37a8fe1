// The ops and types of a user's seeds, from which mutations take what they add.

#ifndef ROLLFUZZ_PASS_GENERATE_MATERIAL_H
#define ROLLFUZZ_PASS_GENERATE_MATERIAL_H

#include "src/support/Random.h"
#include "src/targets/pass/run/Text.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace rollfuzz::passes {

class Material {
public:
  /// The one of this process. All of it is in the shared context.
  static Material &get();

  void add(OwnedIR root);
  bool isEmpty() const { return kinds.empty(); }

  /// Each kind of op is as likely as any other, however rare it is.
  mlir::Operation *drawOp(Random &random) const;
  /// These are null if the seeds have none.
  mlir::Operation *drawOpNamed(mlir::OperationName name, Random &random) const;
  mlir::Type drawTypeLike(mlir::Type type, Random &random) const;

private:
  std::vector<OwnedIR> roots;
  llvm::MapVector<mlir::OperationName, std::vector<mlir::Operation *>> kinds;
  /// By their class.
  llvm::DenseMap<mlir::TypeID, llvm::SetVector<mlir::Type>> types;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_MATERIAL_H
