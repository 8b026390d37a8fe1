#include "src/engine/verify/UpstreamTests.h"

#include "src/protocol/Messages.h"
#include "src/support/ExitStatus.h"
#include "src/support/Programs.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

#include <set>

using namespace llvm;
using namespace rollfuzz;

static constexpr StringLiteral kConfig = R"(import os
import lit.formats
config.name = "upstream"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.run_xevm_tests = False
config.environment["ROLLFUZZ_ASSERTIONS"] = "1"
config.environment["PATH"] = os.environ["TOOLS"] + ":" + os.environ["PATH"]
)";

/// lit's code, such as PASS, for each test by its path from mlir/test.
using Outcomes = std::map<std::string, std::string>;

static bool hasPassed(StringRef code) {
  return is_contained({"PASS", "XFAIL", "UNSUPPORTED"}, code);
}

static Error writeOptScript(StringRef path, StringRef executor) {
  if (Error error = writeFile(
          path, "#!/bin/sh\nexec timeout 60 " + shellWord(executor) + " " +
                    kCommandFlag.str() + "opt --no-checks -- \"$@\"\n"))
    return error;
  return errorCodeToError(sys::fs::setPermissions(path, sys::fs::owner_all));
}

static Expected<Outcomes> runLit(const PatchedTree &tree, StringRef suite,
                                 StringRef executor,
                                 const std::set<std::string> &tests,
                                 StringRef log) {
  std::string tools = joinPath(suite, "tools"),
              results = joinPath(suite, "results.json");
  if (Error error = writeOptScript(joinPath(tools, "mlir-opt"), executor))
    return std::move(error);
  if (Error error = writeFile(joinPath(suite, "lit.cfg.py"), kConfig))
    return std::move(error);
  std::vector<std::string> words{
      "TOOLS=" + tools + ":" + joinPath(getenv("ROLLFUZZ_MLIR_PREFIX"), "bin"),
      tree.program("lit"), "--verbose", "--ignore-fail", "--output=" + results};
  for (const std::string &test : tests)
    words.push_back(joinPath(suite, test));
  if (Error error = runTool(words, suite, log))
    return std::move(error);

  json::Value report = orExit(json::parse(orExit(readFile(results))));
  Outcomes outcomes;
  for (const json::Value &test : *report.getAsObject()->getArray("tests"))
    outcomes
        [test.getAsObject()->getString("name")->split(" :: ").second.str()] =
            *test.getAsObject()->getString("code");
  return outcomes;
}

static const TargetInfo &optTarget() {
  return *find_if(allTargets(), [](const TargetInfo &each) {
    return each.commands.count("opt");
  });
}

std::string rollfuzz::findWhyTestsCannotRun(const PatchedTree &tree) {
  for (const std::string &file : tree.unbuiltFiles)
    if (StringRef(file).starts_with("mlir/include/"))
      return "their passes are prebuilt with the old " + file;
  return tree.has(optTarget())       ? ""
         : optTarget().lacks.empty() ? "the prefix lacks lit or FileCheck"
                                     : optTarget().lacks;
}

Expected<TestResults> rollfuzz::runUpstreamTests(const PatchedTree &tree,
                                                 StringRef log) {
  const TargetInfo &target = optTarget();
  std::set<std::string> wanted{"Conversion", "Transforms"}, changed;
  bool changesTestCode = !tree.unbuiltFiles.empty();
  for (StringRef file : tree.changedFiles) {
    if (StringRef rest = file; rest.consume_front("mlir/lib/Dialect/"))
      if (std::string own = joinPath("Dialect", rest.split('/').first);
          sys::fs::is_directory(joinPath(tree.tests("patched"), own)))
        wanted.insert(own);
    if (file.consume_front("mlir/test/") && file.ends_with(".mlir") &&
        sys::fs::exists(joinPath(tree.tests("patched"), file))) {
      changed.insert(file.str());
      if (none_of(wanted, [&](const std::string &folder) {
            return file.starts_with(folder + "/");
          }))
        wanted.insert(file.str());
    }
  }
  Expected<Outcomes> after =
      runLit(tree, tree.tests("patched"), tree.executor(target), wanted, log);
  if (!after)
    return after.takeError();

  TestResults results;
  std::set<std::string> failed, failedAndOld;
  for (const auto &[test, code] : *after) {
    results.run += code != "UNSUPPORTED";
    results.passed += hasPassed(code) && code != "UNSUPPORTED";
    if (!hasPassed(code))
      failed.insert(test);
    if (!hasPassed(code) &&
        sys::fs::exists(joinPath(tree.tests("stock"), test)))
      failedAndOld.insert(test);
  }
  Outcomes before;
  if (!failedAndOld.empty())
    if (Error error = runLit(tree, tree.tests("stock"),
                             orExit(buildExecutor(target, Build::Stock)),
                             failedAndOld, joinPath(tree.tests("stock"), "log"))
                          .moveInto(before))
      return std::move(error);
  size_t failedBefore = 0;
  for (const std::string &test : failed)
    if (!failedAndOld.count(test) || hasPassed(before[test]))
      (changesTestCode && changed.count(test) ? results.notJudged
                                              : results.broken)
          .push_back(test);
    else
      ++failedBefore;
  // Such tests say nothing of the patch. So many mean that the suite cannot
  // run.
  constexpr size_t kOneIn = 10;
  if (failedBefore * kOneIn >= results.run)
    results.whyNotRun =
        formatv("{0} of {1} fail without the patch too; see {2}", failedBefore,
                results.run, log);
  return results;
}

Error rollfuzz::runUnitTests(const PatchedTree &tree, TestResults &results,
                             StringRef log) {
  std::string program = tree.program("patched_unit_tests"),
              output = tree.program("output"), outputs;
  if (!sys::fs::exists(program))
    return Error::success();
  if (Error error = runTool({program, "--gtest_list_tests"}, ".", output))
    return error;
  std::string list = orExit(readFile(output));
  StringRef suite;
  for (StringRef line : split(list, '\n')) {
    if (!line.consume_front("  ")) {
      suite = line.split(' ').first;
      continue;
    }
    // Each has a process of its own, since a crash would hide the rest.
    std::string name = (suite + line.split(' ').first).str();
    ++results.unitTests;
    if (errorToBool(runTool({"ROLLFUZZ_ASSERTIONS=1", "timeout", "60", program,
                             "--gtest_filter=" + name},
                            ".", output)))
      results.broken.push_back(name);
    outputs += orExit(readFile(output));
  }
  return writeFile(log, outputs);
}
