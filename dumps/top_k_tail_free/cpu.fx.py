# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "f4cf3726c3a8"
# arguments = [1, 2, 0, 3]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216"]
# recompiles = []
# host_syncs = ["nonzero", "nonzero"]
# fallbacks = ["aten.cumsum.default", "aten.nonzero.default", "aten.nonzero.default"]
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds.u0 = "vocab"
# bounds.u1 = "vocab"
# costs.kernels = "9"
# costs.launches = "23"
# costs.bytes_read = "20*batch*u0 + 12*batch*u1 + 152*batch + 8*u0 + 2*vocab + 32"
# costs.bytes_written = "16*batch*u0 + 4*batch*u1 + 167*batch + 8*u0 + 8*u1 + 2*vocab + 32"
# costs.temporary_bytes = "28*batch*u0 + 12*batch*u1 + 165*batch + 8*u0 + 8*u1 + vocab + 16"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "i64[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cpu", arg4_1: "Sym(vocab)", arg5_1: "bf16[batch, vocab][vocab, 1]cpu", arg6_1: "i64[batch][1]cpu"):
        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'top', [], 0, 1)
        getitem: "f32[batch, 1][1, 1]cpu" = run_rows[0];  run_rows = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: candidates = candidates.bounded(self.max_k).reject((k < 1) | (k > self.max_k))
        lt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(unsqueeze_1, 1)
        gt_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_1, 50)
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(lt_2, gt_1);  lt_2 = gt_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_2: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_2, full_default_1);  bitwise_or = full_default_2 = full_default_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where, [arg0_1, 1])
        select_2: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_2, 1, 0);  expand_2 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/core/candidates.py in _column, code: value.float() if isinstance(value, Tensor) else torch.ones_like(self.window.top) * value
        convert_element_type: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(unsqueeze_1, torch.float32)

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._cut("count", k.masked_fill(k >= self.vocab, torch.inf), ~self.greedy)
        ge: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(convert_element_type, arg4_1)
        full_default_3: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ge, full_default_3, convert_element_type);  ge = full_default_3 = convert_element_type = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_1, [arg0_1, 1])
        select_4: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None
        expand_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_5: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._cut("count", k.masked_fill(k >= self.vocab, torch.inf), ~self.greedy)
        full_default_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/truncation.py in <lambda>, code: k: Annotated[int | Tensor, Integer("top_k", off=0, on=lambda k: k > 0)]
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_4, gt);  full_default_4 = gt = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_default_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_6, full_default_5, full_default_6);  bitwise_and_6 = full_default_5 = full_default_6 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_2, [arg0_1, 1])
        select_6: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'window/2 cut_count/3 floor', [select_2, select_3, select_4, select_5, select_6], 0, 1);  select_2 = select_3 = select_4 = select_5 = select_6 = None
        getitem_1: "f32[batch, 1][1, 1]cpu" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/ranked.py in narrow, code: candidates = candidates.whole().only(torch.ones_like(z) * vocab >= 3)
        full_default_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        mul_82: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(full_default_9, arg4_1);  full_default_9 = None
        ge_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(mul_82, 3);  mul_82 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_7: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_7, 1);  expand_7 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 1);  clamp_min = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_max, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_1, ne);  ge_1 = None
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_10, bitwise_and_7);  full_default_10 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_8);  bitwise_and_8 = None

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        full_default_11: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max)

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_7, where);  full_default_7 = where = None
        where_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_2, full_default_11, where_3);  bitwise_not_2 = full_default_11 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_5, [arg0_1, 1]);  where_5 = None
        select_7: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None
        expand_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_8: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None
        expand_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_1, [arg0_1, 1])
        select_9: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None
        expand_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_10: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None
        expand_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_2, [arg0_1, 1])
        select_11: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'window/2 cut_count/3 count', [select_7, select_8, select_9, select_10, select_11], 0, 1);  select_7 = select_8 = select_9 = select_10 = select_11 = None
        getitem_2: "f32[batch, 1][1, 1]cpu" = run_rows_2[0];  run_rows_2 = None

        # File: sampling_graph/backends/kernel.py in token_ids, code: return realized(torch.arange(self.vocab, dtype=torch.float32, device=self.source.device))
        iota: "i64[vocab][1]cpu" = torch.ops.prims.iota.default(arg4_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type_2: "f32[vocab][1]cpu" = torch.ops.prims.convert_element_type.default(iota, torch.float32);  iota = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[vocab][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_2, [arg4_1], [1]);  convert_element_type_2 = None

        # File: sampling_graph/core/candidates.py in count, code: return self.backend.weigh(self._window_to_read(), "count").clamp(min=1)
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(getitem_2, 1);  getitem_2 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: kept = candidates.count().long()
        convert_element_type_1: "i64[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(clamp_min_1, torch.int64);  clamp_min_1 = None

        # File: sampling_graph/backends/kernel.py in _most, code: n = nonzero(self.token_ids < torch.cat([count, count.new_ones(1, 1)]).max()).shape[0]
        full_default_12: "i64[1, 1][1, 1]cpu" = torch.ops.aten.full.default([1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        cat: "i64[batch + 1, 1][1, 1]cpu" = torch.ops.aten.cat.default([convert_element_type_1, full_default_12]);  full_default_12 = None
        max_1: "i64[][]cpu" = torch.ops.aten.max.default(cat);  cat = None
        lt_5: "b8[vocab][1]cpu" = torch.ops.aten.lt.Tensor(as_strided, max_1);  as_strided = max_1 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero: "i64[u0, 1][1, u0]cpu" = torch.ops.aten.nonzero.default(lt_5);  lt_5 = None
        sym_size_int_21: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0);  nonzero = None
        le_16: "Sym(u0 <= 16777216)" = sym_size_int_21 <= 16777216
        _assert_scalar = torch.ops.aten._assert_scalar.default(le_16, "Runtime assertion failed for expression u0 <= 16777216 on node 'le_2'");  le_16 = _assert_scalar = None

        # File: sampling_graph/backends/kernel.py in _most, code: assume(n >= 1)
        ge_3: "Sym(u0 >= 1)" = sym_size_int_21 >= 1

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(ge_3, "Runtime assertion failed for expression u0 >= 1 on node 'ge_2'");  ge_3 = _assert_scalar_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(convert_element_type_1, [arg0_1, 1])
        select_12: "i64[batch][1]cpu" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'ranked', [select_12], 0, sym_size_int_21);  select_12 = None
        getitem_3: "i64[batch, u0][Max(1, u0), 1]cpu" = run_rows_3[0];  run_rows_3 = None
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'logits_at', [getitem_3], 0, sym_size_int_21);  getitem_3 = None
        getitem_4: "f32[batch, u0][Max(1, u0), 1]cpu" = run_rows_4[0];  run_rows_4 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: places, weights = torch.arange(listed + 2, device=z.device), to_units(ranked.odds)
        add_330: "Sym(u0 + 2)" = sym_size_int_21 + 2
        sub_134: "Sym(u0 + 2)" = add_330 - 0;  add_330 = None
        add_331: "Sym(u0 + 3)" = sub_134 + 1;  sub_134 = None
        sub_135: "Sym(u0 + 2)" = add_331 - 1;  add_331 = None
        floordiv_1: "Sym(u0 + 2)" = sub_135 // 1;  sub_135 = None
        iota_1: "i64[u0 + 2][1]cpu" = torch.ops.prims.iota.default(floordiv_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False);  floordiv_1 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        add_443: "i64[u0 + 2][1]cpu" = torch.ops.aten.add.Tensor(iota_1, 1)

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        sub_156: "Sym(u0 - 1)" = sym_size_int_21 - 1

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        ge_5: "b8[u0 + 2][1]cpu" = torch.ops.aten.ge.Scalar(iota_1, sub_156)

        # File: sampling_graph/stages/ranked.py in narrow, code: unlisted = (kept - listed).clamp(min=0)
        sub_128: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(convert_element_type_1, sym_size_int_21);  convert_element_type_1 = None
        clamp_min_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(sub_128, 0);  sub_128 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: skipped = (unlisted - 2).clamp(min=0)
        sub_131: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_min_2, 2)
        clamp_min_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(sub_131, 0);  sub_131 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        full_default_18: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_12: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(ge_5, clamp_min_3, full_default_18);  ge_5 = full_default_18 = None
        add_451: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.add.Tensor(add_443, where_12);  add_443 = where_12 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        sub_210: "Sym(vocab - 1)" = arg4_1 - 1
        lt_10: "b8[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.lt.Scalar(add_451, sub_210)

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_369: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(clamp_min_2, sym_size_int_21)
        sub_163: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_369, clamp_min_3);  add_369 = None
        lt_7: "b8[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.lt.Tensor(iota_1, sub_163);  sub_163 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_8, getitem_1);  isnan = full_default_8 = getitem_1 = None

        # File: sampling_graph/stages/ranked.py in _ranked, code: tokens = Tokens(logits.masked_fill(logits < window.floor, -torch.inf), window)
        lt_6: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.lt.Tensor(getitem_4, where_4);  where_4 = None
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_7: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(lt_6, full_default_13, getitem_4);  lt_6 = full_default_13 = getitem_4 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_157: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.eq.Tensor(where_7, getitem)
        full_default_14: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_139: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.sub.Tensor(where_7, getitem)
        mul_130: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.mul.Tensor(sub_139, full_2);  sub_139 = None
        where_8: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(eq_157, full_default_14, mul_130);  eq_157 = full_default_14 = mul_130 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_135: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.mul.Tensor(where_8, 1.4426950408889634);  where_8 = None
        exp2: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.exp2.default(mul_135);  mul_135 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_140: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.mul.Tensor(exp2, 274877906944);  exp2 = None
        round_1: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.round.default(mul_140);  mul_140 = None
        convert_element_type_3: "i64[batch, u0][Max(1, u0), 1]cpu" = torch.ops.prims.convert_element_type.default(round_1, torch.int64);  round_1 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_1: "i64[u0 + 2][1]cpu" = torch.ops.aten.clamp_max.default(iota_1, sub_156)
        index: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.index.Tensor(convert_element_type_3, [None, clamp_max_1]);  clamp_max_1 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        full_default_15: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_9: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(lt_7, index, full_default_15);  lt_7 = index = full_default_15 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        add_382: "i64[u0 + 2][1]cpu" = torch.ops.aten.add.Tensor(iota_1, 1)

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_393: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(clamp_min_2, sym_size_int_21)
        sub_176: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_393, clamp_min_3);  add_393 = None
        lt_8: "b8[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.lt.Tensor(add_382, sub_176);  sub_176 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_2: "i64[u0 + 2][1]cpu" = torch.ops.aten.clamp_max.default(add_382, sub_156);  add_382 = None
        index_1: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.index.Tensor(convert_element_type_3, [None, clamp_max_2]);  clamp_max_2 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        full_default_16: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_10: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(lt_8, index_1, full_default_16);  lt_8 = index_1 = full_default_16 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        mul_168: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.mul.Tensor(where_10, 2);  where_10 = None
        sub_184: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.sub.Tensor(where_9, mul_168);  where_9 = mul_168 = None
        add_412: "i64[u0 + 2][1]cpu" = torch.ops.aten.add.Tensor(iota_1, 2);  iota_1 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_423: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(clamp_min_2, sym_size_int_21);  clamp_min_2 = None
        sub_194: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_423, clamp_min_3);  add_423 = clamp_min_3 = None
        lt_9: "b8[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.lt.Tensor(add_412, sub_194);  sub_194 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_3: "i64[u0 + 2][1]cpu" = torch.ops.aten.clamp_max.default(add_412, sub_156);  add_412 = sub_156 = None
        index_2: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.index.Tensor(convert_element_type_3, [None, clamp_max_3]);  convert_element_type_3 = clamp_max_3 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        full_default_17: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_11: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(lt_9, index_2, full_default_17);  lt_9 = index_2 = full_default_17 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        add_436: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.add.Tensor(sub_184, where_11);  sub_184 = where_11 = None
        abs_1: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.abs.default(add_436);  add_436 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        full_default_19: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_13: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(lt_10, abs_1, full_default_19);  lt_10 = abs_1 = full_default_19 = None

        # File: sampling_graph/backends/cpu.py in running_sum, code: return values.cumsum(dim=-1)
        cumsum: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.cumsum.default(where_13, -1);  where_13 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        convert_element_type_4: "f32[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.prims.convert_element_type.default(cumsum, torch.float32);  cumsum = None

        # File: sampling_graph/stages/ranked.py in narrow, code: is_kept = bent <= z * bent[:, -1:]
        slice_21: "f32[batch, 1][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.slice.Tensor(convert_element_type_4, 1, -1, 9223372036854775807)
        mul_204: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max, slice_21);  clamp_max = slice_21 = None
        le_21: "b8[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.le.Tensor(convert_element_type_4, mul_204);  convert_element_type_4 = mul_204 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: count = torch.where(is_kept, rank + 1, 1).amax(dim=-1, keepdim=True).clamp(max=vocab - 1)
        add_479: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.add.Tensor(add_451, 1);  add_451 = None
        full_default_20: "i64[][]cpu" = torch.ops.aten.full.default([], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_14: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(le_21, add_479, full_default_20);  le_21 = add_479 = full_default_20 = None
        amax: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_14, [-1], True);  where_14 = None
        clamp_max_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(amax, sub_210);  amax = sub_210 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_14: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(clamp_max_4, [arg0_1, 1])
        select_13: "i64[batch][1]cpu" = torch.ops.aten.select.int(expand_14, 1, 0);  expand_14 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        full_default_21: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/ranked.py in narrow, code: last = ranked.logits.gather(1, count.clamp(1, listed) - 1)
        clamp_min_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(clamp_max_4, 1);  clamp_max_4 = None
        clamp_max_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_4, sym_size_int_21);  clamp_min_4 = sym_size_int_21 = None
        sub_232: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_max_5, 1);  clamp_max_5 = None
        gather: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(where_7, 1, sub_232);  where_7 = sub_232 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        gt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(gather, -inf)
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_21, gt_2);  full_default_21 = gt_2 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_9, bitwise_and_7);  bitwise_and_9 = bitwise_and_7 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last = last if candidates.active is None else last.where(candidates.active, torch.nan)
        full_default_22: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_15: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_10, gather, full_default_22);  gather = full_default_22 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_15: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_15, [arg0_1, 1])
        select_14: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_15, 1, 0);  expand_15 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_5 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'id_of_rank', [select_13, select_14], 0, 1);  select_13 = select_14 = None
        getitem_5: "i64[batch, 1][1, 1]cpu" = run_rows_5[0];  run_rows_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_3, [arg0_1, 1]);  where_3 = None
        select_15: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_16, 1, 0);  expand_16 = None
        expand_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_16: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_17, 1, 0);  expand_17 = None
        expand_18: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_1, [arg0_1, 1]);  where_1 = None
        select_17: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_18, 1, 0);  expand_18 = None
        expand_19: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_18: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_19, 1, 0);  expand_19 = None
        expand_20: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_2, [arg0_1, 1]);  where_2 = None
        select_19: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_20, 1, 0);  expand_20 = None
        expand_21: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_15, [arg0_1, 1])
        select_20: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_21, 1, 0);  expand_21 = None
        expand_22: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_21: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_22, 1, 0);  expand_22 = None

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_default_23: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_23, bitwise_and_10);  full_default_23 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_default_24: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        full_default_25: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_11, full_default_24, full_default_25);  bitwise_and_11 = full_default_24 = full_default_25 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_23: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_16, [arg0_1, 1]);  where_16 = None
        select_22: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_23, 1, 0);  expand_23 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_6 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'window/2 cut_count/3 cut_logit/3 floor', [select_15, select_16, select_17, select_18, select_19, select_20, select_21, select_22], 0, 1);  select_15 = select_16 = select_17 = select_18 = select_19 = select_20 = select_21 = select_22 = None
        getitem_6: "f32[batch, 1][1, 1]cpu" = run_rows_6[0];  run_rows_6 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_24: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(getitem_6, [arg0_1, 1])
        select_23: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_24, 1, 0);  expand_24 = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_25: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_1, [arg0_1, 1])
        select_24: "b8[batch][1]cpu" = torch.ops.aten.select.int(expand_25, 1, 0);  expand_25 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_266: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(full_9, -3.4028234663852886e+38)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_26: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(mul_266, [arg0_1, 1])
        select_25: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_26, 1, 0);  expand_26 = None
        expand_27: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_9, [arg0_1, 1])
        select_26: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_27, 1, 0);  expand_27 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_8 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'keep/2 window/2 kept_count', [select_23, select_24, select_25, select_26], 0, 1);  select_25 = select_26 = None
        getitem_8: "i64[batch, 1][1, 1]cpu" = run_rows_8[0];  run_rows_8 = None

        # File: sampling_graph/backends/kernel.py in token_ids, code: return realized(torch.arange(self.vocab, dtype=torch.float32, device=self.source.device))
        iota_2: "i64[vocab][1]cpu" = torch.ops.prims.iota.default(arg4_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type_8: "f32[vocab][1]cpu" = torch.ops.prims.convert_element_type.default(iota_2, torch.float32);  iota_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_7: "f32[vocab][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_8, [arg4_1], [1]);  convert_element_type_8 = arg4_1 = None

        # File: sampling_graph/backends/kernel.py in _most, code: n = nonzero(self.token_ids < torch.cat([count, count.new_ones(1, 1)]).max()).shape[0]
        full_default_27: "i64[1, 1][1, 1]cpu" = torch.ops.aten.full.default([1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        cat_1: "i64[batch + 1, 1][1, 1]cpu" = torch.ops.aten.cat.default([getitem_8, full_default_27]);  getitem_8 = full_default_27 = None
        max_2: "i64[][]cpu" = torch.ops.aten.max.default(cat_1);  cat_1 = None
        lt_15: "b8[vocab][1]cpu" = torch.ops.aten.lt.Tensor(as_strided_7, max_2);  as_strided_7 = max_2 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero_1: "i64[u1, 1][1, u1]cpu" = torch.ops.aten.nonzero.default(lt_15);  lt_15 = None
        sym_size_int_42: "Sym(u1)" = torch.ops.aten.sym_size.int(nonzero_1, 0);  nonzero_1 = None
        le_36: "Sym(u1 <= 16777216)" = sym_size_int_42 <= 16777216
        _assert_scalar_2 = torch.ops.aten._assert_scalar.default(le_36, "Runtime assertion failed for expression u1 <= 16777216 on node 'le_3'");  le_36 = _assert_scalar_2 = None

        # File: sampling_graph/backends/kernel.py in _most, code: assume(n >= 1)
        ge_8: "Sym(u1 >= 1)" = sym_size_int_42 >= 1

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_3 = torch.ops.aten._assert_scalar.default(ge_8, "Runtime assertion failed for expression u1 >= 1 on node 'ge_4'");  ge_8 = _assert_scalar_3 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_28: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(mul_266, [arg0_1, 1]);  mul_266 = None
        select_27: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_28, 1, 0);  expand_28 = None
        expand_29: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_9, [arg0_1, 1]);  full_9 = None
        select_28: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_29, 1, 0);  expand_29 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_9 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'keep/2 window/2 kept', [select_23, select_24, select_27, select_28], 0, sym_size_int_42);  select_23 = select_24 = select_27 = select_28 = None
        getitem_9: "i64[batch, u1][Max(1, u1), 1]cpu" = run_rows_9[0]
        getitem_10: "f32[batch, u1][Max(1, u1), 1]cpu" = run_rows_9[1];  run_rows_9 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_default_26: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_26, bitwise_and_10);  full_default_26 = bitwise_and_10 = None

        # File: sampling_graph/backends/kernel.py in changed, code: own, rows = self._only(kept), realized(rows.float())
        convert_element_type_7: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_12, torch.float32);  bitwise_and_12 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_7, [arg2_1, 1], [1, 1]);  convert_element_type_7 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(as_strided_1, 0);  as_strided_1 = None
        ne_4: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.ne.Scalar(getitem_10, -inf)
        bitwise_and_13: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.bitwise_and.Tensor(gt_4, ne_4);  gt_4 = ne_4 = None

        # File: sampling_graph/backends/kernel.py in changed, code: logits = edits.changed(logits, token_ids.float(), rows, function, *operands)
        convert_element_type_9: "f32[batch, u1][Max(1, u1), 1]cpu" = torch.ops.prims.convert_element_type.default(getitem_9, torch.float32)

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last_id = candidates.backend.id_of_rank(count, last).float()
        convert_element_type_5: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(getitem_5, torch.float32);  getitem_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_5, [arg2_1, 1], [1, 1]);  convert_element_type_5 = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        gt_3: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.gt.Tensor(convert_element_type_9, as_strided_6);  convert_element_type_9 = as_strided_6 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_15, [arg2_1, 1], [1, 1]);  where_15 = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        le_39: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.le.Tensor(getitem_10, as_strided_5)
        lt_16: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.lt.Tensor(getitem_10, as_strided_5);  as_strided_5 = None
        where_18: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.where.self(gt_3, le_39, lt_16);  gt_3 = le_39 = lt_16 = None

        # File: sampling_graph/numerics/token_sets.py in without, code: return logits.minimum(torch.full_like(logits, torch.inf).masked_fill(is_dropped, -torch.inf))
        full_default_28: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_11: "f32[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_42], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg2_1 = sym_size_int_42 = None
        where_19: "f32[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.where.self(where_18, full_default_28, full_11);  where_18 = full_default_28 = full_11 = None
        minimum: "f32[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.minimum.default(getitem_10, where_19);  where_19 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_20: "f32[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.where.self(bitwise_and_13, minimum, getitem_10);  bitwise_and_13 = minimum = getitem_10 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(getitem);  getitem = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(isnan_1, ne);  isnan_1 = ne = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_29: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(getitem_6, -3.4028234663852886e+38);  getitem_6 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_21: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_14, full_default_29, clamp_max_6);  bitwise_and_14 = full_default_29 = clamp_max_6 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_31: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_21, [arg0_1, 1]);  where_21 = None
        select_30: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_31, 1, 0);  expand_31 = None
        expand_32: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_31: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_32, 1, 0);  expand_32 = None
        expand_30: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_1, [arg0_1, 1]);  full_1 = None
        select_29: "b8[batch][1]cpu" = torch.ops.aten.select.int(expand_30, 1, 0);  expand_30 = None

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
        run_rows_11 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, None, 'listed/2 window/2 draw', [getitem_9, where_20, select_30, select_31, select_29, bitwise_xor_6], 0, 1);  arg5_1 = getitem_9 = where_20 = select_30 = select_31 = select_29 = bitwise_xor_6 = None
        getitem_12: "i64[batch, 1][1, 1]cpu" = run_rows_11[0]
        getitem_13: "b8[batch, 1][1, 1]cpu" = run_rows_11[1];  run_rows_11 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_32: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_12, 1, 0);  getitem_12 = None
        select_33: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_13, 1, 0);  getitem_13 = None
        return (select_32, select_33)
