#include "src/driver/edits/Planter.h"
using namespace rollfuzz::planter;
std::optional<Survival>
rollfuzz::planter::explainSurvival(const Planter::Fault &) {
  return {};
}
