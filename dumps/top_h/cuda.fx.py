# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "377ceaeff41b"
# arguments = [2, 0, 1]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "100*batch <= 2147483647", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "8"
# costs.launches = "13"
# costs.passes = "2"
# costs.bytes_read = "8*batch*vocab + 8*batch*floor(vocab/256 + 255/256) + 2093*batch"
# costs.bytes_written = "4*batch*vocab + 32*batch*floor(vocab/256 + 255/256) + 425*batch"
# costs.temporary_bytes = "4*batch*vocab + 32*batch*floor(vocab/256 + 255/256) + 1245*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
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

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'likeliest', [], 100, 100)
        getitem: "i64[batch, 100][100, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_1: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_162: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 1)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_1: "b8[batch, 100][100, 1]cuda:0" = torch.ops.aten.ge.Scalar(getitem, 0)
        lt_3: "b8[batch, 100][100, 1]cuda:0" = torch.ops.aten.lt.Scalar(getitem, arg3_1)
        bitwise_and_6: "b8[batch, 100][100, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_1, lt_3);  ge_1 = lt_3 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        mul_115: "i64[batch, 100][100, 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem, bitwise_and_6);  getitem = None

        # File: sampling_graph/backends/local.py in logits_at, code: return self.source.gather(1, token_ids).float()
        gather: "bf16[batch, 100][100, 1]cuda:0" = torch.ops.aten.gather.default(arg4_1, 1, mul_115);  mul_115 = None
        convert_element_type_3: "f32[batch, 100][100, 1]cuda:0" = torch.ops.prims.convert_element_type.default(gather, torch.float32);  gather = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_3: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_6, convert_element_type_3, scalar_tensor_3);  bitwise_and_6 = convert_element_type_3 = scalar_tensor_3 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 1);  clamp_min = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_max)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor_2, mul_101);  isnan = scalar_tensor_2 = mul_101 = None

        # File: sampling_graph/core/candidates.py in leading, code: return Tokens(logits.masked_fill(logits < self.window.floor, -torch.inf), self.window)
        lt_4: "b8[batch, 100][100, 1]cuda:0" = torch.ops.aten.lt.Tensor(where_3, where_2)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_4: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.where.self(lt_4, scalar_tensor_4, where_3);  lt_4 = scalar_tensor_4 = where_3 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_112: "b8[batch, 100][100, 1]cuda:0" = torch.ops.aten.eq.Tensor(where_4, amax_1)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_102: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_4, amax_1)
        mul_132: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_102, full_3);  sub_102 = None
        where_5: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.where.self(eq_112, scalar_tensor_5, mul_132);  eq_112 = scalar_tensor_5 = mul_132 = None

        # No stacktrace found for following nodes
        prepare_softmax_online_default = torch.ops.prims.prepare_softmax_online.default(where_5, -1)

        # File: sampling_graph/stages/ranked.py in narrow, code: logprobs = leading.gaps.log_softmax(dim=-1).clamp(min=-1e30)
        getitem_6: "f32[batch, 1][1, 1]cuda:0" = prepare_softmax_online_default[0]
        getitem_7: "f32[batch, 1][1, 1]cuda:0" = prepare_softmax_online_default[1];  prepare_softmax_online_default = None
        sub_tensor: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_5, getitem_6);  where_5 = getitem_6 = None
        log: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(getitem_7);  getitem_7 = None
        sub_107: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.sub.Tensor(sub_tensor, log);  sub_tensor = log = None
        clamp_min_1: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.clamp_min.default(sub_107, -1e+30);  sub_107 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: entropies = (-logprobs.exp() * logprobs).cumsum(dim=-1)
        exp_1: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.exp.default(clamp_min_1)
        neg: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.neg.default(exp_1);  exp_1 = None
        mul_147: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.mul.Tensor(neg, clamp_min_1);  neg = clamp_min_1 = None
        cumsum: "f32[batch, 100][100, 1]cuda:0" = torch.ops.aten.cumsum.default(mul_147, -1);  mul_147 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: count = (entropies <= h * entropies[:, -1:]).sum(dim=-1, keepdim=True).clamp(min=1)
        slice_6: "f32[batch, 1][100, 1]cuda:0" = torch.ops.aten.slice.Tensor(cumsum, 1, -1, 9223372036854775807)
        mul_156: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max, slice_6);  slice_6 = None
        le_5: "b8[batch, 100][100, 1]cuda:0" = torch.ops.aten.le.Tensor(cumsum, mul_156);  cumsum = mul_156 = None
        sum_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(le_5, [-1], True);  le_5 = None
        clamp_min_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(sum_3, 1);  sum_3 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: last = leading.logits.gather(1, count - 1)
        sub_120: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(clamp_min_2, 1)
        gather_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(where_4, 1, sub_120);  where_4 = sub_120 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(gather_1, -inf)
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, gt);  bitwise_not = gt = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_max, 0);  clamp_max = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_7, ne_1);  bitwise_and_7 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last = last if candidates.active is None else last.where(candidates.active, torch.nan)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_8, gather_1, scalar_tensor_6);  gather_1 = scalar_tensor_6 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_6, [arg0_1, 1])
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_2: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_4: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.int64);  view_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 1);  convert_element_type_4 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_158: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 0);  iota_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(clamp_min_2, [arg0_1, 1]);  clamp_min_2 = None
        select_2: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(expand_2, 1, 0);  expand_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_2, 1);  select_2 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_3: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_5: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.int64);  view_3 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_158, unsqueeze_2, convert_element_type_5);  eq_158 = unsqueeze_2 = convert_element_type_5 = None
        where_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_162, unsqueeze_3, where_7);  eq_162 = unsqueeze_3 = where_7 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'ir: id_of_rank', [where_8], 0, 1);  where_8 = None
        getitem_1: "i64[batch, 1][1, 1]cuda:0" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_2: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_239: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 4)

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_4, bitwise_and_8);  full_4 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_9, full_5, scalar_tensor_7);  bitwise_and_9 = full_5 = scalar_tensor_7 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_9, [arg0_1, 1]);  where_9 = None
        select_8: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_8: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_8, torch.int32);  select_8 = None
        convert_element_type_11: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_8, torch.int64);  view_8 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_11, 1);  convert_element_type_11 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_235: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 3)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_7: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_7, 1, 0);  expand_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_7: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_7, torch.int32);  select_7 = None
        convert_element_type_10: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_7, torch.int64);  view_7 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_10, 1);  convert_element_type_10 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_231: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 2)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_6, [arg0_1, 1])
        select_6: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_6: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_6, torch.int32);  select_6 = None
        convert_element_type_9: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_6, torch.int64);  view_6 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_9, 1);  convert_element_type_9 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_227: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_5: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_5: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_5, torch.int32);  select_5 = None
        convert_element_type_8: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_5, torch.int64);  view_5 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_8, 1);  convert_element_type_8 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_223: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 0);  iota_2 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_2, [arg0_1, 1]);  where_2 = None
        select_4: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_4, torch.int32);  select_4 = None
        convert_element_type_7: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_7, 1);  convert_element_type_7 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_9: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_9, torch.int64);  view_9 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_223, unsqueeze_4, convert_element_type_12);  eq_223 = unsqueeze_4 = convert_element_type_12 = None
        where_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_227, unsqueeze_5, where_10);  eq_227 = unsqueeze_5 = where_10 = None
        where_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_231, unsqueeze_6, where_11);  eq_231 = unsqueeze_6 = where_11 = None
        where_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_235, unsqueeze_7, where_12);  eq_235 = unsqueeze_7 = where_12 = None
        where_14: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_239, unsqueeze_8, where_13);  eq_239 = unsqueeze_8 = where_13 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'rrrrr: window/2 cut_logit/3 floor', [where_14], 0, 1);  where_14 = None
        getitem_2: "f32[batch, 1][1, 1]cuda:0" = run_rows_2[0];  run_rows_2 = None
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'likeliest', [], 1, 1);  amax = None
        getitem_3: "i64[batch, 1][1, 1]cuda:0" = run_rows_3[0];  run_rows_3 = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar_1 = None
        _assert_scalar_2 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar_2 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_7: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_424: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_420: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_416: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 2)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_9: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_22: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_9, torch.int64);  select_9 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_22, 1);  convert_element_type_22 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_412: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1]);  full_3 = None
        select_11: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_14: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_11, torch.int32);  select_11 = None
        convert_element_type_21: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_14, torch.int64);  view_14 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_21, 1);  convert_element_type_21 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_408: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_7, 0);  iota_7 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1);  amax_1 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan_1, ne_1);  isnan_1 = ne_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_14: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(getitem_2, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_23: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_12, scalar_tensor_14, clamp_max_1);  bitwise_and_12 = scalar_tensor_14 = clamp_max_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_23, [arg0_1, 1]);  where_23 = None
        select_10: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_13: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_10, torch.int32);  select_10 = None
        convert_element_type_20: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_13, torch.int64);  view_13 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_20, 1);  convert_element_type_20 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_6, bitwise_and_8);  full_6 = bitwise_and_8 = None

        # File: sampling_graph/backends/local.py in changed, code: return self._holding_copy(self.mapped(kept, change, rows.float(), *operands))
        convert_element_type_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_10, torch.float32);  bitwise_and_10 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_14, [arg0_1, 1], [1, 1]);  convert_element_type_14 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(as_strided, 0);  as_strided = None

        # File: sampling_graph/backends/local.py in token_ids, code: ids = torch.arange(self.vocab, dtype=torch.float32, device=self.source.device)
        iota_3: "i64[vocab][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_262: "i64[vocab][1]cuda:0" = torch.ops.aten.mul.Tensor(iota_3, 1);  iota_3 = None
        add_537: "i64[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(mul_262, 0);  mul_262 = None
        convert_element_type_16: "f32[vocab][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_537, torch.float32);  add_537 = None

        # File: sampling_graph/backends/local.py in token_ids, code: return self.stored(ids + self.first_id)
        add_540: "f32[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_16, 0);  convert_element_type_16 = None

        # File: sampling_graph/core/candidates.py in _kept, code: only = torch.where(self.greedy, self.backend.best().float(), torch.nan)
        convert_element_type_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(getitem_3, torch.float32);  getitem_3 = None
        scalar_tensor_8: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_15: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(full_2, convert_element_type_13, scalar_tensor_8);  full_2 = convert_element_type_13 = scalar_tensor_8 = None

        # File: sampling_graph/backends/edits.py in within, code: return logits.masked_fill((token_ids - stored(kept.only)).abs() > 0, -torch.inf)
        sub_249: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_540, where_15);  add_540 = where_15 = None
        abs_1: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.abs.default(sub_249);  sub_249 = None
        gt_1: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gt.Scalar(abs_1, 0);  abs_1 = None
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/local.py in masked, code: logits = self.logits.float()
        convert_element_type_15: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg4_1, torch.float32);  arg4_1 = None

        # File: sampling_graph/backends/edits.py in within, code: logits = logits.masked_fill(logits < stored(kept.floor), -torch.inf)
        lt_8: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type_15, getitem_2);  getitem_2 = None
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_16: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(lt_8, scalar_tensor_9, convert_element_type_15);  lt_8 = scalar_tensor_9 = convert_element_type_15 = None

        # File: sampling_graph/backends/edits.py in within, code: return logits.masked_fill((token_ids - stored(kept.only)).abs() > 0, -torch.inf)
        where_17: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(gt_1, scalar_tensor_10, where_16);  gt_1 = scalar_tensor_10 = where_16 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        ne_6: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ne.Scalar(where_17, -inf)
        bitwise_and_11: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt_3, ne_6);  gt_3 = ne_6 = None

        # File: sampling_graph/backends/local.py in token_ids, code: ids = torch.arange(self.vocab, dtype=torch.float32, device=self.source.device)
        iota_4: "i64[vocab][1]cuda:0" = torch.ops.prims.iota.default(arg3_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_279: "i64[vocab][1]cuda:0" = torch.ops.aten.mul.Tensor(iota_4, 1);  iota_4 = None
        add_562: "i64[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(mul_279, 0);  mul_279 = None
        convert_element_type_17: "f32[vocab][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_562, torch.float32);  add_562 = None

        # File: sampling_graph/backends/local.py in token_ids, code: return self.stored(ids + self.first_id)
        add_565: "f32[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_17, 0);  convert_element_type_17 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last_id = candidates.backend.id_of_rank(count, last).float()
        convert_element_type_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(getitem_1, torch.float32);  getitem_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_6, [arg2_1, 1], [1, 1]);  convert_element_type_6 = arg2_1 = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        gt_2: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gt.Tensor(add_565, as_strided_5);  add_565 = as_strided_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(where_6, [arg0_1, 1], [1, 1]);  where_6 = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        le_20: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.le.Tensor(where_17, as_strided_4)
        lt_9: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Tensor(where_17, as_strided_4);  as_strided_4 = None
        where_18: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(gt_2, le_20, lt_9);  gt_2 = le_20 = lt_9 = None

        # File: sampling_graph/numerics/token_sets.py in without, code: return logits.minimum(torch.full_like(logits, torch.inf).masked_fill(is_dropped, -torch.inf))
        scalar_tensor_11: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        full_7: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, arg3_1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False);  arg3_1 = None
        where_19: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(where_18, scalar_tensor_11, full_7);  where_18 = scalar_tensor_11 = full_7 = None
        minimum: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.minimum.default(where_17, where_19);  where_19 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_20: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_11, minimum, where_17);  bitwise_and_11 = minimum = where_17 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_3: "f32[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(where_20, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_11: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_3, [arg0_1, floordiv, 256]);  constant_pad_nd_3 = arg0_1 = floordiv = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        amax_6: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(view_11, [-1]);  view_11 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_15: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax_6, torch.int32)
        convert_element_type_23: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_15, torch.int64);  view_15 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_24: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_408, unsqueeze_9, convert_element_type_23);  eq_408 = unsqueeze_9 = convert_element_type_23 = None
        where_25: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_412, unsqueeze_10, where_24);  eq_412 = unsqueeze_10 = where_24 = None
        where_26: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_416, unsqueeze_11, where_25);  eq_416 = unsqueeze_11 = where_25 = None
        where_27: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_420, unsqueeze_12, where_26);  eq_420 = unsqueeze_12 = where_26 = None
        where_28: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_424, unsqueeze_13, where_27);  eq_424 = unsqueeze_13 = where_27 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(where_20, None, amax_6, 'rrfii: window/2 seeded_draw', [where_28], 0, 1);  where_20 = amax_6 = where_28 = None
        getitem_4: "i64[batch, 1][1, 1]cuda:0" = run_rows_4[0]
        getitem_5: "b8[batch, 1][1, 1]cuda:0" = run_rows_4[1];  run_rows_4 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_12: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_4, 1, 0);  getitem_4 = None
        select_13: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_5, 1, 0);  getitem_5 = None
        return (select_12, select_13)
