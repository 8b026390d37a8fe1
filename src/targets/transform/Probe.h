// The transform interpreter's private state, copied for the model.

#ifndef ROLLFUZZ_TRANSFORM_PROBE_H
#define ROLLFUZZ_TRANSFORM_PROBE_H

#include "src/interpreter/Labels.h"
#include "src/targets/transform/Script.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseMap.h"

namespace mlir::transform {
class TransformState;
} // namespace mlir::transform

namespace rollfuzz::handles {

/// Reads the script, the payload and the interpreter's state as plain data.
class Probe : public Scene {
public:
  /// `text` is what `root` was parsed from.
  Probe(mlir::Operation *root, llvm::StringRef text);

  const Script &script() const { return plain; }
  /// Nothing for an op or a region that was not in the script at the start.
  std::optional<int> stepOf(mlir::Operation *op) const;
  std::optional<int> bodyOf(mlir::Region *region) const;

  Mappings copy(const mlir::transform::TransformState &state);
  /// What one handle holds. It must have an entry.
  Entities read(const mlir::transform::TransformState &state,
                mlir::Value handle);

  /// Keeps what will name it once it is freed.
  void remember(mlir::Operation *op) { namer.remember(op); }
  void remember(mlir::Value value) { namer.remember(value); }

  /// The op that the dialect's documentation has stand in for one whose results
  /// become `values`, or null.
  static mlir::Operation *findStandIn(mlir::Operation *op,
                                      mlir::ValueRange values, bool anyName);

  std::string nameOfHandle(int handle) const override;
  std::string nameOfStep(int step) const override;
  std::string nameOfEntity(Sort sort, Address entity) const override;
  llvm::StringRef kindOfEntity(Address entity) const override;
  void addDoomed(Sort sort, Address entity, Entities &doomed) const override;
  Entities walkAheadOf(Address op) const override;
  bool isDetached(Address op) const override;
  size_t fingerprint(const Entities &ops) const override;
  Address integerParam(size_t value) const override;

private:
  int readBody(mlir::Region &region);
  void readStep(mlir::Operation *op, int body, int position);
  int addHandle(mlir::Value value, int body);

  mlir::Operation *root;
  Namer namer;
  Script plain;
  llvm::DenseMap<Address, int> ids;
  /// Each `collect_matching`, and its step.
  std::vector<std::pair<Address, int>> collectors;
  std::vector<Label> handleLabels, stepLabels;
};

} // namespace rollfuzz::handles

#endif // ROLLFUZZ_TRANSFORM_PROBE_H
