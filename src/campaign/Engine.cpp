#include "src/campaign/Engine.h"

#include "src/campaign/Channel.h"
#include "src/oracle/Sanity.h"
#include "src/probe/Fault.h"
#include "src/support/ExitStatus.h"
#include "src/triage/BuiltInKnown.h"
#include "src/triage/Report.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <unistd.h>
#include <unordered_map>

using namespace llvm;
using namespace rollfuzz;

// The driver's edge counters; the linker names the ends of their section.
extern uint8_t firstEdge[] asm("__start___sancov_cntrs");
extern uint8_t pastLastEdge[] asm("__stop___sancov_cntrs");

namespace {
struct Engine {
  const Target *target = nullptr;
  StringSet<> known, posted;
  CheckOptions options;
  std::string inbox;
  Counters *counters = nullptr;

  /// Parsing costs more than checking, so recent cases are kept by their text.
  std::unordered_map<uint64_t, InputRef> parsed;
  std::string lastText;
  InputRef lastInput;
  /// The bytes being checked.
  StringRef current;
};
} // namespace

static Engine &state() {
  static Engine &engine = *new Engine;
  return engine;
}

static StringRef environment(const char *name) {
  const char *value = getenv(name);
  return value ? value : "";
}

[[noreturn]] static void giveUp(const Twine &reason, int status = kTrouble) {
  errs() << "rollfuzz: " << reason << '\n';
  _exit(status);
}

static InputRef inputFor(StringRef text) {
  constexpr size_t kMostRemembered = 10000;
  Engine &engine = state();
  if (engine.lastInput && text == engine.lastText)
    return engine.lastInput;
  uint64_t hash = xxh3_64bits(text);
  if (auto found = engine.parsed.find(hash); found != engine.parsed.end())
    return found->second;
  InputRef input =
      expectedToOptional(engine.target->read(text, "input")).value_or(nullptr);
  if (input && !input->findMissingApi().empty())
    input = nullptr;
  if (engine.parsed.size() == kMostRemembered)
    engine.parsed.clear();
  return engine.parsed[hash] = input;
}

/// Tells the campaign of each signature once. Returns the first new finding.
static const Finding *handleFindings(const Verdict &verdict) {
  Engine &engine = state();
  const Finding *firstNew = nullptr;
  for (const Finding &finding : verdict.findings) {
    if (!firstNew && !engine.known.contains(finding.signature))
      firstNew = &finding;
    if (engine.inbox.empty() || !engine.posted.insert(finding.signature).second)
      continue;
    if (Error error = postSighting(engine.inbox,
                                   {finding.signature, engine.current.str()}))
      giveUp(toString(std::move(error)), kCannotWrite);
  }
  return firstNew;
}

static void announce(const Finding &finding) {
  errs()
      << "rollfuzz: new finding: " << finding.signature
      << "\nrollfuzz: `rollfuzz repro FILE` explains the input saved below\n";
}

static bool wasFatal(const Counters &counters, StringRef text) {
  return counters.fatalCount > 0 &&
         is_contained(
             ArrayRef(counters.fatalCases).take_front(counters.fatalCount),
             xxh3_64bits(text));
}

static void onCrash(FindingLog &log) {
  const Finding *finding = handleFindings(log.verdict);
  if (Counters *counters = state().counters)
    counters->fatalCases[counters->fatalCount++ % counters->fatalCases.size()] =
        xxh3_64bits(state().current);
  // The campaign has the case, and starts another worker.
  if (!state().inbox.empty())
    _exit(kPostedCrash);
  if (finding)
    announce(*finding);
}

static void loadKnown(StringSet<> &known) {
  if (getenv(kKnownVariable)) {
    for (StringRef signature : split(environment(kKnownVariable), ' '))
      known.insert(signature);
    return;
  }
  known = signaturesOf(builtInKnownFindings());
}

void engine::initialize(const Target &target, int &argc, char **&argv) {
  Engine &engine = state();
  engine.target = &target;
  if (!plantFault(environment(kPlantVariable)))
    giveUp("this build has no fault named '" + environment(kPlantVariable) +
           "'");
  loadKnown(engine.known);
  engine.options.known = &engine.known;
  engine.options.stopsBeforeKnown = true;
  if (unsigned checks = 0;
      !environment(kChecksVariable).getAsInteger(10, checks))
    engine.options.checks = static_cast<Checks>(checks);
  engine.inbox = environment(kInboxVariable);
  if (StringRef path = environment(kCountersVariable); !path.empty()) {
    Expected<Counters &> counters = mapCounters(path);
    if (!counters)
      giveUp(toString(counters.takeError()));
    engine.counters = &*counters;
    counters->edgeCount = std::min<size_t>(pastLastEdge - firstEdge,
                                           counters->reachedEdges.size());
  }
  trapCrashes(onCrash);

  // libFuzzer's default would cut cases short. A later flag overrides this one.
  static std::string maxLength = "-max_len=" + utostr(target.maxBytes);
  static std::vector<char *> arguments(argv, argv + argc + 1);
  arguments.insert(arguments.begin() + 1, maxLength.data());
  argv = arguments.data();
  ++argc;
}

int engine::testOne(ArrayRef<uint8_t> data) {
  Engine &engine = state();
  engine.current = toStringRef(data);
  InputRef input = inputFor(engine.current);
  if (!input || (engine.counters && wasFatal(*engine.counters, engine.current)))
    return -1;
  FindingLog log(engine.options);
  input->check(log);
  if (Counters *counters = engine.counters) {
    counters->statistics += log.verdict.statistics;
    for (size_t edge = 0, count = counters->edgeCount; edge < count; ++edge)
      counters->reachedEdges[edge] |= firstEdge[edge];
  }
  const Finding *finding = handleFindings(log.verdict);
  if (finding && engine.inbox.empty()) {
    announce(*finding);
    // ClusterFuzz tells crashes apart by such a line; their stacks are alike.
    errs() << "ASSERTION FAILED: " << finding->signature << '\n';
    trapCrashes(nullptr);
    abort();
  }
  return finding ? -1 : 0;
}

size_t engine::mutate(ArrayRef<uint8_t> data, ArrayRef<uint8_t> donor,
                      MutableArrayRef<uint8_t> out, unsigned seed) {
  constexpr int kTries = 20;
  Engine &engine = state();
  Random random(seed);
  InputRef base = inputFor(toStringRef(data));
  // libFuzzer asks for a crossing half of the time, which is more than pays.
  InputRef other = donor.empty() || random.percent(70)
                       ? nullptr
                       : inputFor(toStringRef(donor));
  for (int tries = 0; tries < kTries; ++tries) {
    InputRef made = !base || random.percent(20)
                        ? engine.target->generate(random)
                    : other ? base->crossedWith(*other, random)
                            : base->mutated(random);
    std::string text = made->print();
    if (text.size() > out.size())
      continue;
    copy(text, out.begin());
    engine.lastText = std::move(text);
    engine.lastInput = made;
    return engine.lastText.size();
  }
  return 0;
}
