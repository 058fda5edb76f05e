// Access to torch's tensors, through the interface that is stable across its versions.
#pragma once

#include <torch/csrc/stable/library.h>
#include <torch/csrc/stable/ops.h>
#include <torch/csrc/stable/tensor.h>

#include <optional>
#include <type_traits>
#include <vector>

using torch::headeronly::ScalarType;
using torch::stable::Tensor;

// Whether elements of `dtype` can be read as `T`. As `char`, that is any kind of logits.
template <typename T>
bool holds(ScalarType dtype) {
  using Plain = std::remove_const_t<T>;
  if (std::is_same_v<Plain, char>) {
    return dtype == ScalarType::Float || dtype == ScalarType::BFloat16 || dtype == ScalarType::Half;
  }
  if (std::is_same_v<Plain, float>) return dtype == ScalarType::Float;
  if (std::is_same_v<Plain, bool>) return dtype == ScalarType::Bool;
  return dtype == (sizeof(T) == 8 ? ScalarType::Long : ScalarType::Int);
}

// A tensor of one or two axes, with any strides. It is false if the tensor is None.
template <typename T>
struct Table {
  T* data = nullptr;
  int64_t rows = 0, columns = 1, row_stride = 0, column_stride = 0;
  bool is_given = false;

  Table(const std::optional<Tensor>& tensor, int64_t expected_rows = -1) {
    if (tensor) *this = Table(*tensor, expected_rows);
  }
  // A user's stage may pass anything, and a wrong dtype or size would be read out of bounds.
  Table(const Tensor& tensor, int64_t expected_rows = -1)
      : data(static_cast<T*>(tensor.data_ptr())), is_given(true) {
    STD_TORCH_CHECK(holds<T>(tensor.scalar_type()), "A stage gave a tensor of the wrong dtype.");
    STD_TORCH_CHECK(tensor.dim() <= 2, "A stage gave a tensor of ", tensor.dim(), " axes.");
    rows = tensor.size(0), row_stride = tensor.stride(0);
    if (tensor.dim() == 2) columns = tensor.size(1), column_stride = tensor.stride(1);
    bool fits = expected_rows < 0 || rows == expected_rows;
    STD_TORCH_CHECK(fits, "A stage gave ", rows, " rows for a batch of ", expected_rows, ".");
  }

  explicit operator bool() const { return is_given; }
  T& operator()(int64_t row, int64_t column = 0) const {
    return data[row * row_stride + column * column_stride];
  }
};

inline Tensor empty(const Tensor& like, int64_t rows, int64_t columns, ScalarType dtype) {
  return torch::stable::new_empty(like, {rows, columns}, dtype);
}

// Rows share nothing, so a row's result is the same in any batch and with any number of threads.
template <typename Work>
void each_row(int64_t rows, Work work, int64_t rows_for_a_thread = 1) {
  torch::stable::parallel_for(0, rows, rows_for_a_thread, [&](int64_t begin, int64_t end) {
    for (int64_t row = begin; row < end; ++row) work(row);
  });
}
