# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "b0fbdeef4fa5"
# arguments = [2, 3, 4, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "4"
# costs.launches = "9"
# costs.passes = "1"
# costs.bytes_read = "2*batch*vocab + 85*batch"
# costs.bytes_written = "4*batch*vocab + 45*batch"
# costs.temporary_bytes = "4*batch*vocab + 45*batch"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cpu", arg4_1: "f32[batch][1]cpu", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cpu", arg7_1: "i64[batch][1]cpu"):
        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'top', [], 0, 1)
        getitem: "f32[batch, 1][1, 1]cpu" = run_rows[0];  run_rows = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_1 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, -1);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 1);  clamp_min = None

        # File: sampling_graph/stages/stateful.py in <lambda>, code: Real("adaptive_target", -1, 1, off=-1, on=lambda p: p >= 0, hint="Pass -1 to turn it off."),
        ge: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(clamp_max, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_3, ge);  full_default_3 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_6);  bitwise_and_6 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_4: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_1, 0.99);  clamp_min_1 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max_1)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(isnan, isnan_1);  isnan = isnan_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1])
        unsqueeze_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(unsqueeze_3);  unsqueeze_3 = None

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(bitwise_or, isnan_2);  bitwise_or = isnan_2 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_2: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or_1, full_default_2, full_default_1);  bitwise_or_1 = full_default_2 = full_default_1 = None
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_1, full_default_4, where);  bitwise_not_1 = full_default_4 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_1, [arg0_1, 1]);  where_1 = None
        select_2: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'window/2 mass', [select_2, select_3], 0, 1);  select_2 = select_3 = None
        getitem_1: "f32[batch, 1][1, 1]cpu" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_default_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in reshape, code: return self.only(~self.greedy).change(change, *columns)
        full_default_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_5, ge);  full_default_5 = None
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_6, bitwise_and_7);  full_default_6 = bitwise_and_7 = None

        # File: sampling_graph/backends/kernel.py in changed, code: own, rows = self._only(kept), realized(rows.float())
        convert_element_type: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_8, torch.float32);  bitwise_and_8 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type, [arg2_1, 1], [1, 1]);  convert_element_type = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(as_strided, 0);  as_strided = None

        # File: sampling_graph/backends/kernel.py in masked, code: logits = self.logits.float()
        convert_element_type_1: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.prims.convert_element_type.default(arg6_1, torch.float32)

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        ne_1: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.ne.Scalar(convert_element_type_1, -inf)
        bitwise_and_9: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(gt, ne_1);  gt = ne_1 = None

        # File: sampling_graph/core/candidates.py in change, code: is_dropped = (tokens.logits == -torch.inf) | (tokens.gaps == -torch.inf)
        eq_167: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Scalar(convert_element_type_1, -inf)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(getitem, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_170: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Tensor(convert_element_type_1, as_strided_1)
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_152: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(convert_element_type_1, as_strided_1)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(full_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_144: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(sub_152, as_strided_2);  sub_152 = None
        where_3: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(eq_170, full_default_8, mul_144);  eq_170 = full_default_8 = mul_144 = None

        # File: sampling_graph/core/candidates.py in change, code: is_dropped = (tokens.logits == -torch.inf) | (tokens.gaps == -torch.inf)
        eq_179: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Scalar(where_3, -inf);  where_3 = None
        bitwise_or_2: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(eq_167, eq_179);  eq_167 = eq_179 = None

        # File: sampling_graph/core/candidates.py in change, code: return shaped.masked_fill(is_dropped, -torch.inf)
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_134: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Tensor(convert_element_type_1, as_strided_1)
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_115: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(convert_element_type_1, as_strided_1);  as_strided_1 = None
        mul_109: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(sub_115, as_strided_2);  sub_115 = None
        where_2: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(eq_134, full_default_7, mul_109);  eq_134 = full_default_7 = mul_109 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_114: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(where_2, 1.4426950408889634);  where_2 = None
        exp2: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.exp2.default(mul_114);  mul_114 = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(getitem_1, 1);  getitem_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_min_4, [arg2_1, 1], [1, 1]);  clamp_min_4 = None

        # File: sampling_graph/stages/stateful.py in closeness, code: distance = (tokens.odds / mass - goal).abs() / 0.3
        div: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.div.Tensor(exp2, as_strided_4);  exp2 = as_strided_4 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: return candidates.reshape(closeness, candidates.mass(), (2 * target - average).clamp(0, 1))
        mul_90: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max, 2);  clamp_max = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_6: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_6, 1);  expand_6 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: return candidates.reshape(closeness, candidates.mass(), (2 * target - average).clamp(0, 1))
        sub_93: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(mul_90, unsqueeze_6);  mul_90 = None
        clamp_min_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(sub_93, 0);  sub_93 = None
        clamp_max_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_5, 1);  clamp_min_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max_4, [arg2_1, 1], [1, 1]);  clamp_max_4 = arg2_1 = None

        # File: sampling_graph/stages/stateful.py in closeness, code: distance = (tokens.odds / mass - goal).abs() / 0.3
        sub_128: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(div, as_strided_5);  div = as_strided_5 = None
        abs_1: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.abs.default(sub_128);  sub_128 = None
        div_1: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.div.Tensor(abs_1, 0.3);  abs_1 = None

        # File: sampling_graph/stages/stateful.py in closeness, code: return 5 - 10 * distance.square() / (1 + distance)
        pow_1: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.pow.Tensor_Scalar(div_1, 2)
        mul_129: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(pow_1, 10);  pow_1 = None
        add_313: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.add.Tensor(div_1, 1);  div_1 = None
        div_2: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.div.Tensor(mul_129, add_313);  mul_129 = add_313 = None
        sub_143: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(5, div_2);  div_2 = None

        # File: sampling_graph/core/candidates.py in change, code: shaped = shape(tokens, *own) / tokens.window.sharpness
        div_3: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.div.Tensor(sub_143, as_strided_2);  sub_143 = as_strided_2 = None

        # File: sampling_graph/core/candidates.py in change, code: return shaped.masked_fill(is_dropped, -torch.inf)
        where_4: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(bitwise_or_2, full_default_9, div_3);  bitwise_or_2 = full_default_9 = div_3 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_5: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(bitwise_and_9, where_4, convert_element_type_1);  bitwise_and_9 = where_4 = convert_element_type_1 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(getitem)

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(isnan_3, ge);  isnan_3 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(where, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_10, full_default_10, clamp_max_5);  bitwise_and_10 = full_default_10 = clamp_max_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_6, [arg0_1, 1]);  where_6 = None
        select_5: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None
        expand_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_6: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None
        full_default_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_4: "b8[batch][1]cpu" = torch.ops.aten.select.int(full_default_11, 1, 0);  full_default_11 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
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
        full_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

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
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(where_5, None, None, 'window/2 draw', [select_5, select_6, select_4, bitwise_xor_6], 0, 1);  where_5 = select_5 = select_6 = select_4 = bitwise_xor_6 = None
        getitem_3: "i64[batch, 1][1, 1]cpu" = run_rows_3[0]
        getitem_4: "b8[batch, 1][1, 1]cpu" = run_rows_3[1];  run_rows_3 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_12: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(getitem_3, [arg0_1, -1])

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(expand_12, 0)
        lt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(expand_12, arg5_1);  arg5_1 = None
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_2, lt_3);  ge_2 = lt_3 = None

        # File: sampling_graph/core/candidates.py in logprobs, code: gaps = self.window.gaps(self.backend.logits_at(token_ids * is_real))
        mul_173: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(expand_12, bitwise_and_11);  expand_12 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'logits_at', [mul_173], 0, 1);  mul_173 = None
        getitem_5: "f32[batch, 1][1, 1]cpu" = run_rows_4[0];  run_rows_4 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_14, ge);  full_default_14 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_12);  bitwise_and_12 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_15: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_4, full_default_15, where);  bitwise_not_4 = full_default_15 = where = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_9, [arg0_1, 1]);  where_9 = None
        select_7: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None
        expand_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  arg0_1 = None
        select_8: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_14, 1, 0);  expand_14 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_5 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'window/2 mass', [select_7, select_8], 0, 1);  arg6_1 = select_7 = select_8 = None
        getitem_6: "f32[batch, 1][1, 1]cpu" = run_rows_5[0];  run_rows_5 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_10: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_3, 1, 0);  getitem_3 = None
        select_11: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_4, 1, 0)

        # File: sampling_graph/stages/base.py in next_state, code: learns = valid if self.before.active is None else valid & self.before.active
        bitwise_and_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(getitem_4, ge);  getitem_4 = ge = None

        # File: sampling_graph/stages/stateful.py in next_state, code: return decay * average + (1 - decay) * before.logprobs(token_ids).exp()
        mul_169: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max_1, unsqueeze_6)
        sub_189: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(1, clamp_max_1);  clamp_max_1 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_222: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(getitem_5, getitem)
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_198: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(getitem_5, getitem);  getitem_5 = getitem = None
        mul_177: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_198, full_2);  sub_198 = full_2 = None
        where_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_222, full_default_12, mul_177);  eq_222 = full_default_12 = mul_177 = None

        # File: sampling_graph/core/candidates.py in logprobs, code: return gaps.where(is_real, -torch.inf) - self.mass().log()
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_11, where_7, full_default_13);  bitwise_and_11 = where_7 = full_default_13 = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(getitem_6, 1);  getitem_6 = None

        # File: sampling_graph/core/candidates.py in logprobs, code: return gaps.where(is_real, -torch.inf) - self.mass().log()
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(clamp_min_6);  clamp_min_6 = None
        sub_216: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(where_8, log);  where_8 = log = None

        # File: sampling_graph/stages/stateful.py in next_state, code: return decay * average + (1 - decay) * before.logprobs(token_ids).exp()
        exp: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.exp.default(sub_216);  sub_216 = None
        mul_193: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_189, exp);  sub_189 = exp = None
        add_492: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(mul_169, mul_193);  mul_169 = mul_193 = None

        # File: sampling_graph/stages/base.py in next_state, code: return torch.where(learns, learnt, self.state())[:, 0]
        where_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_13, add_492, unsqueeze_6);  bitwise_and_13 = add_492 = unsqueeze_6 = None
        select_9: "f32[batch][1]cpu" = torch.ops.aten.select.int(where_10, 1, 0);  where_10 = None
        return (select_10, select_11, select_9)
