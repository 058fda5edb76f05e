# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "a5b30da8fd6a"
# arguments = [1, 0, 2, 3]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["(((vocab + 255)//256)) >= 5", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 1025", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = ["sampling_graph.run_rows.default"]
# loops = 0
# bounds = {}
# costs.kernels = "1"
# costs.launches = "2"
# costs.passes = "1"
# costs.bytes_read = "2*batch*vocab + 20*batch"
# costs.bytes_written = "12*batch*floor(vocab/256 + 255/256)"
# costs.temporary_bytes = "12*batch*floor(vocab/256 + 255/256)"
# costs.random_numbers = "0"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "Sym(vocab)", arg4_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg5_1: "i64[batch][1]cuda:0", arg6_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg3_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg3_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/gpu.py in _table, code: table, places = _as_integers(maxima), torch.arange(maxima.shape[1], device=maxima.device)
        iota_1: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_158: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 4)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
        unsqueeze_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select_1: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze_1, 1, 0);  unsqueeze_1 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select_1, 1);  select_1 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_154: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 3)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg5_1, [arg0_1]);  arg5_1 = None
        unsqueeze: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand, 1);  expand = None

        # File: sampling_graph/pipeline.py in counters, code: return seeds[:, 0], positions[:, 0]
        select: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(unsqueeze, 1, 0);  unsqueeze = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(select, 1);  select = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_150: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 2)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(clamp_min, 1e-05)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_min, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(lt_3, ne_1);  lt_3 = None

        # File: sampling_graph/core/candidates.py in greedy_in, code: return replace(self, greedy=self.greedy | self._active(rows), is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_or.Tensor(full_1, bitwise_and_6);  full_1 = bitwise_and_6 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(bitwise_or, [arg0_1, 1])
        select_2: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(expand_3, 1, 0);  expand_3 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        convert_element_type_5: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(select_2, torch.int64);  select_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_5, 1);  convert_element_type_5 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_146: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 1)

        # File: sampling_graph/backends/window.py in open, code: ones = torch.ones_like(top)
        full_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), self._column(temperature), 1)
        bitwise_not: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_or);  bitwise_or = None

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_7: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not, ne_1);  bitwise_not = ne_1 = None

        # File: sampling_graph/core/candidates.py in scaled, code: temperature = torch.where(self._active(~self.greedy), self._column(temperature), 1)
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(1, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_7, clamp_min, scalar_tensor_3);  bitwise_and_7 = scalar_tensor_3 = None

        # File: sampling_graph/core/candidates.py in scaled, code: sharpness = (self.window.sharpness / temperature).clamp(1e-30, 1e30)
        div: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(full_2, where_3);  where_3 = None
        clamp_min_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(div, 1e-30);  div = None
        clamp_max: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_1, 1e+30);  clamp_min_1 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(clamp_max, [arg0_1, 1]);  clamp_max = None
        select_4: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_5, 1, 0);  expand_5 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_3: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_4, torch.int32);  select_4 = None
        convert_element_type_4: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_3, torch.int64);  view_3 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_4, 1);  convert_element_type_4 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        eq_142: "b8[((vocab + 255)//256)][1]cuda:0" = torch.ops.aten.eq.Scalar(iota_1, 0);  iota_1 = None

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_min);  clamp_min = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        mul_102: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(full_2, -3.4028234663852886e+38);  full_2 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan, scalar_tensor_2, mul_102);  isnan = scalar_tensor_2 = mul_102 = None

        # File: sampling_graph/backends/kernel.py in _column, code: return values.expand(self.top.shape[0], 1)[:, 0]
        expand_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.expand.default(where_2, [arg0_1, 1]);  where_2 = None
        select_3: "f32[batch][1]cuda:0" = torch.ops.aten.select.int(expand_4, 1, 0);  expand_4 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_2: "i32[batch][1]cuda:0" = torch.ops.aten.view.dtype(select_3, torch.int32);  select_3 = None
        convert_element_type_3: "i64[batch][1]cuda:0" = torch.ops.prims.convert_element_type.default(view_2, torch.int64);  view_2 = None

        # File: sampling_graph/backends/gpu.py in <listcomp>, code: operands = [self._table([_as_integers(each)[:, None] for each in numbers]), *lists]
        unsqueeze_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_3, 1);  convert_element_type_3 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg3_1;  mul_1 = arg3_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg4_1, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = arg0_1 = floordiv = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/gpu.py in _as_integers, code: return (values.view(torch.int32) if values.is_floating_point() else values).long()
        view_4: "i32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.view.dtype(amax, torch.int32)
        convert_element_type_6: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_4, torch.int64);  view_4 = None

        # File: sampling_graph/backends/gpu.py in _table, code: table = torch.where(places == place, column, table)
        where_4: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_142, unsqueeze_3, convert_element_type_6);  eq_142 = unsqueeze_3 = convert_element_type_6 = None
        where_5: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_146, unsqueeze_4, where_4);  eq_146 = unsqueeze_4 = where_4 = None
        where_6: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_150, unsqueeze_5, where_5);  eq_150 = unsqueeze_5 = where_5 = None
        where_7: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_154, unsqueeze_6, where_6);  eq_154 = unsqueeze_6 = where_6 = None
        where_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_158, unsqueeze_7, where_7);  eq_158 = unsqueeze_7 = where_7 = None

        # File: sampling_graph/backends/gpu.py in _run, code: return run_rows(self.source, self.rows, maxima, script, [*operands], n, width)
        run_rows = torch.ops.sampling_graph.run_rows.default(arg4_1, None, amax, 'rrfii: window/2 seeded_draw', [where_8], 0, 1);  arg4_1 = amax = where_8 = None
        getitem: "i64[batch, 1][1, 1]cuda:0" = run_rows[0]
        getitem_1: "b8[batch, 1][1, 1]cuda:0" = run_rows[1];  run_rows = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_5: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(getitem, 1, 0);  getitem = None
        select_6: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(getitem_1, 1, 0);  getitem_1 = None
        return (select_5, select_6)
