// The primitives of `core/history.py`. `tokens` are newest first, and then padding.
#pragma once

#include "memory.h"
#include "numerics.h"

using Ids = List<int64_t>;

// The tokens of `ids` from the last to the first, without the padding.
inline Ids reversed(Ids ids, int vocab, int64_t* out) {
  size_t count = 0;
  for (size_t i = ids.size(); i-- > 0;) {
    if (is_token(ids[i], vocab)) out[count++] = ids[i];
  }
  return {out, count};
}

inline Ids unpadded(Ids tokens) {
  return {tokens.begin(), std::ranges::partition_point(tokens, [](int64_t id) { return id >= 0; })};
}

inline bool starts_with(Ids tokens, Ids start) {
  return start.size() <= tokens.size() && std::equal(start.begin(), start.end(), tokens.begin());
}

// The Z-algorithm, in linear time: a run inside an earlier match repeats what was found there.
inline void repeat_lengths(Ids padded_tokens, int64_t* lengths) {
  std::fill_n(lengths, padded_tokens.size(), 0);
  Ids tokens = unpadded(padded_tokens);
  int64_t size = tokens.size(), match_start = 0, match_end = 0;
  for (int64_t start = 1; start < size; ++start) {
    // Most tokens start no repeat, and a plain search passes over those fastest.
    if (start >= match_end)
      start = std::find(&tokens[start], &tokens[0] + size, tokens[0]) - &tokens[0];
    if (start == size) break;
    int64_t length = 0;
    if (start < match_end) length = std::min(match_end - start, lengths[start - match_start - 1]);
    while (start + length < size && tokens[start + length] == tokens[length]) ++length;
    if (start + length > match_end) match_start = start, match_end = start + length;
    lengths[start - 1] = length;
  }
}

// Call `visit(index, sequence)` for each run of `length` cells, reversed and without its padding.
template <typename Visit>
void each_sequence(Arena& arena, Ids cells, int64_t length, int vocab, Visit visit) {
  int64_t* room = arena.take<int64_t>(length);
  for (size_t index = 0; (index + 1) * length <= cells.size(); ++index) {
    visit(index, reversed(cells.subspan(index * length, length), vocab, room));
  }
}

// A run is compared by its polynomial hash, so the time does not grow with a sequence's length.
inline void shortest_ending(Arena& arena, Ids padded_tokens, Ids cells, int64_t length, int vocab,
                            int64_t* out) {
  constexpr uint64_t BASE = 0x9E3779B97F4A7C15;
  struct Hashed {
    uint64_t length, hash;
    auto operator<=>(const Hashed&) const = default;
  };
  Ids tokens = unpadded(padded_tokens);
  Hashed *first = arena.take<Hashed>(cells.size() / length), *last = first;
  each_sequence(arena, cells, length, vocab, [&](size_t, Ids sequence) {
    uint64_t hash = 0;
    for (int64_t token : sequence) hash = hash * BASE + mix(token);
    if (!sequence.empty() && sequence.size() <= tokens.size()) *last++ = {sequence.size(), hash};
  });
  std::sort(first, last);
  std::fill_n(out, padded_tokens.size(), 0);
  if (first == last) return;

  uint64_t* prefixes = arena.filled<uint64_t>(tokens.size() + 1, 0);
  for (size_t age = 0; age < tokens.size(); ++age) {
    prefixes[age + 1] = prefixes[age] * BASE + mix(tokens[age]);
  }
  for (Hashed* end; first < last; first = end) {
    uint64_t size = first->length, power = 1;
    end = std::find_if(first, last, [=](Hashed each) { return each.length > size; });
    for (uint64_t i = 0; i < size; ++i) power *= BASE;
    for (size_t age = 0; age + size <= tokens.size(); ++age) {
      Hashed run{size, prefixes[age + size] - prefixes[age] * power};
      if (out[age] == 0 && std::binary_search(first, end, run)) out[age] = size;
    }
  }
}

inline void completions(Arena& arena, Ids tokens, Ids cells, int64_t length, int vocab,
                        int64_t* out) {
  each_sequence(arena, cells, length, vocab, [&](size_t index, Ids sequence) {
    out[index] = !sequence.empty() && starts_with(tokens, sequence.subspan(1)) ? sequence[0] : -1;
  });
}

inline int64_t continuation(Arena& arena, Ids tokens, Ids cells, int vocab) {
  Ids sequence = reversed(cells, vocab, arena.take<int64_t>(cells.size()));
  for (size_t place = 0; place < sequence.size(); ++place) {
    if (starts_with(tokens, sequence.subspan(place + 1))) return sequence[place];
  }
  return -1;
}
