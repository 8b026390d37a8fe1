#include "src/targets/conversion/oracle/Outcome.h"

#include "src/driver/known/FreedUnlegalizedOp.h"
#include "src/driver/known/LegalizeForgetsOps.h"
#include "src/targets/conversion/case/Legality.h"
#include "src/targets/conversion/case/Printer.h"

#include "llvm/ADT/STLExtras.h"

using namespace rollfuzz;

void rollfuzz::checkOutcome(const Case &input, const PlainIR &model,
                            llvm::ArrayRef<Id> unlegalized, FindingLog &log) {
  bool isPartial = input.options.mode == Mode::Partial;
  for (Id id : model.liveOps()) {
    const PlainOp &op = model.ops[id];
    Standing standing = standingOf(input, model, id);
    if (op.sheltered || standing == Standing::Legal ||
        standing == Standing::Undecided)
      continue;
    // A partial conversion may leave an op of its input, if it says so.
    if (isPartial && standing == Standing::Unknown &&
        (input.options.noSets || llvm::is_contained(unlegalized, id)))
      continue;
    log.report(
        op.precedesLegalize ? known::kLegalizeForgetsOps
                            : Signature(Oracle::Outcome, "op-not-legalized"),
        Severity::WrongIR, [&](Finding &finding) {
          finding.summary = "the conversion succeeded without legalizing " +
                            opName(model, id);
          if (op.precedesLegalize)
            finding.details = {"its pattern made or changed it, and "
                               "then called `legalize`"};
        });
  }
  for (Id id : unlegalized) {
    if (id == kNone || model.isLive(id))
      continue;
    auto explain = [&](Finding &finding) {
      finding.summary = "`unlegalizedOps` holds " + opName(model, id) +
                        ", which the conversion freed";
    };
    if (model.ops[id].erased)
      log.report({Oracle::Outcome, "unlegalized-op-freed"}, Severity::Latent,
                 explain);
    else
      log.note(known::kFreedUnlegalizedOp, explain);
  }
}

void rollfuzz::checkConclusion(const Options &options, const PlainIR &output,
                               Conclusion conclusion, FindingLog &log) {
  auto report = [&](const char *what, const std::string &summary) {
    log.report({Oracle::Outcome, what}, Severity::WrongIR,
               [&](Finding &finding) { finding.summary = summary; });
  };
  if (conclusion.succeeded == conclusion.reportedError)
    return report("status",
                  conclusion.succeeded
                      ? "the conversion reported an error, and succeeded"
                      : "the conversion failed with no error");
  if (conclusion.leftMarker)
    return report("marker-left", "a cast keeps one of the driver's attributes");
  for (auto [id, op] : llvm::enumerate(output.ops)) {
    if (!op.synthetic || !conclusion.succeeded)
      continue;
    if ((op.kind == OpKind::Cast) != options.keepCasts)
      return report("materialization",
                    opName(output, id) +
                        " is at odds with `buildMaterializations`");
  }
}
