#include "src/engine/targets/OwnTool.h"

#include "src/protocol/Tool.h"
#include "src/support/Files.h"
#include "src/support/ScratchFolder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using namespace rollfuzz;

/// The first line that the program prints when it is asked for its version.
static std::string askIdentity(StringRef program) {
  constexpr unsigned kMostSeconds = 20;
  constexpr size_t kMostBytes = 200;
  ScratchFolder folder;
  std::string answer = folder.path("answer");
  sys::ExecuteAndWait(program, {program, kIdentifyFlag}, std::nullopt,
                      {StringRef(), StringRef(answer), StringRef()},
                      kMostSeconds);
  std::string text =
      expectedToOptional(readFile(answer, kMostBytes)).value_or("");
  return StringRef(text).split('\n').first.str();
}

Error rollfuzz::chooseTool(StringRef path) {
  auto refuse = [&](const Twine &why) {
    return makeError("--tool " + path + ": " + why);
  };
  SmallString<256> program(path);
  if (!path.empty() && !sys::fs::exists(path))
    if (ErrorOr<std::string> found = sys::findProgramByName(path))
      program = *found;
  if (!sys::fs::exists(program))
    return refuse("no such program");
  if (!sys::fs::can_execute(program) || sys::fs::make_absolute(program))
    return refuse("it is not a program that can be run");
  sys::path::remove_dots(program);
  std::string identity = askIdentity(program);
  StringRef version = identity;
  if (!version.consume_front(kIdentityPrefix))
    return refuse("it lacks rollfuzz's library, or has an older version of it; "
                  "link it with what scripts/library builds");
  if (version != libraryVersion())
    return refuse("it has another version of rollfuzz's library, " + version +
                  " and not " + libraryVersion() +
                  "; run scripts/library, and link it again");
  setenv(kToolVariable, program.c_str(), /*replace=*/1);
  return Error::success();
}

std::string rollfuzz::chosenTool() {
  const char *path = getenv(kToolVariable);
  return path ? path : "";
}

StringRef rollfuzz::findToolOfCase(StringRef text) {
  StringRef line = text.split("// RUN: ").second.split('\n').first;
  auto [program, flags] = line.split(" --");
  bool hasTwoSides = flags.starts_with(" ") || flags.contains(" -- ");
  return hasTwoSides && (!program.contains(' ') || program.starts_with("'"))
             ? program
             : "";
}
