# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "70e452e06612"
# arguments = [1, 2, 0, 3]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["Min(50, ((vocab//256)) + 1) <= ((vocab//256)) + 1", "vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = ["nonzero"]
# fallbacks = ["aten.nonzero.default", "aten.topk.default", "aten.topk.default", "aten.topk.default"]
# custom_calls = []
# loops = 0
# bounds.u0 = "batch*(floor(vocab/256) + 1)"
# costs.kernels = "5"
# costs.launches = "9"
# costs.passes = "2"
# costs.bytes_read = "4*batch*vocab + 30*batch*floor(vocab/256) + 596*batch*Min(50, floor(vocab/256) + 1) + 108*batch*Min(50, 16*Min(50, floor(vocab/256) + 1)) + 3042*batch + 36*u0 + 5120"
# costs.bytes_written = "26*batch*floor(vocab/256) + 76*batch*Min(50, floor(vocab/256) + 1) + 76*batch*Min(50, 16*Min(50, floor(vocab/256) + 1)) + 855*batch + 20*u0 + 1024"
# costs.temporary_bytes = "18*batch*floor(vocab/256) + 140*batch*Min(50, floor(vocab/256) + 1) + 140*batch*Min(50, 16*Min(50, floor(vocab/256) + 1)) + 854*batch + 20*u0 + 1024"
# costs.random_numbers = "batch*floor(vocab/256) + 257*batch"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "i64[batch][1]cpu", arg4_1: "Sym(vocab)", arg5_1: "bf16[batch, vocab][vocab, 1]cpu", arg6_1: "i64[batch][1]cpu"):
        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: whole = padded.unfold(1, BLOCK_SIZE, BLOCK_SIZE).amax(dim=-1)
        unfold: "bf16[batch, (vocab//256), 256][vocab, 256, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 256)
        amax: "bf16[batch, (vocab//256)][Max(1, (vocab//256)), 1]cpu" = torch.ops.aten.amax.default(unfold, [-1]);  unfold = None

        # File: sampling_graph/backends/blocks.py in of, code: lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type: "f32[256][1]cpu" = torch.ops.prims.convert_element_type.default(iota, torch.float32);  iota = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[256][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type, [256], [1]);  convert_element_type = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: is_counted = lanes < BLOCK_SIZE - padded.shape[1] % BLOCK_SIZE
        mod: "Sym(Mod(vocab, 256))" = arg4_1 % 256
        sub_4: "Sym(256 - (Mod(vocab, 256)))" = 256 - mod;  mod = None
        lt: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided, sub_4);  sub_4 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: rest = padded[:, -BLOCK_SIZE:].masked_fill(is_counted, -torch.inf)
        full_default_1: "bf16[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.bfloat16, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_2: "bf16[batch, 256][vocab, 1]cpu" = torch.ops.aten.slice.Tensor(arg5_1, 1, -256, 9223372036854775807)
        where: "bf16[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(lt, full_default_1, slice_2);  lt = full_default_1 = slice_2 = None

        # File: sampling_graph/backends/cpu.py in _find_maxima, code: return torch.cat([whole, rest.amax(dim=-1, keepdim=True)], dim=1).float()
        amax_1: "bf16[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where, [-1], True);  where = None
        cat: "bf16[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.cat.default([amax, amax_1], 1);  amax = amax_1 = None
        convert_element_type_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(cat, torch.float32)
        sym_size_int_4: "Sym(((vocab//256)) + 1)" = torch.ops.aten.sym_size.int(cat, 1);  cat = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        floordiv: "Sym((vocab//256))" = arg4_1 // 256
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
        sub_107: "Sym(vocab - 256)" = arg4_1 - 256
        clamp_max_1: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.clamp_max.default(mul_109, sub_107);  mul_109 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_112: "i64[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.aten.sub.Tensor(mul_114, clamp_max_1);  mul_114 = None
        convert_element_type_2: "f32[batch, Min(50, ((vocab//256)) + 1)][Min(50, ((vocab//256)) + 1), 1]cpu" = torch.ops.prims.convert_element_type.default(sub_112, torch.float32);  sub_112 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_4: "f32[batch, Min(50, ((vocab//256)) + 1), 1][Min(50, ((vocab//256)) + 1), 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_2, 2);  convert_element_type_2 = None
        lt_4: "b8[batch, Min(50, ((vocab//256)) + 1), 256][256*Min(50, ((vocab//256)) + 1), 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_4);  unsqueeze_4 = None
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1)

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

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        full_default_21: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: candidates = candidates.bounded(self.max_k).reject((k < 1) | (k > self.max_k))
        lt_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(unsqueeze_2, 1)
        gt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(unsqueeze_2, 50)
        bitwise_or_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(lt_6, gt_3);  lt_6 = gt_3 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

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
        ge_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(convert_element_type_4, arg4_1);  arg4_1 = None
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

        # File: sampling_graph/backends/search.py in search_leading, code: return torch.where(is_enough, leading, -torch.inf).amax(dim=-1, keepdim=True)
        full_default_17: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_11: "f32[batch, 50][50, 1]cpu" = torch.ops.aten.where.self(ge_4, as_strided_6, full_default_17);  ge_4 = as_strided_6 = full_default_17 = None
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

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(maximum_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        ge_6: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_14)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_343: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_1, as_strided_12)
        full_default_19: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_301: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_1, as_strided_12);  as_strided_12 = None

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

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_353: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_301, as_strided_13);  sub_301 = None
        where_13: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(eq_343, full_default_19, mul_353);  eq_343 = full_default_19 = mul_353 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cpu" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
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
        as_strided_11: "i64[batch][1]cpu" = torch.ops.aten.as_strided.default(bitwise_xor_6, [arg2_1], [1]);  bitwise_xor_6 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_7: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_11, 1)
        bitwise_xor_10: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_7, 0);  unsqueeze_7 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_5: "i64[((vocab//256)) + 1][1]cpu" = torch.ops.prims.iota.default(sym_sum, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_11: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_10, iota_5);  bitwise_xor_10 = iota_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_516: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_11, 1);  bitwise_xor_11 = None
        mul_295: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_516, -7046029254386353131);  add_516 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_9: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_295, 30)
        bitwise_and_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_9, 17179869183);  rshift_9 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_295, bitwise_and_12);  mul_295 = bitwise_and_12 = None
        mul_304: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_12, -4658895280553007687);  bitwise_xor_12 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_304, 27)
        bitwise_and_13: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 137438953471);  rshift_10 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_13: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_304, bitwise_and_13);  mul_304 = bitwise_and_13 = None
        mul_313: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_13, -7723592293110705685);  bitwise_xor_13 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_313, 31)
        bitwise_and_14: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 8589934591);  rshift_11 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_14: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_313, bitwise_and_14);  mul_313 = bitwise_and_14 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_14, 1);  bitwise_xor_14 = None
        bitwise_and_15: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 9223372036854775807);  rshift_12 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_5: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_15, torch.float32);  bitwise_and_15 = None
        add_565: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_5, 0.5);  convert_element_type_5 = None
        mul_330: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_565, 1.0842021724855044e-19);  add_565 = None
        clamp_max_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_330, 0.9999999403953552);  mul_330 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(clamp_max_3);  clamp_max_3 = None
        log1p: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log1p.default(neg_1);  neg_1 = None
        neg_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log1p);  log1p = None
        log: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(neg_2);  neg_2 = None
        neg_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log);  log = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_15: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(neg_3, [arg2_1, sym_sum], [sym_sum, 1]);  neg_3 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: scores = window.gaps(maxima) + gumbel
        add_605: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(where_13, as_strided_15);  where_13 = as_strided_15 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        full_default_20: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_14: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(ge_6, add_605, full_default_20);  ge_6 = add_605 = full_default_20 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_16: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(where_14, [arg2_1, sym_size_int_4], [sym_sum, 1]);  where_14 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_16, [-1], True)
        sub_317: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(amax_5, 5.6);  amax_5 = None
        where_15: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_21, sub_317);  full_default_21 = sub_317 = None
        gt_4: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_16, where_15);  where_15 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_6: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(gt_4, torch.float32);  gt_4 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero: "i64[u0, 2][1, u0]cpu" = torch.ops.aten.nonzero.default(convert_element_type_6);  convert_element_type_6 = None
        sym_size_int_17: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0)
        ge_7: "Sym(u0 >= 0)" = sym_size_int_17 >= 0;  sym_size_int_17 = None
        _assert_scalar = torch.ops.aten._assert_scalar.default(ge_7, "Runtime assertion failed for expression u0 >= 0 on node 'ge_8'");  ge_7 = _assert_scalar = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind = torch.ops.aten.unbind.int(nonzero, 1);  nonzero = None
        getitem_6: "i64[u0][1]cpu" = unbind[0]
        getitem_7: "i64[u0][1]cpu" = unbind[1];  unbind = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, maximum_2)
        gt_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_20: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_12, gt_5);  ge_12 = gt_5 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_6: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_4], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_380: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_7, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_377: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_7, 256)
        clamp_max_4: "i64[u0][1]cpu" = torch.ops.aten.clamp_max.default(mul_377, sub_107);  mul_377 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_330: "i64[u0][1]cpu" = torch.ops.aten.sub.Tensor(mul_380, clamp_max_4);  mul_380 = None
        convert_element_type_7: "f32[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sub_330, torch.float32);  sub_330 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_8: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_7, 1);  convert_element_type_7 = None
        lt_8: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_8);  unsqueeze_8 = None
        full_default_22: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_2: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1)
        index_2: "bf16[u0, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_2, [getitem_6, clamp_max_4]);  unfold_2 = clamp_max_4 = None
        convert_element_type_8: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_2, torch.float32);  index_2 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_16: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_8, full_default_22, convert_element_type_8);  lt_8 = full_default_22 = convert_element_type_8 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_19: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_14, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_5: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_19, [arg2_1, sym_size_int_4]);  as_strided_19 = None
        index_5: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_5, [getitem_6, getitem_7]);  expand_5 = None
        unsqueeze_11: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_5, 1);  index_5 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        ge_9: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_16, unsqueeze_11);  unsqueeze_11 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_17: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_1, [arg2_1, sym_size_int_4], [sym_sum, 1]);  sym_sum = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_3: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.expand.default(as_strided_17, [arg2_1, sym_size_int_4]);  as_strided_17 = None
        index_3: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_3, [getitem_6, getitem_7]);  expand_3 = None
        unsqueeze_9: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_3, 1);  index_3 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_413: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_16, unsqueeze_9)
        full_default_23: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_358: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_16, unsqueeze_9);  where_16 = unsqueeze_9 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_18: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_13, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_4: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_18, [arg2_1, sym_size_int_4]);  as_strided_18 = sym_size_int_4 = None
        index_4: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_4, [getitem_6, getitem_7]);  expand_4 = None
        unsqueeze_10: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_4, 1);  index_4 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_419: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_358, unsqueeze_10);  sub_358 = unsqueeze_10 = None
        where_17: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_413, full_default_23, mul_419);  eq_413 = full_default_23 = mul_419 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_424: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_17, 1.4426950408889634);  where_17 = None
        exp2: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_424);  mul_424 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        full_default_24: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_18: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_9, exp2, full_default_24);  ge_9 = exp2 = full_default_24 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "sum": lambda each: each.sum(dim=-1),
        sum_1: "f32[u0][1]cpu" = torch.ops.aten.sum.dim_IntList(where_18, [-1]);  where_18 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_6, [getitem_6, getitem_7], sum_1);  full_6 = getitem_6 = getitem_7 = sum_1 = None

        # File: sampling_graph/backends/draw.py in draw, code: block_scores = torch.where(greedy, blocks.maxima, least + masses.log())
        log_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(index_put);  index_put = None
        add_737: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_16, log_1);  as_strided_16 = log_1 = None
        where_19: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, as_strided_1, add_737);  add_737 = None

        # File: sampling_graph/backends/draw.py in draw, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_19, -1, True);  where_19 = None

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_465: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_465, sub_107);  mul_465 = None

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        unsqueeze_14: "i64[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(clamp_max_6, 2);  clamp_max_6 = None

        # File: sampling_graph/backends/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_7: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        add_804: "i64[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze_14, iota_7);  unsqueeze_14 = iota_7 = None

        # File: sampling_graph/backends/draw.py in draw, code: token_ids = columns + blocks.first_id
        squeeze_1: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(add_804, 1);  add_804 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        slice_14: "i64[batch, 1][256, 1]cpu" = torch.ops.aten.slice.Tensor(squeeze_1, 1, 0, 1)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_449: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_446: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_5: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_446, sub_107);  mul_446 = sub_107 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_385: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(mul_449, clamp_max_5);  mul_449 = None
        convert_element_type_9: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sub_385, torch.float32);  sub_385 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_13: "f32[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_9, 2);  convert_element_type_9 = None
        lt_9: "b8[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_13);  as_strided = unsqueeze_13 = None
        full_default_25: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_3: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1);  arg5_1 = None

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_6: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_12: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_6, 1);  iota_6 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_6: "bf16[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_3, [unsqueeze_12, clamp_max_5]);  unfold_3 = unsqueeze_12 = clamp_max_5 = None
        convert_element_type_10: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_6, torch.float32);  index_6 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_20: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.where.self(lt_9, full_default_25, convert_element_type_10);  lt_9 = full_default_25 = convert_element_type_10 = None

        # File: sampling_graph/backends/draw.py in <genexpr>, code: logits, columns = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(where_20, 1);  where_20 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        ge_11: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(squeeze, as_strided_14);  as_strided_14 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        gather: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(as_strided_1, 1, argmax);  as_strided_1 = argmax = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_489: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(squeeze, gather)
        full_default_26: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_433: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(squeeze, gather);  gather = None
        mul_543: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_433, as_strided_13);  sub_433 = as_strided_13 = None
        where_21: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_489, full_default_26, mul_543);  eq_489 = full_default_26 = mul_543 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_15: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_11, 1);  as_strided_11 = None
        bitwise_xor_15: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_15, 4294967296);  unsqueeze_15 = None
        bitwise_xor_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_15, squeeze_1);  bitwise_xor_15 = squeeze_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_830: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_16, 1);  bitwise_xor_16 = None
        mul_484: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_830, -7046029254386353131);  add_830 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_484, 30)
        bitwise_and_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 17179869183);  rshift_13 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_17: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_484, bitwise_and_16);  mul_484 = bitwise_and_16 = None
        mul_493: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_17, -4658895280553007687);  bitwise_xor_17 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_493, 27)
        bitwise_and_17: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_14, 137438953471);  rshift_14 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_18: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_493, bitwise_and_17);  mul_493 = bitwise_and_17 = None
        mul_502: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_18, -7723592293110705685);  bitwise_xor_18 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_15: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_502, 31)
        bitwise_and_18: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_15, 8589934591);  rshift_15 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_19: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_502, bitwise_and_18);  mul_502 = bitwise_and_18 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_16: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_19, 1);  bitwise_xor_19 = None
        bitwise_and_19: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_16, 9223372036854775807);  rshift_16 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_11: "f32[batch, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_19, torch.float32);  bitwise_and_19 = None
        add_879: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_11, 0.5);  convert_element_type_11 = None
        mul_519: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_879, 1.0842021724855044e-19);  add_879 = None
        clamp_max_7: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(mul_519, 0.9999999403953552);  mul_519 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_4: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(clamp_max_7);  clamp_max_7 = None
        log1p_1: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log1p.default(neg_4);  neg_4 = None
        neg_5: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_2: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log.default(neg_5);  neg_5 = None
        neg_6: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log_2);  log_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_20: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.as_strided.default(neg_6, [arg2_1, 256], [256, 1]);  neg_6 = arg2_1 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        add_922: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(where_21, as_strided_20);  where_21 = as_strided_20 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        full_default_27: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_22: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_11, add_922, full_default_27);  ge_11 = add_922 = full_default_27 = None

        # File: sampling_graph/backends/draw.py in draw, code: lane = torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_23: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(bitwise_or, squeeze, where_22);  bitwise_or = squeeze = where_22 = None
        argmax_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_23, -1, True);  where_23 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        add_944: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(slice_14, argmax_1);  slice_14 = argmax_1 = None

        # File: sampling_graph/backends/protocol.py in drawn, code: return self.draw(window, greedy, keys, None).where(window.valid, 0), window.valid
        full_default_28: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_24: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_20, add_944, full_default_28);  bitwise_and_20 = add_944 = full_default_28 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_2: "i64[batch][1]cpu" = torch.ops.aten.select.int(where_24, 1, 0);  where_24 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_13: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, maximum_2);  amax_2 = maximum_2 = None
        gt_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0);  clamp_max = None
        bitwise_and_21: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_13, gt_6);  ge_13 = gt_6 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_3: "b8[batch][1]cpu" = torch.ops.aten.select.int(bitwise_and_21, 1, 0);  bitwise_and_21 = None
        return (select_2, select_3)
