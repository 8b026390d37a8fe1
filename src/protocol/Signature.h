#ifndef ROLLFUZZ_PROTOCOL_SIGNATURE_H
#define ROLLFUZZ_PROTOCOL_SIGNATURE_H

#include "llvm/ADT/Twine.h"

#include <array>
#include <string>

namespace rollfuzz {

/// The check that a finding comes from.
enum class Oracle : uint8_t {
  Snapshot,
  Dangling,
  Reference,
  Outcome,
  Listener,
  SkippedTwin,
  ReuseTwin,
  NoRollbackTwin,
  Converter,
  Reconcile,
  Sanity,
  Legalizer,
  Handover,
  Materialization,
  // For real passes.
  Pattern,
  Accepted,
  NoRollback,
  Legalize,
  Result,
  // For the transform interpreter.
  Model,
  Freed,
  Invalidated,
  Scope,
  Reverse,
  Lookup,
  Alternatives,
  /// In a stored signature, one that this release does not have.
  Other
};
inline constexpr std::array kOracleNames{
    "snapshot",    "dangling",        "reference",  "outcome",
    "listener",    "skipped-twin",    "reuse-twin", "no-rollback-twin",
    "converter",   "reconcile",       "sanity",     "legalizer",
    "handover",    "materialization", "pattern",    "accepted",
    "no-rollback", "legalize",        "result",     "model",
    "freed",       "invalidated",     "scope",      "reverse",
    "lookup",      "alternatives",    "other"};

/// The stable name of a finding. It holds no address, line number or generated
/// name. Code decides by the fields; `text` is for people and for look-ups.
struct Signature {
  Signature() = default;
  Signature(Oracle oracle, const llvm::Twine &what,
            const llvm::Twine &detail = "");
  /// For the text that summaries and known findings store.
  static Signature parse(llvm::StringRef text);

  bool is(Oracle by, llvm::StringRef kind) const {
    return oracle == by && what == kind;
  }
  bool isHang() const { return is(Oracle::Sanity, "hang"); }
  /// Whether a rollback left the IR itself changed.
  bool isUnrestoredIR() const;
  bool operator==(const Signature &other) const { return text == other.text; }

  Oracle oracle = Oracle::Other;
  /// What went wrong; and its recognized cause, or where it happened.
  std::string what, detail;
  /// `ORACLE/WHAT`, and then any `/DETAIL`.
  std::string text;
};

/// The state that a finding is about, whichever oracle saw it. It is the one
/// clue to a finding's cause that needs no run; see src/executor/Causes.h.
std::string clueIn(const Signature &signature);

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_SIGNATURE_H
