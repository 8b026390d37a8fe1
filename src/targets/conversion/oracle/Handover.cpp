// The handover oracle: a pattern gets what the rewriter's documentation says.
// It runs if and only if its operands convert, it starts before its root, and
// each remapped value has the converted types and stands for the right values.
// Each call answers as the model says, and leaves the insertion point so.
//
// It cannot see which cast is handed over, nor where `legalize` leaves the
// insertion point.

#include "src/targets/conversion/actions/Describe.h"
#include "src/targets/conversion/actions/Perform.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/oracle/Origins.h"
#include "src/targets/conversion/oracle/Symptoms.h"

#include "mlir/IR/Builders.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
struct Handover
    : OnRun<AttemptBegins, OneToOneCalled, TypesHanded, PatternCalled,
            PatternEnds, ValueRemapped, CallBegins, CallReturns> {
  /// It may name freed IR, as the insertion point itself may.
  struct Point {
    Block *block;
    Block::iterator before;
  };
  struct Expected {
    /// Whether the driver must get as far as the pattern's own code, and has.
    bool shouldRun, hasRun = false;
    /// Where the pattern's call is to leave the insertion point.
    Point point;
  };

  void suspect(const char *what, function_ref<std::string()> summary) const {
    log.suspect({Oracle::Handover, what},
                [&](Finding &finding) { finding.summary = summary(); });
  }

  void on(const AttemptBegins &begins) override {
    firstNewObject = Pool::get().allObjects().size();
    running.push_back({shouldRun(*run.attempts.back().recipe, begins.op)});
  }
  void on(const OneToOneCalled &called) override {
    checkRan(std::exchange(running.back().shouldRun, called.fits), true);
  }
  void on(const PatternEnds &) override {
    Expected ended = running.pop_back_val();
    checkRan(ended.shouldRun, ended.hasRun);
  }

  bool shouldRun(const PatternRecipe &pattern, Operation *op) const {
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

  void checkRan(bool should, bool did) const {
    if (should != did)
      suspect("pattern-runs", [&] {
        return did ? "a pattern runs although a type does not convert"
                   : "a pattern does not run although its types convert";
      });
  }

  void on(const PatternCalled &called) override {
    const auto &[op, rewriter, operandCount] = called;
    running.back().hasRun = true;
    if (operandCount != op->getNumOperands())
      suspect("operand-count", [] {
        return "a pattern is not handed something for each operand";
      });
    if (rewriter.getInsertionBlock() != op->getBlock() ||
        rewriter.getInsertionPoint() != op->getIterator())
      suspect("insertion-point", [] {
        return "a pattern starts with the insertion point away from its root";
      });
  }

  void on(const TypesHanded &handed) override {
    std::optional<Types> expected =
        bound.dialect.kindsOf(handed.op->getResultTypes());
    if (const ConverterRecipe *converter = run.attempts.back().converter)
      expected = converter->convertAll(*expected);
    if (llvm::is_contained(handed.types, Type()) ||
        expected != bound.dialect.kindsOf(handed.types))
      suspect("pdl-types", [] {
        return "PDL's conversion of types contradicts the pattern's converter";
      });
  }

  /// One of several results of the driver's cast is never replaced, so what is
  /// handed over for it must come from that very result.
  bool losesPiece(Value key, Value handed) const {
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

  void on(const ValueRemapped &remapped) override {
    Id value = remapped.value;
    Value key = remapped.key;
    ValueRange handed = remapped.handed;
    const ConverterRecipe *converter = run.attempts.back().converter;
    auto describe = [&](const char *problem) {
      Addresses addresses;
      for (Value each : handed)
        addresses.push_back(each.getImpl());
      return "for " + valueName(bound.model, value) +
             ", a pattern is handed (" + run.trace.namesOf(addresses) + "), " +
             problem;
    };
    if (!converter) {
      Ids latest = findLatestValues(bound, value);
      if (!latest.empty() && !llvm::equal(bound.valuesOf(latest), handed))
        suspect("latest-value",
                [&] { return describe("and not its latest replacement"); });
    } else if (converter->convert(bound.dialect.describe(key)) !=
               bound.dialect.kindsOf(handed.getTypes())) {
      suspect("types", [&] {
        return describe("whose types are not what its converter makes of it");
      });
    }
    if (handed.empty())
      return;
    if (!mayStandFor(bound, handed, value) || losesPiece(key, handed.front()))
      suspect("values", [&] { return describe("which stands for others"); });
    Operation *cast = handed.front().getDefiningOp();
    if (!cast || Pool::get().serialAt(cast) < firstNewObject)
      return;
    // A later operand may be handed this cast too, as one that is there
    // already.
    firstNewObject = Pool::get().serialAt(cast) + 1;
    Ids latest = findLatestValues(bound, value);
    ValueRange inputs = cast->getOperands();
    if (latest.size() != 1 || llvm::equal(bound.valuesOf(latest), inputs))
      return;
    auto explain = [&](Finding &finding) {
      finding.summary =
          describe("a new cast of another value than its latest replacement");
    };
    auto isDue = [&](Value each) {
      return each == bound.value(latest.front());
    };
    if (!log.isExplained(
            symptoms::UndueValues{inputs, isDue, /*areInputs=*/true}, explain))
      log.suspect({Oracle::Handover, "cast-inputs"}, explain);
  }

  void on(const CallBegins &begins) override {
    firstNewObject = Pool::get().allObjects().size();
    running.back().point = predictPoint(begins.call, begins.rewriter);
  }
  void on(const CallReturns &returns) override {
    if (run.usage == Usage::Misuse)
      return;
    checkPoint(returns.call, returns.made, running.back().point,
               returns.rewriter);
    checkAnswer(returns.call, returns.made, returns.expected, returns.succeeded,
                returns.answer);
  }

  Point predictPoint(const Call &call, const OpBuilder &rewriter) const {
    Point now{rewriter.getInsertionBlock(), rewriter.getInsertionPoint()};
    if (call.kind == CallKind::ReinsertInPlace)
      return {bound.op(call.op)->getBlock(),
              std::next(bound.op(call.op)->getIterator())};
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
            isAtEnd ? bound.iterator(call.place) : now.before};
  }

  void checkPoint(const Call &call, Id made, Point expected,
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
    if (rewriter.getInsertionBlock() != expected.block ||
        !log.isExplained(symptoms::WrongPoint{}, explain))
      log.suspect({Oracle::Handover, "insertion-point"}, explain);
  }

  void checkAnswer(const Call &call, Id made, const Consequences &expected,
                   bool succeeded, const Answer &answer) const {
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
      else if (call.kind == CallKind::ConvertResults ||
               call.kind == CallKind::EraseResults)
        isRight = bound.dialect.traitsOf(bound.op(made)) ==
                  bound.model.ops[made].traits;
    }
    if (!isRight)
      suspect("answer", [&] {
        return std::string("`") + methodOf(call.kind) + "` " +
               (succeeded != expected.fails ? "returns the wrong thing"
                : succeeded ? "succeeds, although a type does not convert"
                            : "fails for no reason");
      });
  }

  const Case &input = run.input;
  const Bindings &bound = run.bound;
  FindingLog &log = run.log;
  /// For each pattern that has yet to return.
  SmallVector<Expected, 8> running;
  /// The first object that the remapping in progress may have made.
  Serial firstNewObject = 0;
};
} // namespace

static InEachRun<Handover> handover(isPredicted);
