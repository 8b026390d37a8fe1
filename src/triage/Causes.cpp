#include "src/triage/Causes.h"

#include "src/triage/Isolate.h"

using namespace llvm;
using namespace rollfuzz;

std::string rollfuzz::clueInSignature(StringRef signature) {
  auto [oracle, what] = signature.split('/');
  // A third part is a cause that was recognized.
  if (what.contains('/'))
    return signature.str();
  // These two make one comparison, after an attempt and after the conversion.
  if ((oracle == "snapshot" || oracle == "outcome") && what.starts_with("ir-"))
    return what.str();
  StringRef table = what.split('-').first;
  if ((oracle == "snapshot" || oracle == "dangling") &&
      is_contained(kTableNames, table))
    return "the table " + table.str();
  return signature.str();
}

Clues rollfuzz::findClues(const Input &reduced, const std::string &signature,
                          const StringSet<> &known,
                          Clock::time_point deadline) {
  CheckOptions options;
  options.known = &known;
  options.stopsBeforeKnown = true;
  options.hangMilliseconds = kQuickHangMilliseconds;
  Clues clues{clueInSignature(signature)};
  auto gather = [&](const Input &input) {
    bool isNew = false;
    for (const Finding &found :
         checkIsolated(input, options).verdict.findings) {
      if (found.isNote || known.contains(found.signature))
        continue;
      isNew = true;
      clues.insert(clueInSignature(found.signature));
      clues.insert(found.brokenSteps.begin(), found.brokenSteps.end());
    }
    return isNew;
  };
  // What a note's case shows besides has nothing to do with the note.
  Verdict own = checkIsolated(reduced, options).verdict;
  const Finding *finding = own.find(signature);
  if (!finding || finding->isNote)
    return clues;
  gather(reduced);
  reduced.shrunk([&](const Input &candidate) {
    return Clock::now() < deadline && gather(candidate);
  });
  return clues;
}

std::string rollfuzz::findSharedClue(const Clues &left, const Clues &right) {
  for (const std::string &clue : left)
    if (right.count(clue))
      return clue;
  return "";
}
