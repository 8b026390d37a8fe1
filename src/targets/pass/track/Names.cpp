#include "src/targets/pass/track/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/MemoryBuffer.h"

#include <dlfcn.h>
#include <link.h>

using namespace llvm;
using namespace rollfuzz;
using namespace rollfuzz::passes;

std::string passes::signaturePart(StringRef text) {
  constexpr size_t kLongest = 80;
  std::string part = text.take_front(kLongest).str();
  for (char &c : part)
    if (!isAlnum(c) && c != '_' && c != '.')
      c = '-';
  return part;
}

static std::string dropQuotesAndBrackets(StringRef text) {
  std::string kept;
  char quote = 0, previous = ' ';
  int depth = 0;
  for (char c : text) {
    bool isArrow = c == '>' && previous == '-';
    if (quote)
      quote = c == quote ? '\0' : quote;
    else if (StringRef("'\"`").contains(c) && !isAlnum(previous))
      quote = c;
    else if (StringRef("([{").contains(c) || (c == '<' && previous != ' '))
      ++depth;
    else if (StringRef(")]}>").contains(c) && depth > 0 && !isArrow)
      --depth;
    else if (depth == 0 && c != '\'')
      kept += c;
    previous = c;
  }
  return kept;
}

std::string passes::gistOf(StringRef message) {
  constexpr size_t kLongest = 64;
  message = message.split('\n').first;
  if (message.starts_with("'") && message.contains("' op "))
    message = message.split("' op ").second;
  // Which operand or result is the first to have a bad type is chance.
  if ((message.starts_with("operand #") || message.starts_with("result #")) &&
      message.contains(" must be "))
    message = message.substr(message.find("must be "));
  std::string text = dropQuotesAndBrackets(message), gist;
  text = join(split(text, "variadic of "), "");
  for (StringRef word : split(StringRef(text).split(" but ").first, ' ')) {
    word = word.trim(",.:;");
    auto isOfWord = [](char c) { return isAlpha(c) || c == '-' || c == '_'; };
    if (none_of(word, isAlpha) || !all_of(word, isOfWord))
      continue;
    if (gist.size() + word.size() >= kLongest)
      break;
    gist += (gist.empty() ? "" : "-") + word.lower();
  }
  return gist.empty() ? "no-reason" : gist;
}

std::string passes::bareName(StringRef demangled) {
  std::string text = join(split(demangled, "(anonymous namespace)::"), ""),
              bare;
  int depth = 0;
  for (char c : text) {
    if (c == '<' || c == '(')
      ++depth;
    else if ((c == '>' || c == ')') && depth > 0)
      --depth;
    else if (depth == 0)
      bare += c;
  }
  // A lambda in a const method has that word in the middle.
  bare = join(split(bare, " const"), "");
  StringRef name = StringRef(bare).rtrim(" &");
  return name.substr(name.rfind(' ') + 1).str();
}

static size_t findLambda(StringRef name) {
  return std::min(name.find("::$_"), name.find("::'lambda"));
}

std::string passes::findLambdasHome(StringRef demangled) {
  size_t end = findLambda(demangled);
  std::string own = bareName(demangled);
  if (end == StringRef::npos ||
      (findLambda(own) == StringRef::npos && !isLibraryName(own)))
    return "";
  size_t start = end;
  for (int depth = 0; start > 0; --start) {
    char c = demangled[start - 1];
    depth += (c == ')' || c == '>') - (c == '(' || c == '<');
    if (depth < 0 || (depth == 0 && c == ','))
      break;
  }
  return bareName(demangled.slice(start, end));
}

std::string passes::findInlinedEntry(StringRef demangled) {
  std::string own = bareName(demangled);
  StringRef op = demangled.split('<').second.take_until(
      [](char c) { return c == ',' || c == '>'; });
  if (own == "mlir::RegisteredOperationName::Model::foldHook")
    return op.str() + "::fold";
  if (own == "mlir::transform::detail::applyTransformToEach")
    return op.str() + "::applyToOne";
  return "";
}

bool passes::isEntry(StringRef function) {
  StringRef last = function.substr(function.rfind(':') + 1);
  return is_contained({"matchAndRewrite", "runOnOperation", "applyToOne"},
                      last) ||
         function == "fold" || function.ends_with("Op::fold") ||
         function.ends_with("Op::apply") ||
         function.ends_with("Op::canonicalize");
}

bool passes::isLibraryName(StringRef function) {
  for (StringRef start : {"std::", "llvm::", "__", "operator", "$"})
    if (function.starts_with(start))
      return true;
  for (StringRef base : {"ConversionPattern::", "RewritePatternBase::",
                         "ConvertOpToLLVMPattern::", "mlir::detail::"})
    if (function.contains(base))
      return true;
  if (function.ends_with("Op::create") || function.ends_with("Op::build"))
    return true;
  return !isEntry(function) && function.consume_front("mlir::") &&
         ((!function.empty() && isUpper(function.front())) ||
          function.contains("_impl::"));
}

/// The mangled name of the function at `offset` in an ELF file, if it has one.
static StringRef findSymbol(StringRef file, uint64_t offset) {
  if (!file.starts_with(ELFMAG))
    return "";
  const auto *header = reinterpret_cast<const Elf64_Ehdr *>(file.data());
  ArrayRef sections(
      reinterpret_cast<const Elf64_Shdr *>(file.data() + header->e_shoff),
      header->e_shnum);
  for (const Elf64_Shdr &table : sections) {
    if (table.sh_type != SHT_SYMTAB && table.sh_type != SHT_DYNSYM)
      continue;
    for (const Elf64_Sym &symbol : ArrayRef(
             reinterpret_cast<const Elf64_Sym *>(file.data() + table.sh_offset),
             table.sh_size / sizeof(Elf64_Sym)))
      if (offset - symbol.st_value < symbol.st_size &&
          ELF64_ST_TYPE(symbol.st_info) == STT_FUNC)
        return file.data() + sections[table.sh_link].sh_offset + symbol.st_name;
  }
  return "";
}

/// Empty for the code of the C and C++ libraries. The symbolizer would take
/// seconds to start, and a signature must not depend on there being one.
static std::string findFunctionAt(uint64_t address) {
  Dl_info info;
  link_map *module = nullptr;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  if (!dladdr1(reinterpret_cast<void *>(address), &info,
               reinterpret_cast<void **>(&module), RTLD_DL_LINKMAP))
    return "";
  StringRef path = module->l_name;
  for (StringRef library : {"/libc.so", "/libstdc++", "/libgcc", "/libm.so"})
    if (path.contains(library))
      return "";
  auto file = MemoryBuffer::getFile(path.empty() ? "/proc/self/exe" : path,
                                    /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  return file ? demangle(
                    findSymbol((*file)->getBuffer(), address - module->l_addr))
              : "";
}

std::string passes::findHelperOn(const Stack &stack) {
  // A signature is also the name of a folder.
  constexpr size_t kLongest = 48;
  for (uint64_t address : stack) {
    std::string full = findFunctionAt(address - 1),
                name = findLambdasHome(full);
    if (name.empty() || isLibraryName(name))
      name = bareName(full);
    StringRef function = name;
    if (isEntry(function) || !findInlinedEntry(full).empty() ||
        function.contains("OpToOpPassAdaptor::") ||
        function.contains("PatternApplicator::") ||
        function.ends_with("::foldHook") ||
        function.ends_with("::applyTransform"))
      break;
    // A name that is not mangled is of the sanitizer's stand-in for libc.
    if (StringRef(full).contains('(') && !isLibraryName(function) &&
        !function.starts_with("rollfuzz::") && !function.contains('$') &&
        !function.contains("Op::get"))
      return signaturePart(function.substr(function.rfind(':') + 1, kLongest));
  }
  return "";
}
