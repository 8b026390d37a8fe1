#include "src/targets/transform/Runner.h"

#include "src/targets/transform/StdoutCapture.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

static constexpr Reason kRewritesItself{
    "rewrites-itself", "the script rewrites itself, which is beyond the model"},
    kOutOfFuel{"out-of-fuel", "nested loops or merges make the run too long"};

Runner::Runner(Operation *root, StringRef text, const RunSettings &settings,
               FindingLog &log, std::string &printed)
    : log(log), printed(printed), textSize(text.size()),
      isPrimary(settings.reuse.policy == ReusePolicy::Never),
      wantsOutput(settings.wantsOutput),
      namer([text](StringRef) { return text.str(); }) {
  namer.setMainFile(root);
  log.addContext = [this](Finding &finding) {
    finding.op = steps.empty() ? "" : namer.nameOfOp(Label(steps.back()));
    finding.steps = this->log.verdict.trace;
  };
  if (!isPrimary || log.options.checks != Checks::All)
    return;
  root->walk([&](transform::TransformOpInterface step) {
    script.insert(Pool::get().serialAt(step.getOperation()));
  });
  model.emplace(watch.emplace(log, text, kCaseName));
}

Runner::~Runner() {
  log.addContext = nullptr;
  log.enter("set-up");
}

/// Nested loops and merges multiply, so a fuzzed run is cut short.
void Runner::abandonIf(bool isTooLong) {
  if (isTooLong && isPrimary && (!log.options.thorough || hasDiverged()))
    log.abandon(kOutOfFuel);
}

void Runner::requireSameScript() {
  ArrayRef<Serial> frees = Pool::get().releases();
  for (Serial freed : frees.drop_front(std::exchange(freesSeen, frees.size())))
    if (script.contains(freed))
      log.abandon(kRewritesItself);
}

/// Has crashes and hangs put down to the innermost step.
void Runner::enterStep() {
  constexpr size_t kBytesPerPatience = 16384;
  timer.emplace(log.options.hangMilliseconds *
                (1 + textSize / kBytesPerPatience));
  // An op's name is interned with a terminating null.
  if (!steps.empty())
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
    log.enter("step", steps.back()->getName().stripDialect().data());
}

void Runner::trace(const Twine &line) {
  std::vector<std::string> &lines = log.verdict.trace;
  lines.push_back((Twine(lines.size() + 1) + ". " +
                   std::string(2 * steps.size(), ' ') + line)
                      .str());
}

std::string Runner::show(const State &state, Value handle) {
  Sort sort = sortOf(handle);
  Entities payload = Holdings::read(state, handle);
  for (Address entity : payload)
    if (sort == Sort::Op)
      namer.remember(asOp(entity));
    else if (sort == Sort::Value)
      namer.remember(Value::getFromOpaquePointer(entity));
  return namer.namesOf(sort, payload);
}

void Runner::traceHandles(const State &state, ValueRange handles) {
  for (Value handle : handles)
    if (Holdings::hasEntry(state, handle))
      trace(namer.nameOfHandle(Label(handle)) + " = " + show(state, handle));
}

DiagnosedSilenceableFailure Runner::runStep(State &state, Operation *step) {
  constexpr size_t kMostSteps = 600, kLongestHandle = 200;
  auto traces = [&] {
    return log.options.explain && isPrimary && !hasDiverged();
  };
  abandonIf(++stepsRun > kMostSteps);
  if (traces()) {
    if (!steps.empty() && !step->getPrevNode())
      traceHandles(state, step->getBlock()->getArguments());
    trace(namer.nameOfOp(Label(step)));
  }
  steps.push_back(step);
  enterStep();

  std::optional<StdoutCapture> capture;
  if (step->getName().stripDialect() == "print")
    capture.emplace(printed);
  DiagnosedSilenceableFailure result = apply(state, step);
  capture.reset();

  requireSameScript();
  if (traces()) {
    if (!result.succeeded())
      trace(result.isDefiniteFailure() ? "fails" : "fails silenceably");
    traceHandles(state, step->getResults());
  }
  steps.pop_back();
  enterStep();
  if (isPrimary && result.isSilenceableFailure() && !steps.empty() &&
      kindOf(steps.back()) == Kind::Alternatives) {
    ++log.verdict.statistics.rollbacks;
    log.verdict.statistics.casesWithRealUndo = 1;
  }
  if (!result.succeeded() || hasDiverged())
    return result;
  for (Value handle : step->getResults()) {
    abandonIf(Holdings::read(state, handle).size() > kLongestHandle);
    // A result that depends on addresses then shows, though nothing prints it.
    // What a region yielded may be freed by now, and only a twin would reuse
    // it.
    if (wantsOutput && !runsRegions(kindOf(step)))
      bindings +=
          namer.nameOfOp(Label(step)) + " gives " + show(state, handle) + "\n";
  }
  return result;
}
