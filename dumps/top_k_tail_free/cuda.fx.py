# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "cc54b9a70291"
# arguments = [1, 2, 0, 3]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "(((vocab + 255)//256)) >= 8", "256*batch <= 2147483647", "256*batch*(((vocab + 255)//256)) <= 2147483647", "50*batch <= 2147483647", "52*batch <= 2147483647", "Eq(Mod(vocab, 16), 0)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 1793", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default", "sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "11"
# costs.launches = "18"
# costs.passes = "2"
# costs.bytes_read = "8*batch*vocab + 8*batch*floor(vocab/256 + 255/256) + 8*batch*floor(Min(50, vocab)/256 + 257/256) + 44*batch*Min(50, vocab) + 192*batch"
# costs.bytes_written = "4*batch*vocab + 48*batch*floor(vocab/256 + 255/256) + 2056*batch*floor(Min(50, vocab)/256 + 257/256) + 20*batch*Min(50, vocab) + 60*batch"
# costs.temporary_bytes = "4*batch*vocab + 32*batch*floor(vocab/256 + 255/256) + 2056*batch*floor(Min(50, vocab)/256 + 257/256) + 20*batch*Min(50, vocab) + 60*batch"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "i64[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cuda:0", arg4_1: "Sym(vocab)", arg5_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg6_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg4_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg4_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_1: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_174: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 4)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._cut("count", k.masked_fill(k >= self.vocab, torch.inf), ~self.greedy)
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/truncation.py in <lambda>, code: k: Annotated[int | Tensor, Integer("top_k", off=0, on=lambda k: k > 0)]
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(unsqueeze_1, 0)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, gt);  bitwise_not = gt = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_6, full_4, scalar_tensor_4);  bitwise_and_6 = full_4 = scalar_tensor_4 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_4, [arg0_1, 1])
        select_6: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_6, 1, 0);  expand_6 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_6: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_6, torch.int32);  select_6 = None
        convert_element_type_8: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_6, torch.int64);  view_6 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_8, 1);  convert_element_type_8 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_170: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 3)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_5: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_5: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_5, torch.int32);  select_5 = None
        convert_element_type_7: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_5, torch.int64);  view_5 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_7, 1);  convert_element_type_7 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_166: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 2)

        # File: sampling_graph/core/candidates.py in _column, code: value.float() if isinstance(value, Tensor) else torch.ones_like(self.window.top) * value
        convert_element_type_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(unsqueeze_1, torch.float32)

        # File: sampling_graph/core/candidates.py in keep_count, code: return self._cut("count", k.masked_fill(k >= self.vocab, torch.inf), ~self.greedy)
        ge_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(convert_element_type_3, arg4_1)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ge_1, scalar_tensor_3, convert_element_type_3);  ge_1 = scalar_tensor_3 = convert_element_type_3 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_3, [arg0_1, 1])
        select_4: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_4, torch.int32);  select_4 = None
        convert_element_type_6: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_6, 1);  convert_element_type_6 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_162: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_3: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_5: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.int64);  view_3 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_5, 1);  convert_element_type_5 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_158: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 0);  iota_1 = None

        # File: sampling_graph/stages/truncation.py in narrow, code: candidates = candidates.bounded(self.max_k).reject((k < 1) | (k > self.max_k))
        lt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(unsqueeze_1, 1)
        gt_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(unsqueeze_1, 50);  unsqueeze_1 = None
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(lt_3, gt_1);  lt_3 = gt_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_101: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_3, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, scalar_tensor_2, mul_101);  bitwise_or = scalar_tensor_2 = mul_101 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_2, [arg0_1, 1])
        select_2: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_2, 1, 0);  expand_2 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_2: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_2, torch.int32);  select_2 = None
        convert_element_type_4: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.int64);  view_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 1);  convert_element_type_4 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg4_1;  mul_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_7: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_7, torch.int64);  view_7 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_5: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_158, unsqueeze_2, convert_element_type_9);  eq_158 = unsqueeze_2 = convert_element_type_9 = None
        where_6: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_162, unsqueeze_3, where_5);  eq_162 = unsqueeze_3 = where_5 = None
        where_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_166, unsqueeze_4, where_6);  eq_166 = unsqueeze_4 = where_6 = None
        where_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_170, unsqueeze_5, where_7);  eq_170 = unsqueeze_5 = where_7 = None
        where_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_174, unsqueeze_6, where_8);  eq_174 = unsqueeze_6 = where_8 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg5_1, None, amax, 'rrrrr: window/2 cut_count/3 floor', [where_9], 0, 1);  where_9 = None
        getitem: "f32[batch, 1][1, 1]cuda:0" = run_rows[0];  run_rows = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_2: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_271: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 4)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_4, [arg0_1, 1])
        select_11: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_12, 1, 0);  expand_12 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_12: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_11, torch.int32);  select_11 = None
        convert_element_type_14: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_12, torch.int64);  view_12 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_14, 1);  convert_element_type_14 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_267: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 3)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_10: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_11, 1, 0);  expand_11 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_11: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_10, torch.int32);  select_10 = None
        convert_element_type_13: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_11, torch.int64);  view_11 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_13, 1);  convert_element_type_13 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_263: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 2)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_3, [arg0_1, 1])
        select_9: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_10, 1, 0);  expand_10 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_10: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_9, torch.int32);  select_9 = None
        convert_element_type_12: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_10, torch.int64);  view_10 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_12, 1);  convert_element_type_12 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_259: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_8: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_9, 1, 0);  expand_9 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_9: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_8, torch.int32);  select_8 = None
        convert_element_type_11: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_9, torch.int64);  view_9 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_11, 1);  convert_element_type_11 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_255: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_2, 0);  iota_2 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/stages/ranked.py in narrow, code: candidates = candidates.whole().only(torch.ones_like(z) * vocab >= 3)
        full_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg2_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_179: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_5, arg4_1);  full_5 = None
        ge_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(mul_179, 3);  mul_179 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_7: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_7, 1);  expand_7 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_7, 0);  unsqueeze_7 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min, 1);  clamp_min = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_max, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_3, ne_1);  ge_3 = None
        bitwise_and_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_1, bitwise_and_7);  bitwise_not_1 = None

        # File: sampling_graph/core/candidates.py in _window_to_read, code: return self.window.rejecting(~self._active(~self.greedy))
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_8);  bitwise_and_8 = None

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_max)

        # File: sampling_graph/backends/window.py in rejecting, code: origin = Chain(origin.floor.masked_fill(rows, torch.nan), origin.cuts)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor_5, where_2);  scalar_tensor_5 = where_2 = None
        where_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_2, scalar_tensor_7, where_10);  bitwise_not_2 = scalar_tensor_7 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_12, [arg0_1, 1]);  where_12 = None
        select_7: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_8, 1, 0);  expand_8 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_8: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_7, torch.int32);  select_7 = None
        convert_element_type_10: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_8, torch.int64);  view_8 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_10, 1);  convert_element_type_10 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_13: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_13, torch.int64);  view_13 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_14: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_255, unsqueeze_8, convert_element_type_15);  eq_255 = unsqueeze_8 = convert_element_type_15 = None
        where_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_259, unsqueeze_9, where_14);  eq_259 = unsqueeze_9 = where_14 = None
        where_16: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_263, unsqueeze_10, where_15);  eq_263 = unsqueeze_10 = where_15 = None
        where_17: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_267, unsqueeze_11, where_16);  eq_267 = unsqueeze_11 = where_16 = None
        where_18: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_271, unsqueeze_12, where_17);  eq_271 = unsqueeze_12 = where_17 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_1 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, amax, 'rrrrr: window/2 cut_count/3 count', [where_18], 0, 1);  where_18 = None
        getitem_1: "f32[batch, 1][1, 1]cuda:0" = run_rows_1[0];  run_rows_1 = None

        # File: sampling_graph/backends/gpu.py in ranked, code: return self.likeliest(min(self.bound, self.vocab)), False
        sym_min: "Sym(Min(50, vocab))" = torch.sym_min(arg4_1, 50)

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_2 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, amax, 'likeliest', [], sym_min, sym_min)
        getitem_2: "i64[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = run_rows_2[0];  run_rows_2 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_4: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_443: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 1)

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        bitwise_not_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(full_2)

        # File: sampling_graph/stages/ranked.py in narrow, code: places, weights = torch.arange(listed + 2, device=z.device), to_units(ranked.odds)
        add_584: "Sym(Min(50, vocab) + 2)" = sym_min + 2
        iota_3: "i64[Min(50, vocab) + 2][1]cuda:0" = torch.ops.prims.iota.default(add_584, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        add_697: "i64[Min(50, vocab) + 2][1]cuda:0" = torch.ops.aten.add.Tensor(iota_3, 1)

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        sub_297: "Sym(Min(50, vocab) - 1)" = sym_min - 1

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        ge_7: "b8[Min(50, vocab) + 2][1]cuda:0" = torch.ops.aten.ge.Scalar(iota_3, sub_297)

        # File: sampling_graph/core/candidates.py in count, code: return self.backend.weigh(self._window_to_read(), "count").clamp(min=1)
        clamp_min_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(getitem_1, 1);  getitem_1 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: kept = candidates.count().long()
        convert_element_type_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(clamp_min_1, torch.int64);  clamp_min_1 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: unlisted = (kept - listed).clamp(min=0)
        sub_269: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_16, sym_min);  convert_element_type_16 = None
        clamp_min_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(sub_269, 0);  sub_269 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: skipped = (unlisted - 2).clamp(min=0)
        sub_272: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(clamp_min_2, 2)
        clamp_min_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(sub_272, 0);  sub_272 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: rank = places + 1 + torch.where(places >= listed - 1, skipped, 0)
        scalar_tensor_15: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_25: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.where.self(ge_7, clamp_min_3, scalar_tensor_15);  ge_7 = scalar_tensor_15 = None
        add_705: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.add.Tensor(add_697, where_25);  add_697 = where_25 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        sub_351: "Sym(vocab - 1)" = arg4_1 - 1
        lt_11: "b8[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.lt.Scalar(add_705, sub_351)

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_623: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(clamp_min_2, sym_min)
        sub_304: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_623, clamp_min_3);  add_623 = None
        lt_8: "b8[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.lt.Tensor(iota_3, sub_304);  sub_304 = None

        # File: sampling_graph/numerics/token_sets.py in is_token, code: return (token_ids >= 0) & (token_ids < vocab)
        ge_5: "b8[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.ge.Scalar(getitem_2, 0)
        lt_6: "b8[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.lt.Scalar(getitem_2, arg4_1)
        bitwise_and_9: "b8[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_5, lt_6);  ge_5 = lt_6 = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        mul_248: "i64[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.mul.Tensor(getitem_2, bitwise_and_9);  getitem_2 = None

        # File: sampling_graph/backends/local.py in logits_at, code: return self.source.gather(1, token_ids).float()
        gather: "bf16[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.gather.default(arg5_1, 1, mul_248);  mul_248 = None
        convert_element_type_17: "f32[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.prims.convert_element_type.default(gather, torch.float32);  gather = None

        # File: sampling_graph/backends/gpu.py in logits_at, code: return self._portable().logits_at(token_ids * is_real).where(is_real, -torch.inf)
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_19: "f32[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_9, convert_element_type_17, scalar_tensor_9);  bitwise_and_9 = convert_element_type_17 = scalar_tensor_9 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor_6, getitem);  isnan = scalar_tensor_6 = getitem = None

        # File: sampling_graph/stages/ranked.py in _ranked, code: tokens = Tokens(logits.masked_fill(logits < window.floor, -torch.inf), window)
        lt_7: "b8[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.lt.Tensor(where_19, where_11);  where_11 = None
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_20: "f32[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.where.self(lt_7, scalar_tensor_10, where_19);  lt_7 = scalar_tensor_10 = where_19 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_306: "b8[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.eq.Tensor(where_20, amax_1)
        scalar_tensor_11: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_280: "f32[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.sub.Tensor(where_20, amax_1)
        mul_270: "f32[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_280, full_3);  sub_280 = None
        where_21: "f32[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.where.self(eq_306, scalar_tensor_11, mul_270);  eq_306 = scalar_tensor_11 = mul_270 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_275: "f32[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.mul.Tensor(where_21, 1.4426950408889634);  where_21 = None
        exp2_1: "f32[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.exp2.default(mul_275);  mul_275 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_280: "f32[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.mul.Tensor(exp2_1, 274877906944);  exp2_1 = None
        round_1: "f32[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.aten.round.default(mul_280);  mul_280 = None
        convert_element_type_18: "i64[batch, Min(50, vocab)][Min(50, vocab), 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_1, torch.int64);  round_1 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_1: "i64[Min(50, vocab) + 2][1]cuda:0" = torch.ops.aten.clamp_max.default(iota_3, sub_297)
        index: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.index.Tensor(convert_element_type_18, [None, clamp_max_1]);  clamp_max_1 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        scalar_tensor_12: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_22: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.where.self(lt_8, index, scalar_tensor_12);  lt_8 = index = scalar_tensor_12 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        add_636: "i64[Min(50, vocab) + 2][1]cuda:0" = torch.ops.aten.add.Tensor(iota_3, 1)

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_647: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(clamp_min_2, sym_min)
        sub_317: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_647, clamp_min_3);  add_647 = None
        lt_9: "b8[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.lt.Tensor(add_636, sub_317);  sub_317 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_2: "i64[Min(50, vocab) + 2][1]cuda:0" = torch.ops.aten.clamp_max.default(add_636, sub_297);  add_636 = None
        index_1: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.index.Tensor(convert_element_type_18, [None, clamp_max_2]);  clamp_max_2 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        scalar_tensor_13: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_23: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.where.self(lt_9, index_1, scalar_tensor_13);  lt_9 = index_1 = scalar_tensor_13 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        mul_308: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_23, 2);  where_23 = None
        sub_325: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.sub.Tensor(where_22, mul_308);  where_22 = mul_308 = None
        add_666: "i64[Min(50, vocab) + 2][1]cuda:0" = torch.ops.aten.add.Tensor(iota_3, 2);  iota_3 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        add_677: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(clamp_min_2, sym_min);  clamp_min_2 = None
        sub_335: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_677, clamp_min_3);  add_677 = clamp_min_3 = None
        lt_10: "b8[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.lt.Tensor(add_666, sub_335);  sub_335 = None

        # File: sampling_graph/stages/ranked.py in weight, code: at_place = weights[:, place.clamp(max=listed - 1)]
        clamp_max_3: "i64[Min(50, vocab) + 2][1]cuda:0" = torch.ops.aten.clamp_max.default(add_666, sub_297);  add_666 = sub_297 = None
        index_2: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.index.Tensor(convert_element_type_18, [None, clamp_max_3]);  convert_element_type_18 = clamp_max_3 = None

        # File: sampling_graph/stages/ranked.py in weight, code: return torch.where(place < listed + unlisted - skipped, at_place, 0)
        scalar_tensor_14: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_24: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.where.self(lt_10, index_2, scalar_tensor_14);  lt_10 = index_2 = scalar_tensor_14 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bends = (weight(places) - 2 * weight(places + 1) + weight(places + 2)).abs()
        add_690: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.add.Tensor(sub_325, where_24);  sub_325 = where_24 = None
        abs_1: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.abs.default(add_690);  add_690 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        scalar_tensor_16: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_26: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.where.self(lt_11, abs_1, scalar_tensor_16);  lt_11 = abs_1 = scalar_tensor_16 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_715: "Sym(Min(50, vocab) + 258)" = add_584 + 256
        sub_356: "Sym(Min(50, vocab) + 257)" = add_715 - 1;  add_715 = None
        floordiv_4: "Sym(((Min(50, vocab) + 257)//256))" = sub_356 // 256;  sub_356 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_336: "Sym(256*(((Min(50, vocab) + 257)//256)))" = floordiv_4 * 256
        sub_357: "Sym(256*(((Min(50, vocab) + 257)//256)) - Min(50, vocab) - 2)" = mul_336 - add_584;  mul_336 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "i64[batch, 256*(((Min(50, vocab) + 257)//256))][Max(1, 256*(((Min(50, vocab) + 257)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(where_26, [0, sub_357], 0.0);  where_26 = sub_357 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_14: "i64[batch, ((Min(50, vocab) + 257)//256), 256][256*Max(1, ((Min(50, vocab) + 257)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv_4, 256]);  constant_pad_nd_2 = floordiv_4 = None

        # File: sampling_graph/backends/portable.py in running_sum, code: return (blocks.cumsum(dim=-1) + before[..., None]).flatten(1)[:, : values.shape[1]]
        cumsum_1: "i64[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.cumsum.default(view_14, -1)

        # File: sampling_graph/backends/portable.py in running_sum, code: before = F.pad(blocks.sum(dim=-1).cumsum(dim=-1), (1, 0))[:, :-1]
        sum_2: "i64[batch, ((Min(50, vocab) + 257)//256)][Max(1, ((Min(50, vocab) + 257)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(view_14, [-1]);  view_14 = None
        cumsum: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.cumsum.default(sum_2, -1);  sum_2 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_3: "i64[batch, 2][2, 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(cumsum, [1, 0], 0.0);  cumsum = None

        # File: sampling_graph/backends/portable.py in running_sum, code: before = F.pad(blocks.sum(dim=-1).cumsum(dim=-1), (1, 0))[:, :-1]
        slice_30: "i64[batch, 1][2, 1]cuda:0" = torch.ops.aten.slice.Tensor(constant_pad_nd_3, 1, 0, -1);  constant_pad_nd_3 = None

        # File: sampling_graph/backends/portable.py in running_sum, code: return (blocks.cumsum(dim=-1) + before[..., None]).flatten(1)[:, : values.shape[1]]
        unsqueeze_13: "i64[batch, 1, 1][2, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(slice_30, 2);  slice_30 = None
        add_746: "i64[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.add.Tensor(cumsum_1, unsqueeze_13);  cumsum_1 = unsqueeze_13 = None
        view_15: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.reshape.default(add_746, [arg0_1, 256]);  add_746 = None
        slice_32: "i64[batch, Min(50, vocab) + 2][256, 1]cuda:0" = torch.ops.aten.slice.Tensor(view_15, 1, 0, add_584);  view_15 = add_584 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: bent = running_sum(torch.where(rank < vocab - 1, bends, 0)).float()
        convert_element_type_19: "f32[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.prims.convert_element_type.default(slice_32, torch.float32);  slice_32 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: is_kept = bent <= z * bent[:, -1:]
        slice_34: "f32[batch, 1][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.slice.Tensor(convert_element_type_19, 1, -1, 9223372036854775807)
        mul_372: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max, slice_34);  clamp_max = slice_34 = None
        le_32: "b8[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.le.Tensor(convert_element_type_19, mul_372);  convert_element_type_19 = mul_372 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: count = torch.where(is_kept, rank + 1, 1).amax(dim=-1, keepdim=True).clamp(max=vocab - 1)
        add_775: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.add.Tensor(add_705, 1);  add_705 = None
        scalar_tensor_17: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_27: "i64[batch, Min(50, vocab) + 2][Min(50, vocab) + 2, 1]cuda:0" = torch.ops.aten.where.self(le_32, add_775, scalar_tensor_17);  le_32 = add_775 = scalar_tensor_17 = None
        amax_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_27, [-1], True);  where_27 = None
        clamp_max_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(amax_3, sub_351);  amax_3 = sub_351 = None

        # File: sampling_graph/stages/ranked.py in narrow, code: last = ranked.logits.gather(1, count.clamp(1, listed) - 1)
        clamp_min_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(clamp_max_4, 1)
        clamp_max_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_4, sym_min);  clamp_min_4 = sym_min = None
        sub_390: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(clamp_max_5, 1);  clamp_max_5 = None
        gather_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(where_20, 1, sub_390);  where_20 = sub_390 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: candidates = candidates.only(~candidates.greedy & (last > -torch.inf))
        gt_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(gather_1, -inf)
        bitwise_and_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_3, gt_2);  bitwise_not_3 = gt_2 = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_10, bitwise_and_7);  bitwise_and_10 = bitwise_and_7 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last = last if candidates.active is None else last.where(candidates.active, torch.nan)
        scalar_tensor_18: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_28: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_11, gather_1, scalar_tensor_18);  gather_1 = scalar_tensor_18 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_28, [arg0_1, 1])
        select_13: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_14, 1, 0);  expand_14 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_16: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_13, torch.int32);  select_13 = None
        convert_element_type_20: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_16, torch.int64);  view_16 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_20, 1);  convert_element_type_20 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_439: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_4, 0);  iota_4 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(clamp_max_4, [arg0_1, 1]);  clamp_max_4 = None
        select_12: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(expand_13, 1, 0);  expand_13 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_12, 1);  select_12 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_17: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_21: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_17, torch.int64);  view_17 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_29: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_439, unsqueeze_14, convert_element_type_21);  eq_439 = unsqueeze_14 = convert_element_type_21 = None
        where_30: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_443, unsqueeze_15, where_29);  eq_443 = unsqueeze_15 = where_29 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_3 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, amax, 'ir: id_of_rank', [where_30], 0, 1);  where_30 = None
        getitem_3: "i64[batch, 1][1, 1]cuda:0" = run_rows_3[0];  run_rows_3 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_5: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_556: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 7)

        # File: sampling_graph/core/candidates.py in _cut, code: rows = self._active(torch.ones_like(self.greedy) if rows is None else rows)
        full_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_6, bitwise_and_11);  full_6 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_19: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_31: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_12, full_7, scalar_tensor_19);  bitwise_and_12 = full_7 = scalar_tensor_19 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_22: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_31, [arg0_1, 1]);  where_31 = None
        select_21: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_22, 1, 0);  expand_22 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_25: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_21, torch.int32);  select_21 = None
        convert_element_type_30: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_25, torch.int64);  view_25 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_23: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_30, 1);  convert_element_type_30 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_552: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 6)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_21: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_20: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_21, 1, 0);  expand_21 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_24: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_20, torch.int32);  select_20 = None
        convert_element_type_29: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_24, torch.int64);  view_24 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_22: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_29, 1);  convert_element_type_29 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_548: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 5)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_28, [arg0_1, 1])
        select_19: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_20, 1, 0);  expand_20 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_23: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_19, torch.int32);  select_19 = None
        convert_element_type_28: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_23, torch.int64);  view_23 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_28, 1);  convert_element_type_28 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_544: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 4)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_19: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_4, [arg0_1, 1]);  where_4 = None
        select_18: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_19, 1, 0);  expand_19 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_22: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_18, torch.int32);  select_18 = None
        convert_element_type_27: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_22, torch.int64);  view_22 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_27, 1);  convert_element_type_27 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_540: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 3)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_18: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_17: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_18, 1, 0);  expand_18 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_21: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_17, torch.int32);  select_17 = None
        convert_element_type_26: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_21, torch.int64);  view_21 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_26, 1);  convert_element_type_26 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_536: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 2)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_17: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_3, [arg0_1, 1]);  where_3 = None
        select_16: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_17, 1, 0);  expand_17 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_20: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_16, torch.int32);  select_16 = None
        convert_element_type_25: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_20, torch.int64);  view_20 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_25, 1);  convert_element_type_25 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_532: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_16: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1])
        select_15: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_16, 1, 0);  expand_16 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_19: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_15, torch.int32);  select_15 = None
        convert_element_type_24: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_19, torch.int64);  view_19 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_24, 1);  convert_element_type_24 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_528: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_5, 0);  iota_5 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_15: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_10, [arg0_1, 1]);  where_10 = None
        select_14: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_15, 1, 0);  expand_15 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_18: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_14, torch.int32);  select_14 = None
        convert_element_type_23: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_18, torch.int64);  view_18 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_23, 1);  convert_element_type_23 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_26: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_31: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_26, torch.int64);  view_26 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_32: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_528, unsqueeze_16, convert_element_type_31);  eq_528 = unsqueeze_16 = convert_element_type_31 = None
        where_33: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_532, unsqueeze_17, where_32);  eq_532 = unsqueeze_17 = where_32 = None
        where_34: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_536, unsqueeze_18, where_33);  eq_536 = unsqueeze_18 = where_33 = None
        where_35: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_540, unsqueeze_19, where_34);  eq_540 = unsqueeze_19 = where_34 = None
        where_36: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_544, unsqueeze_20, where_35);  eq_544 = unsqueeze_20 = where_35 = None
        where_37: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_548, unsqueeze_21, where_36);  eq_548 = unsqueeze_21 = where_36 = None
        where_38: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_552, unsqueeze_22, where_37);  eq_552 = unsqueeze_22 = where_37 = None
        where_39: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_556, unsqueeze_23, where_38);  eq_556 = unsqueeze_23 = where_38 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_4 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, amax, 'rrrrrrrr: window/2 cut_count/3 cut_logit/3 floor', [where_39], 0, 1);  where_39 = None
        getitem_4: "f32[batch, 1][1, 1]cuda:0" = run_rows_4[0];  run_rows_4 = None
        run_rows_5 = torch.ops.sampling_graph.run_rows.default(arg5_1, None, amax, 'likeliest', [], 1, 1);  amax = None
        getitem_5: "i64[batch, 1][1, 1]cuda:0" = run_rows_5[0];  run_rows_5 = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  _assert_scalar_1 = None
        _assert_scalar_2 = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar_2 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_10: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_741: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_10, 4)

        # File: sampling_graph/arguments.py in per_row, code: return logits.new_ones((batch, 1), dtype=dtype) * value
        full_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)
        mul_61: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_1, 0);  full_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(mul_61, 1, 0);  mul_61 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_28: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_737: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_10, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_27: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_733: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_10, 2)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_23: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_2, [arg0_1, 1])
        select_22: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_23, 1, 0);  expand_23 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_41: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_22, torch.int64);  select_22 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_26: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_41, 1);  convert_element_type_41 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_729: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_10, 1)

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_25: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(full_3, [arg0_1, 1]);  full_3 = None
        select_24: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_25, 1, 0);  expand_25 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_31: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_24, torch.int32);  select_24 = None
        convert_element_type_40: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_31, torch.int64);  view_31 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_25: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_40, 1);  convert_element_type_40 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_725: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_10, 0);  iota_10 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled = candidates.window.top.isnan()
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(amax_1);  amax_1 = None

        # File: sampling_graph/stages/base.py in _run, code: is_misled if candidates.active is None else is_misled & candidates.active
        bitwise_and_15: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(isnan_1, ne_1);  isnan_1 = ne_1 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_26: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/core/candidates.py in _edited, code: floor = self.window.floor.clamp(max=self.window.lowest_floor())
        clamp_max_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(getitem_4, -3.4028234663852886e+38)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_48: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_15, scalar_tensor_26, clamp_max_6);  bitwise_and_15 = scalar_tensor_26 = clamp_max_6 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_24: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_48, [arg0_1, 1]);  where_48 = None
        select_23: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_24, 1, 0);  expand_24 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_30: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_23, torch.int32);  select_23 = None
        convert_element_type_39: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_30, torch.int64);  view_30 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_24: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_39, 1);  convert_element_type_39 = None

        # File: sampling_graph/core/candidates.py in change, code: window, rows = self.window, self._active(torch.ones_like(self.greedy))
        full_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], True, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_13: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(full_8, bitwise_and_11);  full_8 = bitwise_and_11 = None

        # File: sampling_graph/backends/local.py in changed, code: return self._holding_copy(self.mapped(kept, change, rows.float(), *operands))
        convert_element_type_33: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_13, torch.float32);  bitwise_and_13 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_33, [arg0_1, 1], [1, 1]);  convert_element_type_33 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        gt_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(as_strided, 0);  as_strided = None

        # File: sampling_graph/backends/local.py in token_ids, code: ids = torch.arange(self.vocab, dtype=torch.float32, device=self.source.device)
        iota_6: "i64[vocab][1]cuda:0" = torch.ops.prims.iota.default(arg4_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_513: "i64[vocab][1]cuda:0" = torch.ops.aten.mul.Tensor(iota_6, 1);  iota_6 = None
        add_1131: "i64[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(mul_513, 0);  mul_513 = None
        convert_element_type_35: "f32[vocab][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_1131, torch.float32);  add_1131 = None

        # File: sampling_graph/backends/local.py in token_ids, code: return self.stored(ids + self.first_id)
        add_1134: "f32[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_35, 0);  convert_element_type_35 = None

        # File: sampling_graph/core/candidates.py in _kept, code: only = torch.where(self.greedy, self.backend.best().float(), torch.nan)
        convert_element_type_32: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(getitem_5, torch.float32);  getitem_5 = None
        scalar_tensor_20: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_40: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(full_2, convert_element_type_32, scalar_tensor_20);  full_2 = convert_element_type_32 = scalar_tensor_20 = None

        # File: sampling_graph/backends/edits.py in within, code: return logits.masked_fill((token_ids - stored(kept.only)).abs() > 0, -torch.inf)
        sub_552: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_1134, where_40);  add_1134 = where_40 = None
        abs_2: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.abs.default(sub_552);  sub_552 = None
        gt_3: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gt.Scalar(abs_2, 0);  abs_2 = None
        scalar_tensor_22: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/local.py in masked, code: logits = self.logits.float()
        convert_element_type_34: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.prims.convert_element_type.default(arg5_1, torch.float32);  arg5_1 = None

        # File: sampling_graph/backends/edits.py in within, code: logits = logits.masked_fill(logits < stored(kept.floor), -torch.inf)
        lt_15: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type_34, getitem_4);  getitem_4 = None
        scalar_tensor_21: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_41: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(lt_15, scalar_tensor_21, convert_element_type_34);  lt_15 = scalar_tensor_21 = convert_element_type_34 = None

        # File: sampling_graph/backends/edits.py in within, code: return logits.masked_fill((token_ids - stored(kept.only)).abs() > 0, -torch.inf)
        where_42: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(gt_3, scalar_tensor_22, where_41);  gt_3 = scalar_tensor_22 = where_41 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        ne_7: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.ne.Scalar(where_42, -inf)
        bitwise_and_14: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(gt_5, ne_7);  gt_5 = ne_7 = None

        # File: sampling_graph/backends/local.py in token_ids, code: ids = torch.arange(self.vocab, dtype=torch.float32, device=self.source.device)
        iota_7: "i64[vocab][1]cuda:0" = torch.ops.prims.iota.default(arg4_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul_530: "i64[vocab][1]cuda:0" = torch.ops.aten.mul.Tensor(iota_7, 1);  iota_7 = None
        add_1156: "i64[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(mul_530, 0);  mul_530 = None
        convert_element_type_36: "f32[vocab][1]cuda:0" = torch.ops.prims.convert_element_type.default(add_1156, torch.float32);  add_1156 = None

        # File: sampling_graph/backends/local.py in token_ids, code: return self.stored(ids + self.first_id)
        add_1159: "f32[vocab][1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_36, 0);  convert_element_type_36 = None

        # File: sampling_graph/stages/ranked.py in _keep_first, code: last_id = candidates.backend.id_of_rank(count, last).float()
        convert_element_type_22: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(getitem_3, torch.float32);  getitem_3 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(convert_element_type_22, [arg2_1, 1], [1, 1]);  convert_element_type_22 = arg2_1 = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        gt_4: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.gt.Tensor(add_1159, as_strided_5);  add_1159 = as_strided_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(where_28, [arg0_1, 1], [1, 1]);  where_28 = None

        # File: sampling_graph/stages/ranked.py in cut, code: return without(logits, torch.where(ids > last_id, logits <= last, logits < last))
        le_53: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.le.Tensor(where_42, as_strided_4)
        lt_16: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.lt.Tensor(where_42, as_strided_4);  as_strided_4 = None
        where_43: "b8[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(gt_4, le_53, lt_16);  gt_4 = le_53 = lt_16 = None

        # File: sampling_graph/numerics/token_sets.py in without, code: return logits.minimum(torch.full_like(logits, torch.inf).masked_fill(is_dropped, -torch.inf))
        scalar_tensor_23: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        full_9: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, arg4_1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False);  arg4_1 = None
        where_44: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(where_43, scalar_tensor_23, full_9);  where_43 = scalar_tensor_23 = full_9 = None
        minimum: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.minimum.default(where_42, where_44);  where_44 = None

        # File: sampling_graph/backends/edits.py in changed, code: return torch.where((rows > 0) & (logits != -torch.inf), new, logits)
        where_45: "f32[batch, vocab][vocab, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_14, minimum, where_42);  bitwise_and_14 = minimum = where_42 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_5: "f32[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(where_45, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_28: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_5, [arg0_1, floordiv, 256]);  constant_pad_nd_5 = arg0_1 = floordiv = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        amax_6: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(view_28, [-1]);  view_28 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_32: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax_6, torch.int32)
        convert_element_type_42: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_32, torch.int64);  view_32 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_49: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_725, unsqueeze_24, convert_element_type_42);  eq_725 = unsqueeze_24 = convert_element_type_42 = None
        where_50: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_729, unsqueeze_25, where_49);  eq_729 = unsqueeze_25 = where_49 = None
        where_51: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_733, unsqueeze_26, where_50);  eq_733 = unsqueeze_26 = where_50 = None
        where_52: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_737, unsqueeze_27, where_51);  eq_737 = unsqueeze_27 = where_51 = None
        where_53: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_741, unsqueeze_28, where_52);  eq_741 = unsqueeze_28 = where_52 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows_6 = torch.ops.sampling_graph.run_rows.default(where_45, None, amax_6, 'rrfii: window/2 seeded_draw', [where_53], 0, 1);  where_45 = amax_6 = where_53 = None
        getitem_6: "i64[batch, 1][1, 1]cuda:0" = run_rows_6[0]
        getitem_7: "b8[batch, 1][1, 1]cuda:0" = run_rows_6[1];  run_rows_6 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_25: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_6, 1, 0);  getitem_6 = None
        select_26: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_7, 1, 0);  getitem_7 = None
        return (select_25, select_26)
