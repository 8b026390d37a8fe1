// Recognizes the cause of each known bug of the driver, so that it has a narrow
// signature, and so that a run can stop just before it strikes.
//
// Each bug has a file here, named after its case in corpus/known. One that has
// to follow the driver's events is a `KnownBug`, listed in KnownBugs.cpp; for
// the others, the oracle that sees the harm calls into the file. A condition is
// as narrow as its cause, and never changes what the driver does.

#ifndef ROLLFUZZ_DRIVER_KNOWN_KNOWNBUGS_H
#define ROLLFUZZ_DRIVER_KNOWN_KNOWNBUGS_H

#include "src/driver/known/Intent.h"
#include "src/driver/probe/Probe.h"
#include "src/driver/track/Snapshot.h"

#include <memory>

namespace rollfuzz {

class KnownBugs;

/// The values that a step replaces, which must not be freed yet.
llvm::SmallVector<mlir::Value, 4> replacedBy(const Step &step);

/// The known bugs through which undone attempts have changed a run's casts.
struct CastDisturbances {
  bool byLostCast = false, byStaleMappedTo = false;
};

struct KnownBug {
  virtual ~KnownBug() = default;

  virtual void stepLogged(const Step &step) {}
  /// `op` has been folded to other values, which are about to replace it.
  virtual void foldReplaces(mlir::Operation *op) {}
  /// The driver is about to build on what the current pattern did.
  virtual void patternTakesEffect() {}
  /// An attempt that no other encloses has been kept.
  virtual void attemptStands(const DriverState &state) {}
  virtual void undoBegins(const Step &step) {}
  virtual void rollbackEnds() {}
  virtual void commitBegins(const Step &step) {}
  /// `KnownBugs::replacements` is new: a commit begins, or has built a cast.
  virtual void replacementsChange(const Step &step) {}
  virtual void commitEnds(const Step &step) {}
  virtual void outputFailsVerifier(mlir::Operation *root,
                                   llvm::StringRef error) {}
  /// MLIR 19 settles its casts with no hook to watch, so the causes there are
  /// recognized only once the output has turned out to be wrong.
  virtual void outputIsWrong() {}
  virtual void judgeCasts(CastDisturbances &found) {}
  /// A suffix for the signature of a failed assertion, if this is its cause.
  virtual void nameRefusal(llvm::StringRef message, std::string &suffix) {}

  KnownBugs *run = nullptr;
};

/// The watch for them in one run, and what they share.
class KnownBugs {
public:
  /// Without `intent`, only the bugs that need none are recognized.
  KnownBugs(FindingLog &log, const Witness &witness, const Intent *intent);
  ~KnownBugs();

  template <typename Event, typename... Arguments>
  void tell(Event event, Arguments &&...arguments) {
    for (KnownBug *bug : watched)
      (bug->*event)(arguments...);
  }
  /// These events also keep the members below.
  void stepLogged(const Step &step);
  void undoBegins(const Step &step);
  void commitBegins(Driver driver, const Step &step);
  void commitEnds();

  /// By when a foreseen harm comes, if it comes at all.
  enum class Until : uint8_t { StepEnds, RollbackEnds, RunEnds };
  /// As `FindingLog::foresee`. The summary is `text`, with `{0}` and `{1}`
  /// standing for the names of the objects.
  void foresee(const Signature &signature, Severity severity,
               const llvm::Twine &text, std::array<Address, 2> objects = {},
               Until until = Until::RunEnds);
  void reach(Until moment);
  /// For a wrong or invalid output. The first bug to call it takes the blame.
  void blameOutput(const Signature &signature, const llvm::Twine &text,
                   Address object = nullptr);

  /// One of the driver's casts is as live as the op around it.
  bool isLive(mlir::Operation *op) const;

  FindingLog &log;
  const Witness &witness;
  const Intent *const intent;

  /// Set while a step is being committed.
  std::optional<std::pair<Driver, Step>> committing;
  /// What the driver's look-up gives for each live value that the step
  /// replaces, and the first of those whose op is already unlinked.
  llvm::SmallVector<Addresses, 1> replacements;
  Address unlinkedReplacement = nullptr;
  void lookUpReplacements();

  /// On 19: the driver's casts that are not undone.
  llvm::SmallVector<Step, 0> casts;

private:
  struct All;
  std::unique_ptr<All> all;
  llvm::SmallVector<KnownBug *, 24> watched;
  std::array<bool, 3> expectsHarm{};
  bool hasBlamedOutput = false;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_DRIVER_KNOWN_KNOWNBUGS_H
