// The token of one row, as `draw.py` defines it, with the noise of `noise.py`.
#pragma once

#include "search.h"

constexpr uint64_t BLOCK_STREAM = 0, TOKEN_STREAM = 1;

// From `ln(value) - 0.06` to `ln(value)`, rounding aside: a float's bits are close to its logarithm.
inline float rough_log(float value) {
  return (bit_cast<int32_t>(value) - bit_cast<int32_t>(1.0f)) * (0.693147f * 0x1p-23f);
}

class Noise {
 public:
  Noise(uint64_t key, uint64_t stream, uint64_t index) {
    bits = ((key ^ stream << 32 ^ index) + 1) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    bits ^= bits >> 31;
  }

  float gumbel() const { return -std::log(-std::log1p(-uniform())); }

  // At least `-ln(uniform)`, and so at least `gumbel`. It spares most tokens the two logarithms.
  float bound() const { return 0.01f - rough_log(uniform()); }

 private:
  float uniform() const {
    return std::min((float(int64_t(bits >> 1)) + 0.5f) * 0x1p-63f, 1 - 0x1p-24f);
  }

  uint64_t bits;
};

// The block whose mass and noise add up to the most.
inline int64_t draw_block(const Logits& logits, int64_t row, const Window& window, uint64_t key) {
  int blocks = logits.maxima.columns;
  float* bounds = List::with_room(blocks).weights.data();
  for (int block = 0; block < blocks; ++block) {
    float maximum = logits.maxima(row, block);
    float bound = window.gap(maximum) + Noise(key, BLOCK_STREAM, block).bound();
    bounds[block] = maximum >= window.floor ? bound : -INFINITY;
  }

  float best = -INFINITY;
  int winner = std::max_element(bounds, bounds + blocks) - bounds;
  auto try_block = [&](int block) {
    alignas(64) float room[BLOCK_SIZE];
    float maximum = logits.maxima(row, block);
    float mass = block_mass(logits.view(row, block, room), maximum, window.sharpness, window.floor);
    if (bounds[block] + rough_log(mass) + 0.07f < best) return;
    float score = window.gap(maximum) + Noise(key, BLOCK_STREAM, block).gumbel() + std::log(mass);
    if (score > best) best = score, winner = block;
  };
  // The likely winner goes first, since its score rules out most others: the other tokens of a
  // block add at most ln(256) = 5.55 to the score of its maximum.
  try_block(winner);
  for (int block = 0, first = winner; block < blocks; ++block) {
    if (bounds[block] + 5.6f >= best && block != first) try_block(block);
  }
  return winner;
}

inline int64_t draw_token(
    const Logits& logits, int64_t row, const Window& window, bool is_greedy, uint64_t key) {
  int64_t best_block = is_greedy ? 0 : draw_block(logits, row, window, key);
  while (is_greedy && best_block + 1 < logits.maxima.columns &&
         logits.maxima(row, best_block) != window.top) {
    ++best_block;
  }
  alignas(64) float room[BLOCK_SIZE];
  const float* values = logits.view(row, best_block, room);
  int64_t first = best_block * BLOCK_SIZE, token = first;
  Window own{logits.maxima(row, best_block), window.sharpness, window.floor};
  float best = -INFINITY;
  each_reaching(values, is_greedy ? window.top : window.floor, [&](int i) {
    Noise noise(key, TOKEN_STREAM, first + i);
    if (own.gap(values[i]) + noise.bound() < best) return;
    float score = is_greedy ? 0 : own.gap(values[i]) + noise.gumbel();
    if (score > best) best = score, token = first + i;
  });
  return token;
}
