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
  /// The same for each dialect.
  mlir::Operation *drawOpOfAnyDialect(Random &random) const;
  /// These are null if the seeds have none.
  mlir::Operation *drawOpNamed(mlir::OperationName name, Random &random) const;
  mlir::Operation *drawOpOf(mlir::Dialect *dialect, Random &random) const;
  mlir::Type drawTypeLike(mlir::Type type, Random &random) const;
  mlir::Attribute drawAttribute(mlir::StringAttr name, Random &random) const;
  mlir::Attribute drawMemorySpace(Random &random) const;
  /// One whose body is a single block with no arguments.
  mlir::Operation *drawWrapper(Random &random) const;

  size_t countKinds() const { return kinds.size(); }
  bool has(mlir::OperationName name) const { return kinds.contains(name); }

private:
  std::vector<OwnedIR> roots;
  llvm::MapVector<mlir::OperationName, std::vector<mlir::Operation *>> kinds;
  llvm::MapVector<mlir::Dialect *, std::vector<mlir::Operation *>> dialects;
  /// By their class.
  llvm::DenseMap<mlir::TypeID, llvm::SetVector<mlir::Type>> types;
  /// By their name.
  llvm::DenseMap<mlir::StringAttr, llvm::SetVector<mlir::Attribute>> attributes;
  llvm::SetVector<mlir::Attribute> memorySpaces;
  llvm::MapVector<mlir::OperationName, mlir::Operation *> wrappers;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_GENERATE_MATERIAL_H
