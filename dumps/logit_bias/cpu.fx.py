# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "22b6486790e4"
# arguments = [2, 3, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.ids = 12
# specialised = []
# guards = ["Ne(s4, 0)", "Ne(s4, 2)", "s4 + 1 >= 2", "s4 <= 2", "vocab <= 16777216"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "2"
# costs.launches = "4"
# costs.bytes_read = "28*batch*ids + 8*batch"
# costs.bytes_written = "12*batch*ids + 17*batch"
# costs.temporary_bytes = "24*batch*ids + 18*batch"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(ids)", arg2_1: "i64[batch, ids][ids, 1]cpu", arg3_1: "Sym(batch)", arg4_1: "Sym(ids)", arg5_1: "f32[batch, ids][ids, 1]cpu", arg6_1: "Sym(vocab)", arg7_1: "bf16[batch, vocab][vocab, 1]cpu", arg8_1: "i64[batch][1]cpu"):
        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg3_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_1 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.ge.Scalar(arg2_1, 0)
        lt_2: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.lt.Scalar(arg2_1, arg6_1);  arg6_1 = None
        bitwise_and_6: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge, lt_2);  ge = lt_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return token_ids.where(is_token(token_ids, vocab), -1)
        full_default_1: "i64[][]cpu" = torch.ops.aten.full.default([], -1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where: "i64[batch, ids][ids, 1]cpu" = torch.ops.aten.where.self(bitwise_and_6, arg2_1, full_default_1);  bitwise_and_6 = arg2_1 = full_default_1 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_1: "i64[batch, ids][ids, 1]cpu" = torch.ops.aten.expand.default(where, [arg0_1, -1])

        # File: sampling_graph/backends/kernel.py in edited, code: ids = token_ids.clamp(-(2**31), 2**31 - 1)
        clamp_min: "i64[batch, ids][ids, 1]cpu" = torch.ops.aten.clamp_min.default(expand_1, -2147483648);  expand_1 = None
        clamp_max: "i64[batch, ids][ids, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 2147483647);  clamp_min = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        lshift: "i64[batch, ids][ids, 1]cpu" = torch.ops.aten.__lshift__.Scalar(clamp_max, 32);  clamp_max = None

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        expand_2: "f32[batch, ids][ids, 1]cpu" = torch.ops.aten.expand.default(arg5_1, [arg0_1, arg4_1]);  arg5_1 = arg4_1 = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        view: "i32[batch, ids][ids, 1]cpu" = torch.ops.aten.view.dtype(expand_2, torch.int32);  expand_2 = None
        convert_element_type: "i64[batch, ids][ids, 1]cpu" = torch.ops.prims.convert_element_type.default(view, torch.int64);  view = None
        bitwise_and_7: "i64[batch, ids][ids, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(convert_element_type, 4294967295);  convert_element_type = None
        bitwise_or: "i64[batch, ids][ids, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(lshift, bitwise_and_7);  lshift = bitwise_and_7 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, None, 'sum', [bitwise_or], 0, arg1_1);  bitwise_or = arg1_1 = None
        getitem_1: "i64[batch, ids][ids, 1]cpu" = run_rows_1[0]
        getitem_2: "f32[batch, ids][ids, 1]cpu" = run_rows_1[1]
        getitem_3: "f32[batch, ids][ids, 1]cpu" = run_rows_1[2];  run_rows_1 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg3_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg3_1 = None

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_46: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(full_2, -3.4028234663852886e+38)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_46, -3.4028234663852886e+38);  mul_46 = clamp_max_1 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.gt.Scalar(getitem_2, -inf)

        # File: sampling_graph/stages/parameters.py in is_on, code: return (value >= 0).flatten(1).any(1, True) if isinstance(value, Tensor) else len(value) > 0
        ge_1: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.ge.Scalar(where, 0);  where = None
        any_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.any.dim(ge_1, 1, True);  ge_1 = None

        # File: sampling_graph/core/candidates.py in change, code: return torch.where(bias == -torch.inf, bias, logits + bias / self.window.sharpness)
        eq_84: "b8[batch, ids][ids, 1]cpu" = torch.ops.aten.eq.Scalar(getitem_3, -inf)
        div: "f32[batch, ids][ids, 1]cpu" = torch.ops.aten.div.Tensor(getitem_3, full_2)
        add_159: "f32[batch, ids][ids, 1]cpu" = torch.ops.aten.add.Tensor(getitem_2, div);  div = None
        where_1: "f32[batch, ids][ids, 1]cpu" = torch.ops.aten.where.self(eq_84, getitem_3, add_159);  eq_84 = getitem_3 = add_159 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_2: "f32[batch, ids][ids, 1]cpu" = torch.ops.aten.where.self(any_1, where_1, getitem_2);  any_1 = where_1 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_3: "f32[batch, ids][ids, 1]cpu" = torch.ops.aten.where.self(gt, where_2, getitem_2);  gt = where_2 = getitem_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        full_default_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(full_default_3, 1, 0);  full_default_3 = None
        expand_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_4: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None
        full_default_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_2: "b8[batch][1]cpu" = torch.ops.aten.select.int(full_default_2, 1, 0);  full_default_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg8_1, [arg0_1]);  arg8_1 = None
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
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, None, 'set/2 window/2 draw', [getitem_1, where_3, select_3, select_4, select_2, bitwise_xor_6], 0, 1);  arg7_1 = getitem_1 = where_3 = select_3 = select_4 = select_2 = bitwise_xor_6 = None
        getitem_5: "i64[batch, 1][1, 1]cpu" = run_rows_3[0]
        getitem_6: "b8[batch, 1][1, 1]cpu" = run_rows_3[1];  run_rows_3 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_5: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_5, 1, 0);  getitem_5 = None
        select_6: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_6, 1, 0);  getitem_6 = None
        return (select_5, select_6)
