#include "src/targets/pass/Screening.h"

#include "src/targets/pass/run/Check.h"
#include "src/targets/pass/run/Pipeline.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <set>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

/// The words that come before a dot.
static std::set<std::string> dialectsIn(StringRef ir) {
  std::set<std::string> names;
  for (StringRef word : split(ir, ' '))
    if (auto [name, rest] = word.ltrim("\"!").split('.');
        !rest.empty() && !name.empty() && isLower(name[0]) &&
        all_of(name, [](char c) { return isAlnum(c) || c == '_'; }))
      names.insert(name.str());
  return names;
}

/// The helper keeps each dialect loaded, so only a fresh process shows that a
/// pass makes ops of one that it has not asked for. One such run vouches for
/// every input that has at least the same dialects.
static bool mayLackDialect(const Case &input, StringRef output) {
  static StringMap<std::vector<std::set<std::string>>> vouched;
  std::set<std::string> own = dialectsIn(input.text);
  const Tool *quick =
      expectedToOptional(findQuickTool(input.settings.toolArguments))
          .value_or(nullptr);
  std::string command = join(input.settings.toolArguments, " ") + " ";
  bool isNew = false;
  for (const std::string &made : dialectsIn(output)) {
    if (own.count(made) ||
        (quick && is_contained(quick->declaredDialects, made)))
      continue;
    auto &inputs = vouched[command + made];
    if (any_of(inputs, [&](const std::set<std::string> &earlier) {
          return std::includes(own.begin(), own.end(), earlier.begin(),
                               earlier.end());
        }))
      continue;
    inputs.push_back(own);
    isNew = true;
  }
  return isNew;
}

static bool failsWhenFresh(Case input, const CheckOptions &options,
                           const StringSet<> &confirmed) {
  Settings plain;
  plain.toolArguments = std::move(input.settings.toolArguments);
  plain.reuse = {ReusePolicy::Never};
  input.settings = plain;
  return any_of(input.check(options).findings, [&](const Finding &finding) {
    return !confirmed.contains(finding.signature.text);
  });
}

Verdict passes::screen(const Case &input, const CheckOptions &options) {
  static StringSet<> confirmed, commands;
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
  // A command's first case may fail before its later passes.
  constexpr uint64_t kCountsOneIn = 64;
  shortcuts.countsOffered =
      commands.insert(join(input.settings.toolArguments, " ")).second ||
      xxh3_64bits(input.text) % kCountsOneIn == 0;
  CheckResult result = checkHastily({input.text, input.file}, input.settings,
                                    kQuickHangMilliseconds, shortcuts);
  // The helper may have died with no word of why.
  bool isLost = !result.tally.finished && result.tally.passes == 0;
  bool lacksDialect = mayLackDialect(input, result.output) &&
                      failsWhenFresh(input, options, confirmed);
  if (!isLost && !lacksDialect &&
      all_of(result.findings, [](const Finding &finding) {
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
