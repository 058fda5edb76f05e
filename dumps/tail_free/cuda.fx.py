# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "a99053696d20"
# arguments = [2, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "16*batch <= 2147483647", "16*batch*(((Min(vocab + 2, 256*(((vocab + 257)//256))) + 15)//16)) <= 2147483647", "256*batch*(((vocab + 255)//256)) <= 2147483647", "256*batch*(((vocab + 257)//256)) <= 2147483647", "256*batch*Min(vocab, ((vocab + 255)//256)) <= 2147483647", "Eq(Min(vocab + 2, 256*(((vocab + 257)//256))), vocab + 2)", "Eq(Mod(vocab, 16), 0)", "Min(vocab, ((vocab + 255)//256)) <= (((vocab + 255)//256))", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*(((vocab + 257)//256)) <= 2147483647", "batch*Min(vocab + 2, 256*(((vocab + 257)//256))) <= 2147483647", "batch*Min(vocab, ((vocab + 255)//256)) <= 2147483647", "batch*vocab + 2*batch <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab <= 256*Min(vocab, ((vocab + 255)//256))", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = ["aten.topk.default", "aten.topk.default"]
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "14"
# costs.launches = "21"
# costs.passes = "4"
# costs.bytes_read = "48*batch*vocab + 16*batch*floor(vocab/256 + 255/256) + 16*batch*floor(vocab/256 + 257/256) + 2064*batch*Min(vocab, floor(vocab/256 + 255/256)) + 16*batch*Min(vocab + 2, 256*floor(vocab/256 + 257/256)) + 300*batch"
# costs.bytes_written = "48*batch*vocab + 48*batch*floor(vocab/256 + 255/256) + 2064*batch*floor(vocab/256 + 257/256) + 2064*batch*Min(vocab, floor(vocab/256 + 255/256)) + 8*batch*Min(vocab + 2, 256*floor(vocab/256 + 257/256)) + 208*batch"
# costs.temporary_bytes = "44*batch*vocab + 36*batch*floor(vocab/256 + 255/256) + 2056*batch*floor(vocab/256 + 257/256) + 2064*batch*Min(vocab, floor(vocab/256 + 255/256)) + 8*batch*Min(vocab + 2, 256*floor(vocab/256 + 257/256)) + 228*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 257/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "Sym(vocab)", arg4_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg5_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg3_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg3_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_1: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_139: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_3: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_4: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.int64);  view_3 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 1);  convert_element_type_4 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_135: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 0);  iota_1 = None

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/stages/ranked.py in narrow, code: candidates = candidates.whole().only(torch.ones_like(z) * vocab >= 3)
        full_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_111: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_4, arg3_1);  full_4 = None
        ge_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(mul_111, 3);  mul_111 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 1);  clamp_min = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_max, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_1, ne_1);  ge_1 = None
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, bitwise_and_6);  bitwise_not = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_7);  bitwise_and_7 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_max)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor_2, mul_101);  isnan = scalar_tensor_2 = mul_101 = None
        where_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_1, scalar_tensor_3, where_2);  bitwise_not_1 = scalar_tensor_3 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_3, [arg0_1, 1]);  where_3 = None
        select_2: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_2, 1, 0);  expand_2 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_2: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_2, torch.int32);  select_2 = None
        convert_element_type_3: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.int64);  view_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_3, 1);  convert_element_type_3 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg3_1;  mul_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg4_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_5: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_4: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_135, unsqueeze_2, convert_element_type_5);  eq_135 = unsqueeze_2 = convert_element_type_5 = None
        where_5: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_139, unsqueeze_3, where_4);  eq_139 = unsqueeze_3 = where_4 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'rr: window/2 count', [where_5], 0, 1);  where_5 = None
        getitem: "f32[batch, 1][1, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/leading.py in rank_keys, code: return (to_ordinal(logits.masked_fill(logits.isnan(), torch.inf)).long() << 32) - ids
        isnan_1: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.isnan.default(amax)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_6: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(isnan_1, scalar_tensor_4, amax);  isnan_1 = scalar_tensor_4 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_5: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(where_6, torch.int32);  where_6 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_8: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_5, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_5, 31);  view_5 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_8, rshift_6);  bitwise_and_8 = None
        sub_150: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/backends/leading.py in rank_keys, code: return (to_ordinal(logits.masked_fill(logits.isnan(), torch.inf)).long() << 32) - ids
        convert_element_type_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_150, torch.int64);  sub_150 = None
        lshift: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_7, 32);  convert_element_type_7 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: block_ids = torch.arange(count, device=blocks.maxima.device)
        iota_2: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/leading.py in rank_keys, code: return (to_ordinal(logits.masked_fill(logits.isnan(), torch.inf)).long() << 32) - ids
        sub_157: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(lshift, iota_2);  lshift = iota_2 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: shortlist = rank_keys(blocks.maxima, block_ids).topk(min(n, count), sorted=False).indices
        sym_min: "Sym(Min(vocab, ((vocab + 255)//256)))" = torch.sym_min(arg3_1, floordiv)
        topk = torch.ops.aten.topk.default(sub_157, sym_min, -1, True, False);  sub_157 = None
        getitem_2: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = topk[1];  topk = None

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_206: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_2, 256)
        sub_171: "Sym(vocab - 256)" = arg3_1 - 256
        clamp_max_2: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_206, sub_171);  mul_206 = None

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        unsqueeze_6: "i64[batch, Min(vocab, ((vocab + 255)//256)), 1][Max(1, Min(vocab, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(clamp_max_2, 2);  clamp_max_2 = None

        # File: sampling_graph/backends/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_4: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        add_383: "i64[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze_6, iota_4);  unsqueeze_6 = iota_4 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: is_filler = columns < shortlist[..., None] * BLOCK_SIZE
        unsqueeze_7: "i64[batch, Min(vocab, ((vocab + 255)//256)), 1][Max(1, Min(vocab, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(getitem_2, 2)
        mul_218: "i64[batch, Min(vocab, ((vocab + 255)//256)), 1][Max(1, Min(vocab, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.mul.Tensor(unsqueeze_7, 256);  unsqueeze_7 = None
        lt_5: "b8[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(add_383, mul_218);  mul_218 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: keys = rank_keys(logits, columns).masked_fill(is_filler, -(2**63))
        scalar_tensor_7: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-9223372036854775808, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/blocks.py in of, code: lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul: "i64[256][1]cuda:0" = torch.ops.aten.mul.Tensor(iota, 1);  iota = None
        add: "i64[256][1]cuda:0" = torch.ops.aten.add.Tensor(mul, 0);  mul = None
        convert_element_type: "f32[256][1]cuda:0" = torch.ops.prims.convert_element_type.default(add, torch.float32);  add = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_180: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_2, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_175: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_2, 256);  getitem_2 = None
        clamp_max_1: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_175, sub_171);  mul_175 = sub_171 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_176: "i64[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_180, clamp_max_1);  mul_180 = None
        convert_element_type_8: "f32[batch, Min(vocab, ((vocab + 255)//256))][Max(1, Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_176, torch.float32);  sub_176 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_5: "f32[batch, Min(vocab, ((vocab + 255)//256)), 1][Max(1, Min(vocab, ((vocab + 255)//256))), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_8, 2);  convert_element_type_8 = None
        lt_4: "b8[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_5);  convert_element_type = unsqueeze_5 = None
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
        where_7: "f32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_4, scalar_tensor_5, convert_element_type_9);  lt_4 = scalar_tensor_5 = convert_element_type_9 = None

        # File: sampling_graph/backends/leading.py in rank_keys, code: return (to_ordinal(logits.masked_fill(logits.isnan(), torch.inf)).long() << 32) - ids
        isnan_2: "b8[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.isnan.default(where_7)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_8: "f32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(isnan_2, scalar_tensor_6, where_7);  isnan_2 = scalar_tensor_6 = where_7 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_6: "i32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.view.dtype(where_8, torch.int32);  where_8 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_9: "i32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_6, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_7: "i32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_6, 31);  view_6 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_8: "i32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_9, rshift_7);  bitwise_and_9 = None
        sub_221: "i32[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_8, rshift_7);  bitwise_xor_8 = rshift_7 = None

        # File: sampling_graph/backends/leading.py in rank_keys, code: return (to_ordinal(logits.masked_fill(logits.isnan(), torch.inf)).long() << 32) - ids
        convert_element_type_10: "i64[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_221, torch.int64);  sub_221 = None
        lshift_1: "i64[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_10, 32);  convert_element_type_10 = None
        sub_228: "i64[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(lshift_1, add_383);  lshift_1 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: keys = rank_keys(logits, columns).masked_fill(is_filler, -(2**63))
        where_9: "i64[batch, Min(vocab, ((vocab + 255)//256)), 256][256*Max(1, Min(vocab, ((vocab + 255)//256))), 256, 1]cuda:0" = torch.ops.aten.where.self(lt_5, scalar_tensor_7, sub_228);  lt_5 = scalar_tensor_7 = sub_228 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: return columns.flatten(1).gather(1, keys.flatten(1).topk(n).indices)
        mul_266: "Sym(256*Min(vocab, ((vocab + 255)//256)))" = sym_min * 256;  sym_min = None
        view_8: "i64[batch, 256*Min(vocab, ((vocab + 255)//256))][Max(1, 256*Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.reshape.default(where_9, [arg0_1, mul_266]);  where_9 = None
        topk_1 = torch.ops.aten.topk.default(view_8, arg3_1);  view_8 = None
        getitem_4: "i64[batch, vocab][vocab, 1]cuda:0" = topk_1[1];  topk_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_6: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_437: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 1)

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/stages/ranked.py in narrow, code: places, weights = torch.arange(listed + 2, device=z.device), to_units(ranked.odds)
        add_502: "Sym(vocab + 2)" = arg3_1 + 2
        iota_5: "i64[vocab + 2][1]cuda:0" = torch.ops.prims.iota.default(add_502, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        add_615: "i64[vocab + 2][1]cuda:0" = torch.ops.aten.add.Tensor(iota_5, 1)

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        sub_289: "Sym(vocab - 1)" = arg3_1 - 1

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        ge_7: "b8[vocab + 2][1]cuda:0" = torch.ops.aten.ge.Scalar(iota_5, sub_289)

        # File: sampling_graph/core/candidates.py in count, code: return self.backend.weigh(self._window_to_read(), "count").clamp(min=1)
        clamp_min_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(getitem, 1);  getitem = None

        # File: sampling_graph/stages/ranked.py in narrow, code: kept = candidates.count().long()
        convert_element_type_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(clamp_min_1, torch.int64);  clamp_min_1 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: unlisted = (kept - listed).clamp(min=0)
        sub_261: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_6, arg3_1);  convert_element_type_6 = None
        clamp_min_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(sub_261, 0);  sub_261 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: skipped = (unlisted - 2).clamp(min=0)
        sub_264: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(clamp_min_2, 2)
        clamp_min_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(sub_264, 0);  sub_264 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        scalar_tensor_14: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_16: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.where.self(ge_7, clamp_min_3, scalar_tensor_14);  ge_7 = scalar_tensor_14 = None
        add_623: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.add.Tensor(add_615, where_16);  add_615 = where_16 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        lt_11: "b8[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.lt.Scalar(add_623, sub_289)

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_541: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(clamp_min_2, arg3_1)
        sub_296: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_541, clamp_min_3);  add_541 = None
        lt_8: "b8[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.lt.Tensor(iota_5, sub_296);  sub_296 = None

        # File: sampling_graph/backends/leading.py in likeliest_columns, code: return columns.flatten(1).gather(1, keys.flatten(1).topk(n).indices)
        view_7: "i64[batch, 256*Min(vocab, ((vocab + 255)//256))][Max(1, 256*Min(vocab, ((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.reshape.default(add_383, [arg0_1, mul_266]);  add_383 = mul_266 = None
        gather: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gather.default(view_7, 1, getitem_4);  view_7 = getitem_4 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_5: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ge.Scalar(gather, 0)
        lt_6: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Scalar(gather, arg3_1)
        bitwise_and_10: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_5, lt_6);  ge_5 = lt_6 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        mul_293: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(gather, bitwise_and_10);  gather = None

        # File: sampling_graph/backends/local.py in logits_at, code: return self.source.gather(1, token_ids).float()
        gather_1: "bf16[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gather.default(arg4_1, 1, mul_293);  mul_293 = None
        convert_element_type_11: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(gather_1, torch.float32);  gather_1 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_10: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_10, convert_element_type_11, scalar_tensor_8);  bitwise_and_10 = convert_element_type_11 = scalar_tensor_8 = None

        # File: sampling_graph/stages/ranked.py in _ranked, code: tokens = Tokens(logits.masked_fill(logits < window.floor, -torch.inf), window)
        lt_7: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Tensor(where_10, where_2)
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_11: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(lt_7, scalar_tensor_9, where_10);  lt_7 = scalar_tensor_9 = where_10 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_290: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_11, amax_1)
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_272: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_11, amax_1)
        mul_315: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_272, full_3);  sub_272 = None
        where_12: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(eq_290, scalar_tensor_10, mul_315);  eq_290 = scalar_tensor_10 = mul_315 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_320: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_12, 1.4426950408889634);  where_12 = None
        exp2_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.exp2.default(mul_320);  mul_320 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_325: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.mul.Tensor(exp2_1, 274877906944);  exp2_1 = None
        round_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.round.default(mul_325);  mul_325 = None
        convert_element_type_12: "i64[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_1, torch.int64);  round_1 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_3: "i64[vocab + 2][1]cuda:0" = torch.ops.aten.clamp_max.default(iota_5, sub_289)
        index_1: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.index.Tensor(convert_element_type_12, [None, clamp_max_3]);  clamp_max_3 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        scalar_tensor_11: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_13: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.where.self(lt_8, index_1, scalar_tensor_11);  lt_8 = index_1 = scalar_tensor_11 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        add_554: "i64[vocab + 2][1]cuda:0" = torch.ops.aten.add.Tensor(iota_5, 1)

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_565: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(clamp_min_2, arg3_1)
        sub_309: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_565, clamp_min_3);  add_565 = None
        lt_9: "b8[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.lt.Tensor(add_554, sub_309);  sub_309 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_4: "i64[vocab + 2][1]cuda:0" = torch.ops.aten.clamp_max.default(add_554, sub_289);  add_554 = None
        index_2: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.index.Tensor(convert_element_type_12, [None, clamp_max_4]);  clamp_max_4 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        scalar_tensor_12: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_14: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.where.self(lt_9, index_2, scalar_tensor_12);  lt_9 = index_2 = scalar_tensor_12 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        mul_353: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_14, 2);  where_14 = None
        sub_317: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_13, mul_353);  where_13 = mul_353 = None
        add_584: "i64[vocab + 2][1]cuda:0" = torch.ops.aten.add.Tensor(iota_5, 2);  iota_5 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_595: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(clamp_min_2, arg3_1);  clamp_min_2 = None
        sub_327: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_595, clamp_min_3);  add_595 = clamp_min_3 = None
        lt_10: "b8[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.lt.Tensor(add_584, sub_327);  sub_327 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_5: "i64[vocab + 2][1]cuda:0" = torch.ops.aten.clamp_max.default(add_584, sub_289);  add_584 = None
        index_3: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.index.Tensor(convert_element_type_12, [None, clamp_max_5]);  convert_element_type_12 = clamp_max_5 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        scalar_tensor_13: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_15: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.where.self(lt_10, index_3, scalar_tensor_13);  lt_10 = index_3 = scalar_tensor_13 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        add_608: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.add.Tensor(sub_317, where_15);  sub_317 = where_15 = None
        abs_1: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.abs.default(add_608);  add_608 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        scalar_tensor_15: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_17: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.where.self(lt_11, abs_1, scalar_tensor_15);  lt_11 = abs_1 = scalar_tensor_15 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_633: "Sym(vocab + 258)" = add_502 + 256
        sub_347: "Sym(vocab + 257)" = add_633 - 1;  add_633 = None
        floordiv_5: "Sym(((vocab + 257)//256))" = sub_347 // 256;  sub_347 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_381: "Sym(256*(((vocab + 257)//256)))" = floordiv_5 * 256
        sub_348: "Sym(-vocab + 256*(((vocab + 257)//256)) - 2)" = mul_381 - add_502

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "i64[batch, 256*(((vocab + 257)//256))][Max(1, 256*(((vocab + 257)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(where_17, [0, sub_348], 0.0);  where_17 = sub_348 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_9: "i64[batch, ((vocab + 257)//256), 256][256*Max(1, ((vocab + 257)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv_5, 256]);  constant_pad_nd_2 = floordiv_5 = None

        # File: sampling_graph/backends/portable.py in running_sum, code: return (blocks.cumsum(dim=-1) + before[..., None]).flatten(1)[:, : values.shape[1]]
        cumsum_1: "i64[batch, ((vocab + 257)//256), 256][256*Max(1, ((vocab + 257)//256)), 256, 1]cuda:0" = torch.ops.aten.cumsum.default(view_9, -1)

        # File: sampling_graph/backends/portable.py in running_sum, code: before = F.pad(blocks.sum(dim=-1).cumsum(dim=-1), (1, 0))[:, :-1]
        sum_2: "i64[batch, ((vocab + 257)//256)][Max(1, ((vocab + 257)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(view_9, [-1]);  view_9 = None
        cumsum: "i64[batch, ((vocab + 257)//256)][Max(1, ((vocab + 257)//256)), 1]cuda:0" = torch.ops.aten.cumsum.default(sum_2, -1);  sum_2 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_3: "i64[batch, (((vocab + 257)//256)) + 1][(((vocab + 257)//256)) + 1, 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(cumsum, [1, 0], 0.0);  cumsum = None

        # File: sampling_graph/backends/portable.py in running_sum, code: before = F.pad(blocks.sum(dim=-1).cumsum(dim=-1), (1, 0))[:, :-1]
        slice_14: "i64[batch, ((vocab + 257)//256)][(((vocab + 257)//256)) + 1, 1]cuda:0" = torch.ops.aten.slice.Tensor(constant_pad_nd_3, 1, 0, -1);  constant_pad_nd_3 = None

        # File: sampling_graph/backends/portable.py in running_sum, code: return (blocks.cumsum(dim=-1) + before[..., None]).flatten(1)[:, : values.shape[1]]
        unsqueeze_8: "i64[batch, ((vocab + 257)//256), 1][(((vocab + 257)//256)) + 1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(slice_14, 2);  slice_14 = None
        add_664: "i64[batch, ((vocab + 257)//256), 256][256*Max(1, ((vocab + 257)//256)), 256, 1]cuda:0" = torch.ops.aten.add.Tensor(cumsum_1, unsqueeze_8);  cumsum_1 = unsqueeze_8 = None
        view_10: "i64[batch, 256*(((vocab + 257)//256))][Max(1, 256*(((vocab + 257)//256))), 1]cuda:0" = torch.ops.aten.reshape.default(add_664, [arg0_1, mul_381]);  add_664 = mul_381 = None
        slice_16: "i64[batch, Min(vocab + 2, 256*(((vocab + 257)//256)))][Max(1, 256*(((vocab + 257)//256))), 1]cuda:0" = torch.ops.aten.slice.Tensor(view_10, 1, 0, add_502);  view_10 = add_502 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        convert_element_type_13: "f32[batch, Min(vocab + 2, 256*(((vocab + 257)//256)))][Max(1, Min(vocab + 2, 256*(((vocab + 257)//256)))), 1]cuda:0" = torch.ops.prims.convert_element_type.default(slice_16, torch.float32);  slice_16 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: is_kept = bent <= z * bent[:, -1:]
        slice_18: "f32[batch, 1][Max(1, Min(vocab + 2, 256*(((vocab + 257)//256)))), 1]cuda:0" = torch.ops.aten.slice.Tensor(convert_element_type_13, 1, -1, 9223372036854775807)
        mul_424: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max, slice_18);  clamp_max = slice_18 = None
        le_17: "b8[batch, Min(vocab + 2, 256*(((vocab + 257)//256)))][Max(1, Min(vocab + 2, 256*(((vocab + 257)//256)))), 1]cuda:0" = torch.ops.aten.le.Tensor(convert_element_type_13, mul_424);  convert_element_type_13 = mul_424 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: count = torch.where(is_kept, rank + 1, 1).amax(dim=-1, keepdim=True).clamp(max=vocab - 1)
        add_693: "i64[batch, vocab + 2][vocab + 2, 1]cuda:0" = torch.ops.aten.add.Tensor(add_623, 1);  add_623 = None
        scalar_tensor_16: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_18: "i64[batch, Min(vocab + 2, 256*(((vocab + 257)//256)))][Max(1, Min(vocab + 2, 256*(((vocab + 257)//256)))), 1]cuda:0" = torch.ops.aten.where.self(le_17, add_693, scalar_tensor_16);  le_17 = add_693 = scalar_tensor_16 = None
        amax_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_18, [-1], True);  where_18 = None
        clamp_max_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(amax_3, sub_289);  amax_3 = sub_289 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: last = ranked.logits.gather(1, count.clamp(1, listed) - 1)
        clamp_min_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(clamp_max_6, 1)
        clamp_max_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_4, arg3_1);  clamp_min_4 = None
        sub_390: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(clamp_max_7, 1);  clamp_max_7 = None
        gather_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(where_11, 1, sub_390);  where_11 = sub_390 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(gather_2, -inf)
        bitwise_and_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_2, gt);  bitwise_not_2 = gt = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_11, bitwise_and_6);  bitwise_and_11 = bitwise_and_6 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last = last if candidates.active is None else last.where(candidates.active, torch.nan)
        scalar_tensor_17: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_19: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_12, gather_2, scalar_tensor_17);  gather_2 = scalar_tensor_17 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_19, [arg0_1, 1])
        select_5: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_11: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_5, torch.int32);  select_5 = None
        convert_element_type_14: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_11, torch.int64);  view_11 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_14, 1);  convert_element_type_14 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_433: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_6, 0);  iota_6 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(clamp_max_6, [arg0_1, 1]);  clamp_max_6 = None
        select_4: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_4, 1);  select_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_12: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_12, torch.int64);  view_12 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_20: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_433, unsqueeze_9, convert_element_type_15);  eq_433 = unsqueeze_9 = convert_element_type_15 = None
        where_21: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_437, unsqueeze_10, where_20);  eq_437 = unsqueeze_10 = where_20 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'ir: id_of_rank', [where_21], 0, 1);  where_21 = None
        getitem_5: "i64[batch, 1][1, 1]cuda:0" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_7: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_514: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 4)

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_13: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_5, bitwise_and_12);  full_5 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_18: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_22: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_13, full_6, scalar_tensor_18);  bitwise_and_13 = full_6 = scalar_tensor_18 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_22, [arg0_1, 1]);  where_22 = None
        select_10: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_17: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_10, torch.int32);  select_10 = None
        convert_element_type_21: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_17, torch.int64);  view_17 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_21, 1);  convert_element_type_21 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_510: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 3)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_9: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_16: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_9, torch.int32);  select_9 = None
        convert_element_type_20: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_16, torch.int64);  view_16 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_20, 1);  convert_element_type_20 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_506: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 2)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_19, [arg0_1, 1])
        select_8: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_15: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_8, torch.int32);  select_8 = None
        convert_element_type_19: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_15, torch.int64);  view_15 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_19, 1);  convert_element_type_19 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_502: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_7: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_14: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_7, torch.int32);  select_7 = None
        convert_element_type_18: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_14, torch.int64);  view_14 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_18, 1);  convert_element_type_18 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_498: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 0);  iota_7 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_2, [arg0_1, 1]);  where_2 = None
        select_6: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_13: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_6, torch.int32);  select_6 = None
        convert_element_type_17: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_13, torch.int64);  view_13 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_17, 1);  convert_element_type_17 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_18: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_22: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_18, torch.int64);  view_18 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_23: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_498, unsqueeze_11, convert_element_type_22);  eq_498 = unsqueeze_11 = convert_element_type_22 = None
        where_24: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_502, unsqueeze_12, where_23);  eq_502 = unsqueeze_12 = where_23 = None
        where_25: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_506, unsqueeze_13, where_24);  eq_506 = unsqueeze_13 = where_24 = None
        where_26: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_510, unsqueeze_14, where_25);  eq_510 = unsqueeze_14 = where_25 = None
        where_27: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_514, unsqueeze_15, where_26);  eq_514 = unsqueeze_15 = where_26 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'rrrrr: window/2 cut_logit/3 floor', [where_27], 0, 1);  where_27 = None
        getitem_6: "f32[batch, 1][1, 1]cuda:0" = run_rows_2[0];  run_rows_2 = None
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'likeliest', [], 1, 1);  amax = None
        getitem_7: "i64[batch, 1][1, 1]cuda:0" = run_rows_3[0];  run_rows_3 = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar_1 = None
        _assert_scalar_2 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar_2 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_12: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_699: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_12, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_695: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_12, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_691: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_12, 2)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_11: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_32: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_11, torch.int64);  select_11 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_32, 1);  convert_element_type_32 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_687: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_12, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1]);  full_3 = None
        select_13: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_23: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_13, torch.int32);  select_13 = None
        convert_element_type_31: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_23, torch.int64);  view_23 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_31, 1);  convert_element_type_31 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_683: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_12, 0);  iota_12 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1);  amax_1 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_16: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan_3, ne_1);  isnan_3 = ne_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_25: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(getitem_6, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_36: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_16, scalar_tensor_25, clamp_max_8);  bitwise_and_16 = scalar_tensor_25 = clamp_max_8 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_36, [arg0_1, 1]);  where_36 = None
        select_12: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_22: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_12, torch.int32);  select_12 = None
        convert_element_type_30: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_22, torch.int64);  view_22 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_30, 1);  convert_element_type_30 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_14: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_7, bitwise_and_12);  full_7 = bitwise_and_12 = None

        # File: sampling_graph/backends/local.py in changed, code: return self._holding_copy(self.mapped(kept, change, rows.float(), *operands))
        convert_element_type_24: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_14, torch.float32);  bitwise_and_14 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_24, [arg0_1, 1], [1, 1]);  convert_element_type_24 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(as_strided, 0);  as_strided = None

        # File: sampling_graph/backends/local.py in token_ids, code: ids = torch.arange(self.vocab, dtype=torch.float32, device=self.source.device)
        iota_8: "i64[vocab][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_535: "i64[vocab][1]cuda:0" = torch.ops.aten.mul.Tensor(iota_8, 1);  iota_8 = None
        add_977: "i64[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(mul_535, 0);  mul_535 = None
        convert_element_type_26: "f32[vocab][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_977, torch.float32);  add_977 = None

        # File: sampling_graph/backends/local.py in token_ids, code: return self.stored(ids + self.first_id)
        add_980: "f32[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_26, 0);  convert_element_type_26 = None

        # File: sampling_graph/core/candidates.py in _kept, code: only = torch.where(self.greedy, self.backend.best().float(), torch.nan)
        convert_element_type_23: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(getitem_7, torch.float32);  getitem_7 = None
        scalar_tensor_19: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_28: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(full_2, convert_element_type_23, scalar_tensor_19);  full_2 = convert_element_type_23 = scalar_tensor_19 = None

        # File: sampling_graph/backends/edits.py in within, code: return logits.masked_fill((token_ids - stored(kept.only)).abs() > 0, -torch.inf)
        sub_519: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_980, where_28);  add_980 = where_28 = None
        abs_2: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.abs.default(sub_519);  sub_519 = None
        gt_1: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gt.Scalar(abs_2, 0);  abs_2 = None
        scalar_tensor_21: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/local.py in masked, code: logits = self.logits.float()
        convert_element_type_25: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg4_1, torch.float32);  arg4_1 = None

        # File: sampling_graph/backends/edits.py in within, code: logits = logits.masked_fill(logits < stored(kept.floor), -torch.inf)
        lt_15: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type_25, getitem_6);  getitem_6 = None
        scalar_tensor_20: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_29: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(lt_15, scalar_tensor_20, convert_element_type_25);  lt_15 = scalar_tensor_20 = convert_element_type_25 = None

        # File: sampling_graph/backends/edits.py in within, code: return logits.masked_fill((token_ids - stored(kept.only)).abs() > 0, -torch.inf)
        where_30: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(gt_1, scalar_tensor_21, where_29);  gt_1 = scalar_tensor_21 = where_29 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        ne_14: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ne.Scalar(where_30, -inf)
        bitwise_and_15: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt_3, ne_14);  gt_3 = ne_14 = None

        # File: sampling_graph/backends/local.py in token_ids, code: ids = torch.arange(self.vocab, dtype=torch.float32, device=self.source.device)
        iota_9: "i64[vocab][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_552: "i64[vocab][1]cuda:0" = torch.ops.aten.mul.Tensor(iota_9, 1);  iota_9 = None
        add_1002: "i64[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(mul_552, 0);  mul_552 = None
        convert_element_type_27: "f32[vocab][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_1002, torch.float32);  add_1002 = None

        # File: sampling_graph/backends/local.py in token_ids, code: return self.stored(ids + self.first_id)
        add_1005: "f32[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_27, 0);  convert_element_type_27 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last_id = candidates.backend.id_of_rank(count, last).float()
        convert_element_type_16: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(getitem_5, torch.float32);  getitem_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_16, [arg2_1, 1], [1, 1]);  convert_element_type_16 = arg2_1 = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        gt_2: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gt.Tensor(add_1005, as_strided_5);  add_1005 = as_strided_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(where_19, [arg0_1, 1], [1, 1]);  where_19 = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        le_32: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.le.Tensor(where_30, as_strided_4)
        lt_16: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Tensor(where_30, as_strided_4);  as_strided_4 = None
        where_31: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(gt_2, le_32, lt_16);  gt_2 = le_32 = lt_16 = None

        # File: sampling_graph/numerics/token_sets.py in without, code: return logits.minimum(torch.full_like(logits, torch.inf).masked_fill(is_dropped, -torch.inf))
        scalar_tensor_22: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        full_8: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, arg3_1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False);  arg3_1 = None
        where_32: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(where_31, scalar_tensor_22, full_8);  where_31 = scalar_tensor_22 = full_8 = None
        minimum: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.minimum.default(where_30, where_32);  where_32 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_33: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_15, minimum, where_30);  bitwise_and_15 = minimum = where_30 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_5: "f32[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(where_33, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_20: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_5, [arg0_1, floordiv, 256]);  constant_pad_nd_5 = arg0_1 = floordiv = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        amax_6: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(view_20, [-1]);  view_20 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_24: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax_6, torch.int32)
        convert_element_type_33: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_24, torch.int64);  view_24 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_37: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_683, unsqueeze_16, convert_element_type_33);  eq_683 = unsqueeze_16 = convert_element_type_33 = None
        where_38: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_687, unsqueeze_17, where_37);  eq_687 = unsqueeze_17 = where_37 = None
        where_39: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_691, unsqueeze_18, where_38);  eq_691 = unsqueeze_18 = where_38 = None
        where_40: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_695, unsqueeze_19, where_39);  eq_695 = unsqueeze_19 = where_39 = None
        where_41: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_699, unsqueeze_20, where_40);  eq_699 = unsqueeze_20 = where_40 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(where_33, None, amax_6, 'rrfii: window/2 seeded_draw', [where_41], 0, 1);  where_33 = amax_6 = where_41 = None
        getitem_8: "i64[batch, 1][1, 1]cuda:0" = run_rows_4[0]
        getitem_9: "b8[batch, 1][1, 1]cuda:0" = run_rows_4[1];  run_rows_4 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_14: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_8, 1, 0);  getitem_8 = None
        select_15: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_9, 1, 0);  getitem_9 = None
        return (select_14, select_15)
