# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "026e675f69ca"
# arguments = [2, 3, 4, 5, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.length = 1024
# specialised = []
# guards = ["Ne(batch, length + 1)", "Ne(s5, 0)", "Ne(s5, 2)", "s5 + 1 >= 2", "s5 <= 2", "vocab <= 16777216"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "2"
# costs.launches = "6"
# costs.bytes_read = "24*batch*length + 56*batch"
# costs.bytes_written = "12*batch*length + 29*batch"
# costs.temporary_bytes = "32*batch*length + 61*batch"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(length)", arg2_1: "i64[batch, length][length, 1]cpu", arg3_1: "Sym(batch)", arg4_1: "f32[batch][1]cpu", arg5_1: "f32[batch][1]cpu", arg6_1: "i64[batch][1]cpu", arg7_1: "Sym(vocab)", arg8_1: "bf16[batch, vocab][vocab, 1]cpu", arg9_1: "i64[batch][1]cpu"):
        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg3_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_3 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/history.py in <lambda>, code: @by_kernel(lambda token_ids, _: token_ids.shape[1] + 1)
        add_147: "Sym(length + 1)" = arg1_1 + 1;  arg1_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(empty, None, empty, 'newest_first', [arg2_1], arg7_1, add_147);  empty = arg2_1 = arg7_1 = None
        getitem_1: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(empty_1, None, empty_1, 'repeat_lengths', [getitem_1], 0, add_147);  empty_1 = None
        getitem_2: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_2[0];  run_rows_2 = None

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: return tokens, lengths.masked_fill((breaks < 0) | (ages >= size - 1), -1)
        full_default_7: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.full.default([arg0_1, add_147], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: ages = torch.arange(tokens.shape[1], device=tokens.device)
        iota: "i64[length + 1][1]cpu" = torch.ops.prims.iota.default(add_147, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: size = torch.where(window > 0, size.minimum(window), size)
        full_default_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: size = (tokens >= 0).sum(dim=-1, keepdim=True)
        ge_1: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.ge.Scalar(getitem_1, 0)
        sum_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(ge_1, [-1], True);  ge_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_default_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: size = torch.where(window > 0, size.minimum(window), size)
        minimum: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(sum_1, full_default_1);  full_default_1 = None
        where_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(full_default_4, minimum, sum_1);  full_default_4 = minimum = sum_1 = None

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: return tokens, lengths.masked_fill((breaks < 0) | (ages >= size - 1), -1)
        sub_102: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(where_1, 1)
        ge_2: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.ge.Tensor(iota, sub_102);  sub_102 = None
        bitwise_or_1: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(full_default_7, ge_2);  full_default_7 = ge_2 = None
        full_default_8: "i64[][]cpu" = torch.ops.aten.full.default([], -1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: is_break = (breaks != 0) & (ages + breaks <= size)
        full_default_6: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.full.default([arg0_1, add_147], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/history.py in breaks, code: breaks = torch.zeros_like(tokens)
        full_default_5: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.full.default([arg0_1, add_147], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: is_break = (breaks != 0) & (ages + breaks <= size)
        add_184: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.add.Tensor(iota, full_default_5);  full_default_5 = None
        le_6: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.le.Tensor(add_184, where_1);  add_184 = None
        bitwise_and_6: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_6, le_6);  full_default_6 = le_6 = None

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: unbroken = torch.where(is_break, ages, size).amin(dim=-1, keepdim=True)
        where_2: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_6, iota, where_1);  bitwise_and_6 = None
        amin: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(where_2, [-1], True);  where_2 = None

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: lengths = lengths.minimum(unbroken).minimum(size - 1 - ages)
        minimum_1: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.minimum.default(getitem_2, amin);  getitem_2 = amin = None
        sub_93: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(where_1, 1);  where_1 = None
        sub_95: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.sub.Tensor(sub_93, iota);  sub_93 = iota = None
        minimum_2: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.minimum.default(minimum_1, sub_95);  minimum_1 = sub_95 = None

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: return tokens, lengths.masked_fill((breaks < 0) | (ages >= size - 1), -1)
        where_3: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(bitwise_or_1, full_default_8, minimum_2);  bitwise_or_1 = full_default_8 = minimum_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
        unsqueeze_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/history.py in narrow, code: excess = lengths - allowed_length.clamp(min=0)
        clamp_min_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_3, 0);  unsqueeze_3 = None
        sub_111: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.sub.Tensor(where_3, clamp_min_1);  where_3 = clamp_min_1 = None

        # File: sampling_graph/stages/history.py in narrow, code: tokens.where(excess >= 0, -1), penalise, costs, "amax"
        ge_4: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.ge.Scalar(sub_111, 0)
        full_default_10: "i64[][]cpu" = torch.ops.aten.full.default([], -1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_5: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(ge_4, getitem_1, full_default_10);  ge_4 = getitem_1 = full_default_10 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_4: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.expand.default(where_5, [arg0_1, -1]);  where_5 = None

        # File: sampling_graph/backends/kernel.py in edited, code: ids = token_ids.clamp(-(2**31), 2**31 - 1)
        clamp_min_3: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.clamp_min.default(expand_4, -2147483648);  expand_4 = None
        clamp_max_1: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_3, 2147483647);  clamp_min_3 = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        lshift: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(clamp_max_1, 32);  clamp_max_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/history.py in narrow, code: costs = finite(multiplier * power(base, excess.minimum((88.72 / base.log()).floor())))
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(unsqueeze_2)
        reciprocal: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.reciprocal.default(log);  log = None
        mul_110: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(reciprocal, 88.72);  reciprocal = None
        floor: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.floor.default(mul_110);  mul_110 = None
        minimum_3: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.minimum.default(sub_111, floor);  sub_111 = floor = None

        # File: sampling_graph/numerics/floats.py in power, code: return torch.where(exponent == 0, 0, exponent * base.log()).exp()
        eq_127: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.eq.Scalar(minimum_3, 0)
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        log_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(unsqueeze_2)
        mul_117: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.mul.Tensor(minimum_3, log_1);  minimum_3 = log_1 = None
        where_4: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(eq_127, full_default_9, mul_117);  eq_127 = full_default_9 = mul_117 = None
        exp: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.exp.default(where_4);  where_4 = None

        # File: sampling_graph/stages/history.py in narrow, code: costs = finite(multiplier * power(base, excess.minimum((88.72 / base.log()).floor())))
        mul_124: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_min, exp);  exp = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_2: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.clamp_min.default(mul_124, -3.4028234663852886e+38);  mul_124 = None
        clamp_max: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_2, 3.4028234663852886e+38);  clamp_min_2 = None

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        expand_5: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.expand.default(clamp_max, [arg0_1, add_147]);  clamp_max = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        view: "i32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.view.dtype(expand_5, torch.int32);  expand_5 = None
        convert_element_type: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(view, torch.int64);  view = None
        bitwise_and_8: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(convert_element_type, 4294967295);  convert_element_type = None
        bitwise_or_2: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(lshift, bitwise_and_8);  lshift = bitwise_and_8 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg8_1, None, None, 'amax', [bitwise_or_2], 0, add_147);  bitwise_or_2 = add_147 = None
        getitem_3: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_3[0]
        getitem_4: "f32[batch, length + 1][length + 1, 1]cpu" = run_rows_3[1]
        getitem_5: "f32[batch, length + 1][length + 1, 1]cpu" = run_rows_3[2];  run_rows_3 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt_1: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.gt.Scalar(getitem_4, -inf)

        # File: sampling_graph/stages/history.py in narrow, code: return candidates.only(base >= 1).edit(
        ge_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(unsqueeze_2, 1)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_min, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_3, ne);  ge_3 = ne = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg3_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg3_1 = None

        # File: sampling_graph/stages/history.py in penalise, code: return _lowered(logits, cost / candidates.window.sharpness)
        div: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.div.Tensor(getitem_5, full_2);  getitem_5 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_4: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.clamp_min.default(div, -3.4028234663852886e+38);  div = None
        clamp_max_2: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_4, 3.4028234663852886e+38);  clamp_min_4 = None

        # File: sampling_graph/stages/history.py in _lowered, code: return (logits - finite(cost)).clamp(min=torch.finfo(torch.float32).min)
        sub_167: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.sub.Tensor(getitem_4, clamp_max_2);  clamp_max_2 = None
        clamp_min_5: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.clamp_min.default(sub_167, -3.4028234663852886e+38);  sub_167 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_6: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_7, clamp_min_5, getitem_4);  bitwise_and_7 = clamp_min_5 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_7: "f32[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(gt_1, where_6, getitem_4);  gt_1 = where_6 = getitem_4 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min);  clamp_min = None
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(unsqueeze_2);  unsqueeze_2 = None

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(isnan, isnan_1);  isnan = isnan_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_3: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_3, full_default_2);  bitwise_or = full_default_3 = full_default_2 = None

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(where, -3.4028234663852886e+38);  where = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(clamp_max_3, [arg0_1, 1]);  clamp_max_3 = None
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None
        expand_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_4: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None
        full_default_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_2: "b8[batch][1]cpu" = torch.ops.aten.select.int(full_default_11, 1, 0);  full_default_11 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg9_1, [arg0_1]);  arg9_1 = None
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
        run_rows_5 = torch.ops.sampling_graph.run_rows.default(arg8_1, None, None, 'set/2 window/2 draw', [getitem_3, where_7, select_3, select_4, select_2, bitwise_xor_6], 0, 1);  arg8_1 = getitem_3 = where_7 = select_3 = select_4 = select_2 = bitwise_xor_6 = None
        getitem_7: "i64[batch, 1][1, 1]cpu" = run_rows_5[0]
        getitem_8: "b8[batch, 1][1, 1]cpu" = run_rows_5[1];  run_rows_5 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_5: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_7, 1, 0);  getitem_7 = None
        select_6: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_8, 1, 0);  getitem_8 = None
        return (select_5, select_6)
