#include "src/targets/pass/generate/Types.h"

#include "src/targets/pass/generate/Material.h"
#include "src/targets/pass/generate/Mutations.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static constexpr int64_t kDynamic = ShapedType::kDynamic;

static Type drawInteger(MLIRContext *context, Random &random) {
  if (random.percent(12))
    return IndexType::get(context);
  return IntegerType::get(
      context,
      random.percent(75)
          ? random.oneOf({1, 8, 16, 32, 64})
          : random.oneOf({2, 3, 4, 4, 7, 24, 33, 48, 65, 128, 128}),
      random.percent(85)
          ? IntegerType::Signless
          : random.oneOf({IntegerType::Unsigned, IntegerType::Unsigned,
                          IntegerType::Signed}));
}

/// By name, since not every version has each.
static Type drawFloat(MLIRContext *context, Random &random) {
  return parseType(
      random.percent(70)
          ? random.oneOf({"f16", "bf16", "f32", "f64", "f64"})
          : random.oneOf({"f80", "f128", "tf32", "f8E5M2", "f8E4M3FN", "f8E4M3",
                          "f8E5M2FNUZ", "f8E4M3FNUZ", "f8E4M3B11FNUZ", "f8E3M4",
                          "f8E8M0FNU", "f6E2M3FN", "f6E3M2FN", "f4E2M1FN"}),
      context);
}

static Type drawScalarLike(Type type, Random &random) {
  MLIRContext *context = type.getContext();
  if (random.percent(4))
    if (Type part = drawFloat(context, random))
      return ComplexType::get(part);
  return isa<FloatType>(type) == random.percent(85)
             ? drawFloat(context, random)
             : drawInteger(context, random);
}

namespace {
/// A shape, apart from the kind of type that has it.
struct Dimensions {
  static Dimensions of(ShapedType type) {
    Dimensions made{type.hasRank()};
    auto vector = dyn_cast<VectorType>(type);
    for (int64_t dim = 0; made.isRanked && dim < type.getRank(); ++dim)
      made.all.push_back(
          {type.getDimSize(dim), vector && vector.getScalableDims()[dim]});
    return made;
  }

  using Dimension = std::pair<int64_t, bool>;
  bool isRanked = true;
  /// Each size, and whether it is scalable.
  SmallVector<Dimension> all;
};
} // namespace

static int64_t drawSize(int64_t old, Random &random) {
  constexpr int64_t kLargest = 128;
  if (old > 1 && random.percent(30))
    return random.oneOf({old / 2, old - 1, old + 1, std::min(2 * old, kLargest),
                         std::min(4 * old, kLargest)});
  return random.oneOf<int64_t>({0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 8, 16, 32,
                                kDynamic, kDynamic, kDynamic});
}

/// What is dynamic in a tensor is scalable in a vector.
static Dimensions::Dimension drawDimension(Dimensions::Dimension old,
                                           bool isOfVector, Random &random) {
  int64_t size = drawSize(old.first, random);
  if (isOfVector && (size <= 0 || random.percent(15)))
    return {std::max<int64_t>(old.first, 1), !old.second};
  return {size, old.second};
}

static Dimensions drawDimensions(Dimensions shape, bool isOfVector,
                                 Random &random) {
  auto &all = shape.all;
  size_t at = random.below(std::max<size_t>(all.size(), 1));
  int choice = all.empty() ? 0 : random.between(0, 9);
  if (choice < 3)
    all.insert(all.begin() + random.below(all.size() + 1),
               drawDimension({2, false}, isOfVector, random));
  else if (choice < 5)
    all.erase(all.begin() + at);
  else if (choice < 9)
    all[at] = drawDimension(all[at], isOfVector, random);
  else
    all.clear();
  shape.isRanked = isOfVector || random.percent(92);
  return shape;
}

/// Null if there is no such type.
static Type withDimensions(ShapedType type, const Dimensions &shape) {
  SmallVector<int64_t> sizes(llvm::make_first_range(shape.all));
  Type element = type.getElementType();
  Location nowhere = UnknownLoc::get(type.getContext());
  auto complain = [&] { return emitError(nowhere); };
  if (isa<VectorType>(type))
    return VectorType::getChecked(
        complain, ArrayRef(sizes), element,
        ArrayRef<bool>(SmallVector<bool>(llvm::make_second_range(shape.all))));
  if (isa<TensorType>(type))
    return shape.isRanked ? Type(type.clone(sizes))
                          : UnrankedTensorType::get(element);
  auto memref = dyn_cast<BaseMemRefType>(type);
  if (!memref)
    return nullptr;
  if (!shape.isRanked)
    return UnrankedMemRefType::get(element, memref.getMemorySpace());
  bool keepsLayout = type.hasRank() && type.getShape().size() == sizes.size();
  return MemRefType::get(sizes, element,
                         keepsLayout ? cast<MemRefType>(type).getLayout()
                                     : MemRefLayoutAttrInterface(),
                         memref.getMemorySpace());
}

static Type drawMemRefLike(BaseMemRefType type, Random &random) {
  Builder builder(type.getContext());
  auto ranked = dyn_cast<MemRefType>(type);
  if (ranked && random.percent(40)) {
    SmallVector<int64_t> strides(ranked.getRank());
    int64_t reach =
        random.percent(75) ? 1 : random.oneOf<int64_t>({2, kDynamic});
    for (size_t dim = strides.size(); dim-- > 0;) {
      strides[dim] = reach;
      reach =
          reach == kDynamic || ranked.isDynamicDim(dim) || random.percent(25)
              ? kDynamic
              : reach * (std::max<int64_t>(ranked.getDimSize(dim), 1) +
                         random.small(2));
    }
    return MemRefType::Builder(ranked).setLayout(StridedLayoutAttr::get(
        type.getContext(), random.oneOf<int64_t>({0, 3, kDynamic}), strides));
  }
  Attribute space = random.percent(60)
                        ? Material::get().drawMemorySpace(random)
                        : builder.getI64IntegerAttr(random.between(1, 5));
  if (Attribute near =
          space && random.percent(25) ? respell(space, random) : nullptr)
    space = near;
  if (ranked && random.percent(50))
    return MemRefType::Builder(ranked).setMemorySpace(space);
  return UnrankedMemRefType::get(type.getElementType(), space);
}

static bool isBuiltinShaped(Type type) {
  return isa<VectorType, RankedTensorType, UnrankedTensorType, MemRefType,
             UnrankedMemRefType>(type);
}

Type passes::drawTypeLike(Type type, Random &random) {
  if (type.isIntOrIndexOrFloat())
    return drawScalarLike(type, random);
  if (random.percent(25))
    return Material::get().drawTypeLike(type, random);
  if (!isBuiltinShaped(type))
    return respell(type, random);
  if (auto memref = dyn_cast<BaseMemRefType>(type);
      memref && random.percent(70))
    return drawMemRefLike(memref, random);
  auto shaped = cast<ShapedType>(type);
  // Unlike a change of the element type itself, this parts it from its like.
  if (Type element = drawScalarLike(shaped.getElementType(), random);
      element && element.isIntOrIndexOrFloat() && random.percent(50))
    return shaped.clone(element);
  return withDimensions(shaped, drawDimensions(Dimensions::of(shaped),
                                               isa<VectorType>(type), random));
}

/// Gives null for a type that it leaves alone, and may look into.
using TypeChange = std::function<Type(Type)>;

static TypeChange
changeOfEachShape(const std::function<void(Dimensions &)> &edit) {
  return [=](Type type) -> Type {
    if (!isBuiltinShaped(type))
      return nullptr;
    Dimensions shape = Dimensions::of(cast<ShapedType>(type));
    edit(shape);
    return withDimensions(cast<ShapedType>(type), shape);
  };
}

/// A dialect's own types may hold the size too.
static Type resizeInText(Type type, int64_t from, int64_t to) {
  std::string text;
  llvm::raw_string_ostream(text) << type;
  for (const char *before : {"<", "x"}) {
    std::string old = before + std::to_string(from) + "x";
    if (size_t at = text.find(old); at != std::string::npos)
      text.replace(at, old.size(), before + std::to_string(to) + "x");
  }
  return parseType(text, type.getContext());
}

/// Types that are tied to `type` have its shape, or one of its sizes.
static TypeChange drawChangeOfShape(ShapedType type, Random &random) {
  Dimensions old = Dimensions::of(type);
  bool isOfVector = isa<VectorType>(type);
  if (random.percent(15)) {
    // Small enough to be run many times.
    return changeOfEachShape([](Dimensions &shape) {
      for (auto &[size, isScalable] : shape.all)
        size = size > 4 ? 2 + size % 3 : size;
    });
  }
  if (old.all.empty() || random.percent(50)) {
    Dimensions changed = drawDimensions(old, isOfVector, random);
    return changeOfEachShape([=](Dimensions &shape) {
      if (shape.all == old.all)
        shape = changed;
    });
  }
  Dimensions::Dimension from = random.oneOf(old.all),
                        to = drawDimension(from, isOfVector, random);
  TypeChange builtin = changeOfEachShape([=](Dimensions &shape) {
    std::replace(shape.all.begin(), shape.all.end(), from, to);
  });
  return [=](Type each) {
    return isa<ShapedType>(each) && !isBuiltinShaped(each) && to.first > 0
               ? resizeInText(each, from.first, to.first)
               : builtin(each);
  };
}

/// Scalars become vectors or tensors, or those become scalars or each other.
static TypeChange drawChangeOfKind(Operation *op, Type type, Random &random) {
  SmallVector<Type> own(op->getOperandTypes());
  llvm::append_range(own, op->getResultTypes());
  auto shaped = dyn_cast<ShapedType>(type);
  bool isVector = shaped ? !isa<VectorType>(type) : random.percent(80);
  Dimensions shape =
      shaped ? Dimensions::of(shaped)
             : drawDimensions({true, {{4, false}}}, isVector, random);
  if (!shaped && random.percent(30))
    shape = {true, {{random.between(1, 4), isVector && random.percent(30)}}};
  bool isScalar = shaped && random.percent(50);
  return [=](Type each) -> Type {
    if (!llvm::is_contained(own, each) || isa<BaseMemRefType>(each))
      return isa<ShapedType>(each) ? each : nullptr;
    Type element = getElementTypeOrSelf(each);
    if (isScalar)
      return element;
    if (!element.isIntOrIndexOrFloat() &&
        (isVector || !isa<ComplexType>(element)))
      return each;
    return withDimensions(isVector ? ShapedType(VectorType::get({1}, element))
                                   : RankedTensorType::get({1}, element),
                          shape);
  };
}

static TypeChange drawChange(Operation *op, Random &random) {
  SmallVector<Type> types = typesOf(op);
  if (types.empty())
    return nullptr;
  Type from = random.oneOf(types);
  if (isBuiltinShaped(from) &&
      random.percent(isa<BaseMemRefType>(from) ? 40 : 70))
    return drawChangeOfShape(cast<ShapedType>(from), random);
  if (random.percent(op->hasTrait<OpTrait::Elementwise>() ? 35 : 5))
    return drawChangeOfKind(op, random.oneOf(types), random);
  Type to = drawTypeLike(from, random);
  if (!to || to == from)
    return nullptr;
  return [=](Type each) { return each == from ? to : nullptr; };
}

/// Building a type does not check it.
static bool isWellFormed(Type whole) {
  auto visit = [](Type type) {
    Type element = getElementTypeOrSelf(type);
    bool isRight = true;
    if (auto complex = dyn_cast<ComplexType>(type))
      isRight = complex.getElementType().isIntOrFloat();
    else if (isa<VectorType>(type))
      isRight = VectorType::isValidElementType(element);
    else if (isa<TensorType>(type))
      isRight = TensorType::isValidElementType(element);
    else if (isa<BaseMemRefType>(type))
      isRight = BaseMemRefType::isValidElementType(element);
    return isRight ? WalkResult::advance() : WalkResult::interrupt();
  };
  return !whole.walk(visit).wasInterrupted();
}

bool passes::retype(Operation *op, Random &random) {
  TypeChange change = drawChange(op, random);
  if (!change)
    return false;
  bool hasChanged = false, isSound = true;
  AttrTypeReplacer replacer;
  replacer.addReplacement(
      [&](Type type) -> std::optional<std::pair<Type, WalkResult>> {
        // What it gives may hold the type itself.
        if (Type changed = change(type))
          return std::pair(changed, WalkResult::skip());
        return std::nullopt;
      });
  // A number's bits depend on its type.
  replacer.addReplacement(
      [](Attribute old) -> std::optional<std::pair<Attribute, WalkResult>> {
        if (isa<IntegerAttr, FloatAttr, ElementsAttr, DenseArrayAttr>(old))
          return std::pair(old, WalkResult::skip());
        return std::nullopt;
      });
  auto replace = [&](Type old) {
    Type changed = replacer.replace(old);
    isSound &= changed && isWellFormed(changed);
    hasChanged |= changed != old;
    return isSound ? changed : old;
  };
  // An i64 may be a value like the op's own, or the number of an enum.
  bool changesEveryNumber = random.percent(50);
  while (op->getParentOp())
    op = op->getParentOp();
  op->walk([&](Operation *each) {
    for (Value result : each->getResults())
      result.setType(replace(result.getType()));
    for (Region &region : each->getRegions())
      for (Block &block : region)
        for (Value argument : block.getArguments())
          argument.setType(replace(argument.getType()));
    bool isConstant = each->hasTrait<OpTrait::ConstantLike>();
    for (NamedAttribute named : each->getAttrDictionary()) {
      Attribute old = named.getValue(), changed = old;
      if (auto type = dyn_cast<TypeAttr>(old))
        changed = TypeAttr::get(replace(type.getValue()));
      else if (auto typed = dyn_cast<TypedAttr>(old);
               isa<IntegerAttr, FloatAttr, DenseIntElementsAttr,
                   DenseFPElementsAttr>(old) &&
               (isConstant || changesEveryNumber) &&
               replace(typed.getType()) != typed.getType())
        changed = drawConstant(replace(typed.getType()), old, random);
      else if (isa<ArrayAttr>(old) && isConstant && each->getNumResults() == 1)
        changed = drawConstant(each->getResult(0).getType(), old, random);
      if (changed && changed != old)
        each->setAttr(named.getName(), changed);
    }
  });
  return hasChanged && isSound;
}
