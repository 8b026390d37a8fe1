// Constants, casts, calls, branches, and the ops of scf.

#include "src/semantics/Machine.h"

#include "mlir/IR/SymbolTable.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;

namespace rollfuzz::semantics {

static bool isTrue(const Datum &condition) {
  return !definite(condition.lanes[0]).isZero();
}

static void callFunction(Step &step) {
  auto name = step.attribute<SymbolRefAttr>("callee");
  Operation *callee = SymbolTable::lookupNearestSymbolFrom(step.op, name);
  if (callee && callee->getNumRegions() == 1 && !callee->getRegion(0).empty())
    return step.setAll(step.machine.call(callee, step.all(step.from(0))));
  if (callPrinter(step, name.getLeafReference()))
    return;
  if (step.machine.isSource)
    unknown("a call of an outside function");
  callLibrary(step, name.getLeafReference());
}

static void branchByCase(Step &step) {
  const APInt &key = definite(step.in(0).lanes[0]);
  step.machine.successor = 0;
  if (!step.has("case_values"))
    return;
  for (auto [at, value] :
       llvm::enumerate(step.attribute<DenseIntElementsAttr>("case_values"))) {
    if (value.getBitWidth() != key.getBitWidth())
      unknown("this form of " + step.name());
    if (value == key) {
      step.machine.successor = at + 1;
      return;
    }
  }
}

static void forLoop(Step &step) {
  // In C, the counter's type says how it is compared.
  bool isUnsigned =
      step.has("unsignedCmp") ||
      step.machine.layouts.of(step.typeIn(0)).leaves[0].isUnsigned;
  APInt at = definite(step.in(0).lanes[0]), end = definite(step.in(1).lanes[0]),
        stride = definite(step.in(2).lanes[0]);
  require(stride.isStrictlyPositive(), "a loop's step is not positive");
  Data carried = step.all(step.from(3));
  while (isUnsigned ? at.ult(end) : at.slt(end)) {
    carried.insert(carried.begin(), Scalar(at));
    carried = step.run(0, carried);
    bool wraps = false;
    at = isUnsigned ? at.uadd_ov(stride, wraps) : at.sadd_ov(stride, wraps);
    presume(!wraps, "a loop's counter overflows");
  }
  step.setAll(carried);
}

static void whileLoop(Step &step) {
  for (Data carried = step.all(step.from(0));;) {
    Data passed = step.run(0, carried);
    bool goesOn = isTrue(passed[0]);
    passed.erase(passed.begin());
    if (!goesOn)
      return step.setAll(passed);
    carried = step.run(1, passed);
  }
}

void forEachInParallel(Step &step, Index lower, Index upper, Index strides,
                       function_ref<void(ArrayRef<Datum>)> visit) {
  Shape counts;
  for (auto [first, end, stride] : llvm::zip(lower, upper, strides)) {
    require(stride > 0, "a loop's step is not positive");
    counts.push_back(end <= first
                         ? 0
                         : (plus(plus(end, stride), times(first, -1)) - 1) /
                               stride);
  }
  Memory::Races races(step.machine.memory);
  forEachIndex(counts, [&](Index at) {
    Data counters;
    for (auto [first, turn, stride] : llvm::zip(lower, at, strides))
      counters.push_back(
          whole(first + turn * stride, step.machine.layouts.indexWidth));
    races.beginIteration();
    visit(counters);
  });
}

static void parallelLoop(Step &step) {
  Data sums = step.all(step.segment(3));
  Operation *reduction = step.op->getRegion(0).front().getTerminator();
  forEachInParallel(
      step, step.numbers(step.segment(0)), step.numbers(step.segment(1)),
      step.numbers(step.segment(2)), [&](ArrayRef<Datum> counters) {
        Data terms = step.run(0, counters);
        llvm::SaveAndRestore loosely(step.machine.reassociates, true);
        for (auto [sum, term, body] :
             llvm::zip(sums, terms, reduction->getRegions()))
          sum = step.machine.run(body, {sum, term})[0];
      });
  step.setAll(sums);
}

static void forallLoop(Step &step) {
  if (step.op->getNumResults() > 0)
    unknown("scf.forall on tensors");
  forEachInParallel(step,
                    step.mixed(step.list("staticLowerBound"), step.segment(0)),
                    step.mixed(step.list("staticUpperBound"), step.segment(1)),
                    step.mixed(step.list("staticStep"), step.segment(2)),
                    [&](ArrayRef<Datum> counters) { step.run(0, counters); });
}

/// One thread after another, which is right unless they race or meet.
static void launchThreads(Step &step) {
  constexpr unsigned kSizes = 6;
  if (step.op->getNumOperands() != kSizes)
    unknown("this form of " + step.name());
  Shape sizes = step.numbers(step.from(0));
  presume(llvm::all_of(sizes, [](int64_t size) { return size > 0; }),
          "a launch has no threads");
  forEachInParallel(step, Shape(kSizes, 0), sizes, Shape(kSizes, 1),
                    [&](ArrayRef<Datum> places) {
                      Data arguments(places);
                      arguments.append(step.all(step.from(0)));
                      step.run(0, arguments);
                    });
}

void defineControlOps(OpTable &table) {
  table.define("func.return llvm.return gpu.return scf.yield scf.condition "
               "scf.reduce scf.reduce.return scf.forall.in_parallel "
               "affine.yield memref.alloca_scope.return memref.atomic_yield "
               "vector.yield tensor.yield linalg.yield tosa.yield "
               "gpu.terminator spirv.mlir.merge emitc.return emitc.yield",
               nullptr);
  table.define("spirv.Return spirv.ReturnValue", [](Step &step) {
    if (!step.op->getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>())
      unknown("a return from inside a region");
  });
  table.define(
      "arith.constant index.constant index.bool.constant "
      "complex.constant llvm.mlir.constant spirv.Constant "
      "emitc.constant",
      [](Step &step) {
        step.set(step.machine.constant(step.attribute("value"), step.type()));
      });
  table.define("ub.poison llvm.mlir.poison", [](Step &step) {
    auto tensor = dyn_cast<TensorType>(step.type());
    if (tensor && !tensor.hasStaticShape())
      unknown("this form of " + step.name());
    step.set(tabulate(tensor ? tensor.getShape() : Index(),
                      [&](Index) { return step.layout().poison(); }));
  });
  table.define("index.sizeof", [](Step &step) {
    step.setNumber(step.machine.layouts.indexWidth);
  });
  table.define("builtin.unrealized_conversion_cast bufferization.to_buffer "
               "bufferization.to_memref bufferization.to_tensor",
               [](Step &step) {
                 step.setAll(step.machine.convert(step.all(step.from(0)),
                                                  step.op->getOperandTypes(),
                                                  step.op->getResultTypes()));
               });
  table.define("arith.bitcast complex.bitcast vector.bitcast tensor.bitcast "
               "llvm.bitcast spirv.Bitcast",
               [](Step &step) {
                 if (isa<BaseMemRefType>(step.type()))
                   unknown("this form of " + step.name());
                 reinterpretBits(step);
               });
  table.define("func.call llvm.call spirv.FunctionCall emitc.call",
               callFunction);

  table.define("cf.br llvm.br spirv.Branch",
               [](Step &step) { step.machine.successor = 0; });
  table.define(
      "cf.cond_br llvm.cond_br spirv.BranchConditional",
      [](Step &step) { step.machine.successor = !isTrue(step.in(0)); });
  table.define("cf.switch llvm.switch", branchByCase);
  table.define("cf.assert", [](Step &step) {
    require(isTrue(step.in(0)), "an assertion fails");
  });
  table.define("ub.unreachable llvm.unreachable spirv.Unreachable",
               [](Step &) { undefined("it reaches what is unreachable"); });

  table.define("scf.for emitc.for", forLoop);
  table.define("scf.while", whileLoop);
  table.define("scf.parallel", parallelLoop);
  table.define("scf.forall", forallLoop);
  table.define("gpu.launch", launchThreads);
  table.define("scf.if emitc.if",
               [](Step &step) { step.setAll(step.run(!isTrue(step.in(0)))); });
  table.define("scf.execute_region spirv.mlir.loop spirv.mlir.selection",
               [](Step &step) { step.setAll(step.run(0)); });
  table.define("scf.index_switch emitc.switch", [](Step &step) {
    Shape cases = step.list("cases");
    for (int64_t value : cases)
      if (!llvm::isIntN(step.in(0).lanes[0].width(), value))
        unknown("a case that its key cannot hold");
    const int64_t *found = llvm::find(cases, step.number(0));
    step.setAll(step.run(found == cases.end() ? 0 : found - cases.begin() + 1));
  });
}

} // namespace rollfuzz::semantics
