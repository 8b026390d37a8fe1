#include "src/bench/Misuse.h"

#include "src/generate/Payload.h"
#include "src/target/ConversionTarget.h"
#include "src/triage/Isolate.h"

#include "llvm/ADT/StringExtras.h"

#include <set>

using namespace llvm;
using namespace rollfuzz;

/// One pattern, which tries the action on every op. A refusal that any other
/// pattern could cause is out of the way.
static InputRef caseFor(const ActionRow &row, Random &random) {
  Palette palette(random);
  palette.regions = 50;
  palette.folds = palette.casts = 0;
  Case input;
  input.options.misuse = true;
  input.payload = generatePayload(palette);
  input.patterns.emplace_back().actions.push_back({row.name.str()});
  return asInput(std::move(input));
}

static std::string answersTo(const ActionRow &row) {
  constexpr int kMostTries = 60, kEnoughAnswers = 5;
  if (row.firstMlir > kMlirVersion)
    return "no such API";
  Random random(1);
  std::set<std::string> answers;
  for (int tries = 0, count = 0; tries < kMostTries && count < kEnoughAnswers;
       ++tries) {
    Verdict verdict = checkIsolated(*caseFor(row, random), {}).verdict;
    count += !verdict.misuse.empty();
    if (!verdict.misuse.empty())
      answers.insert(verdict.refusal.empty() ? "**passes silently**"
                                             : "refused: " + verdict.refusal);
  }
  return join(answers, "; or ");
}

void rollfuzz::printMisuseTable(raw_ostream &out) {
  out << "| misuse | MLIR " << kMlirRelease << " |\n|---|---|\n";
  for (const ActionRow &row : misuseActions())
    out << "| `" << row.name << "` | " << answersTo(row) << " |\n";
}
