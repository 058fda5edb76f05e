# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "dc343fc62c04"
# arguments = [2, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "(((vocab + 255)//256)) >= 8", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 1793", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "4"
# costs.launches = "5"
# costs.passes = "2"
# costs.bytes_read = "4*batch*vocab + 24*batch*floor(vocab/256 + 255/256) + 24*batch"
# costs.bytes_written = "28*batch*floor(vocab/256 + 255/256) + 4*batch"
# costs.temporary_bytes = "28*batch*floor(vocab/256 + 255/256) + 4*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "Sym(vocab)", arg4_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg5_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg3_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg3_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_2: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_399: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 7)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_395: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 6)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_391: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 5)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_7: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_19: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_7, torch.int64);  select_7 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_19, 1);  convert_element_type_19 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_387: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 4)

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 1);  clamp_min = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_max, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_4, ne_1);  full_4 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_15: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_17: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_8, full_5, scalar_tensor_15);  bitwise_and_8 = full_5 = scalar_tensor_15 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_17, [arg0_1, 1]);  where_17 = None
        select_12: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_13: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_12, torch.int32);  select_12 = None
        convert_element_type_18: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_13, torch.int64);  view_13 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_18, 1);  convert_element_type_18 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_383: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 3)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_11: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_12: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_11, torch.int32);  select_11 = None
        convert_element_type_17: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_12, torch.int64);  view_12 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_17, 1);  convert_element_type_17 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_379: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 2)

        # File: sampling_graph/stages/truncation.py in narrow, code: return candidates.keep_gaps(torch.minimum(e.log() + log_mass, e.log() / 2 + mean_gap))
        log_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(clamp_max)

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg3_1;  mul_1 = arg3_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg4_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_max)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor_2, mul_101);  isnan = scalar_tensor_2 = mul_101 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, where_2)
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(full_3, 0)
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_1, gt);  ge_1 = gt = None

        # File: sampling_graph/core/candidates.py in totals, code: window = self._window_to_read().rejecting(~self.valid)
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_7);  bitwise_and_7 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2);  full_2 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne_1);  bitwise_not = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_6);  bitwise_and_6 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_1, scalar_tensor_3, where_2);  bitwise_not_1 = scalar_tensor_3 = None
        where_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_2, scalar_tensor_4, where_3);  bitwise_not_2 = scalar_tensor_4 = where_3 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(where_4)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_197: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(amax_1, amax_1)
        scalar_tensor_12: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_185: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_1, amax_1)
        mul_226: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_185, full_3);  sub_185 = None
        where_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_197, scalar_tensor_12, mul_226);  eq_197 = scalar_tensor_12 = mul_226 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_229: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_12, 1.4426950408889634);  where_12 = None
        exp2_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.exp2.default(mul_229);  mul_229 = None

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_2: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, where_4)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg4_1, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_2: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv, 256]);  constant_pad_nd_2 = floordiv = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_3: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.float32);  view_2 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_4: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_4, 2)

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_3: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_3, unsqueeze_4)

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_2: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_124: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_3, unsqueeze_2)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_113: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_3, unsqueeze_2)

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_3: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(full_3, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_129: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_113, unsqueeze_3);  sub_113 = None
        where_5: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_124, scalar_tensor_5, mul_129);  eq_124 = scalar_tensor_5 = mul_129 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_136: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_5, 1.4426950408889634);  where_5 = None
        exp2_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_136);  mul_136 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_8: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_3, exp2_1, scalar_tensor_8);  ge_3 = exp2_1 = scalar_tensor_8 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_191: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_8, 274877906944);  where_8 = None
        round_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_191);  mul_191 = None
        convert_element_type_4: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_1, torch.int64);  round_1 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_2: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_4, [-1]);  convert_element_type_4 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_10: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_2, sum_2, scalar_tensor_10);  sum_2 = scalar_tensor_10 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_10, [-1], True);  where_10 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_4, torch.float32);  sum_4 = None
        div: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type_6, 274877906944);  convert_element_type_6 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_15: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_1, exp2_3, div);  isnan_1 = exp2_3 = div = None

        # File: sampling_graph/core/candidates.py in moments, code: return mass.log(), weighted / mass
        log: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(where_15)

        # File: sampling_graph/stages/truncation.py in narrow, code: return candidates.keep_gaps(torch.minimum(e.log() + log_mass, e.log() / 2 + mean_gap))
        add_461: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(log_1, log);  log_1 = log = None
        log_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(clamp_max);  clamp_max = None
        div_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(log_2, 2);  log_2 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        isnan_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(where_4);  where_4 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_204: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(amax_1, amax_1)
        scalar_tensor_13: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_192: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_1, amax_1)
        mul_233: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_192, full_3);  sub_192 = None
        where_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_204, scalar_tensor_13, mul_233);  eq_204 = scalar_tensor_13 = mul_233 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_236: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_13, 1.4426950408889634);  where_13 = None
        exp2_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.exp2.default(mul_236);  mul_236 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_211: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(amax_1, amax_1)
        scalar_tensor_14: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_199: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_1, amax_1)
        mul_240: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_199, full_3);  sub_199 = None
        where_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_211, scalar_tensor_14, mul_240);  eq_211 = scalar_tensor_14 = mul_240 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_14, -3.4028234663852886e+38);  where_14 = None
        clamp_max_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_2, 3.4028234663852886e+38);  clamp_min_2 = None

        # File: sampling_graph/core/candidates.py in <lambda>, code: mass, weighted = self.totals(lambda x: [x.odds, x.odds * finite(x.gaps)], bounded=True)
        mul_244: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(exp2_4, clamp_max_2);  exp2_4 = clamp_max_2 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_4: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_3, unsqueeze_4);  unsqueeze_4 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_137: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_3, unsqueeze_2)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_126: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_3, unsqueeze_2)
        mul_148: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_126, unsqueeze_3);  sub_126 = None
        where_6: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_137, scalar_tensor_6, mul_148);  eq_137 = scalar_tensor_6 = mul_148 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_155: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_6, 1.4426950408889634);  where_6 = None
        exp2_2: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_155);  mul_155 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_150: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_3, unsqueeze_2)
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_139: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_3, unsqueeze_2);  convert_element_type_3 = unsqueeze_2 = None
        mul_167: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_139, unsqueeze_3);  sub_139 = unsqueeze_3 = None
        where_7: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_150, scalar_tensor_7, mul_167);  eq_150 = scalar_tensor_7 = mul_167 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_7, -3.4028234663852886e+38);  where_7 = None
        clamp_max_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_1, 3.4028234663852886e+38);  clamp_min_1 = None

        # File: sampling_graph/core/candidates.py in <lambda>, code: mass, weighted = self.totals(lambda x: [x.odds, x.odds * finite(x.gaps)], bounded=True)
        mul_177: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(exp2_2, clamp_max_1);  exp2_2 = clamp_max_1 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_9: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_4, mul_177, scalar_tensor_9);  ge_4 = mul_177 = scalar_tensor_9 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_203: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_9, 274877906944);  where_9 = None
        round_2: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_203);  mul_203 = None
        convert_element_type_5: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_2, torch.int64);  round_2 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_3: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_5, [-1]);  convert_element_type_5 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_11: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_2, sum_3, scalar_tensor_11);  ge_2 = sum_3 = scalar_tensor_11 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_11, [-1], True);  where_11 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_5, torch.float32);  sum_5 = None
        div_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type_7, 274877906944);  convert_element_type_7 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_16: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_2, mul_244, div_1);  isnan_2 = mul_244 = div_1 = None

        # File: sampling_graph/core/candidates.py in moments, code: return mass.log(), weighted / mass
        div_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(where_16, where_15);  where_16 = where_15 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: return candidates.keep_gaps(torch.minimum(e.log() + log_mass, e.log() / 2 + mean_gap))
        add_471: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(div_3, div_2);  div_3 = div_2 = None
        minimum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(add_461, add_471);  add_461 = add_471 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(minimum, [arg0_1, 1]);  minimum = None
        select_10: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_11: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_10, torch.int32);  select_10 = None
        convert_element_type_16: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_11, torch.int64);  view_11 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_16, 1);  convert_element_type_16 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_375: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1]);  full_3 = None
        select_9: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_10: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_9, torch.int32);  select_9 = None
        convert_element_type_15: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_10, torch.int64);  view_10 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_15, 1);  convert_element_type_15 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_371: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 0);  iota_2 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1);  amax_1 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan_3, ne_1);  isnan_3 = ne_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        scalar_tensor_16: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_23: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_9, scalar_tensor_16, where_2);  bitwise_and_9 = scalar_tensor_16 = where_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_23, [arg0_1, 1]);  where_23 = arg0_1 = None
        select_8: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_9: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_8, torch.int32);  select_8 = None
        convert_element_type_14: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_9, torch.int64);  view_9 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_14, 1);  convert_element_type_14 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_14: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_20: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_14, torch.int64);  view_14 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_25: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_371, unsqueeze_10, convert_element_type_20);  eq_371 = unsqueeze_10 = convert_element_type_20 = None
        where_26: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_375, unsqueeze_11, where_25);  eq_375 = unsqueeze_11 = where_25 = None
        where_27: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_379, unsqueeze_12, where_26);  eq_379 = unsqueeze_12 = where_26 = None
        where_28: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_383, unsqueeze_13, where_27);  eq_383 = unsqueeze_13 = where_27 = None
        where_29: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_387, unsqueeze_14, where_28);  eq_387 = unsqueeze_14 = where_28 = None
        where_30: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_391, unsqueeze_15, where_29);  eq_391 = unsqueeze_15 = where_29 = None
        where_31: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_395, unsqueeze_16, where_30);  eq_395 = unsqueeze_16 = where_30 = None
        where_32: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_399, unsqueeze_17, where_31);  eq_399 = unsqueeze_17 = where_31 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'rrrrrfii: window/2 cut_gap/3 seeded_draw', [where_32], 0, 1);  arg4_1 = amax = where_32 = None
        getitem_1: "i64[batch, 1][1, 1]cuda:0" = run_rows_1[0]
        getitem_2: "b8[batch, 1][1, 1]cuda:0" = run_rows_1[1];  run_rows_1 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_13: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_1, 1, 0);  getitem_1 = None
        select_14: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_2, 1, 0);  getitem_2 = None
        return (select_13, select_14)
