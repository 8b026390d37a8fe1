// `repro`, `reduce` and the bare fuzzer, as users run them.

#include "src/records/Known.h"
#include "src/support/Files.h"
#include "src/support/TestSupport.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <gmock/gmock.h>

using namespace rollfuzz::testing;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

namespace {

const std::string kReuseCase = "corpus/planted/stale-cast-mapping.mlir";

/// The long test repeats each replay as often as the docs say.
int repeats(const char *variable) {
  const char *count = getenv(variable);
  return count ? std::stoi(count) : 2;
}

/// The IR that a report shows under a title.
std::string exhibit(const std::string &report, const std::string &title) {
  return llvm::StringRef(report)
      .split(title)
      .second.split(":\n")
      .second.split("\n\n")
      .first.rtrim()
      .str();
}

class Modern : public testing::Test {
  void SetUp() override {
    if (!rollfuzz::kIsModernMlir)
      GTEST_SKIP() << "the case needs MLIR 22";
  }
};

TEST_F(Modern, ErasingAnOpThatIsStillUsedIsTolerated) {
  EXPECT_THAT(runRollfuzz({"repro", "corpus/known/lost-cast.mlir"}).out,
              HasSubstr("API use      tolerated"));
  EXPECT_THAT(runRollfuzz({"repro", "corpus/known/lost-replacement.mlir"}).out,
              HasSubstr("API use      contract"));
}

TEST(Repro, EachKnownCaseGivesItsSignatureInEveryProcess) {
  for (const rollfuzz::KnownFinding &known :
       llvm::cantFail(rollfuzz::loadKnownFindings({"corpus/known"}))) {
    // The other targets have tests of their own.
    if (llvm::StringRef(known.name).starts_with("transform-") ||
        llvm::StringRef(known.name).starts_with("pass-"))
      continue;
    SCOPED_TRACE(known.name);
    Outcome first = runRollfuzz({"repro", known.path});
    if (!known.isForThisMlir) {
      // It needs a newer API, or its bug is not in this version.
      EXPECT_THAT(first.errors, testing::AnyOf("", HasSubstr("needs MLIR 22")));
      EXPECT_THAT(first.out,
                  Not(HasSubstr("signature    " + known.signature + "\n")));
      if (rollfuzz::kIsModernMlir)
        EXPECT_EQ(first.status, 0) << first.out;
      continue;
    }
    std::string heading = "signature    " + known.signature +
                          "\n  status       known as " + known.name;
    EXPECT_THAT(first.out, HasSubstr(heading));
    for (int count = 1; count < repeats("KNOWN_REPEATS"); ++count) {
      Outcome again = runRollfuzz({"repro", known.path});
      EXPECT_EQ(again.status, first.status);
      EXPECT_THAT(again.out, HasSubstr(heading));
    }
  }
}

TEST_F(Modern, AStaleCastMappingIsWrongIROnlyWhenAnAddressIsReused) {
  Outcome stock = runRollfuzz({"repro", kReuseCase, "--reuse", "forced"});
  ASSERT_EQ(stock.status, 0) << stock.out;
  std::string right = exhibit(stock.out, "output with reuse never (success)");
  ASSERT_THAT(right, HasSubstr("rf.top"));
  for (int count = 0; count < repeats("REUSE_REPEATS"); ++count) {
    auto replay = [](const char *reuse) {
      return runRollfuzz({"repro", kReuseCase, "--plant", "stale-cast-mapping",
                          "--reuse", reuse});
    };
    Outcome never = replay("never"), forced = replay("forced");
    EXPECT_EQ(exhibit(never.out, "output with reuse never (success)"), right);
    EXPECT_THAT(never.out,
                AllOf(HasSubstr("latent: "), Not(HasSubstr("wrong IR"))));

    EXPECT_EQ(forced.status, 3);
    EXPECT_EQ(exhibit(forced.out, "right output with reuse never (success)"),
              right);
    EXPECT_THAT(
        exhibit(forced.out, "wrong output with reuse one-class (success)"),
        AllOf(HasSubstr("rf.top"), testing::Ne(right)));
    // The verifier would add its own finding if the output were invalid.
    EXPECT_THAT(forced.out,
                AllOf(HasSubstr("wrong IR: "),
                      HasSubstr("[reuse-twin/operand]"),
                      HasSubstr("then lived"), Not(HasSubstr("[sanity/"))));
  }
}

TEST(Repro, ACrashIsExplainedBeforeItsStackTrace) {
  Outcome outcome = runRollfuzz({"repro", "corpus/known/reinserted-op.mlir"});
  EXPECT_EQ(outcome.status, 3);
  auto [screen, stack] =
      llvm::StringRef(outcome.out).split("ERROR: AddressSanitizer");
  for (const char *part :
       {"crash: ", "  pattern ", " at loc(\"op", "set off by", "undo create-op",
        "rollback off", "repro corpus/known/reinserted-op.mlir"})
    EXPECT_THAT(screen.str(), HasSubstr(part));
  EXPECT_THAT(stack.str(), HasSubstr("CreateOperationRewrite"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("\033")));
}

TEST(Repro, AStopInsideADestructorAddsNoCrashOfItsOwn) {
  if (rollfuzz::kMlirVersion != 22)
    GTEST_SKIP() << "the bug is known on MLIR 22";
  Outcome outcome =
      runRollfuzz({"repro", "corpus/known/casts-erased-in-hash-order.mlir"});
  EXPECT_THAT(outcome.out + outcome.errors,
              AllOf(HasSubstr("operation destroyed but still has uses"),
                    HasSubstr("mlir::Operation::~Operation"),
                    Not(HasSubstr("sanity/signal")),
                    Not(HasSubstr("terminate called"))));
}

TEST_F(Modern, ACrashReportSaysWhatHappensWithRollbackOff) {
  auto lineOf = [](const std::vector<std::string> &arguments) {
    std::string report = runRollfuzz(arguments).out;
    return llvm::StringRef(report)
        .split("rollback off ")
        .second.split('\n')
        .first.str();
  };
  EXPECT_THAT(lineOf({"repro", "corpus/known/dead-region.mlir"}),
              HasSubstr("the case needs rollback"));
  EXPECT_EQ(lineOf({"repro", "corpus/known/endless-fold.mlir"}),
            "the same happens");
  const std::string fault = "CreateOperationRewrite.commit.negate-1";
  EXPECT_THAT(
      lineOf({"repro", "corpus/planted/" + fault + ".mlir", "--plant", fault}),
      HasSubstr("nothing crashes"));
}

TEST(Engine, LinksNoMlir) {
  auto linksMlir = [](const char *program) {
    return llvm::StringRef(llvm::cantFail(rollfuzz::readFile(
                               programPath(program), SIZE_MAX)))
        .contains("_ZN4mlir");
  };
  EXPECT_TRUE(linksMlir("conversion_fuzzer"));
  EXPECT_FALSE(linksMlir("rollfuzz"));
}

TEST(Usage, HelpNamesTheChoiceOfMlir) {
  EXPECT_THAT(runRollfuzz({"--help"}).out, HasSubstr("--mlir-source DIR"));
}

TEST_F(Modern, AKnownLatentFindingIsShownAndDoesNotCount) {
  Outcome outcome =
      runRollfuzz({"repro", "corpus/known/stale-mapped-to.mlir", "--trace"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(
      outcome.out,
      AllOf(HasSubstr(": clean, but for what is known and latent\nlatent: "),
            HasSubstr("trace:\n  1  try ")));
}

TEST(Repro, BriefGivesOneLineForEachCase) {
  const std::string crash = "corpus/known/reinserted-op.mlir",
                    latent = "corpus/known/stale-region-converter.mlir";
  Outcome outcome = runRollfuzz({"repro", "--brief", crash, latent});
  EXPECT_EQ(outcome.status, 3);
  std::string heading = "MLIR " + std::string(rollfuzz::kMlirRelease) + ": ";
  EXPECT_THAT(outcome.out,
              testing::MatchesRegex(
                  heading + crash +
                  ": finding: [^\n]*known as reinserted-op.\n" + heading +
                  latent + ": clean, but latent: [^\n]*\n"));
}

TEST(Repro, BadInputIsStatus2AndNamesTheFile) {
  std::string folder = scratchPath("none");
  llvm::cantFail(rollfuzz::makeFolder(folder));
  const std::pair<std::string, const char *> rows[] = {
      {scratchPath("missing.mlir"), ": No such file"},
      {writeScratch("empty.mlir", ""), ":1: the file is empty"},
      {writeScratch("cut.mlir", "\nrollfuzz.case version 1 {"), ":2: "},
      {writeScratch("new.mlir", "rollfuzz.case version 9 {}"),
       ":1: format version 9"},
      {"/dev/zero", ":1: the case is larger"},
      {folder, ""}};
  for (const auto &[path, cause] : rows) {
    Outcome outcome = runRollfuzz({"repro", path});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(path + cause));
  }
}

TEST(Usage, MistakesAreStatus2) {
  const std::vector<std::string> rows[] = {
      {},
      {"frobnicate"},
      {"repro"},
      {"repro", kReuseCase, "--plant", "no-such-fault"},
      {"fuzz", "--time", "soon"},
      {"fuzz", "--jobs", "0"},
      {"fuzz", "elsewhere"},
      {"bench", "list", "--only", "("},
      {"reduce", kReuseCase}};
  for (const std::vector<std::string> &arguments : rows) {
    Outcome outcome = runRollfuzz(arguments);
    EXPECT_EQ(outcome.status, 2) << llvm::join(arguments, " ");
    EXPECT_NE(outcome.errors, "");
  }
}

TEST(BareFuzzer, TakesAnyBytes) {
  std::string text = contentsOf("corpus/known/orphaned-block.mlir");
  std::vector<std::string> command{programPath("conversion_fuzzer")};
  for (size_t at = 0; at < text.size(); at += 3) {
    std::string damaged = text;
    damaged[at] = "\0\xFF(0%\"x}"[at % 8];
    command.push_back(writeScratch("damaged", damaged));
  }
  EXPECT_EQ(runProgram(command).status, 0);
}

TEST_F(Modern, ABareFuzzersCrashFileReplaysAndReduces) {
  const std::string fault = "ModifyOperationRewrite.rollback.drop-2";
  std::string crash = scratchPath("crash-1"),
              reduced = scratchPath("reduced.mlir");
  Outcome fuzzed =
      runProgram({programPath("conversion_fuzzer_planted"), "-seed=1",
                  "-runs=100000", "-exact_artifact_path=" + crash},
                 {"ROLLFUZZ_PLANT=" + fault});
  // The oracle is `snapshot` or `outcome`, by which rollback meets the fault
  // first.
  std::string signature = llvm::StringRef(fuzzed.errors)
                              .split("new finding: ")
                              .second.split('\n')
                              .first.str();
  ASSERT_THAT(signature, testing::EndsWith("/ir-attributes"));
  EXPECT_EQ(
      runRollfuzz({"reduce", crash, "-o", reduced, "--plant", fault}).status,
      0);
  for (const std::string &path : {crash, reduced}) {
    Outcome replayed = runRollfuzz({"repro", path, "--plant", fault});
    EXPECT_EQ(replayed.status, 3);
    EXPECT_THAT(replayed.out, HasSubstr("signature    " + signature + "\n"));
    EXPECT_THAT(
        replayed.out,
        HasSubstr(
            (llvm::Twine("repro '") + path + "' --plant " + fault).str()));
  }
  EXPECT_LE(llvm::StringRef(contentsOf(reduced)).count(" loc("), 6U);
  EXPECT_EQ(runRollfuzz({"repro", reduced}).status, 0);
}

TEST_F(Modern, TheReadmeShowsARealReport) {
  const std::string path = "corpus/known/lost-replacement.mlir";
  std::string readme = contentsOf("README.md");
  llvm::StringRef shown =
      llvm::StringRef(readme).split(path + "\n").second.split("  ...").first;
  ASSERT_THAT(shown.str(), HasSubstr("signature"));
  EXPECT_THAT(runRollfuzz({"repro", path}).out,
              testing::StartsWith(shown.str()));
}

// scripts/checks/readme runs the README's other commands.
TEST_F(Modern, TheReadmesExamplesOfAPlantedFaultFindIt) {
  std::string readme = contentsOf("README.md");
  int count = 0;
  for (llvm::StringRef line : llvm::split(readme, '\n')) {
    if (!line.consume_front("scripts/rollfuzz ") || !line.contains("--plant"))
      continue;
    ++count;
    std::vector<std::string> words;
    for (llvm::StringRef word : llvm::split(line, ' '))
      words.push_back(word.str());
    if (words.front() == "fuzz")
      words.insert(words.end(), {"--seed=1", "--jobs=1", "--time=4m", "--out",
                                 scratchPath("out")});
    Outcome outcome = runRollfuzz(words);
    EXPECT_EQ(outcome.status, 3) << line.str();
    EXPECT_THAT(outcome.out, HasSubstr("status       new")) << line.str();
  }
  EXPECT_EQ(count, 2);
}

TEST_F(Modern, APatternGoesOnAfterAFoldIsUndoneInsideLegalize) {
  std::string path = writeScratch("fold.mlir", R"(
rollfuzz.case version 1 attributes {folding = "after-patterns"} {
  rollfuzz.legality "rf.a" {is = "by-state"}
  rollfuzz.pattern attributes {root = "rf.a"} {
    rollfuzz.do "legalize-op" {on = "inner 0"}
    rollfuzz.do "modify-attribute" {index = 1}
  }
}
"rf.top"() ({
  "rf.a"() <{state = 1}> ({
    %folds = "rf.b"() <{fold = "constant-1"}> : () -> (i64)
  }) : () -> ()
}) : () -> ())");
  Outcome outcome = runRollfuzz({"repro", path, "--trace"});
  EXPECT_EQ(outcome.status, 0) << outcome.out;
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("undo create-op"), HasSubstr("{note = 1}")));
}

TEST(Repro, TheManualsCaseIsRolledBackAndClean) {
  std::string manual = contentsOf("docs/case-format.md");
  llvm::StringRef text =
      llvm::StringRef(manual).split("```mlir\n").second.split("```").first;
  Outcome outcome = runRollfuzz(
      {"repro", writeScratch("example.mlir", text.str()), "--trace"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("undo replace-op %v1 (rf.a)"));
}

TEST(Bench, MlirRefusesTheMisuseThatItDidBefore) {
  Outcome outcome = runRollfuzz({"bench", "misuse"});
  ASSERT_THAT(outcome.out, HasSubstr("passes silently"));
  // A later release has no table of its own while it agrees with 22.
  size_t start = rollfuzz::kMlirVersion > rollfuzz::kModernMlir
                     ? outcome.out.find('\n')
                     : 0;
  EXPECT_THAT(contentsOf("src/engine/testing/misuse.txt"),
              HasSubstr(outcome.out.substr(start)));
}

} // namespace
