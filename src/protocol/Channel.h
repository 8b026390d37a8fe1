// How a campaign talks to its workers, which are ordinary libFuzzer targets.

#ifndef ROLLFUZZ_PROTOCOL_CHANNEL_H
#define ROLLFUZZ_PROTOCOL_CHANNEL_H

#include "src/protocol/Verdict.h"

#include "llvm/Support/Error.h"

namespace rollfuzz {

/// The environment of a worker. The first two serve a bare target as well.
inline constexpr const char *kPlantVariable = "ROLLFUZZ_PLANT";
/// Signatures, separated by spaces, in place of the built-in known findings.
inline constexpr const char *kKnownVariable = "ROLLFUZZ_KNOWN_SIGNATURES";
/// The value of `fuzz --pipeline`.
inline constexpr const char *kPipelineVariable = "ROLLFUZZ_PIPELINE";
/// Flags of `opt` that every case of `fuzz pass` gets, one on each line.
inline constexpr const char *kFlagsVariable = "ROLLFUZZ_OPT_FLAGS";
/// A folder of the cases that were made of `fuzz --seeds`.
inline constexpr const char *kSeedsVariable = "ROLLFUZZ_SEEDS";
/// The number of a `Checks`.
inline constexpr const char *kChecksVariable = "ROLLFUZZ_CHECKS";
/// The file that holds the worker's `Counters`.
inline constexpr const char *kCountersVariable = "ROLLFUZZ_COUNTERS";
/// The folder for sightings. With it, a worker goes on after a finding.
inline constexpr const char *kInboxVariable = "ROLLFUZZ_INBOX";

/// The count in its `Counters` at which the worker ends.
inline constexpr const char *kCaseLimitVariable = "ROLLFUZZ_CASE_LIMIT";

/// The exit status of a worker that has posted a crash or a hang.
inline constexpr int kPostedCrash = 42;
/// That of one that could not post a sighting.
inline constexpr int kCannotWrite = 43;

/// The cases that ended in one way, for one cause.
struct EndingCount {
  uint64_t count;
  Ending ending;
  /// As in `Verdict`, and ended by a null.
  std::array<char, 247> cause;
};

/// The sum of the `Count`s with one topic and name.
struct CountRow {
  uint64_t times;
  /// The topic, a tab and the name, ended by a null. Empty if the row is free.
  std::array<char, 248> key;
};

/// A worker's totals, in a file that it and the campaign both map.
struct Counters {
  Statistics statistics;
  /// Those in use come first. A worker may be killed between two stores, so
  /// these, and not `statistics.cases`, say how many cases it has ended.
  std::array<EndingCount, 256> endings;
  /// A hash table.
  std::array<CountRow, 16384> counts;
  /// The driver's edges, and which of them any case has reached.
  uint32_t edgeCount;
  std::array<uint8_t, size_t{1} << 17> reachedEdges;
  /// Hashes of the latest cases that ended the worker. Its successors step over
  /// them, or one such case in the corpus would keep them all from starting.
  std::array<uint64_t, 1024> fatalCases;
  uint64_t fatalCount;
  /// Set by the campaign: no limit holds until each starting case has run. The
  /// worker then clears it.
  bool owesStartingCases;
  /// Until then: the hash of the case that is running, or 0.
  uint64_t runningCase;
  /// Set by the campaign, which judges an unknown finding of the driver case by
  /// case. Each case is then posted, until the hash of its signature is listed.
  bool postsEachCase;
  std::array<uint64_t, 1024> settledSignatures;
  uint64_t settledCount;

  void add(const Verdict &verdict);
};

/// False for a finding that is blamed on a real pass.
bool mayBeDriversFault(const Finding &finding);

/// Maps the file, making it if need be.
llvm::Expected<Counters &> mapCounters(llvm::StringRef path);
void unmapCounters(Counters &counters);

/// A case in which a worker saw a signature for the first time.
struct Sighting {
  std::string signature, text;
  /// Since the workers started.
  double seconds = 0;
  /// Its file in the inbox.
  std::string path;
};

/// The text of its file.
std::string printSighting(const Sighting &sighting);
/// Nothing if the text is no sighting's.
std::optional<Sighting> parseSighting(llvm::StringRef text,
                                      llvm::StringRef path);

llvm::Error postSighting(llvm::StringRef inbox, const Sighting &sighting);

/// The sightings in the inbox, oldest first. `seconds` is left as the file's
/// time since the epoch. The files stay.
std::vector<Sighting> readSightings(llvm::StringRef inbox);

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_CHANNEL_H
