#include "src/engine/cli/Command.h"
#include "src/engine/fix/Contribution.h"
#include "src/fixes/Catalog.h"
#include "src/support/Output.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;

namespace fix_command {
static Expected<ExitStatus> writeFix();
static Command command("fix", "Write the patch and the issue for a known bug",
                       writeFix);

static cl::opt<std::string> name(cl::Positional, command, cl::desc("NAME"));
static cl::opt<std::string> folder("o", command, cl::value_desc("DIR"),
                                   cl::desc("Where NAME.patch and NAME.md go"));
static cl::opt<bool> lists("list", command,
                           cl::desc("Print the name of each cause with a fix"));

/// By its own name, or by the name or the signature of one of its symptoms.
static Expected<const Fix &> chooseFix() {
  std::vector<KnownFinding> known = loadKnown();
  auto finding = find_if(known, [](const KnownFinding &each) {
    return each.name == name || each.signature == name;
  });
  if (finding != known.end())
    name = finding->name;
  const Fix *fix = findFix(name);
  if (fix && isForThisMlir(*fix) && kIsModernMlir)
    return *fix;
  if (fix)
    return makeError("the fix for " + fix->name + " is not for MLIR " +
                     kMlirRelease + "; `fix --list` names those that are");
  if (is_contained(kNotBugs, name))
    return makeError(name + " is no bug in MLIR, so it has no fix");
  return makeError((finding == known.end() ? "no known bug is named '"
                                           : "there is no fix for '") +
                   name + "'; `fix --list` names those with a fix");
}

static Expected<ExitStatus> writeFix() {
  if (chosenBuild() != Build::Stock)
    return usageError("fix takes neither --fixed nor --plant");
  if (lists ? !name.empty() : name.empty() || folder.empty())
    return usageError("fix takes either NAME -o DIR, or --list");
  if (lists) {
    for (const Fix &fix : allFixes())
      if (isForThisMlir(fix) && kIsModernMlir)
        outs() << fix.name << '\n';
    return kNothingNew;
  }
  const Fix &fix = orExit(chooseFix());
  const char *source = getenv("ROLLFUZZ_MLIR_SOURCE");
  if (!source)
    return makeError(
        "fix reads MLIR's source, so run it through scripts/rollfuzz");
  std::string stem = joinPath(folder, name);
  orExit(writeOutputs({{stem + ".patch", orExit(writePatch(fix, source))},
                       {stem + ".md", writeIssue(fix)}}));
  if (fix.name != name)
    errs() << "rollfuzz: " << name << " is a symptom of " << fix.name << '\n';
  errs() << "rollfuzz: wrote " << printable(stem) << ".patch and "
         << printable(stem) << ".md for MLIR " << kMlirRelease << '\n';
  return kNothingNew;
}
} // namespace fix_command
