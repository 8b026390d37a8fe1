#include "src/records/Folder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <fcntl.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

CampaignFolder::~CampaignFolder() {
  if (lock >= 0)
    close(lock);
}

/// The deepest files are findings/ID/NAME.
static void removeUnplaced(StringRef folder, int depth) {
  std::error_code error;
  for (sys::fs::directory_iterator at(folder, error), end; at != end && !error;
       at.increment(error)) {
    if (StringRef(at->path()).ends_with(kUnplacedSuffix))
      unlink(at->path().c_str());
    else if (depth > 0 && at->type() == sys::fs::file_type::directory_file)
      removeUnplaced(at->path(), depth - 1);
  }
}

Error CampaignFolder::claim() {
  if (Error error = makeFolder(path))
    return error;
  std::string file = joinPath(path, "campaign.lock");
  if ((lock = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) < 0)
    return makeError(file + ": " + strerror(errno));
  // No child inherits this kind of lock, so it ends when this process does.
  struct flock whole{F_WRLCK};
  if (fcntl(lock, F_SETLK, &whole) < 0) {
    if (errno != EAGAIN && errno != EACCES)
      return makeError(file + ": " + strerror(errno));
    fcntl(lock, F_GETLK, &whole);
    return makeError(path + " is in use by another campaign (process " +
                     Twine(whole.l_pid) + "); give this one another --out");
  }
  removeUnplaced(path, /*depth=*/2);
  return Error::success();
}

std::string rollfuzz::idOf(StringRef signature) {
  return join(split(signature, '/'), ".");
}

Expected<std::vector<std::string>> rollfuzz::findCampaigns(StringRef path) {
  Expected<std::vector<std::string>> files = listFiles(path);
  if (!files)
    return files.takeError();
  std::vector<std::string> folders;
  for (const std::string &file : *files)
    if (sys::path::filename(file) == kSummaryFile)
      folders.push_back(sys::path::parent_path(file).str());
  return folders;
}
