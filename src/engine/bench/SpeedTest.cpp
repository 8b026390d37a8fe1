// `bench speed` as users run it. How fast anything is, is not checked here.

#include "src/support/TestSupport.h"

#include "llvm/Support/JSON.h"

#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz::testing;

TEST(Speed, TheRatiosAreThoseOfTheThreeWays) {
  setenv("ROLLFUZZ_MLIR_PREFIX",
         std::filesystem::absolute("external/mlir").c_str(), 1);
  std::string out = scratchPath("out");
  Outcome outcome =
      runRollfuzz({"bench", "speed", "--time", "8s", "--out", out});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  std::string text = contentsOf(out + "/speed.json");
  EXPECT_THAT(outcome.out, testing::AllOf(testing::HasSubstr("| (c) "),
                                          testing::EndsWith(text)));

  llvm::json::Value parsed = llvm::cantFail(llvm::json::parse(text));
  const llvm::json::Object &speed = *parsed.getAsObject();
  auto figure = [&](const char *way, const char *name) {
    return *speed.getObject(way)->getNumber(name);
  };
  auto rate = [&](const char *way) {
    return figure(way, "cases") / figure(way, "cpu_seconds");
  };
  EXPECT_NEAR(*speed.getNumber("speed_over_mlir_opt"),
              rate("checked") / rate("mlir_opt"), 1e-6);
  auto undoRate = [&](const char *way) {
    return rate(way) * figure(way, "mean_undos");
  };
  EXPECT_NEAR(*speed.getNumber("undos_over_limit"),
              undoRate("fuzzer") / undoRate("limit"), 1e-6);
  EXPECT_NEAR(*speed.getNumber("cost_over_limit"),
              rate("limit") / rate("checked"), 1e-6);
  for (const char *way : {"limit", "checked"})
    EXPECT_NEAR(figure(way, "mean_ops"), figure("mlir_opt", "mean_ops"), 1e-6)
        << way;
  EXPECT_GT(*speed.getNumber("two_workers_over_one"), 0);
  for (const char *way : {"limit", "fuzzer"})
    for (const char *name : {"mean_ops", "mean_patterns", "mean_undos"})
      EXPECT_GT(figure(way, name), 1) << way << ' ' << name;
}
