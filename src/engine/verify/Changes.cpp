#include "src/engine/verify/Changes.h"

#include "src/engine/verify/Gather.h"
#include "src/protocol/Behaviour.h"
#include "src/records/Folder.h"
#include "src/support/ExitStatus.h"
#include "src/support/Output.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;

using Lines = std::vector<std::string>;

static constexpr size_t kCasesInBatch = 100;

template <typename Answer>
static Answer askFor(Executor &executor, Request request) {
  Answer answer;
  decodeLine(orExit(executor.ask(std::move(request))).text, answer);
  return answer;
}

static StringRef aspectOf(StringRef line) { return line.split(':').first; }

static size_t countCommonLines(const Lines &before, const Lines &after) {
  return std::mismatch(before.begin(), before.end(), after.begin(), after.end())
             .first -
         before.begin();
}

/// All that follows a difference may differ too, so the first names the kind.
/// The two modes are kept apart, or a change's purpose in one could hide its
/// mistake in the other.
static std::string findKind(const Lines &before, const Lines &after) {
  if (before == after)
    return "";
  size_t common = countCommonLines(before, after);
  // Where one has a line more, the other's next line is of an aspect that
  // agrees.
  std::string kind = "order";
  size_t earliest = SIZE_MAX;
  for (const Lines *side : {&before, &after}) {
    if (common == side->size())
      continue;
    StringRef aspect = aspectOf((*side)[common]);
    auto isOfAspect = [&](StringRef line) { return aspectOf(line) == aspect; };
    auto own = make_filter_range(drop_begin(before, common), isOfAspect),
         other = make_filter_range(drop_begin(after, common), isOfAspect);
    auto [left, right] =
        std::mismatch(own.begin(), own.end(), other.begin(), other.end());
    size_t place = std::distance(own.begin(), left);
    if ((left != own.end() || right != other.end()) && place < earliest) {
      earliest = place;
      kind = aspect;
    }
  }
  return is_contained(before, kRollbackIsOff) ? kind + "-without-rollback"
                                              : kind;
}

std::vector<Verdict> rollfuzz::observe(Executor &executor,
                                       ArrayRef<std::string> texts,
                                       const StringSet<> &known) {
  Request request = Request::toServe(kObserveService.str());
  request.options = CheckOptions::asWorker(known);
  append_range(request.words, texts);
  auto verdicts = askFor<std::vector<Verdict>>(executor, request);
  for (Verdict &verdict : verdicts)
    verdict.trace = transcriptOf(verdict);
  return verdicts;
}

std::vector<Changes::Difference>
Changes::findDifferences(ArrayRef<std::string> texts) {
  std::vector<Difference> differences;
  for (auto [text, was, is] : zip(texts, observe(unpatched, texts, known),
                                  observe(patched, texts, known))) {
    // A crash after a misuse is no finding.
    bool wasWhole = isReference(was),
         isComparable = wasWhole && (!hasHarm(is) || crashesAfterMisuse(is));
    differences.push_back({isComparable ? findKind(was.trace, is.trace) : "",
                           text, std::move(was.trace), std::move(is.trace),
                           isComparable, wasWhole && !isComparable});
  }
  return differences;
}

void Changes::Tally::addHarmed(const std::string &text) {
  if (harmed.size() < kCasesInBatch)
    harmed.push_back(text);
}

void Changes::Tally::add(Group added) {
  Group &group = groups[added.smallest.kind];
  if (group.cases == 0 ||
      added.smallest.text.size() < group.smallest.text.size())
    group.smallest = std::move(added.smallest);
  group.cases += added.cases;
}

void Changes::compare(ArrayRef<std::string> texts, Tally &part) {
  for (Difference &found : findDifferences(texts)) {
    part.compared += found.wasCompared;
    if (found.isHarmed)
      part.addHarmed(found.text);
    if (!found.kind.empty())
      part.add({std::move(found), 1});
  }
}

void Changes::compareBatches(
    size_t count, function_ref<void(size_t, size_t, Tally &)> compareBatch) {
  auto work = [&](size_t batch, Tally &part) {
    size_t first = batch * kCasesInBatch;
    compareBatch(first, std::min(kCasesInBatch, count - first), part);
  };
  for (Tally &part : gather<Tally>(divideCeil(count, kCasesInBatch), work)) {
    tally.compared += part.compared;
    for (const std::string &text : part.harmed)
      tally.addHarmed(text);
    for (Group &group : make_second_range(part.groups))
      tally.add(std::move(group));
  }
}

void Changes::compareFiles(StringRef path) {
  Lines files = orExit(listCaseFiles(path));
  compareBatches(files.size(), [&](size_t first, size_t count, Tally &part) {
    Lines texts;
    for (const std::string &file : ArrayRef(files).slice(first, count))
      if (&targetOfFile(file) == &unpatched.target)
        if (auto input = expectedToOptional(loadRunnableCase(file)))
          texts.push_back(input->printed);
    compare(texts, part);
  });
}

void Changes::compareGenerated(uint64_t seed, uint64_t total,
                               StringRef origin) {
  compareBatches(total, [&](size_t first, size_t count, Tally &part) {
    Request request = Request::toServe(kDigestService.str());
    request.options = CheckOptions::asWorker(known);
    request.text = origin;
    request.file = origin.empty() ? "" : "case";
    request.words.push_back(utostr((seed << 32) + first));
    request.words.push_back(utostr(count));
    auto before = askFor<std::vector<uint64_t>>(unpatched, request),
         after = askFor<std::vector<uint64_t>>(patched, request);
    request.words.front() = kGenerateService;
    Lines texts, differing;
    for (auto [place, was, is] : enumerate(before, after)) {
      part.compared += was != 0 && was == is;
      if (was == 0 || was == is)
        continue;
      if (texts.empty())
        texts = askFor<Lines>(unpatched, request);
      differing.push_back(texts[place]);
    }
    compare(differing, part);
  });
}

Changes::Difference Changes::reduce(Difference difference) {
  constexpr size_t kTriedTogether = 16;
  Clock::time_point deadline = Clock::now() + std::chrono::seconds(15);
  StringSet<> tried;
  for (bool hasShrunk = true; std::exchange(hasShrunk, false);) {
    Request request = Request::toServe(kSmallerService.str());
    request.text = difference.text;
    request.file = "case";
    Lines smaller = askFor<Lines>(unpatched, request);
    for (ArrayRef<std::string> rest = smaller;
         !rest.empty() && !hasShrunk && Clock::now() < deadline;
         rest = rest.drop_front(std::min(rest.size(), kTriedTogether)))
      for (Difference &found : findDifferences(rest.take_front(kTriedTogether)))
        if (!hasShrunk && found.kind == difference.kind &&
            tried.insert(found.text).second) {
          difference = std::move(found);
          hasShrunk = true;
        }
  }
  return difference;
}

/// The lines around the first difference, with `mark` on those that differ.
static std::string excerpt(const Lines &own, const Lines &other, char mark) {
  constexpr size_t kContext = 2, kMostShown = 6;
  size_t start = countCommonLines(own, other), end = own.size();
  for (size_t otherEnd = other.size();
       end > start && otherEnd > start && own[end - 1] == other[otherEnd - 1];
       --otherEnd)
    --end;
  std::string text;
  for (size_t at = start - std::min(start, kContext);
       at < std::min({own.size(), end + 1, start + kMostShown}); ++at)
    text += (Twine(at >= start && at < end ? mark : ' ') + " " + own[at] + "\n")
                .str();
  return text;
}

void Changes::conclude(Review &review, StringRef folder) {
  review.compared = tally.compared;
  for (const auto &[kind, group] : tally.groups) {
    Difference small = reduce(group.smallest);
    std::string place = joinPath(kChangedFolder, kind),
                own = joinPath(folder, place);
    orExit(writeOutputs(
        {{joinPath(own, kCaseFile), small.text},
         {joinPath(own, "before.txt"), join(small.before, "\n") + "\n"},
         {joinPath(own, "after.txt"), join(small.after, "\n") + "\n"}}));
    review.changed.push_back({kind, joinPath(place, kCaseFile), group.cases,
                              excerpt(small.before, small.after, '-'),
                              excerpt(small.after, small.before, '+')});
  }
}
