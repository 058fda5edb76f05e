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
  int64_t blocks = logits.maxima.columns, words = blocks * BLOCK_SIZE / 32;
  thread_local std::vector<int32_t> room;
  room.assign(2 * blocks + words + token_ids.columns + 1, 0);
  int32_t *ends = room.data(), *is_stale = ends + blocks, *seen = is_stale + blocks;
  int32_t *changes = seen + words, count = 0;

  // A token that is listed twice has the same change both times, so only the first counts.
  for (int32_t i = 0; i < token_ids.columns; ++i) {
    // Padding and dropped tokens read as -inf, and they stay so.
    float old = before(row, i), now = after(row, i);
    bool is_changed = (old > -INFINITY) & (old != now);
    uint32_t id = is_changed ? token_ids(row, i) : 0, block = id / BLOCK_SIZE;
    bool is_new = is_changed & !(seen[id / 32] >> id % 32 & 1);
    float maximum = logits.maxima(row, block);
    seen[id / 32] |= uint32_t(is_new) << id % 32;
    is_stale[block] |= is_new & ((old == maximum) | !(now <= maximum));
    ends[block] += is_new;
    changes[count] = i;
    count += is_new;
  }

  // A counting sort by block. Within a block the new changes come last, so they prevail.
  int32_t size = 0;
  for (int64_t block = 0; block < blocks; ++block) {
    int32_t own = ends[block] + logits.first_edit(row, block + 1) - logits.first_edit(row, block);
    out.starts(row, block) = ends[block] = size;
    size += own;
  }
  out.starts(row, blocks) = size;
  auto put = [&](int32_t id, float value) {
    int32_t place = ends[id / BLOCK_SIZE]++;
    out.ids(row, place) = id, out.values(row, place) = value;
  };
  for (int32_t i = 0; i < logits.first_edit(row, blocks); ++i) {
    put(logits.edit_ids(row, i), logits.edit_values(row, i));
  }
  for (int32_t i = 0; i < count; ++i) put(token_ids(row, changes[i]), after(row, changes[i]));

  Logits patched = logits;
  patched.edit_starts = out.starts, patched.edit_ids = out.ids, patched.edit_values = out.values;
  for (int64_t block = 0; block < blocks; ++block) {
    float maximum = logits.maxima(row, block);
    out.maxima(row, block) = is_stale[block] ? patched.maximum(row, block) : maximum;
  }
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
