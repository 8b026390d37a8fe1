#include "src/executor/Causes.h"

#include "src/executor/Isolate.h"

using namespace llvm;
using namespace rollfuzz;

std::set<std::string> rollfuzz::findClues(const Input &reduced,
                                          const std::string &signature,
                                          const StringSet<> &known,
                                          Clock::time_point deadline) {
  CheckOptions options = CheckOptions::asWorker(known).forSmallCase();
  std::set<std::string> clues{clueIn(Signature::parse(signature))};
  if (kTarget.findClues) {
    for (const std::string &clue : kTarget.findClues(reduced, signature))
      clues.insert(clue);
    return clues;
  }
  auto gather = [&](const Verdict &verdict) {
    bool isNew = false;
    for (const Finding &found : verdict.findings) {
      if (found.isNote || known.contains(found.signature.text))
        continue;
      isNew = true;
      clues.insert(clueIn(found.signature));
      clues.insert(found.brokenSteps.begin(), found.brokenSteps.end());
    }
    return isNew;
  };
  // What a note's case shows besides has nothing to do with the note.
  Verdict own = checkIsolated(reduced, options);
  const Finding *finding = own.find(signature);
  if (!finding || finding->isNote)
    return clues;
  gather(own);
  reduced.shrunk([&](const Input &candidate) {
    return Clock::now() < deadline && gather(checkIsolated(candidate, options));
  });
  return clues;
}
