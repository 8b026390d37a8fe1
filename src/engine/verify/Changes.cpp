#include "src/engine/verify/Changes.h"

#include "src/protocol/Behaviour.h"
#include "src/protocol/Json.h"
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
  return kind;
}

static bool hasHarm(const Verdict &verdict) {
  return any_of(verdict.findings,
                [](const Finding &finding) { return !finding.isNote; });
}

std::vector<Changes::Difference>
Changes::findDifferences(ArrayRef<std::string> texts) {
  Request request = Request::toServe(kObserveService.str());
  request.options = CheckOptions::asWorker(known);
  append_range(request.words, texts);
  std::vector<Difference> differences;
  for (auto [text, was, is] :
       zip(texts, askFor<std::vector<Verdict>>(unpatched, request),
           askFor<std::vector<Verdict>>(patched, request))) {
    bool wasWhole = was.ending == Ending::Checked && !hasHarm(was),
         isComparable = wasWhole && !hasHarm(is);
    differences.push_back({isComparable ? findKind(was.trace, is.trace) : "",
                           text, std::move(was.trace), std::move(is.trace),
                           isComparable, wasWhole && !isComparable});
  }
  return differences;
}

void Changes::compare(ArrayRef<std::string> texts) {
  for (size_t first = 0; first < texts.size(); first += kCasesInBatch) {
    for (Difference &found :
         findDifferences(texts.drop_front(first).take_front(kCasesInBatch))) {
      compared += found.wasCompared;
      if (found.isHarmed && harmed.size() < kCasesInBatch)
        harmed.push_back(found.text);
      if (found.kind.empty())
        continue;
      Group &group = groups[found.kind];
      if (group.cases++ == 0 || found.text.size() < group.smallest.text.size())
        group.smallest = std::move(found);
    }
  }
}

void Changes::compareFiles(StringRef path) {
  Lines texts;
  for (const std::string &file : orExit(listCaseFiles(path)))
    if (&targetOfFile(file) == &unpatched.target)
      if (auto input = expectedToOptional(loadRunnableCase(file)))
        texts.push_back(input->printed);
  compare(texts);
}

void Changes::compareGenerated(uint64_t seed, uint64_t count) {
  for (uint64_t first = 0; first < count; first += kCasesInBatch) {
    Request request = Request::toServe(kGenerateService.str());
    request.words.push_back(utostr((seed << 32) + first));
    request.words.push_back(
        utostr(std::min<uint64_t>(kCasesInBatch, count - first)));
    compare(askFor<Lines>(unpatched, request));
  }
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
  review.compared = compared;
  for (const auto &[kind, group] : groups) {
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
