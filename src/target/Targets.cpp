#include "src/target/Targets.h"

#include "src/support/Files.h"
#include "src/target/ConversionTarget.h"

using namespace llvm;
using namespace rollfuzz;

Expected<const Target &> rollfuzz::findTarget(StringRef name) {
  if (name == kConversionTarget.name)
    return kConversionTarget;
  return makeError("unknown target '" + name + "'; there is: conversion");
}

Expected<InputRef> rollfuzz::loadInput(StringRef path) {
  // One byte past the limit is enough for the reader to refuse the file.
  constexpr size_t kByteOrderMark = 3;
  Expected<std::string> text =
      readFile(path, kConversionTarget.maxBytes + kByteOrderMark + 1);
  if (!text)
    return text.takeError();
  return kConversionTarget.read(*text, path);
}

Expected<InputRef> rollfuzz::loadRunnableInput(StringRef path) {
  Expected<InputRef> input = loadInput(path);
  std::string missing = input ? (*input)->findMissingApi() : "";
  if (!missing.empty())
    return makeError(path + ": " + missing);
  return input;
}
