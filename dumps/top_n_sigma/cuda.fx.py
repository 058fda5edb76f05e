# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "be3d1cdd935c"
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
# costs.kernels = "8"
# costs.launches = "9"
# costs.passes = "4"
# costs.bytes_read = "8*batch*vocab + 44*batch*floor(vocab/256 + 255/256) + 88*batch"
# costs.bytes_written = "40*batch*floor(vocab/256 + 255/256) + 20*batch"
# costs.temporary_bytes = "32*batch*floor(vocab/256 + 255/256) + 20*batch"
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
        eq_499: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 7)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_26: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_495: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 6)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_25: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_491: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 5)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_7: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_23: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_7, torch.int64);  select_7 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_24: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_23, 1);  convert_element_type_23 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_487: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 4)

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: candidates = candidates.only(n < torch.inf)
        lt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(unsqueeze_1, inf)

        # File: sampling_graph/stages/truncation.py in <lambda>, code: n: Annotated[float | Tensor, Real("top_n_sigma", request="nsigma", off=0, on=lambda n: n > 0)]
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(unsqueeze_1, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(lt_3, gt);  lt_3 = None
        bitwise_and_13: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_6, bitwise_and_6);  full_6 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_23: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_27: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_13, full_7, scalar_tensor_23);  bitwise_and_13 = full_7 = scalar_tensor_23 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_27, [arg0_1, 1]);  where_27 = None
        select_12: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_15: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_12, torch.int32);  select_12 = None
        convert_element_type_22: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_15, torch.int64);  view_15 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_23: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_22, 1);  convert_element_type_22 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_483: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 3)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_11: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_14: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_11, torch.int32);  select_11 = None
        convert_element_type_21: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_14, torch.int64);  view_14 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_22: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_21, 1);  convert_element_type_21 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_479: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 2)

        # File: sampling_graph/stages/truncation.py in narrow, code: return candidates.keep_gaps(-n * (squares / count).sqrt() / scale)
        neg_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(unsqueeze_1)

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
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(unsqueeze_1);  unsqueeze_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor_2, mul_101);  isnan = scalar_tensor_2 = mul_101 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, where_2)
        gt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(full_3, 0)
        bitwise_and_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_8, gt_3);  ge_8 = gt_3 = None

        # File: sampling_graph/core/candidates.py in totals, code: window = self._window_to_read().rejecting(~self.valid)
        bitwise_not_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_12);  bitwise_and_12 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_18: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_6, bitwise_and_6);  bitwise_not_6 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_11);  bitwise_and_11 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_17: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_7, scalar_tensor_17, where_2);  bitwise_not_7 = scalar_tensor_17 = None
        where_21: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_8, scalar_tensor_18, where_20);  bitwise_not_8 = scalar_tensor_18 = where_20 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        isnan_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(where_21)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_313: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(amax_1, amax_1)
        scalar_tensor_22: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_288: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_1, amax_1)
        mul_324: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_288, full_3);  sub_288 = None
        where_25: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_313, scalar_tensor_22, mul_324);  eq_313 = scalar_tensor_22 = mul_324 = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        neg_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(where_25);  where_25 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, where_2)
        gt_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(full_3, 0)
        bitwise_and_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_1, gt_1);  ge_1 = gt_1 = None

        # File: sampling_graph/core/candidates.py in maximum, code: window = self._window_to_read().rejecting(~self.valid)
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_8);  bitwise_and_8 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, bitwise_and_6);  bitwise_not = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_7);  bitwise_and_7 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_1, scalar_tensor_3, where_2);  bitwise_not_1 = scalar_tensor_3 = None
        where_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_2, scalar_tensor_4, where_3);  bitwise_not_2 = scalar_tensor_4 = where_3 = None

        # File: sampling_graph/core/candidates.py in maximum, code: window.floor.isnan(), term(Tokens(window.top, window), *columns), largest
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(where_4)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_145: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(amax_1, amax_1)
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_133: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_1, amax_1)
        mul_148: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_133, full_3);  sub_133 = None
        where_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_145, scalar_tensor_8, mul_148);  eq_145 = scalar_tensor_8 = mul_148 = None

        # File: sampling_graph/stages/truncation.py in <lambda>, code: scale = 1 / candidates.maximum(lambda tokens: -tokens.gaps).clamp(1e-30, 1e37)
        neg_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(where_8);  where_8 = None

        # File: sampling_graph/backends/local.py in maximum, code: live = self.maxima >= self.stored(window.floor)
        ge_2: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, where_4)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg4_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_2: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv, 256]);  constant_pad_nd_2 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_3: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.float32);  view_2 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_4: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_4, 2);  where_4 = None

        # File: sampling_graph/backends/local.py in kept, code: return [term(logits, own, *columns).where(logits >= own.floor, -torch.inf)]
        ge_3: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_3, unsqueeze_4);  unsqueeze_4 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_2: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_124: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_3, unsqueeze_2)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_113: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_3, unsqueeze_2);  convert_element_type_3 = unsqueeze_2 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_3: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(full_3, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_127: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_113, unsqueeze_3);  sub_113 = unsqueeze_3 = None
        where_5: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_124, scalar_tensor_5, mul_127);  eq_124 = scalar_tensor_5 = mul_127 = None

        # File: sampling_graph/stages/truncation.py in <lambda>, code: scale = 1 / candidates.maximum(lambda tokens: -tokens.gaps).clamp(1e-30, 1e37)
        neg: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.neg.default(where_5);  where_5 = None

        # File: sampling_graph/backends/local.py in kept, code: return [term(logits, own, *columns).where(logits >= own.floor, -torch.inf)]
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_6: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_3, neg, scalar_tensor_6);  ge_3 = neg = scalar_tensor_6 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "max": lambda each: each.amax(dim=-1),
        amax_3: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(where_6, [-1]);  where_6 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_7: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_2, amax_3, scalar_tensor_7);  ge_2 = amax_3 = scalar_tensor_7 = None

        # File: sampling_graph/backends/local.py in maximum, code: return values.amax(dim=-1, keepdim=True)
        amax_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_7, [-1], True);  where_7 = None

        # File: sampling_graph/core/candidates.py in maximum, code: return torch.where(
        where_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_1, neg_1, amax_4);  isnan_1 = neg_1 = amax_4 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: scale = 1 / candidates.maximum(lambda tokens: -tokens.gaps).clamp(1e-30, 1e37)
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_9, 1e-30);  where_9 = None
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 1e+37);  clamp_min = None
        reciprocal: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.reciprocal.default(clamp_max);  clamp_max = None
        mul_155: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(reciprocal, 1);  reciprocal = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        mul_328: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(neg_5, mul_155);  neg_5 = None
        clamp_max_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_328, 1);  mul_328 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, where_2)
        gt_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(full_3, 0)
        bitwise_and_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_4, gt_2);  ge_4 = gt_2 = None

        # File: sampling_graph/core/candidates.py in totals, code: window = self._window_to_read().rejecting(~self.valid)
        bitwise_not_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_10);  bitwise_and_10 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2);  full_2 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_3, bitwise_and_6);  bitwise_not_3 = bitwise_and_6 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_9);  bitwise_and_9 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_4, scalar_tensor_9, where_2);  bitwise_not_4 = scalar_tensor_9 = None
        where_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_5, scalar_tensor_10, where_10);  bitwise_not_5 = scalar_tensor_10 = where_10 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        isnan_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(where_11)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_238: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(amax_1, amax_1)
        scalar_tensor_16: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_216: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_1, amax_1)
        mul_247: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_216, full_3);  sub_216 = None
        where_17: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_238, scalar_tensor_16, mul_247);  eq_238 = scalar_tensor_16 = mul_247 = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        neg_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(where_17);  where_17 = None
        mul_251: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(neg_3, mul_155);  neg_3 = None
        clamp_max_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_251, 1);  mul_251 = None

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_5: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, where_11)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_3: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg4_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_3: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_3, [arg0_1, floordiv, 256]);  constant_pad_nd_3 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_4: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.float32);  view_3 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_7: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_11, 2)

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_7: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_4, unsqueeze_7)

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_5: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_186: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_4, unsqueeze_5)
        scalar_tensor_11: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_167: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_4, unsqueeze_5);  unsqueeze_5 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_6: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(full_3, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_184: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_167, unsqueeze_6);  sub_167 = unsqueeze_6 = None
        where_12: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_186, scalar_tensor_11, mul_184);  eq_186 = scalar_tensor_11 = mul_184 = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        neg_2: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.neg.default(where_12);  where_12 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_8: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(mul_155, 2)

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        mul_194: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(neg_2, unsqueeze_8);  neg_2 = unsqueeze_8 = None
        clamp_max_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_194, 1);  mul_194 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        scalar_tensor_13: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_14: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_7, clamp_max_1, scalar_tensor_13);  ge_7 = clamp_max_1 = scalar_tensor_13 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_223: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_14, 274877906944);  where_14 = None
        round_2: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_223);  mul_223 = None
        convert_element_type_6: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_2, torch.int64);  round_2 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_3: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_6, [-1]);  convert_element_type_6 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_15: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_16: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_5, sum_3, scalar_tensor_15);  sum_3 = scalar_tensor_15 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_16, [-1], True);  where_16 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_5, torch.float32);  sum_5 = None
        div_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type_8, 274877906944);  convert_element_type_8 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_19: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_3, clamp_max_2, div_1);  isnan_3 = clamp_max_2 = div_1 = None
        isnan_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(where_11);  where_11 = None

        # File: sampling_graph/stages/truncation.py in first, code: return [torch.ones_like(tokens.logits), depths(tokens, scale)]
        full_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_6: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_4, unsqueeze_7);  convert_element_type_4 = unsqueeze_7 = None

        # File: sampling_graph/stages/truncation.py in first, code: return [torch.ones_like(tokens.logits), depths(tokens, scale)]
        full_4: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, floordiv, 256], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        scalar_tensor_12: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_13: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_6, full_4, scalar_tensor_12);  ge_6 = full_4 = scalar_tensor_12 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_211: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_13, 274877906944);  where_13 = None
        round_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_211);  mul_211 = None
        convert_element_type_5: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_1, torch.int64);  round_1 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_2: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_5, [-1]);  convert_element_type_5 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_14: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_5, sum_2, scalar_tensor_14);  ge_5 = sum_2 = scalar_tensor_14 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_15, [-1], True);  where_15 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_4, torch.float32);  sum_4 = None
        div: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type_7, 274877906944);  convert_element_type_7 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_18: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_2, full_5, div);  isnan_2 = full_5 = div = None

        # File: sampling_graph/stages/truncation.py in narrow, code: (squares,) = candidates.totals(second, scale, total / count, bounded=True)
        div_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(where_19, where_18);  where_19 = None

        # File: sampling_graph/stages/truncation.py in second, code: return [(depths(tokens, scale) - mean).square()]
        sub_295: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(clamp_max_4, div_2);  clamp_max_4 = None
        pow_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.pow.Tensor_Scalar(sub_295, 2);  sub_295 = None

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_9: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, where_21)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_4: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg4_1, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_4: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_4, [arg0_1, floordiv, 256]);  constant_pad_nd_4 = floordiv = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_9: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.float32);  view_4 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_11: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_21, 2);  where_21 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_10: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_9, unsqueeze_11);  unsqueeze_11 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_9: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_277: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_9, unsqueeze_9)
        scalar_tensor_19: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_252: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_9, unsqueeze_9);  convert_element_type_9 = unsqueeze_9 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_10: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(full_3, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_278: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_252, unsqueeze_10);  sub_252 = unsqueeze_10 = None
        where_22: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_277, scalar_tensor_19, mul_278);  eq_277 = scalar_tensor_19 = mul_278 = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        neg_4: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.neg.default(where_22);  where_22 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_12: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(mul_155, 2)

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        mul_288: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(neg_4, unsqueeze_12);  neg_4 = unsqueeze_12 = None
        clamp_max_3: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_288, 1);  mul_288 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_13: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(div_2, 2);  div_2 = None

        # File: sampling_graph/stages/truncation.py in second, code: return [(depths(tokens, scale) - mean).square()]
        sub_265: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(clamp_max_3, unsqueeze_13);  clamp_max_3 = unsqueeze_13 = None
        pow_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.pow.Tensor_Scalar(sub_265, 2);  sub_265 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        scalar_tensor_20: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_23: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_10, pow_1, scalar_tensor_20);  ge_10 = pow_1 = scalar_tensor_20 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_306: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_23, 274877906944);  where_23 = None
        round_3: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_306);  mul_306 = None
        convert_element_type_10: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_3, torch.int64);  round_3 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_6: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_10, [-1]);  convert_element_type_10 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_21: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_24: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_9, sum_6, scalar_tensor_21);  ge_9 = sum_6 = scalar_tensor_21 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_24, [-1], True);  where_24 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_7, torch.float32);  sum_7 = None
        div_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type_11, 274877906944);  convert_element_type_11 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_26: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_4, pow_2, div_3);  isnan_4 = pow_2 = div_3 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: return candidates.keep_gaps(-n * (squares / count).sqrt() / scale)
        div_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(where_26, where_18);  where_26 = where_18 = None
        sqrt: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sqrt.default(div_4);  div_4 = None
        mul_337: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(neg_6, sqrt);  neg_6 = sqrt = None
        div_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(mul_337, mul_155);  mul_337 = mul_155 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(div_5, [arg0_1, 1]);  div_5 = None
        select_10: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_13: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_10, torch.int32);  select_10 = None
        convert_element_type_20: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_13, torch.int64);  view_13 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_20, 1);  convert_element_type_20 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_475: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1]);  full_3 = None
        select_9: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_12: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_9, torch.int32);  select_9 = None
        convert_element_type_19: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_12, torch.int64);  view_12 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_19, 1);  convert_element_type_19 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_471: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 0);  iota_2 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1);  amax_1 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_14: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan_5, gt);  isnan_5 = gt = None

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        scalar_tensor_24: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_33: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_14, scalar_tensor_24, where_2);  bitwise_and_14 = scalar_tensor_24 = where_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_33, [arg0_1, 1]);  where_33 = arg0_1 = None
        select_8: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_11: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_8, torch.int32);  select_8 = None
        convert_element_type_18: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_11, torch.int64);  view_11 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_18, 1);  convert_element_type_18 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_16: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_24: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_16, torch.int64);  view_16 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_35: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_471, unsqueeze_19, convert_element_type_24);  eq_471 = unsqueeze_19 = convert_element_type_24 = None
        where_36: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_475, unsqueeze_20, where_35);  eq_475 = unsqueeze_20 = where_35 = None
        where_37: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_479, unsqueeze_21, where_36);  eq_479 = unsqueeze_21 = where_36 = None
        where_38: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_483, unsqueeze_22, where_37);  eq_483 = unsqueeze_22 = where_37 = None
        where_39: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_487, unsqueeze_23, where_38);  eq_487 = unsqueeze_23 = where_38 = None
        where_40: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_491, unsqueeze_24, where_39);  eq_491 = unsqueeze_24 = where_39 = None
        where_41: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_495, unsqueeze_25, where_40);  eq_495 = unsqueeze_25 = where_40 = None
        where_42: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_499, unsqueeze_26, where_41);  eq_499 = unsqueeze_26 = where_41 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'rrrrrfii: window/2 cut_gap/3 seeded_draw', [where_42], 0, 1);  arg4_1 = amax = where_42 = None
        getitem_1: "i64[batch, 1][1, 1]cuda:0" = run_rows_1[0]
        getitem_2: "b8[batch, 1][1, 1]cuda:0" = run_rows_1[1];  run_rows_1 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_13: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_1, 1, 0);  getitem_1 = None
        select_14: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_2, 1, 0);  getitem_2 = None
        return (select_13, select_14)
