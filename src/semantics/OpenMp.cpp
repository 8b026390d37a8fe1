// The ops of omp that a parallel loop is lowered to, as one thread runs them.

#include "src/semantics/Machine.h"

#include "mlir/IR/SymbolTable.h"

using namespace mlir;

namespace rollfuzz::semantics {

/// Each reduction has a private variable, which starts from the neutral value
/// and is combined with the shared one at the end.
static void shareWork(Step &step) {
  constexpr unsigned kInitializer = 1, kCombiner = 2;
  Machine &machine = step.machine;
  auto names = step.info.attributes.getAs<ArrayAttr>("reduction_syms");
  if (step.op->getNumOperands() != (names ? names.size() : 0))
    unknown("this form of " + step.name());
  SmallVector<std::pair<Operation *, const Layout *>> reductions;
  Data privates;
  for (unsigned at = 0; at < step.op->getNumOperands(); ++at) {
    Operation *declared = SymbolTable::lookupNearestSymbolFrom(
        step.op, cast<SymbolRefAttr>(names[at]));
    if (!declared || declared->getNumRegions() <= kCombiner ||
        !declared->getRegion(0).empty())
      unknown("this form of " + step.name());
    const Layout &layout = machine.layouts.of(
        declared->getAttrOfType<TypeAttr>("type").getValue());
    reductions.emplace_back(declared, &layout);
    uint64_t own = machine.memory.allocate(layout.size).start;
    Data neutral = machine.run(declared->getRegion(kInitializer),
                               Datum(layout.poison(), layout.shape));
    machine.memory.store(own, layout, neutral[0].lanes);
    privates.push_back(whole(own, 64));
  }
  step.run(0, privates);
  for (unsigned at = 0; at < reductions.size(); ++at) {
    auto [declared, layout] = reductions[at];
    Datum shared(machine.memory.load(step.number(at), *layout), layout->shape),
        own(machine.memory.load(numberIn(privates[at].lanes[0]), *layout),
            layout->shape);
    Data combined = machine.run(declared->getRegion(kCombiner), {shared, own});
    machine.memory.store(step.number(at), *layout, combined[0].lanes);
  }
}

void defineOpenMpOps(OpTable &table) {
  table.define("omp.terminator omp.yield", nullptr);
  table.define("omp.parallel", [](Step &step) {
    if (step.machine.isSource)
      unknown("threads in the input");
    step.run(0);
  });
  table.define("omp.wsloop", shareWork);
  table.define("omp.loop_nest", [](Step &step) {
    if (step.has("loop_inclusive") || !step.typeIn(0).isIndex())
      unknown("this form of " + step.name());
    Shape bounds = step.numbers(step.from(0));
    size_t rank = bounds.size() / 3;
    forEachInParallel(step, Index(bounds).take_front(rank),
                      Index(bounds).slice(rank, rank),
                      Index(bounds).take_back(rank),
                      [&](ArrayRef<Datum> counters) { step.run(0, counters); });
  });
}

} // namespace rollfuzz::semantics
