#include "src/targets/conversion/case/Import.h"

using namespace mlir;
using namespace rollfuzz;

namespace {
class Importer {
public:
  explicit Importer(const PayloadDialect &dialect) : dialect(dialect) {
    constexpr size_t kUsualSize = 24;
    result.ir.reserve(kUsualSize);
  }

  void addOp(Operation *op, Id block) {
    OpSpec spec{*dialect.kindOf(op), dialect.traitsOf(op)};
    spec.results = dialect.kindsOf(op->getResultTypes());
    spec.regionCount = op->getNumRegions();
    Id id = result.ir.addOp(spec, {block});
    result.ops.push_back(op);
    number(op->getResults(), result.ir.ops[id].results);
    for (Region &region : op->getRegions())
      for (Block &nested : region)
        addBlock(nested,
                 result.ir.ops[id].regions.first + region.getRegionNumber());
  }

  ImportedIR finish() {
    for (auto [id, op] : llvm::enumerate(result.ops)) {
      Ids operands, successors;
      for (OpOperand &operand : op->getOpOperands())
        operands.push_back(idOf(operand.get().getImpl()));
      for (Block *successor : op->getSuccessors())
        successors.push_back(idOf(successor));
      result.ir.ops[id].operands = result.ir.addList(operands);
      result.ir.ops[id].successors = result.ir.addList(successors);
    }
    return std::move(result);
  }

private:
  void addBlock(Block &block, Id region) {
    Id id =
        result.ir.addBlock(dialect.kindsOf(block.getArgumentTypes()), region);
    result.blocks.push_back(&block);
    ids[&block] = id;
    Span arguments = result.ir.blocks[id].arguments;
    number(block.getArguments(), arguments);
    for (BlockArgument argument : block.getArguments())
      result.ir.values[arguments.first++].location =
          dialect.numberOf(argument.getLoc());
    for (Operation &op : block)
      addOp(&op, id);
  }

  void number(ValueRange values, Span span) {
    for (Value value : values)
      ids[value.getImpl()] = span.first++;
  }

  Id idOf(const void *address) const {
    auto found = ids.find(address);
    return found == ids.end() ? kNone : found->second;
  }

  const PayloadDialect &dialect;
  ImportedIR result{PlainIR::empty(), {}, {nullptr}};
  llvm::SmallDenseMap<const void *, Id, 64> ids;
};
} // namespace

ImportedIR rollfuzz::importIR(const PayloadDialect &dialect,
                              ArrayRef<Operation *> topOps) {
  Importer importer(dialect);
  for (Operation *op : topOps)
    importer.addOp(op, PlainIR::kOuterBlock);
  return importer.finish();
}
