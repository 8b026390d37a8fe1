// Follows every conversion, pattern and folder in a run of real passes, and
// calls the checks.

#ifndef ROLLFUZZ_PASS_TRACK_PASSTRACKER_H
#define ROLLFUZZ_PASS_TRACK_PASSTRACKER_H

#include "src/driver/track/Tracker.h"
#include "src/oracle/Traps.h"
#include "src/targets/pass/track/ArgumentAttributes.h"
#include "src/targets/pass/track/Blockers.h"
#include "src/targets/pass/track/Cycles.h"
#include "src/targets/pass/track/ErasedUses.h"
#include "src/targets/pass/track/Failures.h"
#include "src/targets/pass/track/Inspector.h"
#include "src/targets/pass/track/InvalidOp.h"
#include "src/targets/pass/track/Rules.h"
#include "src/targets/pass/track/Steering.h"
#include "src/targets/pass/track/Stopwatch.h"
#include "src/targets/pass/track/Tracer.h"
#include "src/targets/pass/track/Validity.h"

#include <chrono>
#include <deque>

namespace mlir {
class Diagnostic;
class PassManager;
} // namespace mlir

namespace rollfuzz::passes {

/// With this, the recompiled files act as a release build does.
void ignoreAssertion(const char *expression);

class PassTracker : public Tracker, public RewriteObserver {
public:
  /// `endRun` hands the result over and ends the process. It is called when a
  /// finding leaves no way to go on.
  PassTracker(const Plan &plan, Tally &tally, RunResult &result,
              Journal &journal, FindingLog &log, std::function<void()> endRun);
  ~PassTracker() override;

  /// Call it for each input's pass manager, before that runs.
  void instrument(mlir::PassManager &manager);

  /// Call it first in a signal's handler. True if the signal is no crash, and
  /// the code may go on.
  bool survivesSignal(int number, const siginfo_t &info, ucontext_t &context);
  /// Call it when the timer runs out. True if the run may only be slow, and has
  /// been given more time.
  bool waitsLonger();
  /// Call it when the log has recorded a crash. It says who is to blame, or
  /// drops the finding if no pass had a part in it. `fault` is the
  /// address that a signal gave, if any.
  void explainCrash(Address fault);
  /// Records a fatal error in a pass as a crash.
  void fatalError(llvm::StringRef message);
  /// The tool ends the process in the middle of the run.
  void toolExits() { suspectAuthor(); }
  /// Completes the result.
  void finish();

  void passBegins(llvm::StringRef name, mlir::Operation *op);
  enum class PassEnding : uint8_t { Succeeded, Failed, FailedToVerify };
  void passEnds(PassEnding ending);
  void hear(mlir::Diagnostic &diagnostic);

  void driverStarts(ConversionRequest &request) override;
  void driverStops(bool succeeded) override;
  void patternsBegin(Driver driver, mlir::Operation *op) override;
  bool allowsAttempt(mlir::Operation *op,
                     const mlir::Pattern &pattern) override;
  void attemptAdmitted(const mlir::Pattern &pattern, bool admitted) override;
  void attemptBegins(mlir::Operation *op,
                     const mlir::Pattern &pattern) override;
  void patternEnds(bool succeeded) override;
  bool keepsAttempt(bool legal) override;
  void attemptEnds(bool kept) override;
  bool triesAgain(bool succeeded) override;
  bool letsStand(mlir::Operation *op) override;
  void foldBegins(Driver driver, mlir::Operation *op) override;
  void foldEnds(mlir::Operation *op,
                llvm::ArrayRef<mlir::Value> results) override;
  int stepLogged(Driver driver, const Step &step) override;
  void undoBegins(const Step &step) override;
  void undoEnds(const Step &step) override;
  void commitBegins(const Step &step) override;
  void cleanupEnds() override;

  void applicatorIsMade(const mlir::FrozenRewritePatternSet &patterns) override;
  void visitBegins() override;
  bool patternIsCalled(const mlir::Pattern &pattern, mlir::Operation *op,
                       mlir::PatternRewriter &rewriter) override;
  bool folderIsCalled(mlir::Operation *op) override;
  void callReturns(bool succeeded) override;
  void rewriterModified(mlir::Operation *op) override;
  void rewriterErases(mlir::Operation *op) override;
  void rewriterErases(mlir::Block *block) override;
  void matchFails(MatchFailure reason) override;
  void signatureConverts(mlir::Block *block) override;
  void scriptStepBegins(mlir::Operation *step) override;
  void scriptStepEnds() override;

private:
  enum class Phase : uint8_t { Pass, Driver, Pattern, Fold, Undo, Commit };

  /// The rest of what is known of an `OpenAttempt`, and of a `Conversion`.
  struct Try {
    int record;
    Coverage coverage;
  };
  /// Of a pattern or a folder.
  struct Call {
    enum Kind : uint8_t { OfConversion, Plain, NestedFold, PartOfAnother };
    Kind kind;
    mlir::Operation *op;
    int attempt = kNoAttempt;
    /// `rules` follows it.
    bool isWatched = false;
    /// For an outermost plain one: the isolated op around it.
    mlir::Operation *scope = nullptr;
    size_t firstRelease = 0;
    std::chrono::steady_clock::time_point began;
  };
  struct Input {
    std::vector<mlir::Operation *> roots;
    bool isInspected;
    int firstAttempt;
    Coverage coverage;
    Facts facts;
  };
  struct RunningPass {
    std::string name;
    mlir::Operation *op;
    /// How many of each there were as it began.
    Serial firstObject;
    size_t firstStep;
    /// The last pass that ran a conversion, of this one and those inside it.
    std::string converter;
    /// A conversion that has shown the user an error, and failed.
    struct Failure {
      std::string error, op;
      Stack caller;
    };
    std::optional<Failure> failure;
  };

  void enter(Phase next, int nextAuthor, const Step *step = nullptr);
  /// Returns to the innermost pattern, conversion or pass.
  void resume();
  /// The innermost one that is outside any conversion, or null.
  const Call *plainCall() const;
  PlainDriver driverOfPattern();
  bool isLeftOut(const PatternLabel &label, mlir::Operation *op) const;
  bool isAvoided(llvm::StringRef pattern, mlir::Operation *op) const;
  void beginPlainCall(PatternLabel *label, mlir::Operation *op,
                      mlir::PatternRewriter *rewriter);
  void endPlainCall(const Call &call, bool succeeded);
  void reportBreach(const Breach &breach, int attempt, bool succeeded);
  /// For a pattern or folder of any driver.
  void attemptSucceeded(int attempt);
  void hashAttempt(int attempt);
  void listApplied();
  void checkRootIsRewritten(int attempt);
  void checkReplacements(Driver driver, const Step &step);
  void startTimer(int64_t milliseconds);
  void limitTime();
  void limitPassTime();
  void conversionFailed();
  void outermostConversionEnds();
  void judgePass(PassEnding ending);
  /// Returns the attempt that it blames, if any.
  int reportInvalidOutput();
  /// The part of a signature that says who made the op invalid.
  std::string placeOf(const Culprit &culprit, mlir::Operation *invalid) const;
  void reportPassingInvalidity(int reportedAuthor);
  void reportGarbage();
  void reportIgnoredFailure();
  void reportEndlessRewriting();
  /// False if the hang is not one of patterns that go round.
  bool blameCycle(Finding &hang);
  /// The start of a crash's signature after its kind, which names the step or
  /// the pass where a pattern alone would not do.
  std::string placeOfCrash(const Finding &crash) const;
  void judgeAttempt(bool kept) override;
  /// A forced undo has left the IR changed.
  void goOnSpoiled();
  void stopIfPassLosesItsOp(bool isLost, int attempt);
  void assertionFailed(llvm::StringRef message);
  void recordRefusal(llvm::StringRef kind, llvm::StringRef message);
  /// Whether a known bug explains a hang here. If so, it names `hang`.
  bool isKnownHang(Finding &hang) const;
  void blame(Finding &crash);
  void blameCodeThatRuns(Finding &crash);
  /// For a crash on IR that other code has made bad. False if it is none.
  bool blameMaker(Finding &crash);
  void accuse(Finding &finding, const Culprit &culprit);
  /// Whether the pass that is running has run a conversion.
  bool hasConverted() const {
    return !runningPasses.empty() && !runningPasses.back().converter.empty();
  }
  /// The latest harmful finding has left the IR wrong.
  void noteTaint();
  /// Names the attempt's pattern as the one to spare in the next run.
  void suspect(int attempt);
  /// The same for the pattern that is at work, in a run that looks for
  /// blockers.
  void suspectAuthor();
  /// Whether the attempt is one that this run forced.
  bool wasForced(int attempt) const;

  const Plan &plan;
  Tally &tally;
  RunResult &result;
  std::function<void()> endRun;
  Journal &journal;
  Steering steering;
  Inspector inspector;
  ErasedUses erasedUses;
  BadValues badValues;
  ArgumentAttributes argumentAttributes;
  std::optional<Blockers> blockers;
  std::optional<Tracer> tracer;
  Rules rules{journal, tracer};
  Cycles cycles{journal};
  Validity validity{journal};
  std::optional<Failures> failures;
  std::optional<Stopwatch> stopwatch;

  std::vector<Call> calls;
  /// The next call of a pattern is the conversion driver's.
  bool awaitsPattern = false;
  /// The outermost one, once that is known.
  std::optional<PlainDriver> plainDriver;
  Serial objectsAtLastCall = 0, objectsScanned = 0;
  /// The signature of what each attempt did against the rules, if anything.
  llvm::DenseMap<int, std::string> breaches;
  mlir::Operation *erasedWithUnreachableBlock = nullptr;
  size_t attemptsListed = 0;
  llvm::StringSet<> listed;

  std::vector<RunningPass> runningPasses;
  std::deque<Input> inputs;
  std::vector<Try> tries;
  std::vector<mlir::Operation *> opsBeingLegalized;

  Phase phase = Phase::Pass;
  /// The attempt or fold whose steps are being made, undone or committed.
  int author = kNoAttempt;
  mlir::Operation *lastFolded = nullptr;
  /// The finding that left the IR wrong, of which a crash is a consequence.
  std::optional<size_t> taint;
  /// How many findings there were when a forced undo left the IR wrong.
  std::optional<size_t> findingsBeforeSpoiled;
  /// In the outermost conversion: the last op that nothing legalized, its first
  /// error, and whether a transform script runs it.
  std::optional<OpLabel> lastIllegal;
  std::string firstError;
  bool isInScript = false;
  /// The ops whose pattern the plan leaves out.
  llvm::DenseSet<mlir::Operation *> opsLeftOut;
  /// What the verifier is crashing on.
  std::optional<InvalidOp> crashesVerifier;
  /// An op could not be legalized, and rollback is off.
  bool isGivingUp = false;
  /// What a crash touched, if that was freed IR.
  Address freedAddress = nullptr;
  std::optional<HangTimer> timer;
  std::chrono::steady_clock::time_point timerSetAt;
  /// In milliseconds.
  int timerPeriod = 0;
  int64_t timeWaited = 0;
  size_t objectsAtTimer = 0;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_PASSTRACKER_H
