// Carries plain data between the processes of one build, as a line of JSON.
// A struct takes part by listing its members in `fields()`. Strings go as
// Base64, since a case or a path may hold any bytes.

#ifndef ROLLFUZZ_PROTOCOL_JSON_H
#define ROLLFUZZ_PROTOCOL_JSON_H

#include "src/protocol/Signature.h"

#include "llvm/Support/Base64.h"
#include "llvm/Support/JSON.h"

namespace rollfuzz {

template <typename T>
using FieldsOf = decltype(std::declval<T>().fields());
template <typename T>
using Resizes = decltype(std::declval<T>().resize(0));

/// For a struct or a list.
template <typename T, typename Visit>
void forEachPart(T &whole, Visit visit) {
  if constexpr (llvm::is_detected<FieldsOf, T>::value)
    std::apply([&](auto &...part) { (visit(part), ...); }, whole.fields());
  else
    llvm::for_each(whole, visit);
}

template <typename T>
llvm::json::Value pack(T &value) {
  if constexpr (std::is_same_v<T, std::string>) {
    return llvm::encodeBase64(value);
  } else if constexpr (std::is_same_v<T, Signature>) {
    return pack(value.text);
  } else if constexpr (std::is_floating_point_v<T>) {
    return value;
  } else if constexpr (std::is_scalar_v<T>) {
    return static_cast<int64_t>(value);
  } else {
    llvm::json::Array parts;
    forEachPart(value, [&](auto &part) { parts.push_back(pack(part)); });
    return parts;
  }
}

template <typename T>
void unpack(const llvm::json::Value &json, T &value) {
  if constexpr (std::is_same_v<T, std::string>) {
    std::vector<char> bytes;
    llvm::cantFail(llvm::decodeBase64(*json.getAsString(), bytes));
    value.assign(bytes.begin(), bytes.end());
  } else if constexpr (std::is_same_v<T, Signature>) {
    unpack(json, value.text);
    value = Signature::parse(value.text);
  } else if constexpr (std::is_floating_point_v<T>) {
    value = *json.getAsNumber();
  } else if constexpr (std::is_scalar_v<T>) {
    value = static_cast<T>(*json.getAsInteger());
  } else {
    if constexpr (llvm::is_detected<Resizes, T>::value)
      value.resize(json.getAsArray()->size());
    auto next = json.getAsArray()->begin();
    forEachPart(value, [&](auto &part) { unpack(*next++, part); });
  }
}

template <typename T>
std::string encodeLine(T value) {
  return llvm::formatv("{0}\n", pack(value));
}

/// Reads the first line. False, with `value` as it was, if that is not whole.
template <typename T>
bool decodeLine(llvm::StringRef lines, T &value) {
  auto json =
      llvm::expectedToOptional(llvm::json::parse(lines.split('\n').first));
  if (json)
    unpack(*json, value);
  return json.has_value();
}

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_JSON_H
