#include "src/protocol/Channel.h"

#include "src/support/Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

static constexpr StringLiteral kHeader = "// seen as ";

static void addCount(MutableArrayRef<CountRow> rows, const Count &count) {
  std::string key =
      (count.topic + '\t' + count.name).substr(0, sizeof CountRow::key - 1);
  for (size_t step = 0, start = xxh3_64bits(key); step < rows.size(); ++step) {
    CountRow &row = rows[(start + step) % rows.size()];
    if (row.key.front() == 0)
      copy(key, row.key.begin());
    if (key == row.key.data()) {
      row.times += count.times;
      return;
    }
  }
}

void Counters::add(const Verdict &verdict) {
  for (const Count &count : verdict.counts)
    addCount(counts, count);
  if (verdict.statistics.cases == 0)
    return;
  statistics += verdict.statistics;
  StringRef cause =
      StringRef(verdict.cause).take_front(sizeof EndingCount::cause - 1);
  EndingCount *row = std::find_if(
      endings.begin(), endings.end() - 1, [&](const EndingCount &each) {
        return each.count == 0 ||
               (each.ending == verdict.ending && cause == each.cause.data());
      });
  if (row->count == 0)
    copy(cause, (*row = {0, verdict.ending}).cause.begin());
  ++row->count;
}

bool rollfuzz::mayBeDriversFault(const Finding &finding) {
  return !is_contained({Oracle::Pattern, Oracle::Accepted, Oracle::NoRollback,
                        Oracle::Legalize, Oracle::Result},
                       finding.signature.oracle) &&
         (finding.blame.empty() ||
          StringRef(finding.blame).starts_with("the driver"));
}

Expected<Counters &> rollfuzz::mapCounters(StringRef path) {
  int file = open(path.str().c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0644);
  // Allocated now, because a full disk would end a later store with SIGBUS.
  int error = file < 0 ? errno : posix_fallocate(file, 0, sizeof(Counters));
  void *memory = error ? MAP_FAILED
                       : mmap(nullptr, sizeof(Counters), PROT_READ | PROT_WRITE,
                              MAP_SHARED, file, 0);
  if (memory == MAP_FAILED && !error)
    error = errno;
  close(file);
  if (error) {
    unlink(path.str().c_str());
    return makeError(path + ": " + strerror(error));
  }
  return *static_cast<Counters *>(memory);
}

void rollfuzz::unmapCounters(Counters &counters) {
  munmap(&counters, sizeof counters);
}

std::string rollfuzz::printSighting(const Sighting &sighting) {
  return (kHeader + sighting.signature + "\n" + sighting.text).str();
}

std::optional<Sighting> rollfuzz::parseSighting(StringRef text,
                                                StringRef path) {
  text.consume_front("\xEF\xBB\xBF");
  auto [header, body] = text.split('\n');
  if (!header.consume_front(kHeader))
    return std::nullopt;
  return Sighting{header.trim().str(), body.str(), 0, path.str()};
}

Error rollfuzz::postSighting(StringRef inbox, const Sighting &sighting) {
  std::string text = printSighting(sighting);
  // Files' own times are too coarse to keep the order of sightings.
  uint64_t now = std::chrono::system_clock::now().time_since_epoch().count();
  return writeFile(joinPath(inbox, formatv("{0:x-16}-{1:x-16}.mlir", now,
                                           xxh3_64bits(text))),
                   text);
}

std::vector<Sighting> rollfuzz::readSightings(StringRef inbox) {
  std::vector<Sighting> sightings;
  for (const std::string &path : expectedToOptional(listCaseFiles(inbox))
                                     .value_or(std::vector<std::string>())) {
    std::optional<Sighting> sighting =
        parseSighting(expectedToOptional(readFile(path)).value_or(""), path);
    sys::fs::file_status status;
    if (!sighting || sys::fs::status(path, status))
      continue;
    sighting->seconds = std::chrono::duration<double>(
                            status.getLastModificationTime().time_since_epoch())
                            .count();
    sightings.push_back(std::move(*sighting));
  }
  return sightings;
}
