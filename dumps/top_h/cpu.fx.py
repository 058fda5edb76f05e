# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "ad6070eccf15"
# arguments = [2, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216"]
# recompiles = []
# host_syncs = ["nonzero"]
# fallbacks = ["aten.cumsum.default", "aten.nonzero.default"]
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds.u0 = "vocab"
# costs.kernels = "6"
# costs.launches = "17"
# costs.bytes_read = "12*batch*u0 + 1272*batch + vocab + 16"
# costs.bytes_written = "4*batch*u0 + 875*batch + 8*u0 + vocab + 16"
# costs.temporary_bytes = "12*batch*u0 + 2090*batch + 8*u0 + vocab + 16"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "Sym(vocab)", arg4_1: "bf16[batch, vocab][vocab, 1]cpu", arg5_1: "i64[batch][1]cpu"):
        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'top', [], 0, 1)
        getitem: "f32[batch, 1][1, 1]cpu" = run_rows[0];  run_rows = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'likeliest', [], 100, 100)
        getitem_1: "i64[batch, 100][100, 1]cpu" = run_rows_1[0];  run_rows_1 = None
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'logits_at', [getitem_1], 0, 100);  getitem_1 = None
        getitem_2: "f32[batch, 100][100, 1]cpu" = run_rows_2[0];  run_rows_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 1);  clamp_min = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_2: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_2, full_default_1);  isnan = full_default_2 = full_default_1 = None

        # File: sampling_graph/core/candidates.py in leading, code: return Tokens(logits.masked_fill(logits < self.window.floor, -torch.inf), self.window)
        lt_2: "b8[batch, 100][100, 1]cpu" = torch.ops.aten.lt.Tensor(getitem_2, where)
        full_default_3: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.where.self(lt_2, full_default_3, getitem_2);  lt_2 = full_default_3 = getitem_2 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_62: "b8[batch, 100][100, 1]cpu" = torch.ops.aten.eq.Tensor(where_1, getitem)
        full_default_4: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_55: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.sub.Tensor(where_1, getitem)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_67: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.mul.Tensor(sub_55, full_2);  sub_55 = None
        where_2: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.where.self(eq_62, full_default_4, mul_67);  eq_62 = full_default_4 = mul_67 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: logprobs = leading.gaps.log_softmax(dim=-1).clamp(min=-1e30)
        amax: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_2, [-1], True)
        sub_59: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.sub.Tensor(where_2, amax);  where_2 = amax = None
        exp: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.exp.default(sub_59)
        sum_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(exp, [-1], True);  exp = None
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(sum_1);  sum_1 = None
        sub_60: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.sub.Tensor(sub_59, log);  sub_59 = log = None
        clamp_min_1: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.clamp_min.default(sub_60, -1e+30);  sub_60 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: entropies = (-logprobs.exp() * logprobs).cumsum(dim=-1)
        exp_1: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.exp.default(clamp_min_1)
        neg: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.neg.default(exp_1);  exp_1 = None
        mul_82: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.mul.Tensor(neg, clamp_min_1);  neg = clamp_min_1 = None
        cumsum: "f32[batch, 100][100, 1]cpu" = torch.ops.aten.cumsum.default(mul_82, -1);  mul_82 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: count = (entropies <= h * entropies[:, -1:]).sum(dim=-1, keepdim=True).clamp(min=1)
        slice_6: "f32[batch, 1][100, 1]cpu" = torch.ops.aten.slice.Tensor(cumsum, 1, -1, 9223372036854775807)
        mul_91: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max, slice_6);  slice_6 = None
        le_5: "b8[batch, 100][100, 1]cpu" = torch.ops.aten.le.Tensor(cumsum, mul_91);  cumsum = mul_91 = None
        sum_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(le_5, [-1], True);  le_5 = None
        clamp_min_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(sum_2, 1);  sum_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(clamp_min_2, [arg0_1, 1])
        select_2: "i64[batch][1]cpu" = torch.ops.aten.select.int(expand_2, 1, 0);  expand_2 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        full_default_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/ranked.py in narrow, code: last = leading.logits.gather(1, count - 1)
        sub_73: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_min_2, 1);  clamp_min_2 = None
        gather: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(where_1, 1, sub_73);  where_1 = sub_73 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(gather, -inf)
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_5, gt);  full_default_5 = gt = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_max, 0);  clamp_max = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_6, ne);  bitwise_and_6 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last = last if candidates.active is None else last.where(candidates.active, torch.nan)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_7, gather, full_default_6);  gather = full_default_6 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_3, [arg0_1, 1])
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'id_of_rank', [select_2, select_3], 0, 1);  select_2 = select_3 = None
        getitem_3: "i64[batch, 1][1, 1]cpu" = run_rows_3[0];  run_rows_3 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where, [arg0_1, 1]);  where = None
        select_4: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None
        expand_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_5: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None
        expand_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_3, [arg0_1, 1])
        select_6: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None
        expand_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_7: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_default_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_7, bitwise_and_7);  full_default_7 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_default_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_8, full_default_8, full_default_9);  bitwise_and_8 = full_default_8 = full_default_9 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_4, [arg0_1, 1]);  where_4 = None
        select_8: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'window/2 cut_logit/3 floor', [select_4, select_5, select_6, select_7, select_8], 0, 1);  select_4 = select_5 = select_6 = select_7 = select_8 = None
        getitem_4: "f32[batch, 1][1, 1]cpu" = run_rows_4[0];  run_rows_4 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(getitem_4, [arg0_1, 1])
        select_9: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_1, [arg0_1, 1])
        select_10: "b8[batch][1]cpu" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_139: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(full_6, -3.4028234663852886e+38)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(mul_139, [arg0_1, 1])
        select_11: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None
        expand_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_6, [arg0_1, 1])
        select_12: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_6 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'keep/2 window/2 kept_count', [select_9, select_10, select_11, select_12], 0, 1);  select_11 = select_12 = None
        getitem_6: "i64[batch, 1][1, 1]cpu" = run_rows_6[0];  run_rows_6 = None

        # File: sampling_graph/backends/kernel.py in token_ids, code: return realized(torch.arange(self.vocab, dtype=torch.float32, device=self.source.device))
        iota: "i64[vocab][1]cpu" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type_3: "f32[vocab][1]cpu" = torch.ops.prims.convert_element_type.default(iota, torch.float32);  iota = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[vocab][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_3, [arg3_1], [1]);  convert_element_type_3 = arg3_1 = None

        # File: sampling_graph/backends/kernel.py in _most, code: n = nonzero(self.token_ids < torch.cat([count, count.new_ones(1, 1)]).max()).shape[0]
        full_default_11: "i64[1, 1][1, 1]cpu" = torch.ops.aten.full.default([1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        cat: "i64[batch + 1, 1][1, 1]cpu" = torch.ops.aten.cat.default([getitem_6, full_default_11]);  getitem_6 = full_default_11 = None
        max_1: "i64[][]cpu" = torch.ops.aten.max.default(cat);  cat = None
        lt_7: "b8[vocab][1]cpu" = torch.ops.aten.lt.Tensor(as_strided_6, max_1);  as_strided_6 = max_1 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero: "i64[u0, 1][1, u0]cpu" = torch.ops.aten.nonzero.default(lt_7);  lt_7 = None
        sym_size_int_20: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0);  nonzero = None
        le_17: "Sym(u0 <= 16777216)" = sym_size_int_20 <= 16777216
        _assert_scalar = torch.ops.aten._assert_scalar.default(le_17, "Runtime assertion failed for expression u0 <= 16777216 on node 'le_2'");  le_17 = _assert_scalar = None

        # File: sampling_graph/backends/kernel.py in _most, code: assume(n >= 1)
        ge_1: "Sym(u0 >= 1)" = sym_size_int_20 >= 1

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(ge_1, "Runtime assertion failed for expression u0 >= 1 on node 'ge'");  ge_1 = _assert_scalar_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(mul_139, [arg0_1, 1]);  mul_139 = None
        select_13: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None
        expand_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_6, [arg0_1, 1]);  full_6 = None
        select_14: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_14, 1, 0);  expand_14 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_7 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'keep/2 window/2 kept', [select_9, select_10, select_13, select_14], 0, sym_size_int_20);  select_9 = select_10 = select_13 = select_14 = None
        getitem_7: "i64[batch, u0][Max(1, u0), 1]cpu" = run_rows_7[0]
        getitem_8: "f32[batch, u0][Max(1, u0), 1]cpu" = run_rows_7[1];  run_rows_7 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_default_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_10, bitwise_and_7);  full_default_10 = bitwise_and_7 = None

        # File: sampling_graph/backends/kernel.py in changed, code: own, rows = self._only(kept), realized(rows.float())
        convert_element_type_2: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_9, torch.float32);  bitwise_and_9 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_2, [arg2_1, 1], [1, 1]);  convert_element_type_2 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(as_strided, 0);  as_strided = None
        ne_3: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.ne.Scalar(getitem_8, -inf)
        bitwise_and_10: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.bitwise_and.Tensor(gt_2, ne_3);  gt_2 = ne_3 = None

        # File: sampling_graph/backends/kernel.py in changed, code: logits = edits.changed(logits, token_ids.float(), rows, function, *operands)
        convert_element_type_4: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.prims.convert_element_type.default(getitem_7, torch.float32)

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last_id = candidates.backend.id_of_rank(count, last).float()
        convert_element_type: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(getitem_3, torch.float32);  getitem_3 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type, [arg2_1, 1], [1, 1]);  convert_element_type = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        gt_1: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.gt.Tensor(convert_element_type_4, as_strided_5);  convert_element_type_4 = as_strided_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_3, [arg2_1, 1], [1, 1]);  where_3 = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        le_20: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.le.Tensor(getitem_8, as_strided_4)
        lt_8: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.lt.Tensor(getitem_8, as_strided_4);  as_strided_4 = None
        where_6: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(gt_1, le_20, lt_8);  gt_1 = le_20 = lt_8 = None

        # File: sampling_graph/numerics/token_sets.py in without, code: return logits.minimum(torch.full_like(logits, torch.inf).masked_fill(is_dropped, -torch.inf))
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_8: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_20], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg2_1 = sym_size_int_20 = None
        where_7: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(where_6, full_default_12, full_8);  where_6 = full_default_12 = full_8 = None
        minimum: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.minimum.default(getitem_8, where_7);  where_7 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_8: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(bitwise_and_10, minimum, getitem_8);  bitwise_and_10 = minimum = getitem_8 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(getitem);  getitem = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(isnan_1, ne);  isnan_1 = ne = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(getitem_4, -3.4028234663852886e+38);  getitem_4 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_11, full_default_13, clamp_max_1);  bitwise_and_11 = full_default_13 = clamp_max_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_9, [arg0_1, 1]);  where_9 = None
        select_16: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_16, 1, 0);  expand_16 = None
        expand_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_17: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_17, 1, 0);  expand_17 = None
        expand_15: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_1, [arg0_1, 1]);  full_1 = None
        select_15: "b8[batch][1]cpu" = torch.ops.aten.select.int(expand_15, 1, 0);  expand_15 = None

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
        run_rows_9 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'listed/2 window/2 draw', [getitem_7, where_8, select_16, select_17, select_15, bitwise_xor_6], 0, 1);  arg4_1 = getitem_7 = where_8 = select_16 = select_17 = select_15 = bitwise_xor_6 = None
        getitem_10: "i64[batch, 1][1, 1]cpu" = run_rows_9[0]
        getitem_11: "b8[batch, 1][1, 1]cpu" = run_rows_9[1];  run_rows_9 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_18: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_10, 1, 0);  getitem_10 = None
        select_19: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_11, 1, 0);  getitem_11 = None
        return (select_18, select_19)
