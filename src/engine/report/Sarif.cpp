#include "src/engine/report/Formats.h"
#include "src/engine/report/Text.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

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

static json::Object resultOf(const MergedFinding &finding, size_t rule) {
  json::Object place{
      {"artifactLocation", json::Object{{"uri", uriOf(finding.path)}}},
      {"region", json::Object{{"startLine", 1}}}};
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
       json::Array{json::Object{{"physicalLocation", std::move(place)}}}},
      {"partialFingerprints",
       json::Object{{"signature/v1", printable(finding.signature)}}}};
}

std::string rollfuzz::printSarif(const Digest &digest) {
  json::Array rules, results, notifications;
  for (const MergedFinding &finding : digest.findings) {
    if (finding.known)
      continue;
    results.push_back(resultOf(finding, rules.size()));
    rules.push_back(
        json::Object{{"id", printable(finding.signature)},
                     {"shortDescription", message(finding.signature)}});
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
      json::Object{{"version", "2.1.0"}, {"runs", json::Array{std::move(run)}}};
  return formatv("{0:2}\n", log);
}
