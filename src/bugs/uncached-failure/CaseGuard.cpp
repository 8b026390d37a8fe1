// A converter that has a rule for values does not cache, and then takes a
// rule's failure for a conversion to no types.

#include "src/bugs/CaseGuard.h"
#include "src/targets/conversion/case/Printer.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

static Whenever uncachedFailure(+[](const RuleAnswers &rule) {
  if (rule.fails && !rule.mayBeCached)
    foresee({Oracle::Converter, "types", "uncached-failure"}, Severity::WrongIR,
            "a context-aware converter takes its rule's failure for " +
                typeNames(rule.type) + " as a conversion to no types");
});
