# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "8458a4755282"
# arguments = [2, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "8"
# costs.launches = "12"
# costs.passes = "3"
# costs.bytes_read = "10*batch*vocab + 28*batch*floor(vocab/256 + 255/256) + 80*batch"
# costs.bytes_written = "4*batch*vocab + 48*batch*floor(vocab/256 + 255/256) + 16*batch"
# costs.temporary_bytes = "4*batch*vocab + 40*batch*floor(vocab/256 + 255/256) + 32*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "Sym(vocab)", arg4_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg5_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg3_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg3_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_1: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_306: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 4)

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg3_1;  mul_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg4_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 1);  clamp_min = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_max)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor_2, mul_101);  isnan = scalar_tensor_2 = mul_101 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, where_2)
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(full_3, 0)
        bitwise_and_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_1, gt);  ge_1 = gt = None

        # File: sampling_graph/core/candidates.py in totals, code: window = self._window_to_read().rejecting(~self.valid)
        bitwise_not_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_8);  bitwise_and_8 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/stages/central.py in narrow, code: candidates, sharpness = candidates.only(~candidates.greedy), candidates.window.sharpness
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_max, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne_1);  bitwise_not = None
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_1, bitwise_and_6);  bitwise_not_1 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_7);  bitwise_and_7 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_2, scalar_tensor_3, where_2);  bitwise_not_2 = scalar_tensor_3 = None
        where_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_3, scalar_tensor_4, where_3);  bitwise_not_3 = scalar_tensor_4 = where_3 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        isnan_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(where_4)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_206: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(amax_1, amax_1)
        scalar_tensor_13: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_194: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_1, amax_1)
        mul_233: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_194, full_3);  sub_194 = None
        where_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_206, scalar_tensor_13, mul_233);  eq_206 = scalar_tensor_13 = mul_233 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_236: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_13, 1.4426950408889634);  where_13 = None
        exp2_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.exp2.default(mul_236);  mul_236 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_213: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(amax_1, amax_1)
        scalar_tensor_14: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_201: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_1, amax_1)
        mul_240: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_201, full_3);  sub_201 = None
        where_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_213, scalar_tensor_14, mul_240);  eq_213 = scalar_tensor_14 = mul_240 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_14, -3.4028234663852886e+38);  where_14 = None
        clamp_max_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_2, 3.4028234663852886e+38);  clamp_min_2 = None

        # File: sampling_graph/core/candidates.py in <lambda>, code: mass, weighted = self.totals(lambda x: [x.odds, x.odds * finite(x.gaps)], bounded=True)
        mul_244: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(exp2_4, clamp_max_2);  exp2_4 = clamp_max_2 = None

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_2: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, where_4)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg4_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_2: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv, 256]);  constant_pad_nd_2 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_3: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.float32);  view_2 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_4: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_4, 2)

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_4: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_3, unsqueeze_4)

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_2: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_139: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_3, unsqueeze_2)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_128: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_3, unsqueeze_2)

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_3: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(full_3, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_148: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_128, unsqueeze_3);  sub_128 = None
        where_6: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_139, scalar_tensor_6, mul_148);  eq_139 = scalar_tensor_6 = mul_148 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_155: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_6, 1.4426950408889634);  where_6 = None
        exp2_2: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_155);  mul_155 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_152: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_3, unsqueeze_2)
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_141: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_3, unsqueeze_2)
        mul_167: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_141, unsqueeze_3);  sub_141 = None
        where_7: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_152, scalar_tensor_7, mul_167);  eq_152 = scalar_tensor_7 = mul_167 = None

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
        where_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_2, sum_3, scalar_tensor_11);  sum_3 = scalar_tensor_11 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_11, [-1], True);  where_11 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_5, torch.float32);  sum_5 = None
        div_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type_7, 274877906944);  convert_element_type_7 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_16: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_2, mul_244, div_1);  isnan_2 = mul_244 = div_1 = None
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(where_4);  where_4 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_199: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(amax_1, amax_1)
        scalar_tensor_12: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_187: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_1, amax_1)
        mul_226: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_187, full_3);  sub_187 = None
        where_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_199, scalar_tensor_12, mul_226);  eq_199 = scalar_tensor_12 = mul_226 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_229: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_12, 1.4426950408889634);  where_12 = None
        exp2_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.exp2.default(mul_229);  mul_229 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_3: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_3, unsqueeze_4);  unsqueeze_4 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_126: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_3, unsqueeze_2)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_115: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_3, unsqueeze_2);  convert_element_type_3 = unsqueeze_2 = None
        mul_129: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_115, unsqueeze_3);  sub_115 = unsqueeze_3 = None
        where_5: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_126, scalar_tensor_5, mul_129);  eq_126 = scalar_tensor_5 = mul_129 = None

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
        where_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_2, sum_2, scalar_tensor_10);  ge_2 = sum_2 = scalar_tensor_10 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_10, [-1], True);  where_10 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_4, torch.float32);  sum_4 = None
        div: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type_6, 274877906944);  convert_element_type_6 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_15: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_1, exp2_3, div);  isnan_1 = exp2_3 = div = None

        # File: sampling_graph/core/candidates.py in moments, code: return mass.log(), weighted / mass
        div_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(where_16, where_15);  where_16 = None

        # File: sampling_graph/stages/central.py in narrow, code: most = (1 + torch.maximum(-mean_gap, mean_gap - negligible)) / sharpness
        neg: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(div_2)

        # File: sampling_graph/stages/central.py in narrow, code: negligible = ((1 - p) / (2 * candidates.vocab)).log() + log_mass
        sub_214: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(1, clamp_max)
        mul_252: "Sym(2*vocab)" = 2 * arg3_1
        div_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(sub_214, mul_252);  sub_214 = mul_252 = None
        log_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(div_4);  div_4 = None

        # File: sampling_graph/core/candidates.py in moments, code: return mass.log(), weighted / mass
        log: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(where_15);  where_15 = None

        # File: sampling_graph/stages/central.py in narrow, code: negligible = ((1 - p) / (2 * candidates.vocab)).log() + log_mass
        add_476: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(log_1, log);  log_1 = None

        # File: sampling_graph/stages/central.py in narrow, code: most = (1 + torch.maximum(-mean_gap, mean_gap - negligible)) / sharpness
        sub_220: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(div_2, add_476);  add_476 = None
        maximum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(neg, sub_220);  neg = sub_220 = None
        add_489: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(maximum, 1);  maximum = None
        div_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(add_489, full_3);  add_489 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(div_5, -3.4028234663852886e+38);  div_5 = None
        clamp_max_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_4, 3.4028234663852886e+38);  clamp_min_4 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(clamp_max_3, [arg0_1, 1]);  clamp_max_3 = None
        select_4: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_7: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_4, torch.int32);  select_4 = None
        convert_element_type_12: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_7, torch.int64);  view_7 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_12, 1);  convert_element_type_12 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_302: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 3)

        # File: sampling_graph/stages/central.py in narrow, code: centre = mean_gap / sharpness
        div_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(div_2, full_3);  div_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(div_3, [arg0_1, 1])
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_6: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_11: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_6, torch.int64);  view_6 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_11, 1);  convert_element_type_11 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_298: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 2)

        # File: sampling_graph/core/candidates.py in radius, code: target = torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        bitwise_not_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_4, bitwise_and_6);  bitwise_not_4 = None

        # File: sampling_graph/stages/central.py in narrow, code: radius = candidates.radius("mass", p * log_mass.exp(), centre, most)
        exp: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.exp.default(log);  log = None
        mul_262: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max, exp);  clamp_max = exp = None

        # File: sampling_graph/core/candidates.py in radius, code: target = torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        clamp_min_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(mul_262, 1e-10);  mul_262 = None
        scalar_tensor_15: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_17: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_9, clamp_min_3, scalar_tensor_15);  bitwise_and_9 = clamp_min_3 = scalar_tensor_15 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_17, [arg0_1, 1]);  where_17 = None
        select_2: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_2, 1, 0);  expand_2 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_5: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_2, torch.int32);  select_2 = None
        convert_element_type_10: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_5, torch.int64);  view_5 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_10, 1);  convert_element_type_10 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_294: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_6: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_6, torch.int32);  select_6 = None
        convert_element_type_9: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_9, 1);  convert_element_type_9 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_290: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 0);  iota_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_2, [arg0_1, 1])
        select_5: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_3: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_5, torch.int32);  select_5 = None
        convert_element_type_8: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.int64);  view_3 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_8, 1);  convert_element_type_8 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_8: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_8, torch.int64);  view_8 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_18: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_290, unsqueeze_5, convert_element_type_13);  eq_290 = unsqueeze_5 = convert_element_type_13 = None
        where_19: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_294, unsqueeze_6, where_18);  eq_294 = unsqueeze_6 = where_18 = None
        where_20: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_298, unsqueeze_7, where_19);  eq_298 = unsqueeze_7 = where_19 = None
        where_21: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_302, unsqueeze_8, where_20);  eq_302 = unsqueeze_8 = where_20 = None
        where_22: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_306, unsqueeze_9, where_21);  eq_306 = unsqueeze_9 = where_21 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'rrrrr: window/2 radius_by_mass', [where_22], 0, 1);  where_22 = None
        getitem: "f32[batch, 1][1, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_2: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_385: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 4)

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_4, bitwise_and_6);  full_4 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_16: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_23: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_10, full_5, scalar_tensor_16);  bitwise_and_10 = full_5 = scalar_tensor_16 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_23, [arg0_1, 1]);  where_23 = None
        select_11: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_13: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_11, torch.int32);  select_11 = None
        convert_element_type_18: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_13, torch.int64);  view_13 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_18, 1);  convert_element_type_18 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_381: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 3)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_10: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_12: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_10, torch.int32);  select_10 = None
        convert_element_type_17: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_12, torch.int64);  view_12 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_17, 1);  convert_element_type_17 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_377: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 2)

        # File: sampling_graph/stages/central.py in narrow, code: return candidates.keep_gaps(1.001 * (centre - radius) * sharpness).drop(
        sub_297: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(div_3, getitem)
        mul_326: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_297, 1.001);  sub_297 = None
        mul_328: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(mul_326, full_3);  mul_326 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(mul_328, [arg0_1, 1]);  mul_328 = None
        select_9: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_11: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_9, torch.int32);  select_9 = None
        convert_element_type_16: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_11, torch.int64);  view_11 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_16, 1);  convert_element_type_16 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_373: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_8: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_10: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_8, torch.int32);  select_8 = None
        convert_element_type_15: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_10, torch.int64);  view_10 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_15, 1);  convert_element_type_15 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_369: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 0);  iota_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_2, [arg0_1, 1]);  where_2 = None
        select_7: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_9: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_7, torch.int32);  select_7 = None
        convert_element_type_14: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_9, torch.int64);  view_9 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_14, 1);  convert_element_type_14 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_14: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_19: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_14, torch.int64);  view_14 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_24: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_369, unsqueeze_10, convert_element_type_19);  eq_369 = unsqueeze_10 = convert_element_type_19 = None
        where_25: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_373, unsqueeze_11, where_24);  eq_373 = unsqueeze_11 = where_24 = None
        where_26: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_377, unsqueeze_12, where_25);  eq_377 = unsqueeze_12 = where_25 = None
        where_27: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_381, unsqueeze_13, where_26);  eq_381 = unsqueeze_13 = where_26 = None
        where_28: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_385, unsqueeze_14, where_27);  eq_385 = unsqueeze_14 = where_27 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'rrrrr: window/2 cut_gap/3 floor', [where_28], 0, 1);  where_28 = None
        getitem_1: "f32[batch, 1][1, 1]cuda:0" = run_rows_1[0];  run_rows_1 = None
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'likeliest', [], 1, 1);  amax = None
        getitem_2: "i64[batch, 1][1, 1]cuda:0" = run_rows_2[0];  run_rows_2 = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar_1 = None
        _assert_scalar_2 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar_2 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_7: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_589: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_585: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_581: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 2)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_12: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_29: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_12, torch.int64);  select_12 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_29, 1);  convert_element_type_29 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_577: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1]);  full_3 = None
        select_14: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_14, 1, 0);  expand_14 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_19: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_14, torch.int32);  select_14 = None
        convert_element_type_28: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_19, torch.int64);  view_19 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_28, 1);  convert_element_type_28 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_573: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 0);  iota_7 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1)

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_14: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan_3, ne_1);  isnan_3 = ne_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_24: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(getitem_1, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_37: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_14, scalar_tensor_24, clamp_max_4);  bitwise_and_14 = scalar_tensor_24 = clamp_max_4 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_37, [arg0_1, 1]);  where_37 = None
        select_13: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_18: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_13, torch.int32);  select_13 = None
        convert_element_type_27: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_18, torch.int64);  view_18 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_27, 1);  convert_element_type_27 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_7, bitwise_and_6);  full_7 = bitwise_and_6 = None

        # File: sampling_graph/backends/local.py in changed, code: return self._holding_copy(self.mapped(kept, change, rows.float(), *operands))
        convert_element_type_21: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_11, torch.float32);  bitwise_and_11 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_21, [arg0_1, 1], [1, 1]);  convert_element_type_21 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(as_strided, 0);  as_strided = None

        # File: sampling_graph/backends/local.py in token_ids, code: ids = torch.arange(self.vocab, dtype=torch.float32, device=self.source.device)
        iota_3: "i64[vocab][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_404: "i64[vocab][1]cuda:0" = torch.ops.aten.mul.Tensor(iota_3, 1);  iota_3 = None
        add_854: "i64[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(mul_404, 0);  mul_404 = None
        convert_element_type_23: "f32[vocab][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_854, torch.float32);  add_854 = None

        # File: sampling_graph/backends/local.py in token_ids, code: return self.stored(ids + self.first_id)
        add_857: "f32[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_23, 0);  convert_element_type_23 = None

        # File: sampling_graph/core/candidates.py in _kept, code: only = torch.where(self.greedy, self.backend.best().float(), torch.nan)
        convert_element_type_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(getitem_2, torch.float32);  getitem_2 = None
        scalar_tensor_17: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_29: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(full_2, convert_element_type_20, scalar_tensor_17);  full_2 = convert_element_type_20 = scalar_tensor_17 = None

        # File: sampling_graph/backends/edits.py in within, code: return logits.masked_fill((token_ids - stored(kept.only)).abs() > 0, -torch.inf)
        sub_394: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_857, where_29);  add_857 = where_29 = None
        abs_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.abs.default(sub_394);  sub_394 = None
        gt_1: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gt.Scalar(abs_1, 0);  abs_1 = None
        scalar_tensor_19: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/local.py in masked, code: logits = self.logits.float()
        convert_element_type_22: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg4_1, torch.float32);  arg4_1 = None

        # File: sampling_graph/backends/edits.py in within, code: logits = logits.masked_fill(logits < stored(kept.floor), -torch.inf)
        lt_7: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type_22, getitem_1);  getitem_1 = None
        scalar_tensor_18: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_30: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(lt_7, scalar_tensor_18, convert_element_type_22);  lt_7 = scalar_tensor_18 = convert_element_type_22 = None

        # File: sampling_graph/backends/edits.py in within, code: return logits.masked_fill((token_ids - stored(kept.only)).abs() > 0, -torch.inf)
        where_31: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(gt_1, scalar_tensor_19, where_30);  gt_1 = scalar_tensor_19 = where_30 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        ne_6: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ne.Scalar(where_31, -inf)
        bitwise_and_13: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt_3, ne_6);  gt_3 = ne_6 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(amax_1, [arg0_1, 1], [1, 1]);  amax_1 = None

        # File: sampling_graph/backends/search.py in offsets, code: return torch.where(logits == top, 0.0, logits - top) - centre
        eq_452: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_31, as_strided_1)
        scalar_tensor_20: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_414: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_31, as_strided_1);  as_strided_1 = None
        where_32: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_452, scalar_tensor_20, sub_414);  eq_452 = scalar_tensor_20 = sub_414 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(div_3, [arg0_1, 1], [1, 1]);  div_3 = None

        # File: sampling_graph/backends/search.py in offsets, code: return torch.where(logits == top, 0.0, logits - top) - centre
        sub_419: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_32, as_strided_5);  where_32 = as_strided_5 = None

        # File: sampling_graph/stages/central.py in is_far, code: return offsets(tokens.logits, tokens.window.top, centre).abs() > radius
        abs_2: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.abs.default(sub_419);  sub_419 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(getitem, [arg2_1, 1], [1, 1]);  getitem = arg2_1 = None

        # File: sampling_graph/stages/central.py in is_far, code: return offsets(tokens.logits, tokens.window.top, centre).abs() > radius
        gt_2: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gt.Tensor(abs_2, as_strided_6);  abs_2 = as_strided_6 = None

        # File: sampling_graph/core/candidates.py in drop, code: torch.full_like(self.window.top, torch.inf)
        full_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(full_6, [arg0_1, 1], [1, 1]);  full_6 = None

        # File: sampling_graph/core/candidates.py in change, code: may_go = (tokens.logits < limit) | (limit == torch.inf)
        lt_8: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Tensor(where_31, as_strided_4)
        eq_448: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(as_strided_4, inf);  as_strided_4 = None
        bitwise_or: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lt_8, eq_448);  lt_8 = eq_448 = None

        # File: sampling_graph/core/candidates.py in change, code: return without(tokens.logits, is_dropped(tokens, *own) & may_go)
        bitwise_and_12: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt_2, bitwise_or);  gt_2 = bitwise_or = None

        # File: sampling_graph/numerics/token_sets.py in without, code: return logits.minimum(torch.full_like(logits, torch.inf).masked_fill(is_dropped, -torch.inf))
        scalar_tensor_21: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        full_8: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, arg3_1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False);  arg3_1 = None
        where_33: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_12, scalar_tensor_21, full_8);  bitwise_and_12 = scalar_tensor_21 = full_8 = None
        minimum: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.minimum.default(where_31, where_33);  where_33 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_34: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_13, minimum, where_31);  bitwise_and_13 = minimum = where_31 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_4: "f32[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(where_34, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_16: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_4, [arg0_1, floordiv, 256]);  constant_pad_nd_4 = arg0_1 = floordiv = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        amax_5: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(view_16, [-1]);  view_16 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_20: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax_5, torch.int32)
        convert_element_type_30: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_20, torch.int64);  view_20 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_38: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_573, unsqueeze_15, convert_element_type_30);  eq_573 = unsqueeze_15 = convert_element_type_30 = None
        where_39: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_577, unsqueeze_16, where_38);  eq_577 = unsqueeze_16 = where_38 = None
        where_40: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_581, unsqueeze_17, where_39);  eq_581 = unsqueeze_17 = where_39 = None
        where_41: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_585, unsqueeze_18, where_40);  eq_585 = unsqueeze_18 = where_40 = None
        where_42: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_589, unsqueeze_19, where_41);  eq_589 = unsqueeze_19 = where_41 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(where_34, None, amax_5, 'rrfii: window/2 seeded_draw', [where_42], 0, 1);  where_34 = amax_5 = where_42 = None
        getitem_3: "i64[batch, 1][1, 1]cuda:0" = run_rows_3[0]
        getitem_4: "b8[batch, 1][1, 1]cuda:0" = run_rows_3[1];  run_rows_3 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_15: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_3, 1, 0);  getitem_3 = None
        select_16: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_4, 1, 0);  getitem_4 = None
        return (select_15, select_16)
