#include "fuzzers/EntryPoints.h"
#include "src/target/ConversionTarget.h"

const rollfuzz::Target &rollfuzz::kFuzzedTarget = kConversionTarget;
