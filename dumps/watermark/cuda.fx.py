# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "e0469898a5a1"
# arguments = [2, 3, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.length = 1024
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "Ne(s3, 0)", "Ne(s3, 2)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*length + 2*batch <= 2147483647", "batch*length + 2*batch <= 2147483648", "batch*length + 2*batch <= length + 2147483648", "batch*length + batch <= 2147483647", "batch*vocab <= 2147483647", "s3 + 1 >= 2", "s3 <= 2", "vocab <= 16777216", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "8"
# costs.launches = "11"
# costs.passes = "2"
# costs.bytes_read = "16*batch*length + 8*batch*vocab + 4*batch*floor(vocab/256 + 255/256) + 120*batch"
# costs.bytes_written = "16*batch*length + 4*batch*vocab + 16*batch*floor(vocab/256 + 255/256) + 68*batch"
# costs.temporary_bytes = "32*batch*length + 4*batch*vocab + 16*batch*floor(vocab/256 + 255/256) + 84*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(length)", arg2_1: "i64[batch, length][length, 1]cuda:0", arg3_1: "Sym(batch)", arg4_1: "i64[batch][1]cuda:0", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg7_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg5_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/history.py in <lambda>, code: @by_kernel(lambda token_ids, _: token_ids.shape[1] + 1)
        add_194: "Sym(length + 1)" = arg1_1 + 1;  arg1_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows = torch.ops.sampling_graph.run_rows.default(empty, None, empty, 'newest_first', [arg2_1], arg5_1, add_194);  empty = arg2_1 = None
        getitem: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/history.py in recent, code: return tokens.where(torch.arange(tokens.shape[1], device=tokens.device) < window, -1)
        iota_1: "i64[length + 1][1]cuda:0" = torch.ops.prims.iota.default(add_194, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/stages/watermark.py in narrow, code: reach = torch.full_like(key, LOOKBACK + width)
        full_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg3_1, 1], 8196, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/history.py in recent, code: return tokens.where(torch.arange(tokens.shape[1], device=tokens.device) < window, -1)
        lt_4: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.lt.Tensor(iota_1, full_5);  iota_1 = full_5 = None
        scalar_tensor_2: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_2: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(lt_4, getitem, scalar_tensor_2);  lt_4 = getitem = scalar_tensor_2 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(empty_1, None, empty_1, 'repeat_lengths', [where_2], 0, add_194);  empty_1 = None
        getitem_1: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar_1 = None
        _assert_scalar_2 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar_2 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg5_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_6: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_730: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_726: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_722: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 2)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "i64[batch, length + 2][length + 2, 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(where_2, [0, 1], -1.0);  where_2 = None

        # File: sampling_graph/numerics/token_sets.py in resized, code: places = torch.arange(n, device=values.device)
        iota_2: "i64[4][1]cuda:0" = torch.ops.prims.iota.default(4, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/numerics/token_sets.py in resized, code: return F.pad(values, (0, 1), value=filler)[:, places.clamp(max=values.shape[1])]
        clamp_max: "i64[4][1]cuda:0" = torch.ops.aten.clamp_max.default(iota_2, add_194);  iota_2 = add_194 = None
        index: "i64[batch, 4][4, 1]cuda:0" = torch.ops.aten.index.Tensor(constant_pad_nd_2, [None, clamp_max]);  constant_pad_nd_2 = clamp_max = None

        # File: sampling_graph/stages/watermark.py in <listcomp>, code: context = [latest[:, age, None] for age in range(width)[::-1]]
        select_2: "i64[batch][4]cuda:0" = torch.ops.aten.select.int(index, 1, 3)
        unsqueeze_2: "i64[batch, 1][4, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_2, 1);  select_2 = None

        # File: sampling_graph/stages/watermark.py in narrow, code: has_context = context[-1 if scheme.reads_prompt else 0] >= 0
        ge_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(unsqueeze_2, 0)

        # File: sampling_graph/stages/watermark.py in narrow, code: is_new = repeat_lengths(tokens).amax(dim=-1, keepdim=True) < width
        amax_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(getitem_1, [-1], True);  getitem_1 = None
        lt_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(amax_3, 4);  amax_3 = None

        # File: sampling_graph/stages/watermark.py in narrow, code: rows = has_context & is_new & ~candidates.greedy
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_2, lt_5);  ge_2 = lt_5 = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/stages/watermark.py in narrow, code: rows = has_context & is_new & ~candidates.greedy
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_6, bitwise_not);  bitwise_and_6 = bitwise_not = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_110: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_4, True);  full_4 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return self.per_row(value, logits) != 0
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(mul_110, 0);  mul_110 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(ne_1, 0);  ne_1 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_7, ne_2);  ne_2 = None
        bitwise_and_66: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_7, bitwise_and_8);  bitwise_and_7 = None

        # File: sampling_graph/core/candidates.py in greedy_in, code: return replace(self, greedy=self.greedy | self._active(rows), is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(full_2, bitwise_and_66);  full_2 = bitwise_and_66 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(bitwise_or, [arg0_1, 1]);  bitwise_or = None
        select_6: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_2, 1, 0);  expand_2 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_12: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_6, torch.int64);  select_6 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_12, 1);  convert_element_type_12 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_718: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_8: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_6: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_8, torch.int32);  select_8 = None
        convert_element_type_11: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_6, torch.int64);  view_6 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_11, 1);  convert_element_type_11 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_714: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 0);  iota_6 = None

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_101, -3.4028234663852886e+38);  mul_101 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(clamp_max_1, [arg0_1, 1]);  clamp_max_1 = None
        select_7: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_5: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_7, torch.int32);  select_7 = None
        convert_element_type_10: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_5, torch.int64);  view_5 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_10, 1);  convert_element_type_10 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_37: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_7, bitwise_and_8);  full_7 = bitwise_and_8 = None

        # File: sampling_graph/backends/local.py in changed, code: return self._holding_copy(self.mapped(kept, change, rows.float(), *operands))
        convert_element_type_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_37, torch.float32);  bitwise_and_37 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_3, [arg0_1, 1], [1, 1]);  convert_element_type_3 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(as_strided, 0);  as_strided = None

        # File: sampling_graph/backends/local.py in masked, code: logits = self.logits.float()
        convert_element_type_4: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg6_1, torch.float32)

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        ne_3: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ne.Scalar(convert_element_type_4, -inf)
        bitwise_and_65: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt, ne_3);  gt = ne_3 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg5_1;  mul_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_1], -inf);  arg6_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True);  amax = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(amax_1, [arg0_1, 1], [1, 1]);  amax_1 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_607: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_4, as_strided_1)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_584: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_4, as_strided_1);  as_strided_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(full_3, [arg0_1, 1], [1, 1]);  full_3 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_645: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_584, as_strided_2);  sub_584 = None
        where_5: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_607, scalar_tensor_3, mul_645);  eq_607 = scalar_tensor_3 = mul_645 = None

        # File: sampling_graph/backends/local.py in token_ids, code: ids = torch.arange(self.vocab, dtype=torch.float32, device=self.source.device)
        iota_3: "i64[vocab][1]cuda:0" = torch.ops.prims.iota.default(arg5_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  arg5_1 = None
        mul_348: "i64[vocab][1]cuda:0" = torch.ops.aten.mul.Tensor(iota_3, 1);  iota_3 = None
        add_826: "i64[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(mul_348, 0);  mul_348 = None
        convert_element_type_5: "f32[vocab][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_826, torch.float32);  add_826 = None

        # File: sampling_graph/backends/local.py in token_ids, code: return self.stored(ids + self.first_id)
        add_829: "f32[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_5, 0);  convert_element_type_5 = None

        # File: sampling_graph/stages/watermark.py in with_noise, code: log_uniform = scheme.log_uniform(scheme.words(token_ids.long(), *state))
        convert_element_type_6: "i64[vocab][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_829, torch.int64);  add_829 = None

        # File: sampling_graph/numerics/schemes.py in words, code: return torch.where((token_ids & 1) == 0, pair, pair >> 32) & WORD
        bitwise_and_63: "i64[vocab][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(convert_element_type_6, 1)
        eq_589: "b8[vocab][1]cuda:0" = torch.ops.aten.eq.Scalar(bitwise_and_63, 0);  bitwise_and_63 = None

        # File: sampling_graph/numerics/schemes.py in words, code: pair = torch.where((token_ids & 2) == 0, first, second)
        bitwise_and_62: "i64[vocab][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(convert_element_type_6, 2)
        eq_584: "b8[vocab][1]cuda:0" = torch.ops.aten.eq.Scalar(bitwise_and_62, 0);  bitwise_and_62 = None

        # File: sampling_graph/numerics/schemes.py in state, code: zeros = torch.zeros_like(key)
        full_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg3_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/numerics/schemes.py in state, code: first, second = paired(int.from_bytes(b"WMCX"), zeros + len(context)), zeros
        add_281: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(full_6, 4)

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(add_281, 32);  add_281 = None
        bitwise_xor_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(lshift, 1464681304);  lshift = None

        # File: sampling_graph/stages/watermark.py in <listcomp>, code: context = [latest[:, age, None] for age in range(width)[::-1]]
        select_3: "i64[batch][4]cuda:0" = torch.ops.aten.select.int(index, 1, 2)
        unsqueeze_3: "i64[batch, 1][4, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_3, 1);  select_3 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(unsqueeze_3, 32);  unsqueeze_3 = None
        bitwise_and_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(unsqueeze_2, 4294967295);  unsqueeze_2 = None
        bitwise_xor_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(lshift_1, bitwise_and_9);  lshift_1 = bitwise_and_9 = None

        # File: sampling_graph/numerics/schemes.py in state, code: first, second = philox(first ^ paired(a, b), second ^ paired(c, d), key ^ start)
        bitwise_xor_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_7, bitwise_xor_8);  bitwise_xor_7 = bitwise_xor_8 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        bitwise_and_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_9, 4294967295)

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_171: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_11, 3528531795);  bitwise_and_11 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_171, 32)

        # File: sampling_graph/stages/watermark.py in <listcomp>, code: context = [latest[:, age, None] for age in range(width)[::-1]]
        select_5: "i64[batch][4]cuda:0" = torch.ops.aten.select.int(index, 1, 0)
        unsqueeze_5: "i64[batch, 1][4, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_5, 1);  select_5 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(unsqueeze_5, 32);  unsqueeze_5 = None

        # File: sampling_graph/stages/watermark.py in <listcomp>, code: context = [latest[:, age, None] for age in range(width)[::-1]]
        select_4: "i64[batch][4]cuda:0" = torch.ops.aten.select.int(index, 1, 1);  index = None
        unsqueeze_4: "i64[batch, 1][4, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_4, 1);  select_4 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(unsqueeze_4, 4294967295);  unsqueeze_4 = None
        bitwise_xor_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(lshift_2, bitwise_and_10);  lshift_2 = bitwise_and_10 = None

        # File: sampling_graph/numerics/schemes.py in state, code: first, second = philox(first ^ paired(a, b), second ^ paired(c, d), key ^ start)
        bitwise_xor_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(full_6, bitwise_xor_10);  bitwise_xor_10 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        rshift_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_11, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_9, rshift_7);  rshift_9 = rshift_7 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/numerics/schemes.py in state, code: first, second = philox(first ^ paired(a, b), second ^ paired(c, d), key ^ start)
        bitwise_xor_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_1, 0)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_361: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_10, 0);  rshift_10 = None
        bitwise_xor_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_15, add_361);  bitwise_xor_15 = add_361 = None
        bitwise_and_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_16, 4294967295);  bitwise_xor_16 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_188: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_14, 3449720151);  bitwise_and_14 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_188, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        bitwise_and_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_11, 4294967295);  bitwise_xor_11 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_173: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_12, 3449720151);  bitwise_and_12 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_11, mul_173);  rshift_11 = None
        add_383: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 2654435769)
        bitwise_xor_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_17, add_383);  bitwise_xor_17 = add_383 = None
        bitwise_and_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_18, 4294967295);  bitwise_xor_18 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_201: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_15, 3528531795);  bitwise_and_15 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_201, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_173, 32);  mul_173 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        rshift_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_9, 32);  bitwise_xor_9 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_8, rshift_6);  rshift_8 = rshift_6 = None
        add_342: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 0)
        bitwise_xor_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_13, add_342);  bitwise_xor_13 = add_342 = None
        bitwise_and_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_14, 4294967295);  bitwise_xor_14 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_186: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_13, 3528531795);  bitwise_and_13 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_23: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_15, mul_186);  rshift_15 = None
        rshift_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_443: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_16, 6288268554);  rshift_16 = None
        bitwise_xor_24: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_23, add_443);  bitwise_xor_23 = add_443 = None
        bitwise_and_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_24, 4294967295);  bitwise_xor_24 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_218: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_18, 3449720151);  bitwise_and_18 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_218, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_186, 32);  mul_186 = None
        bitwise_xor_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_12, mul_171);  rshift_12 = mul_171 = None
        rshift_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_402: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_13, 3144134277);  rshift_13 = None
        bitwise_xor_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_19, add_402);  bitwise_xor_19 = add_402 = None
        bitwise_and_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_20, 4294967295);  bitwise_xor_20 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_203: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_16, 3449720151);  bitwise_and_16 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_25: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_17, mul_203);  rshift_17 = None
        add_465: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 7963307307)
        bitwise_xor_26: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_25, add_465);  bitwise_xor_25 = add_465 = None
        bitwise_and_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_26, 4294967295);  bitwise_xor_26 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_231: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_19, 3528531795);  bitwise_and_19 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_231, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_203, 32);  mul_203 = None
        bitwise_xor_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_14, mul_188);  rshift_14 = mul_188 = None
        add_424: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 5308871538)
        bitwise_xor_22: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_21, add_424);  bitwise_xor_21 = add_424 = None
        bitwise_and_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_22, 4294967295);  bitwise_xor_22 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_216: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_17, 3528531795);  bitwise_and_17 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_31: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_21, mul_216);  rshift_21 = None
        rshift_22: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_525: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_22, 12576537108);  rshift_22 = None
        bitwise_xor_32: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_31, add_525);  bitwise_xor_31 = add_525 = None
        bitwise_and_22: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_32, 4294967295);  bitwise_xor_32 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_248: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_22, 3449720151);  bitwise_and_22 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_23: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_248, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_216, 32);  mul_216 = None
        bitwise_xor_27: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_18, mul_201);  rshift_18 = mul_201 = None
        rshift_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_484: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_19, 9432402831);  rshift_19 = None
        bitwise_xor_28: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_27, add_484);  bitwise_xor_27 = add_484 = None
        bitwise_and_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_28, 4294967295);  bitwise_xor_28 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_233: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_20, 3449720151);  bitwise_and_20 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_33: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_23, mul_233);  rshift_23 = None
        add_547: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 13272178845)
        bitwise_xor_34: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_33, add_547);  bitwise_xor_33 = add_547 = None
        bitwise_and_23: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_34, 4294967295);  bitwise_xor_34 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_261: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_23, 3528531795);  bitwise_and_23 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_27: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_261, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_233, 32);  mul_233 = None
        bitwise_xor_29: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_20, mul_218);  rshift_20 = mul_218 = None
        add_506: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 10617743076)
        bitwise_xor_30: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_29, add_506);  bitwise_xor_29 = add_506 = None
        bitwise_and_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_30, 4294967295);  bitwise_xor_30 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_246: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_21, 3528531795);  bitwise_and_21 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_39: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_27, mul_246);  rshift_27 = None
        rshift_28: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_607: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_28, 18864805662);  rshift_28 = None
        bitwise_xor_40: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_39, add_607);  bitwise_xor_39 = add_607 = None
        bitwise_and_26: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_40, 4294967295);  bitwise_xor_40 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_278: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_26, 3449720151);  bitwise_and_26 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_29: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_278, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_24: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_246, 32);  mul_246 = None
        bitwise_xor_35: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_24, mul_231);  rshift_24 = mul_231 = None
        rshift_25: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_566: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_25, 15720671385);  rshift_25 = None
        bitwise_xor_36: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_35, add_566);  bitwise_xor_35 = add_566 = None
        bitwise_and_24: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_36, 4294967295);  bitwise_xor_36 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_263: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_24, 3449720151);  bitwise_and_24 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_41: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_29, mul_263);  rshift_29 = None
        add_629: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 18581050383)
        bitwise_xor_42: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_41, add_629);  bitwise_xor_41 = add_629 = None
        bitwise_and_27: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_42, 4294967295);  bitwise_xor_42 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_291: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_27, 3528531795);  bitwise_and_27 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_33: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_291, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_26: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_263, 32);  mul_263 = None
        bitwise_xor_37: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_26, mul_248);  rshift_26 = mul_248 = None
        add_588: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 15926614614)
        bitwise_xor_38: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_37, add_588);  bitwise_xor_37 = add_588 = None
        bitwise_and_25: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_38, 4294967295);  bitwise_xor_38 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_276: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_25, 3528531795);  bitwise_and_25 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_47: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_33, mul_276);  rshift_33 = None
        rshift_34: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_689: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_34, 25153074216);  rshift_34 = None
        bitwise_xor_48: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_47, add_689);  bitwise_xor_47 = add_689 = None
        bitwise_and_30: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_48, 4294967295);  bitwise_xor_48 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_308: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_30, 3449720151);  bitwise_and_30 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(mul_308, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_35: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_308, 32);  mul_308 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_30: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_276, 32);  mul_276 = None
        bitwise_xor_43: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_30, mul_261);  rshift_30 = mul_261 = None
        rshift_31: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_648: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_31, 22008939939);  rshift_31 = None
        bitwise_xor_44: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_43, add_648);  bitwise_xor_43 = add_648 = None
        bitwise_and_28: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_44, 4294967295);  bitwise_xor_44 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_293: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_28, 3449720151);  bitwise_and_28 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_49: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_35, mul_293);  rshift_35 = None
        add_711: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 23889921921)
        bitwise_xor_50: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_49, add_711);  bitwise_xor_49 = add_711 = None
        bitwise_and_31: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_50, 4294967295);  bitwise_xor_50 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_33: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_and_31, 4294967295);  bitwise_and_31 = None
        bitwise_xor_53: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(lshift_3, bitwise_and_33);  lshift_3 = bitwise_and_33 = None

        # File: sampling_graph/numerics/schemes.py in state, code: return first << 32, paired(first >> 32, second), own_key
        lshift_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(bitwise_xor_53, 32)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(lshift_6, [arg3_1, 1], [1, 1]);  lshift_6 = None

        # File: sampling_graph/numerics/schemes.py in words, code: first, second = philox(state[0] ^ (token_ids >> 2), state[1], state[2])
        rshift_40: "i64[vocab][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(convert_element_type_6, 2);  convert_element_type_6 = None
        bitwise_xor_58: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(as_strided_4, rshift_40);  as_strided_4 = rshift_40 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        bitwise_and_38: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_58, 4294967295)

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_361: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_38, 3528531795);  bitwise_and_38 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_44: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_361, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_32: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_293, 32);  mul_293 = None
        bitwise_xor_45: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_32, mul_278);  rshift_32 = mul_278 = None
        add_670: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 21235486152)
        bitwise_xor_46: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_45, add_670);  bitwise_xor_45 = add_670 = None
        bitwise_and_29: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_46, 4294967295);  bitwise_xor_46 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_306: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_29, 3528531795);  bitwise_and_29 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(mul_306, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_36: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_306, 32);  mul_306 = None
        bitwise_xor_51: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_36, mul_291);  rshift_36 = mul_291 = None
        rshift_37: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32);  bitwise_xor_12 = None
        add_730: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_37, 28297208493);  rshift_37 = None
        bitwise_xor_52: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_51, add_730);  bitwise_xor_51 = add_730 = None
        bitwise_and_32: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_52, 4294967295);  bitwise_xor_52 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_34: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_and_32, 4294967295);  bitwise_and_32 = None
        bitwise_xor_54: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(lshift_4, bitwise_and_34);  lshift_4 = bitwise_and_34 = None
        lshift_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(bitwise_xor_54, 32)

        # File: sampling_graph/numerics/schemes.py in state, code: return first << 32, paired(first >> 32, second), own_key
        rshift_39: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_53, 32);  bitwise_xor_53 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_36: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_39, 4294967295);  rshift_39 = None
        bitwise_xor_57: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(lshift_7, bitwise_and_36);  lshift_7 = bitwise_and_36 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(bitwise_xor_57, [arg3_1, 1], [1, 1]);  bitwise_xor_57 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        rshift_42: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(as_strided_5, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_61: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_44, rshift_42);  rshift_44 = rshift_42 = None

        # File: sampling_graph/numerics/schemes.py in state, code: own_key = key ^ paired(second >> 32, zeros + int.from_bytes(b"WMTK"))
        add_761: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(full_6, 1464685643);  full_6 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(add_761, 32);  add_761 = None

        # File: sampling_graph/numerics/schemes.py in state, code: own_key = key ^ paired(second >> 32, zeros + int.from_bytes(b"WMTK"))
        rshift_38: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_54, 32);  bitwise_xor_54 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_35: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_38, 4294967295);  rshift_38 = None
        bitwise_xor_55: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(lshift_5, bitwise_and_35);  lshift_5 = bitwise_and_35 = None

        # File: sampling_graph/numerics/schemes.py in state, code: own_key = key ^ paired(second >> 32, zeros + int.from_bytes(b"WMTK"))
        bitwise_xor_56: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(unsqueeze_1, bitwise_xor_55);  unsqueeze_1 = bitwise_xor_55 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(bitwise_xor_56, [arg3_1, 1], [1, 1]);  bitwise_xor_56 = arg3_1 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_45: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_882: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_45, 0);  rshift_45 = None
        bitwise_xor_62: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_61, add_882);  bitwise_xor_61 = add_882 = None
        bitwise_and_41: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_62, 4294967295);  bitwise_xor_62 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_387: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_41, 3449720151);  bitwise_and_41 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_46: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_387, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        bitwise_and_39: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(as_strided_5, 4294967295);  as_strided_5 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_364: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_39, 3449720151);  bitwise_and_39 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_63: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_46, mul_364);  rshift_46 = None
        add_904: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(as_strided_6, 2654435769)
        bitwise_xor_64: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_63, add_904);  bitwise_xor_63 = add_904 = None
        bitwise_and_42: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_64, 4294967295);  bitwise_xor_64 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_409: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_42, 3528531795);  bitwise_and_42 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_50: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_409, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_43: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_364, 32);  mul_364 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        rshift_41: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_58, 32);  bitwise_xor_58 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_59: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_43, rshift_41);  rshift_43 = rshift_41 = None
        add_863: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(as_strided_6, 0)
        bitwise_xor_60: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_59, add_863);  bitwise_xor_59 = add_863 = None
        bitwise_and_40: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_60, 4294967295);  bitwise_xor_60 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_384: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_40, 3528531795);  bitwise_and_40 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_69: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_50, mul_384);  rshift_50 = None
        rshift_51: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_964: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_51, 6288268554);  rshift_51 = None
        bitwise_xor_70: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_69, add_964);  bitwise_xor_69 = add_964 = None
        bitwise_and_45: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_70, 4294967295);  bitwise_xor_70 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_437: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_45, 3449720151);  bitwise_and_45 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_52: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_437, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_47: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_384, 32);  mul_384 = None
        bitwise_xor_65: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_47, mul_361);  rshift_47 = mul_361 = None
        rshift_48: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_923: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_48, 3144134277);  rshift_48 = None
        bitwise_xor_66: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_65, add_923);  bitwise_xor_65 = add_923 = None
        bitwise_and_43: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_66, 4294967295);  bitwise_xor_66 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_412: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_43, 3449720151);  bitwise_and_43 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_71: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_52, mul_412);  rshift_52 = None
        add_986: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(as_strided_6, 7963307307)
        bitwise_xor_72: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_71, add_986);  bitwise_xor_71 = add_986 = None
        bitwise_and_46: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_72, 4294967295);  bitwise_xor_72 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_459: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_46, 3528531795);  bitwise_and_46 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_56: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_459, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_49: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_412, 32);  mul_412 = None
        bitwise_xor_67: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_49, mul_387);  rshift_49 = mul_387 = None
        add_945: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(as_strided_6, 5308871538)
        bitwise_xor_68: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_67, add_945);  bitwise_xor_67 = add_945 = None
        bitwise_and_44: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_68, 4294967295);  bitwise_xor_68 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_434: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_44, 3528531795);  bitwise_and_44 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_77: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_56, mul_434);  rshift_56 = None
        rshift_57: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_1046: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_57, 12576537108);  rshift_57 = None
        bitwise_xor_78: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_77, add_1046);  bitwise_xor_77 = add_1046 = None
        bitwise_and_49: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_78, 4294967295);  bitwise_xor_78 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_487: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_49, 3449720151);  bitwise_and_49 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_58: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_487, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_53: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_434, 32);  mul_434 = None
        bitwise_xor_73: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_53, mul_409);  rshift_53 = mul_409 = None
        rshift_54: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_1005: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_54, 9432402831);  rshift_54 = None
        bitwise_xor_74: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_73, add_1005);  bitwise_xor_73 = add_1005 = None
        bitwise_and_47: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_74, 4294967295);  bitwise_xor_74 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_462: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_47, 3449720151);  bitwise_and_47 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_79: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_58, mul_462);  rshift_58 = None
        add_1068: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(as_strided_6, 13272178845)
        bitwise_xor_80: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_79, add_1068);  bitwise_xor_79 = add_1068 = None
        bitwise_and_50: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_80, 4294967295);  bitwise_xor_80 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_509: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_50, 3528531795);  bitwise_and_50 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_62: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_509, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_55: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_462, 32);  mul_462 = None
        bitwise_xor_75: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_55, mul_437);  rshift_55 = mul_437 = None
        add_1027: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(as_strided_6, 10617743076)
        bitwise_xor_76: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_75, add_1027);  bitwise_xor_75 = add_1027 = None
        bitwise_and_48: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_76, 4294967295);  bitwise_xor_76 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_484: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_48, 3528531795);  bitwise_and_48 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_85: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_62, mul_484);  rshift_62 = None
        rshift_63: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_1128: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_63, 18864805662);  rshift_63 = None
        bitwise_xor_86: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_85, add_1128);  bitwise_xor_85 = add_1128 = None
        bitwise_and_53: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_86, 4294967295);  bitwise_xor_86 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_537: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_53, 3449720151);  bitwise_and_53 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_64: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_537, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_59: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_484, 32);  mul_484 = None
        bitwise_xor_81: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_59, mul_459);  rshift_59 = mul_459 = None
        rshift_60: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_1087: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_60, 15720671385);  rshift_60 = None
        bitwise_xor_82: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_81, add_1087);  bitwise_xor_81 = add_1087 = None
        bitwise_and_51: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_82, 4294967295);  bitwise_xor_82 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_512: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_51, 3449720151);  bitwise_and_51 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_87: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_64, mul_512);  rshift_64 = None
        add_1150: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(as_strided_6, 18581050383)
        bitwise_xor_88: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_87, add_1150);  bitwise_xor_87 = add_1150 = None
        bitwise_and_54: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_88, 4294967295);  bitwise_xor_88 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_559: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_54, 3528531795);  bitwise_and_54 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_68: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_559, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_61: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_512, 32);  mul_512 = None
        bitwise_xor_83: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_61, mul_487);  rshift_61 = mul_487 = None
        add_1109: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(as_strided_6, 15926614614)
        bitwise_xor_84: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_83, add_1109);  bitwise_xor_83 = add_1109 = None
        bitwise_and_52: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_84, 4294967295);  bitwise_xor_84 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_534: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_52, 3528531795);  bitwise_and_52 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_93: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_68, mul_534);  rshift_68 = None
        rshift_69: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_1210: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_69, 25153074216);  rshift_69 = None
        bitwise_xor_94: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_93, add_1210);  bitwise_xor_93 = add_1210 = None
        bitwise_and_57: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_94, 4294967295);  bitwise_xor_94 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_587: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_57, 3449720151);  bitwise_and_57 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_8: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(mul_587, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_70: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_587, 32);  mul_587 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_65: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_534, 32);  mul_534 = None
        bitwise_xor_89: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_65, mul_509);  rshift_65 = mul_509 = None
        rshift_66: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_1169: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_66, 22008939939);  rshift_66 = None
        bitwise_xor_90: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_89, add_1169);  bitwise_xor_89 = add_1169 = None
        bitwise_and_55: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_90, 4294967295);  bitwise_xor_90 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_562: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_55, 3449720151);  bitwise_and_55 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_95: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_70, mul_562);  rshift_70 = None
        add_1232: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(as_strided_6, 23889921921)
        bitwise_xor_96: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_95, add_1232);  bitwise_xor_95 = add_1232 = None
        bitwise_and_58: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_96, 4294967295);  bitwise_xor_96 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_60: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_and_58, 4294967295);  bitwise_and_58 = None
        bitwise_xor_99: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(lshift_8, bitwise_and_60);  lshift_8 = bitwise_and_60 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_67: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_562, 32);  mul_562 = None
        bitwise_xor_91: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_67, mul_537);  rshift_67 = mul_537 = None
        add_1191: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(as_strided_6, 21235486152)
        bitwise_xor_92: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_91, add_1191);  bitwise_xor_91 = add_1191 = None
        bitwise_and_56: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_92, 4294967295);  bitwise_xor_92 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_584: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_and_56, 3528531795);  bitwise_and_56 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_9: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(mul_584, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_71: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_584, 32);  mul_584 = None
        bitwise_xor_97: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(rshift_71, mul_559);  rshift_71 = mul_559 = None
        rshift_72: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32);  as_strided_6 = None
        add_1251: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_72, 28297208493);  rshift_72 = None
        bitwise_xor_98: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_97, add_1251);  bitwise_xor_97 = add_1251 = None
        bitwise_and_59: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_98, 4294967295);  bitwise_xor_98 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_61: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(bitwise_and_59, 4294967295);  bitwise_and_59 = None
        bitwise_xor_100: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(lshift_9, bitwise_and_61);  lshift_9 = bitwise_and_61 = None

        # File: sampling_graph/numerics/schemes.py in words, code: pair = torch.where((token_ids & 2) == 0, first, second)
        where_3: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_584, bitwise_xor_99, bitwise_xor_100);  eq_584 = bitwise_xor_99 = bitwise_xor_100 = None

        # File: sampling_graph/numerics/schemes.py in words, code: return torch.where((token_ids & 1) == 0, pair, pair >> 32) & WORD
        rshift_73: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(where_3, 32)
        where_4: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_589, where_3, rshift_73);  eq_589 = where_3 = rshift_73 = None
        bitwise_and_64: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(where_4, 4294967295);  where_4 = None

        # File: sampling_graph/numerics/schemes.py in _rounded, code: return ((words >> 8) + 1).float() * (2.0**-24 - 2.0**-48)
        rshift_74: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_and_64, 8);  bitwise_and_64 = None
        add_1302: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.add.Tensor(rshift_74, 1);  rshift_74 = None
        convert_element_type_7: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(add_1302, torch.float32);  add_1302 = None
        mul_637: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(convert_element_type_7, 5.9604641222676946e-08);  convert_element_type_7 = None

        # File: sampling_graph/numerics/schemes.py in log_uniform, code: return self._rounded(words).log()
        log: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.log.default(mul_637);  mul_637 = None

        # File: sampling_graph/stages/watermark.py in with_noise, code: return (kept.gaps - (-log_uniform).log()) / kept.window.sharpness
        neg: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.neg.default(log);  log = None
        log_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.log.default(neg);  neg = None
        sub_595: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_5, log_1);  where_5 = log_1 = None
        div: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.div.Tensor(sub_595, as_strided_2);  sub_595 = as_strided_2 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_6: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_65, div, convert_element_type_4);  bitwise_and_65 = div = convert_element_type_4 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_4: "f32[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(where_6, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_3: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_4, [arg0_1, floordiv, 256]);  constant_pad_nd_4 = arg0_1 = floordiv = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        amax_6: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(view_3, [-1]);  view_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_7: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax_6, torch.int32)
        convert_element_type_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_7, torch.int64);  view_7 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_714, unsqueeze_6, convert_element_type_13);  eq_714 = unsqueeze_6 = convert_element_type_13 = None
        where_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_718, unsqueeze_7, where_9);  eq_718 = unsqueeze_7 = where_9 = None
        where_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_722, unsqueeze_8, where_10);  eq_722 = unsqueeze_8 = where_10 = None
        where_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_726, unsqueeze_9, where_11);  eq_726 = unsqueeze_9 = where_11 = None
        where_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_730, unsqueeze_10, where_12);  eq_730 = unsqueeze_10 = where_12 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(where_6, None, amax_6, 'rrfii: window/2 seeded_draw', [where_13], 0, 1);  where_6 = amax_6 = where_13 = None
        getitem_2: "i64[batch, 1][1, 1]cuda:0" = run_rows_2[0]
        getitem_3: "b8[batch, 1][1, 1]cuda:0" = run_rows_2[1];  run_rows_2 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_9: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_2, 1, 0);  getitem_2 = None
        select_10: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_3, 1, 0);  getitem_3 = None
        return (select_9, select_10)
