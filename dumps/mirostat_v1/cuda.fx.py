# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "3fd200fbf995"
# arguments = [2, 3, 4, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "(((vocab + 255)//256)) >= 8", "100*batch <= 2147483647", "256*batch*(((vocab + 255)//256)) <= 2147483647", "99*batch <= 2147483647", "Eq(Mod(vocab, 16), 0)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 1793", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "6"
# costs.launches = "9"
# costs.passes = "1"
# costs.bytes_read = "2*batch*vocab + 8*batch*floor(vocab/256 + 255/256) + 1681*batch"
# costs.bytes_written = "20*batch*floor(vocab/256 + 255/256) + 412*batch"
# costs.temporary_bytes = "20*batch*floor(vocab/256 + 255/256) + 1208*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cuda:0", arg4_1: "f32[batch][1]cuda:0", arg5_1: "Sym(vocab)", arg6_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg7_1: "i64[batch][1]cuda:0"):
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
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg6_1, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg6_1, None, amax, 'likeliest', [], 100, 100)
        getitem: "i64[batch, 100][100, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_3: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_348: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 7)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_344: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 6)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg7_1, [arg0_1]);  arg7_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_340: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 5)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_7: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_16: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_7, torch.int64);  select_7 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_16, 1);  convert_element_type_16 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_336: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 4)

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._cut("count", k.masked_fill(k >= self.vocab, torch.inf), ~self.greedy)
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/stateful.py in <lambda>, code: tau: Annotated[float | Tensor, Real("mirostat_tau", off=-1, on=lambda tau: tau >= 0)]
        ge_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(unsqueeze_1, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ge_1);  bitwise_not = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_11: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_7, full_5, scalar_tensor_11);  bitwise_and_7 = full_5 = scalar_tensor_11 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_17: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_12, [arg0_1, 1])
        select_12: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_17, 1, 0);  expand_17 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_12: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_12, torch.int32);  select_12 = None
        convert_element_type_15: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_12, torch.int64);  view_12 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_15, 1);  convert_element_type_15 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_332: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 3)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_16: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_11: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_16, 1, 0);  expand_16 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_11: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_11, torch.int32);  select_11 = None
        convert_element_type_14: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_11, torch.int64);  view_11 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_14, 1);  convert_element_type_14 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_328: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 2)

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_2: "b8[batch, 100][100, 1]cuda:0" = torch.ops.aten.ge.Scalar(getitem, 0)
        lt_3: "b8[batch, 100][100, 1]cuda:0" = torch.ops.aten.lt.Scalar(getitem, arg5_1)
        bitwise_and_6: "b8[batch, 100][100, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_2, lt_3);  ge_2 = lt_3 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        mul_133: "i64[batch, 100][100, 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem, bitwise_and_6);  getitem = None

        # File: sampling_graph/backends/local.py in logits_at, code: return self.source.gather(1, token_ids).float()
        gather: "bf16[batch, 100][100, 1]cuda:0" = torch.ops.aten.gather.default(arg6_1, 1, mul_133);  mul_133 = None
        convert_element_type_3: "f32[batch, 100][100, 1]cuda:0" = torch.ops.prims.convert_element_type.default(gather, torch.float32);  gather = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_3: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_6, convert_element_type_3, scalar_tensor_3);  bitwise_and_6 = convert_element_type_3 = scalar_tensor_3 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(unsqueeze_1)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_min)

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(isnan, isnan_1);  isnan = isnan_1 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_3: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg4_1, [arg0_1])
        unsqueeze_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_3, 1);  expand_3 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(unsqueeze_3);  unsqueeze_3 = None

        # File: sampling_graph/stages/base.py in _either, code: return others if rows is None else rows | others
        bitwise_or_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(bitwise_or, isnan_2);  bitwise_or = isnan_2 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or_1, scalar_tensor_2, mul_101);  bitwise_or_1 = scalar_tensor_2 = mul_101 = None

        # File: sampling_graph/core/candidates.py in leading, code: return Tokens(logits.masked_fill(logits < self.window.floor, -torch.inf), self.window)
        lt_4: "b8[batch, 100][100, 1]cuda:0" = torch.ops.aten.lt.Tensor(where_3, where_2)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_4: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.where.self(lt_4, scalar_tensor_4, where_3);  lt_4 = scalar_tensor_4 = where_3 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_134: "b8[batch, 100][100, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_4, amax_1)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_124: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_4, amax_1);  where_4 = None
        mul_150: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_124, full_3);  sub_124 = None
        where_5: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.where.self(eq_134, scalar_tensor_5, mul_150);  eq_134 = scalar_tensor_5 = mul_150 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: is_pair = gaps[:, 1:] > -torch.inf
        slice_10: "f32[batch, 99][100, 1]cuda:0" = torch.ops.aten.slice.Tensor(where_5, 1, 1, 9223372036854775807)
        gt: "b8[batch, 99][99, 1]cuda:0" = torch.ops.aten.gt.Scalar(slice_10, -inf);  slice_10 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: steps = (1 / torch.arange(1, 100, dtype=torch.float32, device=mu.device)).log1p()
        iota_1: "i64[99][1]cuda:0" = torch.ops.prims.iota.default(99, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_155: "i64[99][1]cuda:0" = torch.ops.aten.mul.Tensor(iota_1, 1);  iota_1 = None
        add_285: "i64[99][1]cuda:0" = torch.ops.aten.add.Tensor(mul_155, 1);  mul_155 = None
        convert_element_type_4: "f32[99][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_285, torch.float32);  add_285 = None
        reciprocal: "f32[99][1]cuda:0" = torch.ops.aten.reciprocal.default(convert_element_type_4);  convert_element_type_4 = None
        mul_156: "f32[99][1]cuda:0" = torch.ops.aten.mul.Tensor(reciprocal, 1);  reciprocal = None
        log1p: "f32[99][1]cuda:0" = torch.ops.aten.log1p.default(mul_156);  mul_156 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: slopes = torch.where(is_pair, steps * (gaps[:, :-1] - gaps[:, 1:]), 0)
        slice_12: "f32[batch, 99][100, 1]cuda:0" = torch.ops.aten.slice.Tensor(where_5, 1, 0, -1)
        slice_14: "f32[batch, 99][100, 1]cuda:0" = torch.ops.aten.slice.Tensor(where_5, 1, 1, 9223372036854775807);  where_5 = None
        sub_135: "f32[batch, 99][99, 1]cuda:0" = torch.ops.aten.sub.Tensor(slice_12, slice_14);  slice_12 = slice_14 = None
        mul_172: "f32[batch, 99][99, 1]cuda:0" = torch.ops.aten.mul.Tensor(log1p, sub_135);  sub_135 = None
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_6: "f32[batch, 99][99, 1]cuda:0" = torch.ops.aten.where.self(gt, mul_172, scalar_tensor_6);  mul_172 = scalar_tensor_6 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: s = slopes.sum(dim=-1, keepdim=True) / (steps.square() * is_pair).sum(dim=-1, keepdim=True)
        sum_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_6, [-1], True);  where_6 = None
        pow_1: "f32[99][1]cuda:0" = torch.ops.aten.pow.Tensor_Scalar(log1p, 2);  log1p = None
        mul_178: "f32[batch, 99][99, 1]cuda:0" = torch.ops.aten.mul.Tensor(pow_1, gt);  pow_1 = gt = None
        sum_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(mul_178, [-1], True);  mul_178 = None
        div: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(sum_2, sum_3);  sum_2 = sum_3 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: scale = torch.where(s == 1, 1 / log_vocab, (1 - s) / ((1 - s) * log_vocab).expm1())
        eq_158: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(div, 1)

        # File: sampling_graph/stages/stateful.py in narrow, code: log_vocab = (torch.ones_like(mu) * candidates.vocab).log()
        full_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False);  arg2_1 = None
        mul_184: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_4, arg5_1);  full_4 = None
        log: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(mul_184);  mul_184 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: scale = torch.where(s == 1, 1 / log_vocab, (1 - s) / ((1 - s) * log_vocab).expm1())
        reciprocal_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.reciprocal.default(log)
        mul_188: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(reciprocal_1, 1);  reciprocal_1 = None
        sub_149: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(1, div)
        sub_151: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(1, div)
        mul_192: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_151, log);  sub_151 = log = None
        expm1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expm1.default(mul_192);  mul_192 = None
        div_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(sub_149, expm1);  sub_149 = expm1 = None
        where_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_158, mul_188, div_1);  eq_158 = mul_188 = div_1 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: k = ((scale.log() + mu * math.log(2)) / s).exp().floor().nan_to_num(nan=1.0)
        log_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(where_7);  where_7 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_6: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg4_1, [arg0_1]);  arg4_1 = None
        unsqueeze_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_6, 1);  expand_6 = None

        # File: sampling_graph/stages/stateful.py in narrow, code: k = ((scale.log() + mu * math.log(2)) / s).exp().floor().nan_to_num(nan=1.0)
        mul_198: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(unsqueeze_5, 0.6931471805599453)
        add_370: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(log_1, mul_198);  log_1 = mul_198 = None
        div_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(add_370, div);  add_370 = div = None
        exp: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.exp.default(div_2);  div_2 = None
        floor: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.floor.default(exp);  exp = None
        eq_175: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(floor, inf)
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        eq_174: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(floor, -inf)
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        isnan_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(floor)
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(1.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_3, scalar_tensor_7, floor);  isnan_3 = scalar_tensor_7 = floor = None
        where_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_174, scalar_tensor_8, where_8);  eq_174 = scalar_tensor_8 = where_8 = None
        where_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_175, scalar_tensor_9, where_9);  eq_175 = scalar_tensor_9 = where_9 = None

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._cut("count", k.masked_fill(k >= self.vocab, torch.inf), ~self.greedy)
        ge_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(where_10, arg5_1)
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ge_3, scalar_tensor_10, where_10);  ge_3 = scalar_tensor_10 = where_10 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_15: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_11, [arg0_1, 1])
        select_10: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_15, 1, 0);  expand_15 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_10: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_10, torch.int32);  select_10 = None
        convert_element_type_13: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_10, torch.int64);  view_10 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_13, 1);  convert_element_type_13 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_324: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_9: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_14, 1, 0);  expand_14 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_9: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_9, torch.int32);  select_9 = None
        convert_element_type_12: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_9, torch.int64);  view_9 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_12, 1);  convert_element_type_12 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_320: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_3, 0);  iota_3 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1)

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan_4, ge_1);  isnan_4 = None

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        scalar_tensor_12: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_18: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_8, scalar_tensor_12, where_2);  bitwise_and_8 = scalar_tensor_12 = where_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_18, [arg0_1, 1])
        select_8: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_8: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_8, torch.int32);  select_8 = None
        convert_element_type_11: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_8, torch.int64);  view_8 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_11, 1);  convert_element_type_11 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_13: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_17: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_13, torch.int64);  view_13 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_20: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_320, unsqueeze_11, convert_element_type_17);  eq_320 = unsqueeze_11 = convert_element_type_17 = None
        where_21: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_324, unsqueeze_12, where_20);  eq_324 = unsqueeze_12 = where_20 = None
        where_22: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_328, unsqueeze_13, where_21);  eq_328 = unsqueeze_13 = where_21 = None
        where_23: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_332, unsqueeze_14, where_22);  eq_332 = unsqueeze_14 = where_22 = None
        where_24: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_336, unsqueeze_15, where_23);  eq_336 = unsqueeze_15 = where_23 = None
        where_25: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_340, unsqueeze_16, where_24);  eq_340 = unsqueeze_16 = where_24 = None
        where_26: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_344, unsqueeze_17, where_25);  eq_344 = unsqueeze_17 = where_25 = None
        where_27: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_348, unsqueeze_18, where_26);  eq_348 = unsqueeze_18 = where_26 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, amax, 'rrrrrfii: window/2 cut_count/3 seeded_draw', [where_27], 0, 1);  where_27 = None
        getitem_2: "i64[batch, 1][1, 1]cuda:0" = run_rows_2[0]
        getitem_3: "b8[batch, 1][1, 1]cuda:0" = run_rows_2[1];  run_rows_2 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_4: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  floordiv = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_444: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 4)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_23: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_12, [arg0_1, 1]);  where_12 = None
        select_17: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_23, 1, 0);  expand_23 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_18: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_17, torch.int32);  select_17 = None
        convert_element_type_23: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_18, torch.int64);  view_18 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_23: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_23, 1);  convert_element_type_23 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_440: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 3)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_22: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_16: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_22, 1, 0);  expand_22 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_17: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_16, torch.int32);  select_16 = None
        convert_element_type_22: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_17, torch.int64);  view_17 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_22: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_22, 1);  convert_element_type_22 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_436: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 2)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_21: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_11, [arg0_1, 1]);  where_11 = None
        select_15: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_21, 1, 0);  expand_21 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_16: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_15, torch.int32);  select_15 = None
        convert_element_type_21: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_16, torch.int64);  view_16 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_21, 1);  convert_element_type_21 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_432: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_14: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_20, 1, 0);  expand_20 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_15: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_14, torch.int32);  select_14 = None
        convert_element_type_20: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_15, torch.int64);  view_15 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_20, 1);  convert_element_type_20 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_428: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 0);  iota_4 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2);  full_2 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_1, ge_1);  bitwise_not_1 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_11);  bitwise_and_11 = None

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        scalar_tensor_17: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_31: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_2, scalar_tensor_17, where_18);  bitwise_not_2 = scalar_tensor_17 = where_18 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_19: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_31, [arg0_1, 1]);  where_31 = None
        select_13: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_19, 1, 0);  expand_19 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_14: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_13, torch.int32);  select_13 = None
        convert_element_type_19: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_14, torch.int64);  view_14 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_19, 1);  convert_element_type_19 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_19: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_24: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_19, torch.int64);  view_19 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_33: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_428, unsqueeze_19, convert_element_type_24);  eq_428 = unsqueeze_19 = convert_element_type_24 = None
        where_34: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_432, unsqueeze_20, where_33);  eq_432 = unsqueeze_20 = where_33 = None
        where_35: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_436, unsqueeze_21, where_34);  eq_436 = unsqueeze_21 = where_34 = None
        where_36: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_440, unsqueeze_22, where_35);  eq_440 = unsqueeze_22 = where_35 = None
        where_37: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_444, unsqueeze_23, where_36);  eq_444 = unsqueeze_23 = where_36 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg6_1, None, amax, 'rrrrr: window/2 cut_count/3 mass', [where_37], 0, 1);  amax = where_37 = None
        getitem_4: "f32[batch, 1][1, 1]cuda:0" = run_rows_3[0];  run_rows_3 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_19: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_2, 1, 0)
        select_20: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_3, 1, 0)

        # File: sampling_graph/stages/base.py in next_state, code: learns = valid if self.before.active is None else valid & self.before.active
        bitwise_and_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(getitem_3, ge_1);  getitem_3 = ge_1 = None

        # File: sampling_graph/core/candidates.py in _for_each_row, code: return token_ids.long().expand(self.greedy.shape[0], -1)
        expand_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(getitem_2, [arg0_1, -1]);  getitem_2 = arg0_1 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(expand_18, 0)
        lt_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(expand_18, arg5_1)
        bitwise_and_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_6, lt_7);  ge_6 = lt_7 = None

        # File: sampling_graph/core/candidates.py in logprobs, code: gaps = self.window.gaps(self.backend.logits_at(token_ids * is_real))
        mul_340: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(expand_18, bitwise_and_9);  expand_18 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(mul_340, 0)
        lt_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(mul_340, arg5_1);  arg5_1 = None
        bitwise_and_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_7, lt_8);  ge_7 = lt_8 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        mul_342: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(mul_340, bitwise_and_10);  mul_340 = None

        # File: sampling_graph/backends/local.py in logits_at, code: return self.source.gather(1, token_ids).float()
        gather_1: "bf16[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(arg6_1, 1, mul_342);  arg6_1 = mul_342 = None
        convert_element_type_18: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(gather_1, torch.float32);  gather_1 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        scalar_tensor_14: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_28: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_10, convert_element_type_18, scalar_tensor_14);  bitwise_and_10 = convert_element_type_18 = scalar_tensor_14 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_366: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_28, amax_1)
        scalar_tensor_15: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_337: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_28, amax_1);  where_28 = amax_1 = None
        mul_348: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_337, full_3);  sub_337 = full_3 = None
        where_29: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_366, scalar_tensor_15, mul_348);  eq_366 = scalar_tensor_15 = mul_348 = None

        # File: sampling_graph/core/candidates.py in logprobs, code: return gaps.where(is_real, -torch.inf) - self.mass().log()
        scalar_tensor_16: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_30: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_9, where_29, scalar_tensor_16);  bitwise_and_9 = where_29 = scalar_tensor_16 = None

        # File: sampling_graph/core/candidates.py in mass, code: return self.backend.weigh(self._window_to_read(), "mass").clamp(min=1)
        clamp_min_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(getitem_4, 1);  getitem_4 = None

        # File: sampling_graph/core/candidates.py in logprobs, code: return gaps.where(is_real, -torch.inf) - self.mass().log()
        log_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(clamp_min_2);  clamp_min_2 = None
        sub_414: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_30, log_2);  where_30 = log_2 = None

        # File: sampling_graph/stages/stateful.py in next_state, code: return mu - eta * (-after.logprobs(token_ids) / math.log(2) - tau)
        neg: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(sub_414);  sub_414 = None
        div_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(neg, 0.6931471805599453);  neg = None
        sub_418: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(div_3, unsqueeze_1);  div_3 = unsqueeze_1 = None
        mul_418: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_min, sub_418);  clamp_min = sub_418 = None
        sub_421: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(unsqueeze_5, mul_418);  mul_418 = None

        # File: sampling_graph/stages/base.py in next_state, code: return torch.where(learns, learnt, self.state())[:, 0]
        where_38: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_12, sub_421, unsqueeze_5);  bitwise_and_12 = sub_421 = unsqueeze_5 = None
        select_18: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(where_38, 1, 0);  where_38 = None
        return (select_19, select_20, select_18)
