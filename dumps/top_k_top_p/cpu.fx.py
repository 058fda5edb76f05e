# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "7bacf004678c"
# arguments = [1, 2, 3, 0, 4]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["Min(50, ((vocab//256)) + 1) <= ((vocab//256)) + 1", "vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = ["nonzero", "nonzero"]
# fallbacks = ["aten.nonzero.default", "aten.nonzero.default", "aten.topk.default", "aten.topk.default", "aten.topk.default"]
# loops = 0
# bounds.u0 = "batch*(floor(vocab/256) + 1)"
# bounds.u1 = "batch*(floor(vocab/256) + 1)"
# costs.kernels = "6"
# costs.launches = "11"
# costs.passes = "3"
# costs.bytes_read = "6*batch*vocab + 54*batch*floor(vocab/256) + 660*batch*Min(50, floor(vocab/256) + 1) + 172*batch*Min(50, 16*Min(50, floor(vocab/256) + 1)) + 4682*batch + 36*u0 + 36*u1 + 6144"
# costs.bytes_written = "38*batch*floor(vocab/256) + 140*batch*Min(50, floor(vocab/256) + 1) + 140*batch*Min(50, 16*Min(50, floor(vocab/256) + 1)) + 1531*batch + 20*u0 + 20*u1 + 1024"
# costs.temporary_bytes = "22*batch*floor(vocab/256) + 140*batch*Min(50, floor(vocab/256) + 1) + 140*batch*Min(50, 16*Min(50, floor(vocab/256) + 1)) + 1474*batch + 20*u0 + 20*u1 + 1024"
# costs.random_numbers = "batch*floor(vocab/256) + 257*batch"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "i64[batch][1]cpu", arg4_1: "f32[batch][1]cpu", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cpu", arg7_1: "i64[batch][1]cpu"):
        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: whole = logits.unfold(1, BLOCK_SIZE, BLOCK_SIZE).amax(dim=-1)
        unfold: "bf16[batch, (vocab//256), 256][vocab, 256, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 256)
        amax: "bf16[batch, (vocab//256)][Max(1, (vocab//256)), 1]cpu" = torch.ops.aten.amax.default(unfold, [-1]);  unfold = None

        # File: sampling_graph/primitives/blocks.py in of, code: lanes = computed_once(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type: "f32[256][1]cpu" = torch.ops.prims.convert_element_type.default(iota, torch.float32);  iota = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[256][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type, [256], [1]);  convert_element_type = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: is_counted = lanes < BLOCK_SIZE - logits.shape[1] % BLOCK_SIZE
        mod: "Sym(Mod(vocab, 256))" = arg5_1 % 256
        sub_44: "Sym(256 - (Mod(vocab, 256)))" = 256 - mod;  mod = None
        lt: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided_1, sub_44);  sub_44 = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: rest = logits[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf).amax(dim=-1, keepdim=True)
        full_default_3: "bf16[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.bfloat16, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_4: "bf16[batch, 256][vocab, 1]cpu" = torch.ops.aten.slice.Tensor(arg6_1, 1, -256, 9223372036854775807)
        where: "bf16[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(lt, full_default_3, slice_4);  lt = full_default_3 = slice_4 = None
        amax_1: "bf16[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where, [-1], True);  where = None

        # File: sampling_graph/primitives/blocks.py in _find_maxima, code: return torch.cat([whole, rest], dim=1).float()
        cat: "bf16[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.cat.default([amax, amax_1], 1);  amax = amax_1 = None
        convert_element_type_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(cat, torch.float32)
        sym_size_int_7: "Sym(((vocab//256)) + 1)" = torch.ops.aten.sym_size.int(cat, 1);  cat = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        floordiv: "Sym((vocab//256))" = arg5_1 // 256
        sym_sum: "Sym(((vocab//256)) + 1)" = torch.sym_sum((1, floordiv));  floordiv = None
        as_strided_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_1, [arg2_1, sym_size_int_7], [sym_sum, 1]);  convert_element_type_1 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view: "i32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.view.dtype(as_strided_2, torch.int32)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_6: "i32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view, 2147483647)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view, 31);  view = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_6, rshift_6);  bitwise_and_6 = None
        sub_82: "i32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/primitives/head.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min: "Sym(Min(50, ((vocab//256)) + 1))" = torch.sym_min(sym_sum, 50)
        topk = torch.ops.aten.topk.default(sub_82, sym_min, -1, True, False);  sub_82 = None
        getitem: "i32[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = topk[0]
        getitem_1: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = topk[1];  topk = None

        # File: sampling_graph/primitives/head.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_2: "i64[][]cpu" = torch.ops.aten.full.default([], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_2 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_124: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_119: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256);  getitem_1 = None
        sub_101: "Sym(vocab - 256)" = arg5_1 - 256
        clamp_max_2: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.clamp_max.default(mul_119, sub_101);  mul_119 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_114: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.sub.Tensor(mul_124, clamp_max_2);  mul_124 = None
        convert_element_type_2: "f32[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.prims.convert_element_type.default(sub_114, torch.float32);  sub_114 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_5: "f32[batch, Min(50, ((vocab//256)) + 1), 1][Min(50, ((vocab//256)) + 1), 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_2, 2);  convert_element_type_2 = None
        lt_3: "b8[batch, Min(50, ((vocab//256)) + 1), 256][256*Min(50, ((vocab//256)) + 1), 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_1, unsqueeze_5);  unsqueeze_5 = None
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)

        # File: sampling_graph/primitives/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_1: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_1, 1);  iota_1 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index: "bf16[batch, Min(50, ((vocab//256)) + 1), 256][256*Min(50, ((vocab//256)) + 1), 256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_1, [unsqueeze_3, clamp_max_2]);  unfold_1 = unsqueeze_3 = clamp_max_2 = None
        convert_element_type_3: "f32[batch, Min(50, ((vocab//256)) + 1), 256][256*Min(50, ((vocab//256)) + 1), 256, 1]cpu" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_3: "f32[batch, Min(50, ((vocab//256)) + 1), 256][256*Min(50, ((vocab//256)) + 1), 256, 1]cpu" = torch.ops.aten.where.self(lt_3, full_default_8, convert_element_type_3);  lt_3 = full_default_8 = convert_element_type_3 = None

        # File: sampling_graph/primitives/head.py in largest_logits, code: groups = logits.unflatten(2, (_FOLD, BLOCK_SIZE // _FOLD)).transpose(2, 3)
        view_1: "f32[batch, Min(50, ((vocab//256)) + 1), 16, 16][256*Min(50, ((vocab//256)) + 1), 256, 16, 1]cpu" = torch.ops.aten.reshape.default(where_3, [arg2_1, sym_min, 16, 16]);  where_3 = None
        permute: "f32[batch, Min(50, ((vocab//256)) + 1), 16, 16][256*Min(50, ((vocab//256)) + 1), 256, 1, 16]cpu" = torch.ops.aten.permute.default(view_1, [0, 1, 3, 2]);  view_1 = None

        # File: sampling_graph/primitives/head.py in largest_logits, code: best, bar = _select(_levelled(groups.amax(dim=-1), bar), k)
        amax_3: "f32[batch, Min(50, ((vocab//256)) + 1), 16][16*Min(50, ((vocab//256)) + 1), 16, 1]cpu" = torch.ops.aten.amax.default(permute, [-1])
        sym_stride_int_21: "Sym(16*Min(50, ((vocab//256)) + 1))" = torch.ops.aten.sym_stride.int(amax_3, 0)

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, Min(50, ((vocab//256)) + 1), 16][16*Min(50, ((vocab//256)) + 1), 16, 1]cpu" = torch.ops.aten.as_strided.default(amax_3, [arg2_1, sym_min, 16], [sym_stride_int_21, 16, 1]);  amax_3 = None

        # File: sampling_graph/primitives/head.py in _levelled, code: ordinals = to_ordinal(computed_once(logits).flatten(1))
        mul_168: "Sym(16*Min(50, ((vocab//256)) + 1))" = sym_min * 16;  sym_min = None
        view_2: "f32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.reshape.default(as_strided_4, [arg2_1, mul_168]);  as_strided_4 = mul_168 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_3: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.view.dtype(view_2, torch.int32);  view_2 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_7: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_3, 2147483647)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_7: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_3, 31);  view_3 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_8: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_7, rshift_7);  bitwise_and_7 = None
        sub_151: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_8, rshift_7);  bitwise_xor_8 = rshift_7 = None

        # File: sampling_graph/primitives/head.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_default_6: "i64[][]cpu" = torch.ops.aten.full.default([], 50, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        gt: "b8[][]cpu" = torch.ops.aten.gt.Scalar(full_default_6, sym_sum);  full_default_6 = None

        # File: sampling_graph/primitives/head.py in _select, code: return places, bar.masked_fill(is_short, -(2**31))
        full_default_7: "i32[][]cpu" = torch.ops.aten.full.default([], -2147483648, dtype = torch.int32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/head.py in _select, code: bar = values.amin(dim=-1, keepdim=True).clamp(min=1 - 2**31) - 1
        amin: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(getitem, [-1], True);  getitem = None
        clamp_min_1: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(amin, -2147483647);  amin = None
        sub_91: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_min_1, 1);  clamp_min_1 = None

        # File: sampling_graph/primitives/head.py in _select, code: return places, bar.masked_fill(is_short, -(2**31))
        where_2: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(gt, full_default_7, sub_91);  gt = full_default_7 = sub_91 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_2, [arg2_1, 1], [1, 1]);  where_2 = None

        # File: sampling_graph/primitives/head.py in _levelled, code: return ordinals.maximum(computed_once(bar)) if logits.is_cpu else ordinals
        maximum: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.maximum.default(sub_151, as_strided_5);  sub_151 = as_strided_5 = None

        # File: sampling_graph/primitives/head.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min_1: "Sym(Min(50, 16*Min(50, ((vocab//256)) + 1)))" = torch.sym_min(sym_stride_int_21, 50)
        topk_1 = torch.ops.aten.topk.default(maximum, sym_min_1, -1, True, False);  maximum = None
        getitem_2: "i32[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = topk_1[0]
        getitem_3: "i64[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = topk_1[1];  topk_1 = None

        # File: sampling_graph/primitives/head.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_3: "i64[][]cpu" = torch.ops.aten.full.default([], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_3 = None

        # File: sampling_graph/primitives/head.py in largest_logits, code: rows = torch.arange(best.shape[0], device=best.device)[:, None]
        iota_3: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_3, 1);  iota_3 = None

        # File: sampling_graph/primitives/head.py in largest_logits, code: finalists = groups[rows, best // _FOLD, best % _FOLD]
        div_1: "i64[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.div.Tensor_mode(getitem_3, 16, rounding_mode = 'floor')
        remainder: "i64[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.remainder.Scalar(getitem_3, 16);  getitem_3 = None
        index_1: "f32[batch, Min(50, 16*Min(50, ((vocab//256)) + 1)), 16][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 16, 1]cpu" = torch.ops.aten.index.Tensor(permute, [unsqueeze_6, div_1, remainder]);  permute = unsqueeze_6 = div_1 = remainder = None
        sym_stride_int_32: "Sym(16*Min(50, 16*Min(50, ((vocab//256)) + 1)))" = torch.ops.aten.sym_stride.int(index_1, 0)

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[batch, Min(50, 16*Min(50, ((vocab//256)) + 1)), 16][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 16, 1]cpu" = torch.ops.aten.as_strided.default(index_1, [arg2_1, sym_min_1, 16], [sym_stride_int_32, 16, 1]);  index_1 = sym_stride_int_32 = None

        # File: sampling_graph/primitives/head.py in _levelled, code: ordinals = to_ordinal(computed_once(logits).flatten(1))
        mul_220: "Sym(16*Min(50, 16*Min(50, ((vocab//256)) + 1)))" = sym_min_1 * 16;  sym_min_1 = None
        view_4: "f32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.reshape.default(as_strided_6, [arg2_1, mul_220]);  as_strided_6 = mul_220 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_5: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.view.dtype(view_4, torch.int32);  view_4 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_8: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_5, 2147483647)

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_8: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_5, 31);  view_5 = None

        # File: sampling_graph/primitives/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_9: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_8, rshift_8);  bitwise_and_8 = None
        sub_191: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_9, rshift_8);  bitwise_xor_9 = rshift_8 = None

        # File: sampling_graph/primitives/head.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_default_9: "i64[][]cpu" = torch.ops.aten.full.default([], 50, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        gt_1: "b8[][]cpu" = torch.ops.aten.gt.Scalar(full_default_9, sym_stride_int_21);  full_default_9 = sym_stride_int_21 = None

        # File: sampling_graph/primitives/head.py in _select, code: return places, bar.masked_fill(is_short, -(2**31))
        full_default_10: "i32[][]cpu" = torch.ops.aten.full.default([], -2147483648, dtype = torch.int32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/head.py in _select, code: bar = values.amin(dim=-1, keepdim=True).clamp(min=1 - 2**31) - 1
        amin_1: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(getitem_2, [-1], True);  getitem_2 = None
        clamp_min_2: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(amin_1, -2147483647);  amin_1 = None
        sub_163: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_min_2, 1);  clamp_min_2 = None

        # File: sampling_graph/primitives/head.py in _select, code: return places, bar.masked_fill(is_short, -(2**31))
        where_4: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(gt_1, full_default_10, sub_163);  gt_1 = full_default_10 = sub_163 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_7: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_4, [arg2_1, 1], [1, 1]);  where_4 = None

        # File: sampling_graph/primitives/head.py in _levelled, code: return ordinals.maximum(computed_once(bar)) if logits.is_cpu else ordinals
        maximum_1: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.maximum.default(sub_191, as_strided_7);  sub_191 = as_strided_7 = None

        # File: sampling_graph/primitives/head.py in largest_logits, code: return computed_once(from_ordinal(_levelled(finalists, bar).topk(k).values)), shortlist
        topk_2 = torch.ops.aten.topk.default(maximum_1, 50);  maximum_1 = None
        getitem_4: "i32[batch, 50][50, 1]cpu" = topk_2[0];  topk_2 = None

        # File: sampling_graph/primitives/candidates.py in keep_best, code: floor = threshold_in_head(self.head, weight(self.gaps(self.head)), target)
        full_4: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.full.default([arg2_1, 50], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_9: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.as_strided.default(full_4, [arg2_1, 50], [50, 1]);  full_4 = as_strided_9 = None

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_4: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.lt.Scalar(getitem_4, 0)

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_1: "i32[batch, 50][50, 1]cpu" = torch.ops.aten.abs.default(getitem_4);  getitem_4 = None
        view_6: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.view.dtype(abs_1, torch.float32);  abs_1 = None

        # File: sampling_graph/primitives/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.neg.default(view_6)
        where_5: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(lt_4, neg, view_6);  lt_4 = neg = view_6 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_8: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.as_strided.default(where_5, [arg2_1, 50], [50, 1]);  where_5 = None

        # File: sampling_graph/primitives/candidates.py in totals, code: last = self.head[:, -1:]
        slice_14: "f32[batch, 1][50, 1]cpu" = torch.ops.aten.slice.Tensor(as_strided_8, 1, -1, 9223372036854775807)

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/truncation.py in cut, code: p = per_row("top_p", self.p, candidates.logits).clamp(0, 1)
        clamp_min_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_10, 0);  unsqueeze_10 = None
        clamp_max_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_4, 1);  clamp_min_4 = None

        # File: sampling_graph/stages/truncation.py in cut, code: total = candidates.total(odds, rows=(p != 1) & ~candidates.greedy)
        ne_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_max_3, 1)

        # File: sampling_graph/primitives/candidates.py in of, code: return cls(logits, Blocks.of(logits), keys, ones, floor, greedy=ones < 0)
        full_default_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(unsqueeze_1, 1e-05)

        # File: sampling_graph/primitives/candidates.py in scaled, code: return replace(self, sharpness=sharpness, greedy=self.greedy | greedy, is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(full_default_4, lt_2);  full_default_4 = None

        # File: sampling_graph/stages/truncation.py in cut, code: total = candidates.total(odds, rows=(p != 1) & ~candidates.greedy)
        bitwise_not: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)
        bitwise_and_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ne_6, bitwise_not);  ne_6 = bitwise_not = None

        # File: sampling_graph/primitives/candidates.py in totals, code: bar = self.floor if rows is None else self.reject(~rows).floor
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_10);  bitwise_and_10 = None

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        full_default_17: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: is_on = (k > 0) & (k < candidates.vocab)
        gt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_2, 0)
        lt_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(unsqueeze_2, arg5_1);  arg5_1 = None
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(gt_3, lt_6);  gt_3 = lt_6 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: return candidates.keep_best(torch.ones_like, torch.where(is_on, k.float(), torch.inf))
        convert_element_type_4: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(unsqueeze_2, torch.float32)
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_9, convert_element_type_4, full_default_12);  bitwise_and_9 = convert_element_type_4 = full_default_12 = None

        # File: sampling_graph/primitives/candidates.py in keep_best, code: target = target.clamp(min=1e-6)
        clamp_min_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(where_7, 1e-06);  where_7 = None

        # File: sampling_graph/primitives/candidates.py in keep_best, code: return self.keep_logits(floor).reject(target.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min_3)

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        full_default_16: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/truncation.py in narrow, code: candidates = candidates.bounded(self.max_k).reject((k < 1) | (k > self.max_k))
        lt_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(unsqueeze_2, 1)
        gt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_2, 50);  unsqueeze_2 = None
        bitwise_or_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(lt_5, gt_2);  lt_5 = gt_2 = None

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        full_default_11: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/candidates.py in of, code: floor = ones * torch.finfo(torch.float32).min
        full_default_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        where_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or_1, full_default_11, full_default_2);  bitwise_or_1 = full_default_11 = full_default_2 = None

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: is_above = head[:, None, :] > head[:, :, None]
        unsqueeze_7: "f32[batch, 1, 50][50, 50, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_8, 1)
        unsqueeze_8: "f32[batch, 50, 1][50, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_8, 2)
        gt_4: "b8[batch, 50, 50][2500, 50, 1]cpu" = torch.ops.aten.gt.Tensor(unsqueeze_7, unsqueeze_8);  unsqueeze_7 = unsqueeze_8 = None

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: weight_above = torch.where(is_above, computed_once(weights)[:, None, :], 0).sum(dim=-1)
        full_default_13: "f32[batch, 1, 50][50, 50, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1, 50], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_14: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_9: "f32[batch, 50, 50][2500, 50, 1]cpu" = torch.ops.aten.where.self(gt_4, full_default_13, full_default_14);  gt_4 = full_default_13 = full_default_14 = None
        sum_1: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.sum.dim_IntList(where_9, [-1]);  where_9 = None

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: return torch.where(weight_above < target, head, torch.inf).amin(dim=-1, keepdim=True)
        lt_8: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.lt.Tensor(sum_1, clamp_min_3);  sum_1 = clamp_min_3 = None
        full_default_15: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_10: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(lt_8, as_strided_8, full_default_15);  lt_8 = full_default_15 = None
        amin_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(where_10, [-1], True);  where_10 = None

        # File: sampling_graph/primitives/blocks.py in of, code: return cls(logits, lanes, maxima, maxima.amax(dim=-1, keepdim=True))
        amax_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_2, [-1], True)

        # File: sampling_graph/primitives/candidates.py in keep_logits, code: floor = computed_once(self.floor.maximum(floor.minimum(self.top)))
        minimum: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(amin_2, amax_2);  amin_2 = None
        maximum_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(where_6, minimum);  where_6 = minimum = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(maximum_2, [arg2_1, 1], [1, 1]);  maximum_2 = None

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        where_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_16, as_strided_10);  isnan = full_default_16 = as_strided_10 = None
        where_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_1, full_default_17, where_11);  bitwise_not_1 = full_default_17 = None

        # File: sampling_graph/primitives/candidates.py in totals, code: ties = self._count(last.masked_fill(~(last >= bar), torch.nan))
        ge_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(slice_14, where_12)
        bitwise_not_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(ge_3);  ge_3 = None
        full_default_18: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_2, full_default_18, slice_14);  bitwise_not_2 = full_default_18 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_13, [arg2_1, 1], [1, 1]);  where_13 = None

        # File: sampling_graph/primitives/candidates.py in _count, code: live = self.blocks.maxima >= logit
        ge_4: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_2, as_strided_11)

        # File: sampling_graph/primitives/blocks.py in read_live, code: rows, blocks = live.float().nonzero().unbind(dim=1)
        convert_element_type_5: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(ge_4, torch.float32);  ge_4 = None
        nonzero: "i64[u0, 2][1, u0]cpu" = torch.ops.aten.nonzero.default(convert_element_type_5);  convert_element_type_5 = None
        sym_size_int_21: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0)
        ge_5: "Sym(u0 >= 0)" = sym_size_int_21 >= 0;  sym_size_int_21 = None
        _assert_scalar = torch.ops.aten._assert_scalar.default(ge_5, "Runtime assertion failed for expression u0 >= 0 on node 'ge_8'");  ge_5 = _assert_scalar = None
        unbind = torch.ops.aten.unbind.int(nonzero, 1);  nonzero = None
        getitem_6: "i64[u0][1]cpu" = unbind[0]
        getitem_7: "i64[u0][1]cpu" = unbind[1];  unbind = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        full_default_31: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/truncation.py in cut, code: return candidates.keep_best(odds, torch.where(p == 1, torch.inf, p * total))
        eq_352: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(clamp_max_3, 1)
        full_default_24: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/candidates.py in totals, code: is_listed = (self.head >= bar) & (self.head > last)
        ge_7: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_8, where_12);  where_12 = None
        gt_5: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_8, slice_14)
        bitwise_and_11: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_7, gt_5);  ge_7 = gt_5 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_332: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_8, amax_2)
        full_default_20: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_292: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_8, amax_2)

        # File: sampling_graph/primitives/candidates.py in of, code: ones = logits.new_ones((logits.shape[0], 1), dtype=torch.float32)
        full_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/candidates.py in scaled, code: sharpness = self.sharpness / torch.where(greedy, 1.0, temperature)
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_2, full_default_5, unsqueeze_1);  lt_2 = full_default_5 = unsqueeze_1 = None
        div: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(full_default_1, where_1);  full_default_1 = where_1 = None

        # File: sampling_graph/primitives/candidates.py in scaled, code: sharpness = computed_once(sharpness.clamp(1e-30, 1e30))
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min, 1e+30);  clamp_min = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg0_1, 1], [1, 1]);  clamp_max = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_366: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(sub_292, as_strided_3);  sub_292 = None
        where_15: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(eq_332, full_default_20, mul_366);  eq_332 = full_default_20 = mul_366 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_371: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(where_15, 1.4426950408889634);  where_15 = None
        exp2: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.exp2.default(mul_371);  mul_371 = None

        # File: sampling_graph/primitives/candidates.py in <listcomp>, code: torch.where(is_listed, some, 0).sum(dim=-1, keepdim=True)
        full_default_22: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_17: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(bitwise_and_11, exp2, full_default_22);  bitwise_and_11 = exp2 = full_default_22 = None
        sum_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(where_17, [-1], True);  where_17 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [part.new_zeros(live.shape).index_put((rows, blocks), part) for part in sums]
        full_5: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_7], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_333: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_7, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_330: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_7, 256)
        clamp_max_4: "i64[u0][1]cpu" = torch.ops.aten.clamp_max.default(mul_330, sub_101);  mul_330 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_268: "i64[u0][1]cpu" = torch.ops.aten.sub.Tensor(mul_333, clamp_max_4);  mul_333 = None
        convert_element_type_6: "f32[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sub_268, torch.float32);  sub_268 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_11: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 1);  convert_element_type_6 = None
        lt_9: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_1, unsqueeze_11);  unsqueeze_11 = None
        full_default_19: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_2: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)
        index_2: "bf16[u0, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_2, [getitem_6, clamp_max_4]);  unfold_2 = clamp_max_4 = None
        convert_element_type_7: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_2, torch.float32);  index_2 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_14: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_9, full_default_19, convert_element_type_7);  lt_9 = full_default_19 = convert_element_type_7 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_4: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_11, [arg2_1, sym_size_int_7]);  as_strided_11 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand[rows, blocks] for operand in operands])
        index_3: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_4, [getitem_6, getitem_7]);  expand_4 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_12: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_3, 1);  index_3 = None

        # File: sampling_graph/primitives/candidates.py in <lambda>, code: (ties,) = self.blocks.sums(lambda logits, each: [(logits == each).float()], live, logit)
        eq_320: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_14, unsqueeze_12);  where_14 = unsqueeze_12 = None
        convert_element_type_8: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(eq_320, torch.float32);  eq_320 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        sum_2: "f32[u0][1]cpu" = torch.ops.aten.sum.dim_IntList(convert_element_type_8, [-1]);  convert_element_type_8 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [part.new_zeros(live.shape).index_put((rows, blocks), part) for part in sums]
        index_put: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_5, [getitem_6, getitem_7], sum_2);  full_5 = getitem_6 = getitem_7 = sum_2 = None

        # File: sampling_graph/primitives/candidates.py in _count, code: return self.combined(ties.sum(dim=-1, keepdim=True), torch.sum)
        sum_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(index_put, [-1], True);  index_put = None

        # File: sampling_graph/primitives/candidates.py in <listcomp>, code: + torch.where(ties > 0, ties * one, 0)
        gt_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(sum_3, 0)

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_339: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Tensor(slice_14, amax_2)
        full_default_21: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_299: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(slice_14, amax_2);  slice_14 = None
        mul_377: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_299, as_strided_3);  sub_299 = None
        where_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_339, full_default_21, mul_377);  eq_339 = full_default_21 = mul_377 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_380: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(where_16, 1.4426950408889634);  where_16 = None
        exp2_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.exp2.default(mul_380);  mul_380 = None

        # File: sampling_graph/primitives/candidates.py in <listcomp>, code: + torch.where(ties > 0, ties * one, 0)
        mul_386: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sum_3, exp2_1);  sum_3 = exp2_1 = None
        full_default_23: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_18: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(gt_6, mul_386, full_default_23);  gt_6 = mul_386 = full_default_23 = None

        # File: sampling_graph/primitives/candidates.py in <listcomp>, code: torch.where(is_listed, some, 0).sum(dim=-1, keepdim=True)
        add_699: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(sum_4, where_18);  sum_4 = where_18 = None

        # File: sampling_graph/stages/truncation.py in cut, code: return candidates.keep_best(odds, torch.where(p == 1, torch.inf, p * total))
        mul_390: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max_3, add_699);  clamp_max_3 = add_699 = None
        where_19: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_352, full_default_24, mul_390);  eq_352 = full_default_24 = mul_390 = None

        # File: sampling_graph/primitives/candidates.py in keep_best, code: target = target.clamp(min=1e-6)
        clamp_min_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(where_19, 1e-06);  where_19 = None

        # File: sampling_graph/primitives/candidates.py in keep_best, code: return self.keep_logits(floor).reject(target.isnan())
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min_5)

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        full_default_28: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: is_above = head[:, None, :] > head[:, :, None]
        unsqueeze_13: "f32[batch, 1, 50][50, 50, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_8, 1)
        unsqueeze_14: "f32[batch, 50, 1][50, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_8, 2)
        gt_7: "b8[batch, 50, 50][2500, 50, 1]cpu" = torch.ops.aten.gt.Tensor(unsqueeze_13, unsqueeze_14);  unsqueeze_13 = unsqueeze_14 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_357: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_8, amax_2)
        full_default_25: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_316: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_8, amax_2)
        mul_397: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(sub_316, as_strided_3);  sub_316 = None
        where_20: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(eq_357, full_default_25, mul_397);  eq_357 = full_default_25 = mul_397 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_402: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(where_20, 1.4426950408889634);  where_20 = None
        exp2_2: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.exp2.default(mul_402);  mul_402 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_12: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.as_strided.default(exp2_2, [arg2_1, 50], [50, 1]);  exp2_2 = None

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: weight_above = torch.where(is_above, computed_once(weights)[:, None, :], 0).sum(dim=-1)
        unsqueeze_15: "f32[batch, 1, 50][50, 50, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_12, 1);  as_strided_12 = None
        full_default_26: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_21: "f32[batch, 50, 50][2500, 50, 1]cpu" = torch.ops.aten.where.self(gt_7, unsqueeze_15, full_default_26);  gt_7 = unsqueeze_15 = full_default_26 = None
        sum_5: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.sum.dim_IntList(where_21, [-1]);  where_21 = None

        # File: sampling_graph/primitives/threshold.py in threshold_in_head, code: return torch.where(weight_above < target, head, torch.inf).amin(dim=-1, keepdim=True)
        lt_10: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.lt.Tensor(sum_5, clamp_min_5);  sum_5 = clamp_min_5 = None
        full_default_27: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_22: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(lt_10, as_strided_8, full_default_27);  lt_10 = as_strided_8 = full_default_27 = None
        amin_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(where_22, [-1], True);  where_22 = None

        # File: sampling_graph/primitives/candidates.py in keep_logits, code: floor = computed_once(self.floor.maximum(floor.minimum(self.top)))
        minimum_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(amin_3, amax_2);  amin_3 = None
        maximum_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(where_11, minimum_1);  where_11 = minimum_1 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(maximum_3, [arg2_1, 1], [1, 1]);  maximum_3 = None

        # File: sampling_graph/primitives/candidates.py in reject, code: return replace(self, floor=self.floor.masked_fill(rows, torch.nan))
        where_23: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_1, full_default_28, as_strided_13);  isnan_1 = full_default_28 = as_strided_13 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        ge_9: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_2, where_23)

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_447: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_2, amax_2)
        full_default_29: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_400: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_2, amax_2)
        mul_503: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_400, as_strided_3);  sub_400 = None
        where_24: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(eq_447, full_default_29, mul_503);  eq_447 = full_default_29 = mul_503 = None

        # File: sampling_graph/arguments.py in per_row, code: return beside(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_18: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze, 1);  unsqueeze = None
        mul_10: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(add_18, -7046029254386353131);  add_18 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_10, 30)
        bitwise_and: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_10, bitwise_and);  mul_10 = bitwise_and = None
        mul_15: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_15, 27)
        bitwise_and_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_15, bitwise_and_1);  mul_15 = bitwise_and_1 = None
        mul_20: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_20, 31)
        bitwise_and_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_20, bitwise_and_2);  mul_20 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg0_1 = None

        # File: sampling_graph/primitives/noise.py in row_keys, code: return computed_once(mix(mix(seed) ^ position))
        bitwise_xor_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, full_default);  bitwise_xor_2 = full_default = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_61: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_27: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(add_61, -7046029254386353131);  add_61 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_27, 30)
        bitwise_and_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_27, bitwise_and_3);  mul_27 = bitwise_and_3 = None
        mul_32: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_32, 27)
        bitwise_and_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_32, bitwise_and_4);  mul_32 = bitwise_and_4 = None
        mul_37: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_37, 31)
        bitwise_and_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_37, bitwise_and_5);  mul_37 = bitwise_and_5 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(bitwise_xor_6, [arg2_1, 1], [1, 1]);  bitwise_xor_6 = None

        # File: sampling_graph/sample.py in seeded_keys, code: return noise.row_keys(seeds, positions)[:, 0]
        select: "i64[batch][1]cpu" = torch.ops.aten.select.int(as_strided, 1, 0);  as_strided = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_16: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(select, 1)
        bitwise_xor_10: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_16, 0);  unsqueeze_16 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_4: "i64[((vocab//256)) + 1][1]cpu" = torch.ops.prims.iota.default(sym_sum, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_11: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_10, iota_4);  bitwise_xor_10 = iota_4 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_806: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_11, 1);  bitwise_xor_11 = None
        mul_445: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_806, -7046029254386353131);  add_806 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_9: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_445, 30)
        bitwise_and_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_9, 17179869183);  rshift_9 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_445, bitwise_and_12);  mul_445 = bitwise_and_12 = None
        mul_454: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_12, -4658895280553007687);  bitwise_xor_12 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_454, 27)
        bitwise_and_13: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 137438953471);  rshift_10 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_13: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_454, bitwise_and_13);  mul_454 = bitwise_and_13 = None
        mul_463: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_13, -7723592293110705685);  bitwise_xor_13 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_463, 31)
        bitwise_and_14: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 8589934591);  rshift_11 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_14: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_463, bitwise_and_14);  mul_463 = bitwise_and_14 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_14, 1);  bitwise_xor_14 = None
        bitwise_and_15: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 9223372036854775807);  rshift_12 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_9: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_15, torch.float32);  bitwise_and_15 = None
        add_855: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_9, 0.5);  convert_element_type_9 = None
        mul_480: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_855, 1.0842021724855044e-19);  add_855 = None
        clamp_max_5: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_480, 0.9999999403953552);  mul_480 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(clamp_max_5);  clamp_max_5 = None
        log1p: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log1p.default(neg_1);  neg_1 = None
        neg_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log1p);  log1p = None
        log: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(neg_2);  neg_2 = None
        neg_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log);  log = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_14: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(neg_3, [arg2_1, sym_sum], [sym_sum, 1]);  neg_3 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = gap(maxima, blocks.top, sharpness) + gumbel
        add_895: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(where_24, as_strided_14);  where_24 = as_strided_14 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: least = computed_once(torch.where(maxima >= floor, least, -torch.inf))
        full_default_30: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_25: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(ge_9, add_895, full_default_30);  ge_9 = add_895 = full_default_30 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_15: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(where_25, [arg2_1, sym_size_int_7], [sym_sum, 1]);  where_25 = sym_sum = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_15, [-1], True)
        sub_416: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(amax_4, 5.6);  amax_4 = None
        where_26: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_31, sub_416);  full_default_31 = sub_416 = None
        gt_8: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_15, where_26);  where_26 = None

        # File: sampling_graph/primitives/blocks.py in read_live, code: rows, blocks = live.float().nonzero().unbind(dim=1)
        convert_element_type_10: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(gt_8, torch.float32);  gt_8 = None
        nonzero_1: "i64[u1, 2][1, u1]cpu" = torch.ops.aten.nonzero.default(convert_element_type_10);  convert_element_type_10 = None
        sym_size_int_27: "Sym(u1)" = torch.ops.aten.sym_size.int(nonzero_1, 0)
        ge_10: "Sym(u1 >= 0)" = sym_size_int_27 >= 0;  sym_size_int_27 = None
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(ge_10, "Runtime assertion failed for expression u1 >= 0 on node 'ge_9'");  ge_10 = _assert_scalar_1 = None
        unbind_1 = torch.ops.aten.unbind.int(nonzero_1, 1);  nonzero_1 = None
        getitem_8: "i64[u1][1]cpu" = unbind_1[0]
        getitem_9: "i64[u1][1]cpu" = unbind_1[1];  unbind_1 = None

        # File: sampling_graph/primitives/candidates.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_15: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, where_23)
        gt_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(as_strided_3, 0)
        bitwise_and_20: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_15, gt_9);  ge_15 = gt_9 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [part.new_zeros(live.shape).index_put((rows, blocks), part) for part in sums]
        full_6: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_7], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_536: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_9, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_533: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_9, 256)
        clamp_max_6: "i64[u1][1]cpu" = torch.ops.aten.clamp_max.default(mul_533, sub_101);  mul_533 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_435: "i64[u1][1]cpu" = torch.ops.aten.sub.Tensor(mul_536, clamp_max_6);  mul_536 = None
        convert_element_type_11: "f32[u1][1]cpu" = torch.ops.prims.convert_element_type.default(sub_435, torch.float32);  sub_435 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_17: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_11, 1);  convert_element_type_11 = None
        lt_11: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_1, unsqueeze_17);  unsqueeze_17 = None
        full_default_32: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_3: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)
        index_4: "bf16[u1, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_3, [getitem_8, clamp_max_6]);  unfold_3 = clamp_max_6 = None
        convert_element_type_12: "f32[u1, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_4, torch.float32);  index_4 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_27: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_11, full_default_32, convert_element_type_12);  lt_11 = full_default_32 = convert_element_type_12 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_7: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(where_23, [arg2_1, sym_size_int_7])

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand[rows, blocks] for operand in operands])
        index_7: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_7, [getitem_8, getitem_9]);  expand_7 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_20: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_7, 1);  index_7 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        ge_12: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_27, unsqueeze_20);  unsqueeze_20 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_5: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.expand.default(as_strided_2, [arg2_1, sym_size_int_7])

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand[rows, blocks] for operand in operands])
        index_5: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_5, [getitem_8, getitem_9]);  expand_5 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_18: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_5, 1);  index_5 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_506: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_27, unsqueeze_18)
        full_default_33: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_453: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_27, unsqueeze_18);  where_27 = unsqueeze_18 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: operands = tuple(operand.expand_as(live) for operand in operands)
        expand_6: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_3, [arg2_1, sym_size_int_7]);  sym_size_int_7 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: sums = _sum(terms, logits, [operand[rows, blocks] for operand in operands])
        index_6: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_6, [getitem_8, getitem_9]);  expand_6 = None

        # File: sampling_graph/primitives/blocks.py in <genexpr>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        unsqueeze_19: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_6, 1);  index_6 = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_562: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_453, unsqueeze_19);  sub_453 = unsqueeze_19 = None
        where_28: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_506, full_default_33, mul_562);  eq_506 = full_default_33 = mul_562 = None

        # File: sampling_graph/primitives/floats.py in odds, code: return (gaps * 1.4426950408889634).exp2()
        mul_567: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_28, 1.4426950408889634);  where_28 = None
        exp2_3: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_567);  mul_567 = None

        # File: sampling_graph/primitives/draw.py in _kept_odds, code: return [torch.where(logits >= floor, odds(gap(logits, top, sharpness)), 0)]
        full_default_34: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_29: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_12, exp2_3, full_default_34);  ge_12 = exp2_3 = full_default_34 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [term.sum(dim=-1) for term in terms(logits, *(each[..., None] for each in operands))]
        sum_6: "f32[u1][1]cpu" = torch.ops.aten.sum.dim_IntList(where_29, [-1]);  where_29 = None

        # File: sampling_graph/primitives/blocks.py in <listcomp>, code: return [part.new_zeros(live.shape).index_put((rows, blocks), part) for part in sums]
        index_put_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_6, [getitem_8, getitem_9], sum_6);  full_6 = getitem_8 = getitem_9 = sum_6 = None

        # File: sampling_graph/primitives/draw.py in _score_blocks, code: return least + mass.log()
        log_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(index_put_1);  index_put_1 = None
        add_1018: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_15, log_1);  as_strided_15 = log_1 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block_scores = torch.where(greedy, blocks.maxima, scores)
        where_30: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, as_strided_2, add_1018);  add_1018 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_30, -1, True);  where_30 = None

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_589: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_7: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_589, sub_101);  mul_589 = None

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        unsqueeze_22: "i64[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(clamp_max_7, 2);  clamp_max_7 = None

        # File: sampling_graph/primitives/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_6: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/primitives/blocks.py in read, code: token_ids = _first_lane_id(self.logits, blocks)[..., None] + lanes
        add_1046: "i64[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze_22, iota_6);  unsqueeze_22 = iota_6 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze_1: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(add_1046, 1);  add_1046 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        slice_22: "i64[batch, 1][256, 1]cpu" = torch.ops.aten.slice.Tensor(squeeze_1, 1, 0, 1)

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_598: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/primitives/blocks.py in _first_lane_id, code: return (blocks * BLOCK_SIZE).clamp(max=logits.shape[1] - BLOCK_SIZE)
        mul_595: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_595, sub_101);  mul_595 = sub_101 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_484: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(mul_598, clamp_max_8);  mul_598 = None
        convert_element_type_13: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sub_484, torch.float32);  sub_484 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        unsqueeze_23: "f32[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_13, 2);  convert_element_type_13 = None
        lt_12: "b8[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_1, unsqueeze_23);  as_strided_1 = unsqueeze_23 = None
        full_default_35: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_4: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1);  arg6_1 = None

        # File: sampling_graph/primitives/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_5: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_21: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_5, 1);  iota_5 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: window = logits.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_8: "bf16[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_4, [unsqueeze_21, clamp_max_8]);  unfold_4 = unsqueeze_21 = clamp_max_8 = None
        convert_element_type_14: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_8, torch.float32);  index_8 = None

        # File: sampling_graph/primitives/blocks.py in _read, code: return window.masked_fill(lanes < overlap[..., None], -torch.inf)
        where_31: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.where.self(lt_12, full_default_35, convert_element_type_14);  lt_12 = full_default_35 = convert_element_type_14 = None

        # File: sampling_graph/primitives/draw.py in <genexpr>, code: logits, token_ids = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(where_31, 1);  where_31 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        ge_14: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(squeeze, where_23)

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        gather: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(as_strided_2, 1, argmax);  as_strided_2 = argmax = None

        # File: sampling_graph/primitives/floats.py in gap, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_581: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(squeeze, gather)
        full_default_36: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_527: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(squeeze, gather);  gather = None
        mul_684: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_527, as_strided_3);  sub_527 = None
        where_32: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_581, full_default_36, mul_684);  eq_581 = full_default_36 = mul_684 = None

        # File: sampling_graph/primitives/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_24: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(select, 1);  select = None
        bitwise_xor_15: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_24, 4294967296);  unsqueeze_24 = None
        bitwise_xor_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_15, squeeze_1);  bitwise_xor_15 = squeeze_1 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_1107: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_16, 1);  bitwise_xor_16 = None
        mul_625: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_1107, -7046029254386353131);  add_1107 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_625, 30)
        bitwise_and_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 17179869183);  rshift_13 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_17: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_625, bitwise_and_16);  mul_625 = bitwise_and_16 = None
        mul_634: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_17, -4658895280553007687);  bitwise_xor_17 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_634, 27)
        bitwise_and_17: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_14, 137438953471);  rshift_14 = None

        # File: sampling_graph/primitives/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_18: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_634, bitwise_and_17);  mul_634 = bitwise_and_17 = None
        mul_643: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_18, -7723592293110705685);  bitwise_xor_18 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_15: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_643, 31)
        bitwise_and_18: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_15, 8589934591);  rshift_15 = None

        # File: sampling_graph/primitives/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_19: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_643, bitwise_and_18);  mul_643 = bitwise_and_18 = None

        # File: sampling_graph/primitives/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_19, 1);  bitwise_xor_19 = None
        bitwise_and_19: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_16, 9223372036854775807);  rshift_16 = None

        # File: sampling_graph/primitives/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_15: "f32[batch, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_19, torch.float32);  bitwise_and_19 = None
        add_1156: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_15, 0.5);  convert_element_type_15 = None
        mul_660: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_1156, 1.0842021724855044e-19);  add_1156 = None
        clamp_max_9: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(mul_660, 0.9999999403953552);  mul_660 = None

        # File: sampling_graph/primitives/noise.py in gumbel, code: return computed_once(-torch.log(-torch.log1p(-uniform(bits))))
        neg_4: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(clamp_max_9);  clamp_max_9 = None
        log1p_1: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log1p.default(neg_4);  neg_4 = None
        neg_5: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_2: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log.default(neg_5);  neg_5 = None
        neg_6: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log_2);  log_2 = None

        # File: sampling_graph/primitives/target.py in computed_once, code: return values.as_strided(values.shape, values.stride())
        as_strided_16: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.as_strided.default(neg_6, [arg2_1, 256], [256, 1]);  neg_6 = arg2_1 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = gap(logits, blocks.maxima.gather(1, block), sharpness) + gumbel
        add_1199: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(where_32, as_strided_16);  where_32 = as_strided_16 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: scores = torch.where(logits >= floor, scores, -torch.inf)
        full_default_37: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_33: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_14, add_1199, full_default_37);  ge_14 = add_1199 = full_default_37 = None

        # File: sampling_graph/primitives/draw.py in draw_in_shard, code: token = token_ids[:, :1] + torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_34: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(bitwise_or, squeeze, where_33);  bitwise_or = squeeze = where_33 = None
        argmax_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_34, -1, True);  where_34 = None
        add_1221: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(slice_22, argmax_1);  slice_22 = argmax_1 = None

        # File: sampling_graph/primitives/candidates.py in draw, code: return torch.where(self.valid, token_ids, 0)
        full_default_38: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_35: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_20, add_1221, full_default_38);  bitwise_and_20 = add_1221 = full_default_38 = None

        # File: sampling_graph/sample.py in sample_candidates, code: return SampleOutput(token_ids[:, 0], final.valid[:, 0], report, kept, state)
        select_1: "i64[batch][1]cpu" = torch.ops.aten.select.int(where_35, 1, 0);  where_35 = None

        # File: sampling_graph/primitives/candidates.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_16: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, where_23);  amax_2 = where_23 = None
        gt_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(as_strided_3, 0);  as_strided_3 = None
        bitwise_and_21: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_16, gt_10);  ge_16 = gt_10 = None

        # File: sampling_graph/sample.py in sample_candidates, code: return SampleOutput(token_ids[:, 0], final.valid[:, 0], report, kept, state)
        select_2: "b8[batch][1]cpu" = torch.ops.aten.select.int(bitwise_and_21, 1, 0);  bitwise_and_21 = None
        return (select_1, select_2)
