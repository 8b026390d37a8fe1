#include "src/engine/bench/FaultSurvey.h"

#include "src/protocol/Json.h"
#include "src/support/Output.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SaveAndRestore.h"

#include <map>
#include <numeric>

using namespace llvm;
using namespace rollfuzz;

static constexpr std::array kResultNames{"by replay", "by fuzzing", "harmless",
                                         "blind spot", "missed"};

static Expected<std::vector<std::string>>
replayCorpus(Executor &executor, ArrayRef<FaultDescription> faults,
             const SurveySettings &settings) {
  constexpr size_t kBatch = 100;
  Request request = Request::toServe("replay-faults");
  request.options = CheckOptions::asWorker(settings.trial.known).forSmallCase();
  request.words.emplace_back();
  Expected<std::vector<std::string>> paths = listCaseFiles(settings.corpus);
  if (!paths)
    return paths.takeError();
  for (const std::string &path : *paths)
    if (Error error = readFile(path).moveInto(request.words.emplace_back()))
      return std::move(error);
  std::vector<std::string> signatures;
  while (signatures.size() < faults.size()) {
    request.words[1] = join(
        map_range(faults.drop_front(signatures.size()).take_front(kBatch),
                  [](const FaultDescription &fault) { return fault.name; }),
        " ");
    Expected<Reply> reply = executor.ask(request);
    if (!reply)
      return reply.takeError();
    std::vector<std::string> batch;
    decodeLine(reply->text, batch);
    append_range(signatures, batch);
    request.words.resize(2);
    errs() << "rollfuzz: replayed the corpus against " << signatures.size()
           << " of " << faults.size() << " faults\n";
  }
  return signatures;
}

static Error fuzz(SurveyedFault &entry, const SurveySettings &settings) {
  SaveAndRestore planted(plantedFault, entry.fault.name);
  for (unsigned seed = 1; seed <= settings.trials; ++seed) {
    errs() << "rollfuzz: fuzzing " << plantedFault << '\n';
    Expected<std::optional<Sighting>> found =
        runTrial(settings.trial, kContenders[0], seed);
    if (!found)
      return found.takeError();
    if (!*found)
      continue;
    entry.result = FaultResult::Fuzzed;
    entry.remark =
        formatv("{0}, in {1:F1} s", (*found)->signature, (*found)->seconds);
    if (!settings.outFolder.empty())
      return writeOutput(joinPath(settings.outFolder, plantedFault + ".mlir"),
                         (*found)->text);
    break;
  }
  return Error::success();
}

Expected<std::vector<SurveyedFault>>
rollfuzz::surveyFaults(Executor &executor, ArrayRef<FaultDescription> faults,
                       const SurveySettings &settings) {
  std::vector<std::string> signatures;
  if (Error error =
          replayCorpus(executor, faults, settings).moveInto(signatures))
    return std::move(error);
  std::vector<SurveyedFault> survey;
  for (auto [fault, signature] : zip(faults, signatures)) {
    SurveyedFault &entry = survey.emplace_back(
        SurveyedFault{fault, FaultResult::Replayed, signature});
    if (!signature.empty())
      continue;
    entry.remark = fault.whyHarmless + fault.whyUnseen;
    entry.result = entry.remark.empty()      ? FaultResult::Missed
                   : fault.whyUnseen.empty() ? FaultResult::Harmless
                                             : FaultResult::BlindSpot;
    if (entry.remark.empty() || settings.triesSurvivors)
      if (Error error = fuzz(entry, settings))
        return std::move(error);
  }
  return survey;
}

namespace {
struct Tally {
  std::array<size_t, kResultNames.size()> counts{};

  size_t &of(FaultResult result) { return counts[static_cast<size_t>(result)]; }
  void print(StringRef part, raw_ostream &out) {
    size_t found = of(FaultResult::Replayed) + of(FaultResult::Fuzzed);
    size_t all = std::accumulate(counts.begin(), counts.end(), size_t{0});
    out << "| " << part << " | " << all;
    for (size_t count : counts)
      out << " | " << count;
    out << formatv(" | {0:F1}% |\n", 100.0 * found / all);
  }
};
} // namespace

static std::string asCell(StringRef text) {
  return join(split(text, '|'), "\\|");
}

void rollfuzz::printSurvey(ArrayRef<SurveyedFault> faults, raw_ostream &out) {
  out << "These faults needed fuzzing, or are listed as harmless or as blind "
         "spots. Replaying the corpus finds all the others.\n\n"
         "| fault | change | result | finding or reason |\n|---|---|---|---|\n";
  std::map<std::string, Tally> parts;
  Tally all;
  for (const auto &[fault, result, remark] : faults) {
    ++parts[fault.part].of(result);
    ++all.of(result);
    if (result != FaultResult::Replayed ||
        !(fault.whyHarmless + fault.whyUnseen).empty())
      out << "| `" << fault.name << "` | " << asCell(fault.change) << " | "
          << nameIn(kResultNames, result) << " | " << asCell(remark) << " |\n";
  }
  out << "\nBy part of the driver. \"Found\" is out of all its "
         "faults:\n\n| part | faults | "
      << join(kResultNames, " | ")
      << " | found |\n|---|---|---|---|---|---|---|---|\n";
  for (auto &[part, tally] : parts)
    tally.print(part, out);
  all.print("all", out);
}
