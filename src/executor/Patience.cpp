#include "src/executor/Patience.h"

#include "src/support/Fault.h"

using namespace llvm;
using namespace rollfuzz;

/// Ten thousand times what a small case takes, and fifty times what it gets
/// while it is reduced.
static constexpr int kPatientMilliseconds = 10'000;

static bool hasUnknownHang(const Verdict &verdict, const StringSet<> &known) {
  return any_of(verdict.findings, [&](const Finding &finding) {
    return !known.contains(finding.signature.text) &&
           (finding.signature.isHang() ||
            any_of(finding.followers, std::mem_fn(&Signature::isHang)));
  });
}

Verdict rollfuzz::checkPatiently(const Input &input, CheckOptions options,
                                 Checker check) {
  // A campaign replays a finding several times, and need wait only once.
  static StringSet<> endless;
  Verdict verdict = check(input, options);
  if (!hasUnknownHang(verdict, *options.known))
    return verdict;
  std::string key = activeFaultName().str() + "\n" + input.print();
  if (endless.contains(key) &&
      options.hangMilliseconds >= CheckOptions().hangMilliseconds)
    return verdict;
  options.hangMilliseconds = kPatientMilliseconds;
  verdict = check(input, options);
  if (hasUnknownHang(verdict, *options.known))
    endless.insert(key);
  return verdict;
}
