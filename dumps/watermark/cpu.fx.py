# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "ed5b72173278"
# arguments = [2, 3, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# sizes.length = 1024
# specialised = []
# guards = ["Ne(s3, 0)", "Ne(s3, 2)", "s3 + 1 >= 2", "s3 <= 2", "vocab <= 16777216"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "2"
# costs.launches = "6"
# costs.passes = "1"
# costs.bytes_read = "16*batch*length + 2*batch*vocab + 68*batch + 4*vocab"
# costs.bytes_written = "8*batch*length + 4*batch*vocab + 25*batch + 4*vocab"
# costs.temporary_bytes = "24*batch*length + 4*batch*vocab + 81*batch + 4*vocab"
# costs.random_numbers = "0"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "Sym(length)", arg2_1: "i64[batch, length][length, 1]cpu", arg3_1: "Sym(batch)", arg4_1: "i64[batch][1]cpu", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cpu", arg7_1: "i64[batch][1]cpu"):
        # File: sampling_graph/backends/kernel.py in _run, code: return run_rows(self.source, self.rows, None, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg6_1, None, None, 'top', [], 0, 1)
        getitem: "f32[batch, 1][1, 1]cpu" = run_rows[0];  run_rows = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None
        full_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/parameters.py in resolve, code: return self.per_row(value, logits) != 0
        ne: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(full_3, 0);  full_3 = ne = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/history.py in <lambda>, code: @by_kernel(lambda token_ids, _: token_ids.shape[1] + 1)
        add_120: "Sym(length + 1)" = arg1_1 + 1;  arg1_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(empty, None, empty, 'newest_first', [arg2_1], arg5_1, add_120);  empty = arg2_1 = None
        getitem_1: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: unread = lists[0].new_empty((lists[0].shape[0], 1), dtype=torch.float32)
        empty_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.empty.memory_format([arg0_1, 1], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/history.py in recent, code: return tokens.where(torch.arange(tokens.shape[1], device=tokens.device) < window, -1)
        iota: "i64[length + 1][1]cpu" = torch.ops.prims.iota.default(add_120, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/stages/watermark.py in narrow, code: reach = torch.full_like(key, LOOKBACK + width)
        full_default_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 8196, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/history.py in recent, code: return tokens.where(torch.arange(tokens.shape[1], device=tokens.device) < window, -1)
        lt_3: "b8[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.lt.Tensor(iota, full_default_3);  iota = full_default_3 = None
        full_default_4: "i64[][]cpu" = torch.ops.aten.full.default([], -1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where: "i64[batch, length + 1][length + 1, 1]cpu" = torch.ops.aten.where.self(lt_3, getitem_1, full_default_4);  lt_3 = getitem_1 = full_default_4 = None

        # File: sampling_graph/backends/kernel.py in on_history, code: return run_rows(unread, None, unread, name, lists, vocab, width)[0]
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(empty_1, None, empty_1, 'repeat_lengths', [where], 0, add_120);  empty_1 = None
        getitem_2: "i64[batch, length + 1][length + 1, 1]cpu" = run_rows_2[0];  run_rows_2 = None

        # File: sampling_graph/numerics/schemes.py in state, code: zeros = torch.zeros_like(key)
        full_default_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/numerics/schemes.py in state, code: first, second = paired(int.from_bytes(b"WMCX"), zeros + len(context)), zeros
        add_207: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(full_default_6, 4)

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(add_207, 32);  add_207 = lshift = None

        # File: sampling_graph/numerics/schemes.py in state, code: own_key = key ^ paired(second >> 32, zeros + int.from_bytes(b"WMTK"))
        add_687: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(full_default_6, 1464685643);  add_687 = None

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg3_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_46: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(full_2, -3.4028234663852886e+38)

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_46, -3.4028234663852886e+38);  mul_46 = clamp_max_1 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_default_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "i64[batch, length + 2][length + 2, 1]cpu" = torch.ops.aten.constant_pad_nd.default(where, [0, 1], -1.0);  where = None

        # File: sampling_graph/numerics/token_sets.py in resized, code: places = torch.arange(n, device=values.device)
        iota_1: "i64[4][1]cpu" = torch.ops.prims.iota.default(4, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/numerics/token_sets.py in resized, code: return F.pad(values, (0, 1), value=filler)[:, places.clamp(max=values.shape[1])]
        clamp_max: "i64[4][1]cpu" = torch.ops.aten.clamp_max.default(iota_1, add_120);  iota_1 = add_120 = None
        index: "i64[batch, 4][4, 1]cpu" = torch.ops.aten.index.Tensor(constant_pad_nd, [None, clamp_max]);  constant_pad_nd = clamp_max = None

        # File: sampling_graph/stages/watermark.py in <listcomp>, code: context = [latest[:, age, None] for age in range(width)[::-1]]
        select_2: "i64[batch][4]cpu" = torch.ops.aten.select.int(index, 1, 3)
        unsqueeze_2: "i64[batch, 1][4, 1]cpu" = torch.ops.aten.unsqueeze.default(select_2, 1);  select_2 = None

        # File: sampling_graph/stages/watermark.py in narrow, code: has_context = context[-1 if scheme.reads_prompt else 0] >= 0
        ge_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(unsqueeze_2, 0)

        # File: sampling_graph/stages/watermark.py in narrow, code: is_new = repeat_lengths(tokens).amax(dim=-1, keepdim=True) < width
        amax: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(getitem_2, [-1], True);  getitem_2 = None
        lt_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(amax, 4);  amax = None

        # File: sampling_graph/stages/watermark.py in narrow, code: rows = has_context & is_new & ~candidates.greedy
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_1, lt_4);  ge_1 = lt_4 = None
        full_default_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_6, full_default_5);  bitwise_and_6 = full_default_5 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        full_default_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_7, full_default_2);  full_default_2 = None
        bitwise_and_37: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(full_default_9, bitwise_and_8);  full_default_9 = None

        # File: sampling_graph/backends/kernel.py in changed, code: own, rows = self._only(kept), realized(rows.float())
        convert_element_type: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_37, torch.float32);  bitwise_and_37 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type, [arg3_1, 1], [1, 1]);  convert_element_type = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(as_strided, 0);  as_strided = None

        # File: sampling_graph/backends/kernel.py in masked, code: logits = self.logits.float()
        convert_element_type_1: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.prims.convert_element_type.default(arg6_1, torch.float32);  arg6_1 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        ne_2: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.ne.Scalar(convert_element_type_1, -inf)
        bitwise_and_65: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(gt, ne_2);  gt = ne_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(getitem, [arg3_1, 1], [1, 1]);  getitem = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_565: "b8[batch, vocab][vocab, 1]cpu" = torch.ops.aten.eq.Tensor(convert_element_type_1, as_strided_1)
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_543: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(convert_element_type_1, as_strided_1);  as_strided_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(full_2, [arg3_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_590: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(sub_543, as_strided_2);  sub_543 = None
        where_3: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(eq_565, full_default_10, mul_590);  eq_565 = full_default_10 = mul_590 = None

        # File: sampling_graph/backends/kernel.py in token_ids, code: return realized(torch.arange(self.vocab, dtype=torch.float32, device=self.source.device))
        iota_2: "i64[vocab][1]cpu" = torch.ops.prims.iota.default(arg5_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type_2: "f32[vocab][1]cpu" = torch.ops.prims.convert_element_type.default(iota_2, torch.float32);  iota_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_7: "f32[vocab][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_2, [arg5_1], [1]);  convert_element_type_2 = arg5_1 = None

        # File: sampling_graph/stages/watermark.py in with_noise, code: log_uniform = scheme.log_uniform(scheme.words(token_ids.long(), *state))
        convert_element_type_3: "i64[vocab][1]cpu" = torch.ops.prims.convert_element_type.default(as_strided_7, torch.int64);  as_strided_7 = None

        # File: sampling_graph/numerics/schemes.py in words, code: return torch.where((token_ids & 1) == 0, pair, pair >> 32) & WORD
        bitwise_and_63: "i64[vocab][1]cpu" = torch.ops.aten.bitwise_and.Scalar(convert_element_type_3, 1)
        eq_547: "b8[vocab][1]cpu" = torch.ops.aten.eq.Scalar(bitwise_and_63, 0);  bitwise_and_63 = None

        # File: sampling_graph/numerics/schemes.py in words, code: pair = torch.where((token_ids & 2) == 0, first, second)
        bitwise_and_62: "i64[vocab][1]cpu" = torch.ops.aten.bitwise_and.Scalar(convert_element_type_3, 2)
        eq_542: "b8[vocab][1]cpu" = torch.ops.aten.eq.Scalar(bitwise_and_62, 0);  bitwise_and_62 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        full_default_7: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 18644550488, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/watermark.py in <listcomp>, code: context = [latest[:, age, None] for age in range(width)[::-1]]
        select_3: "i64[batch][4]cpu" = torch.ops.aten.select.int(index, 1, 2)
        unsqueeze_3: "i64[batch, 1][4, 1]cpu" = torch.ops.aten.unsqueeze.default(select_3, 1);  select_3 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(unsqueeze_3, 32);  unsqueeze_3 = None
        bitwise_and_9: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(unsqueeze_2, 4294967295);  unsqueeze_2 = None
        bitwise_xor_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(lshift_1, bitwise_and_9);  lshift_1 = bitwise_and_9 = None

        # File: sampling_graph/numerics/schemes.py in state, code: first, second = philox(first ^ paired(a, b), second ^ paired(c, d), key ^ start)
        bitwise_xor_9: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(full_default_7, bitwise_xor_8);  full_default_7 = bitwise_xor_8 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        bitwise_and_11: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_9, 4294967295)

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_116: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_11, 3528531795);  bitwise_and_11 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_9: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_116, 32)

        # File: sampling_graph/stages/watermark.py in <listcomp>, code: context = [latest[:, age, None] for age in range(width)[::-1]]
        select_5: "i64[batch][4]cpu" = torch.ops.aten.select.int(index, 1, 0)
        unsqueeze_5: "i64[batch, 1][4, 1]cpu" = torch.ops.aten.unsqueeze.default(select_5, 1);  select_5 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(unsqueeze_5, 32);  unsqueeze_5 = None

        # File: sampling_graph/stages/watermark.py in <listcomp>, code: context = [latest[:, age, None] for age in range(width)[::-1]]
        select_4: "i64[batch][4]cpu" = torch.ops.aten.select.int(index, 1, 1);  index = None
        unsqueeze_4: "i64[batch, 1][4, 1]cpu" = torch.ops.aten.unsqueeze.default(select_4, 1);  select_4 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_10: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(unsqueeze_4, 4294967295);  unsqueeze_4 = None
        bitwise_xor_10: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(lshift_2, bitwise_and_10);  lshift_2 = bitwise_and_10 = None

        # File: sampling_graph/numerics/schemes.py in state, code: first, second = philox(first ^ paired(a, b), second ^ paired(c, d), key ^ start)
        bitwise_xor_11: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(full_default_6, bitwise_xor_10);  full_default_6 = bitwise_xor_10 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        rshift_7: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_11, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_15: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_9, rshift_7);  rshift_9 = rshift_7 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_12: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_1, 0)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_10: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        bitwise_xor_16: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_15, rshift_10);  bitwise_xor_15 = rshift_10 = None
        bitwise_and_14: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_16, 4294967295);  bitwise_xor_16 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_133: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_14, 3449720151);  bitwise_and_14 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_11: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_133, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        bitwise_and_12: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_11, 4294967295);  bitwise_xor_11 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_118: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_12, 3449720151);  bitwise_and_12 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_17: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_11, mul_118);  rshift_11 = None
        add_309: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_12, 2654435769)
        bitwise_xor_18: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_17, add_309);  bitwise_xor_17 = add_309 = None
        bitwise_and_15: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_18, 4294967295);  bitwise_xor_18 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_146: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_15, 3528531795);  bitwise_and_15 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_15: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_146, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_118, 32);  mul_118 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        rshift_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_9, 32);  bitwise_xor_9 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_8, rshift_6);  rshift_8 = rshift_6 = None
        bitwise_xor_14: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_13, bitwise_xor_12);  bitwise_xor_13 = None
        bitwise_and_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_14, 4294967295);  bitwise_xor_14 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_131: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_13, 3528531795);  bitwise_and_13 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_23: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_15, mul_131);  rshift_15 = None
        rshift_16: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_369: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_16, 6288268554);  rshift_16 = None
        bitwise_xor_24: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_23, add_369);  bitwise_xor_23 = add_369 = None
        bitwise_and_18: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_24, 4294967295);  bitwise_xor_24 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_163: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_18, 3449720151);  bitwise_and_18 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_17: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_163, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_12: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_131, 32);  mul_131 = None
        bitwise_xor_19: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_12, mul_116);  rshift_12 = mul_116 = None
        rshift_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_328: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_13, 3144134277);  rshift_13 = None
        bitwise_xor_20: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_19, add_328);  bitwise_xor_19 = add_328 = None
        bitwise_and_16: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_20, 4294967295);  bitwise_xor_20 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_148: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_16, 3449720151);  bitwise_and_16 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_25: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_17, mul_148);  rshift_17 = None
        add_391: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_12, 7963307307)
        bitwise_xor_26: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_25, add_391);  bitwise_xor_25 = add_391 = None
        bitwise_and_19: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_26, 4294967295);  bitwise_xor_26 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_176: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_19, 3528531795);  bitwise_and_19 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_21: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_176, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_14: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_148, 32);  mul_148 = None
        bitwise_xor_21: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_14, mul_133);  rshift_14 = mul_133 = None
        add_350: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_12, 5308871538)
        bitwise_xor_22: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_21, add_350);  bitwise_xor_21 = add_350 = None
        bitwise_and_17: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_22, 4294967295);  bitwise_xor_22 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_161: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_17, 3528531795);  bitwise_and_17 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_31: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_21, mul_161);  rshift_21 = None
        rshift_22: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_451: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_22, 12576537108);  rshift_22 = None
        bitwise_xor_32: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_31, add_451);  bitwise_xor_31 = add_451 = None
        bitwise_and_22: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_32, 4294967295);  bitwise_xor_32 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_193: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_22, 3449720151);  bitwise_and_22 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_23: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_193, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_18: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_161, 32);  mul_161 = None
        bitwise_xor_27: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_18, mul_146);  rshift_18 = mul_146 = None
        rshift_19: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_410: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_19, 9432402831);  rshift_19 = None
        bitwise_xor_28: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_27, add_410);  bitwise_xor_27 = add_410 = None
        bitwise_and_20: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_28, 4294967295);  bitwise_xor_28 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_178: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_20, 3449720151);  bitwise_and_20 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_33: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_23, mul_178);  rshift_23 = None
        add_473: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_12, 13272178845)
        bitwise_xor_34: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_33, add_473);  bitwise_xor_33 = add_473 = None
        bitwise_and_23: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_34, 4294967295);  bitwise_xor_34 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_206: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_23, 3528531795);  bitwise_and_23 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_27: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_206, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_20: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_178, 32);  mul_178 = None
        bitwise_xor_29: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_20, mul_163);  rshift_20 = mul_163 = None
        add_432: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_12, 10617743076)
        bitwise_xor_30: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_29, add_432);  bitwise_xor_29 = add_432 = None
        bitwise_and_21: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_30, 4294967295);  bitwise_xor_30 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_191: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_21, 3528531795);  bitwise_and_21 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_39: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_27, mul_191);  rshift_27 = None
        rshift_28: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_533: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_28, 18864805662);  rshift_28 = None
        bitwise_xor_40: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_39, add_533);  bitwise_xor_39 = add_533 = None
        bitwise_and_26: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_40, 4294967295);  bitwise_xor_40 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_223: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_26, 3449720151);  bitwise_and_26 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_29: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_223, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_24: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_191, 32);  mul_191 = None
        bitwise_xor_35: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_24, mul_176);  rshift_24 = mul_176 = None
        rshift_25: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_492: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_25, 15720671385);  rshift_25 = None
        bitwise_xor_36: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_35, add_492);  bitwise_xor_35 = add_492 = None
        bitwise_and_24: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_36, 4294967295);  bitwise_xor_36 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_208: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_24, 3449720151);  bitwise_and_24 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_41: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_29, mul_208);  rshift_29 = None
        add_555: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_12, 18581050383)
        bitwise_xor_42: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_41, add_555);  bitwise_xor_41 = add_555 = None
        bitwise_and_27: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_42, 4294967295);  bitwise_xor_42 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_236: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_27, 3528531795);  bitwise_and_27 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_33: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_236, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_26: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_208, 32);  mul_208 = None
        bitwise_xor_37: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_26, mul_193);  rshift_26 = mul_193 = None
        add_514: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_12, 15926614614)
        bitwise_xor_38: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_37, add_514);  bitwise_xor_37 = add_514 = None
        bitwise_and_25: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_38, 4294967295);  bitwise_xor_38 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_221: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_25, 3528531795);  bitwise_and_25 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_47: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_33, mul_221);  rshift_33 = None
        rshift_34: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_615: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_34, 25153074216);  rshift_34 = None
        bitwise_xor_48: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_47, add_615);  bitwise_xor_47 = add_615 = None
        bitwise_and_30: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_48, 4294967295);  bitwise_xor_48 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_253: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_30, 3449720151);  bitwise_and_30 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(mul_253, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_35: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_253, 32);  mul_253 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_30: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_221, 32);  mul_221 = None
        bitwise_xor_43: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_30, mul_206);  rshift_30 = mul_206 = None
        rshift_31: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32)
        add_574: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_31, 22008939939);  rshift_31 = None
        bitwise_xor_44: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_43, add_574);  bitwise_xor_43 = add_574 = None
        bitwise_and_28: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_44, 4294967295);  bitwise_xor_44 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_238: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_28, 3449720151);  bitwise_and_28 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_49: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_35, mul_238);  rshift_35 = None
        add_637: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_12, 23889921921)
        bitwise_xor_50: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_49, add_637);  bitwise_xor_49 = add_637 = None
        bitwise_and_31: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_50, 4294967295);  bitwise_xor_50 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_33: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_and_31, 4294967295);  bitwise_and_31 = None
        bitwise_xor_53: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(lshift_3, bitwise_and_33);  lshift_3 = bitwise_and_33 = None

        # File: sampling_graph/numerics/schemes.py in state, code: return first << 32, paired(first >> 32, second), own_key
        lshift_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(bitwise_xor_53, 32)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(lshift_6, [arg3_1, 1], [1, 1]);  lshift_6 = None

        # File: sampling_graph/numerics/schemes.py in words, code: first, second = philox(state[0] ^ (token_ids >> 2), state[1], state[2])
        rshift_40: "i64[vocab][1]cpu" = torch.ops.aten.__rshift__.Scalar(convert_element_type_3, 2);  convert_element_type_3 = None
        bitwise_xor_58: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(as_strided_4, rshift_40);  as_strided_4 = rshift_40 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        bitwise_and_38: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_58, 4294967295)

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_306: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_38, 3528531795);  bitwise_and_38 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_44: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_306, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_32: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_238, 32);  mul_238 = None
        bitwise_xor_45: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_32, mul_223);  rshift_32 = mul_223 = None
        add_596: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_12, 21235486152)
        bitwise_xor_46: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_45, add_596);  bitwise_xor_45 = add_596 = None
        bitwise_and_29: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_46, 4294967295);  bitwise_xor_46 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_251: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_29, 3528531795);  bitwise_and_29 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(mul_251, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_36: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_251, 32);  mul_251 = None
        bitwise_xor_51: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_36, mul_236);  rshift_36 = mul_236 = None
        rshift_37: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_12, 32);  bitwise_xor_12 = None
        add_656: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_37, 28297208493);  rshift_37 = None
        bitwise_xor_52: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_51, add_656);  bitwise_xor_51 = add_656 = None
        bitwise_and_32: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_52, 4294967295);  bitwise_xor_52 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_34: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_and_32, 4294967295);  bitwise_and_32 = None
        bitwise_xor_54: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(lshift_4, bitwise_and_34);  lshift_4 = bitwise_and_34 = None
        lshift_7: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(bitwise_xor_54, 32)

        # File: sampling_graph/numerics/schemes.py in state, code: return first << 32, paired(first >> 32, second), own_key
        rshift_39: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_53, 32);  bitwise_xor_53 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_36: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_39, 4294967295);  rshift_39 = None
        bitwise_xor_57: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(lshift_7, bitwise_and_36);  lshift_7 = bitwise_and_36 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(bitwise_xor_57, [arg3_1, 1], [1, 1]);  bitwise_xor_57 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        rshift_42: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(as_strided_5, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_61: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_44, rshift_42);  rshift_44 = rshift_42 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        full_default_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 6290776935605731328, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/numerics/schemes.py in state, code: own_key = key ^ paired(second >> 32, zeros + int.from_bytes(b"WMTK"))
        rshift_38: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_54, 32);  bitwise_xor_54 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_35: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_38, 4294967295);  rshift_38 = None
        bitwise_xor_55: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(full_default_8, bitwise_and_35);  full_default_8 = bitwise_and_35 = None

        # File: sampling_graph/numerics/schemes.py in state, code: own_key = key ^ paired(second >> 32, zeros + int.from_bytes(b"WMTK"))
        bitwise_xor_56: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(unsqueeze_1, bitwise_xor_55);  unsqueeze_1 = bitwise_xor_55 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        as_strided_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(bitwise_xor_56, [arg3_1, 1], [1, 1]);  bitwise_xor_56 = arg3_1 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_45: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        bitwise_xor_62: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_61, rshift_45);  bitwise_xor_61 = rshift_45 = None
        bitwise_and_41: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_62, 4294967295);  bitwise_xor_62 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_332: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_41, 3449720151);  bitwise_and_41 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_46: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_332, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        bitwise_and_39: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(as_strided_5, 4294967295);  as_strided_5 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_309: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_39, 3449720151);  bitwise_and_39 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_63: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_46, mul_309);  rshift_46 = None
        add_829: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_6, 2654435769)
        bitwise_xor_64: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_63, add_829);  bitwise_xor_63 = add_829 = None
        bitwise_and_42: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_64, 4294967295);  bitwise_xor_64 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_354: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_42, 3528531795);  bitwise_and_42 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_50: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_354, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_43: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_309, 32);  mul_309 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a, b, c, d = first & WORD, first >> 32, second & WORD, second >> 32
        rshift_41: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_58, 32);  bitwise_xor_58 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_59: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_43, rshift_41);  rshift_43 = rshift_41 = None
        bitwise_xor_60: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_59, as_strided_6);  bitwise_xor_59 = None
        bitwise_and_40: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_60, 4294967295);  bitwise_xor_60 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_329: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_40, 3528531795);  bitwise_and_40 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_69: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_50, mul_329);  rshift_50 = None
        rshift_51: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_889: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_51, 6288268554);  rshift_51 = None
        bitwise_xor_70: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_69, add_889);  bitwise_xor_69 = add_889 = None
        bitwise_and_45: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_70, 4294967295);  bitwise_xor_70 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_382: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_45, 3449720151);  bitwise_and_45 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_52: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_382, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_47: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_329, 32);  mul_329 = None
        bitwise_xor_65: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_47, mul_306);  rshift_47 = mul_306 = None
        rshift_48: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_848: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_48, 3144134277);  rshift_48 = None
        bitwise_xor_66: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_65, add_848);  bitwise_xor_65 = add_848 = None
        bitwise_and_43: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_66, 4294967295);  bitwise_xor_66 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_357: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_43, 3449720151);  bitwise_and_43 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_71: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_52, mul_357);  rshift_52 = None
        add_911: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_6, 7963307307)
        bitwise_xor_72: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_71, add_911);  bitwise_xor_71 = add_911 = None
        bitwise_and_46: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_72, 4294967295);  bitwise_xor_72 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_404: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_46, 3528531795);  bitwise_and_46 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_56: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_404, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_49: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_357, 32);  mul_357 = None
        bitwise_xor_67: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_49, mul_332);  rshift_49 = mul_332 = None
        add_870: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_6, 5308871538)
        bitwise_xor_68: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_67, add_870);  bitwise_xor_67 = add_870 = None
        bitwise_and_44: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_68, 4294967295);  bitwise_xor_68 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_379: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_44, 3528531795);  bitwise_and_44 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_77: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_56, mul_379);  rshift_56 = None
        rshift_57: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_971: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_57, 12576537108);  rshift_57 = None
        bitwise_xor_78: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_77, add_971);  bitwise_xor_77 = add_971 = None
        bitwise_and_49: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_78, 4294967295);  bitwise_xor_78 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_432: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_49, 3449720151);  bitwise_and_49 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_58: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_432, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_53: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_379, 32);  mul_379 = None
        bitwise_xor_73: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_53, mul_354);  rshift_53 = mul_354 = None
        rshift_54: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_930: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_54, 9432402831);  rshift_54 = None
        bitwise_xor_74: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_73, add_930);  bitwise_xor_73 = add_930 = None
        bitwise_and_47: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_74, 4294967295);  bitwise_xor_74 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_407: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_47, 3449720151);  bitwise_and_47 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_79: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_58, mul_407);  rshift_58 = None
        add_993: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_6, 13272178845)
        bitwise_xor_80: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_79, add_993);  bitwise_xor_79 = add_993 = None
        bitwise_and_50: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_80, 4294967295);  bitwise_xor_80 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_454: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_50, 3528531795);  bitwise_and_50 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_62: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_454, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_55: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_407, 32);  mul_407 = None
        bitwise_xor_75: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_55, mul_382);  rshift_55 = mul_382 = None
        add_952: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_6, 10617743076)
        bitwise_xor_76: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_75, add_952);  bitwise_xor_75 = add_952 = None
        bitwise_and_48: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_76, 4294967295);  bitwise_xor_76 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_429: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_48, 3528531795);  bitwise_and_48 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_85: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_62, mul_429);  rshift_62 = None
        rshift_63: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_1053: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_63, 18864805662);  rshift_63 = None
        bitwise_xor_86: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_85, add_1053);  bitwise_xor_85 = add_1053 = None
        bitwise_and_53: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_86, 4294967295);  bitwise_xor_86 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_482: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_53, 3449720151);  bitwise_and_53 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_64: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_482, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_59: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_429, 32);  mul_429 = None
        bitwise_xor_81: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_59, mul_404);  rshift_59 = mul_404 = None
        rshift_60: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_1012: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_60, 15720671385);  rshift_60 = None
        bitwise_xor_82: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_81, add_1012);  bitwise_xor_81 = add_1012 = None
        bitwise_and_51: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_82, 4294967295);  bitwise_xor_82 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_457: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_51, 3449720151);  bitwise_and_51 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_87: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_64, mul_457);  rshift_64 = None
        add_1075: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_6, 18581050383)
        bitwise_xor_88: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_87, add_1075);  bitwise_xor_87 = add_1075 = None
        bitwise_and_54: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_88, 4294967295);  bitwise_xor_88 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_504: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_54, 3528531795);  bitwise_and_54 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_68: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_504, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_61: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_457, 32);  mul_457 = None
        bitwise_xor_83: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_61, mul_432);  rshift_61 = mul_432 = None
        add_1034: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_6, 15926614614)
        bitwise_xor_84: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_83, add_1034);  bitwise_xor_83 = add_1034 = None
        bitwise_and_52: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_84, 4294967295);  bitwise_xor_84 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_479: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_52, 3528531795);  bitwise_and_52 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        bitwise_xor_93: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_68, mul_479);  rshift_68 = None
        rshift_69: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_1135: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_69, 25153074216);  rshift_69 = None
        bitwise_xor_94: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_93, add_1135);  bitwise_xor_93 = add_1135 = None
        bitwise_and_57: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_94, 4294967295);  bitwise_xor_94 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_532: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_57, 3449720151);  bitwise_and_57 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_8: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__lshift__.Scalar(mul_532, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_70: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_532, 32);  mul_532 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_65: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_479, 32);  mul_479 = None
        bitwise_xor_89: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_65, mul_454);  rshift_65 = mul_454 = None
        rshift_66: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32)
        add_1094: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_66, 22008939939);  rshift_66 = None
        bitwise_xor_90: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_89, add_1094);  bitwise_xor_89 = add_1094 = None
        bitwise_and_55: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_90, 4294967295);  bitwise_xor_90 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_507: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_55, 3449720151);  bitwise_and_55 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        bitwise_xor_95: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_70, mul_507);  rshift_70 = None
        add_1157: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_6, 23889921921)
        bitwise_xor_96: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_95, add_1157);  bitwise_xor_95 = add_1157 = None
        bitwise_and_58: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_96, 4294967295);  bitwise_xor_96 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_60: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_and_58, 4294967295);  bitwise_and_58 = None
        bitwise_xor_99: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(lshift_8, bitwise_and_60);  lshift_8 = bitwise_and_60 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: a = ((right >> 32) ^ b ^ (key + index * 0x9E3779B9)) & WORD
        rshift_67: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_507, 32);  mul_507 = None
        bitwise_xor_91: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_67, mul_482);  rshift_67 = mul_482 = None
        add_1116: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_6, 21235486152)
        bitwise_xor_92: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_91, add_1116);  bitwise_xor_91 = add_1116 = None
        bitwise_and_56: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_92, 4294967295);  bitwise_xor_92 = None

        # File: sampling_graph/numerics/hashes.py in philox, code: left, right = a * 0xD2511F53, c * 0xCD9E8D57
        mul_529: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_and_56, 3528531795);  bitwise_and_56 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        lshift_9: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__lshift__.Scalar(mul_529, 32)

        # File: sampling_graph/numerics/hashes.py in philox, code: c = ((left >> 32) ^ d ^ ((key >> 32) + index * 0xBB67AE85)) & WORD
        rshift_71: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_529, 32);  mul_529 = None
        bitwise_xor_97: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(rshift_71, mul_504);  rshift_71 = mul_504 = None
        rshift_72: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(as_strided_6, 32);  as_strided_6 = None
        add_1176: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(rshift_72, 28297208493);  rshift_72 = None
        bitwise_xor_98: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_97, add_1176);  bitwise_xor_97 = add_1176 = None
        bitwise_and_59: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_xor_98, 4294967295);  bitwise_xor_98 = None

        # File: sampling_graph/numerics/hashes.py in paired, code: return (high << 32) ^ (low & WORD)
        bitwise_and_61: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(bitwise_and_59, 4294967295);  bitwise_and_59 = None
        bitwise_xor_100: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(lshift_9, bitwise_and_61);  lshift_9 = bitwise_and_61 = None

        # File: sampling_graph/numerics/schemes.py in words, code: pair = torch.where((token_ids & 2) == 0, first, second)
        where_1: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(eq_542, bitwise_xor_99, bitwise_xor_100);  eq_542 = bitwise_xor_99 = bitwise_xor_100 = None

        # File: sampling_graph/numerics/schemes.py in words, code: return torch.where((token_ids & 1) == 0, pair, pair >> 32) & WORD
        rshift_73: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(where_1, 32)
        where_2: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(eq_547, where_1, rshift_73);  eq_547 = where_1 = rshift_73 = None
        bitwise_and_64: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(where_2, 4294967295);  where_2 = None

        # File: sampling_graph/numerics/schemes.py in _rounded, code: return ((words >> 8) + 1).float() * (2.0**-24 - 2.0**-48)
        rshift_74: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_and_64, 8);  bitwise_and_64 = None
        add_1227: "i64[batch, vocab][vocab, 1]cpu" = torch.ops.aten.add.Tensor(rshift_74, 1);  rshift_74 = None
        convert_element_type_4: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.prims.convert_element_type.default(add_1227, torch.float32);  add_1227 = None
        mul_582: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.mul.Tensor(convert_element_type_4, 5.9604641222676946e-08);  convert_element_type_4 = None

        # File: sampling_graph/numerics/schemes.py in log_uniform, code: return self._rounded(words).log()
        log: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.log.default(mul_582);  mul_582 = None

        # File: sampling_graph/stages/watermark.py in with_noise, code: return (kept.gaps - (-log_uniform).log()) / kept.window.sharpness
        neg: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.neg.default(log);  log = None
        log_1: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.log.default(neg);  neg = None
        sub_554: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.sub.Tensor(where_3, log_1);  where_3 = log_1 = None
        div: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.div.Tensor(sub_554, as_strided_2);  sub_554 = as_strided_2 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_4: "f32[batch, vocab][vocab, 1]cpu" = torch.ops.aten.where.self(bitwise_and_65, div, convert_element_type_1);  bitwise_and_65 = div = convert_element_type_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        full_default_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        select_7: "f32[batch][1]cpu" = torch.ops.aten.select.int(full_default_11, 1, 0);  full_default_11 = None
        expand_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(full_2, [arg0_1, 1]);  full_2 = None
        select_8: "f32[batch][1]cpu" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_default_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_66: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_7, bitwise_and_8);  bitwise_and_7 = bitwise_and_8 = None

        # File: sampling_graph/core/candidates.py in greedy_in, code: return replace(self, greedy=self.greedy | self._active(rows), is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(full_default_1, bitwise_and_66);  full_default_1 = bitwise_and_66 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.expand.default(bitwise_or, [arg0_1, 1]);  bitwise_or = None
        select_6: "b8[batch][1]cpu" = torch.ops.aten.select.int(expand_2, 1, 0);  expand_2 = None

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
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(where_4, None, None, 'window/2 draw', [select_7, select_8, select_6, bitwise_xor_6], 0, 1);  where_4 = select_7 = select_8 = select_6 = bitwise_xor_6 = None
        getitem_4: "i64[batch, 1][1, 1]cpu" = run_rows_4[0]
        getitem_5: "b8[batch, 1][1, 1]cpu" = run_rows_4[1];  run_rows_4 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_9: "i64[batch][1]cpu" = torch.ops.aten.select.int(getitem_4, 1, 0);  getitem_4 = None
        select_10: "b8[batch][1]cpu" = torch.ops.aten.select.int(getitem_5, 1, 0);  getitem_5 = None
        return (select_9, select_10)
