# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "d738ade3f1bd"
# arguments = [2, 3, 4, 5, 6, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.length = 1024
# sizes.ids = 12
# specialised = []
# guards = ["Ne(s7, 0)", "Ne(s7, 2)", "s7 + 1 >= 2", "s7 <= 2", "vocab <= 16777216"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "2"
# costs.launches = "4"
# costs.bytes_read = "32*batch*ids + 32*batch*length + 32*batch"
# costs.bytes_written = "28*batch*ids + 28*batch*length + 17*batch"
# costs.temporary_bytes = "40*batch*ids + 40*batch*length + 17*batch"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(length)", arg2_1: "i64[batch, length][length, 1]cpu", arg3_1: "Sym(batch)", arg4_1: "Sym(ids)", arg5_1: "i64[batch, ids][ids, 1]cpu", arg6_1: "f32[batch][1]cpu", arg7_1: "f32[batch][1]cpu", arg8_1: "f32[batch][1]cpu", arg9_1: "Sym(vocab)", arg10_1: "bf16[batch, vocab][vocab, 1]cpu", arg11_1: "i64[batch][1]cpu"):
        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg3_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_1 = None

        # File: sampling_graph/core/history.py in counts, code: token_ids = torch.cat([prompt._token_ids, self._token_ids], dim=1)
        cat: "i64[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.cat.default([arg2_1, arg5_1], 1);  arg2_1 = arg5_1 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_4: "i64[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.expand.default(cat, [arg0_1, -1])

        # File: sampling_graph/backends/kernel.py in edited, code: ids = token_ids.clamp(-(2**31), 2**31 - 1)
        clamp_min: "i64[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.clamp_min.default(expand_4, -2147483648);  expand_4 = None
        clamp_max: "i64[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 2147483647);  clamp_min = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        lshift: "i64[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.__lshift__.Scalar(clamp_max, 32);  clamp_max = None

        # File: sampling_graph/core/history.py in counts, code: in_output = [torch.zeros_like(prompt._token_ids), torch.ones_like(self._token_ids)]
        full_default_3: "i64[batch, length][length, 1]cpu" = torch.ops.aten.full.default([arg0_1, arg1_1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_4: "i64[batch, ids][ids, 1]cpu" = torch.ops.aten.full.default([arg0_1, arg4_1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/history.py in counts, code: return token_ids, torch.cat(in_output, dim=1)
        cat_1: "i64[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.cat.default([full_default_3, full_default_4], 1);  full_default_3 = full_default_4 = None

        # File: sampling_graph/stages/history.py in narrow, code: return candidates.edit(token_ids, penalise, counts.float(), "sum").reject(~is_usable)
        convert_element_type: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.prims.convert_element_type.default(cat_1, torch.float32);  cat_1 = None

        # File: sampling_graph/core/history.py in counts, code: token_ids = torch.cat([prompt._token_ids, self._token_ids], dim=1)
        sym_size_int_15: "Sym(length + ids)" = torch.ops.aten.sym_size.int(cat, 1);  cat = None

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        expand_5: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.expand.default(convert_element_type, [arg0_1, sym_size_int_15]);  convert_element_type = sym_size_int_15 = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        view: "i32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.view.dtype(expand_5, torch.int32);  expand_5 = None
        convert_element_type_1: "i64[batch, length + ids][length + ids, 1]cpu" = torch.ops.prims.convert_element_type.default(view, torch.int64);  view = None
        bitwise_and_7: "i64[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(convert_element_type_1, 4294967295);  convert_element_type_1 = None
        bitwise_or_4: "i64[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(lshift, bitwise_and_7);  lshift = bitwise_and_7 = None

        # File: sampling_graph/backends/kernel.py in edited, code: token_ids, before, amounts = own._ask(reduce, None, entries, width=entries.shape[1])
        sym_sum: "Sym(length + ids)" = torch.sym_sum((arg1_1, arg4_1));  arg1_1 = arg4_1 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg10_1, None, None, 'sum', [bitwise_or_4], 0, sym_sum);  bitwise_or_4 = sym_sum = None
        getitem_1: "i64[batch, length + ids][length + ids, 1]cpu" = run_rows_1[0]
        getitem_2: "f32[batch, length + ids][length + ids, 1]cpu" = run_rows_1[1]
        getitem_3: "f32[batch, length + ids][length + ids, 1]cpu" = run_rows_1[2];  run_rows_1 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt_3: "b8[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.gt.Scalar(getitem_2, -inf)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(unsqueeze_1, 1)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(unsqueeze_2, 0)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(ne, ne_1);  ne = ne_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg8_1, [arg0_1]);  arg8_1 = None
        unsqueeze_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(unsqueeze_3, 0)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(bitwise_or, ne_2);  bitwise_or = ne_2 = None

        # File: sampling_graph/stages/history.py in penalise, code: logits = torch.where(logits > 0, logits / repetition, logits * repetition)
        gt_1: "b8[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.gt.Scalar(getitem_2, 0)
        div: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.div.Tensor(getitem_2, unsqueeze_1)
        mul_110: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.mul.Tensor(getitem_2, unsqueeze_1)
        where_1: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.where.self(gt_1, div, mul_110);  gt_1 = div = mul_110 = None

        # File: sampling_graph/stages/history.py in penalise, code: cost = frequency * counts + torch.where(counts > 0, presence, 0)
        mul_115: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.mul.Tensor(unsqueeze_2, getitem_3)
        gt_2: "b8[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.gt.Scalar(getitem_3, 0);  getitem_3 = None
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.where.self(gt_2, unsqueeze_3, full_default_5);  gt_2 = full_default_5 = None
        add_257: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.add.Tensor(mul_115, where_2);  mul_115 = where_2 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg3_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg3_1 = None

        # File: sampling_graph/stages/history.py in penalise, code: return _lowered(logits, cost / candidates.window.sharpness)
        div_1: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.div.Tensor(add_257, full_2);  add_257 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_1: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.clamp_min.default(div_1, -3.4028234663852886e+38);  div_1 = None
        clamp_max_1: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_1, 3.4028234663852886e+38);  clamp_min_1 = None

        # File: sampling_graph/stages/history.py in _lowered, code: return (logits - finite(cost)).clamp(min=torch.finfo(torch.float32).min)
        sub_130: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.sub.Tensor(where_1, clamp_max_1);  where_1 = clamp_max_1 = None
        clamp_min_2: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.clamp_min.default(sub_130, -3.4028234663852886e+38);  sub_130 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_3: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.where.self(bitwise_or_2, clamp_min_2, getitem_2);  bitwise_or_2 = clamp_min_2 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_4: "f32[batch, length + ids][length + ids, 1]cpu" = torch.ops.aten.where.self(gt_3, where_3, getitem_2);  gt_3 = where_3 = getitem_2 = None

        # File: sampling_graph/stages/history.py in narrow, code: is_usable = (repetition > 0) & (repetition + frequency + presence).isfinite()
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_1, 0)
        add_174: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze_1, unsqueeze_2)
        add_178: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(add_174, unsqueeze_3);  add_174 = None
        eq_99: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(add_178, add_178)
        abs_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.abs.default(add_178);  add_178 = None
        ne_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(abs_1, inf);  abs_1 = None
        mul_80: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(eq_99, ne_5);  eq_99 = ne_5 = None
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(gt, mul_80);  gt = mul_80 = None

        # File: sampling_graph/stages/history.py in narrow, code: return candidates.edit(token_ids, penalise, counts.float(), "sum").reject(~is_usable)
        bitwise_not: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_6);  bitwise_and_6 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(unsqueeze_1);  unsqueeze_1 = None
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(unsqueeze_2);  unsqueeze_2 = None

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(isnan, isnan_1);  isnan = isnan_1 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(unsqueeze_3);  unsqueeze_3 = None

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(bitwise_or_1, isnan_2);  bitwise_or_1 = isnan_2 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_2: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or_3, full_default_2, full_default_1);  bitwise_or_3 = full_default_2 = full_default_1 = None

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(where, -3.4028234663852886e+38);  where = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not, full_default_6, clamp_max_2);  bitwise_not = full_default_6 = clamp_max_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_5, [arg0_1, 1]);  where_5 = None
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None
        expand_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_4: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None
        full_default_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_2: "b8[batch][1]cpu" = torch.ops.aten.select.int(full_default_7, 1, 0);  full_default_7 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg11_1, [arg0_1]);  arg11_1 = None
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
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg10_1, None, None, 'set/2 window/2 draw', [getitem_1, where_4, select_3, select_4, select_2, bitwise_xor_6], 0, 1);  arg10_1 = getitem_1 = where_4 = select_3 = select_4 = select_2 = bitwise_xor_6 = None
        getitem_5: "i64[batch, 1][1, 1]cpu" = run_rows_3[0]
        getitem_6: "b8[batch, 1][1, 1]cpu" = run_rows_3[1];  run_rows_3 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_5: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_5, 1, 0);  getitem_5 = None
        select_6: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_6, 1, 0);  getitem_6 = None
        return (select_5, select_6)
