#include "src/targets/transform/Check.h"

#include "src/targets/transform/Header.h"
#include "src/targets/transform/Run.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

static std::vector<ReuseChoice> chooseTwins(ReuseChoice named,
                                            const CheckOptions &options) {
  if (options.reuse == ReuseRuns::Never || options.checks >= Checks::Sanitizer)
    return {};
  std::vector<ReuseChoice> twins;
  if (named.policy != ReusePolicy::Never)
    twins.push_back(named);
  else if (options.reuse == ReuseRuns::Forced)
    twins.push_back({ReusePolicy::OneClass});
  if (options.thorough && options.reuse == ReuseRuns::AsNamed)
    for (ReusePolicy policy : {ReusePolicy::OneClass, ReusePolicy::BySize})
      if (policy != named.policy)
        twins.push_back({policy});
  return twins;
}

static std::optional<RunOutput>
runAndShow(StringRef text, const RunSettings &settings, FindingLog &log) {
  std::optional<RunOutput> output = runScript(text, settings, log);
  log.endAtFinding();
  if (output && log.options.explain)
    log.verdict.exhibits.push_back(
        {std::string("output with reuse ") +
             nameIn(kReusePolicyNames, settings.reuse.policy) +
             (settings.startsReversed ? ", from falling addresses" : ""),
         output->text});
  return output;
}

static void compare(StringRef what, StringRef plain, StringRef reused,
                    FindingLog &log) {
  if (plain == reused)
    return;
  log.record({Oracle::ReuseTwin, "transform-" + what.str()}, Severity::WrongIR,
             [&](Finding &finding) {
               while (plain.split('\n').first == reused.split('\n').first) {
                 plain = plain.split('\n').second;
                 reused = reused.split('\n').second;
               }
               finding.summary = "the " + what.str() +
                                 " depends on which addresses are reused";
               finding.details = {
                   "no reuse: " + plain.split('\n').first.trim().str(),
                   "reuse:    " + reused.split('\n').first.trim().str()};
             });
}

static void compareOutputs(const RunOutput &plain, const RunOutput &reused,
                           FindingLog &log) {
  compare("output", plain.text, reused.text, log);
  compare("binding", plain.bindings, reused.bindings, log);
}

void handles::checkCase(StringRef text, FindingLog &log) {
  Header header = readHeader(text);
  std::vector<ReuseChoice> twins = chooseTwins(header.reuse, log.options);
  RunSettings settings{header.expensiveChecks, ReuseChoice(),
                       !twins.empty() || log.options.explain};
  std::optional<RunOutput> first = runAndShow(text, settings, log);
  for (ReuseChoice reuse : twins) {
    for (bool isReversed : {false, true}) {
      if (!first || log.root())
        return;
      if (isReversed && reuse.policy != ReusePolicy::OneClass)
        continue;
      settings.reuse = reuse;
      settings.startsReversed = isReversed;
      if (std::optional<RunOutput> second = runAndShow(text, settings, log))
        compareOutputs(*first, *second, log);
    }
  }
}
