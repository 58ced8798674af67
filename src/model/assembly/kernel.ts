// AssemblyScript, compiled to dist/kernel.wasm. Addresses and strides are in bytes, counts in values.
// Every width is a multiple of 8.
// biome-ignore-all lint/correctness/noUndeclaredVariables: AssemblyScript's built-ins

// 2047 × 1023 × 1024 terms stays within a 32-bit sum.
const ROW_RANGE: f32 = 2047;
const COLUMN_RANGE: f32 = 1023;
const TINY: f32 = 1e-20;

function toIntegers(values: v128, factor: v128): v128 {
  // Adding 1.5 × 2^23 leaves the rounded integer in the low bits, which is much cheaper than a saturating conversion.
  const magic = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(f32x4.mul(values, factor), magic), magic);
}

/** The left operand of `multiply`: 16-bit rows, each with its own scale, so that no row depends on another. */
export function packRows(source: usize, stride: usize, rows: usize, width: usize, out: usize, scales: usize): void {
  for (let row: usize = 0; row < rows; row++, source += stride) {
    const end = source + width * 4;
    let peaks = f32x4.splat(TINY);
    for (let at = source; at < end; at += 32) {
      peaks = f32x4.pmax(peaks, f32x4.pmax(f32x4.abs(v128.load(at)), f32x4.abs(v128.load(at, 16))));
    }
    peaks = f32x4.pmax(peaks, v128.shuffle<f32>(peaks, peaks, 2, 3, 0, 1));
    peaks = f32x4.pmax(peaks, v128.shuffle<f32>(peaks, peaks, 1, 0, 3, 2));
    store<f32>(scales + row * 4, f32x4.extract_lane(peaks, 0) / ROW_RANGE);
    const factor = f32x4.div(f32x4.splat(ROW_RANGE), peaks);
    for (let at = source; at < end; at += 32, out += 16) {
      v128.store(out, i16x8.narrow_i32x4_s(toIntegers(v128.load(at), factor), toIntegers(v128.load(at, 16), factor)));
    }
  }
}

/** The right operand of `multiply`: panels of 8 columns, two rows interleaved, with a scale for each column. */
export function packColumns(source: usize, stride: usize, rows: usize, width: usize, out: usize, scales: usize): void {
  for (let at: usize = 0; at < width * 4; at += 16) v128.store(scales + at, f32x4.splat(TINY));
  for (let row: usize = 0; row < rows; row++) {
    for (let at: usize = 0; at < width * 4; at += 16) {
      v128.store(scales + at, f32x4.pmax(v128.load(scales + at), f32x4.abs(v128.load(source + row * stride + at))));
    }
  }
  for (let column: usize = 0; column < width; column += 4) {
    const scale = f32x4.div(v128.load(scales + column * 4), f32x4.splat(COLUMN_RANGE));
    v128.store(scales + column * 4, scale);
    const factor = f32x4.div(f32x4.splat(1), scale);
    let to = out + (column >> 3) * rows * 16 + (column & 4) * 4;
    for (let row: usize = 0, at = source + column * 4; row < rows; row += 2, at += 2 * stride, to += 32) {
      const even = v128.and(toIntegers(v128.load(at), factor), i32x4.splat(0xffff));
      v128.store(to, v128.or(even, i32x4.shl(toIntegers(v128.load(at + stride), factor), 16)));
    }
  }
}

function finish(low: v128, high: v128, rowScale: usize, columnScales: usize, addend: usize, out: usize): void {
  const scale = v128.load32_splat(rowScale);
  const first = f32x4.mul(f32x4.convert_i32x4_s(low), f32x4.mul(scale, v128.load(columnScales)));
  const second = f32x4.mul(f32x4.convert_i32x4_s(high), f32x4.mul(scale, v128.load(columnScales, 16)));
  v128.store(out, f32x4.add(first, v128.load(addend)));
  v128.store(out, f32x4.add(second, v128.load(addend, 16)), 16);
}

/** out = left × right + addend, in tiles of 4 × 8 held in registers. An addend with stride 0 is a bias. */
// biome-ignore format: the tile reads best as a grid
export function multiply(
  left: usize, leftScales: usize, right: usize, rightScales: usize, rows: usize, depth: usize, width: usize,
  addend: usize, addendStride: usize, out: usize, outStride: usize,
): void {
  const step = depth * 2;
  let row: usize = 0;
  for (; row + 4 <= rows; row += 4) {
    const first = left + row * step;
    const scales = leftScales + row * 4;
    let panel = right;
    for (let column: usize = 0; column < width * 4; column += 32) {
      let a0 = i32x4.splat(0), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
      let at = first;
      do {
        const low = v128.load(panel), high = v128.load(panel, 16);
        let pair = v128.load32_splat(at);
        a0 = i32x4.add(a0, i32x4.dot_i16x8_s(pair, low)); a1 = i32x4.add(a1, i32x4.dot_i16x8_s(pair, high));
        pair = v128.load32_splat(at + step);
        b0 = i32x4.add(b0, i32x4.dot_i16x8_s(pair, low)); b1 = i32x4.add(b1, i32x4.dot_i16x8_s(pair, high));
        pair = v128.load32_splat(at + 2 * step);
        c0 = i32x4.add(c0, i32x4.dot_i16x8_s(pair, low)); c1 = i32x4.add(c1, i32x4.dot_i16x8_s(pair, high));
        pair = v128.load32_splat(at + 3 * step);
        d0 = i32x4.add(d0, i32x4.dot_i16x8_s(pair, low)); d1 = i32x4.add(d1, i32x4.dot_i16x8_s(pair, high));
        at += 4; panel += 32;
      } while (at < first + step);
      const from = addend + row * addendStride + column, to = out + row * outStride + column;
      inline.always(finish(a0, a1, scales, rightScales + column, from, to));
      inline.always(finish(b0, b1, scales + 4, rightScales + column, from + addendStride, to + outStride));
      inline.always(finish(c0, c1, scales + 8, rightScales + column, from + 2 * addendStride, to + 2 * outStride));
      inline.always(finish(d0, d1, scales + 12, rightScales + column, from + 3 * addendStride, to + 3 * outStride));
    }
  }
  for (; row < rows; row++) {
    let panel = right;
    for (let column: usize = 0; column < width * 4; column += 32) {
      let low = i32x4.splat(0), high = low;
      for (let at = left + row * step, end = at + step; at < end; at += 4, panel += 32) {
        const pair = v128.load32_splat(at);
        low = i32x4.add(low, i32x4.dot_i16x8_s(pair, v128.load(panel)));
        high = i32x4.add(high, i32x4.dot_i16x8_s(pair, v128.load(panel, 16)));
      }
      const from = addend + row * addendStride + column, to = out + row * outStride + column;
      inline.always(finish(low, high, leftScales + row * 4, rightScales + column, from, to));
    }
  }
}

export function transpose(source: usize, stride: usize, rows: usize, width: usize, out: usize): void {
  for (let column: usize = 0; column < width; column += 4) {
    for (let row: usize = 0; row < rows; row += 4) {
      const at = source + row * stride + column * 4;
      const to = out + (column * rows + row) * 4;
      const topLeft = v128.shuffle<f32>(v128.load(at), v128.load(at + stride), 0, 4, 1, 5);
      const topRight = v128.shuffle<f32>(v128.load(at), v128.load(at + stride), 2, 6, 3, 7);
      const bottomLeft = v128.shuffle<f32>(v128.load(at + 2 * stride), v128.load(at + 3 * stride), 0, 4, 1, 5);
      const bottomRight = v128.shuffle<f32>(v128.load(at + 2 * stride), v128.load(at + 3 * stride), 2, 6, 3, 7);
      v128.store(to, v128.shuffle<f32>(topLeft, bottomLeft, 0, 1, 4, 5));
      v128.store(to + rows * 4, v128.shuffle<f32>(topLeft, bottomLeft, 2, 3, 6, 7));
      v128.store(to + rows * 8, v128.shuffle<f32>(topRight, bottomRight, 0, 1, 4, 5));
      v128.store(to + rows * 12, v128.shuffle<f32>(topRight, bottomRight, 2, 3, 6, 7));
    }
  }
}

export function dot(first: usize, second: usize, count: usize): f32 {
  let low = f32x4.splat(0);
  let high = low;
  for (const end = first + count * 4; first < end; first += 32, second += 32) {
    low = f32x4.add(low, f32x4.mul(v128.load(first), v128.load(second)));
    high = f32x4.add(high, f32x4.mul(v128.load(first, 16), v128.load(second, 16)));
  }
  let sum = f32x4.add(low, high);
  sum = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
}

/** out = base + factor × source */
export function addScaled(out: usize, base: usize, source: usize, factor: f32, count: usize): void {
  for (let at: usize = 0; at < count * 4; at += 16) {
    v128.store(out + at, f32x4.add(v128.load(base + at), f32x4.mul(f32x4.splat(factor), v128.load(source + at))));
  }
}

/** out = max(0, first + second) */
export function rectify(out: usize, first: usize, second: usize, count: usize): void {
  for (let at: usize = 0; at < count * 4; at += 16) {
    v128.store(out + at, f32x4.pmax(f32x4.splat(0), f32x4.add(v128.load(first + at), v128.load(second + at))));
  }
}

export function rectifyBackward(gradient: usize, output: usize, count: usize): void {
  for (let at: usize = 0; at < count * 4; at += 16) {
    v128.store(gradient + at, v128.and(v128.load(gradient + at), f32x4.gt(v128.load(output + at), f32x4.splat(0))));
  }
}

/** Rows of signed bytes, each with a scale, to floats. */
export function expandBytes(source: usize, scales: usize, rows: usize, width: usize, out: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const scale = v128.load32_splat(scales + row * 4);
    for (const end = source + width; source < end; source += 8, out += 32) {
      const values = v128.load8x8_s(source);
      v128.store(out, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(values)), scale));
      v128.store(out, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(values)), scale), 16);
    }
  }
}

/** A Padé approximant, within 0.0015 of the real function. */
function tanh(input: v128): v128 {
  const x = f32x4.pmin(f32x4.splat(3.64), f32x4.pmax(f32x4.splat(-3.64), input));
  const square = f32x4.mul(x, x);
  const above = f32x4.add(f32x4.mul(f32x4.add(square, f32x4.splat(105)), square), f32x4.splat(945));
  const slope = f32x4.add(f32x4.mul(square, f32x4.splat(15)), f32x4.splat(420));
  return f32x4.div(f32x4.mul(x, above), f32x4.add(f32x4.mul(slope, square), f32x4.splat(945)));
}

function sigmoid(input: v128): v128 {
  const half = f32x4.splat(0.5);
  return f32x4.add(half, f32x4.mul(half, inline.always(tanh(f32x4.mul(half, input)))));
}

/**
 * One step of an LSTM whose input gate is 1 - forget. The cell then stays within ±1 and needs no squashing.
 * `gates` holds [forget | show | candidate], and is overwritten with their activations for the backward pass.
 */
// biome-ignore format: one line of addresses
export function cell(gates: usize, recurrent: usize, before: usize, after: usize, out: usize, state: usize, count: usize): void {
  const size = count * 4;
  for (let at: usize = 0; at < 2 * size; at += 16) {
    v128.store(gates + at, inline.always(sigmoid(f32x4.add(v128.load(gates + at), v128.load(recurrent + at)))));
  }
  for (let at: usize = 0; at < size; at += 16) {
    const third: usize = size * 2 + at;
    const candidate = inline.always(tanh(f32x4.add(v128.load(gates + third), v128.load(recurrent + third))));
    const memory = f32x4.add(candidate, f32x4.mul(v128.load(gates + at), f32x4.sub(v128.load(before + at), candidate)));
    const hidden = f32x4.mul(memory, v128.load(gates + size + at));
    v128.store(gates + third, candidate);
    v128.store(after + at, memory);
    v128.store(out + at, hidden);
    v128.store(state + at, hidden);
  }
}

/** Replaces `gates` by their gradient, and `carried` by the gradient of the cell before. */
// biome-ignore format: one line of addresses
export function cellBackward(gates: usize, before: usize, after: usize, fromAbove: usize, fromNext: usize, carried: usize, count: usize): void {
  const size = count * 4;
  const one = f32x4.splat(1);
  for (let at: usize = 0; at < size; at += 16) {
    const forget = v128.load(gates + at);
    const show = v128.load(gates + size + at);
    const candidate = v128.load(gates + 2 * size + at);
    const shown = f32x4.mul(show, f32x4.add(v128.load(fromAbove + at), v128.load(fromNext + at)));
    const memory = f32x4.add(v128.load(carried + at), shown);
    const fresh = f32x4.mul(memory, f32x4.sub(one, forget));
    v128.store(carried + at, f32x4.mul(memory, forget));
    v128.store(gates + at, f32x4.mul(f32x4.mul(fresh, forget), f32x4.sub(v128.load(before + at), candidate)));
    v128.store(gates + size + at, f32x4.mul(f32x4.mul(shown, v128.load(after + at)), f32x4.sub(one, show)));
    v128.store(gates + 2 * size + at, f32x4.mul(fresh, f32x4.sub(one, f32x4.mul(candidate, candidate))));
  }
}

/** Zeroes a share of the values and scales up the rest. The same seed gives the same mask. */
export function dropout(values: usize, count: usize, rate: f32, seed: i32): void {
  const threshold = i32x4.splat(<i32>(rate * 16777216));
  const factor = f32x4.splat(1 / (1 - rate));
  let counter = i32x4.add(i32x4.splat(seed), i32x4(0, 1, 2, 3));
  for (const end = values + count * 4; values < end; values += 16) {
    let bits = i32x4.mul(counter, i32x4.splat(0x2c1b3c6d));
    bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 15)), i32x4.splat(0x297a2d39));
    v128.store(values, v128.and(f32x4.mul(v128.load(values), factor), i32x4.ge_s(i32x4.shr_u(bits, 8), threshold)));
    counter = i32x4.add(counter, i32x4.splat(4));
  }
}

/** One AdamW step (0.9, 0.98). The running mean and variance lie one and two `gap`s after the gradient. */
// biome-ignore format: one line of operands
export function adam(weights: usize, gradients: usize, gap: usize, count: usize, scale: f32, rate: f32, keep: f32): void {
  for (let at = gradients; at < gradients + count * 4; at += 16, weights += 16) {
    // The floor keeps idle weights' moments out of the subnormal range, where arithmetic is slow.
    const gradient = f32x4.add(f32x4.mul(v128.load(at), f32x4.splat(scale)), f32x4.splat(1e-15));
    let mean = v128.load(at + gap);
    let variance = v128.load(at + 2 * gap);
    mean = f32x4.add(mean, f32x4.mul(f32x4.sub(gradient, mean), f32x4.splat(0.1)));
    variance = f32x4.add(variance, f32x4.mul(f32x4.sub(f32x4.mul(gradient, gradient), variance), f32x4.splat(0.02)));
    const step = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(variance), f32x4.splat(1e-7)));
    v128.store(weights, f32x4.sub(f32x4.mul(v128.load(weights), f32x4.splat(keep)), step));
    v128.store(at, f32x4.splat(0));
    v128.store(at + gap, mean);
    v128.store(at + 2 * gap, variance);
  }
}
