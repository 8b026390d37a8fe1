#include "src/records/Folder.h"

#include "src/protocol/Channel.h"
#include "src/records/Report.h"
#include "src/records/Summary.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SHA1.h"

#include <fcntl.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

static constexpr StringLiteral kLockFile = "campaign.lock";

CampaignFolder::~CampaignFolder() {
  if (lock >= 0)
    close(lock);
}

static bool isUnplaced(StringRef path) {
  unsigned process = 0;
  return path.consume_back(kUnplacedSuffix) &&
         to_integer(path.rsplit('.').second, process);
}

/// The deepest files are findings/ID/NAME.
static void removeUnplaced(StringRef folder, int depth) {
  std::error_code error;
  for (sys::fs::directory_iterator at(folder, error), end; at != end && !error;
       at.increment(error)) {
    if (isUnplaced(at->path()))
      unlink(at->path().c_str());
    else if (depth > 0 && at->type() == sys::fs::file_type::directory_file)
      removeUnplaced(at->path(), depth - 1);
  }
}

/// For a folder that no campaign has locked. One may have been copied there.
static Error requireNoClash(const CampaignFolder &folder) {
  auto refuse = [&](const Twine &why) {
    return makeError(why + "; give the campaign another --out than " +
                     folder.path);
  };
  if (sys::fs::exists(folder.summary())) {
    Error error = loadSummary(folder.summary()).takeError();
    return error ? refuse(toString(std::move(error))) : Error::success();
  }
  for (const std::string &own : {folder.workers(), folder.inbox(),
                                 joinPath(folder.path, kFindingsFolder),
                                 joinPath(folder.path, kSymptomsFolder)})
    if (std::optional files = expectedToOptional(listFiles(own));
        sys::fs::exists(own) &&
        (!files || files->size() >
                       (own == folder.inbox() ? readSightings(own).size() : 0)))
      return refuse(own + " is no campaign's, and a campaign needs that name");
  return Error::success();
}

Error CampaignFolder::claim() {
  if (Error error = makeFolder(path))
    return error;
  std::string file = joinPath(path, kLockFile);
  if (!sys::fs::exists(file))
    if (Error error = requireNoClash(*this))
      return error;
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

std::string rollfuzz::savedReplayCommand(StringRef path, StringRef fault,
                                         StringRef tool) {
  SmallString<256> file(path), here;
  std::ignore = sys::fs::make_absolute(file);
  sys::path::remove_dots(file);
  std::string command = replayCommand(file, fault, tool);
  // The program is quoted already, and a shell joins words that touch.
  StringRef program = StringRef(command).split(' ').first.ltrim("$'");
  if (program.starts_with("/") || !program.contains('/') ||
      sys::fs::current_path(here))
    return command;
  return shellWord(here) + "/" + command;
}

std::vector<StringRef> rollfuzz::findReportLines(StringRef report,
                                                 StringRef label) {
  const std::string indent(kReportIndent, ' ');
  StringRef rest = report.split(("\n  " + label + " ").str()).second.ltrim(' ');
  std::vector<StringRef> lines;
  do {
    lines.push_back(rest.split('\n').first.rtrim());
    rest = rest.split('\n').second;
  } while (rest.consume_front(indent));
  return lines;
}

StringRef rollfuzz::findReportField(StringRef report, StringRef label) {
  return findReportLines(report, label).front();
}

std::vector<StringRef> rollfuzz::findSourcePlaces(StringRef report) {
  std::vector<StringRef> places;
  for (StringRef line : findReportLines(report, "source")) {
    line.consume_front("from ");
    if (line.contains(", in "))
      places.push_back(line);
  }
  return places;
}

std::string rollfuzz::nameOfCase(StringRef text) {
  return toHex(SHA1::hash(arrayRefFromStringRef(text)), /*LowerCase=*/true);
}

bool rollfuzz::isNameOfCase(StringRef name) {
  return name.size() == nameOfCase("").size() && all_of(name, isHexDigit);
}

std::string rollfuzz::idOf(StringRef signature) {
  return join(split(signature, '/'), ".");
}

Expected<std::vector<std::string>> rollfuzz::findCampaigns(StringRef path) {
  Expected<std::vector<std::string>> files = listFiles(path);
  if (!files)
    return files.takeError();
  std::set<std::string> folders;
  for (const std::string &file : *files)
    if (is_contained<StringRef>({kSummaryFile, kLockFile, "opt.lock"},
                                sys::path::filename(file)))
      folders.insert(sys::path::parent_path(file).str());
  return std::vector(folders.begin(), folders.end());
}
