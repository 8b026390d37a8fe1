#include "src/engine/targets/Targets.h"

#include "src/engine/targets/OwnTool.h"
#include "src/protocol/Json.h"
#include "src/protocol/Messages.h"
#include "src/protocol/Tool.h"
#include "src/support/ExitStatus.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"
#include "src/support/Quoting.h"
#include "src/support/Version.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace rollfuzz;

namespace rollfuzz {
template <typename Visit>
static void nameFields(TargetInfo &target, Visit field) {
  field("name", target.name, kRequired);
  field("marker", target.marker, kRequired);
  field("uncounted_lines", target.uncountedLines, kRequired);
  field("meets_bugs_of", target.meetsBugsOf, kRequired);
  field("covered_files", target.coveredFiles, kRequired);
  field("commands", target.commands, kRequired);
  field("oldest_mlir", target.oldestMlir, kRequired);
  field("lacks", target.lacks, kRequired);
  field("most_bytes", target.mostBytes, kRequired);
}
} // namespace rollfuzz

std::string TargetInfo::whyUnavailable() const {
  if (kMlirVersion >= oldestMlir)
    return lacks.empty()
               ? ""
               : "the " + name + " target needs more of MLIR: " + lacks;
  return formatv("the {0} target needs MLIR {1}, and this is {2}", name,
                 oldestMlir, kMlirRelease);
}

ArrayRef<TargetInfo> rollfuzz::allTargets() {
  static const auto kTargets = [] {
    std::vector<TargetInfo> targets;
    orExit(decodeFile(orExit(readFile(siblingProgram(kTargetsFile))),
                      kTargetsFile, targets));
    return targets;
  }();
  return kTargets;
}

const TargetInfo *rollfuzz::findTarget(StringRef name) {
  for (const TargetInfo &target : allTargets())
    if (target.name == name)
      return &target;
  return nullptr;
}

static const TargetInfo &findMarked(StringRef text) {
  return *find_if(reverse(allTargets()), [&](const TargetInfo &target) {
    return text.contains(target.marker);
  });
}

bool rollfuzz::isOrdinaryLitTest(StringRef text) {
  return &findMarked(text) == &defaultTarget() && text.contains("RUN:") &&
         !text.contains("rollfuzz.case");
}

const TargetInfo &rollfuzz::targetOfText(StringRef text) {
  return isOrdinaryLitTest(text) || !findToolOfCase(text).empty() ||
                 text.contains("mlir_reproducer")
             ? *findTarget(kPassTarget)
             : findMarked(text);
}

const TargetInfo &rollfuzz::targetOfFile(StringRef path) {
  // A pipe can be read only once.
  if (!sys::fs::is_regular_file(path))
    return defaultTarget();
  return targetOfText(
      expectedToOptional(readFile(path, kMostCaseBytes)).value_or(""));
}

std::vector<const TargetInfo *>
rollfuzz::targetsIn(ArrayRef<std::string> paths) {
  std::vector<const TargetInfo *> found;
  for (const std::string &path : paths)
    for (const std::string &file : expectedToOptional(listCaseFiles(path))
                                       .value_or(std::vector<std::string>()))
      if (const TargetInfo *target = &targetOfFile(file);
          !is_contained(found, target))
        found.push_back(target);
  sort(found);
  return found.empty() ? std::vector{&defaultTarget()} : found;
}

bool rollfuzz::runsInTool(const TargetInfo &target) {
  return target.name == kPassTarget && !chosenTool().empty();
}

std::string rollfuzz::executorPath(const TargetInfo &target, Build build) {
  if (runsInTool(target))
    return chosenTool();
  constexpr std::array kSuffixes{"", "_planted", "_profiled", "_fixed"};
  return siblingProgram(target.name + "_fuzzer" + nameIn(kSuffixes, build));
}

void rollfuzz::buildProgram(const std::string &path) {
  static StringSet<> built;
  if (const char *builder = getenv("ROLLFUZZ_BUILD");
      builder && built.insert(path).second) {
    std::string line = builder + (" " + shellWord(sys::path::filename(path)));
    // The builder has said what went wrong.
    if (sys::ExecuteAndWait("/usr/bin/env", {"env", "bash", "-c", line},
                            std::nullopt,
                            {StringRef(), std::nullopt, std::nullopt}) != 0)
      exit(kTrouble);
  }
}

Expected<std::string> rollfuzz::buildExecutor(const TargetInfo &target,
                                              Build build, StringRef variant) {
  if (runsInTool(target))
    return chosenTool();
  if (std::string why = target.whyUnavailable(); !why.empty())
    return makeError(why);
  if (build == Build::Fixed && !kIsModernMlir)
    return makeError(
        Twine("the fixes are for MLIR 22 and later, and this is ") +
        kMlirRelease);
  std::string path = executorPath(target, build) + variant.str();
  buildProgram(path);
  if (!sys::fs::can_execute(path))
    return makeError("a " + target.name + " case needs the program " + path +
                     ", which is not built");
  return path;
}
