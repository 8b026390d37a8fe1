//@ ErrorCounter
struct ErrorCounter : ScopedDiagnosticHandler {
  explicit ErrorCounter(MLIRContext *context)
      : ScopedDiagnosticHandler(context) {
    setHandler([this](Diagnostic &) { ++count; });
  }

  int count = 0;
};

//@ countMarkers(
/// The most attributes that the driver has left on any one cast.
static size_t countMarkers(Operation *root) {
  size_t most = 0;
  root->walk([&](UnrealizedConversionCastOp cast) {
    most = std::max(most, cast->getAttrs().size() - cast->hasAttr("note"));
  });
  return most;
}

//@ countOps(
static int countOps(Operation *root, StringRef name) {
  int count = 0;
  root->walk(
      [&](Operation *op) { count += op->getName().getStringRef() == name; });
  return count;
}

//@ CastSurvey
struct CastSurvey {
  using Cast = UnrealizedConversionCastOp;

  explicit CastSurvey(Operation *root) {
    root->walk([&](Operation *op) {
      if (auto cast = dyn_cast<Cast>(op))
        casts.push_back(cast);
      else
        for (Value operand : op->getOperands())
          origins.push_back(originsOf(operand, needed));
    });
  }

  /// The values behind `values`. The casts on the way are added to `passed`.
  static DenseSet<Value> originsOf(ValueRange values,
                                   DenseSet<Operation *> &passed) {
    DenseSet<Value> found;
    SetVector<Value> seen(values.begin(), values.end());
    for (size_t at = 0; at < seen.size(); ++at) {
      if (auto cast = seen[at] ? seen[at].getDefiningOp<Cast>() : Cast()) {
        passed.insert(cast);
        seen.insert(cast->operand_begin(), cast->operand_end());
      } else {
        found.insert(seen[at]);
      }
    }
    return found;
  }

  SmallVector<Cast> casts;
  DenseSet<Operation *> needed;
  /// For each operand of an op that is no cast.
  std::vector<DenseSet<Value>> origins;
};

//@ expectReconciled(
static void expectReconciled(Operation *root) {
  CastSurvey before(root);
  SmallVector<UnrealizedConversionCastOp> listed;
  reconcileUnrealizedCasts(before.casts, &listed);
  CastSurvey after(root);
  EXPECT_TRUE(std::is_permutation(listed.begin(), listed.end(),
                                  after.casts.begin(), after.casts.end()))
      << "the casts that are left are not those listed";
  EXPECT_EQ(after.needed.size(), after.casts.size()) << "a cast is unused";
  for (auto [was, is] : llvm::zip(before.origins, after.origins)) {
    for (Value value : is)
      EXPECT_TRUE(was.contains(value)) << "an op reads another value";
  }
  for (UnrealizedConversionCastOp cast : after.casts) {
    DenseSet<Operation *> passed;
    CastSurvey::originsOf(cast.getInputs(), passed);
    EXPECT_TRUE(passed.contains(cast) ||
                !llvm::equal(cast->getOperandTypes(), cast->getResultTypes()))
        << "a cast changes no type";
  }
}
