# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "074eb5f871d7"
# arguments = [2, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "16*batch <= 2147483647", "16*batch*(((Min(vocab, 256*(((vocab + 255)//256))) + 15)//16)) <= 2147483647", "256*batch*(((vocab + 255)//256)) <= 2147483647", "256*batch*Min(vocab, ((vocab + 255)//256)) <= 2147483647", "Eq(Min(vocab, 256*(((vocab + 255)//256))), vocab)", "Eq(Mod(vocab, 16), 0)", "Min(vocab, ((vocab + 255)//256)) <= (((vocab + 255)//256))", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*Min(vocab, ((vocab + 255)//256)) <= 2147483647", "batch*Min(vocab, 256*(((vocab + 255)//256))) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab <= 256*Min(vocab, ((vocab + 255)//256))", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = ["aten.topk.default", "aten.topk.default"]
# custom_calls = ["sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "10"
# costs.launches = "13"
# costs.passes = "4"
# costs.bytes_read = "40*batch*vocab + 3100*batch*floor(vocab/256 + 255/256) + 2064*batch*Min(vocab, floor(vocab/256 + 255/256)) + 4*batch*Min(vocab, 256*floor(vocab/256 + 255/256)) + 100*batch"
# costs.bytes_written = "32*batch*vocab + 1052*batch*floor(vocab/256 + 255/256) + 2064*batch*Min(vocab, floor(vocab/256 + 255/256)) + 4*batch*Min(vocab, 256*floor(vocab/256 + 255/256)) + 72*batch"
# costs.temporary_bytes = "28*batch*vocab + 1048*batch*floor(vocab/256 + 255/256) + 2064*batch*Min(vocab, floor(vocab/256 + 255/256)) + 4*batch*Min(vocab, 256*floor(vocab/256 + 255/256)) + 72*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*vocab/1024)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "Sym(vocab)", arg4_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg5_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg3_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg3_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg3_1

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg4_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/leading.py in rank_keys, code: return (to_ordinal(logits.masked_fill(logits.isnan(), torch.inf)).long() << 32) - ids
        isnan_1: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.isnan.default(amax)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_6: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(isnan_1, scalar_tensor_4, amax);  isnan_1 = scalar_tensor_4 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_5: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(where_6, torch.int32);  where_6 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_7: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_5, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_5, 31);  view_5 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_7, rshift_6);  bitwise_and_7 = None
        sub_146: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/backends/leading.py in rank_keys, code: return (to_ordinal(logits.masked_fill(logits.isnan(), torch.inf)).long() << 32) - ids
        convert_element_type_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_146, torch.int64);  sub_146 = None
        lshift: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_7, 32);  convert_element_type_7 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: block_ids = torch.arange(count, device=blocks.maxima.device)
        iota_2: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/leading.py in rank_keys, code: return (to_ordinal(logits.masked_fill(logits.isnan(), torch.inf)).long() << 32) - ids
        sub_153: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(lshift, iota_2);  lshift = iota_2 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: shortlist = rank_keys(blocks.maxima, block_ids).topk(min(n, count), sorted=False).indices
        sym_min: "Sym(Min(vocab, ((vocab + 255)//256)))" = torch.sym_min(arg3_1, floordiv)
        topk = torch.ops.aten.topk.default(sub_153, sym_min, -1, True, False);  sub_153 = None
        getitem_2: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = topk[1];  topk = None

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_203: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_2, 256)
        sub_167: "Sym(vocab - 256)" = arg3_1 - 256
        clamp_max_2: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_203, sub_167);  mul_203 = None

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        unsqueeze_6: "i64[batch, Min(vocab, ((vocab + 255)//256)), 1][Max(1, Min(vocab, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(clamp_max_2, 2);  clamp_max_2 = None

        # File: sampling_graph/backends/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_4: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        add_371: "i64[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze_6, iota_4);  unsqueeze_6 = iota_4 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: is_filler = columns < shortlist[..., None] * BLOCK_SIZE
        unsqueeze_7: "i64[batch, Min(vocab, ((vocab + 255)//256)), 1][Max(1, Min(vocab, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(getitem_2, 2)
        mul_215: "i64[batch, Min(vocab, ((vocab + 255)//256)), 1][Max(1, Min(vocab, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.mul.Tensor(unsqueeze_7, 256);  unsqueeze_7 = None
        lt_4: "b8[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(add_371, mul_215);  mul_215 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: keys = rank_keys(logits, columns).masked_fill(is_filler, -(2**63))
        scalar_tensor_7: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-9223372036854775808, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/blocks.py in of, code: lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul: "i64[256][1]cuda:0" = torch.ops.aten.mul.Tensor(iota, 1);  iota = None
        add: "i64[256][1]cuda:0" = torch.ops.aten.add.Tensor(mul, 0);  mul = None
        convert_element_type: "f32[256][1]cuda:0" = torch.ops.prims.convert_element_type.default(add, torch.float32);  add = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_177: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_2, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_172: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_2, 256);  getitem_2 = None
        clamp_max_1: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_172, sub_167);  mul_172 = sub_167 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_172: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_177, clamp_max_1);  mul_177 = None
        convert_element_type_8: "f32[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_172, torch.float32);  sub_172 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_5: "f32[batch, Min(vocab, ((vocab + 255)//256)), 1][Max(1, Min(vocab, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_8, 2);  convert_element_type_8 = None
        lt_3: "b8[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_5);  convert_element_type = unsqueeze_5 = None
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg4_1, 1, 256, 1)

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_3: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_3, 1);  iota_3 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index: "bf16[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold, [unsqueeze_4, clamp_max_1]);  unfold = unsqueeze_4 = clamp_max_1 = None
        convert_element_type_9: "f32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_7: "f32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_3, scalar_tensor_5, convert_element_type_9);  lt_3 = scalar_tensor_5 = convert_element_type_9 = None

        # File: sampling_graph/backends/leading.py in rank_keys, code: return (to_ordinal(logits.masked_fill(logits.isnan(), torch.inf)).long() << 32) - ids
        isnan_2: "b8[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.isnan.default(where_7)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_8: "f32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(isnan_2, scalar_tensor_6, where_7);  isnan_2 = scalar_tensor_6 = where_7 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_6: "i32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.view.dtype(where_8, torch.int32);  where_8 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_8: "i32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_6, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_7: "i32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_6, 31);  view_6 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_8: "i32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_8, rshift_7);  bitwise_and_8 = None
        sub_217: "i32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_8, rshift_7);  bitwise_xor_8 = rshift_7 = None

        # File: sampling_graph/backends/leading.py in rank_keys, code: return (to_ordinal(logits.masked_fill(logits.isnan(), torch.inf)).long() << 32) - ids
        convert_element_type_10: "i64[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_217, torch.int64);  sub_217 = None
        lshift_1: "i64[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_10, 32);  convert_element_type_10 = None
        sub_224: "i64[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(lshift_1, add_371);  lshift_1 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: keys = rank_keys(logits, columns).masked_fill(is_filler, -(2**63))
        where_9: "i64[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_4, scalar_tensor_7, sub_224);  lt_4 = scalar_tensor_7 = sub_224 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: return columns.flatten(1).gather(1, keys.flatten(1).topk(n).indices)
        mul_263: "Sym(256*Min(vocab, ((vocab + 255)//256)))" = sym_min * 256;  sym_min = None
        view_8: "i64[batch, 256*Min(vocab, ((vocab + 255)//256))][Max(1, 256*Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.reshape.default(where_9, [arg0_1, mul_263]);  where_9 = None
        topk_1 = torch.ops.aten.topk.default(view_8, arg3_1);  view_8 = None
        getitem_4: "i64[batch, vocab][vocab, 1]cuda:0" = topk_1[1];  topk_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_6: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_506: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_502: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_498: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 2)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_4: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_15: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_4, torch.int64);  select_4 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_15, 1);  convert_element_type_15 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_494: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_6: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_12: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_6, torch.int32);  select_6 = None
        convert_element_type_14: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_12, torch.int64);  view_12 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_14, 1);  convert_element_type_14 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_490: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 0);  iota_6 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_1, -50);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 50);  clamp_min = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_max, 0)

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_15: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan_3, ne_1);  isnan_3 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_14: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_max)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor_2, mul_101);  isnan = scalar_tensor_2 = mul_101 = None

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(where_2, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_24: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_15, scalar_tensor_14, clamp_max_3);  bitwise_and_15 = scalar_tensor_14 = clamp_max_3 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_24, [arg0_1, 1]);  where_24 = None
        select_5: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_11: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_5, torch.int32);  select_5 = None
        convert_element_type_13: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_11, torch.int64);  view_11 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_13, 1);  convert_element_type_13 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_13: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_16: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_13, torch.int64);  view_13 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_25: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_490, unsqueeze_10, convert_element_type_16);  eq_490 = unsqueeze_10 = convert_element_type_16 = None
        where_26: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_494, unsqueeze_11, where_25);  eq_494 = unsqueeze_11 = where_25 = None
        where_27: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_498, unsqueeze_12, where_26);  eq_498 = unsqueeze_12 = where_26 = None
        where_28: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_502, unsqueeze_13, where_27);  eq_502 = unsqueeze_13 = where_27 = None
        where_29: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_506, unsqueeze_14, where_28);  eq_506 = unsqueeze_14 = where_28 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: return columns.flatten(1).gather(1, keys.flatten(1).topk(n).indices)
        view_7: "i64[batch, 256*Min(vocab, ((vocab + 255)//256))][Max(1, 256*Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.reshape.default(add_371, [arg0_1, mul_263]);  add_371 = mul_263 = None
        gather: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gather.default(view_7, 1, getitem_4);  view_7 = getitem_4 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_4: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.expand.default(gather, [arg0_1, -1])

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_8: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ge.Scalar(expand_4, 0)
        lt_10: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Scalar(expand_4, arg3_1)
        bitwise_and_13: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_8, lt_10);  ge_8 = lt_10 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: rows = torch.arange(token_ids.shape[0], device=token_ids.device)[:, None]
        iota_5: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  arg2_1 = None
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_5, 1);  iota_5 = None

        # File: sampling_graph/backends/gpu.py in _listed, code: return token_ids.where(is_token(token_ids, self.vocab), -1 - rows)
        sub_369: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(-1, unsqueeze_9);  unsqueeze_9 = None
        where_20: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_13, expand_4, sub_369);  bitwise_and_13 = expand_4 = sub_369 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_9: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ge.Scalar(where_20, 0)
        lt_11: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Scalar(where_20, arg3_1)
        bitwise_and_14: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_9, lt_11);  ge_9 = lt_11 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        mul_421: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_20, bitwise_and_14)

        # File: sampling_graph/backends/local.py in logits_at, code: return self.source.gather(1, token_ids).float()
        gather_2: "bf16[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gather.default(arg4_1, 1, mul_421);  mul_421 = None
        convert_element_type_12: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(gather_2, torch.float32);  gather_2 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        scalar_tensor_13: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_21: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_14, convert_element_type_12, scalar_tensor_13);  bitwise_and_14 = convert_element_type_12 = scalar_tensor_13 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        gt_2: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gt.Scalar(where_21, -inf)

        # File: sampling_graph/stages/ranked.py in narrow, code: listed = candidates.only(~candidates.greedy & candidates.valid)
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2);  full_2 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, where_2)
        gt_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(full_3, 0)
        bitwise_and_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_6, gt_1);  ge_6 = gt_1 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: listed = candidates.only(~candidates.greedy & candidates.valid)
        bitwise_and_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_2, bitwise_and_10);  bitwise_not_2 = bitwise_and_10 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_11, ne_1);  bitwise_and_11 = ne_1 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_4: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ge.Scalar(gather, 0)
        lt_5: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Scalar(gather, arg3_1)
        bitwise_and_9: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_4, lt_5);  ge_4 = lt_5 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        mul_290: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(gather, bitwise_and_9);  gather = None

        # File: sampling_graph/backends/local.py in logits_at, code: return self.source.gather(1, token_ids).float()
        gather_1: "bf16[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gather.default(arg4_1, 1, mul_290);  mul_290 = None
        convert_element_type_11: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(gather_1, torch.float32);  gather_1 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_10: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_9, convert_element_type_11, scalar_tensor_8);  bitwise_and_9 = convert_element_type_11 = scalar_tensor_8 = None

        # File: sampling_graph/stages/ranked.py in _ranked, code: tokens = Tokens(logits.masked_fill(logits < window.floor, -torch.inf), window)
        lt_6: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Tensor(where_10, where_2);  where_2 = None
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_11: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(lt_6, scalar_tensor_9, where_10);  lt_6 = scalar_tensor_9 = where_10 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: gaps = ranked.gaps.masked_fill(ranked.logits == -torch.inf, -torch.inf)
        eq_288: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Scalar(where_11, -inf)
        scalar_tensor_11: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_279: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_11, amax_1)
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_259: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_11, amax_1);  where_11 = amax_1 = None
        mul_307: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_259, full_3);  sub_259 = None
        where_12: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_279, scalar_tensor_10, mul_307);  eq_279 = scalar_tensor_10 = mul_307 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: gaps = ranked.gaps.masked_fill(ranked.logits == -torch.inf, -torch.inf)
        where_13: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_288, scalar_tensor_11, where_12);  eq_288 = scalar_tensor_11 = where_12 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: gaps == -torch.inf, -torch.inf
        eq_400: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Scalar(where_13, -inf)

        # File: sampling_graph/stages/ranked.py in narrow, code: logits = (logits / candidates.window.sharpness).masked_fill(
        scalar_tensor_12: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/ranked.py in _skewed, code: return skew.exp() * (log_sums - log_sums.amax(dim=-1, keepdim=True)) + gain
        exp_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.exp.default(clamp_max)

        # File: sampling_graph/stages/ranked.py in narrow, code: logits = _skewed(gaps, _sums_before(gaps.exp()).log(), skew)
        exp: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.exp.default(where_13)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "f32[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(exp, [0, sub_1], 0.0);  exp = sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_9: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv, 256]);  constant_pad_nd_2 = floordiv = None

        # File: sampling_graph/backends/portable.py in running_sum, code: return (blocks.cumsum(dim=-1) + before[..., None]).flatten(1)[:, : values.shape[1]]
        cumsum_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.cumsum.default(view_9, -1)

        # File: sampling_graph/backends/portable.py in running_sum, code: before = F.pad(blocks.sum(dim=-1).cumsum(dim=-1), (1, 0))[:, :-1]
        sum_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(view_9, [-1]);  view_9 = None
        cumsum: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.cumsum.default(sum_2, -1);  sum_2 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_3: "f32[batch, (((vocab + 255)//256)) + 1][(((vocab + 255)//256)) + 1, 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(cumsum, [1, 0], 0.0);  cumsum = None

        # File: sampling_graph/backends/portable.py in running_sum, code: before = F.pad(blocks.sum(dim=-1).cumsum(dim=-1), (1, 0))[:, :-1]
        slice_11: "f32[batch, ((vocab + 255)//256)][(((vocab + 255)//256)) + 1, 1]cuda:0" = torch.ops.aten.slice.Tensor(constant_pad_nd_3, 1, 0, -1);  constant_pad_nd_3 = None

        # File: sampling_graph/backends/portable.py in running_sum, code: return (blocks.cumsum(dim=-1) + before[..., None]).flatten(1)[:, : values.shape[1]]
        unsqueeze_8: "f32[batch, ((vocab + 255)//256), 1][(((vocab + 255)//256)) + 1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(slice_11, 2);  slice_11 = None
        add_529: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.add.Tensor(cumsum_1, unsqueeze_8);  cumsum_1 = unsqueeze_8 = None
        view_10: "f32[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.reshape.default(add_529, [arg0_1, mul_1]);  add_529 = mul_1 = None
        slice_13: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.slice.Tensor(view_10, 1, 0, arg3_1);  view_10 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_4: "f32[batch, Min(vocab, 256*(((vocab + 255)//256))) + 1][Min(vocab, 256*(((vocab + 255)//256))) + 1, 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(slice_13, [1, 0], 0.0);  slice_13 = None

        # File: sampling_graph/stages/ranked.py in _sums_before, code: return F.pad(running_sum(weights), (1, 0))[:, :-1]
        slice_15: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Min(vocab, 256*(((vocab + 255)//256))) + 1, 1]cuda:0" = torch.ops.aten.slice.Tensor(constant_pad_nd_4, 1, 0, -1);  constant_pad_nd_4 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: logits = _skewed(gaps, _sums_before(gaps.exp()).log(), skew)
        log: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.log.default(slice_15);  slice_15 = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: log_sums, log_ratio = torch.logaddexp(log_before, gaps), gaps - log_before
        eq_363: "b8[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.eq.Tensor(log, log)
        abs_1: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.abs.default(log)
        ne_15: "b8[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.ne.Scalar(abs_1, inf);  abs_1 = None
        mul_363: "b8[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.mul.Tensor(eq_363, ne_15);  eq_363 = ne_15 = None
        logical_not: "b8[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.logical_not.default(mul_363);  mul_363 = None
        eq_364: "b8[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.eq.Tensor(log, where_13)
        logical_and: "b8[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.logical_and.default(logical_not, eq_364);  logical_not = eq_364 = None
        ge_5: "b8[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.ge.Tensor(log, where_13)
        where_15: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.where.self(ge_5, where_13, log)
        where_14: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.where.self(ge_5, log, where_13);  ge_5 = None
        sub_306: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.sub.Tensor(where_15, where_14);  where_15 = None
        exp_1: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.exp.default(sub_306);  sub_306 = None
        log1p: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.log1p.default(exp_1);  exp_1 = None
        add_555: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.add.Tensor(where_14, log1p);  where_14 = log1p = None
        where_16: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.where.self(logical_and, log, add_555);  logical_and = add_555 = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: return skew.exp() * (log_sums - log_sums.amax(dim=-1, keepdim=True)) + gain
        amax_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_16, [-1], True)
        sub_335: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.sub.Tensor(where_16, amax_3);  where_16 = amax_3 = None
        mul_393: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.mul.Tensor(exp_4, sub_335);  exp_4 = sub_335 = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: log_sums, log_ratio = torch.logaddexp(log_before, gaps), gaps - log_before
        sub_309: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_13, log);  where_13 = log = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: gain = torch.where(log_ratio + skew.clamp(min=0) < -20, skew + log_ratio, gain)
        clamp_min_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(clamp_max, 0)
        add_586: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.add.Tensor(sub_309, clamp_min_2);  clamp_min_2 = None
        lt_9: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Scalar(add_586, -20);  add_586 = None
        add_593: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.add.Tensor(clamp_max, sub_309)

        # File: sampling_graph/stages/ranked.py in _skewed, code: gain = (-(-skew.exp() * F.softplus(log_ratio)).expm1()).log()
        exp_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.exp.default(clamp_max);  clamp_max = None
        neg: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(exp_2);  exp_2 = None
        gt: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gt.Scalar(sub_309, 20)
        exp_3: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.exp.default(sub_309)
        log1p_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.log1p.default(exp_3);  exp_3 = None
        where_17: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(gt, sub_309, log1p_1);  gt = sub_309 = log1p_1 = None
        mul_372: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(neg, where_17);  neg = where_17 = None
        expm1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.expm1.default(mul_372);  mul_372 = None
        neg_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.neg.default(expm1);  expm1 = None
        log_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.log.default(neg_1);  neg_1 = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: gain = torch.where(log_ratio + skew.clamp(min=0) < -20, skew + log_ratio, gain)
        where_18: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(lt_9, add_593, log_1);  lt_9 = add_593 = log_1 = None

        # File: sampling_graph/stages/ranked.py in _skewed, code: return skew.exp() * (log_sums - log_sums.amax(dim=-1, keepdim=True)) + gain
        add_612: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.add.Tensor(mul_393, where_18);  mul_393 = where_18 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: logits = (logits / candidates.window.sharpness).masked_fill(
        div: "f32[batch, Min(vocab, 256*(((vocab + 255)//256)))][Max(1, Min(vocab, 256*(((vocab + 255)//256)))), 1]cuda:0" = torch.ops.aten.div.Tensor(add_612, full_3);  add_612 = full_3 = None
        where_19: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_400, scalar_tensor_12, div);  eq_400 = scalar_tensor_12 = div = None

        # File: sampling_graph/core/candidates.py in edit, code: amounts = token_ids if amounts is None else amounts.float().expand_as(token_ids)
        expand_5: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.expand.default(where_19, [arg0_1, arg3_1]);  where_19 = arg0_1 = arg3_1 = None

        # File: sampling_graph/core/candidates.py in changed, code: return new if self.active is None else new.where(self.active, logits)
        where_22: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_12, expand_5, where_21);  bitwise_and_12 = expand_5 = None

        # File: sampling_graph/backends/kernel.py in edited, code: after = change(before, amounts).float().where(before > -torch.inf, before)
        where_23: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(gt_2, where_22, where_21);  gt_2 = where_22 = where_21 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'llrrfii: set/2 window/2 seeded_draw', [where_29, where_20, where_23], 0, 1);  arg4_1 = amax = where_29 = where_20 = where_23 = None
        getitem_6: "i64[batch, 1][1, 1]cuda:0" = run_rows_2[0]
        getitem_7: "b8[batch, 1][1, 1]cuda:0" = run_rows_2[1];  run_rows_2 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_7: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_6, 1, 0);  getitem_6 = None
        select_8: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_7, 1, 0);  getitem_7 = None
        return (select_7, select_8)
