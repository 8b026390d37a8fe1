// When a pattern's result is illegal, the listener hears `notifyPatternEnd`
// twice.

#include "src/bugs/CaseGuard.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever patternEndsTwice(+[](const Seen<symptoms::ExtraEnds> &extra) {
  static const Signature kEndsTwice{Oracle::Listener, "pattern-ends-twice",
                                    "illegal-result"};
  if (extra.ends == 2 && extra.attempt.patternSucceeded && !extra.attempt.kept)
    extra.note(kEndsTwice);
});
