# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "c603f3cc21e0"
# arguments = [2, 3, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "7"
# costs.launches = "11"
# costs.passes = "2"
# costs.bytes_read = "12*batch*vocab + 8*batch*floor(vocab/256 + 255/256) + 64*batch"
# costs.bytes_written = "4*batch*vocab + 36*batch*floor(vocab/256 + 255/256) + 20*batch"
# costs.temporary_bytes = "4*batch*vocab + 36*batch*floor(vocab/256 + 255/256) + 24*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*vocab/1024)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(vocab)", arg2_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg3_1: "Sym(batch)", arg4_1: "f32[batch][1]cuda:0", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg7_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg1_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_3'");  _assert_scalar = None
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_3'");  _assert_scalar_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg1_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_2: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_198: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_6, [arg0_1, 1])
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_5: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_8: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_5, torch.int64);  view_5 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_8, 1);  convert_element_type_8 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_194: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 0);  iota_2 = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_5);  full_5 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/shaping.py in narrow, code: other = Candidates.of(hold(unconditional), candidates.keys).only(scale != 1)
        ne_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(unsqueeze_1, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne_3);  bitwise_not = ne_3 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_6);  bitwise_and_6 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_166: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_6, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_1, scalar_tensor_6, mul_166);  bitwise_not_1 = scalar_tensor_6 = mul_166 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_6, [arg0_1, 1]);  where_6 = None
        select_2: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_2, 1, 0);  expand_2 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_2, torch.int32);  select_2 = None
        convert_element_type_7: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_7, 1);  convert_element_type_7 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg1_1;  mul_1 = arg1_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg2_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_2: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv, 256]);  constant_pad_nd_2 = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_4: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.float32);  view_2 = None
        amax_3: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_4, [-1]);  convert_element_type_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_6: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax_3, torch.int32)
        convert_element_type_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_6, torch.int64);  view_6 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_194, unsqueeze_2, convert_element_type_9);  eq_194 = unsqueeze_2 = convert_element_type_9 = None
        where_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_198, unsqueeze_3, where_7);  eq_198 = unsqueeze_3 = where_7 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg2_1, None, amax_3, 'rr: window/2 mass', [where_8], 0, 1);  where_8 = None
        getitem: "f32[batch, 1][1, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_3: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_248: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_5: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_8: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_5, torch.int32);  select_5 = None
        convert_element_type_11: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_8, torch.int64);  view_8 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_11, 1);  convert_element_type_11 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_244: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 0);  iota_3 = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(unsqueeze_1, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_2, ne_1);  bitwise_not_2 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_7);  bitwise_and_7 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(unsqueeze_1)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor_2, mul_101);  isnan = scalar_tensor_2 = mul_101 = None
        where_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_3, scalar_tensor_8, where_2);  bitwise_not_3 = scalar_tensor_8 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_10, [arg0_1, 1]);  where_10 = None
        select_4: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_7: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_4, torch.int32);  select_4 = None
        convert_element_type_10: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_7, torch.int64);  view_7 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_10, 1);  convert_element_type_10 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_9: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_9, torch.int64);  view_9 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_244, unsqueeze_4, convert_element_type_12);  eq_244 = unsqueeze_4 = convert_element_type_12 = None
        where_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_248, unsqueeze_5, where_11);  eq_248 = unsqueeze_5 = where_11 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, amax, 'rr: window/2 mass', [where_12], 0, 1);  where_12 = None
        getitem_1: "f32[batch, 1][1, 1]cuda:0" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_2 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_3'");  _assert_scalar_2 = None
        _assert_scalar_3 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_3'");  eq = _assert_scalar_3 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_7: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_443: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_439: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_435: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 2)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_6: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_20: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_6, torch.int64);  select_6 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_20, 1);  convert_element_type_20 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_431: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_8: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_14: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_8, torch.int32);  select_8 = None
        convert_element_type_19: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_14, torch.int64);  view_14 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_19, 1);  convert_element_type_19 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_427: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 0);  iota_7 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True);  amax = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1)

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan_1, ne_1);  isnan_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_15: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/shaping.py in narrow, code: return candidates.reshape(guide, candidates.mass().log(), b, scale).reject(scale.isinf())
        isinf: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isinf.default(unsqueeze_1)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_14: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(where_2, -3.4028234663852886e+38);  where_2 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isinf, scalar_tensor_14, clamp_max);  isinf = scalar_tensor_14 = clamp_max = None
        where_21: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_11, scalar_tensor_15, where_20);  bitwise_and_11 = scalar_tensor_15 = where_20 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_21, [arg0_1, 1]);  where_21 = None
        select_7: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_13: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_7, torch.int32);  select_7 = None
        convert_element_type_18: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_13, torch.int64);  view_13 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_18, 1);  convert_element_type_18 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in reshape, code: return self.only(~self.greedy).change(change, *columns)
        bitwise_not_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2);  full_2 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_4, ne_1);  bitwise_not_4 = ne_1 = None
        bitwise_and_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_7, bitwise_and_8);  full_7 = bitwise_and_8 = None

        # File: sampling_graph/backends/local.py in changed, code: return self._holding_copy(self.mapped(kept, change, rows.float(), *operands))
        convert_element_type_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_9, torch.float32);  bitwise_and_9 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_13, [arg0_1, 1], [1, 1]);  convert_element_type_13 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(as_strided, 0);  as_strided = None

        # File: sampling_graph/backends/local.py in masked, code: logits = self.logits.float()
        convert_element_type_14: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg6_1, torch.float32);  arg6_1 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        ne_6: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ne.Scalar(convert_element_type_14, -inf)
        bitwise_and_10: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt, ne_6);  gt = ne_6 = None

        # File: sampling_graph/core/candidates.py in change, code: is_dropped = (tokens.logits == -torch.inf) | (tokens.gaps == -torch.inf)
        eq_308: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Scalar(convert_element_type_14, -inf)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(amax_1, [arg0_1, 1], [1, 1]);  amax_1 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_311: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_14, as_strided_1)
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_275: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_14, as_strided_1)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(full_3, [arg0_1, 1], [1, 1]);  full_3 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_285: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_275, as_strided_2);  sub_275 = None
        where_15: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_311, scalar_tensor_10, mul_285);  eq_311 = scalar_tensor_10 = mul_285 = None

        # File: sampling_graph/core/candidates.py in change, code: is_dropped = (tokens.logits == -torch.inf) | (tokens.gaps == -torch.inf)
        eq_320: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Scalar(where_15, -inf);  where_15 = None
        bitwise_or: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(eq_308, eq_320);  eq_308 = eq_320 = None

        # File: sampling_graph/core/candidates.py in change, code: return shaped.masked_fill(is_dropped, -torch.inf)
        scalar_tensor_11: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/shaping.py in narrow, code: b = b.masked_fill(unconditional == -torch.inf, -torch.inf)
        eq_207: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Scalar(arg2_1, -inf)
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/shaping.py in narrow, code: b = other.window.gaps(unconditional.float()) - other.mass().log()
        convert_element_type_6: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg2_1, torch.float32);  arg2_1 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax_3, [-1], True);  amax_3 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_156: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_6, amax_4)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_139: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_6, amax_4);  convert_element_type_6 = amax_4 = None
        mul_173: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_139, full_6);  sub_139 = full_6 = None
        where_5: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_156, scalar_tensor_5, mul_173);  eq_156 = scalar_tensor_5 = mul_173 = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(getitem, 1);  getitem = None

        # File: sampling_graph/stages/shaping.py in narrow, code: b = other.window.gaps(unconditional.float()) - other.mass().log()
        log: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(clamp_min);  clamp_min = None
        sub_184: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_5, log);  where_5 = log = None

        # File: sampling_graph/stages/shaping.py in narrow, code: b = b.masked_fill(unconditional == -torch.inf, -torch.inf)
        where_9: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_207, scalar_tensor_7, sub_184);  eq_207 = scalar_tensor_7 = sub_184 = None

        # File: sampling_graph/stages/shaping.py in guide, code: return torch.where(b == -torch.inf, a, b + scale * (a - b))
        eq_295: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Scalar(where_9, -inf)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(unsqueeze_1, [arg3_1, 1], [1, 1]);  unsqueeze_1 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_284: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_14, as_strided_1)
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_248: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_14, as_strided_1);  as_strided_1 = None
        mul_262: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_248, as_strided_2);  sub_248 = None
        where_13: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_284, scalar_tensor_9, mul_262);  eq_284 = scalar_tensor_9 = mul_262 = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(getitem_1, 1);  getitem_1 = None

        # File: sampling_graph/stages/shaping.py in narrow, code: return candidates.reshape(guide, candidates.mass().log(), b, scale).reject(scale.isinf())
        log_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(clamp_min_1);  clamp_min_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(log_1, [arg3_1, 1], [1, 1]);  log_1 = arg3_1 = None

        # File: sampling_graph/stages/shaping.py in guide, code: a = tokens.gaps - log_mass
        sub_255: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_13, as_strided_4);  where_13 = as_strided_4 = None

        # File: sampling_graph/stages/shaping.py in guide, code: return torch.where(b == -torch.inf, a, b + scale * (a - b))
        sub_260: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(sub_255, where_9)
        mul_272: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(as_strided_5, sub_260);  as_strided_5 = sub_260 = None
        add_529: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.add.Tensor(where_9, mul_272);  where_9 = mul_272 = None
        where_14: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_295, sub_255, add_529);  eq_295 = sub_255 = add_529 = None

        # File: sampling_graph/core/candidates.py in change, code: shaped = shape(tokens, *own) / tokens.window.sharpness
        div: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.div.Tensor(where_14, as_strided_2);  where_14 = as_strided_2 = None

        # File: sampling_graph/core/candidates.py in change, code: return shaped.masked_fill(is_dropped, -torch.inf)
        where_16: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, scalar_tensor_11, div);  bitwise_or = scalar_tensor_11 = div = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_17: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_10, where_16, convert_element_type_14);  bitwise_and_10 = where_16 = convert_element_type_14 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_5: "f32[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(where_17, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_11: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_5, [arg0_1, floordiv, 256]);  constant_pad_nd_5 = arg0_1 = floordiv = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        amax_8: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(view_11, [-1]);  view_11 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_15: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax_8, torch.int32)
        convert_element_type_21: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_15, torch.int64);  view_15 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_22: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_427, unsqueeze_6, convert_element_type_21);  eq_427 = unsqueeze_6 = convert_element_type_21 = None
        where_23: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_431, unsqueeze_7, where_22);  eq_431 = unsqueeze_7 = where_22 = None
        where_24: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_435, unsqueeze_8, where_23);  eq_435 = unsqueeze_8 = where_23 = None
        where_25: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_439, unsqueeze_9, where_24);  eq_439 = unsqueeze_9 = where_24 = None
        where_26: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_443, unsqueeze_10, where_25);  eq_443 = unsqueeze_10 = where_25 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(where_17, None, amax_8, 'rrfii: window/2 seeded_draw', [where_26], 0, 1);  where_17 = amax_8 = where_26 = None
        getitem_2: "i64[batch, 1][1, 1]cuda:0" = run_rows_2[0]
        getitem_3: "b8[batch, 1][1, 1]cuda:0" = run_rows_2[1];  run_rows_2 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_9: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_2, 1, 0);  getitem_2 = None
        select_10: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_3, 1, 0);  getitem_3 = None
        return (select_9, select_10)
