# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "efc1340ef889"
# arguments = [1, 2, 3, 0, 4]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["16*batch*Min(50, ((vocab + 255)//256)) <= 2147483647", "16*batch*Min(50, 16*Min(50, ((vocab + 255)//256))) <= 2147483647", "2500*batch <= 2147483647", "256*batch <= 2147483647", "256*batch*(((vocab + 255)//256)) <= 2147483647", "256*batch*Min(50, ((vocab + 255)//256)) <= 2147483647", "50*batch <= 2147483647", "Eq(Mod(vocab, 16), 0)", "Min(50, ((vocab + 255)//256)) <= (((vocab + 255)//256))", "Min(50, 16*Min(50, ((vocab + 255)//256))) <= 16*Min(50, ((vocab + 255)//256))", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*Min(50, ((vocab + 255)//256)) <= 2147483647", "batch*Min(50, 16*Min(50, ((vocab + 255)//256))) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = ["aten.topk.default", "aten.topk.default", "aten.topk.default"]
# custom_calls = []
# loops = 0
# bounds = {}
# costs.kernels = "15"
# costs.launches = "18"
# costs.passes = "1"
# costs.bytes_read = "2*batch*vocab + 56*batch*floor(vocab/256 + 255/256) + 2144*batch*Min(50, floor(vocab/256 + 255/256)) + 168*batch*Min(50, 16*Min(50, floor(vocab/256 + 255/256))) + 3490*batch"
# costs.bytes_written = "40*batch*floor(vocab/256 + 255/256) + 88*batch*Min(50, floor(vocab/256 + 255/256)) + 76*batch*Min(50, 16*Min(50, floor(vocab/256 + 255/256))) + 1363*batch"
# costs.temporary_bytes = "32*batch*floor(vocab/256 + 255/256) + 76*batch*Min(50, floor(vocab/256 + 255/256)) + 76*batch*Min(50, 16*Min(50, floor(vocab/256 + 255/256))) + 1280*batch"
# costs.random_numbers = "batch*floor(vocab/256 + 255/256) + 256*batch"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "i64[batch][1]cuda:0", arg4_1: "f32[batch][1]cuda:0", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg7_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg5_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg5_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg5_1;  mul_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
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
        sub_82: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/backends/leading.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min: "Sym(Min(50, ((vocab + 255)//256)))" = torch.sym_min(floordiv, 50)
        topk = torch.ops.aten.topk.default(sub_82, sym_min, -1, True, False);  sub_82 = None
        getitem_1: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = topk[1];  topk = None

        # File: sampling_graph/backends/blocks.py in of, code: lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul: "i64[256][1]cuda:0" = torch.ops.aten.mul.Tensor(iota, 1);  iota = None
        add: "i64[256][1]cuda:0" = torch.ops.aten.add.Tensor(mul, 0);  mul = None
        convert_element_type: "f32[256][1]cuda:0" = torch.ops.prims.convert_element_type.default(add, torch.float32);  add = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_102: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_97: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        sub_101: "Sym(vocab - 256)" = arg5_1 - 256
        clamp_max_1: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_97, sub_101);  mul_97 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_106: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_102, clamp_max_1);  mul_102 = None
        convert_element_type_2: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_106, torch.float32);  sub_106 = None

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

        # File: sampling_graph/backends/leading.py in largest_logits, code: groups = logits.unflatten(2, (_GROUP_SIZE, BLOCK_SIZE // _GROUP_SIZE)).transpose(2, 3)
        view_2: "f32[batch, Min(50, ((vocab + 255)//256)), 16, 16][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 16, 1]cuda:0" = torch.ops.aten.reshape.default(where_3, [arg0_1, sym_min, 16, 16]);  where_3 = None
        permute: "f32[batch, Min(50, ((vocab + 255)//256)), 16, 16][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1, 16]cuda:0" = torch.ops.aten.permute.default(view_2, [0, 1, 3, 2]);  view_2 = None

        # File: sampling_graph/backends/leading.py in largest_logits, code: best, bound = _select(ordinals(groups.amax(dim=-1), bound), k)
        amax_2: "f32[batch, Min(50, ((vocab + 255)//256)), 16][16*Max(1, Min(50, ((vocab + 255)//256))), 16, 1]cuda:0" = torch.ops.aten.amax.default(permute, [-1])

        # File: sampling_graph/backends/leading.py in ordinals, code: return prepare(to_ordinal(blocks.stored(logits).flatten(1)), bound)
        mul_147: "Sym(16*Min(50, ((vocab + 255)//256)))" = sym_min * 16;  sym_min = None
        view_3: "f32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.reshape.default(amax_2, [arg0_1, mul_147]);  amax_2 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_4: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.view.dtype(view_3, torch.int32);  view_3 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_9: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_4, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_7: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_4, 31);  view_4 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_8: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_9, rshift_7);  bitwise_and_9 = None
        sub_149: "i32[batch, 16*Min(50, ((vocab + 255)//256))][Max(1, 16*Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_8, rshift_7);  bitwise_xor_8 = rshift_7 = None

        # File: sampling_graph/backends/leading.py in _select, code: values, places = ordinals.topk(min(k, ordinals.shape[1]), sorted=False)
        sym_min_1: "Sym(Min(50, 16*Min(50, ((vocab + 255)//256))))" = torch.sym_min(mul_147, 50);  mul_147 = None
        topk_1 = torch.ops.aten.topk.default(sub_149, sym_min_1, -1, True, False);  sub_149 = None
        getitem_3: "i64[batch, Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = topk_1[1];  topk_1 = None

        # File: sampling_graph/backends/leading.py in largest_logits, code: rows = torch.arange(best.shape[0], device=best.device)[:, None]
        iota_3: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_3, 1);  iota_3 = None

        # File: sampling_graph/backends/leading.py in largest_logits, code: finalists = groups[rows, best // _GROUP_SIZE, best % _GROUP_SIZE]
        div_1: "i64[batch, Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.div.Tensor_mode(getitem_3, 16, rounding_mode = 'floor')
        remainder: "i64[batch, Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.remainder.Scalar(getitem_3, 16);  getitem_3 = None
        index_1: "f32[batch, Min(50, 16*Min(50, ((vocab + 255)//256))), 16][16*Max(1, Min(50, 16*Min(50, ((vocab + 255)//256)))), 16, 1]cuda:0" = torch.ops.aten.index.Tensor(permute, [unsqueeze_6, div_1, remainder]);  permute = unsqueeze_6 = div_1 = remainder = None

        # File: sampling_graph/backends/leading.py in ordinals, code: return prepare(to_ordinal(blocks.stored(logits).flatten(1)), bound)
        mul_188: "Sym(16*Min(50, 16*Min(50, ((vocab + 255)//256))))" = sym_min_1 * 16;  sym_min_1 = None
        view_5: "f32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.reshape.default(index_1, [arg0_1, mul_188]);  index_1 = mul_188 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_6: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.view.dtype(view_5, torch.int32);  view_5 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_10: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_6, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_8: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_6, 31);  view_6 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_9: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_10, rshift_8);  bitwise_and_10 = None
        sub_184: "i32[batch, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))][Max(1, 16*Min(50, 16*Min(50, ((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_9, rshift_8);  bitwise_xor_9 = rshift_8 = None

        # File: sampling_graph/backends/leading.py in largest_logits, code: return blocks.stored(from_ordinal(ordinals(finalists, bound).topk(k).values)), shortlist
        topk_2 = torch.ops.aten.topk.default(sub_184, 50);  sub_184 = None
        getitem_4: "i32[batch, 50][50, 1]cuda:0" = topk_2[0];  topk_2 = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(clamp_min, 1e-05)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_min, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(lt_2, ne);  lt_2 = None

        # File: sampling_graph/core/candidates.py in greedy_in, code: return replace(self, greedy=self.greedy | self._active(rows), is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(full_1, bitwise_and_6);  full_1 = bitwise_and_6 = None

        # File: sampling_graph/core/candidates.py in keep_mass, code: return self._cut("share", share, ~self.greedy)
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_7, 0);  unsqueeze_7 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_5, 1);  clamp_min_5 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_max_3, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_2, ne_5);  bitwise_not_2 = ne_5 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_12: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_12, full_6, scalar_tensor_12);  bitwise_and_12 = full_6 = scalar_tensor_12 = None

        # File: sampling_graph/backends/search.py in cut, code: kind, amount, is_on = how.kind, how.amount, how.limit != -torch.inf
        ne_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(where_13, -inf)

        # File: sampling_graph/backends/search.py in cut, code: odds = (1 - amount).clamp(min=0) * mass / (2 * backend.vocab)
        sub_363: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(1, clamp_max_3)
        clamp_min_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(sub_363, 0);  sub_363 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_4: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.lt.Scalar(getitem_4, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_1: "i32[batch, 50][50, 1]cuda:0" = torch.ops.aten.abs.default(getitem_4);  getitem_4 = None
        view_7: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.view.dtype(abs_1, torch.float32);  abs_1 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.neg.default(view_7)
        where_5: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(lt_4, neg, view_7);  lt_4 = neg = view_7 = None

        # File: sampling_graph/backends/local.py in exact_totals, code: last = self.leading[:, -1:]
        slice_10: "f32[batch, 1][50, 1]cuda:0" = torch.ops.aten.slice.Tensor(where_5, 1, -1, 9223372036854775807)

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.leading > last, 0).sum(dim=-1, keepdim=True)
        gt_5: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.gt.Tensor(where_5, slice_10)

        # File: sampling_graph/backends/search.py in cut, code: kind, amount, is_on = how.kind, how.amount, how.limit != -torch.inf
        ne_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(where_13, -inf)

        # File: sampling_graph/backends/search.py in cut, code: mass = backend.weigh(window.rejecting(~is_on), "mass").clamp(min=1)
        bitwise_not_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(ne_6)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_13: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_max_3)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_11: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: candidates = candidates.bounded(self.max_k).reject((k < 1) | (k > self.max_k))
        lt_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(unsqueeze_2, 1)
        gt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(unsqueeze_2, 50)
        bitwise_or_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lt_5, gt_3);  lt_5 = gt_3 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_min)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_58: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_2, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor, mul_58);  isnan = scalar_tensor = mul_58 = None
        where_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or_1, scalar_tensor_5, where);  bitwise_or_1 = scalar_tensor_5 = where = None

        # File: sampling_graph/backends/search.py in search_leading, code: is_enough = torch.arange(1, leading.shape[1] + 1, device=leading.device) >= search.target
        iota_4: "i64[50][1]cuda:0" = torch.ops.prims.iota.default(50, start = 1, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._cut("count", k.masked_fill(k >= self.vocab, torch.inf), ~self.greedy)
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/stages/truncation.py in <lambda>, code: k: Annotated[int | Tensor, Integer("top_k", off=0, on=lambda k: k > 0)]
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(unsqueeze_2, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_1, gt);  bitwise_not_1 = gt = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_11, full_5, scalar_tensor_7);  bitwise_and_11 = full_5 = scalar_tensor_7 = None

        # File: sampling_graph/backends/search.py in cut, code: kind, amount, is_on = how.kind, how.amount, how.limit != -torch.inf
        ne_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(where_8, -inf)

        # File: sampling_graph/core/candidates.py in _column, code: value.float() if isinstance(value, Tensor) else torch.ones_like(self.window.top) * value
        convert_element_type_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(unsqueeze_2, torch.float32);  unsqueeze_2 = None

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._cut("count", k.masked_fill(k >= self.vocab, torch.inf), ~self.greedy)
        ge_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(convert_element_type_4, arg5_1)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ge_2, scalar_tensor_6, convert_element_type_4);  ge_2 = scalar_tensor_6 = convert_element_type_4 = None

        # File: sampling_graph/backends/search.py in cut, code: amount = cutoff(window, kind, torch.where(is_on, amount.clamp(min=1e-10), torch.inf))
        clamp_min_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_7, 1e-10);  where_7 = None
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ne_4, clamp_min_4, scalar_tensor_8);  clamp_min_4 = scalar_tensor_8 = None

        # File: sampling_graph/backends/search.py in search_leading, code: is_enough = torch.arange(1, leading.shape[1] + 1, device=leading.device) >= search.target
        ge_3: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.ge.Tensor(iota_4, where_9);  iota_4 = where_9 = None

        # File: sampling_graph/backends/search.py in search_leading, code: return torch.where(is_enough, leading, -torch.inf).amax(dim=-1, keepdim=True)
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_10: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(ge_3, where_5, scalar_tensor_9);  ge_3 = scalar_tensor_9 = None
        amax_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_10, [-1], True);  where_10 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/backends/search.py in cut, code: least = amount.minimum(window.top).minimum(how.limit).where(is_on, -torch.inf)
        minimum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(amax_3, amax_1);  amax_3 = None
        minimum_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(minimum, where_8);  minimum = where_8 = None
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ne_4, minimum_1, scalar_tensor_10);  ne_4 = minimum_1 = scalar_tensor_10 = None

        # File: sampling_graph/backends/search.py in cut, code: return window.at(window.floor.maximum(least))
        maximum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(where_6, where_11);  where_6 = where_11 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_1, scalar_tensor_11, maximum);  isnan_1 = scalar_tensor_11 = maximum = None
        where_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_3, scalar_tensor_13, where_12);  bitwise_not_3 = scalar_tensor_13 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, where_14)

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), self._column(temperature), 1)
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne);  bitwise_not = ne = None

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), self._column(temperature), 1)
        scalar_tensor_1: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_7, clamp_min, scalar_tensor_1);  bitwise_and_7 = clamp_min = scalar_tensor_1 = None

        # File: sampling_graph/core/candidates.py in scaled, code: sharpness = (self.window.sharpness / temperature).clamp(1e-30, 1e30)
        div: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(full_2, where_1);  full_2 = where_1 = None
        clamp_min_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_1, 1e+30);  clamp_min_1 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        gt_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_13: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_4, gt_4);  ge_4 = gt_4 = None

        # File: sampling_graph/backends/protocol.py in weigh, code: return self.totals(window.rejecting(~window.valid), weight)[0]
        bitwise_not_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_13);  bitwise_and_13 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_14: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_15: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_4, scalar_tensor_14, where_14);  bitwise_not_4 = scalar_tensor_14 = where_14 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_9: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.ge.Tensor(where_5, where_15)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_364: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_5, amax_1)
        scalar_tensor_18: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_341: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_5, amax_1)
        mul_366: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_341, clamp_max);  sub_341 = None
        where_19: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(eq_364, scalar_tensor_18, mul_366);  eq_364 = scalar_tensor_18 = mul_366 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_371: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_19, 1.4426950408889634);  where_19 = None
        exp2: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.exp2.default(mul_371);  mul_371 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        scalar_tensor_19: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_20: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(ge_9, exp2, scalar_tensor_19);  ge_9 = exp2 = scalar_tensor_19 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_379: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_20, 274877906944);  where_20 = None
        round_1: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.round.default(mul_379);  mul_379 = None
        convert_element_type_12: "i64[batch, 50][50, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_1, torch.int64);  round_1 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.leading > last, 0).sum(dim=-1, keepdim=True)
        scalar_tensor_20: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_21: "i64[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(gt_5, convert_element_type_12, scalar_tensor_20);  gt_5 = scalar_tensor_20 = None
        sum_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_21, [-1], True);  where_21 = None

        # File: sampling_graph/backends/local.py in exact_totals, code: at_last = replace(window, floor=last.masked_fill(~(last >= window.floor), torch.nan))
        ge_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(slice_10, where_15);  where_15 = None
        bitwise_not_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(ge_5);  ge_5 = None
        scalar_tensor_15: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_16: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_5, scalar_tensor_15, slice_10);  bitwise_not_5 = scalar_tensor_15 = slice_10 = None

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_6: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, where_16)

        # File: sampling_graph/backends/local.py in <lambda>, code: (ties,) = self._add(lambda logits, own: [(logits == own.floor).float()], "count", at_last)
        eq_280: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, where_16)
        convert_element_type_6: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(eq_280, torch.float32);  eq_280 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: at_maxima = [each[..., None] for each in terms(self.maxima, window, *operands)]
        unsqueeze_9: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 2);  convert_element_type_6 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "count": lambda each: each.sum(dim=-1).long() * UNIT,
        sum_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(unsqueeze_9, [-1]);  unsqueeze_9 = None
        convert_element_type_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_2, torch.int64);  sum_2 = None
        mul_342: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(convert_element_type_10, 274877906944);  convert_element_type_10 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_1: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_8: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_1, [arg0_1, floordiv, 256]);  constant_pad_nd_1 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_5: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_8, torch.float32);  view_8 = None

        # File: sampling_graph/backends/portable.py in _sum_shortlist, code: ties = (self._read_all() == self.maxima[..., None]).sum(dim=-1)
        unsqueeze_8: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax, 2)
        eq_275: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_5, unsqueeze_8);  convert_element_type_5 = unsqueeze_8 = None
        sum_1: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(eq_275, [-1]);  eq_275 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [(one * ties).index_put((rows, shortlist), part) for one, part in pairs]
        mul_355: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(mul_342, sum_1);  mul_342 = sum_1 = None

        # File: sampling_graph/backends/portable.py in _sum_shortlist, code: rows = torch.arange(shortlist.shape[0], device=shortlist.device)[:, None]
        iota_7: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_7, 1);  iota_7 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_283: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_278: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        clamp_max_4: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_278, sub_101);  mul_278 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_273: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_283, clamp_max_4);  mul_283 = None
        convert_element_type_7: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_273, torch.float32);  sub_273 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_11: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_7, 2);  convert_element_type_7 = None
        lt_8: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_11);  unsqueeze_11 = None
        scalar_tensor_16: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_5: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_5, 1);  iota_5 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_2: "bf16[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold_1, [unsqueeze_10, clamp_max_4]);  unfold_1 = unsqueeze_10 = clamp_max_4 = None
        convert_element_type_8: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index_2, torch.float32);  index_2 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_17: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_8, scalar_tensor_16, convert_element_type_8);  lt_8 = scalar_tensor_16 = convert_element_type_8 = None

        # File: sampling_graph/backends/portable.py in listed, code: return values.expand_as(self.maxima).gather(1, shortlist)[..., None]
        expand_6: "f32[batch, ((vocab + 255)//256)][1, 0]cuda:0" = torch.ops.aten.expand.default(where_16, [arg0_1, floordiv]);  where_16 = None
        gather_2: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_6, 1, getitem_1);  expand_6 = None
        unsqueeze_13: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather_2, 2);  gather_2 = None

        # File: sampling_graph/backends/local.py in <lambda>, code: (ties,) = self._add(lambda logits, own: [(logits == own.floor).float()], "count", at_last)
        eq_337: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_17, unsqueeze_13);  where_17 = unsqueeze_13 = None
        convert_element_type_9: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(eq_337, torch.float32);  eq_337 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "count": lambda each: each.sum(dim=-1).long() * UNIT,
        sum_3: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_9, [-1]);  convert_element_type_9 = None
        convert_element_type_11: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_3, torch.int64);  sum_3 = None
        mul_349: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(convert_element_type_11, 274877906944);  convert_element_type_11 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [(one * ties).index_put((rows, shortlist), part) for one, part in pairs]
        index_put: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.index_put_.default(mul_355, [unsqueeze_14, getitem_1], mul_349);  mul_355 = unsqueeze_14 = mul_349 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_17: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_18: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_6, index_put, scalar_tensor_17);  ge_6 = index_put = scalar_tensor_17 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_18, [-1], True);  where_18 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: + ties // UNIT * each[:, -1:]
        div_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor_mode(sum_4, 274877906944, rounding_mode = 'floor');  sum_4 = None
        slice_14: "i64[batch, 1][50, 1]cuda:0" = torch.ops.aten.slice.Tensor(convert_element_type_12, 1, -1, 9223372036854775807);  convert_element_type_12 = None
        mul_395: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(div_2, slice_14);  div_2 = slice_14 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: each.where(self.leading > last, 0).sum(dim=-1, keepdim=True)
        add_737: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(sum_5, mul_395);  sum_5 = mul_395 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(add_737, torch.float32);  add_737 = None
        div_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type_13, 274877906944);  convert_element_type_13 = None

        # File: sampling_graph/backends/search.py in cut, code: mass = backend.weigh(window.rejecting(~is_on), "mass").clamp(min=1)
        clamp_min_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(div_3, 1);  div_3 = None

        # File: sampling_graph/backends/search.py in cut, code: odds = (1 - amount).clamp(min=0) * mass / (2 * backend.vocab)
        mul_403: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_min_7, clamp_min_6);  clamp_min_7 = None
        mul_405: "Sym(2*vocab)" = 2 * arg5_1;  arg5_1 = None
        div_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(mul_403, mul_405);  mul_403 = mul_405 = None

        # File: sampling_graph/backends/window.py in logit_at_odds, code: return self.logit_at_gap(odds.log())
        log: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(div_4);  div_4 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: offset = gap / self.sharpness
        div_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(log, clamp_max);  log = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        eq_411: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(div_5, -inf)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = self.top + offset
        add_771: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(amax_1, div_5)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        sub_372: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_771, amax_1)
        lt_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Tensor(sub_372, div_5);  sub_372 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_9: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(add_771, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_14: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_9, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_9: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_9, 31);  view_9 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_10: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_14, rshift_9);  bitwise_and_14 = None
        sub_380: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_10, rshift_9);  bitwise_xor_10 = rshift_9 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        add_799: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(sub_380, 1);  sub_380 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(add_799, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_2: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(add_799);  add_799 = None
        view_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(abs_2, torch.float32);  abs_2 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_10)
        where_22: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_10, neg_1, view_10);  lt_10 = neg_1 = view_10 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        where_23: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_9, where_22, add_771);  lt_9 = where_22 = add_771 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        where_24: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_411, div_5, where_23);  eq_411 = div_5 = where_23 = None

        # File: sampling_graph/backends/search.py in cut, code: least = amount.minimum(window.top).minimum(how.limit).where(is_on, -torch.inf)
        minimum_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(where_24, amax_1);  where_24 = None
        minimum_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(minimum_2, where_13);  minimum_2 = None
        scalar_tensor_21: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_25: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ne_8, minimum_3, scalar_tensor_21);  ne_8 = minimum_3 = scalar_tensor_21 = None

        # File: sampling_graph/backends/search.py in cut, code: return window.at(window.floor.maximum(least))
        maximum_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(where_12, where_25);  where_12 = where_25 = None

        # File: sampling_graph/backends/search.py in search_leading, code: is_reached = leading[:, None, :] >= leading[:, :, None]
        unsqueeze_15: "f32[batch, 1, 50][50, 50, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_5, 1)
        unsqueeze_16: "f32[batch, 50, 1][50, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_5, 2)
        ge_11: "b8[batch, 50, 50][2500, 50, 1]cuda:0" = torch.ops.aten.ge.Tensor(unsqueeze_15, unsqueeze_16);  unsqueeze_15 = unsqueeze_16 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_425: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_5, amax_1)
        scalar_tensor_24: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_402: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_5, amax_1)
        mul_437: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_402, clamp_max);  sub_402 = None
        where_28: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(eq_425, scalar_tensor_24, mul_437);  eq_425 = scalar_tensor_24 = mul_437 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_442: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_28, 1.4426950408889634);  where_28 = None
        exp2_1: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.exp2.default(mul_442);  mul_442 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_447: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.mul.Tensor(exp2_1, 274877906944);  exp2_1 = None
        round_2: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.round.default(mul_447);  mul_447 = None
        convert_element_type_14: "i64[batch, 50][50, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_2, torch.int64);  round_2 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "i64[batch, 50][50, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_14, [arg0_1, 50], [50, 1]);  convert_element_type_14 = None

        # File: sampling_graph/backends/search.py in search_leading, code: is_enough = torch.where(is_reached, units[:, None, :], 0).sum(dim=-1) >= search.needed
        unsqueeze_17: "i64[batch, 1, 50][50, 50, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided, 1);  as_strided = None
        scalar_tensor_25: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_29: "i64[batch, 50, 50][2500, 50, 1]cuda:0" = torch.ops.aten.where.self(ge_11, unsqueeze_17, scalar_tensor_25);  ge_11 = unsqueeze_17 = scalar_tensor_25 = None
        sum_6: "i64[batch, 50][50, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_29, [-1]);  where_29 = None

        # File: sampling_graph/backends/search.py in cut, code: kind, amount = "mass", (amount * mass).masked_fill(amount >= 1, torch.inf)
        ge_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(clamp_max_3, 1)
        scalar_tensor_22: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        mul_429: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max_3, clamp_min_6);  clamp_max_3 = clamp_min_6 = None
        where_26: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ge_10, scalar_tensor_22, mul_429);  ge_10 = scalar_tensor_22 = mul_429 = None

        # File: sampling_graph/backends/search.py in cut, code: amount = cutoff(window, kind, torch.where(is_on, amount.clamp(min=1e-10), torch.inf))
        clamp_min_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_26, 1e-10);  where_26 = None
        scalar_tensor_23: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_27: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ne_6, clamp_min_8, scalar_tensor_23);  clamp_min_8 = scalar_tensor_23 = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        lt_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(where_27, inf)

        # File: sampling_graph/backends/search.py in needed, code: units = (self.target.nan_to_num(0, 0).clamp(max=2**24 + 2) * UNIT).ceil().long()
        eq_448: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(where_27, inf)
        scalar_tensor_28: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        eq_447: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(where_27, -inf)
        scalar_tensor_27: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        isnan_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(where_27)
        scalar_tensor_26: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_30: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_2, scalar_tensor_26, where_27);  isnan_2 = scalar_tensor_26 = where_27 = None
        where_31: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_447, scalar_tensor_27, where_30);  eq_447 = scalar_tensor_27 = where_30 = None
        where_32: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_448, scalar_tensor_28, where_31);  eq_448 = scalar_tensor_28 = where_31 = None
        clamp_max_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(where_32, 16777218);  where_32 = None
        mul_478: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max_6, 274877906944);  clamp_max_6 = None
        ceil: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.ceil.default(mul_478);  mul_478 = None
        convert_element_type_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ceil, torch.int64);  ceil = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        scalar_tensor_29: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(9223372036854775807, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_33: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_11, convert_element_type_15, scalar_tensor_29);  lt_11 = convert_element_type_15 = scalar_tensor_29 = None

        # File: sampling_graph/backends/search.py in search_leading, code: is_enough = torch.where(is_reached, units[:, None, :], 0).sum(dim=-1) >= search.needed
        ge_12: "b8[batch, 50][50, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_6, where_33);  sum_6 = where_33 = None

        # File: sampling_graph/backends/search.py in search_leading, code: return torch.where(is_enough, leading, -torch.inf).amax(dim=-1, keepdim=True)
        scalar_tensor_30: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_34: "f32[batch, 50][50, 1]cuda:0" = torch.ops.aten.where.self(ge_12, where_5, scalar_tensor_30);  ge_12 = where_5 = scalar_tensor_30 = None
        amax_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_34, [-1], True);  where_34 = None

        # File: sampling_graph/backends/search.py in cut, code: least = amount.minimum(window.top).minimum(how.limit).where(is_on, -torch.inf)
        minimum_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(amax_4, amax_1);  amax_4 = None
        minimum_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(minimum_4, where_13);  minimum_4 = where_13 = None
        scalar_tensor_31: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_35: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ne_6, minimum_5, scalar_tensor_31);  ne_6 = minimum_5 = scalar_tensor_31 = None

        # File: sampling_graph/backends/search.py in cut, code: return window.at(window.floor.maximum(least))
        maximum_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(maximum_1, where_35);  maximum_1 = where_35 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_21: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, maximum_2)
        gt_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_23: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_21, gt_7);  ge_21 = gt_7 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        scalar_tensor_34: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        ge_14: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, maximum_2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_517: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, amax_1)
        scalar_tensor_32: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_493: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(amax, amax_1)
        mul_552: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_493, clamp_max);  sub_493 = None
        where_36: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_517, scalar_tensor_32, mul_552);  eq_517 = scalar_tensor_32 = mul_552 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_44: "i64[batch][1]cuda:0" = torch.ops.aten.add.Tensor(select, 1);  select = None
        mul_25: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(add_44, -7046029254386353131);  add_44 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_25, 30)
        bitwise_and: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift, 17179869183);  rshift = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_25, bitwise_and);  mul_25 = bitwise_and = None
        mul_30: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor, -4658895280553007687);  bitwise_xor = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_1: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_30, 27)
        bitwise_and_1: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_1, 137438953471);  rshift_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_1: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_30, bitwise_and_1);  mul_30 = bitwise_and_1 = None
        mul_35: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_1, -7723592293110705685);  bitwise_xor_1 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_2: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_35, 31)
        bitwise_and_2: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_2, 8589934591);  rshift_2 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_2: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_35, bitwise_and_2);  mul_35 = bitwise_and_2 = None

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full, 0);  full = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_18, 1, 0);  mul_18 = None

        # File: sampling_graph/numerics/noise.py in row_keys, code: return mix(mix(seed) ^ position)
        bitwise_xor_3: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_2, select_1);  bitwise_xor_2 = select_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_73: "i64[batch][1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_3, 1);  bitwise_xor_3 = None
        mul_42: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(add_73, -7046029254386353131);  add_73 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_3: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_42, 30)
        bitwise_and_3: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_3, 17179869183);  rshift_3 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_4: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_42, bitwise_and_3);  mul_42 = bitwise_and_3 = None
        mul_47: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_4, -4658895280553007687);  bitwise_xor_4 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_4: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_47, 27)
        bitwise_and_4: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_4, 137438953471);  rshift_4 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_5: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_47, bitwise_and_4);  mul_47 = bitwise_and_4 = None
        mul_52: "i64[batch][1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_5, -7723592293110705685);  bitwise_xor_5 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_5: "i64[batch][1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_52, 31)
        bitwise_and_5: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_5, 8589934591);  rshift_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_6: "i64[batch][1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_52, bitwise_and_5);  mul_52 = bitwise_and_5 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(bitwise_xor_6, 1)
        bitwise_xor_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_18, 0);  unsqueeze_18 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_8: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_11, iota_8);  bitwise_xor_11 = iota_8 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_975: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_12, 1);  bitwise_xor_12 = None
        mul_499: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(add_975, -7046029254386353131);  add_975 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_499, 30)
        bitwise_and_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 17179869183);  rshift_10 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_499, bitwise_and_15);  mul_499 = bitwise_and_15 = None
        mul_508: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_13, -4658895280553007687);  bitwise_xor_13 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_508, 27)
        bitwise_and_16: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 137438953471);  rshift_11 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_14: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_508, bitwise_and_16);  mul_508 = bitwise_and_16 = None
        mul_517: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_14, -7723592293110705685);  bitwise_xor_14 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_517, 31)
        bitwise_and_17: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 8589934591);  rshift_12 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_517, bitwise_and_17);  mul_517 = bitwise_and_17 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_15, 1);  bitwise_xor_15 = None
        bitwise_and_18: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 9223372036854775807);  rshift_13 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_16: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_18, torch.float32);  bitwise_and_18 = None
        add_1024: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_16, 0.5);  convert_element_type_16 = None
        mul_534: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(add_1024, 1.0842021724855044e-19);  add_1024 = None
        clamp_max_7: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_534, 0.9999999403953552);  mul_534 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_7);  clamp_max_7 = None
        log1p: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log1p.default(neg_2);  neg_2 = None
        neg_3: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(log1p);  log1p = None
        log_1: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log.default(neg_3);  neg_3 = None
        neg_4: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(log_1);  log_1 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: scores = window.gaps(maxima) + gumbel
        add_1061: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(where_36, neg_4);  where_36 = neg_4 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        scalar_tensor_33: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_37: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_14, add_1061, scalar_tensor_33);  ge_14 = add_1061 = scalar_tensor_33 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_37, [-1], True)
        sub_507: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_5, 5.6);  amax_5 = None
        where_38: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, scalar_tensor_34, sub_507);  scalar_tensor_34 = sub_507 = None
        gt_6: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.gt.Tensor(where_37, where_38);  where_38 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        ge_15: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, maximum_2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_554: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, amax)
        scalar_tensor_35: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_528: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(amax, amax)
        mul_584: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_528, clamp_max);  sub_528 = None
        where_39: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_554, scalar_tensor_35, mul_584);  eq_554 = scalar_tensor_35 = mul_584 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_589: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(where_39, 1.4426950408889634);  where_39 = None
        exp2_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.exp2.default(mul_589);  mul_589 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        scalar_tensor_36: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_40: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_15, exp2_2, scalar_tensor_36);  ge_15 = exp2_2 = scalar_tensor_36 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: at_maxima = [each[..., None] for each in terms(self.maxima, window, *operands)]
        unsqueeze_20: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_40, 2);  where_40 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "sum": lambda each: each.sum(dim=-1),
        sum_8: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(unsqueeze_20, [-1]);  unsqueeze_20 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_11: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv, 256]);  constant_pad_nd_2 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_17: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_11, torch.float32);  view_11 = None

        # File: sampling_graph/backends/portable.py in _sum_shortlist, code: ties = (self._read_all() == self.maxima[..., None]).sum(dim=-1)
        unsqueeze_19: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax, 2)
        eq_547: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_17, unsqueeze_19);  convert_element_type_17 = unsqueeze_19 = None
        sum_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(eq_547, [-1]);  eq_547 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [(one * ties).index_put((rows, shortlist), part) for one, part in pairs]
        mul_691: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(sum_8, sum_7);  sum_8 = sum_7 = None

        # File: sampling_graph/backends/portable.py in _sum_shortlist, code: rows = torch.arange(shortlist.shape[0], device=shortlist.device)[:, None]
        iota_11: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_27: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_11, 1);  iota_11 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_606: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_601: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        clamp_max_8: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_601, sub_101);  mul_601 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_554: "i64[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_606, clamp_max_8);  mul_606 = None
        convert_element_type_18: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_554, torch.float32);  sub_554 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_22: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_18, 2);  convert_element_type_18 = None
        lt_12: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_22);  unsqueeze_22 = None
        scalar_tensor_37: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_2: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1)

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_9: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_9, 1);  iota_9 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_3: "bf16[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold_2, [unsqueeze_21, clamp_max_8]);  unfold_2 = unsqueeze_21 = clamp_max_8 = None
        convert_element_type_19: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index_3, torch.float32);  index_3 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_41: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_12, scalar_tensor_37, convert_element_type_19);  lt_12 = scalar_tensor_37 = convert_element_type_19 = None

        # File: sampling_graph/backends/portable.py in listed, code: return values.expand_as(self.maxima).gather(1, shortlist)[..., None]
        expand_9: "f32[batch, ((vocab + 255)//256)][1, 0]cuda:0" = torch.ops.aten.expand.default(maximum_2, [arg0_1, floordiv])
        gather_5: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_9, 1, getitem_1);  expand_9 = None
        unsqueeze_26: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather_5, 2);  gather_5 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        ge_17: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(where_41, unsqueeze_26);  unsqueeze_26 = None

        # File: sampling_graph/backends/portable.py in listed, code: return values.expand_as(self.maxima).gather(1, shortlist)[..., None]
        expand_7: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.expand.default(amax, [arg0_1, floordiv])
        gather_3: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_7, 1, getitem_1);  expand_7 = None
        unsqueeze_24: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather_3, 2);  gather_3 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_627: "b8[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_41, unsqueeze_24)
        scalar_tensor_38: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_601: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_41, unsqueeze_24);  where_41 = unsqueeze_24 = None

        # File: sampling_graph/backends/portable.py in listed, code: return values.expand_as(self.maxima).gather(1, shortlist)[..., None]
        expand_8: "f32[batch, ((vocab + 255)//256)][1, 0]cuda:0" = torch.ops.aten.expand.default(clamp_max, [arg0_1, floordiv]);  arg0_1 = floordiv = None
        gather_4: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.gather.default(expand_8, 1, getitem_1);  expand_8 = None
        unsqueeze_25: "f32[batch, Min(50, ((vocab + 255)//256)), 1][Max(1, Min(50, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(gather_4, 2);  gather_4 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_667: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_601, unsqueeze_25);  sub_601 = unsqueeze_25 = None
        where_42: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_627, scalar_tensor_38, mul_667);  eq_627 = scalar_tensor_38 = mul_667 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_674: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_42, 1.4426950408889634);  where_42 = None
        exp2_3: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_674);  mul_674 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        scalar_tensor_39: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_43: "f32[batch, Min(50, ((vocab + 255)//256)), 256][256*Max(1, Min(50, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_17, exp2_3, scalar_tensor_39);  ge_17 = exp2_3 = scalar_tensor_39 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "sum": lambda each: each.sum(dim=-1),
        sum_9: "f32[batch, Min(50, ((vocab + 255)//256))][Max(1, Min(50, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_43, [-1]);  where_43 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [(one * ties).index_put((rows, shortlist), part) for one, part in pairs]
        index_put_1: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.index_put_.default(mul_691, [unsqueeze_27, getitem_1], sum_9);  mul_691 = unsqueeze_27 = getitem_1 = sum_9 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_40: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_44: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(gt_6, index_put_1, scalar_tensor_40);  gt_6 = index_put_1 = scalar_tensor_40 = None

        # File: sampling_graph/backends/draw.py in draw, code: block_scores = torch.where(greedy, blocks.maxima, least + masses.log())
        log_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log.default(where_44);  where_44 = None
        add_1283: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(where_37, log_2);  where_37 = log_2 = None
        where_45: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, amax, add_1283);  add_1283 = None

        # File: sampling_graph/backends/draw.py in draw, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_45, -1, True);  where_45 = None

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_727: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_727, sub_101);  mul_727 = None

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        unsqueeze_30: "i64[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(clamp_max_11, 2);  clamp_max_11 = None

        # File: sampling_graph/backends/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_13: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        add_1350: "i64[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze_30, iota_13);  unsqueeze_30 = iota_13 = None

        # File: sampling_graph/backends/draw.py in <genexpr>, code: logits, columns = (each.squeeze(1) for each in blocks.read(block))
        squeeze_1: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(add_1350, 1);  add_1350 = None

        # File: sampling_graph/backends/draw.py in draw, code: token_ids = columns + blocks.first_id
        add_1361: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(squeeze_1, 0);  squeeze_1 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        slice_24: "i64[batch, 1][256, 1]cuda:0" = torch.ops.aten.slice.Tensor(add_1361, 1, 0, 1)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_711: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_708: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_708, sub_101);  mul_708 = sub_101 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_644: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_711, clamp_max_10);  mul_711 = None
        convert_element_type_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_644, torch.float32);  sub_644 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_29: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_20, 2);  convert_element_type_20 = None
        lt_13: "b8[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_29);  convert_element_type = unsqueeze_29 = None
        scalar_tensor_41: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_3: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg6_1, 1, 256, 1);  arg6_1 = None

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_12: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  arg2_1 = None
        unsqueeze_28: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_12, 1);  iota_12 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_4: "bf16[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold_3, [unsqueeze_28, clamp_max_10]);  unfold_3 = unsqueeze_28 = clamp_max_10 = None
        convert_element_type_21: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index_4, torch.float32);  index_4 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_46: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.where.self(lt_13, scalar_tensor_41, convert_element_type_21);  lt_13 = scalar_tensor_41 = convert_element_type_21 = None

        # File: sampling_graph/backends/draw.py in <genexpr>, code: logits, columns = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(where_46, 1);  where_46 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        ge_20: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.ge.Tensor(squeeze, maximum_2)

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        gather_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(amax, 1, argmax);  amax = argmax = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_715: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.eq.Tensor(squeeze, gather_6)
        scalar_tensor_42: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_691: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.sub.Tensor(squeeze, gather_6);  gather_6 = None
        mul_800: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_691, clamp_max);  sub_691 = None
        where_47: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(eq_715, scalar_tensor_42, mul_800);  eq_715 = scalar_tensor_42 = mul_800 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_31: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(bitwise_xor_6, 1);  bitwise_xor_6 = None
        bitwise_xor_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_31, 4294967296);  unsqueeze_31 = None
        bitwise_xor_17: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_16, add_1361);  bitwise_xor_16 = add_1361 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_1376: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_17, 1);  bitwise_xor_17 = None
        mul_746: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_1376, -7046029254386353131);  add_1376 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_14: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_746, 30)
        bitwise_and_19: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_14, 17179869183);  rshift_14 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_18: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_746, bitwise_and_19);  mul_746 = bitwise_and_19 = None
        mul_755: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_18, -4658895280553007687);  bitwise_xor_18 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_15: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_755, 27)
        bitwise_and_20: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_15, 137438953471);  rshift_15 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_19: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_755, bitwise_and_20);  mul_755 = bitwise_and_20 = None
        mul_764: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_19, -7723592293110705685);  bitwise_xor_19 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_16: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_764, 31)
        bitwise_and_21: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_16, 8589934591);  rshift_16 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_20: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_764, bitwise_and_21);  mul_764 = bitwise_and_21 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_17: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_20, 1);  bitwise_xor_20 = None
        bitwise_and_22: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_17, 9223372036854775807);  rshift_17 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_22: "f32[batch, 256][256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_22, torch.float32);  bitwise_and_22 = None
        add_1425: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_22, 0.5);  convert_element_type_22 = None
        mul_781: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_1425, 1.0842021724855044e-19);  add_1425 = None
        clamp_max_12: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_781, 0.9999999403953552);  mul_781 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_5: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_12);  clamp_max_12 = None
        log1p_1: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log1p.default(neg_5);  neg_5 = None
        neg_6: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_3: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log.default(neg_6);  neg_6 = None
        neg_7: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log_3);  log_3 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        add_1465: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(where_47, neg_7);  where_47 = neg_7 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        scalar_tensor_43: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_48: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(ge_20, add_1465, scalar_tensor_43);  ge_20 = add_1465 = scalar_tensor_43 = None

        # File: sampling_graph/backends/draw.py in draw, code: lane = torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_49: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, squeeze, where_48);  bitwise_or = squeeze = where_48 = None
        argmax_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_49, -1, True);  where_49 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        add_1487: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(slice_24, argmax_1);  slice_24 = argmax_1 = None

        # File: sampling_graph/backends/protocol.py in drawn, code: return self.draw(window, greedy, keys, None).where(window.valid, 0), window.valid
        scalar_tensor_44: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_50: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_23, add_1487, scalar_tensor_44);  bitwise_and_23 = add_1487 = scalar_tensor_44 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_2: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(where_50, 1, 0);  where_50 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_22: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, maximum_2);  amax_1 = maximum_2 = None
        gt_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0);  clamp_max = None
        bitwise_and_24: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_22, gt_8);  ge_22 = gt_8 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_3: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(bitwise_and_24, 1, 0);  bitwise_and_24 = None
        return (select_2, select_3)
