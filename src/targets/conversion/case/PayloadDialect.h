// The `rf` dialect, in which payload IR is written, and the way from plain data
// to its ops. PayloadDialect.td defines those.

#ifndef ROLLFUZZ_CONVERSION_CASE_PAYLOADDIALECT_H
#define ROLLFUZZ_CONVERSION_CASE_PAYLOADDIALECT_H

#include "src/targets/conversion/case/PlainIR.h"

#include "mlir/IR/Dialect.h"
#include "mlir/IR/Operation.h"

namespace rollfuzz {

class PayloadDialect : public mlir::Dialect {
public:
  explicit PayloadDialect(mlir::MLIRContext *context);
  static llvm::StringRef getDialectNamespace() { return "rf"; }

  /// Builds an `rf.const` whose state is an integer attribute's value. Fails
  /// for any other attribute.
  mlir::Operation *materializeConstant(mlir::OpBuilder &builder,
                                       mlir::Attribute value, mlir::Type type,
                                       mlir::Location location) override;

  /// Properties constructed and not yet destroyed, in the whole process.
  static long countLiveProperties();

  /// Is asked to fold each op whose `fold` property is set.
  std::function<mlir::LogicalResult(
      mlir::Operation *, llvm::SmallVectorImpl<mlir::OpFoldResult> &)>
      folder;

  mlir::OperationName nameOf(OpKind kind) const {
    return opNames[static_cast<size_t>(kind)];
  }
  mlir::Type typeOf(TypeKind kind) const {
    return types[static_cast<size_t>(kind)];
  }
  llvm::SmallVector<mlir::Type> typesOf(llvm::ArrayRef<TypeKind> kinds) const;
  std::optional<OpKind> kindOf(mlir::Operation *op) const;
  std::optional<TypeKind> kindOf(mlir::Type type) const;
  /// Each must be one of the payload's types.
  Types kindsOf(mlir::TypeRange range) const;
  /// A value with its type and its place among its siblings, and no more.
  PlainValue describe(mlir::Value value) const;
  mlir::Location locationOf(int number);
  /// `kNone` unless it has the form `loc("opN")`.
  int32_t numberOf(mlir::Location location) const;

  /// A state with the name, location, results and traits of `spec`.
  mlir::OperationState stateFor(const OpSpec &spec);
  /// Has `builder` create or fold an op from `rf.a` to `rf.e`.
  void createOrFold(mlir::OpBuilder &builder, const OpSpec &spec,
                    mlir::ValueRange operands,
                    llvm::SmallVectorImpl<mlir::Value> &results);
  Traits traitsOf(mlir::Operation *op) const;
  void setTraits(mlir::Operation *op, const Traits &traits);

private:
  llvm::SmallVector<mlir::OperationName> opNames;
  llvm::SmallVector<mlir::Type> types;
  std::vector<mlir::LocationAttr> locations;
  llvm::DenseMap<mlir::Attribute, int32_t> locationNumbers;
  mlir::StringAttr noteName;
};

} // namespace rollfuzz

MLIR_DECLARE_EXPLICIT_TYPE_ID(rollfuzz::PayloadDialect)

#endif // ROLLFUZZ_CONVERSION_CASE_PAYLOADDIALECT_H
