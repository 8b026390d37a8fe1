#include "src/engine/triage/Examine.h"

#include "src/engine/triage/Confirm.h"
#include "src/engine/triage/Cure.h"
#include "src/protocol/Json.h"
#include "src/protocol/Stages.h"
#include "src/support/ExitStatus.h"
#include "src/support/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace rollfuzz;

bool Examined::counts() const {
  return any_of(verdict.findings, [&](const Finding &finding) {
    return countsInReplay(finding, known);
  });
}

std::string Examined::findShortfall() const {
  std::string where =
      stage.path + (stage.place.empty() ? "" : " (" + stage.place + ")");
  if (verdict.ending == Ending::Abandoned && verdict.cause == kInvalidInput)
    return where +
           ": the tool refuses its input: " + join(verdict.remarks, "; ");
  if (verdict.ending == Ending::Abandoned && verdict.cause == kNoPassRan &&
      !StringRef(stage.input.text).contains("expected-error"))
    return where + ": no pass ran; does the pipeline nest them as the IR is?";
  if (!stage.mustSucceed || counts())
    return "";
  if (verdict.ending == Ending::Failed)
    return where + ": " + verdict.cause +
           " fails, which the test does not expect; `opt` shows the error";
  return verdict.ending == Ending::Abandoned && verdict.cause == kEndsEarly
             ? where + ": it is not checked: " + verdict.explanation
             : "";
}

/// The parts of the case in which one of the signatures is a finding by itself.
static std::vector<LoadedCase> findParts(const LoadedCase &input,
                                         ArrayRef<std::string> followers,
                                         const CheckOptions &options) {
  if (followers.empty())
    return {};
  Request request = Request::toServe("second-faults");
  request.options = options;
  append_range(request.words, followers);
  std::vector<std::string> texts;
  decodeLine(orExit(input.ask(request)).text, texts);
  std::vector<LoadedCase> parts;
  parts.reserve(texts.size());
  for (const std::string &text : texts)
    parts.push_back({input.target, text, "a part of " + input.file, text});
  return parts;
}

static Examined examineAlone(const Stage &stage,
                             std::vector<KnownFinding> &known, ReuseRuns reuse,
                             bool explains) {
  StringSet<> signatures = signaturesOf(known);
  CheckOptions options = CheckOptions::inFull(signatures, reuse);
  Verdict verdict =
      explains ? stage.input.explain(options) : stage.input.check(options);
  for (const Finding &finding : verdict.findings)
    narrowKnown(known, finding.signature.text);
  Examined examined{stage, verdict};
  copy_if(known, std::back_inserter(examined.known),
          [&](const KnownFinding &entry) {
            return verdict.find(entry.signature) ||
                   entry.signature == verdict.cause ||
                   isCaseOf(stage.input.file, &entry);
          });
  for (const Finding &finding : verdict.findings)
    if (!findKnown(known, finding.signature.text))
      if (std::string cure = findCure(stage.input, finding, known);
          !cure.empty())
        examined.known.push_back({cure, "", finding.signature.text, true});
  return examined;
}

std::vector<Examined> rollfuzz::examine(const Stage &stage,
                                        std::vector<KnownFinding> &known,
                                        ReuseRuns reuse, bool explains) {
  std::vector<Examined> all{examineAlone(stage, known, reuse, explains)};
  const Verdict whole = all.front().verdict;
  StringSet<> signatures = signaturesOf(known);
  for (const Finding &finding : whole.findings) {
    const KnownFinding *entry = findKnown(known, finding.signature.text);
    // A known finding's own case has nothing in it that its bug does not need.
    if (!entry || sys::fs::equivalent(entry->path, stage.path))
      continue;
    std::vector<std::string> followers;
    for (const Signature &follower : finding.followers)
      if (!whole.find(follower.text))
        followers.push_back(follower.text);
    std::string place = "a part that does not need " + entry->name;
    for (const LoadedCase &part : findParts(
             stage.input, followers, CheckOptions::inFull(signatures, reuse))) {
      Examined second =
          examineAlone({part, stage.path, place}, known, reuse, explains);
      erase_if(second.verdict.findings, [&](const Finding &other) {
        return any_of(all, [&](const Examined &earlier) {
          return earlier.verdict.find(other.signature.text);
        });
      });
      second.verdict.exhibits = {{"the part", part.text}};
      second.verdict.remarks.clear();
      if (!second.verdict.findings.empty())
        all.push_back(std::move(second));
    }
  }
  return all;
}

Expected<LoadedCase> rollfuzz::chooseCase(StringRef path,
                                          ArrayRef<KnownFinding> known,
                                          StringRef signature) {
  Stages stages = loadStages(path);
  if (stages.cases.empty())
    return makeError(stages.problems.empty() ? stages.blocked.front()
                                             : stages.problems.front());
  const LoadedCase *best = &stages.cases.front().input;
  if (!best->missingApi.empty())
    return makeError(path + ": " + best->missingApi);
  if (stages.cases.size() == 1 && signature.empty())
    return *best;
  StringSet<> signatures = signaturesOf(known);
  CheckOptions options = CheckOptions::inFull(signatures);
  std::optional<std::pair<bool, Severity>> bestRank;
  for (const Stage &stage : stages.cases) {
    if (!stage.input.missingApi.empty())
      continue;
    Verdict verdict = stage.input.check(options);
    if (verdict.find(signature))
      return stage.input;
    for (const Finding &finding : verdict.findings) {
      if (is_contained(finding.followers, Signature::parse(signature)))
        if (std::vector<LoadedCase> parts =
                findParts(stage.input, signature.str(), options);
            !parts.empty())
          return parts.front();
      std::pair rank(!signatures.contains(finding.signature.text),
                     finding.severity);
      if (rank > bestRank) {
        bestRank = rank;
        best = &stage.input;
      }
    }
  }
  return *best;
}
