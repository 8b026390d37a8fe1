#include "src/executor/SecondFaults.h"

#include "src/executor/Isolate.h"

using namespace llvm;
using namespace rollfuzz;

std::vector<std::string>
rollfuzz::findSecondFaults(const Input &input, ArrayRef<std::string> followers,
                           const CheckOptions &options) {
  std::vector<std::string> parts;
  StringSet<> shown;
  for (const std::string &wanted : followers) {
    auto keepsIt = [&](const Input &part) {
      if (shown.contains(wanted))
        return false;
      Verdict verdict = checkIsolated(part, options.forSmallCase());
      if (!verdict.find(wanted))
        return any_of(verdict.findings, [&](const Finding &finding) {
          return is_contained(finding.followers, Signature::parse(wanted));
        });
      parts.push_back(part.print());
      for (const Finding &finding : verdict.findings) {
        shown.insert(finding.signature.text);
        if (finding.signature.text == wanted)
          for (const Signature &harm : finding.followers)
            shown.insert(harm.text);
      }
      return false;
    };
    if (!shown.contains(wanted))
      input.shrunk(keepsIt);
  }
  return parts;
}
