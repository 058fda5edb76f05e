# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "adeb96fc6147"
# arguments = [2, 3, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "1"
# costs.launches = "3"
# costs.passes = "1"
# costs.bytes_read = "2*batch*vocab + 20*batch"
# costs.bytes_written = "4*batch*vocab + 17*batch"
# costs.temporary_bytes = "4*batch*vocab + 37*batch"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cpu", arg4_1: "Sym(vocab)", arg5_1: "bf16[batch, vocab][vocab, 1]cpu", arg6_1: "i64[batch][1]cpu"):
        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'top', [], 0, 1)
        getitem: "f32[batch, 1][1, 1]cpu" = run_rows[0];  run_rows = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_1 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_default_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in reshape, code: return self.only(~self.greedy).change(change, *columns)
        full_default_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_min, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_4, ne);  full_default_4 = None
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_5, bitwise_and_6);  full_default_5 = bitwise_and_6 = None

        # File: sampling_graph/backends/kernel.py in changed, code: own, rows = self._only(kept), realized(rows.float())
        convert_element_type: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_7, torch.float32);  bitwise_and_7 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type, [arg2_1, 1], [1, 1]);  convert_element_type = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(as_strided, 0);  as_strided = None

        # File: sampling_graph/backends/kernel.py in masked, code: logits = self.logits.float()
        convert_element_type_1: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.prims.convert_element_type.default(arg5_1, torch.float32);  arg5_1 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        ne_2: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.ne.Scalar(convert_element_type_1, -inf)
        bitwise_and_8: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(gt, ne_2);  gt = ne_2 = None

        # File: sampling_graph/core/candidates.py in change, code: is_dropped = (tokens.logits == -torch.inf) | (tokens.gaps == -torch.inf)
        eq_135: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Scalar(convert_element_type_1, -inf)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(getitem, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_138: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Tensor(convert_element_type_1, as_strided_1)
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_120: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(convert_element_type_1, as_strided_1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(full_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_118: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(sub_120, as_strided_2);  sub_120 = None
        where_3: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(eq_138, full_default_7, mul_118);  eq_138 = full_default_7 = mul_118 = None

        # File: sampling_graph/core/candidates.py in change, code: is_dropped = (tokens.logits == -torch.inf) | (tokens.gaps == -torch.inf)
        eq_147: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Scalar(where_3, -inf);  where_3 = None
        bitwise_or_1: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(eq_135, eq_147);  eq_135 = eq_147 = None

        # File: sampling_graph/core/candidates.py in change, code: return shaped.masked_fill(is_dropped, -torch.inf)
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/shaping.py in narrow, code: top = candidates.window.top * candidates.window.sharpness
        mul_59: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(getitem, full_2)

        # File: sampling_graph/stages/shaping.py in narrow, code: return candidates.reshape(bend, factor, curve, top.where(top.abs() < 1024, 0))
        abs_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.abs.default(mul_59)
        lt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(abs_1, 1024);  abs_1 = None
        full_default_3: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_2, mul_59, full_default_3);  lt_2 = mul_59 = full_default_3 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_1, [arg2_1, 1], [1, 1]);  where_1 = None
        as_strided_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_min, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(as_strided_4, -3.4028234663852886e+38);  as_strided_4 = None
        clamp_max_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_4, 3.4028234663852886e+38);  clamp_min_4 = None

        # File: sampling_graph/stages/shaping.py in bend, code: return finite(top + finite(finite(factor) / 2 * gaps * gaps) * slope)
        div: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(clamp_max_2, 2);  clamp_max_2 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_100: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Tensor(convert_element_type_1, as_strided_1)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_80: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(convert_element_type_1, as_strided_1);  as_strided_1 = None
        mul_79: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(sub_80, as_strided_2);  sub_80 = None
        where_2: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(eq_100, full_default_6, mul_79);  eq_100 = full_default_6 = mul_79 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_2: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.clamp_min.default(where_2, -3.4028234663852886e+38);  where_2 = None
        clamp_max: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_2, 3.4028234663852886e+38);  clamp_min_2 = None

        # File: sampling_graph/stages/shaping.py in bend, code: return finite(top + finite(finite(factor) / 2 * gaps * gaps) * slope)
        mul_97: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(div, clamp_max);  div = None
        mul_100: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(mul_97, clamp_max);  mul_97 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_5: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.clamp_min.default(mul_100, -3.4028234663852886e+38);  mul_100 = None
        clamp_max_3: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_5, 3.4028234663852886e+38);  clamp_min_5 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_2, 1);  unsqueeze_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_min_1, [arg2_1, 1], [1, 1]);  arg2_1 = None

        # File: sampling_graph/stages/shaping.py in bend, code: slope = finite((curve - 1) * gaps) - (3 - curve)
        sub_89: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_5, 1)
        mul_87: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(sub_89, clamp_max);  sub_89 = clamp_max = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_3: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.clamp_min.default(mul_87, -3.4028234663852886e+38);  mul_87 = None
        clamp_max_1: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_3, 3.4028234663852886e+38);  clamp_min_3 = None

        # File: sampling_graph/stages/shaping.py in bend, code: slope = finite((curve - 1) * gaps) - (3 - curve)
        sub_95: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(3, as_strided_5);  as_strided_5 = None
        sub_97: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_max_1, sub_95);  clamp_max_1 = sub_95 = None

        # File: sampling_graph/stages/shaping.py in bend, code: return finite(top + finite(finite(factor) / 2 * gaps * gaps) * slope)
        mul_105: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max_3, sub_97);  clamp_max_3 = sub_97 = None
        add_237: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_6, mul_105);  as_strided_6 = mul_105 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_6: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.clamp_min.default(add_237, -3.4028234663852886e+38);  add_237 = None
        clamp_max_4: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_6, 3.4028234663852886e+38);  clamp_min_6 = None

        # File: sampling_graph/core/candidates.py in change, code: shaped = shape(tokens, *own) / tokens.window.sharpness
        div_1: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.div.Tensor(clamp_max_4, as_strided_2);  clamp_max_4 = as_strided_2 = None

        # File: sampling_graph/core/candidates.py in change, code: return shaped.masked_fill(is_dropped, -torch.inf)
        where_4: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(bitwise_or_1, full_default_8, div_1);  bitwise_or_1 = full_default_8 = div_1 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_5: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(bitwise_and_8, where_4, convert_element_type_1);  bitwise_and_8 = where_4 = convert_element_type_1 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(getitem);  getitem = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(isnan_2, ne);  isnan_2 = ne = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min);  clamp_min = None
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min_1);  clamp_min_1 = None

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(isnan, isnan_1);  isnan = isnan_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_2: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_2, full_default_1);  bitwise_or = full_default_2 = full_default_1 = None

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(where, -3.4028234663852886e+38);  where = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_9, full_default_9, clamp_max_5);  bitwise_and_9 = full_default_9 = clamp_max_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_6, [arg0_1, 1]);  where_6 = None
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None
        expand_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_4: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None
        full_default_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_2: "b8[batch][1]cpu" = torch.ops.aten.select.int(full_default_10, 1, 0);  full_default_10 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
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
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(where_5, None, None, 'window/2 draw', [select_3, select_4, select_2, bitwise_xor_6], 0, 1);  where_5 = select_3 = select_4 = select_2 = bitwise_xor_6 = None
        getitem_2: "i64[batch, 1][1, 1]cpu" = run_rows_2[0]
        getitem_3: "b8[batch, 1][1, 1]cpu" = run_rows_2[1];  run_rows_2 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_5: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_2, 1, 0);  getitem_2 = None
        select_6: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_3, 1, 0);  getitem_3 = None
        return (select_5, select_6)
