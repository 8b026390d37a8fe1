// Makes ops that no seed need have. An op's verifier is all that tells what it
// takes, so these try until it passes.

#include "src/targets/pass/generate/Material.h"
#include "src/targets/pass/generate/Mutations.h"
#include "src/targets/pass/generate/Types.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

/// It needs no region, and may stand anywhere.
static bool isPlain(OperationName name) {
  return name.hasTrait<OpTrait::ZeroRegions>() &&
         !name.hasTrait<OpTrait::IsTerminator>();
}

static SmallVector<OperationName> plainOpsLike(Operation *op) {
  SmallVector<OperationName> names;
  for (RegisteredOperationName name :
       op->getContext()->getRegisteredOperations())
    if (&name.getDialect() == op->getDialect() && name != op->getName() &&
        isPlain(name))
      names.push_back(name);
  return names;
}

/// The ops that a conversion in this process had a pattern for, and that no
/// seed has. Null until an op is first invented, by when only the user's passes
/// run.
static llvm::SetVector<OperationName> *unreached = nullptr;

namespace mlir {
/// The driver's probe calls it.
void patternIsOffered(const Pattern &pattern) {
  std::optional<OperationName> root = pattern.getRootKind();
  if (unreached && root && pattern.getContext() == &sharedContext() &&
      isPlain(*root) && !Material::get().has(*root))
    unreached->insert(*root);
}
} // namespace mlir

/// Ahead of `place`. Null if it does not verify.
static Operation *tryToMake(OperationName name, ValueRange operands,
                            TypeRange results, DictionaryAttr attributes,
                            int percentGuessed, Operation *place,
                            Random &random) {
  OperationState state(place->getLoc(), name);
  state.addOperands(operands);
  state.addTypes(results);
  Operation *made = OpBuilder(place).create(state);
  for (StringAttr own : name.getAttributeNames()) {
    Attribute given = attributes ? attributes.get(own) : nullptr;
    auto sizes = dyn_cast_or_null<DenseI32ArrayAttr>(made->getAttr(own));
    if (sizes && own == "operandSegmentSizes") {
      SmallVector<int32_t> shares(sizes.size());
      for (size_t at = 0; at < operands.size() && !shares.empty(); ++at)
        ++shares[at < shares.size() && random.percent(70)
                     ? at
                     : random.below(shares.size())];
      auto same = dyn_cast_or_null<DenseI32ArrayAttr>(given);
      if (!same || same.size() != sizes.size())
        given = DenseI32ArrayAttr::get(own.getContext(), shares);
    } else if (!given && !made->getAttr(own) &&
               random.percent(percentGuessed)) {
      given = guessAttribute(own, random);
    }
    Attribute byDefault = made->getAttr(own);
    if (given)
      made->setAttr(own, given);
    // An op drops an attribute of the wrong kind.
    if (byDefault && !made->getAttr(own))
      made->setAttr(own, byDefault);
  }
  if (succeeded(name.verifyInvariants(made)))
    return made;
  made->erase();
  return nullptr;
}

bool passes::swapForSibling(Operation *op, Random &random) {
  constexpr int kTries = 24;
  SmallVector<OperationName> names = plainOpsLike(op);
  if (names.empty() || op->getNumRegions() > 0 ||
      op->hasTrait<OpTrait::IsTerminator>())
    return false;
  for (int tries = 0; tries < kTries; ++tries) {
    if (Operation *sibling = tryToMake(
            random.oneOf(names), op->getOperands(), op->getResultTypes(),
            op->getAttrDictionary(), tries % 2 * 80, op, random)) {
      op->replaceAllUsesWith(sibling);
      op->erase();
      return true;
    }
  }
  return false;
}

/// The op's own, and those that often go with them.
static SmallVector<Type> typesAround(Operation *op, Random &random) {
  Builder builder(op->getContext());
  SmallVector<Type> types = typesOf(op);
  for (Type type : typesOf(op)) {
    if (isa<VectorType, RankedTensorType>(type))
      for (Type element : std::initializer_list<Type>{
               builder.getI1Type(), builder.getI32Type(), builder.getF32Type()})
        types.push_back(cast<ShapedType>(type).clone(element));
    if (Type like = drawTypeLike(type, random))
      types.push_back(like);
  }
  types.append({builder.getIndexType(), builder.getI1Type(),
                builder.getI32Type(), builder.getF32Type()});
  return types;
}

/// How many operands or results to try, by the traits that fix that.
template <template <typename> class None, template <typename> class One>
static size_t drawCount(OperationName name, Random &random) {
  return name.hasTrait<None>()  ? 0
         : name.hasTrait<One>() ? 1
                                : random.oneOf({1, 2, 2, 2, 3, 3, 4});
}

bool passes::invent(Operation *op, Random &random) {
  constexpr int kTries = 40;
  if (!unreached)
    unreached = new llvm::SetVector<OperationName>;
  // A pass often converts more dialects than its tests dwell on.
  Operation *model =
      random.percent(50) ? op : Material::get().drawOpOfAnyDialect(random);
  SmallVector<OperationName> names;
  if (!unreached->empty() && random.percent(70))
    names = {random.oneOf(*unreached)};
  else if ((names = plainOpsLike(model)).empty())
    return false;
  OperationName name = random.oneOf(names);
  for (int tries = 0; tries < 4 && Material::get().has(name); ++tries)
    name = random.oneOf(names);
  if (model->getDialect() != name.getDialect())
    if (Operation *relative =
            Material::get().drawOpOf(name.getDialect(), random))
      model = relative;
  SmallVector<Type> types = typesAround(model, random);
  for (int tries = 0; tries < kTries; ++tries) {
    Type usual = random.oneOf(types);
    // Nearly any op verifies with one type throughout, which leaves a cast
    // idle.
    int percentUsual = tries < kTries / 4 ? 30 : random.oneOf({100, 70, 30});
    auto drawType = [&] {
      return random.percent(percentUsual) ? usual : random.oneOf(types);
    };
    Block standIns;
    for (size_t count = drawCount<OpTrait::ZeroOperands, OpTrait::OneOperand>(
             name, random);
         count > 0; --count)
      standIns.addArgument(drawType(), op->getLoc());
    SmallVector<Type> results(
        drawCount<OpTrait::ZeroResults, OpTrait::OneResult>(name, random));
    for (Type &result : results)
      result = drawType();
    Operation *made = tryToMake(name, standIns.getArguments(), results, nullptr,
                                tries % 2 * 80, op, random);
    if (!made)
      continue;
    for (OpOperand &operand : made->getOpOperands()) {
      Value value = drawValue(made, operand.get().getType(), random);
      if (!value) {
        made->erase();
        return false;
      }
      operand.set(value);
    }
    return true;
  }
  return false;
}

bool passes::nest(Operation *op, Random &random) {
  Operation *model = Material::get().drawWrapper(random);
  if (!model || op->hasTrait<OpTrait::IsTerminator>())
    return false;
  SmallVector<ShapedType> shapes;
  for (Type type : typesOf(op))
    if (isa<VectorType, RankedTensorType>(type))
      shapes.push_back(cast<ShapedType>(type));
  OperationState state(op->getLoc(), model->getName());
  for (Type type : model->getOperandTypes()) {
    // Such an operand often goes with the shape of what is inside.
    if (isa<VectorType, RankedTensorType>(type) && !shapes.empty())
      type = random.oneOf(shapes).clone(getElementTypeOrSelf(type));
    Value value = drawValue(op, type, random);
    if (!value)
      return false;
    state.addOperands(value);
  }
  state.addTypes(op->getResultTypes());
  state.addAttributes(model->getAttrDictionary().getValue());
  while (state.regions.size() < model->getNumRegions())
    state.addRegion();
  OpBuilder builder(op);
  Operation *wrapper = builder.create(state);
  op->replaceAllUsesWith(wrapper);
  Block *body = builder.createBlock(&wrapper->getRegion(0));
  op->moveBefore(body, body->end());
  Operation &end = model->getRegion(0).front().back();
  if (end.hasTrait<OpTrait::IsTerminator>())
    builder.create(op->getLoc(), end.getName().getIdentifier(),
                   op->getResults());
  return true;
}
