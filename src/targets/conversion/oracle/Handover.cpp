#include "src/targets/conversion/oracle/Handover.h"

#include "src/driver/known/CastsLeakIntoRemap.h"
#include "src/driver/known/PointInInlinedBlock.h"
#include "src/targets/conversion/actions/Describe.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Origins.h"

using namespace mlir;
using namespace rollfuzz;

static void suspect(FindingLog &log, const char *what,
                    function_ref<std::string()> summary) {
  log.suspect({Oracle::Handover, what},
              [&](Finding &finding) { finding.summary = summary(); });
}

bool Handover::shouldRun(const PatternRecipe &pattern, Operation *op) const {
  const ConverterRecipe *converter = input.converterOf(pattern);
  if (!converter)
    return true;
  for (Value operand : op->getOperands())
    if (!converter->convert(bound.dialect.describe(operand)))
      return false;
  if (pattern.pdl == Pdl::None)
    return true;
  std::optional<Types> results =
      converter->convertAll(bound.dialect.kindsOf(op->getResultTypes()));
  return results && (pattern.pdl == Pdl::Ranges || results->size() == 1);
}

void Handover::checkRan(bool should, bool did) const {
  if (should != did)
    suspect(log, "pattern-runs", [&] {
      return did ? "a pattern runs although a type does not convert"
                 : "a pattern does not run although its types convert";
    });
}

void Handover::checkStart(const OpBuilder &rewriter, Operation *op,
                          size_t operandCount) const {
  if (operandCount != op->getNumOperands())
    suspect(log, "operand-count", [] {
      return "a pattern is not handed something for each operand";
    });
  if (rewriter.getInsertionBlock() != op->getBlock() ||
      rewriter.getInsertionPoint() != op->getIterator())
    suspect(log, "insertion-point", [] {
      return "a pattern starts with the insertion point away from its root";
    });
}

/// One of several results of the driver's cast is never replaced, so what is
/// handed over for it must come from that very result.
bool Handover::losesPiece(Value key, Value handed) const {
  Operation *cast = key.getDefiningOp();
  if (!cast || cast->getNumResults() < 2 || bound.idOf(cast) != kNone)
    return false;
  // Casts may form a cycle.
  for (int hops = 64; handed != key && hops > 0; --hops) {
    Operation *op = handed ? handed.getDefiningOp() : nullptr;
    if (!op || op->getNumOperands() == 0 || bound.idOf(op) != kNone)
      return true;
    handed = op->getOperand(0);
  }
  return false;
}

void Handover::checkRemapped(Id value, Value key, ValueRange handed,
                             const ConverterRecipe *converter) {
  auto describe = [&](const char *problem) {
    Addresses addresses;
    for (Value each : handed)
      addresses.push_back(each.getImpl());
    return "for " + valueName(bound.model, value) + ", a pattern is handed (" +
           witness.namesOf(addresses) + "), " + problem;
  };
  if (!converter) {
    Ids latest = findLatestValues(bound, value);
    if (!latest.empty() && !llvm::equal(bound.valuesOf(latest), handed))
      suspect(log, "latest-value",
              [&] { return describe("and not its latest replacement"); });
  } else if (converter->convert(bound.dialect.describe(key)) !=
             bound.dialect.kindsOf(handed.getTypes())) {
    suspect(log, "types", [&] {
      return describe("whose types are not what its converter makes of it");
    });
  }
  if (handed.empty())
    return;
  if (!mayStandFor(bound, handed, value) || losesPiece(key, handed.front()))
    suspect(log, "values", [&] { return describe("which stands for others"); });
  Operation *cast = handed.front().getDefiningOp();
  if (!cast || Pool::get().serialAt(cast) < firstNewObject)
    return;
  // A later operand may be handed this cast too, as one that is there already.
  firstNewObject = Pool::get().serialAt(cast) + 1;
  Ids latest = findLatestValues(bound, value);
  OperandRange inputs = cast->getOperands();
  if (latest.size() != 1 || llvm::equal(bound.valuesOf(latest), inputs))
    return;
  auto explain = [&](Finding &finding) {
    finding.summary =
        describe("a new cast of another value than its latest replacement");
  };
  if (!input.options.noRollback &&
      known::areCastsAmongSeveral(
          inputs,
          [&](Value each) { return each == bound.value(latest.front()); },
          [&](Value each) { return bound.idOf(each.getImpl()) == kNone; }))
    log.note(known::kCastsLeakIntoCast, explain);
  else
    log.suspect({Oracle::Handover, "cast-inputs"}, explain);
}

Handover::Point Handover::predictPoint(const Call &call,
                                       const OpBuilder &rewriter) const {
  Point now{rewriter.getInsertionBlock(), rewriter.getInsertionPoint()};
  if (call.kind <= CallKind::Clone && call.kind != CallKind::ConvertFunction)
    return {bound.block(call.place.block), bound.iterator(call.place)};
  if (call.kind == CallKind::Replace || call.kind == CallKind::Erase)
    if (Operation *op = bound.op(call.op); now.before == op->getIterator())
      return {op->getBlock(), std::next(now.before)};
  if (call.kind != CallKind::InlineBlock ||
      now.block != bound.block(call.block))
    return now;
  bool isAtEnd = now.before == now.block->end();
  return {bound.block(call.place.block),
          isAtEnd ? bound.iterator(call.place) : now.before, isAtEnd};
}

void Handover::checkPoint(const Call &call, Id made, Point expected,
                          const OpBuilder &rewriter) const {
  if (call.kind == CallKind::CreateBlock)
    expected = {bound.block(made), bound.block(made)->end()};
  if (call.kind >= CallKind::LegalizeOp ||
      (rewriter.getInsertionBlock() == expected.block &&
       (!expected.block || rewriter.getInsertionPoint() == expected.before)))
    return;
  auto explain = [&](Finding &finding) {
    finding.summary = std::string("`") + methodOf(call.kind) +
                      "` leaves the insertion point in the wrong place";
  };
  if (expected.endsInlinedBlock &&
      rewriter.getInsertionBlock() == expected.block)
    log.note(known::kPointInInlinedBlock, explain);
  else
    log.suspect({Oracle::Handover, "insertion-point"}, explain);
}

void Handover::checkAnswer(const Call &call, Id made,
                           const Consequences &expected, bool succeeded,
                           const Answer &answer) const {
  // If nothing fails before the walk, the legalizer oracle judges these.
  if (call.kind >= CallKind::LegalizeOp && !expected.fails)
    return;
  bool isRight = succeeded != expected.fails;
  if (isRight && succeeded) {
    if (call.kind == CallKind::ConvertRegionTypes)
      made = bound.model.regions[call.region].firstBlock;
    if (call.kind == CallKind::ConvertRegionTypes ||
        call.kind == CallKind::ConvertSignature)
      isRight = answer.block == (made == kNone ? nullptr : bound.block(made));
    else if (call.kind == CallKind::CreateOrFold)
      isRight = answer.values == bound.valuesOf(expected.results);
    else if (call.kind == CallKind::Remap)
      isRight = answer.values.size() == call.groups[0].size();
  }
  if (!isRight)
    suspect(log, "answer", [&] {
      return std::string("`") + methodOf(call.kind) + "` " +
             (succeeded != expected.fails ? "returns the wrong thing"
              : succeeded ? "succeeds, although a type does not convert"
                          : "fails for no reason");
    });
}
