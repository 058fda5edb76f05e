# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "9d22fe8536ec"
# arguments = [1, 2, 0, 3]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = ["nonzero"]
# fallbacks = ["aten.nonzero.default"]
# loops = 0
# bounds.u0 = "batch*(floor(vocab/256) + 1)"
# costs.kernels = "2"
# costs.launches = "3"
# costs.passes = "2"
# costs.bytes_read = "4*batch*vocab + 26*batch*floor(vocab/256) + 2634*batch + 36*u0 + 3072"
# costs.bytes_written = "22*batch*floor(vocab/256) + 51*batch + 20*u0 + 1024"
# costs.temporary_bytes = "14*batch*floor(vocab/256) + 46*batch + 20*u0 + 1024"
# costs.random_numbers = "batch*floor(vocab/256) + 257*batch"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cpu", arg4_1: "Sym(vocab)", arg5_1: "bf16[batch, vocab][vocab, 1]cpu", arg6_1: "i64[batch][1]cpu"):
        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/primitives/candidates.py in of, code: return cls(logits, Blocks.of(logits), keys, ones, floor, greedy=ones < 0)
        full_default_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(unsqueeze_1, 1e-05)

        # File: sampling_graph/primitives/candidates.py in scaled, code: return replace(self, sharpness=sharpness, greedy=self.greedy | greedy, is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(full_default_4, lt_2);  full_default_4 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/candidates.py in of, code: floor = ones * torch.finfo(torch.float32).min
        full_default_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/truncation.py in cut, code: return candidates.keep_gaps(per_row("min_p", self.p, candidates.logits).clamp(0, 1).log())
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_1, 1);  clamp_min_1 = None
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(clamp_max_1);  clamp_max_1 = None

        # File: sampling_graph/primitives/candidates.py in of, code: ones = logits.new_ones((logits.shape[0], 1), dtype=torch.float32)
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/candidates.py in scaled, code: sharpness = self.sharpness / torch.where(greedy, 1.0, temperature)
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_2, full_default_5, unsqueeze_1);  lt_2 = full_default_5 = unsqueeze_1 = None
        div: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(full_default_1, where_1);  full_default_1 = where_1 = None

        # File: sampling_graph/primitives/candidates.py in scaled, code: sharpness = computed_once(sharpness.clamp(1e-30, 1e30))
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 1e+30);  clamp_min = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg0_1, 1], [1, 1]);  clamp_max = None

        # File: sampling_graph/primitives/floats.py in logit_at, code: offset = least_gap / sharpness
        div_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(log, as_strided_3);  log = None

        # File: sampling_graph/primitives/floats.py in logit_at, code: return torch.where(offset == -torch.inf, offset, logit)
        eq_101: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(div_1, -inf)

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: whole = logits.unfold(1, BLOCK_SIZE, BLOCK_SIZE).amax(dim=-1)
        unfold: "bf16[batch, (vocab//256), 256][vocab, 256, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 256)
        amax: "bf16[batch, (vocab//256)][Max(1, (vocab//256)), 1]cpu" = torch.ops.aten.amax.default(unfold, [-1]);  unfold = None

        # File: sampling_graph/primitives/blocks.py in of, code: lanes = computed_once(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type: "f32[256][1]cpu" = torch.ops.prims.convert_element_type.default(iota, torch.float32);  iota = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[256][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type, [256], [1]);  convert_element_type = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: is_counted = lanes < BLOCK_SIZE - logits.shape[1] % BLOCK_SIZE
        mod: "Sym(Mod(vocab, 256))" = arg4_1 % 256
        sub_44: "Sym(256 - (Mod(vocab, 256)))" = 256 - mod;  mod = None
        lt: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided_1, sub_44);  sub_44 = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: rest = logits[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf).amax(dim=-1, keepdim=True)
        full_default_3: "bf16[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.bfloat16, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_4: "bf16[batch, 256][vocab, 1]cpu" = torch.ops.aten.slice.Tensor(arg5_1, 1, -256, 9223372036854775807)
        where: "bf16[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(lt, full_default_3, slice_4);  lt = full_default_3 = slice_4 = None
        amax_1: "bf16[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where, [-1], True);  where = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: return torch.cat([whole, rest], dim=1).float()
        cat: "bf16[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.cat.default([amax, amax_1], 1);  amax = amax_1 = None
        convert_element_type_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(cat, torch.float32)
        sym_size_int_7: "Sym(((vocab//256)) + 1)" = torch.ops.aten.sym_size.int(cat, 1);  cat = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        floordiv: "Sym((vocab//256))" = arg4_1 // 256
        sym_sum: "Sym(((vocab//256)) + 1)" = torch.sym_sum((1, floordiv));  floordiv = None
        as_strided_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_1, [arg2_1, sym_size_int_7], [sym_sum, 1]);  convert_element_type_1 = None

        # File: sampling_graph/primitives/blocks.py in of, code: return cls(logits, lanes, maxima, maxima.amax(dim=-1, keepdim=True))
        amax_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_2, [-1], True)

        # File: sampling_graph/primitives/floats.py in logit_at, code: logit = top + offset
        add_195: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(amax_2, div_1)

        # File: sampling_graph/primitives/floats.py in logit_at, code: logit = torch.where(logit - top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        sub_76: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_195, amax_2)
        lt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Tensor(sub_76, div_1);  sub_76 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(add_195, torch.int32)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_6: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view, 2147483647)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view, 31);  view = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_6, rshift_6);  bitwise_and_6 = None
        sub_84: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/primitives/floats.py in logit_at, code: logit = torch.where(logit - top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        add_223: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(sub_84, 1);  sub_84 = None

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(add_223, 0)

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_1: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.abs.default(add_223);  add_223 = None
        view_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(abs_1, torch.float32);  abs_1 = None

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(view_1)
        where_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_4, neg, view_1);  lt_4 = neg = view_1 = None

        # File: sampling_graph/primitives/floats.py in logit_at, code: logit = torch.where(logit - top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        where_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_3, where_2, add_195);  lt_3 = where_2 = add_195 = None

        # File: sampling_graph/primitives/floats.py in logit_at, code: return torch.where(offset == -torch.inf, offset, logit)
        where_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_101, div_1, where_3);  eq_101 = div_1 = where_3 = None

        # File: sampling_graph/primitives/candidates.py in keep_logits, code: floor = computed_once(self.floor.maximum(floor.minimum(self.top)))
        minimum: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(where_4, amax_2);  where_4 = None
        maximum: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(full_default_2, minimum);  full_default_2 = minimum = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(maximum, [arg0_1, 1], [1, 1]);  maximum = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        ge_2: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_2, as_strided_4)

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_168: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_2, amax_2)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_159: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_2, amax_2)
        mul_173: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_159, as_strided_3);  sub_159 = None
        where_5: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(eq_168, full_default_6, mul_173);  eq_168 = full_default_6 = mul_173 = None

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_18: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze, 1);  unsqueeze = None
        mul_10: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(add_18, -7046029254386353131);  add_18 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_10, 30)
        bitwise_and: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_10, bitwise_and);  mul_10 = bitwise_and = None
        mul_15: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_15, 27)
        bitwise_and_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_15, bitwise_and_1);  mul_15 = bitwise_and_1 = None
        mul_20: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_20, 31)
        bitwise_and_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_20, bitwise_and_2);  mul_20 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg0_1 = None

        # File: sampling_graph/primitives/noise.py in row_keys, code: return computed_once(mix(mix(seed) ^ position))
        bitwise_xor_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, full_default);  bitwise_xor_2 = full_default = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_61: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_27: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(add_61, -7046029254386353131);  add_61 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_27, 30)
        bitwise_and_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_27, bitwise_and_3);  mul_27 = bitwise_and_3 = None
        mul_32: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_32, 27)
        bitwise_and_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_32, bitwise_and_4);  mul_32 = bitwise_and_4 = None
        mul_37: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_37, 31)
        bitwise_and_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_37, bitwise_and_5);  mul_37 = bitwise_and_5 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(bitwise_xor_6, [arg2_1, 1], [1, 1]);  bitwise_xor_6 = None

        # File: sampling_graph/sample.py in seeded_keys, code: return noise.row_keys(seeds, positions)[:, 0]
        select: "i64[batch][1]cpu" = torch.ops.aten.select.int(as_strided, 1, 0);  as_strided = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(select, 1)
        bitwise_xor_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_3, 0);  unsqueeze_3 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_1: "i64[((vocab//256)) + 1][1]cpu" = torch.ops.prims.iota.default(sym_sum, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_9: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_8, iota_1);  bitwise_xor_8 = iota_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_277: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_9, 1);  bitwise_xor_9 = None
        mul_115: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_277, -7046029254386353131);  add_277 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_7: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_115, 30)
        bitwise_and_7: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_7, 17179869183);  rshift_7 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_10: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_115, bitwise_and_7);  mul_115 = bitwise_and_7 = None
        mul_124: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_10, -4658895280553007687);  bitwise_xor_10 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_8: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_124, 27)
        bitwise_and_8: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_8, 137438953471);  rshift_8 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_11: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_124, bitwise_and_8);  mul_124 = bitwise_and_8 = None
        mul_133: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_11, -7723592293110705685);  bitwise_xor_11 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_9: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_133, 31)
        bitwise_and_9: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_9, 8589934591);  rshift_9 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_133, bitwise_and_9);  mul_133 = bitwise_and_9 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 1);  bitwise_xor_12 = None
        bitwise_and_10: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 9223372036854775807);  rshift_10 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_10, torch.float32);  bitwise_and_10 = None
        add_326: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_2, 0.5);  convert_element_type_2 = None
        mul_150: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_326, 1.0842021724855044e-19);  add_326 = None
        clamp_max_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_150, 0.9999999403953552);  mul_150 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(clamp_max_2);  clamp_max_2 = None
        log1p: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log1p.default(neg_1);  neg_1 = None
        neg_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log1p);  log1p = None
        log_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(neg_2);  neg_2 = None
        neg_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log_1);  log_1 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(neg_3, [arg2_1, sym_sum], [sym_sum, 1]);  neg_3 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = gap(maxima, blocks.top, sharpness) + gumbel
        add_366: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(where_5, as_strided_5);  where_5 = as_strided_5 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_6: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(ge_2, add_366, full_default_7);  ge_2 = add_366 = full_default_7 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(where_6, [arg2_1, sym_size_int_7], [sym_sum, 1]);  where_6 = sym_sum = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_6, [-1], True)
        sub_175: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(amax_3, 5.6);  amax_3 = None
        where_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_8, sub_175);  full_default_8 = sub_175 = None
        gt: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_6, where_7);  where_7 = None

        # File: sampling_graph/primitives/blocks.py in read_live, code: rows, blocks = live.float().nonzero().unbind(dim=1)
        convert_element_type_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(gt, torch.float32);  gt = None
        nonzero: "i64[u0, 2][1, u0]cpu" = torch.ops.aten.nonzero.default(convert_element_type_3);  convert_element_type_3 = None
        sym_size_int_13: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0)
        ge_3: "Sym(u0 >= 0)" = sym_size_int_13 >= 0;  sym_size_int_13 = None
        _assert_scalar = torch.ops.aten._assert_scalar.default(ge_3, "Runtime assertion failed for expression u0 >= 0 on node 'ge_5'");  ge_3 = _assert_scalar = None
        unbind = torch.ops.aten.unbind.int(nonzero, 1);  nonzero = None
        getitem: "i64[u0][1]cpu" = unbind[0]
        getitem_1: "i64[u0][1]cpu" = unbind[1];  unbind = None

        # File: sampling_graph/primitives/candidates.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, as_strided_4)
        gt_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(as_strided_3, 0)
        bitwise_and_15: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_8, gt_1);  ge_8 = gt_1 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [part.new_zeros(live.shape).index_put((rows, blocks), part) for part in sums]
        full_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_7], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_206: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_203: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        sub_192: "Sym(vocab - 256)" = arg4_1 - 256;  arg4_1 = None
        clamp_max_3: "i64[u0][1]cpu" = torch.ops.aten.clamp_max.default(mul_203, sub_192);  mul_203 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_195: "i64[u0][1]cpu" = torch.ops.aten.sub.Tensor(mul_206, clamp_max_3);  mul_206 = None
        convert_element_type_4: "f32[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sub_195, torch.float32);  sub_195 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_4: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 1);  convert_element_type_4 = None
        lt_5: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_1, unsqueeze_4);  unsqueeze_4 = None
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1)
        index: "bf16[u0, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_1, [getitem, clamp_max_3]);  unfold_1 = clamp_max_3 = None
        convert_element_type_5: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_8: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_5, full_default_9, convert_element_type_5);  lt_5 = full_default_9 = convert_element_type_5 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_5: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_4, [arg2_1, sym_size_int_7])

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand[rows, blocks] for operand in operands])
        index_3: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_5, [getitem, getitem_1]);  expand_5 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_7: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_3, 1);  index_3 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        ge_5: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_8, unsqueeze_7);  unsqueeze_7 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.expand.default(as_strided_2, [arg2_1, sym_size_int_7])

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand[rows, blocks] for operand in operands])
        index_1: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_3, [getitem, getitem_1]);  expand_3 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_5: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_1, 1);  index_1 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_227: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_8, unsqueeze_5)
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_213: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_8, unsqueeze_5);  where_8 = unsqueeze_5 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_4: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_3, [arg2_1, sym_size_int_7]);  sym_size_int_7 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand[rows, blocks] for operand in operands])
        index_2: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_4, [getitem, getitem_1]);  expand_4 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_6: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_2, 1);  index_2 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_232: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_213, unsqueeze_6);  sub_213 = unsqueeze_6 = None
        where_9: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_227, full_default_10, mul_232);  eq_227 = full_default_10 = mul_232 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_237: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_9, 1.4426950408889634);  where_9 = None
        exp2: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_237);  mul_237 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        full_default_11: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_10: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_5, exp2, full_default_11);  ge_5 = exp2 = full_default_11 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        sum_1: "f32[u0][1]cpu" = torch.ops.aten.sum.dim_IntList(where_10, [-1]);  where_10 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [part.new_zeros(live.shape).index_put((rows, blocks), part) for part in sums]
        index_put: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_2, [getitem, getitem_1], sum_1);  full_2 = getitem = getitem_1 = sum_1 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: return least + mass.log()
        log_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(index_put);  index_put = None
        add_489: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_6, log_2);  as_strided_6 = log_2 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block_scores = torch.where(greedy, blocks.maxima, scores)
        where_11: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, as_strided_2, add_489);  add_489 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_11, -1, True);  where_11 = None

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_259: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_259, sub_192);  mul_259 = None

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        unsqueeze_9: "i64[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(clamp_max_4, 2);  clamp_max_4 = None

        # File: sampling_graph/primitives/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_3: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        add_517: "i64[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze_9, iota_3);  unsqueeze_9 = iota_3 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze_1: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(add_517, 1);  add_517 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        slice_11: "i64[batch, 1][256, 1]cpu" = torch.ops.aten.slice.Tensor(squeeze_1, 1, 0, 1)

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_268: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_265: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_265, sub_192);  mul_265 = sub_192 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_244: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(mul_268, clamp_max_5);  mul_268 = None
        convert_element_type_6: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sub_244, torch.float32);  sub_244 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_10: "f32[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 2);  convert_element_type_6 = None
        lt_6: "b8[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_1, unsqueeze_10);  as_strided_1 = unsqueeze_10 = None
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_2: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1);  arg5_1 = None

        # File: sampling_graph/primitives/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_2: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_2, 1);  iota_2 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_4: "bf16[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_2, [unsqueeze_8, clamp_max_5]);  unfold_2 = unsqueeze_8 = clamp_max_5 = None
        convert_element_type_7: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_4, torch.float32);  index_4 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_12: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.where.self(lt_6, full_default_12, convert_element_type_7);  lt_6 = full_default_12 = convert_element_type_7 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(where_12, 1);  where_12 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        ge_7: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(squeeze, as_strided_4)

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        gather: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(as_strided_2, 1, argmax);  as_strided_2 = argmax = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_302: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(squeeze, gather)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_287: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(squeeze, gather);  gather = None
        mul_354: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_287, as_strided_3);  sub_287 = None
        where_13: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_302, full_default_13, mul_354);  eq_302 = full_default_13 = mul_354 = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_11: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(select, 1);  select = None
        bitwise_xor_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_11, 4294967296);  unsqueeze_11 = None
        bitwise_xor_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_13, squeeze_1);  bitwise_xor_13 = squeeze_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_578: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_14, 1);  bitwise_xor_14 = None
        mul_295: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_578, -7046029254386353131);  add_578 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_295, 30)
        bitwise_and_11: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 17179869183);  rshift_11 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_15: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_295, bitwise_and_11);  mul_295 = bitwise_and_11 = None
        mul_304: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_15, -4658895280553007687);  bitwise_xor_15 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_304, 27)
        bitwise_and_12: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 137438953471);  rshift_12 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_304, bitwise_and_12);  mul_304 = bitwise_and_12 = None
        mul_313: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_16, -7723592293110705685);  bitwise_xor_16 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_313, 31)
        bitwise_and_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 8589934591);  rshift_13 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_17: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_313, bitwise_and_13);  mul_313 = bitwise_and_13 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_17, 1);  bitwise_xor_17 = None
        bitwise_and_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_14, 9223372036854775807);  rshift_14 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_8: "f32[batch, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_14, torch.float32);  bitwise_and_14 = None
        add_627: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_8, 0.5);  convert_element_type_8 = None
        mul_330: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_627, 1.0842021724855044e-19);  add_627 = None
        clamp_max_6: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(mul_330, 0.9999999403953552);  mul_330 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg_4: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(clamp_max_6);  clamp_max_6 = None
        log1p_1: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log1p.default(neg_4);  neg_4 = None
        neg_5: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_3: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log.default(neg_5);  neg_5 = None
        neg_6: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log_3);  log_3 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_7: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.as_strided.default(neg_6, [arg2_1, 256], [256, 1]);  neg_6 = arg2_1 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        add_670: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(where_13, as_strided_7);  where_13 = as_strided_7 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        full_default_14: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_14: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_7, add_670, full_default_14);  ge_7 = add_670 = full_default_14 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_15: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(bitwise_or, squeeze, where_14);  bitwise_or = squeeze = where_14 = None
        argmax_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_15, -1, True);  where_15 = None
        add_692: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(slice_11, argmax_1);  slice_11 = argmax_1 = None

        # File: sampling_graph/primitives/candidates.py in draw, code: return torch.where(self.valid, token_ids, 0)
        full_default_15: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_16: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_15, add_692, full_default_15);  bitwise_and_15 = add_692 = full_default_15 = None

        # File: sampling_graph/sample.py in sample_candidates, code: return SampleOutput(token_ids[:, 0], final.valid[:, 0], report, kept, state)
        select_1: "i64[batch][1]cpu" = torch.ops.aten.select.int(where_16, 1, 0);  where_16 = None

        # File: sampling_graph/primitives/candidates.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, as_strided_4);  amax_2 = as_strided_4 = None
        gt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(as_strided_3, 0);  as_strided_3 = None
        bitwise_and_16: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_9, gt_2);  ge_9 = gt_2 = None

        # File: sampling_graph/sample.py in sample_candidates, code: return SampleOutput(token_ids[:, 0], final.valid[:, 0], report, kept, state)
        select_2: "b8[batch][1]cpu" = torch.ops.aten.select.int(bitwise_and_16, 1, 0);  bitwise_and_16 = None
        return (select_1, select_2)
