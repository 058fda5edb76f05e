# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "6c826f0bd17f"
# arguments = [2, 3, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "3"
# costs.launches = "7"
# costs.bytes_read = "44*batch"
# costs.bytes_written = "57*batch"
# costs.temporary_bytes = "45*batch"
# costs.random_numbers = "batch"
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

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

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

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(bitwise_xor_6, 1)
        bitwise_xor_7: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_3, 8589934592);  unsqueeze_3 = None

        # File: sampling_graph/core/candidates.py in uniform, code: index = torch.arange(n, device=self.keys.device)
        iota: "i64[1][1]cpu" = torch.ops.prims.iota.default(1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_7, iota);  bitwise_xor_7 = iota = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_149: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_8, 1);  bitwise_xor_8 = None
        mul_66: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(add_149, -7046029254386353131);  add_149 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_66, 30)
        bitwise_and_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_6, 17179869183);  rshift_6 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_9: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_66, bitwise_and_6);  mul_66 = bitwise_and_6 = None
        mul_71: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_9, -4658895280553007687);  bitwise_xor_9 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_7: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_71, 27)
        bitwise_and_7: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_7, 137438953471);  rshift_7 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_10: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_71, bitwise_and_7);  mul_71 = bitwise_and_7 = None
        mul_76: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_10, -7723592293110705685);  bitwise_xor_10 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_76, 31)
        bitwise_and_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_8, 8589934591);  rshift_8 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_11: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_76, bitwise_and_8);  mul_76 = bitwise_and_8 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_9: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_11, 1);  bitwise_xor_11 = None
        bitwise_and_9: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_9, 9223372036854775807);  rshift_9 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_9, torch.float32);  bitwise_and_9 = None
        add_198: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type, 0.5);  convert_element_type = None
        mul_85: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(add_198, 1.0842021724855044e-19);  add_198 = None
        clamp_max_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_85, 0.9999999403953552);  mul_85 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_1, 1);  clamp_min_1 = None

        # File: sampling_graph/stages/central.py in narrow, code: candidates = candidates.only((candidates.uniform() < probability) & ~candidates.greedy)
        lt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Tensor(clamp_max_2, clamp_max_1);  clamp_max_2 = None
        full_default_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(lt_2, full_default_3);  lt_2 = full_default_3 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_max_1, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_10, ne);  bitwise_and_10 = None
        bitwise_and_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_4, bitwise_and_11);  full_default_4 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_12);  bitwise_and_12 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 1);  clamp_min = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max)
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max_1);  clamp_max_1 = None

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(isnan, isnan_1);  isnan = isnan_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_2: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_2, full_default_1);  bitwise_or = full_default_2 = full_default_1 = None
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_2, full_default_5, where);  bitwise_not_2 = full_default_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_1, [arg0_1, 1]);  where_1 = None
        select_2: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg2_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'window/2 mass', [select_2, select_3], 0, 1);  select_2 = select_3 = None
        getitem_1: "f32[batch, 1][1, 1]cpu" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_9, bitwise_and_11);  full_default_9 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_14);  bitwise_and_14 = None

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_4, full_default_10, where);  bitwise_not_4 = full_default_10 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_3, [arg0_1, 1]);  where_3 = None
        select_9: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None
        expand_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_10: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(getitem_1, 1);  getitem_1 = None

        # File: sampling_graph/stages/central.py in narrow, code: likely = candidates.keep_odds(threshold * candidates.mass())
        mul_97: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max, clamp_min_2);  clamp_max = clamp_min_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(mul_97, [arg0_1, 1]);  mul_97 = None
        select_11: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None
        expand_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_12: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_default_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_6, bitwise_and_11);  full_default_6 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_default_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_13, full_default_7, full_default_8);  bitwise_and_13 = full_default_7 = full_default_8 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_2, [arg0_1, 1]);  where_2 = None
        select_13: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_14, 1, 0);  expand_14 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'window/2 cut_odds/3 least', [select_9, select_10, select_11, select_12, select_13], 0, 1);  select_9 = select_10 = select_11 = select_12 = select_13 = None
        getitem_3: "f32[batch, 1][1, 1]cpu" = run_rows_3[0];  run_rows_3 = None

        # File: sampling_graph/core/candidates.py in drop_above, code: ceiling = ceiling.float().where(self._active(~self.greedy), torch.inf)
        full_default_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_15: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_11, bitwise_and_11);  full_default_11 = bitwise_and_11 = None

        # File: sampling_graph/core/candidates.py in drop_above, code: ceiling = ceiling.float().where(self._active(~self.greedy), torch.inf)
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_15, getitem_3, full_default_12);  bitwise_and_15 = getitem_3 = full_default_12 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_15: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_5, [arg0_1, 1]);  where_5 = None
        select_14: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_15, 1, 0);  expand_15 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(getitem);  getitem = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_16: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(isnan_2, ne);  isnan_2 = ne = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_16, full_default_13, where);  bitwise_and_16 = full_default_13 = where = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_6, [arg0_1, 1]);  where_6 = None
        select_16: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_17, 1, 0);  expand_17 = None
        expand_18: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_17: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_18, 1, 0);  expand_18 = None
        full_default_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg0_1 = None
        select_15: "b8[batch][1]cpu" = torch.ops.aten.select.int(full_default_14, 1, 0);  full_default_14 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_5 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'below/1 window/2 draw', [select_14, select_16, select_17, select_15, bitwise_xor_6], 0, 1);  arg5_1 = select_14 = select_16 = select_17 = select_15 = bitwise_xor_6 = None
        getitem_5: "i64[batch, 1][1, 1]cpu" = run_rows_5[0]
        getitem_6: "b8[batch, 1][1, 1]cpu" = run_rows_5[1];  run_rows_5 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_18: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_5, 1, 0);  getitem_5 = None
        select_19: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_6, 1, 0);  getitem_6 = None
        return (select_18, select_19)
