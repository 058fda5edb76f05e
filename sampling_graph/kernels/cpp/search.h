// Sums over the kept tokens, and cutoffs as `backends/search.py` defines them.
#pragma once

#include <numeric>
#include <optional>

#include "logits.h"

enum class Weight { Count, Mass };

// The units of the odds of the logits that reach `floor`, for a `count` that `N` vectors divide.
// Each step is taken for all `N` at once, since it has to wait for the step before it.
template <int N>
int64_t sum_of_odds(const float* logits, int count, float top, float scale, float floor) {
  // Adding one of these constants rounds a float to a multiple of 2^-22 or of 2^-38. Used in turn,
  // the two split a term into whole units with no conversion to double.
  constexpr float COARSE = 0x1.8p1f, FINE = 0x1.8p-15f, BIASED = ROUNDER + 127;
  Words coarse{}, fine{};
  for (const float* end = logits + count; logits < end; logits += N * LANES) {
    Floats x[N], rounded[N], odds[N];
    for (int i = 0; i < N; ++i) x[i] = load<Floats>(logits + i * LANES);
    for (int i = 0; i < N; ++i) x[i] = x[i] >= floor ? (x[i] - top) * scale : -126 - Floats{};
    for (int i = 0; i < N; ++i) rounded[i] = x[i] + BIASED;
    for (int i = 0; i < N; ++i) x[i] -= rounded[i] - BIASED, odds[i] = POWER_TERMS[0] - Floats{};
    for (int term = 1; term < 6; ++term) {
      for (int i = 0; i < N; ++i) odds[i] = odds[i] * x[i] + POWER_TERMS[term];
    }
    for (int i = 0; i < N; ++i) odds[i] *= Floats(Words(rounded[i]) << 23);
    for (int i = 0; i < N; ++i) rounded[i] = odds[i] + COARSE, coarse += Words(rounded[i]);
    for (int i = 0; i < N; ++i) fine += Words(odds[i] - (rounded[i] - COARSE) + FINE);
  }
  auto total = [=](Words sums, float offset) {
    uint32_t sum = 0 - count * bit_cast<uint32_t>(offset);
    for (int lane = 0; lane < LANES; ++lane) sum += sums[lane];
    return int64_t(int32_t(sum));
  };
  return total(coarse, COARSE) * 65536 + total(fine, FINE);
}

// One row of a `Window` of `backends/window.py`, or of a `ProbabilityWindow`.
struct Window {
  float top, floor, sharpness;
  bool is_probs;

  float gap(float logit) const {
    if (!is_probs) return gap_of(logit, top, sharpness);
    return logit == top ? 0 : logarithm(std::max(logit, 0.0f) / top);
  }

  float logit_at_gap(float gap) const {
    if (is_probs) return logit_at_odds(exponential(gap));
    float offset = gap / sharpness, logit = top + offset;
    if (offset == -INFINITY) return offset;
    return logit - top < offset ? just_above(logit) : logit;
  }

  float logit_at_odds(float odds) const {
    return is_probs ? (odds == 0 ? 0 : odds * top) : logit_at_gap(logarithm(odds));
  }

  // The units of the logits that reach the floor. Padding follows the `count` of them.
  int64_t weigh(Weight weight, const float* logits, int count) const {
    float top = this->top, floor = this->floor, scale = sharpness * LOG2_E;
    count = padded(count);
    if (weight == Weight::Count || (top == INFINITY && !is_probs)) {
      int kept = 0;
      float least = weight == Weight::Count ? floor : top;
      for (int i = 0; i < count; ++i) kept += logits[i] >= least;
      return kept * UNIT;
    }
    uint64_t units = 0;
    if (is_probs) {
      for (int i = 0; i < count; ++i) {
        float odds = logits[i] == top ? 1 : logits[i] / top;
        units += to_units(logits[i] >= floor ? odds : 0);
      }
      return int64_t(units);
    }
    floor = least_with_mass();
    for (int first = 0; first < count; first += BLOCK_SIZE) {
      int size = std::min(BLOCK_SIZE, count - first);
      auto sum = size % (4 * LANES) ? sum_of_odds<1> : sum_of_odds<4>;
      units += sum(logits + first, size, top, scale, floor);
    }
    return int64_t(units);
  }

  // Below this, a token's odds round to no unit.
  float least_with_mass() const { return std::max(floor, logit_at_gap(-28)); }
};

inline int64_t weigh(Logits& logits, const Window& window, Weight weight) {
  float floor = weight == Weight::Mass ? window.least_with_mass() : window.floor;
  Logits& near = logits.around(window.floor);
  int64_t units = 0;
  near.each_block(floor, [&](int block, const float* values) {
    units += window.weigh(weight, values, near.width(block));
  });
  return units;
}

// What a search ranks tokens by: the logit itself, or else its nearness to `top + centre`.
struct ByLogit {
  Floats operator()(Floats logits) const { return logits; }
};

struct ByNearness {
  float top, centre;

  Floats operator()(Floats logits) const {
    Floats offsets = (logits == top ? Floats{} : logits - top) - centre;
    return offsets > 0 ? -offsets : offsets;
  }
};

// Copy the wanted ones of `count` logits, and pad them. `out` may be `logits`.
template <typename IsWanted>
inline int filter(const float* logits, int count, float* out, IsWanted is_wanted) {
  int found = 0;
  for (int i = 0; i < count; i += LANES) {
    Floats some = load<Floats>(logits + i);
    unsigned bits = lane_bits(is_wanted(some));
    if (count - i < LANES) bits &= (1u << (count - i)) - 1;
    found += compress(some, bits, out + found);
  }
  std::fill_n(out + found, SLACK, -INFINITY);
  return found;
}

// Quickselect: the largest score, if any, such that the logits that reach it weigh `needed`.
template <typename Score = ByLogit>
std::optional<float> select(Arena& arena, const float* logits, int count, const Window& window,
                            Weight weight, int64_t needed, Score score = {}) {
  float *spare = arena.take<float>(count + SLACK), *rest = arena.take<float>(count + SLACK);
  for (uint64_t random = 0; count > 0; logits = rest) {
    random = mix(random);
    auto sample = [&](int shift) {
      return score(logits[(random >> shift & 0x1FFFFF) * count >> 21] - Floats{})[0];
    };
    float a = sample(0), b = sample(21), c = sample(42);
    float pivot = std::max(std::min(a, b), std::min(std::max(a, b), c));

    int above = filter(logits, count, spare, [=](Floats each) { return score(each) > pivot; });
    int64_t units = window.weigh(weight, spare, above);
    if (units >= needed) {
      std::swap(spare, rest), count = above;
      continue;
    }
    int tied = filter(logits, count, spare, [=](Floats each) { return score(each) == pivot; });
    needed -= units + window.weigh(weight, spare, tied);
    if (needed <= 0) return pivot;
    count = filter(logits, count, rest, [=](Floats each) { return score(each) < pivot; });
  }
  return std::nullopt;
}

// Finds the largest logit, if any, such that those that reach it weigh `needed`. It guesses a level
// below that, and lists only the tokens above the level. Sums are exact, so a guess decides only
// the time.
class CutoffSearch {
 public:
  CutoffSearch(Logits& all, const Window& window, Weight weight, int64_t needed)
      : logits(all.around(window.floor)), window(window), weight(weight), needed(needed) {}

  std::optional<float> find() {
    float* maxima = logits.arena.take<float>(logits.blocks + SLACK);
    int live = filter(logits.maxima(), logits.blocks, maxima,
                      [&](Floats each) { return each >= window.floor; });
    if (live <= 8) return above(window.floor);

    // Each block's maximum is itself a token. If the maxima alone weigh enough, the true cutoff is
    // at least the cutoff among them.
    if (window.weigh(weight, maxima, live) >= needed) {
      float level = *select(logits.arena, maxima, live, window, weight, needed);
      return level == window.top ? level : above(level);
    }
    // Nearly all maxima reach this level, and on average about three tokens in each block do.
    float level = ranked(maxima, live, live - live / 20);
    if (auto found = above(level)) return found;
    if (auto found = by_sample(level)) return found;
    return above(window.floor);
  }

 private:
  static constexpr int SAMPLES = 1024;

  Logits& logits;
  Window window;
  Weight weight;
  // What is needed, and what the tokens above the last level weighed.
  int64_t needed, reached = 0;

  float ranked(const float* values, int count, int rank) {
    return select(logits.arena, values, count, window, Weight::Count, rank * UNIT)
        .value_or(window.floor);
  }

  std::optional<float> above(float level) {
    if (level == window.top) {
      // Each token that ties with the top has odds of 1, so it is enough to count them.
      reached = weigh(logits, {level, level, 1, false}, Weight::Count);
      return reached >= needed ? std::optional(level) : std::nullopt;
    }
    Logits& list = logits.reaching(level);
    reached = window.weigh(weight, list.pages[0], list.slots);
    if (reached < needed) return std::nullopt;
    return select(logits.arena, list.pages[0], list.slots, window, weight, needed);
  }

  // The tokens below `level` are many, so a sample of them shows roughly where the cutoff lies.
  std::optional<float> by_sample(float level) {
    int stride = (logits.slots + SAMPLES - 1) / SAMPLES, count = 0;
    float* sample = logits.arena.take<float>(SAMPLES + SLACK);
    for (int slot = 0; slot < logits.slots; slot += stride) sample[count++] = logits.in_slot(slot);
    count = filter(sample, count, sample,
                   [&](Floats each) { return (each >= window.floor) & (each < level); });
    auto guess =
        select(logits.arena, sample, count, window, weight, (needed - reached) / stride + 1);
    if (!guess) return std::nullopt;
    int rank = std::count_if(sample, sample + count, [&](float each) { return each >= *guess; });
    int doubt = 2 + 3 * int(std::sqrt(float(rank))) + rank / 4;
    float low = ranked(sample, count, rank + doubt);
    if (rank < SAMPLES / 8) return above(low);
    return between(low, ranked(sample, count, rank - doubt));
  }

  // List only the tokens from `low` to `high`. Those above `high` are just summed.
  std::optional<float> between(float low, float high) {
    Window upper = window;
    upper.floor = just_above(high);
    int64_t rest = needed - weigh(logits, upper, weight);
    if (rest <= 0) return std::nullopt;
    float* list = logits.arena.take<float>(logits.slots + 2 * SLACK);
    int count = 0;
    logits.each_block(low, [&](int block, const float* values) {
      auto is_inside = [=](Floats each) { return (each >= low) & (each <= high); };
      count += filter(values, logits.width(block), list + count, is_inside);
    });
    return select(logits.arena, list, count, window, weight, rest);
  }
};

inline int64_t units_needed(float target) {
  return int64_t(std::ceil(std::clamp(target, 1e-10f, 0x1p24f + 2) * 0x1p38f));
}

enum class Cut { Logit, Gap, Odds, Count, Mass, Share };

// The floor after a `Cut` of `backends/window.py`.
inline float floor_after(Logits& logits, const Window& window, Cut cut, float amount, float limit) {
  limit = minimum(limit, window.top);
  float least = amount;
  if (cut == Cut::Gap) least = window.logit_at_gap(amount);
  if (cut == Cut::Odds) least = window.logit_at_odds(amount);
  if (cut >= Cut::Count) {
    least = cut == Cut::Share && amount != amount ? amount : window.floor;
    if (limit > window.floor && amount < (cut == Cut::Share ? 1 : INFINITY)) {
      if (cut == Cut::Share)
        amount *= std::max(from_units(weigh(logits, window, Weight::Mass)), 1.0f);
      Weight weight = cut == Cut::Count ? Weight::Count : Weight::Mass;
      least = CutoffSearch(logits, window, weight, units_needed(amount)).find().value_or(least);
    }
  }
  return maximum(window.floor, minimum(least, limit));
}

// The least distance from `top + centre` that holds `target`, or infinity.
inline float find_radius(Logits& logits, const Window& window, Weight weight, float target,
                         float centre) {
  if (!(target < INFINITY && window.top >= window.floor)) return INFINITY;
  Logits& list = logits.reaching(window.floor);
  ByNearness score{window.top, centre};
  int64_t needed = units_needed(target);
  return -select(list.arena, list.pages[0], list.slots, window, weight, needed, score)
              .value_or(-INFINITY);
}

// The lowest id of a largest logit. NaN counts as the largest, as in torch.
inline int find_best_slot(Logits& logits) {
  float top = logits.top();
  auto is_top = [=](float each) { return each == top || each != each; };
  int block =
      std::find_if(logits.maxima(), logits.maxima() + logits.blocks, is_top) - logits.maxima();
  if (block == logits.blocks) return -1;
  Page room;
  const float* values = logits.read(block, room);
  return block * BLOCK_SIZE + (std::find_if(values, values + logits.width(block), is_top) - values);
}

// The ids of the tokens of `reaching`, best first. A radix sort keeps equal ones in order of id.
inline void sort_by_rank(const Logits& list, std::span<int64_t> out) {
  uint64_t *keys = list.arena.take<uint64_t>(out.size()),
           *spare = list.arena.take<uint64_t>(out.size());
  for (size_t slot = 0; slot < out.size(); ++slot) {
    uint32_t bits = bit_cast<uint32_t>(list.pages[0][slot] + 0.0f);
    keys[slot] = uint64_t(bits >> 31 ? bits : 0x7FFFFFFF - bits) << 32 | uint32_t(list.ids[slot]);
  }
  if (out.size() <= 128) std::sort(keys, keys + out.size());
  for (int shift = 32; shift < 64 && out.size() > 128; shift += 8, std::swap(keys, spare)) {
    uint32_t starts[257] = {};
    for (size_t i = 0; i < out.size(); ++i) ++starts[(keys[i] >> shift & 255) + 1];
    std::partial_sum(starts, starts + 256, starts);
    for (size_t i = 0; i < out.size(); ++i) spare[starts[keys[i] >> shift & 255]++] = keys[i];
  }
  std::transform(keys, keys + out.size(), out.begin(), [](uint64_t key) { return uint32_t(key); });
}

// The ids of the largest logits, best first, and lowest id first among equals. Past the vocabulary
// they go on counting. In a row that holds NaN, only the first means anything.
inline void find_likeliest(Logits& logits, std::span<int64_t> out) {
  int64_t wanted = out.size(), found = 0;
  float top = logits.top(), level = -INFINITY;
  if (wanted == 0) return;
  if (top != top || (wanted == 1 && top > level)) {
    out[found++] = logits.id_of(find_best_slot(logits));
  } else if (top > level) {
    Window all{top, LOWEST, 1, false};
    level = CutoffSearch(logits, all, Weight::Count, units_needed(wanted)).find().value_or(level);
    if (level < top) {
      Logits& list = logits.reaching(just_above(level));
      sort_by_rank(list, out.first(found = list.slots));
    }
    // The remaining places go to tokens that tie with the level, lowest id first.
    Logits& near = level > -INFINITY ? logits.around(level) : logits.full();
    const float* maxima = near.maxima();
    for (int block = 0; block < near.blocks && found < wanted; ++block) {
      int end = maxima[block] < level ? 0 : std::min(near.slots, (block + 1) * BLOCK_SIZE);
      for (int slot = block * BLOCK_SIZE; slot < end && found < wanted; ++slot) {
        if (near.in_slot(slot) == level) out[found++] = near.id_of(slot);
      }
    }
  }
  for (; found < wanted; ++found) out[found] = found;
}
