#include "src/records/Report.h"

#include "src/protocol/Tool.h"
#include "src/records/Folder.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

#include <cstdlib>

using namespace llvm;
using namespace rollfuzz;

std::string rollfuzz::engineCommand() {
  const char *script = getenv("ROLLFUZZ_COMMAND");
  return script ? script : shellWord(siblingProgram("rollfuzz"));
}

std::string rollfuzz::replayCommand(StringRef path, StringRef fault,
                                    StringRef tool) {
  std::string command =
      engineCommand() + " repro " +
      shellWord(path.starts_with("-") ? "./" + path.str() : path);
  if (const char *chosen = getenv(kToolVariable))
    tool = chosen;
  if (!tool.empty())
    command += " --tool " + shellWord(tool);
  return command + driverFlag(fault);
}

std::string rollfuzz::driverFlag(StringRef fault) {
  if (fault == kAllFixes)
    return " --fixed";
  return fault.empty() ? "" : " --plant " + shellWord(fault);
}

static void printField(raw_ostream &out, StringRef label,
                       ArrayRef<std::string> lines) {
  for (const std::string &line : lines) {
    if (line.empty())
      continue;
    out.changeColor(raw_ostream::CYAN)
        << "  " << left_justify(label, kReportIndent - 2);
    out.resetColor() << printable(line) << '\n';
    label = "";
  }
}

/// The end of a long trace is what led to the finding, and an attempt in which
/// nothing happened has no part in it.
static std::vector<std::string> lastSteps(ArrayRef<std::string> steps) {
  constexpr size_t kMostSteps = 24;
  std::vector<std::string> shown;
  for (StringRef step : steps) {
    if (step.contains("  undone: ") && !shown.empty() &&
        StringRef(shown.back()).contains("  try "))
      shown.pop_back();
    else
      shown.push_back(step.str());
  }
  if (shown.size() > kMostSteps) {
    shown.erase(shown.begin(), shown.end() - kMostSteps);
    shown.insert(shown.begin(), "...  (`repro --trace` shows every step)");
  }
  return shown;
}

void rollfuzz::printExplanation(raw_ostream &out, const Finding &failure) {
  printField(out, "why", failure.details);
  printField(out, "pattern", failure.pattern);
  printField(out, "source", failure.source);
  printField(out, "set off by", failure.trigger);
}

void rollfuzz::printFinding(raw_ostream &out, const Finding &finding,
                            const Verdict &verdict,
                            const ReportContext &context) {
  bool isLatent = finding.severity == Severity::Latent;
  out.changeColor(isLatent ? raw_ostream::YELLOW : raw_ostream::RED, true)
      << nameIn(kSeverityNames, finding.severity) << ": ";
  out.resetColor().changeColor(raw_ostream::SAVEDCOLOR, true)
      << printable(finding.summary);
  out.resetColor() << '\n';

  std::string status =
      context.known ? "known as " + context.known->name : "new";
  if (context.flaky)
    status += "; flaky: it did not replay in a fresh process";
  printField(out, "signature", finding.signature.text);
  printField(out, "status", status);
  printField(
      out, finding.signature.oracle == Oracle::Legalize ? "why" : "difference",
      finding.details);
  printField(out, "then", finding.consequences);
  printField(out, "blame", finding.blame);
  printField(out, "source", finding.source);
  printField(out, "pass", finding.pass);
  printField(out, "pattern", finding.pattern);
  printField(out, "op", finding.op);
  printField(out, "set off by", finding.trigger);
  printField(out, "forcing", finding.forcing);
  printField(out, "API use", finding.usage);
  printField(out, "steps", lastSteps(finding.steps));
  printField(out, "rollback off", verdict.withoutRollback);
  printField(out, "replay", context.replay);
}

void rollfuzz::printEvidence(raw_ostream &out, const Verdict &verdict,
                             bool everyOutput) {
  SmallVector<StringRef> shown;
  for (const Exhibit &exhibit : verdict.exhibits) {
    if (!everyOutput && is_contained(shown, exhibit.text))
      continue;
    shown.push_back(exhibit.text);
    out << '\n'
        << exhibit.judgement << (exhibit.judgement.empty() ? "" : " ")
        << exhibit.title << ":\n"
        << printable(exhibit.text);
  }
  // Deep frames only repeat the driver's recursion; `repro --gdb` has them.
  constexpr unsigned kMostFrames = 16;
  StringRef report =
      StringRef(verdict.sanitizerReport).split("\nShadow bytes").first;
  for (StringRef line : split(report.rtrim(), '\n')) {
    StringRef rest = line.ltrim();
    unsigned frame = 0;
    if (!rest.consume_front("#") || rest.consumeInteger(10, frame) ||
        frame < kMostFrames)
      out << printable(line) << (report.empty() ? "" : "\n");
  }
}
