#include "src/campaign/Package.h"

#include "src/support/ScratchFolder.h"
#include "src/target/Targets.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

static Error copyFile(StringRef from, StringRef to) {
  Expected<std::string> bytes = readFile(from, /*limit=*/SIZE_MAX);
  return bytes ? writeFile(to, *bytes) : bytes.takeError();
}

static Error copyProgram(StringRef from, StringRef folder) {
  std::string to = joinPath(folder, sys::path::filename(from));
  if (Error error = copyFile(from, to))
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

static Expected<std::vector<std::string>> listPrograms() {
  Expected<std::vector<std::string>> files = listFiles(siblingProgram("."));
  if (files)
    erase_if(*files, [](StringRef file) {
      StringRef name = sys::path::filename(file);
      // A coverage build is of no use without the driver's source.
      return !sys::fs::can_execute(file) || name.ends_with("_profiled") ||
             !(name.starts_with("rollfuzz") || name.contains("_fuzzer"));
    });
  return files;
}

Error rollfuzz::writePackage(StringRef file, StringRef corpus) {
  Expected<std::vector<std::string>> programs = listPrograms();
  if (!programs)
    return programs.takeError();
  ScratchFolder work;
  for (const std::string &program : *programs)
    if (Error error = copyProgram(program, work.path("bin")))
      return error;
  if (Error error = copyCases(corpus, work.path("corpus")))
    return error;
  if (Error error = runTool({"tar", "--sort=name", "--owner=0", "--group=0",
                             "--numeric-owner", "--mode=u+w,go=u-w", "-czf",
                             "package", "bin", "corpus"},
                            work.path("."), work.path("log")))
    return error;
  return copyFile(work.path("package"), file);
}

static Error writeTarget(TargetId id, StringRef out, StringRef corpus) {
  std::string name = kTargetNames[id] + std::string("_fuzzer");
  std::string program = siblingProgram(name);
  if (!sys::fs::exists(program))
    return Error::success();
  ScratchFolder work;
  if (Error error =
          copyCases(joinPath(corpus, kTargetNames[id]), work.path("seeds")))
    return error;
  if (Error error = runTool({"zip", "-qrDX", "../seeds.zip", "."},
                            work.path("seeds"), work.path("log")))
    return error;
  if (Error error = copyFile(work.path("seeds.zip"),
                             joinPath(out, name + "_seed_corpus.zip")))
    return error;
  // Left to itself, ClusterFuzz picks a length that would cut cases short.
  if (Error error =
          writeFile(joinPath(out, name + ".options"),
                    "[libfuzzer]\nmax_len = " + utostr(mostFuzzedBytes(id)) +
                        "\ndetect_leaks = 0\n"))
    return error;
  return copyProgram(program, out);
}

Error rollfuzz::writeClusterFuzzFolder(StringRef out, StringRef corpus) {
  for (size_t id = 0; id < kTargetNames.size(); ++id)
    if (Error error = writeTarget(static_cast<TargetId>(id), out, corpus))
      return error;
  return Error::success();
}
