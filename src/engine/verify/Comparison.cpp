#include "src/engine/verify/Comparison.h"

#include "src/edits/Catalog.h"
#include "src/engine/triage/Confirm.h"
#include "src/engine/verify/Changes.h"
#include "src/engine/verify/Gather.h"
#include "src/records/Folder.h"
#include "src/records/Report.h"
#include "src/support/ExitStatus.h"
#include "src/support/Output.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;

static constexpr size_t kVariantsOfCause = 240;
/// A wrong patch can have dozens of symptoms, and each takes time to reduce.
static constexpr size_t kMostBrought = 5;
static constexpr double kSecondsToReduce = 10;

static Reply ask(Executor &executor, const std::string &text, Request request) {
  request.text = text;
  request.file = "case";
  return orExit(executor.ask(std::move(request)));
}

static Verdict check(Executor &executor, const std::string &text,
                     const CheckOptions &options) {
  return ask(executor, text, {Verb::Check, options}).verdict;
}

static std::vector<Verdict> checkEach(Executor &executor,
                                      ArrayRef<std::string> texts,
                                      const CheckOptions &options) {
  Request request = Request::toServe("check-each");
  request.options = options;
  append_range(request.words, texts);
  std::vector<Verdict> verdicts;
  decodeLine(orExit(executor.ask(request)).text, verdicts);
  return verdicts;
}

/// Every twin runs, but no time goes on showing a known crash.
static CheckOptions quickly(const StringSet<> &excused) {
  CheckOptions options = CheckOptions::inFull(excused).forSmallCase();
  options.stopsBeforeKnown = true;
  return options;
}

/// What a case shows in place of `signature`: the same, or else any harm.
static std::string findCounterpart(const Verdict &verdict,
                                   const std::string &signature) {
  if (verdict.find(signature))
    return signature;
  for (const Finding &finding : verdict.findings)
    if (!finding.isNote)
      return finding.signature.text;
  return "";
}

Comparison::Comparison(std::vector<KnownFinding> findings,
                       FindExecutor findUnpatched, FindExecutor findPatched)
    : known(std::move(findings)), findUnpatched(std::move(findUnpatched)),
      findPatched(std::move(findPatched)), excusedBefore(signaturesOf(known)),
      excusedAfter(excusedBefore) {}

void Comparison::examineKnown() {
  replayKnown();
  for (const KnownFinding &finding : known)
    if (touched.count(causeOf(finding.signature)))
      excusedAfter.erase(finding.signature);
  examineAll(confirmed.size(), [&](size_t index, Harvest &harvest) {
    const std::string &path = confirmed[index].path;
    examine(targetOfFile(path), orExit(readFile(path)), harvest);
  });
}

Executor &Comparison::executorAt(const TargetInfo &target,
                                 const std::string &program) {
  for (Executor &executor : executors)
    if (executor.program == program)
      return executor;
  return executors.emplace_back(target, program);
}

std::string Comparison::causeOf(StringRef signature) const {
  const KnownFinding *entry = findKnown(known, signature);
  const Fix *fix = entry ? findFix(entry->name) : nullptr;
  return fix ? fix->name.str() : entry ? entry->name : "";
}

void Comparison::replayKnown() {
  std::vector<const KnownFinding *> listed;
  for (const KnownFinding &finding : known) {
    const TargetInfo &target = targetOfFile(finding.path);
    if (!finding.isForThisMlir || !finding.fault.empty() ||
        needsNoFix(finding.name) || findPatched(target).empty())
      continue;
    listed.push_back(&finding);
    // Built now, it is not built by each copy of this process.
    unpatched(target);
  }
  // By their signatures, those that the unpatched tree shows.
  using Rechecks = std::map<std::string, Recheck>;
  auto replay = [&](size_t index, Rechecks &rechecks) {
    const KnownFinding &finding = *listed[index];
    const TargetInfo &target = targetOfFile(finding.path);
    std::string text = orExit(readFile(finding.path));
    if (check(unpatched(target), text,
              CheckOptions::inFull(excusedBefore).forSmallCase())
            .find(finding.signature))
      rechecks[finding.signature] =
          recheck({&target, text, finding.path, text, "", &patched(target)},
                  finding.signature, excusedBefore);
  };
  Rechecks rechecks;
  for (Rechecks &part : gather<Rechecks>(listed.size(), replay))
    rechecks.merge(part);

  std::map<std::string, std::string> sidestepped;
  for (const KnownFinding &finding : make_pointee_range(listed)) {
    if (!rechecks.count(finding.signature))
      continue;
    confirmed.push_back(finding);
    const Recheck &now = rechecks[finding.signature];
    if (!now.signatures.empty())
      continue;
    std::string cause = causeOf(finding.signature);
    if (now.doubt.empty())
      touched.insert(cause);
    else
      (now.isHarmed ? doubts : sidestepped).emplace(cause, now.doubt);
  }
  for (const auto &each : sidestepped)
    if (!touched.count(each.first))
      doubts.insert(each);
}

void Comparison::examine(const TargetInfo &target, ArrayRef<std::string> texts,
                         Harvest &harvest) {
  harvest.replayed += texts.size();
  auto isExcused = [&](const Finding &finding) {
    return excusedAfter.contains(finding.signature.text);
  };
  std::vector<std::string> failing;
  std::vector<Verdict> after;
  for (auto [text, verdict] :
       zip(texts, checkEach(patched(target), texts, quickly(excusedAfter)))) {
    erase_if(verdict.findings, [&](const Finding &finding) {
      return finding.isNote && isExcused(finding);
    });
    if (verdict.findings.empty())
      continue;
    failing.push_back(text);
    after.push_back(verdict);
  }
  for (auto [text, is, was] :
       zip(failing, after,
           checkEach(unpatched(target), failing, quickly(excusedBefore))))
    for (const Finding &finding : is.findings)
      if (std::string counterpart =
              findCounterpart(was, finding.signature.text);
          !isExcused(finding) || counterpart.empty())
        harvest.suspects.push_back({finding.signature.text, text, counterpart});
}

void Comparison::examineAll(size_t count,
                            function_ref<void(size_t, Harvest &)> work) {
  for (const Harvest &harvest : gather(count, work)) {
    append_range(found.suspects, harvest.suspects);
    found.replayed += harvest.replayed;
  }
}

void Comparison::examineVariants(const TargetInfo &target,
                                 StringRef seedFolder) {
  std::vector<KnownFinding> own;
  std::map<std::string, size_t> casesOfCause;
  for (const KnownFinding &finding : confirmed) {
    if (&targetOfFile(finding.path) != &target)
      continue;
    own.push_back(finding);
    ++casesOfCause[causeOf(finding.signature)];
  }
  orExit(makeFolder(seedFolder));
  examineAll(own.size(), [&](size_t index, Harvest &harvest) {
    const KnownFinding &finding = own[index];
    std::string cause = causeOf(finding.signature);
    bool isTouched = touched.count(cause);
    Request request{Verb::Serve, quickly(excusedBefore), finding.signature};
    request.words = {"vary", utostr(kVariantsOfCause /
                                    (isTouched ? 1 : casesOfCause[cause]))};
    std::vector<std::string> variants;
    decodeLine(
        ask(unpatched(target), orExit(readFile(finding.path)), request).text,
        variants);
    examine(target, variants, harvest);
    if (isTouched)
      for (auto [number, text] : enumerate(variants))
        orExit(writeFile(
            joinPath(seedFolder, finding.name + "-" + utostr(number)), text));
  });
}

std::vector<std::string>
Comparison::touchedCases(const TargetInfo &target) const {
  std::vector<std::string> texts;
  for (const KnownFinding &finding : confirmed)
    if (&targetOfFile(finding.path) == &target &&
        touched.count(causeOf(finding.signature)))
      texts.push_back(orExit(readFile(finding.path)));
  return texts;
}

void Comparison::examineFiles(const TargetInfo &target, StringRef path) {
  constexpr size_t kBatch = 50;
  std::vector<std::string> texts;
  for (const std::string &file : orExit(listCaseFiles(path)))
    if (&targetOfFile(file) == &target)
      texts.push_back(orExit(readFile(file)));
  examineAll(
      divideCeil(texts.size(), kBatch), [&](size_t index, Harvest &harvest) {
        examine(target,
                ArrayRef(texts).drop_front(index * kBatch).take_front(kBatch),
                harvest);
      });
}

static FailingCase save(Executor &executor, const Suspect &suspect,
                        const StringSet<> &excused, FailingCase failing,
                        StringRef folder, StringRef repro) {
  Verdict verdict = ask(executor, suspect.text,
                        {Verb::Explain, CheckOptions::inFull(excused)})
                        .verdict;
  const Finding *shown = verdict.find(suspect.signature);
  Finding finding = shown ? *shown
                          : Finding{Signature::parse(suspect.signature),
                                    Severity::Latent, "it showed only once"};
  std::string place = joinPath(folder, failing.casePath), report;
  ReportContext context{
      nullptr, repro.str() + " " + shellWord(joinPath(place, kCaseFile)),
      !shown};
  raw_string_ostream out(report);
  printFinding(out, finding, verdict, context);
  printEvidence(out, verdict, /*everyOutput=*/false);
  orExit(writeOutput(joinPath(place, kCaseFile), suspect.text));
  orExit(writeOutput(joinPath(place, kReportFile), report));
  failing.summary = finding.summary;
  failing.casePath = joinPath(failing.casePath, kCaseFile);
  return failing;
}

static bool lists(ArrayRef<FailingCase> cases, StringRef id) {
  return any_of(cases, [&](const FailingCase &each) { return each.id == id; });
}

std::string Comparison::findSilentCause(const Suspect &suspect) {
  const TargetInfo &target = targetOfText(suspect.text);
  if (touched.empty() || &target != &defaultTarget() ||
      observe(unpatched(target), suspect.text, excusedBefore).front().trace !=
          observe(patched(target), suspect.text, excusedBefore).front().trace)
    return "";
  for (const std::string &cause : touched) {
    StringSet<> excused = excusedAfter;
    for (const KnownFinding &finding : known)
      if (causeOf(finding.signature) == cause)
        excused.insert(finding.signature);
    if (!check(patched(target), suspect.text, CheckOptions::inFull(excused))
             .find(suspect.signature))
      return cause;
  }
  return "";
}

void Comparison::judge(const Suspect &suspect, Review &review, StringRef folder,
                       StringRef repro) {
  const TargetInfo &target = targetOfText(suspect.text);
  auto counterpartIn = [&](const std::string &text) {
    return findCounterpart(
        check(unpatched(target), text, CheckOptions::inFull(excusedBefore)),
        suspect.signature);
  };
  Suspect small = suspect;
  small.text = ask(patched(target), suspect.text,
                   {Verb::Reduce, CheckOptions::inFull(excusedAfter),
                    suspect.signature, kSecondsToReduce})
                   .text;
  // The quick check stopped at a known cause from which no harm follows, or
  // took a slow run for a hang.
  if (small.text.empty())
    return;
  auto isEndless = [&](const std::string &text) {
    return check(patched(target), text, CheckOptions::inFull(excusedAfter))
               .find(suspect.signature) != nullptr;
  };
  if (Signature::parse(suspect.signature).isHang() && !isEndless(small.text)) {
    if (!isEndless(suspect.text))
      return;
    small.text = suspect.text;
  }
  small.unpatched = counterpartIn(small.text);
  // Reducing may have slipped into a bug that was there before.
  if (!small.unpatched.empty() && counterpartIn(suspect.text).empty())
    small = {suspect.signature, suspect.text};

  std::string cause = small.unpatched.empty() ? findSilentCause(small)
                                              : causeOf(small.unpatched),
              id = idOf(small.signature);
  auto add = [&](std::vector<FailingCase> &cases, const std::string &name,
                 StringRef subfolder) {
    if (!lists(cases, name))
      cases.push_back(
          save(patched(target), small, excusedAfter,
               {name, small.signature, "", joinPath(subfolder, name)}, folder,
               repro));
  };
  if (small.unpatched.empty() && cause.empty())
    add(review.brought, id, kFindingsFolder);
  else if (touched.count(cause))
    add(review.partlyFixed, cause, kPartlyFixedFolder);
  else if (!excusedAfter.contains(small.signature))
    add(review.notBrought, id, kUnpatchedFolder);
}

void Comparison::conclude(Review &review, StringRef folder, StringRef repro) {
  // Of each kind, the smallest. Those that are clean without the patch go
  // first.
  auto kindOf = [](const Suspect &suspect) {
    return std::tie(suspect.unpatched, suspect.signature);
  };
  sort(found.suspects, [&](const Suspect &a, const Suspect &b) {
    return std::tuple(kindOf(a), a.text.size(), StringRef(a.text)) <
           std::tuple(kindOf(b), b.text.size(), StringRef(b.text));
  });
  constexpr int kTriesOfKind = 3;
  std::map<decltype(kindOf(Suspect())), int> tries;
  for (const Suspect &suspect : found.suspects) {
    std::string cause = causeOf(suspect.unpatched),
                id = idOf(suspect.signature);
    bool isSettled = suspect.unpatched.empty()
                         ? review.brought.size() >= kMostBrought
                     : touched.count(cause)
                         ? lists(review.partlyFixed, cause)
                         : review.findsFault() || lists(review.notBrought, id);
    if (!isSettled && !lists(review.brought, id) &&
        tries[kindOf(suspect)]++ < kTriesOfKind)
      judge(suspect, review, folder, repro);
  }
  for (const std::string &cause : touched)
    if (!lists(review.partlyFixed, cause) && !doubts.count(cause))
      review.fixed.push_back(cause);
  for (const auto &[cause, doubt] : doubts)
    if (!lists(review.partlyFixed, cause))
      review.undecided.emplace_back(cause, doubt);
  review.replayed = found.replayed;
}
