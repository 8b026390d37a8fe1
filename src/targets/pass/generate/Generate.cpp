#include "src/targets/pass/generate/Generate.h"

#include "src/targets/pass/generate/Edits.h"
#include "src/targets/pass/generate/Snippets.h"
#include "src/targets/pass/run/Text.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static OwnedIR parse(StringRef text) {
  return llvm::expectedToOptional(parseIR(text, "case", sharedContext()))
      .value_or(nullptr);
}

/// An op in the body of something, or null. Transform scripts are left alone,
/// since their verifiers abort on an op of another dialect.
static Operation *drawOp(Operation *root, Random &random) {
  std::vector<Operation *> ops = opsIn(root);
  llvm::erase_if(ops, [](Operation *op) {
    Operation *parent = op->getParentOp();
    return parent->hasTrait<OpTrait::SymbolTable>() ||
           parent->getName().getDialectNamespace() == "transform";
  });
  return ops.empty() ? nullptr : random.oneOf(ops);
}

/// A value of the type that `user` may use: usually one that is there already.
static Value drawValue(Operation *user, Type type, Random &random) {
  SmallVector<Value> visible;
  auto offer = [&](ValueRange values) {
    llvm::copy_if(values, std::back_inserter(visible),
                  [&](Value value) { return value.getType() == type; });
  };
  for (Operation *at = user;
       at->getBlock() &&
       (at == user || !at->hasTrait<OpTrait::IsIsolatedFromAbove>());
       at = at->getParentOp()) {
    for (Operation *op = at->getPrevNode(); op; op = op->getPrevNode())
      offer(op->getResults());
    offer(at->getBlock()->getArguments());
    offer(at->getParentRegion()->getArguments());
  }
  return visible.empty() || random.percent(5)
             ? addArgument(user, type)
             : visible[random.percent(50) ? 0 : random.below(visible.size())];
}

/// Copies ops of another module to before `place`, with the symbols they use.
static bool copyOps(ArrayRef<Operation *> ops, Operation *place,
                    Random &random) {
  IRMapping mapping;
  OpBuilder builder(place);
  Operation *table = SymbolTable::getNearestSymbolTable(place);
  for (Operation *op : ops) {
    WalkResult walked = op->walk([&](Operation *nested) {
      for (Value operand : nested->getOperands()) {
        if (mapping.contains(operand) ||
            op->isAncestor(operand.getParentBlock()->getParentOp()))
          continue;
        Value standIn = drawValue(place, operand.getType(), random);
        if (!standIn)
          return WalkResult::interrupt();
        mapping.map(operand, standIn);
      }
      nested->getAttrDictionary().walk([&](FlatSymbolRefAttr name) {
        Operation *symbol = SymbolTable::lookupNearestSymbolFrom(op, name);
        if (symbol && !SymbolTable::lookupSymbolIn(table, name))
          table->getRegion(0).front().push_front(symbol->clone());
      });
      return WalkResult::advance();
    });
    if (walked.wasInterrupted())
      return false;
    builder.clone(*op, mapping);
  }
  return true;
}

static bool insertSnippet(Operation *place, Random &random) {
  OwnedIR snippet =
      llvm::cantFail(parseIR(drawSnippet(random), "snippet", sharedContext()));
  Block &body = snippet->getRegion(0).front().back().getRegion(0).front();
  return copyOps(
      llvm::to_vector(llvm::make_pointer_range(body.without_terminator())),
      place, random);
}

static bool rewire(Operation *op, Random &random) {
  if (op->getNumOperands() == 0)
    return false;
  OpOperand &operand = op->getOpOperand(random.below(op->getNumOperands()));
  Value value = drawValue(op, operand.get().getType(), random);
  if (value)
    operand.set(value);
  return value != nullptr;
}

/// Keeps the edit only if the IR still verifies.
static void tryEdit(OwnedIR &root, Random &random,
                    function_ref<bool(Operation *)> edit) {
  OwnedIR copy = root->clone();
  Operation *op = drawOp(copy.get(), random);
  if (op && edit(op) && succeeded(verify(copy.get())))
    root = std::move(copy);
}

static void editOnce(OwnedIR &root, Random &random, int percentGrowth) {
  tryEdit(root, random, [&](Operation *op) {
    if (random.percent(percentGrowth))
      return insertSnippet(op, random);
    if (random.percent(50))
      return rewire(op, random);
    return replaceWithRegion(op, random.below(8)) || eraseAndPatch(op);
  });
}

std::string passes::generateIR(Random &random) {
  OwnedIR root = llvm::cantFail(
      parseIR(drawSkeleton(random), "skeleton", sharedContext()));
  for (int edits = random.between(1, 12); edits > 0; --edits)
    editOnce(root, random, /*percentGrowth=*/80);
  return printIfValid(root.get());
}

std::string passes::mutateIR(StringRef text, Random &random) {
  OwnedIR root = parse(text);
  if (!root)
    return text.str();
  for (int edits = 1 + random.small(4); edits > 0; --edits)
    editOnce(root, random, /*percentGrowth=*/40);
  return printIfValid(root.get());
}

std::string passes::crossIR(StringRef text, StringRef donor, Random &random) {
  OwnedIR root = parse(text), other = parse(donor);
  Operation *gift = root && other ? drawOp(other.get(), random) : nullptr;
  if (!gift || gift->mightHaveTrait<OpTrait::IsTerminator>())
    return mutateIR(text, random);
  tryEdit(root, random,
          [&](Operation *place) { return copyOps(gift, place, random); });
  return printIfValid(root.get());
}
