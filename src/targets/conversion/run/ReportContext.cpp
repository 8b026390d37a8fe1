#include "src/targets/conversion/run/ReportContext.h"

#include "src/targets/conversion/case/Printer.h"
#include "src/targets/conversion/run/PatternNumber.h"

using namespace rollfuzz;

std::string rollfuzz::explainTrigger(Trigger trigger) {
  std::string text = nameIn(kTriggerExplanations, trigger);
  return trigger == Trigger::Forced
             ? text + ", as the pattern's `rehearse` asks"
             : text;
}

ReportContext::ReportContext(RunState &run, std::function<Scene()> locate)
    : run(run), locate(std::move(locate)) {
  run.log.addContext = [this](Finding &finding) { addTo(finding); };
  run.log.describeAddress = [&run](Address at) {
    return run.trace.historyOf(at);
  };
}

ReportContext::~ReportContext() {
  run.log.addContext = nullptr;
  run.log.describeAddress = nullptr;
  if (!run.log.options.explain)
    return;
  Finding context;
  addTo(context);
  run.log.addContext = [context](Finding &finding) {
    Finding told = context;
    told.signature = finding.signature;
    told.severity = finding.severity;
    finding = told;
  };
}

void ReportContext::rememberAttempt() {
  if (run.log.options.explain)
    addTo(lastAttempt = {});
}

void ReportContext::addTo(Finding &finding) const {
  Scene scene = locate();
  finding.usage = nameIn(kUsageNames, run.usage);
  if (scene.ir) {
    finding.pattern =
        scene.pattern ? patternName(run.input, *scene.pattern) : "the folder";
    finding.op = opName(*scene.ir, scene.root) + " at loc(\"op" +
                 std::to_string(scene.ir->ops[scene.root].traits.location) +
                 "\")";
  } else {
    finding.pattern = lastAttempt.pattern;
    finding.op = lastAttempt.op;
    finding.trigger = lastAttempt.trigger;
  }
  if (scene.trigger)
    finding.trigger = explainTrigger(*scene.trigger);
  finding.steps = run.trace.linesFrom(scene.firstStep);
}
