#include "src/targets/conversion/oracle/Leaks.h"

#include "src/alloc/Pool.h"
#include "src/driver/known/LeakedBlock.h"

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
      log.note(object.kind == ObjectKind::Op ? known::kLeakedOp
                                             : known::kLeakedBlock,
               explain);
    else
      log.report({Oracle::Sanity, "leaked-" + kind}, Severity::Latent, explain);
  }
}
