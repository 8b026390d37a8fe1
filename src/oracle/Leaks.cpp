// The part of the sanity oracle that finds leaked IR.

#include "src/oracle/Sanity.h"

#include "src/alloc/Pool.h"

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
    if (llvm::is_contained(madeByBuilder, object.start))
      log.note(object.kind == ObjectKind::Op
                   ? "sanity/leaked-op/made-by-builder"
                   : "sanity/leaked-block/made-by-builder",
               explain);
    else
      log.report("sanity/leaked-" + kind, Severity::Latent, explain);
  }
}
