// The syntax of a case's recipe. Fields.h lists each op's attributes, and
// Reader.cpp checks them.

include "mlir/IR/OpBase.td"

def Recipe_Dialect : Dialect {
  let name = "rollfuzz";
  let summary = "How one conversion is set up";
  let cppNamespace = "::rollfuzz::recipe";
}

class Recipe_Op<string mnemonic, list<Trait> traits>
    : Op<Recipe_Dialect, mnemonic, traits>;

def CaseOp : Recipe_Op<"case", [NoTerminator, NoRegionArguments]> {
  let summary = "The format version and the options";
  let arguments = (ins I64Attr:$version);
  let regions = (region MaxSizedRegion<1>:$body);
  let assemblyFormat = "`version` $version attr-dict-with-keyword $body";
}

def ConverterOp : Recipe_Op<"converter", [HasParent<"CaseOp">]> {
  let summary = "A type converter; patterns name it by position";
  let assemblyFormat = "attr-dict";
}

def LegalityOp : Recipe_Op<"legality", [HasParent<"CaseOp">]> {
  let summary = "The target's rule for one op";
  let arguments = (ins StrAttr:$subject);
  let assemblyFormat = "$subject attr-dict";
}

def FallbackOp : Recipe_Op<"fallback", [HasParent<"CaseOp">]> {
  let summary = "The target's rules for ops that have none of their own";
  let assemblyFormat = "attr-dict";
}

def PatternOp : Recipe_Op<"pattern",
    [HasParent<"CaseOp">, NoTerminator, NoRegionArguments]> {
  let summary = "A pattern, as a list of actions";
  let regions = (region MaxSizedRegion<1>:$body);
  let assemblyFormat = "attr-dict-with-keyword $body";
}

def DoOp : Recipe_Op<"do", [HasParent<"PatternOp">]> {
  let summary = "One action";
  let arguments = (ins StrAttr:$action);
  let assemblyFormat = "$action attr-dict";
}
