// Reads the logits that `Native` holds: those that came in, with its changes laid over them.
#pragma once

#include "tensors.h"
#include "vectors.h"

// `Native.parts`.
using Parts = std::vector<std::optional<Tensor>>;

inline float from_bfloat16(uint16_t bits) { return bit_cast<float>(uint32_t(bits) << 16); }

// Written without branches, so that a loop of these is vectorised.
inline float from_float16(uint16_t bits) {
  int32_t magnitude = bits & 0x7FFF, sign = int32_t(uint32_t(bits & 0x8000) << 16);
  int32_t normal = (magnitude << 13) + ((magnitude >= 0x7C00 ? 224 : 112) << 23);
  int32_t denormal = bit_cast<int32_t>(float(magnitude) * 0x1p-24f);
  int32_t is_denormal = -int32_t(magnitude < 0x400);
  return bit_cast<float>(sign | (denormal & is_denormal) | (normal & ~is_denormal));
}

struct Logits {
  Table<const char> source;
  Table<const float> maxima;
  Table<const int64_t> rows;
  Table<const int32_t> pages;
  Table<const float> store;
  Table<int32_t> edit_starts, edit_ids;
  Table<float> edit_values;
  Table<const int32_t> words;
  ScalarType dtype;
  int64_t batch, vocab;

  explicit Logits(const Parts& parts)
      : source(parts[0]), maxima(parts[1]), rows(parts[2]), pages(parts[3]), store(parts[4]),
        edit_starts(parts[5]), edit_ids(parts[6]), edit_values(parts[7]), words(parts[8]),
        dtype(parts[0]->scalar_type()), batch(rows ? rows.rows : source.rows),
        vocab(source.columns) {
    STD_TORCH_CHECK(!words || words.rows == batch, "A stage gave a mask for another batch.");
  }

  // One block, where it lies if that is possible, and otherwise in `room`.
  const float* view(int64_t row, int64_t block, float* room) const {
    if (dtype == ScalarType::Float && is_as_given(row, block)) return given<float>(row, block);
    return read(row, block, room), room;
  }

  // NaN if the block holds one.
  float maximum(int64_t row, int64_t block) const {
    if (is_empty(row, block)) return -INFINITY;
    if (dtype != ScalarType::Float && is_as_given(row, block)) {
      bool is_half = dtype == ScalarType::Half;
      uint16_t bits = largest_bits<uint16_t>(given<uint16_t>(row, block), is_half ? 0x7C00 : 0x7F80);
      return is_half ? from_float16(bits) : from_bfloat16(bits);
    }
    alignas(64) float room[BLOCK_SIZE];
    return block_maximum(view(row, block, room));
  }

  // Fill `out` with one block. Past the vocabulary it holds -inf.
  void read(int64_t row, int64_t block, float* out) const {
    int64_t first = block * BLOCK_SIZE;
    int count = is_empty(row, block) ? 0 : std::min<int64_t>(vocab - first, BLOCK_SIZE);
    std::fill(out + count, out + BLOCK_SIZE, -INFINITY);
    if (count == 0) return;
    read_unedited(row, first, count, out);
    for (int i = first_edit(row, block); i < first_edit(row, block + 1); ++i) {
      out[edit_ids(row, i) - first] = edit_values(row, i);
    }
    for (int start = 0; words && start < BLOCK_SIZE; start += 32) {
      if (int32_t bits = word(row, first + start); bits != -1) keep_bits(bits, out + start);
    }
  }

  float at(int64_t row, int64_t id) const {
    int64_t block = id / BLOCK_SIZE;
    if (id < 0 || id >= vocab || is_empty(row, block)) return -INFINITY;
    float logit;
    read_unedited(row, id, 1, &logit);
    for (int i = first_edit(row, block); i < first_edit(row, block + 1); ++i) {
      if (edit_ids(row, i) == id) logit = edit_values(row, i);
    }
    return !words || word(row, id) >> id % 32 & 1 || std::isnan(logit) ? logit : -INFINITY;
  }

  // Call `visit(block, logits)` for each block whose maximum reaches `floor`, while it returns true.
  template <typename Visit>
  bool each_block(int64_t row, float floor, Visit visit) const {
    alignas(64) float room[BLOCK_SIZE];
    constexpr int AT_ONCE = 512, AHEAD = 3;
    for (int start = 0; start < maxima.columns; start += AT_ONCE) {
      // With a list there is no branch on each maximum, and later blocks can be fetched early.
      int live[AT_ONCE], count = 0;
      for (int block = start; block < std::min<int>(start + AT_ONCE, maxima.columns); ++block) {
        live[count] = block;
        count += maxima(row, block) >= floor;
      }
      for (int i = -AHEAD; i < count; ++i) {
        if (i + AHEAD < count) prefetch(row, live[i + AHEAD] * BLOCK_SIZE, BLOCK_SIZE);
        if (i >= 0 && !visit(live[i], view(row, live[i], room))) return false;
      }
    }
    return true;
  }

  [[gnu::always_inline]] void prefetch(int64_t row, int64_t id, int count) const {
    if (pages || id < 0 || id >= vocab) return;
    int size = dtype == ScalarType::Float ? 4 : 2;
    const char* first = source.data + offset(row, id) * size;
    for (int byte = 0; byte < count * size; byte += 64) __builtin_prefetch(first + byte);
  }

  int first_edit(int64_t row, int64_t block) const {
    return edit_starts ? edit_starts(row, block) : 0;
  }

  bool is_empty(int64_t row, int64_t block) const {
    return block * BLOCK_SIZE >= vocab || (pages && pages(row, block) < 0);
  }

 private:
  // Whether the block is whole and contiguous in `source`, and nothing has changed it.
  bool is_as_given(int64_t row, int64_t block) const {
    if (pages || source.column_stride != 1 || (block + 1) * BLOCK_SIZE > vocab) return false;
    for (int start = 0; words && start < BLOCK_SIZE; start += 32) {
      if (word(row, block * BLOCK_SIZE + start) != -1) return false;
    }
    return first_edit(row, block) == first_edit(row, block + 1);
  }

  template <typename T>
  const T* given(int64_t row, int64_t block) const {
    return reinterpret_cast<const T*>(source.data) + offset(row, block * BLOCK_SIZE);
  }

  int64_t offset(int64_t row, int64_t id) const {
    return (rows ? rows(row) : row) * source.row_stride + id * source.column_stride;
  }

  [[gnu::always_inline]] void read_unedited(int64_t row, int64_t id, int count, float* out) const {
    auto same = [](float value) { return value; };
    if (pages) {
      const float* page = &store(pages(row, id / BLOCK_SIZE), id % BLOCK_SIZE);
      return convert(page, store.column_stride, count, out, same);
    }
    int64_t stride = source.column_stride, start = offset(row, id);
    auto halves = reinterpret_cast<const uint16_t*>(source.data) + start;
    if (dtype == ScalarType::BFloat16) {
      convert(halves, stride, count, out, [](uint16_t bits) { return from_bfloat16(bits); });
    } else if (dtype == ScalarType::Half) {
      convert(halves, stride, count, out, [](uint16_t bits) { return from_float16(bits); });
    } else {
      convert(reinterpret_cast<const float*>(source.data) + start, stride, count, out, same);
    }
  }

  template <typename T, typename Widen>
  static void convert(const T* in, int64_t stride, int count, float* __restrict out, Widen widen) {
    if (stride == 1 && count == BLOCK_SIZE) {
      for (int i = 0; i < BLOCK_SIZE; ++i) out[i] = widen(in[i]);
    } else {
      for (int i = 0; i < count; ++i) out[i] = widen(in[i * stride]);
    }
  }

  int32_t word(int64_t row, int64_t id) const {
    return id / 32 < words.columns ? words(row, id / 32) : 0;
  }

  // A NaN stays, so that its row is still reported.
  static void keep_bits(int32_t bits, float* logits) {
    Ints lanes;
    for (int lane = 0; lane < LANES; ++lane) lanes[lane] = 1 << lane;
    for (int i = 0; i < 32; i += LANES) {
      Floats values = load(logits + i);
      values = ((bits >> i & lanes) != 0) | (values != values) ? values : repeated(-INFINITY);
      ::store(values, logits + i);
    }
  }
};
