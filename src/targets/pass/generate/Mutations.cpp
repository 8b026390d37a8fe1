#include "src/targets/pass/generate/Mutations.h"

#include "src/targets/pass/generate/Edits.h"
#include "src/targets/pass/generate/Material.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

std::vector<Operation *> passes::mutableOpsIn(Operation *root) {
  std::vector<Operation *> ops = opsIn(root);
  llvm::erase_if(ops, [](Operation *op) {
    Operation *parent = op->getParentOp();
    return (parent->hasTrait<OpTrait::SymbolTable>() &&
            (op->hasAttr(SymbolTable::getSymbolAttrName()) ||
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

static Attribute nearbyNumber(IntegerAttr number, Random &random) {
  APInt value = number.getValue();
  unsigned width = value.getBitWidth();
  if (width == 0)
    return number;
  return IntegerAttr::get(
      number.getType(),
      random.oneOf({value + 1, value - 1, value * 2, APInt::getZero(width),
                    APInt::getAllOnes(width)}));
}

bool passes::changeAttribute(Operation *op, Random &random) {
  NamedAttrList own(op->getAttrDictionary());
  Operation *model = Material::get().drawOpNamed(op->getName(), random);
  DictionaryAttr theirs = (model ? model : op)->getAttrDictionary();
  SmallVector<NamedAttribute> all(own.begin(), own.end());
  llvm::append_range(all, theirs);
  // Whatever the op says, these must agree with its operands and results.
  llvm::erase_if(all, [](NamedAttribute each) {
    return each.getName().getValue().contains_insensitive("segment");
  });
  if (all.empty())
    return false;
  StringAttr name = random.oneOf(all).getName();
  Attribute old = own.get(name), changed = theirs.get(name);
  if (auto number = dyn_cast_or_null<IntegerAttr>(old);
      number && random.percent(60))
    changed = nearbyNumber(number, random);
  if (changed)
    op->setAttr(name, changed);
  else
    op->removeAttr(name);
  return changed != old;
}

static Type drawTypeLike(Type type, Random &random) {
  Builder builder(type.getContext());
  if (type.isSignlessInteger())
    return builder.getIntegerType(random.oneOf({1, 8, 16, 32, 64}));
  if (isa<FloatType>(type))
    return random.oneOf<Type>(
        {builder.getF16Type(), builder.getF32Type(), builder.getF64Type()});
  return Material::get().drawTypeLike(type, random);
}

bool passes::retype(Operation *op, Random &random) {
  SmallVector<Type> types = typesOf(op);
  Type from = types.empty() ? nullptr : random.oneOf(types);
  Type to = from ? drawTypeLike(from, random) : nullptr;
  if (!to || to == from)
    return false;
  AttrTypeReplacer replacer;
  // `to` may hold `from`.
  replacer.addReplacement(
      [&](Type type) -> std::optional<std::pair<Type, WalkResult>> {
        return type == from ? std::optional(std::pair(to, WalkResult::skip()))
                            : std::nullopt;
      });
  // A number's bits depend on its type.
  replacer.addReplacement(
      [&](Attribute old) -> std::optional<std::pair<Attribute, WalkResult>> {
        Attribute made = old;
        if (auto whole = dyn_cast<IntegerAttr>(old);
            whole && whole.getType() == from)
          made = IntegerAttr::get(
              to, whole.getValue().sextOrTrunc(to.getIntOrFloatBitWidth()));
        else if (auto real = dyn_cast<FloatAttr>(old);
                 real && real.getType() == from)
          made = FloatAttr::get(to, real.getValueAsDouble());
        else if (!isa<IntegerAttr, FloatAttr, ElementsAttr, DenseArrayAttr>(
                     old))
          return std::nullopt;
        return std::pair(made, WalkResult::skip());
      });
  while (op->getParentOp())
    op = op->getParentOp();
  replacer.recursivelyReplaceElementsIn(op, /*replaceAttrs=*/true,
                                        /*replaceLocs=*/false,
                                        /*replaceTypes=*/true);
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
  SmallVector<Type> inferred;
  if (auto infers = dyn_cast<InferTypeOpInterface>(op);
      infers && succeeded(infers.inferReturnTypes(
                    op->getContext(), op->getLoc(), op->getOperands(),
                    op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
                    op->getRegions(), inferred)))
    for (auto [result, resultType] : llvm::zip(op->getResults(), inferred))
      result.setType(resultType);
  return true;
}
