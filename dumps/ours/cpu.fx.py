# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "23cfc27aec39"
# arguments = [1, 0]
# sizes.batch = 4
# specialised = []
# guards = []
# recompiles = []
# host_syncs = ["nonzero"]
# fallbacks = ["aten.nonzero.default", "aten.randint.low_out"]
# loops = 0
# bounds.u0 = "502*batch"
# costs.kernels = "2"
# costs.launches = "4"
# costs.passes = "2"
# costs.bytes_read = "528664*batch + 36*u0 + 3080"
# costs.bytes_written = "11064*batch + 20*u0 + 1032"
# costs.temporary_bytes = "7064*batch + 20*u0 + 1032"
# costs.random_numbers = "759*batch + 1"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "bf16[batch, 128256][128256, 1]cpu"):
        # File: sampling_graph/primitives/noise.py in random_seeds, code: return torch.randint(2**63 - 1, (batch,), device=device)
        inductor_seeds_default: "i64[1][1]cpu" = torch.ops.prims.inductor_seeds.default(1, device(type='cpu'))

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/primitives/candidates.py in of, code: return cls(logits, Blocks.of(logits), keys, ones, floor, greedy=ones < 0)
        full_default_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(unsqueeze_1, 1e-05)

        # File: sampling_graph/primitives/candidates.py in scaled, code: return replace(self, sharpness=sharpness, greedy=self.greedy | greedy, is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(full_default_3, lt_2);  full_default_3 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: whole = logits.unfold(1, BLOCK_SIZE, BLOCK_SIZE).amax(dim=-1)
        unfold: "bf16[batch, 501, 256][128256, 256, 1]cpu" = torch.ops.aten.unfold.default(arg3_1, 1, 256, 256)
        amax: "bf16[batch, 501][501, 1]cpu" = torch.ops.aten.amax.default(unfold, [-1]);  unfold = None

        # File: sampling_graph/primitives/blocks.py in of, code: lanes = computed_once(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type: "f32[256][1]cpu" = torch.ops.prims.convert_element_type.default(iota, torch.float32);  iota = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[256][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type, [256], [1]);  convert_element_type = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: is_counted = lanes < BLOCK_SIZE - logits.shape[1] % BLOCK_SIZE
        lt: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided_1, 256)

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: rest = logits[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf).amax(dim=-1, keepdim=True)
        full_default_2: "bf16[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.bfloat16, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_4: "bf16[batch, 256][128256, 1]cpu" = torch.ops.aten.slice.Tensor(arg3_1, 1, -256, 9223372036854775807)
        where: "bf16[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(lt, full_default_2, slice_4);  lt = full_default_2 = slice_4 = None
        amax_1: "bf16[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where, [-1], True);  where = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: return torch.cat([whole, rest], dim=1).float()
        cat: "bf16[batch, 502][502, 1]cpu" = torch.ops.aten.cat.default([amax, amax_1], 1);  amax = amax_1 = None
        convert_element_type_1: "f32[batch, 502][502, 1]cpu" = torch.ops.prims.convert_element_type.default(cat, torch.float32);  cat = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_1, [arg2_1, 502], [502, 1]);  convert_element_type_1 = None

        # File: sampling_graph/primitives/candidates.py in of, code: ones = logits.new_ones((logits.shape[0], 1), dtype=torch.float32)
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/candidates.py in of, code: floor = ones * torch.finfo(torch.float32).min
        mul_47: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(full_default_1, -3.4028234663852886e+38)

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        ge: "b8[batch, 502][502, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_2, mul_47)

        # File: sampling_graph/primitives/blocks.py in of, code: return cls(logits, lanes, maxima, maxima.amax(dim=-1, keepdim=True))
        amax_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_2, [-1], True)

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_100: "b8[batch, 502][502, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_2, amax_2)
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_91: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_2, amax_2)

        # File: sampling_graph/primitives/candidates.py in scaled, code: sharpness = self.sharpness / torch.where(greedy, 1.0, temperature)
        full_default_4: "f32[][]cpu" = torch.ops.aten.full.default([], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_2, full_default_4, unsqueeze_1);  lt_2 = full_default_4 = unsqueeze_1 = None
        div: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(full_default_1, where_1);  full_default_1 = where_1 = None

        # File: sampling_graph/primitives/candidates.py in scaled, code: sharpness = computed_once(sharpness.clamp(1e-30, 1e30))
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 1e+30);  clamp_min = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg0_1, 1], [1, 1]);  clamp_max = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_146: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.mul.Tensor(sub_91, as_strided_3);  sub_91 = None
        where_2: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.where.self(eq_100, full_default_5, mul_146);  eq_100 = full_default_5 = mul_146 = None

        # File: sampling_graph/primitives/noise.py in random_seeds, code: return torch.randint(2**63 - 1, (batch,), device=device)
        inductor_lookup_seed_default: "i64[][]cpu" = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 0);  inductor_seeds_default = None
        inductor_randint_default: "i64[batch][1]cpu" = torch.ops.prims.inductor_randint.default(0, 9223372036854775807, [arg0_1], inductor_lookup_seed_default);  inductor_lookup_seed_default = None

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(inductor_randint_default, [arg0_1]);  inductor_randint_default = None
        unsqueeze: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_20: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze, 1);  unsqueeze = None
        mul_11: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(add_20, -7046029254386353131);  add_20 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_11, 30)
        bitwise_and: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_11, bitwise_and);  mul_11 = bitwise_and = None
        mul_16: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_16, 27)
        bitwise_and_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_16, bitwise_and_1);  mul_16 = bitwise_and_1 = None
        mul_21: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_21, 31)
        bitwise_and_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_21, bitwise_and_2);  mul_21 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/noise.py in row_keys, code: return computed_once(mix(mix(seed) ^ position))
        bitwise_xor_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, full_default);  bitwise_xor_2 = full_default = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_63: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_28: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(add_63, -7046029254386353131);  add_63 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_28, 30)
        bitwise_and_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_28, bitwise_and_3);  mul_28 = bitwise_and_3 = None
        mul_33: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_33, 27)
        bitwise_and_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_33, bitwise_and_4);  mul_33 = bitwise_and_4 = None
        mul_38: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_38, 31)
        bitwise_and_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_38, bitwise_and_5);  mul_38 = bitwise_and_5 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(bitwise_xor_6, [arg2_1, 1], [1, 1]);  bitwise_xor_6 = None

        # File: sampling_graph/sample.py in seeded_keys, code: return noise.row_keys(seeds, positions)[:, 0]
        select: "i64[batch][1]cpu" = torch.ops.aten.select.int(as_strided, 1, 0);  as_strided = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(select, 1)
        bitwise_xor_7: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_1: "i64[502][1]cpu" = torch.ops.prims.iota.default(502, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_8: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_7, iota_1);  bitwise_xor_7 = iota_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_190: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_8, 1);  bitwise_xor_8 = None
        mul_88: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.mul.Tensor(add_190, -7046029254386353131);  add_190 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_6: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_88, 30)
        bitwise_and_6: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_6, 17179869183);  rshift_6 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_9: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_88, bitwise_and_6);  mul_88 = bitwise_and_6 = None
        mul_97: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_9, -4658895280553007687);  bitwise_xor_9 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_7: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_97, 27)
        bitwise_and_7: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_7, 137438953471);  rshift_7 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_10: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_97, bitwise_and_7);  mul_97 = bitwise_and_7 = None
        mul_106: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_10, -7723592293110705685);  bitwise_xor_10 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_8: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_106, 31)
        bitwise_and_8: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_8, 8589934591);  rshift_8 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_11: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_106, bitwise_and_8);  mul_106 = bitwise_and_8 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_9: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_11, 1);  bitwise_xor_11 = None
        bitwise_and_9: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_9, 9223372036854775807);  rshift_9 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_2: "f32[batch, 502][502, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_9, torch.float32);  bitwise_and_9 = None
        add_239: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_2, 0.5);  convert_element_type_2 = None
        mul_123: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.mul.Tensor(add_239, 1.0842021724855044e-19);  add_239 = None
        clamp_max_1: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.clamp_max.default(mul_123, 0.9999999403953552);  mul_123 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.neg.default(clamp_max_1);  clamp_max_1 = None
        log1p: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.log1p.default(neg);  neg = None
        neg_1: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.neg.default(log1p);  log1p = None
        log: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.log.default(neg_1);  neg_1 = None
        neg_2: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.neg.default(log);  log = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.as_strided.default(neg_2, [arg2_1, 502], [502, 1]);  neg_2 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = gap(maxima, blocks.top, sharpness) + gumbel
        add_279: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.add.Tensor(where_2, as_strided_4);  where_2 = as_strided_4 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_3: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.where.self(ge, add_279, full_default_6);  ge = add_279 = full_default_6 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.as_strided.default(where_3, [arg2_1, 502], [502, 1]);  where_3 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_5, [-1], True)
        sub_100: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(amax_3, 5.6);  amax_3 = None
        where_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_7, sub_100);  full_default_7 = sub_100 = None
        gt: "b8[batch, 502][502, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_5, where_4);  where_4 = None

        # File: sampling_graph/primitives/blocks.py in read_live, code: rows, blocks = live.float().nonzero().unbind(dim=1)
        convert_element_type_3: "f32[batch, 502][502, 1]cpu" = torch.ops.prims.convert_element_type.default(gt, torch.float32);  gt = None
        nonzero: "i64[u0, 2][1, u0]cpu" = torch.ops.aten.nonzero.default(convert_element_type_3);  convert_element_type_3 = None
        sym_size_int_7: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0)
        ge_1: "Sym(u0 >= 0)" = sym_size_int_7 >= 0;  sym_size_int_7 = None
        _assert_scalar = torch.ops.aten._assert_scalar.default(ge_1, "Runtime assertion failed for expression u0 >= 0 on node 'ge_5'");  ge_1 = _assert_scalar = None
        unbind = torch.ops.aten.unbind.int(nonzero, 1);  nonzero = None
        getitem: "i64[u0][1]cpu" = unbind[0]
        getitem_1: "i64[u0][1]cpu" = unbind[1];  unbind = None

        # File: sampling_graph/primitives/candidates.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, mul_47);  amax_2 = None
        gt_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(as_strided_3, 0)
        bitwise_and_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_6, gt_1);  ge_6 = gt_1 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [part.new_zeros(live.shape).index_put((rows, blocks), part) for part in sums]
        full_default_11: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.full.default([arg0_1, 502], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg0_1 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_177: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_174: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        clamp_max_2: "i64[u0][1]cpu" = torch.ops.aten.clamp_max.default(mul_174, 128000);  mul_174 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_114: "i64[u0][1]cpu" = torch.ops.aten.sub.Tensor(mul_177, clamp_max_2);  mul_177 = None
        convert_element_type_4: "f32[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sub_114, torch.float32);  sub_114 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_3: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 1);  convert_element_type_4 = None
        lt_3: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_1, unsqueeze_3);  unsqueeze_3 = None
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, 128001, 256][128256, 1, 1]cpu" = torch.ops.aten.unfold.default(arg3_1, 1, 256, 1)
        index: "bf16[u0, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_1, [getitem, clamp_max_2]);  unfold_1 = clamp_max_2 = None
        convert_element_type_5: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_5: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_3, full_default_8, convert_element_type_5);  lt_3 = full_default_8 = convert_element_type_5 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_4: "f32[batch, 502][1, 0]cpu" = torch.ops.aten.expand.default(mul_47, [arg2_1, 502])

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand[rows, blocks] for operand in operands])
        index_3: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_4, [getitem, getitem_1]);  expand_4 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_6: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_3, 1);  index_3 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        ge_3: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_5, unsqueeze_6);  unsqueeze_6 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_2: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.expand.default(as_strided_2, [arg2_1, 502])

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand[rows, blocks] for operand in operands])
        index_1: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_2, [getitem, getitem_1]);  expand_2 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_4: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_1, 1);  index_1 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_144: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_5, unsqueeze_4)
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_131: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_5, unsqueeze_4);  where_5 = unsqueeze_4 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_3: "f32[batch, 502][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_3, [arg2_1, 502])

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand[rows, blocks] for operand in operands])
        index_2: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_3, [getitem, getitem_1]);  expand_3 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_5: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_2, 1);  index_2 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_203: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_131, unsqueeze_5);  sub_131 = unsqueeze_5 = None
        where_6: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_144, full_default_9, mul_203);  eq_144 = full_default_9 = mul_203 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_208: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_6, 1.4426950408889634);  where_6 = None
        exp2: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_208);  mul_208 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_7: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_3, exp2, full_default_10);  ge_3 = exp2 = full_default_10 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        sum_1: "f32[u0][1]cpu" = torch.ops.aten.sum.dim_IntList(where_7, [-1]);  where_7 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [part.new_zeros(live.shape).index_put((rows, blocks), part) for part in sums]
        index_put: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.index_put_.default(full_default_11, [getitem, getitem_1], sum_1);  full_default_11 = getitem = getitem_1 = sum_1 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: return least + mass.log()
        log_1: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.log.default(index_put);  index_put = None
        add_402: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_5, log_1);  as_strided_5 = log_1 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block_scores = torch.where(greedy, blocks.maxima, scores)
        where_8: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.where.self(bitwise_or, as_strided_2, add_402);  add_402 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_8, -1, True);  where_8 = None

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_230: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_230, 128000);  mul_230 = None

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        unsqueeze_8: "i64[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(clamp_max_3, 2);  clamp_max_3 = None

        # File: sampling_graph/primitives/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_3: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        add_430: "i64[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze_8, iota_3);  unsqueeze_8 = iota_3 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze_1: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(add_430, 1);  add_430 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        slice_10: "i64[batch, 1][256, 1]cpu" = torch.ops.aten.slice.Tensor(squeeze_1, 1, 0, 1)

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_239: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_236: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_236, 128000);  mul_236 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_157: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(mul_239, clamp_max_4);  mul_239 = None
        convert_element_type_6: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sub_157, torch.float32);  sub_157 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_9: "f32[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 2);  convert_element_type_6 = None
        lt_4: "b8[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_1, unsqueeze_9);  as_strided_1 = unsqueeze_9 = None
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_2: "bf16[batch, 128001, 256][128256, 1, 1]cpu" = torch.ops.aten.unfold.default(arg3_1, 1, 256, 1);  arg3_1 = None

        # File: sampling_graph/primitives/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_2: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_7: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_2, 1);  iota_2 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_4: "bf16[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_2, [unsqueeze_7, clamp_max_4]);  unfold_2 = unsqueeze_7 = clamp_max_4 = None
        convert_element_type_7: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_4, torch.float32);  index_4 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_9: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.where.self(lt_4, full_default_12, convert_element_type_7);  lt_4 = full_default_12 = convert_element_type_7 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(where_9, 1);  where_9 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        ge_5: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(squeeze, mul_47);  mul_47 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        gather: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(as_strided_2, 1, argmax);  as_strided_2 = argmax = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_213: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(squeeze, gather)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_199: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(squeeze, gather);  gather = None
        mul_325: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_199, as_strided_3);  sub_199 = as_strided_3 = None
        where_10: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_213, full_default_13, mul_325);  eq_213 = full_default_13 = mul_325 = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_10: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(select, 1);  select = None
        bitwise_xor_12: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_10, 4294967296);  unsqueeze_10 = None
        bitwise_xor_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_12, squeeze_1);  bitwise_xor_12 = squeeze_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_491: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_13, 1);  bitwise_xor_13 = None
        mul_266: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_491, -7046029254386353131);  add_491 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_266, 30)
        bitwise_and_10: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 17179869183);  rshift_10 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_266, bitwise_and_10);  mul_266 = bitwise_and_10 = None
        mul_275: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_14, -4658895280553007687);  bitwise_xor_14 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_275, 27)
        bitwise_and_11: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 137438953471);  rshift_11 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_15: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_275, bitwise_and_11);  mul_275 = bitwise_and_11 = None
        mul_284: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_15, -7723592293110705685);  bitwise_xor_15 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_284, 31)
        bitwise_and_12: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 8589934591);  rshift_12 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_284, bitwise_and_12);  mul_284 = bitwise_and_12 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_16, 1);  bitwise_xor_16 = None
        bitwise_and_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 9223372036854775807);  rshift_13 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_8: "f32[batch, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_13, torch.float32);  bitwise_and_13 = None
        add_540: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_8, 0.5);  convert_element_type_8 = None
        mul_301: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_540, 1.0842021724855044e-19);  add_540 = None
        clamp_max_5: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(mul_301, 0.9999999403953552);  mul_301 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg_3: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(clamp_max_5);  clamp_max_5 = None
        log1p_1: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log1p.default(neg_3);  neg_3 = None
        neg_4: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_2: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log.default(neg_4);  neg_4 = None
        neg_5: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log_2);  log_2 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.as_strided.default(neg_5, [arg2_1, 256], [256, 1]);  neg_5 = arg2_1 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        add_583: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(where_10, as_strided_6);  where_10 = as_strided_6 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        full_default_14: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_11: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_5, add_583, full_default_14);  ge_5 = add_583 = full_default_14 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_12: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(bitwise_or, squeeze, where_11);  bitwise_or = squeeze = where_11 = None
        argmax_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_12, -1, True);  where_12 = None
        add_605: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(slice_10, argmax_1);  slice_10 = argmax_1 = None

        # File: sampling_graph/primitives/candidates.py in draw, code: return torch.where(self.valid, token_ids, 0)
        full_default_15: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_14, add_605, full_default_15);  bitwise_and_14 = add_605 = full_default_15 = None

        # File: sampling_graph/sample.py in sample_candidates, code: return SampleOutput(token_ids[:, 0], final.valid[:, 0], report, kept, state)
        select_1: "i64[batch][1]cpu" = torch.ops.aten.select.int(where_13, 1, 0);  where_13 = None

        # File: graphs/baseline.py in ours, code: return sg.sample(logits, temperature).token_ids.to(torch.int32).unsqueeze(-1)
        convert_element_type_9: "i32[batch][1]cpu" = torch.ops.prims.convert_element_type.default(select_1, torch.int32);  select_1 = None
        unsqueeze_11: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_9, -1);  convert_element_type_9 = None
        return (unsqueeze_11,)
