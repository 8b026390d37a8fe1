#include "src/engine/cli/Command.h"
#include "src/engine/cli/Duration.h"
#include "src/engine/verify/Cost.h"
#include "src/engine/verify/Judging.h"
#include "src/engine/verify/Threads.h"
#include "src/engine/verify/UpstreamTests.h"
#include "src/records/Folder.h"
#include "src/records/Summary.h"
#include "src/support/Output.h"
#include "src/support/Programs.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace rollfuzz;

namespace verify_command {
static Expected<ExitStatus> verify();
static Command command("verify", "Tell whether a patch to MLIR is right",
                       verify);

static cl::opt<std::string> patch(cl::Positional, cl::Required, command,
                                  cl::desc("PATCH"));
static cl::opt<double, false, DurationParser>
    seconds("time", command, cl::init(60), cl::value_desc("60s"),
            cl::desc("How long to fuzz the patched tree"));
static cl::opt<unsigned> seed("seed", command, cl::init(1), cl::value_desc("N"),
                              cl::desc("Seed for that (default: 1)"));
static cl::opt<std::string>
    out("out", command, cl::init("rollfuzz-verify"), cl::value_desc("DIR"),
        cl::desc("Where the results go (default: rollfuzz-verify)"));
static cl::opt<bool>
    nfc("nfc", command,
        cl::desc("The patch is wrong if it changes any behaviour"));
static cl::opt<bool> noTests("no-upstream-tests", command,
                             cl::desc("Judge without upstream's lit tests"));
static cl::opt<bool> noThreads("no-threads", command,
                               cl::desc("Judge without ThreadSanitizer"));

static constexpr StringLiteral kPatchedFolder = "patched",
                               kTestLog = "upstream-tests.log",
                               kUnitTestLog = "unit-tests.log";

static void say(const Twine &step) { errs() << "rollfuzz: " << step << '\n'; }

static Error requireOwnFolder() {
  if (sys::fs::exists(out) && !sys::fs::exists(joinPath(out, kVerifyMark)) &&
      !orExit(listFiles(out)).empty())
    return makeError(out + " holds other files than the results of `verify`; "
                           "give another --out");
  return requireUneditedReview(out);
}

static void removeEarlierResults() {
  for (StringRef name : {kSummaryFile, kTestLog, kUnitTestLog, kThreadsLog})
    std::ignore = sys::fs::remove(joinPath(out, name));
  std::ignore = sys::fs::remove_directories(joinPath(out, kPatchedFolder));
  removeReview(out);
}

/// Gives the campaign's folder.
static Expected<std::string> fuzzPatched(const std::string &program,
                                         const TargetInfo &target,
                                         const std::string &seeds) {
  std::string folder = joinPath(joinPath(out, kPatchedFolder), target.name);
  std::vector<std::string> words{"env", "--unset=ROLLFUZZ_BUILD",
                                 "--unset=ROLLFUZZ_COMMAND"};
  append_range(words, std::vector<std::string>{
                          program, "fuzz", target.name, "--out=" + folder,
                          "--seed=" + utostr(seed),
                          formatv("--time={0:f3}", seconds.getValue())});
  if (!orExit(listFiles(seeds)).empty())
    words.push_back("--seeds=" + seeds);
  for (const std::string &known : extraKnownFolders())
    words.push_back("--known=" + known);
  // Its findings are a failure to it, and are judged here.
  Error trouble = runTool(words, ".", folder + ".log");
  auto summary =
      expectedToOptional(loadSummary(joinPath(folder, kSummaryFile)));
  if (trouble && (!summary || summary->countNew() == 0))
    return std::move(trouble);
  consumeError(std::move(trouble));
  return folder;
}

/// The campaign's corpus has the cases that reach the patch's own code.
static DriverTrial planTrial(const PatchedTree &tree, StringRef campaign) {
  constexpr double kCasesForEachSecond = 400;
  return {{joinPath(corpusFolder(), defaultTarget().name),
           joinPath(corpusFolder(), "planted"),
           CampaignFolder(campaign.str()).corpus()},
          seed,
          static_cast<uint64_t>(kCasesForEachSecond * seconds),
          buildCostProgram(defaultTarget(), Build::Stock),
          tree.program(costProgram(defaultTarget()))};
}

static Expected<ExitStatus> verify() {
  if (chosenBuild() != Build::Stock)
    return usageError("verify takes neither --fixed nor --plant");
  std::vector<KnownFinding> known = loadKnown();
  if (!sys::fs::exists(patch))
    return makeError(patch + ": no such file");
  orExit(requireOwnFolder());
  PatchedTree tree;
  orExit(tree.build(patch, /*needsLit=*/!noTests));
  if (std::string why = findWhyTestsCannotRun(tree); !why.empty() && !noTests)
    return makeError("upstream's tests cannot run: " + why +
                     "; to judge without them, add --no-upstream-tests");
  orExit(writeFile(joinPath(out, kVerifyMark), ""));
  removeEarlierResults();
  std::string program =
      orExit(tree.install(joinPath(out, kPatchedFolder), corpusFolder()));

  say("replaying the known cases");
  Comparison comparison(
      known,
      [](const TargetInfo &target) {
        return orExit(buildExecutor(target, Build::Stock));
      },
      [&](const TargetInfo &target) {
        return tree.has(target) ? tree.executor(target) : "";
      });
  comparison.examineKnown();
  Review review{patch};
  review.unwatched = tree.unwatchedMembers;
  review.isNfc = nfc;
  std::string shortfall;
  for (const TargetInfo &target : allTargets()) {
    if (!tree.isFuzzed(target))
      continue;
    ScratchFolder seeds;
    say("replaying the " + target.name + " corpus, and variants of each cause");
    comparison.examineFiles(target, joinPath(corpusFolder(), target.name));
    comparison.examineFiles(target, joinPath(corpusFolder(), "planted"));
    comparison.examineVariants(target, seeds.path(""));
    say("fuzzing the " + target.name + " target");
    std::string campaign = orExit(fuzzPatched(program, target, seeds.path("")));
    review.fuzzed +=
        orExit(loadSummary(joinPath(campaign, kSummaryFile))).statistics.cases;
    for (StringRef name : {kFindingsFolder, kSymptomsFolder})
      if (sys::fs::exists(joinPath(campaign, name)))
        comparison.examineFiles(target, joinPath(campaign, name));
    if (&target == &defaultTarget()) {
      compareDrivers(planTrial(tree, campaign), comparison, review, out);
      continue;
    }
    say("comparing the cost of the " + target.name + " target");
    append_range(review.cost,
                 compareCost(buildCostProgram(target, Build::Stock),
                             tree.program(costProgram(target))));
    if (nfc)
      shortfall = "--nfc compares only the conversion driver, and the patch "
                  "changes the " +
                  target.name + " target too";
  }
  if (noThreads || !kIsModernMlir) {
    review.threads.whyNotRun =
        noThreads ? "--no-threads leaves them out" : "that needs MLIR 22";
  } else {
    review.threads = checkThreads(tree, joinPath(out, kThreadsLog));
    if (!review.threads.whyNotRun.empty())
      shortfall = "two threads were not checked; to judge without them, add "
                  "--no-threads";
  }
  say("reducing what differs");
  comparison.conclude(review, out, shellWord(program) + " repro");
  if (noTests) {
    review.tests.whyNotRun = "--no-upstream-tests leaves them out";
  } else {
    say("running upstream's tests");
    SmallString<128> log(joinPath(out, kTestLog));
    std::ignore = sys::fs::make_absolute(log);
    review.tests = orExit(runUpstreamTests(tree, log));
    review.lacksTests =
        !review.tests.whyNotRun.empty() || !review.tests.notJudged.empty();
  }
  orExit(runUnitTests(tree, review.tests, joinPath(out, kUnitTestLog)));

  orExit(
      writeFile(joinPath(out, kSummaryFile),
                formatv("{0:2}\n", json::Value(describeReview(review))).str()));
  printReview(outs(), review, out);
  if (!review.brought.empty() || !review.partlyFixed.empty())
    outs() << "Each case has its " << kReportFile
           << " beside it. To replay one with the patch: "
           << printable(shellWord(program)) << " repro CASE\n";
  if (review.findsFault())
    return kFinding;
  if (review.compared == 0)
    shortfall = "no case could be compared on both drivers";
  if (!shortfall.empty())
    return makeError(shortfall);
  return review.lacksTests ? kTrouble : kNothingNew;
}
} // namespace verify_command
