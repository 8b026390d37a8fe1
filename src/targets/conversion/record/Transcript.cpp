// Writes down all that a user of the driver can observe in one run, so that two
// builds of the driver can be compared with no model of what is right.
//
// No line has an address, or a number that counts the driver's own casts: one
// of those is described by its inputs. It leaves out the order of use lists.

#include "src/protocol/Behaviour.h"
#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/run/CastRequest.h"
#include "src/targets/conversion/run/PatternNumber.h"
#include "src/targets/conversion/run/Runner.h"

#include "mlir/IR/PatternMatch.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::events;

static bool isNullOrFreed(Address object) {
  return !object || Pool::get().isFreed(object);
}

namespace {
struct Transcript : OnRun<FoldBegins, AttemptBegins, AttemptEnds, ValueRemapped,
                          Notified, BeginNotified, EndNotified, CastRequested,
                          ErrorReported, OutputRead, ReconcilingEnds> {
  /// What ends the run is written down too.
  Transcript() {
    hearFirst();
    if (!run.settings.allowRollback)
      run.log.verdict.trace.push_back(kRollbackIsOff.str());
  }

  void add(Observable aspect, const std::string &text) const {
    for (StringRef line : llvm::split(StringRef(text).rtrim(), '\n'))
      run.log.verdict.trace.push_back(nameIn(kObservableNames, aspect) +
                                      (": " + line.str()));
  }

  void on(const FoldBegins &fold) override {
    add(Observable::Attempts, "fold " + describe(fold.real));
  }
  void on(const AttemptBegins &begins) override {
    add(Observable::Attempts,
        "try " + describe(begins.pattern) + " on " + describe(begins.op));
    if (auto callee = begins.op->getAttrOfType<SymbolRefAttr>("callee"))
      add(Observable::Handed,
          "the callee is " + describe(SymbolTable::lookupNearestSymbolFrom(
                                 begins.op, callee)));
  }
  void on(const AttemptEnds &ends) override {
    add(Observable::Attempts, ends.kept ? "kept" : "undone");
  }
  void on(const ValueRemapped &remapped) override {
    add(run.attempts.back().converter ? Observable::Handed
                                      : Observable::HandedWithoutConverter,
        "(" + describe(remapped.handed) + ") for " +
            valueName(run.model, remapped.value));
  }

  void on(const Notified &heard) override {
    std::string text = nameIn(kNoticeNames, heard.notice) + std::string(" ");
    if (heard.notice >= Notice::BlockInserted)
      text += describe(objectAt<Block>(heard.subject)) +
              (heard.previous ? ", moved" : "");
    else
      text += describe(objectAt<Operation>(heard.subject)) +
              (heard.previous
                   ? ", from " + describe(objectAt<Block>(heard.previous))
                   : "");
    if (heard.replacements)
      text += "\n  by (" + describe(*heard.replacements) + ")";
    add(Observable::Notifications, text);
  }
  void on(const BeginNotified &heard) override {
    add(Observable::Notifications,
        describe(heard.pattern) + " begins on " + describe(heard.op));
  }
  void on(const EndNotified &heard) override {
    add(Observable::Notifications,
        describe(heard.pattern) + (heard.succeeded ? " succeeds" : " fails"));
  }

  void on(const CastRequested &cast) override {
    const CastRequest &request = cast.request;
    if (request.converter)
      add(Observable::Materializations,
          llvm::formatv(
              "{0} of ({1}) to ({2}) at {3}",
              *request.isTarget ? "target" : "source", describe(request.inputs),
              llvm::make_range(request.types.begin(), request.types.end()),
              request.location));
  }
  void on(const ErrorReported &reported) override {
    add(Observable::Diagnostics, describe(reported.error));
  }

  void on(const OutputRead &end) override {
    add(Observable::Outcome, end.succeeded ? "success" : "failure");
    const char *set = run.input.options.mode == Mode::Analysis
                          ? "legalizableOps has "
                          : "unlegalizedOps has ";
    for (size_t op : end.reported)
      if (op >= run.model.ops.size())
        add(Observable::Outcome, set + std::string("another op"));
      else
        add(Observable::Outcome,
            set + opName(run.model, op) +
                (end.changes && !run.model.isLive(op) ? ", which is freed"
                                                      : ""));
    addOutput();
  }
  void on(const ReconcilingEnds &) override { addOutput(); }

  void addOutput() const {
    std::string text;
    llvm::raw_string_ostream out(text);
    run.outermost->print(out, OpPrintingFlags()
                                  .printGenericOpForm()
                                  .enableDebugInfo()
                                  .useLocalScope());
    add(Observable::Output, text);
  }

  std::string describe(const Pattern &pattern) const {
    return patternName(run.input, numberOf(pattern));
  }

  // These take null and freed objects too.

  std::string describe(Operation *op) const {
    if (isNullOrFreed(op))
      return "no live op";
    if (size_t id = run.bound.idOf(op); id < run.model.ops.size())
      return opName(run.model, id);
    return llvm::formatv("a new {0} at {1}", op->getName(), op->getLoc());
  }

  std::string describe(Block *block) const {
    if (isNullOrFreed(block))
      return "no live block";
    size_t id = run.bound.idOf(block);
    return id < run.model.blocks.size() ? blockName(run.model, id)
                                        : "a new block";
  }

  std::string describe(ValueRange values, int depth = 0) const {
    // Casts may form a cycle, and each may have many inputs.
    constexpr int kDeepest = 3;
    SmallVector<std::string> texts;
    for (Value value : values) {
      if (isNullOrFreed(value.getImpl())) {
        texts.emplace_back("no live value");
        continue;
      }
      std::string text = "a new argument";
      if (size_t id = run.bound.idOf(value.getImpl());
          id < run.model.values.size())
        text = valueName(run.model, id);
      else if (auto result = dyn_cast<OpResult>(value))
        text = llvm::formatv(
            "{0}({1})#{2}", result.getOwner()->getName().stripDialect(),
            depth < kDeepest && result.getResultNumber() == 0
                ? describe(result.getOwner()->getOperands(), depth + 1)
                : "...",
            result.getResultNumber());
      texts.push_back(llvm::formatv("{0}: {1}", text, value.getType()));
    }
    return llvm::join(texts, ", ");
  }

  /// With its place and its notes.
  static std::string describe(Diagnostic &diagnostic) {
    std::string text =
        llvm::formatv("{0}: {1}", diagnostic.getLocation(), diagnostic.str());
    for (Diagnostic &note : diagnostic.getNotes())
      text += "\nnote: " + describe(note);
    return text;
  }
};
} // namespace

static InEachRun<Transcript> transcript([](const RunState &run) {
  return run.settings.transcribes;
});
