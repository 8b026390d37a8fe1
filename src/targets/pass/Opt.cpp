#include "src/targets/pass/Opt.h"

#include "src/fixes/Catalog.h"
#include "src/oracle/FixedBuild.h"
#include "src/records/BuiltInKnown.h"
#include "src/records/Report.h"
#include "src/support/ExitStatus.h"
#include "src/support/Fault.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"
#include "src/targets/pass/Collection.h"
#include "src/targets/pass/Suppressions.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Run.h"

#include "mlir/Support/FileUtilities.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <csignal>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static void say(const Twine &notice) {
  errs() << "rollfuzz: " << notice << '\n';
}

static int endAs(int waitStatus) {
  if (WIFSIGNALED(waitStatus)) {
    signal(WTERMSIG(waitStatus), SIG_DFL);
    raise(WTERMSIG(waitStatus));
  }
  return WEXITSTATUS(waitStatus);
}

/// A release build lives through many a memory error, and so does this program
/// if it starts again with ASan's poisoning off.
static Error restartUnpoisoned(std::vector<std::string> command,
                               const Settings &settings, StringRef input) {
  int copy = memfd_create("input", 0);
  raw_fd_ostream(copy, /*shouldClose=*/false) << input;
  lseek(copy, 0, SEEK_SET);
  dup2(copy, STDIN_FILENO);
  const char *options = getenv("ASAN_OPTIONS");
  setenv("ASAN_OPTIONS",
         (Twine(options ? options : "") + ":poison_heap=0").str().c_str(), 1);
  command.emplace_back("--no-checks");
  if (activeFault >= 0)
    command.push_back("--plant=" + settings.fault);
  command.emplace_back("--");
  append_range(command, settings.toolArguments);
  command.front() = sys::fs::getMainExecutable("", nullptr);
  return becomeProgram(std::move(command));
}

static void warnOfIdleFlags(const Settings &settings) {
  if (settings.asksToForce && settings.runsUnchecked)
    say("--no-checks turns --force off, so nothing is forced");
  else if (settings.asksToForce && settings.forceMask == 0)
    say("the mask of --force is 0, so nothing is forced");
  if (settings.runsUnchecked &&
      (settings.noRollback || settings.reuse || !settings.out.empty()))
    say("--no-checks turns --no-rollback, --reuse and --out off, so nothing is "
        "checked or collected");
}

static void sayWhatWasChecked(const CheckResult &result,
                              const Settings &settings) {
  const Tally &tally = result.tally;
  if (tally.statistics.cases == 0)
    return say("no dialect conversion ran, so nothing was checked");
  if (settings.forceMask && tally.withoutRollback > 0)
    say("did not force " + Twine(tally.withoutRollback) + " of " +
        Twine(tally.conversions) + " conversions: they run with rollback off");
  else if (settings.forceMask && tally.finished && tally.conversions > 0 &&
           tally.steered == 0)
    say("no pattern was applied, so none was forced");
  if (!settings.noRollback || tally.conversions == 0)
    return;
  if (!tally.finished || tally.failedPasses > 0)
    say("a pass failed, so what follows it may have further blockers");
  else if (result.findings.empty())
    say("nothing in this input needs rollback" +
        Twine(result.withoutRollback.empty()
                  ? ", and the output is the same without it"
                  : " but what is suppressed"));
}

static void printFindings(const CheckResult &result, const Settings &settings,
                          ArrayRef<KnownFinding> known) {
  const char *script = getenv("ROLLFUZZ_COMMAND");
  std::string program = script && host().command == kRollfuzzOpt
                            ? script + std::string(" opt")
                            : host().command;
  errs().enable_colors(errs().has_colors() && !getenv("NO_COLOR"));
  for (const PassFinding &finding : result.findings)
    printPassFinding(errs() << '\n', finding, result, known,
                     StringRef(printCommand(program, settings, "")).rtrim());
  errs() << '\n';
  say(Twine(result.findings.size()) +
      (result.findings.size() == 1 ? " finding" : " findings") +
      "; with --out DIR, each is saved as a small test");
}

static Expected<int> checkAndRun(ArrayRef<std::string> program,
                                 ArrayRef<std::string> words) {
  Expected<Settings> settings = parseSettings(words);
  if (!settings)
    return makeError(
        toString(settings.takeError()) +
        (host().command == kRollfuzzOpt ? "; see `rollfuzz opt --help`" : ""));
  if (settings->showsHelp) {
    outs() << kOptHelp;
    return 0;
  }
  if (settings->fault == kAllFixes && !isFixedBuild)
    return makeError("this program is not linked with the fixes");
  if (settings->fault != kAllFixes && !plantFault(settings->fault))
    return makeError("no fault named '" + settings->fault +
                     "' can be planted in this program");
  if (settings->noRollback && !kIsModernMlir)
    return makeError(Twine("--no-rollback needs MLIR 22, and this is ") +
                     kMlirRelease);
  for (const char *flag : {"--force", "--no-rollback"})
    if (host().command == kRollfuzzOpt &&
        is_contained(settings->toolArguments, flag))
      return makeError(Twine(flag) + " goes ahead of the `--`");
  Expected<Suppressions> suppressions =
      Suppressions::load(settings->suppressionFiles);
  if (!suppressions)
    return suppressions.takeError();

  warnOfIdleFlags(*settings);
  const Tool &tool = toolForArguments(settings->toolArguments);
  if (!tool.readsInput)
    return runUnchecked(tool, {"", ""});
  std::string problem;
  std::unique_ptr<MemoryBuffer> input =
      mlir::openInputFile(tool.inputPath, &problem);
  if (!input) {
    errs() << problem << '\n';
    return 1;
  }
  if (settings->runsUnchecked)
    return runUnchecked(tool, *input);

  CheckOptions options;
  options.explain = true;
  bool collects = !settings->out.empty();
  CheckResult result = checkPasses(tool, *input, *settings, options, !collects);
  bool wasStopped = !result.tally.finished &&
                    any_of(result.findings, [](const Finding &finding) {
                      return finding.severity != Severity::Latent;
                    });
  bool hangs =
      wasStopped && any_of(result.findings, [](const Finding &finding) {
        return finding.signature.isHang();
      });
  std::vector<KnownFinding> known = builtInKnownFindings();
  if (isFixedBuild)
    dropFixed(known);
  erase_if(result.findings, [&](const Finding &finding) {
    return suppressions->covers(finding.signature.text) ||
           !countsInReplay(finding, known);
  });

  if (collects) {
    Settings forCase = *settings;
    forCase.toolArguments =
        argumentsForCase(settings->toolArguments, tool.inputPath);
    if (Error error = collect(settings->out, result, forCase, known))
      return std::move(error);
    if (hangs) {
      say("the conversion hangs; see " + settings->out);
      return 1;
    }
    if (result.tally.finished)
      return runUnchecked(tool, *input);
    return restartUnpoisoned(program, *settings, input->getBuffer());
  }
  errs() << printable(result.sanitizerReport);
  sayWhatWasChecked(result, *settings);
  if (result.findings.empty() && wasStopped)
    say("the run ended early, after a finding that is suppressed");
  if (result.findings.empty())
    return endAs(result.waitStatus);
  printFindings(result, *settings, known);
  bool lostOutput = WIFEXITED(result.waitStatus) &&
                    WEXITSTATUS(result.waitStatus) == kTrouble;
  return lostOutput ? kTrouble : kFinding;
}

int passes::runOpt(ArrayRef<std::string> program, ArrayRef<std::string> words) {
  guardStandardStreams();
  Expected<int> status = checkAndRun(program, words);
  if (status)
    return *status;
  say(toString(status.takeError()));
  return kTrouble;
}
