#include "src/executor/FaultReplay.h"

#include "src/executor/Isolate.h"
#include "src/support/Fault.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;

static std::string findNew(const Verdict &verdict, const StringSet<> &known) {
  for (const Finding &finding : verdict.findings)
    if (!known.contains(finding.signature.text))
      return finding.signature.text;
  return "";
}

static std::vector<InputRef> readCleanCases(ArrayRef<std::string> texts,
                                            const CheckOptions &options) {
  std::vector<InputRef> inputs, clean;
  for (const std::string &text : texts)
    if (std::optional<InputRef> input =
            expectedToOptional(kTarget.read(text, ""));
        input && (*input)->findMissingApi().empty())
      inputs.push_back(*input);
  plantFault("");
  for (auto [input, verdict] : zip(inputs, checkEach(inputs, options)))
    if (verdict.ending != Ending::Stopped &&
        findNew(verdict, *options.known).empty())
      clean.push_back(input);
  return clean;
}

/// A fault can lead to a known crash, and the next case then needs a new child.
static std::string replay(ArrayRef<InputRef> inputs,
                          const CheckOptions &options) {
  while (!inputs.empty()) {
    size_t next = 0;
    std::string lastText;
    Verdict last = searchIsolated(
        [&](const Verdict *before) {
          bool isOver = next == inputs.size() ||
                        (before && !findNew(*before, *options.known).empty());
          return isOver ? nullptr : inputs[next++];
        },
        options, lastText);
    if (std::string found = findNew(last, *options.known); !found.empty())
      return found;
    if (last.ending != Ending::Stopped)
      break;
    inputs = inputs.drop_until(
        [&](const InputRef &input) { return input->print() == lastText; });
    inputs = inputs.drop_front(!inputs.empty());
  }
  return "";
}

std::vector<std::string> rollfuzz::replayFaults(StringRef faults,
                                                ArrayRef<std::string> texts,
                                                const CheckOptions &options) {
  static std::vector<InputRef> inputs;
  if (!texts.empty())
    inputs = readCleanCases(texts, options);
  std::vector<std::string> signatures;
  for (StringRef fault : split(faults, ' ')) {
    plantFault(fault);
    signatures.push_back(replay(inputs, options));
  }
  return signatures;
}
