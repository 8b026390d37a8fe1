#include "src/engine/testing/RunningCampaign.h"
#include "src/protocol/Channel.h"
#include "src/records/Folder.h"

#include "llvm/Support/JSON.h"

#include <csignal>
#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using llvm::cantFail;
using ::testing::HasSubstr;
using ::testing::Not;

static FindingSummary findingOf(const std::string &signature, Severity severity,
                                bool known = false) {
  std::string id = idOf(signature), path = "findings/" + id + "/case.mlir";
  return {id, signature, "a summary", severity, known, false, path, 1};
}

/// A campaign's folder in which each case and report is `text`.
static std::string makeRun(const std::vector<FindingSummary> &findings,
                           const std::string &text = "text",
                           uint64_t cases = 1000) {
  std::string out = scratchPath("run");
  Summary summary{"conversion"};
  summary.seconds = 10;
  summary.statistics.cases = cases;
  summary.statistics.undone[0][0] = 600;
  summary.history = {{5, cases / 2, 10}, {10, cases, 20}};
  summary.findings = findings;
  for (const FindingSummary &finding : findings)
    for (const char *name : {"/case.mlir", "/report.txt"})
      cantFail(writeFile(out + "/findings/" + finding.id + name, text));
  cantFail(writeFile(out + "/summary.json", printSummary(summary)));
  return out;
}

static size_t countIn(llvm::StringRef text, const std::string &part) {
  return text.count(part);
}

static llvm::json::Array sarifResults(const std::string &folder) {
  llvm::json::Value log =
      cantFail(llvm::json::parse(contentsOf(folder + "/report.sarif")));
  return *log.getAsObject()->getArray("runs")->front().getAsObject()->getArray(
      "results");
}

/// The value at a path such as "runs/0/tool", or null if there is none.
static llvm::json::Value valueAt(const llvm::json::Value &root,
                                 llvm::StringRef path) {
  if (path.empty())
    return root;
  auto [step, rest] = path.split('/');
  const llvm::json::Value *next = nullptr;
  size_t index = 0;
  if (const llvm::json::Object *object = root.getAsObject())
    next = object->get(step);
  else if (const llvm::json::Array *array = root.getAsArray();
           array && !step.getAsInteger(10, index) && index < array->size())
    next = &(*array)[index];
  return next ? valueAt(*next, rest) : nullptr;
}

static std::string textAt(const llvm::json::Value &root, llvm::StringRef path) {
  return valueAt(root, path).getAsString().value_or("").str();
}

static llvm::json::Value sarifOf(const std::string &run) {
  std::string out = scratchPath("report");
  EXPECT_EQ(runRollfuzz({"report", run, "-o", out}).status, 3);
  return cantFail(llvm::json::parse(contentsOf(out + "/report.sarif")));
}

TEST(Report, TwoShardsGiveEachFindingOnce) {
  std::string runs = scratchPath("runs"), out = scratchPath("report");
  std::multiset<std::string> seen;
  std::set<std::string> fresh;
  for (const char *seed : {"1", "2"}) {
    RunningCampaign shard(joinPath(runs, seed),
                          {"--plant", kShallowFault, "--seed", seed});
    ASSERT_TRUE(shard.findsSomethingNew());
    shard.stop(SIGINT);
    for (const FindingSummary &found :
         summaryIn(joinPath(runs, seed)).findings) {
      seen.insert(found.signature);
      if (!found.known)
        fresh.insert(found.signature);
    }
  }
  ASSERT_GT(seen.size(), std::set(seen.begin(), seen.end()).size());

  Outcome outcome = runRollfuzz({"report", runs, runs + "/1", "-o", out});
  EXPECT_EQ(outcome.status, 3) << outcome.errors;
  EXPECT_EQ(contentsOf(out + "/report.md"), outcome.out);
  EXPECT_THAT(outcome.out, HasSubstr(kShallowFault + std::string("` | 2 | ")));
  EXPECT_THAT(sarifResults(out).size(),
              ::testing::AllOf(::testing::Ge(1u), ::testing::Le(fresh.size())));
  std::string page = contentsOf(out + "/report.html");
  for (const std::string &signature : seen) {
    EXPECT_EQ(countIn(outcome.out, "`" + signature + "`"), 1U);
    EXPECT_EQ(countIn(page, "<code>" + signature + "</code>"), 1U);
  }
}

TEST(Report, ShardsThatMetOneCauseInTwoWaysGiveOneFinding) {
  FindingSummary first = findingOf("snapshot/ir-type", Severity::WrongIR),
                 second = findingOf("dangling/operand", Severity::Crash),
                 other = findingOf("listener/false-change", Severity::Latent);
  first.clues = {"ir-type", "the undo of modify-op"};
  second.clues = {"dangling/operand", "the undo of modify-op"};
  other.clues = {"listener/false-change"};
  std::string out = scratchPath("report");
  Outcome outcome = runRollfuzz(
      {"report", makeRun({first}), makeRun({second, other}), "-o", out});
  EXPECT_THAT(outcome.out, HasSubstr("2 new findings"));
  EXPECT_THAT(outcome.out, HasSubstr("- crash: `dangling/operand`"));
  EXPECT_EQ(sarifResults(out).size(), 2u);
  EXPECT_THAT(contentsOf(out + "/report.html"), HasSubstr("dangling/operand"));
}

TEST(Report, OneFindingIsOneAlertInEveryRun) {
  auto resultOf = [](const std::string &run) {
    return valueAt(sarifOf(run), "runs/0/results/0");
  };
  llvm::json::Value first = resultOf(
                        makeRun({findingOf("a/b", Severity::Crash)}, "one")),
                    again = resultOf(
                        makeRun({findingOf("a/b", Severity::Latent)}, "two")),
                    other = resultOf(
                        makeRun({findingOf("a/c", Severity::Crash)}, "one"));
  const std::string uri = "/0/physicalLocation/artifactLocation/uri";
  for (const std::string &key : std::vector<std::string>{
           "ruleId", "locations" + uri,
           "partialFingerprints/primaryLocationLineHash"}) {
    EXPECT_EQ(textAt(first, key), textAt(again, key)) << key;
    EXPECT_NE(textAt(first, key), textAt(other, key)) << key;
  }
  EXPECT_EQ(textAt(first, "locations" + uri), "findings/a.b/case.mlir");
  EXPECT_NE(textAt(first, "relatedLocations" + uri),
            textAt(again, "relatedLocations" + uri));
  llvm::json::Value fingerprints = valueAt(first, "partialFingerprints");
  EXPECT_EQ(fingerprints.getAsObject()->getString("signature/v1"), "a/b");
}

TEST(Report, SarifHasWhatCodeScanningRequires) {
  llvm::json::Value log = sarifOf(makeRun({findingOf("a/b", Severity::Crash)}));
  EXPECT_THAT(textAt(log, "$schema"), HasSubstr("sarif-2.1.0"));
  llvm::json::Value rule = valueAt(log, "runs/0/tool/driver/rules/0");
  for (const char *key :
       {"id", "shortDescription/text", "fullDescription/text", "help/text"})
    EXPECT_NE(textAt(rule, key), "") << key;
  llvm::json::Value region =
      valueAt(log, "runs/0/results/0/locations/0/physicalLocation/region");
  for (const char *key : {"startLine", "startColumn", "endLine", "endColumn"})
    EXPECT_EQ(valueAt(region, key).getAsInteger(), 1) << key;
}

TEST(Report, ShowsTheWorstFirstAndAddsUpTheGrid) {
  std::string out = scratchPath("report");
  runRollfuzz({"report", "-o", out,
               makeRun({findingOf("a/known", Severity::WrongIR, true),
                        findingOf("b/mild", Severity::Latent),
                        findingOf("c/varies", Severity::Latent)},
                       "short"),
               makeRun({findingOf("c/varies", Severity::Crash)}, "the crash")});
  std::string page = contentsOf(out + "/report.html");
  EXPECT_LT(page.find("c/varies"), page.find("the crash"));
  EXPECT_LT(page.find("the crash"), page.find("b/mild"));
  EXPECT_LT(page.find("b/mild"), page.find("a/known"));
  EXPECT_THAT(page, HasSubstr(">1,200<"));
  EXPECT_EQ(countIn(page, "class='never'"),
            kStepNames.size() * kTriggerNames.size() - 1);
  EXPECT_EQ(countIn(page, "<polyline"), 4U);
}

TEST(Report, AKnownFindingHasTheNameThatVerdictsUse) {
  FindingSummary finding = findingOf("a/b", Severity::Crash, true);
  finding.id = "some-bug";
  EXPECT_THAT(runRollfuzz({"report", makeRun({finding})}).out,
              HasSubstr("| `a/b` | `some-bug` |"));
}

TEST(Report, ExitStatusGivesTheVerdict) {
  std::string quiet = makeRun({findingOf("a/b", Severity::Crash, true)}),
              broken = makeRun({});
  cantFail(writeFile(broken + "/summary.json", R"({"cases": "many"})"));
  EXPECT_EQ(runRollfuzz({"report", quiet}).status, 0);
  EXPECT_EQ(runRollfuzz({"report", quiet,
                         makeRun({findingOf("a/b", Severity::Latent)})})
                .status,
            3);
  EXPECT_EQ(runRollfuzz({"report", makeRun({}, "", /*cases=*/0)}).status, 2);
  EXPECT_EQ(runRollfuzz({"report", scratchPath("missing")}).status, 2);
  EXPECT_EQ(runRollfuzz({"report", "corpus"}).status, 2);
  Outcome partial = runRollfuzz({"report", quiet, broken});
  EXPECT_EQ(partial.status, 2);
  EXPECT_THAT(partial.errors, HasSubstr(broken + "/summary.json"));
  EXPECT_THAT(partial.out, HasSubstr("a/b"));
}

TEST(Report, TextStaysText) {
  std::string out = scratchPath("report");
  FindingSummary finding = findingOf("a/<i>'$(x)", Severity::Crash);
  finding.summary = "`</code><script>\n# [link](1) \x1b[2J";
  Outcome outcome =
      runRollfuzz({"report", "-o", out,
                   makeRun({finding, findingOf("b|c", Severity::Latent, true)},
                           "```\n</pre><script>\xff")});
  EXPECT_EQ(outcome.status, 3) << outcome.errors;
  EXPECT_THAT(outcome.out,
              HasSubstr("\n`` `</code><script> # [link](1) ?[2J ``\n"));
  EXPECT_THAT(outcome.out, HasSubstr("````mlir\n```\n</pre><script>"));
  EXPECT_THAT(outcome.out, HasSubstr("a.<i>'\\''$(x)/case.mlir'"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("b|c")));
  std::string page = contentsOf(out + "/report.html");
  EXPECT_THAT(page, Not(HasSubstr("<script")));
  EXPECT_THAT(page, Not(HasSubstr("<i>")));
  EXPECT_TRUE(llvm::json::isUTF8(page));
  EXPECT_EQ(sarifResults(out).size(), 1U);
  EXPECT_THAT(contentsOf(out + "/report.sarif"),
              HasSubstr("a.%3Ci%3E%27%24%28x%29/case.mlir"));
}

TEST(Report, ReadsNothingOutsideARun) {
  FindingSummary finding = findingOf("a/b", Severity::Crash);
  finding.casePath = "../private.txt";
  std::string run = makeRun({finding});
  cantFail(writeFile(run + "/../private.txt", "not for the report"));
  Outcome outcome = runRollfuzz({"report", run});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.out, Not(HasSubstr("not for the report")));
}

TEST(Report, ASightingThatWasNeverJudgedIsAFinding) {
  std::string run = makeRun({});
  cantFail(postSighting(run + "/inbox",
                        {"snapshot/regionToConverter-left/never-undone", "a"}));
  EXPECT_EQ(runRollfuzz({"report", run}).status, 0);
  cantFail(postSighting(run + "/inbox", {"snapshot/ir-type", "the case"}));
  Outcome outcome = runRollfuzz({"report", run});
  EXPECT_EQ(outcome.status, 3) << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("1 new finding"));
  EXPECT_THAT(outcome.out, HasSubstr("the case"));
}

TEST(Report, AShardThatHasLostItsSummaryIsNotPassedOver) {
  std::string run = makeRun({});
  cantFail(writeFile(run + "/shard/campaign.lock", ""));
  Outcome outcome = runRollfuzz({"report", run});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr(run + "/shard/summary.json"));
}

TEST(Report, ReplacesItsOwnPagesAndNoOthers) {
  std::string page = writeScratch("report.md", "mine"),
              docs = std::filesystem::path(page).parent_path();
  EXPECT_EQ(runRollfuzz({"report", makeRun({}), "-o", docs}).status, 2);
  EXPECT_EQ(contentsOf(page), "mine");
  EXPECT_EQ(namesIn(docs).size(), 1U);
  std::filesystem::remove(page);
  for (uint64_t cases : {1, 2})
    EXPECT_EQ(
        runRollfuzz({"report", makeRun({}, "", cases), "-o", docs}).status, 0);

  // As an earlier release left a night's folder.
  std::string night = makeRun({});
  for (const char *name : {"/report.md", "/report.sarif", "/report.html"})
    cantFail(writeFile(night + name, "## rollfuzz: nothing new"));
  EXPECT_EQ(runRollfuzz({"report", night, "-o", night}).status, 0);
  EXPECT_THAT(contentsOf(night + "/report.html"), HasSubstr("<html"));
}

TEST(Report, NoPageHasTheHomeFolder) {
  std::string home = getenv("TEST_TMPDIR"), out = scratchPath("report");
  std::string run = makeRun({findingOf("snapshot/ir-type", Severity::Crash)},
                            "at " + home + "/a.cpp, not " + home + "x");
  runProgram({programPath("rollfuzz"), "report", run, "-o", out},
             {"ROLLFUZZ_CORPUS=corpus", "HOME=" + home});
  for (const char *name : {"/report.md", "/report.sarif", "/report.html"})
    EXPECT_THAT(contentsOf(out + name), Not(HasSubstr(home + "/"))) << name;
  EXPECT_THAT(contentsOf(out + "/report.md"),
              ::testing::AllOf(HasSubstr("repro ~/'scratch"),
                               HasSubstr("at ~/a.cpp, not " + home + "x")));
}

TEST(Report, GivesEachPassItsReadinessForRollbackOff) {
  const std::string blocker = "no-rollback/fails-after-change/P";
  std::string run = makeRun({findingOf(blocker, Severity::Latent)},
                            "latent\n  source       Lower.cpp:7, in P\n");
  Summary summary = summaryIn(run);
  summary.counts = {{"runs compared without rollback", {{"good", 3}}},
                    {"microseconds with rollback", {{"good", 2500}}},
                    {"microseconds without rollback", {{"good", 1500}}},
                    {"blockers in bad", {{blocker, 1}}}};
  cantFail(writeFile(run + "/summary.json", printSummary(summary)));
  EXPECT_THAT(
      runRollfuzz({"report", run}).out,
      ::testing::AllOf(
          HasSubstr("| `good` | 3 | ready | 2.5 ms | 1.5 ms |"),
          HasSubstr("| `bad` | 0 | `" + blocker + " at Lower.cpp:7, in P` |")));
}

TEST(Report, AnAlertIsAtTheLineAtFaultIfTheRepositoryHasIt) {
  std::filesystem::path code = writeScratch("Lower.cpp", "");
  std::string run = makeRun(
                  {findingOf("pattern/a", Severity::Crash)},
                  "crash\n  source       mlir::Op::set\n"
                  "               from /usr/include/stdio.h:3, in helper\n"
                  "               from " +
                      code.string() + ":7, in P::f\n"),
              out = scratchPath("report");
  runProgram(
      {"env", "-C", code.parent_path(), programPath("rollfuzz"), "report", run,
       "-o", out},
      {"ROLLFUZZ_CORPUS=" + std::filesystem::absolute("corpus").string()});
  const std::string place = "locations/0/physicalLocation/";
  llvm::json::Value alert = sarifResults(out).front();
  EXPECT_EQ(textAt(alert, place + "artifactLocation/uri"), "Lower.cpp");
  EXPECT_EQ(valueAt(alert, place + "region/startLine"), llvm::json::Value(7));
  EXPECT_EQ(textAt(sarifOf(run),
                   "runs/0/results/0/" + place + "artifactLocation/uri"),
            "findings/pattern.a/case.mlir");
  EXPECT_THAT(llvm::StringRef(contentsOf(out + "/report.html"))
                  .split("</dl>")
                  .first.str(),
              HasSubstr("Lower.cpp:7, in P::f"));
}
