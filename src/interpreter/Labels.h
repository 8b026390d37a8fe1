// Names for handles, steps and payload, which hold after the IR is freed.

#ifndef ROLLFUZZ_INTERPRETER_LABELS_H
#define ROLLFUZZ_INTERPRETER_LABELS_H

#include "src/interpreter/Entities.h"

#include "mlir/IR/Operation.h"

namespace rollfuzz::handles {

/// What is left to say of an op or a value once it is freed.
struct Label {
  Label() = default;
  explicit Label(mlir::Operation *op);
  explicit Label(mlir::Value value);

  /// The name of the op, or of the value's op. Empty for a block argument.
  llvm::StringRef kind;
  mlir::LocationAttr location;
  unsigned number = 0;
};

class Namer {
public:
  /// Gives the text of the file that a location names, or nothing.
  using ReadSource = std::function<std::string(llvm::StringRef file)>;
  explicit Namer(ReadSource readSource) : readSource(std::move(readSource)) {}

  /// Places in this op's file are then given by their line alone.
  void setMainFile(mlir::Operation *op);

  /// Keeps the label of a payload entity, unless it is null or freed.
  void remember(mlir::Operation *op);
  void remember(mlir::Value value);

  std::string nameOfHandle(const Label &handle) const;
  std::string nameOfOp(const Label &op) const;
  std::string nameOfEntity(Sort sort, Address entity) const;
  std::string namesOf(Sort sort, const Entities &entities) const;
  /// As `Label::kind`, and for an entity that was never remembered too.
  llvm::StringRef kindOfEntity(Address entity) const;

private:
  const Label *findLabel(Address entity) const;
  std::string placeOf(mlir::LocationAttr location) const;

  ReadSource readSource;
  std::string mainFile;
  llvm::DenseMap<Address, Label> entities;
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_INTERPRETER_LABELS_H
