#include "src/targets/conversion/case/FieldReader.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;

static std::string listed(FieldReader::Names names) {
  return llvm::join(SmallVector<StringRef>(names), ", ");
}

void FieldReader::refuse(const char *name, const Twine &expected) {
  refused = true;
  emitError(op->getLoc()) << "'" << name << "' must be " << expected;
}

void FieldReader::operator()(const char *name, bool &flag) {
  Attribute value = unread.erase(name);
  if (auto spelled = dyn_cast_or_null<BoolAttr>(value))
    flag = spelled.getValue();
  else if (isa_and_nonnull<UnitAttr>(value))
    flag = true;
  else if (value)
    refuse(name, "given alone, or be true or false");
}

void FieldReader::operator()(const char *name, Types &types) {
  if (Attribute value = unread.erase(name))
    types = readTypes(name, value);
}

void FieldReader::rule(TypeKind type, std::optional<Types> &to) {
  const char *name = nameIn(kTypeWords, type);
  Attribute value = unread.erase(name);
  if (isa_and_nonnull<StringAttr>(value)) {
    readWord(name, value, {"fails"});
    to.reset();
  } else if (value) {
    to = readTypes(name, value);
  }
}

std::optional<int> FieldReader::readNumber(const char *name, size_t maximum) {
  Attribute value = unread.erase(name);
  auto number = dyn_cast_or_null<IntegerAttr>(value);
  if (number && number.getValue().ule(maximum))
    return number.getValue().getZExtValue();
  if (value)
    refuse(name, "a number from 0 to " + Twine(maximum));
  return std::nullopt;
}

ArrayRef<Attribute> FieldReader::readList(const char *name, Attribute value) {
  auto list = dyn_cast<ArrayAttr>(value);
  if (list && list.size() <= kMaxListItems)
    return list.getValue();
  refuse(name, "a list of at most " + Twine(kMaxListItems) + " items");
  return {};
}

Types FieldReader::readTypes(const char *name, Attribute value) {
  Types types;
  for (Attribute item : readList(name, value)) {
    auto type = dyn_cast<TypeAttr>(item);
    if (auto kind = payload.kindOf(type ? type.getValue() : Type()))
      types.push_back(*kind);
    else
      refuse(name, "a list of " + listed(kTypeNames));
  }
  return types;
}

size_t FieldReader::readWord(const char *name, Attribute value, Names names,
                             int *number) {
  auto text = dyn_cast<StringAttr>(value);
  auto [word, digits] = (text ? text.getValue() : StringRef()).split(' ');
  const auto *found = llvm::find(names, word);
  uint16_t index = 0;
  if (found == names.end() ||
      (!digits.empty() && (!number || digits.getAsInteger(10, index)))) {
    refuse(name, "one of these strings" +
                     Twine(number ? ", with a number after it: " : ": ") +
                     listed(names));
    return 0;
  }
  if (number)
    *number = index;
  return found - names.begin();
}

LogicalResult FieldReader::finish() {
  if (!unread.empty())
    return emitError(op->getLoc())
           << op->getName() << " has no field " << unread.begin()->getName();
  return failure(refused);
}
