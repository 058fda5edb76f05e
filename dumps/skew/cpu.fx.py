# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "089efa22e8f6"
# arguments = [2, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216"]
# recompiles = []
# host_syncs = ["nonzero"]
# fallbacks = ["aten.cumsum.default", "aten.nonzero.default"]
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds.u0 = "vocab"
# costs.kernels = "4"
# costs.launches = "12"
# costs.bytes_read = "32*batch*u0 + 44*batch + 8*u0 + vocab + 16"
# costs.bytes_written = "20*batch*u0 + 33*batch + 8*u0 + vocab + 16"
# costs.temporary_bytes = "24*batch*u0 + 45*batch + 8*u0 + vocab + 16"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "Sym(vocab)", arg4_1: "bf16[batch, vocab][vocab, 1]cpu", arg5_1: "i64[batch][1]cpu"):
        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'top', [], 0, 1)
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

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, -50);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 50);  clamp_min = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_max, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_3, ne);  full_default_3 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_6);  bitwise_and_6 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_4: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_2: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_2, full_default_1);  isnan = full_default_2 = full_default_1 = None
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_1, full_default_4, where);  bitwise_not_1 = full_default_4 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_1, [arg0_1, 1]);  where_1 = None
        select_2: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_2, 1, 0);  expand_2 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg2_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'window/2 count', [select_2, select_3], 0, 1);  select_2 = select_3 = None
        getitem_1: "f32[batch, 1][1, 1]cpu" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/backends/kernel.py in token_ids, code: return realized(torch.arange(self.vocab, dtype=torch.float32, device=self.source.device))
        iota: "i64[vocab][1]cpu" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type_1: "f32[vocab][1]cpu" = torch.ops.prims.convert_element_type.default(iota, torch.float32);  iota = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[vocab][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_1, [arg3_1], [1]);  convert_element_type_1 = arg3_1 = None

        # File: sampling_graph/core/candidates.py in count, code: return self.backend.weigh(self._window_to_read(), "count").clamp(min=1)
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(getitem_1, 1);  getitem_1 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: token_ids, ranked, is_complete = _ranked(candidates, candidates.count().long())
        convert_element_type: "i64[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(clamp_min_1, torch.int64);  clamp_min_1 = None

        # File: sampling_graph/backends/kernel.py in _most, code: n = nonzero(self.token_ids < torch.cat([count, count.new_ones(1, 1)]).max()).shape[0]
        full_default_5: "i64[1, 1][1, 1]cpu" = torch.ops.aten.full.default([1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        cat: "i64[batch + 1, 1][1, 1]cpu" = torch.ops.aten.cat.default([convert_element_type, full_default_5]);  full_default_5 = None
        max_1: "i64[][]cpu" = torch.ops.aten.max.default(cat);  cat = None
        lt_2: "b8[vocab][1]cpu" = torch.ops.aten.lt.Tensor(as_strided, max_1);  as_strided = max_1 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero: "i64[u0, 1][1, u0]cpu" = torch.ops.aten.nonzero.default(lt_2);  lt_2 = None
        sym_size_int_11: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0);  nonzero = None
        le_7: "Sym(u0 <= 16777216)" = sym_size_int_11 <= 16777216
        _assert_scalar = torch.ops.aten._assert_scalar.default(le_7, "Runtime assertion failed for expression u0 <= 16777216 on node 'le'");  le_7 = _assert_scalar = None

        # File: sampling_graph/backends/kernel.py in _most, code: assume(n >= 1)
        ge_1: "Sym(u0 >= 1)" = sym_size_int_11 >= 1

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(ge_1, "Runtime assertion failed for expression u0 >= 1 on node 'ge'");  ge_1 = _assert_scalar_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(convert_element_type, [arg0_1, 1]);  convert_element_type = None
        select_4: "i64[batch][1]cpu" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'ranked', [select_4], 0, sym_size_int_11);  select_4 = None
        getitem_2: "i64[batch, u0][Max(1, u0), 1]cpu" = run_rows_2[0];  run_rows_2 = None
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'logits_at', [getitem_2], 0, sym_size_int_11)
        getitem_3: "f32[batch, u0][Max(1, u0), 1]cpu" = run_rows_3[0];  run_rows_3 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_5: "i64[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.expand.default(getitem_2, [arg0_1, -1]);  getitem_2 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'logits_at', [expand_5], 0, sym_size_int_11)
        getitem_4: "f32[batch, u0][Max(1, u0), 1]cpu" = run_rows_4[0];  run_rows_4 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt_2: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.gt.Scalar(getitem_4, -inf)

        # File: sampling_graph/stages/ranked.py in narrow, code: listed = candidates.only(~candidates.greedy & candidates.valid)
        full_default_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(getitem, where)
        full_default_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_3, full_default_11);  ge_3 = full_default_11 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: listed = candidates.only(~candidates.greedy & candidates.valid)
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_10, bitwise_and_7);  full_default_10 = bitwise_and_7 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_8, ne);  bitwise_and_8 = None

        # File: sampling_graph/stages/ranked.py in _ranked, code: tokens = Tokens(logits.masked_fill(logits < window.floor, -torch.inf), window)
        lt_3: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.lt.Tensor(getitem_3, where)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(lt_3, full_default_6, getitem_3);  lt_3 = full_default_6 = getitem_3 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: gaps = ranked.gaps.masked_fill(ranked.logits == -torch.inf, -torch.inf)
        eq_102: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.eq.Scalar(where_2, -inf)
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_93: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.eq.Tensor(where_2, getitem)
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_83: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.sub.Tensor(where_2, getitem);  where_2 = None
        mul_86: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.mul.Tensor(sub_83, full_2);  sub_83 = None
        where_3: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(eq_93, full_default_7, mul_86);  eq_93 = full_default_7 = mul_86 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: gaps = ranked.gaps.masked_fill(ranked.logits == -torch.inf, -torch.inf)
        where_4: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(eq_102, full_default_8, where_3);  eq_102 = full_default_8 = where_3 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: gaps == -torch.inf, -torch.inf
        eq_187: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.eq.Scalar(where_4, -inf)

        # File: sampling_graph/stages/ranked.py in narrow, code: logits = (logits / candidates.window.sharpness).masked_fill(
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/ranked.py in _skewed, code: return skew.exp() * (log_sums - log_sums.amax(dim=-1, keepdim=True)) + gain
        exp_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.exp.default(clamp_max)

        # File: sampling_graph/stages/ranked.py in narrow, code: logits = _skewed(gaps, _sums_before(gaps.exp()).log(), skew)
        exp: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.exp.default(where_4)

        # File: sampling_graph/backends/cpu.py in running_sum, code: return values.cumsum(dim=-1)
        cumsum: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.cumsum.default(exp, -1);  exp = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "f32[batch, u0 + 1][Max(1, u0 + 1), 1]cpu" = torch.ops.aten.constant_pad_nd.default(cumsum, [1, 0], 0.0);  cumsum = None

        # File: sampling_graph/stages/ranked.py in _sums_before, code: return F.pad(running_sum(weights), (1, 0))[:, :-1]
        slice_9: "f32[batch, u0][Max(1, u0 + 1), 1]cpu" = torch.ops.aten.slice.Tensor(constant_pad_nd, 1, 0, -1);  constant_pad_nd = None

        # File: sampling_graph/stages/ranked.py in narrow, code: logits = _skewed(gaps, _sums_before(gaps.exp()).log(), skew)
        log: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.log.default(slice_9);  slice_9 = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: log_sums, log_ratio = torch.logaddexp(log_before, gaps), gaps - log_before
        eq_150: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.eq.Tensor(log, log)
        abs_1: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.abs.default(log)
        ne_7: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.ne.Scalar(abs_1, inf);  abs_1 = None
        mul_108: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.mul.Tensor(eq_150, ne_7);  eq_150 = ne_7 = None
        logical_not: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.logical_not.default(mul_108);  mul_108 = None
        eq_151: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.eq.Tensor(log, where_4)
        logical_and: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.logical_and.default(logical_not, eq_151);  logical_not = eq_151 = None
        ge_2: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.ge.Tensor(log, where_4)
        where_6: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(ge_2, where_4, log)
        where_5: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(ge_2, log, where_4);  ge_2 = None
        sub_106: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.sub.Tensor(where_6, where_5);  where_6 = None
        exp_1: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.exp.default(sub_106);  sub_106 = None
        log1p: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.log1p.default(exp_1);  exp_1 = None
        add_224: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.add.Tensor(where_5, log1p);  where_5 = log1p = None
        where_7: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(logical_and, log, add_224);  logical_and = add_224 = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: return skew.exp() * (log_sums - log_sums.amax(dim=-1, keepdim=True)) + gain
        amax: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_7, [-1], True)
        sub_135: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.sub.Tensor(where_7, amax);  where_7 = amax = None
        mul_138: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.mul.Tensor(exp_4, sub_135);  exp_4 = sub_135 = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: log_sums, log_ratio = torch.logaddexp(log_before, gaps), gaps - log_before
        sub_109: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.sub.Tensor(where_4, log);  where_4 = log = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: gain = torch.where(log_ratio + skew.clamp(min=0) < -20, skew + log_ratio, gain)
        clamp_min_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(clamp_max, 0)
        add_255: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.add.Tensor(sub_109, clamp_min_2);  clamp_min_2 = None
        lt_6: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.lt.Scalar(add_255, -20);  add_255 = None
        add_262: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.add.Tensor(clamp_max, sub_109)

        # File: sampling_graph/stages/ranked.py in _skewed, code: gain = (-(-skew.exp() * F.softplus(log_ratio)).expm1()).log()
        exp_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.exp.default(clamp_max);  clamp_max = None
        neg: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(exp_2);  exp_2 = None
        gt: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.gt.Scalar(sub_109, 20)
        exp_3: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.exp.default(sub_109)
        log1p_1: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.log1p.default(exp_3);  exp_3 = None
        where_8: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(gt, sub_109, log1p_1);  gt = sub_109 = log1p_1 = None
        mul_117: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.mul.Tensor(neg, where_8);  neg = where_8 = None
        expm1: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.expm1.default(mul_117);  mul_117 = None
        neg_1: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.neg.default(expm1);  expm1 = None
        log_1: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.log.default(neg_1);  neg_1 = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: gain = torch.where(log_ratio + skew.clamp(min=0) < -20, skew + log_ratio, gain)
        where_9: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(lt_6, add_262, log_1);  lt_6 = add_262 = log_1 = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: return skew.exp() * (log_sums - log_sums.amax(dim=-1, keepdim=True)) + gain
        add_281: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.add.Tensor(mul_138, where_9);  mul_138 = where_9 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: logits = (logits / candidates.window.sharpness).masked_fill(
        div: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.div.Tensor(add_281, full_2);  add_281 = None
        where_10: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(eq_187, full_default_9, div);  eq_187 = full_default_9 = div = None

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        expand_6: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.expand.default(where_10, [arg0_1, sym_size_int_11]);  where_10 = sym_size_int_11 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_11: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(bitwise_and_9, expand_6, getitem_4);  bitwise_and_9 = expand_6 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_12: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(gt_2, where_11, getitem_4);  gt_2 = where_11 = getitem_4 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(getitem);  getitem = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(isnan_1, ne);  isnan_1 = ne = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(where, -3.4028234663852886e+38);  where = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_10, full_default_12, clamp_max_1);  bitwise_and_10 = full_default_12 = clamp_max_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_13, [arg0_1, 1]);  where_13 = None
        select_6: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None
        expand_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_7: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None
        full_default_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_5: "b8[batch][1]cpu" = torch.ops.aten.select.int(full_default_13, 1, 0);  full_default_13 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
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
        run_rows_6 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'set/2 window/2 draw', [expand_5, where_12, select_6, select_7, select_5, bitwise_xor_6], 0, 1);  arg4_1 = expand_5 = where_12 = select_6 = select_7 = select_5 = bitwise_xor_6 = None
        getitem_6: "i64[batch, 1][1, 1]cpu" = run_rows_6[0]
        getitem_7: "b8[batch, 1][1, 1]cpu" = run_rows_6[1];  run_rows_6 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_8: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_6, 1, 0);  getitem_6 = None
        select_9: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_7, 1, 0);  getitem_7 = None
        return (select_8, select_9)
