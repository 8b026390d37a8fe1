#include "src/engine/report/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace rollfuzz;

std::string rollfuzz::htmlText(StringRef text) {
  std::string result;
  raw_string_ostream out(result);
  printHTMLEscaped(printable(text), out);
  return result;
}

std::string rollfuzz::countText(uint64_t count) {
  return formatv("{0:N}", count);
}

static std::string shareText(uint64_t count, const Verdicts &of) {
  return formatv("{0:P1}", static_cast<double>(count) /
                               std::max<uint64_t>(1, of.total()));
}

std::string rollfuzz::verdictsText(const Verdicts &verdicts) {
  auto part = [&](Ending ending, const char *words) {
    uint64_t count = verdicts.count(ending);
    return countText(count) + words + " (" + shareText(count, verdicts) + ")";
  };
  return part(Ending::Checked, " checked") + ", " +
         (verdicts.failed.empty()
              ? ""
              : part(Ending::Failed, " failed in a pass") + ", ") +
         part(Ending::Stopped, " stopped at a known bug") + ", " +
         part(Ending::Abandoned, " abandoned");
}

static auto commonestFirst(const std::map<std::string, uint64_t> &counts) {
  auto sorted = to_vector_of<std::pair<std::string, uint64_t>>(counts);
  sort(sorted, [](const auto &a, const auto &b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  return sorted;
}

std::vector<VerdictRow> rollfuzz::verdictRows(const Verdicts &verdicts,
                                              Ending ending) {
  const char *verdict = ending == Ending::Stopped  ? "stopped"
                        : ending == Ending::Failed ? "failed"
                                                   : "abandoned";
  std::vector<VerdictRow> rows;
  for (const auto &[cause, count] : commonestFirst(verdicts.causesOf(ending)))
    rows.push_back(
        {verdict, cause, countText(count), shareText(count, verdicts)});
  return rows;
}

static std::string listText(ArrayRef<std::string> names, size_t most) {
  return join(names.take_front(most), "; ") +
         (names.size() > most ? "; and " + utostr(names.size() - most) + " more"
                              : "");
}

std::vector<std::string> rollfuzz::describeCounts(const Counts &counts,
                                                  size_t mostNames) {
  auto rowsOf = [&](const std::string &topic) {
    return counts.count(topic) ? counts.at(topic) : Counts::mapped_type();
  };
  std::vector<std::string> lines;
  for (StringRef topic : {kFunctionsRun, kFunctionsNotRun}) {
    uint64_t sum = 0;
    std::vector<std::string> names;
    for (const auto &[name, times] : commonestFirst(rowsOf(topic.str()))) {
      sum += times;
      if (!name.empty())
        names.push_back(countText(times) + " " + name);
    }
    if (sum > 0)
      lines.push_back(
          "F" + topic.drop_front().str() + ": " + countText(sum) +
          (names.empty() ? "" : " (" + listText(names, mostNames) + ")"));
  }
  Counts::mapped_type tried = rowsOf("patterns tried"),
                      matched = rowsOf("patterns matched");
  auto addLacking = [&](const char *words, const Counts::mapped_type &all,
                        const Counts::mapped_type &some) {
    std::vector<std::string> names;
    for (const auto &[name, times] : commonestFirst(all))
      if (!some.count(name))
        names.push_back(name);
    if (!names.empty())
      lines.push_back(formatv("Patterns that were {0}: {1} of {2} ({3})", words,
                              names.size(), all.size(),
                              listText(names, mostNames)));
  };
  addLacking("tried and never matched", tried, matched);
  addLacking("never tried", rowsOf("patterns offered"), tried);
  return lines;
}

std::string rollfuzz::durationText(double seconds) {
  auto [unit, name] = seconds >= 7200  ? std::pair(3600, " h")
                      : seconds >= 120 ? std::pair(60, " min")
                                       : std::pair(1, " s");
  std::string number = formatv("{0:f1}", seconds / unit);
  return StringRef(number).rtrim('0').rtrim('.').str() + name;
}

std::string rollfuzz::speedText(uint64_t cases, double seconds) {
  return seconds < 0.001 ? "-" : countText(cases / seconds);
}
