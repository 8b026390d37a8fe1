// A part of the sanity oracle: once a run's IR is destroyed, no op, block,
// argument or copy of an op's properties is left.
//
// Other memory is for the heap twin.

#include "src/targets/conversion/case/PayloadDialect.h"
#include "src/targets/conversion/oracle/Symptoms.h"

using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct Leaks : OnRun<IRDestroyed> {
  void on(const IRDestroyed &) override {
    constexpr std::array kKindNames{"op", "block", "block-argument"};
    long leakedOps = 0;
    for (const PoolObject &object : Pool::get().allObjects()) {
      if (!object.live)
        continue;
      leakedOps += object.kind == ObjectKind::Op;
      std::string kind = nameIn(kKindNames, object.kind);
      auto explain = [&](Finding &finding) {
        finding.summary =
            "a leaked " + kind + ": " + run.trace.nameOf(object.start);
      };
      if (!run.log.isExplained(symptoms::Leak{object}, explain))
        run.log.report({Oracle::Sanity, "leaked-" + kind}, Severity::Latent,
                       explain);
    }
    // A leaked op keeps its own properties.
    if (PayloadDialect::countLiveProperties() != propertiesBefore + leakedOps)
      run.log.report({Oracle::Sanity, "leaked-properties"}, Severity::Latent,
                     [](Finding &finding) {
                       finding.summary =
                           "a copy of an op's properties was never destroyed";
                     });
  }

  long propertiesBefore = PayloadDialect::countLiveProperties();
};
} // namespace

static InEachRun<Leaks> leaks(isJudged);
