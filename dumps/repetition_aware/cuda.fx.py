# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "80b1909692dc"
# arguments = [2, 3, 4, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.length = 1024
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "Ne(s4, 0)", "Ne(s4, 2)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*length + batch <= 2147483647", "batch*vocab <= 2147483647", "s4 + 1 >= 2", "s4 <= 2", "vocab <= 16777216", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "9"
# costs.launches = "16"
# costs.passes = "3"
# costs.bytes_read = "44*batch*length + 18*batch*vocab + 4*batch*floor(vocab/256 + 255/256) + 176*batch"
# costs.bytes_written = "36*batch*length + 12*batch*vocab + 32*batch*floor(vocab/256 + 255/256) + 82*batch"
# costs.temporary_bytes = "64*batch*length + 12*batch*vocab + 32*batch*floor(vocab/256 + 255/256) + 122*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*vocab/1024)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(length)", arg2_1: "i64[batch, length][length, 1]cuda:0", arg3_1: "Sym(batch)", arg4_1: "i64[batch][1]cuda:0", arg5_1: "i64[batch][1]cuda:0", arg6_1: "Sym(vocab)", arg7_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg8_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg6_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/history.py in <lambda>, code: @by_kernel(lambda token_ids, _: token_ids.shape[1] + 1)
        add_191: "Sym(length + 1)" = arg1_1 + 1;  arg1_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows = torch.ops.sampling_graph.run_rows.default(empty, None, empty, 'newest_first', [arg2_1], arg6_1, add_191);  empty = arg2_1 = None
        getitem: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg6_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg6_1;  mul_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg7_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/core/history.py in recent, code: return tokens.where(torch.arange(tokens.shape[1], device=tokens.device) < window, -1)
        iota_1: "i64[length + 1][1]cuda:0" = torch.ops.prims.iota.default(add_191, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/core/history.py in recent, code: return tokens.where(torch.arange(tokens.shape[1], device=tokens.device) < window, -1)
        lt_3: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.lt.Tensor(iota_1, unsqueeze_1);  iota_1 = None
        scalar_tensor_2: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_2: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(lt_3, getitem, scalar_tensor_2);  lt_3 = getitem = scalar_tensor_2 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_3: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.expand.default(where_2, [arg0_1, -1])

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_3: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.ge.Scalar(expand_3, 0)
        lt_5: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.lt.Scalar(expand_3, arg6_1)
        bitwise_and_6: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_3, lt_5);  ge_3 = lt_5 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
        iota_2: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_2, 1);  iota_2 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: return token_ids.where(is_token(token_ids, self.vocab), -1 - rows)
        sub_122: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(-1, unsqueeze_3);  unsqueeze_3 = None
        where_3: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_6, expand_3, sub_122);  bitwise_and_6 = expand_3 = sub_122 = None

        # File: sampling_graph/backends/kernel.py in edited, code: ids = token_ids.clamp(-(2**31), 2**31 - 1)
        clamp_min: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_3, -2147483648);  where_3 = None
        clamp_max: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 2147483647);  clamp_min = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        lshift: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(clamp_max, 32);  clamp_max = None

        # File: sampling_graph/stages/redraw.py in narrow, code: ones = torch.ones_like(recent)
        full_4: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.full.default([arg3_1, add_191], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        convert_element_type_3: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(full_4, torch.float32)
        expand_4: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.expand.default(convert_element_type_3, [arg0_1, add_191]);  convert_element_type_3 = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        view_2: "i32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.view.dtype(expand_4, torch.int32);  expand_4 = None
        convert_element_type_4: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.int64);  view_2 = None
        bitwise_and_7: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(convert_element_type_4, 4294967295);  convert_element_type_4 = None
        bitwise_or: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lshift, bitwise_and_7);  lshift = bitwise_and_7 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, amax, 'sum', [bitwise_or], 0, add_191);  bitwise_or = None
        getitem_1: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows_1[0]
        getitem_2: "f32[batch, length + 1][length + 1, 1]cuda:0" = run_rows_1[1]
        getitem_3: "f32[batch, length + 1][length + 1, 1]cuda:0" = run_rows_1[2];  run_rows_1 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_5: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.expand.default(where_2, [arg0_1, -1])

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_6: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.ge.Scalar(expand_5, 0)
        lt_7: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.lt.Scalar(expand_5, arg6_1)
        bitwise_and_9: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_6, lt_7);  ge_6 = lt_7 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
        iota_3: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_3, 1);  iota_3 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: return token_ids.where(is_token(token_ids, self.vocab), -1 - rows)
        sub_173: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(-1, unsqueeze_4);  unsqueeze_4 = None
        where_7: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_9, expand_5, sub_173);  bitwise_and_9 = expand_5 = sub_173 = None

        # File: sampling_graph/core/candidates.py in allow, code: rows = self._active(torch.ones_like(self.greedy))
        full_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_5, ne_1);  full_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(bitwise_and_8, [arg0_1, 1]);  bitwise_and_8 = None
        select_2: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_7: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.expand.default(where_2, [arg0_1, -1]);  where_2 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_8: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.ge.Scalar(expand_7, 0)
        lt_8: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.lt.Scalar(expand_7, arg6_1)
        bitwise_and_10: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_8, lt_8);  ge_8 = lt_8 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
        iota_4: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_4, 1);  iota_4 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: return token_ids.where(is_token(token_ids, self.vocab), -1 - rows)
        sub_199: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(-1, unsqueeze_5);  unsqueeze_5 = None
        where_8: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_10, expand_7, sub_199);  bitwise_and_10 = expand_7 = sub_199 = None

        # File: sampling_graph/backends/kernel.py in edited, code: ids = token_ids.clamp(-(2**31), 2**31 - 1)
        clamp_min_1: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_8, -2147483648);  where_8 = None
        clamp_max_3: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_1, 2147483647);  clamp_min_1 = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        lshift_1: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(clamp_max_3, 32);  clamp_max_3 = None

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        convert_element_type_5: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(full_4, torch.float32);  full_4 = None
        expand_8: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.expand.default(convert_element_type_5, [arg0_1, add_191]);  convert_element_type_5 = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        view_3: "i32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.view.dtype(expand_8, torch.int32);  expand_8 = None
        convert_element_type_6: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.int64);  view_3 = None
        bitwise_and_11: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(convert_element_type_6, 4294967295);  convert_element_type_6 = None
        bitwise_or_1: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lshift_1, bitwise_and_11);  lshift_1 = bitwise_and_11 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, amax, 'allow/2 sum', [where_7, select_2, bitwise_or_1], 0, add_191);  bitwise_or_1 = add_191 = None
        getitem_6: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows_4[0]
        getitem_7: "f32[batch, length + 1][length + 1, 1]cuda:0" = run_rows_4[1]
        getitem_8: "f32[batch, length + 1][length + 1, 1]cuda:0" = run_rows_4[2];  run_rows_4 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt_1: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.gt.Scalar(getitem_7, -inf)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
        unsqueeze_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/redraw.py in drop_others, code: return logits.masked_fill(counts < repeats, -torch.inf)
        lt_9: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.lt.Tensor(getitem_8, unsqueeze_2);  getitem_8 = None
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_9: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(lt_9, scalar_tensor_4, getitem_7);  lt_9 = scalar_tensor_4 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_10: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(ne_1, where_9, getitem_7);  where_9 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_11: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(gt_1, where_10, getitem_7);  gt_1 = where_10 = getitem_7 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_5 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, amax, 'allow/2 set/2 top', [where_7, select_2, getitem_6, where_11], 0, 1)
        getitem_9: "f32[batch, 1][1, 1]cuda:0" = run_rows_5[0];  run_rows_5 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_5: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_291: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 2)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_4: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_5: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_4, torch.int32);  select_4 = None
        convert_element_type_9: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_5, torch.int64);  view_5 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_9, 1);  convert_element_type_9 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_287: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 1)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_13: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne_1);  bitwise_not = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_13);  bitwise_and_13 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_101, -3.4028234663852886e+38)
        clamp_max_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_max_2, -3.4028234663852886e+38);  clamp_max_2 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_1, scalar_tensor_6, clamp_max_4);  bitwise_not_1 = scalar_tensor_6 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_13, [arg0_1, 1]);  where_13 = None
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_8: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_8, 1);  convert_element_type_8 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_283: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 0);  iota_5 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_7: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_2, torch.int64);  select_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_7, 1);  convert_element_type_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_6: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_6, torch.int64);  view_6 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_14: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_283, unsqueeze_6, convert_element_type_10);  eq_283 = unsqueeze_6 = convert_element_type_10 = None
        where_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_287, unsqueeze_7, where_14);  eq_287 = unsqueeze_7 = where_14 = None
        where_16: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_291, unsqueeze_8, where_15);  eq_291 = unsqueeze_8 = where_15 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_6 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, amax, 'lfllrr: allow/2 set/2 window/2 mass', [where_16, where_7, getitem_6, where_11], 0, 1);  where_16 = where_7 = getitem_6 = where_11 = None
        getitem_10: "f32[batch, 1][1, 1]cuda:0" = run_rows_6[0];  run_rows_6 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_7: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_365: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_6: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_8: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_6, torch.int32);  select_6 = None
        convert_element_type_14: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_8, torch.int64);  view_8 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_14, 1);  convert_element_type_14 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_361: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 0);  iota_7 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(getitem_9, clamp_max_4);  clamp_max_4 = None
        gt_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(full_3, 0)
        bitwise_and_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_9, gt_2);  ge_9 = gt_2 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_15: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_3, bitwise_and_12);  bitwise_not_3 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_15);  bitwise_and_15 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_4, scalar_tensor_10, mul_101);  bitwise_not_4 = scalar_tensor_10 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_20, [arg0_1, 1]);  where_20 = None
        select_5: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_7: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_5, torch.int32);  select_5 = None
        convert_element_type_13: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_7, torch.int64);  view_7 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_13, 1);  convert_element_type_13 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_9: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_9, torch.int64);  view_9 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_21: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_361, unsqueeze_9, convert_element_type_15);  eq_361 = unsqueeze_9 = convert_element_type_15 = None
        where_22: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_365, unsqueeze_10, where_21);  eq_365 = unsqueeze_10 = where_21 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_7 = torch.ops.sampling_graph.run_rows.default(arg7_1, None, amax, 'rr: window/2 mass', [where_22], 0, 1);  where_22 = None
        getitem_11: "f32[batch, 1][1, 1]cuda:0" = run_rows_7[0];  run_rows_7 = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_11: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_605: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_11, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_601: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_11, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg8_1, [arg0_1]);  arg8_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_597: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_11, 2)

        # File: sampling_graph/core/candidates.py in replaced, code: rows = self._active(torch.ones_like(self.greedy))
        full_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_18: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_12, ne_1);  bitwise_and_12 = None
        bitwise_and_19: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_6, bitwise_and_18);  full_6 = bitwise_and_18 = None

        # File: sampling_graph/core/candidates.py in replaced, code: return replace(own, window=window, greedy=self.greedy & ~rows)
        bitwise_not_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_19)
        bitwise_and_22: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_2, bitwise_not_5);  full_2 = bitwise_not_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_13: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(bitwise_and_22, [arg0_1, 1]);  bitwise_and_22 = None
        select_7: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_21: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_7, torch.int64);  select_7 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_21, 1);  convert_element_type_21 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_593: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_11, 1)

        # File: sampling_graph/core/candidates.py in replaced, code: window = replace(own.window, sharpness=self.window.sharpness.masked_fill(rows, 1))
        scalar_tensor_18: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_40: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_19, scalar_tensor_18, full_3);  scalar_tensor_18 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_15: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_40, [arg0_1, 1]);  where_40 = None
        select_9: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_15, 1, 0);  expand_15 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_13: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_9, torch.int32);  select_9 = None
        convert_element_type_20: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_13, torch.int64);  view_13 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_20, 1);  convert_element_type_20 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_589: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_11, 0);  iota_11 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True);  amax = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1)

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_23: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan, ne_1);  isnan = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_19: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_101, -3.4028234663852886e+38)
        clamp_max_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_max_1, -3.4028234663852886e+38);  clamp_max_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_41: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_23, scalar_tensor_19, clamp_max_5);  bitwise_and_23 = scalar_tensor_19 = clamp_max_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_41, [arg0_1, 1]);  where_41 = None
        select_8: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_14, 1, 0);  expand_14 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_12: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_8, torch.int32);  select_8 = None
        convert_element_type_19: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_12, torch.int64);  view_12 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_19, 1);  convert_element_type_19 = None

        # File: sampling_graph/backends/gpu.py in logits, code: copy = logits.to(torch.float32, copy=True)
        convert_element_type_16: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg7_1, torch.float32)

        # File: sampling_graph/backends/edits.py in _places, code: rows = torch.arange(columns.shape[0], device=columns.device)[:, None]
        iota_8: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_8, 1);  iota_8 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_15: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.ge.Scalar(getitem_1, 0)
        lt_10: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.lt.Scalar(getitem_1, arg6_1)
        bitwise_and_16: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_15, lt_10);  ge_15 = lt_10 = None

        # File: sampling_graph/backends/edits.py in _places, code: stand_in = torch.where(is_real, columns, -1).amax(dim=-1, keepdim=True)
        scalar_tensor_11: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_23: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_16, getitem_1, scalar_tensor_11);  scalar_tensor_11 = None
        amax_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_23, [-1], True);  where_23 = None

        # File: sampling_graph/backends/edits.py in _places, code: return (rows, torch.where(is_real, columns, stand_in.clamp(min=0))), is_real, stand_in >= 0
        clamp_min_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(amax_3, 0)
        where_24: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_16, getitem_1, clamp_min_4);  clamp_min_4 = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: before = logits[places]
        index: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.index.Tensor(convert_element_type_16, [unsqueeze_11, where_24])

        # File: sampling_graph/backends/edits.py in edit_listed, code: after = torch.where((before > -torch.inf) & has_any, change(before, amounts), before)
        gt_4: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.gt.Scalar(index, -inf)

        # File: sampling_graph/backends/edits.py in _places, code: return (rows, torch.where(is_real, columns, stand_in.clamp(min=0))), is_real, stand_in >= 0
        ge_17: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(amax_3, 0);  amax_3 = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: after = torch.where((before > -torch.inf) & has_any, change(before, amounts), before)
        bitwise_and_17: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt_4, ge_17);  gt_4 = ge_17 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.gt.Scalar(getitem_2, -inf)

        # File: sampling_graph/stages/redraw.py in drop_repeated, code: return logits.masked_fill(counts >= repeats, -torch.inf)
        ge_4: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.ge.Tensor(getitem_3, unsqueeze_2);  getitem_3 = unsqueeze_2 = None
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_4: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(ge_4, scalar_tensor_3, getitem_2);  ge_4 = scalar_tensor_3 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_5: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(ne_1, where_4, getitem_2);  ne_1 = where_4 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_6: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(gt, where_5, getitem_2);  gt = where_5 = getitem_2 = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: stand_in = torch.where(is_real, columns, -1).argmax(dim=-1, keepdim=True)
        scalar_tensor_12: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_25: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_16, getitem_1, scalar_tensor_12);  scalar_tensor_12 = None
        argmax: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_25, -1, True);  where_25 = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: amounts = amounts.where(is_real, amounts.gather(1, stand_in))
        gather: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(where_6, 1, argmax);  argmax = None
        where_26: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_16, where_6, gather);  bitwise_and_16 = gather = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: after = torch.where((before > -torch.inf) & has_any, change(before, amounts), before)
        where_27: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_17, where_26, index);  bitwise_and_17 = where_26 = index = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: return logits.index_put_(places, after)
        index_put: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.index_put_.default(convert_element_type_16, [unsqueeze_11, where_24], where_27);  convert_element_type_16 = unsqueeze_11 = where_24 = where_27 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_416: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(index_put, amax_1)
        scalar_tensor_13: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_402: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(index_put, amax_1);  index_put = None
        mul_364: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_402, full_3);  sub_402 = None
        where_28: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_416, scalar_tensor_13, mul_364);  eq_416 = scalar_tensor_13 = mul_364 = None

        # File: sampling_graph/stages/redraw.py in narrow, code: odds = torch.logaddexp(first.window.gaps(fresh.masked()), by_second)
        eq_453: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_28, where_28)
        abs_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.abs.default(where_28)
        ne_9: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ne.Scalar(abs_1, inf);  abs_1 = None
        mul_369: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(eq_453, ne_9);  eq_453 = ne_9 = None
        logical_not: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.logical_not.default(mul_369);  mul_369 = None

        # File: sampling_graph/backends/local.py in masked, code: logits = self.logits.float()
        convert_element_type_11: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg7_1, torch.float32)

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, mul_101)
        gt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(full_3, 0)
        bitwise_and_14: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_11, gt_3);  ge_11 = gt_3 = None

        # File: sampling_graph/core/candidates.py in _map_kept, code: window = self.window.rejecting(~self.valid)
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_14);  bitwise_and_14 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_17: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_2, scalar_tensor_7, mul_101);  bitwise_not_2 = scalar_tensor_7 = mul_101 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(where_17, [arg0_1, 1], [1, 1]);  where_17 = None

        # File: sampling_graph/core/candidates.py in mapped, code: return term(tokens, *own[3:]).where(logits >= tokens.window.floor, otherwise)
        ge_13: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_11, as_strided_2);  as_strided_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(amax_1, [arg0_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_319: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_11, as_strided)
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_304: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_11, as_strided);  convert_element_type_11 = as_strided = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(full_3, [arg0_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_284: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_304, as_strided_1);  sub_304 = as_strided_1 = None
        where_18: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_319, scalar_tensor_8, mul_284);  eq_319 = scalar_tensor_8 = mul_284 = None

        # File: sampling_graph/core/candidates.py in mapped, code: return term(tokens, *own[3:]).where(logits >= tokens.window.floor, otherwise)
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_19: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(ge_13, where_18, scalar_tensor_9);  ge_13 = where_18 = scalar_tensor_9 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_246: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(getitem_9, amax_1)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_239: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(getitem_9, amax_1);  getitem_9 = amax_1 = None
        mul_232: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_239, full_3);  sub_239 = full_3 = None
        where_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_246, scalar_tensor_5, mul_232);  eq_246 = scalar_tensor_5 = mul_232 = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(getitem_10, 1);  getitem_10 = None

        # File: sampling_graph/stages/redraw.py in narrow, code: redrawn = first.window.gaps(repeated.window.top) + repeated.mass().log()
        log: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(clamp_min_2);  clamp_min_2 = None
        add_536: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(where_12, log);  where_12 = log = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(getitem_11, 1);  getitem_11 = None

        # File: sampling_graph/stages/redraw.py in narrow, code: by_second = second.gaps() + (redrawn - second.only(rows).mass().log())
        log_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(clamp_min_3);  clamp_min_3 = None
        sub_353: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_536, log_1);  add_536 = log_1 = None
        add_676: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.add.Tensor(where_19, sub_353);  where_19 = sub_353 = None

        # File: sampling_graph/stages/redraw.py in narrow, code: odds = torch.logaddexp(first.window.gaps(fresh.masked()), by_second)
        eq_454: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_28, add_676)
        logical_and: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.logical_and.default(logical_not, eq_454);  logical_not = eq_454 = None
        ge_25: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ge.Tensor(where_28, add_676)
        where_30: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(ge_25, add_676, where_28)
        where_29: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(ge_25, where_28, add_676);  ge_25 = add_676 = None
        sub_409: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_30, where_29);  where_30 = None
        exp: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.exp.default(sub_409);  sub_409 = None
        log1p: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.log1p.default(exp);  exp = None
        add_766: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.add.Tensor(where_29, log1p);  where_29 = log1p = None
        where_31: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(logical_and, where_28, add_766);  logical_and = where_28 = add_766 = None

        # File: sampling_graph/backends/gpu.py in logits, code: copy = logits.to(torch.float32, copy=True)
        convert_element_type_17: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg7_1, torch.float32);  arg7_1 = None

        # File: sampling_graph/backends/edits.py in _places, code: rows = torch.arange(columns.shape[0], device=columns.device)[:, None]
        iota_9: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  arg3_1 = None
        unsqueeze_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_9, 1);  iota_9 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_26: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.ge.Scalar(getitem_1, 0)
        lt_14: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.lt.Scalar(getitem_1, arg6_1);  arg6_1 = None
        bitwise_and_20: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_26, lt_14);  ge_26 = lt_14 = None

        # File: sampling_graph/backends/edits.py in _places, code: stand_in = torch.where(is_real, columns, -1).amax(dim=-1, keepdim=True)
        scalar_tensor_14: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_32: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_20, getitem_1, scalar_tensor_14);  scalar_tensor_14 = None
        amax_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_32, [-1], True);  where_32 = None

        # File: sampling_graph/backends/edits.py in _places, code: return (rows, torch.where(is_real, columns, stand_in.clamp(min=0))), is_real, stand_in >= 0
        clamp_min_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(amax_4, 0)
        where_33: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_20, getitem_1, clamp_min_5);  clamp_min_5 = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: before = logits[places]
        index_1: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.index.Tensor(convert_element_type_17, [unsqueeze_12, where_33])

        # File: sampling_graph/backends/edits.py in edit_listed, code: after = torch.where((before > -torch.inf) & has_any, change(before, amounts), before)
        gt_5: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.gt.Scalar(index_1, -inf)

        # File: sampling_graph/backends/edits.py in _places, code: return (rows, torch.where(is_real, columns, stand_in.clamp(min=0))), is_real, stand_in >= 0
        ge_28: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(amax_4, 0);  amax_4 = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: after = torch.where((before > -torch.inf) & has_any, change(before, amounts), before)
        bitwise_and_21: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt_5, ge_28);  gt_5 = ge_28 = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: stand_in = torch.where(is_real, columns, -1).argmax(dim=-1, keepdim=True)
        scalar_tensor_15: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_34: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_20, getitem_1, scalar_tensor_15);  getitem_1 = scalar_tensor_15 = None
        argmax_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_34, -1, True);  where_34 = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: amounts = amounts.where(is_real, amounts.gather(1, stand_in))
        gather_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(where_6, 1, argmax_1);  argmax_1 = None
        where_35: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_20, where_6, gather_1);  bitwise_and_20 = where_6 = gather_1 = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: after = torch.where((before > -torch.inf) & has_any, change(before, amounts), before)
        where_36: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_21, where_35, index_1);  bitwise_and_21 = where_35 = index_1 = None

        # File: sampling_graph/backends/edits.py in edit_listed, code: return logits.index_put_(places, after)
        index_put_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.index_put_.default(convert_element_type_17, [unsqueeze_12, where_33], where_36);  convert_element_type_17 = unsqueeze_12 = where_33 = where_36 = None

        # File: sampling_graph/backends/protocol.py in replaced, code: return self.holding(logits.where(rows, self.masked(kept)))
        where_37: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_19, where_31, index_put_1);  bitwise_and_19 = where_31 = index_put_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "f32[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(where_37, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_10: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv, 256]);  constant_pad_nd_2 = arg0_1 = floordiv = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        amax_5: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(view_10, [-1]);  view_10 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_14: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax_5, torch.int32)
        convert_element_type_22: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_14, torch.int64);  view_14 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_42: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_589, unsqueeze_13, convert_element_type_22);  eq_589 = unsqueeze_13 = convert_element_type_22 = None
        where_43: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_593, unsqueeze_14, where_42);  eq_593 = unsqueeze_14 = where_42 = None
        where_44: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_597, unsqueeze_15, where_43);  eq_597 = unsqueeze_15 = where_43 = None
        where_45: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_601, unsqueeze_16, where_44);  eq_601 = unsqueeze_16 = where_44 = None
        where_46: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_605, unsqueeze_17, where_45);  eq_605 = unsqueeze_17 = where_45 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_8 = torch.ops.sampling_graph.run_rows.default(where_37, None, amax_5, 'rrfii: window/2 seeded_draw', [where_46], 0, 1);  where_37 = amax_5 = where_46 = None
        getitem_12: "i64[batch, 1][1, 1]cuda:0" = run_rows_8[0]
        getitem_13: "b8[batch, 1][1, 1]cuda:0" = run_rows_8[1];  run_rows_8 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_10: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_12, 1, 0);  getitem_12 = None
        select_11: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_13, 1, 0);  getitem_13 = None
        return (select_10, select_11)
