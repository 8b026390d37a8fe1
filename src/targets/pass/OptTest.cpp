// `rollfuzz opt` on upstream's passes, as users run it.

#include "src/support/Files.h"
#include "src/support/Quoting.h"
#include "src/support/TestSupport.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::HasSubstr;
using ::testing::Not;

using Words = std::vector<std::string>;

static constexpr const char *kStockOpt = "external/mlir/bin/mlir-opt";

static std::string casePath(const std::string &name) {
  return "src/targets/pass/cases/" + name + ".mlir";
}

static llvm::StringRef headerOf(llvm::StringRef text, llvm::StringRef label) {
  return text.split(label).second.split('\n').first;
}

static Words argumentsOf(const std::string &name) {
  std::string text = contentsOf(casePath(name));
  Words words;
  for (llvm::StringRef word : llvm::split(headerOf(text, "// FLAGS: "), ' '))
    words.push_back(word.str());
  words.push_back(casePath(name));
  return words;
}

static Outcome opt(Words flags, const Words &arguments) {
  flags.insert(flags.begin(), "opt");
  flags.emplace_back("--");
  llvm::append_range(flags, arguments);
  return runRollfuzz(flags);
}

static Outcome stock(Words arguments) {
  arguments.insert(arguments.begin(), kStockOpt);
  return runProgram(arguments);
}

class Opt : public ::testing::Test {
  // Symbols take seconds to read, and few tests need them.
  void SetUp() override { setenv("ASAN_OPTIONS", "symbolize=0", 1); }
};

TEST_F(Opt, EachCaseGivesWhatItExpectsForItsReason) {
  const std::map<std::string, std::string> reasons{
      {"blocker-fails-after-creating",
       "no-rollback/fails-after-change/GenericAtomicRMWOpLowering"},
      {"blocker-folder", "no-rollback/folder/memref.rank"},
      {"driver-endless-fold", "sanity/hang/fold-that-changes-nothing"},
      {"driver-error-reads-freed-op", "sanity/crash/abort-names-erased-op"},
      {"driver-null-operand", "reference/output/replaced-by-erased-value"},
      {"driver-root-replaced", "sanity/crash/pass-root-replaced"},
      {"driver-undo-into-dead-region",
       "sanity/crash/block-returns-to-dead-region"},
      {"driver-undo-orphaned-block", "sanity/crash/orphaned-block-moves-back"},
      {"pattern-block-arguments-survive",
       "pattern/behind-rewriter/GPUFuncOpLowering"},
      {"pattern-builder-block-leaks",
       "pattern/leaked-block/in-emitc.expression"},
      {"pattern-raw-block-retype", "pattern/behind-rewriter/BranchOpPattern"},
      {"pattern-symbol-cache-dangles",
       "was freed by the undo of FuncOpConversion"},
      {"pattern-symbol-cache-renames", "it is renamed to @f_0"},
      {"transform-foreach-freed-op", "freed by transform.apply_dce"}};
  Words files = llvm::cantFail(listCaseFiles("src/targets/pass/cases"));
  ASSERT_GT(files.size(), reasons.size());
  for (const std::string &file : files) {
    SCOPED_TRACE(file);
    std::string name = llvm::sys::path::stem(file).str(),
                text = contentsOf(file);
    auto [verdict, flag] = headerOf(text, "// EXPECT: ").split(" with ");
    Outcome outcome =
        opt(flag.empty() ? Words() : Words{flag.str()}, argumentsOf(name));
    EXPECT_EQ(outcome.status, verdict == "quiet" ? 0 : 3) << outcome.errors;
    if (verdict == "quiet")
      continue;
    EXPECT_THAT(outcome.errors, HasSubstr(reasons.at(name)));
    for (std::string party : {"driver", "pattern"})
      if (llvm::StringRef(name).starts_with(party))
        EXPECT_THAT(outcome.errors, HasSubstr("blame        the " + party));
    if (!flag.empty() && name != "blocker-fails-after-creating")
      EXPECT_EQ(opt({}, argumentsOf(name)).status, 0);
  }
}

TEST_F(Opt, ACycleOfFoldsIsOneBugWhereverItIsLookedUp) {
  std::string cycle = "%0 = arith.negf %4 : f32\n%1 = arith.negf %0 : f32\n"
                      "%2 = arith.negf %1 : f32\n%3 = arith.negf %2 : f32\n"
                      "%4 = arith.negf %3 : f32\n";
  for (const char *user : {"", "%5 = arith.mulf %0, %1 : f32\n"}) {
    Outcome outcome =
        opt({"--patience", "0"}, {"--convert-arith-to-llvm",
                                  writeScratch("cycle.mlir", cycle + user)});
    EXPECT_THAT(outcome.errors, HasSubstr("sanity/hang/cycle-of-folds"));
  }
}

TEST_F(Opt, ACycleIsTheKnownOneOnlyIfAFoldClosesIt) {
  auto errorsOf = [](const std::string &text) {
    return opt({"--patience", "0"},
               {"--convert-shape-to-std", writeScratch("cycle.mlir", text)})
        .errors;
  };
  std::string types = " : tensor<?xindex> -> tensor<?xindex>\n",
              byPattern = "%0 = shape.any %1" + types,
              byFold = "%1 = shape.to_extent_tensor %0" + types;
  EXPECT_THAT(errorsOf(byPattern + byFold),
              HasSubstr("sanity/hang/cycle-of-folds"));
  EXPECT_THAT(errorsOf(byFold + byPattern),
              HasSubstr("sanity/hang/in-commit-of-replace-op"));
}

TEST_F(Opt, WithoutAFindingItIsMlirOpt) {
  std::string split = writeScratch(
      "split.mlir", "func.func @f(%a: i32) {\n  %b = arith.addi %a, %a : i32\n"
                    "  return\n}\n// -----\nfunc.func @broken(\n");
  for (const Words &arguments :
       {argumentsOf("quiet-name-counter"),
        Words{"--convert-arith-to-llvm", "--split-input-file", split},
        Words{"--convert-arith-to-llvm", "no such file"}}) {
    Outcome expected = stock(arguments), found = opt({"--force"}, arguments);
    EXPECT_EQ(std::tie(found.status, found.out, found.errors),
              std::tie(expected.status, expected.out, expected.errors));
  }
}

TEST_F(Opt, SaysWhatItDidNotCheck) {
  Outcome idle = opt({"--force"}, {"--cse", casePath("quiet-name-counter")});
  EXPECT_EQ(idle.status, 0);
  EXPECT_THAT(idle.errors, HasSubstr("no dialect conversion ran"));
  EXPECT_THAT(opt({"--force"}, {"--convert-scf-to-cf=allow-pattern-rollback=0",
                                casePath("quiet-name-counter")})
                  .errors,
              HasSubstr("did not force 1 of 1 conversions"));
  EXPECT_THAT(opt({"--force", "--show-accepted"},
                  argumentsOf("quiet-plain-builder-declaration"))
                  .errors,
              HasSubstr("accepted/symbol-survives/OpToFuncCallLowering"));
}

TEST_F(Opt, APipelineThatMeetsNoOpRunsNoPass) {
  Outcome idle = opt({}, {"--pass-pipeline=builtin.module(gpu.module(cse))",
                          casePath("quiet-name-counter")});
  EXPECT_THAT(idle.errors, HasSubstr("no pass ran"));
}

TEST_F(Opt, SaysWhenForcingIsAskedForAndOff) {
  for (const Words &flags :
       {Words{"--force=0"}, Words{"--force", "--no-checks"}}) {
    Outcome outcome = opt(flags, argumentsOf("quiet-name-counter"));
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("nothing is forced"));
  }
}

TEST_F(Opt, AFullDiskIsStatusTwo) {
  for (const char *name : {"quiet-name-counter", "pattern-raw-block-retype"}) {
    Words arguments = argumentsOf(name);
    arguments.insert(arguments.end(), {"-o", "/dev/full"});
    for (const char *flag : {"--force", "--no-checks"}) {
      Outcome outcome = opt({flag}, arguments);
      EXPECT_EQ(outcome.status, 2) << name << flag;
      EXPECT_THAT(outcome.errors, HasSubstr("/dev/full: No space left"));
    }
  }
}

TEST_F(Opt, ALocationsEscapeCodesDoNotReachTheTerminal) {
  std::string path = writeScratch("escape.mlir", R"(func.func @f(%n: index) {
  cf.br ^end(%n : index) loc("\1B[2J":1:1)
^end(%m: index):
  return
})");
  EXPECT_THAT(opt({"--force"}, {"--convert-cf-to-spirv", path}).errors,
              ::testing::AllOf(HasSubstr("[2J"), Not(HasSubstr("\033"))));
}

TEST_F(Opt, GivesNoAllClearForARunThatStopped) {
  std::string folds = casePath("blocker-folder");
  Outcome failed = opt({"--no-rollback"}, {"--test-legalize-patterns",
                                           "--test-pass-failure", folds});
  EXPECT_THAT(failed.errors, HasSubstr("a pass failed"));
  EXPECT_THAT(failed.errors, Not(HasSubstr("nothing in this input")));
  Words rollbackOff{"--convert-to-llvm=allow-pattern-rollback=false "
                    "filter-dialects=memref",
                    folds};
  EXPECT_THAT(opt({"--no-rollback"}, rollbackOff).errors,
              HasSubstr("no-rollback/already-off/in-convert-to-llvm"));
  EXPECT_THAT(opt({"--force"}, {"--convert-scf-to-cf", folds}).errors,
              HasSubstr("none was forced"));
  std::string out = scratchPath("out");
  opt({"--force", "--out", out},
      {"--convert-scf-to-cf=allow-pattern-rollback=0", folds});
  EXPECT_THAT(runRollfuzz({"report", out}).out,
              HasSubstr("1 of 1 conversions ran with rollback off"));
}

TEST_F(Opt, BadUsageIsStatusTwo) {
  EXPECT_EQ(opt({}, {"--force"}).status, 2);
  EXPECT_THAT(runRollfuzz({"repro", casePath("blocker-folder")}).errors,
              HasSubstr("// RUN: rollfuzz opt"));
  EXPECT_EQ(runRollfuzz({"opt", "--force", "input.mlir"}).status, 2);
  EXPECT_EQ(opt({"--out"}, {}).status, 2);
  EXPECT_EQ(opt({"--reuse", "often"}, {}).status, 2);
  std::string bad = writeScratch(
      "bad.mlir", "// RUN: rollfuzz opt -- --no-such-pass %s\nmodule {}\n");
  Outcome refused = runRollfuzz({"repro", bad});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr(bad + ":1: in a RUN line"));
}

TEST_F(Opt, OutLeavesTheToolAloneAndReportGivesTheVerdict) {
  std::string out = scratchPath("out");
  opt({"--out", out}, argumentsOf("quiet-name-counter"));
  EXPECT_EQ(runRollfuzz({"report", out}).status, 0);
  for (const char *name :
       {"pattern-raw-block-retype", "pattern-block-arguments-survive"}) {
    Outcome expected = stock(argumentsOf(name));
    Outcome found = opt({"--force", "--out", out}, argumentsOf(name));
    EXPECT_EQ(std::tie(found.status, found.out, found.errors),
              std::tie(expected.status, expected.out, expected.errors));
  }
  Outcome report = runRollfuzz({"report", out});
  EXPECT_EQ(report.status, 3);
  EXPECT_THAT(report.out, HasSubstr("1 new finding"));
}

TEST_F(Opt, OutKeepsTheOrderOfOutputAndErrors) {
  std::string input =
      shellWord(writeScratch("split.mlir", "module {}\n// -----\nbroken(\n"));
  auto run = [&](const std::string &tool) {
    return runProgram(
        {"sh", "-c", tool + " --cse --split-input-file " + input + " 2>&1"});
  };
  Outcome expected = run(kStockOpt),
          found = run(shellWord(programPath("rollfuzz")) + " opt --out " +
                      shellWord(scratchPath("out")) + " --");
  EXPECT_THAT(expected.out, HasSubstr("error"));
  EXPECT_EQ(std::tie(found.status, found.out),
            std::tie(expected.status, expected.out));
}

TEST_F(Opt, AKnownFindingIsNotNewToReport) {
  std::string out = scratchPath("out"), pages = scratchPath("pages");
  opt({"--force", "--out", out}, argumentsOf("pattern-raw-block-retype"));
  std::string summary = contentsOf(out + "/summary.json");
  ASSERT_THAT(summary, HasSubstr("\"known\": true"));
  // The first release wrote false there.
  for (const char *flag : {"\"known\": true", "\"known\": false"}) {
    llvm::cantFail(
        writeFile(out + "/summary.json",
                  llvm::join(llvm::split(summary, "\"known\": true"), flag)));
    Outcome report = runRollfuzz({"report", out, "-o", pages});
    EXPECT_EQ(report.status, 0);
    EXPECT_THAT(report.out, HasSubstr("| known | latent | `pattern/behind-"));
    EXPECT_THAT(contentsOf(pages + "/report.sarif"),
                Not(HasSubstr("BranchOpPattern")));
  }
}

TEST_F(Opt, ParallelProcessesShareAFolder) {
  std::string out = scratchPath("out"), line;
  for (int copy = 0; copy < 6; ++copy)
    line += shellWord(programPath("rollfuzz")) + " opt --force --out " +
            shellWord(out) + " -- " +
            llvm::join(argumentsOf("pattern-raw-block-retype"), " ") + " & ";
  runProgram({"sh", "-c", line + "wait"});
  EXPECT_THAT(contentsOf(out + "/summary.json"), HasSubstr("\"runs\": 6"));
  EXPECT_EQ(llvm::StringRef(runRollfuzz({"report", out}).out)
                .count("BranchOpPattern"),
            1U);
}

TEST_F(Opt, AnInputReducesToASmallTest) {
  std::string body;
  for (int at = 0; at < 40; ++at)
    body += "  %v" + std::to_string(at + 1) + " = arith." +
            (at == 25 ? "shli" : "addi") + " %v" + std::to_string(at) +
            ", %v0 : i32\r\n";
  std::string input = writeScratch(
      "long.mlir",
      "// RUN: mlir-opt %s\r\nfunc.func private @g()\r\n// -----\r\n"
      "func.func @f(%v0: i32) -> i32 {\r\n" +
          body + "  return %v40 : i32\r\n}");
  std::string out = scratchPath("out");
  opt({"--force", "--out", out},
      {input, "-split-input-file", "--convert-arith-to-emitc"});
  std::string path = out + "/findings/pattern.leaked-block.in-emitc.expression."
                           "UnsignedShiftOpConversion/case.mlir";
  std::string reduced = contentsOf(path);
  EXPECT_THAT(reduced, ::testing::StartsWith("// RUN: rollfuzz opt --force -- "
                                             "--convert-arith-to-emitc %s\n"));
  EXPECT_THAT(reduced, Not(HasSubstr("addi")));
  EXPECT_LE(llvm::count(reduced, '\n'), 7);
  EXPECT_EQ(runRollfuzz({"repro", path}).status, 3);
}

TEST_F(Opt, EachKnownCaseGivesItsSignature) {
  const char *repeats = getenv("KNOWN_REPEATS");
  int checked = 0;
  for (const std::string &path :
       llvm::cantFail(listCaseFiles("corpus/known"))) {
    if (!llvm::sys::path::stem(path).starts_with("pass-"))
      continue;
    std::string signature = headerOf(contentsOf(path), "on 22: ").str();
    if (signature.empty())
      continue;
    for (int left = repeats ? std::stoi(repeats) : 1; left > 0;
         --left, ++checked) {
      Outcome outcome = runRollfuzz({"repro", path});
      EXPECT_EQ(outcome.status, 3) << path;
      EXPECT_THAT(outcome.out, HasSubstr("signature    " + signature + "\n"));
    }
  }
  EXPECT_GT(checked, 0);
}

TEST_F(Opt, NamesAnInlinedStepAndNotItsIteratorsLambda) {
  unsetenv("ASAN_OPTIONS");
  EXPECT_THAT(
      runRollfuzz({"repro", "corpus/known/pass-test-step-on-declaration.mlir"})
          .out,
      HasSubstr("source       mlir::test::TestProduceInvalidIR::applyToOne\n"));
}

TEST_F(Opt, ReproTakesAnOrdinaryLitTest) {
  auto repro = [](const std::string &command) {
    return runRollfuzz(
        {"repro", "--brief",
         writeScratch("test.mlir",
                      "// RUN: " + command +
                          " %s | FileCheck %s\nfunc.func private @f()\n")});
  };
  Outcome outcome = repro("mlir-opt --convert-func-to-llvm");
  EXPECT_EQ(outcome.status, 3) << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("undo-changes-output/FuncOpConversion"));
  outcome = repro("foo-opt --foo-expand");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("--tool"));
}

TEST_F(Opt, ReduceDropsThePassesThatDoNotMatter) {
  std::string small = scratchPath("small.mlir");
  std::string path = writeScratch(
      "case.mlir",
      "// RUN: rollfuzz opt --force=FF -- --pass-pipeline='builtin."
      "module(cse,convert-func-to-llvm,canonicalize{top-down=true})' "
      "%s\nfunc.func private @f()\n");
  ASSERT_EQ(runRollfuzz({"reduce", path, "-o", small}).status, 0);
  EXPECT_THAT(contentsOf(small),
              HasSubstr("--force -- '--pass-pipeline=builtin."
                        "module(convert-func-to-llvm)'"));
}

TEST_F(Opt, ReduceCutsBranchesBlocksArgumentsAndFunctions) {
  std::string text =
      "// RUN: rollfuzz opt --force -- --cse --convert-arith-to-emitc "
      "--canonicalize %s\n"
      "func.func @other(%a: i32) -> i32 {\n  return %a : i32\n}\n"
      "func.func @f(%c: i1, %v0: i32) -> i32 {\n";
  for (int at = 0; at < 30; ++at)
    text += llvm::formatv(
        "  %a{0} = func.call @other(%v{0}) : (i32) -> i32\n"
        "  cf.cond_br %c, ^then{0}, ^join{0}(%a{0} : i32)\n^then{0}:\n"
        "  %b{0} = arith.{2} %a{0}, %v0 : i32\n  cf.br ^join{0}(%b{0} : i32)\n"
        "^join{0}(%v{1}: i32):\n",
        at, at + 1, at == 17 ? "shli" : "addi");
  std::string small = scratchPath("small.mlir");
  ASSERT_EQ(
      runRollfuzz({"reduce",
                   writeScratch("case.mlir", text + "  return %v30 : i32\n}"),
                   "-o", small})
          .status,
      0);
  EXPECT_EQ(contentsOf(small),
            "// RUN: rollfuzz opt --force -- --convert-arith-to-emitc %s\n"
            "module {\n  func.func @f(%arg0: i32) {\n"
            "    %0 = arith.shli %arg0, %arg0 : i32\n    return\n  }\n}\n");
}

TEST_F(Opt, AKnownInvalidOutputHidesNoOtherOfItsPass) {
  std::string out = scratchPath("out");
  opt({"--out", out}, {"--convert-func-to-spirv", writeScratch("input.mlir", R"(
        func.func private @h() { return }
        func.func @f() {
          %p = func.constant @h : () -> ()
          return
        })")});
  Outcome report = runRollfuzz({"report", out});
  EXPECT_EQ(report.status, 3);
  EXPECT_THAT(report.out, HasSubstr("left-by-convert-func-to-spirv/"
                                    "reference-to-undefined-function"));
}

TEST_F(Opt, APartThatDoesNotParseIsNotChecked) {
  std::string typo = "func.func @f() { return }\n// -----\nfunc.func @g() {\n";
  auto repro = [](const std::string &flags, const std::string &text) {
    Outcome outcome = runRollfuzz(
        {"repro", writeScratch("test.mlir", "// RUN: rollfuzz opt -- --cse "
                                            "--split-input-file " +
                                                flags + " %s\n" + text)});
    return outcome.out + outcome.errors;
  };
  for (const char *flags : {"", "--verify-diagnostics"})
    EXPECT_THAT(repro(flags, typo + "  func.retrun\n}"),
                HasSubstr("test.mlir:5:3: error: "));
  EXPECT_THAT(repro("--verify-diagnostics",
                    typo + "  func.retrun // expected-error {{unknown}}\n}"),
              Not(HasSubstr("error")));
  Outcome hidden = opt({}, {"--cse", "--split-input-file",
                            "--verify-diagnostics=only-expected",
                            writeScratch("typo.mlir", typo + "  func.retrun")});
  EXPECT_EQ(hidden.status, 2);
  EXPECT_THAT(hidden.errors, HasSubstr("does not parse"));
}

TEST_F(Opt, ACaseWhosePassFailsIsNotCountedAsChecked) {
  std::string out = scratchPath("out");
  opt({"--out", out},
      {"--test-pass-failure", writeScratch("input.mlir", "module {}")});
  EXPECT_THAT(contentsOf(out + "/summary.json"),
              HasSubstr("\"test-pass-failure\": 1"));
}

TEST_F(Opt, ReduceTakesThePartOfASplitFileThatMatters) {
  std::string small = scratchPath("small.mlir");
  std::string path = writeScratch(
      "case.mlir", "// RUN: rollfuzz opt --force -- --split-input-file "
                   "--convert-func-to-llvm %s\nmemref.global @f : memref<i8>\n"
                   "// -----\nfunc.func private @f()\n");
  ASSERT_EQ(runRollfuzz({"reduce", path, "-o", small}).status, 0);
  EXPECT_THAT(contentsOf(small), Not(HasSubstr("memref")));
  EXPECT_EQ(runRollfuzz({"repro", small}).status, 3);
}

TEST_F(Opt, AWorkerRunsEachCaseWithItsOwnArguments) {
  auto caseFor = [](const std::string &pass) {
    return writeScratch("case.mlir", "// RUN: rollfuzz opt --force -- " + pass +
                                         " %s\nfunc.func private @f()\n");
  };
  Outcome outcome = runProgram({programPath("pass_fuzzer"), caseFor("--cse"),
                                caseFor("--convert-func-to-llvm")},
                               {"ROLLFUZZ_KNOWN_SIGNATURES="});
  EXPECT_THAT(outcome.errors, HasSubstr("new finding: "));
}

TEST_F(Opt, TheManualShowsARealReport) {
  unsetenv("ASAN_OPTIONS");
  std::string manual = contentsOf("docs/patterns.md");
  llvm::StringRef shown =
      llvm::StringRef(manual).split(".mlir\n").second.split("```").first;
  ASSERT_THAT(shown.str(), HasSubstr("signature"));
  EXPECT_THAT(opt({"--force"}, argumentsOf("pattern-raw-block-retype")).errors,
              HasSubstr(shown.str()));
}

TEST_F(Opt, TheFuzzerTakesAPipelineAndPlainSeeds) {
  std::string seed = writeScratch(
      "seed.mlir",
      "gpu.module @m {\n  gpu.func @k() workgroup(%w: memref<4xf32, "
      "3>) kernel {\n    gpu.return\n  }\n}\n");
  llvm::cantFail(writeFile(seed + ".broken.mlir", "func.func @f( {"));
  Outcome outcome = runRollfuzz(
      {"fuzz", "pass", "--pipeline", "gpu.module(convert-gpu-to-llvm-spv)",
       "--seeds", llvm::sys::path::parent_path(seed).str(), "--jobs", "1",
       "--seed", "1", "--stop-on-finding", "--out", scratchPath("out")});
  EXPECT_EQ(outcome.status, 3) << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("behind-rewriter/GPUFuncOpLowering"));
  EXPECT_THAT(outcome.errors, HasSubstr("skipped: " + seed + ".broken.mlir:1"));
  Outcome refused = runRollfuzz({"fuzz", "pass", "--pipeline", "no-such-pass"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("no-such-pass"));
}

TEST_F(Opt, NamesThePatternsThatWereNeverTried) {
  std::string seed =
      writeScratch("seed.mlir", "// RUN: mlir-opt --convert-index-to-llvm %s\n"
                                "%one = index.constant 1\n");
  Outcome outcome = runRollfuzz({"fuzz", "pass", "--seeds", seed,
                                 "--empty-corpus", "--jobs", "1", "--seed", "1",
                                 "--cases", "2", "--out", scratchPath("out")});
  EXPECT_THAT(outcome.out + outcome.errors,
              ::testing::ContainsRegex("never tried: [0-9]+ of .*Convert"));
}
