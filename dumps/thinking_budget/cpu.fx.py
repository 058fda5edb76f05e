# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "92b468933a38"
# arguments = [2, 3, 4, 5, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.length = 1024
# sizes.ids = 12
# specialised = []
# guards = ["Ne(s7, 0)", "Ne(s7, 2)", "s7 + 1 >= 2", "s7 <= 2", "vocab <= 16777216"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "5"
# costs.launches = "14"
# costs.bytes_read = "24*batch*ids + 16*batch*length + 68*batch"
# costs.bytes_written = "32*batch*ids + 34*batch"
# costs.temporary_bytes = "32*batch*ids + 40*batch*length + 102*batch"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(length)", arg2_1: "i64[batch, length][length, 1]cpu", arg3_1: "Sym(batch)", arg4_1: "i64[batch][1]cpu", arg5_1: "Sym(ids)", arg6_1: "i64[batch, ids][ids, 1]cpu", arg7_1: "Sym(ids)", arg8_1: "i64[batch, ids][ids, 1]cpu", arg9_1: "Sym(vocab)", arg10_1: "bf16[batch, vocab][vocab, 1]cpu", arg11_1: "i64[batch][1]cpu"):
        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg3_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_1 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg3_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg3_1 = full_2 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/history.py in <lambda>, code: @by_kernel(lambda token_ids, _: token_ids.shape[1] + 1)
        add_138: "Sym(length + 1)" = arg1_1 + 1;  arg1_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(empty, None, empty, 'newest_first', [arg2_1], arg9_1, add_138);  empty = None
        getitem_1: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_1: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.ge.Scalar(arg6_1, 0)
        lt_2: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.lt.Scalar(arg6_1, arg9_1)
        bitwise_and_6: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_1, lt_2);  ge_1 = lt_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return token_ids.where(is_token(token_ids, vocab), -1)
        full_default_2: "i64[][]cpu" = torch.ops.aten.full.default([], -1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where: "i64[batch, ids][ids, 1]cpu" = torch.ops.aten.where.self(bitwise_and_6, arg6_1, full_default_2);  bitwise_and_6 = arg6_1 = full_default_2 = None

        # File: sampling_graph/core/history.py in since, code: is_end = shortest_ending(tokens, sequence[:, None], self.vocab) > 0
        unsqueeze_2: "i64[batch, 1, ids][ids, ids, 1]cpu" = torch.ops.aten.unsqueeze.default(where, 1);  where = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(empty_1, None, empty_1, 'shortest_ending', [getitem_1, unsqueeze_2], arg9_1, add_138);  empty_1 = getitem_1 = unsqueeze_2 = None
        getitem_2: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_2[0];  run_rows_2 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(empty_2, None, empty_2, 'newest_first', [arg2_1], arg9_1, add_138);  empty_2 = None
        getitem_3: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_3[0];  run_rows_3 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_2: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.ge.Scalar(arg8_1, 0)
        lt_3: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.lt.Scalar(arg8_1, arg9_1)
        bitwise_and_7: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_2, lt_3);  ge_2 = lt_3 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return token_ids.where(is_token(token_ids, vocab), -1)
        full_default_3: "i64[][]cpu" = torch.ops.aten.full.default([], -1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1: "i64[batch, ids][ids, 1]cpu" = torch.ops.aten.where.self(bitwise_and_7, arg8_1, full_default_3);  bitwise_and_7 = arg8_1 = full_default_3 = None

        # File: sampling_graph/core/history.py in since, code: is_end = shortest_ending(tokens, sequence[:, None], self.vocab) > 0
        unsqueeze_3: "i64[batch, 1, ids][ids, ids, 1]cpu" = torch.ops.aten.unsqueeze.default(where_1, 1)

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(empty_3, None, empty_3, 'shortest_ending', [getitem_3, unsqueeze_3], arg9_1, add_138);  empty_3 = getitem_3 = unsqueeze_3 = None
        getitem_4: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_4[0];  run_rows_4 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_5 = torch.ops.sampling_graph.run_rows.default(empty_4, None, empty_4, 'newest_first', [arg2_1], arg9_1, add_138);  empty_4 = arg2_1 = None
        getitem_5: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_5[0];  run_rows_5 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "i64[batch, length + 2][length + 2, 1]cpu" = torch.ops.aten.constant_pad_nd.default(getitem_5, [0, 1], -1.0);  getitem_5 = None

        # File: sampling_graph/core/history.py in continuation, code: return continuation(self.latest(sequence.shape[1] + 1), sequence, self.vocab)
        add_210: "Sym(ids + 1)" = arg7_1 + 1;  arg7_1 = None

        # File: sampling_graph/numerics/token_sets.py in resized, code: places = torch.arange(n, device=values.device)
        iota_2: "i64[ids + 1][1]cpu" = torch.ops.prims.iota.default(add_210, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False);  add_210 = None

        # File: sampling_graph/numerics/token_sets.py in resized, code: return F.pad(values, (0, 1), value=filler)[:, places.clamp(max=values.shape[1])]
        clamp_max: "i64[ids + 1][1]cpu" = torch.ops.aten.clamp_max.default(iota_2, add_138);  iota_2 = None
        index: "i64[batch, ids + 1][ids + 1, 1]cpu" = torch.ops.aten.index.Tensor(constant_pad_nd, [None, clamp_max]);  constant_pad_nd = clamp_max = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_6 = torch.ops.sampling_graph.run_rows.default(empty_5, None, empty_5, 'continuation', [index, where_1], arg9_1, 1);  empty_5 = index = where_1 = None
        getitem_6: "i64[batch, 1][1, 1]cpu" = run_rows_6[0];  run_rows_6 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(getitem_6, [arg0_1, -1])

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(expand_2, 0)
        lt_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(expand_2, arg9_1);  arg9_1 = None
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_7, lt_5);  ge_7 = lt_5 = None

        # File: sampling_graph/core/candidates.py in keeps, code: is_kept = self.backend.logits_at(token_ids * is_real) >= self.window.floor
        mul_114: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(expand_2, bitwise_and_9)

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_7 = torch.ops.sampling_graph.run_rows.default(arg10_1, None, None, 'logits_at', [mul_114], 0, 1);  mul_114 = None
        getitem_7: "f32[batch, 1][1, 1]cpu" = run_rows_7[0];  run_rows_7 = None
        run_rows_8 = torch.ops.sampling_graph.run_rows.default(arg10_1, None, None, 'likeliest', [], 1, 1)
        getitem_8: "i64[batch, 1][1, 1]cpu" = run_rows_8[0];  run_rows_8 = None

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(full_default_1, -3.4028234663852886e+38);  clamp_max_1 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(getitem_6, [arg0_1, -1]);  getitem_6 = None

        # File: sampling_graph/core/candidates.py in allow, code: rows = self._active(torch.ones_like(self.greedy))
        full_default_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/history.py in since, code: is_end = shortest_ending(tokens, sequence[:, None], self.vocab) > 0
        gt: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.gt.Scalar(getitem_2, 0);  getitem_2 = None

        # File: sampling_graph/core/history.py in since, code: ages = torch.arange(tokens.shape[1], device=tokens.device)
        iota: "i64[length + 1][1]cpu" = torch.ops.prims.iota.default(add_138, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/core/history.py in since, code: return torch.where(is_end, ages, 2**31).amin(dim=-1, keepdim=True)
        full_default_4: "i64[][]cpu" = torch.ops.aten.full.default([], 2147483648, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(gt, iota, full_default_4);  gt = iota = full_default_4 = None
        amin: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(where_2, [-1], True);  where_2 = None

        # File: sampling_graph/core/history.py in since, code: is_end = shortest_ending(tokens, sequence[:, None], self.vocab) > 0
        gt_1: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.gt.Scalar(getitem_4, 0);  getitem_4 = None

        # File: sampling_graph/core/history.py in since, code: ages = torch.arange(tokens.shape[1], device=tokens.device)
        iota_1: "i64[length + 1][1]cpu" = torch.ops.prims.iota.default(add_138, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False);  add_138 = None

        # File: sampling_graph/core/history.py in since, code: return torch.where(is_end, ages, 2**31).amin(dim=-1, keepdim=True)
        full_default_5: "i64[][]cpu" = torch.ops.aten.full.default([], 2147483648, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_3: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(gt_1, iota_1, full_default_5);  gt_1 = iota_1 = full_default_5 = None
        amin_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(where_3, [-1], True);  where_3 = None

        # File: sampling_graph/stages/history.py in narrow, code: is_due = (thought < history.since(end_ids)) & (thought >= budget)
        lt_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Tensor(amin, amin_1);  amin_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/history.py in narrow, code: is_due = (thought < history.since(end_ids)) & (thought >= budget)
        ge_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amin, unsqueeze_1);  amin = None
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(lt_4, ge_5);  lt_4 = ge_5 = None

        # File: sampling_graph/core/candidates.py in keeps, code: is_kept = self.backend.logits_at(token_ids * is_real) >= self.window.floor
        ge_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(getitem_7, full_default_1);  getitem_7 = full_default_1 = None

        # File: sampling_graph/core/candidates.py in keeps, code: return is_real & is_kept & (~self.greedy | (token_ids == self.backend.best()))
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_9, ge_8);  bitwise_and_9 = ge_8 = None
        full_default_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        eq_130: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(expand_2, getitem_8);  expand_2 = getitem_8 = None
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(full_default_6, eq_130);  full_default_6 = eq_130 = None
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_10, bitwise_or);  bitwise_and_10 = bitwise_or = None

        # File: sampling_graph/stages/history.py in can_force, code: return candidates.survives(lambda own: own.allow(token), rows & candidates.keeps(token))
        bitwise_and_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_8, bitwise_and_11);  bitwise_and_8 = bitwise_and_11 = None

        # File: sampling_graph/stages/history.py in <lambda>, code: int | Tensor, Integer("thinking_token_budget", -1, off=-1, on=lambda n: n >= 0)
        ge: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_12, ge);  bitwise_and_12 = ge = None
        bitwise_and_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_7, bitwise_and_13);  full_default_7 = bitwise_and_13 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(bitwise_and_14, [arg0_1, 1]);  bitwise_and_14 = None
        select_2: "b8[batch][1]cpu" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None
        full_default_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_4: "f32[batch][1]cpu" = torch.ops.aten.select.int(full_default_9, 1, 0);  full_default_9 = None
        full_default_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_5: "f32[batch][1]cpu" = torch.ops.aten.select.int(full_default_10, 1, 0);  full_default_10 = None
        full_default_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_3: "b8[batch][1]cpu" = torch.ops.aten.select.int(full_default_8, 1, 0);  full_default_8 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg11_1, [arg0_1]);  arg11_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cpu" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_28: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(select, 1);  select = None
        mul_13: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_28, -7046029254386353131);  add_28 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_13, 30)
        bitwise_and: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_13, bitwise_and);  mul_13 = bitwise_and = None
        mul_18: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_18, 27)
        bitwise_and_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_18, bitwise_and_1);  mul_18 = bitwise_and_1 = None
        mul_23: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_23, 31)
        bitwise_and_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_23, bitwise_and_2);  mul_23 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg0_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cpu" = torch.ops.aten.select.int(full_default, 1, 0);  full_default = None

        # File: sampling_graph/numerics/noise.py in row_keys, code: return mix(mix(seed) ^ position)
        bitwise_xor_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, select_1);  bitwise_xor_2 = select_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_57: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_30: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_57, -7046029254386353131);  add_57 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_30, 30)
        bitwise_and_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_30, bitwise_and_3);  mul_30 = bitwise_and_3 = None
        mul_35: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_35, 27)
        bitwise_and_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_35, bitwise_and_4);  mul_35 = bitwise_and_4 = None
        mul_40: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_40, 31)
        bitwise_and_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_40, bitwise_and_5);  mul_40 = bitwise_and_5 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_10 = torch.ops.sampling_graph.run_rows.default(arg10_1, None, None, 'allow/2 window/2 draw', [expand_3, select_2, select_4, select_5, select_3, bitwise_xor_6], 0, 1);  arg10_1 = expand_3 = select_2 = select_4 = select_5 = select_3 = bitwise_xor_6 = None
        getitem_10: "i64[batch, 1][1, 1]cpu" = run_rows_10[0]
        getitem_11: "b8[batch, 1][1, 1]cpu" = run_rows_10[1];  run_rows_10 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_6: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_10, 1, 0);  getitem_10 = None
        select_7: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_11, 1, 0);  getitem_11 = None
        return (select_6, select_7)
