// Arithmetic that gives the same bits on every processor. It uses only operations that IEEE 754
// rounds exactly, and the build forbids fusing them. With no branches, a loop of it is vectorised.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

using std::bit_cast;

constexpr float LOWEST = std::numeric_limits<float>::lowest();
constexpr float LOG2_E = 1.44269502f;
// ln(2) in two parts. The first has so few bits that its product with an exponent is exact.
constexpr float LN2_HIGH = 0.693359375f, LN2_LOW = -2.12194440e-4f;
// Adding this rounds a float to an integer, and leaves that integer in the low bits.
constexpr float ROUNDER = 0x1.8p23f;

// NaN wins, as in torch.
template <typename T>
inline T minimum(T a, T b) {
  return ((a < b) | (a != a)) ? a : b;
}

template <typename T>
inline T maximum(T a, T b) {
  return ((a > b) | (a != a)) ? a : b;
}

// The next float, for one that is not NaN or +inf.
inline float just_above(float x) {
  return bit_cast<float>(bit_cast<int32_t>(x + 0.0f) + (x < 0 ? -1 : 1));
}

// 2^n, for n from -126 to 127.
inline float power_of_two(int32_t n) { return bit_cast<float>(uint32_t(n + 127) << 23); }

// From the highest degree down, the terms of the polynomial that is nearest to 2^x for x from -0.5
// to 0.5. Its relative error is 9e-8.
constexpr float POWER_TERMS[] = {0.00132647296f, 0.00967151299f, 0.0555073358f,
                                 0.240222424f,   0.693147004f,   1};

inline float small_power_of_two(float x) {
  float result = POWER_TERMS[0];
  for (int i = 1; i < 6; ++i) result = result * x + POWER_TERMS[i];
  return result;
}

// Equal infinities have a gap of 0, so that +inf logits share all the probability.
inline float gap_of(float logit, float top, float sharpness) {
  float gap = (logit - top) * sharpness;
  return logit == top ? 0 : gap;
}

// `exponential` of a gap, which is not above 0. It is quicker, and gives 0 in place of a denormal.
inline float odds_of(float gap) {
  float x = gap * LOG2_E, rounded = x + (ROUNDER + 127);
  float scale = bit_cast<float>(bit_cast<uint32_t>(rounded) << 23);
  float odds = small_power_of_two(x - (rounded - (ROUNDER + 127))) * scale;
  return x < -126 ? 0 : odds;
}

[[gnu::always_inline]] inline float exponential(float x) {
  float bounded = x > -105 ? (x < 89 ? x : 89) : -105;
  float n = (bounded * LOG2_E + ROUNDER) - ROUNDER;
  float rest = (bounded - n * LN2_HIGH) - n * LN2_LOW;
  // Scaling in two steps reaches the denormals and infinity.
  int32_t first = int32_t(n) >> 1, second = int32_t(n) - first;
  float result = small_power_of_two(rest * LOG2_E) * power_of_two(first) * power_of_two(second);
  return x == x ? result : x;
}

// With x = 2^n (1 + f) and s = f / (2 + f), ln(1 + f) is 2 (s + s^3 / 3 + s^5 / 5 + ...).
[[gnu::always_inline]] inline float logarithm(float x) {
  constexpr uint32_t ROOT_OF_HALF = 0x3F3504F3;
  bool is_denormal = x < 0x1p-126f;
  uint32_t bits = bit_cast<uint32_t>(is_denormal ? x * 0x1p24f : x);
  int32_t exponent = int32_t(bits - ROOT_OF_HALF) >> 23;
  float f = bit_cast<float>(bits - (uint32_t(exponent) << 23)) - 1;
  float n = float(exponent - (is_denormal ? 24 : 0));
  float s = f / (2 + f), z = s * s;
  float series = (((2.0f / 9 * z + 2.0f / 7) * z + 2.0f / 5) * z + 2.0f / 3) * z;
  float result = n * LN2_HIGH + (f - (s * (f - series) - n * LN2_LOW));
  result = x < INFINITY ? result : x;
  return x > 0 ? result : (x == 0 ? -INFINITY : NAN);
}

// An exact sum counts in units of 2^-38, as in `backends/blocks.py`.
constexpr int64_t UNIT = int64_t(1) << 38;

// The nearest number of units, for a term below 2^13. Once 1.5 * 2^14 is added, the last bit of a
// double is worth exactly one unit.
inline uint64_t to_units(float term) {
  return bit_cast<uint64_t>(double(term) + 0x1.8p14) - bit_cast<uint64_t>(0x1.8p14);
}

inline float from_units(int64_t units) { return float(units) * 0x1p-38f; }

// As in `numerics/noise.py`.
inline uint64_t mix(uint64_t counter) {
  uint64_t bits = (counter + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

// These two are as in `numerics/hashes.py`.
inline uint32_t murmur(uint32_t state, uint32_t word) {
  return std::rotl(state ^ std::rotl(word * 0xCC9E2D51, 15) * 0x1B873593, 13) * 5 + 0xE6546B64;
}

[[gnu::always_inline]] inline std::array<uint64_t, 2> philox(uint64_t first, uint64_t second,
                                                             uint64_t key) {
  uint32_t a = first, b = first >> 32, c = second, d = second >> 32;
#pragma GCC unroll 10
  for (uint32_t round = 0; round < 10; ++round) {
    uint64_t left = uint64_t(a) * 0xD2511F53, right = uint64_t(c) * 0xCD9E8D57;
    a = uint32_t(right >> 32) ^ b ^ (uint32_t(key) + round * 0x9E3779B9);
    c = uint32_t(left >> 32) ^ d ^ (uint32_t(key >> 32) + round * 0xBB67AE85);
    b = right, d = left;
  }
  return {uint64_t(b) << 32 | a, uint64_t(d) << 32 | c};
}

inline float uniform(uint64_t bits) {
  float value = (float(int64_t(bits >> 1)) + 0.5f) * 0x1p-63f;
  return value < 1 - 0x1p-24f ? value : 1 - 0x1p-24f;
}

[[gnu::always_inline]] inline float gumbel(float uniform) {
  // This is log1p(-uniform). The ratio corrects the rounding of `rest`, so a tiny uniform keeps its
  // digits.
  float rest = 1 - uniform, wait = -logarithm(rest) * (uniform / (1 - rest));
  return -logarithm(rest == 1 ? uniform : wait);
}

inline float from_bfloat16(uint16_t bits) { return bit_cast<float>(uint32_t(bits) << 16); }

inline float from_float16(uint16_t bits) {
  int32_t magnitude = bits & 0x7FFF, sign = int32_t(uint32_t(bits & 0x8000) << 16);
  int32_t normal = (magnitude << 13) + ((magnitude >= 0x7C00 ? 224 : 112) << 23);
  int32_t denormal = bit_cast<int32_t>(float(magnitude) * 0x1p-24f);
  int32_t is_denormal = -int32_t(magnitude < 0x400);
  return bit_cast<float>(sign | (denormal & is_denormal) | (normal & ~is_denormal));
}
