#include "src/targets/pass/run/Source.h"

#include "src/targets/pass/run/Frames.h"
#include "src/targets/pass/run/Run.h"
#include "src/targets/pass/track/Journal.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

static Lead catchInTheAct(const PassFinding &finding, const Tool &tool,
                          StringRef file, Deed deed) {
  Plan plan = finding.plan;
  plan.explains = false;
  plan.traces = true;
  plan.deed = deed;
  std::string padded = std::string(finding.linesBefore, '\n') + finding.input;
  return runInChild(tool, {padded, file}, plan).traced;
}

/// The kind of callback that the innermost of the pass's frames is in, if the
/// driver's code has called it as one.
static StringRef findCallback(ArrayRef<Frame> frames) {
  auto isLibrary = [](const Frame &frame) { return frame.isLibrary; };
  if (all_of(frames, isLibrary))
    return "";
  for (const Frame &caller : frames.drop_while(isLibrary)) {
    StringRef name = caller.function;
    if (!StringRef(caller.place).starts_with("DialectConversion.cpp"))
      continue;
    if (name.contains("materialize"))
      return kBlameMaterialization;
    if (name.contains("convertType"))
      return kBlameTypeCallback;
    if (name.contains("isLegal") || name.contains("isIllegal"))
      return "a legality callback of the pass's conversion target";
  }
  return "";
}

/// The driver's entry point parts its own frames from those of the pass that
/// has called it.
static ArrayRef<Frame> insideDriver(ArrayRef<Frame> frames) {
  return frames.take_until([](const Frame &frame) {
    return StringRef(frame.function).contains("applyConversion");
  });
}

static std::string show(const Frame &frame) {
  return frame.place.empty() ? frame.function
                             : frame.place + ", in " + frame.function;
}

static std::vector<Frame> ownFrames(ArrayRef<Frame> frames) {
  std::vector<Frame> own;
  for (const Frame &frame : frames) {
    // The driver has one pattern of its own, for function signatures.
    if (frame.isLibrary && frame.function != "convertFuncOpTypes")
      continue;
    if (own.empty() || show(own.back()) != show(frame))
      own.push_back(frame);
    // Only base classes and drivers are further out.
    if (isEntry(frame.function))
      break;
  }
  return own;
}

/// The start of the attempt's pattern or folder, for one that makes no change.
static std::optional<Frame> findEntry(const PassFinding &finding,
                                      const Tool &tool, StringRef file) {
  Deed entering{Deed::Entered, 0, 0, finding.lead->deed.attempt};
  std::optional<Frame> first;
  for (uint64_t address : catchInTheAct(finding, tool, file, entering).stack) {
    for (const Frame &frame : ownFrames(describeStack({address}))) {
      // Without line tables, a folder's hook comes ahead of the folder.
      if (isEntry(frame.function))
        return frame;
      if (!first && !frame.place.empty())
        first = frame;
    }
  }
  return first;
}

/// The innermost calls of a crash, which are often a library's.
static std::string describeCrashSite(ArrayRef<Frame> frames) {
  constexpr size_t kMostFrames = 3;
  SmallVector<std::string> names;
  for (const Frame &frame : frames) {
    if (!frame.isLibrary || names.size() == kMostFrames)
      break;
    if (StringRef name = frame.function;
        !is_contained(names, name) &&
        (name.starts_with("mlir::") || (!frame.place.empty() && names.empty())))
      names.push_back(frame.function);
  }
  return names.empty() ? "" : "it stopped in " + join(names, ", from ");
}

void passes::findSource(PassFinding &finding, const Tool &tool,
                        StringRef file) {
  constexpr size_t kMostFrames = 4;
  if (!finding.lead)
    return;
  const Deed &deed = finding.lead->deed;
  if (deed.kind == Deed::Unknown && deed.attempt == kNoAttempt)
    return;
  Lead lead = deed.kind == Deed::Witnessed
                  ? *finding.lead
                  : catchInTheAct(finding, tool, file, deed);
  std::vector<Frame> all = describeStack(lead.stack);
  ArrayRef<Frame> frames = insideDriver(all);
  StringRef callback = findCallback(frames);
  if (!callback.empty() && lead.isExact)
    finding.blame = callback;
  std::vector<Frame> own = ownFrames(frames);
  if (deed.kind == Deed::Witnessed && finding.severity == Severity::Crash &&
      !finding.signature.isHang())
    finding.details.push_back(describeCrashSite(frames));
  if (finding.blame == kBlameDriver)
    return;
  bool isOfFolder = finding.pattern == kFolderName;
  if (own.empty() || (isOfFolder && !lead.isExact)) {
    if (deed.attempt != kNoAttempt && hasSymbolizer())
      if (std::optional<Frame> entry = findEntry(finding, tool, file))
        finding.source = {show(*entry)};
    return;
  }
  if (!lead.isExact) {
    finding.source = {show(own.back()) + (own.back().place.empty()
                                              ? ""
                                              : ", at its first change")};
    return;
  }
  for (const Frame &frame : ArrayRef(own).take_front(kMostFrames))
    finding.source.push_back((finding.source.empty() ? "" : "from ") +
                             show(frame));

  std::string listener = lead.listener ? nameOfClass(lead.listener) : "";
  if (finding.signature.is(Oracle::Pattern, "behind-rewriter") &&
      !listener.empty() &&
      !StringRef(listener).contains("ConversionPatternRewriterImpl")) {
    finding.blame = "the builder: its listener is a " + listener +
                    ", which does not tell the rewriter";
    finding.brokenSteps = {"the listener " + listener};
  } else {
    finding.brokenSteps = {finding.signature.what + " at " + show(own.front())};
  }
}
