// The one writer of the findings in a folder, for a campaign and for
// `opt --out`. A finding's files are written before the summary names them, and
// a file that the user has edited is kept beside the new one.

#ifndef ROLLFUZZ_RECORDS_SAVEDFINDINGS_H
#define ROLLFUZZ_RECORDS_SAVEDFINDINGS_H

#include "src/records/Report.h"
#include "src/records/Summary.h"

namespace rollfuzz {

/// An entry with an id that the summary does not have yet: the name of `known`
/// if there is one and that is free, and else one made of the signature.
FindingSummary startFinding(const Summary &summary, llvm::StringRef signature,
                            const KnownFinding *known, double seconds);

/// For `FindingSummary::casePath`.
std::string casePathOf(llvm::StringRef id, bool isSymptom);

/// These two note in `saved` what they wrote.
llvm::Error saveCase(llvm::StringRef folder, FindingSummary &saved,
                     llvm::StringRef text);
llvm::Error saveReport(llvm::StringRef folder, FindingSummary &saved,
                       const Finding &finding, const Verdict &verdict,
                       const ReportContext &context);

llvm::Error saveSummary(llvm::StringRef folder, const Summary &summary);

} // namespace rollfuzz

#endif // ROLLFUZZ_RECORDS_SAVEDFINDINGS_H
