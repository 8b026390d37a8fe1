#include "src/protocol/Verdict.h"

#include <numeric>

using namespace rollfuzz;

Statistics &Statistics::operator+=(const Statistics &other) {
  cases += other.cases;
  casesWithRealUndo += other.casesWithRealUndo;
  rollbacks += other.rollbacks;
  reuses += other.reuses;
  noRollbackTwins += other.noRollbackTwins;
  payloadOps += other.payloadOps;
  patterns += other.patterns;
  for (size_t kind = 0; kind < undone.size(); ++kind)
    for (size_t trigger = 0; trigger < undone[kind].size(); ++trigger)
      undone[kind][trigger] += other.undone[kind][trigger];
  return *this;
}

uint64_t Statistics::undoneSteps() const {
  uint64_t sum = 0;
  for (const auto &byTrigger : undone)
    sum = std::accumulate(byTrigger.begin(), byTrigger.end(), sum);
  return sum;
}

const Finding *Verdict::find(llvm::StringRef signature) const {
  for (const Finding &finding : findings)
    if (finding.signature.text == signature)
      return &finding;
  return nullptr;
}

void Verdict::stopAt(const Signature &known) {
  if (ending != Ending::Checked)
    return;
  ending = Ending::Stopped;
  cause = known.text;
}

void Verdict::abandon(const Reason &reason) {
  if (ending != Ending::Checked)
    return;
  ending = Ending::Abandoned;
  cause = reason.name;
  explanation = reason.explanation;
}

void Verdict::failIn(llvm::StringRef pass) {
  if (ending != Ending::Checked)
    return;
  ending = Ending::Failed;
  cause = pass;
}
