# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "0a71cbbb8098"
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

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        full_default_11: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_2, 1);  clamp_min_2 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max_1)

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min)

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_5, full_default_4);  isnan = full_default_5 = full_default_4 = None
        where_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_1, full_default_7, where_1);  isnan_1 = full_default_7 = where_1 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_max_1, 0)

        # File: sampling_graph/backends/window.py in logit_at_odds, code: return self.logit_at_gap(odds.log())
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(clamp_max_1);  clamp_max_1 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_default_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_default_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(clamp_min, 1e-05)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_min, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(lt_3, ne_1);  lt_3 = None

        # File: sampling_graph/core/candidates.py in greedy_in, code: return replace(self, greedy=self.greedy | self._active(rows), is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(full_default_2, bitwise_and_6);  full_default_2 = bitwise_and_6 = None

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), temperature, 1)
        bitwise_not: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne_1);  bitwise_not = ne_1 = None

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), temperature, 1)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_7, clamp_min, full_default_6);  bitwise_and_7 = clamp_min = full_default_6 = None

        # File: sampling_graph/core/candidates.py in scaled, code: sharpness = (self.window.sharpness / temperature).clamp(1e-30, 1e30)
        div: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(full_default_3, where_2);  full_default_3 = where_2 = None
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_1, 1e+30);  clamp_min_1 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: offset = gap / self.sharpness
        div_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(log, clamp_max);  log = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        eq_116: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(div_1, -inf)

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: whole = padded.unfold(1, BLOCK_SIZE, BLOCK_SIZE).amax(dim=-1)
        unfold: "bf16[batch, (vocab//256), 256][vocab, 256, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 256)
        amax: "bf16[batch, (vocab//256)][Max(1, (vocab//256)), 1]cpu" = torch.ops.aten.amax.default(unfold, [-1]);  unfold = None

        # File: sampling_graph/backends/blocks.py in of, code: lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type: "f32[256][1]cpu" = torch.ops.prims.convert_element_type.default(iota, torch.float32);  iota = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[256][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type, [256], [1]);  convert_element_type = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: is_counted = lanes < BLOCK_SIZE - padded.shape[1] % BLOCK_SIZE
        mod: "Sym(Mod(vocab, 256))" = arg4_1 % 256
        sub_6: "Sym(256 - (Mod(vocab, 256)))" = 256 - mod;  mod = None
        lt: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided, sub_6);  sub_6 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: rest = padded[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf)
        full_default_1: "bf16[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.bfloat16, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_2: "bf16[batch, 256][vocab, 1]cpu" = torch.ops.aten.slice.Tensor(arg5_1, 1, -256, 9223372036854775807)
        where: "bf16[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(lt, full_default_1, slice_2);  lt = full_default_1 = slice_2 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: return torch.cat([whole, rest.amax(dim=-1, keepdim=True)], dim=1).float()
        amax_1: "bf16[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where, [-1], True);  where = None
        cat: "bf16[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.cat.default([amax, amax_1], 1);  amax = amax_1 = None
        convert_element_type_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(cat, torch.float32)
        sym_size_int_4: "Sym(((vocab//256)) + 1)" = torch.ops.aten.sym_size.int(cat, 1);  cat = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        floordiv: "Sym((vocab//256))" = arg4_1 // 256
        sym_sum: "Sym(((vocab//256)) + 1)" = torch.sym_sum((1, floordiv));  floordiv = None
        as_strided_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_1, [arg2_1, sym_size_int_4], [sym_sum, 1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_1, [-1], True)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = self.top + offset
        add_200: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(amax_2, div_1)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        sub_87: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_200, amax_2)
        lt_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Tensor(sub_87, div_1);  sub_87 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(add_200, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_8: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view, 31);  view = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_8, rshift_6);  bitwise_and_8 = None
        sub_95: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        add_228: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(sub_95, 1);  sub_95 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(add_228, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_1: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.abs.default(add_228);  add_228 = None
        view_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(abs_1, torch.float32);  abs_1 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(view_1)
        where_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_5, neg, view_1);  lt_5 = neg = view_1 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        where_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_4, where_4, add_200);  lt_4 = where_4 = add_200 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        where_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_116, div_1, where_5);  eq_116 = div_1 = where_5 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least.minimum(self.window.top if self.spared is None else self.spared)
        minimum: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(where_6, amax_2);  where_6 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least if self.active is None else least.where(self.active, -torch.inf)
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_2, minimum, full_default_8);  ne_2 = minimum = full_default_8 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: return replace(self._with_floor(self.window.floor.maximum(least)), is_cut=True)
        maximum: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(where_3, where_7);  where_3 = where_7 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(maximum, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        ge_2: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_5)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_193: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_1, as_strided_3)
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_174: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_1, as_strided_3);  as_strided_3 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        mul_181: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_174, as_strided_4);  sub_174 = None
        where_8: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(eq_193, full_default_9, mul_181);  eq_193 = full_default_9 = mul_181 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], per_row("position", position, logits, torch.int64)[:, 0]
        select: "i64[batch][1]cpu" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_60: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(select, 1);  select = None
        mul_39: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_60, -7046029254386353131);  add_60 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_39, 30)
        bitwise_and: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_39, bitwise_and);  mul_39 = bitwise_and = None
        mul_44: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_44, 27)
        bitwise_and_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_44, bitwise_and_1);  mul_44 = bitwise_and_1 = None
        mul_49: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_49, 31)
        bitwise_and_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_49, bitwise_and_2);  mul_49 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg0_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], per_row("position", position, logits, torch.int64)[:, 0]
        select_1: "i64[batch][1]cpu" = torch.ops.aten.select.int(full_default, 1, 0);  full_default = None

        # File: sampling_graph/numerics/noise.py in row_keys, code: return mix(mix(seed) ^ position)
        bitwise_xor_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, select_1);  bitwise_xor_2 = select_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_89: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_56: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_89, -7046029254386353131);  add_89 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_56, 30)
        bitwise_and_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_56, bitwise_and_3);  mul_56 = bitwise_and_3 = None
        mul_61: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_61, 27)
        bitwise_and_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_61, bitwise_and_4);  mul_61 = bitwise_and_4 = None
        mul_66: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_66, 31)
        bitwise_and_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_66, bitwise_and_5);  mul_66 = bitwise_and_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "i64[batch][1]cpu" = torch.ops.aten.as_strided.default(bitwise_xor_6, [arg2_1], [1]);  bitwise_xor_6 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_2, 1)
        bitwise_xor_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_3, 0);  unsqueeze_3 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_1: "i64[((vocab//256)) + 1][1]cpu" = torch.ops.prims.iota.default(sym_sum, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_9: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_8, iota_1);  bitwise_xor_8 = iota_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_293: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_9, 1);  bitwise_xor_9 = None
        mul_123: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_293, -7046029254386353131);  add_293 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_7: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_123, 30)
        bitwise_and_9: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_7, 17179869183);  rshift_7 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_10: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_123, bitwise_and_9);  mul_123 = bitwise_and_9 = None
        mul_132: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_10, -4658895280553007687);  bitwise_xor_10 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_8: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_132, 27)
        bitwise_and_10: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_8, 137438953471);  rshift_8 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_11: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_132, bitwise_and_10);  mul_132 = bitwise_and_10 = None
        mul_141: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_11, -7723592293110705685);  bitwise_xor_11 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_9: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_141, 31)
        bitwise_and_11: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_9, 8589934591);  rshift_9 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_141, bitwise_and_11);  mul_141 = bitwise_and_11 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 1);  bitwise_xor_12 = None
        bitwise_and_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 9223372036854775807);  rshift_10 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_12, torch.float32);  bitwise_and_12 = None
        add_342: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_2, 0.5);  convert_element_type_2 = None
        mul_158: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_342, 1.0842021724855044e-19);  add_342 = None
        clamp_max_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_158, 0.9999999403953552);  mul_158 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(clamp_max_2);  clamp_max_2 = None
        log1p: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log1p.default(neg_1);  neg_1 = None
        neg_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log1p);  log1p = None
        log_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(neg_2);  neg_2 = None
        neg_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log_1);  log_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(neg_3, [arg2_1, sym_sum], [sym_sum, 1]);  neg_3 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: scores = window.gaps(maxima) + gumbel
        add_382: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(where_8, as_strided_6);  where_8 = as_strided_6 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_9: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(ge_2, add_382, full_default_10);  ge_2 = add_382 = full_default_10 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_7: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(where_9, [arg2_1, sym_size_int_4], [sym_sum, 1]);  where_9 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_7, [-1], True)
        sub_190: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(amax_3, 5.6);  amax_3 = None
        where_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_11, sub_190);  full_default_11 = sub_190 = None
        gt: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_7, where_10);  where_10 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(gt, torch.float32);  gt = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero: "i64[u0, 2][1, u0]cpu" = torch.ops.aten.nonzero.default(convert_element_type_3);  convert_element_type_3 = None
        sym_size_int_14: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0)
        ge_3: "Sym(u0 >= 0)" = sym_size_int_14 >= 0;  sym_size_int_14 = None
        _assert_scalar = torch.ops.aten._assert_scalar.default(ge_3, "Runtime assertion failed for expression u0 >= 0 on node 'ge_5'");  ge_3 = _assert_scalar = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind = torch.ops.aten.unbind.int(nonzero, 1);  nonzero = None
        getitem: "i64[u0][1]cpu" = unbind[0]
        getitem_1: "i64[u0][1]cpu" = unbind[1];  unbind = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        ge_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, maximum)
        gt_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_17: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_8, gt_1);  ge_8 = gt_1 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_4], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_208: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_205: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        sub_201: "Sym(vocab - 256)" = arg4_1 - 256;  arg4_1 = None
        clamp_max_3: "i64[u0][1]cpu" = torch.ops.aten.clamp_max.default(mul_205, sub_201);  mul_205 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_204: "i64[u0][1]cpu" = torch.ops.aten.sub.Tensor(mul_208, clamp_max_3);  mul_208 = None
        convert_element_type_4: "f32[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sub_204, torch.float32);  sub_204 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_4: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 1);  convert_element_type_4 = None
        lt_6: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_4);  unsqueeze_4 = None
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1)
        index: "bf16[u0, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_1, [getitem, clamp_max_3]);  unfold_1 = clamp_max_3 = None
        convert_element_type_5: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_11: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_6, full_default_12, convert_element_type_5);  lt_6 = full_default_12 = convert_element_type_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_5, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_5: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_10, [arg2_1, sym_size_int_4]);  as_strided_10 = None
        index_3: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_5, [getitem, getitem_1]);  expand_5 = None
        unsqueeze_7: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_3, 1);  index_3 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        ge_5: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_11, unsqueeze_7);  unsqueeze_7 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_8: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_1, [arg2_1, sym_size_int_4], [sym_sum, 1]);  sym_sum = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.expand.default(as_strided_8, [arg2_1, sym_size_int_4]);  as_strided_8 = None
        index_1: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_3, [getitem, getitem_1]);  expand_3 = None
        unsqueeze_5: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_1, 1);  index_1 = None

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_263: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_11, unsqueeze_5)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_232: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_11, unsqueeze_5);  where_11 = unsqueeze_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_4, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_4: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_9, [arg2_1, sym_size_int_4]);  as_strided_9 = sym_size_int_4 = None
        index_2: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_4, [getitem, getitem_1]);  expand_4 = None
        unsqueeze_6: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_2, 1);  index_2 = None

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        mul_247: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_232, unsqueeze_6);  sub_232 = unsqueeze_6 = None
        where_12: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_263, full_default_13, mul_247);  eq_263 = full_default_13 = mul_247 = None

        # File: sampling_graph/backends/window.py in odds, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_252: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_12, 1.4426950408889634);  where_12 = None
        exp2: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_252);  mul_252 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        full_default_14: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_13: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_5, exp2, full_default_14);  ge_5 = exp2 = full_default_14 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "sum": lambda each: each.sum(dim=-1),
        sum_1: "f32[u0][1]cpu" = torch.ops.aten.sum.dim_IntList(where_13, [-1]);  where_13 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_3, [getitem, getitem_1], sum_1);  full_3 = getitem = getitem_1 = sum_1 = None

        # File: sampling_graph/backends/draw.py in draw, code: block_scores = torch.where(greedy, blocks.maxima, least + masses.log())
        log_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(index_put);  index_put = None
        add_514: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_7, log_2);  as_strided_7 = log_2 = None
        where_14: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, as_strided_1, add_514);  add_514 = None

        # File: sampling_graph/backends/draw.py in draw, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_14, -1, True);  where_14 = None

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_293: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_293, sub_201);  mul_293 = None

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        unsqueeze_10: "i64[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(clamp_max_5, 2);  clamp_max_5 = None

        # File: sampling_graph/backends/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_3: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        add_581: "i64[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze_10, iota_3);  unsqueeze_10 = iota_3 = None

        # File: sampling_graph/backends/draw.py in draw, code: token_ids = columns + blocks.first_id
        squeeze_1: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(add_581, 1);  add_581 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        slice_12: "i64[batch, 1][256, 1]cpu" = torch.ops.aten.slice.Tensor(squeeze_1, 1, 0, 1)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_277: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_274: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_274, sub_201);  mul_274 = sub_201 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_259: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(mul_277, clamp_max_4);  mul_277 = None
        convert_element_type_6: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sub_259, torch.float32);  sub_259 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_9: "f32[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 2);  convert_element_type_6 = None
        lt_7: "b8[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_9);  as_strided = unsqueeze_9 = None
        full_default_15: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_2: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1);  arg5_1 = None

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_2: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_2, 1);  iota_2 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_4: "bf16[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_2, [unsqueeze_8, clamp_max_4]);  unfold_2 = unsqueeze_8 = clamp_max_4 = None
        convert_element_type_7: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_4, torch.float32);  index_4 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_15: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.where.self(lt_7, full_default_15, convert_element_type_7);  lt_7 = full_default_15 = convert_element_type_7 = None

        # File: sampling_graph/backends/draw.py in <genexpr>, code: logits, columns = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(where_15, 1);  where_15 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        ge_7: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(squeeze, as_strided_5);  as_strided_5 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        gather: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(as_strided_1, 1, argmax);  as_strided_1 = argmax = None

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_339: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(squeeze, gather)
        full_default_16: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_307: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(squeeze, gather);  gather = None
        mul_371: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_307, as_strided_4);  sub_307 = as_strided_4 = None
        where_16: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_339, full_default_16, mul_371);  eq_339 = full_default_16 = mul_371 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_11: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_2, 1);  as_strided_2 = None
        bitwise_xor_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_11, 4294967296);  unsqueeze_11 = None
        bitwise_xor_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_13, squeeze_1);  bitwise_xor_13 = squeeze_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_607: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_14, 1);  bitwise_xor_14 = None
        mul_312: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_607, -7046029254386353131);  add_607 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_312, 30)
        bitwise_and_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 17179869183);  rshift_11 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_15: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_312, bitwise_and_13);  mul_312 = bitwise_and_13 = None
        mul_321: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_15, -4658895280553007687);  bitwise_xor_15 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_321, 27)
        bitwise_and_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 137438953471);  rshift_12 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_321, bitwise_and_14);  mul_321 = bitwise_and_14 = None
        mul_330: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_16, -7723592293110705685);  bitwise_xor_16 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_330, 31)
        bitwise_and_15: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 8589934591);  rshift_13 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_17: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_330, bitwise_and_15);  mul_330 = bitwise_and_15 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_17, 1);  bitwise_xor_17 = None
        bitwise_and_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_14, 9223372036854775807);  rshift_14 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_8: "f32[batch, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_16, torch.float32);  bitwise_and_16 = None
        add_656: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_8, 0.5);  convert_element_type_8 = None
        mul_347: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_656, 1.0842021724855044e-19);  add_656 = None
        clamp_max_6: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(mul_347, 0.9999999403953552);  mul_347 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_4: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(clamp_max_6);  clamp_max_6 = None
        log1p_1: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log1p.default(neg_4);  neg_4 = None
        neg_5: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_3: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log.default(neg_5);  neg_5 = None
        neg_6: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log_3);  log_3 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_11: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.as_strided.default(neg_6, [arg2_1, 256], [256, 1]);  neg_6 = arg2_1 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        add_699: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(where_16, as_strided_11);  where_16 = as_strided_11 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        full_default_17: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_17: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_7, add_699, full_default_17);  ge_7 = add_699 = full_default_17 = None

        # File: sampling_graph/backends/draw.py in draw, code: lane = torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_18: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(bitwise_or, squeeze, where_17);  bitwise_or = squeeze = where_17 = None
        argmax_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_18, -1, True);  where_18 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        add_721: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(slice_12, argmax_1);  slice_12 = argmax_1 = None

        # File: sampling_graph/core/candidates.py in draw, code: return self.backend.draw(self.window, self.greedy, self.keys, None).where(self.valid, 0)
        full_default_18: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_19: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_17, add_721, full_default_18);  bitwise_and_17 = add_721 = full_default_18 = None

        # File: sampling_graph/pipeline.py in run, code: return SampleOutput(token_ids[:, 0], valid[:, 0], logprobs, kept, state), final
        select_2: "i64[batch][1]cpu" = torch.ops.aten.select.int(where_19, 1, 0);  where_19 = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        ge_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, maximum);  amax_2 = maximum = None
        gt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0);  clamp_max = None
        bitwise_and_18: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_9, gt_2);  ge_9 = gt_2 = None

        # File: sampling_graph/pipeline.py in run, code: return SampleOutput(token_ids[:, 0], valid[:, 0], logprobs, kept, state), final
        select_3: "b8[batch][1]cpu" = torch.ops.aten.select.int(bitwise_and_18, 1, 0);  bitwise_and_18 = None
        return (select_2, select_3)
