#include "src/targets/transform/Predict.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

Prediction handles::predictArguments(const Transform &step, const Call &call,
                                     const Body &body) {
  Prediction arguments;
  if (call.matched) {
    append_range(arguments, *call.matched);
  } else if (step.kind == Kind::Sequence || step.kind == Kind::Include) {
    append_range(arguments, call.inputs);
  } else if (step.kind == Kind::Foreach) {
    for (const Entities &input : call.inputs)
      arguments.push_back(call.entries < input.size()
                              ? Entities{input[call.entries]}
                              : Entities());
  } else if (step.kind == Kind::ForeachMatch) {
    arguments.emplace_back();
    append_range(arguments, drop_begin(call.inputs));
  }
  arguments.resize(body.arguments.size());
  return arguments;
}

void handles::gatherYields(const Transform &step, Call &call, bool isMatcher,
                           std::vector<Entities> yields) {
  if (isMatcher) {
    call.matched = std::move(yields);
    return;
  }
  call.gathered.resize(yields.size());
  for (auto [gathered, yielded] : zip(call.gathered, yields))
    append_range(gathered, yielded);
}

static Entities merge(const Transform &step, const Call &call) {
  Entities merged;
  for (const Entities &input : call.inputs)
    for (Address entity : input)
      if (!step.deduplicates || !is_contained(merged, entity))
        merged.push_back(entity);
  return merged;
}

Prediction handles::predictResults(const Transform &step, const Call &call,
                                   const Scene &scene) {
  Prediction results(step.results.size(), Entities());
  switch (step.kind) {
  case Kind::Sequence:
  case Kind::Include:
  case Kind::Foreach:
  case Kind::Collect:
  case Kind::Alternatives:
    for (auto [result, gathered] : zip(results, call.gathered))
      result = gathered;
    return results;
  case Kind::ForeachMatch:
    results[0].reset();
    for (auto [result, gathered] : zip(drop_begin(results), call.gathered))
      result = gathered;
    return results;
  case Kind::Merge:
  case Kind::Cast:
    return {merge(step, call)};
  case Kind::Split:
    for (auto [at, entity] : enumerate(call.inputs[0]))
      results[at < results.size() ? at : step.overflowResult.value_or(0)]
          ->push_back(entity);
    return results;
  case Kind::Replicate:
    for (auto [result, input] : zip(results, drop_begin(call.inputs)))
      for (size_t round = 0; round < call.inputs[0].size(); ++round)
        append_range(*result, input);
    return results;
  case Kind::Count:
    return {Entities{scene.integerParam(call.inputs[0].size())}};
  default:
    return Prediction(step.results.size());
  }
}
