#include "src/targets/conversion/case/FunctionAttributes.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;
using namespace rollfuzz;

static DictionaryAttr attributesOfArgument(Builder builder, bool isMarked) {
  NamedAttribute mark = builder.getNamedAttr("rf.mark", builder.getUnitAttr());
  return builder.getDictionaryAttr(ArrayRef(&mark, isMarked));
}

void rollfuzz::addFunctionAttributes(const PayloadDialect &dialect,
                                     const FunctionHead &head,
                                     OperationState &state) {
  Builder builder(state.getContext());
  FunctionType type =
      builder.getFunctionType(dialect.typesOf(head.inputs.unpacked()),
                              dialect.typesOf(head.outputs.unpacked()));
  state.addAttribute(kTypeAttribute, TypeAttr::get(type));
  state.addAttribute(kNameAttribute, builder.getStringAttr(kFunctionName));
  if (!head.marks)
    return;
  SmallVector<Attribute> arguments;
  for (size_t index = 0; index < type.getNumInputs(); ++index)
    arguments.push_back(attributesOfArgument(builder, head.isMarked(index)));
  state.addAttribute(kArgumentsAttribute, builder.getArrayAttr(arguments));
}

static FunctionType functionTypeOf(Operation *op) {
  auto attribute = op->getAttrOfType<TypeAttr>(kTypeAttribute);
  return attribute ? dyn_cast<FunctionType>(attribute.getValue()) : nullptr;
}

const char *rollfuzz::checkFunctionAttributes(const PayloadDialect &dialect,
                                              Operation *op) {
  FunctionType type = functionTypeOf(op);
  auto fits = [&](ArrayRef<Type> types) {
    return types.size() <= PackedTypes::kCapacity &&
           llvm::all_of(types, [&](Type each) { return dialect.kindOf(each); });
  };
  if (!type)
    return "rf.func needs a `function_type`";
  if (!fits(type.getInputs()) || !fits(type.getResults()))
    return "`function_type` must have at most 10 inputs and 10 results, all of "
           "payload types";
  if (op->hasAttr("res_attrs") || op->hasAttr("sym_visibility"))
    return "rf.func takes no `res_attrs` and no `sym_visibility`";
  if (!op->hasAttr(kArgumentsAttribute))
    return nullptr;
  auto arguments = op->getAttrOfType<ArrayAttr>(kArgumentsAttribute);
  auto isKnown = [&](Attribute each) {
    return each == attributesOfArgument(Builder(op), true) ||
           each == attributesOfArgument(Builder(op), false);
  };
  return arguments && arguments.size() == type.getNumInputs() &&
                 llvm::all_of(arguments, isKnown)
             ? nullptr
             : "`arg_attrs` must have {} or {rf.mark} for each input";
}

FunctionHead rollfuzz::readFunctionHead(const PayloadDialect &dialect,
                                        Operation *op) {
  if (checkFunctionAttributes(dialect, op))
    return {};
  FunctionType type = functionTypeOf(op);
  FunctionHead head{PackedTypes(dialect.kindsOf(type.getInputs())),
                    PackedTypes(dialect.kindsOf(type.getResults()))};
  if (auto arguments = op->getAttrOfType<ArrayAttr>(kArgumentsAttribute))
    for (auto [index, each] : llvm::enumerate(arguments))
      head.marks |= !cast<DictionaryAttr>(each).empty() << index;
  return head;
}
