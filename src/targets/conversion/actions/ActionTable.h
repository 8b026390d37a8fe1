// Everything that a generated pattern can do. A new action is one row, and one
// function beside it, in one of the *Actions.cpp files.

#ifndef ROLLFUZZ_CONVERSION_ACTIONS_ACTIONTABLE_H
#define ROLLFUZZ_CONVERSION_ACTIONS_ACTIONTABLE_H

#include "src/support/Version.h"
#include "src/targets/conversion/actions/Planner.h"

#include "llvm/ADT/StringRef.h"

namespace rollfuzz {

/// The fields of an `Action` that a row reads, and what else is true of it.
enum ActionFlags : unsigned {
  kOn = 1 << 0,
  kAt = 1 << 1,
  kOp = 1 << 2,
  /// `state` and `fold`.
  kState = 1 << 3,
  kTypes = 1 << 4,
  kValues = 1 << 5,
  kIndex = 1 << 6,
  kCancel = 1 << 7,
  kConverter = 1 << 8,
  /// On the root, it replaces or modifies it, so the pattern can succeed.
  kFinishes = 1 << 9,
  /// It needs a `ConversionPatternRewriter`, which a plain pattern lacks.
  kConversionOnly = 1 << 10,
  /// It needs the option `no_rollback`.
  kImmediateOnly = 1 << 11,
  /// It can do nothing with the root as `on`.
  kNotOnRoot = 1 << 12,
};

struct ActionRow {
  llvm::StringLiteral name;
  /// Adds the action's calls; false if a precondition fails. A plan with no
  /// calls makes the pattern fail.
  bool (*plan)(Planner &, const Action &);
  unsigned flags;
  /// How often the generator picks it.
  int weight;
  Usage usage = Usage::Contract;
  int firstMlir = kOldestMlir;
};

llvm::ArrayRef<ActionRow> opActions();
llvm::ArrayRef<ActionRow> modifyActions();
llvm::ArrayRef<ActionRow> blockActions();
llvm::ArrayRef<ActionRow> helperActions();
llvm::ArrayRef<ActionRow> misuseActions();

llvm::ArrayRef<const ActionRow *> allActions();
/// Null if there is no such action.
const ActionRow *findAction(llvm::StringRef name);

/// What the case uses that this MLIR lacks; empty if it can run here.
std::string findMissingApi(const Case &input);

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_ACTIONS_ACTIONTABLE_H
