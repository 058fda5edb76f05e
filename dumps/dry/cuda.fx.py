# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "7be82c2d412d"
# arguments = [2, 3, 4, 5, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.length = 1024
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "Ne(s5, 0)", "Ne(s5, 2)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*length + batch <= 2147483647", "batch*vocab <= 2147483647", "s5 + 1 >= 2", "s5 <= 2", "vocab <= 16777216", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "4"
# costs.launches = "8"
# costs.passes = "1"
# costs.bytes_read = "32*batch*length + 2*batch*vocab + 88*batch"
# costs.bytes_written = "12*batch*length + 12*batch*floor(vocab/256 + 255/256) + 28*batch"
# costs.temporary_bytes = "32*batch*length + 12*batch*floor(vocab/256 + 255/256) + 52*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(length)", arg2_1: "i64[batch, length][length, 1]cuda:0", arg3_1: "Sym(batch)", arg4_1: "f32[batch][1]cuda:0", arg5_1: "f32[batch][1]cuda:0", arg6_1: "i64[batch][1]cuda:0", arg7_1: "Sym(vocab)", arg8_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg9_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg7_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/history.py in <lambda>, code: @by_kernel(lambda token_ids, _: token_ids.shape[1] + 1)
        add_221: "Sym(length + 1)" = arg1_1 + 1;  arg1_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows = torch.ops.sampling_graph.run_rows.default(empty, None, empty, 'newest_first', [arg2_1], arg7_1, add_221);  empty = arg2_1 = None
        getitem: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(empty_1, None, empty_1, 'repeat_lengths', [getitem], 0, add_221);  empty_1 = None
        getitem_1: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg7_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg7_1;  mul_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg8_1, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/core/history.py in breaks, code: breaks = torch.zeros_like(tokens)
        full_5: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, add_221], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: return tokens, lengths.masked_fill((breaks < 0) | (ages >= size - 1), -1)
        lt_4: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.lt.Scalar(full_5, 0)

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: ages = torch.arange(tokens.shape[1], device=tokens.device)
        iota_1: "i64[length + 1][1]cuda:0" = torch.ops.prims.iota.default(add_221, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_119: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_4, 0);  full_4 = None

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: size = torch.where(window > 0, size.minimum(window), size)
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(mul_119, 0)

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: size = (tokens >= 0).sum(dim=-1, keepdim=True)
        ge_2: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.ge.Scalar(getitem, 0)
        sum_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(ge_2, [-1], True);  ge_2 = None

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: size = torch.where(window > 0, size.minimum(window), size)
        minimum: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(sum_2, mul_119);  mul_119 = None
        where_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(gt, minimum, sum_2);  gt = minimum = sum_2 = None

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: return tokens, lengths.masked_fill((breaks < 0) | (ages >= size - 1), -1)
        sub_143: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_3, 1)
        ge_3: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.ge.Tensor(iota_1, sub_143);  sub_143 = None
        bitwise_or_1: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lt_4, ge_3);  lt_4 = ge_3 = None
        scalar_tensor_3: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: is_break = (breaks != 0) & (ages + breaks <= size)
        ne_3: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.ne.Scalar(full_5, 0)
        add_258: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.add.Tensor(iota_1, full_5);  full_5 = None
        le_6: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.le.Tensor(add_258, where_3);  add_258 = None
        bitwise_and_6: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ne_3, le_6);  ne_3 = le_6 = None

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: unbroken = torch.where(is_break, ages, size).amin(dim=-1, keepdim=True)
        where_4: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_6, iota_1, where_3);  bitwise_and_6 = None
        amin: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.amin.default(where_4, [-1], True);  where_4 = None

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: lengths = lengths.minimum(unbroken).minimum(size - 1 - ages)
        minimum_1: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.minimum.default(getitem_1, amin);  getitem_1 = amin = None
        sub_134: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_3, 1);  where_3 = None
        sub_136: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.sub.Tensor(sub_134, iota_1);  sub_134 = iota_1 = None
        minimum_2: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.minimum.default(minimum_1, sub_136);  minimum_1 = sub_136 = None

        # File: sampling_graph/stages/history.py in _unbroken_repeats, code: return tokens, lengths.masked_fill((breaks < 0) | (ages >= size - 1), -1)
        where_5: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or_1, scalar_tensor_3, minimum_2);  bitwise_or_1 = scalar_tensor_3 = minimum_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/history.py in narrow, code: excess = lengths - allowed_length.clamp(min=0)
        clamp_min_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_3, 0);  unsqueeze_3 = None
        sub_152: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_5, clamp_min_1);  where_5 = clamp_min_1 = None

        # File: sampling_graph/stages/history.py in narrow, code: tokens.where(excess >= 0, -1), penalise, costs, "amax"
        ge_5: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.ge.Scalar(sub_152, 0)
        scalar_tensor_5: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_7: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(ge_5, getitem, scalar_tensor_5);  ge_5 = getitem = scalar_tensor_5 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_4: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.expand.default(where_7, [arg0_1, -1]);  where_7 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_7: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.ge.Scalar(expand_4, 0)
        lt_5: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.lt.Scalar(expand_4, arg7_1);  arg7_1 = None
        bitwise_and_8: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_7, lt_5);  ge_7 = lt_5 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
        iota_2: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  arg3_1 = None
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_2, 1);  iota_2 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: return token_ids.where(is_token(token_ids, self.vocab), -1 - rows)
        sub_195: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(-1, unsqueeze_4);  unsqueeze_4 = None
        where_8: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_8, expand_4, sub_195);  bitwise_and_8 = expand_4 = sub_195 = None

        # File: sampling_graph/backends/kernel.py in edited, code: ids = token_ids.clamp(-(2**31), 2**31 - 1)
        clamp_min_3: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_8, -2147483648);  where_8 = None
        clamp_max_1: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_3, 2147483647);  clamp_min_3 = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        lshift: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(clamp_max_1, 32);  clamp_max_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/history.py in narrow, code: costs = finite(multiplier * power(base, excess.minimum((88.72 / base.log()).floor())))
        log: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(unsqueeze_2)
        reciprocal: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.reciprocal.default(log);  log = None
        mul_165: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(reciprocal, 88.72);  reciprocal = None
        floor: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.floor.default(mul_165);  mul_165 = None
        minimum_3: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.minimum.default(sub_152, floor);  sub_152 = floor = None

        # File: sampling_graph/numerics/floats.py in power, code: return torch.where(exponent == 0, 0, exponent * base.log()).exp()
        eq_171: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.eq.Scalar(minimum_3, 0)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        log_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(unsqueeze_2)
        mul_172: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.mul.Tensor(minimum_3, log_1);  minimum_3 = log_1 = None
        where_6: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(eq_171, scalar_tensor_4, mul_172);  eq_171 = scalar_tensor_4 = mul_172 = None
        exp: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.exp.default(where_6);  where_6 = None

        # File: sampling_graph/stages/history.py in narrow, code: costs = finite(multiplier * power(base, excess.minimum((88.72 / base.log()).floor())))
        mul_179: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_min, exp);  exp = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_2: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.clamp_min.default(mul_179, -3.4028234663852886e+38);  mul_179 = None
        clamp_max: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_2, 3.4028234663852886e+38);  clamp_min_2 = None

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        expand_5: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.expand.default(clamp_max, [arg0_1, add_221]);  clamp_max = None

        # File: sampling_graph/backends/kernel.py in edited, code: entries = ids << 32 | amounts.float().view(torch.int32).long() & 0xFFFFFFFF
        view_2: "i32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.view.dtype(expand_5, torch.int32);  expand_5 = None
        convert_element_type_3: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.int64);  view_2 = None
        bitwise_and_9: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(convert_element_type_3, 4294967295);  convert_element_type_3 = None
        bitwise_or_2: "i64[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lshift, bitwise_and_9);  lshift = bitwise_and_9 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg8_1, None, amax, 'amax', [bitwise_or_2], 0, add_221);  bitwise_or_2 = add_221 = None
        getitem_2: "i64[batch, length + 1][length + 1, 1]cuda:0" = run_rows_2[0]
        getitem_3: "f32[batch, length + 1][length + 1, 1]cuda:0" = run_rows_2[1]
        getitem_4: "f32[batch, length + 1][length + 1, 1]cuda:0" = run_rows_2[2];  run_rows_2 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_3: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  floordiv = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_292: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_288: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg9_1, [arg0_1]);  arg9_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_284: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 2)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_2: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_6: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_2, torch.int64);  select_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 1);  convert_element_type_6 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_280: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_4: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_4, torch.int32);  select_4 = None
        convert_element_type_5: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_5, 1);  convert_element_type_5 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_276: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 0);  iota_3 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_min)
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(unsqueeze_2)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(isnan, isnan_1);  isnan = isnan_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, scalar_tensor_2, mul_101);  bitwise_or = scalar_tensor_2 = mul_101 = None

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(where_2, -3.4028234663852886e+38);  where_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(clamp_max_3, [arg0_1, 1]);  clamp_max_3 = arg0_1 = None
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_3: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_4: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.int64);  view_3 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 1);  convert_element_type_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_5: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_5, torch.int64);  view_5 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_276, unsqueeze_5, convert_element_type_7);  eq_276 = unsqueeze_5 = convert_element_type_7 = None
        where_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_280, unsqueeze_6, where_11);  eq_280 = unsqueeze_6 = where_11 = None
        where_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_284, unsqueeze_7, where_12);  eq_284 = unsqueeze_7 = where_12 = None
        where_14: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_288, unsqueeze_8, where_13);  eq_288 = unsqueeze_8 = where_13 = None
        where_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_292, unsqueeze_9, where_14);  eq_292 = unsqueeze_9 = where_14 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt_1: "b8[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.gt.Scalar(getitem_3, -inf)

        # File: sampling_graph/stages/history.py in narrow, code: return candidates.only(base >= 1).edit(
        ge_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(unsqueeze_2, 1);  unsqueeze_2 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_min, 0);  clamp_min = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_4, ne_1);  ge_4 = ne_1 = None

        # File: sampling_graph/stages/history.py in penalise, code: return _lowered(logits, cost / candidates.window.sharpness)
        div: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.div.Tensor(getitem_4, full_3);  getitem_4 = full_3 = None

        # File: sampling_graph/numerics/floats.py in finite, code: return values.clamp(torch.finfo(torch.float32).min, torch.finfo(torch.float32).max)
        clamp_min_4: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.clamp_min.default(div, -3.4028234663852886e+38);  div = None
        clamp_max_2: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_4, 3.4028234663852886e+38);  clamp_min_4 = None

        # File: sampling_graph/stages/history.py in _lowered, code: return (logits - finite(cost)).clamp(min=torch.finfo(torch.float32).min)
        sub_223: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.sub.Tensor(getitem_3, clamp_max_2);  clamp_max_2 = None
        clamp_min_5: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.clamp_min.default(sub_223, -3.4028234663852886e+38);  sub_223 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_9: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_7, clamp_min_5, getitem_3);  bitwise_and_7 = clamp_min_5 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_10: "f32[batch, length + 1][length + 1, 1]cuda:0" = torch.ops.aten.where.self(gt_1, where_9, getitem_3);  gt_1 = where_9 = getitem_3 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(arg8_1, None, amax, 'llrrfii: set/2 window/2 seeded_draw', [where_15, getitem_2, where_10], 0, 1);  arg8_1 = amax = where_15 = getitem_2 = where_10 = None
        getitem_6: "i64[batch, 1][1, 1]cuda:0" = run_rows_4[0]
        getitem_7: "b8[batch, 1][1, 1]cuda:0" = run_rows_4[1];  run_rows_4 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_5: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_6, 1, 0);  getitem_6 = None
        select_6: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_7, 1, 0);  getitem_7 = None
        return (select_5, select_6)
