// Carries a verdict from a child process to its parent. Both run the same
// program, so this is no stable format.

#ifndef ROLLFUZZ_TRIAGE_CODEC_H
#define ROLLFUZZ_TRIAGE_CODEC_H

#include "src/oracle/Verdict.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

namespace rollfuzz {

class Encoder {
public:
  template <typename Plain>
  std::enable_if_t<std::is_trivially_copyable_v<Plain>>
  operator()(Plain &value) {
    bytes.append(reinterpret_cast<const char *>(&value), sizeof value);
  }
  void operator()(std::string &text) {
    size_t size = text.size();
    (*this)(size);
    bytes += text;
  }
  std::string bytes;
};

class Decoder {
public:
  template <typename Plain>
  std::enable_if_t<std::is_trivially_copyable_v<Plain>>
  operator()(Plain &value) {
    llvm::copy(take(sizeof value), reinterpret_cast<char *>(&value));
  }
  void operator()(std::string &text) {
    size_t size = 0;
    (*this)(size);
    text = take(size).str();
  }
  llvm::StringRef take(size_t size) {
    llvm::StringRef taken = bytes.take_front(size);
    bytes = bytes.drop_front(taken.size());
    return taken;
  }
  llvm::StringRef bytes;
};

template <typename Coder, typename Item, typename CodeItem>
void codeList(Coder &coder, std::vector<Item> &items, CodeItem codeItem) {
  size_t size = items.size();
  coder(size);
  items.resize(size);
  for (Item &item : items)
    codeItem(item);
}

template <typename Coder>
void code(Coder &coder, std::vector<std::string> &lines) {
  codeList(coder, lines, [&](std::string &line) { coder(line); });
}

template <typename Coder>
void code(Coder &coder, Finding &finding) {
  coder(finding.severity);
  coder(finding.isNote);
  for (std::string *field :
       {&finding.signature, &finding.summary, &finding.pattern, &finding.op,
        &finding.pass, &finding.blame, &finding.forcing, &finding.trigger,
        &finding.usage})
    coder(*field);
  for (auto *lines : {&finding.details, &finding.steps, &finding.consequences,
                      &finding.brokenSteps})
    code(coder, *lines);
}

template <typename Coder>
void code(Coder &coder, Verdict &verdict) {
  codeList(coder, verdict.findings,
           [&](Finding &finding) { code(coder, finding); });
  codeList(coder, verdict.exhibits, [&](Exhibit &exhibit) {
    coder(exhibit.title);
    coder(exhibit.text);
    coder(exhibit.judgement);
  });
  coder(verdict.statistics);
  code(coder, verdict.trace);
  for (std::string *field :
       {&verdict.withoutRollback, &verdict.misuse, &verdict.refusal})
    coder(*field);
}

} // namespace rollfuzz

#endif // ROLLFUZZ_TRIAGE_CODEC_H
