#include "src/targets/pass/generate/Mutations.h"

#include "src/targets/pass/generate/Edits.h"
#include "src/targets/pass/generate/Material.h"
#include "src/targets/pass/generate/Types.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

std::vector<Operation *> passes::mutableOpsIn(Operation *root) {
  std::vector<Operation *> ops = opsIn(root);
  llvm::erase_if(ops, [](Operation *op) {
    Operation *parent = op->getParentOp();
    return (parent->hasTrait<OpTrait::SymbolTable>() &&
            (op->hasAttr("sym_name") ||
             op->hasTrait<OpTrait::SymbolTable>())) ||
           parent->getName().getDialectNamespace() == "transform";
  });
  return ops;
}

SmallVector<Type> passes::typesOf(Operation *op) {
  SmallVector<Type> types;
  for (Type whole : llvm::concat<Type>(llvm::to_vector(op->getOperandTypes()),
                                       llvm::to_vector(op->getResultTypes())))
    whole.walk([&](Type type) { types.push_back(type); });
  return types;
}

Value passes::drawValue(Operation *user, Type type, Random &random) {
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
  // An op whose operands are one value hides many a mistake.
  if (visible.empty() || random.percent(visible.size() < 3 ? 40 : 10))
    if (Value fresh = addArgument(user, type); fresh || visible.empty())
      return fresh;
  return visible[random.percent(50) ? 0 : random.below(visible.size())];
}

bool passes::copyOps(ArrayRef<Operation *> ops, Operation *place,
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

bool passes::rewire(Operation *op, Random &random) {
  if (op->getNumOperands() == 0)
    return false;
  OpOperand &operand = op->getOpOperand(random.below(op->getNumOperands()));
  Value value = drawValue(op, operand.get().getType(), random);
  if (value)
    operand.set(value);
  return value != nullptr;
}

/// Copies `gift`, and often has a later op use its result, so that it is live.
static bool copyAndUse(Operation *gift, Operation *place, Random &random) {
  if (gift->mightHaveTrait<OpTrait::IsTerminator>() && gift->isRegistered())
    return false;
  if (!copyOps(gift, place, random))
    return false;
  Operation *copy = place->getPrevNode();
  SmallVector<std::pair<OpOperand *, Value>> uses;
  for (Operation *user = place; user; user = user->getNextNode())
    for (OpOperand &use : user->getOpOperands())
      for (Value result : copy->getResults())
        if (use.get().getType() == result.getType())
          uses.emplace_back(&use, result);
  if (!uses.empty() && random.percent(70)) {
    auto [use, result] = random.oneOf(uses);
    use->set(result);
  }
  return true;
}

bool passes::graft(Operation *op, Random &random) {
  return copyAndUse(Material::get().drawOp(random), op, random);
}

bool passes::chain(Operation *op, Random &random) {
  constexpr int kTries = 12;
  Operation *last = op, *place = op->getNextNode();
  for (int links = random.between(1, 8), tries = 0;
       place && last->getNumResults() > 0 && links > 0 && tries < kTries;
       ++tries) {
    Value result = last->getResult(0);
    Operation *gift = Material::get().drawOp(random);
    auto taker = llvm::find(gift->getOperandTypes(), result.getType());
    if (taker == gift->getOperandTypes().end() || gift->getNumResults() == 0 ||
        !copyOps(gift, place, random))
      continue;
    Operation *copy = place->getPrevNode();
    copy->setOperand(taker - gift->getOperandTypes().begin(), result);
    // The chain goes on from a value that more ops take.
    if (copy->getResult(0).getType() == result.getType() || random.percent(30))
      last = copy;
    --links;
    tries = 0;
  }
  return place && place != op->getNextNode();
}

bool passes::duplicate(Operation *op, Random &random) {
  return copyAndUse(op, op, random);
}

bool passes::moveElsewhere(Operation *op, Random &random) {
  Operation *around = op->getParentWithTrait<OpTrait::IsIsolatedFromAbove>();
  std::vector<Operation *> places =
      mutableOpsIn(around ? around : op->getParentOp());
  Operation *place = random.oneOf(places);
  if (op->isAncestor(place) || op->hasTrait<OpTrait::IsTerminator>())
    return false;
  op->moveBefore(place);
  return true;
}

bool passes::reshapeOperands(Operation *op, Random &random) {
  if (op->getNumOperands() == 0)
    return false;
  unsigned index = random.below(op->getNumOperands());
  Value old = op->getOperand(index);
  if (op->hasTrait<OpTrait::VariadicOperands>() &&
      !op->hasTrait<OpTrait::AttrSizedOperandSegments>() &&
      random.percent(50)) {
    if (random.percent(50))
      op->insertOperands(index, old);
    else
      op->eraseOperand(index);
    return true;
  }
  Type type = drawTypeLike(old.getType(), random);
  Value value = type ? drawValue(op, type, random) : nullptr;
  if (!value)
    return false;
  bool isUniform = op->hasTrait<OpTrait::SameOperandsAndResultType>() ||
                   op->hasTrait<OpTrait::SameTypeOperands>();
  for (OpOperand &operand : op->getOpOperands())
    if (isUniform || operand.getOperandNumber() == index)
      operand.set(value);
  return true;
}
