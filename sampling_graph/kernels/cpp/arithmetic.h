// The elementwise instructions, and those on lists.
#pragma once

#include <numeric>

#include "registers.h"

// Integers wrap around, as they do in torch.
inline float add(float a, float b) { return a + b; }
inline float subtract(float a, float b) { return a - b; }
inline float multiply(float a, float b) { return a * b; }
inline int64_t add(int64_t a, int64_t b) { return int64_t(uint64_t(a) + uint64_t(b)); }
inline int64_t subtract(int64_t a, int64_t b) { return int64_t(uint64_t(a) - uint64_t(b)); }
inline int64_t multiply(int64_t a, int64_t b) { return int64_t(uint64_t(a) * uint64_t(b)); }

inline int64_t floor_divide(int64_t a, int64_t b) {
  if (b == 0 || b == -1) return multiply(a, b);
  return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

inline int64_t shift(int64_t a, int64_t count) {
  if (count < 0) return a >> (count < -63 ? 63 : -count);
  return count > 63 ? 0 : int64_t(uint64_t(a) << count);
}

// What does not fit becomes the lowest integer, as on x86.
inline int64_t truncated(float value) {
  return int64_t(std::abs(value) < 0x1p63f ? value : -0x1p63f);
}

class Arithmetic : public Registers {
 public:
  using Registers::Registers;

 protected:
  void run_elementwise() {
    using Integer = int64_t;
    switch (current->op) {
      case Op::CONVERT:
        if (holds_reals(0) && !holds_reals(1))
          return map<Integer>([](Integer a) { return float(a); });
        if (!holds_reals(0) && holds_reals(1))
          return map<float>([](float a) { return truncated(a); });
        return by_type(1, [&]<typename T>() { map<T>([](T a) { return a; }); });
      case Op::BITCAST:
        require(holds_reals(0) != holds_reals(1), "BITCAST changes no type");
        if (holds_reals(0))
          return map<Integer>([](Integer a) { return bit_cast<float>(int32_t(a)); });
        return map<float>([](float a) { return Integer(bit_cast<int32_t>(a)); });
      case Op::WHERE:
        return by_type(0, [&]<typename T>() {
          map<float, T, T>([](float is, T a, T b) { return is != 0 ? a : b; });
        });
      case Op::ADD: return of_two([](auto a, auto b) { return add(a, b); });
      case Op::SUBTRACT: return of_two([](auto a, auto b) { return subtract(a, b); });
      case Op::MULTIPLY: return of_two([](auto a, auto b) { return multiply(a, b); });
      case Op::MINIMUM: return of_two([](auto a, auto b) { return minimum(a, b); });
      case Op::MAXIMUM: return of_two([](auto a, auto b) { return maximum(a, b); });
      case Op::LESS: return of_two([](auto a, auto b) { return a < b ? 1.0f : 0.0f; });
      case Op::AT_MOST: return of_two([](auto a, auto b) { return a <= b ? 1.0f : 0.0f; });
      case Op::EQUAL: return of_two([](auto a, auto b) { return a == b ? 1.0f : 0.0f; });
      case Op::DIVIDE: return map<float, float>([](float a, float b) { return a / b; });
      case Op::ABS: return map<float>([](float a) { return std::abs(a); });
      case Op::FLOOR: return map<float>([](float a) { return std::floor(a); });
      case Op::ROUND: return map<float>([](float a) { return std::nearbyint(a); });
      case Op::SQRT: return map<float>([](float a) { return std::sqrt(a); });
      case Op::EXP: return map<float>([](float a) { return exponential(a); });
      case Op::ODDS: return map<float>([](float gap) { return odds_of(gap); });
      case Op::GAP:
        return map<float, float, float>(
            [](float logit, float top, float sharpness) { return gap_of(logit, top, sharpness); });
      case Op::LOG: return map<float>([](float a) { return logarithm(a); });
      case Op::FLOOR_DIVIDE:
        return map<Integer, Integer>([](Integer a, Integer b) { return floor_divide(a, b); });
      case Op::AND: return map<Integer, Integer>([](Integer a, Integer b) { return a & b; });
      case Op::XOR: return map<Integer, Integer>([](Integer a, Integer b) { return a ^ b; });
      case Op::SHIFT:
        return map<Integer, Integer>([](Integer a, Integer b) { return shift(a, b); });
      case Op::MIX: return map<Integer>([](Integer a) { return Integer(mix(a)); });
      case Op::MURMUR:
        return map<Integer, Integer>([](Integer a, Integer b) { return Integer(murmur(a, b)); });
      case Op::PHILOX_FIRST: return result_of_philox<0>();
      case Op::PHILOX_SECOND: return result_of_philox<1>();
      default: require(false, "an instruction is out of place");
    }
  }

  // Call `work<T>()` with the type of an operand.
  template <typename Work>
  void by_type(int operand, Work work) {
    holds_reals(operand) ? work.template operator()<float>() : work.template operator()<int64_t>();
  }

  template <typename T>
  void gather() {
    List<T> items = list<T>(1);
    List<int64_t> places = list<int64_t>(2);
    std::span<T> out = result<T>(places.size());
    for (size_t i = 0; i < places.size(); ++i) {
      require(is_token(places[i], items.size()), "an index lies outside its list");
      out[i] = items[places[i]];
    }
  }

  template <typename T>
  void join() {
    List<T> first = list<T>(1), second = list<T>(2);
    std::span<T> out = result<T>(first.size() + second.size());
    std::copy(second.begin(), second.end(), std::copy(first.begin(), first.end(), out.begin()));
  }

  template <typename T>
  void resize() {
    List<T> items = list<T>(1);
    T filler = number<T>(3);
    std::span<T> out = result<T>(integer(2));
    std::fill(std::copy_n(items.begin(), std::min(items.size(), out.size()), out.begin()),
              out.end(), filler);
  }

  // Of an empty list, the maximum is the lowest value and the minimum the highest.
  template <typename T>
  void extreme(bool is_largest) {
    using Limits = std::numeric_limits<T>;
    T lowest = Limits::has_infinity ? -Limits::infinity() : Limits::lowest();
    T highest = Limits::has_infinity ? Limits::infinity() : Limits::max();
    List<T> items = list<T>(1);
    T found = is_largest ? lowest : highest;
    if (is_largest) {
      for (T item : items) found = maximum(found, item);
    } else {
      for (T item : items) found = minimum(found, item);
    }
    give(found);
  }

  void sum() {
    int64_t total = 0;
    for (int64_t item : list<int64_t>(1)) total = add(total, item);
    give(total);
  }

  void running_sum() {
    List<int64_t> items = list<int64_t>(1);
    std::span<int64_t> out = result<int64_t>(items.size());
    std::partial_sum(items.begin(), items.end(), out.begin(),
                     [](int64_t a, int64_t b) { return add(a, b); });
  }

 private:
  template <int Index>
  void result_of_philox() {
    map<int64_t, int64_t, int64_t>([](int64_t first, int64_t second, int64_t key) {
      return int64_t(philox(first, second, key)[Index]);
    });
  }

  template <typename Function>
  void of_two(Function function) {
    by_type(1, [&]<typename T>() { map<T, T>(function); });
  }
};
