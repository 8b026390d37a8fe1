// What the engine asks of an executor, and what it gets back.

#ifndef ROLLFUZZ_PROTOCOL_MESSAGES_H
#define ROLLFUZZ_PROTOCOL_MESSAGES_H

#include "src/protocol/Verdict.h"

#include <chrono>
#include <cstdio>

namespace rollfuzz {

/// The executor's first argument, followed by the number of its socket. Any
/// other command line is libFuzzer's.
inline constexpr llvm::StringLiteral kServeFlag = "--serve=";
/// The same, followed by the name of one of the target's own commands.
inline constexpr llvm::StringLiteral kCommandFlag = "--command=";

/// No target takes a larger case.
inline constexpr size_t kMostCaseBytes = size_t{1} << 24;

using Clock = std::chrono::steady_clock;

/// src/executor has a function of each name.
enum class Verb : uint8_t {
  Describe,
  /// Gives the case as its target prints it.
  Read,
  Check,
  Explain,
  /// Checks in the executor's own process, for a debugger, and exits.
  Debug,
  Reduce,
  Worsen,
  FindClues,
  /// Checks the cases in `Request::words` over and over, in its own process.
  Time,
  /// One of `Target::services`, named by the first of `Request::words`.
  Serve,
};

struct Request {
  Verb verb;
  CheckOptions options;
  std::string signature;
  /// How long the work may take.
  double seconds = 1e9;
  std::vector<std::string> words;
  /// A case, and the file that errors name. Without a file there is no case.
  std::string text, file;
  /// The planted fault to switch on, if any.
  std::string fault;
  /// Stands in for `options.known`.
  std::vector<std::string> known;

  static Request toServe(const std::string &service) {
    Request request{Verb::Serve};
    request.words = {service};
    return request;
  }

  auto fields() {
    return std::tie(verb, text, file, options, signature, seconds, words, fault,
                    known);
  }
};

struct FaultDescription {
  std::string name, change, part;
  bool isCore;
  std::string whyHarmless, whyUnseen;
  auto fields() {
    return std::tie(name, change, part, isCore, whyHarmless, whyUnseen);
  }
};

struct Description {
  /// Of a case that the fuzzer makes.
  size_t maxBytes = 0;
  /// One bug can have several signatures, which a campaign is to group.
  bool hasSymptoms = false;
  std::vector<FaultDescription> faults;
  auto fields() { return std::tie(maxBytes, hasSymptoms, faults); }
};

/// A verb fills in only what it is about.
struct Reply {
  /// If set, nothing else is.
  std::string error;
  std::string text;
  /// Why the case cannot run on this MLIR; empty if it can.
  std::string missingApi;
  Verdict verdict;
  std::vector<std::string> clues;
  double cpuSeconds = 0;
  Description description;

  auto fields() {
    return std::tie(error, text, missingApi, verdict, clues, cpuSeconds,
                    description);
  }
};

/// One end of the socket between the two. It owns the descriptor.
class Connection {
public:
  explicit Connection(int socket) : stream(fdopen(socket, "r")) {}
  Connection(const Connection &) = delete;
  ~Connection() { fclose(stream); }

  /// These are for `Request` and `Reply`. If the other end is gone, the first
  /// does nothing and the second gives false.
  template <typename Message>
  void send(const Message &message);
  template <typename Message>
  bool receive(Message &message);

private:
  FILE *stream;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_MESSAGES_H
