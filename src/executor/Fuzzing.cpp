#include "src/executor/Fuzzing.h"

#include "src/edits/Catalog.h"
#include "src/executor/CaseCache.h"
#include "src/executor/Lineage.h"
#include "src/oracle/FixedBuild.h"
#include "src/oracle/Traps.h"
#include "src/protocol/Channel.h"
#include "src/protocol/Tool.h"
#include "src/records/BuiltInKnown.h"
#include "src/support/ExitStatus.h"
#include "src/support/Fault.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;

// The driver's edge counters; the linker names the ends of their section.
extern uint8_t firstEdge[] asm("__start___sancov_cntrs");
extern uint8_t pastLastEdge[] asm("__stop___sancov_cntrs");

namespace {
struct Fuzzer {
  StringSet<> known, posted;
  CheckOptions options;
  std::string inbox;
  Counters *counters = nullptr;
  uint64_t caseLimit = UINT64_MAX;

  CaseCache parsed;
  Lineage lineage;
  std::string lastText;
  InputRef lastInput;
  /// The bytes being checked, and what was made of them.
  StringRef current;
  InputRef currentInput;
};
} // namespace

static Fuzzer &state() {
  static Fuzzer &fuzzer = *new Fuzzer;
  return fuzzer;
}

static StringRef environment(const char *name) {
  const char *value = getenv(name);
  return value ? value : "";
}

[[noreturn]] static void giveUp(const Twine &reason, int status = kTrouble) {
  errs() << "rollfuzz: " << reason << '\n';
  _exit(status);
}

static InputRef adopted(const InputRef &input) {
  return kTarget.adopt ? kTarget.adopt(input) : input;
}

static InputRef inputFor(StringRef text) {
  Fuzzer &fuzzer = state();
  if (fuzzer.lastInput && text == fuzzer.lastText)
    return fuzzer.lastInput;
  return fuzzer.parsed.get(text, [&] {
    InputRef input =
        expectedToOptional(kTarget.read(text, "input")).value_or(nullptr);
    return input && input->findMissingApi().empty() ? adopted(input) : nullptr;
  });
}

static bool isWantedAgain(const Finding &finding) {
  const Counters *counters = state().counters;
  return counters && counters->postsEachCase && mayBeDriversFault(finding) &&
         !state().known.contains(finding.signature.text) &&
         !is_contained(ArrayRef(counters->settledSignatures)
                           .take_front(counters->settledCount),
                       xxh3_64bits(finding.signature.text));
}

/// Tells the campaign of each signature. Returns the first new finding.
static const Finding *handleFindings(const Verdict &verdict) {
  Fuzzer &fuzzer = state();
  const Finding *firstNew = nullptr;
  for (const Finding &finding : verdict.findings) {
    if (!firstNew && !fuzzer.known.contains(finding.signature.text))
      firstNew = &finding;
    if (fuzzer.inbox.empty() ||
        !(fuzzer.posted.insert(finding.signature.text).second ||
          isWantedAgain(finding)))
      continue;
    std::string text =
        kTarget.adopt ? fuzzer.currentInput->print() : fuzzer.current.str();
    if (Error error =
            postSighting(fuzzer.inbox, {finding.signature.text, text}))
      giveUp(toString(std::move(error)), kCannotWrite);
  }
  return firstNew;
}

/// ClusterFuzz knows a crash by its last failed assertion and two frames,
/// unless a memory error follows. Our frames are alike, so it would merge
/// findings, but "FuzzerHash=" makes it compare exactly. It keeps 80
/// characters, so the hash comes first, and masks digits that end a word, so a
/// letter follows.
static void announce(const Finding &finding) {
  StringRef signature = finding.signature.text;
  errs() << "rollfuzz: new finding: " << signature
         << "\nrollfuzz: `rollfuzz repro FILE` explains the input saved below"
         << "\nASSERTION FAILED: " << signature
         << "\nASSERTION FAILED: FuzzerHash="
         << utohexstr(xxh3_64bits(signature)) << "h " << signature << '\n';
}

static bool wasFatal(const Counters &counters, StringRef text) {
  return counters.fatalCount > 0 &&
         is_contained(
             ArrayRef(counters.fatalCases).take_front(counters.fatalCount),
             xxh3_64bits(text));
}

static void noteFatal(Counters &counters, uint64_t hash) {
  counters.fatalCases[counters.fatalCount++ % counters.fatalCases.size()] =
      hash;
  counters.runningCase = 0;
}

static void onCrash(FindingLog &log) {
  const Finding *finding = handleFindings(log.verdict);
  if (Counters *counters = state().counters) {
    counters->add(log.verdict);
    noteFatal(*counters, xxh3_64bits(state().current));
  }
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
  std::vector<KnownFinding> findings = builtInKnownFindings();
  if (isFixedBuild)
    dropFixed(findings);
  known = signaturesOf(findings);
}

void fuzzing::initialize(int &argc, char **&argv) {
  Fuzzer &fuzzer = state();
  if (!plantFault(environment(kPlantVariable)))
    giveUp("this build has no fault named '" + environment(kPlantVariable) +
           "'");
  loadKnown(fuzzer.known);
  fuzzer.options = CheckOptions::asWorker(fuzzer.known);
  if (unsigned checks = 0;
      !environment(kChecksVariable).getAsInteger(10, checks))
    fuzzer.options.checks = static_cast<Checks>(checks);
  fuzzer.inbox = environment(kInboxVariable);
  if (StringRef path = environment(kCountersVariable); !path.empty()) {
    Expected<Counters &> counters = mapCounters(path);
    if (!counters)
      giveUp(toString(counters.takeError()));
    fuzzer.counters = &*counters;
    // The campaign examines the case on which libFuzzer ended the last worker.
    if (counters->runningCase)
      noteFatal(*counters, counters->runningCase);
    to_integer(environment(kCaseLimitVariable), fuzzer.caseLimit);
    counters->edgeCount = std::min<size_t>(pastLastEdge - firstEdge,
                                           counters->reachedEdges.size());
  }
  trapCrashes(onCrash);

  // libFuzzer's default would cut cases short. A later flag overrides this one.
  static std::string maxLength = "-max_len=" + utostr(kTarget.maxBytes);
  static std::vector<char *> arguments(argv, argv + argc + 1);
  // A merge starts the program again, and a team's tool needs its flag first.
  bool isTool = argc > 1 && argv[1] == kFuzzerFlag;
  arguments.insert(arguments.begin() + 1 + isTool, maxLength.data());
  argv = arguments.data();
  ++argc;
}

int fuzzing::testOne(ArrayRef<uint8_t> data) {
  Fuzzer &fuzzer = state();
  bool isOwed = fuzzer.counters && fuzzer.counters->owesStartingCases;
  // Only now has libFuzzer saved the last case that counts.
  if (fuzzer.counters && !isOwed &&
      fuzzer.counters->statistics.cases >= fuzzer.caseLimit)
    _exit(0);
  fuzzer.current = toStringRef(data);
  InputRef input = fuzzer.currentInput = inputFor(fuzzer.current);
  if (!input || (fuzzer.counters && wasFatal(*fuzzer.counters, fuzzer.current)))
    return -1;
  if (isOwed)
    fuzzer.counters->runningCase = xxh3_64bits(fuzzer.current);
  FindingLog log(fuzzer.options);
  input->check(log);
  if (kTarget.favoursUndos)
    fuzzer.lineage.noteChecked(input, log.verdict.statistics);
  if (Counters *counters = fuzzer.counters) {
    counters->runningCase = 0;
    counters->add(log.verdict);
    for (size_t edge = 0, count = counters->edgeCount; edge < count; ++edge)
      counters->reachedEdges[edge] |= firstEdge[edge];
  }
  const Finding *finding = handleFindings(log.verdict);
  if (finding && fuzzer.inbox.empty()) {
    announce(*finding);
    trapCrashes(nullptr);
    abort();
  }
  return finding || !input->isWorthKeeping() ? -1 : 0;
}

size_t fuzzing::mutate(ArrayRef<uint8_t> data, ArrayRef<uint8_t> donor,
                       MutableArrayRef<uint8_t> out, unsigned seed) {
  constexpr int kTries = 20;
  Fuzzer &fuzzer = state();
  // libFuzzer mutates nothing before it has run all that it was given.
  if (fuzzer.counters)
    fuzzer.counters->owesStartingCases = false;
  Random random(seed);
  InputRef base =
      fuzzer.lineage.chooseBase(inputFor(toStringRef(data)), random);
  // libFuzzer asks for a crossing half of the time, which is more than pays.
  InputRef other = donor.empty() || random.percent(70)
                       ? nullptr
                       : inputFor(toStringRef(donor));
  for (int tries = 0; tries < kTries; ++tries) {
    InputRef made = !base || random.percent(kTarget.newCaseChance)
                        ? kTarget.generate(random)
                    : other ? base->crossedWith(*other, random)
                            : base->mutated(random);
    made = adopted(made);
    std::string text = made->print();
    if (text.size() > out.size())
      continue;
    copy(text, out.begin());
    fuzzer.lastText = std::move(text);
    fuzzer.lastInput = made;
    return fuzzer.lastText.size();
  }
  return 0;
}
