#include "src/targets/pass/Opt.h"

#include "src/edits/Catalog.h"
#include "src/oracle/FixedBuild.h"
#include "src/protocol/Remarks.h"
#include "src/records/BuiltInKnown.h"
#include "src/records/Report.h"
#include "src/support/ExitStatus.h"
#include "src/support/Fault.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"
#include "src/targets/pass/Collection.h"
#include "src/targets/pass/HeldStreams.h"
#include "src/targets/pass/Suppressions.h"
#include "src/targets/pass/execute/Functions.h"
#include "src/targets/pass/run/Host.h"
#include "src/targets/pass/run/Pipeline.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/run/Source.h"

#include "mlir/Support/FileUtilities.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

#include <csignal>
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
  readFromMemory(input);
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

static void answerWhetherRollbackIsNeeded(const CheckResult &result,
                                          size_t suppressedBlockers) {
  const Tally &tally = result.tally;
  if (suppressedBlockers > 0)
    say("this input needs rollback: " + Twine(suppressedBlockers) +
        (suppressedBlockers == 1 ? " blocker is" : " blockers are") +
        " only suppressed");
  for (const std::string &pass : result.hidingBlockers)
    say("no run gets past a crash in " + printable(pass) +
        ", so it may have further blockers");
  if (!tally.finished || tally.failedPasses > 0)
    say("a pass failed, so what follows it may have further blockers");
  else if (tally.withoutRollback > 0)
    say(Twine(tally.withoutRollback) + " of " + Twine(tally.conversions) +
        " conversions already run with rollback off; their patterns were "
        "checked, and there is no other run to compare them with");
  if (tally.finished && tally.failedPasses == 0 && result.findings.empty() &&
      suppressedBlockers == 0 && result.hidingBlockers.empty() &&
      result.withoutRollback.empty() && result.comparedWithoutRollback > 0)
    say(tally.withoutRollback > 0 ? "the other conversions need no rollback, "
                                    "and give the same output "
                                    "without it"
                                  : "nothing in this input needs rollback, and "
                                    "the output is the same "
                                    "without it");
}

static void sayWhatWasChecked(const CheckResult &result,
                              const Settings &settings,
                              size_t suppressedBlockers) {
  const Tally &tally = result.tally;
  if (settings.executes)
    for (const std::string &line : result.execution.describe())
      say(line);
  if (tally.statistics.cases == 0)
    return result.inputError.empty()
               ? say("no pass ran, so nothing was checked")
               : void();
  if (result.abandoned)
    say(Twine("not all was checked: ") + result.abandoned->explanation);
  if ((settings.forceMask || settings.noRollback) && tally.conversions == 0)
    say("no dialect conversion ran, so there was no rollback to check");
  if (settings.forceMask && tally.withoutRollback > 0)
    say("did not force " + Twine(tally.withoutRollback) + " of " +
        Twine(tally.conversions) +
        " conversions: they run with rollback off, where nothing is undone; "
        "the rewriter's rules were checked in them");
  else if (settings.forceMask && tally.finished && tally.conversions > 0 &&
           tally.steered == 0)
    say("no pattern was applied, so none was forced");
  if (settings.noRollback && tally.conversions > 0)
    answerWhetherRollbackIsNeeded(result, suppressedBlockers);
}

/// Empty if the input came through a pipe, since no command could repeat that.
static std::string replayLine(const Settings &settings, const Tool &tool) {
  if (!sys::fs::is_regular_file(tool.inputPath))
    return "";
  std::string program =
      host().path.empty() ? engineCommand() + " opt" : shellWord(host().path);
  return StringRef(printCommand(program, settings, "")).rtrim().str();
}

/// Puts each new finding under the first that has the same code at fault.
static void groupByCause(std::vector<PassFinding> &findings,
                         ArrayRef<KnownFinding> known) {
  std::vector<PassFinding> causes;
  auto isGrouped = [&](const Finding &finding) {
    return !finding.brokenSteps.empty() &&
           !findKnown(known, finding.signature.text);
  };
  for (const PassFinding &finding : findings) {
    auto cause = find_if(causes, [&](const Finding &other) {
      return isGrouped(finding) && isGrouped(other) &&
             any_of(finding.brokenSteps, [&](const std::string &clue) {
               return is_contained(other.brokenSteps, clue);
             });
    });
    if (cause == causes.end())
      causes.push_back(finding);
    else
      cause->consequences.push_back(
          "the same cause gives " + finding.signature.text + " (" +
          nameIn(kSeverityNames, finding.severity) + ")");
  }
  findings = std::move(causes);
}

static void printFindings(CheckResult result, const Settings &settings,
                          const Tool &tool, StringRef file,
                          ArrayRef<KnownFinding> known) {
  size_t signatures = result.findings.size();
  for (PassFinding &finding : result.findings)
    findSource(finding, tool, file);
  groupByCause(result.findings, known);
  // ASan's report would bury these, and `--out` saves it.
  Verdict evidence;
  evidence.withoutRollback = result.withoutRollback;
  for (const Finding &finding : result.findings)
    printFinding(
        errs() << '\n', finding, evidence,
        {findKnown(known, finding.signature.text), replayLine(settings, tool)});
  errs() << '\n';
  size_t causes = result.findings.size();
  say(Twine(causes) + (causes == 1 ? " finding" : " findings") +
      (causes == signatures
           ? ""
           : ", with " + std::to_string(signatures) + " signatures") +
      "; with --out DIR, each is saved as a small test");
}

static void explainFailures(std::vector<PassFinding> explanations,
                            const Tool &tool, StringRef file) {
  constexpr size_t kMostShown = 3;
  StringSet<> causes;
  for (PassFinding &why : explanations) {
    if (!causes.insert(why.signature.text).second || causes.size() > kMostShown)
      continue;
    findSource(why, tool, file);
    errs() << '\n';
    say(printable(why.pass + " fails: " + why.summary));
    printExplanation(errs(), why);
  }
  if (causes.size() > kMostShown)
    say("conversions fail for " + Twine(causes.size() - kMostShown) +
        " more causes; --failures lists them all");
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
  if (!settings->reference.empty())
    if (Error error =
            findQuickTool({flagForPipeline(settings->reference)}).takeError())
      return makeError("--reference: " + toString(std::move(error)));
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
      host().input ? MemoryBuffer::getMemBuffer(*host().input)
                   : mlir::openInputFile(tool.inputPath, &problem);
  if (!input) {
    errs() << problem << '\n';
    return 1;
  }
  if (settings->runsUnchecked)
    return runUnchecked(tool, *input);

  CheckOptions options;
  options.explain = true;
  bool collects = !settings->out.empty();
  // If the checked run comes to its end, that spares running the tool again.
  std::optional<HeldStreams> held;
  if (collects && tool.outputPath == "-" && HeldStreams::canHold())
    held.emplace();
  CheckResult result =
      checkPasses(tool, *input, *settings, options, !collects || held);
  if (held)
    held->release();
  bool wasStopped = !result.tally.finished &&
                    any_of(result.findings, [](const Finding &finding) {
                      return finding.severity != Severity::Latent;
                    });
  bool hangs =
      wasStopped && any_of(result.findings, [](const Finding &finding) {
        return finding.signature.isHang();
      });
  std::vector<KnownFinding> known = builtInKnownFindings();
  size_t suppressedBlockers =
      count_if(result.findings, [&](const Finding &finding) {
        return finding.signature.oracle == Oracle::NoRollback &&
               suppressions->covers(finding.signature.text);
      });
  if (isFixedBuild)
    dropFixed(known);
  erase_if(result.findings, [&](const Finding &finding) {
    return suppressions->covers(finding.signature.text) ||
           suppressions->covers(formerSignatureOf(finding)) ||
           !countsInReplay(finding, known);
  });

  if (collects) {
    Settings forCase = *settings;
    forCase.toolArguments =
        argumentsForCase(settings->toolArguments, tool.inputPath);
    auto locate = [&](PassFinding &finding) {
      findSource(finding, tool, input->getBufferIdentifier());
    };
    if (Error error = collect(settings->out, result, forCase, known, locate))
      return std::move(error);
    if (hangs) {
      say("a pass hangs; see " + settings->out);
      return 1;
    }
    if (result.tally.finished && held)
      return held->passOn() ? endAs(result.waitStatus) : kTrouble;
    if (result.tally.finished)
      return runUnchecked(tool, *input);
    return restartUnpoisoned(program, *settings, input->getBuffer());
  }
  errs().enable_colors(errs().has_colors() && !getenv("NO_COLOR"));
  errs() << printable(result.sanitizerReport);
  explainFailures(result.explanations, tool, input->getBufferIdentifier());
  sayWhatWasChecked(result, *settings, suppressedBlockers);
  if (result.findings.empty() && wasStopped)
    say("the run ended early, after a finding that is suppressed");
  // The tool's own status would say that all went well.
  if (result.findings.empty() && result.waitStatus == 0 &&
      (!result.inputError.empty() || !result.tally.finished))
    return makeError(result.inputError.empty()
                         ? "the tool stopped before its passes had ended"
                         : result.inputError);
  if (result.findings.empty() && result.waitStatus == 0 && settings->executes &&
      result.execution.run.empty())
    return kTrouble;
  if (result.findings.empty())
    return endAs(result.waitStatus);
  printFindings(result, *settings, tool, input->getBufferIdentifier(), known);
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
