// The ops of tosa that combine a window of their input: products, convolutions,
// pools and resizing. An image is batch, height, width and channel.

#include "src/semantics/Machine.h"

#include <complex>

using namespace mlir;

namespace rollfuzz::semantics {

static const Datum &tensorIn(Step &step, unsigned operand, size_t rank) {
  if (operand >= step.op->getNumOperands() ||
      (step.machine.layouts.of(step.typeIn(operand)).leaves[0].isUnsigned &&
       step.name() != "tosa.max_pool2d"))
    unknown("this form of " + step.name());
  const Datum &tensor = step.in(operand);
  presume(tensor.shape.size() == rank && !tensor.lanes.empty(),
          "a tensor is empty, or of another rank");
  return tensor;
}

/// Only 8-bit integers may have one that is not zero.
static Scalar zeroPointIn(Step &step, unsigned operand) {
  const Scalar &point = tensorIn(step, operand, 1).lanes[0];
  presume(definite(point).isZero() || (!point.format && point.width() == 8),
          "a zero point is not allowed");
  return point;
}

/// In the accumulator's type, and less the zero point.
static Scalar centred(Step &step, const Scalar &value, const Scalar &zeroPoint,
                      Leaf sum) {
  if (value.width() > sum.width || !value.format != !sum.format)
    unknown("this form of " + step.name());
  auto widen = [&](const Scalar &each) {
    return step.machine.compute("tosa.cast", each, {}, sum);
  };
  return sum.format ? widen(value)
                    : step.machine.compute("tosa.sub",
                                           {widen(value), widen(zeroPoint)});
}

static Scalar multiplied(Step &step, const Scalar &left, const Scalar &right) {
  Flags flags;
  flags.noSignedWrap = flags.isLoose = true;
  return step.machine.compute(left.format ? "arith.mulf" : "arith.muli",
                              {left, right}, flags);
}

static void matrixProduct(Step &step) {
  const Datum &a = tensorIn(step, 0, 3), &b = tensorIn(step, 1, 3);
  Scalar aZero = zeroPointIn(step, 2), bZero = zeroPointIn(step, 3);
  presume(a.shape[0] == b.shape[0] && a.shape[2] == b.shape[1],
          "two shapes differ");
  Leaf sum = step.layout().leaves[0];
  step.set(tabulate({a.shape[0], a.shape[1], b.shape[2]}, [&](Index at) {
    Lanes terms;
    for (int64_t k = 0; k < a.shape[2]; ++k)
      terms.push_back(multiplied(
          step, centred(step, a.at({at[0], at[1], k})[0], aZero, sum),
          centred(step, b.at({at[0], k, at[2]})[0], bZero, sum)));
    return Lanes{foldWithTosaOp(step, "tosa.add", terms)};
  }));
}

namespace {
/// A kernel that slides over the dimensions between the batch and the channel.
struct Window {
  Window(Step &step, const Datum &image, Index kernel)
      : image(image), kernel(kernel), pad(step.list("pad")),
        stride(step.list("stride")),
        dilation(step.has("dilation") ? step.list("dilation")
                                      : Shape(kernel.size(), 1)) {}

  Shape resultShape(int64_t channels) const {
    Shape shape{image.shape[0]};
    for (size_t dim = 0; dim < kernel.size(); ++dim) {
      int64_t room =
          plus(image.shape[dim + 1] - 1, plus(pad[2 * dim], pad[2 * dim + 1])) -
          times(kernel[dim] - 1, dilation[dim]);
      presume(room >= 0 && stride[dim] > 0 && room % stride[dim] == 0,
              "a window does not fit its image");
      shape.push_back(room / stride[dim] + 1);
    }
    shape.push_back(channels);
    return shape;
  }

  /// Visits each place in the kernel that is not over padding, and its pixel.
  void forEachPixel(Index result,
                    function_ref<void(Index, ArrayRef<Scalar>)> visit) const {
    forEachIndex(kernel, [&](Index tap) {
      Shape place{result[0]};
      for (size_t dim = 0; dim < kernel.size(); ++dim)
        place.push_back(result[dim + 1] * stride[dim] - pad[2 * dim] +
                        tap[dim] * dilation[dim]);
      if (isInside(place, image.shape))
        visit(tap, image.at(place));
    });
  }

  const Datum &image;
  Shape kernel, pad, stride, dilation;
};
} // namespace

static Leaf accumulatorOf(Step &step) {
  Leaf sum = step.layout().leaves[0];
  if (step.machine.layouts.of(step.attribute<TypeAttr>("acc_type").getValue())
          .leaves[0]
          .width < sum.width)
    unknown("this form of " + step.name());
  return sum;
}

static bool isPartlyNotFinite(const Datum &tensor) {
  return llvm::any_of(tensor.lanes, [](const Scalar &lane) {
    return lane.isPoison || (lane.format && !lane.real().isFinite());
  });
}

static void convolve(Step &step) {
  bool isDepthwise = step.name() == "tosa.depthwise_conv2d";
  size_t rank = step.name() == "tosa.conv3d" ? 5 : 4;
  const Datum &image = tensorIn(step, 0, rank),
              &weights = tensorIn(step, 1, rank), &bias = tensorIn(step, 2, 1);
  Scalar imageZero = zeroPointIn(step, 3), weightZero = zeroPointIn(step, 4);
  Index sizes = weights.shape;
  Window window(step, image, sizes.slice(!isDepthwise, rank - 2));
  int64_t depth = image.shape.back(),
          channels = isDepthwise ? depth * sizes[3] : sizes[0];
  presume(sizes[isDepthwise ? 2 : rank - 1] == depth &&
              (bias.shape[0] == 1 || bias.shape[0] == channels),
          "two shapes differ");
  Leaf sum = accumulatorOf(step);
  // A weight over padding may be multiplied by zero, or passed over.
  bool isOpen = isPartlyNotFinite(weights);
  step.set(tabulate(window.resultShape(channels), [&](Index at) {
    int64_t channel = at.back();
    Lanes terms;
    window.forEachPixel(at, [&](Index tap, ArrayRef<Scalar> pixel) {
      for (int64_t from = 0; from < depth; ++from) {
        if (isDepthwise && from != channel / sizes[3])
          continue;
        Shape place(tap);
        place.push_back(from);
        place.insert(isDepthwise ? place.end() : place.begin(),
                     isDepthwise ? channel % sizes[3] : channel);
        terms.push_back(
            multiplied(step, centred(step, pixel[from], imageZero, sum),
                       centred(step, weights.at(place)[0], weightZero, sum)));
      }
    });
    const Scalar &own = bias.lanes[channel % bias.shape[0]];
    terms.push_back(centred(step, own, Leaf::of(own).zero(), sum));
    Scalar result = foldWithTosaOp(step, "tosa.add", terms);
    result.isPoison |= isOpen && step.machine.isSource;
    return Lanes{result};
  }));
}

/// Each pixel adds its kernel to the result, a stride from the one before.
static void convolveTransposed(Step &step) {
  const Datum &image = tensorIn(step, 0, 4), &weights = tensorIn(step, 1, 4),
              &bias = tensorIn(step, 2, 1);
  Scalar imageZero = zeroPointIn(step, 3), weightZero = zeroPointIn(step, 4);
  Shape pad = step.list("out_pad"), stride = step.list("stride"),
        shape = image.shape;
  shape[3] = weights.shape[0];
  presume(weights.shape[3] == image.shape[3] &&
              (bias.shape[0] == 1 || bias.shape[0] == shape[3]),
          "two shapes differ");
  for (size_t dim : {0, 1}) {
    int64_t kernel = weights.shape[dim + 1];
    presume(stride[dim] > 0 &&
                std::min(pad[2 * dim], pad[2 * dim + 1]) > -kernel,
            "a window does not fit its image");
    shape[dim + 1] = plus(times(shape[dim + 1] - 1, stride[dim]),
                          plus(plus(pad[2 * dim], pad[2 * dim + 1]), kernel));
  }
  Leaf sum = accumulatorOf(step);
  // A decomposition pads both with zeros, and multiplies by those.
  bool isOpen = isPartlyNotFinite(weights) || isPartlyNotFinite(image);
  step.set(tabulate(shape, [&](Index at) {
    const Scalar &own = bias.lanes[at[3] % bias.shape[0]];
    Lanes terms{centred(step, own, Leaf::of(own).zero(), sum)};
    forEachIndex(Index(weights.shape).drop_front(), [&](Index tap) {
      int64_t y = at[1] - pad[0] - tap[0], x = at[2] - pad[2] - tap[1];
      Shape place{at[0], y / stride[0], x / stride[1], tap[2]};
      if (y % stride[0] == 0 && x % stride[1] == 0 &&
          isInside(place, image.shape))
        terms.push_back(multiplied(
            step, centred(step, image.at(place)[0], imageZero, sum),
            centred(step, weights.at({at[3], tap[0], tap[1], tap[2]})[0],
                    weightZero, sum)));
    });
    Scalar result = foldWithTosaOp(step, "tosa.add", terms);
    result.isPoison |= isOpen && step.machine.isSource;
    return Lanes{result};
  }));
}

/// Of each image in a batch. The real one keeps only half of the columns.
static void fourierTransform(Step &step) {
  bool isReal = step.op->getNumOperands() == 1;
  const Datum &real = tensorIn(step, 0, 3),
              &imaginary = tensorIn(step, !isReal, 3);
  Shape shape = real.shape;
  presume(imaginary.shape == shape && llvm::isPowerOf2_64(shape[1]) &&
              llvm::isPowerOf2_64(shape[2]),
          "a size is no power of two");
  double turn = (!isReal && step.integer("inverse") ? 2 : -2) * M_PI;
  shape[2] = isReal ? shape[2] / 2 + 1 : shape[2];
  Leaf to = step.layout().leaves[0];
  for (unsigned part : {0, 1})
    step.set(
        tabulate(
            shape,
            [&](Index at) {
              std::complex<double> sum;
              double size = 0;
              bool isOpen = false;
              forEachIndex(Index(real.shape).drop_front(), [&](Index from) {
                const Scalar &re = real.at({at[0], from[0], from[1]})[0],
                             &im = imaginary.at({at[0], from[0], from[1]})[0];
                std::complex<double> term(re.toDouble(),
                                          isReal ? 0 : im.toDouble());
                sum += term *
                       std::polar(
                           1.0, turn * (1.0 * from[0] * at[1] / real.shape[1] +
                                        1.0 * from[1] * at[2] / real.shape[2]));
                size += std::abs(term);
                isOpen |= re.isPoison || im.isPoison ||
                          re.error + im.error > 0 ||
                          !isModerate(std::abs(term), to.format);
                step.machine.spend(4);
              });
              Operands o{{}, to, to, {}, step.machine.isSource};
              Scalar made = approximately(part ? sum.imag() : sum.real(), o);
              made.error = approximately(size, o).error;
              return Lanes{o.openIf(isOpen, made)};
            }),
        part);
}

static void pool(Step &step, function_ref<Scalar(ArrayRef<Scalar>)> combine) {
  const Datum &image = tensorIn(step, 0, 4);
  Window window(step, image, step.list("kernel"));
  step.set(tabulate(window.resultShape(image.shape[3]), [&](Index at) {
    Lanes terms;
    window.forEachPixel(at, [&](Index, ArrayRef<Scalar> pixel) {
      terms.push_back(pixel[at[3]]);
    });
    presume(!terms.empty(), "a window has only padding");
    return Lanes{combine(terms)};
  }));
}

static void averagePool(Step &step) {
  Machine &machine = step.machine;
  Scalar inZero = zeroPointIn(step, 1), outZero = zeroPointIn(step, 2);
  Leaf to = step.layout().leaves[0],
       sum = machine.layouts.of(step.attribute<TypeAttr>("acc_type").getValue())
                 .leaves[0];
  pool(step, [&](ArrayRef<Scalar> pixels) {
    Lanes terms;
    for (const Scalar &pixel : pixels)
      terms.push_back(centred(step, pixel, inZero, sum));
    Scalar total = foldWithTosaOp(step, "tosa.add", terms);
    int64_t count = terms.size();
    if (to.format) {
      Scalar divisor = machine.compute("tosa.cast", whole(count, 32), {}, sum);
      return machine.compute(
          "tosa.cast", machine.compute("arith.divf", {total, divisor}), {}, to);
    }
    // The specification's `reciprocal_scale`.
    int64_t bits = llvm::Log2_64_Ceil(count);
    Scalar mean = machine.compute(
        "tosa.apply_scale",
        {total, whole((((int64_t{1} << 30) + 1) << bits) / count, 32),
         whole(30 + bits, 8)},
        {}, Leaf{32});
    mean.bits = (mean.bits.sext(64) + numberIn(outZero)).truncSSat(to.width);
    return mean;
  });
}

static void resize(Step &step) {
  const Datum &image = tensorIn(step, 0, 4);
  Shape scale = tosaShapeIn(step, 1), offset = tosaShapeIn(step, 2),
        border = tosaShapeIn(step, 3), shape = image.shape;
  if (scale.size() != 4 || offset.size() != 2 || border.size() != 2)
    unknown("this form of tosa.resize");
  for (size_t dim : {0, 1}) {
    int64_t up = scale[2 * dim], down = scale[2 * dim + 1];
    presume(up > 0 && up <= 1 << 11 && down > 0 && down < 16 * up &&
                offset[dim] >= -up && offset[dim] < 16 * up &&
                border[dim] >= -16 * up && border[dim] < up,
            "a scale is out of range");
    int64_t room = (shape[dim + 1] - 1) * up - offset[dim] + border[dim];
    presume(room >= 0 && room % down == 0, "a scale does not fit its image");
    shape[dim + 1] = room / down + 1;
  }
  Leaf to = step.layout().leaves[0];
  bool isNearest = step.word("mode") == "NEAREST_NEIGHBOR";
  step.set(tabulate(shape, [&](Index at) {
    Lanes terms;
    forEachIndex({2, 2}, [&](Index corner) {
      Shape place(at);
      int64_t weight = 1;
      for (size_t dim : {0, 1}) {
        int64_t up = scale[2 * dim],
                exact = at[dim + 1] * scale[2 * dim + 1] + offset[dim],
                low = (exact + up) / up - 1, past = exact - low * up;
        place[dim + 1] =
            std::clamp<int64_t>(low + corner[dim], 0, image.shape[dim + 1] - 1);
        weight *= isNearest     ? (2 * past >= up) == corner[dim]
                  : corner[dim] ? past
                                : up - past;
      }
      const Scalar &pixel = image.at(place)[0];
      Scalar value = centred(step, pixel, Leaf::of(pixel).zero(), to);
      if (isNearest && weight)
        terms = {value};
      if (isNearest)
        return;
      double share = static_cast<double>(weight) / (scale[0] * scale[2]);
      terms.push_back(multiplied(
          step, value,
          to.format ? step.machine.compute("tosa.cast", Scalar(APFloat(share)),
                                           {}, to)
                    : whole(weight, to.width)));
    });
    return Lanes{isNearest ? terms[0]
                           : foldWithTosaOp(step, "tosa.add", terms)};
  }));
}

void defineTosaWindowOps(OpTable &table) {
  table.define("tosa.matmul", matrixProduct);
  table.define("tosa.conv2d tosa.conv3d tosa.depthwise_conv2d", convolve);
  table.define("tosa.transpose_conv2d", convolveTransposed);
  table.define("tosa.fft2d tosa.rfft2d", fourierTransform);
  table.define("tosa.avg_pool2d", averagePool);
  table.define("tosa.max_pool2d", [](Step &step) {
    pool(step, [&](ArrayRef<Scalar> pixels) {
      return foldWithTosaOp(step, "tosa.maximum", pixels);
    });
  });
  table.define("tosa.resize", resize);
}

} // namespace rollfuzz::semantics
