#include "src/engine/campaign/Queue.h"

#include "src/engine/testing/RunningCampaign.h"

#include <filesystem>
#include <gmock/gmock.h>

using namespace rollfuzz;
using namespace rollfuzz::testing;
using ::testing::UnorderedElementsAre;

namespace {
class QueueTest : public ::testing::Test {
protected:
  std::string offer(const std::string &text, size_t written = SIZE_MAX) {
    std::string path = joinPath(folder.queue(), nameOfCase(text));
    llvm::cantFail(writeFile(path, text.substr(0, written)));
    return path;
  }
  std::set<std::string> copyTwice() {
    llvm::cantFail(queue.copyOut());
    llvm::cantFail(queue.copyOut());
    return namesIn(folder.corpus());
  }

  CampaignFolder folder{scratchPath("out")};
  Queue queue{folder};
};

TEST_F(QueueTest, APartOfACaseNeverReachesTheCorpus) {
  offer("whole");
  offer("cut short", 3);
  llvm::cantFail(queue.close());
  EXPECT_THAT(namesIn(folder.corpus()),
              UnorderedElementsAre(nameOfCase("whole")));
  EXPECT_TRUE(namesIn(folder.queue()).empty());
}

TEST_F(QueueTest, ACaseStaysUntilItsSuccessorIsWhole) {
  std::string large = offer("a large case");
  copyTwice();
  std::filesystem::remove(large);
  offer("small", 2);
  EXPECT_THAT(copyTwice(), UnorderedElementsAre(nameOfCase("a large case")));
  offer("small");
  EXPECT_THAT(copyTwice(), UnorderedElementsAre(nameOfCase("small")));
}

TEST_F(QueueTest, ACaseOfAnEarlierRunIsNeverRemoved) {
  offer("old");
  llvm::cantFail(queue.close());
  std::string again = offer("old");
  copyTwice();
  std::filesystem::remove(again);
  EXPECT_THAT(copyTwice(), UnorderedElementsAre(nameOfCase("old")));
}
} // namespace
