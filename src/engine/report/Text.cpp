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
         part(Ending::Stopped, " stopped at a known bug") + ", " +
         part(Ending::Abandoned, " abandoned");
}

std::vector<VerdictRow> rollfuzz::verdictRows(const Verdicts &verdicts,
                                              Ending ending) {
  bool isStopped = ending == Ending::Stopped;
  auto counts = to_vector_of<std::pair<std::string, uint64_t>>(
      isStopped ? verdicts.stopped : verdicts.abandoned);
  sort(counts, [](const auto &a, const auto &b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  std::vector<VerdictRow> rows;
  for (const auto &[cause, count] : counts)
    rows.push_back({isStopped ? "stopped" : "abandoned", cause,
                    countText(count), shareText(count, verdicts)});
  return rows;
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
