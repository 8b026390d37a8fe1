// What happened in a run of real passes, kept so that a finding can name its
// pass, pattern, op and steps even after the IR is gone.

#ifndef ROLLFUZZ_PASS_TRACK_JOURNAL_H
#define ROLLFUZZ_PASS_TRACK_JOURNAL_H

#include "src/alloc/Pool.h"
#include "src/driver/track/Snapshot.h"
#include "src/targets/pass/track/Names.h"

#include "mlir/IR/Location.h"
#include "mlir/IR/OperationSupport.h"
#include "llvm/ADT/StringMap.h"

namespace mlir {
class Pattern;
} // namespace mlir

namespace rollfuzz::passes {

struct OpLabel {
  explicit OpLabel(mlir::Operation *op);
  /// As in `'arith.addi' at input.mlir:3:8`.
  std::string str() const;

  mlir::OperationName name;
  mlir::Location location;
};

struct PatternLabel {
  std::string name;
  /// The class without its namespaces and template arguments. Findings are
  /// grouped by it.
  std::string family;
  /// Tells it from every other pattern, in any run.
  std::string key;
  bool isOffered = false, wasTried = false;
  uint64_t attempts = 0, matches = 0;
};

/// The serial number that the next op, block or argument will get.
inline Serial countObjects() {
  return static_cast<Serial>(Pool::get().allObjects().size());
}
inline int64_t countLiveObjects() {
  return countObjects() - static_cast<int64_t>(Pool::get().releases().size());
}
/// Null unless the object is an op that lives.
inline mlir::Operation *liveOpAt(Serial serial) {
  if (serial == kNoSerial)
    return nullptr;
  const PoolObject &object = Pool::get().allObjects()[serial];
  return object.live && object.kind == ObjectKind::Op
             ? object.as<mlir::Operation>()
             : nullptr;
}

/// What a finding has for its pattern, if it is about a folder.
inline constexpr llvm::StringLiteral kFolderName = "the op's folder";

/// A pattern's attempt, or a fold, which has no pattern.
struct AttemptRecord {
  PatternLabel *pattern;
  OpLabel op;
  Address root;
  /// The objects that the pattern itself made lie between these.
  Serial firstObject, pastLastObject;
  size_t firstStep;
  llvm::StringRef pass;
  /// The innermost step of a transform script that it is in.
  int scriptStep;
  std::optional<Trigger> undoneBy;
  bool hasSucceeded = false;
  /// It is outside any conversion.
  bool isPlain = false;

  std::string name() const {
    return pattern ? pattern->name : kFolderName.str();
  }
};

inline constexpr int kNoScriptStep = -1;

struct ScriptStep {
  OpLabel op;
  Serial firstObject, pastLastObject;
  int outer;
  /// The pass that it applies, if any.
  llvm::StringRef pass;
};

struct StepRecord {
  StepKind kind;
  Address subject;
  int attempt;
  bool isUndone = false, wasCancelled = false;
  /// It only brackets a fold that is being tried.
  bool isBracket = false;
  /// Of the op that it is about to modify.
  size_t fingerprint = 0;
};

inline constexpr llvm::StringLiteral
    kBlameDriver = "the driver",
    kBlamePattern = "the pattern", kBlameFolder = "the folder",
    kBlamePass = "the pass", kBlameStep = "the transform op",
    kBlameMaterialization =
        "a materialization callback of the pass's type converter",
    kBlameTypeCallback = "a conversion callback of the pass's type converter";

/// One signature may block several passes, and is one finding.
inline Count countOfBlocker(llvm::StringRef pass, const Signature &signature) {
  return {"blockers in " + pass.str(), signature.text};
}

class Journal : public Witness {
public:
  Journal(std::vector<Finding> &findings, std::vector<Lead> &leads)
      : findings(findings), leads(leads) {}

  /// Forgets all that points into a context that is gone.
  void clear();

  PatternLabel &labelOf(const mlir::Pattern &pattern);
  /// A later pattern may have the address of one that is gone.
  void forgetPatternAddresses() { labelAt.clear(); }

  int addAttempt(PatternLabel *pattern, mlir::Operation *op);
  /// The innermost attempt, from `first` on, whose pattern made the object.
  int makerOf(Serial object, int first) const;
  /// The same, of all attempts; `kNoAttempt` if no pattern or folder made it.
  int exactMakerOf(Serial object) const;
  /// The attempt that freed the object, or whose undo did; or `kNoAttempt`.
  int freerOf(Serial object) const;
  /// The op is about to be freed.
  void rememberOp(mlir::Operation *op);

  /// The pattern's part of a signature.
  std::string familyOf(int attempt) const;
  /// The pattern, or the folder; with no attempt, the pass.
  llvm::StringRef blameOf(int attempt) const {
    return attempt == kNoAttempt       ? kBlamePass
           : attempts[attempt].pattern ? kBlamePattern
                                       : kBlameFolder;
  }
  void addContext(Finding &finding, int attempt) const;

  /// Adds a finding, with its context. A signature that is already there only
  /// gets a line for a further kind of op.
  void add(const Signature &signature, Severity severity, int attempt,
           llvm::StringRef blame, FindingLog::Explain explain, Deed deed = {});
  /// The same, for one whose words cost nothing, and that is the attempt's own
  /// fault.
  void addBreach(const Signature &signature, Severity severity, int attempt,
                 const llvm::Twine &summary, std::vector<std::string> details,
                 Deed deed = {}) {
    add(
        signature, severity, attempt, blameOf(attempt),
        [&](Finding &finding) {
          finding.summary = summary.str();
          finding.details = std::move(details);
        },
        deed);
  }
  void addLead(const Signature &signature, Deed deed, int attempt);
  /// Tells the attempt from others in any run on the same input.
  static std::string keyOf(const PatternLabel &pattern, const OpLabel &op) {
    return pattern.key + " on " + op.str();
  }

  /// From what a finding says of its attempt. With no `op`, it is any op.
  static std::string keyOfAvoided(llvm::StringRef pattern, llvm::StringRef pass,
                                  llvm::StringRef op = "") {
    return (pattern + " in " + pass + " on " + op).str();
  }
  /// For the lead to the call of a conversion that fails.
  static std::string keyOfFailure(llvm::StringRef pass) {
    return "the failure in " + pass.str();
  }
  static std::string keyOfFolder(mlir::OperationName op) {
    return "the folder of " + op.getStringRef().str();
  }

  /// Empty for `kNoScriptStep`.
  std::string describeStep(int step) const;
  /// The innermost one that made the object, or `kNoScriptStep`.
  int stepThatMade(Serial object) const;
  /// How often each pattern was tried, and how often it matched.
  void countPatterns(std::vector<Count> &counts) const;

  void setPass(llvm::StringRef name) {
    pass = passNames.insert(name).first->first();
  }

  std::string nameOf(Address address) const override;
  std::string historyOf(Address address) const override;
  std::string show(const Fact &fact) const override;

  /// The one that is running, or that ran last.
  llvm::StringRef pass;
  std::vector<AttemptRecord> attempts;
  std::vector<ScriptStep> scriptSteps;
  /// The innermost one that is running.
  int scriptStep = kNoScriptStep;
  /// Undone steps stay.
  std::vector<StepRecord> steps;
  std::vector<Finding> &findings;
  std::vector<Lead> &leads;
  std::vector<Count> blockers;

private:
  std::string nameOfOp(Serial serial) const;
  std::string nameOfBlock(mlir::Block *block) const;
  std::vector<std::string> describeSteps(int attempt) const;

  llvm::StringMap<PatternLabel> labels;
  llvm::DenseMap<const mlir::Pattern *, PatternLabel *> labelAt;
  llvm::DenseMap<Serial, OpLabel> freedOps;
  llvm::StringSet<> sightings, passNames;
};

} // namespace rollfuzz::passes

#endif // ROLLFUZZ_PASS_TRACK_JOURNAL_H
