#include "src/targets/conversion/run/TwinRuns.h"

#include "src/support/Version.h"

using namespace rollfuzz;

static const Reason *findObstacleIn(const Case &input) {
  if (!kIsModernMlir)
    return &kNoSuchMode;
  if (input.options.noRollback)
    return &kAlreadyOff;
  for (const ConverterRecipe &converter : input.converters)
    if (converter.keepsOdd)
      return &kDependsOnValues;
  return nullptr;
}

const Reason *rollfuzz::findObstacleToRollbackOff(const Case &input,
                                                  const RunRecord &first) {
  if (const Reason *obstacle = findObstacleIn(input))
    return obstacle;
  if (!first.output)
    return &kNoEnd;
  if (!first.output->committed || input.options.mode == Mode::Analysis)
    return &kNoCommit;
  return first.needsRollback;
}

static RunSettings withRollbackOff(const RunRecord &first,
                                   const std::vector<Decision> &decisions) {
  RunSettings settings;
  settings.allowRollback = false;
  settings.replay = &decisions;
  settings.allowedDigests = &first.everyDigest;
  return settings;
}

std::optional<RunSettings> rollfuzz::settingsForTwin(const Case &input,
                                                     const RunRecord &first,
                                                     Twin twin,
                                                     ReuseChoice reuse) {
  if (twin == Twin::NoRollback && !findObstacleToRollbackOff(input, first))
    return withRollbackOff(first, first.decisions);
  RunSettings settings;
  settings.hasTwin = true;
  if (first.output && twin == Twin::Reuse) {
    settings.reuse = reuse;
    return settings;
  }
  if (first.output && twin == Twin::Skipped) {
    settings.replay = &first.decisions;
    return settings;
  }
  return std::nullopt;
}

std::optional<RunSettings>
rollfuzz::settingsForDeadEnd(const Case &input, const RunRecord &first) {
  if (findObstacleIn(input) || !first.deadEnd ||
      input.options.mode == Mode::Analysis)
    return std::nullopt;
  RunSettings settings = withRollbackOff(first, first.deadEnd->decisions);
  settings.deadEnd = &*first.deadEnd;
  return settings;
}

bool rollfuzz::isComparable(Twin twin, const RunRecord &first,
                            const RunRecord &second) {
  // Without rollback, patterns see replacements at once, and may act on that.
  return second.output &&
         (twin != Twin::NoRollback || second.callDigest == first.callDigest);
}
