#include "src/support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

#include <fstream>

using namespace llvm;
using namespace rollfuzz;

static Error errorIn(StringRef path, const Twine &cause) {
  return makeError(path + ": " + cause);
}

std::string rollfuzz::joinPath(const Twine &folder, const Twine &name) {
  SmallString<256> path;
  sys::path::append(path, folder, name);
  return std::string(path);
}

Expected<std::string> rollfuzz::readFile(StringRef path, size_t limit) {
  std::ifstream file(path.str(), std::ios::binary);
  std::string text;
  std::array<char, 16384> chunk;
  while (file && text.size() < limit) {
    file.read(chunk.data(), std::min(chunk.size(), limit - text.size()));
    text.append(chunk.data(), file.gcount());
  }
  if (!file && !file.eof())
    return errorIn(path, strerror(errno));
  return text;
}

Error rollfuzz::makeFolder(StringRef path) {
  if (std::error_code error = sys::fs::create_directories(path))
    return errorIn(path, error.message());
  if (!sys::fs::is_directory(path))
    return errorIn(path, "not a folder");
  return Error::success();
}

Error rollfuzz::writeFile(StringRef path, StringRef text) {
  if (StringRef folder = sys::path::parent_path(path); !folder.empty())
    if (Error error = makeFolder(folder))
      return error;
  return writeToOutput(path, [&](raw_ostream &out) {
    (out << text).flush();
    // The stream of a real file would end the process over an unread error.
    auto *file = path == "-" || path == "/dev/null"
                     ? nullptr
                     : static_cast<raw_fd_ostream *>(&out);
    std::error_code error = file ? file->error() : std::error_code();
    if (error)
      file->clear_error();
    return error ? errorIn(path, error.message()) : Error::success();
  });
}

Expected<std::vector<std::string>> rollfuzz::listCaseFiles(StringRef path) {
  if (!sys::fs::is_directory(path))
    return std::vector{path.str()};
  std::vector<std::string> files;
  std::error_code error;
  for (sys::fs::recursive_directory_iterator at(path, error), end;
       at != end && !error; at.increment(error)) {
    StringRef extension = sys::path::extension(at->path());
    if ((extension.empty() || extension == ".mlir") &&
        !sys::fs::is_directory(at->path()))
      files.push_back(at->path());
  }
  if (error)
    return errorIn(path, error.message());
  sort(files);
  return files;
}

std::string rollfuzz::shellWord(StringRef text) {
  if (!text.empty() && all_of(text, [](char c) {
        return isAlnum(c) || StringRef("_-+./:=,@").contains(c);
      }))
    return text.str();
  return "'" + join(split(text, '\''), "'\\''") + "'";
}

std::string rollfuzz::siblingProgram(const Twine &name) {
  std::string self = sys::fs::getMainExecutable("", nullptr);
  return joinPath(sys::path::parent_path(self), name);
}
