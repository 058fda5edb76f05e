// Changes to listed tokens, kept as a list in order of blocks in place of a copy of the logits.
#pragma once

#include "logits.h"

struct Edits {
  Table<float> maxima;
  Table<int32_t> starts, ids;
  Table<float> values;
};

// Add the changes from `before` to `after` to those of `logits`, and update the maxima.
inline void patch_row(
    const Logits& logits, int64_t row, const Table<const int64_t>& token_ids,
    const Table<const float>& before, const Table<const float>& after, const Edits& out) {
  // Each block gets a linked list of its changes.
  thread_local std::vector<int32_t> links;
  int64_t blocks = logits.maxima.columns;
  links.resize(blocks + token_ids.columns);
  int32_t *heads = links.data(), *next = heads + blocks;
  std::fill(heads, next, -1);
  for (int32_t i = 0; i < token_ids.columns; ++i) {
    // Padding and dropped tokens read as -inf, and they stay so.
    if (!(before(row, i) > -INFINITY) || before(row, i) == after(row, i)) continue;
    int32_t& head = heads[token_ids(row, i) / BLOCK_SIZE];
    next[i] = head, head = i;
  }

  int32_t size = 0, place_of[BLOCK_SIZE];
  std::fill(place_of, place_of + BLOCK_SIZE, -1);
  for (int64_t block = 0; block < blocks; ++block) {
    int32_t start = out.starts(row, block) = size;
    auto put = [&](int32_t id, float value) {
      int32_t& place = place_of[id % BLOCK_SIZE];
      if (place < start) place = size++;
      out.ids(row, place) = id, out.values(row, place) = value;
    };
    for (int i = logits.first_edit(row, block); i < logits.first_edit(row, block + 1); ++i) {
      put(logits.edit_ids(row, i), logits.edit_values(row, i));
    }
    float maximum = logits.maxima(row, block);
    bool is_maximum_stale = false;
    for (int32_t i = heads[block]; i >= 0; i = next[i]) {
      put(token_ids(row, i), after(row, i));
      is_maximum_stale |= before(row, i) == maximum || !(after(row, i) <= maximum);
    }
    if (is_maximum_stale) {
      alignas(64) float values[BLOCK_SIZE];
      logits.read(row, block, values);
      for (int32_t i = heads[block]; i >= 0; i = next[i]) {
        values[token_ids(row, i) % BLOCK_SIZE] = after(row, i);
      }
      maximum = block_maximum(values);
    }
    out.maxima(row, block) = maximum;
  }
  out.starts(row, blocks) = size;
}

// For each entry, the sum or else the maximum of 0 and the amounts of all entries with its id.
inline void tally_row(
    int64_t row, const Table<const int64_t>& token_ids, const Table<const float>& amounts,
    int64_t vocab, bool is_sum, const Table<float>& out) {
  thread_local std::vector<float> by_token;
  if (int64_t(by_token.size()) <= vocab) by_token.resize(vocab + 1);
  float* totals = by_token.data();
  auto total = [&](int64_t i) -> float& {
    return totals[std::min<uint64_t>(token_ids(row, i), vocab)];
  };
  for (int64_t i = 0; i < token_ids.columns; ++i) total(i) = 0;
  for (int64_t i = 0; i < token_ids.columns; ++i) {
    float amount = amounts(row, i), &sum = total(i);
    sum = is_sum ? sum + amount : amount > sum || std::isnan(amount) ? amount : sum;
  }
  for (int64_t i = 0; i < token_ids.columns; ++i) out(row, i) = total(i);
}
