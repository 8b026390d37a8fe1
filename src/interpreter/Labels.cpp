#include "src/interpreter/Labels.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace rollfuzz;
using namespace rollfuzz::handles;

namespace {
struct SourcePosition {
  StringRef file;
  unsigned line, column;
};
} // namespace

static std::optional<SourcePosition> findPosition(LocationAttr location) {
  auto found = location ? location.findInstanceOf<FileLineColLoc>() : nullptr;
  if (!found)
    return std::nullopt;
  SourcePosition place{found.getFilename(), found.getLine(), found.getColumn()};
  // With --split-input-file, lines count from the start of each part.
  StringRef part = place.file;
  unsigned start = 0;
  if (part.consume_front("within split at ") && part.consume_back(" offset ") &&
      !part.rsplit(':').second.getAsInteger(10, start))
    return SourcePosition{part.rsplit(':').first, place.line + start - 1,
                          place.column};
  return place;
}

Label::Label(Operation *op)
    : kind(op->getName().getStringRef()), location(op->getLoc()) {}

Label::Label(Value value) : location(value.getLoc()) {
  if (auto result = dyn_cast<OpResult>(value)) {
    kind = result.getOwner()->getName().getStringRef();
    number = result.getResultNumber();
  } else {
    number = cast<BlockArgument>(value).getArgNumber();
  }
}

void Namer::setMainFile(Operation *op) {
  std::optional<SourcePosition> place = findPosition(op->getLoc());
  mainFile = place ? place->file : "";
}

void Namer::remember(Operation *op) {
  if (op && !Pool::get().isFreed(op))
    entities[op] = Label(op);
}

void Namer::remember(Value value) {
  if (value && !Pool::get().isFreed(value.getImpl()))
    entities[value.getImpl()] = Label(value);
}

const Label *Namer::findLabel(Address entity) const {
  auto found = entities.find(entity);
  return found == entities.end() ? nullptr : &found->second;
}

std::string Namer::placeOf(LocationAttr location) const {
  std::optional<SourcePosition> place = findPosition(location);
  if (!place)
    return "";
  return " (" + (place->file == mainFile ? "line " : place->file.str() + ":") +
         llvm::utostr(place->line) + ")";
}

/// The name that `line` gives the value, or nothing. An argument's location is
/// that of its name, and a result's follows it.
static std::string findName(const Label &value, StringRef line, size_t column) {
  bool isArgument = value.kind.empty();
  SmallVector<StringRef> words;
  llvm::SplitString(isArgument ? line.substr(column).split(':').first
                               : line.take_front(column),
                    words, " \t,=");
  unsigned index = isArgument ? 0 : value.number;
  for (StringRef word : words) {
    // `%name:2` stands for two results.
    auto [group, sizeText] = word.split(':');
    unsigned size = 1;
    sizeText.getAsInteger(10, size);
    if (index < size)
      return group.starts_with("%")
                 ? group.str() + (size > 1 ? "#" + llvm::utostr(index) : "")
                 : "";
    index -= size;
  }
  return "";
}

std::string Namer::nameOfHandle(const Label &handle) const {
  std::string name;
  if (std::optional<SourcePosition> place = findPosition(handle.location)) {
    std::string text = readSource(place->file);
    StringRef rest = text;
    for (unsigned at = 1; at < place->line && !rest.empty(); ++at)
      rest = rest.split('\n').second;
    name = findName(handle, rest.split('\n').first,
                    std::max(place->column, 1u) - 1);
  }
  if (name.empty())
    name = (handle.kind.empty() ? "argument " : "result ") +
           llvm::utostr(handle.number);
  return "handle " + name + placeOf(handle.location);
}

std::string Namer::nameOfOp(const Label &op) const {
  return op.kind.str() + placeOf(op.location);
}

std::string Namer::nameOfEntity(Sort sort, Address entity) const {
  std::string name;
  if (sort == Sort::Param) {
    llvm::raw_string_ostream(name) << Attribute::getFromOpaquePointer(entity);
    return name;
  }
  const Label *label = findLabel(entity);
  if (!label)
    return "IR that no handle held while it lived";
  if (sort == Sort::Value)
    name = label->kind.empty()
               ? "block argument " + llvm::utostr(label->number)
               : "result " + llvm::utostr(label->number) + " of ";
  return name + nameOfOp(*label);
}

std::string Namer::namesOf(Sort sort, const Entities &entities) const {
  std::string text;
  for (Address entity : entities)
    text += (text.empty() ? "" : ", ") + nameOfEntity(sort, entity);
  return "[" + text + "]";
}

StringRef Namer::kindOfEntity(Address entity) const {
  if (const Label *label = findLabel(entity))
    return label->kind;
  const Pool &pool = Pool::get();
  bool isArgument =
      pool.allObjects()[pool.serialAt(entity)].kind == ObjectKind::Argument;
  return isArgument ? "" : "new-op";
}
