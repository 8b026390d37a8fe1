#include "src/engine/testing/RunningCampaign.h"

#include "src/records/Folder.h"
#include "src/support/Quoting.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SHA1.h"

#include <csignal>
#include <filesystem>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

using namespace llvm;
using namespace rollfuzz;
using namespace std::chrono_literals;
using testing::RunningCampaign;

bool testing::eventually(function_ref<bool()> condition) {
  auto end = std::chrono::steady_clock::now() + 4min;
  for (; std::chrono::steady_clock::now() < end;
       std::this_thread::sleep_for(50ms))
    if (condition())
      return true;
  return false;
}

Summary testing::summaryIn(const std::string &out) {
  std::string path = CampaignFolder(out).summary();
  return std::filesystem::exists(path) ? ExitOnError()(loadSummary(path))
                                       : Summary();
}

std::set<std::string> testing::namesIn(const std::string &folder) {
  std::set<std::string> names;
  std::error_code ignored;
  for (const auto &file : std::filesystem::directory_iterator(folder, ignored))
    names.insert(file.path().filename());
  return names;
}

bool testing::holdsWholeCases(const std::string &folder) {
  return all_of(namesIn(folder), [&](const std::string &name) {
    std::string text = contentsOf(joinPath(folder, name));
    return name == toHex(SHA1::hash(arrayRefFromStringRef(text)), true);
  });
}

RunningCampaign::RunningCampaign(std::string folder,
                                 const std::vector<std::string> &options,
                                 const std::string &program)
    : out(std::move(folder)), log(scratchPath("log")), before(summaryIn(out)) {
  std::string line = program.empty() ? "ROLLFUZZ_CORPUS=corpus exec " +
                                           shellWord(programPath("rollfuzz"))
                                     : "cd / && exec " + shellWord(program);
  line += " fuzz --jobs 1 --time 1h --out " + shellWord(out);
  for (const std::string &word : options)
    line += " " + shellWord(word);
  if (!is_contained(options, "--seed"))
    line += " --seed 1";
  line += " >" + shellWord(log) + " 2>" + shellWord(log + ".errors");
  // Orphans become this process's children, so that it can wait for them.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  if ((process = fork()) == 0) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
    _exit(2);
  }
  setpgid(process, process);
  eventually([&] { return std::filesystem::exists(log + ".errors"); });
}

RunningCampaign::~RunningCampaign() {
  if (process <= 0)
    return;
  kill(-process, SIGKILL);
  while (waitpid(-process, nullptr, 0) > 0) {
  }
}

bool RunningCampaign::reaches(
    function_ref<bool(const Summary &)> condition) const {
  bool isReached = false;
  eventually([&] {
    siginfo_t ended{};
    waitid(P_PID, process, &ended, WEXITED | WNOHANG | WNOWAIT);
    Summary now = summaryIn(out);
    bool isThisRun = now.runs != before.runs || now.fault != before.fault;
    return (isReached = isThisRun && condition(now)) || ended.si_pid != 0;
  });
  return isReached;
}

bool RunningCampaign::checksCases() const {
  return reaches([&](const Summary &now) {
    return now.statistics.cases >
           (now.fault == before.fault ? before.statistics.cases : 0);
  });
}

bool RunningCampaign::findsSomethingNew() const {
  return reaches([](const Summary &now) { return now.countNew() > 0; });
}

pid_t RunningCampaign::worker() const {
  for (const std::string &name : namesIn("/proc")) {
    pid_t candidate = 0;
    if (!to_integer(name, candidate) || getpgid(candidate) != process)
      continue;
    auto line = expectedToOptional(readFile("/proc/" + name + "/cmdline"));
    if (line && StringRef(*line).contains("-artifact_prefix="))
      return candidate;
  }
  return 0;
}

testing::Outcome RunningCampaign::stop(int signal) {
  kill(signal == SIGINT ? -process : process, signal);
  int status = 0;
  waitpid(process, &status, 0);
  status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  if (eventually([&] { return waitpid(-process, nullptr, WNOHANG) < 0; }))
    process = 0;
  else
    status = -1;
  return {status, contentsOf(log), errors()};
}
