// Actions that call the helpers which MLIR offers to patterns.
// docs/case-format.md says what each one does.

#include "src/targets/conversion/actions/ActionTable.h"
#include "src/targets/conversion/actions/Effects.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

static constexpr const char *kNoConverter = "the pattern has no converter";

static bool createOrFold(Planner &plan, const Action &action) {
  Call call{CallKind::CreateOrFold};
  call.place = plan.place(action.at);
  if (call.place.block == kNone)
    return false;
  call.spec = {std::min(action.op, OpKind::E), {action.state, action.fold}};
  // Any constants take the location of the op that they stand for.
  call.spec.traits.location = plan.ir.ops.size();
  call.spec.results = action.types;
  call.spec.operands = plan.values(action.values, call.place);
  // An op that folds away leaves no use for validity to judge.
  for (Id operand : call.spec.operands)
    if (!plan.require(plan.isAvailable(operand, call.place),
                      "a value does not dominate `at`"))
      return false;
  plan.add(call);
  return true;
}

static bool convertFunction(Planner &plan, const Action &action) {
  Call call{CallKind::ConvertFunction, plan.op(action.on)};
  const ConverterRecipe *converter = plan.attempt.converter;
  if (call.op == kNone || !plan.require(converter, kNoConverter) ||
      !plan.require(plan.ir.ops[call.op].kind == OpKind::Func,
                    "the op is no function"))
    return false;
  const FunctionHead &head = plan.ir.ops[call.op].traits.head;
  for (PackedTypes types : {head.inputs, head.outputs})
    if (!plan.require(
            converter->convertAll(types.unpacked()).value_or(Types()).size() <=
                PackedTypes::kCapacity,
            "the signature would grow too long"))
      return false;
  call.index = action.index % 2;
  plan.add(call);
  return true;
}

static bool convertResults(Planner &plan, const Action &) {
  const PlainIR &ir = plan.ir;
  const ConverterRecipe *converter = plan.attempt.converter;
  Call call{CallKind::ConvertResults, plan.op({OpSource::Root})};
  if (call.op == kNone || !plan.require(converter, kNoConverter))
    return false;
  const PlainOp &root = ir.ops[call.op];
  if (!plan.require(root.regions.size + root.successors.size == 0,
                    "the helper copies no regions and no successors") ||
      !plan.require(!ir.isImmediate || !converter->keepsOdd,
                    "the root's operands may have changed places"))
    return false;
  call.place = ir.placeOf(call.op);
  call.spec = {root.kind, root.traits.attributesOnly()};
  call.spec.operands = flatten(plan.attempt.operands);
  llvm::SmallVector<Ids> groups;
  bool converts = plan.convertResults(call.op, call.spec.results, groups);
  auto keeps = [&](Id value) { return converter->keeps(ir.values[value]); };
  call.declines = !converts || (llvm::all_of(ir.list(root.operands), keeps) &&
                                llvm::all_of(idsOf(root.results), keeps));
  if (plan.add(call) != kNone)
    plan.replace(call.op, groups);
  return true;
}

static constexpr ActionRow kHelperRows[] = {
    {"create-or-fold", createOrFold, kAt | kOp | kState | kTypes | kValues, 4,
     Usage::Contract, kModernMlir},
    {"convert-function", convertFunction,
     kOn | kIndex | kFinishes | kConversionOnly, 2, Usage::Contract,
     kModernMlir},
    {"convert-results", convertResults, kFinishes | kConversionOnly, 3,
     Usage::Contract, kModernMlir},
};

llvm::ArrayRef<ActionRow> rollfuzz::helperActions() { return kHelperRows; }
