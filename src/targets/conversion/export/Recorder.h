// Follows a run and writes it down as a script.

#ifndef ROLLFUZZ_CONVERSION_EXPORT_RECORDER_H
#define ROLLFUZZ_CONVERSION_EXPORT_RECORDER_H

#include "src/targets/conversion/export/Scribe.h"
#include "src/targets/conversion/run/Spectator.h"

namespace rollfuzz::exporter {

struct Recording {
  /// A body that the run's end cut short fails, so that a driver which gets
  /// further undoes it.
  Script script;
  /// Whether the driver returned.
  bool ended = false;
  /// The model, if the driver returned and was to change the IR.
  std::optional<PlainIR> output;
};

class Recorder : public Spectator {
public:
  /// No two of the payload's ops may have the same location.
  explicit Recorder(const Case &input);

  /// What there is so far. It does not read the run, which may have crashed.
  Recording recording() const;

  void attemptBegins(const PlainIR &model, Id root, int pattern) override;
  void attemptWithheld(Id root, int pattern) override;
  void guardFails() override;
  void bodyBegins(const PlainIR &model, const Attempt &attempt) override;
  void callBegins(const PlainIR &model, const Call &call, Id made,
                  Id firstNewOp, Id firstNewBlock) override;
  void remapped(const PlainIR &model, const Ids &views) override;
  void patternSucceeded() override;
  void attemptEnds(bool kept, bool forced) override;
  void folderSucceeds(const PlainIR &model, Id op, Fold fold) override;
  void foldReplaces(const PlainIR &model, Id op, Id firstNewOp) override;
  void conversionEnds(const PlainIR &model, bool changed) override;

private:
  struct OpenAttempt {
    Id root;
    int pattern;
    Id body = kNone;
  };

  void resume();
  void namePendingBlock();

  const Case &input;
  Scribe scribe;
  Recording result;
  std::vector<OpenAttempt> attempts;
  /// What the last remapping gave, and has yet to be tied to views.
  std::vector<std::string> remappedValues;
  /// The entry block that `legalize` is converting, and where to find it.
  Id pendingBlock = kNone;
  std::string pendingPlace;
  int constantCount = 0;
};

} // namespace rollfuzz::exporter

#endif // ROLLFUZZ_CONVERSION_EXPORT_RECORDER_H
