#include "src/engine/verify/Cost.h"

#include "src/support/ExitStatus.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"
#include "src/support/ScratchFolder.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;

std::string rollfuzz::buildCostProgram(const TargetInfo &target, Build build) {
  std::string path = siblingProgram(costProgram(target) +
                                    (build == Build::Fixed ? "_fixed" : ""));
  if (kIsModernMlir)
    buildProgram(path);
  return path;
}

static Expected<std::string> outputOf(ArrayRef<std::string> words) {
  ScratchFolder folder;
  if (Error error = runTool(words, ".", folder.path("output")))
    return std::move(error);
  return readFile(folder.path("output"));
}

/// 0 if the run fails or crashes.
static uint64_t measure(StringRef program, StringRef input, int scale,
                        uint64_t limit) {
  uint64_t work = 0;
  if (auto output = expectedToOptional(
          outputOf({program.str(), input.str(), itostr(scale), utostr(limit)})))
    to_integer(StringRef(*output).trim(), work);
  return work;
}

std::vector<CostRow> rollfuzz::compareCost(StringRef before, StringRef after) {
  // No verdict needs more, and a run that never ends is cut short.
  constexpr uint64_t kMostWork = uint64_t{1} << 32, kMostTimesBefore = 100;
  std::vector<CostRow> rows;
  std::string inputs = orExit(outputOf({before.str()}));
  for (StringRef input : split(StringRef(inputs).rtrim(), '\n')) {
    CostRow row{input.str()};
    for (auto [size, scale] : {std::pair(0, 1), {1, 10}}) {
      row.before[size] = measure(before, input, scale, kMostWork);
      if (row.before[size])
        row.after[size] =
            measure(after, input, scale, row.before[size] * kMostTimesBefore);
    }
    rows.push_back(row);
  }
  return rows;
}
