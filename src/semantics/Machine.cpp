#include "src/semantics/Machine.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace rollfuzz::semantics {

const OpTable &OpTable::get() {
  static const OpTable &table = *[] {
    auto *made = new OpTable;
    for (auto define :
         {defineControlOps, defineAffineOps, defineMemRefOps, defineVectorOps,
          defineVectorMemoryOps, defineTensorOps, defineTosaOps,
          defineTosaWindowOps, defineLlvmOps, defineOpenMpOps, defineSpirvOps,
          defineEmitCOps, definePrintingOps})
      define(*made);
    return made;
  }();
  return table;
}

void OpTable::define(StringRef names, Meaning meaning) {
  for (StringRef name : llvm::split(names, ' '))
    ops[name] = meaning;
}

void Machine::reset(const Memory &initial, uint64_t limit) {
  memory = initial;
  memory.isSource = isSource;
  mostSteps = limit;
  steps = 0;
  madePoison = usedFolder = false;
  successor.reset();
  globals.clear();
  printed.clear();
}

void Machine::spend(uint64_t work) {
  if ((steps += work) > mostSteps)
    throw Stop{Stop::TooLong, "it takes too many steps"};
}

StringRef Machine::wordIn(Attribute attribute) {
  if (!attribute)
    return "";
  auto [entry, isNew] = words.try_emplace(attribute.getAsOpaquePointer());
  if (isNew) {
    // As in `#vector.kind<add>` and `#arith<rounding_mode upward>`.
    std::string text = textOf(attribute);
    auto [head, inside] = StringRef(text).split('<');
    if (!head.contains('.'))
      inside = inside.split(' ').second;
    entry->second = (inside.empty() ? head : inside).trim("\">");
  }
  return entry->second;
}

static llvm::RoundingMode roundingOf(Operation *op, int64_t number) {
  using Mode = llvm::RoundingMode;
  constexpr std::array kOfArith{Mode::NearestTiesToEven, Mode::TowardNegative,
                                Mode::TowardPositive, Mode::TowardZero,
                                Mode::NearestTiesToAway};
  if (number < 0 || number >= static_cast<int64_t>(kOfArith.size()))
    unknown("a dynamic rounding mode");
  return op->getName().getDialectNamespace() == "llvm"
             ? static_cast<Mode>(number)
             : kOfArith[number];
}

static Flags readFlags(const Step &step) {
  Flags flags;
  for (NamedAttribute each : step.info.attributes) {
    StringRef name = each.getName();
    auto number = dyn_cast<IntegerAttr>(each.getValue());
    int64_t value = number ? number.getValue().getLimitedValue() : 0;
    if (name == "overflowFlags") {
      flags.noSignedWrap = number ? value & 1 : step.word(name).contains("nsw");
      flags.noUnsignedWrap =
          number ? value & 2 : step.word(name).contains("nuw");
    } else if (name == "fastmath" || name == "fastmathFlags") {
      for (StringRef flag : llvm::split(step.word(name), ',')) {
        flag = flag.trim();
        flags.noNaNs |= flag == "nnan" || flag == "fast";
        flags.noInfinities |= flag == "ninf" || flag == "fast";
        flags.noSignedZeros |= flag == "nsz" || flag == "fast";
        flags.isLoose |=
            !llvm::is_contained({"none", "nnan", "ninf", "nsz"}, flag);
      }
    } else if (name == "isExact" || name == "isDisjoint" || name == "nonNeg") {
      flags.isExact = true;
    } else if (name == "roundingmode") {
      flags.rounding = roundingOf(step.op, value);
    } else if (name == "fp_rounding_mode") {
      constexpr std::array kAsArith{"RTE", "RTN", "RTP", "RTZ"};
      flags.rounding = roundingOf(
          step.op, llvm::find(kAsArith, step.word(name)) - kAsArith.begin());
    } else if (name == "nan_mode") {
      flags.choice = step.word(name) == "IGNORE";
    } else if (name == "rounding_mode") {
      flags.choice = step.word(name) == "SINGLE_ROUND"   ? 0
                     : step.word(name) == "DOUBLE_ROUND" ? 1
                                                         : 2;
    } else if (name == "pred" && !number) {
      constexpr std::array kPredicates{"eq",  "ne",  "slt", "sle", "sgt",
                                       "sge", "ult", "ule", "ugt", "uge"};
      flags.choice =
          llvm::find(kPredicates, step.word(name)) - kPredicates.begin();
    } else if (llvm::is_contained({"predicate", "is_zero_poison", "bit",
                                   "is_int_min_poison", "round"},
                                  name)) {
      flags.choice = value;
    }
  }
  return flags;
}

const Decoded &Machine::decode(Operation *op) {
  if (auto found = decoded.find(op); found != decoded.end())
    return found->second;
  StringRef name = op->getName().getStringRef();
  if (!op->isRegistered())
    unknown("an unregistered op");
  Decoded made;
  NamedAttrList attributes(op->getAttrDictionary());
  if (auto properties = dyn_cast_or_null<DictionaryAttr>(
          op->getPropertiesStorageSize() ? op->getPropertiesAsAttribute()
                                         : nullptr))
    for (NamedAttribute property : properties)
      attributes.set(property.getName(), property.getValue());
  made.attributes = attributes.getDictionary(op->getContext());
  made.scalar = ScalarTable::get().find(name);
  if (auto found = OpTable::get().ops.find(name);
      found != OpTable::get().ops.end())
    made.meaning = found->second;
  else if (made.scalar)
    made.meaning = applyElementwise;
  else if (Meaning structured = findLinalgMeaning(op))
    made.meaning = structured;
  else
    made.meaning = applyFolder;
  if (made.meaning != applyFolder)
    made.flags = readFlags({*this, op, made});
  return decoded[op] = made;
}

void Machine::execute(Operation *op) {
  current = op;
  spend(1);
  Step step{*this, op, decode(op)};
  if (step.name().starts_with("tosa."))
    for (Value operand : op->getOperands())
      presume(!llvm::is_contained((*this)[operand].shape, 0),
              "a tensor of tosa is empty");
  if (step.info.meaning)
    step.info.meaning(step);
  if (watch)
    watch(step);
}

Data Machine::run(Region &region, ArrayRef<Datum> arguments) {
  if (region.empty())
    return {};
  Data passed(arguments);
  for (Block *block = &region.front();;) {
    if (passed.size() < block->getNumArguments() || block->empty())
      unknown("this form of " + region.getParentOp()->getName().getStringRef());
    for (auto [argument, value] : llvm::zip(block->getArguments(), passed))
      (*this)[argument] = std::move(value);
    for (Operation &op : *block)
      execute(&op);
    Operation *last = &block->back();
    Step step{*this, last, decode(last)};
    if (!successor)
      return last->hasTrait<OpTrait::IsTerminator>()
                 ? step.all(last->getOperands())
                 : Data();
    unsigned taken = *std::exchange(successor, std::nullopt);
    passed = step.all(cast<BranchOpInterface>(last)
                          .getSuccessorOperands(taken)
                          .getForwardedOperands());
    block = last->getSuccessor(taken);
  }
}

Data Machine::runInScope(Region &region, ArrayRef<Datum> arguments) {
  size_t older = memory.blocks.size();
  Data results = run(region, arguments);
  // The lowering of a return moves an unranked memref's descriptor to the heap.
  if (auto function = dyn_cast<FunctionOpInterface>(region.getParentOp()))
    for (auto [type, result] : llvm::zip(function.getResultTypes(), results))
      if (isa<UnrankedMemRefType>(type) && !result.lanes[1].isPoison)
        memory.find(numberIn(result.lanes[1])).place = Memory::Place::Heap;
  for (Memory::Block &block : llvm::drop_begin(memory.blocks, older))
    block.isLive &= block.place != Memory::Place::Stack;
  return results;
}

Data Machine::call(Operation *function, ArrayRef<Datum> arguments) {
  constexpr size_t kDeepest = 32;
  llvm::SaveAndRestore deeper(depth, depth + 1);
  if (depth == kDeepest)
    throw Stop{Stop::TooLong, "it takes too many steps"};
  if (depth == frames.size())
    frames.emplace_back();
  // A conversion may lower a return, and fail on the function around it.
  if (auto typed = dyn_cast<FunctionOpInterface>(function))
    for (Block &block : function->getRegion(0))
      if (Operation *exit =
              block.mightHaveTerminator() ? &block.back() : nullptr;
          exit && exit->getNumSuccessors() == 0 && exit->getNumOperands() > 0 &&
          !llvm::equal(exit->getOperandTypes(), typed.getResultTypes()))
        unknown("a return of other types than its function's");
  return runInScope(function->getRegion(0), arguments);
}

Scalar Machine::compute(StringRef op, ArrayRef<Scalar> in, Flags flags,
                        std::optional<Leaf> to) const {
  const ScalarOp *scalar = ScalarTable::get().find(op);
  if (!scalar)
    unknown(op);
  Leaf from = Leaf::of(in[0]);
  return evaluate(*scalar, {in, from, to.value_or(from), flags, isSource});
}

Lanes Machine::unset(const Layout &layout) const {
  Lanes lanes = layout.poison();
  for (Scalar &lane : lanes)
    lane.isPoison = isSource;
  return lanes;
}

static void appendConstant(Attribute value, Lanes &lanes) {
  if (auto number = dyn_cast<IntegerAttr>(value))
    return lanes.push_back(number.getValue());
  if (auto real = dyn_cast<FloatAttr>(value))
    return lanes.push_back(real.getValue());
  if (auto parts = dyn_cast<ArrayAttr>(value)) {
    for (Attribute part : parts)
      appendConstant(part, lanes);
    return;
  }
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (!dense || isa<DenseStringElementsAttr>(value))
    unknown("a constant of the kind " + value.getAbstractAttribute().getName());
  countOf(dense.getType().getShape());
  for (Attribute element : dense.getValues<Attribute>())
    appendConstant(element, lanes);
}

Datum Machine::constant(Attribute value, Type type) {
  Datum made;
  appendConstant(value, made.lanes);
  const Layout &layout = layouts.of(type);
  auto dense = dyn_cast<DenseElementsAttr>(value);
  if (dense && isa<TensorType>(type))
    made.shape = Shape(dense.getType().getShape());
  else if (dense && dense.isSplat() && !made.lanes.empty() &&
           made.lanes.size() < layout.leaves.size())
    made.lanes.resize(layout.leaves.size(), Scalar(made.lanes[0]));
  for (size_t at = 0; at < made.lanes.size() && !layout.leaves.empty(); ++at) {
    const Leaf &leaf = layout.leaves[at % layout.leaves.size()];
    Scalar &lane = made.lanes[at];
    // An index has 64 bits in an attribute.
    if (!lane.format && !leaf.format)
      lane.bits = lane.bits.sextOrTrunc(leaf.width);
    else if (lane.format && leaf.format && lane.format != leaf.format)
      lane = compute("arith.truncf", lane, {}, leaf);
  }
  return made;
}

} // namespace rollfuzz::semantics
