#include "src/targets/transform/Invariants.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::handles;

void handles::diverge(FindingLog &log, const Signature &signature,
                      Severity severity, FindingLog::Explain explain) {
  log.record(signature, severity, explain);
  throw Diverged();
}

ArrayRef<int> handles::visibleBodies(const Script &script,
                                     ArrayRef<int> running) {
  for (size_t at = running.size(); at-- > 0;)
    if (script.bodies[running[at]].isIsolated)
      return running.drop_front(at);
  return running;
}

static std::vector<Link> without(const std::vector<Link> &links,
                                 const std::vector<Link> &others) {
  std::vector<Link> rest;
  std::set_difference(links.begin(), links.end(), others.begin(), others.end(),
                      std::back_inserter(rest));
  return rest;
}

static std::vector<Link> forwardLinks(const Script &script,
                                      const Mappings &state) {
  std::vector<Link> links;
  for (auto [handle, entities] : enumerate(state.held))
    if (entities && script.handles[handle].sort != Sort::Param)
      for (Address entity : *entities)
        links.push_back({entity, static_cast<int>(handle)});
  sort(links);
  links.erase(llvm::unique(links), links.end());
  return links;
}

static void checkFrames(ArrayRef<int> actual, ArrayRef<int> running,
                        StringRef table, FindingLog &log) {
  if (actual == running)
    return;
  diverge(log,
          {Oracle::Scope,
           table + (actual.size() > running.size() ? "-left" : "-lost")},
          Severity::Latent, [&](Finding &finding) {
            finding.summary = "the frames are not those of the running regions";
            finding.details = {(Twine(running.size()) + " running, " +
                                Twine(actual.size()) + " in the state")
                                   .str()};
          });
}

void handles::checkInvariants(const Script &script, const Mappings &state,
                              ArrayRef<int> running,
                              const std::vector<bool> &consumed,
                              const Scene &scene, FindingLog &log) {
  checkFrames(state.frames, running, "frame", log);
  checkFrames(state.stack, running, "stack-entry", log);

  auto describe = [&](Link link, StringRef summary) {
    return [&script, &scene, link, summary](Finding &finding) {
      finding.summary = summary;
      finding.details = {
          scene.nameOfHandle(link.handle) + " and " +
          scene.nameOfEntity(script.handles[link.handle].sort, link.entity)};
    };
  };
  auto refute = [&](const std::vector<Link> &links, const Signature &kind,
                    StringRef summary) {
    if (links.empty())
      return;
    Sort sort = script.handles[links[0].handle].sort;
    diverge(log, {kind.oracle, kind.what, nameIn(kSortNames, sort)},
            Severity::Latent, describe(links[0], summary));
  };
  refute(state.misplaced, {Oracle::Scope, "entry-in-other-frame"},
         "a frame has a reverse entry for another region's handle");

  std::vector<Link> forward = forwardLinks(script, state);
  refute(without(forward, state.reverse), {Oracle::Reverse, "entry-missing"},
         "a handle's payload has no reverse entry");
  for (Link link : without(state.reverse, forward)) {
    if (script.handles[link.handle].sort == Sort::Value &&
        consumed[link.handle] && !state.held[link.handle])
      log.note({Oracle::Reverse, "entry-left", "consumed-value-handle"},
               describe(link, "a consumed value handle stays in the reverse "
                              "map"));
    else
      refute({link}, {Oracle::Reverse, "entry-left"},
             "a reverse entry names a handle that does not hold it");
  }

  ArrayRef<int> visible = visibleBodies(script, running);
  std::vector<Link> inSight = state.reverse;
  erase_if(inSight, [&](Link link) {
    return !is_contained(visible, script.handles[link.handle].body);
  });
  refute(without(state.lookedUp, inSight),
         {Oracle::Lookup, "crosses-isolation"},
         "a look-up finds a handle beyond a region isolated from above");
  refute(without(inSight, state.lookedUp), {Oracle::Lookup, "misses-handle"},
         "a look-up misses a handle that is in scope");
}
