# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "601bd535a30d"
# arguments = [2, 3, 4, 5, 6, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.length = 1024
# sizes.ids = 12
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "Ne(s7, 0)", "Ne(s7, 2)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*ids <= 2147483647", "batch*length + batch*ids <= 2147483647", "batch*length <= 2147483647", "batch*vocab <= 2147483647", "s7 + 1 >= 2", "s7 <= 2", "vocab <= 16777216", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "3"
# costs.launches = "5"
# costs.passes = "1"
# costs.bytes_read = "16*batch*ids + 16*batch*length + 2*batch*vocab + 32*batch"
# costs.bytes_written = "12*batch*ids + 12*batch*length + 12*batch*floor(vocab/256 + 255/256)"
# costs.temporary_bytes = "24*batch*ids + 24*batch*length + 12*batch*floor(vocab/256 + 255/256)"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(length)", arg2_1: "i64[batch, length][length, 1]cuda:0", arg3_1: "Sym(batch)", arg4_1: "Sym(ids)", arg5_1: "i64[batch, ids][ids, 1]cuda:0", arg6_1: "f32[batch][1]cuda:0", arg7_1: "f32[batch][1]cuda:0", arg8_1: "f32[batch][1]cuda:0", arg9_1: "Sym(vocab)", arg10_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg11_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg9_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg9_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg9_1;  mul_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg10_1, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/core/history.py in counts, code: token_ids = torch.cat([prompt._token_ids, self._token_ids], dim=1)
        cat: "i64[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.cat.default([arg2_1, arg5_1], 1);  arg2_1 = arg5_1 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_4: "i64[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.expand.default(cat, [arg0_1, -1])

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_2: "b8[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.ge.Scalar(expand_4, 0)
        lt_5: "b8[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.lt.Scalar(expand_4, arg9_1);  arg9_1 = None
        bitwise_and_7: "b8[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_2, lt_5);  ge_2 = lt_5 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
        iota_1: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_1, 1);  iota_1 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: return token_ids.where(is_token(token_ids, self.vocab), -1 - rows)
        sub_142: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(-1, unsqueeze_4);  unsqueeze_4 = None
        where_3: "i64[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_7, expand_4, sub_142);  bitwise_and_7 = expand_4 = sub_142 = None

        # File: sampling_graph/backends/kernel.py in edited, code: ids = token_ids.clamp(-(2**31), 2**31 - 1)
        clamp_min: "i64[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_3, -2147483648);  where_3 = None
        clamp_max: "i64[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 2147483647);  clamp_min = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        lshift: "i64[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(clamp_max, 32);  clamp_max = None

        # File: sampling_graph/core/history.py in counts, code: in_output = [torch.zeros_like(prompt._token_ids), torch.ones_like(self._token_ids)]
        full_4: "i64[batch, length][length, 1]cuda:0" = torch.ops.aten.full.default([arg3_1, arg1_1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        full_5: "i64[batch, ids][ids, 1]cuda:0" = torch.ops.aten.full.default([arg3_1, arg4_1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False);  arg3_1 = None

        # File: sampling_graph/core/history.py in counts, code: return token_ids, torch.cat(in_output, dim=1)
        cat_1: "i64[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.cat.default([full_4, full_5], 1);  full_4 = full_5 = None

        # File: sampling_graph/stages/history.py in narrow, code: return candidates.edit(token_ids, penalise, counts.float(), "sum").reject(~is_usable)
        convert_element_type_3: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.prims.convert_element_type.default(cat_1, torch.float32);  cat_1 = None

        # File: sampling_graph/core/history.py in counts, code: token_ids = torch.cat([prompt._token_ids, self._token_ids], dim=1)
        sym_size_int_17: "Sym(length + ids)" = torch.ops.aten.sym_size.int(cat, 1);  cat = None

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        expand_5: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.expand.default(convert_element_type_3, [arg0_1, sym_size_int_17]);  convert_element_type_3 = sym_size_int_17 = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        view_2: "i32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.view.dtype(expand_5, torch.int32);  expand_5 = None
        convert_element_type_4: "i64[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.int64);  view_2 = None
        bitwise_and_8: "i64[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(convert_element_type_4, 4294967295);  convert_element_type_4 = None
        bitwise_or_4: "i64[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lshift, bitwise_and_8);  lshift = bitwise_and_8 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
        sym_sum: "Sym(length + ids)" = torch.sym_sum((arg1_1, arg4_1));  arg1_1 = arg4_1 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg10_1, None, amax, 'sum', [bitwise_or_4], 0, sym_sum);  bitwise_or_4 = sym_sum = None
        getitem: "i64[batch, length + ids][length + ids, 1]cuda:0" = run_rows[0]
        getitem_1: "f32[batch, length + ids][length + ids, 1]cuda:0" = run_rows[1]
        getitem_2: "f32[batch, length + ids][length + ids, 1]cuda:0" = run_rows[2];  run_rows = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_2: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  floordiv = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_270: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_266: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg11_1, [arg0_1]);  arg11_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_262: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 2)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_2: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_7: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_2, torch.int64);  select_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_7, 1);  convert_element_type_7 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_258: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_4: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_4, torch.int32);  select_4 = None
        convert_element_type_6: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 1);  convert_element_type_6 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_254: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 0);  iota_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/history.py in narrow, code: is_usable = (repetition > 0) & (repetition + frequency + presence).isfinite()
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(unsqueeze_1, 0)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/history.py in narrow, code: is_usable = (repetition > 0) & (repetition + frequency + presence).isfinite()
        add_248: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze_1, unsqueeze_2)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg8_1, [arg0_1]);  arg8_1 = None
        unsqueeze_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/history.py in narrow, code: is_usable = (repetition > 0) & (repetition + frequency + presence).isfinite()
        add_252: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_248, unsqueeze_3);  add_248 = None
        eq_143: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(add_252, add_252)
        abs_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(add_252);  add_252 = None
        ne_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(abs_1, inf);  abs_1 = None
        mul_135: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(eq_143, ne_6);  eq_143 = ne_6 = None
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt, mul_135);  gt = mul_135 = None

        # File: sampling_graph/stages/history.py in narrow, code: return candidates.edit(token_ids, penalise, counts.float(), "sum").reject(~is_usable)
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_6);  bitwise_and_6 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(unsqueeze_1)
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(unsqueeze_2)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(isnan, isnan_1);  isnan = isnan_1 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(unsqueeze_3)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(bitwise_or_1, isnan_2);  bitwise_or_1 = isnan_2 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or_3, scalar_tensor_2, mul_101);  bitwise_or_3 = scalar_tensor_2 = mul_101 = None

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(where_2, -3.4028234663852886e+38);  where_2 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not, scalar_tensor_4, clamp_max_2);  bitwise_not = scalar_tensor_4 = clamp_max_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_8, [arg0_1, 1]);  where_8 = arg0_1 = None
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_3: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_5: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.int64);  view_3 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_5, 1);  convert_element_type_5 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_5: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_5, torch.int64);  view_5 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_254, unsqueeze_5, convert_element_type_8);  eq_254 = unsqueeze_5 = convert_element_type_8 = None
        where_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_258, unsqueeze_6, where_9);  eq_258 = unsqueeze_6 = where_9 = None
        where_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_262, unsqueeze_7, where_10);  eq_262 = unsqueeze_7 = where_10 = None
        where_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_266, unsqueeze_8, where_11);  eq_266 = unsqueeze_8 = where_11 = None
        where_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_270, unsqueeze_9, where_12);  eq_270 = unsqueeze_9 = where_12 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt_3: "b8[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.gt.Scalar(getitem_1, -inf)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(unsqueeze_1, 1)
        ne_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(unsqueeze_2, 0)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(ne_1, ne_2);  ne_1 = ne_2 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(unsqueeze_3, 0)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(bitwise_or, ne_3);  bitwise_or = ne_3 = None

        # File: sampling_graph/stages/history.py in penalise, code: logits = torch.where(logits > 0, logits / repetition, logits * repetition)
        gt_1: "b8[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.gt.Scalar(getitem_1, 0)
        div: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.div.Tensor(getitem_1, unsqueeze_1)
        mul_174: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, unsqueeze_1);  unsqueeze_1 = None
        where_4: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.where.self(gt_1, div, mul_174);  gt_1 = div = mul_174 = None

        # File: sampling_graph/stages/history.py in penalise, code: cost = frequency * counts + torch.where(counts > 0, presence, 0)
        mul_179: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.mul.Tensor(unsqueeze_2, getitem_2);  unsqueeze_2 = None
        gt_2: "b8[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.gt.Scalar(getitem_2, 0);  getitem_2 = None
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_5: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.where.self(gt_2, unsqueeze_3, scalar_tensor_3);  gt_2 = unsqueeze_3 = scalar_tensor_3 = None
        add_354: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.add.Tensor(mul_179, where_5);  mul_179 = where_5 = None

        # File: sampling_graph/stages/history.py in penalise, code: return _lowered(logits, cost / candidates.window.sharpness)
        div_1: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.div.Tensor(add_354, full_3);  add_354 = full_3 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_1: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.clamp_min.default(div_1, -3.4028234663852886e+38);  div_1 = None
        clamp_max_1: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_1, 3.4028234663852886e+38);  clamp_min_1 = None

        # File: sampling_graph/stages/history.py in _lowered, code: return (logits - finite(cost)).clamp(min=torch.finfo(torch.float32).min)
        sub_186: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_4, clamp_max_1);  where_4 = clamp_max_1 = None
        clamp_min_2: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.clamp_min.default(sub_186, -3.4028234663852886e+38);  sub_186 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_6: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or_2, clamp_min_2, getitem_1);  bitwise_or_2 = clamp_min_2 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_7: "f32[batch, length + ids][length + ids, 1]cuda:0" = torch.ops.aten.where.self(gt_3, where_6, getitem_1);  gt_3 = where_6 = getitem_1 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg10_1, None, amax, 'llrrfii: set/2 window/2 seeded_draw', [where_13, getitem, where_7], 0, 1);  arg10_1 = amax = where_13 = getitem = where_7 = None
        getitem_4: "i64[batch, 1][1, 1]cuda:0" = run_rows_2[0]
        getitem_5: "b8[batch, 1][1, 1]cuda:0" = run_rows_2[1];  run_rows_2 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_5: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_4, 1, 0);  getitem_4 = None
        select_6: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_5, 1, 0);  getitem_5 = None
        return (select_5, select_6)
