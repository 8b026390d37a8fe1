// The forms of a report. In each, text from the runs stays text.

#ifndef ROLLFUZZ_ENGINE_REPORT_FORMATS_H
#define ROLLFUZZ_ENGINE_REPORT_FORMATS_H

#include "src/engine/report/Digest.h"

namespace rollfuzz {

/// For a job summary, or a terminal.
std::string printMarkdown(const Digest &digest);

/// SARIF 2.1.0 with the new findings alone, since each result is an alert.
std::string printSarif(const Digest &digest);

/// One page with no script, which loads nothing.
std::string printHtml(const Digest &digest);

} // namespace rollfuzz

#endif // ROLLFUZZ_ENGINE_REPORT_FORMATS_H
