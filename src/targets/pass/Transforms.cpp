#include "src/targets/pass/Transforms.h"

#include "src/interpreter/Watch.h"

using namespace rollfuzz;

std::function<size_t()> passes::watchTransforms(FindingLog &log,
                                                llvm::StringRef input) {
  auto watch = std::make_shared<HandleWatch>(log, input);
  return [watch] { return watch->countSteps(); };
}
