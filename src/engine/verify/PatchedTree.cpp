#include "src/engine/verify/PatchedTree.h"

#include "src/records/Folder.h"
#include "src/support/ExitStatus.h"
#include "src/support/Programs.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace rollfuzz;

static constexpr size_t kMostPatchBytes = size_t{16} << 20;

/// git refuses a diff that an editor has saved in another way.
static std::string asGitWroteIt(StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  std::string clean = join(split(text, "\r\n"), "\n");
  return StringRef(clean).ends_with("\n") ? clean : clean + "\n";
}

Error PatchedTree::runBuilder(const char *variable, StringRef subject,
                              StringRef wanted) {
  const char *builder = getenv(variable);
  if (!builder)
    return makeError("this builds MLIR, so run it through scripts/rollfuzz");
  std::string line =
      builder + (" " + shellWord(subject) + " " + shellWord(folder.path("")) +
                 " " + wanted.str());
  if (sys::ExecuteAndWait("/usr/bin/env", {"env", "bash", "-c", line}) != 0)
    exit(kTrouble);
  for (auto [name, list] : {std::pair("changed", &changedFiles),
                            {"unbuilt", &unbuiltFiles},
                            {"unwatched", &unwatchedMembers}})
    if (auto text = expectedToOptional(readFile(folder.path(name))))
      for (StringRef item : split(*text, '\n'))
        if (!item.empty())
          list->push_back(item.str());
  return Error::success();
}

Error PatchedTree::buildBaseline(StringRef mlir) {
  return runBuilder("ROLLFUZZ_BUILD_BASELINE", mlir, "");
}

Error PatchedTree::build(StringRef patch, bool needsLit) {
  Expected<std::string> text = readFile(patch, kMostPatchBytes + 1);
  if (!text)
    return text.takeError();
  if (text->size() > kMostPatchBytes)
    return makeError(patch + ": a patch may have at most 16 MB");
  if (Error error = writeFile(folder.path("patch"), asGitWroteIt(*text)))
    return error;
  return runBuilder("ROLLFUZZ_BUILD_PATCHED", patch,
                    needsLit ? "all" : "no-lit");
}

std::string PatchedTree::executor(const TargetInfo &target) const {
  return program(target.name + "_fuzzer");
}

bool PatchedTree::has(const TargetInfo &target) const {
  return sys::fs::exists(executor(target));
}

bool PatchedTree::isFuzzed(const TargetInfo &target) const {
  return has(target) && !target.coveredFiles.empty();
}

Expected<std::string> PatchedTree::install(StringRef destination,
                                           StringRef corpus) const {
  std::string bin = joinPath(destination, "bin");
  std::vector<std::string> words{"cp", siblingProgram("rollfuzz"),
                                 siblingProgram(kTargetsFile)};
  for (const TargetInfo &target : allTargets())
    if (isFuzzed(target))
      words.push_back(executor(target));
  words.push_back(bin);
  if (Error error = writeFile(joinPath(bin, kPatchedMark), ""))
    return std::move(error);
  if (Error error = runTool(words, ".", folder.path("log")))
    return std::move(error);
  if (Error error =
          runTool({"cp", "-rL", corpus.str(), joinPath(destination, "corpus")},
                  ".", folder.path("log")))
    return std::move(error);
  return joinPath(bin, "rollfuzz");
}
