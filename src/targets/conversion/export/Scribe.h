// Adds statements to a script, and knows what the model's objects are called.

#ifndef ROLLFUZZ_CONVERSION_EXPORT_SCRIBE_H
#define ROLLFUZZ_CONVERSION_EXPORT_SCRIBE_H

#include "src/targets/conversion/actions/Call.h"
#include "src/targets/conversion/export/Script.h"

#include "llvm/ADT/DenseMap.h"

namespace rollfuzz::exporter {

struct Scribe {
  Script script;
  const PlainIR *model = nullptr;
  /// The body that is being written, and its op; `kNone` for the input.
  Id body = kNone, root = kNone;
  /// Expressions, by id. A rollback frees an id, and its next owner renames it.
  llvm::DenseMap<Id, std::string> ops, blocks, views;
  /// Each op whose modification is open, as it was printed before that.
  llvm::DenseMap<Id, std::string> unmodified;

  void add(const std::string &text);
  /// Returns a mention of the new variable.
  std::string define(const char *type, const std::string &name,
                     const std::string &text, bool hasEffect);

  std::string op(Id id) const { return id == root ? "op" : ops.lookup(id); }
  std::string block(Id id) const { return blocks.lookup(id); }
  std::string region(Id id) const;
  std::string value(Id id) const;
  /// `{a, b}`.
  std::string values(llvm::ArrayRef<Id> ids) const;

  void nameOp(Id id, const std::string &text, bool hasEffect);
  void nameBlock(Id id, const std::string &text, bool hasEffect);
  /// Names by position a region's blocks from id `firstNew` on, and with
  /// `contents` everything in those.
  void nameNewBlocks(Id id, Id firstNew, bool contents);
};

/// Writes what `Performer::perform` does. The model has the call's effect.
/// Returns, for a remapping, an expression for each value that it gives.
std::vector<std::string> writeCall(Scribe &scribe, const Call &call, Id made,
                                   Id firstNewBlock);

} // namespace rollfuzz::exporter

#endif // ROLLFUZZ_CONVERSION_EXPORT_SCRIBE_H
