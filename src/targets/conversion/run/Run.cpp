#include "src/targets/conversion/run/Run.h"

#include "src/oracle/Traps.h"
#include "src/targets/conversion/case/Legality.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/case/Scopes.h"
#include "src/targets/conversion/run/Compat.h"
#include "src/targets/conversion/run/Environment.h"
#include "src/targets/conversion/run/Notifier.h"
#include "src/targets/conversion/run/Recipe.h"
#include "src/targets/conversion/run/Wreckage.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

namespace {
class Conversion {
public:
  Conversion(Runner &runner, Environment &environment)
      : runner(runner), run(runner.run), environment(environment),
        options(run.input.options) {}

  /// The pool takes back the IR of a run that ends early, but prebuilt code
  /// has made the module's block on the heap.
  ~Conversion() {
    ::operator delete(moduleBlock);
    environment.context.disableMultithreading();
  }

  RunOutput convertAndRead() {
    build();
    RunOutput output;
    output.succeeded = succeeded(convert());
    environment.context.disableMultithreading();
    runner.conversionEnds(output.succeeded);
    run.log.enter("check");
    // With rollback off, a failure may also leave the IR half converted.
    output.committed =
        output.succeeded || runner.committed || !run.settings.allowRollback;
    Ids reported = findReported();
    DriverReturns end{output.succeeded,
                      output.committed && options.mode != Mode::Analysis,
                      reported};
    emit(end);
    if (!end.changes)
      runner.endRollback(Trigger::ConversionFailed);
    output.ir = run.readIR(run.outermost, /*named=*/end.changes);
    output.reusedAddresses = run.trace.describeReuse();
    if (run.log.options.explain)
      show(output);
    emit(OutputRead{end, output.ir});
    if (!run.log.root())
      emit(OutputStands{{end, output.ir}});
    if (options.reconcile && isJudged(run) && !run.log.root()) {
      run.log.enter("reconciling");
      emit(ReconcilingBegins{});
      emit(ReconcilingEnds{reconcileCasts(castsIn(run.outermost))});
    }
    return output;
  }

  void destroyIR() {
    run.log.enter("destruction");
    moduleBlock = nullptr;
    run.outermost->erase();
    for (Region *region : run.bound.ownedRegions())
      region->~Region();
    emit(IRDestroyed{});
  }

private:
  static constexpr int kFirstArgumentLocation = 2000;

  void shelterAllButRoots() {
    PlainIR &model = run.model;
    for (Id op : model.liveOps())
      model.ops[op].sheltered |= llvm::none_of(
          run.roots.ops, [&](Id root) { return model.contains(root, op); });
  }

  void build() {
    PlainIR &model = run.model;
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

    Operation *top = run.bound.build(environment.placeholders.getArgument(0));
    if (!options.detached) {
      ModuleOp module = ModuleOp::create(top->getLoc());
      module.push_back(top);
      top = module;
      moduleBlock = module.getBody();
      run.bound.bindBlock(PlainIR::kOuterBlock, moduleBlock);
    }
    run.outermost = run.converted = top;
  }

  LogicalResult convert() {
    Recipe recipe(runner);
    Notifier notifier;
    ConversionConfig config;
    configure(config, options, run.settings.allowRollback);
    // Rendering the diagnostic reads whatever IR it names.
    auto render = [](Diagnostic &diagnostic) { diagnostic.str(); };
    if (options.listener) {
      config.listener = &notifier;
      config.notifyCallback = render;
    }
    ScopedDiagnosticHandler errors(
        &environment.context, [&](Diagnostic &error) {
          emit(ErrorReported{error, error.str(),
                             run.bound.dialect.numberOf(error.getLocation())});
        });
    if (options.mode == Mode::Partial && !options.noSets)
      config.unlegalizedOps = &reportedOps;
    else if (options.mode == Mode::Analysis && !options.noSets)
      config.legalizableOps = &reportedOps;
    environment.context.enableMultithreading(options.threads);
    emit(ConversionBegins{});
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

  Runner &runner;
  RunState &run;
  Environment &environment;
  const Options &options;
  Block *moduleBlock = nullptr;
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
  Recycled<RoomyIR> model;
  *model = input.payload;
  model->isImmediate = input.options.noRollback;
  Bindings bound(*model, dialect, log.options.explain);
  Trace trace(bound, log.options.explain);
  if (settings.primary && !settings.transcribes)
    trace.copyTo(log.verdict.trace);
  RunState run{input, settings, log, *model, bound, trace};
  Runner runner(run);
  RunScope scope(run);
  dialect.folder = [&](Operation *op, SmallVectorImpl<OpFoldResult> &results) {
    return runner.folder.fold(op, results);
  };

  RunRecord record;
  try {
    RefusalTrap trap([&](StringRef message, bool isFatalError) {
      runner.refused(message, isFatalError);
    });
    HangTimer timer(log.options.hangMilliseconds *
                    input.payload.limits().patience);
    Conversion conversion(runner, environment);
    record.output = conversion.convertAndRead();
    conversion.destroyIR();
  } catch (const RunEnded &) {
    runner.endRollback(Trigger::ConversionFailed);
  }
  dialect.folder = nullptr;
  log.settleSuspicion();
  emit(RunFinishes{record.output.has_value()});
  // An op that was bound before its address was reused is no longer there.
  releaseWreckage(Pool::get().reuseCount() == 0 ? bound.everyOp()
                                                : ArrayRef<Operation *>());
  log.verdict.statistics.reuses += Pool::get().reuseCount();
  runner.steering->finish(record);
  record.realRollbacks = runner.realRollbacks;
  return record;
}
