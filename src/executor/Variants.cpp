#include "src/executor/Variants.h"

#include "src/executor/Isolate.h"

using namespace llvm;
using namespace rollfuzz;

std::vector<std::string> rollfuzz::makeVariants(const InputRef &original,
                                                const std::string &signature,
                                                const CheckOptions &options,
                                                size_t count) {
  constexpr size_t kTriesForEach = 5, kLatestParents = 20;
  Random random(1);
  std::vector<InputRef> variants{original};
  std::vector<std::string> texts{original->print()};
  StringSet<> tried{texts.front()};
  for (size_t tries = kTriesForEach * count; tries > 0 && texts.size() < count;
       --tries) {
    // Mostly from the latest, so that the variants wander off.
    size_t reach = random.percent(80) ? kLatestParents : variants.size();
    const Input &parent =
        **(variants.rbegin() + random.below(std::min(reach, variants.size())));
    InputRef made = random.percent(20)
                        ? parent.crossedWith(*kTarget.generate(random), random)
                        : parent.mutated(random);
    std::string text = made->print();
    if (text.size() > kTarget.maxBytes || !tried.insert(text).second ||
        !checkIsolated(*made, options).find(signature))
      continue;
    variants.push_back(made);
    texts.push_back(text);
  }
  return texts;
}
