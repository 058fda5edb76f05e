// SIMD arithmetic on one block of logits, in the vector extensions of GCC and Clang.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <type_traits>

#if defined(__AVX512F__)
constexpr int LANES = 16;
#elif defined(__AVX2__)
constexpr int LANES = 8;
#else
constexpr int LANES = 4;
#endif

constexpr int BLOCK_SIZE = 256;

using Floats = float __attribute__((vector_size(4 * LANES)));
using Ints = int32_t __attribute__((vector_size(4 * LANES)));
using Bits = uint32_t __attribute__((vector_size(4 * LANES)));

template <typename To, typename From>
inline To bit_cast(From value) {
  To result;
  std::memcpy(&result, &value, sizeof result);
  return result;
}

inline Floats load(const float* values) {
  Floats result;
  std::memcpy(&result, values, sizeof result);
  return result;
}

template <typename Vector, typename T>
inline void store(Vector values, T* out) {
  std::memcpy(out, &values, sizeof values);
}

inline Floats repeated(float value) { return value - Floats{}; }

// Bit `i` is set iff lane `i` of the comparison is true.
inline uint64_t lane_bits(Ints is_true) {
#if defined(__AVX512DQ__)
  return __builtin_ia32_cvtd2mask512(is_true);
#elif defined(__AVX2__) && !defined(__AVX512F__)
  return __builtin_ia32_movmskps256(bit_cast<Floats>(is_true));
#else
  uint64_t bits = 0;
  for (int lane = 0; lane < LANES; ++lane) bits |= uint64_t(is_true[lane] & 1) << lane;
  return bits;
#endif
}

// Replace `N` vectors of logits with their `Window.odds`, to within 2e-7. Odds below 2^-126 are 0.
// Each step is taken for all of them at once, since it has to wait for the step before it.
template <int N>
[[gnu::always_inline]] inline void to_odds(Floats* values, float top, float sharpness) {
  if (std::isinf(top)) {
    for (int i = 0; i < N; ++i) values[i] = values[i] == top ? repeated(1) : Floats{};
    return;
  }
  // Adding 1.5 * 2^23 rounds to an integer, and leaves it in the low bits with the exponent's bias.
  constexpr float shifter = 0x1.8p23f + 127;
  Floats x[N], rounded[N], fraction[N];
  for (int i = 0; i < N; ++i) x[i] = (values[i] - top) * (sharpness * 1.44269504f);
  for (int i = 0; i < N; ++i) {
    // A lower negative float has larger bits, and integers take the fewest instructions.
    Bits bits = bit_cast<Bits>(x[i]), lowest = bit_cast<Bits>(repeated(-127));
    x[i] = bit_cast<Floats>(bits < lowest ? bits : lowest);
  }
  for (int i = 0; i < N; ++i) rounded[i] = x[i] + shifter;
  for (int i = 0; i < N; ++i) x[i] -= rounded[i] - shifter, fraction[i] = repeated(0.00132647269f);
  for (float term : {0.00967151266f, 0.0555073374f, 0.240222421f, 0.693146978f, 1.0f}) {
    for (int i = 0; i < N; ++i) fraction[i] = fraction[i] * x[i] + term;
  }
  for (int i = 0; i < N; ++i) {
    values[i] = fraction[i] * bit_cast<Floats>(bit_cast<Bits>(rounded[i]) << 23);
  }
}

// The sum of the odds of the logits that reach `floor`.
inline float block_mass(const float* logits, float top, float sharpness, float floor) {
  Floats sums{};
  for (const float* end = logits + BLOCK_SIZE; logits < end; logits += 4 * LANES) {
    Floats odds[4];
    for (int i = 0; i < 4; ++i) odds[i] = load(logits + i * LANES);
    to_odds<4>(odds, top, sharpness);
    for (int i = 0; i < 4; ++i) odds[i] = load(logits + i * LANES) >= floor ? odds[i] : Floats{};
    sums += (odds[0] + odds[1]) + (odds[2] + odds[3]);
  }
  float parts[LANES];
  store(sums, parts);
  for (int half = LANES / 2; half > 0; half /= 2) {
    for (int lane = 0; lane < half; ++lane) parts[lane] += parts[lane + half];
  }
  return parts[0];
}

inline int block_count(const float* logits, float floor) {
  int count = 0;
  for (int i = 0; i < BLOCK_SIZE; ++i) count += logits[i] >= floor;
  return count;
}

// The bits of the largest of a block of floats of any format, or else those of a NaN among them.
template <typename Word, typename Stored>
inline Word largest_bits(const Stored* values, Word infinity) {
  constexpr int SIGN = 8 * sizeof(Word) - 1;
  constexpr Word MAGNITUDE = Word(-1) >> 1;
  // Flipping the magnitude of a negative float makes integers sort as the floats do. Counted from
  // -inf, the NaNs of both signs then lie above +inf.
  auto flip = [](Word bits) -> Word {
    return bits ^ (std::make_signed_t<Word>(bits) >> SIGN & MAGNITUDE);
  };
  Word origin = flip(infinity | Word(1) << SIGN), largest = 0;
  for (int i = 0; i < BLOCK_SIZE; ++i) {
    largest = std::max(largest, Word(flip(bit_cast<Word>(values[i])) - origin));
  }
  return flip(largest + origin);
}

inline float block_maximum(const float* logits) {
  return bit_cast<float>(largest_bits<uint32_t>(logits, 0x7F800000));
}

// Call `visit(i)`, in order, for each logit in whose lane `is_wanted(logits)` is true.
template <typename IsWanted, typename Visit>
inline void each_wanted(const float* logits, IsWanted is_wanted, Visit visit) {
  for (int start = 0; start < BLOCK_SIZE; start += 64) {
    uint64_t bits = 0;
    for (int i = 0; i < 64; i += LANES) bits |= lane_bits(is_wanted(load(logits + start + i))) << i;
    for (; bits; bits &= bits - 1) visit(start + __builtin_ctzll(bits));
  }
}

template <typename Visit>
inline void each_reaching(const float* logits, float floor, Visit visit) {
  each_wanted(logits, [=](Floats values) { return values >= floor; }, visit);
}
