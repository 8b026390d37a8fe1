// Plain data as JSON, in two forms.
//
// Between the processes of one build, a struct lists its members in `fields()`
// and goes as an array. Strings go as Base64, since they may hold any bytes.
//
// In a file that lasts, it is an object and strings are text. For that, a
// function `nameFields(T &, Visit field)` beside the struct calls
// `field(NAME, member)` for each member, with `kRequired` if it must be there.

#ifndef ROLLFUZZ_PROTOCOL_JSON_H
#define ROLLFUZZ_PROTOCOL_JSON_H

#include "src/protocol/Verdict.h"

#include "llvm/Support/Base64.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace rollfuzz {

inline constexpr bool kRequired = true;

namespace json_forms {
enum class Form : uint8_t { Line, File };

template <typename T>
using FieldsOf = decltype(std::declval<T>().fields());
template <typename T>
using ItemOf = typename T::value_type;
template <typename T>
using MappedOf = typename T::mapped_type;
template <typename T>
using Grows = decltype(std::declval<T>().clear());
template <template <typename> class Trait, typename T>
inline constexpr bool kHas = llvm::is_detected<Trait, T>::value;

/// For a struct with `fields()`, or a list.
template <typename T, typename Visit>
void forEachPart(T &whole, Visit visit) {
  if constexpr (kHas<FieldsOf, T>)
    std::apply([&](auto &...part) { (visit(part), ...); }, whole.fields());
  else
    llvm::for_each(whole, visit);
}

inline std::string asText(llvm::StringRef bytes) {
  return llvm::json::isUTF8(bytes) ? bytes.str() : llvm::json::fixUTF8(bytes);
}

template <Form F, typename T>
llvm::json::Value pack(T &value) {
  if constexpr (std::is_convertible_v<T, std::string>) {
    return F == Form::Line ? llvm::encodeBase64(value) : asText(value);
  } else if constexpr (std::is_same_v<T, Signature>) {
    return pack<F>(value.text);
  } else if constexpr (std::is_same_v<T, Severity>) {
    return nameIn(kSeverityNames, value);
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<int64_t>(value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return value;
  } else if constexpr (!kHas<MappedOf, T> &&
                       (kHas<FieldsOf, T> || kHas<ItemOf, T>)) {
    llvm::json::Array parts;
    forEachPart(value, [&](auto &part) { parts.push_back(pack<F>(part)); });
    return parts;
  } else {
    llvm::json::Object object;
    auto add = [&](llvm::StringRef name, auto &field, bool = false) {
      object[asText(name)] = pack<F>(field);
    };
    if constexpr (kHas<MappedOf, T>)
      for (auto &[name, field] : value)
        add(name, field);
    else
      nameFields(value, add);
    return object;
  }
}

/// False if the JSON is of another shape; `path` is then told where.
template <Form F, typename T>
bool unpack(const llvm::json::Value &json, T &value, llvm::json::Path path) {
  bool isRead = true;
  auto refuse = [&](llvm::StringLiteral why) {
    path.report(why);
    return false;
  };
  if constexpr (std::is_same_v<T, std::string>) {
    std::vector<char> bytes;
    if (F == Form::File)
      return fromJSON(json, value, path);
    llvm::cantFail(llvm::decodeBase64(json.getAsString().value_or(""), bytes));
    value.assign(bytes.begin(), bytes.end());
  } else if constexpr (std::is_same_v<T, Signature>) {
    isRead = unpack<F>(json, value.text, path);
    value = Signature::parse(value.text);
  } else if constexpr (std::is_same_v<T, Severity>) {
    auto named = findNamed<T>(kSeverityNames, json.getAsString().value_or(""));
    if (!named)
      return refuse("unknown severity");
    value = *named;
  } else if constexpr (std::is_scalar_v<T>) {
    using Integer =
        std::conditional_t<std::is_unsigned_v<T>, uint64_t, int64_t>;
    std::conditional_t<llvm::is_one_of<T, bool, double>::value, T, Integer>
        number{};
    isRead = fromJSON(json, number, path);
    value = static_cast<T>(number);
  } else if constexpr (!kHas<MappedOf, T> &&
                       (kHas<FieldsOf, T> || kHas<ItemOf, T>)) {
    const llvm::json::Array *parts = json.getAsArray();
    if (!parts)
      return refuse("expected array");
    unsigned at = 0;
    auto read = [&](auto &part) {
      isRead = isRead && at < parts->size() &&
               unpack<F>((*parts)[at], part, path.index(at));
      ++at;
    };
    if constexpr (kHas<Grows, T>) {
      for (value.clear(); at < parts->size();) {
        ItemOf<T> item{};
        read(item);
        value.insert(value.end(), std::move(item));
      }
    } else {
      forEachPart(value, read);
    }
  } else {
    const llvm::json::Object *object = json.getAsObject();
    if (!object)
      return refuse("expected object");
    auto read = [&](llvm::StringRef name, auto &field, bool isNeeded = false) {
      const llvm::json::Value *part = object->get(name);
      if (isRead && !part && isNeeded)
        path.field(name).report("missing value");
      isRead = isRead &&
               (part ? unpack<F>(*part, field, path.field(name)) : !isNeeded);
    };
    if constexpr (kHas<MappedOf, T>)
      for (const auto &entry : *object)
        read(entry.first, value[entry.first.str()]);
    else
      nameFields(value, read);
  }
  return isRead;
}

template <Form F, typename T>
llvm::Error decode(llvm::StringRef text, llvm::StringRef name, T &value) {
  llvm::Expected<llvm::json::Value> json = llvm::json::parse(text);
  if (!json)
    return json.takeError();
  llvm::json::Path::Root root(name);
  return unpack<F>(*json, value, root) ? llvm::Error::success()
                                       : root.getError();
}
} // namespace json_forms

template <typename T>
std::string encodeLine(T value) {
  return llvm::formatv("{0}\n",
                       json_forms::pack<json_forms::Form::Line>(value));
}

/// Reads the first line. False, with `value` as it was, if that is not whole.
template <typename T>
bool decodeLine(llvm::StringRef lines, T &value) {
  return !llvm::errorToBool(json_forms::decode<json_forms::Form::Line>(
      lines.split('\n').first, "", value));
}

template <typename T>
std::string encodeFile(T value) {
  return llvm::formatv("{0:2}\n",
                       json_forms::pack<json_forms::Form::File>(value));
}

/// An error names the field, starting from `name`.
template <typename T>
llvm::Error decodeFile(llvm::StringRef text, llvm::StringRef name, T &value) {
  return json_forms::decode<json_forms::Form::File>(text, name, value);
}

} // namespace rollfuzz

#endif // ROLLFUZZ_PROTOCOL_JSON_H
