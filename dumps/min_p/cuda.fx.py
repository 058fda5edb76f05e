# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "e7f2c48bf7f3"
# arguments = [1, 2, 0, 3]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["256*batch <= 2147483647", "256*batch*(((vocab + 255)//256)) <= 2147483647", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# loops = 0
# bounds = {}
# costs.kernels = "6"
# costs.launches = "6"
# costs.passes = "2"
# costs.bytes_read = "4*batch*vocab + 21*batch*floor(vocab/256 + 255/256) + 1613*batch"
# costs.bytes_written = "13*batch*floor(vocab/256 + 255/256) + 34*batch"
# costs.temporary_bytes = "13*batch*floor(vocab/256 + 255/256) + 17*batch"
# costs.random_numbers = "batch*floor(vocab/256 + 255/256) + 256*batch"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cuda:0", arg4_1: "Sym(vocab)", arg5_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg6_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/primitives/candidates.py in of, code: ones = logits.new_ones((logits.shape[0], 1), dtype=torch.float32)
        full_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/primitives/candidates.py in of, code: floor = ones * torch.finfo(torch.float32).min
        mul_45: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, -3.4028234663852886e+38)

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/truncation.py in cut, code: return candidates.keep_gaps(per_row("min_p", self.p, candidates.logits).clamp(0, 1).log())
        clamp_min_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None
        clamp_max_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_1, 1);  clamp_min_1 = None
        log: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(clamp_max_1);  clamp_max_1 = None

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

        # File: sampling_graph/primitives/floats.py in logit_at, code: offset = least_gap / sharpness
        div_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(log, clamp_max);  log = None

        # File: sampling_graph/primitives/floats.py in logit_at, code: return torch.where(offset == -torch.inf, offset, logit)
        eq_82: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(div_1, -inf)

        # File: sampling_graph/primitives/blocks.py in _read_all, code: count = width // BLOCK_SIZE + 1 if logits.is_cpu else (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_113: "Sym(vocab + 256)" = arg4_1 + 256
        sub_39: "Sym(vocab + 255)" = add_113 - 1;  add_113 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub_39 // 256;  sub_39 = None

        # File: sampling_graph/primitives/blocks.py in _read_all, code: padded = F.pad(logits, (0, count * BLOCK_SIZE - width), value=-torch.inf)
        mul_48: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_40: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_48 - arg4_1;  mul_48 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_40], -inf)

        # File: sampling_graph/primitives/blocks.py in _read_all, code: return padded.view(batch, count, BLOCK_SIZE).float()
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: return _read_all(logits).amax(dim=-1)
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/primitives/blocks.py in of, code: return cls(logits, lanes, maxima, maxima.amax(dim=-1, keepdim=True))
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/primitives/floats.py in logit_at, code: logit = top + offset
        add_176: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(amax_1, div_1)

        # File: sampling_graph/primitives/floats.py in logit_at, code: logit = torch.where(logit - top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        sub_68: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_176, amax_1)
        lt_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Tensor(sub_68, div_1);  sub_68 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_1: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(add_176, torch.int32)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_6: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_1, 2147483647)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_1, 31);  view_1 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_6, rshift_6);  bitwise_and_6 = None
        sub_76: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/primitives/floats.py in logit_at, code: logit = torch.where(logit - top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        add_204: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(sub_76, 1);  sub_76 = None

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(add_204, 0)

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_1: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(add_204);  add_204 = None
        view_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(abs_1, torch.float32);  abs_1 = None

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_2)
        where_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_3, neg, view_2);  lt_3 = neg = view_2 = None

        # File: sampling_graph/primitives/floats.py in logit_at, code: logit = torch.where(logit - top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_2, where_1, add_176);  lt_2 = where_1 = add_176 = None

        # File: sampling_graph/primitives/floats.py in logit_at, code: return torch.where(offset == -torch.inf, offset, logit)
        where_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_82, div_1, where_2);  eq_82 = div_1 = where_2 = None

        # File: sampling_graph/primitives/candidates.py in keep_logits, code: floor = computed_once(self.floor.maximum(floor.minimum(self.top)))
        minimum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(where_3, amax_1);  where_3 = None
        maximum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(mul_45, minimum);  mul_45 = minimum = None

        # File: sampling_graph/primitives/candidates.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, maximum)
        gt_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_15: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_5, gt_1);  ge_5 = gt_1 = None

        # File: sampling_graph/primitives/candidates.py in of, code: return cls(logits, Blocks.of(logits), keys, ones, floor, greedy=ones < 0)
        lt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(full_1, 0);  full_1 = None

        # File: sampling_graph/primitives/candidates.py in scaled, code: return replace(self, sharpness=sharpness, greedy=self.greedy | greedy, is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lt, lt_1);  lt = lt_1 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        ge_1: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, maximum)

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_141: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, amax_1)
        scalar_tensor_1: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_148: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(amax, amax_1)
        mul_153: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_148, clamp_max);  sub_148 = None
        where_4: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_141, scalar_tensor_1, mul_153);  eq_141 = scalar_tensor_1 = mul_153 = None

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze, 1);  unsqueeze = None
        mul_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_18, -7046029254386353131);  add_18 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_10, 30)
        bitwise_and: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_10, bitwise_and);  mul_10 = bitwise_and = None
        mul_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_15, 27)
        bitwise_and_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_15, bitwise_and_1);  mul_15 = bitwise_and_1 = None
        mul_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_20, 31)
        bitwise_and_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_20, bitwise_and_2);  mul_20 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full, 0);  full = None

        # File: sampling_graph/primitives/noise.py in row_keys, code: return computed_once(mix(mix(seed) ^ position))
        bitwise_xor_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, mul_7);  bitwise_xor_2 = mul_7 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_27: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_61, -7046029254386353131);  add_61 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_27, 30)
        bitwise_and_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_27, bitwise_and_3);  mul_27 = bitwise_and_3 = None
        mul_32: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_32, 27)
        bitwise_and_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_32, bitwise_and_4);  mul_32 = bitwise_and_4 = None
        mul_37: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_37, 31)
        bitwise_and_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_37, bitwise_and_5);  mul_37 = bitwise_and_5 = None

        # File: sampling_graph/sample.py in seeded_keys, code: return noise.row_keys(seeds, positions)[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(bitwise_xor_6, 1, 0);  bitwise_xor_6 = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1)
        bitwise_xor_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_3, 0);  unsqueeze_3 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_1: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_8, iota_1);  bitwise_xor_8 = iota_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_255: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_9, 1);  bitwise_xor_9 = None
        mul_100: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(add_255, -7046029254386353131);  add_255 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_100, 30)
        bitwise_and_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_7, 17179869183);  rshift_7 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_100, bitwise_and_7);  mul_100 = bitwise_and_7 = None
        mul_109: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_10, -4658895280553007687);  bitwise_xor_10 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_109, 27)
        bitwise_and_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_8, 137438953471);  rshift_8 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_109, bitwise_and_8);  mul_109 = bitwise_and_8 = None
        mul_118: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_11, -7723592293110705685);  bitwise_xor_11 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_118, 31)
        bitwise_and_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_9, 8589934591);  rshift_9 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_118, bitwise_and_9);  mul_118 = bitwise_and_9 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 1);  bitwise_xor_12 = None
        bitwise_and_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 9223372036854775807);  rshift_10 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_10, torch.float32);  bitwise_and_10 = None
        add_304: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_2, 0.5);  convert_element_type_2 = None
        mul_135: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(add_304, 1.0842021724855044e-19);  add_304 = None
        clamp_max_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_135, 0.9999999403953552);  mul_135 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg_1: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_2);  clamp_max_2 = None
        log1p: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log1p.default(neg_1);  neg_1 = None
        neg_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(log1p);  log1p = None
        log_1: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log.default(neg_2);  neg_2 = None
        neg_3: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(log_1);  log_1 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = gap(maxima, blocks.top, sharpness) + gumbel
        add_341: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(where_4, neg_3);  where_4 = neg_3 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_5: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_1, add_341, scalar_tensor_2);  ge_1 = add_341 = scalar_tensor_2 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_5, [-1], True)
        sub_162: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_2, 5.6);  amax_2 = None
        where_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, scalar_tensor_3, sub_162);  scalar_tensor_3 = sub_162 = None
        gt: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.gt.Tensor(where_5, where_6);  where_6 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_1: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_40], -inf);  sub_40 = None

        # File: sampling_graph/primitives/blocks.py in _read_all, code: return padded.view(batch, count, BLOCK_SIZE).float()
        view_3: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_1, [arg0_1, floordiv, 256]);  constant_pad_nd_1 = None
        convert_element_type_3: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.float32);  view_3 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_5: "f32[batch, ((vocab + 255)//256)][1, 0]cuda:0" = torch.ops.aten.expand.default(maximum, [arg0_1, floordiv])

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_6: "f32[batch, ((vocab + 255)//256), 1][1, 0, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_5, 2);  expand_5 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        ge_2: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_3, unsqueeze_6);  unsqueeze_6 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_3: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.expand.default(amax, [arg0_1, floordiv])

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_4: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_3, 2);  expand_3 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_183: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_3, unsqueeze_4)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_189: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_3, unsqueeze_4);  convert_element_type_3 = unsqueeze_4 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_4: "f32[batch, ((vocab + 255)//256)][1, 0]cuda:0" = torch.ops.aten.expand.default(clamp_max, [arg0_1, floordiv]);  arg0_1 = floordiv = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_5: "f32[batch, ((vocab + 255)//256), 1][1, 0, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_4, 2);  expand_4 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_194: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_189, unsqueeze_5);  sub_189 = unsqueeze_5 = None
        where_7: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_183, scalar_tensor_4, mul_194);  eq_183 = scalar_tensor_4 = mul_194 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_201: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_7, 1.4426950408889634);  where_7 = None
        exp2: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_201);  mul_201 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_8: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_2, exp2, scalar_tensor_5);  ge_2 = exp2 = scalar_tensor_5 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        sum_1: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_8, [-1]);  where_8 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [torch.where(live, block_sum, 0) for block_sum in sums]
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_9: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(gt, sum_1, scalar_tensor_6);  gt = sum_1 = scalar_tensor_6 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: return least + mass.log()
        log_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log.default(where_9);  where_9 = None
        add_436: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(where_5, log_2);  where_5 = log_2 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block_scores = torch.where(greedy, blocks.maxima, scores)
        where_10: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, amax, add_436);  add_436 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_10, -1, True);  where_10 = None

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_225: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        sub_219: "Sym(vocab - 256)" = arg4_1 - 256;  arg4_1 = None
        clamp_max_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_225, sub_219);  mul_225 = None

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        unsqueeze_8: "i64[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(clamp_max_3, 2);  clamp_max_3 = None

        # File: sampling_graph/primitives/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_3: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        add_464: "i64[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze_8, iota_3);  unsqueeze_8 = iota_3 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze_1: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(add_464, 1);  add_464 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        slice_9: "i64[batch, 1][256, 1]cuda:0" = torch.ops.aten.slice.Tensor(squeeze_1, 1, 0, 1)

        # File: sampling_graph/primitives/blocks.py in of, code: lanes = computed_once(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_47: "i64[256][1]cuda:0" = torch.ops.aten.mul.Tensor(iota, 1);  iota = None
        add_112: "i64[256][1]cuda:0" = torch.ops.aten.add.Tensor(mul_47, 0);  mul_47 = None
        convert_element_type: "f32[256][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_112, torch.float32);  add_112 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_234: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_231: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_231, sub_219);  mul_231 = sub_219 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_226: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_234, clamp_max_4);  mul_234 = None
        convert_element_type_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_226, torch.float32);  sub_226 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_9: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 2);  convert_element_type_4 = None
        lt_4: "b8[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_9);  convert_element_type = unsqueeze_9 = None
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1);  arg5_1 = None

        # File: sampling_graph/primitives/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_2: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  arg2_1 = None
        unsqueeze_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_2, 1);  iota_2 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index: "bf16[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold, [unsqueeze_7, clamp_max_4]);  unfold = unsqueeze_7 = clamp_max_4 = None
        convert_element_type_5: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_11: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.where.self(lt_4, scalar_tensor_7, convert_element_type_5);  lt_4 = scalar_tensor_7 = convert_element_type_5 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(where_11, 1);  where_11 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        ge_4: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.ge.Tensor(squeeze, maximum)

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        gather: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(amax, 1, argmax);  amax = argmax = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_261: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.eq.Tensor(squeeze, gather)
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_268: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.sub.Tensor(squeeze, gather);  gather = None
        mul_315: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_268, clamp_max);  sub_268 = None
        where_12: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(eq_261, scalar_tensor_8, mul_315);  eq_261 = scalar_tensor_8 = mul_315 = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None
        bitwise_xor_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_10, 4294967296);  unsqueeze_10 = None
        bitwise_xor_14: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_13, squeeze_1);  bitwise_xor_13 = squeeze_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_525: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_14, 1);  bitwise_xor_14 = None
        mul_261: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_525, -7046029254386353131);  add_525 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_261, 30)
        bitwise_and_11: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 17179869183);  rshift_11 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_15: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_261, bitwise_and_11);  mul_261 = bitwise_and_11 = None
        mul_270: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_15, -4658895280553007687);  bitwise_xor_15 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_270, 27)
        bitwise_and_12: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 137438953471);  rshift_12 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_16: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_270, bitwise_and_12);  mul_270 = bitwise_and_12 = None
        mul_279: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_16, -7723592293110705685);  bitwise_xor_16 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_279, 31)
        bitwise_and_13: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 8589934591);  rshift_13 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_17: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_279, bitwise_and_13);  mul_279 = bitwise_and_13 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_14: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_17, 1);  bitwise_xor_17 = None
        bitwise_and_14: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_14, 9223372036854775807);  rshift_14 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_6: "f32[batch, 256][256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_14, torch.float32);  bitwise_and_14 = None
        add_574: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_6, 0.5);  convert_element_type_6 = None
        mul_296: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_574, 1.0842021724855044e-19);  add_574 = None
        clamp_max_5: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_296, 0.9999999403953552);  mul_296 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg_4: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_5);  clamp_max_5 = None
        log1p_1: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log1p.default(neg_4);  neg_4 = None
        neg_5: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_3: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log.default(neg_5);  neg_5 = None
        neg_6: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log_3);  log_3 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        add_614: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(where_12, neg_6);  where_12 = neg_6 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_13: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(ge_4, add_614, scalar_tensor_9);  ge_4 = add_614 = scalar_tensor_9 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_14: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, squeeze, where_13);  bitwise_or = squeeze = where_13 = None
        argmax_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_14, -1, True);  where_14 = None
        add_636: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(slice_9, argmax_1);  slice_9 = argmax_1 = None

        # File: sampling_graph/primitives/candidates.py in draw, code: return torch.where(self.valid, token_ids, 0)
        scalar_tensor_10: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_15, add_636, scalar_tensor_10);  bitwise_and_15 = add_636 = scalar_tensor_10 = None

        # File: sampling_graph/sample.py in sample_candidates, code: return SampleOutput(token_ids[:, 0], final.valid[:, 0], report, kept, state)
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(where_15, 1, 0);  where_15 = None

        # File: sampling_graph/primitives/candidates.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, maximum);  amax_1 = maximum = None
        gt_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0);  clamp_max = None
        bitwise_and_16: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_6, gt_2);  ge_6 = gt_2 = None

        # File: sampling_graph/sample.py in sample_candidates, code: return SampleOutput(token_ids[:, 0], final.valid[:, 0], report, kept, state)
        select_2: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(bitwise_and_16, 1, 0);  bitwise_and_16 = None
        return (select_1, select_2)
