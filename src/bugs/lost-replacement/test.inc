using LostReplacement = Fixture;

TEST_F(LostReplacement, SurvivesTheRollbackOfACast) {
  parse(R"(%0 = "ok.def"() : () -> i8
           %1 = "t.forward"(%0) : (i8) -> i8
           "t.use"(%1) : (i8) -> ())");
  TypeConverter to16, to32;
  to16.addConversion([&](Type) { return i16; });
  to32.addConversion([&](Type) { return i32; });
  Body forward = [&](Operation *op, auto operands,
                     ConversionPatternRewriter &r) {
    r.replaceOp(op, operands[0]);
    return success();
  };
  on("t.forward", forward, &to16);
  // The driver casts this pattern's operand, and then rolls that back.
  on("t.use", [](auto &&...) { return failure(); }, &to32);
  config.buildMaterializations = false;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(find("t.use")->getOperand(0), find("ok.def")->getResult(0));
}

TEST_F(LostReplacement, PatternWithoutConverterGetsNoCasts) {
  parse(R"(%0 = "ok.def"() : () -> i32
           "t.split"(%0) : (i32) -> ()
           "t.use"(%0) : (i32) -> ())");
  TypeConverter types;
  types.addConversion([&](Type type, SmallVectorImpl<Type> &results) {
    results.append(type == i32 ? 2 : 1, type == i32 ? i16 : i8);
    return success();
  });
  Body split = [&](Operation *op, auto operands, ConversionPatternRewriter &r) {
    make(r, "ok.use", r.getRemappedValue(operands[0][1]));
    r.eraseOp(op);
    return success();
  };
  on("t.split", split, &types);
  SmallVector<Value> handed;
  on("t.use", [&](Operation *, auto operands, ConversionPatternRewriter &) {
    handed = operands[0];
    return failure();
  });
  config.buildMaterializations = false;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_EQ(handed, SmallVector<Value>{find("ok.def")->getResult(0)});
}

TEST_F(LostReplacement, IsFoundAfterOneOfThemIsCast) {
  parse(R"(%0:2 = "t.split"() : () -> (i32, i32)
           %1 = "t.forward"(%0#0) : (i32) -> i32
           "ok.first"(%0#1) : (i32) -> ()
           "ok.second"(%1) : (i32) -> ())");
  on("t.split", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    ValueRange halves = make(r, "ok.def", {}, {i16, i16})->getResults();
    r.replaceOpWithMultiple(op, {halves, halves.take_back()});
    return success();
  });
  on("t.forward", [&](Operation *op, auto, ConversionPatternRewriter &r) {
    r.replaceOp(op, op->getOperands());
    return success();
  });
  config.buildMaterializations = false;
  ASSERT_TRUE(succeeded(convert()));
  EXPECT_TRUE(find("ok.second")->getOperand(0));
}

TEST_F(LostReplacement, ACastThatReplacesAnOpIsStillNotHandedOn) {
  parse(R"(%0 = "ok.def"() : () -> i8
           %1 = "t.forward"(%0) : (i8) -> i8
           "t.use"(%1) : (i8) -> ())");
  TypeConverter to16;
  to16.addConversion([&](Type) { return i16; });
  Body forward = [&](Operation *op, auto operands,
                     ConversionPatternRewriter &r) {
    r.replaceOp(op, operands[0]);
    return success();
  };
  on("t.forward", forward, &to16);
  on("t.use", [&](Operation *, auto operands, ConversionPatternRewriter &) {
    EXPECT_EQ(operands[0][0].getType(), i8);
    return failure();
  });
  config.buildMaterializations = false;
  EXPECT_TRUE(succeeded(convert()));
}
