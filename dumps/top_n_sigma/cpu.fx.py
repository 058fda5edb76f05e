# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "0eaaf8c53f3e"
# arguments = [2, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = ["nonzero", "nonzero", "nonzero"]
# fallbacks = ["aten.nonzero.default", "aten.nonzero.default", "aten.nonzero.default"]
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds.u0 = "batch*(floor(vocab/256) + 1)"
# bounds.u1 = "batch*(floor(vocab/256) + 1)"
# bounds.u2 = "batch*(floor(vocab/256) + 1)"
# costs.kernels = "3"
# costs.launches = "8"
# costs.passes = "4"
# costs.bytes_read = "8*batch*vocab + 58*batch*floor(vocab/256) + 690*batch + 36*u0 + 64*u1 + 40*u2 + 6144"
# costs.bytes_written = "86*batch*floor(vocab/256) + 135*batch + 20*u0 + 32*u1 + 24*u2 + 3072"
# costs.temporary_bytes = "38*batch*floor(vocab/256) + 111*batch + 20*u0 + 32*u1 + 24*u2 + 3072"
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

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: whole = padded.unfold(1, BLOCK_SIZE, BLOCK_SIZE).amax(dim=-1)
        unfold: "bf16[batch, (vocab//256), 256][vocab, 256, 1]cpu" = torch.ops.aten.unfold.default(arg4_1, 1, 256, 256)
        amax: "bf16[batch, (vocab//256)][Max(1, (vocab//256)), 1]cpu" = torch.ops.aten.amax.default(unfold, [-1]);  unfold = None

        # File: sampling_graph/backends/blocks.py in of, code: lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type: "f32[256][1]cpu" = torch.ops.prims.convert_element_type.default(iota, torch.float32);  iota = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[256][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type, [256], [1]);  convert_element_type = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: is_counted = lanes < BLOCK_SIZE - padded.shape[1] % BLOCK_SIZE
        mod: "Sym(Mod(vocab, 256))" = arg3_1 % 256
        sub_63: "Sym(256 - (Mod(vocab, 256)))" = 256 - mod;  mod = None
        lt_3: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided, sub_63)

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: rest = padded[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf)
        full_default_7: "bf16[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.bfloat16, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_6: "bf16[batch, 256][vocab, 1]cpu" = torch.ops.aten.slice.Tensor(arg4_1, 1, -256, 9223372036854775807)
        where_3: "bf16[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_3, full_default_7, slice_6);  lt_3 = full_default_7 = slice_6 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: return torch.cat([whole, rest.amax(dim=-1, keepdim=True)], dim=1).float()
        amax_1: "bf16[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_3, [-1], True);  where_3 = None
        cat: "bf16[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.cat.default([amax, amax_1], 1);  amax = amax_1 = None
        convert_element_type_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(cat, torch.float32)
        sym_size_int_10: "Sym(((vocab//256)) + 1)" = torch.ops.aten.sym_size.int(cat, 1);  cat = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        floordiv: "Sym((vocab//256))" = arg3_1 // 256
        sym_sum: "Sym(((vocab//256)) + 1)" = torch.sym_sum((1, floordiv));  floordiv = None
        as_strided_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_1, [arg2_1, sym_size_int_10], [sym_sum, 1]);  convert_element_type_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(unsqueeze_1)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_2: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_2, full_default_1);  isnan = full_default_2 = full_default_1 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(getitem, where)
        full_default_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge, full_default_5);  ge = full_default_5 = None

        # File: sampling_graph/core/candidates.py in maximum, code: window = self._window_to_read().rejecting(~self.valid)
        bitwise_not_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_8);  bitwise_and_8 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/truncation.py in narrow, code: candidates = candidates.only(n < torch.inf)
        lt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(unsqueeze_1, inf)

        # File: sampling_graph/stages/truncation.py in <lambda>, code: n: Annotated[float | Tensor, Real("top_n_sigma", request="nsigma", off=0, on=lambda n: n > 0)]
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_1, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(lt_2, gt);  lt_2 = None
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_3, bitwise_and_6);  full_default_3 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_7);  bitwise_and_7 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_4: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_1, full_default_4, where);  bitwise_not_1 = full_default_4 = None
        where_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_2, full_default_6, where_1);  bitwise_not_2 = full_default_6 = where_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/local.py in maximum, code: live = self.maxima >= self.stored(window.floor)
        ge_2: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_2);  as_strided_1 = as_strided_2 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(ge_2, torch.float32);  ge_2 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero: "i64[u0, 2][1, u0]cpu" = torch.ops.aten.nonzero.default(convert_element_type_2);  convert_element_type_2 = None
        sym_size_int_11: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0)
        ge_3: "Sym(u0 >= 0)" = sym_size_int_11 >= 0;  sym_size_int_11 = None
        _assert_scalar = torch.ops.aten._assert_scalar.default(ge_3, "Runtime assertion failed for expression u0 >= 0 on node 'ge_13'");  ge_3 = _assert_scalar = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind = torch.ops.aten.unbind.int(nonzero, 1);  nonzero = None
        getitem_1: "i64[u0][1]cpu" = unbind[0]
        getitem_2: "i64[u0][1]cpu" = unbind[1];  unbind = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: whole = padded.unfold(1, BLOCK_SIZE, BLOCK_SIZE).amax(dim=-1)
        unfold_2: "bf16[batch, (vocab//256), 256][vocab, 256, 1]cpu" = torch.ops.aten.unfold.default(arg4_1, 1, 256, 256)
        amax_5: "bf16[batch, (vocab//256)][Max(1, (vocab//256)), 1]cpu" = torch.ops.aten.amax.default(unfold_2, [-1]);  unfold_2 = None

        # File: sampling_graph/backends/blocks.py in of, code: lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota_1: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type_5: "f32[256][1]cpu" = torch.ops.prims.convert_element_type.default(iota_1, torch.float32);  iota_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[256][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_5, [256], [1]);  convert_element_type_5 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: is_counted = lanes < BLOCK_SIZE - padded.shape[1] % BLOCK_SIZE
        lt_5: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided_6, sub_63)

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: rest = padded[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf)
        full_default_16: "bf16[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.bfloat16, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_8: "bf16[batch, 256][vocab, 1]cpu" = torch.ops.aten.slice.Tensor(arg4_1, 1, -256, 9223372036854775807)
        where_11: "bf16[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_5, full_default_16, slice_8);  lt_5 = full_default_16 = slice_8 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: return torch.cat([whole, rest.amax(dim=-1, keepdim=True)], dim=1).float()
        amax_6: "bf16[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_11, [-1], True);  where_11 = None
        cat_1: "bf16[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.cat.default([amax_5, amax_6], 1);  amax_5 = amax_6 = None
        convert_element_type_6: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(cat_1, torch.float32);  cat_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_7: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_6, [arg2_1, sym_sum], [sym_sum, 1]);  convert_element_type_6 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(getitem, where)
        full_default_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_6, full_default_14);  ge_6 = full_default_14 = None

        # File: sampling_graph/core/candidates.py in totals, code: window = self._window_to_read().rejecting(~self.valid)
        bitwise_not_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_10);  bitwise_and_10 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_15: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_12, bitwise_and_6);  full_default_12 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_9);  bitwise_and_9 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_4, full_default_13, where);  bitwise_not_4 = full_default_13 = None
        where_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_5, full_default_15, where_9);  bitwise_not_5 = full_default_15 = where_9 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_10, [arg2_1, 1], [1, 1])
        as_strided_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_10, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_8: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_7, as_strided_11);  as_strided_7 = as_strided_11 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_7: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(ge_8, torch.float32);  ge_8 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero_1: "i64[u1, 2][1, u1]cpu" = torch.ops.aten.nonzero.default(convert_element_type_7);  convert_element_type_7 = None
        sym_size_int_16: "Sym(u1)" = torch.ops.aten.sym_size.int(nonzero_1, 0)
        ge_9: "Sym(u1 >= 0)" = sym_size_int_16 >= 0
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(ge_9, "Runtime assertion failed for expression u1 >= 0 on node 'ge_14'");  ge_9 = _assert_scalar_1 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind_1 = torch.ops.aten.unbind.int(nonzero_1, 1);  nonzero_1 = None
        getitem_3: "i64[u1][1]cpu" = unbind_1[0]
        getitem_4: "i64[u1][1]cpu" = unbind_1[1];  unbind_1 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: whole = padded.unfold(1, BLOCK_SIZE, BLOCK_SIZE).amax(dim=-1)
        unfold_4: "bf16[batch, (vocab//256), 256][vocab, 256, 1]cpu" = torch.ops.aten.unfold.default(arg4_1, 1, 256, 256)
        amax_8: "bf16[batch, (vocab//256)][Max(1, (vocab//256)), 1]cpu" = torch.ops.aten.amax.default(unfold_4, [-1]);  unfold_4 = None

        # File: sampling_graph/backends/blocks.py in of, code: lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota_2: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type_14: "f32[256][1]cpu" = torch.ops.prims.convert_element_type.default(iota_2, torch.float32);  iota_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_18: "f32[256][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_14, [256], [1]);  convert_element_type_14 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: is_counted = lanes < BLOCK_SIZE - padded.shape[1] % BLOCK_SIZE
        lt_9: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided_18, sub_63);  sub_63 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: rest = padded[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf)
        full_default_29: "bf16[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.bfloat16, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_10: "bf16[batch, 256][vocab, 1]cpu" = torch.ops.aten.slice.Tensor(arg4_1, 1, -256, 9223372036854775807)
        where_21: "bf16[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_9, full_default_29, slice_10);  lt_9 = full_default_29 = slice_10 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: return torch.cat([whole, rest.amax(dim=-1, keepdim=True)], dim=1).float()
        amax_9: "bf16[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_21, [-1], True);  where_21 = None
        cat_2: "bf16[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.cat.default([amax_8, amax_9], 1);  amax_8 = amax_9 = None
        convert_element_type_15: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(cat_2, torch.float32);  cat_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_19: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_15, [arg2_1, sym_sum], [sym_sum, 1]);  convert_element_type_15 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(getitem, where)
        full_default_27: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        bitwise_and_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_13, full_default_27);  ge_13 = full_default_27 = None

        # File: sampling_graph/core/candidates.py in totals, code: window = self._window_to_read().rejecting(~self.valid)
        bitwise_not_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_12);  bitwise_and_12 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_28: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        full_default_25: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_25, bitwise_and_6);  full_default_25 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_11);  bitwise_and_11 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_26: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_19: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_7, full_default_26, where);  bitwise_not_7 = full_default_26 = None
        where_20: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_8, full_default_28, where_19);  bitwise_not_8 = full_default_28 = where_19 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_22: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_20, [arg2_1, 1], [1, 1])
        as_strided_23: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_22, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_15: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_19, as_strided_23);  as_strided_19 = as_strided_23 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_16: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(ge_15, torch.float32);  ge_15 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero_2: "i64[u2, 2][1, u2]cpu" = torch.ops.aten.nonzero.default(convert_element_type_16);  convert_element_type_16 = None
        sym_size_int_21: "Sym(u2)" = torch.ops.aten.sym_size.int(nonzero_2, 0)
        ge_16: "Sym(u2 >= 0)" = sym_size_int_21 >= 0;  sym_size_int_21 = None
        _assert_scalar_2 = torch.ops.aten._assert_scalar.default(ge_16, "Runtime assertion failed for expression u2 >= 0 on node 'ge_15'");  ge_16 = _assert_scalar_2 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind_2 = torch.ops.aten.unbind.int(nonzero_2, 1);  nonzero_2 = None
        getitem_5: "i64[u2][1]cpu" = unbind_2[0]
        getitem_6: "i64[u2][1]cpu" = unbind_2[1];  unbind_2 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(getitem)

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(isnan_5, gt);  isnan_5 = gt = None

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        full_default_38: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_28: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_14, full_default_38, where);  bitwise_and_14 = full_default_38 = where = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_20: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_28, [arg0_1, 1]);  where_28 = None
        select_8: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_20, 1, 0);  expand_20 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_21: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_9: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_21, 1, 0);  expand_21 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: return candidates.keep_gaps(-n * (squares / count).sqrt() / scale)
        neg_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(unsqueeze_1);  unsqueeze_1 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        isnan_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(where_20);  where_20 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_429: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(getitem, getitem)
        full_default_34: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_358: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(getitem, getitem)
        mul_412: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_358, full_2);  sub_358 = None
        where_25: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_429, full_default_34, mul_412);  eq_429 = full_default_34 = mul_412 = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        neg_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(where_25);  where_25 = None

        # File: sampling_graph/core/candidates.py in maximum, code: window.floor.isnan(), term(Tokens(window.top, window), *columns), largest
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(where_2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_149: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(getitem, getitem)
        full_default_11: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_129: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(getitem, getitem)
        mul_141: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_129, full_2);  sub_129 = None
        where_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_149, full_default_11, mul_141);  eq_149 = full_default_11 = mul_141 = None

        # File: sampling_graph/stages/truncation.py in <lambda>, code: scale = 1 / candidates.maximum(lambda tokens: -tokens.gaps).clamp(1e-30, 1e37)
        neg_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(where_7);  where_7 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_10], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_90: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_2, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_87: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_2, 256)
        sub_85: "Sym(vocab - 256)" = arg3_1 - 256;  arg3_1 = None
        clamp_max: "i64[u0][1]cpu" = torch.ops.aten.clamp_max.default(mul_87, sub_85);  mul_87 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_88: "i64[u0][1]cpu" = torch.ops.aten.sub.Tensor(mul_90, clamp_max);  mul_90 = None
        convert_element_type_3: "f32[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sub_88, torch.float32);  sub_88 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_2: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_3, 1);  convert_element_type_3 = None
        lt_4: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_2);  as_strided = unsqueeze_2 = None
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg4_1, 1, 256, 1)
        index: "bf16[u0, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_1, [getitem_1, clamp_max]);  unfold_1 = clamp_max = None
        convert_element_type_4: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_4: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_4, full_default_8, convert_element_type_4);  lt_4 = full_default_8 = convert_element_type_4 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_2, [arg2_1, 1], [1, 1]);  where_2 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_4: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_5, [arg2_1, sym_size_int_10]);  as_strided_5 = None
        index_3: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_4, [getitem_1, getitem_2]);  expand_4 = None
        unsqueeze_5: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_3, 1);  index_3 = None

        # File: sampling_graph/backends/local.py in kept, code: return [term(logits, own, *columns).where(logits >= own.floor, -torch.inf)]
        ge_5: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_4, unsqueeze_5);  unsqueeze_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(getitem, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_2: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_3, [arg2_1, sym_size_int_10]);  as_strided_3 = None
        index_1: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_2, [getitem_1, getitem_2]);  expand_2 = None
        unsqueeze_3: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_1, 1);  index_1 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_134: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_4, unsqueeze_3)
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_114: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_4, unsqueeze_3);  where_4 = unsqueeze_3 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(full_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_3: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_4, [arg2_1, sym_size_int_10]);  as_strided_4 = None
        index_2: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_3, [getitem_1, getitem_2]);  expand_3 = None
        unsqueeze_4: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_2, 1);  index_2 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_124: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_114, unsqueeze_4);  sub_114 = unsqueeze_4 = None
        where_5: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_134, full_default_9, mul_124);  eq_134 = full_default_9 = mul_124 = None

        # File: sampling_graph/stages/truncation.py in <lambda>, code: scale = 1 / candidates.maximum(lambda tokens: -tokens.gaps).clamp(1e-30, 1e37)
        neg: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.neg.default(where_5);  where_5 = None

        # File: sampling_graph/backends/local.py in kept, code: return [term(logits, own, *columns).where(logits >= own.floor, -torch.inf)]
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_6: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_5, neg, full_default_10);  ge_5 = neg = full_default_10 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "max": lambda each: each.amax(dim=-1),
        amax_3: "f32[u0][1]cpu" = torch.ops.aten.amax.default(where_6, [-1]);  where_6 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_3, [getitem_1, getitem_2], amax_3);  full_3 = getitem_1 = getitem_2 = amax_3 = None

        # File: sampling_graph/backends/local.py in maximum, code: return values.amax(dim=-1, keepdim=True)
        amax_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(index_put, [-1], True);  index_put = None

        # File: sampling_graph/core/candidates.py in maximum, code: return torch.where(
        where_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_1, neg_1, amax_4);  isnan_1 = neg_1 = amax_4 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: scale = 1 / candidates.maximum(lambda tokens: -tokens.gaps).clamp(1e-30, 1e37)
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(where_8, 1e-30);  where_8 = None
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 1e+37);  clamp_min = None
        reciprocal: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.reciprocal.default(clamp_max_1);  clamp_max_1 = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        mul_416: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(neg_5, reciprocal);  neg_5 = None
        clamp_max_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_416, 1);  mul_416 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        isnan_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(where_10)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_295: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(getitem, getitem)
        full_default_24: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_246: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(getitem, getitem)
        mul_283: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_246, full_2);  sub_246 = None
        where_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_295, full_default_24, mul_283);  eq_295 = full_default_24 = mul_283 = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        neg_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(where_16);  where_16 = None
        mul_287: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(neg_3, reciprocal);  neg_3 = None
        clamp_max_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_287, 1);  mul_287 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_default_22: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg0_1, sym_size_int_10], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_190: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_4, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_187: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_4, 256)
        clamp_max_2: "i64[u1][1]cpu" = torch.ops.aten.clamp_max.default(mul_187, sub_85);  mul_187 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_177: "i64[u1][1]cpu" = torch.ops.aten.sub.Tensor(mul_190, clamp_max_2);  mul_190 = None
        convert_element_type_8: "f32[u1][1]cpu" = torch.ops.prims.convert_element_type.default(sub_177, torch.float32);  sub_177 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_6: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_8, 1);  convert_element_type_8 = None
        lt_6: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_6, unsqueeze_6);  as_strided_6 = unsqueeze_6 = None
        full_default_17: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_3: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg4_1, 1, 256, 1)
        index_4: "bf16[u1, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_3, [getitem_3, clamp_max_2]);  unfold_3 = clamp_max_2 = None
        convert_element_type_9: "f32[u1, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_4, torch.float32);  index_4 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_12: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_6, full_default_17, convert_element_type_9);  lt_6 = full_default_17 = convert_element_type_9 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_10, [arg2_1, 1], [1, 1]);  as_strided_10 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_7: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_14, [arg2_1, sym_sum]);  as_strided_14 = None
        index_7: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_7, [getitem_3, getitem_4]);  expand_7 = None
        unsqueeze_9: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_7, 1);  index_7 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_12: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_12, unsqueeze_9)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(getitem, [arg2_1, 1], [1, 1])
        as_strided_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_8, [arg2_1, 1], [1, 1]);  as_strided_8 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_5: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_12, [arg2_1, sym_sum]);  as_strided_12 = None
        index_5: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_5, [getitem_3, getitem_4]);  expand_5 = None
        unsqueeze_7: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_5, 1);  index_5 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_252: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_12, unsqueeze_7)
        full_default_18: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_209: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_12, unsqueeze_7);  unsqueeze_7 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(full_2, [arg2_1, 1], [1, 1])
        as_strided_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_9, [arg2_1, 1], [1, 1]);  as_strided_9 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_6: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_13, [arg2_1, sym_sum]);  as_strided_13 = None
        index_6: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_6, [getitem_3, getitem_4]);  expand_6 = None
        unsqueeze_8: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_6, 1);  index_6 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_233: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_209, unsqueeze_8);  sub_209 = unsqueeze_8 = None
        where_13: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_252, full_default_18, mul_233);  eq_252 = full_default_18 = mul_233 = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        neg_2: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.neg.default(where_13);  where_13 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_15: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(reciprocal, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_8: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_15, [arg2_1, sym_sum]);  as_strided_15 = None
        index_8: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_8, [getitem_3, getitem_4]);  expand_8 = None
        unsqueeze_10: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_8, 1);  index_8 = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        mul_240: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(neg_2, unsqueeze_10);  neg_2 = unsqueeze_10 = None
        clamp_max_3: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(mul_240, 1);  mul_240 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        full_default_20: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_15: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_12, clamp_max_3, full_default_20);  ge_12 = clamp_max_3 = full_default_20 = None

        # File: sampling_graph/backends/cpu.py in _add_exactly, code: return (terms * UNIT).round().sum(dim=-1, dtype=torch.float64).long()
        mul_258: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_15, 274877906944);  where_15 = None
        round_2: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.round.default(mul_258);  mul_258 = None
        sum_2: "f64[u1][1]cpu" = torch.ops.aten.sum.dim_IntList(round_2, [-1], dtype = torch.float64);  round_2 = None
        convert_element_type_11: "i64[u1][1]cpu" = torch.ops.prims.convert_element_type.default(sum_2, torch.int64);  sum_2 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put_2: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_default_22, [getitem_3, getitem_4], convert_element_type_11);  full_default_22 = convert_element_type_11 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(index_put_2, [-1], True);  index_put_2 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_13: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sum_4, torch.float32);  sum_4 = None
        div_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(convert_element_type_13, 274877906944);  convert_element_type_13 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(div_1, [arg2_1, 1], [1, 1]);  div_1 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_18: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_3, clamp_max_4, as_strided_17);  isnan_3 = clamp_max_4 = as_strided_17 = None
        isnan_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(where_10);  where_10 = None

        # File: sampling_graph/stages/truncation.py in first, code: return [torch.ones_like(tokens.logits), depths(tokens, scale)]
        full_default_23: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_default_21: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg0_1, sym_size_int_10], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_11: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_12, unsqueeze_9);  where_12 = unsqueeze_9 = None

        # File: sampling_graph/stages/truncation.py in first, code: return [torch.ones_like(tokens.logits), depths(tokens, scale)]
        full_4: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.full.default([sym_size_int_16, 256], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  sym_size_int_16 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        full_default_19: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_14: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_11, full_4, full_default_19);  ge_11 = full_4 = full_default_19 = None

        # File: sampling_graph/backends/cpu.py in _add_exactly, code: return (terms * UNIT).round().sum(dim=-1, dtype=torch.float64).long()
        mul_251: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_14, 274877906944);  where_14 = None
        round_1: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.round.default(mul_251);  mul_251 = None
        sum_1: "f64[u1][1]cpu" = torch.ops.aten.sum.dim_IntList(round_1, [-1], dtype = torch.float64);  round_1 = None
        convert_element_type_10: "i64[u1][1]cpu" = torch.ops.prims.convert_element_type.default(sum_1, torch.int64);  sum_1 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put_1: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_default_21, [getitem_3, getitem_4], convert_element_type_10);  full_default_21 = getitem_3 = getitem_4 = convert_element_type_10 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(index_put_1, [-1], True);  index_put_1 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_12: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sum_3, torch.float32);  sum_3 = None
        div: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(convert_element_type_12, 274877906944);  convert_element_type_12 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(div, [arg2_1, 1], [1, 1]);  div = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_2, full_default_23, as_strided_16);  isnan_2 = full_default_23 = as_strided_16 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: (squares,) = candidates.totals(second, scale, total / count, bounded=True)
        div_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(where_18, where_17);  where_18 = None

        # File: sampling_graph/stages/truncation.py in second, code: return [(depths(tokens, scale) - mean).square()]
        sub_365: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_max_7, div_2);  clamp_max_7 = None
        pow_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.pow.Tensor_Scalar(sub_365, 2);  sub_365 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_default_33: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg0_1, sym_size_int_10], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  sym_size_int_10 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_333: "i64[u2][1]cpu" = torch.ops.aten.mul.Tensor(getitem_6, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_330: "i64[u2][1]cpu" = torch.ops.aten.mul.Tensor(getitem_6, 256)
        clamp_max_5: "i64[u2][1]cpu" = torch.ops.aten.clamp_max.default(mul_330, sub_85);  mul_330 = sub_85 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_297: "i64[u2][1]cpu" = torch.ops.aten.sub.Tensor(mul_333, clamp_max_5);  mul_333 = None
        convert_element_type_17: "f32[u2][1]cpu" = torch.ops.prims.convert_element_type.default(sub_297, torch.float32);  sub_297 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_11: "f32[u2, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_17, 1);  convert_element_type_17 = None
        lt_10: "b8[u2, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_18, unsqueeze_11);  as_strided_18 = unsqueeze_11 = None
        full_default_30: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_5: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg4_1, 1, 256, 1)
        index_9: "bf16[u2, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_5, [getitem_5, clamp_max_5]);  unfold_5 = clamp_max_5 = None
        convert_element_type_18: "f32[u2, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_9, torch.float32);  index_9 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_22: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_10, full_default_30, convert_element_type_18);  lt_10 = full_default_30 = convert_element_type_18 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_26: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_22, [arg2_1, 1], [1, 1]);  as_strided_22 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_11: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_26, [arg2_1, sym_sum]);  as_strided_26 = None
        index_12: "f32[u2][1]cpu" = torch.ops.aten.index.Tensor(expand_11, [getitem_5, getitem_6]);  expand_11 = None
        unsqueeze_14: "f32[u2, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_12, 1);  index_12 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_18: "b8[u2, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_22, unsqueeze_14);  unsqueeze_14 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_20: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(getitem, [arg2_1, 1], [1, 1]);  getitem = None
        as_strided_24: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_20, [arg2_1, 1], [1, 1]);  as_strided_20 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_9: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_24, [arg2_1, sym_sum]);  as_strided_24 = None
        index_10: "f32[u2][1]cpu" = torch.ops.aten.index.Tensor(expand_9, [getitem_5, getitem_6]);  expand_9 = None
        unsqueeze_12: "f32[u2, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_10, 1);  index_10 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_403: "b8[u2, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_22, unsqueeze_12)
        full_default_31: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_333: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_22, unsqueeze_12);  where_22 = unsqueeze_12 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_21: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(full_2, [arg2_1, 1], [1, 1])
        as_strided_25: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_21, [arg2_1, 1], [1, 1]);  as_strided_21 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_10: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_25, [arg2_1, sym_sum]);  as_strided_25 = None
        index_11: "f32[u2][1]cpu" = torch.ops.aten.index.Tensor(expand_10, [getitem_5, getitem_6]);  expand_10 = None
        unsqueeze_13: "f32[u2, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_11, 1);  index_11 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_377: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_333, unsqueeze_13);  sub_333 = unsqueeze_13 = None
        where_23: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_403, full_default_31, mul_377);  eq_403 = full_default_31 = mul_377 = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        neg_4: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.neg.default(where_23);  where_23 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_27: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(reciprocal, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_12: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_27, [arg2_1, sym_sum]);  as_strided_27 = None
        index_13: "f32[u2][1]cpu" = torch.ops.aten.index.Tensor(expand_12, [getitem_5, getitem_6]);  expand_12 = None
        unsqueeze_15: "f32[u2, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_13, 1);  index_13 = None

        # File: sampling_graph/stages/truncation.py in depths, code: return (-tokens.gaps * scale).clamp(max=1)
        mul_384: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(neg_4, unsqueeze_15);  neg_4 = unsqueeze_15 = None
        clamp_max_6: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(mul_384, 1);  mul_384 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_28: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(div_2, [arg2_1, 1], [1, 1]);  div_2 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_13: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_28, [arg2_1, sym_sum]);  as_strided_28 = sym_sum = None
        index_14: "f32[u2][1]cpu" = torch.ops.aten.index.Tensor(expand_13, [getitem_5, getitem_6]);  expand_13 = None
        unsqueeze_16: "f32[u2, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_14, 1);  index_14 = None

        # File: sampling_graph/stages/truncation.py in second, code: return [(depths(tokens, scale) - mean).square()]
        sub_340: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_max_6, unsqueeze_16);  clamp_max_6 = unsqueeze_16 = None
        pow_1: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.pow.Tensor_Scalar(sub_340, 2);  sub_340 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        full_default_32: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_24: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_18, pow_1, full_default_32);  ge_18 = pow_1 = full_default_32 = None

        # File: sampling_graph/backends/cpu.py in _add_exactly, code: return (terms * UNIT).round().sum(dim=-1, dtype=torch.float64).long()
        mul_396: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_24, 274877906944);  where_24 = None
        round_3: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.round.default(mul_396);  mul_396 = None
        sum_5: "f64[u2][1]cpu" = torch.ops.aten.sum.dim_IntList(round_3, [-1], dtype = torch.float64);  round_3 = None
        convert_element_type_19: "i64[u2][1]cpu" = torch.ops.prims.convert_element_type.default(sum_5, torch.int64);  sum_5 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put_3: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_default_33, [getitem_5, getitem_6], convert_element_type_19);  full_default_33 = getitem_5 = getitem_6 = convert_element_type_19 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(index_put_3, [-1], True);  index_put_3 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_20: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sum_6, torch.float32);  sum_6 = None
        div_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(convert_element_type_20, 274877906944);  convert_element_type_20 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_29: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(div_3, [arg2_1, 1], [1, 1]);  div_3 = arg2_1 = None

        # File: sampling_graph/core/candidates.py in <listcomp>, code: return [one.where(window.floor.isnan(), x) for x, one in zip(sums, alone, strict=True)]
        where_26: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_4, pow_2, as_strided_29);  isnan_4 = pow_2 = as_strided_29 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: return candidates.keep_gaps(-n * (squares / count).sqrt() / scale)
        div_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(where_26, where_17);  where_26 = where_17 = None
        sqrt: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sqrt.default(div_4);  div_4 = None
        mul_425: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(neg_6, sqrt);  neg_6 = sqrt = None
        div_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(mul_425, reciprocal);  mul_425 = reciprocal = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_22: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(div_5, [arg0_1, 1]);  div_5 = None
        select_10: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_22, 1, 0);  expand_22 = None
        expand_23: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_11: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_23, 1, 0);  expand_23 = None

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_default_35: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_35, bitwise_and_6);  full_default_35 = bitwise_and_6 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_default_36: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        full_default_37: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_27: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_13, full_default_36, full_default_37);  bitwise_and_13 = full_default_36 = full_default_37 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_24: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(where_27, [arg0_1, 1]);  where_27 = None
        select_12: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_24, 1, 0);  expand_24 = None
        full_default_39: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_7: "b8[batch][1]cpu" = torch.ops.aten.select.int(full_default_39, 1, 0);  full_default_39 = None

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
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, None, 'window/2 cut_gap/3 draw', [select_8, select_9, select_10, select_11, select_12, select_7, bitwise_xor_6], 0, 1);  arg4_1 = select_8 = select_9 = select_10 = select_11 = select_12 = select_7 = bitwise_xor_6 = None
        getitem_8: "i64[batch, 1][1, 1]cpu" = run_rows_2[0]
        getitem_9: "b8[batch, 1][1, 1]cpu" = run_rows_2[1];  run_rows_2 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_13: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_8, 1, 0);  getitem_8 = None
        select_14: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_9, 1, 0);  getitem_9 = None
        return (select_13, select_14)
