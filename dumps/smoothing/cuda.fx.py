# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "ade8109c4004"
# arguments = [2, 3, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "7"
# costs.launches = "8"
# costs.passes = "2"
# costs.bytes_read = "8*batch*vocab + 4*batch*floor(vocab/256 + 255/256) + 56*batch"
# costs.bytes_written = "4*batch*vocab + 16*batch*floor(vocab/256 + 255/256) + 24*batch"
# costs.temporary_bytes = "4*batch*vocab + 16*batch*floor(vocab/256 + 255/256) + 24*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cuda:0", arg4_1: "Sym(vocab)", arg5_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg6_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg4_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar = None
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar_1 = None
        _assert_scalar_2 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar_2 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg4_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_4: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_308: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_304: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_300: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 2)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_2: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_10: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_2, torch.int64);  select_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_10, 1);  convert_element_type_10 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_296: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_4: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_6: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_4, torch.int32);  select_4 = None
        convert_element_type_9: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_6, torch.int64);  view_6 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_9, 1);  convert_element_type_9 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_292: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 0);  iota_4 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg4_1;  mul_1 = arg4_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True);  amax = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_min, 0)

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan_2, ne_1);  isnan_2 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_min)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_2, 1);  unsqueeze_2 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_min_1)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(isnan, isnan_1);  isnan = isnan_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, scalar_tensor_2, mul_101);  bitwise_or = scalar_tensor_2 = mul_101 = None

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(where_2, -3.4028234663852886e+38);  where_2 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_9, scalar_tensor_9, clamp_max_5);  bitwise_and_9 = scalar_tensor_9 = clamp_max_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_10, [arg0_1, 1]);  where_10 = None
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_5: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_8: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_5, torch.int64);  view_5 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_8, 1);  convert_element_type_8 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in reshape, code: return self.only(~self.greedy).change(change, *columns)
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2);  full_2 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne_1);  bitwise_not = ne_1 = None
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_4, bitwise_and_6);  full_4 = bitwise_and_6 = None

        # File: sampling_graph/backends/local.py in changed, code: return self._holding_copy(self.mapped(kept, change, rows.float(), *operands))
        convert_element_type_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_7, torch.float32);  bitwise_and_7 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_3, [arg0_1, 1], [1, 1]);  convert_element_type_3 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(as_strided, 0);  as_strided = None

        # File: sampling_graph/backends/local.py in masked, code: logits = self.logits.float()
        convert_element_type_4: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg5_1, torch.float32);  arg5_1 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        ne_3: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ne.Scalar(convert_element_type_4, -inf)
        bitwise_and_8: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt, ne_3);  gt = ne_3 = None

        # File: sampling_graph/core/candidates.py in change, code: is_dropped = (tokens.logits == -torch.inf) | (tokens.gaps == -torch.inf)
        eq_177: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Scalar(convert_element_type_4, -inf)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(amax_1, [arg0_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_180: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_4, as_strided_1)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_161: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_4, as_strided_1)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(full_3, [arg0_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_173: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_161, as_strided_2);  sub_161 = None
        where_5: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_180, scalar_tensor_5, mul_173);  eq_180 = scalar_tensor_5 = mul_173 = None

        # File: sampling_graph/core/candidates.py in change, code: is_dropped = (tokens.logits == -torch.inf) | (tokens.gaps == -torch.inf)
        eq_189: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Scalar(where_5, -inf);  where_5 = None
        bitwise_or_1: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(eq_177, eq_189);  eq_177 = eq_189 = None

        # File: sampling_graph/core/candidates.py in change, code: return shaped.masked_fill(is_dropped, -torch.inf)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/shaping.py in narrow, code: top = candidates.window.top * candidates.window.sharpness
        mul_114: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(amax_1, full_3);  amax_1 = full_3 = None

        # File: sampling_graph/stages/shaping.py in narrow, code: return candidates.reshape(bend, factor, curve, top.where(top.abs() < 1024, 0))
        abs_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(mul_114)
        lt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(abs_1, 1024);  abs_1 = None
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_3, mul_114, scalar_tensor_3);  lt_3 = mul_114 = scalar_tensor_3 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(where_3, [arg0_1, 1], [1, 1]);  where_3 = None
        as_strided_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(clamp_min, [arg2_1, 1], [1, 1]);  clamp_min = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(as_strided_4, -3.4028234663852886e+38);  as_strided_4 = None
        clamp_max_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_4, 3.4028234663852886e+38);  clamp_min_4 = None

        # File: sampling_graph/stages/shaping.py in bend, code: return finite(top + finite(finite(factor) / 2 * gaps * gaps) * slope)
        div: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(clamp_max_2, 2);  clamp_max_2 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_142: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_4, as_strided_1)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_121: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_4, as_strided_1);  as_strided_1 = None
        mul_134: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_121, as_strided_2);  sub_121 = None
        where_4: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_142, scalar_tensor_4, mul_134);  eq_142 = scalar_tensor_4 = mul_134 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_2: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_4, -3.4028234663852886e+38);  where_4 = None
        clamp_max: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_2, 3.4028234663852886e+38);  clamp_min_2 = None

        # File: sampling_graph/stages/shaping.py in bend, code: return finite(top + finite(finite(factor) / 2 * gaps * gaps) * slope)
        mul_152: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(div, clamp_max);  div = None
        mul_155: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(mul_152, clamp_max);  mul_152 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_5: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.clamp_min.default(mul_155, -3.4028234663852886e+38);  mul_155 = None
        clamp_max_3: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_5, 3.4028234663852886e+38);  clamp_min_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(clamp_min_1, [arg2_1, 1], [1, 1]);  clamp_min_1 = arg2_1 = None

        # File: sampling_graph/stages/shaping.py in bend, code: slope = finite((curve - 1) * gaps) - (3 - curve)
        sub_130: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(as_strided_5, 1)
        mul_142: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_130, clamp_max);  sub_130 = clamp_max = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_3: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.clamp_min.default(mul_142, -3.4028234663852886e+38);  mul_142 = None
        clamp_max_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_3, 3.4028234663852886e+38);  clamp_min_3 = None

        # File: sampling_graph/stages/shaping.py in bend, code: slope = finite((curve - 1) * gaps) - (3 - curve)
        sub_136: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(3, as_strided_5);  as_strided_5 = None
        sub_138: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(clamp_max_1, sub_136);  clamp_max_1 = sub_136 = None

        # File: sampling_graph/stages/shaping.py in bend, code: return finite(top + finite(finite(factor) / 2 * gaps * gaps) * slope)
        mul_160: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max_3, sub_138);  clamp_max_3 = sub_138 = None
        add_312: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.add.Tensor(as_strided_6, mul_160);  as_strided_6 = mul_160 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_6: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.clamp_min.default(add_312, -3.4028234663852886e+38);  add_312 = None
        clamp_max_4: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_6, 3.4028234663852886e+38);  clamp_min_6 = None

        # File: sampling_graph/core/candidates.py in change, code: shaped = shape(tokens, *own) / tokens.window.sharpness
        div_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.div.Tensor(clamp_max_4, as_strided_2);  clamp_max_4 = as_strided_2 = None

        # File: sampling_graph/core/candidates.py in change, code: return shaped.masked_fill(is_dropped, -torch.inf)
        where_6: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or_1, scalar_tensor_6, div_1);  bitwise_or_1 = scalar_tensor_6 = div_1 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_7: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_8, where_6, convert_element_type_4);  bitwise_and_8 = where_6 = convert_element_type_4 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_3: "f32[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(where_7, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_3: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_3, [arg0_1, floordiv, 256]);  constant_pad_nd_3 = arg0_1 = floordiv = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        amax_5: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(view_3, [-1]);  view_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_7: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax_5, torch.int32)
        convert_element_type_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_7, torch.int64);  view_7 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_292, unsqueeze_3, convert_element_type_11);  eq_292 = unsqueeze_3 = convert_element_type_11 = None
        where_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_296, unsqueeze_4, where_11);  eq_296 = unsqueeze_4 = where_11 = None
        where_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_300, unsqueeze_5, where_12);  eq_300 = unsqueeze_5 = where_12 = None
        where_14: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_304, unsqueeze_6, where_13);  eq_304 = unsqueeze_6 = where_13 = None
        where_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_308, unsqueeze_7, where_14);  eq_308 = unsqueeze_7 = where_14 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(where_7, None, amax_5, 'rrfii: window/2 seeded_draw', [where_15], 0, 1);  where_7 = amax_5 = where_15 = None
        getitem: "i64[batch, 1][1, 1]cuda:0" = run_rows[0]
        getitem_1: "b8[batch, 1][1, 1]cuda:0" = run_rows[1];  run_rows = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_5: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem, 1, 0);  getitem = None
        select_6: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_1, 1, 0);  getitem_1 = None
        return (select_5, select_6)
