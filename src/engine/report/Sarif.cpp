#include "src/engine/report/Formats.h"
#include "src/engine/report/Text.h"
#include "src/records/Folder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace rollfuzz;

/// In a message, brackets would make a link and braces a placeholder.
static json::Object message(StringRef text) {
  std::string escaped;
  for (char c : printable(text)) {
    if (StringRef("[]\\").contains(c))
      escaped += '\\';
    escaped.append(c == '{' || c == '}' ? 2 : 1, c);
  }
  return json::Object{{"text", escaped}};
}

static std::string uriOf(StringRef path) {
  std::string uri = path.starts_with("/") ? "file://" : "";
  for (char c : path)
    uri += isAlnum(c) || StringRef("/-._~").contains(c)
               ? std::string(1, c)
               : "%" + toHex(StringRef(&c, 1));
  return uri;
}

static json::Object locationOf(StringRef path, unsigned line = 1) {
  json::Object region{{"startLine", line},
                      {"startColumn", 1},
                      {"endLine", line},
                      {"endColumn", 1}};
  json::Object place{{"artifactLocation", json::Object{{"uri", uriOf(path)}}},
                     {"region", std::move(region)}};
  return json::Object{{"physicalLocation", std::move(place)}};
}

static json::Object ruleOf(StringRef signature) {
  return json::Object{
      {"id", printable(signature)},
      {"shortDescription", message(signature)},
      {"fullDescription",
       message("A case failed one of rollfuzz's checks. The signature "
               "names the check, and then what it saw.")},
      {"help",
       message("The case is not in the repository. Fetch the run's findings, "
               "and replay it with the command in the alert. Use `rollfuzz "
               "accept` to make the finding known until it is fixed.")}};
}

/// GitHub knows an alert by its rule, path and line hash, so none depends on
/// the run. The path is the code at fault, if that is in the repository. The
/// file in this run is the related location.
static json::Object resultOf(const MergedFinding &finding, size_t rule) {
  std::string stablePath =
      (kFindingsFolder + "/" + idOf(finding.signature) + "/" + kCaseFile).str();
  // In the form that upload-sarif computes: a hash and its occurrence.
  std::string lineHash =
      utohexstr(xxh3_64bits(finding.signature), /*LowerCase=*/true) + ":1";
  std::string symptoms;
  for (const MergedFinding &symptom : finding.symptoms)
    symptoms += "\nAlso shows as: " + symptom.signature;
  return json::Object{
      {"ruleId", printable(finding.signature)},
      {"ruleIndex", rule},
      {"level", finding.severity == Severity::Latent ? "warning" : "error"},
      {"message",
       message((severityText(finding.severity) + ": " + finding.summary +
                symptoms + "\nSeen on: " + join(finding.setups, "; ") +
                "\nTo reproduce: " + finding.replay)
                   .str())},
      {"locations",
       json::Array{finding.sourceFile.empty()
                       ? locationOf(stablePath)
                       : locationOf(finding.sourceFile, finding.sourceLine)}},
      {"relatedLocations", json::Array{locationOf(finding.path)}},
      {"partialFingerprints",
       json::Object{{"primaryLocationLineHash", lineHash},
                    {"signature/v1", printable(finding.signature)}}}};
}

static json::Object invocationOf(const Digest &digest) {
  json::Array notifications;
  for (const std::string &problem : digest.problems)
    notifications.push_back(
        json::Object{{"level", "error"}, {"message", message(problem)}});
  return json::Object{
      {"executionSuccessful",
       digest.problems.empty() && digest.countCases() + digest.countNew() > 0},
      {"toolExecutionNotifications", std::move(notifications)}};
}

/// It is written result by result, since one takes 70 KB as JSON objects.
static void printRun(json::OStream &out, const Digest &digest) {
  auto fresh = ArrayRef(digest.findings).take_front(digest.countNew());
  out.attribute("invocations", json::Array{invocationOf(digest)});
  out.attributeArray("results", [&] {
    for (auto [rule, finding] : enumerate(fresh))
      out.value(resultOf(finding, rule));
  });
  out.attributeObject("tool", [&] {
    out.attributeObject("driver", [&] {
      out.attribute("name", "rollfuzz");
      out.attributeArray("rules", [&] {
        for (const MergedFinding &finding : fresh)
          out.value(ruleOf(finding.signature));
      });
    });
  });
}

std::string rollfuzz::printSarif(const Digest &digest) {
  std::string text;
  raw_string_ostream stream(text);
  json::OStream out(stream, /*IndentSize=*/2);
  out.object([&] {
    out.attribute("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    out.attributeArray("runs",
                       [&] { out.object([&] { printRun(out, digest); }); });
    out.attribute("version", "2.1.0");
  });
  return text + "\n";
}
