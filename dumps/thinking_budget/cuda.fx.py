# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "0883a495b12e"
# arguments = [2, 3, 4, 5, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.length = 1024
# sizes.ids = 12
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 6", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "Ne(s7, 0)", "Ne(s7, 2)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*ids + batch <= 2147483647", "batch*ids <= 2147483647", "batch*length + batch <= 2147483647", "batch*vocab <= 2147483647", "s7 + 1 >= 2", "s7 <= 2", "vocab <= 16777216", "vocab >= 1281", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "6"
# costs.launches = "14"
# costs.passes = "1"
# costs.bytes_read = "24*batch*ids + 16*batch*length + 2*batch*vocab + 4*batch*floor(vocab/256 + 255/256) + 67*batch"
# costs.bytes_written = "32*batch*ids + 12*batch*floor(vocab/256 + 255/256) + 17*batch"
# costs.temporary_bytes = "32*batch*ids + 40*batch*length + 12*batch*floor(vocab/256 + 255/256) + 77*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(length)", arg2_1: "i64[batch, length][length, 1]cuda:0", arg3_1: "Sym(batch)", arg4_1: "i64[batch][1]cuda:0", arg5_1: "Sym(ids)", arg6_1: "i64[batch, ids][ids, 1]cuda:0", arg7_1: "Sym(ids)", arg8_1: "i64[batch, ids][ids, 1]cuda:0", arg9_1: "Sym(vocab)", arg10_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg11_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg9_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/history.py in <lambda>, code: @by_kernel(lambda token_ids, _: token_ids.shape[1] + 1)
        add_212: "Sym(length + 1)" = arg1_1 + 1;  arg1_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows = torch.ops.sampling_graph.run_rows.default(empty, None, empty, 'newest_first', [arg2_1], arg9_1, add_212);  empty = None
        getitem: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_2: "b8[batch, ids][ids, 1]cuda:0" = torch.ops.aten.ge.Scalar(arg6_1, 0)
        lt_3: "b8[batch, ids][ids, 1]cuda:0" = torch.ops.aten.lt.Scalar(arg6_1, arg9_1)
        bitwise_and_6: "b8[batch, ids][ids, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_2, lt_3);  ge_2 = lt_3 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return token_ids.where(is_token(token_ids, vocab), -1)
        scalar_tensor_2: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_2: "i64[batch, ids][ids, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_6, arg6_1, scalar_tensor_2);  bitwise_and_6 = arg6_1 = scalar_tensor_2 = None

        # File: sampling_graph/core/history.py in since, code: is_end = shortest_ending(tokens, sequence[:, None], self.vocab) > 0
        unsqueeze_2: "i64[batch, 1, ids][ids, ids, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_2, 1);  where_2 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(empty_1, None, empty_1, 'shortest_ending', [getitem, unsqueeze_2], arg9_1, add_212);  empty_1 = getitem = unsqueeze_2 = None
        getitem_1: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(empty_2, None, empty_2, 'newest_first', [arg2_1], arg9_1, add_212);  empty_2 = None
        getitem_2: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows_2[0];  run_rows_2 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_3: "b8[batch, ids][ids, 1]cuda:0" = torch.ops.aten.ge.Scalar(arg8_1, 0)
        lt_4: "b8[batch, ids][ids, 1]cuda:0" = torch.ops.aten.lt.Scalar(arg8_1, arg9_1)
        bitwise_and_7: "b8[batch, ids][ids, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_3, lt_4);  ge_3 = lt_4 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return token_ids.where(is_token(token_ids, vocab), -1)
        scalar_tensor_3: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_3: "i64[batch, ids][ids, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_7, arg8_1, scalar_tensor_3);  bitwise_and_7 = arg8_1 = scalar_tensor_3 = None

        # File: sampling_graph/core/history.py in since, code: is_end = shortest_ending(tokens, sequence[:, None], self.vocab) > 0
        unsqueeze_3: "i64[batch, 1, ids][ids, ids, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_3, 1)

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(empty_3, None, empty_3, 'shortest_ending', [getitem_2, unsqueeze_3], arg9_1, add_212);  empty_3 = getitem_2 = unsqueeze_3 = None
        getitem_3: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows_3[0];  run_rows_3 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(empty_4, None, empty_4, 'newest_first', [arg2_1], arg9_1, add_212);  empty_4 = arg2_1 = None
        getitem_4: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows_4[0];  run_rows_4 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "i64[batch, length + 2][length + 2, 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(getitem_4, [0, 1], -1.0);  getitem_4 = None

        # File: sampling_graph/core/history.py in continuation, code: return continuation(self.latest(sequence.shape[1] + 1), sequence, self.vocab)
        add_284: "Sym(ids + 1)" = arg7_1 + 1;  arg7_1 = None

        # File: sampling_graph/numerics/token_sets.py in resized, code: places = torch.arange(n, device=values.device)
        iota_3: "i64[ids + 1][1]cuda:0" = torch.ops.prims.iota.default(add_284, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  add_284 = None

        # File: sampling_graph/numerics/token_sets.py in resized, code: return F.pad(values, (0, 1), value=filler)[:, places.clamp(max=values.shape[1])]
        clamp_max: "i64[ids + 1][1]cuda:0" = torch.ops.aten.clamp_max.default(iota_3, add_212);  iota_3 = None
        index: "i64[batch, ids + 1][ids + 1, 1]cuda:0" = torch.ops.aten.index.Tensor(constant_pad_nd_2, [None, clamp_max]);  constant_pad_nd_2 = clamp_max = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_5 = torch.ops.sampling_graph.run_rows.default(empty_5, None, empty_5, 'continuation', [index, where_3], arg9_1, 1);  empty_5 = index = where_3 = None
        getitem_5: "i64[batch, 1][1, 1]cuda:0" = run_rows_5[0];  run_rows_5 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg9_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg9_1;  mul_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg10_1, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_6 = torch.ops.sampling_graph.run_rows.default(arg10_1, None, amax, 'likeliest', [], 1, 1)
        getitem_6: "i64[batch, 1][1, 1]cuda:0" = run_rows_6[0];  run_rows_6 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_5: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  floordiv = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_260: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 5)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_256: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 4)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg11_1, [arg0_1]);  arg11_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_252: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 3)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_3: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_7: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_3, torch.int64);  select_3 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_7, 1);  convert_element_type_7 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_248: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 2)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_5: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_3: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_5, torch.int32);  select_5 = None
        convert_element_type_6: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.int64);  view_3 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 1);  convert_element_type_6 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_244: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 1)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38);  full_3 = None

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_101, -3.4028234663852886e+38)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(clamp_max_1, [arg0_1, 1]);  clamp_max_1 = None
        select_4: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_2: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_4, torch.int32);  select_4 = None
        convert_element_type_5: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.int64);  view_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_5, 1);  convert_element_type_5 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_240: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 0);  iota_5 = None

        # File: sampling_graph/core/candidates.py in allow, code: rows = self._active(torch.ones_like(self.greedy))
        full_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/history.py in since, code: is_end = shortest_ending(tokens, sequence[:, None], self.vocab) > 0
        gt: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.gt.Scalar(getitem_1, 0);  getitem_1 = None

        # File: sampling_graph/core/history.py in since, code: ages = torch.arange(tokens.shape[1], device=tokens.device)
        iota_1: "i64[length + 1][1]cuda:0" = torch.ops.prims.iota.default(add_212, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/core/history.py in since, code: return torch.where(is_end, ages, 2**31).amin(dim=-1, keepdim=True)
        scalar_tensor_4: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(2147483648, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_4: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(gt, iota_1, scalar_tensor_4);  gt = iota_1 = scalar_tensor_4 = None
        amin: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.amin.default(where_4, [-1], True);  where_4 = None

        # File: sampling_graph/core/history.py in since, code: is_end = shortest_ending(tokens, sequence[:, None], self.vocab) > 0
        gt_1: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.gt.Scalar(getitem_3, 0);  getitem_3 = None

        # File: sampling_graph/core/history.py in since, code: ages = torch.arange(tokens.shape[1], device=tokens.device)
        iota_2: "i64[length + 1][1]cuda:0" = torch.ops.prims.iota.default(add_212, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  add_212 = None

        # File: sampling_graph/core/history.py in since, code: return torch.where(is_end, ages, 2**31).amin(dim=-1, keepdim=True)
        scalar_tensor_5: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(2147483648, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_5: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(gt_1, iota_2, scalar_tensor_5);  gt_1 = iota_2 = scalar_tensor_5 = None
        amin_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.amin.default(where_5, [-1], True);  where_5 = None

        # File: sampling_graph/stages/history.py in narrow, code: is_due = (thought < history.since(end_ids)) & (thought >= budget)
        lt_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Tensor(amin, amin_1);  amin_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/history.py in narrow, code: is_due = (thought < history.since(end_ids)) & (thought >= budget)
        ge_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amin, unsqueeze_1);  amin = None
        bitwise_and_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(lt_5, ge_6);  lt_5 = ge_6 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(getitem_5, [arg0_1, -1])

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(expand_2, 0)
        lt_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(expand_2, arg9_1)
        bitwise_and_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_8, lt_6);  ge_8 = lt_6 = None

        # File: sampling_graph/core/candidates.py in keeps, code: is_kept = self.backend.logits_at(token_ids * is_real) >= self.window.floor
        mul_169: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(expand_2, bitwise_and_9)

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(mul_169, 0)
        lt_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(mul_169, arg9_1)
        bitwise_and_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_9, lt_7);  ge_9 = lt_7 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        mul_171: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(mul_169, bitwise_and_10);  mul_169 = None

        # File: sampling_graph/backends/local.py in logits_at, code: return self.source.gather(1, token_ids).float()
        gather: "bf16[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(arg10_1, 1, mul_171);  mul_171 = None
        convert_element_type_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(gather, torch.float32);  gather = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_10, convert_element_type_3, scalar_tensor_6);  bitwise_and_10 = convert_element_type_3 = scalar_tensor_6 = None

        # File: sampling_graph/core/candidates.py in keeps, code: is_kept = self.backend.logits_at(token_ids * is_real) >= self.window.floor
        ge_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(where_6, mul_101);  where_6 = mul_101 = None

        # File: sampling_graph/core/candidates.py in keeps, code: return is_real & is_kept & (~self.greedy | (token_ids == self.backend.best()))
        bitwise_and_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_9, ge_10);  bitwise_and_9 = ge_10 = None
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2);  full_2 = None
        eq_180: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(expand_2, getitem_6);  expand_2 = getitem_6 = None
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(bitwise_not, eq_180);  bitwise_not = eq_180 = None
        bitwise_and_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_11, bitwise_or);  bitwise_and_11 = bitwise_or = None

        # File: sampling_graph/stages/history.py in can_force, code: return candidates.survives(lambda own: own.allow(token), rows & candidates.keeps(token))
        bitwise_and_13: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_8, bitwise_and_12);  bitwise_and_8 = bitwise_and_12 = None

        # File: sampling_graph/stages/history.py in <lambda>, code: int | Tensor, Integer("thinking_token_budget", -1, off=-1, on=lambda n: n >= 0)
        ge_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_14: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_13, ge_1);  bitwise_and_13 = ge_1 = None
        bitwise_and_15: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_4, bitwise_and_14);  full_4 = bitwise_and_14 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(bitwise_and_15, [arg0_1, 1]);  bitwise_and_15 = None
        select_2: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_4: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_2, torch.int64);  select_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 1);  convert_element_type_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_240, unsqueeze_5, convert_element_type_8);  eq_240 = unsqueeze_5 = convert_element_type_8 = None
        where_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_244, unsqueeze_6, where_8);  eq_244 = unsqueeze_6 = where_8 = None
        where_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_248, unsqueeze_7, where_9);  eq_248 = unsqueeze_7 = where_9 = None
        where_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_252, unsqueeze_8, where_10);  eq_252 = unsqueeze_8 = where_10 = None
        where_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_256, unsqueeze_9, where_11);  eq_256 = unsqueeze_9 = where_11 = None
        where_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_260, unsqueeze_10, where_12);  eq_260 = unsqueeze_10 = where_12 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(getitem_5, [arg0_1, -1]);  getitem_5 = arg0_1 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(expand_3, 0)
        lt_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(expand_3, arg9_1);  arg9_1 = None
        bitwise_and_16: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_12, lt_9);  ge_12 = lt_9 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
        iota_4: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  arg3_1 = None
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_4, 1);  iota_4 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: return token_ids.where(is_token(token_ids, self.vocab), -1 - rows)
        sub_195: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(-1, unsqueeze_4);  unsqueeze_4 = None
        where_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_16, expand_3, sub_195);  bitwise_and_16 = expand_3 = sub_195 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_8 = torch.ops.sampling_graph.run_rows.default(arg10_1, None, amax, 'lfrrfii: allow/2 window/2 seeded_draw', [where_13, where_7], 0, 1);  arg10_1 = amax = where_13 = where_7 = None
        getitem_8: "i64[batch, 1][1, 1]cuda:0" = run_rows_8[0]
        getitem_9: "b8[batch, 1][1, 1]cuda:0" = run_rows_8[1];  run_rows_8 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_6: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_8, 1, 0);  getitem_8 = None
        select_7: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_9, 1, 0);  getitem_9 = None
        return (select_6, select_7)
