// The tensors of a call, as `kernels/described.py` describes them.
#pragma once

#include <cstring>

#include "memory.h"
#include "numerics.h"

enum class Dtype : int32_t { Float32, BFloat16, Float16, Int64, Int32, Bool, Real, Integer };

// What is written to `State` takes effect once every row has finished, or else not at all.
enum class Access : int32_t { Input, Output, State };

struct Tensor {
  // With the dtypes `Real` and `Integer`, a float64 or an int64 that stands for every cell.
  int64_t address;
  Dtype dtype;
  Access access;
  int64_t rows, width, row_stride, column_stride;

  template <typename T>
  T* row(int64_t index) const {
    require(index >= 0 && index < rows, "a row lies outside its tensor");
    return reinterpret_cast<T*>(address) + index * row_stride;
  }

  template <typename T>
  void load(int64_t index, int64_t first, int64_t step, std::span<T> out) const {
    int64_t count = out.size();
    bool is_inside = is_token(first, width) && is_token(first + (count - 1) * step, width);
    require(count == 0 || is_inside, "a column lies outside its tensor");
    auto copy = [&](const auto* cells) {
      int64_t start = first * column_stride, stride = step * column_stride;
      if (stride == 1) {
        std::copy_n(cells + start, count, out.begin());
      } else if (stride == -1) {
        std::reverse_copy(cells + start + 1 - count, cells + start + 1, out.begin());
      } else {
        for (int64_t i = 0; i < count; ++i) out[i] = T(cells[start + i * stride]);
      }
    };
    auto repeat = [&](auto value) { std::fill(out.begin(), out.end(), T(value)); };
    if (count == 0) return;
    if (dtype == Dtype::Int64) return copy(row<int64_t>(index));
    if (dtype == Dtype::Int32) return copy(row<int32_t>(index));
    if (dtype == Dtype::Bool) return copy(row<uint8_t>(index));
    if (dtype == Dtype::Integer) return repeat(address);
    if constexpr (std::is_same_v<T, float>) {
      if (dtype == Dtype::Float32) return copy(row<float>(index));
      if (dtype == Dtype::Real) return repeat(bit_cast<double>(address));
    }
    require(false, "a tensor has a dtype that cannot be loaded");
  }

  // Call `write(cells)` with one row, as a pointer to a type that can take a `T`.
  template <typename T, typename Write>
  void with_row(int64_t index, Write write) const {
    require(access != Access::Input && column_stride == 1, "a tensor cannot be written");
    if constexpr (std::is_same_v<T, float>) {
      if (dtype == Dtype::Float32) return write(row<float>(index));
      if (dtype == Dtype::Bool) return write(row<bool>(index));
    } else {
      if (dtype == Dtype::Int64) return write(row<int64_t>(index));
      if (dtype == Dtype::Int32) return write(row<int32_t>(index));
    }
    require(false, "a tensor has a dtype that cannot take what is stored");
  }
};

// The writes of one row to the tensors of `Access::State`.
class Journal {
 public:
  template <typename Cell, typename T>
  void add(Cell* cells, List<T> values) {
    size_t start = bytes.size(), size = values.size() * sizeof(Cell);
    bytes.resize(start + size);
    for (size_t i = 0; i < values.size(); ++i) {
      Cell value = Cell(values[i]);
      std::memcpy(&bytes[start + i * sizeof value], &value, sizeof value);
    }
    writes.push_back({cells, size});
  }

  void commit() const {
    const char* next = bytes.data();
    for (auto [cells, size] : writes) std::memcpy(cells, next, size), next += size;
  }

 private:
  struct Write {
    void* cells;
    size_t size;
  };

  std::vector<Write> writes;
  std::vector<char> bytes;
};
