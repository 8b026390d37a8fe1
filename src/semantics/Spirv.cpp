// The ops of SPIR-V that have no like in llvm, by its specification.

#include "src/semantics/Machine.h"

#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace rollfuzz::semantics {

static void accessChain(Step &step) {
  Layouts &layouts = step.machine.layouts;
  const Layout *inside = &layouts.of(layouts.of(step.typeIn(0)).pointee);
  Shape indices = step.numbers(step.from(1));
  int64_t address = step.number(0);
  // Its first index steps over whole objects.
  bool stepsOver = step.name().ends_with("PtrAccessChain");
  if (stepsOver)
    address = plus(address, times(indices[0], inside->size));
  for (int64_t at : Index(indices).drop_front(stepsOver)) {
    if (!isInside(inside->isArray ? 0 : at, inside->fields.size()))
      unknown("this form of " + step.name());
    const Layout::Field &field = inside->fields[inside->isArray ? 0 : at];
    address = plus(address, inside->isArray ? times(at, field.layout->size)
                                            : field.offset);
    inside = field.layout;
  }
  step.set(whole(address, 64));
}

static void updateAtomically(Step &step) {
  StringRef op = llvm::StringSwitch<StringRef>(step.name())
                     .EndsWith("IAdd", "arith.addi")
                     .EndsWith("And", "arith.andi")
                     .EndsWith("Or", "arith.ori")
                     .EndsWith("SMax", "arith.maxsi")
                     .EndsWith("SMin", "arith.minsi")
                     .EndsWith("UMax", "arith.maxui")
                     .Default("arith.minui");
  Memory &memory = step.machine.memory;
  Scalar old = memory.load(step.number(0), step.layout().leaves[0]);
  memory.store(step.number(0),
               step.machine.compute(op, {old, step.in(1).lanes[0]}));
  step.set(old);
}

/// The letters of its name say how each operand is extended.
static void dotProduct(Step &step) {
  StringRef name = step.name().drop_front(strlen("spirv."));
  Leaf to = step.layout().leaves[0];
  if (step.has("format"))
    unknown("this form of " + step.name());
  auto factor = [&](unsigned side, size_t lane) {
    const Scalar &own = step.in(side).lanes[lane];
    bool isSigned = name.starts_with(side == 0 ? "S" : "SD");
    return to.format
               ? own
               : step.machine.compute(isSigned ? "arith.extsi" : "arith.extui",
                                      own, {}, to);
  };
  Lanes terms;
  for (size_t lane = 0; lane < step.in(0).lanes.size(); ++lane)
    terms.push_back(
        step.machine.compute(to.format ? "arith.mulf" : "arith.muli",
                             {factor(0, lane), factor(1, lane)}));
  Scalar sum = reduce(step.machine, "add", terms);
  if (name.ends_with("AccSat")) {
    const Scalar &start = step.in(2).lanes[0];
    sum.bits = name.starts_with("S") ? sum.bits.sadd_sat(start.bits)
                                     : sum.bits.uadd_sat(start.bits);
    sum.isPoison |= start.isPoison;
  }
  step.set(sum);
}

void defineSpirvOps(OpTable &table) {
  table.define("spirv.Variable", [](Step &step) {
    const Layout &layout = step.machine.layouts.of(step.layout().pointee);
    uint64_t address = allocateVariable(step, layout);
    if (step.op->getNumOperands() > 0)
      step.machine.memory.store(address, layout, step.in(0).lanes);
  });
  table.define("spirv.AccessChain spirv.PtrAccessChain "
               "spirv.InBoundsPtrAccessChain",
               accessChain);
  table.define("spirv.PtrCastToGeneric spirv.GenericCastToPtr",
               [](Step &step) { step.set(step.in(0)); });
  table.define("spirv.AtomicIAdd spirv.AtomicAnd spirv.AtomicOr "
               "spirv.AtomicSMax spirv.AtomicSMin spirv.AtomicUMax "
               "spirv.AtomicUMin",
               updateAtomically);
  table.define("spirv.Dot spirv.SDot spirv.UDot spirv.SUDot spirv.SDotAccSat "
               "spirv.UDotAccSat spirv.SUDotAccSat",
               dotProduct);
}

} // namespace rollfuzz::semantics
