// What a run's patterns did, as C++ statements for the fixture in Replay.inc.

#ifndef ROLLFUZZ_CONVERSION_EXPORT_SCRIPT_H
#define ROLLFUZZ_CONVERSION_EXPORT_SCRIPT_H

#include "src/targets/conversion/actions/Call.h"

#include "llvm/ADT/StringExtras.h"

#include <map>
#include <set>

namespace rollfuzz::exporter {

/// `{a, b}`, with each item as `spell` gives it.
template <typename Range, typename Spell>
std::string braced(const Range &items, Spell spell) {
  return "{" + llvm::join(llvm::map_range(items, spell), ", ") + "}";
}

/// An op's name in a test, in quotes. Constants, functions and returns need
/// traits, and so become upstream's own ops.
std::string opLiteral(OpKind kind);
std::string locationOf(int number);
std::string typeList(llvm::ArrayRef<TypeKind> types);
/// The entries of a dictionary: an op's state and fold, its callee and note,
/// and what upstream's op requires.
std::string stateEntries(OpKind kind, const Traits &traits);
std::string attributeEntries(const Traits &traits);
std::string inherentEntries(OpKind kind, const Traits &traits);
std::string joinEntries(llvm::ArrayRef<std::string> entries);

struct Line {
  std::string text;
  /// If set, the line only gives this name a value, and may be left out.
  std::string name;
};

/// One run of a pattern's body, on one op.
struct Step {
  /// Twice the pattern's position, plus one for its rehearsal.
  int pattern = 0;
  std::string root, converter;
  std::vector<Line> lines;
  bool succeeds = false, kept = false;
  /// The run ended before the pattern returned.
  bool isCutShort = false;
};

/// Objects go by the model's ids. A rollback frees an id, and its next owner
/// takes over the name.
struct Script {
  std::vector<Line> input;
  /// In the order in which they began.
  std::vector<Step> steps;
  /// The ops whose folder agreed to fold.
  std::set<std::string> folded;
  std::set<OpKind> foldedToConstants;
  /// The kinds of op that have had a block.
  std::set<OpKind> holdBlocks;

  const PlainIR *model = nullptr;
  /// The step that is being written, and its op; `kNone` for the input.
  Id step = kNone, root = kNone;
  /// Expressions for the constants of folds, and for the adaptor's values.
  std::map<Id, std::string> constants, views;
  std::set<Id> openModifications;
  int localCount = 0;

  void add(const std::string &text, const std::string &name = "");
  /// The line stays, even if nothing uses the name, if it `hasEffect`.
  void assign(const std::string &name, const std::string &text, bool hasEffect);
  void nameOp(Id id, const std::string &text, bool hasEffect);
  /// Names by position a region's blocks from id `firstNew` on, and with
  /// `contents` everything in those.
  void nameBlocks(Id id, Id firstNew, bool contents);

  /// The first is valid in any step.
  std::string anyOp(Id id) const;
  std::string op(Id id) const { return id == root ? "op" : anyOp(id); }
  static std::string block(Id id) { return "blocks[" + llvm::itostr(id) + "]"; }
  std::string region(Id id) const;
  std::string value(Id id) const;

  /// Writes what `Performer::perform` does. The model has the call's effect.
  /// Returns, for a remapping, an expression for each value that it gives.
  std::vector<std::string> write(const Call &call, Id made, Id firstNewBlock);
  /// Drops the steps and the names that make no difference.
  void prune();
};

} // namespace rollfuzz::exporter

#endif // ROLLFUZZ_CONVERSION_EXPORT_SCRIPT_H
