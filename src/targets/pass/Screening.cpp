#include "src/targets/pass/Screening.h"

#include "src/targets/pass/run/Check.h"

#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

Verdict passes::screen(const Case &input, const CheckOptions &options) {
  static StringSet<> confirmed;
  static std::vector<std::string> culprits;
  if (!input.isWhole())
    return input.check(options);

  // A pattern that is known to be at fault costs a further run each time it is
  // forced, and often a restart. It may have other faults, so it still is, at
  // times.
  constexpr uint64_t kOneIn = 8;
  Shortcuts shortcuts;
  if (xxh3_64bits(input.text) % kOneIn != 0)
    shortcuts.spared = culprits;
  CheckResult result = checkHastily({input.text, input.file}, input.settings,
                                    kQuickHangMilliseconds, shortcuts);
  // The helper may have died with no word of why.
  bool isLost = !result.tally.finished && result.tally.passes == 0;
  if (!isLost && all_of(result.findings, [](const Finding &finding) {
        return confirmed.contains(finding.signature.text);
      })) {
    for (const std::string &culprit : result.culprits)
      if (!is_contained(culprits, culprit))
        culprits.push_back(culprit);
    return result.asVerdict(options.known);
  }
  Verdict verdict = input.check(options);
  for (const Finding &finding : verdict.findings)
    confirmed.insert(finding.signature.text);
  return verdict;
}
