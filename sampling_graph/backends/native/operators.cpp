// The operators that `operators.py` declares and describes.

#include "draw.h"
#include "edits.h"

namespace {

// The columns of f32[batch, 3].
Window window_of(const Table<const float>& windows, int64_t row) {
  return {windows(row, 0), windows(row, 1), windows(row, 2)};
}

// [batch, 1], with `result(logits, row, window)` for each row that keeps a token.
template <typename T, typename Result>
Tensor per_row(const Parts& parts, const Tensor& window, T otherwise, Result result) {
  Logits logits(parts);
  auto dtype = std::is_same_v<T, float> ? ScalarType::Float : ScalarType::Long;
  Tensor results = empty(window, logits.batch, 1, dtype);
  Table<T> out(results);
  Table<const float> windows(window, logits.batch);
  STD_TORCH_CHECK(windows.columns == 3, "A stage gave values that are not [batch, 1].");
  each_row(logits.batch, [&](int64_t row) {
    Window own = window_of(windows, row);
    out(row) = own.top >= own.floor ? result(logits, row, own) : otherwise;
  });
  return results;
}

Tensor maxima(Parts parts, int64_t blocks) {
  Logits logits(parts);
  Tensor values = empty(*parts[0], logits.batch, blocks, ScalarType::Float);
  Table<float> out(values);
  each_row(logits.batch, [&](int64_t row) {
    for (int64_t block = 0; block < blocks; ++block) out(row, block) = logits.maximum(row, block);
  });
  return values;
}

Tensor read_blocks(Parts parts, Tensor rows, Tensor blocks) {
  Logits logits(parts);
  Table<const int64_t> row(rows), block(blocks);
  Tensor values = empty(rows, row.rows, BLOCK_SIZE, ScalarType::Float);
  Table<float> out(values);
  each_row(row.rows, [&](int64_t i) { logits.read(row(i), block(i), &out(i)); }, 256);
  return values;
}

Tensor lookup(Parts parts, Tensor token_ids) {
  Logits logits(parts);
  Table<const int64_t> ids(token_ids, logits.batch);
  Tensor values = empty(token_ids, ids.rows, ids.columns, ScalarType::Float);
  Table<float> out(values);
  each_row(ids.rows, [&](int64_t row) {
    for (int64_t i = 0; i < ids.columns; ++i) {
      if (i + 16 < ids.columns) logits.prefetch(row, ids(row, i + 16), 1);
      out(row, i) = logits.at(row, ids(row, i));
    }
  });
  return values;
}

Tensor weigh(Parts parts, Tensor window, bool by_mass) {
  return per_row(parts, window, 0.0f, [&](const Logits& logits, int64_t row, Window own) {
    double total = 0;
    logits.each_block(row, own.floor, [&](int64_t, const float* values) {
      total += by_mass ? block_mass(values, own.top, own.sharpness, own.floor)
                       : block_count(values, own.floor);
      return true;
    });
    return float(total);
  });
}

Tensor cutoff(Parts parts, Tensor window, bool by_mass, Tensor target) {
  Table<const float> targets(target, window.size(0));
  return per_row(parts, window, -INFINITY, [&](const Logits& logits, int64_t row, Window own) {
    bool is_searched = targets(row) < INFINITY;
    return is_searched ? find_cutoff(logits, row, own, by_mass, targets(row)) : own.floor;
  });
}

Tensor radius(Parts parts, Tensor window, bool by_mass, Tensor target, Tensor centre, Tensor most) {
  int64_t batch = window.size(0);
  Table<const float> targets(target, batch), centres(centre, batch), mosts(most, batch);
  return per_row(parts, window, INFINITY, [&](const Logits& logits, int64_t row, Window own) {
    if (!(targets(row) < INFINITY)) return mosts(row);
    return find_radius(logits, row, own, by_mass, targets(row), centres(row), mosts(row));
  });
}

Tensor draw(Parts parts, Tensor window, Tensor greedy, Tensor keys) {
  Table<const bool> is_greedy(greedy, window.size(0));
  Table<const int64_t> key(keys, window.size(0));
  return per_row(parts, window, int64_t(0), [&](const Logits& logits, int64_t row, Window own) {
    return draw_token(logits, row, own, is_greedy(row), key(row));
  });
}

Tensor likeliest(Parts parts, int64_t n) {
  Logits logits(parts);
  Tensor ids = empty(*parts[0], logits.batch, n, ScalarType::Long);
  Table<int64_t> out(ids);
  each_row(logits.batch, [&](int64_t row) { find_likeliest(logits, row, n, &out(row)); });
  return ids;
}

Tensor ranked(Parts parts, Tensor count) {
  Table<const int64_t> counts(count);
  int64_t most = 1;
  for (int64_t row = 0; row < counts.rows; ++row) most = std::max(most, counts(row));
  return likeliest(parts, std::min(most, Logits(parts).vocab));
}

Tensor leading_ids(Parts parts, Tensor count, int64_t n) {
  Logits logits(parts);
  Table<const int64_t> counts(count, logits.batch);
  Tensor ids = empty(count, logits.batch, n, ScalarType::Long);
  Table<int64_t> out(ids);
  each_row(logits.batch, [&](int64_t row) {
    int64_t own = std::clamp<int64_t>(counts(row), 0, n);
    if (own > 0) find_likeliest(logits, row, own, &out(row));
    std::fill(&out(row) + own, &out(row) + n, -1);
  });
  return ids;
}

Tensor tally(Tensor token_ids, Tensor amounts, int64_t vocab, bool is_sum) {
  Table<const int64_t> ids(token_ids);
  Table<const float> each(amounts, ids.rows);
  Tensor totals = empty(token_ids, ids.rows, ids.columns, ScalarType::Float);
  Table<float> out(totals);
  each_row(ids.rows, [&](int64_t row) { tally_row(row, ids, each, vocab, is_sum, out); });
  return totals;
}

std::tuple<Tensor, Tensor, Tensor, Tensor> patch(
    Parts parts, Tensor token_ids, Tensor before, Tensor after) {
  Logits logits(parts);
  Table<const int64_t> ids(token_ids, logits.batch);
  Table<const float> old_values(before), new_values(after);
  int64_t blocks = logits.maxima.columns;
  int64_t room = ids.columns + (logits.edit_ids ? logits.edit_ids.columns : 0);
  Tensor maxima = empty(before, ids.rows, blocks, ScalarType::Float);
  Tensor starts = empty(before, ids.rows, blocks + 1, ScalarType::Int);
  Tensor edit_ids = empty(before, ids.rows, room, ScalarType::Int);
  Tensor values = empty(before, ids.rows, room, ScalarType::Float);
  Edits out{maxima, starts, edit_ids, values};
  each_row(ids.rows, [&](int64_t row) { patch_row(logits, row, ids, old_values, new_values, out); });
  return {maxima, starts, edit_ids, values};
}

Tensor pack_ids(Tensor token_ids, int64_t vocab) {
  Table<const int64_t> ids(token_ids);
  Tensor words = empty(token_ids, ids.rows, (vocab + 31) / 32, ScalarType::Int);
  Table<uint32_t> out(words);
  each_row(ids.rows, [&](int64_t row) {
    std::fill_n(&out(row), out.columns, 0);
    for (int64_t i = 0; i < ids.columns; ++i) {
      if (int64_t id = ids(row, i); id >= 0 && id < vocab) out(row, id / 32) |= 1u << id % 32;
    }
  });
  return words;
}

}  // namespace

STABLE_TORCH_LIBRARY_IMPL(sampling_graph, CPU, library) {
  library.impl("maxima", TORCH_BOX(&maxima));
  library.impl("read_blocks", TORCH_BOX(&read_blocks));
  library.impl("lookup", TORCH_BOX(&lookup));
  library.impl("weigh", TORCH_BOX(&weigh));
  library.impl("cutoff", TORCH_BOX(&cutoff));
  library.impl("radius", TORCH_BOX(&radius));
  library.impl("draw", TORCH_BOX(&draw));
  library.impl("likeliest", TORCH_BOX(&likeliest));
  library.impl("ranked", TORCH_BOX(&ranked));
  library.impl("leading_ids", TORCH_BOX(&leading_ids));
  library.impl("tally", TORCH_BOX(&tally));
  library.impl("patch", TORCH_BOX(&patch));
  library.impl("pack_ids", TORCH_BOX(&pack_ids));
}
