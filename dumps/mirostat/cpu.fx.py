# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "c0de24886cd3"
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
# costs.kernels = "5"
# costs.launches = "10"
# costs.bytes_read = "73*batch"
# costs.bytes_written = "65*batch"
# costs.temporary_bytes = "45*batch"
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

        # File: sampling_graph/stages/stateful.py in <lambda>, code: tau: Annotated[float | Tensor, Real("mirostat_tau", off=-1, on=lambda tau: tau >= 0)]
        ge: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(unsqueeze_1, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_3, ge);  full_default_3 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_6);  bitwise_and_6 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_4: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(unsqueeze_1)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min)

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
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg2_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'window/2 mass', [select_2, select_3], 0, 1);  select_2 = select_3 = None
        getitem_1: "f32[batch, 1][1, 1]cpu" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(getitem)

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(isnan_3, ge);  isnan_3 = None

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_8, full_default_8, where);  bitwise_and_8 = full_default_8 = where = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_15: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_3, [arg0_1, 1])
        select_10: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_15, 1, 0);  expand_15 = None
        expand_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_11: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_16, 1, 0);  expand_16 = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(getitem_1, 1);  getitem_1 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: return candidates.keep_gaps(candidates.mass().log() - mu * math.log(2))
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(clamp_min_2);  clamp_min_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_6: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_6, 1);  expand_6 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: return candidates.keep_gaps(candidates.mass().log() - mu * math.log(2))
        mul_83: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(unsqueeze_5, 0.6931471805599453)
        sub_86: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(log, mul_83);  log = mul_83 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(sub_86, [arg0_1, 1])
        select_12: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_17, 1, 0);  expand_17 = None
        expand_18: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_13: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_18, 1, 0);  expand_18 = None

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_default_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_5, ge);  full_default_5 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_default_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_7, full_default_6, full_default_7);  bitwise_and_7 = full_default_6 = full_default_7 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_19: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_2, [arg0_1, 1])
        select_14: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_19, 1, 0);  expand_19 = None
        full_default_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_9: "b8[batch][1]cpu" = torch.ops.aten.select.int(full_default_9, 1, 0);  full_default_9 = None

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
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'window/2 cut_gap/3 draw', [select_10, select_11, select_12, select_13, select_14, select_9, bitwise_xor_6], 0, 1);  select_10 = select_11 = select_12 = select_13 = select_14 = select_9 = bitwise_xor_6 = None
        getitem_3: "i64[batch, 1][1, 1]cpu" = run_rows_3[0]
        getitem_4: "b8[batch, 1][1, 1]cpu" = run_rows_3[1];  run_rows_3 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_20: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(getitem_3, [arg0_1, -1])

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(expand_20, 0)
        lt_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(expand_20, arg5_1);  arg5_1 = None
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_1, lt_4);  ge_1 = lt_4 = None

        # File: sampling_graph/core/candidates.py in logprobs, code: gaps = self.window.gaps(self.backend.logits_at(token_ids * is_real))
        mul_123: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(expand_20, bitwise_and_9);  expand_20 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'logits_at', [mul_123], 0, 1);  mul_123 = None
        getitem_5: "f32[batch, 1][1, 1]cpu" = run_rows_4[0];  run_rows_4 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_12, ge);  full_default_12 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_10);  bitwise_and_10 = None

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_3, full_default_13, where_3);  bitwise_not_3 = full_default_13 = where_3 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_21: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_7, [arg0_1, 1]);  where_7 = None
        select_15: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_21, 1, 0);  expand_21 = None
        expand_22: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_16: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_22, 1, 0);  expand_22 = None
        expand_23: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(sub_86, [arg0_1, 1]);  sub_86 = None
        select_17: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_23, 1, 0);  expand_23 = None
        expand_24: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_18: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_24, 1, 0);  expand_24 = None
        expand_25: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_2, [arg0_1, 1]);  where_2 = arg0_1 = None
        select_19: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_25, 1, 0);  expand_25 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_5 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'window/2 cut_gap/3 mass', [select_15, select_16, select_17, select_18, select_19], 0, 1);  arg6_1 = select_15 = select_16 = select_17 = select_18 = select_19 = None
        getitem_6: "f32[batch, 1][1, 1]cpu" = run_rows_5[0];  run_rows_5 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_21: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_3, 1, 0);  getitem_3 = None
        select_22: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_4, 1, 0)

        # File: sampling_graph/stages/base.py in next_state, code: learns = valid if self.before.active is None else valid & self.before.active
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(getitem_4, ge);  getitem_4 = ge = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_153: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(getitem_5, getitem)
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_139: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(getitem_5, getitem);  getitem_5 = getitem = None
        mul_127: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_139, full_2);  sub_139 = full_2 = None
        where_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_153, full_default_10, mul_127);  eq_153 = full_default_10 = mul_127 = None

        # File: sampling_graph/core/candidates.py in logprobs, code: return gaps.where(is_real, -torch.inf) - self.mass().log()
        full_default_11: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_9, where_5, full_default_11);  bitwise_and_9 = where_5 = full_default_11 = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(getitem_6, 1);  getitem_6 = None

        # File: sampling_graph/core/candidates.py in logprobs, code: return gaps.where(is_real, -torch.inf) - self.mass().log()
        log_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(clamp_min_3);  clamp_min_3 = None
        sub_167: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(where_6, log_1);  where_6 = log_1 = None

        # File: sampling_graph/stages/stateful.py in next_state, code: return mu - eta * (-after.logprobs(token_ids) / math.log(2) - tau)
        neg: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(sub_167);  sub_167 = None
        div: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(neg, 0.6931471805599453);  neg = None
        sub_171: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(div, unsqueeze_1);  div = unsqueeze_1 = None
        mul_155: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_min, sub_171);  clamp_min = sub_171 = None
        sub_174: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(unsqueeze_5, mul_155);  mul_155 = None

        # File: sampling_graph/stages/base.py in next_state, code: return torch.where(learns, learnt, self.state())[:, 0]
        where_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_11, sub_174, unsqueeze_5);  bitwise_and_11 = sub_174 = unsqueeze_5 = None
        select_20: "f32[batch][1]cpu" = torch.ops.aten.select.int(where_9, 1, 0);  where_9 = None
        return (select_21, select_22, select_20)
