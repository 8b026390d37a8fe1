#include "src/semantics/Layout.h"

#include "mlir/AsmParser/AsmParser.h"

using namespace mlir;

namespace rollfuzz::semantics {

Lanes Layout::poison() const {
  Lanes lanes;
  for (const Leaf &leaf : leaves)
    lanes.push_back(leaf.poison());
  return lanes;
}

static Layout scalarLayout(Leaf leaf) {
  return {{leaf}, {}, {}, leaf.bytes(), leaf.bytes()};
}

static void addField(Layout &whole, const Layout &field) {
  uint64_t offset = llvm::alignTo(whole.size, field.alignment);
  whole.fields.push_back({&field, whole.leaves.size(), offset});
  for (Leaf leaf : field.leaves) {
    leaf.offset += offset;
    whole.leaves.push_back(leaf);
  }
  countOf(whole.leaves.size());
  whole.size = offset + field.size;
  whole.alignment = std::max(whole.alignment, field.alignment);
}

static Layout arrayLayout(const Layout &element, int64_t length) {
  Layout made;
  made.isArray = true;
  for (length = countOf(length); length > 0; --length)
    addField(made, element);
  return made;
}

static Layout pointerLayout() {
  return scalarLayout({64, nullptr, true, true});
}

/// Takes a type from the front of the text.
static Type takeType(StringRef &text, MLIRContext *context) {
  size_t length = 0;
  Type type = parseType(text, context, &length);
  if (!type)
    unknown("a type inside another");
  text = text.substr(length);
  return type;
}

Layout Layouts::computeForDialect(Type type) {
  StringRef name = type.getAbstractType().getName();
  MLIRContext *context = type.getContext();
  if (name == "emitc.size_t" || name == "emitc.ssize_t" ||
      name == "emitc.ptrdiff_t")
    return scalarLayout({indexWidth, nullptr, name == "emitc.size_t"});
  std::string text = textOf(type);
  StringRef rest = StringRef(text).split('<').second;
  Layout made = pointerLayout();
  // As in C, an array or a variable stands for its address.
  if (auto array = dyn_cast<ShapedType>(type); array && name == "emitc.array")
    made.pointee =
        TupleType::get(context, SmallVector<Type>(countOf(array.getShape()),
                                                  array.getElementType()));
  else if (name == "spirv.pointer" || name == "emitc.ptr" ||
           name == "emitc.lvalue")
    made.pointee = takeType(rest, context);
  if (made.pointee || name == "llvm.ptr")
    return made;
  // SPIR-V's types do not list the types inside them.
  SmallVector<Type> inner;
  type.walkImmediateSubElements([](Attribute) {},
                                [&](Type each) { inner.push_back(each); });
  if (name == "spirv.rtarray")
    return arrayLayout(of(takeType(rest, context)), 1);
  if (int64_t length = 0; name.ends_with(".array") &&
                          !rest.consumeInteger(10, length) &&
                          rest.consume_front(" x "))
    return arrayLayout(of(inner.empty() ? takeType(rest, context) : inner[0]),
                       length);
  if ((name != "llvm.struct" && name != "spirv.struct") ||
      !rest.consume_front("("))
    unknown("the type " + name);
  while (name == "spirv.struct" && !rest.starts_with(")")) {
    inner.push_back(takeType(rest, context));
    rest = rest.ltrim().starts_with("[") ? rest.split(']').second : rest;
    rest = rest.ltrim(", ");
  }
  made = {};
  for (Type field : inner)
    addField(made, of(field));
  made.size = llvm::alignTo(made.size, made.alignment);
  return made;
}

Layout Layouts::compute(Type type) {
  if (type.isIndex())
    return scalarLayout({indexWidth});
  if (auto whole = dyn_cast<IntegerType>(type)) {
    if (whole.getWidth() == 0 || whole.getWidth() > 1024)
      unknown("an integer type of no bits, or of very many");
    return scalarLayout({whole.getWidth(), nullptr, whole.isUnsigned()});
  }
  if (auto real = dyn_cast<FloatType>(type))
    return scalarLayout({APFloat::getSizeInBits(real.getFloatSemantics()),
                         &real.getFloatSemantics()});
  if (auto complex = dyn_cast<ComplexType>(type))
    return arrayLayout(of(complex.getElementType()), 2);
  if (auto tuple = dyn_cast<TupleType>(type);
      tuple && tuple.size() > 0 && llvm::all_equal(tuple.getTypes()))
    return arrayLayout(of(tuple.getType(0)), tuple.size());
  if (auto tensor = dyn_cast<TensorType>(type)) {
    if (auto ranked = dyn_cast<RankedTensorType>(type);
        ranked && ranked.getEncoding())
      unknown("a tensor with an encoding");
    return of(tensor.getElementType());
  }
  if (auto vector = dyn_cast<VectorType>(type)) {
    Shape shape(vector.getShape());
    for (auto [size, scales] : llvm::zip(shape, vector.getScalableDims()))
      size = times(size, scales ? kVectorScale : 1);
    Layout made;
    if (vector.getRank() > 1) {
      made = arrayLayout(of(VectorType::Builder(vector).dropDim(0)), shape[0]);
    } else {
      made = arrayLayout(of(vector.getElementType()), countOf(shape));
      made.size = made.alignment = llvm::PowerOf2Ceil(made.size);
    }
    made.shape = shape;
    return made;
  }
  if (auto memref = dyn_cast<BaseMemRefType>(type)) {
    static const Layout pointer = pointerLayout();
    const Layout &index = of(IndexType::get(type.getContext()));
    Layout made;
    addField(made, memref.hasRank() ? pointer : index);
    addField(made, pointer);
    for (int64_t at = 0; memref.hasRank() && at <= 2 * memref.getRank(); ++at)
      addField(made, index);
    made.size = llvm::alignTo(made.size, made.alignment);
    return made;
  }
  return computeForDialect(type);
}

const Layout &Layouts::of(Type type) {
  auto found = known.find(type.getAsOpaquePointer());
  if (found != known.end())
    return found->second;
  return known.emplace(type.getAsOpaquePointer(), compute(type)).first->second;
}

const Layout &Layouts::ofElement(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return of(shaped && !isa<TensorType>(type) ? shaped.getElementType() : type);
}

} // namespace rollfuzz::semantics
