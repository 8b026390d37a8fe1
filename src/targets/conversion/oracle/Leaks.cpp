#include "src/targets/conversion/oracle/Leaks.h"

#include "src/alloc/Pool.h"
#include "src/driver/known/LeakedBlock.h"
#include "src/oracle/FixedBuild.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

void rollfuzz::checkLeaks(llvm::ArrayRef<Address> madeByBuilder,
                          const Witness &witness, FindingLog &log) {
  constexpr std::array kKindNames{"op", "block", "block-argument"};
  for (const PoolObject &object : Pool::get().allObjects()) {
    if (!object.live)
      continue;
    std::string kind = nameIn(kKindNames, object.kind);
    auto explain = [&](Finding &finding) {
      finding.summary =
          "a leaked " + kind + ": " + witness.nameOf(object.start);
    };
    if (!llvm::is_contained(madeByBuilder, object.start))
      log.report({Oracle::Sanity, "leaked-" + kind}, Severity::Latent, explain);
    else if (object.kind != ObjectKind::Op)
      log.note(known::kLeakedBlock, explain);
    // The driver was never told of such an op, so it is not the driver's leak.
    else if (!isFixedBuild)
      log.note(known::kLeakedOp, explain);
  }
}
