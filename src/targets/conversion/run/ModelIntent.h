// Answers the known bugs' questions from the model.

#ifndef ROLLFUZZ_CONVERSION_RUN_MODELINTENT_H
#define ROLLFUZZ_CONVERSION_RUN_MODELINTENT_H

#include "src/driver/known/Intent.h"

namespace rollfuzz {

struct RunState;

/// The `Step::origin` of a step that the driver logged outside any call. That
/// of any other is its `CallKind`.
inline constexpr int kDriverOrigin = -1;

class ModelIntent : public Intent {
public:
  explicit ModelIntent(const RunState &run) : run(run) {}

  std::optional<CallInProgress> currentCall() const override;
  Idiom idiomBehind(const Step &step) const override;
  bool knows(Address object) const override;
  bool isLive(Address op) const override;
  bool wasErased(Address op) const override;
  bool isLooseRoot(Address op) const override;
  bool wasDropped(Address value) const override;
  bool isReplacedByCast(Address value) const override;
  bool leadsThroughCast(Address value) const override;
  bool hasCastsOfItsOwn() const override;
  bool erasesUnreachableBlock() const override;
  std::string findRetypedArgument() const override;
  std::string findReplacedByErased() const override;

private:
  const RunState &run;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_RUN_MODELINTENT_H
