// Lets another part of rollfuzz follow what a run's patterns and folders do.

#ifndef ROLLFUZZ_CONVERSION_RUN_SPECTATOR_H
#define ROLLFUZZ_CONVERSION_RUN_SPECTATOR_H

#include "src/targets/conversion/actions/Planner.h"

namespace rollfuzz {

/// Ids are the model's, and a rollback frees them for other objects. `model` is
/// the model as it is at the time.
class Spectator {
public:
  virtual ~Spectator() = default;

  /// The driver is about to try a pattern. `pattern` is twice its position in
  /// the case, plus one for its rehearsal. If the driver fails to convert the
  /// operands, `attemptEnds` comes next.
  virtual void attemptBegins(const PlainIR &model, Id root, int pattern) {}
  /// The driver would have tried the pattern, but the run does not let it.
  virtual void attemptWithheld(Id root, int pattern) {}
  /// The pattern's `when` does not match, so no body begins.
  virtual void guardFails() {}
  /// The pattern's body starts, with the views in `attempt`.
  virtual void bodyBegins(const PlainIR &model, const Attempt &attempt) {}
  /// The model has the call's effect, and the real call comes next. Attempts
  /// may nest in it. `made` is what `applyEffect` returned, and the ops and
  /// blocks from `firstNewOp` and `firstNewBlock` on are new.
  virtual void callBegins(const PlainIR &model, const Call &call, Id made,
                          Id firstNewOp, Id firstNewBlock) {}
  /// The views that a remapping gave for one value.
  virtual void remapped(const PlainIR &model, const Ids &views) {}
  virtual void patternSucceeded() {}
  /// `forced`: it was legalized, and then rollfuzz had it undone.
  virtual void attemptEnds(bool kept, bool forced) {}

  /// The folder of an `rf` op agreed to do what the op's `fold` says.
  virtual void folderSucceeds(const PlainIR &model, Id op, Fold fold) {}
  /// The model has followed a fold that replaces `op`; its constants are the
  /// ops from `firstNewOp` on.
  virtual void foldReplaces(const PlainIR &model, Id op, Id firstNewOp) {}

  /// The driver has returned. `changed`: the IR should now be as `model` says,
  /// rather than as it was in the input.
  virtual void conversionEnds(const PlainIR &model, bool changed) {}
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_SPECTATOR_H
