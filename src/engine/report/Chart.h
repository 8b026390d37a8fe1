// A line chart over time, as SVG for a page.

#ifndef ROLLFUZZ_ENGINE_REPORT_CHART_H
#define ROLLFUZZ_ENGINE_REPORT_CHART_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>
#include <vector>

namespace rollfuzz {

struct ChartPoint {
  double seconds, value;
};

struct ChartLine {
  std::string name;
  std::vector<ChartPoint> points;
};

/// The colour of the line at this position, for a legend.
llvm::StringRef lineColor(size_t index);

/// Both axes start at zero. The page styles `.axis` and `text`.
std::string printChart(llvm::StringRef title, llvm::ArrayRef<ChartLine> lines);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_REPORT_CHART_H
