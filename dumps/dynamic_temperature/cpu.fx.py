# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "2b08d346348f"
# arguments = [2, 3, 4, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = ["nonzero"]
# fallbacks = ["aten.nonzero.default"]
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds.u0 = "batch*(floor(vocab/256) + 1)"
# costs.kernels = "3"
# costs.launches = "7"
# costs.passes = "2"
# costs.bytes_read = "4*batch*vocab + 26*batch*floor(vocab/256) + 598*batch + 64*u0 + 2048"
# costs.bytes_written = "42*batch*floor(vocab/256) + 71*batch + 32*u0 + 1024"
# costs.temporary_bytes = "22*batch*floor(vocab/256) + 67*batch + 32*u0 + 1024"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cpu", arg4_1: "f32[batch][1]cpu", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cpu", arg7_1: "i64[batch][1]cpu"):
        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'top', [], 0, 1)
        getitem: "f32[batch, 1][1, 1]cpu" = run_rows[0];  run_rows = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_1 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: whole = padded.unfold(1, BLOCK_SIZE, BLOCK_SIZE).amax(dim=-1)
        unfold: "bf16[batch, (vocab//256), 256][vocab, 256, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 256)
        amax: "bf16[batch, (vocab//256)][Max(1, (vocab//256)), 1]cpu" = torch.ops.aten.amax.default(unfold, [-1]);  unfold = None

        # File: sampling_graph/backends/blocks.py in of, code: lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type: "f32[256][1]cpu" = torch.ops.prims.convert_element_type.default(iota, torch.float32);  iota = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[256][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type, [256], [1]);  convert_element_type = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: is_counted = lanes < BLOCK_SIZE - padded.shape[1] % BLOCK_SIZE
        mod: "Sym(Mod(vocab, 256))" = arg5_1 % 256
        sub_78: "Sym(256 - (Mod(vocab, 256)))" = 256 - mod;  mod = None
        lt_2: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided, sub_78);  sub_78 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: rest = padded[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf)
        full_default_7: "bf16[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.bfloat16, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_8: "bf16[batch, 256][vocab, 1]cpu" = torch.ops.aten.slice.Tensor(arg6_1, 1, -256, 9223372036854775807)
        where_3: "bf16[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_2, full_default_7, slice_8);  lt_2 = full_default_7 = slice_8 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: return torch.cat([whole, rest.amax(dim=-1, keepdim=True)], dim=1).float()
        amax_1: "bf16[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_3, [-1], True);  where_3 = None
        cat: "bf16[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.cat.default([amax, amax_1], 1);  amax = amax_1 = None
        convert_element_type_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(cat, torch.float32)
        sym_size_int_14: "Sym(((vocab//256)) + 1)" = torch.ops.aten.sym_size.int(cat, 1);  cat = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        floordiv: "Sym((vocab//256))" = arg5_1 // 256
        sym_sum: "Sym(((vocab//256)) + 1)" = torch.sym_sum((1, floordiv));  floordiv = None
        as_strided_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_1, [arg2_1, sym_size_int_14], [sym_sum, 1]);  convert_element_type_1 = sym_sum = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min_1)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(isnan, isnan_1);  isnan = isnan_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_3, 0);  unsqueeze_3 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min_2)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(bitwise_or_1, isnan_2);  bitwise_or_1 = isnan_2 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_2: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or_2, full_default_2, full_default_1);  bitwise_or_2 = full_default_2 = full_default_1 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(getitem, where)
        full_default_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge, full_default_5);  ge = full_default_5 = None

        # File: sampling_graph/core/candidates.py in totals, code: window = self._window_to_read().rejecting(~self.valid)
        bitwise_not_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_7);  bitwise_and_7 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_min, 0)
        ne_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_min_1, 0)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(ne, ne_1);  ne = ne_1 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_3, bitwise_or);  full_default_3 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_6);  bitwise_and_6 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_4: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_1, full_default_4, where);  bitwise_not_1 = full_default_4 = None
        where_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_2, full_default_6, where_1);  bitwise_not_2 = full_default_6 = where_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_2, [arg2_1, 1], [1, 1])
        as_strided_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_4, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_2: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_5);  as_strided_1 = as_strided_5 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(ge_2, torch.float32);  ge_2 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero: "i64[u0, 2][1, u0]cpu" = torch.ops.aten.nonzero.default(convert_element_type_2);  convert_element_type_2 = None
        sym_size_int_15: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0)
        ge_3: "Sym(u0 >= 0)" = sym_size_int_15 >= 0;  sym_size_int_15 = None
        _assert_scalar = torch.ops.aten._assert_scalar.default(ge_3, "Runtime assertion failed for expression u0 >= 0 on node 'ge_5'");  ge_3 = _assert_scalar = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind = torch.ops.aten.unbind.int(nonzero, 1);  nonzero = None
        getitem_1: "i64[u0][1]cpu" = unbind[0]
        getitem_2: "i64[u0][1]cpu" = unbind[1];  unbind = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_17: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_17, bitwise_or);  full_default_17 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_8);  bitwise_and_8 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_18: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_15: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_4, full_default_18, where);  bitwise_not_4 = full_default_18 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_15, [arg0_1, 1]);  where_15 = None
        select_2: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_3: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'window/2 count', [select_2, select_3], 0, 1);  select_2 = select_3 = None
        getitem_3: "f32[batch, 1][1, 1]cpu" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(getitem)

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(isnan_5, bitwise_or);  isnan_5 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_22: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_18: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_11, full_default_22, where);  bitwise_and_11 = full_default_22 = where = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_18, [arg0_1, 1]);  where_18 = None
        select_5: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), self._column(temperature), 1)
        full_default_20: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in count, code: return self.backend.weigh(self._window_to_read(), "count").clamp(min=1)
        clamp_min_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(getitem_3, 1);  getitem_3 = None

        # File: sampling_graph/stages/shaping.py in narrow, code: return candidates.only(count > 1).scaled(t.clamp(min=1e-5))
        gt_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_min_5, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(gt_1, bitwise_or);  gt_1 = bitwise_or = None
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_20, bitwise_and_9);  full_default_20 = bitwise_and_9 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(clamp_min, -3.4028234663852886e+38)
        clamp_max_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_7, 3.4028234663852886e+38);  clamp_min_7 = None
        clamp_min_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(clamp_min_1, -3.4028234663852886e+38);  clamp_min_1 = None
        clamp_max_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_8, 3.4028234663852886e+38);  clamp_min_8 = None
        clamp_min_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(clamp_min, -3.4028234663852886e+38);  clamp_min = None
        clamp_max_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_9, 3.4028234663852886e+38);  clamp_min_9 = None

        # File: sampling_graph/stages/shaping.py in narrow, code: t = finite(low) + (finite(high) - finite(low)) * power(disorder, exponent)
        sub_227: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_max_5, clamp_max_6);  clamp_max_5 = clamp_max_6 = None

        # File: sampling_graph/numerics/floats.py in power, code: return torch.where(exponent == 0, 0, exponent * base.log()).exp()
        eq_260: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(clamp_min_2, 0)
        full_default_19: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        isnan_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(where_2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_211: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(getitem, getitem)
        full_default_14: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_181: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(getitem, getitem)
        mul_211: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_181, full_2);  sub_181 = None
        where_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_211, full_default_14, mul_211);  eq_211 = full_default_14 = mul_211 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_214: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(where_10, 1.4426950408889634);  where_10 = None
        exp2_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.exp2.default(mul_214);  mul_214 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_3: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_14], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_104: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_2, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_101: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_2, 256)
        sub_103: "Sym(vocab - 256)" = arg5_1 - 256;  arg5_1 = None
        clamp_max: "i64[u0][1]cpu" = torch.ops.aten.clamp_max.default(mul_101, sub_103);  mul_101 = sub_103 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_106: "i64[u0][1]cpu" = torch.ops.aten.sub.Tensor(mul_104, clamp_max);  mul_104 = None
        convert_element_type_3: "f32[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sub_106, torch.float32);  sub_106 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_4: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_3, 1);  convert_element_type_3 = None
        lt_3: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_4);  as_strided = unsqueeze_4 = None
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)
        index: "bf16[u0, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_1, [getitem_1, clamp_max]);  unfold_1 = clamp_max = None
        convert_element_type_4: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_4: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_3, full_default_8, convert_element_type_4);  lt_3 = full_default_8 = convert_element_type_4 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_4, [arg2_1, 1], [1, 1]);  as_strided_4 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_6: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_8, [arg2_1, sym_size_int_14]);  as_strided_8 = None
        index_3: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_6, [getitem_1, getitem_2]);  expand_6 = None
        unsqueeze_7: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_3, 1);  index_3 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_5: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_4, unsqueeze_7)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(getitem, [arg2_1, 1], [1, 1])
        as_strided_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_2, [arg2_1, 1], [1, 1]);  as_strided_2 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_4: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_6, [arg2_1, sym_size_int_14]);  as_strided_6 = None
        index_1: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_4, [getitem_1, getitem_2]);  expand_4 = None
        unsqueeze_5: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_1, 1);  index_1 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_158: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_4, unsqueeze_5)
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_132: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_4, unsqueeze_5)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(full_2, [arg2_1, 1], [1, 1])
        as_strided_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_3, [arg2_1, 1], [1, 1]);  as_strided_3 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_5: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_7, [arg2_1, sym_size_int_14]);  as_strided_7 = None
        index_2: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_5, [getitem_1, getitem_2]);  expand_5 = None
        unsqueeze_6: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_2, 1);  index_2 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_138: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_132, unsqueeze_6);  sub_132 = None
        where_5: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_158, full_default_9, mul_138);  eq_158 = full_default_9 = mul_138 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_143: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_5, 1.4426950408889634);  where_5 = None
        exp2: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_143);  mul_143 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_8: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_5, exp2, full_default_12);  ge_5 = exp2 = full_default_12 = None

        # File: sampling_graph/backends/cpu.py in _add_exactly, code: return (terms * UNIT).round().sum(dim=-1, dtype=torch.float64).long()
        mul_180: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_8, 274877906944);  where_8 = None
        round_1: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.round.default(mul_180);  mul_180 = None
        sum_1: "f64[u0][1]cpu" = torch.ops.aten.sum.dim_IntList(round_1, [-1], dtype = torch.float64);  round_1 = None
        convert_element_type_5: "i64[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sum_1, torch.int64);  sum_1 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_3, [getitem_1, getitem_2], convert_element_type_5);  full_3 = convert_element_type_5 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(index_put, [-1], True);  index_put = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_7: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sum_3, torch.float32);  sum_3 = None
        div: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(convert_element_type_7, 274877906944);  convert_element_type_7 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(div, [arg2_1, 1], [1, 1]);  div = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_3, exp2_2, as_strided_9);  isnan_3 = exp2_2 = as_strided_9 = None

        # File: sampling_graph/core/candidates.py in moments, code: return mass.log(), weighted / mass
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(where_13)

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        isnan_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(where_2);  where_2 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_218: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(getitem, getitem)
        full_default_15: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_188: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(getitem, getitem)
        mul_218: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_188, full_2);  sub_188 = None
        where_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_218, full_default_15, mul_218);  eq_218 = full_default_15 = mul_218 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_221: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(where_11, 1.4426950408889634);  where_11 = None
        exp2_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.exp2.default(mul_221);  mul_221 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_225: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(getitem, getitem)
        full_default_16: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_195: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(getitem, getitem);  getitem = None
        mul_225: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_195, full_2);  sub_195 = None
        where_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_225, full_default_16, mul_225);  eq_225 = full_default_16 = mul_225 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(where_12, -3.4028234663852886e+38);  where_12 = None
        clamp_max_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_4, 3.4028234663852886e+38);  clamp_min_4 = None

        # File: sampling_graph/core/candidates.py in <lambda>, code: mass, weighted = self.totals(lambda x: [x.odds, x.odds * finite(x.gaps)], bounded=True)
        mul_229: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(exp2_3, clamp_max_2);  exp2_3 = clamp_max_2 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_4: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_14], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  sym_size_int_14 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_6: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_4, unsqueeze_7);  unsqueeze_7 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_165: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_4, unsqueeze_5)
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_139: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_4, unsqueeze_5)
        mul_151: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_139, unsqueeze_6);  sub_139 = None
        where_6: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_165, full_default_10, mul_151);  eq_165 = full_default_10 = mul_151 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_156: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_6, 1.4426950408889634);  where_6 = None
        exp2_1: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_156);  mul_156 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_172: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_4, unsqueeze_5)
        full_default_11: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_146: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_4, unsqueeze_5);  where_4 = unsqueeze_5 = None
        mul_164: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_146, unsqueeze_6);  sub_146 = unsqueeze_6 = None
        where_7: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_172, full_default_11, mul_164);  eq_172 = full_default_11 = mul_164 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_3: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.clamp_min.default(where_7, -3.4028234663852886e+38);  where_7 = None
        clamp_max_1: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_3, 3.4028234663852886e+38);  clamp_min_3 = None

        # File: sampling_graph/core/candidates.py in <lambda>, code: mass, weighted = self.totals(lambda x: [x.odds, x.odds * finite(x.gaps)], bounded=True)
        mul_171: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(exp2_1, clamp_max_1);  exp2_1 = clamp_max_1 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_9: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_6, mul_171, full_default_13);  ge_6 = mul_171 = full_default_13 = None

        # File: sampling_graph/backends/cpu.py in _add_exactly, code: return (terms * UNIT).round().sum(dim=-1, dtype=torch.float64).long()
        mul_187: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_9, 274877906944);  where_9 = None
        round_2: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.round.default(mul_187);  mul_187 = None
        sum_2: "f64[u0][1]cpu" = torch.ops.aten.sum.dim_IntList(round_2, [-1], dtype = torch.float64);  round_2 = None
        convert_element_type_6: "i64[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sum_2, torch.int64);  sum_2 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put_1: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_4, [getitem_1, getitem_2], convert_element_type_6);  full_4 = getitem_1 = getitem_2 = convert_element_type_6 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(index_put_1, [-1], True);  index_put_1 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_8: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sum_4, torch.float32);  sum_4 = None
        div_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(convert_element_type_8, 274877906944);  convert_element_type_8 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(div_1, [arg2_1, 1], [1, 1]);  div_1 = arg2_1 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_4, mul_229, as_strided_10);  isnan_4 = mul_229 = as_strided_10 = None

        # File: sampling_graph/core/candidates.py in moments, code: return mass.log(), weighted / mass
        div_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(where_14, where_13);  where_14 = where_13 = None

        # File: sampling_graph/stages/shaping.py in narrow, code: disorder = ((log_mass - mean_gap) / count.log()).clamp(0, 1)
        sub_219: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(log, div_2);  log = div_2 = None
        log_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(clamp_min_5);  clamp_min_5 = None
        div_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(sub_219, log_1);  sub_219 = log_1 = None
        clamp_min_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(div_3, 0);  div_3 = None
        clamp_max_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_6, 1);  clamp_min_6 = None

        # File: sampling_graph/numerics/floats.py in power, code: return torch.where(exponent == 0, 0, exponent * base.log()).exp()
        log_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(clamp_max_3);  clamp_max_3 = None
        mul_253: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_min_2, log_2);  clamp_min_2 = log_2 = None
        where_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_260, full_default_19, mul_253);  eq_260 = full_default_19 = mul_253 = None
        exp: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.exp.default(where_16);  where_16 = None

        # File: sampling_graph/stages/shaping.py in narrow, code: t = finite(low) + (finite(high) - finite(low)) * power(disorder, exponent)
        mul_257: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_227, exp);  sub_227 = exp = None
        add_572: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(clamp_max_4, mul_257);  clamp_max_4 = mul_257 = None

        # File: sampling_graph/stages/shaping.py in narrow, code: return candidates.only(count > 1).scaled(t.clamp(min=1e-5))
        clamp_min_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(add_572, 1e-05);  add_572 = None

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), self._column(temperature), 1)
        full_default_21: "f32[][]cpu" = torch.ops.aten.full.default([], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_10, clamp_min_10, full_default_21);  bitwise_and_10 = clamp_min_10 = full_default_21 = None

        # File: sampling_graph/core/candidates.py in scaled, code: sharpness = (self.window.sharpness / temperature).clamp(1e-30, 1e30)
        div_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(full_2, where_17);  full_2 = where_17 = None
        clamp_min_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(div_4, 1e-30);  div_4 = None
        clamp_max_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_11, 1e+30);  clamp_min_11 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(clamp_max_7, [arg0_1, 1]);  clamp_max_7 = None
        select_6: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None
        full_default_23: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_4: "b8[batch][1]cpu" = torch.ops.aten.select.int(full_default_23, 1, 0);  full_default_23 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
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
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'window/2 draw', [select_5, select_6, select_4, bitwise_xor_6], 0, 1);  arg6_1 = select_5 = select_6 = select_4 = bitwise_xor_6 = None
        getitem_4: "i64[batch, 1][1, 1]cpu" = run_rows_2[0]
        getitem_5: "b8[batch, 1][1, 1]cpu" = run_rows_2[1];  run_rows_2 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_7: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_4, 1, 0);  getitem_4 = None
        select_8: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_5, 1, 0);  getitem_5 = None
        return (select_7, select_8)
