// What fuzzing, reproduction, reduction and reports need from a fuzz target.

#ifndef ROLLFUZZ_EXECUTOR_TARGET_H
#define ROLLFUZZ_EXECUTOR_TARGET_H

#include "src/oracle/FindingLog.h"
#include "src/protocol/Messages.h"
#include "src/support/Random.h"

#include "llvm/Support/Error.h"

#include <memory>

namespace rollfuzz {

class Input;
using InputRef = std::shared_ptr<const Input>;

/// One case of some target. It never changes.
class Input {
public:
  virtual ~Input() = default;

  virtual std::string print() const = 0;
  /// Why the case cannot run on this MLIR; empty if it can.
  virtual std::string findMissingApi() const { return ""; }
  /// Runs the case in this process, which a finding may end.
  virtual void check(FindingLog &log) const = 0;

  /// A case whose check says only what this one does with rollback off, in
  /// `Verdict::withoutRollback` or as a finding. Null if there is no such mode.
  virtual InputRef withRollbackOff() const { return nullptr; }

  /// Whether it may join the corpus. A slow case would crowd out the others.
  virtual bool isWorthKeeping() const { return true; }

  virtual InputRef mutated(Random &random) const = 0;
  /// `donor` is of the same target.
  virtual InputRef crossedWith(const Input &donor, Random &random) const = 0;
  /// The same case with other choices for the allocator.
  virtual InputRef rescheduled(Random &random) const = 0;
  /// The smallest case that `isInteresting` accepts, step by step.
  virtual InputRef
  shrunk(llvm::function_ref<bool(const Input &)> isInteresting) const = 0;
  /// The same for a case that is to be saved, with no step after `deadline`.
  virtual InputRef
  reduced(llvm::function_ref<bool(const Input &)> isInteresting,
          Clock::time_point deadline) const {
    return shrunk([&](const Input &candidate) {
      return Clock::now() < deadline && isInteresting(candidate);
    });
  }
};

/// The severity at which a case shows one finding, if it does.
using FindingTest = std::function<std::optional<Severity>(const Input &)>;

/// Something that only one target can do, by the name that the engine asks for.
struct Service {
  llvm::StringLiteral name;
  /// `input` is null if the request has no case.
  llvm::Expected<std::string> (*run)(const Request &request,
                                     const Input *input);
};

struct Target {
  /// Of a case that the fuzzer makes.
  size_t maxBytes;
  /// An error names `file`, a line and the cause.
  llvm::Expected<InputRef> (*read)(llvm::StringRef text, llvm::StringRef file);
  InputRef (*generate)(Random &random);
  /// One bug can have several signatures, which a campaign is to group.
  bool hasSymptoms = false;
  llvm::ArrayRef<Service> services;
  /// Runs the command that the target's `executor` rule lists, with its own
  /// arguments and streams. `program` is the words that start it again.
  int (*runCommand)(llvm::ArrayRef<std::string> program,
                    llvm::ArrayRef<std::string> words) = nullptr;
  /// For a target whose checks are slow: a test that is quick and may err, and
  /// what takes the place of Causes.h.
  FindingTest (*makeHastyTest)(const std::string &signature) = nullptr;
  std::vector<std::string> (*findClues)(const Input &input,
                                        const std::string &signature) = nullptr;
  /// Whether a case that undoes much gets more mutants; see Lineage.h.
  bool favoursUndos = false;
  /// If set, a worker runs what this makes of each case: the same, with what
  /// the campaign asks of all its cases.
  InputRef (*adopt)(const InputRef &input) = nullptr;
  /// In percent: that the fuzzer's next case is generated, and no mutant.
  int newCaseChance = 20;
};

/// An executor links one target, which defines this.
extern const Target kTarget;

/// `maxBytes` of the targets whose cases are ordinary MLIR files.
inline constexpr size_t kMaxTextBytes = 16384;

} // namespace rollfuzz

#endif // ROLLFUZZ_EXECUTOR_TARGET_H
