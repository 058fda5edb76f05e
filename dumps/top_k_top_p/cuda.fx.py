# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "e7f138a9de01"
# arguments = [1, 2, 3, 0, 4]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["16*batch*Min(50, ((vocab + 255)//256)) <= 2147483647", "16*batch*Min(50, 16*Min(50, ((vocab + 255)//256))) <= 2147483647", "2500*batch <= 2147483647", "256*batch <= 2147483647", "256*batch*(((vocab + 255)//256)) <= 2147483647", "256*batch*Min(50, ((vocab + 255)//256)) <= 2147483647", "50*batch <= 2147483647", "Min(50, ((vocab + 255)//256)) <= (((vocab + 255)//256))", "Min(50, 16*Min(50, ((vocab + 255)//256))) <= 16*Min(50, ((vocab + 255)//256))", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*Min(50, ((vocab + 255)//256)) <= 2147483647", "batch*Min(50, 16*Min(50, ((vocab + 255)//256))) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = ["aten.topk.default", "aten.topk.default", "aten.topk.default"]
# loops = 0
# bounds = {}
# costs.kernels = "15"
# costs.launches = "18"
# costs.passes = "1"
# costs.bytes_read = "2*batch*vocab + 56*batch*floor(vocab/256 + 255/256) + 2144*batch*Min(50, floor(vocab/256 + 255/256)) + 168*batch*Min(50, 16*Min(50, floor(vocab/256 + 255/256))) + 3212*batch"
# costs.bytes_written = "36*batch*floor(vocab/256 + 255/256) + 84*batch*Min(50, floor(vocab/256 + 255/256)) + 76*batch*Min(50, 16*Min(50, floor(vocab/256 + 255/256))) + 1045*batch"
# costs.temporary_bytes = "32*batch*floor(vocab/256 + 255/256) + 76*batch*Min(50, floor(vocab/256 + 255/256)) + 76*batch*Min(50, 16*Min(50, floor(vocab/256 + 255/256))) + 1028*batch"
# costs.random_numbers = "batch*floor(vocab/256 + 255/256) + 256*batch"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "i64[batch][1]cuda:0", arg4_1: "f32[batch][1]cuda:0", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg7_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/primitives/blocks.py in _read_all, code: count = width // BLOCK_SIZE + 1 if logits.is_cpu else (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_113: "Sym(vocab + 256)" = arg5_1 + 256
        sub_39: "Sym(vocab + 255)" = add_113 - 1;  add_113 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub_39 // 256;  sub_39 = None

        # File: sampling_graph/primitives/blocks.py in _read_all, code: padded = F.pad(logits, (0, count * BLOCK_SIZE - width), value=-torch.inf)
        mul_48: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_40: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_48 - arg5_1;  mul_48 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_40], -inf)

        # File: sampling_graph/primitives/blocks.py in _read_all, code: return padded.view(batch, count, BLOCK_SIZE).float()
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: return _read_all(logits).amax(dim=-1)
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_1: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_6: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_1, 2147483647)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_1, 31);  view_1 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_6, rshift_6);  bitwise_and_6 = None
        sub_74: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/primitives/head.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min: "Sym(Min(50, ((vocab + 255)//256)))" = torch.sym_min(floordiv, 50)
        topk = torch.ops.aten.topk.default(sub_74, sym_min, -1, True, False);  sub_74 = None
        getitem_1: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = topk[1];  topk = None

        # File: sampling_graph/primitives/blocks.py in of, code: lanes = computed_once(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_47: "i64[256][1]cuda:0" = torch.ops.aten.mul.Tensor(iota, 1);  iota = None
        add_112: "i64[256][1]cuda:0" = torch.ops.aten.add.Tensor(mul_47, 0);  mul_47 = None
        convert_element_type: "f32[256][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_112, torch.float32);  add_112 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_110: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_105: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        sub_93: "Sym(vocab - 256)" = arg5_1 - 256
        clamp_max_2: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_105, sub_93);  mul_105 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_106: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_110, clamp_max_2);  mul_110 = None
        convert_element_type_2: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_106, torch.float32);  sub_106 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_5: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_2, 2);  convert_element_type_2 = None
        lt_2: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_5);  unsqueeze_5 = None
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)

        # File: sampling_graph/primitives/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_1: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_1, 1);  iota_1 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index: "bf16[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold, [unsqueeze_3, clamp_max_2]);  unfold = unsqueeze_3 = clamp_max_2 = None
        convert_element_type_3: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_2: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_2, scalar_tensor_2, convert_element_type_3);  lt_2 = scalar_tensor_2 = convert_element_type_3 = None

        # File: sampling_graph/primitives/head.py in largest_logits, code: groups = logits.unflatten(2, (_FOLD, BLOCK_SIZE // _FOLD)).transpose(2, 3)
        view_2: "f32[batch, Min(50, ((vocab + 255)//256)), 16, 16][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 16, 1]cuda:0" = torch.ops.aten.reshape.default(where_2, [arg0_1, sym_min, 16, 16]);  where_2 = None
        permute: "f32[batch, Min(50, ((vocab + 255)//256)), 16, 16][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1, 16]cuda:0" = torch.ops.aten.permute.default(view_2, [0, 1, 3, 2]);  view_2 = None

        # File: sampling_graph/primitives/head.py in largest_logits, code: best, bar = _select(_levelled(groups.amax(dim=-1), bar), k)
        amax_2: "f32[batch, Min(50, ((vocab + 255)//256)), 16][16*Max(1, Min(50, ((vocab + 255)//256))), 16, 1]cuda:0" = torch.ops.aten.amax.default(permute, [-1])

        # File: sampling_graph/primitives/head.py in _levelled, code: ordinals = to_ordinal(computed_once(logits).flatten(1))
        mul_145: "Sym(16*Min(50, ((vocab + 255)//256)))" = sym_min * 16;  sym_min = None
        view_3: "f32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.reshape.default(amax_2, [arg0_1, mul_145]);  amax_2 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_4: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.view.dtype(view_3, torch.int32);  view_3 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_7: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_4, 2147483647)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_7: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_4, 31);  view_4 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_8: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_7, rshift_7);  bitwise_and_7 = None
        sub_141: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_8, rshift_7);  bitwise_xor_8 = rshift_7 = None

        # File: sampling_graph/primitives/head.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min_1: "Sym(Min(50, 16*Min(50, ((vocab + 255)//256))))" = torch.sym_min(mul_145, 50);  mul_145 = None
        topk_1 = torch.ops.aten.topk.default(sub_141, sym_min_1, -1, True, False);  sub_141 = None
        getitem_3: "i64[batch, Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = topk_1[1];  topk_1 = None

        # File: sampling_graph/primitives/head.py in largest_logits, code: rows = torch.arange(best.shape[0], device=best.device)[:, None]
        iota_3: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_3, 1);  iota_3 = None

        # File: sampling_graph/primitives/head.py in largest_logits, code: finalists = groups[rows, best // _FOLD, best % _FOLD]
        div_1: "i64[batch, Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.div.Tensor_mode(getitem_3, 16, rounding_mode = 'floor')
        remainder: "i64[batch, Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.remainder.Scalar(getitem_3, 16);  getitem_3 = None
        index_1: "f32[batch, Min(50, 16*Min(50, ((vocab + 255)//256))), 16][16*Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 16, 1]cuda:0" = torch.ops.aten.index.Tensor(permute, [unsqueeze_6, div_1, remainder]);  permute = unsqueeze_6 = div_1 = remainder = None

        # File: sampling_graph/primitives/head.py in _levelled, code: ordinals = to_ordinal(computed_once(logits).flatten(1))
        mul_186: "Sym(16*Min(50, 16*Min(50, ((vocab + 255)//256))))" = sym_min_1 * 16;  sym_min_1 = None
        view_5: "f32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.reshape.default(index_1, [arg0_1, mul_186]);  index_1 = mul_186 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_6: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.view.dtype(view_5, torch.int32);  view_5 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_8: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_6, 2147483647)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_8: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_6, 31);  view_6 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_9: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_8, rshift_8);  bitwise_and_8 = None
        sub_176: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_9, rshift_8);  bitwise_xor_9 = rshift_8 = None

        # File: sampling_graph/primitives/head.py in largest_logits, code: return computed_once(from_ordinal(_levelled(finalists, bar).topk(k).values)), shortlist
        topk_2 = torch.ops.aten.topk.default(sub_176, 50);  sub_176 = None
        getitem_4: "i32[batch, 50][50, 1]cuda:0" = topk_2[0];  topk_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/truncation.py in cut, code: p = per_row("top_p", self.p, candidates.logits).clamp(0, 1)
        clamp_min_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_10, 0);  unsqueeze_10 = None
        clamp_max_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_4, 1);  clamp_min_4 = None

        # File: sampling_graph/stages/truncation.py in cut, code: return candidates.keep_best(odds, torch.where(p == 1, torch.inf, p * total))
        eq_343: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(clamp_max_3, 1)
        scalar_tensor_18: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/truncation.py in cut, code: total = candidates.total(odds, rows=(p != 1) & ~candidates.greedy)
        ne_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_max_3, 1)

        # File: sampling_graph/primitives/candidates.py in of, code: ones = logits.new_ones((logits.shape[0], 1), dtype=torch.float32)
        full_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/primitives/candidates.py in of, code: return cls(logits, Blocks.of(logits), keys, ones, floor, greedy=ones < 0)
        lt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(full_1, 0)

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(unsqueeze_1, 1e-05)

        # File: sampling_graph/primitives/candidates.py in scaled, code: return replace(self, sharpness=sharpness, greedy=self.greedy | greedy, is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lt, lt_1);  lt = None

        # File: sampling_graph/stages/truncation.py in cut, code: total = candidates.total(odds, rows=(p != 1) & ~candidates.greedy)
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_or)
        bitwise_and_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ne_3, bitwise_not);  ne_3 = bitwise_not = None

        # File: sampling_graph/primitives/candidates.py in totals, code: bar = self.floor if rows is None else self.reject(~rows).floor
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_10);  bitwise_and_10 = None

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: is_on = (k > 0) & (k < candidates.vocab)
        gt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(unsqueeze_2, 0)
        lt_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(unsqueeze_2, arg5_1);  arg5_1 = None
        bitwise_and_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt_3, lt_5);  gt_3 = lt_5 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: return candidates.keep_best(torch.ones_like, torch.where(is_on, k.float(), torch.inf))
        convert_element_type_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(unsqueeze_2, torch.float32)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_9, convert_element_type_4, scalar_tensor_5);  bitwise_and_9 = convert_element_type_4 = scalar_tensor_5 = None

        # File: sampling_graph/primitives/candidates.py in keep_best, code: target = target.clamp(min=1e-6)
        clamp_min_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_6, 1e-06);  where_6 = None

        # File: sampling_graph/primitives/candidates.py in keep_best, code: return self.keep_logits(floor).reject(target.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_min_3)

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/truncation.py in narrow, code: candidates = candidates.bounded(self.max_k).reject((k < 1) | (k > self.max_k))
        lt_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(unsqueeze_2, 1)
        gt_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(unsqueeze_2, 50);  unsqueeze_2 = None
        bitwise_or_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lt_4, gt_2);  lt_4 = gt_2 = None

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/primitives/candidates.py in of, code: floor = ones * torch.finfo(torch.float32).min
        mul_45: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, -3.4028234663852886e+38)

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        where_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or_1, scalar_tensor_4, mul_45);  bitwise_or_1 = scalar_tensor_4 = mul_45 = None

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_3: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.lt.Scalar(getitem_4, 0)

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_1: "i32[batch, 50][50, 1]cuda:0" = torch.ops.aten.abs.default(getitem_4);  getitem_4 = None
        view_7: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.view.dtype(abs_1, torch.float32);  abs_1 = None

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.neg.default(view_7)
        where_4: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(lt_3, neg, view_7);  lt_3 = neg = view_7 = None

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: is_above = head[:, None, :] > head[:, :, None]
        unsqueeze_7: "f32[batch, 1, 50][50, 50, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_4, 1)
        unsqueeze_8: "f32[batch, 50, 1][50, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_4, 2)
        gt_4: "b8[batch, 50, 50][2500, 50, 1]cuda:0" = torch.ops.aten.gt.Tensor(unsqueeze_7, unsqueeze_8);  unsqueeze_7 = unsqueeze_8 = None

        # File: sampling_graph/primitives/candidates.py in keep_best, code: floor = threshold_in_head(self.head, weight(self.gaps(self.head)), target)
        full_4: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 50], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: weight_above = torch.where(is_above, computed_once(weights)[:, None, :], 0).sum(dim=-1)
        unsqueeze_9: "f32[batch, 1, 50][50, 50, 1]cuda:0" = torch.ops.aten.unsqueeze.default(full_4, 1);  full_4 = None
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_8: "f32[batch, 50, 50][2500, 50, 1]cuda:0" = torch.ops.aten.where.self(gt_4, unsqueeze_9, scalar_tensor_7);  gt_4 = unsqueeze_9 = scalar_tensor_7 = None
        sum_1: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_8, [-1]);  where_8 = None

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: return torch.where(weight_above < target, head, torch.inf).amin(dim=-1, keepdim=True)
        lt_7: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.lt.Tensor(sum_1, clamp_min_3);  sum_1 = clamp_min_3 = None
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_9: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(lt_7, where_4, scalar_tensor_8);  lt_7 = scalar_tensor_8 = None
        amin_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amin.default(where_9, [-1], True);  where_9 = None

        # File: sampling_graph/primitives/blocks.py in of, code: return cls(logits, lanes, maxima, maxima.amax(dim=-1, keepdim=True))
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/primitives/candidates.py in keep_logits, code: floor = computed_once(self.floor.maximum(floor.minimum(self.top)))
        minimum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(amin_2, amax_1);  amin_2 = None
        maximum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(where_5, minimum);  where_5 = minimum = None

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        where_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor_9, maximum);  isnan = scalar_tensor_9 = maximum = None
        where_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_1, scalar_tensor_10, where_10);  bitwise_not_1 = scalar_tensor_10 = None

        # File: sampling_graph/primitives/candidates.py in totals, code: is_listed = (self.head >= bar) & (self.head > last)
        ge_5: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.ge.Tensor(where_4, where_11)

        # File: sampling_graph/primitives/candidates.py in totals, code: last = self.head[:, -1:]
        slice_12: "f32[batch, 1][50, 1]cuda:0" = torch.ops.aten.slice.Tensor(where_4, 1, -1, 9223372036854775807)

        # File: sampling_graph/primitives/candidates.py in totals, code: is_listed = (self.head >= bar) & (self.head > last)
        gt_5: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.gt.Tensor(where_4, slice_12)
        bitwise_and_11: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_5, gt_5);  ge_5 = gt_5 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_323: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_4, amax_1)
        scalar_tensor_14: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_311: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_4, amax_1)

        # File: sampling_graph/primitives/candidates.py in scaled, code: sharpness = self.sharpness / torch.where(greedy, 1.0, temperature)
        scalar_tensor: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_1, scalar_tensor, unsqueeze_1);  lt_1 = scalar_tensor = unsqueeze_1 = None
        div: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(full_1, where);  full_1 = where = None

        # File: sampling_graph/primitives/candidates.py in scaled, code: sharpness = computed_once(sharpness.clamp(1e-30, 1e30))
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 1e+30);  clamp_min = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_362: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_311, clamp_max);  sub_311 = None
        where_15: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(eq_323, scalar_tensor_14, mul_362);  eq_323 = scalar_tensor_14 = mul_362 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_367: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_15, 1.4426950408889634);  where_15 = None
        exp2: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.exp2.default(mul_367);  mul_367 = None

        # File: sampling_graph/primitives/candidates.py in <listcomp>, code: torch.where(is_listed, some, 0).sum(dim=-1, keepdim=True)
        scalar_tensor_16: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_17: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_11, exp2, scalar_tensor_16);  bitwise_and_11 = exp2 = scalar_tensor_16 = None
        sum_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_17, [-1], True);  where_17 = None

        # File: sampling_graph/primitives/candidates.py in totals, code: ties = self._count(last.masked_fill(~(last >= bar), torch.nan))
        ge_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(slice_12, where_11);  where_11 = None
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(ge_2);  ge_2 = None
        scalar_tensor_11: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_2, scalar_tensor_11, slice_12);  bitwise_not_2 = scalar_tensor_11 = None

        # File: sampling_graph/primitives/candidates.py in _count, code: live = self.blocks.maxima >= logit
        ge_3: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, where_12)

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_4: "f32[batch, ((vocab + 255)//256)][1, 0]cuda:0" = torch.ops.aten.expand.default(where_12, [arg0_1, floordiv]);  where_12 = None

        # File: sampling_graph/primitives/candidates.py in <lambda>, code: (ties,) = self.blocks.sums(lambda logits, each: [(logits == each).float()], live, logit)
        eq_308: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, expand_4)
        convert_element_type_9: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(eq_308, torch.float32);  eq_308 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_1: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_40], -inf)

        # File: sampling_graph/primitives/blocks.py in _read_all, code: return padded.view(batch, count, BLOCK_SIZE).float()
        view_8: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_1, [arg0_1, floordiv, 256]);  constant_pad_nd_1 = None
        convert_element_type_5: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_8, torch.float32);  view_8 = None

        # File: sampling_graph/primitives/blocks.py in _sum_shortlist, code: ties = (_read_all(self.logits) == self.maxima[..., None]).sum(dim=-1)
        unsqueeze_11: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax, 2)
        eq_256: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_5, unsqueeze_11);  convert_element_type_5 = unsqueeze_11 = None
        sum_2: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(eq_256, [-1]);  eq_256 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: (at_maximum * ties).scatter(1, shortlist, part)
        mul_348: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(convert_element_type_9, sum_2);  convert_element_type_9 = sum_2 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_308: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_303: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        clamp_max_5: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_303, sub_93);  mul_303 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_269: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_308, clamp_max_5);  mul_308 = None
        convert_element_type_6: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_269, torch.float32);  sub_269 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_14: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 2);  convert_element_type_6 = None
        lt_8: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_14);  unsqueeze_14 = None
        scalar_tensor_12: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)

        # File: sampling_graph/primitives/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_4: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_4, 1);  iota_4 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_2: "bf16[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold_1, [unsqueeze_12, clamp_max_5]);  unfold_1 = unsqueeze_12 = clamp_max_5 = None
        convert_element_type_7: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index_2, torch.float32);  index_2 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_13: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_8, scalar_tensor_12, convert_element_type_7);  lt_8 = scalar_tensor_12 = convert_element_type_7 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand.gather(1, shortlist) for operand in operands])
        gather: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_4, 1, getitem_1);  expand_4 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_15: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather, 2);  gather = None

        # File: sampling_graph/primitives/candidates.py in <lambda>, code: (ties,) = self.blocks.sums(lambda logits, each: [(logits == each).float()], live, logit)
        eq_301: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_13, unsqueeze_15);  where_13 = unsqueeze_15 = None
        convert_element_type_8: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(eq_301, torch.float32);  eq_301 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        sum_3: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_8, [-1]);  convert_element_type_8 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: (at_maximum * ties).scatter(1, shortlist, part)
        scatter: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.scatter.src(mul_348, 1, getitem_1, sum_3);  mul_348 = sum_3 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [torch.where(live, block_sum, 0) for block_sum in sums]
        scalar_tensor_13: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_14: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_3, scatter, scalar_tensor_13);  ge_3 = scatter = scalar_tensor_13 = None

        # File: sampling_graph/primitives/candidates.py in _count, code: return self.combined(ties.sum(dim=-1, keepdim=True), torch.sum)
        sum_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_14, [-1], True);  where_14 = None

        # File: sampling_graph/primitives/candidates.py in <listcomp>, code: + torch.where(ties > 0, ties * one, 0)
        gt_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(sum_4, 0)

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_330: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(slice_12, amax_1)
        scalar_tensor_15: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_318: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(slice_12, amax_1);  slice_12 = None
        mul_373: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_318, clamp_max);  sub_318 = None
        where_16: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_330, scalar_tensor_15, mul_373);  eq_330 = scalar_tensor_15 = mul_373 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_376: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_16, 1.4426950408889634);  where_16 = None
        exp2_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.exp2.default(mul_376);  mul_376 = None

        # File: sampling_graph/primitives/candidates.py in <listcomp>, code: + torch.where(ties > 0, ties * one, 0)
        mul_382: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sum_4, exp2_1);  sum_4 = exp2_1 = None
        scalar_tensor_17: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_18: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(gt_6, mul_382, scalar_tensor_17);  gt_6 = mul_382 = scalar_tensor_17 = None

        # File: sampling_graph/primitives/candidates.py in <listcomp>, code: torch.where(is_listed, some, 0).sum(dim=-1, keepdim=True)
        add_707: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(sum_5, where_18);  sum_5 = where_18 = None

        # File: sampling_graph/stages/truncation.py in cut, code: return candidates.keep_best(odds, torch.where(p == 1, torch.inf, p * total))
        mul_386: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max_3, add_707);  clamp_max_3 = add_707 = None
        where_19: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_343, scalar_tensor_18, mul_386);  eq_343 = scalar_tensor_18 = mul_386 = None

        # File: sampling_graph/primitives/candidates.py in keep_best, code: target = target.clamp(min=1e-6)
        clamp_min_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_19, 1e-06);  where_19 = None

        # File: sampling_graph/primitives/candidates.py in keep_best, code: return self.keep_logits(floor).reject(target.isnan())
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_min_5)

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        scalar_tensor_22: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: is_above = head[:, None, :] > head[:, :, None]
        unsqueeze_16: "f32[batch, 1, 50][50, 50, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_4, 1)
        unsqueeze_17: "f32[batch, 50, 1][50, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_4, 2)
        gt_7: "b8[batch, 50, 50][2500, 50, 1]cuda:0" = torch.ops.aten.gt.Tensor(unsqueeze_16, unsqueeze_17);  unsqueeze_16 = unsqueeze_17 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_348: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_4, amax_1)
        scalar_tensor_19: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_335: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_4, amax_1)
        mul_393: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_335, clamp_max);  sub_335 = None
        where_20: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(eq_348, scalar_tensor_19, mul_393);  eq_348 = scalar_tensor_19 = mul_393 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_398: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_20, 1.4426950408889634);  where_20 = None
        exp2_2: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.exp2.default(mul_398);  mul_398 = None

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: weight_above = torch.where(is_above, computed_once(weights)[:, None, :], 0).sum(dim=-1)
        unsqueeze_18: "f32[batch, 1, 50][50, 50, 1]cuda:0" = torch.ops.aten.unsqueeze.default(exp2_2, 1);  exp2_2 = None
        scalar_tensor_20: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_21: "f32[batch, 50, 50][2500, 50, 1]cuda:0" = torch.ops.aten.where.self(gt_7, unsqueeze_18, scalar_tensor_20);  gt_7 = unsqueeze_18 = scalar_tensor_20 = None
        sum_6: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_21, [-1]);  where_21 = None

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: return torch.where(weight_above < target, head, torch.inf).amin(dim=-1, keepdim=True)
        lt_9: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.lt.Tensor(sum_6, clamp_min_5);  sum_6 = clamp_min_5 = None
        scalar_tensor_21: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_22: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(lt_9, where_4, scalar_tensor_21);  lt_9 = where_4 = scalar_tensor_21 = None
        amin_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amin.default(where_22, [-1], True);  where_22 = None

        # File: sampling_graph/primitives/candidates.py in keep_logits, code: floor = computed_once(self.floor.maximum(floor.minimum(self.top)))
        minimum_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(amin_3, amax_1);  amin_3 = None
        maximum_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(where_10, minimum_1);  where_10 = minimum_1 = None

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        where_23: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_1, scalar_tensor_22, maximum_1);  isnan_1 = scalar_tensor_22 = maximum_1 = None

        # File: sampling_graph/primitives/candidates.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_13: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, where_23)
        gt_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_20: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_13, gt_9);  ge_13 = gt_9 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        scalar_tensor_25: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        ge_7: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, where_23)

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_427: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, amax_1)
        scalar_tensor_23: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_415: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(amax, amax_1)
        mul_488: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_415, clamp_max);  sub_415 = None
        where_24: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_427, scalar_tensor_23, mul_488);  eq_427 = scalar_tensor_23 = mul_488 = None

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze, 1);  unsqueeze = None
        mul_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_18, -7046029254386353131);  add_18 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_10, 30)
        bitwise_and: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_10, bitwise_and);  mul_10 = bitwise_and = None
        mul_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_15, 27)
        bitwise_and_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_15, bitwise_and_1);  mul_15 = bitwise_and_1 = None
        mul_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_20, 31)
        bitwise_and_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_20, bitwise_and_2);  mul_20 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full, 0);  full = None

        # File: sampling_graph/primitives/noise.py in row_keys, code: return computed_once(mix(mix(seed) ^ position))
        bitwise_xor_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, mul_7);  bitwise_xor_2 = mul_7 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_27: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_61, -7046029254386353131);  add_61 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_27, 30)
        bitwise_and_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_27, bitwise_and_3);  mul_27 = bitwise_and_3 = None
        mul_32: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_32, 27)
        bitwise_and_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_32, bitwise_and_4);  mul_32 = bitwise_and_4 = None
        mul_37: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_37, 31)
        bitwise_and_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_37, bitwise_and_5);  mul_37 = bitwise_and_5 = None

        # File: sampling_graph/sample.py in seeded_keys, code: return noise.row_keys(seeds, positions)[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(bitwise_xor_6, 1, 0);  bitwise_xor_6 = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1)
        bitwise_xor_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_19, 0);  unsqueeze_19 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_6: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_10, iota_6);  bitwise_xor_10 = iota_6 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_808: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_11, 1);  bitwise_xor_11 = None
        mul_435: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(add_808, -7046029254386353131);  add_808 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_435, 30)
        bitwise_and_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_9, 17179869183);  rshift_9 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_435, bitwise_and_12);  mul_435 = bitwise_and_12 = None
        mul_444: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_12, -4658895280553007687);  bitwise_xor_12 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_444, 27)
        bitwise_and_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 137438953471);  rshift_10 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_444, bitwise_and_13);  mul_444 = bitwise_and_13 = None
        mul_453: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_13, -7723592293110705685);  bitwise_xor_13 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_453, 31)
        bitwise_and_14: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 8589934591);  rshift_11 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_14: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_453, bitwise_and_14);  mul_453 = bitwise_and_14 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_14, 1);  bitwise_xor_14 = None
        bitwise_and_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 9223372036854775807);  rshift_12 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_10: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_15, torch.float32);  bitwise_and_15 = None
        add_857: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_10, 0.5);  convert_element_type_10 = None
        mul_470: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(add_857, 1.0842021724855044e-19);  add_857 = None
        clamp_max_6: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_470, 0.9999999403953552);  mul_470 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg_1: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_6);  clamp_max_6 = None
        log1p: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log1p.default(neg_1);  neg_1 = None
        neg_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(log1p);  log1p = None
        log: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log.default(neg_2);  neg_2 = None
        neg_3: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(log);  log = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = gap(maxima, blocks.top, sharpness) + gumbel
        add_894: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(where_24, neg_3);  where_24 = neg_3 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        scalar_tensor_24: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_25: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_7, add_894, scalar_tensor_24);  ge_7 = add_894 = scalar_tensor_24 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_25, [-1], True)
        sub_429: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_3, 5.6);  amax_3 = None
        where_26: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, scalar_tensor_25, sub_429);  scalar_tensor_25 = sub_429 = None
        gt_8: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.gt.Tensor(where_25, where_26);  where_26 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_7: "f32[batch, ((vocab + 255)//256)][1, 0]cuda:0" = torch.ops.aten.expand.default(where_23, [arg0_1, floordiv])

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        ge_10: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, expand_7)

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_5: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.expand.default(amax, [arg0_1, floordiv])

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_537: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, expand_5)
        scalar_tensor_29: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_523: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(amax, expand_5)

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_6: "f32[batch, ((vocab + 255)//256)][1, 0]cuda:0" = torch.ops.aten.expand.default(clamp_max, [arg0_1, floordiv])

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_608: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_523, expand_6);  sub_523 = None
        where_30: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_537, scalar_tensor_29, mul_608);  eq_537 = scalar_tensor_29 = mul_608 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_613: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(where_30, 1.4426950408889634);  where_30 = None
        exp2_4: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.exp2.default(mul_613);  mul_613 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        scalar_tensor_30: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_31: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_10, exp2_4, scalar_tensor_30);  ge_10 = exp2_4 = scalar_tensor_30 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_40], -inf);  sub_40 = None

        # File: sampling_graph/primitives/blocks.py in _read_all, code: return padded.view(batch, count, BLOCK_SIZE).float()
        view_9: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv, 256]);  constant_pad_nd_2 = arg0_1 = floordiv = None
        convert_element_type_11: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_9, torch.float32);  view_9 = None

        # File: sampling_graph/primitives/blocks.py in _sum_shortlist, code: ties = (_read_all(self.logits) == self.maxima[..., None]).sum(dim=-1)
        unsqueeze_20: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax, 2)
        eq_463: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_11, unsqueeze_20);  convert_element_type_11 = unsqueeze_20 = None
        sum_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(eq_463, [-1]);  eq_463 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: (at_maximum * ties).scatter(1, shortlist, part)
        mul_620: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(where_31, sum_7);  where_31 = sum_7 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_540: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_535: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        clamp_max_8: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_535, sub_93);  mul_535 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_471: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_540, clamp_max_8);  mul_540 = None
        convert_element_type_12: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_471, torch.float32);  sub_471 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_23: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_12, 2);  convert_element_type_12 = None
        lt_10: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_23);  unsqueeze_23 = None
        scalar_tensor_26: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_2: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)

        # File: sampling_graph/primitives/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_7: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_7, 1);  iota_7 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_3: "bf16[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold_2, [unsqueeze_21, clamp_max_8]);  unfold_2 = unsqueeze_21 = clamp_max_8 = None
        convert_element_type_13: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index_3, torch.float32);  index_3 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_27: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_10, scalar_tensor_26, convert_element_type_13);  lt_10 = scalar_tensor_26 = convert_element_type_13 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand.gather(1, shortlist) for operand in operands])
        gather_3: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_7, 1, getitem_1);  expand_7 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_26: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather_3, 2);  gather_3 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        ge_9: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(where_27, unsqueeze_26);  unsqueeze_26 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand.gather(1, shortlist) for operand in operands])
        gather_1: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_5, 1, getitem_1);  expand_5 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_24: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather_1, 2);  gather_1 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_518: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_27, unsqueeze_24)
        scalar_tensor_27: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_504: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_27, unsqueeze_24);  where_27 = unsqueeze_24 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand.gather(1, shortlist) for operand in operands])
        gather_2: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_6, 1, getitem_1);  expand_6 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_25: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather_2, 2);  gather_2 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_585: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_504, unsqueeze_25);  sub_504 = unsqueeze_25 = None
        where_28: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_518, scalar_tensor_27, mul_585);  eq_518 = scalar_tensor_27 = mul_585 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_592: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_28, 1.4426950408889634);  where_28 = None
        exp2_3: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_592);  mul_592 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        scalar_tensor_28: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_29: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_9, exp2_3, scalar_tensor_28);  ge_9 = exp2_3 = scalar_tensor_28 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        sum_8: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_29, [-1]);  where_29 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: (at_maximum * ties).scatter(1, shortlist, part)
        scatter_1: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.scatter.src(mul_620, 1, getitem_1, sum_8);  mul_620 = getitem_1 = sum_8 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [torch.where(live, block_sum, 0) for block_sum in sums]
        scalar_tensor_31: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_32: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(gt_8, scatter_1, scalar_tensor_31);  gt_8 = scatter_1 = scalar_tensor_31 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: return least + mass.log()
        log_1: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log.default(where_32);  where_32 = None
        add_1101: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(where_25, log_1);  where_25 = log_1 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block_scores = torch.where(greedy, blocks.maxima, scores)
        where_33: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, amax, add_1101);  add_1101 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_33, -1, True);  where_33 = None

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_637: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_637, sub_93);  mul_637 = None

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        unsqueeze_28: "i64[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(clamp_max_9, 2);  clamp_max_9 = None

        # File: sampling_graph/primitives/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_10: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        add_1129: "i64[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze_28, iota_10);  unsqueeze_28 = iota_10 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze_1: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(add_1129, 1);  add_1129 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        slice_22: "i64[batch, 1][256, 1]cuda:0" = torch.ops.aten.slice.Tensor(squeeze_1, 1, 0, 1)

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_646: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_643: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_643, sub_93);  mul_643 = sub_93 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_561: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_646, clamp_max_10);  mul_646 = None
        convert_element_type_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_561, torch.float32);  sub_561 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_29: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_14, 2);  convert_element_type_14 = None
        lt_11: "b8[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_29);  convert_element_type = unsqueeze_29 = None
        scalar_tensor_32: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_3: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1);  arg6_1 = None

        # File: sampling_graph/primitives/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_9: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  arg2_1 = None
        unsqueeze_27: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_9, 1);  iota_9 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_4: "bf16[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold_3, [unsqueeze_27, clamp_max_10]);  unfold_3 = unsqueeze_27 = clamp_max_10 = None
        convert_element_type_15: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index_4, torch.float32);  index_4 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_34: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.where.self(lt_11, scalar_tensor_32, convert_element_type_15);  lt_11 = scalar_tensor_32 = convert_element_type_15 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(where_34, 1);  where_34 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        ge_12: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.ge.Tensor(squeeze, where_23)

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        gather_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(amax, 1, argmax);  amax = argmax = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_617: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.eq.Tensor(squeeze, gather_4)
        scalar_tensor_33: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_603: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.sub.Tensor(squeeze, gather_4);  gather_4 = None
        mul_727: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_603, clamp_max);  sub_603 = None
        where_35: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(eq_617, scalar_tensor_33, mul_727);  eq_617 = scalar_tensor_33 = mul_727 = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_30: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None
        bitwise_xor_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_30, 4294967296);  unsqueeze_30 = None
        bitwise_xor_16: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_15, squeeze_1);  bitwise_xor_15 = squeeze_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_1190: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_16, 1);  bitwise_xor_16 = None
        mul_673: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_1190, -7046029254386353131);  add_1190 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_673, 30)
        bitwise_and_16: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 17179869183);  rshift_13 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_17: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_673, bitwise_and_16);  mul_673 = bitwise_and_16 = None
        mul_682: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_17, -4658895280553007687);  bitwise_xor_17 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_14: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_682, 27)
        bitwise_and_17: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_14, 137438953471);  rshift_14 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_18: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_682, bitwise_and_17);  mul_682 = bitwise_and_17 = None
        mul_691: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_18, -7723592293110705685);  bitwise_xor_18 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_15: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_691, 31)
        bitwise_and_18: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_15, 8589934591);  rshift_15 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_19: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_691, bitwise_and_18);  mul_691 = bitwise_and_18 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_16: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_19, 1);  bitwise_xor_19 = None
        bitwise_and_19: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_16, 9223372036854775807);  rshift_16 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_16: "f32[batch, 256][256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_19, torch.float32);  bitwise_and_19 = None
        add_1239: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_16, 0.5);  convert_element_type_16 = None
        mul_708: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_1239, 1.0842021724855044e-19);  add_1239 = None
        clamp_max_11: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_708, 0.9999999403953552);  mul_708 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg_4: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_11);  clamp_max_11 = None
        log1p_1: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log1p.default(neg_4);  neg_4 = None
        neg_5: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_2: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log.default(neg_5);  neg_5 = None
        neg_6: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log_2);  log_2 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        add_1279: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(where_35, neg_6);  where_35 = neg_6 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        scalar_tensor_34: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_36: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(ge_12, add_1279, scalar_tensor_34);  ge_12 = add_1279 = scalar_tensor_34 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_37: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, squeeze, where_36);  bitwise_or = squeeze = where_36 = None
        argmax_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_37, -1, True);  where_37 = None
        add_1301: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(slice_22, argmax_1);  slice_22 = argmax_1 = None

        # File: sampling_graph/primitives/candidates.py in draw, code: return torch.where(self.valid, token_ids, 0)
        scalar_tensor_35: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_38: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_20, add_1301, scalar_tensor_35);  bitwise_and_20 = add_1301 = scalar_tensor_35 = None

        # File: sampling_graph/sample.py in sample_candidates, code: return SampleOutput(token_ids[:, 0], final.valid[:, 0], report, kept, state)
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(where_38, 1, 0);  where_38 = None

        # File: sampling_graph/primitives/candidates.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_14: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, where_23);  amax_1 = where_23 = None
        gt_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0);  clamp_max = None
        bitwise_and_21: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_14, gt_10);  ge_14 = gt_10 = None

        # File: sampling_graph/sample.py in sample_candidates, code: return SampleOutput(token_ids[:, 0], final.valid[:, 0], report, kept, state)
        select_2: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(bitwise_and_21, 1, 0);  bitwise_and_21 = None
        return (select_1, select_2)
