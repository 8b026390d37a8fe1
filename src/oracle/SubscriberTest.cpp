#include "src/oracle/Subscriber.h"
#include "src/oracle/FindingLog.h"

#include <gtest/gtest.h>

using namespace rollfuzz;

namespace {

struct Ping {
  std::string &heard;
};
struct Game {
  char name;
};

struct Echo : Subscriber<Ping> {
  explicit Echo(char name, bool isFirst = false) : name(name) {
    if (isFirst)
      hearFirst();
  }
  void on(const Ping &ping) override { ping.heard += name; }
  char name;
};

struct Player : RunSubscriber<Game, Ping> {
  void on(const Ping &ping) override {
    ping.heard += run.name + std::to_string(++count);
  }
  int count = 0;
};

std::string ping() {
  std::string heard;
  emit(Ping{heard});
  return heard;
}

TEST(Subscriber, HearsInOrderWhileItLives) {
  std::optional<Echo> a('a'), b('b'), c('c');
  Echo first('f', /*isFirst=*/true);
  EXPECT_EQ(ping(), "fabc");
  b.reset();
  c.reset();
  Echo last('l');
  EXPECT_EQ(ping(), "fal");
}

TEST(Subscriber, EachRunThatMeetsTheConditionGetsANewOne) {
  InEachRun<Player> players([](const Game &game) { return game.name != 'y'; });
  std::string heard;
  for (Game game : {Game{'x'}, Game{'y'}, Game{'z'}}) {
    RunScope scope(game);
    heard += ping();
    heard += ping();
  }
  EXPECT_EQ(heard + ping(), "x1x2z1z2");
}

TEST(Subscriber, TheFirstGuardThatClaimsASymptomHasIt) {
  Whenever<Seen<Game>> first([](const Seen<Game> &seen) {
    if (seen.name == 'x')
      seen.note(Signature::parse("first"));
  });
  Whenever<Seen<Game>> second([](const Seen<Game> &seen) {
    if (seen.name != 'z')
      seen.note(Signature::parse("second"));
  });
  FindingLog log({});
  auto explain = [](Finding &) {};
  EXPECT_FALSE(log.isExplained(Game{'z'}, explain));
  EXPECT_TRUE(log.isExplained(Game{'x'}, explain));
  ASSERT_EQ(log.verdict.findings.size(), 1U);
  EXPECT_EQ(log.verdict.findings[0].signature.text, "first");
}

} // namespace
