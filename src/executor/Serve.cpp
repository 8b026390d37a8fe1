#include "src/executor/Serve.h"

#include "src/executor/Causes.h"
#include "src/executor/FaultReplay.h"
#include "src/executor/Isolate.h"
#include "src/executor/Patience.h"
#include "src/executor/SecondFaults.h"
#include "src/executor/Variants.h"
#include "src/protocol/Json.h"
#include "src/support/ExitStatus.h"
#include "src/support/Fault.h"
#include "src/support/Files.h"

#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

static Description describe() {
  Description description{kTarget.maxBytes, kTarget.hasSymptoms};
  for (const Fault &fault : plantedFaults)
    if (fault.exists())
      description.faults.push_back({fault.name.str(), fault.change.str(),
                                    fault.part, fault.isCore, fault.whyHarmless,
                                    fault.whyUnseen});
  return description;
}

static Reply timeChecks(const Request &request) {
  std::vector<InputRef> inputs;
  inputs.reserve(request.words.size());
  for (const std::string &text : request.words)
    inputs.push_back(cantFail(kTarget.read(text, "")));
  Reply reply;
  for (clock_t start = clock(); reply.cpuSeconds < request.seconds;) {
    for (const InputRef &input : inputs) {
      FindingLog log(request.options);
      input->check(log);
      reply.verdict.statistics += log.verdict.statistics;
    }
    reply.cpuSeconds = static_cast<double>(clock() - start) / CLOCKS_PER_SEC;
  }
  return reply;
}

/// A case that cannot be read or run here gets an empty verdict.
static std::vector<Verdict> checkTexts(ArrayRef<std::string> texts,
                                       const CheckOptions &options) {
  std::vector<InputRef> inputs;
  std::vector<size_t> places;
  for (auto [place, text] : enumerate(texts)) {
    InputRef input =
        expectedToOptional(kTarget.read(text, "")).value_or(nullptr);
    if (!input || !input->findMissingApi().empty())
      continue;
    inputs.push_back(input);
    places.push_back(place);
  }
  std::vector<Verdict> verdicts(texts.size());
  for (auto [place, verdict] : zip(places, checkEach(inputs, options)))
    verdicts[place] = verdict;
  return verdicts;
}

static Reply runService(const Request &request, const InputRef &input) {
  // Every target has these four.
  if (request.words.front() == "second-faults")
    return {"", encodeLine(findSecondFaults(
                    *input, ArrayRef(request.words).drop_front(),
                    request.options))};
  if (request.words.front() == "replay-faults")
    return {"", encodeLine(replayFaults(request.words[1],
                                        ArrayRef(request.words).drop_front(2),
                                        request.options))};
  if (request.words.front() == "vary")
    return {"",
            encodeLine(makeVariants(input, request.signature, request.options,
                                    std::stoul(request.words.back())))};
  if (request.words.front() == "check-each")
    return {"", encodeLine(checkTexts(ArrayRef(request.words).drop_front(),
                                      request.options))};
  for (const Service &service : kTarget.services) {
    if (service.name != request.words.front())
      continue;
    Expected<std::string> text = service.run(request, input.get());
    return text ? Reply{"", *text} : Reply{toString(text.takeError())};
  }
  return {request.words.front() + " is for another target"};
}

/// But for `Debug` and `Time`, a case runs only in a child of this process, so
/// that each gets a fresh driver.
static Reply answer(const Request &request) {
  const StringSet<> &known = *request.options.known;
  auto deadline =
      Clock::now() + std::chrono::duration_cast<Clock::duration>(
                         std::chrono::duration<double>(request.seconds));
  Reply reply;
  InputRef input;
  if (!request.file.empty())
    if (Error error = kTarget.read(request.text, request.file).moveInto(input))
      return {toString(std::move(error))};
  switch (request.verb) {
  case Verb::Describe:
    reply.description = describe();
    break;
  case Verb::Read:
    return {"", input->print(), input->findMissingApi()};
  case Verb::Check:
    reply.verdict = checkPatiently(*input, request.options, checkIsolated);
    break;
  case Verb::Explain:
    reply.verdict = checkPatiently(*input, request.options, explainIsolated);
    break;
  case Verb::Debug: {
    FindingLog log(request.options);
    input->check(log);
    _exit(log.root() ? kFinding : kNothingNew);
  }
  case Verb::Reduce:
    input = reduce(input, request.signature, known, deadline);
    return {"", input ? input->print() : ""};
  case Verb::Worsen:
    return {"", worsen(input, request.signature, known, deadline)->print()};
  case Verb::FindClues:
    append_range(reply.clues,
                 findClues(*input, request.signature, known, deadline));
    break;
  case Verb::Time:
    return timeChecks(request);
  case Verb::Serve:
    return runService(request, input);
  }
  return reply;
}

void rollfuzz::serveIfAsked(int argc, char **argv) {
  std::vector<std::string> words(argv, argv + argc);
  StringRef flag = argc > 1 ? argv[1] : "";
  if (flag.starts_with(kCommandFlag) && kTarget.runCommand)
    exit(kTarget.runCommand(ArrayRef(words).take_front(2),
                            ArrayRef(words).drop_front(2)));
  int socket = 0;
  if (!flag.consume_front(kServeFlag) || flag.getAsInteger(10, socket))
    return;
  Connection engine(socket);
  for (Request request; engine.receive(request);) {
    StringSet<> known;
    for (const std::string &signature : request.known)
      known.insert(signature);
    request.options.known = &known;
    plantFault(request.fault);
    engine.send(answer(request));
  }
  _exit(0);
}
