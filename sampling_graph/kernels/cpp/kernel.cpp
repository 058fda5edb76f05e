// What `library.py` calls. It takes plain pointers and links no torch, so one build serves every
// version of torch and of Python.

#include <atomic>

#include "machine.h"
#include "screen.h"

#define EXPORTED extern "C" __attribute__((visibility("default")))
#define QUOTED(...) #__VA_ARGS__
#define TEXT_OF(...) QUOTED(__VA_ARGS__)

namespace {

// `torch_parallel_for`, of torch's stable C interface.
using Task = void (*)(int64_t begin, int64_t end, void* context);
using ParallelFor = int32_t (*)(int64_t begin, int64_t end, int64_t grain, Task, void* context);

// The arguments of one call. The descriptions of its tensors follow it in memory.
struct Call {
  ParallelFor parallel_for;
  // With no slots, `programs` is the one program of every row.
  const void* programs;
  const int64_t* slots;
  int64_t rows, rows_for_a_thread, tensor_count;

  List<Tensor> tensors() const {
    return {reinterpret_cast<const Tensor*>(this + 1), size_t(tensor_count)};
  }

  const Instruction* program(int64_t row) const {
    if (!slots) return static_cast<const Instruction*>(programs);
    return static_cast<const Instruction* const*>(programs)[slots[row]];
  }
};

// Returns null, or a message if `work` throws. No exception may reach torch or Python.
template <typename Work>
const char* failure_of(Work work) {
  try {
    return work(), nullptr;
  } catch (const Fault& fault) {
    return fault.message;
  } catch (const std::bad_alloc&) {
    return "out of memory";
  }
}

struct Progress {
  const Call& call;
  std::vector<Journal> journals;
  std::atomic<int64_t> next_row = 0;
  std::atomic<const char*> failure = nullptr;
};

// Rows differ in cost, so each thread takes the next one that is free, not a range of its own.
void run_rows(int64_t, int64_t, void* context) {
  thread_local Arena arena;
  Progress& progress = *static_cast<Progress*>(context);
  const Call& call = progress.call;
  for (int64_t row; !progress.failure && (row = progress.next_row++) < call.rows;) {
    arena.clear();
    Machine machine(arena, call.tensors(), row, progress.journals[row]);
    if (auto failure = failure_of([&] { machine.run(call.program(row)); }))
      progress.failure = failure;
  }
}

}  // namespace

EXPORTED const char* instruction_set() { return TEXT_OF(INSTRUCTIONS); }

EXPORTED const char* check(const Instruction* program, int64_t size) {
  return failure_of([=] { check_program({program, size_t(size)}); });
}

// If any row fails, no tensor of `Access::State` changes.
EXPORTED const char* run(const Call* call) {
  return failure_of([=] {
    Progress progress{*call, std::vector<Journal>(call->rows)};
    if (call->rows > call->rows_for_a_thread) {
      call->parallel_for(0, call->rows, call->rows_for_a_thread, run_rows, &progress);
    }
    run_rows(0, 0, &progress);
    require(!progress.failure, progress.failure);
    for (const Journal& journal : progress.journals) journal.commit();
  });
}

EXPORTED void screen(ParallelFor parallel_for, const uint8_t* tiles, const uint8_t* queries,
                     float* bounds, int64_t tile_count, int64_t columns, int64_t rows) {
  Screening work{tiles, queries, bounds, tile_count, columns, rows};
  parallel_for(0, tile_count, 256, screen_tiles, &work);
}
