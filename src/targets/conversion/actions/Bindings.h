// Ties the model's ids to the real IR, in both directions.

#ifndef ROLLFUZZ_CONVERSION_ACTIONS_BINDINGS_H
#define ROLLFUZZ_CONVERSION_ACTIONS_BINDINGS_H

#include "src/alloc/Pool.h"
#include "src/driver/probe/DriverState.h"
#include "src/targets/conversion/case/PayloadDialect.h"

namespace rollfuzz {

namespace events {
/// A new op has been given the address of this one.
struct OpSuperseded {
  Id op;
};
} // namespace events

class Bindings {
public:
  /// With `keepsNames`, everything bound can be named even after it is freed.
  Bindings(const PlainIR &model, PayloadDialect &dialect, bool keepsNames)
      : model(model), dialect(dialect), keepsNames(keepsNames) {}

  const PlainIR &model;
  PayloadDialect &dialect;

  mlir::Operation *op(Id id) const { return ops[id]; }
  mlir::Block *block(Id id) const { return blocks[id]; }
  mlir::Region &region(Id id) const;
  mlir::Value value(Id id) const { return values[id]; }
  llvm::SmallVector<mlir::Value> valuesOf(llvm::ArrayRef<Id> ids) const;
  mlir::Block::iterator iterator(Place place) const;
  mlir::Region::iterator iterator(Id region, Id beforeBlock) const;

  /// The op, block or value bound to an address, or `kNone`. Never a view.
  Id idOf(Address address) const;
  /// Empty unless names are kept.
  std::string nameOf(Address address) const;
  std::string nameOfObject(Serial serial) const {
    return objectNames.lookup(serial);
  }
  /// Every op that has ever been bound.
  llvm::ArrayRef<mlir::Operation *> everyOp() const { return opHistory; }

  void bindOp(Id id, mlir::Operation *op);
  void bindBlock(Id id, mlir::Block *block);
  void bindView(Id id, mlir::Value value);
  /// Binds an op and, by position, everything in it.
  void bindTree(Id id, mlir::Operation *op);
  /// Binds by position the region's blocks from id `firstNew` on, and with
  /// `contents` everything in those.
  void bindNewBlocks(Id id, Id firstNew, bool contents);
  /// Notes an op that the driver made, which the model does not have.
  void bindForeign(mlir::Operation *op, const std::string &name);

  /// A region of no op, as a pass may keep. Like the rest of the IR, it is left
  /// to the pool if the run ends early.
  mlir::Region &addOwnedRegion();
  llvm::ArrayRef<mlir::Region *> ownedRegions() const { return owned; }

  /// Builds the model's top-level op, detached. `placeholder` briefly stands in
  /// for operands that are defined later.
  mlir::Operation *build(mlir::Value placeholder);

private:
  void bindValues(Span span, mlir::ValueRange real);
  void nameObject(Address address, const std::string &name);
  mlir::Operation *buildOp(Id id, mlir::Value placeholder);

  bool keepsNames;
  llvm::SmallVector<mlir::Operation *, 64> ops, opHistory;
  llvm::SmallVector<mlir::Block *, 64> blocks;
  llvm::SmallVector<mlir::Value, 128> values;
  llvm::SmallDenseMap<Address, Id, 128> ids;
  llvm::BumpPtrAllocator regionStorage;
  llvm::SmallVector<mlir::Region *, 0> owned;
  llvm::DenseMap<Address, std::string> names;
  llvm::DenseMap<Serial, std::string> objectNames;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ACTIONS_BINDINGS_H
