#include "fuzzers/EntryPoints.h"
#include "src/passes/PassTarget.h"

const rollfuzz::Target &rollfuzz::kFuzzedTarget = kPassTarget;
