// The token of one row, as `draw.py` defines it, with the noise of `noise.py`.
#pragma once

#include "search.h"

constexpr uint64_t BLOCK_STREAM = 0, TOKEN_STREAM = 1;

class Noise {
 public:
  Noise(uint64_t key, uint64_t stream, uint64_t index) {
    bits = ((key ^ stream << 32 ^ index) + 1) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    bits ^= bits >> 31;
  }

  float gumbel() const {
    float uniform = std::min((float(int64_t(bits >> 1)) + 0.5f) * 0x1p-63f, 1 - 0x1p-24f);
    return -std::log(-std::log1p(-uniform));
  }

  // At least `-ln(uniform)`, and so at least `gumbel`. It spares most tokens the two logarithms.
  float bound() const { return (__builtin_clzll(bits | 1) + 1) * 0.6932f; }

 private:
  uint64_t bits;
};

inline int64_t draw_token(
    const Logits& logits, int64_t row, const Window& window, bool is_greedy, uint64_t key) {
  int64_t best_block = 0;
  while (best_block + 1 < logits.maxima.columns && logits.maxima(row, best_block) != window.top) {
    ++best_block;
  }
  alignas(64) float room[BLOCK_SIZE];
  float best = -INFINITY;
  auto try_block = [&](int64_t block) {
    // The other tokens of a block add at most ln(256) = 5.55 to the score of its maximum.
    float maximum = logits.maxima(row, block), gap = window.gap(maximum);
    Noise noise(key, BLOCK_STREAM, block);
    if (gap + noise.bound() + 5.6f < best) return;
    float least = gap + noise.gumbel();
    if (least + 5.6f < best) return;
    const float* values = logits.view(row, block, room);
    float score = least + std::log(block_mass(values, maximum, window.sharpness, window.floor));
    if (score > best) best = score, best_block = block;
  };
  if (!is_greedy) {
    // The block of the likeliest token goes first, since its score rules out most others.
    try_block(best_block);
    for (int64_t block = 0; block < logits.maxima.columns; ++block) {
      if (logits.maxima(row, block) >= window.floor) try_block(block);
    }
  }

  const float* values = logits.view(row, best_block, room);
  int64_t first = best_block * BLOCK_SIZE, token = first;
  Window own{logits.maxima(row, best_block), window.sharpness, window.floor};
  best = -INFINITY;
  each_reaching(values, is_greedy ? window.top : window.floor, [&](int i) {
    Noise noise(key, TOKEN_STREAM, first + i);
    if (own.gap(values[i]) + noise.bound() < best) return;
    float score = is_greedy ? 0 : own.gap(values[i]) + noise.gumbel();
    if (score > best) best = score, token = first + i;
  });
  return token;
}
