# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "d1829619cbed"
# arguments = [1, 0]
# sizes.batch = 4
# specialised = []
# guards = ["128256*batch <= 2147483647", "256*batch <= 2147483647", "501*batch <= 2147483647", "batch <= 2147483647"]
# recompiles = []
# host_syncs = []
# fallbacks = ["aten.randint.low_out"]
# loops = 0
# bounds = {}
# costs.kernels = "3"
# costs.launches = "4"
# costs.passes = "1"
# costs.bytes_read = "262600*batch + 8"
# costs.bytes_written = "4032*batch + 8"
# costs.temporary_bytes = "4028*batch + 8"
# costs.random_numbers = "758*batch + 1"
# costs.programs = "ceiling(501*batch/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "bf16[batch, 128256][128256, 1]cuda:0"):
        # File: sampling_graph/primitives/noise.py in random_seeds, code: return torch.randint(2**63 - 1, (batch,), device=device)
        inductor_seeds_default: "i64[1][1]cuda:0" = torch.ops.prims.inductor_seeds.default(1, device(type='cuda', index=0))

        # File: sampling_graph/primitives/blocks.py in _read_all, code: return padded.view(batch, count, BLOCK_SIZE).float()
        view: "bf16[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.reshape.default(arg3_1, [arg0_1, 501, 256])
        convert_element_type_1: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: return _read_all(logits).amax(dim=-1)
        amax: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/primitives/blocks.py in of, code: return cls(logits, lanes, maxima, maxima.amax(dim=-1, keepdim=True))
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/primitives/candidates.py in of, code: ones = logits.new_ones((logits.shape[0], 1), dtype=torch.float32)
        full_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/primitives/candidates.py in of, code: floor = ones * torch.finfo(torch.float32).min
        mul_46: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, -3.4028234663852886e+38)

        # File: sampling_graph/primitives/candidates.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, mul_46)

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(unsqueeze_1, 1e-05)

        # File: sampling_graph/primitives/candidates.py in scaled, code: sharpness = self.sharpness / torch.where(greedy, 1.0, temperature)
        scalar_tensor: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_1, scalar_tensor, unsqueeze_1);  scalar_tensor = unsqueeze_1 = None
        div: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(full_1, where);  where = None

        # File: sampling_graph/primitives/candidates.py in scaled, code: sharpness = computed_once(sharpness.clamp(1e-30, 1e30))
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 1e+30);  clamp_min = None

        # File: sampling_graph/primitives/candidates.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        gt_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_14: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_4, gt_1);  ge_4 = gt_1 = None

        # File: sampling_graph/primitives/candidates.py in of, code: return cls(logits, Blocks.of(logits), keys, ones, floor, greedy=ones < 0)
        lt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(full_1, 0);  full_1 = None

        # File: sampling_graph/primitives/candidates.py in scaled, code: return replace(self, sharpness=sharpness, greedy=self.greedy | greedy, is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lt, lt_1);  lt = lt_1 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        ge: "b8[batch, 501][501, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, mul_46)

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_82: "b8[batch, 501][501, 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, amax_1)
        scalar_tensor_1: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_83: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax, amax_1);  amax_1 = None
        mul_125: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_83, clamp_max);  sub_83 = None
        where_1: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.where.self(eq_82, scalar_tensor_1, mul_125);  eq_82 = scalar_tensor_1 = mul_125 = None

        # File: sampling_graph/primitives/noise.py in random_seeds, code: return torch.randint(2**63 - 1, (batch,), device=device)
        inductor_lookup_seed_default: "i64[][]cuda:0" = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 0);  inductor_seeds_default = None
        inductor_randint_default: "i64[batch][1]cuda:0" = torch.ops.prims.inductor_randint.default(0, 9223372036854775807, [arg0_1], inductor_lookup_seed_default);  inductor_lookup_seed_default = None

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(inductor_randint_default, [arg0_1]);  inductor_randint_default = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze, 1);  unsqueeze = None
        mul_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_20, -7046029254386353131);  add_20 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_11, 30)
        bitwise_and: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_11, bitwise_and);  mul_11 = bitwise_and = None
        mul_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_16, 27)
        bitwise_and_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_16, bitwise_and_1);  mul_16 = bitwise_and_1 = None
        mul_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_21, 31)
        bitwise_and_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_21, bitwise_and_2);  mul_21 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full, 0);  full = None

        # File: sampling_graph/primitives/noise.py in row_keys, code: return computed_once(mix(mix(seed) ^ position))
        bitwise_xor_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, mul_8);  bitwise_xor_2 = mul_8 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_63: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_28: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_63, -7046029254386353131);  add_63 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_28, 30)
        bitwise_and_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_28, bitwise_and_3);  mul_28 = bitwise_and_3 = None
        mul_33: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_33, 27)
        bitwise_and_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_33, bitwise_and_4);  mul_33 = bitwise_and_4 = None
        mul_38: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_38, 31)
        bitwise_and_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_38, bitwise_and_5);  mul_38 = bitwise_and_5 = None

        # File: sampling_graph/sample.py in seeded_keys, code: return noise.row_keys(seeds, positions)[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(bitwise_xor_6, 1, 0);  bitwise_xor_6 = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1)
        bitwise_xor_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_1: "i64[501][1]cuda:0" = torch.ops.prims.iota.default(501, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_8: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_7, iota_1);  bitwise_xor_7 = iota_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_170: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_8, 1);  bitwise_xor_8 = None
        mul_72: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_170, -7046029254386353131);  add_170 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_6: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_72, 30)
        bitwise_and_6: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_6, 17179869183);  rshift_6 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_9: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_72, bitwise_and_6);  mul_72 = bitwise_and_6 = None
        mul_81: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_9, -4658895280553007687);  bitwise_xor_9 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_7: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_81, 27)
        bitwise_and_7: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_7, 137438953471);  rshift_7 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_10: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_81, bitwise_and_7);  mul_81 = bitwise_and_7 = None
        mul_90: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_10, -7723592293110705685);  bitwise_xor_10 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_8: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_90, 31)
        bitwise_and_8: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_8, 8589934591);  rshift_8 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_11: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_90, bitwise_and_8);  mul_90 = bitwise_and_8 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_9: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_11, 1);  bitwise_xor_11 = None
        bitwise_and_9: "i64[batch, 501][501, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_9, 9223372036854775807);  rshift_9 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_2: "f32[batch, 501][501, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_9, torch.float32);  bitwise_and_9 = None
        add_219: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_2, 0.5);  convert_element_type_2 = None
        mul_107: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_219, 1.0842021724855044e-19);  add_219 = None
        clamp_max_1: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_107, 0.9999999403953552);  mul_107 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_1);  clamp_max_1 = None
        log1p: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.log1p.default(neg);  neg = None
        neg_1: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.neg.default(log1p);  log1p = None
        log: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.log.default(neg_1);  neg_1 = None
        neg_2: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.neg.default(log);  log = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = gap(maxima, blocks.top, sharpness) + gumbel
        add_256: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.add.Tensor(where_1, neg_2);  where_1 = neg_2 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_2: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.where.self(ge, add_256, scalar_tensor_2);  ge = add_256 = scalar_tensor_2 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_2, [-1], True)
        sub_91: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_2, 5.6);  amax_2 = None
        where_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, scalar_tensor_3, sub_91);  scalar_tensor_3 = sub_91 = None
        gt: "b8[batch, 501][501, 1]cuda:0" = torch.ops.aten.gt.Tensor(where_2, where_3);  where_3 = None

        # File: sampling_graph/primitives/blocks.py in _read_all, code: return padded.view(batch, count, BLOCK_SIZE).float()
        view_1: "bf16[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.reshape.default(arg3_1, [arg0_1, 501, 256])
        convert_element_type_3: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_1, torch.float32);  view_1 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_4: "f32[batch, 501][1, 0]cuda:0" = torch.ops.aten.expand.default(mul_46, [arg0_1, 501])

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_5: "f32[batch, 501, 1][1, 0, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_4, 2);  expand_4 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        ge_1: "b8[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_3, unsqueeze_5);  unsqueeze_5 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_2: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.expand.default(amax, [arg0_1, 501])

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_3: "f32[batch, 501, 1][501, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 2);  expand_2 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_106: "b8[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_3, unsqueeze_3)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_106: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_3, unsqueeze_3);  convert_element_type_3 = unsqueeze_3 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_3: "f32[batch, 501][1, 0]cuda:0" = torch.ops.aten.expand.default(clamp_max, [arg0_1, 501]);  arg0_1 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_4: "f32[batch, 501, 1][1, 0, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_3, 2);  expand_3 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_157: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_106, unsqueeze_4);  sub_106 = unsqueeze_4 = None
        where_4: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.where.self(eq_106, scalar_tensor_4, mul_157);  eq_106 = scalar_tensor_4 = mul_157 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_162: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_4, 1.4426950408889634);  where_4 = None
        exp2: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_162);  mul_162 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_5: "f32[batch, 501, 256][128256, 256, 1]cuda:0" = torch.ops.aten.where.self(ge_1, exp2, scalar_tensor_5);  ge_1 = exp2 = scalar_tensor_5 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        sum_1: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_5, [-1]);  where_5 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [torch.where(live, block_sum, 0) for block_sum in sums]
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_6: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.where.self(gt, sum_1, scalar_tensor_6);  gt = sum_1 = scalar_tensor_6 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: return least + mass.log()
        log_1: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.log.default(where_6);  where_6 = None
        add_351: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.add.Tensor(where_2, log_1);  where_2 = log_1 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block_scores = torch.where(greedy, blocks.maxima, scores)
        where_7: "f32[batch, 501][501, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, amax, add_351);  add_351 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_7, -1, True);  where_7 = None

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_183: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_183, 128000);  mul_183 = None

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        unsqueeze_7: "i64[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(clamp_max_2, 2);  clamp_max_2 = None

        # File: sampling_graph/primitives/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_3: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        add_379: "i64[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze_7, iota_3);  unsqueeze_7 = iota_3 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze_1: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(add_379, 1);  add_379 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        slice_8: "i64[batch, 1][256, 1]cuda:0" = torch.ops.aten.slice.Tensor(squeeze_1, 1, 0, 1)

        # File: sampling_graph/primitives/blocks.py in of, code: lanes = computed_once(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_48: "i64[256][1]cuda:0" = torch.ops.aten.mul.Tensor(iota, 1);  iota = None
        add_114: "i64[256][1]cuda:0" = torch.ops.aten.add.Tensor(mul_48, 0);  mul_48 = None
        convert_element_type: "f32[256][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_114, torch.float32);  add_114 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_192: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_189: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_189, 128000);  mul_189 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_131: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_192, clamp_max_3);  mul_192 = None
        convert_element_type_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_131, torch.float32);  sub_131 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_8: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 2);  convert_element_type_4 = None
        lt_2: "b8[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_8);  convert_element_type = unsqueeze_8 = None
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold: "bf16[batch, 128001, 256][128256, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg3_1, 1, 256, 1);  arg3_1 = None

        # File: sampling_graph/primitives/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_2: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  arg2_1 = None
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_2, 1);  iota_2 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index: "bf16[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold, [unsqueeze_6, clamp_max_3]);  unfold = unsqueeze_6 = clamp_max_3 = None
        convert_element_type_5: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_8: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.where.self(lt_2, scalar_tensor_7, convert_element_type_5);  lt_2 = scalar_tensor_7 = convert_element_type_5 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(where_8, 1);  where_8 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        ge_3: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.ge.Tensor(squeeze, mul_46);  mul_46 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        gather: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(amax, 1, argmax);  amax = argmax = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_171: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.eq.Tensor(squeeze, gather)
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_172: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.sub.Tensor(squeeze, gather);  gather = None
        mul_273: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_172, clamp_max);  sub_172 = clamp_max = None
        where_9: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(eq_171, scalar_tensor_8, mul_273);  eq_171 = scalar_tensor_8 = mul_273 = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None
        bitwise_xor_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_9, 4294967296);  unsqueeze_9 = None
        bitwise_xor_13: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_12, squeeze_1);  bitwise_xor_12 = squeeze_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_440: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_13, 1);  bitwise_xor_13 = None
        mul_219: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_440, -7046029254386353131);  add_440 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_219, 30)
        bitwise_and_10: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 17179869183);  rshift_10 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_14: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_219, bitwise_and_10);  mul_219 = bitwise_and_10 = None
        mul_228: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_14, -4658895280553007687);  bitwise_xor_14 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_228, 27)
        bitwise_and_11: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 137438953471);  rshift_11 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_15: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_228, bitwise_and_11);  mul_228 = bitwise_and_11 = None
        mul_237: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_15, -7723592293110705685);  bitwise_xor_15 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_237, 31)
        bitwise_and_12: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 8589934591);  rshift_12 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_16: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_237, bitwise_and_12);  mul_237 = bitwise_and_12 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_16, 1);  bitwise_xor_16 = None
        bitwise_and_13: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 9223372036854775807);  rshift_13 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_6: "f32[batch, 256][256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_13, torch.float32);  bitwise_and_13 = None
        add_489: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_6, 0.5);  convert_element_type_6 = None
        mul_254: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_489, 1.0842021724855044e-19);  add_489 = None
        clamp_max_4: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_254, 0.9999999403953552);  mul_254 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg_3: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_4);  clamp_max_4 = None
        log1p_1: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log1p.default(neg_3);  neg_3 = None
        neg_4: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_2: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log.default(neg_4);  neg_4 = None
        neg_5: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log_2);  log_2 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        add_529: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(where_9, neg_5);  where_9 = neg_5 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_10: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(ge_3, add_529, scalar_tensor_9);  ge_3 = add_529 = scalar_tensor_9 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_11: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, squeeze, where_10);  bitwise_or = squeeze = where_10 = None
        argmax_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_11, -1, True);  where_11 = None
        add_551: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(slice_8, argmax_1);  slice_8 = argmax_1 = None

        # File: sampling_graph/primitives/candidates.py in draw, code: return torch.where(self.valid, token_ids, 0)
        scalar_tensor_10: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_14, add_551, scalar_tensor_10);  bitwise_and_14 = add_551 = scalar_tensor_10 = None

        # File: sampling_graph/sample.py in sample_candidates, code: return SampleOutput(token_ids[:, 0], final.valid[:, 0], report, kept, state)
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(where_12, 1, 0);  where_12 = None

        # File: graphs/baseline.py in ours, code: return sg.sample(logits, temperature).token_ids.to(torch.int32).unsqueeze(-1)
        convert_element_type_7: "i32[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_1, torch.int32);  select_1 = None
        unsqueeze_10: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_7, -1);  convert_element_type_7 = None
        return (unsqueeze_10,)
