#include "src/engine/campaign/Package.h"

#include "src/engine/targets/Executor.h"
#include "src/support/Output.h"
#include "src/support/Programs.h"
#include "src/support/ScratchFolder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

using Writer = Error (*)(StringRef path, StringRef text);

static Error copyFile(StringRef from, StringRef to, Writer write = writeFile) {
  Expected<std::string> bytes = readFile(from, /*limit=*/SIZE_MAX);
  return bytes ? write(to, *bytes) : bytes.takeError();
}

static Error copyProgram(StringRef from, StringRef folder,
                         Writer write = writeFile) {
  std::string to = joinPath(folder, sys::path::filename(from));
  if (Error error = copyFile(from, to, write))
    return error;
  std::error_code error = sys::fs::setPermissions(
      to, sys::fs::owner_write | sys::fs::all_read | sys::fs::all_exe);
  return error ? makeError(to + ": " + error.message()) : Error::success();
}

/// Copies the cases below `from`, each to its own place below `to`.
static Error copyCases(StringRef from, StringRef to) {
  Expected<std::vector<std::string>> files = listCaseFiles(from);
  if (!files)
    return files.takeError();
  for (StringRef file : *files)
    if (Error error = copyFile(file, joinPath(to, file.substr(from.size()))))
      return error;
  return Error::success();
}

/// Each executor that can be had, with and without the fixes, and the planted
/// builds that are in use.
static std::vector<std::string> listPrograms() {
  std::vector<std::string> programs{siblingProgram("rollfuzz")};
  for (const TargetInfo &target : allTargets())
    for (Build build : {Build::Stock, Build::Planted, Build::Fixed})
      if (build != Build::Planted || &target == &defaultTarget() ||
          sys::fs::exists(executorPath(target, build)))
        if (auto program = expectedToOptional(buildExecutor(target, build)))
          programs.push_back(*program);
  return programs;
}

Error rollfuzz::writePackage(StringRef file, StringRef corpus) {
  if (Error error = requireReplaceable(file))
    return error;
  std::vector<std::string> programs = listPrograms();
  ScratchFolder work;
  if (Error error = copyFile(siblingProgram(kTargetsFile),
                             work.path("bin/" + kTargetsFile)))
    return error;
  for (const std::string &program : programs)
    if (Error error = copyProgram(program, work.path("bin")))
      return error;
  if (Error error = copyCases(corpus, work.path("corpus")))
    return error;
  if (Error error = runTool({"tar", "--sort=name", "--owner=0", "--group=0",
                             "--numeric-owner", "--mode=u+w,go=u-w", "-czf",
                             "package", "bin", "corpus"},
                            work.path("."), work.path("log")))
    return error;
  return copyFile(work.path("package"), file, writeOutput);
}

static Error writeTarget(const Executor &executor, StringRef out,
                         StringRef corpus) {
  StringRef name = sys::path::filename(executor.program);
  ScratchFolder work;
  if (Error error =
          copyCases(joinPath(corpus, executor.target.name), work.path("seeds")))
    return error;
  if (Error error = runTool({"zip", "-qrDX", "../seeds.zip", "."},
                            work.path("seeds"), work.path("log")))
    return error;
  if (Error error =
          copyFile(work.path("seeds.zip"),
                   joinPath(out, name + "_seed_corpus.zip"), writeOutput))
    return error;
  // Left to itself, ClusterFuzz picks a length that would cut cases short.
  if (Error error = writeOutput(
          joinPath(out, name + ".options"),
          "[libfuzzer]\nmax_len = " + utostr(executor.description.maxBytes) +
              "\ndetect_leaks = 0\n"))
    return error;
  return copyProgram(executor.program, out, writeOutput);
}

Error rollfuzz::writeClusterFuzzFolder(StringRef out, StringRef corpus) {
  for (const TargetInfo &target : allTargets())
    if (Expected<Executor &> executor = Executor::of(target, Build::Stock);
        !executor)
      consumeError(executor.takeError());
    else if (Error error = writeTarget(*executor, out, corpus))
      return error;
  return Error::success();
}
