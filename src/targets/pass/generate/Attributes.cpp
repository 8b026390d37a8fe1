#include "src/semantics/Arguments.h"
#include "src/targets/pass/generate/Material.h"
#include "src/targets/pass/generate/Mutations.h"
#include "src/targets/pass/generate/Types.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static int64_t drawNumberNear(int64_t old, bool mayBeLarge, Random &random) {
  auto wrapping = static_cast<uint64_t>(old);
  if (mayBeLarge && random.percent(10))
    return wrapping + (uint64_t{1} << random.oneOf({8, 16, 31, 32, 32, 63}));
  return random.oneOf<uint64_t>({wrapping + 1, wrapping - 1, wrapping * 2,
                                 wrapping / 2 % 1024, 0, 1, -wrapping,
                                 random.below(4), random.below(17)});
}

/// The numbers and the words, as slices of the text.
static SmallVector<StringRef> tokensIn(StringRef text) {
  SmallVector<StringRef> tokens;
  while (!text.empty()) {
    bool isNumber = llvm::isDigit(text[0]),
         isName = text[0] == '#' || text[0] == '!';
    // The x of a shape stands alone.
    bool isTimes = text[0] == 'x' && !tokens.empty() &&
                   tokens.back().end() == text.begin();
    size_t length = text.drop_front(isName)
                        .take_while([&](char c) {
                          return isNumber ? llvm::isDigit(c)
                                          : !isTimes && (llvm::isAlnum(c) ||
                                                         c == '_' || c == '.');
                        })
                        .size();
    if (length > 0 && !isName)
      tokens.push_back(text.take_front(length));
    text = text.drop_front(std::max<size_t>(length + isName, 1));
  }
  return tokens;
}

/// Parses, and gives null if that fails.
template <typename Made>
using Parse = function_ref<Made(const std::string &)>;

/// A parser that expects an enum lists its values as it refuses another word.
static SmallVector<std::string> askForKeywords(MLIRContext *context,
                                               function_ref<void()> misspell) {
  SmallVector<std::string> keywords;
  ScopedDiagnosticHandler listener(context, [&](Diagnostic &said) {
    std::string message = said.str();
    StringRef list = StringRef(message).split("one of").second;
    if (size_t start = list.find_first_of(":["); start != StringRef::npos)
      for (StringRef word : tokensIn(list.substr(start).split(']').first))
        keywords.push_back(word.str());
  });
  misspell();
  return keywords;
}

template <typename Made>
static Made respellAs(Made old, Parse<Made> parse, Random &random) {
  constexpr size_t kMostBytes = 1000;
  static const std::vector<std::vector<StringRef>> kAlike{
      {"true", "false"}, {"floordiv", "ceildiv", "mod", "*", "+", "-"}};
  std::string text;
  llvm::raw_string_ostream(text) << old;
  SmallVector<StringRef> tokens = tokensIn(text);
  // What comes before a bracket or an equals sign is a name.
  llvm::erase_if(tokens, [&](StringRef token) {
    StringRef rest = StringRef(token.end()).ltrim();
    return rest.starts_with("<") || rest.starts_with("= ");
  });
  if (tokens.empty() || text.size() > kMostBytes)
    return nullptr;
  StringRef token = random.oneOf(tokens), other = random.oneOf(tokens);
  auto with = [&](StringRef replaced, const Twine &word, std::string whole) {
    return whole.replace(replaced.begin() - text.data(), replaced.size(),
                         word.str());
  };
  bool isNumber = llvm::isDigit(token[0]);
  if (token != other && isNumber == llvm::isDigit(other[0]) &&
      random.percent(30)) {
    if (token.begin() < other.begin())
      std::swap(token, other);
    return parse(with(other, token, with(token, other, text)));
  }
  // One entry more or fewer in a list.
  if (random.percent(15)) {
    StringRef ahead = StringRef(text).take_front(token.begin() - text.data());
    return parse(ahead.ends_with(", ") && random.percent(50)
                     ? with({token.begin() - 2, token.size() + 2}, "", text)
                     : with(token, token + ", " + token, text));
  }
  if (int64_t number = 0; !token.getAsInteger(10, number))
    return parse(
        with(token,
             Twine(drawNumberNear(number, !std::is_same_v<Made, Type>, random)),
             text));
  for (const std::vector<StringRef> &words : kAlike)
    if (llvm::is_contained(words, token))
      return parse(with(token, random.oneOf(words), text));
  // An op fixes the element type of such a list.
  if (StringRef(text).starts_with("array<"))
    return nullptr;
  if (Type type = parseType(token, old.getContext())) {
    std::string name;
    if (Type like = drawTypeLike(type, random))
      llvm::raw_string_ostream(name) << like;
    return parse(with(token, name, text));
  }
  SmallVector<std::string> keywords = askForKeywords(
      old.getContext(), [&] { parse(with(token, "no_such_keyword", text)); });
  if (keywords.empty())
    return nullptr;
  // Flags may be combined.
  if (random.percent(25))
    if (Made both =
            parse(with(token, random.oneOf(keywords) + ", " + token, text)))
      return both;
  return parse(with(token, random.oneOf(keywords), text));
}

Type passes::respell(Type type, Random &random) {
  auto parse = [&](const std::string &text) {
    return parseType(text, type.getContext());
  };
  return respellAs<Type>(type, parse, random);
}

Attribute passes::respell(Attribute attribute, Random &random) {
  auto parse = [&](const std::string &text) {
    return parseAttribute(text, attribute.getContext());
  };
  return respellAs<Attribute>(attribute, parse, random);
}

Attribute passes::drawConstant(Type type, Attribute old, Random &random) {
  constexpr int64_t kMostDistinct = 16;
  if (auto shaped = dyn_cast<ShapedType>(type)) {
    if (!isa<VectorType, RankedTensorType>(type) || !shaped.hasStaticShape() ||
        !shaped.getElementType().isIntOrIndexOrFloat())
      return nullptr;
    auto dense = dyn_cast_or_null<DenseElementsAttr>(old);
    auto vector = dyn_cast<VectorType>(type);
    bool isSplat = shaped.getNumElements() > kMostDistinct ||
                   (vector && vector.isScalable()) ||
                   (old ? !dense || dense.isSplat() : random.percent(40));
    SmallVector<Attribute> parts;
    for (int64_t at = 0; at < (isSplat ? 1 : shaped.getNumElements()); ++at)
      parts.push_back(drawConstant(
          shaped.getElementType(),
          dense && !dense.empty()
              ? *(dense.value_begin<Attribute>() + at % dense.size())
              : old,
          random));
    return shaped.getNumElements() == 0
               ? DenseElementsAttr::get(shaped, ArrayRef<Attribute>())
               : DenseElementsAttr::get(shaped, parts);
  }
  if (auto complex = dyn_cast<ComplexType>(type)) {
    Attribute real = drawConstant(complex.getElementType(), nullptr, random);
    return ArrayAttr::get(
        type.getContext(),
        {real, drawConstant(complex.getElementType(), nullptr, random)});
  }
  if (auto real = dyn_cast<FloatType>(type)) {
    semantics::Leaf leaf{APFloat::getSizeInBits(real.getFloatSemantics()),
                         &real.getFloatSemantics()};
    auto before = dyn_cast_or_null<FloatAttr>(old);
    return FloatAttr::get(
        type, (before ? semantics::rounded(before.getValue(), {{}, leaf, leaf})
                      : semantics::drawEdge(leaf, random))
                  .real());
  }
  if (!type.isIntOrIndex() || type.isInteger(0))
    return nullptr;
  unsigned width = type.isIndex() ? 64 : type.getIntOrFloatBitWidth();
  auto before = dyn_cast_or_null<IntegerAttr>(old);
  return IntegerAttr::get(type,
                          before ? before.getValue().sextOrTrunc(width)
                          : random.percent(type.isIndex() ? 70 : 30)
                              ? semantics::whole(random.small(8), width).bits
                              : semantics::drawEdge({width}, random).bits);
}

Attribute passes::guessAttribute(StringAttr name, Random &random) {
  Builder builder(name.getContext());
  if (Attribute seen = Material::get().drawAttribute(name, random);
      seen && random.percent(70))
    return seen;
  return random.oneOf<Attribute>(
      {builder.getUnitAttr(), builder.getUnitAttr(),
       builder.getBoolAttr(random.percent(70)),
       builder.getI32IntegerAttr(random.below(5)),
       builder.getI64IntegerAttr(random.small(8)),
       builder.getDenseI64ArrayAttr(random.small(2))});
}

static Attribute drawAttributeNear(Attribute old, bool isConstant,
                                   Random &random) {
  if (isa<FloatAttr>(old) ||
      (isConstant && isa<TypedAttr>(old) && random.percent(60)))
    return drawConstant(cast<TypedAttr>(old).getType(), nullptr, random);
  auto number = dyn_cast<IntegerAttr>(old);
  if (!number)
    return respell(old, random);
  unsigned width = number.getValue().getBitWidth();
  if (width <= 1)
    return width ? IntegerAttr::get(number.getType(), ~number.getValue()) : old;
  int64_t near =
      drawNumberNear(number.getValue().sextOrTrunc(64).getSExtValue(),
                     /*mayBeLarge=*/true, random);
  return IntegerAttr::get(number.getType(), semantics::whole(near, width).bits);
}

bool passes::changeAttribute(Operation *op, Random &random) {
  SmallVector<StringAttr> names(op->getName().getAttributeNames());
  for (NamedAttribute own : op->getAttrDictionary())
    names.push_back(own.getName());
  Operation *model = Material::get().drawOpNamed(op->getName(), random);
  for (NamedAttribute theirs : (model ? model : op)->getAttrDictionary())
    names.push_back(theirs.getName());
  // Whatever the op says, these must agree with its operands and results.
  llvm::erase_if(names, [](StringAttr name) {
    return name.getValue().contains_insensitive("segment");
  });
  if (names.empty())
    return false;
  StringAttr name = random.oneOf(names);
  Attribute old = op->getAttr(name), changed;
  if (model && random.percent(25))
    changed = model->getAttr(name);
  else if (!old)
    changed = guessAttribute(name, random);
  else if (!(changed = drawAttributeNear(
                 old, op->hasTrait<OpTrait::ConstantLike>(), random)))
    return false;
  if (changed)
    op->setAttr(name, changed);
  else
    op->removeAttr(name);
  // An op drops an attribute of the wrong kind.
  return changed != old && op->getAttr(name) == changed;
}

bool passes::makeConstant(Operation *op, Random &random) {
  // A folder may need every operand to be constant.
  bool takesAll = random.percent(40), hasChanged = false;
  size_t chosen = random.below(std::max(op->getNumOperands(), 1U));
  OpBuilder builder(op);
  for (OpOperand &operand : op->getOpOperands()) {
    Type type = operand.get().getType();
    Attribute value = takesAll || operand.getOperandNumber() == chosen
                          ? drawConstant(type, nullptr, random)
                          : nullptr;
    Operation *constant = nullptr;
    for (Dialect *dialect :
         {op->getDialect(), op->getContext()->getOrLoadDialect("arith")})
      if (dialect && value && !constant)
        constant =
            dialect->materializeConstant(builder, value, type, op->getLoc());
    if (constant)
      operand.set(constant->getResult(0));
    hasChanged |= constant != nullptr;
  }
  return hasChanged;
}
