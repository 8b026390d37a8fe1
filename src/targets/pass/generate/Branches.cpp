#include "src/targets/pass/generate/Branches.h"

#include "mlir/IR/Dominance.h"
#include "mlir/IR/RegionGraphTraits.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/ADT/DepthFirstIterator.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

/// Null unless the op passes all of that successor's arguments as operands.
static BranchOpInterface asPlainBranch(Operation *op, unsigned edge) {
  auto branch = dyn_cast<BranchOpInterface>(op);
  return branch &&
                 branch.getSuccessorOperands(edge).getProducedOperandCount() ==
                     0
             ? branch
             : nullptr;
}

static void retarget(Operation *op, unsigned edge, Block *target,
                     StandIn standIn) {
  if (op->getSuccessor(edge) == target)
    return;
  op->setSuccessor(target, edge);
  SmallVector<Value> values;
  for (Type type : target->getArgumentTypes())
    values.push_back(standIn(op, type));
  if (BranchOpInterface branch = asPlainBranch(op, edge))
    branch.getSuccessorOperands(edge).getMutableForwardedOperands().assign(
        values);
}

/// Erases what no branch reaches, and gives a stand-in to each use that has
/// lost its value, or is no longer dominated by it.
static void mend(Region &region, StandIn standIn) {
  llvm::df_iterator_default_set<Block *> reached;
  for (Block *block : llvm::depth_first_ext(&region.front(), reached))
    (void)block;
  SmallVector<Block *> dead;
  for (Block &block : region)
    if (!reached.count(&block))
      dead.push_back(&block);
  for (Block *block : dead)
    block->dropAllReferences();
  DominanceInfo dominance;
  for (Block &block : region)
    if (reached.count(&block))
      block.walk([&](Operation *op) {
        for (OpOperand &use : op->getOpOperands())
          if (use.get().getParentRegion() == &region &&
              use.get().getParentBlock() != &block &&
              !dominance.dominates(use.get().getParentBlock(), &block))
            use.set(standIn(op, use.get().getType()));
      });
  for (Block *block : dead)
    block->erase();
}

/// The inner ones first, since mending a region may erase those inside it.
static SmallVector<Region *>
innermostFirst(const SetVector<Region *> &regions) {
  auto depthOf = [](Region *region) {
    int depth = 0;
    while ((region = region->getParentRegion()))
      ++depth;
    return depth;
  };
  SmallVector<Region *> sorted(regions.begin(), regions.end());
  llvm::sort(sorted,
             [&](Region *a, Region *b) { return depthOf(a) > depthOf(b); });
  return sorted;
}

void passes::bypassBlocks(ArrayRef<Block *> blocks, StandIn standIn) {
  DenseMap<Block *, Block *> bypass;
  SetVector<Region *> regions;
  for (Block *block : llvm::reverse(blocks)) {
    Block *next = block->getNextNode();
    Block *target = bypass.contains(next) ? bypass.at(next) : next;
    bypass[block] = target;
    regions.insert(block->getParent());
  }
  for (Region *region : innermostFirst(regions)) {
    for (Block &block : *region)
      for (unsigned edge = 0;
           !bypass.contains(&block) && edge < block.getNumSuccessors(); ++edge)
        if (Block *target = bypass.lookup(block.getSuccessor(edge)))
          retarget(&block.back(), edge, target, standIn);
    mend(*region, standIn);
  }
}

/// `block` must end with a branch that has one target.
static bool absorbSuccessor(Block &block, unsigned edge) {
  Operation *last = &block.back();
  Block *next = last->getSuccessor(edge);
  BranchOpInterface branch = asPlainBranch(last, edge);
  if (next == &block || next->getUniquePredecessor() != &block ||
      (!branch && next->getNumArguments() > 0))
    return false;
  for (BlockArgument argument : next->getArguments())
    argument.replaceAllUsesWith(
        branch.getSuccessorOperands(edge)[argument.getArgNumber()]);
  if (!last->use_empty())
    return false;
  last->erase();
  block.getOperations().splice(block.end(), next->getOperations());
  next->erase();
  return true;
}

void passes::straighten(ArrayRef<Operation *> branches, bool takesLast,
                        StandIn standIn) {
  auto edgeOf = [&](Operation *op) {
    return takesLast ? op->getNumSuccessors() - 1 : 0;
  };
  DenseSet<Operation *> chosen(branches.begin(), branches.end());
  SetVector<Region *> regions;
  for (Operation *op : branches) {
    for (unsigned edge = 0; edge < op->getNumSuccessors(); ++edge)
      retarget(op, edge, op->getSuccessor(edgeOf(op)), standIn);
    regions.insert(op->getParentRegion());
  }
  for (Region *region : innermostFirst(regions)) {
    mend(*region, standIn);
    for (Block &block : *region)
      while (block.getNumSuccessors() > 0 && chosen.erase(&block.back()) &&
             absorbSuccessor(block, edgeOf(&block.back()))) {
      }
  }
}

void passes::dropBlockArgument(BlockArgument argument, StandIn standIn) {
  Block *block = argument.getOwner();
  if (!argument.use_empty())
    argument.replaceAllUsesWith(standIn(&block->front(), argument.getType()));
  for (BlockOperand &edge : block->getUses())
    if (BranchOpInterface branch =
            asPlainBranch(edge.getOwner(), edge.getOperandNumber()))
      branch.getSuccessorOperands(edge.getOperandNumber())
          .erase(argument.getArgNumber());
  block->eraseArgument(argument.getArgNumber());
}
