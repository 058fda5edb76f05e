// What llama_sampler_sample does for each row, less the model that it would read the logits from.
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct { int32_t id; float logit, p; } candidate;
typedef struct { candidate *data; size_t size; int64_t selected; bool sorted; } candidates;

// With no `apply`, this only fills the array.
void sample_rows(const float *logits, int32_t batch, int32_t vocab, candidate *array,
                 void (*apply)(void *, candidates *), void **chains,
                 const uint32_t **masks, int64_t *token_ids) {
    for (int32_t row = 0; row < batch; row++, logits += vocab) {
        for (int32_t id = 0; id < vocab; id++) array[id] = (candidate){id, logits[id], 0};
        if (!apply) continue;
        for (int32_t id = 0; masks[row] && id < vocab; id++) {
            array[id].logit = masks[row][id / 32] >> id % 32 & 1 ? array[id].logit : -INFINITY;
        }
        candidates all = {array, vocab, -1, false};
        apply(chains[row], &all);
        token_ids[row] = all.data[all.selected].id;
    }
}
