#include "src/engine/report/Chart.h"

#include "src/engine/report/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;
using namespace rollfuzz;

static constexpr double kLeft = 52, kRight = 456, kTop = 10, kBottom = 176;

StringRef rollfuzz::lineColor(size_t index) {
  constexpr std::array kColors{"#2f7ed8", "#e08a00", "#1a9e77",
                               "#c2569b", "#8a6fd1", "#8c8c3a"};
  return kColors[index % kColors.size()];
}

/// A step of 1, 2 or 5 times a power of ten that covers `most` in five.
static double tickStep(double most) {
  double power = pow(10, floor(log10(std::max(most / 5, 1.0))));
  for (int factor : {1, 2, 5})
    if (5 * factor * power >= most)
      return factor * power;
  return 10 * power;
}

std::string rollfuzz::printChart(StringRef title, ArrayRef<ChartLine> lines) {
  // A damaged summary may hold any number.
  auto bounded = [](double value) { return std::clamp(value, 0.0, 1e15); };
  double longest = 1, highest = 1;
  for (const ChartLine &line : lines) {
    for (const ChartPoint &point : line.points) {
      longest = std::max(longest, bounded(point.seconds));
      highest = std::max(highest, bounded(point.value));
    }
  }
  double unit = longest > 5 * 3600 ? 3600 : longest > 300 ? 60 : 1;
  double timeStep = unit * tickStep(longest / unit), step = tickStep(highest);
  int rows = ceil(highest / step), columns = longest / timeStep;
  auto x = [&](double seconds) {
    return kLeft + (kRight - kLeft) * bounded(seconds) / longest;
  };
  auto y = [&](double value) {
    return kBottom - (kBottom - kTop) * bounded(value) / (rows * step);
  };

  std::string text;
  raw_string_ostream out(text);
  out << formatv("<figure><figcaption>{0}</figcaption><svg viewBox='0 0 480 "
                 "200' role='img' aria-label='{0}'>\n",
                 htmlText(title));
  for (int row = 0; row <= rows; ++row)
    out << formatv("<path class='axis' d='M{0} {1}H{2}'/><text x='{3}' y='{1}' "
                   "dy='4' text-anchor='end'>{4}</text>\n",
                   kLeft, y(row * step), kRight, kLeft - 6,
                   countText(row * step));
  for (int column = 0; column <= columns; ++column)
    out << formatv("<text x='{0}' y='{1}' text-anchor='middle'>{2}</text>\n",
                   x(column * timeStep), kBottom + 17,
                   durationText(column * timeStep));
  for (auto [index, line] : enumerate(lines)) {
    if (line.points.empty())
      continue;
    out << formatv("<circle fill='{0}' cx='{1}' cy='{2}' r='3'/>"
                   "<polyline stroke='{0}' points='",
                   lineColor(index), x(line.points.back().seconds),
                   y(line.points.back().value));
    for (const ChartPoint &point : line.points)
      out << formatv(" {0},{1}", x(point.seconds), y(point.value));
    out << "'><title>" << htmlText(line.name) << "</title></polyline>\n";
  }
  out << "</svg></figure>\n";
  return text;
}
