// The memory that a row works in. Each thread keeps its own, so a step seldom allocates.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <vector>

// Thrown when a program asks for something that cannot be done, such as an item past a list's end.
struct Fault {
  const char* message;
};

inline void require(bool condition, const char* message) {
  if (!condition) [[unlikely]]
    throw Fault{message};
}

template <typename T>
using List = std::span<const T>;

class Arena {
 public:
  // Room for `count` items, which are not initialised. It lasts until `clear`.
  template <typename T>
  T* take(int64_t count) {
    if (count > MOST_ITEMS) throw std::bad_alloc();
    size_t bytes = (count * sizeof(T) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    while (current < pieces.size() && offset + bytes > pieces[current].size) ++current, offset = 0;
    if (current == pieces.size()) {
      size_t size = std::max(bytes, IS_SANITIZED ? 0 : LEAST_PIECE);
      Memory memory(static_cast<char*>(::operator new(size, std::align_val_t(ALIGNMENT))));
      pieces.push_back({std::move(memory), size});
      held += size;
    }
    offset += bytes, used += bytes;
    return reinterpret_cast<T*>(pieces[current].memory.get() + offset - bytes);
  }

  template <typename T>
  T* filled(int64_t count, T value) {
    T* items = take<T>(count);
    std::fill_n(items, count, value);
    return items;
  }

  // Called between rows. Memory that a large request needed is freed once it has long gone unused.
  void clear() {
    idle_rows = held > 4 * (used + LEAST_PIECE) ? idle_rows + 1 : 0;
    if (IS_SANITIZED || idle_rows > MOST_IDLE_ROWS) pieces.clear(), held = 0;
    current = offset = used = 0;
  }

 private:
  // AddressSanitizer sees an overflow only if each request has an allocation of its own.
#ifdef SANITIZED
  static constexpr bool IS_SANITIZED = true;
#else
  static constexpr bool IS_SANITIZED = false;
#endif
  static constexpr size_t ALIGNMENT = 64, LEAST_PIECE = 4 << 20, MOST_IDLE_ROWS = 4096;
  static constexpr int64_t MOST_ITEMS = 1 << 28;  // Of one list: far above a history or a row.

  struct Free {
    void operator()(char* memory) const { ::operator delete(memory, std::align_val_t(ALIGNMENT)); }
  };
  using Memory = std::unique_ptr<char, Free>;
  struct Piece {
    Memory memory;
    size_t size;
  };

  std::vector<Piece> pieces;
  size_t current = 0, offset = 0, used = 0, held = 0, idle_rows = 0;
};

// A set of token ids, one bit for each.
class TokenSet {
 public:
  TokenSet(Arena& arena, int64_t vocab) : words(arena.filled<uint32_t>(vocab / 32 + 8, 0)) {}

  bool has(int64_t id) const { return words[id / 32] >> id % 32 & 1; }
  void add(int64_t id) { words[id / 32] |= 1u << id % 32; }

  // Past the vocabulary they are 0, up to the end of its last block.
  uint32_t* words;
};

// False for padding, which is any id outside the vocabulary.
inline bool is_token(int64_t id, int64_t vocab) { return uint64_t(id) < uint64_t(vocab); }

inline TokenSet set_of(Arena& arena, List<int64_t> ids, int64_t vocab) {
  TokenSet set(arena, vocab);
  for (int64_t id : ids) {
    if (is_token(id, vocab)) set.add(id);
  }
  return set;
}
