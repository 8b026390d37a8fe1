#include "src/targets/transform/Predict.h"

#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

Kind handles::kindOf(Operation *step) {
  std::optional<Kind> named =
      llvm::StringSwitch<std::optional<Kind>>(step->getName().stripDialect())
          .Cases({"named_sequence", "sequence", "include"}, Kind::Sequence)
          .Case("foreach", Kind::Foreach)
          .Case("foreach_match", Kind::ForeachMatch)
          .Case("collect_matching", Kind::Collect)
          .Case("alternatives", Kind::Alternatives)
          .Cases({"merge_handles", "cast"}, Kind::Merge)
          .Case("split_handle", Kind::Split)
          .Case("replicate", Kind::Replicate)
          .Case("num_associations", Kind::Count)
          .Cases({"annotate", "apply_conversion_patterns", "apply_cse",
                  "apply_dce", "apply_licm", "apply_patterns",
                  "apply_registered_pass"},
                 Kind::Rewrite)
          .Default(std::nullopt);
  if (named)
    return *named;
  return transform::doesModifyPayload(
             cast<transform::TransformOpInterface>(step))
             ? Kind::Foreign
             : Kind::Query;
}

void Progress::gather(std::vector<Entities> yields, bool isMatcher) {
  if (isMatcher) {
    matched = std::move(yields);
    return;
  }
  gathered.resize(yields.size());
  for (auto [all, yielded] : llvm::zip(gathered, yields))
    llvm::append_range(all, yielded);
}

Prediction handles::predictArguments(const Progress &progress,
                                     ArrayRef<Entities> inputs) {
  Prediction arguments;
  if (progress.matched) {
    llvm::append_range(arguments, *progress.matched);
  } else if (progress.kind == Kind::Sequence) {
    llvm::append_range(arguments, inputs);
  } else if (progress.kind == Kind::Foreach) {
    for (const Entities &input : inputs)
      arguments.push_back(progress.entries < input.size()
                              ? Entities{input[progress.entries]}
                              : Entities());
  } else if (progress.kind == Kind::ForeachMatch) {
    arguments.emplace_back();
    llvm::append_range(arguments, inputs.drop_front());
  }
  return arguments;
}

static Entities merge(const Call &call) {
  bool deduplicates = static_cast<bool>(call.step->getAttr("deduplicate"));
  Entities merged;
  for (const Entities &input : call.inputs)
    for (Address entity : input)
      if (!deduplicates || !llvm::is_contained(merged, entity))
        merged.push_back(entity);
  return merged;
}

Prediction handles::predictResults(const Progress &progress, const Call &call) {
  Prediction results(call.step->getNumResults(), Entities());
  if (runsRegions(progress.kind)) {
    // Its first result is its root, as the actions have left that.
    bool isMatch = progress.kind == Kind::ForeachMatch;
    if (isMatch)
      results[0].reset();
    for (auto [result, gathered] :
         llvm::zip(llvm::drop_begin(results, isMatch), progress.gathered))
      result = gathered;
    return results;
  }
  switch (progress.kind) {
  case Kind::Merge:
    return {merge(call)};
  case Kind::Split: {
    auto overflow = call.step->getAttrOfType<IntegerAttr>("overflow_result");
    size_t last = overflow ? overflow.getInt() : 0;
    for (auto [at, entity] : llvm::enumerate(call.inputs[0]))
      results[at < results.size() ? at : last]->push_back(entity);
    return results;
  }
  case Kind::Replicate:
    for (auto [result, input] :
         llvm::zip(results, llvm::drop_begin(call.inputs)))
      for (size_t round = 0; round < call.inputs[0].size(); ++round)
        llvm::append_range(*result, input);
    return results;
  case Kind::Count:
    return {Entities{Builder(call.step)
                         .getI64IntegerAttr(call.inputs[0].size())
                         .getAsOpaquePointer()}};
  default:
    return {};
  }
}
