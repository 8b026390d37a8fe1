#include "src/engine/triage/Cure.h"

#include "src/edits/Catalog.h"
#include "src/engine/triage/Confirm.h"
#include "src/protocol/Channel.h"
#include "src/records/Folder.h"
#include "src/support/Programs.h"
#include "src/support/Version.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace rollfuzz;

bool rollfuzz::triesFixes(const TargetInfo &target) {
  static const bool isPatchedCopy =
      sys::fs::exists(siblingProgram(kPatchedMark));
  return baselineExecutor || (ROLLFUZZ_IS_RELEASE && kIsModernMlir &&
                              chosenBuild() == Build::Stock &&
                              !runsInTool(target) && !isPatchedCopy);
}

/// A change may alter the harm that an old bug does.
static bool failsInBaseline(LoadedCase input, const Finding &finding,
                            ArrayRef<KnownFinding> known) {
  input.executor = baselineExecutor;
  StringSet<> excused = signaturesOf(known);
  excused.insert(finding.signature.text);
  return any_of(input.check(CheckOptions::inFull(excused)).findings,
                [&](const Finding &old) {
                  return old.signature == finding.signature ||
                         (!old.isNote && !finding.isNote);
                });
}

bool rollfuzz::isCured(const LoadedCase &input, const Finding &finding,
                       ArrayRef<KnownFinding> known) {
  if (baselineExecutor)
    return failsInBaseline(input, finding, known);
  if (!triesFixes(*input.target) || !mayBeDriversFault(finding))
    return false;
  Expected<Executor &> executor = Executor::of(*input.target, Build::Fixed);
  if (!executor) {
    static StringSet<> said;
    if (std::string why = toString(executor.takeError());
        said.insert(why).second)
      errs() << "rollfuzz: a finding may be a known bug's, but counts as new, "
                "since the fixes cannot be tried: "
             << why << '\n';
    return false;
  }
  LoadedCase fixed = input;
  fixed.executor = &*executor;
  std::vector<KnownFinding> unfixed = known;
  dropFixed(unfixed);
  StringSet<> excused = signaturesOf(unfixed);
  Verdict verdict = fixed.check(CheckOptions::inFull(excused));
  return none_of(verdict.findings,
                 [&](const Finding &left) {
                   return mayBeDriversFault(left) &&
                          !excused.contains(left.signature.text);
                 }) &&
         is_contained({Ending::Checked, Ending::Failed},
                      findFirstEnding(fixed, verdict, excused).ending);
}

/// Whether the fixes from `first` to `last` in the catalog are enough to take
/// the finding away. Other known bugs may remain.
static bool isCuredBy(size_t first, size_t last, LoadedCase input,
                      const Finding &finding, ArrayRef<KnownFinding> known) {
  std::optional<std::string> program = expectedToOptional(buildExecutor(
      *input.target, Build::Fixed, formatv("@{0}-{1}", first, last).str()));
  if (!program)
    return false;
  Executor partly(*input.target, *program);
  input.executor = &partly;
  // As a known one, a hang is not waited for again.
  StringSet<> excused = signaturesOf(known);
  excused.insert(finding.signature.text);
  return none_of(input.check(CheckOptions::inFull(excused)).findings,
                 [&](const Finding &left) {
                   return left.signature == finding.signature ||
                          is_contained(left.followers, finding.signature);
                 });
}

/// The positions of a few fixes whose bugs are known to go wrong in this way.
static std::vector<size_t> findLikelyFixes(const Signature &signature,
                                           ArrayRef<KnownFinding> known) {
  constexpr size_t kMostLikely = 3;
  std::vector<size_t> likely;
  for (const KnownFinding &entry : known) {
    const Fix *fix = findFix(entry.name);
    if (fix && entry.isForThisMlir &&
        Signature::parse(entry.signature)
            .is(signature.oracle, signature.what) &&
        !is_contained(likely, static_cast<size_t>(fix - allFixes().data())))
      likely.push_back(fix - allFixes().data());
  }
  return likely.size() <= kMostLikely ? likely : std::vector<size_t>();
}

std::string rollfuzz::findCure(const LoadedCase &input, const Finding &finding,
                               ArrayRef<KnownFinding> known) {
  if (!isCured(input, finding, known))
    return "";
  if (baselineExecutor)
    return kInBaseline.str();
  auto cure = [&](size_t first, size_t last) {
    return isCuredBy(first, last, input, finding, known);
  };
  for (size_t likely : findLikelyFixes(finding.signature, known))
    if (cure(likely, likely))
      return allFixes()[likely].name.str();
  size_t first = 0, last = allFixes().size() - 1;
  while (first < last) {
    size_t middle = (first + last) / 2;
    if (cure(first, middle))
      last = middle;
    else
      first = middle + 1;
  }
  return (cure(first, first) ? allFixes()[first].name : kSomeKnownBug).str();
}
