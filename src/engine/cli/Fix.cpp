#include "src/engine/cli/Command.h"
#include "src/engine/fix/Contribution.h"
#include "src/support/Output.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace rollfuzz;

namespace fix_command {
static Expected<ExitStatus> writeFix();
static Command command("fix", "Write the patch and the issue for a known bug",
                       writeFix);

static cl::list<std::string>
    names(cl::Positional, command,
          cl::desc("NAME... (several make a series, in that order)"));
static cl::opt<std::string> folder("o", command, cl::value_desc("DIR"),
                                   cl::desc("Where NAME.patch and NAME.md go"));
static cl::opt<bool>
    lists("list", command,
          cl::desc("List the causes with a fix, the most useful first"));

/// By its own name, or by the name or the signature of one of its symptoms. A
/// signature gives way to its name.
static Expected<const Fix &> chooseFix(std::string &name,
                                       ArrayRef<KnownFinding> known) {
  const auto *finding = find_if(known, [&](const KnownFinding &each) {
    return each.name == name || each.signature == name;
  });
  if (finding != known.end())
    name = finding->name;
  const Fix *fix = findFix(name);
  for (const Fix &each : allFixes())
    if (StringRef why = each.header("Withheld");
        !why.empty() && (&each == fix || each.name == name))
      return makeError(
          each.name +
          (each.header("Severity") == kBugSeverities.back()
               ? " is no bug in MLIR, so it gets no patch: "
               : " gets no patch, and only --fixed has its fix: ") +
          why +
          (each.header("State").empty()
               ? ""
               : " (" + each.header("State").str() + ")"));
  if (fix && isForThisMlir(*fix) && kIsModernMlir)
    return *fix;
  if (fix)
    return makeError("the fix for " + fix->name + " is not for MLIR " +
                     kMlirRelease + "; `fix --list` names those that are");
  return makeError((finding == known.end() ? "no known bug is named '"
                                           : "there is no fix for '") +
                   name + "'; `fix --list` names those with a fix");
}

/// The heading goes to standard error, so that each line of output is a fix.
static void listFixes() {
  std::vector<const Fix *> fixes;
  for (const Fix &fix : allFixes())
    if (isForThisMlir(fix) && kIsModernMlir && !fix.edits.empty())
      fixes.push_back(&fix);
  auto rank = [](const Fix *fix) {
    return std::tuple(!fix->header("Withheld").empty(),
                      find(kBugSeverities, fix->header("Severity")),
                      fix->header("Reached").empty(), fix->name);
  };
  sort(fixes, [&](const Fix *a, const Fix *b) { return rank(a) < rank(b); });
  // The list is also an order in which the patches apply.
  for (auto place = fixes.begin(); place != fixes.end(); ++place)
    for (StringRef name : (*place)->wordsOf("Needs"))
      if (auto needed = std::find(place, fixes.end(), findFix(name));
          needed != fixes.end())
        std::rotate(place, needed, needed + 1);
  constexpr const char *kRow = "{0,-33} {1,-9} {2,-8} {3,-28} {4}\n";
  errs() << formatv(kRow, "name", "severity", "fix", "real pass", "upstream");
  for (const Fix *fix : fixes) {
    StringRef reached = fix->header("Reached"), state = fix->header("State");
    outs() << formatv(kRow, fix->name, fix->header("Severity"),
                      fix->header("Withheld").empty() ? "patch" : "withheld",
                      reached.empty() ? "none known" : reached,
                      state.empty() ? "no report known" : state);
  }
}

static Expected<ExitStatus> writeFix() {
  if (chosenBuild() != Build::Stock)
    return usageError("fix takes neither --fixed nor --plant");
  if (lists ? !names.empty() : names.empty() || folder.empty())
    return usageError("fix takes either NAME... -o DIR, or --list");
  if (lists) {
    listFixes();
    return kNothingNew;
  }
  const char *source = getenv("ROLLFUZZ_MLIR_SOURCE");
  if (!source)
    return makeError(
        "fix reads MLIR's source, so run it through scripts/rollfuzz");
  std::vector<KnownFinding> known = loadKnown();
  PatchSeries series(source);
  std::vector<std::pair<std::string, std::string>> outputs;
  std::string said;
  for (std::string &name : names) {
    const Fix &fix = orExit(chooseFix(name, known));
    std::string stem = joinPath(folder, name);
    outputs.emplace_back(stem + ".patch", orExit(series.add(fix)));
    outputs.emplace_back(stem + ".md", writeIssue(fix));
    if (fix.name != name)
      said += formatv("rollfuzz: {0} is a symptom of {1}\n", name, fix.name);
    said += formatv("rollfuzz: wrote {0}.patch and {0}.md for MLIR {1}\n",
                    printable(stem), kMlirRelease);
  }
  orExit(writeOutputs(outputs));
  errs() << said;
  return kNothingNew;
}
} // namespace fix_command
