#include "src/targets/pass/run/Twins.h"

void rollfuzz::passes::Twins::checkResults() {}
