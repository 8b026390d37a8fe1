#include "src/engine/report/Formats.h"
#include "src/engine/report/Text.h"
#include "src/records/Folder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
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

/// The start of a file, since a finding belongs to no one line of its case.
static json::Object locationOf(StringRef path) {
  json::Object region{
      {"startLine", 1}, {"startColumn", 1}, {"endLine", 1}, {"endColumn", 1}};
  json::Object place{{"artifactLocation", json::Object{{"uri", uriOf(path)}}},
                     {"region", std::move(region)}};
  return json::Object{{"physicalLocation", std::move(place)}};
}

static json::Object ruleOf(StringRef signature) {
  return json::Object{
      {"id", printable(signature)},
      {"shortDescription", message(signature)},
      {"fullDescription",
       message("A case failed one of rollfuzz's checks of MLIR. The signature "
               "names the check, and then what it saw.")},
      {"help",
       message("The case is not in the repository. Fetch the run's findings, "
               "and replay it with the command in the alert. Use `rollfuzz "
               "accept` to make the finding known until it is fixed.")}};
}

/// GitHub knows an alert by its rule, path and line hash, so all three depend
/// on the signature alone. The file in this run is the related location.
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
      {"locations", json::Array{locationOf(stablePath)}},
      {"relatedLocations", json::Array{locationOf(finding.path)}},
      {"partialFingerprints",
       json::Object{{"primaryLocationLineHash", lineHash},
                    {"signature/v1", printable(finding.signature)}}}};
}

std::string rollfuzz::printSarif(const Digest &digest) {
  json::Array rules, results, notifications;
  for (const MergedFinding &finding : digest.findings) {
    if (finding.known)
      continue;
    results.push_back(resultOf(finding, rules.size()));
    rules.push_back(ruleOf(finding.signature));
  }
  for (const std::string &problem : digest.problems)
    notifications.push_back(
        json::Object{{"level", "error"}, {"message", message(problem)}});
  json::Object invocation{
      {"executionSuccessful",
       digest.problems.empty() && digest.countCases() + digest.countNew() > 0},
      {"toolExecutionNotifications", std::move(notifications)}};
  json::Object driver{{"name", "rollfuzz"}, {"rules", std::move(rules)}};
  json::Object run{{"tool", json::Object{{"driver", std::move(driver)}}},
                   {"invocations", json::Array{std::move(invocation)}},
                   {"results", std::move(results)}};
  json::Value log =
      json::Object{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                   {"version", "2.1.0"},
                   {"runs", json::Array{std::move(run)}}};
  return formatv("{0:2}\n", log);
}
