#include "src/targets/pass/seeds/Reached.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

void Reached::add(const Case &input, const Verdict &verdict) {
  constexpr size_t kMostExamples = 6, kMostBytes = 2500;
  StringSet<> matched;
  for (const Count &count : verdict.counts)
    if (count.topic == "patterns matched")
      matched.insert(count.name);
  std::string command = join(input.settings.toolArguments, " ");
  for (const Count &count : verdict.counts) {
    if (count.topic != "patterns tried")
      continue;
    auto [place, isNew] =
        places.try_emplace(command + count.name, records.size());
    Record &record = isNew ? records.emplace_back() : records[place->second];
    bool matches = matched.contains(count.name);
    record.attention += matches;
    // Once a case has matched and been lowered, those that were not are no use.
    bool isGood = matches && verdict.ending == Ending::Checked;
    if (input.text.size() > kMostBytes || (record.hasMatched && !isGood))
      continue;
    if (isGood && !std::exchange(record.hasMatched, true))
      record.examples.clear();
    // The first stays. The others drift, but a case far larger takes no place.
    if (record.examples.size() < kMostExamples)
      record.examples.push_back(input);
    else if (input.text.size() < 2 * record.examples[0].text.size())
      record.examples[1 + record.cases++ % (kMostExamples - 1)] = input;
  }
}

const Case *Reached::drawRare(Random &random) {
  constexpr int kRivals = 4;
  Record *rarest = nullptr;
  for (int rival = 0; rival < kRivals && !records.empty(); ++rival) {
    Record &record = random.oneOf(records);
    if (!record.examples.empty() &&
        (!rarest || record.attention < rarest->attention))
      rarest = &record;
  }
  if (!rarest)
    return nullptr;
  ++rarest->attention;
  return &random.oneOf(rarest->examples);
}
