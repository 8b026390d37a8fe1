#include "src/support/Files.h"

#include "src/support/Quoting.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include "llvm/Support/raw_ostream.h"

#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <sys/stat.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

Error rollfuzz::makeError(const Twine &message) {
  return createStringError(inconvertibleErrorCode(), printable(message.str()));
}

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

// These return an errno, or 0.

/// A file system that cannot sync is no error.
static int syncFile(int file) {
  return fsync(file) < 0 && errno != EINVAL ? errno : 0;
}

static int syncFolderOf(StringRef path) {
  std::string name = sys::path::parent_path(path).str();
  int folder = open(name.empty() ? "." : name.c_str(), O_RDONLY | O_CLOEXEC);
  // A folder may be writable and not readable.
  if (folder < 0)
    return errno == EACCES ? 0 : errno;
  int error = syncFile(folder);
  close(folder);
  return error;
}

static int writeAll(int file, StringRef text, bool syncs = false) {
  while (!text.empty()) {
    ssize_t written = write(file, text.data(), text.size());
    if (written < 0 && errno != EINTR)
      return errno;
    text = text.drop_front(std::max<ssize_t>(written, 0));
  }
  return syncs ? syncFile(file) : 0;
}

static int writeInPlace(const std::string &path, StringRef text, bool syncs) {
  int file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (file < 0)
    return errno;
  int error = writeAll(file, text, syncs);
  return close(file) < 0 && !error ? errno : error;
}

/// The file has no name until it is whole, so not even SIGKILL leaves a part.
static int writeUnnamed(const std::string &folder, const std::string &path,
                        StringRef text, bool syncs) {
  int file = open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
  if (file < 0)
    return errno;
  int error = writeAll(file, text, syncs);
  std::string self = "/proc/self/fd/" + itostr(file);
  if (!error && linkat(AT_FDCWD, self.c_str(), AT_FDCWD, path.c_str(),
                       AT_SYMLINK_FOLLOW) < 0)
    error = errno;
  close(file);
  return error;
}

static int replaceFile(const std::string &folder, const std::string &path,
                       StringRef text, bool syncs) {
  if (!sys::fs::exists(path) && writeUnnamed(folder, path, text, syncs) == 0)
    return 0;
  std::string unplaced = (path + "." + Twine(getpid()) + kUnplacedSuffix).str();
  int error = writeUnnamed(folder, unplaced, text, syncs);
  // Some file systems, such as NFS, have no unnamed files.
  if (error && !is_contained({ENOSPC, EDQUOT, EFBIG}, error))
    error = writeInPlace(unplaced, text, syncs);
  // A file system without modes is no error.
  if (struct stat old{}; !error && stat(path.c_str(), &old) == 0)
    chmod(unplaced.c_str(), old.st_mode);
  if (!error && rename(unplaced.c_str(), path.c_str()) < 0)
    error = errno;
  if (error)
    unlink(unplaced.c_str());
  return error;
}

Error rollfuzz::makeFolder(StringRef path) {
  StringRef existing = path;
  while (!existing.empty() && !sys::fs::exists(existing))
    existing = sys::path::parent_path(existing);
  if (std::error_code error = sys::fs::create_directories(path))
    return errorIn(path, error.message());
  if (!sys::fs::is_directory(path))
    return errorIn(path, "not a folder");
  for (; path != existing; path = sys::path::parent_path(path))
    if (int error = syncFolderOf(path))
      return errorIn(path, strerror(error));
  return Error::success();
}

std::string rollfuzz::followLinks(StringRef path) {
  constexpr int kMostLinks = 40;
  std::filesystem::path file = path.str();
  std::error_code error;
  for (int links = 0; links < kMostLinks && is_symlink(file, error); ++links)
    file = file.parent_path() / read_symlink(file, error);
  return file;
}

// LLVM's writeToOutput would replace the signal handlers of ASan and libFuzzer.
static Error writeAnywhere(StringRef path, StringRef text, bool syncs) {
  StringRef folder = sys::path::parent_path(path);
  if (!folder.empty())
    if (Error error = makeFolder(folder))
      return error;
  int error = 0;
  if (path == "-" || path == "/dev/stdout") {
    outs().flush();
    error = writeAll(STDOUT_FILENO, text);
  } else if (path.starts_with("/dev/fd/") || path == "/dev/stderr" ||
             (sys::fs::exists(path) && !sys::fs::is_regular_file(path))) {
    error = writeInPlace(path.str(), text, /*syncs=*/false);
  } else {
    std::string file = followLinks(path);
    folder = sys::path::parent_path(file);
    error = replaceFile(folder.empty() ? "." : folder.str(), file, text, syncs);
    if (syncs && !error)
      error = syncFolderOf(file);
  }
  return error ? errorIn(path, strerror(error)) : Error::success();
}

Error rollfuzz::writeFile(StringRef path, StringRef text) {
  return writeAnywhere(path, text, /*syncs=*/false);
}

Error rollfuzz::writeDurably(StringRef path, StringRef text) {
  return writeAnywhere(path, text, /*syncs=*/true);
}

Expected<std::vector<std::string>> rollfuzz::listFiles(StringRef folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (sys::fs::recursive_directory_iterator at(folder, error), end;
       at != end && !error; at.increment(error))
    if (!sys::fs::is_directory(at->path()))
      files.push_back(at->path());
  if (error)
    return errorIn(folder, error.message());
  sort(files);
  return files;
}

Expected<std::vector<std::string>> rollfuzz::listCaseFiles(StringRef path) {
  if (!sys::fs::is_directory(path))
    return std::vector{path.str()};
  Expected<std::vector<std::string>> files = listFiles(path);
  if (files)
    erase_if(*files, [&](StringRef file) {
      StringRef extension = sys::path::extension(file);
      StringRef below = file.substr(path.rtrim('/').size());
      return below.contains("/.") ||
             (!extension.empty() && !extension.equals_insensitive(".mlir"));
    });
  return files;
}

bool rollfuzz::isInside(StringRef path, StringRef folder) {
  SmallString<256> realPath, realFolder;
  return !sys::fs::real_path(path, realPath) &&
         !sys::fs::real_path(folder, realFolder) &&
         realPath.starts_with(realFolder.str().rtrim('/').str() + "/");
}
