# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "b614e24765e0"
# arguments = [2, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216"]
# recompiles = []
# host_syncs = ["nonzero", "nonzero"]
# fallbacks = ["aten.cumsum.default", "aten.nonzero.default", "aten.nonzero.default"]
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds.u0 = "vocab"
# bounds.u1 = "vocab"
# costs.kernels = "8"
# costs.launches = "21"
# costs.bytes_read = "20*batch*u0 + 12*batch*u1 + 136*batch + 8*u0 + 2*vocab + 32"
# costs.bytes_written = "16*batch*u0 + 4*batch*u1 + 123*batch + 8*u0 + 8*u1 + 2*vocab + 32"
# costs.temporary_bytes = "28*batch*u0 + 12*batch*u1 + 118*batch + 8*u0 + 8*u1 + vocab + 16"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "Sym(vocab)", arg4_1: "bf16[batch, vocab][vocab, 1]cpu", arg5_1: "i64[batch][1]cpu"):
        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'top', [], 0, 1)
        getitem: "f32[batch, 1][1, 1]cpu" = run_rows[0];  run_rows = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/ranked.py in narrow, code: candidates = candidates.whole().only(torch.ones_like(z) * vocab >= 3)
        full_default_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        mul_56: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(full_default_3, arg3_1);  full_default_3 = None
        ge: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(mul_56, 3);  mul_56 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 1);  clamp_min = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_max, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge, ne);  ge = None
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_4, bitwise_and_6);  full_default_4 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_7);  bitwise_and_7 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_2: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_2, full_default_1);  isnan = full_default_2 = full_default_1 = None
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_1, full_default_5, where);  bitwise_not_1 = full_default_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_1, [arg0_1, 1]);  where_1 = None
        select_2: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_2, 1, 0);  expand_2 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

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
        as_strided: "f32[vocab][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_1, [arg3_1], [1]);  convert_element_type_1 = None

        # File: sampling_graph/core/candidates.py in count, code: return self.backend.weigh(self._window_to_read(), "count").clamp(min=1)
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(getitem_1, 1);  getitem_1 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: kept = candidates.count().long()
        convert_element_type: "i64[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(clamp_min_1, torch.int64);  clamp_min_1 = None

        # File: sampling_graph/backends/kernel.py in _most, code: n = nonzero(self.token_ids < torch.cat([count, count.new_ones(1, 1)]).max()).shape[0]
        full_default_6: "i64[1, 1][1, 1]cpu" = torch.ops.aten.full.default([1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        cat: "i64[batch + 1, 1][1, 1]cpu" = torch.ops.aten.cat.default([convert_element_type, full_default_6]);  full_default_6 = None
        max_1: "i64[][]cpu" = torch.ops.aten.max.default(cat);  cat = None
        lt_3: "b8[vocab][1]cpu" = torch.ops.aten.lt.Tensor(as_strided, max_1);  as_strided = max_1 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero: "i64[u0, 1][1, u0]cpu" = torch.ops.aten.nonzero.default(lt_3);  lt_3 = None
        sym_size_int_11: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0);  nonzero = None
        le_7: "Sym(u0 <= 16777216)" = sym_size_int_11 <= 16777216
        _assert_scalar = torch.ops.aten._assert_scalar.default(le_7, "Runtime assertion failed for expression u0 <= 16777216 on node 'le_2'");  le_7 = _assert_scalar = None

        # File: sampling_graph/backends/kernel.py in _most, code: assume(n >= 1)
        ge_2: "Sym(u0 >= 1)" = sym_size_int_11 >= 1

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(ge_2, "Runtime assertion failed for expression u0 >= 1 on node 'ge_1'");  ge_2 = _assert_scalar_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(convert_element_type, [arg0_1, 1])
        select_4: "i64[batch][1]cpu" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'ranked', [select_4], 0, sym_size_int_11);  select_4 = None
        getitem_2: "i64[batch, u0][Max(1, u0), 1]cpu" = run_rows_2[0];  run_rows_2 = None
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'logits_at', [getitem_2], 0, sym_size_int_11);  getitem_2 = None
        getitem_3: "f32[batch, u0][Max(1, u0), 1]cpu" = run_rows_3[0];  run_rows_3 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: places, weights = torch.arange(listed + 2, device=z.device), to_units(ranked.odds)
        add_212: "Sym(u0 + 2)" = sym_size_int_11 + 2
        sub_91: "Sym(u0 + 2)" = add_212 - 0;  add_212 = None
        add_213: "Sym(u0 + 3)" = sub_91 + 1;  sub_91 = None
        sub_92: "Sym(u0 + 2)" = add_213 - 1;  add_213 = None
        floordiv_1: "Sym(u0 + 2)" = sub_92 // 1;  sub_92 = None
        iota_1: "i64[u0 + 2][1]cpu" = torch.ops.prims.iota.default(floordiv_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False);  floordiv_1 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        add_325: "i64[u0 + 2][1]cpu" = torch.ops.aten.add.Tensor(iota_1, 1)

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        sub_113: "Sym(u0 - 1)" = sym_size_int_11 - 1

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        ge_4: "b8[u0 + 2][1]cpu" = torch.ops.aten.ge.Scalar(iota_1, sub_113)

        # File: sampling_graph/stages/ranked.py in narrow, code: unlisted = (kept - listed).clamp(min=0)
        sub_85: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(convert_element_type, sym_size_int_11);  convert_element_type = None
        clamp_min_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(sub_85, 0);  sub_85 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: skipped = (unlisted - 2).clamp(min=0)
        sub_88: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_min_2, 2)
        clamp_min_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(sub_88, 0);  sub_88 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        full_default_12: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_7: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(ge_4, clamp_min_3, full_default_12);  ge_4 = full_default_12 = None
        add_333: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.add.Tensor(add_325, where_7);  add_325 = where_7 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        sub_167: "Sym(vocab - 1)" = arg3_1 - 1
        lt_8: "b8[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.lt.Scalar(add_333, sub_167)

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_251: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(clamp_min_2, sym_size_int_11)
        sub_120: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_251, clamp_min_3);  add_251 = None
        lt_5: "b8[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.lt.Tensor(iota_1, sub_120);  sub_120 = None

        # File: sampling_graph/stages/ranked.py in _ranked, code: tokens = Tokens(logits.masked_fill(logits < window.floor, -torch.inf), window)
        lt_4: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.lt.Tensor(getitem_3, where)
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(lt_4, full_default_7, getitem_3);  lt_4 = full_default_7 = getitem_3 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_104: "b8[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.eq.Tensor(where_2, getitem)
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_96: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.sub.Tensor(where_2, getitem)
        mul_94: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.mul.Tensor(sub_96, full_2);  sub_96 = None
        where_3: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.where.self(eq_104, full_default_8, mul_94);  eq_104 = full_default_8 = mul_94 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_99: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.mul.Tensor(where_3, 1.4426950408889634);  where_3 = None
        exp2: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.exp2.default(mul_99);  mul_99 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_104: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.mul.Tensor(exp2, 274877906944);  exp2 = None
        round_1: "f32[batch, u0][Max(1, u0), 1]cpu" = torch.ops.aten.round.default(mul_104);  mul_104 = None
        convert_element_type_2: "i64[batch, u0][Max(1, u0), 1]cpu" = torch.ops.prims.convert_element_type.default(round_1, torch.int64);  round_1 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_1: "i64[u0 + 2][1]cpu" = torch.ops.aten.clamp_max.default(iota_1, sub_113)
        index: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.index.Tensor(convert_element_type_2, [None, clamp_max_1]);  clamp_max_1 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        full_default_9: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_4: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(lt_5, index, full_default_9);  lt_5 = index = full_default_9 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        add_264: "i64[u0 + 2][1]cpu" = torch.ops.aten.add.Tensor(iota_1, 1)

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_275: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(clamp_min_2, sym_size_int_11)
        sub_133: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_275, clamp_min_3);  add_275 = None
        lt_6: "b8[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.lt.Tensor(add_264, sub_133);  sub_133 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_2: "i64[u0 + 2][1]cpu" = torch.ops.aten.clamp_max.default(add_264, sub_113);  add_264 = None
        index_1: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.index.Tensor(convert_element_type_2, [None, clamp_max_2]);  clamp_max_2 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        full_default_10: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_5: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(lt_6, index_1, full_default_10);  lt_6 = index_1 = full_default_10 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        mul_132: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.mul.Tensor(where_5, 2);  where_5 = None
        sub_141: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.sub.Tensor(where_4, mul_132);  where_4 = mul_132 = None
        add_294: "i64[u0 + 2][1]cpu" = torch.ops.aten.add.Tensor(iota_1, 2);  iota_1 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_305: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(clamp_min_2, sym_size_int_11);  clamp_min_2 = None
        sub_151: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_305, clamp_min_3);  add_305 = clamp_min_3 = None
        lt_7: "b8[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.lt.Tensor(add_294, sub_151);  sub_151 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_3: "i64[u0 + 2][1]cpu" = torch.ops.aten.clamp_max.default(add_294, sub_113);  add_294 = sub_113 = None
        index_2: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.index.Tensor(convert_element_type_2, [None, clamp_max_3]);  convert_element_type_2 = clamp_max_3 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        full_default_11: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_6: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(lt_7, index_2, full_default_11);  lt_7 = index_2 = full_default_11 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        add_318: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.add.Tensor(sub_141, where_6);  sub_141 = where_6 = None
        abs_1: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.abs.default(add_318);  add_318 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        full_default_13: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_8: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(lt_8, abs_1, full_default_13);  lt_8 = abs_1 = full_default_13 = None

        # File: sampling_graph/backends/cpu.py in running_sum, code: return values.cumsum(dim=-1)
        cumsum: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.cumsum.default(where_8, -1);  where_8 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        convert_element_type_3: "f32[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.prims.convert_element_type.default(cumsum, torch.float32);  cumsum = None

        # File: sampling_graph/stages/ranked.py in narrow, code: is_kept = bent <= z * bent[:, -1:]
        slice_12: "f32[batch, 1][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.slice.Tensor(convert_element_type_3, 1, -1, 9223372036854775807)
        mul_168: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max, slice_12);  clamp_max = slice_12 = None
        le_12: "b8[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.le.Tensor(convert_element_type_3, mul_168);  convert_element_type_3 = mul_168 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: count = torch.where(is_kept, rank + 1, 1).amax(dim=-1, keepdim=True).clamp(max=vocab - 1)
        add_361: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.add.Tensor(add_333, 1);  add_333 = None
        full_default_14: "i64[][]cpu" = torch.ops.aten.full.default([], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_9: "i64[batch, u0 + 2][Max(1, u0 + 2), 1]cpu" = torch.ops.aten.where.self(le_12, add_361, full_default_14);  le_12 = add_361 = full_default_14 = None
        amax: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_9, [-1], True);  where_9 = None
        clamp_max_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(amax, sub_167);  amax = sub_167 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(clamp_max_4, [arg0_1, 1])
        select_5: "i64[batch][1]cpu" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        full_default_15: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/ranked.py in narrow, code: last = ranked.logits.gather(1, count.clamp(1, listed) - 1)
        clamp_min_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(clamp_max_4, 1);  clamp_max_4 = None
        clamp_max_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_4, sym_size_int_11);  clamp_min_4 = sym_size_int_11 = None
        sub_189: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_max_5, 1);  clamp_max_5 = None
        gather: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(where_2, 1, sub_189);  where_2 = sub_189 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(gather, -inf)
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_15, gt);  full_default_15 = gt = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_8, bitwise_and_6);  bitwise_and_8 = bitwise_and_6 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last = last if candidates.active is None else last.where(candidates.active, torch.nan)
        full_default_16: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_9, gather, full_default_16);  gather = full_default_16 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_10, [arg0_1, 1])
        select_6: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'id_of_rank', [select_5, select_6], 0, 1);  select_5 = select_6 = None
        getitem_4: "i64[batch, 1][1, 1]cpu" = run_rows_4[0];  run_rows_4 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where, [arg0_1, 1]);  where = None
        select_7: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None
        expand_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_8: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None
        expand_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_10, [arg0_1, 1])
        select_9: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None
        expand_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_10: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_default_17: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_17, bitwise_and_9);  full_default_17 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_default_18: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        full_default_19: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_10, full_default_18, full_default_19);  bitwise_and_10 = full_default_18 = full_default_19 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_11, [arg0_1, 1]);  where_11 = None
        select_11: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_5 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'window/2 cut_logit/3 floor', [select_7, select_8, select_9, select_10, select_11], 0, 1);  select_7 = select_8 = select_9 = select_10 = select_11 = None
        getitem_5: "f32[batch, 1][1, 1]cpu" = run_rows_5[0];  run_rows_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(getitem_5, [arg0_1, 1])
        select_12: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_1, [arg0_1, 1])
        select_13: "b8[batch][1]cpu" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_221: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(full_8, -3.4028234663852886e+38)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(mul_221, [arg0_1, 1])
        select_14: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_14, 1, 0);  expand_14 = None
        expand_15: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_8, [arg0_1, 1])
        select_15: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_15, 1, 0);  expand_15 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_7 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'keep/2 window/2 kept_count', [select_12, select_13, select_14, select_15], 0, 1);  select_14 = select_15 = None
        getitem_7: "i64[batch, 1][1, 1]cpu" = run_rows_7[0];  run_rows_7 = None

        # File: sampling_graph/backends/kernel.py in token_ids, code: return realized(torch.arange(self.vocab, dtype=torch.float32, device=self.source.device))
        iota_2: "i64[vocab][1]cpu" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type_7: "f32[vocab][1]cpu" = torch.ops.prims.convert_element_type.default(iota_2, torch.float32);  iota_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_7: "f32[vocab][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_7, [arg3_1], [1]);  convert_element_type_7 = arg3_1 = None

        # File: sampling_graph/backends/kernel.py in _most, code: n = nonzero(self.token_ids < torch.cat([count, count.new_ones(1, 1)]).max()).shape[0]
        full_default_21: "i64[1, 1][1, 1]cpu" = torch.ops.aten.full.default([1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        cat_1: "i64[batch + 1, 1][1, 1]cpu" = torch.ops.aten.cat.default([getitem_7, full_default_21]);  getitem_7 = full_default_21 = None
        max_2: "i64[][]cpu" = torch.ops.aten.max.default(cat_1);  cat_1 = None
        lt_13: "b8[vocab][1]cpu" = torch.ops.aten.lt.Tensor(as_strided_7, max_2);  as_strided_7 = max_2 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero_1: "i64[u1, 1][1, u1]cpu" = torch.ops.aten.nonzero.default(lt_13);  lt_13 = None
        sym_size_int_29: "Sym(u1)" = torch.ops.aten.sym_size.int(nonzero_1, 0);  nonzero_1 = None
        le_24: "Sym(u1 <= 16777216)" = sym_size_int_29 <= 16777216
        _assert_scalar_2 = torch.ops.aten._assert_scalar.default(le_24, "Runtime assertion failed for expression u1 <= 16777216 on node 'le_3'");  le_24 = _assert_scalar_2 = None

        # File: sampling_graph/backends/kernel.py in _most, code: assume(n >= 1)
        ge_7: "Sym(u1 >= 1)" = sym_size_int_29 >= 1

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_3 = torch.ops.aten._assert_scalar.default(ge_7, "Runtime assertion failed for expression u1 >= 1 on node 'ge_3'");  ge_7 = _assert_scalar_3 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(mul_221, [arg0_1, 1]);  mul_221 = None
        select_16: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_16, 1, 0);  expand_16 = None
        expand_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_8, [arg0_1, 1]);  full_8 = None
        select_17: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_17, 1, 0);  expand_17 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_8 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'keep/2 window/2 kept', [select_12, select_13, select_16, select_17], 0, sym_size_int_29);  select_12 = select_13 = select_16 = select_17 = None
        getitem_8: "i64[batch, u1][Max(1, u1), 1]cpu" = run_rows_8[0]
        getitem_9: "f32[batch, u1][Max(1, u1), 1]cpu" = run_rows_8[1];  run_rows_8 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_default_20: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_20, bitwise_and_9);  full_default_20 = bitwise_and_9 = None

        # File: sampling_graph/backends/kernel.py in changed, code: own, rows = self._only(kept), realized(rows.float())
        convert_element_type_6: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_11, torch.float32);  bitwise_and_11 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_6, [arg2_1, 1], [1, 1]);  convert_element_type_6 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(as_strided_1, 0);  as_strided_1 = None
        ne_4: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.ne.Scalar(getitem_9, -inf)
        bitwise_and_12: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.bitwise_and.Tensor(gt_2, ne_4);  gt_2 = ne_4 = None

        # File: sampling_graph/backends/kernel.py in changed, code: logits = edits.changed(logits, token_ids.float(), rows, function, *operands)
        convert_element_type_8: "f32[batch, u1][Max(1, u1), 1]cpu" = torch.ops.prims.convert_element_type.default(getitem_8, torch.float32)

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last_id = candidates.backend.id_of_rank(count, last).float()
        convert_element_type_4: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(getitem_4, torch.float32);  getitem_4 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_4, [arg2_1, 1], [1, 1]);  convert_element_type_4 = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        gt_1: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.gt.Tensor(convert_element_type_8, as_strided_6);  convert_element_type_8 = as_strided_6 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_10, [arg2_1, 1], [1, 1]);  where_10 = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        le_27: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.le.Tensor(getitem_9, as_strided_5)
        lt_14: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.lt.Tensor(getitem_9, as_strided_5);  as_strided_5 = None
        where_13: "b8[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.where.self(gt_1, le_27, lt_14);  gt_1 = le_27 = lt_14 = None

        # File: sampling_graph/numerics/token_sets.py in without, code: return logits.minimum(torch.full_like(logits, torch.inf).masked_fill(is_dropped, -torch.inf))
        full_default_22: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_10: "f32[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_29], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg2_1 = sym_size_int_29 = None
        where_14: "f32[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.where.self(where_13, full_default_22, full_10);  where_13 = full_default_22 = full_10 = None
        minimum: "f32[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.minimum.default(getitem_9, where_14);  where_14 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_15: "f32[batch, u1][Max(1, u1), 1]cpu" = torch.ops.aten.where.self(bitwise_and_12, minimum, getitem_9);  bitwise_and_12 = minimum = getitem_9 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(getitem);  getitem = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(isnan_1, ne);  isnan_1 = ne = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_23: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(getitem_5, -3.4028234663852886e+38);  getitem_5 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_13, full_default_23, clamp_max_6);  bitwise_and_13 = full_default_23 = clamp_max_6 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_19: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_16, [arg0_1, 1]);  where_16 = None
        select_19: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_19, 1, 0);  expand_19 = None
        expand_20: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_20: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_20, 1, 0);  expand_20 = None
        expand_18: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_1, [arg0_1, 1]);  full_1 = None
        select_18: "b8[batch][1]cpu" = torch.ops.aten.select.int(expand_18, 1, 0);  expand_18 = None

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
        run_rows_10 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'listed/2 window/2 draw', [getitem_8, where_15, select_19, select_20, select_18, bitwise_xor_6], 0, 1);  arg4_1 = getitem_8 = where_15 = select_19 = select_20 = select_18 = bitwise_xor_6 = None
        getitem_11: "i64[batch, 1][1, 1]cpu" = run_rows_10[0]
        getitem_12: "b8[batch, 1][1, 1]cpu" = run_rows_10[1];  run_rows_10 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_21: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_11, 1, 0);  getitem_11 = None
        select_22: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_12, 1, 0);  getitem_12 = None
        return (select_21, select_22)
