# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "58bfebb4a3dc"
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
# costs.bytes_read = "2*batch*vocab + 60*batch*floor(vocab/256 + 255/256) + 2144*batch*Min(50, floor(vocab/256 + 255/256)) + 168*batch*Min(50, 16*Min(50, floor(vocab/256 + 255/256))) + 3612*batch"
# costs.bytes_written = "40*batch*floor(vocab/256 + 255/256) + 88*batch*Min(50, floor(vocab/256 + 255/256)) + 76*batch*Min(50, 16*Min(50, floor(vocab/256 + 255/256))) + 1661*batch"
# costs.temporary_bytes = "32*batch*floor(vocab/256 + 255/256) + 76*batch*Min(50, floor(vocab/256 + 255/256)) + 76*batch*Min(50, 16*Min(50, floor(vocab/256 + 255/256))) + 1632*batch"
# costs.random_numbers = "batch*floor(vocab/256 + 255/256) + 256*batch"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "i64[batch][1]cuda:0", arg4_1: "f32[batch][1]cuda:0", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg7_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_4: "Sym(vocab + 256)" = arg5_1 + 256
        sub_2: "Sym(vocab + 255)" = add_4 - 1;  add_4 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub_2 // 256;  sub_2 = None

        # File: sampling_graph/backends/portable.py in _in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_3: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_3: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_3 - arg5_1;  mul_3 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_3], -inf)

        # File: sampling_graph/backends/portable.py in _in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return _in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_1: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_8: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_1, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_1, 31);  view_1 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_8, rshift_6);  bitwise_and_8 = None
        sub_84: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/backends/head.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min: "Sym(Min(50, ((vocab + 255)//256)))" = torch.sym_min(floordiv, 50)
        topk = torch.ops.aten.topk.default(sub_84, sym_min, -1, True, False);  sub_84 = None
        getitem_1: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = topk[1];  topk = None

        # File: sampling_graph/backends/blocks.py in of, code: lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_2: "i64[256][1]cuda:0" = torch.ops.aten.mul.Tensor(iota, 1);  iota = None
        add_3: "i64[256][1]cuda:0" = torch.ops.aten.add.Tensor(mul_2, 0);  mul_2 = None
        convert_element_type: "f32[256][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_3, torch.float32);  add_3 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_104: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_99: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        sub_103: "Sym(vocab - 256)" = arg5_1 - 256
        clamp_max_1: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_99, sub_103);  mul_99 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_108: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_104, clamp_max_1);  mul_104 = None
        convert_element_type_2: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_108, torch.float32);  sub_108 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_4: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_2, 2);  convert_element_type_2 = None
        lt_3: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_4);  unsqueeze_4 = None
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_1: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_1, 1);  iota_1 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index: "bf16[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold, [unsqueeze_3, clamp_max_1]);  unfold = unsqueeze_3 = clamp_max_1 = None
        convert_element_type_3: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_3: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_3, scalar_tensor_3, convert_element_type_3);  lt_3 = scalar_tensor_3 = convert_element_type_3 = None

        # File: sampling_graph/backends/head.py in largest_logits, code: groups = logits.unflatten(2, (_GROUP_SIZE, BLOCK_SIZE // _GROUP_SIZE)).transpose(2, 3)
        view_2: "f32[batch, Min(50, ((vocab + 255)//256)), 16, 16][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 16, 1]cuda:0" = torch.ops.aten.reshape.default(where_3, [arg0_1, sym_min, 16, 16]);  where_3 = None
        permute: "f32[batch, Min(50, ((vocab + 255)//256)), 16, 16][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1, 16]cuda:0" = torch.ops.aten.permute.default(view_2, [0, 1, 3, 2]);  view_2 = None

        # File: sampling_graph/backends/head.py in largest_logits, code: best, bound = _select(ordinals(groups.amax(dim=-1), bound), k)
        amax_2: "f32[batch, Min(50, ((vocab + 255)//256)), 16][16*Max(1, Min(50, ((vocab + 255)//256))), 16, 1]cuda:0" = torch.ops.aten.amax.default(permute, [-1])

        # File: sampling_graph/backends/head.py in ordinals, code: return prepare(to_ordinal(blocks.stored(logits).flatten(1)), bound)
        mul_149: "Sym(16*Min(50, ((vocab + 255)//256)))" = sym_min * 16;  sym_min = None
        view_3: "f32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.reshape.default(amax_2, [arg0_1, mul_149]);  amax_2 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_4: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.view.dtype(view_3, torch.int32);  view_3 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_9: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_4, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_7: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_4, 31);  view_4 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_8: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_9, rshift_7);  bitwise_and_9 = None
        sub_151: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_8, rshift_7);  bitwise_xor_8 = rshift_7 = None

        # File: sampling_graph/backends/head.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min_1: "Sym(Min(50, 16*Min(50, ((vocab + 255)//256))))" = torch.sym_min(mul_149, 50);  mul_149 = None
        topk_1 = torch.ops.aten.topk.default(sub_151, sym_min_1, -1, True, False);  sub_151 = None
        getitem_3: "i64[batch, Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = topk_1[1];  topk_1 = None

        # File: sampling_graph/backends/head.py in largest_logits, code: rows = torch.arange(best.shape[0], device=best.device)[:, None]
        iota_3: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_3, 1);  iota_3 = None

        # File: sampling_graph/backends/head.py in largest_logits, code: finalists = groups[rows, best // _GROUP_SIZE, best % _GROUP_SIZE]
        div_1: "i64[batch, Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.div.Tensor_mode(getitem_3, 16, rounding_mode = 'floor')
        remainder: "i64[batch, Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.remainder.Scalar(getitem_3, 16);  getitem_3 = None
        index_1: "f32[batch, Min(50, 16*Min(50, ((vocab + 255)//256))), 16][16*Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 16, 1]cuda:0" = torch.ops.aten.index.Tensor(permute, [unsqueeze_6, div_1, remainder]);  permute = unsqueeze_6 = div_1 = remainder = None

        # File: sampling_graph/backends/head.py in ordinals, code: return prepare(to_ordinal(blocks.stored(logits).flatten(1)), bound)
        mul_190: "Sym(16*Min(50, 16*Min(50, ((vocab + 255)//256))))" = sym_min_1 * 16;  sym_min_1 = None
        view_5: "f32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.reshape.default(index_1, [arg0_1, mul_190]);  index_1 = mul_190 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_6: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.view.dtype(view_5, torch.int32);  view_5 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_10: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_6, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_8: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_6, 31);  view_6 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_9: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_10, rshift_8);  bitwise_and_10 = None
        sub_186: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_9, rshift_8);  bitwise_xor_9 = rshift_8 = None

        # File: sampling_graph/backends/head.py in largest_logits, code: return blocks.stored(from_ordinal(ordinals(finalists, bound).topk(k).values)), shortlist
        topk_2 = torch.ops.aten.topk.default(sub_186, 50);  sub_186 = None
        getitem_4: "i32[batch, 50][50, 1]cuda:0" = topk_2[0];  topk_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_7, 0);  unsqueeze_7 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_5, 1);  clamp_min_5 = None

        # File: sampling_graph/core/candidates.py in keep_mass, code: likely = self.keep_odds((1 - share) * mass / (2 * self.vocab))
        sub_356: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(1, clamp_max_3)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_4: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.lt.Scalar(getitem_4, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_1: "i32[batch, 50][50, 1]cuda:0" = torch.ops.aten.abs.default(getitem_4);  getitem_4 = None
        view_7: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.view.dtype(abs_1, torch.float32);  abs_1 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.neg.default(view_7)
        where_5: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(lt_4, neg, view_7);  lt_4 = neg = view_7 = None

        # File: sampling_graph/backends/local.py in exact_totals, code: last = self.head[:, -1:]
        slice_10: "f32[batch, 1][50, 1]cuda:0" = torch.ops.aten.slice.Tensor(where_5, 1, -1, 9223372036854775807)

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.head > last, 0).sum(dim=-1, keepdim=True) + ties // UNIT * each[:, -1:]
        gt_5: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.gt.Tensor(where_5, slice_10)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_max_3)

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: candidates = candidates.bounded(self.max_k).reject((k < 1) | (k > self.max_k))
        lt_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(unsqueeze_2, 1)
        gt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(unsqueeze_2, 50)
        bitwise_or_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lt_5, gt_3);  lt_5 = gt_3 = None

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_min)

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        scalar_tensor: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_60: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_2, -3.4028234663852886e+38)

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        where: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor, mul_60);  isnan = scalar_tensor = mul_60 = None
        where_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or_1, scalar_tensor_5, where);  bitwise_or_1 = scalar_tensor_5 = where = None

        # File: sampling_graph/backends/search.py in search_head, code: is_enough = torch.arange(1, head.shape[1] + 1, device=head.device) >= search.target
        iota_4: "i64[50][1]cuda:0" = torch.ops.prims.iota.default(50, start = 1, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(clamp_min, 1e-05)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_min, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(lt_2, ne);  lt_2 = None

        # File: sampling_graph/core/candidates.py in greedy_in, code: return replace(self, greedy=self.greedy | self._active(rows), is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(full_1, bitwise_and_6);  full_1 = bitwise_and_6 = None

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/stages/truncation.py in <lambda>, code: k: Annotated[int | Tensor, Integer("top_k", off=0, on=lambda k: k > 0)]
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(unsqueeze_2, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_1, gt);  bitwise_not_1 = None

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._keep_weight("count", k.float().masked_fill(k >= self.vocab, torch.inf))
        ge_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(unsqueeze_2, arg5_1)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        convert_element_type_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(unsqueeze_2, torch.float32);  unsqueeze_2 = None
        where_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ge_2, scalar_tensor_6, convert_element_type_4);  ge_2 = scalar_tensor_6 = convert_element_type_4 = None

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        clamp_min_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_7, 1e-10);  where_7 = None
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_11, clamp_min_4, scalar_tensor_7);  bitwise_and_11 = clamp_min_4 = scalar_tensor_7 = None

        # File: sampling_graph/backends/search.py in search_head, code: is_enough = torch.arange(1, head.shape[1] + 1, device=head.device) >= search.target
        ge_3: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.ge.Tensor(iota_4, where_8);  iota_4 = where_8 = None

        # File: sampling_graph/backends/search.py in search_head, code: return torch.where(is_enough, head, -torch.inf).amax(dim=-1, keepdim=True)
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_9: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(ge_3, where_5, scalar_tensor_8);  ge_3 = scalar_tensor_8 = None
        amax_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_9, [-1], True);  where_9 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least.float().minimum(self.window.top if self.spared is None else self.spared)
        minimum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(amax_3, amax_1);  amax_3 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least if self.active is None else least.where(self.active, -torch.inf)
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(gt, minimum, scalar_tensor_9);  gt = minimum = scalar_tensor_9 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: return replace(self._with_floor(self.window.floor.maximum(least)), is_cut=True)
        maximum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(where_6, where_10);  where_6 = where_10 = None

        # File: sampling_graph/core/candidates.py in reject, code: return self._with_floor(self.window.floor.masked_fill(rows, torch.nan))
        where_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_1, scalar_tensor_10, maximum);  isnan_1 = scalar_tensor_10 = maximum = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        ge_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, where_11)

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), temperature.float(), 1)
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne);  bitwise_not = ne = None

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), temperature.float(), 1)
        scalar_tensor_1: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_7, clamp_min, scalar_tensor_1);  bitwise_and_7 = clamp_min = scalar_tensor_1 = None

        # File: sampling_graph/core/candidates.py in scaled, code: sharpness = (self.window.sharpness / temperature).clamp(1e-30, 1e30)
        div: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(full_2, where_1);  full_2 = where_1 = None
        clamp_min_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_1, 1e+30);  clamp_min_1 = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        gt_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_4, gt_4);  ge_4 = gt_4 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: is_read = self._active(self.valid & ~self.greedy)
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_or)
        bitwise_and_13: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_12, bitwise_not_2);  bitwise_and_12 = bitwise_not_2 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_max_3, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_14: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_13, ne_4);  bitwise_and_13 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return replace(self.window, floor=self.window.floor.where(is_read, torch.nan)), is_read
        scalar_tensor_11: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_14, where_11, scalar_tensor_11);  bitwise_and_14 = scalar_tensor_11 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_9: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.ge.Tensor(where_5, where_12)

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_348: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_5, amax_1)
        scalar_tensor_15: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_334: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_5, amax_1)
        mul_362: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_334, clamp_max);  sub_334 = None
        where_16: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(eq_348, scalar_tensor_15, mul_362);  eq_348 = scalar_tensor_15 = mul_362 = None

        # File: sampling_graph/backends/window.py in odds, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_367: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_16, 1.4426950408889634);  where_16 = None
        exp2: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.exp2.default(mul_367);  mul_367 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        scalar_tensor_16: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_17: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(ge_9, exp2, scalar_tensor_16);  ge_9 = exp2 = scalar_tensor_16 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_375: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_17, 274877906944);  where_17 = None
        round_1: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.round.default(mul_375);  mul_375 = None
        convert_element_type_12: "i64[batch, 50][50, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_1, torch.int64);  round_1 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.head > last, 0).sum(dim=-1, keepdim=True) + ties // UNIT * each[:, -1:]
        scalar_tensor_17: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_18: "i64[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(gt_5, convert_element_type_12, scalar_tensor_17);  gt_5 = scalar_tensor_17 = None
        sum_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_18, [-1], True);  where_18 = None

        # File: sampling_graph/backends/local.py in exact_totals, code: at_last = replace(window, floor=last.masked_fill(~(last >= window.floor), torch.nan))
        ge_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(slice_10, where_12);  where_12 = None
        bitwise_not_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(ge_5);  ge_5 = None
        scalar_tensor_12: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_3, scalar_tensor_12, slice_10);  bitwise_not_3 = scalar_tensor_12 = slice_10 = None

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_6: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, where_13)

        # File: sampling_graph/backends/local.py in <lambda>, code: (ties,) = self._add(lambda logits, own: [(logits == own.floor).float()], "count", at_last)
        eq_264: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, where_13)
        convert_element_type_6: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(eq_264, torch.float32);  eq_264 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: at_maxima = [each[..., None] for each in terms(self.maxima, window, *operands)]
        unsqueeze_9: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 2);  convert_element_type_6 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "count": lambda each: each.sum(dim=-1).long() * UNIT,
        sum_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(unsqueeze_9, [-1]);  unsqueeze_9 = None
        convert_element_type_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_2, torch.int64);  sum_2 = None
        mul_338: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(convert_element_type_10, 274877906944);  convert_element_type_10 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_1: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_3], -inf)

        # File: sampling_graph/backends/portable.py in _in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_8: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_1, [arg0_1, floordiv, 256]);  constant_pad_nd_1 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = _in_blocks(self.padded, -torch.inf).float()
        convert_element_type_5: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_8, torch.float32);  view_8 = None

        # File: sampling_graph/backends/portable.py in _sum_shortlist, code: ties = (self._read_all() == self.maxima[..., None]).sum(dim=-1)
        unsqueeze_8: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax, 2)
        eq_259: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_5, unsqueeze_8);  convert_element_type_5 = unsqueeze_8 = None
        sum_1: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(eq_259, [-1]);  eq_259 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [(one * ties).index_put((rows, shortlist), part) for one, part in pairs]
        mul_351: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(mul_338, sum_1);  mul_338 = sum_1 = None

        # File: sampling_graph/backends/portable.py in _sum_shortlist, code: rows = torch.arange(shortlist.shape[0], device=shortlist.device)[:, None]
        iota_7: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_7, 1);  iota_7 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_279: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_274: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        clamp_max_4: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_274, sub_103);  mul_274 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_266: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_279, clamp_max_4);  mul_279 = None
        convert_element_type_7: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_266, torch.float32);  sub_266 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_11: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_7, 2);  convert_element_type_7 = None
        lt_6: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_11);  unsqueeze_11 = None
        scalar_tensor_13: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_5: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_5, 1);  iota_5 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_2: "bf16[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold_1, [unsqueeze_10, clamp_max_4]);  unfold_1 = unsqueeze_10 = clamp_max_4 = None
        convert_element_type_8: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index_2, torch.float32);  index_2 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_14: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_6, scalar_tensor_13, convert_element_type_8);  lt_6 = scalar_tensor_13 = convert_element_type_8 = None

        # File: sampling_graph/backends/portable.py in listed, code: return values.expand_as(self.maxima).gather(1, shortlist)[..., None]
        expand_6: "f32[batch, ((vocab + 255)//256)][1, 0]cuda:0" = torch.ops.aten.expand.default(where_13, [arg0_1, floordiv]);  where_13 = None
        gather_2: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_6, 1, getitem_1);  expand_6 = None
        unsqueeze_13: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather_2, 2);  gather_2 = None

        # File: sampling_graph/backends/local.py in <lambda>, code: (ties,) = self._add(lambda logits, own: [(logits == own.floor).float()], "count", at_last)
        eq_321: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_14, unsqueeze_13);  where_14 = unsqueeze_13 = None
        convert_element_type_9: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(eq_321, torch.float32);  eq_321 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "count": lambda each: each.sum(dim=-1).long() * UNIT,
        sum_3: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_9, [-1]);  convert_element_type_9 = None
        convert_element_type_11: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_3, torch.int64);  sum_3 = None
        mul_345: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(convert_element_type_11, 274877906944);  convert_element_type_11 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [(one * ties).index_put((rows, shortlist), part) for one, part in pairs]
        index_put: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.index_put_.default(mul_351, [unsqueeze_14, getitem_1], mul_345);  mul_351 = unsqueeze_14 = mul_345 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_14: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_6, index_put, scalar_tensor_14);  ge_6 = index_put = scalar_tensor_14 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_15, [-1], True);  where_15 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.head > last, 0).sum(dim=-1, keepdim=True) + ties // UNIT * each[:, -1:]
        div_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor_mode(sum_4, 274877906944, rounding_mode = 'floor');  sum_4 = None
        slice_14: "i64[batch, 1][50, 1]cuda:0" = torch.ops.aten.slice.Tensor(convert_element_type_12, 1, -1, 9223372036854775807);  convert_element_type_12 = None
        mul_391: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(div_2, slice_14);  div_2 = slice_14 = None
        add_713: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(sum_5, mul_391);  sum_5 = mul_391 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(add_713, torch.float32);  add_713 = None
        div_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type_13, 274877906944);  convert_element_type_13 = None

        # File: sampling_graph/core/candidates.py in _weigh, code: return self.backend.totals(self._window_to_read()[0], weight)[0].clamp(min=1)
        clamp_min_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(div_3, 1);  div_3 = None

        # File: sampling_graph/core/candidates.py in keep_mass, code: likely = self.keep_odds((1 - share) * mass / (2 * self.vocab))
        mul_398: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_356, clamp_min_6);  sub_356 = None
        mul_400: "Sym(2*vocab)" = 2 * arg5_1;  arg5_1 = None
        div_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(mul_398, mul_400);  mul_398 = mul_400 = None

        # File: sampling_graph/backends/window.py in logit_at_odds, code: return self.logit_at_gap(odds.log())
        log: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(div_4);  div_4 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: offset = gap / self.sharpness
        div_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(log, clamp_max);  log = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        eq_393: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(div_5, -inf)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = self.top + offset
        add_741: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(amax_1, div_5)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        sub_363: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_741, amax_1)
        lt_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Tensor(sub_363, div_5);  sub_363 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_9: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(add_741, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_15: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_9, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_9: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_9, 31);  view_9 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_10: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_15, rshift_9);  bitwise_and_15 = None
        sub_371: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_10, rshift_9);  bitwise_xor_10 = rshift_9 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        add_769: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(sub_371, 1);  sub_371 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(add_769, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_2: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(add_769);  add_769 = None
        view_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(abs_2, torch.float32);  abs_2 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_10)
        where_19: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_8, neg_1, view_10);  lt_8 = neg_1 = view_10 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        where_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_7, where_19, add_741);  lt_7 = where_19 = add_741 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        where_21: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_393, div_5, where_20);  eq_393 = div_5 = where_20 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least.float().minimum(self.window.top if self.spared is None else self.spared)
        minimum_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(where_21, amax_1);  where_21 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least if self.active is None else least.where(self.active, -torch.inf)
        scalar_tensor_18: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_22: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ne_4, minimum_1, scalar_tensor_18);  minimum_1 = scalar_tensor_18 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: return replace(self._with_floor(self.window.floor.maximum(least)), is_cut=True)
        maximum_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(where_11, where_22);  where_11 = where_22 = None

        # File: sampling_graph/backends/search.py in search_head, code: is_reached = head[:, None, :] >= head[:, :, None]
        unsqueeze_15: "f32[batch, 1, 50][50, 50, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_5, 1)
        unsqueeze_16: "f32[batch, 50, 1][50, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_5, 2)
        ge_10: "b8[batch, 50, 50][2500, 50, 1]cuda:0" = torch.ops.aten.ge.Tensor(unsqueeze_15, unsqueeze_16);  unsqueeze_15 = unsqueeze_16 = None

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_404: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_5, amax_1)
        scalar_tensor_20: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_392: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_5, amax_1)
        mul_430: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_392, clamp_max);  sub_392 = None
        where_24: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(eq_404, scalar_tensor_20, mul_430);  eq_404 = scalar_tensor_20 = mul_430 = None

        # File: sampling_graph/backends/window.py in odds, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_435: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_24, 1.4426950408889634);  where_24 = None
        exp2_1: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.exp2.default(mul_435);  mul_435 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_440: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(exp2_1, 274877906944);  exp2_1 = None
        round_2: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.round.default(mul_440);  mul_440 = None
        convert_element_type_14: "i64[batch, 50][50, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_2, torch.int64);  round_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "i64[batch, 50][50, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_14, [arg0_1, 50], [50, 1]);  convert_element_type_14 = None

        # File: sampling_graph/backends/search.py in search_head, code: is_enough = torch.where(is_reached, units[:, None, :], 0).sum(dim=-1) >= search.needed
        unsqueeze_17: "i64[batch, 1, 50][50, 50, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided, 1);  as_strided = None
        scalar_tensor_21: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_25: "i64[batch, 50, 50][2500, 50, 1]cuda:0" = torch.ops.aten.where.self(ge_10, unsqueeze_17, scalar_tensor_21);  ge_10 = unsqueeze_17 = scalar_tensor_21 = None
        sum_6: "i64[batch, 50][50, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_25, [-1]);  where_25 = None

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        bitwise_not_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_16: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_4, ne_4);  bitwise_not_4 = None

        # File: sampling_graph/core/candidates.py in keep_mass, code: return likely._keep_weight("mass", share * mass)
        mul_423: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max_3, clamp_min_6);  clamp_max_3 = clamp_min_6 = None

        # File: sampling_graph/core/candidates.py in _target, code: return torch.where(self._active(~self.greedy), target.clamp(min=1e-10), torch.inf)
        clamp_min_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(mul_423, 1e-10);  mul_423 = None
        scalar_tensor_19: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_23: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_16, clamp_min_7, scalar_tensor_19);  bitwise_and_16 = clamp_min_7 = scalar_tensor_19 = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        lt_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(where_23, inf)

        # File: sampling_graph/backends/search.py in needed, code: units = (self.target.nan_to_num(0, 0).clamp(max=2**24 + 2) * UNIT).ceil().long()
        eq_427: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(where_23, inf)
        scalar_tensor_24: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        eq_426: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(where_23, -inf)
        scalar_tensor_23: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        isnan_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(where_23)
        scalar_tensor_22: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_26: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_2, scalar_tensor_22, where_23);  isnan_2 = scalar_tensor_22 = where_23 = None
        where_27: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_426, scalar_tensor_23, where_26);  eq_426 = scalar_tensor_23 = where_26 = None
        where_28: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_427, scalar_tensor_24, where_27);  eq_427 = scalar_tensor_24 = where_27 = None
        clamp_max_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(where_28, 16777218);  where_28 = None
        mul_471: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max_6, 274877906944);  clamp_max_6 = None
        ceil: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.ceil.default(mul_471);  mul_471 = None
        convert_element_type_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ceil, torch.int64);  ceil = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        scalar_tensor_25: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(9223372036854775807, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_29: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_9, convert_element_type_15, scalar_tensor_25);  lt_9 = convert_element_type_15 = scalar_tensor_25 = None

        # File: sampling_graph/backends/search.py in search_head, code: is_enough = torch.where(is_reached, units[:, None, :], 0).sum(dim=-1) >= search.needed
        ge_11: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_6, where_29);  sum_6 = where_29 = None

        # File: sampling_graph/backends/search.py in search_head, code: return torch.where(is_enough, head, -torch.inf).amax(dim=-1, keepdim=True)
        scalar_tensor_26: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_30: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(ge_11, where_5, scalar_tensor_26);  ge_11 = where_5 = scalar_tensor_26 = None
        amax_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_30, [-1], True);  where_30 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least.float().minimum(self.window.top if self.spared is None else self.spared)
        minimum_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(amax_4, amax_1);  amax_4 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: least = least if self.active is None else least.where(self.active, -torch.inf)
        scalar_tensor_27: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_31: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ne_4, minimum_2, scalar_tensor_27);  ne_4 = minimum_2 = scalar_tensor_27 = None

        # File: sampling_graph/core/candidates.py in keep_logits, code: return replace(self._with_floor(self.window.floor.maximum(least)), is_cut=True)
        maximum_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(maximum_1, where_31);  maximum_1 = where_31 = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        ge_20: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, maximum_2)
        gt_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_25: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_20, gt_7);  ge_20 = gt_7 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        scalar_tensor_30: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        ge_13: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, maximum_2)

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_495: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, amax_1)
        scalar_tensor_28: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_482: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(amax, amax_1)
        mul_544: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_482, clamp_max);  sub_482 = None
        where_32: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_495, scalar_tensor_28, mul_544);  eq_495 = scalar_tensor_28 = mul_544 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], per_row("position", position, logits, torch.int64)[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_47: "i64[batch][1]cuda:0" = torch.ops.aten.add.Tensor(select, 1);  select = None
        mul_27: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(add_47, -7046029254386353131);  add_47 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_27, 30)
        bitwise_and: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_27, bitwise_and);  mul_27 = bitwise_and = None
        mul_32: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_32, 27)
        bitwise_and_1: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_32, bitwise_and_1);  mul_32 = bitwise_and_1 = None
        mul_37: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_37, 31)
        bitwise_and_2: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_37, bitwise_and_2);  mul_37 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_22: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full, 0);  full = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], per_row("position", position, logits, torch.int64)[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_22, 1, 0);  mul_22 = None

        # File: sampling_graph/numerics/noise.py in row_keys, code: return mix(mix(seed) ^ position)
        bitwise_xor_3: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, select_1);  bitwise_xor_2 = select_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_76: "i64[batch][1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_44: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(add_76, -7046029254386353131);  add_76 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_44, 30)
        bitwise_and_3: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_44, bitwise_and_3);  mul_44 = bitwise_and_3 = None
        mul_49: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_49, 27)
        bitwise_and_4: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_49, bitwise_and_4);  mul_49 = bitwise_and_4 = None
        mul_54: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_54, 31)
        bitwise_and_5: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_54, bitwise_and_5);  mul_54 = bitwise_and_5 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(bitwise_xor_6, 1)
        bitwise_xor_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_18, 0);  unsqueeze_18 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_8: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_11, iota_8);  bitwise_xor_11 = iota_8 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_939: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 1);  bitwise_xor_12 = None
        mul_491: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(add_939, -7046029254386353131);  add_939 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_491, 30)
        bitwise_and_17: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 17179869183);  rshift_10 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_491, bitwise_and_17);  mul_491 = bitwise_and_17 = None
        mul_500: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_13, -4658895280553007687);  bitwise_xor_13 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_500, 27)
        bitwise_and_18: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 137438953471);  rshift_11 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_14: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_500, bitwise_and_18);  mul_500 = bitwise_and_18 = None
        mul_509: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_14, -7723592293110705685);  bitwise_xor_14 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_509, 31)
        bitwise_and_19: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 8589934591);  rshift_12 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_509, bitwise_and_19);  mul_509 = bitwise_and_19 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_15, 1);  bitwise_xor_15 = None
        bitwise_and_20: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 9223372036854775807);  rshift_13 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_16: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_20, torch.float32);  bitwise_and_20 = None
        add_988: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_16, 0.5);  convert_element_type_16 = None
        mul_526: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(add_988, 1.0842021724855044e-19);  add_988 = None
        clamp_max_7: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_526, 0.9999999403953552);  mul_526 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_7);  clamp_max_7 = None
        log1p: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log1p.default(neg_2);  neg_2 = None
        neg_3: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(log1p);  log1p = None
        log_1: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log.default(neg_3);  neg_3 = None
        neg_4: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(log_1);  log_1 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: scores = window.gaps(maxima) + gumbel
        add_1025: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(where_32, neg_4);  where_32 = neg_4 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        scalar_tensor_29: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_33: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_13, add_1025, scalar_tensor_29);  ge_13 = add_1025 = scalar_tensor_29 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_33, [-1], True)
        sub_496: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_5, 5.6);  amax_5 = None
        where_34: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, scalar_tensor_30, sub_496);  scalar_tensor_30 = sub_496 = None
        gt_6: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.gt.Tensor(where_33, where_34);  where_34 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        ge_14: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, maximum_2)

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_532: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, amax)
        scalar_tensor_31: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_517: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(amax, amax)
        mul_576: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_517, clamp_max);  sub_517 = None
        where_35: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_532, scalar_tensor_31, mul_576);  eq_532 = scalar_tensor_31 = mul_576 = None

        # File: sampling_graph/backends/window.py in odds, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_581: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(where_35, 1.4426950408889634);  where_35 = None
        exp2_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.exp2.default(mul_581);  mul_581 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        scalar_tensor_32: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_36: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_14, exp2_2, scalar_tensor_32);  ge_14 = exp2_2 = scalar_tensor_32 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: at_maxima = [each[..., None] for each in terms(self.maxima, window, *operands)]
        unsqueeze_20: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_36, 2);  where_36 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "sum": lambda each: each.sum(dim=-1),
        sum_8: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(unsqueeze_20, [-1]);  unsqueeze_20 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_3], -inf);  sub_3 = None

        # File: sampling_graph/backends/portable.py in _in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_11: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv, 256]);  constant_pad_nd_2 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = _in_blocks(self.padded, -torch.inf).float()
        convert_element_type_17: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_11, torch.float32);  view_11 = None

        # File: sampling_graph/backends/portable.py in _sum_shortlist, code: ties = (self._read_all() == self.maxima[..., None]).sum(dim=-1)
        unsqueeze_19: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax, 2)
        eq_525: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_17, unsqueeze_19);  convert_element_type_17 = unsqueeze_19 = None
        sum_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(eq_525, [-1]);  eq_525 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [(one * ties).index_put((rows, shortlist), part) for one, part in pairs]
        mul_683: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(sum_8, sum_7);  sum_8 = sum_7 = None

        # File: sampling_graph/backends/portable.py in _sum_shortlist, code: rows = torch.arange(shortlist.shape[0], device=shortlist.device)[:, None]
        iota_11: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_27: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_11, 1);  iota_11 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_598: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_593: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        clamp_max_8: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_593, sub_103);  mul_593 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_543: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_598, clamp_max_8);  mul_598 = None
        convert_element_type_18: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_543, torch.float32);  sub_543 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_22: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_18, 2);  convert_element_type_18 = None
        lt_10: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_22);  unsqueeze_22 = None
        scalar_tensor_33: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_2: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_9: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_9, 1);  iota_9 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_3: "bf16[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold_2, [unsqueeze_21, clamp_max_8]);  unfold_2 = unsqueeze_21 = clamp_max_8 = None
        convert_element_type_19: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index_3, torch.float32);  index_3 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_37: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_10, scalar_tensor_33, convert_element_type_19);  lt_10 = scalar_tensor_33 = convert_element_type_19 = None

        # File: sampling_graph/backends/portable.py in listed, code: return values.expand_as(self.maxima).gather(1, shortlist)[..., None]
        expand_9: "f32[batch, ((vocab + 255)//256)][1, 0]cuda:0" = torch.ops.aten.expand.default(maximum_2, [arg0_1, floordiv])
        gather_5: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_9, 1, getitem_1);  expand_9 = None
        unsqueeze_26: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather_5, 2);  gather_5 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        ge_16: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(where_37, unsqueeze_26);  unsqueeze_26 = None

        # File: sampling_graph/backends/portable.py in listed, code: return values.expand_as(self.maxima).gather(1, shortlist)[..., None]
        expand_7: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.expand.default(amax, [arg0_1, floordiv])
        gather_3: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_7, 1, getitem_1);  expand_7 = None
        unsqueeze_24: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather_3, 2);  gather_3 = None

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_605: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_37, unsqueeze_24)
        scalar_tensor_34: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_590: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_37, unsqueeze_24);  where_37 = unsqueeze_24 = None

        # File: sampling_graph/backends/portable.py in listed, code: return values.expand_as(self.maxima).gather(1, shortlist)[..., None]
        expand_8: "f32[batch, ((vocab + 255)//256)][1, 0]cuda:0" = torch.ops.aten.expand.default(clamp_max, [arg0_1, floordiv]);  arg0_1 = floordiv = None
        gather_4: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_8, 1, getitem_1);  expand_8 = None
        unsqueeze_25: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather_4, 2);  gather_4 = None

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        mul_659: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_590, unsqueeze_25);  sub_590 = unsqueeze_25 = None
        where_38: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_605, scalar_tensor_34, mul_659);  eq_605 = scalar_tensor_34 = mul_659 = None

        # File: sampling_graph/backends/window.py in odds, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_666: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_38, 1.4426950408889634);  where_38 = None
        exp2_3: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_666);  mul_666 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        scalar_tensor_35: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_39: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_16, exp2_3, scalar_tensor_35);  ge_16 = exp2_3 = scalar_tensor_35 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "sum": lambda each: each.sum(dim=-1),
        sum_9: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_39, [-1]);  where_39 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [(one * ties).index_put((rows, shortlist), part) for one, part in pairs]
        index_put_1: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.index_put_.default(mul_683, [unsqueeze_27, getitem_1], sum_9);  mul_683 = unsqueeze_27 = getitem_1 = sum_9 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_36: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_40: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(gt_6, index_put_1, scalar_tensor_36);  gt_6 = index_put_1 = scalar_tensor_36 = None

        # File: sampling_graph/backends/draw.py in draw, code: block_scores = torch.where(greedy, blocks.maxima, least + masses.log())
        log_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log.default(where_40);  where_40 = None
        add_1247: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(where_33, log_2);  where_33 = log_2 = None
        where_41: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, amax, add_1247);  add_1247 = None

        # File: sampling_graph/backends/draw.py in draw, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_41, -1, True);  where_41 = None

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_719: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_719, sub_103);  mul_719 = None

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        unsqueeze_30: "i64[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(clamp_max_11, 2);  clamp_max_11 = None

        # File: sampling_graph/backends/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_13: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        add_1314: "i64[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze_30, iota_13);  unsqueeze_30 = iota_13 = None

        # File: sampling_graph/backends/draw.py in <genexpr>, code: logits, columns = (each.squeeze(1) for each in blocks.read(block))
        squeeze_1: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(add_1314, 1);  add_1314 = None

        # File: sampling_graph/backends/draw.py in draw, code: token_ids = columns + blocks.first_id
        add_1325: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(squeeze_1, 0);  squeeze_1 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        slice_24: "i64[batch, 1][256, 1]cuda:0" = torch.ops.aten.slice.Tensor(add_1325, 1, 0, 1)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_703: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_700: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_700, sub_103);  mul_700 = sub_103 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_633: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_703, clamp_max_10);  mul_703 = None
        convert_element_type_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_633, torch.float32);  sub_633 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_29: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_20, 2);  convert_element_type_20 = None
        lt_11: "b8[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_29);  convert_element_type = unsqueeze_29 = None
        scalar_tensor_37: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_3: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1);  arg6_1 = None

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_12: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  arg2_1 = None
        unsqueeze_28: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_12, 1);  iota_12 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_4: "bf16[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold_3, [unsqueeze_28, clamp_max_10]);  unfold_3 = unsqueeze_28 = clamp_max_10 = None
        convert_element_type_21: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index_4, torch.float32);  index_4 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_42: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.where.self(lt_11, scalar_tensor_37, convert_element_type_21);  lt_11 = scalar_tensor_37 = convert_element_type_21 = None

        # File: sampling_graph/backends/draw.py in <genexpr>, code: logits, columns = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(where_42, 1);  where_42 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        ge_19: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.ge.Tensor(squeeze, maximum_2)

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        gather_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(amax, 1, argmax);  amax = argmax = None

        # File: sampling_graph/backends/window.py in gaps, code: return torch.where(logits == self.top, 0.0, (logits - self.top) * self.sharpness)
        eq_693: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.eq.Tensor(squeeze, gather_6)
        scalar_tensor_38: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_680: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.sub.Tensor(squeeze, gather_6);  gather_6 = None
        mul_792: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_680, clamp_max);  sub_680 = None
        where_43: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(eq_693, scalar_tensor_38, mul_792);  eq_693 = scalar_tensor_38 = mul_792 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_31: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(bitwise_xor_6, 1);  bitwise_xor_6 = None
        bitwise_xor_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_31, 4294967296);  unsqueeze_31 = None
        bitwise_xor_17: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_16, add_1325);  bitwise_xor_16 = add_1325 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_1340: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_17, 1);  bitwise_xor_17 = None
        mul_738: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_1340, -7046029254386353131);  add_1340 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_14: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_738, 30)
        bitwise_and_21: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_14, 17179869183);  rshift_14 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_18: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_738, bitwise_and_21);  mul_738 = bitwise_and_21 = None
        mul_747: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_18, -4658895280553007687);  bitwise_xor_18 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_15: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_747, 27)
        bitwise_and_22: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_15, 137438953471);  rshift_15 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_19: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_747, bitwise_and_22);  mul_747 = bitwise_and_22 = None
        mul_756: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_19, -7723592293110705685);  bitwise_xor_19 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_16: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_756, 31)
        bitwise_and_23: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_16, 8589934591);  rshift_16 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_20: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_756, bitwise_and_23);  mul_756 = bitwise_and_23 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_17: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_20, 1);  bitwise_xor_20 = None
        bitwise_and_24: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_17, 9223372036854775807);  rshift_17 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_22: "f32[batch, 256][256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_24, torch.float32);  bitwise_and_24 = None
        add_1389: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_22, 0.5);  convert_element_type_22 = None
        mul_773: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_1389, 1.0842021724855044e-19);  add_1389 = None
        clamp_max_12: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_773, 0.9999999403953552);  mul_773 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_5: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_12);  clamp_max_12 = None
        log1p_1: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log1p.default(neg_5);  neg_5 = None
        neg_6: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_3: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log.default(neg_6);  neg_6 = None
        neg_7: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log_3);  log_3 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        add_1429: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(where_43, neg_7);  where_43 = neg_7 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        scalar_tensor_39: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_44: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(ge_19, add_1429, scalar_tensor_39);  ge_19 = add_1429 = scalar_tensor_39 = None

        # File: sampling_graph/backends/draw.py in draw, code: lane = torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_45: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, squeeze, where_44);  bitwise_or = squeeze = where_44 = None
        argmax_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_45, -1, True);  where_45 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        add_1451: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(slice_24, argmax_1);  slice_24 = argmax_1 = None

        # File: sampling_graph/core/candidates.py in draw, code: return self.backend.draw(self.window, self.greedy, self.keys, None).where(self.valid, 0)
        scalar_tensor_40: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_46: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_25, add_1451, scalar_tensor_40);  bitwise_and_25 = add_1451 = scalar_tensor_40 = None

        # File: sampling_graph/pipeline.py in run, code: return SampleOutput(token_ids[:, 0], valid[:, 0], logprobs, kept, state), final
        select_2: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(where_46, 1, 0);  where_46 = None

        # File: sampling_graph/core/candidates.py in valid, code: return (self.window.top >= self.window.floor) & (self.window.sharpness > 0)
        ge_21: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, maximum_2);  amax_1 = maximum_2 = None
        gt_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0);  clamp_max = None
        bitwise_and_26: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_21, gt_8);  ge_21 = gt_8 = None

        # File: sampling_graph/pipeline.py in run, code: return SampleOutput(token_ids[:, 0], valid[:, 0], logprobs, kept, state), final
        select_3: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(bitwise_and_26, 1, 0);  bitwise_and_26 = None
        return (select_2, select_3)
