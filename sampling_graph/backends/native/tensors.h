// Access to torch's tensors, through the interface that is stable across its versions.
#pragma once

#include <torch/csrc/stable/library.h>
#include <torch/csrc/stable/ops.h>
#include <torch/csrc/stable/tensor.h>

#include <optional>
#include <vector>

using torch::headeronly::ScalarType;
using torch::stable::Tensor;

// A tensor of one or two axes, with any strides. It is false if the tensor is None.
template <typename T>
struct Table {
  T* data = nullptr;
  int64_t rows = 0, columns = 1, row_stride = 0, column_stride = 0;
  bool is_given = false;

  Table(const std::optional<Tensor>& tensor) {
    if (tensor) *this = Table(*tensor);
  }
  Table(const Tensor& tensor) : data(static_cast<T*>(tensor.data_ptr())), is_given(true) {
    rows = tensor.size(0), row_stride = tensor.stride(0);
    if (tensor.dim() == 2) columns = tensor.size(1), column_stride = tensor.stride(1);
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
