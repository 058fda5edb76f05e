# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "6d86d2812655"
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
# costs.bytes_read = "6*batch*vocab + 46*batch*floor(vocab/256) + 596*batch*Min(50, floor(vocab/256) + 1) + 108*batch*Min(50, 16*Min(50, floor(vocab/256) + 1)) + 3698*batch + 36*u0 + 36*u1 + 6144"
# costs.bytes_written = "46*batch*floor(vocab/256) + 76*batch*Min(50, floor(vocab/256) + 1) + 76*batch*Min(50, 16*Min(50, floor(vocab/256) + 1)) + 1491*batch + 20*u0 + 20*u1 + 1024"
# costs.temporary_bytes = "26*batch*floor(vocab/256) + 140*batch*Min(50, floor(vocab/256) + 1) + 140*batch*Min(50, 16*Min(50, floor(vocab/256) + 1)) + 1874*batch + 20*u0 + 20*u1 + 1024"
# costs.random_numbers = "batch*floor(vocab/256) + 257*batch"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "i64[batch][1]cpu", arg4_1: "f32[batch][1]cpu", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cpu", arg7_1: "i64[batch][1]cpu"):
        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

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
        sub_6: "Sym(256 - (Mod(vocab, 256)))" = 256 - mod;  mod = None
        lt: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided, sub_6);  sub_6 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: rest = padded[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf)
        full_default_1: "bf16[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.bfloat16, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_2: "bf16[batch, 256][vocab, 1]cpu" = torch.ops.aten.slice.Tensor(arg6_1, 1, -256, 9223372036854775807)
        where: "bf16[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(lt, full_default_1, slice_2);  lt = full_default_1 = slice_2 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: return torch.cat([whole, rest.amax(dim=-1, keepdim=True)], dim=1).float()
        amax_1: "bf16[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where, [-1], True);  where = None
        cat: "bf16[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.cat.default([amax, amax_1], 1);  amax = amax_1 = None
        convert_element_type_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(cat, torch.float32)
        sym_size_int_4: "Sym(((vocab//256)) + 1)" = torch.ops.aten.sym_size.int(cat, 1);  cat = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        floordiv: "Sym((vocab//256))" = arg5_1 // 256
        sym_sum: "Sym(((vocab//256)) + 1)" = torch.sym_sum((1, floordiv));  floordiv = None
        as_strided_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_1, [arg2_1, sym_size_int_4], [sym_sum, 1]);  convert_element_type_1 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view: "i32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.view.dtype(as_strided_1, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_8: "i32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view, 31);  view = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_8, rshift_6);  bitwise_and_8 = None
        sub_90: "i32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/backends/head.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min: "Sym(Min(50, ((vocab//256)) + 1))" = torch.sym_min(sym_sum, 50)
        topk = torch.ops.aten.topk.default(sub_90, sym_min, -1, True, False);  sub_90 = None
        getitem: "i32[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = topk[0]
        getitem_1: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = topk[1];  topk = None

        # File: sampling_graph/backends/head.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_3: "i64[][]cpu" = torch.ops.aten.full.default([], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_3 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_116: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_111: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256);  getitem_1 = None
        sub_109: "Sym(vocab - 256)" = arg5_1 - 256
        clamp_max_1: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.clamp_max.default(mul_111, sub_109);  mul_111 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_114: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.sub.Tensor(mul_116, clamp_max_1);  mul_116 = None
        convert_element_type_2: "f32[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.prims.convert_element_type.default(sub_114, torch.float32);  sub_114 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_4: "f32[batch, Min(50, ((vocab//256)) + 1), 1][Min(50, ((vocab//256)) + 1), 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_2, 2);  convert_element_type_2 = None
        lt_4: "b8[batch, Min(50, ((vocab//256)) + 1), 256][256*Min(50, ((vocab//256)) + 1), 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_4);  unsqueeze_4 = None
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_1: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_1, 1);  iota_1 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index: "bf16[batch, Min(50, ((vocab//256)) + 1), 256][256*Min(50, ((vocab//256)) + 1), 256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_1, [unsqueeze_3, clamp_max_1]);  unfold_1 = unsqueeze_3 = clamp_max_1 = None
        convert_element_type_3: "f32[batch, Min(50, ((vocab//256)) + 1), 256][256*Min(50, ((vocab//256)) + 1), 256, 1]cpu" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_4: "f32[batch, Min(50, ((vocab//256)) + 1), 256][256*Min(50, ((vocab//256)) + 1), 256, 1]cpu" = torch.ops.aten.where.self(lt_4, full_default_9, convert_element_type_3);  lt_4 = full_default_9 = convert_element_type_3 = None

        # File: sampling_graph/backends/head.py in largest_logits, code: groups = logits.unflatten(2, (_GROUP_SIZE, BLOCK_SIZE // _GROUP_SIZE)).transpose(2, 3)
        view_1: "f32[batch, Min(50, ((vocab//256)) + 1), 16, 16][256*Min(50, ((vocab//256)) + 1), 256, 16, 1]cpu" = torch.ops.aten.reshape.default(where_4, [arg2_1, sym_min, 16, 16]);  where_4 = None
        permute: "f32[batch, Min(50, ((vocab//256)) + 1), 16, 16][256*Min(50, ((vocab//256)) + 1), 256, 1, 16]cpu" = torch.ops.aten.permute.default(view_1, [0, 1, 3, 2]);  view_1 = None

        # File: sampling_graph/backends/head.py in largest_logits, code: best, bound = _select(ordinals(groups.amax(dim=-1), bound), k)
        amax_3: "f32[batch, Min(50, ((vocab//256)) + 1), 16][16*Min(50, ((vocab//256)) + 1), 16, 1]cpu" = torch.ops.aten.amax.default(permute, [-1])
        sym_stride_int_21: "Sym(16*Min(50, ((vocab//256)) + 1))" = torch.ops.aten.sym_stride.int(amax_3, 0)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, Min(50, ((vocab//256)) + 1), 16][16*Min(50, ((vocab//256)) + 1), 16, 1]cpu" = torch.ops.aten.as_strided.default(amax_3, [arg2_1, sym_min, 16], [sym_stride_int_21, 16, 1]);  amax_3 = None

        # File: sampling_graph/backends/head.py in ordinals, code: return prepare(to_ordinal(blocks.stored(logits).flatten(1)), bound)
        mul_170: "Sym(16*Min(50, ((vocab//256)) + 1))" = sym_min * 16;  sym_min = None
        view_2: "f32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.reshape.default(as_strided_2, [arg2_1, mul_170]);  as_strided_2 = mul_170 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_3: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.view.dtype(view_2, torch.int32);  view_2 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_9: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_3, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_7: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_3, 31);  view_3 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_8: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_9, rshift_7);  bitwise_and_9 = None
        sub_159: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_8, rshift_7);  bitwise_xor_8 = rshift_7 = None

        # File: sampling_graph/backends/head.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_default_7: "i64[][]cpu" = torch.ops.aten.full.default([], 50, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        gt_1: "b8[][]cpu" = torch.ops.aten.gt.Scalar(full_default_7, sym_sum);  full_default_7 = None

        # File: sampling_graph/backends/head.py in _select, code: return places, bound.masked_fill(is_short, -(2**31))
        full_default_8: "i32[][]cpu" = torch.ops.aten.full.default([], -2147483648, dtype = torch.int32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/head.py in _select, code: bound = values.amin(dim=-1, keepdim=True).clamp(min=1 - 2**31) - 1
        amin: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(getitem, [-1], True);  getitem = None
        clamp_min_2: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(amin, -2147483647);  amin = None
        sub_99: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_min_2, 1);  clamp_min_2 = None

        # File: sampling_graph/backends/head.py in _select, code: return places, bound.masked_fill(is_short, -(2**31))
        where_3: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(gt_1, full_default_8, sub_99);  gt_1 = full_default_8 = sub_99 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_3: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_3, [arg2_1, 1], [1, 1]);  where_3 = None

        # File: sampling_graph/backends/cpu.py in _prepare_topk, code: return ordinals.maximum(Cpu.stored(bound))
        maximum: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.maximum.default(sub_159, as_strided_3);  sub_159 = as_strided_3 = None

        # File: sampling_graph/backends/head.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min_1: "Sym(Min(50, 16*Min(50, ((vocab//256)) + 1)))" = torch.sym_min(sym_stride_int_21, 50)
        topk_1 = torch.ops.aten.topk.default(maximum, sym_min_1, -1, True, False);  maximum = None
        getitem_2: "i32[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = topk_1[0]
        getitem_3: "i64[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = topk_1[1];  topk_1 = None

        # File: sampling_graph/backends/head.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_4: "i64[][]cpu" = torch.ops.aten.full.default([], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_4 = None

        # File: sampling_graph/backends/head.py in largest_logits, code: rows = torch.arange(best.shape[0], device=best.device)[:, None]
        iota_3: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_3, 1);  iota_3 = None

        # File: sampling_graph/backends/head.py in largest_logits, code: finalists = groups[rows, best // _GROUP_SIZE, best % _GROUP_SIZE]
        div_1: "i64[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.div.Tensor_mode(getitem_3, 16, rounding_mode = 'floor')
        remainder: "i64[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.remainder.Scalar(getitem_3, 16);  getitem_3 = None
        index_1: "f32[batch, Min(50, 16*Min(50, ((vocab//256)) + 1)), 16][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 16, 1]cpu" = torch.ops.aten.index.Tensor(permute, [unsqueeze_6, div_1, remainder]);  permute = unsqueeze_6 = div_1 = remainder = None
        sym_stride_int_32: "Sym(16*Min(50, 16*Min(50, ((vocab//256)) + 1)))" = torch.ops.aten.sym_stride.int(index_1, 0)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, Min(50, 16*Min(50, ((vocab//256)) + 1)), 16][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 16, 1]cpu" = torch.ops.aten.as_strided.default(index_1, [arg2_1, sym_min_1, 16], [sym_stride_int_32, 16, 1]);  index_1 = sym_stride_int_32 = None

        # File: sampling_graph/backends/head.py in ordinals, code: return prepare(to_ordinal(blocks.stored(logits).flatten(1)), bound)
        mul_222: "Sym(16*Min(50, 16*Min(50, ((vocab//256)) + 1)))" = sym_min_1 * 16;  sym_min_1 = None
        view_4: "f32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.reshape.default(as_strided_4, [arg2_1, mul_222]);  as_strided_4 = mul_222 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_5: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.view.dtype(view_4, torch.int32);  view_4 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_10: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_5, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_8: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_5, 31);  view_5 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_9: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_10, rshift_8);  bitwise_and_10 = None
        sub_199: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_9, rshift_8);  bitwise_xor_9 = rshift_8 = None

        # File: sampling_graph/backends/head.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_default_10: "i64[][]cpu" = torch.ops.aten.full.default([], 50, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        gt_2: "b8[][]cpu" = torch.ops.aten.gt.Scalar(full_default_10, sym_stride_int_21);  full_default_10 = sym_stride_int_21 = None

        # File: sampling_graph/backends/head.py in _select, code: return places, bound.masked_fill(is_short, -(2**31))
        full_default_11: "i32[][]cpu" = torch.ops.aten.full.default([], -2147483648, dtype = torch.int32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/head.py in _select, code: bound = values.amin(dim=-1, keepdim=True).clamp(min=1 - 2**31) - 1
        amin_1: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(getitem_2, [-1], True);  getitem_2 = None
        clamp_min_3: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(amin_1, -2147483647);  amin_1 = None
        sub_171: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_min_3, 1);  clamp_min_3 = None

        # File: sampling_graph/backends/head.py in _select, code: return places, bound.masked_fill(is_short, -(2**31))
        where_5: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(gt_2, full_default_11, sub_171);  gt_2 = full_default_11 = sub_171 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_5, [arg2_1, 1], [1, 1]);  where_5 = None

        # File: sampling_graph/backends/cpu.py in _prepare_topk, code: return ordinals.maximum(Cpu.stored(bound))
        maximum_1: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.maximum.default(sub_199, as_strided_5);  sub_199 = as_strided_5 = None

        # File: sampling_graph/backends/head.py in largest_logits, code: return blocks.stored(from_ordinal(ordinals(finalists, bound).topk(k).values)), shortlist
        topk_2 = torch.ops.aten.topk.default(maximum_1, 50);  maximum_1 = None
        getitem_4: "i32[batch, 50][50, 1]cpu" = topk_2[0];  topk_2 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_5: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.lt.Scalar(getitem_4, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_1: "i32[batch, 50][50, 1]cpu" = torch.ops.aten.abs.default(getitem_4);  getitem_4 = None
        view_6: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.view.dtype(abs_1, torch.float32);  abs_1 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.neg.default(view_6)
        where_6: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(lt_5, neg, view_6);  lt_5 = neg = view_6 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_6: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.as_strided.default(where_6, [arg2_1, 50], [50, 1]);  where_6 = None

        # File: sampling_graph/backends/local.py in exact_totals, code: last = self.head[:, -1:]
        slice_12: "f32[batch, 1][50, 1]cpu" = torch.ops.aten.slice.Tensor(as_strided_6, 1, -1, 9223372036854775807)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_7, 0);  unsqueeze_7 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_5, 1);  clamp_min_5 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max_3)

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        full_default_17: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: candidates = candidates.bounded(self.max_k).reject((k < 1) | (k > self.max_k))
        lt_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(unsqueeze_2, 1)
        gt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_2, 50)
        bitwise_or_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(lt_6, gt_3);  lt_6 = gt_3 = None

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min)

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_5, full_default_4);  isnan = full_default_5 = full_default_4 = None
        where_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or_1, full_default_12, where_1);  bitwise_or_1 = full_default_12 = where_1 = None

        # File: sampling_graph/backends/search.py in search_head, code: is_enough = torch.arange(1, head.shape[1] + 1, device=head.device) >= search.target
        iota_4: "i64[50][1]cpu" = torch.ops.prims.iota.default(50, start = 1, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_default_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(clamp_min, 1e-05)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_min, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(lt_3, ne_1);  lt_3 = None

        # File: sampling_graph/core/candidates.py in greedy_in, code: return replace(self, greedy=self.greedy | self._active(rows), is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(full_default_2, bitwise_and_6);  full_default_2 = bitwise_and_6 = None

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/stages/truncation.py in <lambda>, code: k: Annotated[int | Tensor, Integer("top_k", off=0, on=lambda k: k > 0)]
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_2, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_1, gt);  bitwise_not_1 = None

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._keep_weight("count", k.float().masked_fill(k >= self.vocab, torch.inf))
        ge_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(unsqueeze_2, arg5_1)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        convert_element_type_4: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(unsqueeze_2, torch.float32);  unsqueeze_2 = None
        where_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ge_3, full_default_13, convert_element_type_4);  ge_3 = full_default_13 = convert_element_type_4 = None

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        clamp_min_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(where_8, 1e-10);  where_8 = None
        full_default_14: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_11, clamp_min_4, full_default_14);  bitwise_and_11 = clamp_min_4 = full_default_14 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_9, [arg2_1, 1], [1, 1]);  where_9 = None

        # File: sampling_graph/backends/search.py in search_head, code: is_enough = torch.arange(1, head.shape[1] + 1, device=head.device) >= search.target
        ge_4: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.ge.Tensor(iota_4, as_strided_10);  iota_4 = as_strided_10 = None

        # File: sampling_graph/backends/search.py in search_head, code: return torch.where(is_enough, head, -torch.inf).amax(dim=-1, keepdim=True)
        full_default_15: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_10: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(ge_4, as_strided_6, full_default_15);  ge_4 = full_default_15 = None
        amax_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_10, [-1], True);  where_10 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_1, [-1], True)

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least.minimum(self.window.top if self.spared is None else self.spared)
        minimum: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(amax_4, amax_2);  amax_4 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least if self.active is None else least.where(self.active, -torch.inf)
        full_default_16: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(gt, minimum, full_default_16);  gt = minimum = full_default_16 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: return replace(self._with_floor(self.window.floor.maximum(least)), is_cut=True)
        maximum_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(where_7, where_11);  where_7 = where_11 = None

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        where_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_1, full_default_17, maximum_2);  isnan_1 = full_default_17 = maximum_2 = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        ge_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, where_12)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_default_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), temperature, 1)
        bitwise_not: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne_1);  bitwise_not = ne_1 = None

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), temperature, 1)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_7, clamp_min, full_default_6);  bitwise_and_7 = clamp_min = full_default_6 = None

        # File: sampling_graph/core/candidates.py in scaled, code: sharpness = (self.window.sharpness / temperature).clamp(1e-30, 1e30)
        div: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(full_default_3, where_2);  full_default_3 = where_2 = None
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_1, 1e+30);  clamp_min_1 = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        gt_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_5, gt_4);  ge_5 = gt_4 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: is_read = self._active(self.valid & ~self.greedy)
        bitwise_not_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)
        bitwise_and_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_12, bitwise_not_2);  bitwise_and_12 = bitwise_not_2 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_max_3, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_14: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_13, ne_7);  bitwise_and_13 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return replace(self.window, floor=self.window.floor.where(is_read, torch.nan)), is_read
        full_default_18: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_14, where_12, full_default_18);  bitwise_and_14 = full_default_18 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_13, [arg2_1, 1], [1, 1]);  where_13 = None

        # File: sampling_graph/backends/local.py in exact_totals, code: at_last = replace(window, floor=last.masked_fill(~(last >= window.floor), torch.nan))
        ge_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(slice_12, as_strided_13)
        bitwise_not_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(ge_6);  ge_6 = None
        full_default_19: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_3, full_default_19, slice_12);  bitwise_not_3 = full_default_19 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_14, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_7: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_14);  as_strided_14 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_5: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(ge_7, torch.float32);  ge_7 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero: "i64[u0, 2][1, u0]cpu" = torch.ops.aten.nonzero.default(convert_element_type_5);  convert_element_type_5 = None
        sym_size_int_19: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0)
        ge_8: "Sym(u0 >= 0)" = sym_size_int_19 >= 0;  sym_size_int_19 = None
        _assert_scalar = torch.ops.aten._assert_scalar.default(ge_8, "Runtime assertion failed for expression u0 >= 0 on node 'ge_13'");  ge_8 = _assert_scalar = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind = torch.ops.aten.unbind.int(nonzero, 1);  nonzero = None
        getitem_6: "i64[u0][1]cpu" = unbind[0]
        getitem_7: "i64[u0][1]cpu" = unbind[1];  unbind = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        full_default_36: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in keep_mass, code: likely = self.keep_odds((1 - share) * mass / (2 * self.vocab))
        sub_326: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(1, clamp_max_3)

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.head > last, 0).sum(dim=-1, keepdim=True) + ties // UNIT * each[:, -1:]
        gt_5: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_6, slice_12);  slice_12 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_10: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_6, as_strided_13);  as_strided_13 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_352: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_6, as_strided_11)
        full_default_21: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_302: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_6, as_strided_11);  as_strided_11 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        mul_350: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(sub_302, as_strided_12);  sub_302 = as_strided_12 = None
        where_16: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(eq_352, full_default_21, mul_350);  eq_352 = full_default_21 = mul_350 = None

        # File: sampling_graph/backends/window.py in odds, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_355: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(where_16, 1.4426950408889634);  where_16 = None
        exp2: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.exp2.default(mul_355);  mul_355 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        full_default_22: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_17: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(ge_10, exp2, full_default_22);  ge_10 = exp2 = full_default_22 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_18: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.as_strided.default(where_17, [arg2_1, 50], [50, 1]);  where_17 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_368: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(as_strided_18, 274877906944);  as_strided_18 = None
        round_1: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.round.default(mul_368);  mul_368 = None
        convert_element_type_10: "i64[batch, 50][50, 1]cpu" = torch.ops.prims.convert_element_type.default(round_1, torch.int64);  round_1 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.head > last, 0).sum(dim=-1, keepdim=True) + ties // UNIT * each[:, -1:]
        full_default_23: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_18: "i64[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(gt_5, convert_element_type_10, full_default_23);  gt_5 = full_default_23 = None
        sum_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(where_18, [-1], True);  where_18 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_5: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_4], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_308: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_7, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_305: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_7, 256)
        clamp_max_4: "i64[u0][1]cpu" = torch.ops.aten.clamp_max.default(mul_305, sub_109);  mul_305 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_270: "i64[u0][1]cpu" = torch.ops.aten.sub.Tensor(mul_308, clamp_max_4);  mul_308 = None
        convert_element_type_6: "f32[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sub_270, torch.float32);  sub_270 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_8: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 1);  convert_element_type_6 = None
        lt_7: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_8);  unsqueeze_8 = None
        full_default_20: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_2: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)
        index_2: "bf16[u0, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_2, [getitem_6, clamp_max_4]);  unfold_2 = clamp_max_4 = None
        convert_element_type_7: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_2, torch.float32);  index_2 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_15: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_7, full_default_20, convert_element_type_7);  lt_7 = full_default_20 = convert_element_type_7 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_14, [arg2_1, 1], [1, 1]);  where_14 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_6: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_17, [arg2_1, sym_size_int_4]);  as_strided_17 = None
        index_3: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_6, [getitem_6, getitem_7]);  expand_6 = None
        unsqueeze_9: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_3, 1);  index_3 = None

        # File: sampling_graph/backends/local.py in <lambda>, code: (ties,) = self._add(lambda logits, own: [(logits == own.floor).float()], "count", at_last)
        eq_341: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_15, unsqueeze_9);  where_15 = unsqueeze_9 = None
        convert_element_type_8: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(eq_341, torch.float32);  eq_341 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "count": lambda each: each.sum(dim=-1).long() * UNIT,
        sum_1: "f32[u0][1]cpu" = torch.ops.aten.sum.dim_IntList(convert_element_type_8, [-1]);  convert_element_type_8 = None
        convert_element_type_9: "i64[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sum_1, torch.int64);  sum_1 = None
        mul_340: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(convert_element_type_9, 274877906944);  convert_element_type_9 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_5, [getitem_6, getitem_7], mul_340);  full_5 = getitem_6 = getitem_7 = mul_340 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(index_put, [-1], True);  index_put = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.head > last, 0).sum(dim=-1, keepdim=True) + ties // UNIT * each[:, -1:]
        div_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor_mode(sum_2, 274877906944, rounding_mode = 'floor');  sum_2 = None
        slice_14: "i64[batch, 1][50, 1]cpu" = torch.ops.aten.slice.Tensor(convert_element_type_10, 1, -1, 9223372036854775807);  convert_element_type_10 = None
        mul_384: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(div_2, slice_14);  div_2 = slice_14 = None
        add_697: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(sum_3, mul_384);  sum_3 = mul_384 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_11: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(add_697, torch.float32);  add_697 = None
        div_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(convert_element_type_11, 274877906944);  convert_element_type_11 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_19: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(div_3, [arg2_1, 1], [1, 1]);  div_3 = None

        # File: sampling_graph/core/candidates.py in _weigh, code: return self.backend.totals(self._window_to_read()[0], weight)[0].clamp(min=1)
        clamp_min_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(as_strided_19, 1);  as_strided_19 = None

        # File: sampling_graph/core/candidates.py in keep_mass, code: likely = self.keep_odds((1 - share) * mass / (2 * self.vocab))
        mul_392: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_326, clamp_min_6);  sub_326 = None
        mul_394: "Sym(2*vocab)" = 2 * arg5_1;  arg5_1 = None
        div_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(mul_392, mul_394);  mul_392 = mul_394 = None

        # File: sampling_graph/backends/window.py in logit_at_odds, code: return self.logit_at_gap(odds.log())
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(div_4);  div_4 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: offset = gap / self.sharpness
        div_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(log, clamp_max);  log = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        eq_403: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(div_5, -inf)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = self.top + offset
        add_728: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(amax_2, div_5)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        sub_333: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_728, amax_2)
        lt_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Tensor(sub_333, div_5);  sub_333 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_7: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(add_728, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_15: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_7, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_9: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_7, 31);  view_7 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_10: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_15, rshift_9);  bitwise_and_15 = None
        sub_341: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_10, rshift_9);  bitwise_xor_10 = rshift_9 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        add_756: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(sub_341, 1);  sub_341 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(add_756, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_2: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.abs.default(add_756);  add_756 = None
        view_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(abs_2, torch.float32);  abs_2 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(view_8)
        where_19: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_9, neg_1, view_8);  lt_9 = neg_1 = view_8 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        where_20: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_8, where_19, add_728);  lt_8 = where_19 = add_728 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        where_21: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_403, div_5, where_20);  eq_403 = div_5 = where_20 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least.minimum(self.window.top if self.spared is None else self.spared)
        minimum_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(where_21, amax_2);  where_21 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least if self.active is None else least.where(self.active, -torch.inf)
        full_default_24: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_22: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_7, minimum_1, full_default_24);  minimum_1 = full_default_24 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: return replace(self._with_floor(self.window.floor.maximum(least)), is_cut=True)
        maximum_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(where_12, where_22);  where_12 = where_22 = None

        # File: sampling_graph/backends/search.py in search_head, code: is_reached = head[:, None, :] >= head[:, :, None]
        unsqueeze_10: "f32[batch, 1, 50][50, 50, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_6, 1)
        unsqueeze_11: "f32[batch, 50, 1][50, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_6, 2)
        ge_11: "b8[batch, 50, 50][2500, 50, 1]cpu" = torch.ops.aten.ge.Tensor(unsqueeze_10, unsqueeze_11);  unsqueeze_10 = unsqueeze_11 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_20: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_422: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_6, as_strided_20)
        full_default_26: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_366: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_6, as_strided_20);  as_strided_20 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_21: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        mul_428: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(sub_366, as_strided_21);  sub_366 = as_strided_21 = None
        where_24: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(eq_422, full_default_26, mul_428);  eq_422 = full_default_26 = mul_428 = None

        # File: sampling_graph/backends/window.py in odds, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_433: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(where_24, 1.4426950408889634);  where_24 = None
        exp2_1: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.exp2.default(mul_433);  mul_433 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_24: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.as_strided.default(exp2_1, [arg2_1, 50], [50, 1]);  exp2_1 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_443: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(as_strided_24, 274877906944);  as_strided_24 = None
        round_2: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.round.default(mul_443);  mul_443 = None
        convert_element_type_12: "i64[batch, 50][50, 1]cpu" = torch.ops.prims.convert_element_type.default(round_2, torch.int64);  round_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_25: "i64[batch, 50][50, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_12, [arg2_1, 50], [50, 1]);  convert_element_type_12 = None

        # File: sampling_graph/backends/search.py in search_head, code: is_enough = torch.where(is_reached, units[:, None, :], 0).sum(dim=-1) >= search.needed
        unsqueeze_12: "i64[batch, 1, 50][50, 50, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_25, 1);  as_strided_25 = None
        full_default_27: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_25: "i64[batch, 50, 50][2500, 50, 1]cpu" = torch.ops.aten.where.self(ge_11, unsqueeze_12, full_default_27);  ge_11 = unsqueeze_12 = full_default_27 = None
        sum_4: "i64[batch, 50][50, 1]cpu" = torch.ops.aten.sum.dim_IntList(where_25, [-1]);  where_25 = None

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        bitwise_not_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_16: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_4, ne_7);  bitwise_not_4 = None

        # File: sampling_graph/core/candidates.py in keep_mass, code: return likely._keep_weight("mass", share * mass)
        mul_417: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max_3, clamp_min_6);  clamp_max_3 = clamp_min_6 = None

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        clamp_min_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(mul_417, 1e-10);  mul_417 = None
        full_default_25: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_23: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_16, clamp_min_7, full_default_25);  bitwise_and_16 = clamp_min_7 = full_default_25 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_23: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_23, [arg2_1, 1], [1, 1]);  where_23 = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        lt_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(as_strided_23, inf)

        # File: sampling_graph/backends/search.py in needed, code: units = (self.target.nan_to_num(0, 0).clamp(max=2**24 + 2) * UNIT).ceil().long()
        eq_448: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(as_strided_23, inf)
        full_default_30: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        eq_447: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(as_strided_23, -inf)
        full_default_29: "f32[][]cpu" = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        isnan_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(as_strided_23)
        full_default_28: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_26: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_2, full_default_28, as_strided_23);  isnan_2 = full_default_28 = as_strided_23 = None
        where_27: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_447, full_default_29, where_26);  eq_447 = full_default_29 = where_26 = None
        where_28: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_448, full_default_30, where_27);  eq_448 = full_default_30 = where_27 = None
        clamp_max_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(where_28, 16777218);  where_28 = None
        mul_474: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max_5, 274877906944);  clamp_max_5 = None
        ceil: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.ceil.default(mul_474);  mul_474 = None
        convert_element_type_13: "i64[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(ceil, torch.int64);  ceil = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        full_default_31: "i64[][]cpu" = torch.ops.aten.full.default([], 9223372036854775807, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_29: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_10, convert_element_type_13, full_default_31);  lt_10 = convert_element_type_13 = full_default_31 = None

        # File: sampling_graph/backends/search.py in search_head, code: is_enough = torch.where(is_reached, units[:, None, :], 0).sum(dim=-1) >= search.needed
        ge_12: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.ge.Tensor(sum_4, where_29);  sum_4 = where_29 = None

        # File: sampling_graph/backends/search.py in search_head, code: return torch.where(is_enough, head, -torch.inf).amax(dim=-1, keepdim=True)
        full_default_32: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_30: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(ge_12, as_strided_6, full_default_32);  ge_12 = as_strided_6 = full_default_32 = None
        amax_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_30, [-1], True);  where_30 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least.minimum(self.window.top if self.spared is None else self.spared)
        minimum_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(amax_5, amax_2);  amax_5 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least if self.active is None else least.where(self.active, -torch.inf)
        full_default_33: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_31: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_7, minimum_2, full_default_33);  ne_7 = minimum_2 = full_default_33 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: return replace(self._with_floor(self.window.floor.maximum(least)), is_cut=True)
        maximum_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(maximum_3, where_31);  maximum_3 = where_31 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_29: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(maximum_4, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        ge_14: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_29)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_27: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_529: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_1, as_strided_27)
        full_default_34: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_463: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_1, as_strided_27);  as_strided_27 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_28: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        mul_556: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_463, as_strided_28);  sub_463 = None
        where_32: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(eq_529, full_default_34, mul_556);  eq_529 = full_default_34 = mul_556 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], per_row("position", position, logits, torch.int64)[:, 0]
        select: "i64[batch][1]cpu" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_60: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(select, 1);  select = None
        mul_39: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_60, -7046029254386353131);  add_60 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_39, 30)
        bitwise_and: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_39, bitwise_and);  mul_39 = bitwise_and = None
        mul_44: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_44, 27)
        bitwise_and_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_44, bitwise_and_1);  mul_44 = bitwise_and_1 = None
        mul_49: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_49, 31)
        bitwise_and_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_49, bitwise_and_2);  mul_49 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg0_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], per_row("position", position, logits, torch.int64)[:, 0]
        select_1: "i64[batch][1]cpu" = torch.ops.aten.select.int(full_default, 1, 0);  full_default = None

        # File: sampling_graph/numerics/noise.py in row_keys, code: return mix(mix(seed) ^ position)
        bitwise_xor_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, select_1);  bitwise_xor_2 = select_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_89: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_56: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_89, -7046029254386353131);  add_89 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_56, 30)
        bitwise_and_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_56, bitwise_and_3);  mul_56 = bitwise_and_3 = None
        mul_61: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_61, 27)
        bitwise_and_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_61, bitwise_and_4);  mul_61 = bitwise_and_4 = None
        mul_66: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_66, 31)
        bitwise_and_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_66, bitwise_and_5);  mul_66 = bitwise_and_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_26: "i64[batch][1]cpu" = torch.ops.aten.as_strided.default(bitwise_xor_6, [arg2_1], [1]);  bitwise_xor_6 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_26, 1)
        bitwise_xor_11: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_13, 0);  unsqueeze_13 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_5: "i64[((vocab//256)) + 1][1]cpu" = torch.ops.prims.iota.default(sym_sum, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_11, iota_5);  bitwise_xor_11 = iota_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_952: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_12, 1);  bitwise_xor_12 = None
        mul_498: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_952, -7046029254386353131);  add_952 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_498, 30)
        bitwise_and_17: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 17179869183);  rshift_10 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_13: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_498, bitwise_and_17);  mul_498 = bitwise_and_17 = None
        mul_507: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_13, -4658895280553007687);  bitwise_xor_13 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_507, 27)
        bitwise_and_18: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 137438953471);  rshift_11 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_14: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_507, bitwise_and_18);  mul_507 = bitwise_and_18 = None
        mul_516: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_14, -7723592293110705685);  bitwise_xor_14 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_516, 31)
        bitwise_and_19: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 8589934591);  rshift_12 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_15: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_516, bitwise_and_19);  mul_516 = bitwise_and_19 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_15, 1);  bitwise_xor_15 = None
        bitwise_and_20: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 9223372036854775807);  rshift_13 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_14: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_20, torch.float32);  bitwise_and_20 = None
        add_1001: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_14, 0.5);  convert_element_type_14 = None
        mul_533: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_1001, 1.0842021724855044e-19);  add_1001 = None
        clamp_max_6: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_533, 0.9999999403953552);  mul_533 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(clamp_max_6);  clamp_max_6 = None
        log1p: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log1p.default(neg_2);  neg_2 = None
        neg_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log1p);  log1p = None
        log_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(neg_3);  neg_3 = None
        neg_4: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log_1);  log_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_30: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(neg_4, [arg2_1, sym_sum], [sym_sum, 1]);  neg_4 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: scores = window.gaps(maxima) + gumbel
        add_1041: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(where_32, as_strided_30);  where_32 = as_strided_30 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        full_default_35: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_33: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(ge_14, add_1041, full_default_35);  ge_14 = add_1041 = full_default_35 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_31: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(where_33, [arg2_1, sym_size_int_4], [sym_sum, 1]);  where_33 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_31, [-1], True)
        sub_479: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(amax_6, 5.6);  amax_6 = None
        where_34: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_36, sub_479);  full_default_36 = sub_479 = None
        gt_6: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_31, where_34);  where_34 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_15: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(gt_6, torch.float32);  gt_6 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero_1: "i64[u1, 2][1, u1]cpu" = torch.ops.aten.nonzero.default(convert_element_type_15);  convert_element_type_15 = None
        sym_size_int_26: "Sym(u1)" = torch.ops.aten.sym_size.int(nonzero_1, 0)
        ge_15: "Sym(u1 >= 0)" = sym_size_int_26 >= 0;  sym_size_int_26 = None
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(ge_15, "Runtime assertion failed for expression u1 >= 0 on node 'ge_14'");  ge_15 = _assert_scalar_1 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind_1 = torch.ops.aten.unbind.int(nonzero_1, 1);  nonzero_1 = None
        getitem_8: "i64[u1][1]cpu" = unbind_1[0]
        getitem_9: "i64[u1][1]cpu" = unbind_1[1];  unbind_1 = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        ge_20: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, maximum_4)
        gt_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_25: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_20, gt_7);  ge_20 = gt_7 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_6: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_4], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_583: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_9, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_580: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_9, 256)
        clamp_max_7: "i64[u1][1]cpu" = torch.ops.aten.clamp_max.default(mul_580, sub_109);  mul_580 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_492: "i64[u1][1]cpu" = torch.ops.aten.sub.Tensor(mul_583, clamp_max_7);  mul_583 = None
        convert_element_type_16: "f32[u1][1]cpu" = torch.ops.prims.convert_element_type.default(sub_492, torch.float32);  sub_492 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_14: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_16, 1);  convert_element_type_16 = None
        lt_11: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_14);  unsqueeze_14 = None
        full_default_37: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_3: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)
        index_4: "bf16[u1, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_3, [getitem_8, clamp_max_7]);  unfold_3 = clamp_max_7 = None
        convert_element_type_17: "f32[u1, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_4, torch.float32);  index_4 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_35: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_11, full_default_37, convert_element_type_17);  lt_11 = full_default_37 = convert_element_type_17 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_34: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_29, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_9: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_34, [arg2_1, sym_size_int_4]);  as_strided_34 = None
        index_7: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_9, [getitem_8, getitem_9]);  expand_9 = None
        unsqueeze_17: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_7, 1);  index_7 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        ge_17: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_35, unsqueeze_17);  unsqueeze_17 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_32: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_1, [arg2_1, sym_size_int_4], [sym_sum, 1]);  sym_sum = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_7: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.expand.default(as_strided_32, [arg2_1, sym_size_int_4]);  as_strided_32 = None
        index_5: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_7, [getitem_8, getitem_9]);  expand_7 = None
        unsqueeze_15: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_5, 1);  index_5 = None

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_599: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_35, unsqueeze_15)
        full_default_38: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_520: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_35, unsqueeze_15);  where_35 = unsqueeze_15 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_33: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_28, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_8: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_33, [arg2_1, sym_size_int_4]);  as_strided_33 = sym_size_int_4 = None
        index_6: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_8, [getitem_8, getitem_9]);  expand_8 = None
        unsqueeze_16: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_6, 1);  index_6 = None

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        mul_622: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_520, unsqueeze_16);  sub_520 = unsqueeze_16 = None
        where_36: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_599, full_default_38, mul_622);  eq_599 = full_default_38 = mul_622 = None

        # File: sampling_graph/backends/window.py in odds, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_627: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_36, 1.4426950408889634);  where_36 = None
        exp2_2: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_627);  mul_627 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        full_default_39: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_37: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_17, exp2_2, full_default_39);  ge_17 = exp2_2 = full_default_39 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "sum": lambda each: each.sum(dim=-1),
        sum_5: "f32[u1][1]cpu" = torch.ops.aten.sum.dim_IntList(where_37, [-1]);  where_37 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_6, [getitem_8, getitem_9], sum_5);  full_6 = getitem_8 = getitem_9 = sum_5 = None

        # File: sampling_graph/backends/draw.py in draw, code: block_scores = torch.where(greedy, blocks.maxima, least + masses.log())
        log_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(index_put_1);  index_put_1 = None
        add_1173: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_31, log_2);  as_strided_31 = log_2 = None
        where_38: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, as_strided_1, add_1173);  add_1173 = None

        # File: sampling_graph/backends/draw.py in draw, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_38, -1, True);  where_38 = None

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_668: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_9: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_668, sub_109);  mul_668 = None

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        unsqueeze_20: "i64[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(clamp_max_9, 2);  clamp_max_9 = None

        # File: sampling_graph/backends/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_7: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        add_1240: "i64[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze_20, iota_7);  unsqueeze_20 = iota_7 = None

        # File: sampling_graph/backends/draw.py in draw, code: token_ids = columns + blocks.first_id
        squeeze_1: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(add_1240, 1);  add_1240 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        slice_22: "i64[batch, 1][256, 1]cpu" = torch.ops.aten.slice.Tensor(squeeze_1, 1, 0, 1)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_652: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_649: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_649, sub_109);  mul_649 = sub_109 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_547: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(mul_652, clamp_max_8);  mul_652 = None
        convert_element_type_18: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sub_547, torch.float32);  sub_547 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_19: "f32[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_18, 2);  convert_element_type_18 = None
        lt_12: "b8[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_19);  as_strided = unsqueeze_19 = None
        full_default_40: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_4: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1);  arg6_1 = None

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_6: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_18: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_6, 1);  iota_6 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_8: "bf16[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_4, [unsqueeze_18, clamp_max_8]);  unfold_4 = unsqueeze_18 = clamp_max_8 = None
        convert_element_type_19: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_8, torch.float32);  index_8 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_39: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.where.self(lt_12, full_default_40, convert_element_type_19);  lt_12 = full_default_40 = convert_element_type_19 = None

        # File: sampling_graph/backends/draw.py in <genexpr>, code: logits, columns = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(where_39, 1);  where_39 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        ge_19: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(squeeze, as_strided_29);  as_strided_29 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        gather: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(as_strided_1, 1, argmax);  as_strided_1 = argmax = None

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_675: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(squeeze, gather)
        full_default_41: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_595: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(squeeze, gather);  gather = None
        mul_746: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_595, as_strided_28);  sub_595 = as_strided_28 = None
        where_40: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_675, full_default_41, mul_746);  eq_675 = full_default_41 = mul_746 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_21: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_26, 1);  as_strided_26 = None
        bitwise_xor_16: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_21, 4294967296);  unsqueeze_21 = None
        bitwise_xor_17: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_16, squeeze_1);  bitwise_xor_16 = squeeze_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_1266: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_17, 1);  bitwise_xor_17 = None
        mul_687: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_1266, -7046029254386353131);  add_1266 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_687, 30)
        bitwise_and_21: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_14, 17179869183);  rshift_14 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_18: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_687, bitwise_and_21);  mul_687 = bitwise_and_21 = None
        mul_696: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_18, -4658895280553007687);  bitwise_xor_18 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_15: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_696, 27)
        bitwise_and_22: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_15, 137438953471);  rshift_15 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_19: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_696, bitwise_and_22);  mul_696 = bitwise_and_22 = None
        mul_705: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_19, -7723592293110705685);  bitwise_xor_19 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_705, 31)
        bitwise_and_23: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_16, 8589934591);  rshift_16 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_20: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_705, bitwise_and_23);  mul_705 = bitwise_and_23 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_17: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_20, 1);  bitwise_xor_20 = None
        bitwise_and_24: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_17, 9223372036854775807);  rshift_17 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_20: "f32[batch, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_24, torch.float32);  bitwise_and_24 = None
        add_1315: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_20, 0.5);  convert_element_type_20 = None
        mul_722: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_1315, 1.0842021724855044e-19);  add_1315 = None
        clamp_max_10: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(mul_722, 0.9999999403953552);  mul_722 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_5: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(clamp_max_10);  clamp_max_10 = None
        log1p_1: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log1p.default(neg_5);  neg_5 = None
        neg_6: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_3: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log.default(neg_6);  neg_6 = None
        neg_7: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log_3);  log_3 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_35: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.as_strided.default(neg_7, [arg2_1, 256], [256, 1]);  neg_7 = arg2_1 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        add_1358: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(where_40, as_strided_35);  where_40 = as_strided_35 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        full_default_42: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_41: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_19, add_1358, full_default_42);  ge_19 = add_1358 = full_default_42 = None

        # File: sampling_graph/backends/draw.py in draw, code: lane = torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_42: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(bitwise_or, squeeze, where_41);  bitwise_or = squeeze = where_41 = None
        argmax_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_42, -1, True);  where_42 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        add_1380: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(slice_22, argmax_1);  slice_22 = argmax_1 = None

        # File: sampling_graph/core/candidates.py in draw, code: return self.backend.draw(self.window, self.greedy, self.keys, None).where(self.valid, 0)
        full_default_43: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_43: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_25, add_1380, full_default_43);  bitwise_and_25 = add_1380 = full_default_43 = None

        # File: sampling_graph/pipeline.py in run, code: return SampleOutput(token_ids[:, 0], valid[:, 0], logprobs, kept, state), final
        select_2: "i64[batch][1]cpu" = torch.ops.aten.select.int(where_43, 1, 0);  where_43 = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        ge_21: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, maximum_4);  amax_2 = maximum_4 = None
        gt_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0);  clamp_max = None
        bitwise_and_26: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_21, gt_8);  ge_21 = gt_8 = None

        # File: sampling_graph/pipeline.py in run, code: return SampleOutput(token_ids[:, 0], valid[:, 0], logprobs, kept, state), final
        select_3: "b8[batch][1]cpu" = torch.ops.aten.select.int(bitwise_and_26, 1, 0);  bitwise_and_26 = None
        return (select_2, select_3)
