# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "5a4b6539f364"
# arguments = [1, 2, 3, 0, 4]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = ["sampling_graph.cutoff.default", "sampling_graph.cutoff.default", "sampling_graph.draw.default", "sampling_graph.maxima.default", "sampling_graph.weigh.default"]
# loops = 0
# bounds = {}
# costs.kernels = "5"
# costs.launches = "10"
# costs.passes = "5"
# costs.bytes_read = "10*batch*vocab + 20*batch*floor(vocab/256) + 190*batch"
# costs.bytes_written = "4*batch*floor(vocab/256) + 102*batch"
# costs.temporary_bytes = "4*batch*floor(vocab/256) + 69*batch"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "i64[batch][1]cpu", arg4_1: "f32[batch][1]cpu", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cpu", arg7_1: "i64[batch][1]cpu"):
        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_3, 0);  unsqueeze_3 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_3, 1);  clamp_min_3 = None

        # File: sampling_graph/core/candidates.py in keep_mass, code: likely = self.keep_odds((1 - share) * mass / (2 * self.vocab))
        sub_97: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(1, clamp_max_1)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max_1)

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan), pending)
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/native/backend.py in of_rows, code: unknown = lanes.new_empty(0, padded.shape[1] // BLOCK_SIZE + 1)
        floordiv: "Sym((vocab//256))" = arg5_1 // 256
        add_4: "Sym(((vocab//256)) + 1)" = floordiv + 1;  floordiv = None

        # File: sampling_graph/backends/native/backend.py in _scanned, code: return self._with_maxima(operators.maxima(parts, self.maxima.shape[1]))
        maxima: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.sampling_graph.maxima.default([arg6_1, None, None, None, None, None, None, None, None], add_4);  add_4 = None

        # File: sampling_graph/backends/native/backend.py in _with_maxima, code: return replace(self, maxima=maxima, top=maxima.amax(dim=-1, keepdim=True))
        amax: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(maxima, [-1], True)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_default_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_default_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(clamp_min, 1e-05)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_min, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(lt_2, ne);  lt_2 = None

        # File: sampling_graph/core/candidates.py in greedy_in, code: return replace(self, greedy=self.greedy | self._active(rows), is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(full_default_1, bitwise_and_6);  full_default_1 = bitwise_and_6 = None

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), temperature.float(), 1)
        bitwise_not: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne);  bitwise_not = ne = None

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), temperature.float(), 1)
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_7, clamp_min, full_default_5);  bitwise_and_7 = full_default_5 = None

        # File: sampling_graph/core/candidates.py in scaled, code: sharpness = (self.window.sharpness / temperature).clamp(1e-30, 1e30)
        div: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(full_default_2, where_1);  full_default_2 = where_1 = None
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_1, 1e+30);  clamp_min_1 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min);  clamp_min = None

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan), pending)
        full_default_4: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan), pending)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_4, full_default_3);  isnan = full_default_4 = full_default_3 = None

        # File: sampling_graph/backends/native/backend.py in _columns, code: return torch.cat([window.top, window.sharpness, window.floor], dim=1).float()
        cat: "f32[batch, 3][3, 1]cpu" = torch.ops.aten.cat.default([amax, clamp_max, where], 1)

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/truncation.py in <lambda>, code: k: Annotated[int | Tensor, Integer("top_k", off=0, on=lambda k: k > 0)]
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_2, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_1, gt);  bitwise_not_1 = None

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._keep_weight("count", k.float().masked_fill(k >= self.vocab, torch.inf))
        ge: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(unsqueeze_2, arg5_1)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        convert_element_type_1: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(unsqueeze_2, torch.float32);  unsqueeze_2 = None
        where_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ge, full_default_6, convert_element_type_1);  ge = full_default_6 = convert_element_type_1 = None

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        clamp_min_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(where_2, 1e-10);  where_2 = None
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_8, clamp_min_2, full_default_7);  bitwise_and_8 = clamp_min_2 = full_default_7 = None

        # File: sampling_graph/backends/native/backend.py in cutoff, code: return operators.cutoff(self.parts, _columns(window), weight == "mass", target.float())
        cutoff: "f32[batch, 1][1, 1]cpu" = torch.ops.sampling_graph.cutoff.default([arg6_1, maxima, None, None, None, None, None, None, None], cat, False, where_3);  cat = where_3 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least.float().minimum(self.window.top if self.spared is None else self.spared)
        minimum: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(cutoff, amax);  cutoff = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least if self.active is None else least.where(self.active, -torch.inf)
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(gt, minimum, full_default_8);  gt = minimum = full_default_8 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: return replace(self._with_floor(self.window.floor.maximum(least)), is_cut=True)
        maximum: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(where, where_4);  where = where_4 = None

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan), pending)
        where_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_1, full_default_9, maximum);  isnan_1 = full_default_9 = maximum = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        ge_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax, where_5)
        gt_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_1, gt_1);  ge_1 = gt_1 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: is_read = self._active(self.valid & ~self.greedy)
        bitwise_not_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_9, bitwise_not_2);  bitwise_and_9 = bitwise_not_2 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_max_1, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_10, ne_1);  bitwise_and_10 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return replace(self.window, floor=self.window.floor.where(is_read, torch.nan)), is_read
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_11, where_5, full_default_10);  bitwise_and_11 = full_default_10 = None

        # File: sampling_graph/backends/native/backend.py in _columns, code: return torch.cat([window.top, window.sharpness, window.floor], dim=1).float()
        cat_1: "f32[batch, 3][3, 1]cpu" = torch.ops.aten.cat.default([amax, clamp_max, where_6], 1);  where_6 = None

        # File: sampling_graph/backends/native/backend.py in totals, code: return [operators.weigh(self.parts, _columns(window), terms == "mass")]
        weigh: "f32[batch, 1][1, 1]cpu" = torch.ops.sampling_graph.weigh.default([arg6_1, maxima, None, None, None, None, None, None, None], cat_1, True);  cat_1 = None

        # File: sampling_graph/core/candidates.py in _weigh, code: return self.backend.totals(self._window_to_read()[0], weight)[0].clamp(min=1)
        clamp_min_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(weigh, 1);  weigh = None

        # File: sampling_graph/core/candidates.py in keep_mass, code: likely = self.keep_odds((1 - share) * mass / (2 * self.vocab))
        mul_89: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_97, clamp_min_4);  sub_97 = None
        mul_91: "Sym(2*vocab)" = 2 * arg5_1;  arg5_1 = None
        div_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(mul_89, mul_91);  mul_89 = mul_91 = None

        # File: sampling_graph/backends/window.py in logit_at_odds, code: return self.logit_at_gap(odds.log())
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(div_1);  div_1 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: offset = gap / self.sharpness
        div_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(log, clamp_max);  log = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        eq_129: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(div_2, -inf)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = self.top + offset
        add_263: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(amax, div_2)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        sub_104: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_263, amax)
        lt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Tensor(sub_104, div_2);  sub_104 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(add_263, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_12: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view, 31);  view = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_12, rshift_6);  bitwise_and_12 = None
        sub_112: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        add_291: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(sub_112, 1);  sub_112 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(add_291, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_1: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.abs.default(add_291);  add_291 = None
        view_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(abs_1, torch.float32);  abs_1 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(view_1)
        where_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_4, neg, view_1);  lt_4 = neg = view_1 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        where_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_3, where_7, add_263);  lt_3 = where_7 = add_263 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        where_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_129, div_2, where_8);  eq_129 = div_2 = where_8 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least.float().minimum(self.window.top if self.spared is None else self.spared)
        minimum_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(where_9, amax);  where_9 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least if self.active is None else least.where(self.active, -torch.inf)
        full_default_11: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_1, minimum_1, full_default_11);  minimum_1 = full_default_11 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: return replace(self._with_floor(self.window.floor.maximum(least)), is_cut=True)
        maximum_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(where_5, where_10);  where_5 = where_10 = None

        # File: sampling_graph/backends/native/backend.py in _columns, code: return torch.cat([window.top, window.sharpness, window.floor], dim=1).float()
        cat_2: "f32[batch, 3][3, 1]cpu" = torch.ops.aten.cat.default([amax, clamp_max, maximum_1], 1)

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        bitwise_not_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_3, ne_1);  bitwise_not_3 = None

        # File: sampling_graph/core/candidates.py in keep_mass, code: return likely._keep_weight("mass", share * mass)
        mul_114: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max_1, clamp_min_4);  clamp_max_1 = clamp_min_4 = None

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        clamp_min_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(mul_114, 1e-10);  mul_114 = None
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_13, clamp_min_5, full_default_12);  bitwise_and_13 = clamp_min_5 = full_default_12 = None

        # File: sampling_graph/backends/native/backend.py in cutoff, code: return operators.cutoff(self.parts, _columns(window), weight == "mass", target.float())
        cutoff_1: "f32[batch, 1][1, 1]cpu" = torch.ops.sampling_graph.cutoff.default([arg6_1, maxima, None, None, None, None, None, None, None], cat_2, True, where_11);  cat_2 = where_11 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least.float().minimum(self.window.top if self.spared is None else self.spared)
        minimum_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(cutoff_1, amax);  cutoff_1 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least if self.active is None else least.where(self.active, -torch.inf)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_1, minimum_2, full_default_13);  ne_1 = minimum_2 = full_default_13 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: return replace(self._with_floor(self.window.floor.maximum(least)), is_cut=True)
        maximum_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(maximum_1, where_12);  maximum_1 = where_12 = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        ge_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax, maximum_2)
        gt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_2, gt_2);  ge_2 = gt_2 = None

        # File: sampling_graph/backends/native/backend.py in _columns, code: return torch.cat([window.top, window.sharpness, window.floor], dim=1).float()
        cat_3: "f32[batch, 3][3, 1]cpu" = torch.ops.aten.cat.default([amax, clamp_max, maximum_2], 1);  amax = clamp_max = maximum_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], per_row("position", position, logits, torch.int64)[:, 0]
        select: "i64[batch][1]cpu" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_36: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(select, 1);  select = None
        mul_18: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_36, -7046029254386353131);  add_36 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_18, 30)
        bitwise_and: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_18, bitwise_and);  mul_18 = bitwise_and = None
        mul_23: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_23, 27)
        bitwise_and_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_23, bitwise_and_1);  mul_23 = bitwise_and_1 = None
        mul_28: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_28, 31)
        bitwise_and_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_28, bitwise_and_2);  mul_28 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg0_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], per_row("position", position, logits, torch.int64)[:, 0]
        select_1: "i64[batch][1]cpu" = torch.ops.aten.select.int(full_default, 1, 0);  full_default = None

        # File: sampling_graph/numerics/noise.py in row_keys, code: return mix(mix(seed) ^ position)
        bitwise_xor_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, select_1);  bitwise_xor_2 = select_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_65: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_35: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_65, -7046029254386353131);  add_65 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_35, 30)
        bitwise_and_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_35, bitwise_and_3);  mul_35 = bitwise_and_3 = None
        mul_40: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_40, 27)
        bitwise_and_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_40, bitwise_and_4);  mul_40 = bitwise_and_4 = None
        mul_45: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_45, 31)
        bitwise_and_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_45, bitwise_and_5);  mul_45 = bitwise_and_5 = None

        # File: sampling_graph/backends/native/backend.py in draw, code: return operators.draw(self.parts, _columns(window), greedy, keys)
        draw: "i64[batch, 1][1, 1]cpu" = torch.ops.sampling_graph.draw.default([arg6_1, maxima, None, None, None, None, None, None, None], cat_3, bitwise_or, bitwise_xor_6);  arg6_1 = maxima = cat_3 = bitwise_or = bitwise_xor_6 = None

        # File: sampling_graph/core/candidates.py in drawn, code: return self.backend.draw(self.window, self.greedy, self.keys, None).where(valid, 0), valid
        full_default_14: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_14, draw, full_default_14);  draw = full_default_14 = None

        # File: sampling_graph/pipeline.py in run, code: return SampleOutput(token_ids[:, 0], valid[:, 0], logprobs, kept, state), final
        select_2: "i64[batch][1]cpu" = torch.ops.aten.select.int(where_13, 1, 0);  where_13 = None
        select_3: "b8[batch][1]cpu" = torch.ops.aten.select.int(bitwise_and_14, 1, 0);  bitwise_and_14 = None
        return (select_2, select_3)
