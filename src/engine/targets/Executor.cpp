#include "src/engine/targets/Executor.h"

#include "src/engine/targets/OwnTool.h"
#include "src/protocol/Json.h"
#include "src/records/Report.h"
#include "src/support/ChildProcess.h"
#include "src/support/ExitStatus.h"
#include "src/support/Files.h"
#include "src/support/Programs.h"
#include "src/support/Version.h"

#include "llvm/ADT/StringExtras.h"

#include <csignal>
#include <list>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

Executor::Executor(const TargetInfo &target, std::string program)
    : target(target), program(std::move(program)) {
  description = orExit(ask({Verb::Describe})).description;
}

Build rollfuzz::chosenBuild() {
  return plantedFault.empty()        ? Build::Stock
         : plantedFault == kAllFixes ? Build::Fixed
                                     : Build::Planted;
}

Expected<Executor &> Executor::of(const TargetInfo &target, Build build) {
  static std::list<Executor> running;
  for (Executor &executor : running)
    if (&executor.target == &target &&
        (executor.program == executorPath(target, build) ||
         (build == Build::Stock && !executor.description.faults.empty())))
      return executor;
  Expected<std::string> program = buildExecutor(target, build);
  if (!program)
    return program.takeError();
  return running.emplace_back(target, *program);
}

void Executor::start() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) < 0)
    orExit(makeError("cannot start " + program + ": " + strerror(errno)));
  owner = getpid();
  if ((process = forkTied()) == 0) {
    // A Ctrl-C is for the engine, which may want a last answer.
    signal(SIGINT, SIG_IGN);
    Error error =
        becomeProgram({program, kServeFlag.str() + itostr(dup(ends[1]))});
    errs() << "rollfuzz: " << toString(std::move(error)) << '\n';
    _exit(kTrouble);
  }
  close(ends[1]);
  connection.emplace(ends[0]);
}

void Executor::stop() {
  connection.reset();
  if (std::exchange(owner, 0) == getpid())
    killAndWait(process);
}

static Request completed(Request request) {
  request.fault = plantedFault;
  if (request.options.known)
    for (StringRef signature : request.options.known->keys())
      request.known.push_back(signature.str());
  return request;
}

Expected<Reply> Executor::ask(Request request) {
  if (owner != getpid())
    start();
  std::string subject = request.file.empty() ? "" : request.file + ": ";
  connection->send(completed(std::move(request)));
  Reply reply;
  if (!connection->receive(reply)) {
    stop();
    return makeError(subject + program + " ended without an answer");
  }
  if (!reply.error.empty())
    return makeError(reply.error);
  return reply;
}

Expected<std::vector<std::string>> Executor::commandFor(Request request) const {
  int file = memfd_create("request", 0);
  if (Error error = writeFile("/dev/fd/" + itostr(file),
                              encodeLine(completed(std::move(request)))))
    return std::move(error);
  return std::vector{program, kServeFlag.str() + itostr(file)};
}

bool Executor::hasFault(StringRef name) const {
  return any_of(description.faults, [&](const FaultDescription &fault) {
    return fault.name == name;
  });
}

Error rollfuzz::requireFault(ArrayRef<const TargetInfo *> targets) {
  if (chosenBuild() != Build::Planted)
    return Error::success();
  std::string hint = "`rollfuzz bench list --all` names those that can";
  for (const TargetInfo *target : targets) {
    Expected<Executor &> executor = Executor::of(*target);
    if (!executor)
      return executor.takeError();
    if (executor->hasFault(plantedFault))
      return Error::success();
    constexpr size_t kMostToList = 20;
    if (const auto &faults = executor->description.faults;
        faults.size() <= kMostToList)
      hint = "these can: " + join(map_range(faults,
                                            [](const FaultDescription &fault) {
                                              return fault.name;
                                            }),
                                  ", ");
  }
  return makeError("no fault named '" + plantedFault +
                   "' can be planted in MLIR " + kMlirRelease + "; " + hint);
}

Expected<Reply> LoadedCase::ask(Request request) const {
  request.text = text;
  request.file = file;
  Expected<Executor &> own = executor ? *executor : Executor::of(*target);
  return own ? own->ask(std::move(request)) : own.takeError();
}

Verdict LoadedCase::check(const CheckOptions &options) const {
  return orExit(ask({Verb::Check, options})).verdict;
}

Verdict LoadedCase::explain(const CheckOptions &options) const {
  return orExit(ask({Verb::Explain, options})).verdict;
}

static Request workOn(Verb verb, const std::string &signature,
                      const StringSet<> &known, Clock::time_point deadline) {
  std::chrono::duration<double> left = deadline - Clock::now();
  return {verb, CheckOptions::inFull(known), signature,
          std::min(left.count(), Request().seconds)};
}

std::optional<LoadedCase> LoadedCase::reduce(const std::string &signature,
                                             const StringSet<> &known,
                                             Clock::time_point deadline) const {
  std::string small =
      orExit(ask(workOn(Verb::Reduce, signature, known, deadline))).text;
  if (small.empty())
    return std::nullopt;
  LoadedCase reduced{target, small, file, small, "", executor};
  // Reducing waits only briefly for a hang, and may end at a case that is slow.
  auto shows = [&](const LoadedCase &input) {
    return input.check(CheckOptions::inFull(known)).find(signature) != nullptr;
  };
  if (!Signature::parse(signature).isHang() || shows(reduced))
    return reduced;
  return shows(*this) ? std::optional(*this) : std::nullopt;
}

LoadedCase LoadedCase::worsen(const std::string &signature,
                              const StringSet<> &known,
                              Clock::time_point deadline) const {
  std::string worse =
      orExit(ask(workOn(Verb::Worsen, signature, known, deadline))).text;
  return {target, worse, file, worse, "", executor};
}

std::vector<std::string>
LoadedCase::findClues(const std::string &signature, const StringSet<> &known,
                      Clock::time_point deadline) const {
  return orExit(ask(workOn(Verb::FindClues, signature, known, deadline))).clues;
}

Error rollfuzz::requireReadable(const TargetInfo &target, StringRef text,
                                StringRef file) {
  if (text.size() > target.mostBytes)
    return makeError(file + ":1: the case is larger than the " +
                     Twine(target.mostBytes) + " bytes that a " + target.name +
                     " case may have");
  if (StringRef tool = findToolOfCase(text);
      !tool.empty() && chosenTool().empty())
    return makeError(file + ": the case is for " + tool +
                     "; add --tool with that program's path");
  if (isOrdinaryLitTest(text) && chosenTool().empty() &&
      !text.contains("mlir-opt"))
    return makeError(file + ": no RUN line is for mlir-opt; add --tool with "
                            "the path of your own tool");
  return Error::success();
}

Expected<LoadedCase> rollfuzz::readCase(const TargetInfo &target,
                                        StringRef text, StringRef file) {
  if (Error error = requireReadable(target, text, file))
    return std::move(error);
  LoadedCase loaded{&target, text.str(), file.str(), text.str()};
  if (Error error = Executor::of(target).takeError()) {
    loaded.missingApi = toString(std::move(error));
    return loaded;
  }
  Expected<Reply> reply = loaded.ask({Verb::Read});
  if (!reply)
    return reply.takeError();
  loaded.printed = reply->text;
  loaded.missingApi = reply->missingApi;
  return loaded;
}

Expected<LoadedCase> rollfuzz::loadCase(StringRef path) {
  // One byte past a limit is enough to refuse the file.
  Expected<std::string> text = readFile(path, kMostCaseBytes + 1);
  return text ? readCase(targetOfText(*text), *text, path) : text.takeError();
}

Expected<LoadedCase> rollfuzz::loadRunnableCase(StringRef path) {
  Expected<LoadedCase> input = loadCase(path);
  if (input && !input->missingApi.empty())
    return makeError(path + ": " + input->missingApi);
  return input;
}
