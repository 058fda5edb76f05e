# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "93407593f0a2"
# arguments = [1, 2, 3, 0, 4]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["Min(50, ((vocab//256)) + 1) <= ((vocab//256)) + 1", "vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = ["nonzero", "nonzero"]
# fallbacks = ["aten.nonzero.default", "aten.nonzero.default", "aten.topk.default", "aten.topk.default", "aten.topk.default"]
# custom_calls = []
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
        sub_4: "Sym(256 - (Mod(vocab, 256)))" = 256 - mod;  mod = None
        lt: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided, sub_4);  sub_4 = None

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
        sub_88: "i32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/backends/leading.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min: "Sym(Min(50, ((vocab//256)) + 1))" = torch.sym_min(sym_sum, 50)
        topk = torch.ops.aten.topk.default(sub_88, sym_min, -1, True, False);  sub_88 = None
        getitem: "i32[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = topk[0]
        getitem_1: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = topk[1];  topk = None

        # File: sampling_graph/backends/leading.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_3: "i64[][]cpu" = torch.ops.aten.full.default([], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_3 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_114: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_109: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256);  getitem_1 = None
        sub_107: "Sym(vocab - 256)" = arg5_1 - 256
        clamp_max_1: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.clamp_max.default(mul_109, sub_107);  mul_109 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_112: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.sub.Tensor(mul_114, clamp_max_1);  mul_114 = None
        convert_element_type_2: "f32[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.prims.convert_element_type.default(sub_112, torch.float32);  sub_112 = None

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

        # File: sampling_graph/backends/leading.py in largest_logits, code: groups = logits.unflatten(2, (_GROUP_SIZE, BLOCK_SIZE // _GROUP_SIZE)).transpose(2, 3)
        view_1: "f32[batch, Min(50, ((vocab//256)) + 1), 16, 16][256*Min(50, ((vocab//256)) + 1), 256, 16, 1]cpu" = torch.ops.aten.reshape.default(where_4, [arg2_1, sym_min, 16, 16]);  where_4 = None
        permute: "f32[batch, Min(50, ((vocab//256)) + 1), 16, 16][256*Min(50, ((vocab//256)) + 1), 256, 1, 16]cpu" = torch.ops.aten.permute.default(view_1, [0, 1, 3, 2]);  view_1 = None

        # File: sampling_graph/backends/leading.py in largest_logits, code: best, bound = _select(ordinals(groups.amax(dim=-1), bound), k)
        amax_3: "f32[batch, Min(50, ((vocab//256)) + 1), 16][16*Min(50, ((vocab//256)) + 1), 16, 1]cpu" = torch.ops.aten.amax.default(permute, [-1])
        sym_stride_int_21: "Sym(16*Min(50, ((vocab//256)) + 1))" = torch.ops.aten.sym_stride.int(amax_3, 0)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, Min(50, ((vocab//256)) + 1), 16][16*Min(50, ((vocab//256)) + 1), 16, 1]cpu" = torch.ops.aten.as_strided.default(amax_3, [arg2_1, sym_min, 16], [sym_stride_int_21, 16, 1]);  amax_3 = None

        # File: sampling_graph/backends/leading.py in ordinals, code: return prepare(to_ordinal(blocks.stored(logits).flatten(1)), bound)
        mul_168: "Sym(16*Min(50, ((vocab//256)) + 1))" = sym_min * 16;  sym_min = None
        view_2: "f32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.reshape.default(as_strided_2, [arg2_1, mul_168]);  as_strided_2 = mul_168 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_3: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.view.dtype(view_2, torch.int32);  view_2 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_9: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_3, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_7: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_3, 31);  view_3 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_8: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_9, rshift_7);  bitwise_and_9 = None
        sub_157: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_8, rshift_7);  bitwise_xor_8 = rshift_7 = None

        # File: sampling_graph/backends/leading.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_default_7: "i64[][]cpu" = torch.ops.aten.full.default([], 50, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        gt_1: "b8[][]cpu" = torch.ops.aten.gt.Scalar(full_default_7, sym_sum);  full_default_7 = None

        # File: sampling_graph/backends/leading.py in _select, code: return places, bound.masked_fill(is_short, -(2**31))
        full_default_8: "i32[][]cpu" = torch.ops.aten.full.default([], -2147483648, dtype = torch.int32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/leading.py in _select, code: bound = values.amin(dim=-1, keepdim=True).clamp(min=1 - 2**31) - 1
        amin: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(getitem, [-1], True);  getitem = None
        clamp_min_2: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(amin, -2147483647);  amin = None
        sub_97: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_min_2, 1);  clamp_min_2 = None

        # File: sampling_graph/backends/leading.py in _select, code: return places, bound.masked_fill(is_short, -(2**31))
        where_3: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(gt_1, full_default_8, sub_97);  gt_1 = full_default_8 = sub_97 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_3: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_3, [arg2_1, 1], [1, 1]);  where_3 = None

        # File: sampling_graph/backends/cpu.py in _prepare_topk, code: return ordinals.maximum(Cpu.stored(bound))
        maximum: "i32[batch, 16*Min(50, ((vocab//256)) + 1)][16*Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.maximum.default(sub_157, as_strided_3);  sub_157 = as_strided_3 = None

        # File: sampling_graph/backends/leading.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min_1: "Sym(Min(50, 16*Min(50, ((vocab//256)) + 1)))" = torch.sym_min(sym_stride_int_21, 50)
        topk_1 = torch.ops.aten.topk.default(maximum, sym_min_1, -1, True, False);  maximum = None
        getitem_2: "i32[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = topk_1[0]
        getitem_3: "i64[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = topk_1[1];  topk_1 = None

        # File: sampling_graph/backends/leading.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_4: "i64[][]cpu" = torch.ops.aten.full.default([], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_4 = None

        # File: sampling_graph/backends/leading.py in largest_logits, code: rows = torch.arange(best.shape[0], device=best.device)[:, None]
        iota_3: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_3, 1);  iota_3 = None

        # File: sampling_graph/backends/leading.py in largest_logits, code: finalists = groups[rows, best // _GROUP_SIZE, best % _GROUP_SIZE]
        div_1: "i64[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.div.Tensor_mode(getitem_3, 16, rounding_mode = 'floor')
        remainder: "i64[batch, Min(50, 16*Min(50, ((vocab//256)) + 1))][Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.remainder.Scalar(getitem_3, 16);  getitem_3 = None
        index_1: "f32[batch, Min(50, 16*Min(50, ((vocab//256)) + 1)), 16][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 16, 1]cpu" = torch.ops.aten.index.Tensor(permute, [unsqueeze_6, div_1, remainder]);  permute = unsqueeze_6 = div_1 = remainder = None
        sym_stride_int_32: "Sym(16*Min(50, 16*Min(50, ((vocab//256)) + 1)))" = torch.ops.aten.sym_stride.int(index_1, 0)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, Min(50, 16*Min(50, ((vocab//256)) + 1)), 16][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 16, 1]cpu" = torch.ops.aten.as_strided.default(index_1, [arg2_1, sym_min_1, 16], [sym_stride_int_32, 16, 1]);  index_1 = sym_stride_int_32 = None

        # File: sampling_graph/backends/leading.py in ordinals, code: return prepare(to_ordinal(blocks.stored(logits).flatten(1)), bound)
        mul_220: "Sym(16*Min(50, 16*Min(50, ((vocab//256)) + 1)))" = sym_min_1 * 16;  sym_min_1 = None
        view_4: "f32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.reshape.default(as_strided_4, [arg2_1, mul_220]);  as_strided_4 = mul_220 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_5: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.view.dtype(view_4, torch.int32);  view_4 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_10: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_5, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_8: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_5, 31);  view_5 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_9: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_10, rshift_8);  bitwise_and_10 = None
        sub_197: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_9, rshift_8);  bitwise_xor_9 = rshift_8 = None

        # File: sampling_graph/backends/leading.py in _select, code: is_short = places.new_ones(()) * k > ordinals.shape[1]
        full_default_10: "i64[][]cpu" = torch.ops.aten.full.default([], 50, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        gt_2: "b8[][]cpu" = torch.ops.aten.gt.Scalar(full_default_10, sym_stride_int_21);  full_default_10 = sym_stride_int_21 = None

        # File: sampling_graph/backends/leading.py in _select, code: return places, bound.masked_fill(is_short, -(2**31))
        full_default_11: "i32[][]cpu" = torch.ops.aten.full.default([], -2147483648, dtype = torch.int32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/leading.py in _select, code: bound = values.amin(dim=-1, keepdim=True).clamp(min=1 - 2**31) - 1
        amin_1: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(getitem_2, [-1], True);  getitem_2 = None
        clamp_min_3: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(amin_1, -2147483647);  amin_1 = None
        sub_169: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(clamp_min_3, 1);  clamp_min_3 = None

        # File: sampling_graph/backends/leading.py in _select, code: return places, bound.masked_fill(is_short, -(2**31))
        where_5: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(gt_2, full_default_11, sub_169);  gt_2 = full_default_11 = sub_169 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_5, [arg2_1, 1], [1, 1]);  where_5 = None

        # File: sampling_graph/backends/cpu.py in _prepare_topk, code: return ordinals.maximum(Cpu.stored(bound))
        maximum_1: "i32[batch, 16*Min(50, 16*Min(50, ((vocab//256)) + 1))][16*Min(50, 16*Min(50, ((vocab//256)) + 1)), 1]cpu" = torch.ops.aten.maximum.default(sub_197, as_strided_5);  sub_197 = as_strided_5 = None

        # File: sampling_graph/backends/leading.py in largest_logits, code: return blocks.stored(from_ordinal(ordinals(finalists, bound).topk(k).values)), shortlist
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

        # File: sampling_graph/backends/local.py in exact_totals, code: last = self.leading[:, -1:]
        slice_12: "f32[batch, 1][50, 1]cpu" = torch.ops.aten.slice.Tensor(as_strided_6, 1, -1, 9223372036854775807)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_default_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(clamp_min, 1e-05)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_min, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(lt_3, ne_1);  lt_3 = None

        # File: sampling_graph/core/candidates.py in greedy_in, code: return replace(self, greedy=self.greedy | self._active(rows), is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(full_default_2, bitwise_and_6);  full_default_2 = bitwise_and_6 = None

        # File: sampling_graph/core/candidates.py in keep_mass, code: return self._cut("share", share, ~self.greedy)
        bitwise_not_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_7, 0);  unsqueeze_7 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_5, 1);  clamp_min_5 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_max_3, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_2, ne_8);  bitwise_not_2 = ne_8 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_default_20: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        full_default_21: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_12, full_default_20, full_default_21);  bitwise_and_12 = full_default_20 = full_default_21 = None

        # File: sampling_graph/backends/search.py in cut, code: kind, amount, is_on = how.kind, how.amount, how.limit != -torch.inf
        ne_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(where_14, -inf)

        # File: sampling_graph/backends/search.py in cut, code: mass = backend.weigh(window.rejecting(~is_on), "mass").clamp(min=1)
        bitwise_not_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(ne_9)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_22: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max_3)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_19: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: candidates = candidates.bounded(self.max_k).reject((k < 1) | (k > self.max_k))
        lt_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(unsqueeze_2, 1)
        gt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_2, 50)
        bitwise_or_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(lt_6, gt_3);  lt_6 = gt_3 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_5, full_default_4);  isnan = full_default_5 = full_default_4 = None
        where_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or_1, full_default_12, where_1);  bitwise_or_1 = full_default_12 = where_1 = None

        # File: sampling_graph/backends/search.py in search_leading, code: is_enough = torch.arange(1, leading.shape[1] + 1, device=leading.device) >= search.target
        iota_4: "i64[50][1]cpu" = torch.ops.prims.iota.default(50, start = 1, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._cut("count", k.masked_fill(k >= self.vocab, torch.inf), ~self.greedy)
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/stages/truncation.py in <lambda>, code: k: Annotated[int | Tensor, Integer("top_k", off=0, on=lambda k: k > 0)]
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_2, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_1, gt);  bitwise_not_1 = gt = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_default_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        full_default_15: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_11, full_default_14, full_default_15);  bitwise_and_11 = full_default_14 = full_default_15 = None

        # File: sampling_graph/backends/search.py in cut, code: kind, amount, is_on = how.kind, how.amount, how.limit != -torch.inf
        ne_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(where_9, -inf)

        # File: sampling_graph/core/candidates.py in _column, code: value.float() if isinstance(value, Tensor) else torch.ones_like(self.window.top) * value
        convert_element_type_4: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(unsqueeze_2, torch.float32);  unsqueeze_2 = None

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._cut("count", k.masked_fill(k >= self.vocab, torch.inf), ~self.greedy)
        ge_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(convert_element_type_4, arg5_1)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ge_3, full_default_13, convert_element_type_4);  ge_3 = full_default_13 = convert_element_type_4 = None

        # File: sampling_graph/backends/search.py in cut, code: amount = cutoff(window, kind, torch.where(is_on, amount.clamp(min=1e-10), torch.inf))
        clamp_min_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(where_8, 1e-10);  where_8 = None
        full_default_16: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_7, clamp_min_4, full_default_16);  clamp_min_4 = full_default_16 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_10, [arg2_1, 1], [1, 1]);  where_10 = None

        # File: sampling_graph/backends/search.py in search_leading, code: is_enough = torch.arange(1, leading.shape[1] + 1, device=leading.device) >= search.target
        ge_4: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.ge.Tensor(iota_4, as_strided_10);  iota_4 = as_strided_10 = None

        # File: sampling_graph/backends/search.py in search_leading, code: return torch.where(is_enough, leading, -torch.inf).amax(dim=-1, keepdim=True)
        full_default_17: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_11: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(ge_4, as_strided_6, full_default_17);  ge_4 = full_default_17 = None
        amax_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_11, [-1], True);  where_11 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_1, [-1], True)

        # File: sampling_graph/backends/search.py in cut, code: least = amount.minimum(window.top).minimum(how.limit).where(is_on, -torch.inf)
        minimum: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(amax_4, amax_2);  amax_4 = None
        minimum_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(minimum, where_9);  minimum = where_9 = None
        full_default_18: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_7, minimum_1, full_default_18);  ne_7 = minimum_1 = full_default_18 = None

        # File: sampling_graph/backends/search.py in cut, code: return window.at(window.floor.maximum(least))
        maximum_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(where_7, where_12);  where_7 = where_12 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_1, full_default_19, maximum_2);  isnan_1 = full_default_19 = maximum_2 = None
        where_15: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_3, full_default_22, where_13);  bitwise_not_3 = full_default_22 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, where_15)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_default_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), self._column(temperature), 1)
        bitwise_not: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne_1);  bitwise_not = ne_1 = None

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), self._column(temperature), 1)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], 1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_7, clamp_min, full_default_6);  bitwise_and_7 = clamp_min = full_default_6 = None

        # File: sampling_graph/core/candidates.py in scaled, code: sharpness = (self.window.sharpness / temperature).clamp(1e-30, 1e30)
        div: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(full_default_3, where_2);  full_default_3 = where_2 = None
        clamp_min_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_1, 1e+30);  clamp_min_1 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        gt_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_5, gt_4);  ge_5 = gt_4 = None

        # File: sampling_graph/backends/protocol.py in weigh, code: return self.totals(window.rejecting(~window.valid), weight)[0]
        bitwise_not_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_13);  bitwise_and_13 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_23: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_4, full_default_23, where_15);  bitwise_not_4 = full_default_23 = where_15 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_16, [arg2_1, 1], [1, 1]);  where_16 = None

        # File: sampling_graph/backends/local.py in exact_totals, code: at_last = replace(window, floor=last.masked_fill(~(last >= window.floor), torch.nan))
        ge_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(slice_12, as_strided_13)
        bitwise_not_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(ge_6);  ge_6 = None
        full_default_24: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_5, full_default_24, slice_12);  bitwise_not_5 = full_default_24 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_17, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_7: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_14);  as_strided_14 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_5: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(ge_7, torch.float32);  ge_7 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero: "i64[u0, 2][1, u0]cpu" = torch.ops.aten.nonzero.default(convert_element_type_5);  convert_element_type_5 = None
        sym_size_int_19: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0)
        ge_8: "Sym(u0 >= 0)" = sym_size_int_19 >= 0;  sym_size_int_19 = None
        _assert_scalar = torch.ops.aten._assert_scalar.default(ge_8, "Runtime assertion failed for expression u0 >= 0 on node 'ge_15'");  ge_8 = _assert_scalar = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind = torch.ops.aten.unbind.int(nonzero, 1);  nonzero = None
        getitem_6: "i64[u0][1]cpu" = unbind[0]
        getitem_7: "i64[u0][1]cpu" = unbind[1];  unbind = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        full_default_42: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/search.py in cut, code: kind, amount, is_on = how.kind, how.amount, how.limit != -torch.inf
        ne_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(where_14, -inf)

        # File: sampling_graph/backends/search.py in cut, code: odds = (1 - amount).clamp(min=0) * mass / (2 * backend.vocab)
        sub_333: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(1, clamp_max_3)
        clamp_min_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(sub_333, 0);  sub_333 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.leading > last, 0).sum(dim=-1, keepdim=True)
        gt_5: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_6, slice_12);  slice_12 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_10: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_6, as_strided_13);  as_strided_13 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_367: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_6, as_strided_11)
        full_default_26: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_309: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_6, as_strided_11);  as_strided_11 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_354: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(sub_309, as_strided_12);  sub_309 = as_strided_12 = None
        where_19: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(eq_367, full_default_26, mul_354);  eq_367 = full_default_26 = mul_354 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_359: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(where_19, 1.4426950408889634);  where_19 = None
        exp2: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.exp2.default(mul_359);  mul_359 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        full_default_27: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_20: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(ge_10, exp2, full_default_27);  ge_10 = exp2 = full_default_27 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_18: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.as_strided.default(where_20, [arg2_1, 50], [50, 1]);  where_20 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_372: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(as_strided_18, 274877906944);  as_strided_18 = None
        round_1: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.round.default(mul_372);  mul_372 = None
        convert_element_type_10: "i64[batch, 50][50, 1]cpu" = torch.ops.prims.convert_element_type.default(round_1, torch.int64);  round_1 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.leading > last, 0).sum(dim=-1, keepdim=True)
        full_default_28: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_21: "i64[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(gt_5, convert_element_type_10, full_default_28);  gt_5 = full_default_28 = None
        sum_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(where_21, [-1], True);  where_21 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_7: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_4], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_312: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_7, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_309: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_7, 256)
        clamp_max_4: "i64[u0][1]cpu" = torch.ops.aten.clamp_max.default(mul_309, sub_107);  mul_309 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_277: "i64[u0][1]cpu" = torch.ops.aten.sub.Tensor(mul_312, clamp_max_4);  mul_312 = None
        convert_element_type_6: "f32[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sub_277, torch.float32);  sub_277 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_8: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 1);  convert_element_type_6 = None
        lt_9: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_8);  unsqueeze_8 = None
        full_default_25: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_2: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)
        index_2: "bf16[u0, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_2, [getitem_6, clamp_max_4]);  unfold_2 = clamp_max_4 = None
        convert_element_type_7: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_2, torch.float32);  index_2 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_18: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_9, full_default_25, convert_element_type_7);  lt_9 = full_default_25 = convert_element_type_7 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_17, [arg2_1, 1], [1, 1]);  where_17 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_6: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_17, [arg2_1, sym_size_int_4]);  as_strided_17 = None
        index_3: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_6, [getitem_6, getitem_7]);  expand_6 = None
        unsqueeze_9: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_3, 1);  index_3 = None

        # File: sampling_graph/backends/local.py in <lambda>, code: (ties,) = self._add(lambda logits, own: [(logits == own.floor).float()], "count", at_last)
        eq_356: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_18, unsqueeze_9);  where_18 = unsqueeze_9 = None
        convert_element_type_8: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(eq_356, torch.float32);  eq_356 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "count": lambda each: each.sum(dim=-1).long() * UNIT,
        sum_1: "f32[u0][1]cpu" = torch.ops.aten.sum.dim_IntList(convert_element_type_8, [-1]);  convert_element_type_8 = None
        convert_element_type_9: "i64[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sum_1, torch.int64);  sum_1 = None
        mul_344: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(convert_element_type_9, 274877906944);  convert_element_type_9 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_7, [getitem_6, getitem_7], mul_344);  full_7 = getitem_6 = getitem_7 = mul_344 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(index_put, [-1], True);  index_put = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: + ties // UNIT * each[:, -1:]
        div_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor_mode(sum_2, 274877906944, rounding_mode = 'floor');  sum_2 = None
        slice_14: "i64[batch, 1][50, 1]cpu" = torch.ops.aten.slice.Tensor(convert_element_type_10, 1, -1, 9223372036854775807);  convert_element_type_10 = None
        mul_388: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(div_2, slice_14);  div_2 = slice_14 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.leading > last, 0).sum(dim=-1, keepdim=True)
        add_721: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(sum_3, mul_388);  sum_3 = mul_388 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_11: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(add_721, torch.float32);  add_721 = None
        div_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(convert_element_type_11, 274877906944);  convert_element_type_11 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_19: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(div_3, [arg2_1, 1], [1, 1]);  div_3 = None

        # File: sampling_graph/backends/search.py in cut, code: mass = backend.weigh(window.rejecting(~is_on), "mass").clamp(min=1)
        clamp_min_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(as_strided_19, 1);  as_strided_19 = None

        # File: sampling_graph/backends/search.py in cut, code: odds = (1 - amount).clamp(min=0) * mass / (2 * backend.vocab)
        mul_397: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_min_7, clamp_min_6);  clamp_min_7 = None
        mul_399: "Sym(2*vocab)" = 2 * arg5_1;  arg5_1 = None
        div_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(mul_397, mul_399);  mul_397 = mul_399 = None

        # File: sampling_graph/backends/window.py in logit_at_odds, code: return self.logit_at_gap(odds.log())
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(div_4);  div_4 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: offset = gap / self.sharpness
        div_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(log, clamp_max);  log = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        eq_420: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(div_5, -inf)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = self.top + offset
        add_758: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(amax_2, div_5)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        sub_342: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_758, amax_2)
        lt_10: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Tensor(sub_342, div_5);  sub_342 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_7: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(add_758, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_14: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_7, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_9: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_7, 31);  view_7 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_10: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_14, rshift_9);  bitwise_and_14 = None
        sub_350: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_10, rshift_9);  bitwise_xor_10 = rshift_9 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        add_786: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(sub_350, 1);  sub_350 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(add_786, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_2: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.abs.default(add_786);  add_786 = None
        view_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(abs_2, torch.float32);  abs_2 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(view_8)
        where_22: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_11, neg_1, view_8);  lt_11 = neg_1 = view_8 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        where_23: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_10, where_22, add_758);  lt_10 = where_22 = add_758 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        where_24: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_420, div_5, where_23);  eq_420 = div_5 = where_23 = None

        # File: sampling_graph/backends/search.py in cut, code: least = amount.minimum(window.top).minimum(how.limit).where(is_on, -torch.inf)
        minimum_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(where_24, amax_2);  where_24 = None
        minimum_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(minimum_2, where_14);  minimum_2 = None
        full_default_29: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_25: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_10, minimum_3, full_default_29);  ne_10 = minimum_3 = full_default_29 = None

        # File: sampling_graph/backends/search.py in cut, code: return window.at(window.floor.maximum(least))
        maximum_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(where_13, where_25);  where_13 = where_25 = None

        # File: sampling_graph/backends/search.py in search_leading, code: is_reached = leading[:, None, :] >= leading[:, :, None]
        unsqueeze_10: "f32[batch, 1, 50][50, 50, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_6, 1)
        unsqueeze_11: "f32[batch, 50, 1][50, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_6, 2)
        ge_12: "b8[batch, 50, 50][2500, 50, 1]cpu" = torch.ops.aten.ge.Tensor(unsqueeze_10, unsqueeze_11);  unsqueeze_10 = unsqueeze_11 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_20: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_442: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_6, as_strided_20)
        full_default_32: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_376: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_6, as_strided_20);  as_strided_20 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_21: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_435: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(sub_376, as_strided_21);  sub_376 = as_strided_21 = None
        where_28: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(eq_442, full_default_32, mul_435);  eq_442 = full_default_32 = mul_435 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_440: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(where_28, 1.4426950408889634);  where_28 = None
        exp2_1: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.exp2.default(mul_440);  mul_440 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_24: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.as_strided.default(exp2_1, [arg2_1, 50], [50, 1]);  exp2_1 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_450: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.mul.Tensor(as_strided_24, 274877906944);  as_strided_24 = None
        round_2: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.round.default(mul_450);  mul_450 = None
        convert_element_type_12: "i64[batch, 50][50, 1]cpu" = torch.ops.prims.convert_element_type.default(round_2, torch.int64);  round_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_25: "i64[batch, 50][50, 1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_12, [arg2_1, 50], [50, 1]);  convert_element_type_12 = None

        # File: sampling_graph/backends/search.py in search_leading, code: is_enough = torch.where(is_reached, units[:, None, :], 0).sum(dim=-1) >= search.needed
        unsqueeze_12: "i64[batch, 1, 50][50, 50, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_25, 1);  as_strided_25 = None
        full_default_33: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_29: "i64[batch, 50, 50][2500, 50, 1]cpu" = torch.ops.aten.where.self(ge_12, unsqueeze_12, full_default_33);  ge_12 = unsqueeze_12 = full_default_33 = None
        sum_4: "i64[batch, 50][50, 1]cpu" = torch.ops.aten.sum.dim_IntList(where_29, [-1]);  where_29 = None

        # File: sampling_graph/backends/search.py in cut, code: kind, amount = "mass", (amount * mass).masked_fill(amount >= 1, torch.inf)
        ge_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(clamp_max_3, 1)
        full_default_30: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        mul_423: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max_3, clamp_min_6);  clamp_max_3 = clamp_min_6 = None
        where_26: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ge_11, full_default_30, mul_423);  ge_11 = full_default_30 = mul_423 = None

        # File: sampling_graph/backends/search.py in cut, code: amount = cutoff(window, kind, torch.where(is_on, amount.clamp(min=1e-10), torch.inf))
        clamp_min_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(where_26, 1e-10);  where_26 = None
        full_default_31: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_27: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_9, clamp_min_8, full_default_31);  clamp_min_8 = full_default_31 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_23: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_27, [arg2_1, 1], [1, 1]);  where_27 = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        lt_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(as_strided_23, inf)

        # File: sampling_graph/backends/search.py in needed, code: units = (self.target.nan_to_num(0, 0).clamp(max=2**24 + 2) * UNIT).ceil().long()
        eq_468: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(as_strided_23, inf)
        full_default_36: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        eq_467: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(as_strided_23, -inf)
        full_default_35: "f32[][]cpu" = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        isnan_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(as_strided_23)
        full_default_34: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_30: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_2, full_default_34, as_strided_23);  isnan_2 = full_default_34 = as_strided_23 = None
        where_31: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_467, full_default_35, where_30);  eq_467 = full_default_35 = where_30 = None
        where_32: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_468, full_default_36, where_31);  eq_468 = full_default_36 = where_31 = None
        clamp_max_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(where_32, 16777218);  where_32 = None
        mul_481: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max_5, 274877906944);  clamp_max_5 = None
        ceil: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.ceil.default(mul_481);  mul_481 = None
        convert_element_type_13: "i64[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(ceil, torch.int64);  ceil = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        full_default_37: "i64[][]cpu" = torch.ops.aten.full.default([], 9223372036854775807, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_33: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_12, convert_element_type_13, full_default_37);  lt_12 = convert_element_type_13 = full_default_37 = None

        # File: sampling_graph/backends/search.py in search_leading, code: is_enough = torch.where(is_reached, units[:, None, :], 0).sum(dim=-1) >= search.needed
        ge_13: "b8[batch, 50][50, 1]cpu" = torch.ops.aten.ge.Tensor(sum_4, where_33);  sum_4 = where_33 = None

        # File: sampling_graph/backends/search.py in search_leading, code: return torch.where(is_enough, leading, -torch.inf).amax(dim=-1, keepdim=True)
        full_default_38: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_34: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(ge_13, as_strided_6, full_default_38);  ge_13 = as_strided_6 = full_default_38 = None
        amax_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_34, [-1], True);  where_34 = None

        # File: sampling_graph/backends/search.py in cut, code: least = amount.minimum(window.top).minimum(how.limit).where(is_on, -torch.inf)
        minimum_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(amax_5, amax_2);  amax_5 = None
        minimum_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(minimum_4, where_14);  minimum_4 = where_14 = None
        full_default_39: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_35: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_9, minimum_5, full_default_39);  ne_9 = minimum_5 = full_default_39 = None

        # File: sampling_graph/backends/search.py in cut, code: return window.at(window.floor.maximum(least))
        maximum_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(maximum_3, where_35);  maximum_3 = where_35 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_29: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(maximum_4, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        ge_15: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_29)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_27: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_550: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_1, as_strided_27)
        full_default_40: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_474: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_1, as_strided_27);  as_strided_27 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_28: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_564: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_474, as_strided_28);  sub_474 = None
        where_36: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(eq_550, full_default_40, mul_564);  eq_550 = full_default_40 = mul_564 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cpu" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_57: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(select, 1);  select = None
        mul_37: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_57, -7046029254386353131);  add_57 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_37, 30)
        bitwise_and: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_37, bitwise_and);  mul_37 = bitwise_and = None
        mul_42: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_42, 27)
        bitwise_and_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_42, bitwise_and_1);  mul_42 = bitwise_and_1 = None
        mul_47: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_47, 31)
        bitwise_and_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_47, bitwise_and_2);  mul_47 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg0_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cpu" = torch.ops.aten.select.int(full_default, 1, 0);  full_default = None

        # File: sampling_graph/numerics/noise.py in row_keys, code: return mix(mix(seed) ^ position)
        bitwise_xor_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, select_1);  bitwise_xor_2 = select_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_86: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_54: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_86, -7046029254386353131);  add_86 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_54, 30)
        bitwise_and_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_54, bitwise_and_3);  mul_54 = bitwise_and_3 = None
        mul_59: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_59, 27)
        bitwise_and_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_59, bitwise_and_4);  mul_59 = bitwise_and_4 = None
        mul_64: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_64, 31)
        bitwise_and_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_64, bitwise_and_5);  mul_64 = bitwise_and_5 = None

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
        add_988: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_12, 1);  bitwise_xor_12 = None
        mul_506: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_988, -7046029254386353131);  add_988 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_506, 30)
        bitwise_and_15: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 17179869183);  rshift_10 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_13: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_506, bitwise_and_15);  mul_506 = bitwise_and_15 = None
        mul_515: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_13, -4658895280553007687);  bitwise_xor_13 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_515, 27)
        bitwise_and_16: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 137438953471);  rshift_11 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_14: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_515, bitwise_and_16);  mul_515 = bitwise_and_16 = None
        mul_524: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_14, -7723592293110705685);  bitwise_xor_14 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_524, 31)
        bitwise_and_17: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 8589934591);  rshift_12 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_15: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_524, bitwise_and_17);  mul_524 = bitwise_and_17 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_15, 1);  bitwise_xor_15 = None
        bitwise_and_18: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 9223372036854775807);  rshift_13 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_14: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_18, torch.float32);  bitwise_and_18 = None
        add_1037: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_14, 0.5);  convert_element_type_14 = None
        mul_541: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_1037, 1.0842021724855044e-19);  add_1037 = None
        clamp_max_6: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_541, 0.9999999403953552);  mul_541 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(clamp_max_6);  clamp_max_6 = None
        log1p: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log1p.default(neg_2);  neg_2 = None
        neg_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log1p);  log1p = None
        log_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(neg_3);  neg_3 = None
        neg_4: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log_1);  log_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_30: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(neg_4, [arg2_1, sym_sum], [sym_sum, 1]);  neg_4 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: scores = window.gaps(maxima) + gumbel
        add_1077: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(where_36, as_strided_30);  where_36 = as_strided_30 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        full_default_41: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_37: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(ge_15, add_1077, full_default_41);  ge_15 = add_1077 = full_default_41 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_31: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(where_37, [arg2_1, sym_size_int_4], [sym_sum, 1]);  where_37 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_31, [-1], True)
        sub_490: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(amax_6, 5.6);  amax_6 = None
        where_38: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_42, sub_490);  full_default_42 = sub_490 = None
        gt_6: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_31, where_38);  where_38 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_15: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(gt_6, torch.float32);  gt_6 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero_1: "i64[u1, 2][1, u1]cpu" = torch.ops.aten.nonzero.default(convert_element_type_15);  convert_element_type_15 = None
        sym_size_int_26: "Sym(u1)" = torch.ops.aten.sym_size.int(nonzero_1, 0)
        ge_16: "Sym(u1 >= 0)" = sym_size_int_26 >= 0;  sym_size_int_26 = None
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(ge_16, "Runtime assertion failed for expression u1 >= 0 on node 'ge_16'");  ge_16 = _assert_scalar_1 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind_1 = torch.ops.aten.unbind.int(nonzero_1, 1);  nonzero_1 = None
        getitem_8: "i64[u1][1]cpu" = unbind_1[0]
        getitem_9: "i64[u1][1]cpu" = unbind_1[1];  unbind_1 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_21: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, maximum_4)
        gt_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_23: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_21, gt_7);  ge_21 = gt_7 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_8: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_4], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_591: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_9, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_588: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_9, 256)
        clamp_max_7: "i64[u1][1]cpu" = torch.ops.aten.clamp_max.default(mul_588, sub_107);  mul_588 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_503: "i64[u1][1]cpu" = torch.ops.aten.sub.Tensor(mul_591, clamp_max_7);  mul_591 = None
        convert_element_type_16: "f32[u1][1]cpu" = torch.ops.prims.convert_element_type.default(sub_503, torch.float32);  sub_503 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_14: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_16, 1);  convert_element_type_16 = None
        lt_13: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_14);  unsqueeze_14 = None
        full_default_43: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_3: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)
        index_4: "bf16[u1, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_3, [getitem_8, clamp_max_7]);  unfold_3 = clamp_max_7 = None
        convert_element_type_17: "f32[u1, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_4, torch.float32);  index_4 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_39: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_13, full_default_43, convert_element_type_17);  lt_13 = full_default_43 = convert_element_type_17 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_34: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_29, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_9: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_34, [arg2_1, sym_size_int_4]);  as_strided_34 = None
        index_7: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_9, [getitem_8, getitem_9]);  expand_9 = None
        unsqueeze_17: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_7, 1);  index_7 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        ge_18: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_39, unsqueeze_17);  unsqueeze_17 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_32: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_1, [arg2_1, sym_size_int_4], [sym_sum, 1]);  sym_sum = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_7: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.expand.default(as_strided_32, [arg2_1, sym_size_int_4]);  as_strided_32 = None
        index_5: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_7, [getitem_8, getitem_9]);  expand_7 = None
        unsqueeze_15: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_5, 1);  index_5 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_620: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_39, unsqueeze_15)
        full_default_44: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_531: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_39, unsqueeze_15);  where_39 = unsqueeze_15 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_33: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_28, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_8: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_33, [arg2_1, sym_size_int_4]);  as_strided_33 = sym_size_int_4 = None
        index_6: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_8, [getitem_8, getitem_9]);  expand_8 = None
        unsqueeze_16: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_6, 1);  index_6 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_630: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_531, unsqueeze_16);  sub_531 = unsqueeze_16 = None
        where_40: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_620, full_default_44, mul_630);  eq_620 = full_default_44 = mul_630 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_635: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_40, 1.4426950408889634);  where_40 = None
        exp2_2: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_635);  mul_635 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        full_default_45: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_41: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_18, exp2_2, full_default_45);  ge_18 = exp2_2 = full_default_45 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "sum": lambda each: each.sum(dim=-1),
        sum_5: "f32[u1][1]cpu" = torch.ops.aten.sum.dim_IntList(where_41, [-1]);  where_41 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_8, [getitem_8, getitem_9], sum_5);  full_8 = getitem_8 = getitem_9 = sum_5 = None

        # File: sampling_graph/backends/draw.py in draw, code: block_scores = torch.where(greedy, blocks.maxima, least + masses.log())
        log_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(index_put_1);  index_put_1 = None
        add_1209: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_31, log_2);  as_strided_31 = log_2 = None
        where_42: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, as_strided_1, add_1209);  add_1209 = None

        # File: sampling_graph/backends/draw.py in draw, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_42, -1, True);  where_42 = None

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_676: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_9: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_676, sub_107);  mul_676 = None

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        unsqueeze_20: "i64[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(clamp_max_9, 2);  clamp_max_9 = None

        # File: sampling_graph/backends/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_7: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        add_1276: "i64[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze_20, iota_7);  unsqueeze_20 = iota_7 = None

        # File: sampling_graph/backends/draw.py in draw, code: token_ids = columns + blocks.first_id
        squeeze_1: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(add_1276, 1);  add_1276 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        slice_22: "i64[batch, 1][256, 1]cpu" = torch.ops.aten.slice.Tensor(squeeze_1, 1, 0, 1)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_660: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_657: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_8: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_657, sub_107);  mul_657 = sub_107 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_558: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(mul_660, clamp_max_8);  mul_660 = None
        convert_element_type_18: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sub_558, torch.float32);  sub_558 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_19: "f32[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_18, 2);  convert_element_type_18 = None
        lt_14: "b8[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_19);  as_strided = unsqueeze_19 = None
        full_default_46: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_4: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1);  arg6_1 = None

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_6: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_18: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_6, 1);  iota_6 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_8: "bf16[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_4, [unsqueeze_18, clamp_max_8]);  unfold_4 = unsqueeze_18 = clamp_max_8 = None
        convert_element_type_19: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_8, torch.float32);  index_8 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_43: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.where.self(lt_14, full_default_46, convert_element_type_19);  lt_14 = full_default_46 = convert_element_type_19 = None

        # File: sampling_graph/backends/draw.py in <genexpr>, code: logits, columns = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(where_43, 1);  where_43 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        ge_20: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(squeeze, as_strided_29);  as_strided_29 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        gather: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(as_strided_1, 1, argmax);  as_strided_1 = argmax = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_696: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(squeeze, gather)
        full_default_47: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_606: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(squeeze, gather);  gather = None
        mul_754: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_606, as_strided_28);  sub_606 = as_strided_28 = None
        where_44: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_696, full_default_47, mul_754);  eq_696 = full_default_47 = mul_754 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_21: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_26, 1);  as_strided_26 = None
        bitwise_xor_16: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_21, 4294967296);  unsqueeze_21 = None
        bitwise_xor_17: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_16, squeeze_1);  bitwise_xor_16 = squeeze_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_1302: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_17, 1);  bitwise_xor_17 = None
        mul_695: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_1302, -7046029254386353131);  add_1302 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_695, 30)
        bitwise_and_19: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_14, 17179869183);  rshift_14 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_18: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_695, bitwise_and_19);  mul_695 = bitwise_and_19 = None
        mul_704: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_18, -4658895280553007687);  bitwise_xor_18 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_15: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_704, 27)
        bitwise_and_20: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_15, 137438953471);  rshift_15 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_19: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_704, bitwise_and_20);  mul_704 = bitwise_and_20 = None
        mul_713: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_19, -7723592293110705685);  bitwise_xor_19 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_713, 31)
        bitwise_and_21: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_16, 8589934591);  rshift_16 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_20: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_713, bitwise_and_21);  mul_713 = bitwise_and_21 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_17: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_20, 1);  bitwise_xor_20 = None
        bitwise_and_22: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_17, 9223372036854775807);  rshift_17 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_20: "f32[batch, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_22, torch.float32);  bitwise_and_22 = None
        add_1351: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_20, 0.5);  convert_element_type_20 = None
        mul_730: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_1351, 1.0842021724855044e-19);  add_1351 = None
        clamp_max_10: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(mul_730, 0.9999999403953552);  mul_730 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_5: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(clamp_max_10);  clamp_max_10 = None
        log1p_1: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log1p.default(neg_5);  neg_5 = None
        neg_6: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_3: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log.default(neg_6);  neg_6 = None
        neg_7: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log_3);  log_3 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_35: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.as_strided.default(neg_7, [arg2_1, 256], [256, 1]);  neg_7 = arg2_1 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        add_1394: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(where_44, as_strided_35);  where_44 = as_strided_35 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        full_default_48: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_45: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_20, add_1394, full_default_48);  ge_20 = add_1394 = full_default_48 = None

        # File: sampling_graph/backends/draw.py in draw, code: lane = torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_46: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(bitwise_or, squeeze, where_45);  bitwise_or = squeeze = where_45 = None
        argmax_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_46, -1, True);  where_46 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        add_1416: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(slice_22, argmax_1);  slice_22 = argmax_1 = None

        # File: sampling_graph/backends/protocol.py in drawn, code: return self.draw(window, greedy, keys, None).where(window.valid, 0), window.valid
        full_default_49: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_47: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_23, add_1416, full_default_49);  bitwise_and_23 = add_1416 = full_default_49 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_2: "i64[batch][1]cpu" = torch.ops.aten.select.int(where_47, 1, 0);  where_47 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_22: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, maximum_4);  amax_2 = maximum_4 = None
        gt_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0);  clamp_max = None
        bitwise_and_24: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_22, gt_8);  ge_22 = gt_8 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_3: "b8[batch][1]cpu" = torch.ops.aten.select.int(bitwise_and_24, 1, 0);  bitwise_and_24 = None
        return (select_2, select_3)
