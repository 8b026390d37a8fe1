#ifndef ROLLFUZZ_CONVERSION_CASE_FIELDREADER_H
#define ROLLFUZZ_CONVERSION_CASE_FIELDREADER_H

#include "src/targets/conversion/case/Case.h"
#include "src/targets/conversion/case/PayloadDialect.h"

namespace rollfuzz {

/// Reads a recipe op's attributes into the fields that Fields.h lists. It
/// emits an error on the op for a bad value or an unknown attribute.
class FieldReader {
public:
  FieldReader(mlir::Operation *op, const PayloadDialect &payload)
      : op(op), payload(payload), unread(op->getDiscardableAttrDictionary()) {}

  using Names = llvm::ArrayRef<const char *>;

  void operator()(const char *name, bool &flag);
  void operator()(const char *name, Types &types);
  void rule(TypeKind type, std::optional<Types> &to);

  template <typename Number>
  void operator()(const char *name, Number &number, size_t maximum) {
    if (std::optional<int> value = readNumber(name, maximum))
      number = *value; // NOLINT(bugprone-optional-value-conversion)
  }
  void withDefault(const char *name, int &number, int, size_t maximum) {
    (*this)(name, number, maximum);
  }

  template <typename Field, size_t Count>
  void operator()(const char *name, Field &field,
                  const std::array<const char *, Count> &names) {
    if (mlir::Attribute value = unread.erase(name))
      read(name, value, field, names);
  }

  mlir::LogicalResult finish();

private:
  std::optional<int> readNumber(const char *name, size_t maximum);
  Types readTypes(const char *name, mlir::Attribute value);
  llvm::ArrayRef<mlir::Attribute> readList(const char *name,
                                           mlir::Attribute value);
  /// Reads "WORD", or with `number` also "WORD N"; returns the word's position.
  size_t readWord(const char *name, mlir::Attribute value, Names names,
                  int *number = nullptr);
  void refuse(const char *name, const llvm::Twine &expected);

  template <typename Enum>
  void read(const char *name, mlir::Attribute value, Enum &field, Names names) {
    field = static_cast<Enum>(readWord(name, value, names));
  }
  void read(const char *name, mlir::Attribute value,
            std::optional<OpKind> &field, Names names) {
    read(name, value, field.emplace(), names);
  }
  template <typename Source>
  void read(const char *name, mlir::Attribute value, Pick<Source> &pick,
            Names names) {
    pick.source =
        static_cast<Source>(readWord(name, value, names, &pick.index));
  }
  void read(const char *name, mlir::Attribute value,
            decltype(Action::values) &picks, Names names) {
    for (mlir::Attribute item : readList(name, value))
      read(name, item, picks.emplace_back(), names);
  }

  mlir::Operation *op;
  const PayloadDialect &payload;
  mlir::NamedAttrList unread;
  bool refused = false;
};

} // namespace rollfuzz

#endif // ROLLFUZZ_CONVERSION_CASE_FIELDREADER_H
