#include "src/targets/conversion/run/Run.h"

#include "src/driver/known/CastOfCastCycle.h"
#include "src/driver/known/LegalizeForgetsOps.h"
#include "src/driver/known/LostReplacement.h"
#include "src/driver/track/Capture.h"
#include "src/oracle/FixedBuild.h"
#include "src/oracle/Traps.h"
#include "src/targets/conversion/case/Import.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/case/Scopes.h"
#include "src/targets/conversion/oracle/DataFlow.h"
#include "src/targets/conversion/oracle/Leaks.h"
#include "src/targets/conversion/oracle/Outcome.h"
#include "src/targets/conversion/oracle/Reconcile.h"
#include "src/targets/conversion/oracle/Reference.h"
#include "src/targets/conversion/run/Compat.h"
#include "src/targets/conversion/run/Environment.h"
#include "src/targets/conversion/run/NotificationLog.h"
#include "src/targets/conversion/run/Recipe.h"
#include "src/targets/conversion/run/Wreckage.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;
using namespace rollfuzz;

namespace {
class Conversion {
public:
  Conversion(RunState &run, CaseTracker &tracker, Environment &environment)
      : run(run), tracker(tracker), environment(environment),
        options(run.input.options), recorder(run, tracker) {}

  /// The pool takes back the IR of a run that ends early, but prebuilt code
  /// has made the module's block on the heap.
  ~Conversion() {
    environment.onError = nullptr;
    ::operator delete(moduleBlock);
  }

  RunOutput convertAndCheck() {
    build();
    RunOutput output;
    if (run.settings.hasTwin && options.mode != Mode::Analysis)
      tracker.afterCleanup = [&] { output.committedText = printIR(readIR()); };
    output.succeeded = succeeded(convert());
    environment.onError = nullptr;
    tracker.conversionEnds(output.succeeded);
    run.log.enter("check");
    // With rollback off, a failure may also leave the IR half converted.
    bool legalized = output.succeeded || tracker.failedToMaterialize;
    run.agenda.endConversion(legalized, findReported());
    output.committed =
        output.succeeded || tracker.committed || !run.settings.allowRollback;
    output.endedEarly = !legalized;
    output.mayKeepDeadCast = tracker.immediate.mayKeepDeadCast;
    output.mappedToWasMisled = tracker.mappedToWasMisled;
    output.castsAreDisturbed = areCastsDisturbed();
    bool reportedError = !environment.lastError.empty();
    bool changes = output.committed && options.mode != Mode::Analysis;
    run.spectator().conversionEnds(run.model.ir, changes);
    if (!changes)
      checkUnchanged();
    output.ir = readIR(/*named=*/changes);
    output.reusedAddresses = run.trace.describeReuse();
    if (run.log.options.explain)
      show(output);
    transcribe(output);
    if (changes && run.log.options.checks != Checks::None)
      checkChanged(output, legalized || !options.noRollback);
    if (run.judges() && !run.log.root())
      checkConclusion(
          options, output.ir,
          {output.succeeded, reportedError,
           changes && (legalized || !options.noRollback) && hasMarkedCast()},
          run.log);
    if (changes && legalized && run.predicts() && !run.log.root())
      run.materializations.checkKeptCasts(outermost, options.labelCasts);
    if (options.reconcile && run.judges() && !run.log.root()) {
      run.log.enter("reconciling");
      known::foreseeReconciling(run.knownBugs, outermost, /*all=*/true);
      reconcileAndCheck(outermost, run.log);
      run.transcript.add(Observable::Output,
                         [&] { return Transcript::print(outermost); });
    }
    return output;
  }

  void destroyIR() {
    run.log.enter("destruction");
    moduleBlock = nullptr;
    outermost->erase();
    if (!run.judges())
      return;
    checkLeaks(run.madeByBuilder, run.trace, run.log);
    // A leaked op, which has been dealt with, keeps its own properties.
    long leakedOps =
        llvm::count_if(Pool::get().allObjects(), [](const PoolObject &object) {
          return object.live && object.kind == ObjectKind::Op;
        });
    if (PayloadDialect::countLiveProperties() != propertiesBefore + leakedOps)
      run.log.report({Oracle::Sanity, "leaked-properties"}, Severity::Latent,
                     [](Finding &finding) {
                       finding.summary =
                           "a copy of an op's properties was never destroyed";
                     });
  }

private:
  static constexpr int kFirstArgumentLocation = 2000;

  void shelterAllButRoots() {
    PlainIR &model = run.model.ir;
    for (Id op : model.liveOps())
      model.ops[op].sheltered |= llvm::none_of(
          run.roots.ops, [&](Id root) { return model.contains(root, op); });
  }

  void build() {
    PlainIR &model = run.model.ir;
    // An argument's location is told from an op's by its number.
    for (auto [id, value] : llvm::enumerate(model.values))
      value.location = value.op == kNone ? kFirstArgumentLocation + id : kNone;
    markSheltered(run.input, model);
    if (run.roots.scope != kNone)
      shelterAllButRoots();
    Scopes scopes(model);
    for (size_t block = 0; block < model.blocks.size(); ++block)
      if (!scopes.isReachable(block))
        model.walkBlock(block, [&](Id op) { model.ops[op].sheltered = true; });

    outermost = run.bound.build(environment.placeholders.getArgument(0));
    if (!options.detached) {
      ModuleOp module = ModuleOp::create(outermost->getLoc());
      module.push_back(outermost);
      outermost = module;
      moduleBlock = module.getBody();
      run.bound.bindBlock(PlainIR::kOuterBlock, moduleBlock);
    }
    if (run.judges())
      captureFacts(*input);
    tracker.conversionBegins(outermost);
  }

  LogicalResult convert() {
    Recipe recipe(run);
    ConversionConfig config;
    configure(config, options, run.settings.allowRollback);
    config.listener = options.listener ? &recorder : nullptr;
    // Rendering the diagnostic reads whatever IR it names.
    auto render = [](Diagnostic &diagnostic) { diagnostic.str(); };
    if (options.listener)
      config.notifyCallback = render;
    environment.lastError.clear();
    environment.onError = [this](Diagnostic &error) {
      run.transcript.add(Observable::Diagnostics,
                         [&] { return Transcript::describe(error); });
      tracker.sawError(error.getLocation());
    };
    if (options.mode == Mode::Partial && !options.noSets)
      config.unlegalizedOps = &reportedOps;
    else if (options.mode == Mode::Analysis && !options.noSets)
      config.legalizableOps = &reportedOps;
    run.agenda.beginWalk(run.roots.ops);
    run.log.enter("driver");
    SmallVector<Operation *> roots;
    for (Id root : run.roots.ops)
      roots.push_back(run.bound.op(root));
    return roots.size() == 1 ? apply(roots.front(), recipe, config)
                             : apply(ArrayRef(roots), recipe, config);
  }

  template <typename Ops>
  LogicalResult apply(Ops roots, Recipe &recipe,
                      const ConversionConfig &config) {
    if (options.mode == Mode::Full)
      return applyFullConversion(roots, recipe.target, recipe.patterns, config);
    if (options.mode == Mode::Partial)
      return applyPartialConversion(roots, recipe.target, recipe.patterns,
                                    config);
    return applyAnalysisConversion(roots, recipe.target, recipe.patterns,
                                   config);
  }

  Ids findReported() const {
    Ids ids;
    for (Operation *op : reportedOps)
      ids.push_back(run.bound.idOf(op));
    llvm::sort(ids);
    return ids;
  }

  /// With `named`, ops and blocks take their names from the model.
  PlainIR readIR(bool named = true) const {
    SmallVector<Operation *, 2> topOps{outermost};
    if (!options.detached)
      topOps = llvm::to_vector<2>(
          llvm::make_pointer_range(outermost->getRegion(0).front()));
    ImportedIR imported = importIR(run.bound.dialect, topOps);
    if (!named)
      return std::move(imported.ir);
    Id casts = 0;
    for (auto [op, real] : llvm::zip(imported.ir.ops, imported.ops)) {
      Id id = run.bound.idOf(real);
      op.synthetic = id == kNone;
      op.name = op.synthetic ? casts++ : id;
    }
    for (auto [block, real] : llvm::zip(imported.ir.blocks, imported.blocks))
      block.name = run.bound.idOf(real);
    return std::move(imported.ir);
  }

  void transcribe(const RunOutput &output) {
    run.transcript.add(Observable::Outcome, [&] {
      std::string text = output.succeeded ? "success" : "failure";
      for (size_t op : findReported())
        text += "\nthe set of ops has " + (op < run.model.ir.ops.size()
                                               ? opName(run.model.ir, op)
                                               : "another op");
      return text;
    });
    run.transcript.add(Observable::Output,
                       [&] { return Transcript::print(outermost); });
  }

  void show(const RunOutput &output) {
    const RunSettings &settings = run.settings;
    std::string title =
        run.isTwinWithoutRollback() ? "output with rollback off"
        : settings.replay
            ? "output with the undone attempts skipped"
            : std::string("output with reuse ") +
                  nameIn(kReusePolicyNames, settings.reuse.policy);
    title += output.succeeded ? " (success)" : " (failure)";
    run.log.verdict.exhibits.push_back({title, printIR(output.ir)});
  }

  /// It takes both the lost or stale entry, and a cast that follows from it.
  bool areCastsDisturbed() const {
    CastDisturbances found;
    run.knownBugs.tell(&KnownBug::judgeCasts, found);
    return found.byStaleMappedTo ||
           (found.byLostCast && (run.log.hasNoted(known::kLostCast) ||
                                 run.log.hasNoted(known::kLostCastOfReplaced)));
  }

  /// Whether a cast has an attribute that nobody asked for.
  bool hasMarkedCast() const {
    return outermost
        ->walk([&](UnrealizedConversionCastOp cast) {
          return WalkResult(
              success(run.bound.idOf(cast.getOperation()) != kNone ||
                      cast->getAttrs().size() == options.labelCasts));
        })
        .wasInterrupted();
  }

  void captureFacts(Snapshot &snapshot) const {
    captureIR(Extent::whole(outermost), snapshot.ir);
  }

  void checkUnchanged() {
    if (run.judges()) {
      Recycled<Snapshot> now;
      captureFacts(*now);
      compareIR(Oracle::Outcome, input->ir, now->ir, run.trace, run.log);
      checkSilence(options.mode == Mode::Analysis, recorder.notifications(),
                   run.log);
    }
    tracker.endRollback(Trigger::ConversionFailed);
  }

  void checkChanged(const RunOutput &output, bool isLegalized) {
    if (!kIsModernMlir && run.judges() &&
        (findDifference(run.model.ir, output.ir) ||
         llvm::is_contained(output.ir.lists, kNone) ||
         failed(verify(outermost))))
      run.knownBugs.tell(&KnownBug::outputIsWrong);
    if (run.judges())
      checkOutput(run.model.ir, output.ir, run.log);
    // The verifier reads every operand.
    if (llvm::is_contained(output.ir.lists, kNone))
      run.log.reportAndStop({Oracle::Sanity, "null-operand"}, Severity::WrongIR,
                            [](Finding &finding) {
                              finding.summary = "the output has a null or "
                                                "foreign operand or successor";
                            });
    if (failed(verify(outermost))) {
      run.knownBugs.tell(&KnownBug::outputFailsVerifier, outermost,
                         environment.lastError);
      run.log.report({Oracle::Sanity, "invalid-output"}, Severity::WrongIR,
                     [this](Finding &finding) {
                       finding.summary = "the output fails MLIR's verifier";
                       finding.details = {environment.lastError.c_str()};
                     });
    }
    if (!run.judges() || run.log.root())
      return;
    if (isLegalized)
      checkOutcome(run.input, run.model.ir, findReported(), run.log);
    if (!options.listener)
      return;
    checkNotifications(run.model.ir, recorder.notifications(), run.log);
    if (!run.predicts())
      return;
    checkPreviousPlaces(run.model.ir, recorder.notifications(), run.log);
    if (recorder.bridges != run.bridgeCount)
      run.log.suspect(
          {Oracle::Listener, "materialization"}, [](Finding &found) {
            found.summary = "the listener was not told of each op that a "
                            "materialization callback inserted";
          });
  }

  RunState &run;
  CaseTracker &tracker;
  Environment &environment;
  const Options &options;
  NotificationLog recorder;
  Operation *outermost = nullptr;
  Block *moduleBlock = nullptr;
  long propertiesBefore = PayloadDialect::countLiveProperties();
  Recycled<Snapshot> input;
  DenseSet<Operation *> reportedOps;
};
} // namespace

RunRecord rollfuzz::runConversion(const Case &input, RunSettings settings,
                                  FindingLog &log) {
  settings.allowRollback &= !input.options.noRollback;
  Environment &environment = Environment::forNewRun();
  PayloadDialect &dialect = environment.dialect;
  PoolScope pool(settings.reuse,
                 /*usesHeap=*/log.options.checks >= Checks::Sanitizer);
  RunState run(input, settings, log, dialect);
  CaseTracker tracker(run);
  dialect.folder = [&](Operation *op, SmallVectorImpl<OpFoldResult> &results) {
    return tracker.folder.fold(op, results);
  };
  if (settings.primary && !settings.transcribes)
    run.trace.copyTo(log.verdict.trace);

  RunRecord record;
  try {
    RefusalTrap trap([&](StringRef message) { tracker.refused(message); });
    HangTimer timer(log.options.hangMilliseconds *
                    input.payload.limits().patience);
    Conversion conversion(run, tracker, environment);
    record.output = conversion.convertAndCheck();
    conversion.destroyIR();
  } catch (const RunEnded &) {
    tracker.endRollback(Trigger::ConversionFailed);
  }
  dialect.folder = nullptr;
  log.settleSuspicion();
  llvm::append_range(log.verdict.remarks,
                     run.omissions.describe(record.output.has_value()));
  // An op that was bound before its address was reused is no longer there.
  releaseWreckage(Pool::get().reuseCount() == 0 ? run.bound.everyOp()
                                                : ArrayRef<Operation *>());
  log.verdict.statistics.reuses += Pool::get().reuseCount();
  record.decisions = std::move(tracker.decisions);
  record.deadEnd = std::move(tracker.deadEnd);
  record.needsRollback = run.model.needsRollback;
  record.legalizedMidway =
      isUnfixed(known::kLegalizeForgetsOps, log.options) &&
      llvm::any_of(run.model.ir.ops,
                   [](const PlainOp &op) { return op.precedesLegalize; });
  record.callDigest = run.model.callDigest;
  record.everyDigest.assign(run.everyDigest.begin(), run.everyDigest.end());
  record.gaveUp = tracker.gaveUp;
  record.realRollbacks = tracker.realRollbacks;
  return record;
}
