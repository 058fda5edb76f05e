// New logits from old ones. A NaN stays wherever a token is dropped, so its row is still reported.
#pragma once

#include "search.h"

inline Logits& listed(Arena& arena, List<int64_t> ids, List<float> values, int vocab) {
  require(ids.size() == values.size(), "two lists differ in length");
  int32_t* own_ids = arena.take<int32_t>(ids.size() + SLACK);
  float* own_values = arena.take<float>(ids.size() + SLACK);
  int count = 0;
  for (; size_t(count) < ids.size() && is_token(ids[count], vocab); ++count) {
    require(count == 0 || ids[count] > ids[count - 1], "listed ids do not rise");
    own_ids[count] = int32_t(ids[count]), own_values[count] = values[count];
  }
  return Logits::listed(arena, vocab, count, own_ids, own_values);
}

// Without the tokens that a floor, or a greedy row, has dropped.
inline Logits& keep(Logits& logits, float floor, bool is_greedy) {
  if (is_greedy && logits.top() != -INFINITY) {
    int slot = find_best_slot(logits);
    int64_t id = logits.id_of(slot);
    float logit = logits.in_slot(slot);
    return listed(logits.arena, {&id, 1}, {&logit, 1}, logits.vocab);
  }
  return floor > LOWEST && !std::isnan(logits.top()) ? logits.reaching(floor) : logits;
}

inline Logits& below(Logits& logits, float ceiling) {
  if (!(ceiling < logits.top())) return logits;
  Logits& edited = logits.copy();
  for (int block = 0; block < logits.blocks; ++block) {
    if (logits.maxima()[block] <= ceiling) continue;
    float* page = edited.own_page(block);
    for (int i = 0; i < logits.width(block); ++i) page[i] = page[i] > ceiling ? -INFINITY : page[i];
  }
  return edited;
}

inline void look_up(Logits& logits, List<int64_t> ids, float* __restrict out) {
  // The scan brings the row into the cache far faster than many single reads would.
  if (ids.size() > size_t(logits.blocks / 8)) logits.maxima();
  for (size_t i = 0; i < ids.size(); ++i) out[i] = logits.at(ids[i]);
}

// A token that listed logits leave out stays dropped.
inline Logits& set(Logits& logits, List<int64_t> ids, List<float> values) {
  require(ids.size() == values.size() || values.size() == 1, "two lists differ in length");
  Logits& edited = logits.copy();
  for (size_t i = 0; i < ids.size(); ++i) {
    int slot = logits.slot_of(ids[i]), block = slot / BLOCK_SIZE;
    if (slot < 0) continue;
    if (edited.pages[block] == logits.pages[block]) edited.own_page(block);
    const_cast<float*>(edited.pages[block])[slot % BLOCK_SIZE] = values[values.size() == 1 ? 0 : i];
  }
  return edited;
}

inline Logits& allow(Logits& logits, const TokenSet& allowed) {
  Logits& edited = logits.copy();
  for (int block = 0; block < logits.blocks; ++block) {
    int first = block * BLOCK_SIZE;
    if (logits.ids) {
      float* page = edited.own_page(block);
      for (int i = 0; i < logits.width(block); ++i) {
        if (!allowed.has(logits.ids[first + i]) && page[i] == page[i]) page[i] = -INFINITY;
      }
      continue;
    }
    const uint32_t* words = allowed.words + first / 32;
    uint32_t any = 0, all = ~0u;
    for (int i = 0; i < BLOCK_SIZE / 32; ++i) any |= words[i], all &= words[i];
    if (any == 0 && !std::isnan(logits.maxima()[block])) {
      edited.pages[block] = DROPPED.data();
    } else if (all != ~0u) {
      float* page = edited.own_page(block);
      Ints lanes = (Ints{} + 1) << counting_from(0);
      for (int i = 0; i < logits.width(block); i += LANES) {
        Floats some = load<Floats>(page + i);
        Ints stays = ((int32_t(words[i / 32] >> i % 32) & lanes) != 0) | (some != some);
        some = stays ? some : -INFINITY - Floats{};
        std::memcpy(page + i, &some, sizeof some);
      }
    }
  }
  return edited;
}

inline Logits& allow_bits(Logits& logits, List<int64_t> words) {
  TokenSet allowed(logits.arena, logits.vocab);
  std::copy_n(words.begin(), std::min<size_t>(words.size(), (logits.vocab + 31) / 32),
              allowed.words);
  return allow(logits, allowed);
}

// For each of `ids`, all the amounts of its token, combined in order with 0.
template <typename Combine>
void tally(Arena& arena, List<int64_t> ids, List<float> amounts, int vocab, float* out,
           Combine combine) {
  require(ids.size() == amounts.size() || amounts.size() == 1, "two lists differ in length");
  auto amount = [&](size_t i) { return amounts[amounts.size() == 1 ? 0 : i]; };
  // Most lists name each token once, and then need no sums. A bit for each token is enough to find
  // that out, and takes far less cache than a total for each.
  TokenSet seen(arena, vocab);
  bool has_repeat = false;
  for (size_t i = 0; i < ids.size(); ++i) {
    out[i] = combine(0.0f, amount(i));
    if (is_token(ids[i], vocab)) has_repeat |= seen.has(ids[i]), seen.add(ids[i]);
  }
  if (!has_repeat) return;
  float* totals = arena.take<float>(vocab);
  auto each_token = [&](auto visit) {
    for (size_t i = 0; i < ids.size(); ++i) {
      if (is_token(ids[i], vocab)) visit(totals[ids[i]], i);
    }
  };
  each_token([&](float& total, size_t) { total = 0; });
  each_token([&](float& total, size_t i) { total = combine(total, amount(i)); });
  each_token([&](float& total, size_t i) { out[i] = total; });
}
