#include "src/targets/conversion/Misuse.h"

#include "src/executor/Isolate.h"
#include "src/targets/conversion/ConversionTarget.h"
#include "src/targets/conversion/generate/Payload.h"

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
    Verdict verdict = checkIsolated(*caseFor(row, random), {});
    count += !verdict.misuse.empty();
    if (!verdict.misuse.empty())
      answers.insert(verdict.refusal.empty() ? "**passes silently**"
                                             : "refused: " + verdict.refusal);
  }
  return join(answers, "; or ");
}

std::string rollfuzz::tabulateMisuse() {
  std::string table;
  raw_string_ostream out(table);
  out << "| misuse | MLIR " << kMlirRelease << " |\n|---|---|\n";
  for (const ActionRow &row : misuseActions())
    out << "| `" << row.name << "` | " << answersTo(row) << " |\n";
  return table;
}
