# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "686dbe24a59b"
# arguments = [2, 3, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "(((vocab + 255)//256)) >= 6", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 1281", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "4"
# costs.launches = "7"
# costs.passes = "1"
# costs.bytes_read = "2*batch*vocab + 8*batch*floor(vocab/256 + 255/256) + 64*batch"
# costs.bytes_written = "28*batch*floor(vocab/256 + 255/256) + 20*batch"
# costs.temporary_bytes = "12*batch*floor(vocab/256 + 255/256) + 28*batch"
# costs.random_numbers = "batch"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cuda:0", arg4_1: "Sym(vocab)", arg5_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg6_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg4_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg4_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_2: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_168: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_3: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_5: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.int64);  view_3 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_5, 1);  convert_element_type_5 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_164: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 0);  iota_2 = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_102: "i64[batch][1]cuda:0" = torch.ops.aten.add.Tensor(select, 1)
        mul_68: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(add_102, -7046029254386353131);  add_102 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_68, 30)
        bitwise_and: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_68, bitwise_and);  mul_68 = bitwise_and = None
        mul_73: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_73, 27)
        bitwise_and_1: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_73, bitwise_and_1);  mul_73 = bitwise_and_1 = None
        mul_78: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_78, 31)
        bitwise_and_2: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_78, bitwise_and_2);  mul_78 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/numerics/noise.py in row_keys, code: return mix(mix(seed) ^ position)
        bitwise_xor_3: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, select_1);  bitwise_xor_2 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_131: "i64[batch][1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_85: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(add_131, -7046029254386353131);  add_131 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_85, 30)
        bitwise_and_3: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_85, bitwise_and_3);  mul_85 = bitwise_and_3 = None
        mul_90: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_90, 27)
        bitwise_and_4: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_90, bitwise_and_4);  mul_90 = bitwise_and_4 = None
        mul_95: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_95, 31)
        bitwise_and_5: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_95, bitwise_and_5);  mul_95 = bitwise_and_5 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(bitwise_xor_6, 1);  bitwise_xor_6 = None
        bitwise_xor_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_3, 8589934592);  unsqueeze_3 = None

        # File: sampling_graph/core/candidates.py in uniform, code: index = torch.arange(n, device=self.keys.device)
        iota_1: "i64[1][1]cuda:0" = torch.ops.prims.iota.default(1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_7, iota_1);  bitwise_xor_7 = iota_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_223: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_8, 1);  bitwise_xor_8 = None
        mul_121: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_223, -7046029254386353131);  add_223 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_121, 30)
        bitwise_and_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_6, 17179869183);  rshift_6 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_121, bitwise_and_6);  mul_121 = bitwise_and_6 = None
        mul_126: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_9, -4658895280553007687);  bitwise_xor_9 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_126, 27)
        bitwise_and_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_7, 137438953471);  rshift_7 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_126, bitwise_and_7);  mul_126 = bitwise_and_7 = None
        mul_131: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_10, -7723592293110705685);  bitwise_xor_10 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_131, 31)
        bitwise_and_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_8, 8589934591);  rshift_8 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_131, bitwise_and_8);  mul_131 = bitwise_and_8 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_11, 1);  bitwise_xor_11 = None
        bitwise_and_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_9, 9223372036854775807);  rshift_9 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_9, torch.float32);  bitwise_and_9 = None
        add_272: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_3, 0.5);  convert_element_type_3 = None
        mul_140: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_272, 1.0842021724855044e-19);  add_272 = None
        clamp_max_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_140, 0.9999999403953552);  mul_140 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_1, 1);  clamp_min_1 = None

        # File: sampling_graph/stages/central.py in narrow, code: candidates = candidates.only((candidates.uniform() < probability) & ~candidates.greedy)
        lt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Tensor(clamp_max_2, clamp_max_1);  clamp_max_2 = None
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)
        bitwise_and_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(lt_3, bitwise_not);  lt_3 = bitwise_not = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_max_1, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_10, ne_1);  bitwise_and_10 = None
        bitwise_and_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_1, bitwise_and_11);  bitwise_not_1 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_12);  bitwise_and_12 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 1);  clamp_min = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_max)
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_max_1);  clamp_max_1 = None

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(isnan, isnan_1);  isnan = isnan_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, scalar_tensor_2, mul_101);  bitwise_or = scalar_tensor_2 = mul_101 = None
        where_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_2, scalar_tensor_3, where_2);  bitwise_not_2 = scalar_tensor_3 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_3, [arg0_1, 1]);  where_3 = None
        select_2: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_2: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_2, torch.int32);  select_2 = None
        convert_element_type_4: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.int64);  view_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 1);  convert_element_type_4 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg4_1;  mul_1 = arg4_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_6: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_4: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_164, unsqueeze_4, convert_element_type_6);  eq_164 = unsqueeze_4 = convert_element_type_6 = None
        where_5: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_168, unsqueeze_5, where_4);  eq_168 = unsqueeze_5 = where_4 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg5_1, None, amax, 'rr: window/2 mass', [where_5], 0, 1);  where_5 = None
        getitem: "f32[batch, 1][1, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_4: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_323: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 4)

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_13: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_4, bitwise_and_11);  full_4 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_13, full_5, scalar_tensor_4);  bitwise_and_13 = full_5 = scalar_tensor_4 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_6, [arg0_1, 1]);  where_6 = None
        select_13: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_14, 1, 0);  expand_14 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_15: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_13, torch.int32);  select_13 = None
        convert_element_type_17: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_15, torch.int64);  view_15 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_17, 1);  convert_element_type_17 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_319: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 3)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_12: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_14: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_12, torch.int32);  select_12 = None
        convert_element_type_16: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_14, torch.int64);  view_14 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_16, 1);  convert_element_type_16 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_315: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 2)

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(getitem, 1);  getitem = None

        # File: sampling_graph/stages/central.py in narrow, code: likely = candidates.keep_odds(threshold * candidates.mass())
        mul_173: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max, clamp_min_2);  clamp_max = clamp_min_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(mul_173, [arg0_1, 1]);  mul_173 = None
        select_11: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_13: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_11, torch.int32);  select_11 = None
        convert_element_type_15: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_13, torch.int64);  view_13 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_15, 1);  convert_element_type_15 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_311: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_10: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_12: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_10, torch.int32);  select_10 = None
        convert_element_type_14: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_12, torch.int64);  view_12 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_14, 1);  convert_element_type_14 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_307: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 0);  iota_4 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_14: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_3, bitwise_and_11);  bitwise_not_3 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_14);  bitwise_and_14 = None

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_4, scalar_tensor_5, where_2);  bitwise_not_4 = scalar_tensor_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_12, [arg0_1, 1]);  where_12 = None
        select_9: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_11: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_9, torch.int32);  select_9 = None
        convert_element_type_13: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_11, torch.int64);  view_11 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_13, 1);  convert_element_type_13 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_16: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_18: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_16, torch.int64);  view_16 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_14: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_307, unsqueeze_11, convert_element_type_18);  eq_307 = unsqueeze_11 = convert_element_type_18 = None
        where_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_311, unsqueeze_12, where_14);  eq_311 = unsqueeze_12 = where_14 = None
        where_16: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_315, unsqueeze_13, where_15);  eq_315 = unsqueeze_13 = where_15 = None
        where_17: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_319, unsqueeze_14, where_16);  eq_319 = unsqueeze_14 = where_16 = None
        where_18: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_323, unsqueeze_15, where_17);  eq_323 = unsqueeze_15 = where_17 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, amax, 'rrrrr: window/2 cut_odds/3 least', [where_18], 0, 1);  where_18 = None
        getitem_2: "f32[batch, 1][1, 1]cuda:0" = run_rows_2[0];  run_rows_2 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_5: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  floordiv = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_398: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 5)

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_394: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 4)

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_390: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 3)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_16: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_15: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_16, 1, 0);  expand_16 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_22: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_15, torch.int64);  select_15 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_22, 1);  convert_element_type_22 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_386: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 2)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_18: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1]);  full_3 = None
        select_17: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_18, 1, 0);  expand_18 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_19: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_17, torch.int32);  select_17 = None
        convert_element_type_21: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_19, torch.int64);  view_19 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_21, 1);  convert_element_type_21 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_382: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 1)

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1);  amax_1 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_16: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan_2, ne_1);  isnan_2 = ne_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_16, scalar_tensor_8, where_2);  bitwise_and_16 = scalar_tensor_8 = where_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_17: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_20, [arg0_1, 1]);  where_20 = None
        select_16: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_17, 1, 0);  expand_17 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_18: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_16, torch.int32);  select_16 = None
        convert_element_type_20: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_18, torch.int64);  view_18 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_20, 1);  convert_element_type_20 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_378: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 0);  iota_5 = None

        # File: sampling_graph/core/candidates.py in drop_above, code: ceiling = ceiling.float().where(self._active(~self.greedy), torch.inf)
        bitwise_not_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2);  full_2 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_15: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_5, bitwise_and_11);  bitwise_not_5 = bitwise_and_11 = None

        # File: sampling_graph/core/candidates.py in drop_above, code: ceiling = ceiling.float().where(self._active(~self.greedy), torch.inf)
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_19: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_15, getitem_2, scalar_tensor_7);  bitwise_and_15 = getitem_2 = scalar_tensor_7 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_15: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_19, [arg0_1, 1]);  where_19 = arg0_1 = None
        select_14: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_15, 1, 0);  expand_15 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_17: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_14, torch.int32);  select_14 = None
        convert_element_type_19: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_17, torch.int64);  view_17 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_19, 1);  convert_element_type_19 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_20: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_23: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_20, torch.int64);  view_20 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_21: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_378, unsqueeze_16, convert_element_type_23);  eq_378 = unsqueeze_16 = convert_element_type_23 = None
        where_22: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_382, unsqueeze_17, where_21);  eq_382 = unsqueeze_17 = where_21 = None
        where_23: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_386, unsqueeze_18, where_22);  eq_386 = unsqueeze_18 = where_22 = None
        where_24: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_390, unsqueeze_19, where_23);  eq_390 = unsqueeze_19 = where_23 = None
        where_25: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_394, unsqueeze_20, where_24);  eq_394 = unsqueeze_20 = where_24 = None
        where_26: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_398, unsqueeze_21, where_25);  eq_398 = unsqueeze_21 = where_25 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, amax, 'rrrfii: below/1 window/2 seeded_draw', [where_26], 0, 1);  arg5_1 = amax = where_26 = None
        getitem_4: "i64[batch, 1][1, 1]cuda:0" = run_rows_4[0]
        getitem_5: "b8[batch, 1][1, 1]cuda:0" = run_rows_4[1];  run_rows_4 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_18: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_4, 1, 0);  getitem_4 = None
        select_19: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_5, 1, 0);  getitem_5 = None
        return (select_18, select_19)
