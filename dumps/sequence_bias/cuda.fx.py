# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "6ebbf3c0a40a"
# arguments = [2, 3, 4, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.length = 1024
# sizes.ids = 12
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "256*batch*(((vocab + 255)//256)) <= 2147483647", "4*batch*ids <= 2147483647", "5*batch <= 2147483647", "Eq(Mod(vocab, 16), 0)", "Ne(s6, 0)", "Ne(s6, 2)", "Ne(s7, 0)", "Ne(s7, 3)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*ids <= 2147483647", "batch*length + batch <= 2147483647", "batch*vocab <= 2147483647", "s6 + 1 >= 2", "s6 <= 2", "s7 + 1 >= 3", "s7 <= 3", "vocab <= 16777216", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "5"
# costs.launches = "9"
# costs.passes = "1"
# costs.bytes_read = "52*batch*ids + 2*batch*vocab + 49*batch"
# costs.bytes_written = "44*batch*ids + 12*batch*floor(vocab/256 + 255/256) + 41*batch"
# costs.temporary_bytes = "56*batch*ids + 8*batch*length + 12*batch*floor(vocab/256 + 255/256) + 53*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(length)", arg2_1: "i64[batch, length][length, 1]cuda:0", arg3_1: "Sym(batch)", arg4_1: "Sym(ids)", arg5_1: "i64[batch, ids, 4][4*ids, 4, 1]cuda:0", arg6_1: "Sym(ids)", arg7_1: "f32[batch, ids][ids, 1]cuda:0", arg8_1: "Sym(vocab)", arg9_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg10_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg8_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/history.py in <lambda>, code: @by_kernel(lambda token_ids, _: token_ids.shape[1] + 1)
        add_203: "Sym(length + 1)" = arg1_1 + 1;  arg1_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows = torch.ops.sampling_graph.run_rows.default(empty, None, empty, 'newest_first', [arg2_1], arg8_1, add_203);  empty = arg2_1 = None
        getitem: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "i64[batch, length + 2][length + 2, 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(getitem, [0, 1], -1.0);  getitem = None

        # File: sampling_graph/numerics/token_sets.py in resized, code: places = torch.arange(n, device=values.device)
        iota_1: "i64[5][1]cuda:0" = torch.ops.prims.iota.default(5, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/numerics/token_sets.py in resized, code: return F.pad(values, (0, 1), value=filler)[:, places.clamp(max=values.shape[1])]
        clamp_max: "i64[5][1]cuda:0" = torch.ops.aten.clamp_max.default(iota_1, add_203);  iota_1 = add_203 = None
        index: "i64[batch, 5][5, 1]cuda:0" = torch.ops.aten.index.Tensor(constant_pad_nd_2, [None, clamp_max]);  constant_pad_nd_2 = clamp_max = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_1: "b8[batch, ids, 4][4*ids, 4, 1]cuda:0" = torch.ops.aten.ge.Scalar(arg5_1, 0)
        lt_3: "b8[batch, ids, 4][4*ids, 4, 1]cuda:0" = torch.ops.aten.lt.Scalar(arg5_1, arg8_1)
        bitwise_and_6: "b8[batch, ids, 4][4*ids, 4, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_1, lt_3);  ge_1 = lt_3 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return token_ids.where(is_token(token_ids, vocab), -1)
        scalar_tensor_2: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_2: "i64[batch, ids, 4][4*ids, 4, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_6, arg5_1, scalar_tensor_2);  bitwise_and_6 = arg5_1 = scalar_tensor_2 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(empty_1, None, empty_1, 'completions', [index, where_2], arg8_1, arg4_1);  empty_1 = index = None
        getitem_1: "i64[batch, ids][ids, 1]cuda:0" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg8_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg8_1;  mul_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg9_1, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_1: "i64[batch, ids][ids, 1]cuda:0" = torch.ops.aten.expand.default(getitem_1, [arg0_1, -1]);  getitem_1 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_4: "b8[batch, ids][ids, 1]cuda:0" = torch.ops.aten.ge.Scalar(expand_1, 0)
        lt_4: "b8[batch, ids][ids, 1]cuda:0" = torch.ops.aten.lt.Scalar(expand_1, arg8_1);  arg8_1 = None
        bitwise_and_7: "b8[batch, ids][ids, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_4, lt_4);  ge_4 = lt_4 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
        iota_2: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_2, 1);  iota_2 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: return token_ids.where(is_token(token_ids, self.vocab), -1 - rows)
        sub_127: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(-1, unsqueeze_1);  unsqueeze_1 = None
        where_3: "i64[batch, ids][ids, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_7, expand_1, sub_127);  bitwise_and_7 = expand_1 = sub_127 = None

        # File: sampling_graph/backends/kernel.py in edited, code: ids = token_ids.clamp(-(2**31), 2**31 - 1)
        clamp_min: "i64[batch, ids][ids, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_3, -2147483648);  where_3 = None
        clamp_max_1: "i64[batch, ids][ids, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 2147483647);  clamp_min = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        lshift: "i64[batch, ids][ids, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(clamp_max_1, 32);  clamp_max_1 = None

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        expand_2: "f32[batch, ids][ids, 1]cuda:0" = torch.ops.aten.expand.default(arg7_1, [arg0_1, arg4_1]);  arg7_1 = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        view_3: "i32[batch, ids][ids, 1]cuda:0" = torch.ops.aten.view.dtype(expand_2, torch.int32);  expand_2 = None
        convert_element_type_3: "i64[batch, ids][ids, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.int64);  view_3 = None
        bitwise_and_8: "i64[batch, ids][ids, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(convert_element_type_3, 4294967295);  convert_element_type_3 = None
        bitwise_or: "i64[batch, ids][ids, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lshift, bitwise_and_8);  lshift = bitwise_and_8 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg9_1, None, amax, 'sum', [bitwise_or], 0, arg4_1);  bitwise_or = arg4_1 = None
        getitem_2: "i64[batch, ids][ids, 1]cuda:0" = run_rows_2[0]
        getitem_3: "f32[batch, ids][ids, 1]cuda:0" = run_rows_2[1]
        getitem_4: "f32[batch, ids][ids, 1]cuda:0" = run_rows_2[2];  run_rows_2 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_3: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  floordiv = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_224: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_220: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg10_1, [arg0_1]);  arg10_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_216: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 2)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_2: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_6: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_2, torch.int64);  select_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 1);  convert_element_type_6 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_212: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_4: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_5: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_4, torch.int32);  select_4 = None
        convert_element_type_5: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_5, torch.int64);  view_5 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_5, 1);  convert_element_type_5 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_208: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 0);  iota_3 = None

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_101, -3.4028234663852886e+38);  mul_101 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(clamp_max_2, [arg0_1, 1]);  clamp_max_2 = arg0_1 = None
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_4: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 1);  convert_element_type_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_6: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_6, torch.int64);  view_6 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_208, unsqueeze_2, convert_element_type_7);  eq_208 = unsqueeze_2 = convert_element_type_7 = None
        where_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_212, unsqueeze_3, where_7);  eq_212 = unsqueeze_3 = where_7 = None
        where_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_216, unsqueeze_4, where_8);  eq_216 = unsqueeze_4 = where_8 = None
        where_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_220, unsqueeze_5, where_9);  eq_220 = unsqueeze_5 = where_9 = None
        where_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_224, unsqueeze_6, where_10);  eq_224 = unsqueeze_6 = where_10 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt: "b8[batch, ids][ids, 1]cuda:0" = torch.ops.aten.gt.Scalar(getitem_3, -inf)

        # File: sampling_graph/stages/parameters.py in is_on, code: return (value >= 0).flatten(1).any(1, True) if isinstance(value, Tensor) else len(value) > 0
        ge_2: "b8[batch, ids, 4][4*ids, 4, 1]cuda:0" = torch.ops.aten.ge.Scalar(where_2, 0);  where_2 = None
        mul_119: "Sym(4*ids)" = arg6_1 * 4;  arg6_1 = None
        view_2: "b8[batch, 4*ids][4*ids, 1]cuda:0" = torch.ops.aten.reshape.default(ge_2, [arg3_1, mul_119]);  ge_2 = arg3_1 = mul_119 = None
        any_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.any.dim(view_2, 1, True);  view_2 = None

        # File: sampling_graph/core/candidates.py in change, code: return torch.where(bias == -torch.inf, bias, logits + bias / self.window.sharpness)
        eq_158: "b8[batch, ids][ids, 1]cuda:0" = torch.ops.aten.eq.Scalar(getitem_4, -inf)
        div: "f32[batch, ids][ids, 1]cuda:0" = torch.ops.aten.div.Tensor(getitem_4, full_3);  full_3 = None
        add_290: "f32[batch, ids][ids, 1]cuda:0" = torch.ops.aten.add.Tensor(getitem_3, div);  div = None
        where_4: "f32[batch, ids][ids, 1]cuda:0" = torch.ops.aten.where.self(eq_158, getitem_4, add_290);  eq_158 = getitem_4 = add_290 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_5: "f32[batch, ids][ids, 1]cuda:0" = torch.ops.aten.where.self(any_1, where_4, getitem_3);  any_1 = where_4 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_6: "f32[batch, ids][ids, 1]cuda:0" = torch.ops.aten.where.self(gt, where_5, getitem_3);  gt = where_5 = getitem_3 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(arg9_1, None, amax, 'llrrfii: set/2 window/2 seeded_draw', [where_11, getitem_2, where_6], 0, 1);  arg9_1 = amax = where_11 = getitem_2 = where_6 = None
        getitem_6: "i64[batch, 1][1, 1]cuda:0" = run_rows_4[0]
        getitem_7: "b8[batch, 1][1, 1]cuda:0" = run_rows_4[1];  run_rows_4 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_5: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_6, 1, 0);  getitem_6 = None
        select_6: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_7, 1, 0);  getitem_7 = None
        return (select_5, select_6)
