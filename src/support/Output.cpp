#include "src/support/Output.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

#include <fstream>

using namespace llvm;
using namespace rollfuzz;

static bool isPlainFile(StringRef path) {
  return path != "-" && !path.starts_with("/dev/") &&
         sys::fs::is_regular_file(path);
}

static std::string listBeside(StringRef file) {
  return joinPath(sys::path::parent_path(file), kWrittenList);
}

static std::string entryFor(StringRef file, StringRef text) {
  return utohexstr(xxh3_64bits(text), /*LowerCase=*/true) + " " +
         sys::path::filename(file).str() + "\n";
}

/// `next` is what is about to be written, if that is known.
static Error checkNothingIsLost(StringRef path, std::optional<StringRef> next) {
  if (!isPlainFile(path))
    return Error::success();
  std::string file = followLinks(path);
  Expected<std::string> text = readFile(file, /*limit=*/SIZE_MAX);
  if (!text)
    return text.takeError();
  std::string list =
      expectedToOptional(readFile(listBeside(file))).value_or("");
  if (text->empty() || next == StringRef(*text) ||
      StringRef(list).contains(entryFor(file, *text)))
    return Error::success();
  bool wasOurs =
      StringRef(list).contains((" " + sys::path::filename(file) + "\n").str());
  return makeError(path +
                   (wasOurs ? ": it has been edited since rollfuzz wrote it"
                            : ": rollfuzz has no record of writing it") +
                   ", so it is not replaced; remove it, or choose another "
                   "place");
}

Error rollfuzz::requireReplaceable(StringRef path) {
  return checkNothingIsLost(path, std::nullopt);
}

Error rollfuzz::requireReplaceable(StringRef path, StringRef input) {
  if (isPlainFile(path) && sys::fs::equivalent(path, input))
    return makeError(path + ": the output would replace its own input; give "
                            "-o another file");
  return requireReplaceable(path);
}

Error rollfuzz::writeOutput(StringRef path, StringRef text) {
  if (Error error = checkNothingIsLost(path, text))
    return error;
  if (Error error = writeFile(path, text))
    return error;
  if (!isPlainFile(path))
    return Error::success();
  // Appending keeps the entries of commands that write here at the same time.
  std::string file = followLinks(path), list = listBeside(file),
              entry = entryFor(file, text);
  if (StringRef(expectedToOptional(readFile(list)).value_or(""))
          .contains(entry))
    return Error::success();
  std::ofstream out(list, std::ios::app);
  return out << entry << std::flush ? Error::success()
                                    : makeError(list + ": " + strerror(errno));
}

Error rollfuzz::writeOutputs(
    ArrayRef<std::pair<std::string, std::string>> files) {
  for (const auto &[path, text] : files)
    if (Error error = checkNothingIsLost(path, text))
      return error;
  for (const auto &[path, text] : files)
    if (Error error = writeOutput(path, text))
      return error;
  return Error::success();
}
