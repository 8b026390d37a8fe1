#include "src/records/Known.h"

#include "src/support/Files.h"
#include "src/support/Version.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace rollfuzz;

static constexpr StringLiteral kKnownOn = "// known on ",
                               kPlanted = "\n// planted: ";

std::string rollfuzz::printKnownHeader(StringRef signature, StringRef fault) {
  return (kKnownOn + Twine(kMlirVersion) + ": " + signature +
          (fault.empty() ? "" : kPlanted.data()) + fault + "\n")
      .str();
}

bool rollfuzz::coversVersion(StringRef versions, int version,
                             bool isBetweenReleases) {
  bool covered = false;
  for (StringRef text : split(versions, ',')) {
    text = text.trim();
    bool isGone = text.consume_front("not ");
    int listed = 0;
    if (!to_integer(text, listed, 10))
      continue;
    // A commit on the way to a release may come before the fix.
    if (isGone && listed <= version - isBetweenReleases)
      return false;
    covered |= !isGone && (listed == version ||
                           (kModernMlir <= listed && listed < version));
  }
  return covered;
}

std::optional<KnownFinding> rollfuzz::parseKnownHeader(StringRef line) {
  line.consume_front("\xEF\xBB\xBF");
  if (!line.consume_front(kKnownOn))
    return std::nullopt;
  auto [versions, signature] = line.split(':');
  return KnownFinding{
      "", "", signature.trim().str(),
      coversVersion(versions, kMlirVersion, kIsBetweenReleases)};
}

static Error loadKnownFile(const std::string &path,
                           std::vector<KnownFinding> &known) {
  Expected<std::string> text = readFile(path);
  if (!text)
    return text.takeError();
  size_t before = known.size();
  for (StringRef line : split(*text, '\n')) {
    if (std::optional<KnownFinding> finding = parseKnownHeader(line)) {
      finding->name = sys::path::stem(path).str();
      finding->path = path;
      finding->fault =
          StringRef(*text).split(kPlanted).second.split('\n').first.trim();
      known.push_back(*finding);
    }
  }
  if (known.size() == before)
    return makeError(path + ":1: a known finding needs a line '// known on "
                            "VERSION: SIGNATURE'");
  return Error::success();
}

Expected<std::vector<KnownFinding>>
rollfuzz::loadKnownFindings(ArrayRef<std::string> folders) {
  std::vector<KnownFinding> known;
  for (const std::string &folder : folders) {
    Expected<std::vector<std::string>> files = listCaseFiles(folder);
    if (!files)
      return files.takeError();
    for (const std::string &path : *files)
      if (Error error = loadKnownFile(path, known))
        return std::move(error);
  }
  return known;
}

StringSet<> rollfuzz::signaturesOf(ArrayRef<KnownFinding> known) {
  StringSet<> signatures;
  for (const KnownFinding &finding : known)
    if (finding.isForThisMlir)
      signatures.insert(finding.signature);
  return signatures;
}

const KnownFinding *rollfuzz::findKnown(ArrayRef<KnownFinding> known,
                                        StringRef signature) {
  const KnownFinding *found = find_if(known, [&](const KnownFinding &finding) {
    return finding.isForThisMlir && finding.signature == signature;
  });
  return found == known.end() ? nullptr : found;
}

std::string rollfuzz::nameOfKnown(ArrayRef<KnownFinding> known,
                                  StringRef signature) {
  const KnownFinding *entry = findKnown(known, signature);
  return entry ? entry->name : signature.str();
}

bool rollfuzz::isCaseOf(StringRef path, const KnownFinding *entry) {
  return entry &&
         (sys::path::stem(path) == entry->name ||
          sys::path::filename(sys::path::parent_path(path)) == entry->name);
}

bool rollfuzz::countsInReplay(const Finding &finding,
                              ArrayRef<KnownFinding> known) {
  return finding.severity != Severity::Latent ||
         finding.signature.oracle == Oracle::Pattern ||
         !findKnown(known, finding.signature.text);
}

const Finding *rollfuzz::chooseFinding(const Verdict &verdict, StringRef path,
                                       ArrayRef<KnownFinding> known) {
  auto rank = [&](const Finding &finding) {
    const KnownFinding *entry = findKnown(known, finding.signature.text);
    return std::tuple(!entry, isCaseOf(path, entry), finding.severity);
  };
  auto best =
      max_element(verdict.findings, [&](const Finding &a, const Finding &b) {
        return rank(a) < rank(b);
      });
  return best == verdict.findings.end() ? nullptr : &*best;
}
