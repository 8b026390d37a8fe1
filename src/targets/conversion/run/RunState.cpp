#include "src/targets/conversion/run/RunState.h"

using namespace rollfuzz;

Id RunState::apply(const Call &made, const ConverterRecipe *converter,
                   Consequences &consequences) {
  PlainIR &ir = model.ir;
  Id result = applyEffect(ir, made, converter, consequences).value_or(kNone);
  markSheltered(input, ir);
  if (predicts())
    for (Id value : consequences.replaced)
      model.castCauses.push_back(
          {/*isTarget=*/false, value, PackedTypes(ir.values[value].type),
           ir.locationOf(value), converter, runningConverter});
  return result;
}

void rollfuzz::bindPendingBlock(RunState &run) {
  if (run.unboundRegion != kNone)
    run.bound.bindNewBlocks(std::exchange(run.unboundRegion, kNone),
                            run.unboundBlock, /*contents=*/false);
}
