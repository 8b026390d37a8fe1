#include "src/executor/Variants.h"

#include "src/executor/Isolate.h"

using namespace llvm;
using namespace rollfuzz;

/// Mostly of one of the latest variants, so that they wander off.
static InputRef mutateOneOf(ArrayRef<InputRef> variants, Random &random) {
  constexpr size_t kLatest = 20;
  ArrayRef<InputRef> parents =
      random.percent(80) ? variants.take_back(kLatest) : variants;
  const Input &parent = *random.oneOf(parents);
  return random.percent(20)
             ? parent.crossedWith(*kTarget.generate(random), random)
             : parent.mutated(random);
}

std::vector<std::string> rollfuzz::makeVariants(const InputRef &original,
                                                const std::string &signature,
                                                const CheckOptions &options,
                                                size_t count) {
  constexpr size_t kTriesForEach = 5, kGeneration = 30;
  Random random(1);
  std::vector<InputRef> variants{original};
  std::vector<std::string> texts{original->print()};
  StringSet<> tried{texts.front()};
  for (size_t tries = 0; tries < kTriesForEach * count && texts.size() < count;
       tries += kGeneration) {
    std::vector<InputRef> made;
    for (size_t index = 0; index < kGeneration; ++index) {
      InputRef input = mutateOneOf(variants, random);
      if (std::string text = input->print();
          text.size() <= kTarget.maxBytes && tried.insert(text).second)
        made.push_back(input);
    }
    for (auto [input, verdict] : zip(made, checkEach(made, options))) {
      if (!verdict.find(signature) || texts.size() == count)
        continue;
      variants.push_back(input);
      texts.push_back(input->print());
    }
  }
  return texts;
}
