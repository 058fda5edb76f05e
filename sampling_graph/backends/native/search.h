// The cutoff of one row, as `search.py` defines it, and its likeliest tokens.
#pragma once

#include <limits>

#include "logits.h"

// One row of a `Window`.
struct Window {
  float top, sharpness, floor;

  float gap(float logit) const { return logit == top ? 0 : (logit - top) * sharpness; }
};

inline int32_t to_ordinal(float value) {
  int32_t bits = bit_cast<int32_t>(value);
  return bits < 0 ? -(bits & 0x7FFFFFFF) : bits;
}

inline float from_ordinal(int32_t ordinal) {
  return ordinal < 0 ? -bit_cast<float>(-ordinal) : bit_cast<float>(ordinal);
}

inline float just_above(float value) { return std::nextafter(value, INFINITY); }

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

// Some tokens of a row. Each thread keeps one list, so a search allocates nothing.
struct List {
  std::vector<float> logits, weights;
  std::vector<int32_t> ordinals;

  static List& with_room(size_t n) {
    thread_local List list;
    if (list.logits.size() < n) {
      list.logits.resize(n), list.weights.resize(n), list.ordinals.resize(n);
    }
    return list;
  }
};

// Finds the largest `t`, if any, such that the tokens whose score reaches `t` weigh a target.
template <typename Score = ByLogit>
class Search {
 public:
  Search(const Logits& all, int64_t row, Window window, bool by_mass, Score score = {})
      : all(all), row(row), window(window), by_mass(by_mass), score(score) {}

  std::optional<float> among_maxima(double target) {
    size = 0;
    for (int64_t block = 0; block < all.maxima.columns; ++block) {
      list.logits[size] = all.maxima(row, block);
      size += list.logits[size] >= window.floor;
    }
    return select(target, false);
  }

  // Among the logits that reach `floor`. The answer is likely to lie from `worst` to `best`.
  std::optional<float> among_tokens(double target, float floor, float worst, float best) {
    auto is_kept = [=](Floats logits) { return logits >= floor; };
    if (collect(floor, is_kept, LONG_LIST)) return select(target, false);

    float scale = BINS / (best - worst);
    auto bin_of = [=, this](Floats logits) {
      Floats place = (best - score(logits)) * scale;
      // NaN, which comes of infinite logits or of an empty range, goes to the last bin.
      Floats last = repeated(BINS - 1);
      return __builtin_convertvector((place >= 0) & (place < last) ? place : last, Ints);
    };
    int bin = crossing_bin(target, floor, bin_of);
    if (bin == BINS) return std::nullopt;
    auto is_in_bin = [=](Floats logits) { return is_kept(logits) & (bin_of(logits) == bin); };
    collect(floor, is_in_bin, all.vocab);
    return select(target, true);
  }

  // How many tokens or maxima the last search listed.
  int size = 0;

 private:
  static constexpr int LONG_LIST = 4096, BINS = 1024;

  const Logits& all;
  int64_t row;
  Window window;
  bool by_mass;
  Score score;
  List& list = List::with_room(all.vocab + BLOCK_SIZE);

  Floats weights_of(Floats logits) const {
    if (!by_mass) return repeated(1);
    return to_odds<1>(&logits, window.top, window.sharpness), logits;
  }

  // List the wanted tokens. It gives up, and returns false, once there are over `most`.
  template <typename IsWanted>
  bool collect(float floor, IsWanted is_wanted, int64_t most) {
    float *first = list.logits.data(), *end = first;
    bool is_whole = all.each_block(row, floor, [&](int64_t, const float* block) {
      each_wanted(block, is_wanted, [&](int i) { *end++ = block[i]; });
      return end - first <= most;
    });
    size = end - first;
    return is_whole;
  }

  // One pass bins the weights. It takes those of the earlier bins off `target`.
  template <typename BinOf>
  int crossing_bin(double& target, float floor, BinOf bin_of) const {
    // Neighbours often share a bin. With four copies, an addition seldom waits for the one before.
    double bins[BINS][4] = {};
    all.each_block(row, floor, [&](int64_t, const float* block) {
      alignas(64) int32_t places[BLOCK_SIZE];
      alignas(64) float weights[BLOCK_SIZE];
      for (int i = 0; i < BLOCK_SIZE; i += LANES) {
        Floats logits = load(block + i);
        store(bin_of(logits), places + i);
        store(logits >= floor ? weights_of(logits) : Floats{}, weights + i);
      }
      for (int i = 0; i < BLOCK_SIZE; i += 4) {
        for (int copy = 0; copy < 4; ++copy) bins[places[i + copy]][copy] += weights[i + copy];
      }
      return true;
    });
    for (int bin = 0; bin < BINS; ++bin) {
      double weight = bins[bin][0] + bins[bin][1] + bins[bin][2] + bins[bin][3];
      if (weight >= target) return bin;
      target -= weight;
    }
    return BINS;
  }

  // A radix select in the list: bin the weights by score, then go on with the bin that crosses.
  // Where the list is known to weigh enough, it can fall short by rounding alone.
  std::optional<float> select(double target, bool is_enough) {
    int n = size;
    float *logits = list.logits.data(), *weights = list.weights.data();
    int32_t* ordinals = list.ordinals.data();
    for (int i = 0; i < n; i += LANES) {
      Ints bits = bit_cast<Ints>(score(load(logits + i)));
      store(bits < 0 ? -(bits & 0x7FFFFFFF) : bits, ordinals + i);
      store(weights_of(load(logits + i)), weights + i);
    }
    for (double bins[BINS]; n > 0; is_enough = true) {
      int32_t low = INT32_MAX, high = INT32_MIN;
      for (int i = 0; i < n; ++i) {
        int32_t each = ordinals[i];
        low = each < low ? each : low, high = each > high ? each : high;
      }
      if (is_enough && low == high) return from_ordinal(high);
      uint32_t range = uint32_t(high) - uint32_t(low);
      int bits = std::clamp(30 - __builtin_clz(n), 4, 10);
      int shift = std::max(32 - __builtin_clz(range | 1) - bits, 0), last = range >> shift;
      auto bin_of = [=](int32_t each) { return int((uint32_t(high) - uint32_t(each)) >> shift); };

      std::fill(bins, bins + last + 1, 0.0);
      for (int i = 0; i < n; ++i) bins[bin_of(ordinals[i])] += weights[i];
      int bin = 0;
      while (bin < last && bins[bin] < target) target -= bins[bin++];
      if (!is_enough && bins[bin] < target) break;

      int kept = 0;
      for (int i = 0; i < n; ++i) {
        int32_t each = ordinals[kept] = ordinals[i];
        weights[kept] = weights[i];
        kept += bin_of(each) == bin;
      }
      n = kept;
    }
    return std::nullopt;
  }
};

inline float find_cutoff(
    const Logits& logits, int64_t row, const Window& window, bool by_mass, float target) {
  Search<> search{logits, row, window, by_mass};
  auto above = [&](float level) {
    return search.among_tokens(target, just_above(level), level, window.top);
  };
  // Where the maxima alone weigh enough, their cutoff is the answer unless a higher one is.
  if (auto level = search.among_maxima(target)) return above(*level).value_or(*level);

  // The level that most maxima reach leaves out the bulk of the vocabulary, and often suffices.
  Search<> by_count{logits, row, window, false};
  float level = by_count.among_maxima(0.95 * search.size).value_or(window.floor);
  if (std::optional<float> found = above(level)) return *found;
  float worst = std::max(window.floor, level - 2 * (window.top - level));
  return search.among_tokens(target, window.floor, worst, window.top).value_or(window.floor);
}

inline float find_radius(
    const Logits& logits, int64_t row, const Window& window, bool by_mass, float target,
    float centre, float most) {
  Search<ByNearness> search{logits, row, window, by_mass, {window.top, centre}};
  // Twice the distance, so that rounding cannot leave out a token that lies within it.
  float lowest = window.top + 2 * (centre - most);
  float floor = lowest > window.floor && lowest < window.top ? lowest : window.floor;
  std::optional<float> found = search.among_tokens(target, floor, -std::min(most, 64.0f), 0);
  return found ? std::min(-*found, most) : most;
}

// The ids of the `n` largest logits, best first, and lowest id first among equals. Past the
// vocabulary they go on counting.
inline void find_likeliest(const Logits& logits, int64_t row, int64_t n, int64_t* ids) {
  Window all{0, 1, std::numeric_limits<float>::lowest()};
  float level = Search<>{logits, row, all, false}.among_maxima(n).value_or(-INFINITY);

  thread_local std::vector<int64_t> kept_keys;
  std::vector<int64_t>& keys = kept_keys;
  keys.clear();
  // NaN counts as the largest, as in torch, so that a greedy row keeps it and is reported.
  for (int64_t block = 0; block < logits.maxima.columns; ++block) {
    for (int i = 0; std::isnan(logits.maxima(row, block)) && i < BLOCK_SIZE; ++i) {
      int64_t id = block * BLOCK_SIZE + i;
      if (std::isnan(logits.at(row, id))) keys.push_back(INT64_MIN + id);
    }
  }
  logits.each_block(row, just_above(level), [&](int64_t block, const float* values) {
    each_wanted(values, [=](Floats each) { return each > level; }, [&](int i) {
      keys.push_back(-int64_t(to_ordinal(values[i])) * (int64_t(1) << 32) + block * BLOCK_SIZE + i);
    });
    return true;
  });
  int64_t found = std::min<int64_t>(n, keys.size());
  std::nth_element(keys.begin(), keys.begin() + found, keys.end());
  std::sort(keys.begin(), keys.begin() + found);
  for (int64_t i = 0; i < found; ++i) ids[i] = keys[i] & 0xFFFFFFFF;

  // The rest tie with the level. Only a row that holds NaN, or is too short, can run out of those.
  logits.each_block(row, level, [&](int64_t block, const float* values) {
    each_wanted(values, [=](Floats each) { return each == level; }, [&](int i) {
      if (int64_t id = block * BLOCK_SIZE + i; found < n && id < logits.vocab) ids[found++] = id;
    });
    return found < n;
  });
  for (; found < n; ++found) ids[found] = found;
}
