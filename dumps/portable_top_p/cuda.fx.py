# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cuda"
# traced = "82f33fa10d15"
# arguments = [1, 2, 0, 3]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["256*batch <= 2147483647", "256*batch*(((vocab + 255)//256)) <= 2147483647", "Eq(Mod(vocab, 16), 0)", "batch <= 2147483647", "batch*(((vocab + 255)//256)) <= 2147483647", "batch*vocab <= 2147483647", "vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = []
# fallbacks = []
# custom_calls = []
# loops = 0
# bounds = {}
# costs.kernels = "20"
# costs.launches = "23"
# costs.passes = "11"
# costs.bytes_read = "22*batch*vocab + 239*batch*floor(vocab/256 + 255/256) + 2044*batch"
# costs.bytes_written = "213*batch*floor(vocab/256 + 255/256) + 241*batch"
# costs.temporary_bytes = "37*batch*floor(vocab/256 + 255/256) + 60*batch"
# costs.random_numbers = "batch*floor(vocab/256 + 255/256) + 256*batch"
# costs.programs = "ceiling(batch*floor(vocab/256 + 255/256)/4)"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cuda:0", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cuda:0", arg4_1: "Sym(vocab)", arg5_1: "bf16[batch, vocab][vocab, 1]cuda:0", arg6_1: "i64[batch][1]cuda:0"):
        # File: sampling_graph/backends/portable.py in _find_maxima, code: if padded.shape[1] % 16 == 0:
        mod: "Sym(Mod(vocab, 16))" = arg4_1 % 16
        eq: "Sym(Eq(Mod(vocab, 16), 0))" = mod == 0;  mod = None

        # File: sampling_graph/torch_internals.py in assume, code: torch._check(condition)
        _assert_scalar = torch.ops.aten._assert_scalar.default(eq, "Runtime assertion failed for expression Eq(Mod(vocab, 16), 0) on node 'eq_2'");  eq = _assert_scalar = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: count = (width + BLOCK_SIZE - 1) // BLOCK_SIZE
        add_1: "Sym(vocab + 256)" = arg4_1 + 256
        sub: "Sym(vocab + 255)" = add_1 - 1;  add_1 = None
        floordiv: "Sym(((vocab + 255)//256))" = sub // 256;  sub = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: padded = F.pad(values, (0, count * BLOCK_SIZE - width), value=filler)
        mul_1: "Sym(256*(((vocab + 255)//256)))" = floordiv * 256
        sub_1: "Sym(-vocab + 256*(((vocab + 255)//256)))" = mul_1 - arg4_1;  mul_1 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_9: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_36: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_9, [arg0_1, floordiv, 256]);  constant_pad_nd_9 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_80: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_36, torch.float32);  view_36 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_8: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_32: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_8, [arg0_1, floordiv, 256]);  constant_pad_nd_8 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_70: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_32, torch.float32);  view_32 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_7: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_28: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_7, [arg0_1, floordiv, 256]);  constant_pad_nd_7 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_60: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_28, torch.float32);  view_28 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_6: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_24: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_6, [arg0_1, floordiv, 256]);  constant_pad_nd_6 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_50: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_24, torch.float32);  view_24 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_5: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_20: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_5, [arg0_1, floordiv, 256]);  constant_pad_nd_5 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_40: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_20, torch.float32);  view_20 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_4: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_16: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_4, [arg0_1, floordiv, 256]);  constant_pad_nd_4 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_30: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_16, torch.float32);  view_16 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_3: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_12: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_3, [arg0_1, floordiv, 256]);  constant_pad_nd_3 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_20: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_12, torch.float32);  view_12 = None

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
        bitwise_not_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cuda:0" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(clamp_min_2, 1);  clamp_min_2 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(clamp_max_1, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_1, ne_1);  bitwise_not_1 = ne_1 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        scalar_tensor_3: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_8, full_3, scalar_tensor_3);  bitwise_and_8 = full_3 = scalar_tensor_3 = None

        # File: sampling_graph/backends/search.py in cut, code: kind, amount, is_on = how.kind, how.amount, how.limit != -torch.inf
        ne_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(where_3, -inf)

        # File: sampling_graph/backends/search.py in cut, code: odds = (1 - amount).clamp(min=0) * mass / (2 * backend.vocab)
        sub_130: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(1, clamp_max_1)
        clamp_min_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(sub_130, 0);  sub_130 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd, [arg0_1, floordiv, 256]);  constant_pad_nd = None

        # File: sampling_graph/backends/portable.py in _find_maxima, code: return in_blocks(padded, -torch.inf).float().amax(dim=-1)
        convert_element_type_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view, torch.float32);  view = None
        amax: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.amax.default(convert_element_type_1, [-1]);  convert_element_type_1 = None

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(amax, [-1], True)

        # File: sampling_graph/backends/search.py in cut, code: kind, amount, is_on = how.kind, how.amount, how.limit != -torch.inf
        ne_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ne.Scalar(where_3, -inf)

        # File: sampling_graph/backends/search.py in cut, code: mass = backend.weigh(window.rejecting(~is_on), "mass").clamp(min=1)
        bitwise_not_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(ne_2)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_4: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(clamp_max_1)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_2: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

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
        where_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_1, scalar_tensor_2, where);  isnan_1 = scalar_tensor_2 = where = None
        where_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_2, scalar_tensor_4, where_2);  bitwise_not_2 = scalar_tensor_4 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, where_4)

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
        gt: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge, gt);  ge = gt = None

        # File: sampling_graph/backends/protocol.py in weigh, code: return self.totals(window.rejecting(~window.valid), weight)[0]
        bitwise_not_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_not.default(bitwise_and_9);  bitwise_and_9 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        scalar_tensor_5: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(nan, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_not_3, scalar_tensor_5, where_4);  bitwise_not_3 = scalar_tensor_5 = where_4 = None

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_1: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, where_5)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_1: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_1: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_1, [arg0_1, floordiv, 256]);  constant_pad_nd_1 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_2: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_1, torch.float32);  view_1 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_5: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_5, 2);  where_5 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_2: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_2, unsqueeze_5);  unsqueeze_5 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_3: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_112: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_2, unsqueeze_3)
        scalar_tensor_6: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_101: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_2, unsqueeze_3);  convert_element_type_2 = unsqueeze_3 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_4: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(clamp_max, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_97: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_101, unsqueeze_4);  sub_101 = unsqueeze_4 = None
        where_6: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_112, scalar_tensor_6, mul_97);  eq_112 = scalar_tensor_6 = mul_97 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_104: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_6, 1.4426950408889634);  where_6 = None
        exp2: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_104);  mul_104 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        scalar_tensor_7: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_7: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_2, exp2, scalar_tensor_7);  ge_2 = exp2 = scalar_tensor_7 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_116: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_7, 274877906944);  where_7 = None
        round_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_116);  mul_116 = None
        convert_element_type_3: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_1, torch.int64);  round_1 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_1: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_3, [-1]);  convert_element_type_3 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_8: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_1, sum_1, scalar_tensor_8);  ge_1 = sum_1 = scalar_tensor_8 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_8, [-1], True);  where_8 = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sum_2, torch.float32);  sum_2 = None
        div_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(convert_element_type_4, 274877906944);  convert_element_type_4 = None

        # File: sampling_graph/backends/search.py in cut, code: mass = backend.weigh(window.rejecting(~is_on), "mass").clamp(min=1)
        clamp_min_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(div_1, 1);  div_1 = None

        # File: sampling_graph/backends/search.py in cut, code: odds = (1 - amount).clamp(min=0) * mass / (2 * backend.vocab)
        mul_136: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_min_4, clamp_min_3);  clamp_min_4 = None
        mul_138: "Sym(2*vocab)" = 2 * arg4_1
        div_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(mul_136, mul_138);  mul_136 = mul_138 = None

        # File: sampling_graph/backends/window.py in logit_at_odds, code: return self.logit_at_gap(odds.log())
        log: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.log.default(div_2);  div_2 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: offset = gap / self.sharpness
        div_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.div.Tensor(log, clamp_max);  log = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        eq_167: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(div_3, -inf)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = self.top + offset
        add_323: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(amax_1, div_3)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        sub_139: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(add_323, amax_1)
        lt_4: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Tensor(sub_139, div_3);  sub_139 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_2: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(add_323, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_10: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_2, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_2, 31);  view_2 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_10, rshift_6);  bitwise_and_10 = None
        sub_147: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        add_351: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(sub_147, 1);  sub_147 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_5: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(add_351, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_1: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(add_351);  add_351 = None
        view_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(abs_1, torch.float32);  abs_1 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_3)
        where_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_5, neg, view_3);  lt_5 = neg = view_3 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        where_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_4, where_9, add_323);  lt_4 = where_9 = add_323 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        where_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_167, div_3, where_10);  eq_167 = div_3 = where_10 = None

        # File: sampling_graph/backends/search.py in cut, code: least = amount.minimum(window.top).minimum(how.limit).where(is_on, -torch.inf)
        minimum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(where_11, amax_1);  where_11 = None
        minimum_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(minimum, where_3);  minimum = None
        scalar_tensor_9: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ne_3, minimum_1, scalar_tensor_9);  ne_3 = minimum_1 = scalar_tensor_9 = None

        # File: sampling_graph/backends/search.py in cut, code: return window.at(window.floor.maximum(least))
        maximum: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(where_2, where_12);  where_2 = where_12 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: live, needed = search.bounds(blocks.maxima) >= search.least, blocks.stored(search.needed)
        ge_4: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, maximum)

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_2: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf)

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_8: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_2, [arg0_1, floordiv, 256]);  constant_pad_nd_2 = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_10: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_8, torch.float32);  view_8 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: window, low = search.window.map(realized), torch.full_like(least, -(2**31))
        full_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.full.default([arg2_1, 1], -2147483648, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0), pin_memory = False)

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_466: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(full_4, 1073741824)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_4: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(maximum, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_11: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(view_4, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_7: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(view_4, 31);  view_4 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_8: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_11, rshift_7);  bitwise_and_11 = None
        sub_182: "i32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(bitwise_xor_8, rshift_7);  bitwise_xor_8 = rshift_7 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: how, least = reduction(search.weight), to_ordinal(search.least).long()
        convert_element_type_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_182, torch.int64);  sub_182 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        maximum_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_466, convert_element_type_6);  add_466 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_1, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_1);  maximum_1 = None
        convert_element_type_7: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_2, torch.int32);  abs_2 = None
        view_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_7, torch.float32);  convert_element_type_7 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_5)
        where_19: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_8, neg_1, view_5);  lt_8 = neg_1 = view_5 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_8: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_19, 2);  where_19 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_5: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_10, unsqueeze_8);  unsqueeze_8 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(amax_1, [arg0_1, 1], [1, 1])

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_6: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_249: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_10, unsqueeze_6)
        scalar_tensor_16: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_229: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_10, unsqueeze_6);  unsqueeze_6 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_1: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.as_strided.default(clamp_max, [arg0_1, 1], [1, 1])

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_7: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_228: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_229, unsqueeze_7);  sub_229 = unsqueeze_7 = None
        where_22: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_249, scalar_tensor_16, mul_228);  eq_249 = scalar_tensor_16 = mul_228 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_235: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_22, 1.4426950408889634);  where_22 = None
        exp2_1: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_235);  mul_235 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        scalar_tensor_17: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_23: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_5, exp2_1, scalar_tensor_17);  ge_5 = scalar_tensor_17 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_257: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_23, 274877906944);  where_23 = None
        round_2: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_257);  mul_257 = None
        convert_element_type_11: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_2, torch.int64);  round_2 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_3: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_11, [-1]);  convert_element_type_11 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_20: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_26: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_3, scalar_tensor_20);  sum_3 = scalar_tensor_20 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_26, [-1], True);  where_26 = None

        # File: sampling_graph/backends/search.py in cut, code: kind, amount = "mass", (amount * mass).masked_fill(amount >= 1, torch.inf)
        ge_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Scalar(clamp_max_1, 1)
        scalar_tensor_10: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        mul_162: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max_1, clamp_min_3);  clamp_max_1 = clamp_min_3 = None
        where_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ge_3, scalar_tensor_10, mul_162);  ge_3 = scalar_tensor_10 = mul_162 = None

        # File: sampling_graph/backends/search.py in cut, code: amount = cutoff(window, kind, torch.where(is_on, amount.clamp(min=1e-10), torch.inf))
        clamp_min_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_min.default(where_13, 1e-10);  where_13 = None
        scalar_tensor_11: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ne_2, clamp_min_5, scalar_tensor_11);  clamp_min_5 = scalar_tensor_11 = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        lt_6: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(where_14, inf)

        # File: sampling_graph/backends/search.py in needed, code: units = (self.target.nan_to_num(0, 0).clamp(max=2**24 + 2) * UNIT).ceil().long()
        eq_184: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(where_14, inf)
        scalar_tensor_14: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        eq_183: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.eq.Scalar(where_14, -inf)
        scalar_tensor_13: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        isnan_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.isnan.default(where_14)
        scalar_tensor_12: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_15: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(isnan_2, scalar_tensor_12, where_14);  isnan_2 = scalar_tensor_12 = where_14 = None
        where_16: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_183, scalar_tensor_13, where_15);  eq_183 = scalar_tensor_13 = where_15 = None
        where_17: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(eq_184, scalar_tensor_14, where_16);  eq_184 = scalar_tensor_14 = where_16 = None
        clamp_max_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(where_17, 16777218);  where_17 = None
        mul_170: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(clamp_max_2, 274877906944);  clamp_max_2 = None
        ceil: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.ceil.default(mul_170);  mul_170 = None
        convert_element_type_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ceil, torch.int64);  ceil = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        scalar_tensor_15: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(9223372036854775807, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_6, convert_element_type_5, scalar_tensor_15);  lt_6 = convert_element_type_5 = scalar_tensor_15 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_8: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_6, where_18);  sum_6 = None
        convert_element_type_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_8, torch.int64);  ge_8 = None
        lshift: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_14, 30);  convert_element_type_14 = None
        add_701: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(full_4, lshift);  lshift = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_494: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(full_4, 2147483648)
        maximum_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_494, convert_element_type_6);  add_494 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_2, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_2);  maximum_2 = None
        convert_element_type_8: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_3, torch.int32);  abs_3 = None
        view_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_8, torch.float32);  convert_element_type_8 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_6)
        where_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_9, neg_2, view_6);  lt_9 = neg_2 = view_6 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_9: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_20, 2);  where_20 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_6: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_10, unsqueeze_9);  unsqueeze_9 = None
        scalar_tensor_18: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_24: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_6, exp2_1, scalar_tensor_18);  ge_6 = scalar_tensor_18 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_269: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_24, 274877906944);  where_24 = None
        round_3: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_269);  mul_269 = None
        convert_element_type_12: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_3, torch.int64);  round_3 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_4: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_12, [-1]);  convert_element_type_12 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_21: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_27: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_4, scalar_tensor_21);  sum_4 = scalar_tensor_21 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_27, [-1], True);  where_27 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_9: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_7, where_18);  sum_7 = None
        convert_element_type_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_9, torch.int64);  ge_9 = None
        lshift_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_15, 30);  convert_element_type_15 = None
        add_714: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_701, lshift_1);  add_701 = lshift_1 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_522: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(full_4, 3221225472);  full_4 = None
        maximum_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_522, convert_element_type_6);  add_522 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_3, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_3);  maximum_3 = None
        convert_element_type_9: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_4, torch.int32);  abs_4 = None
        view_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_9, torch.float32);  convert_element_type_9 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_7)
        where_21: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_10, neg_3, view_7);  lt_10 = neg_3 = view_7 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_10: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_21, 2);  where_21 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_7: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_10, unsqueeze_10);  convert_element_type_10 = unsqueeze_10 = None
        scalar_tensor_19: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_25: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_7, exp2_1, scalar_tensor_19);  ge_7 = exp2_1 = scalar_tensor_19 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_281: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_25, 274877906944);  where_25 = None
        round_4: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_281);  mul_281 = None
        convert_element_type_13: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_4, torch.int64);  round_4 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_5: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_13, [-1]);  convert_element_type_13 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_22: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_28: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_5, scalar_tensor_22);  sum_5 = scalar_tensor_22 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_28, [-1], True);  where_28 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_10: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_8, where_18);  sum_8 = None
        convert_element_type_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_10, torch.int64);  ge_10 = None
        lshift_2: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_16, 30);  convert_element_type_16 = None
        add_727: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_714, lshift_2);  add_714 = lshift_2 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_731: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_727, 268435456)
        maximum_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_731, convert_element_type_6);  add_731 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_11: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_4, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_4);  maximum_4 = None
        convert_element_type_17: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_5, torch.int32);  abs_5 = None
        view_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_17, torch.float32);  convert_element_type_17 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_4: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_9)
        where_29: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_11, neg_4, view_9);  lt_11 = neg_4 = view_9 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_13: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_29, 2);  where_29 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_11: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_20, unsqueeze_13);  unsqueeze_13 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_11: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_357: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_20, unsqueeze_11)
        scalar_tensor_23: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_337: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_20, unsqueeze_11);  unsqueeze_11 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_12: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_353: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_337, unsqueeze_12);  sub_337 = unsqueeze_12 = None
        where_32: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_357, scalar_tensor_23, mul_353);  eq_357 = scalar_tensor_23 = mul_353 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_360: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_32, 1.4426950408889634);  where_32 = None
        exp2_2: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_360);  mul_360 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        scalar_tensor_24: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_33: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_11, exp2_2, scalar_tensor_24);  ge_11 = scalar_tensor_24 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_382: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_33, 274877906944);  where_33 = None
        round_5: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_382);  mul_382 = None
        convert_element_type_21: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_5, torch.int64);  round_5 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_21, [-1]);  convert_element_type_21 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_27: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_36: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_9, scalar_tensor_27);  sum_9 = scalar_tensor_27 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_36, [-1], True);  where_36 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_14: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_12, where_18);  sum_12 = None
        convert_element_type_24: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_14, torch.int64);  ge_14 = None
        lshift_3: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_24, 28);  convert_element_type_24 = None
        add_966: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_727, lshift_3);  lshift_3 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_759: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_727, 536870912)
        maximum_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_759, convert_element_type_6);  add_759 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_12: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_5, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_5);  maximum_5 = None
        convert_element_type_18: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_6, torch.int32);  abs_6 = None
        view_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_18, torch.float32);  convert_element_type_18 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_5: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_10)
        where_30: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_12, neg_5, view_10);  lt_12 = neg_5 = view_10 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_14: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_30, 2);  where_30 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_12: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_20, unsqueeze_14);  unsqueeze_14 = None
        scalar_tensor_25: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_34: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_12, exp2_2, scalar_tensor_25);  ge_12 = scalar_tensor_25 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_394: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_34, 274877906944);  where_34 = None
        round_6: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_394);  mul_394 = None
        convert_element_type_22: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_6, torch.int64);  round_6 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_22, [-1]);  convert_element_type_22 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_28: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_37: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_10, scalar_tensor_28);  sum_10 = scalar_tensor_28 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_37, [-1], True);  where_37 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_15: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_13, where_18);  sum_13 = None
        convert_element_type_25: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_15, torch.int64);  ge_15 = None
        lshift_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_25, 28);  convert_element_type_25 = None
        add_979: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_966, lshift_4);  add_966 = lshift_4 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_787: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_727, 805306368);  add_727 = None
        maximum_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_787, convert_element_type_6);  add_787 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_13: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_6, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_6);  maximum_6 = None
        convert_element_type_19: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_7, torch.int32);  abs_7 = None
        view_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_19, torch.float32);  convert_element_type_19 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_6: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_11)
        where_31: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_13, neg_6, view_11);  lt_13 = neg_6 = view_11 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_15: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_31, 2);  where_31 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_13: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_20, unsqueeze_15);  convert_element_type_20 = unsqueeze_15 = None
        scalar_tensor_26: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_35: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_13, exp2_2, scalar_tensor_26);  ge_13 = exp2_2 = scalar_tensor_26 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_406: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_35, 274877906944);  where_35 = None
        round_7: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_406);  mul_406 = None
        convert_element_type_23: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_7, torch.int64);  round_7 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_23, [-1]);  convert_element_type_23 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_29: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_38: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_11, scalar_tensor_29);  sum_11 = scalar_tensor_29 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_38, [-1], True);  where_38 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_16: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_14, where_18);  sum_14 = None
        convert_element_type_26: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_16, torch.int64);  ge_16 = None
        lshift_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_26, 28);  convert_element_type_26 = None
        add_992: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_979, lshift_5);  add_979 = lshift_5 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_996: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_992, 67108864)
        maximum_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_996, convert_element_type_6);  add_996 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_14: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_7, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_7);  maximum_7 = None
        convert_element_type_27: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_8, torch.int32);  abs_8 = None
        view_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_27, torch.float32);  convert_element_type_27 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_7: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_13)
        where_39: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_14, neg_7, view_13);  lt_14 = neg_7 = view_13 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_18: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_39, 2);  where_39 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_17: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_30, unsqueeze_18);  unsqueeze_18 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_16: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_465: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_30, unsqueeze_16)
        scalar_tensor_30: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_445: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_30, unsqueeze_16);  unsqueeze_16 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_17: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_478: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_445, unsqueeze_17);  sub_445 = unsqueeze_17 = None
        where_42: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_465, scalar_tensor_30, mul_478);  eq_465 = scalar_tensor_30 = mul_478 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_485: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_42, 1.4426950408889634);  where_42 = None
        exp2_3: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_485);  mul_485 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        scalar_tensor_31: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_43: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_17, exp2_3, scalar_tensor_31);  ge_17 = scalar_tensor_31 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_507: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_43, 274877906944);  where_43 = None
        round_8: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_507);  mul_507 = None
        convert_element_type_31: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_8, torch.int64);  round_8 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_31, [-1]);  convert_element_type_31 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_34: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_46: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_15, scalar_tensor_34);  sum_15 = scalar_tensor_34 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_46, [-1], True);  where_46 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_20: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_18, where_18);  sum_18 = None
        convert_element_type_34: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_20, torch.int64);  ge_20 = None
        lshift_6: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_34, 26);  convert_element_type_34 = None
        add_1231: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_992, lshift_6);  lshift_6 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_1024: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_992, 134217728)
        maximum_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_1024, convert_element_type_6);  add_1024 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_15: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_8, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_8);  maximum_8 = None
        convert_element_type_28: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_9, torch.int32);  abs_9 = None
        view_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_28, torch.float32);  convert_element_type_28 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_8: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_14)
        where_40: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_15, neg_8, view_14);  lt_15 = neg_8 = view_14 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_19: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_40, 2);  where_40 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_18: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_30, unsqueeze_19);  unsqueeze_19 = None
        scalar_tensor_32: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_44: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_18, exp2_3, scalar_tensor_32);  ge_18 = scalar_tensor_32 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_519: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_44, 274877906944);  where_44 = None
        round_9: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_519);  mul_519 = None
        convert_element_type_32: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_9, torch.int64);  round_9 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_16: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_32, [-1]);  convert_element_type_32 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_35: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_47: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_16, scalar_tensor_35);  sum_16 = scalar_tensor_35 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_47, [-1], True);  where_47 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_21: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_19, where_18);  sum_19 = None
        convert_element_type_35: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_21, torch.int64);  ge_21 = None
        lshift_7: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_35, 26);  convert_element_type_35 = None
        add_1244: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1231, lshift_7);  add_1231 = lshift_7 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_1052: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_992, 201326592);  add_992 = None
        maximum_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_1052, convert_element_type_6);  add_1052 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_16: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_9, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_9);  maximum_9 = None
        convert_element_type_29: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_10, torch.int32);  abs_10 = None
        view_15: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_29, torch.float32);  convert_element_type_29 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_9: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_15)
        where_41: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_16, neg_9, view_15);  lt_16 = neg_9 = view_15 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_20: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_41, 2);  where_41 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_19: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_30, unsqueeze_20);  convert_element_type_30 = unsqueeze_20 = None
        scalar_tensor_33: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_45: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_19, exp2_3, scalar_tensor_33);  ge_19 = exp2_3 = scalar_tensor_33 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_531: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_45, 274877906944);  where_45 = None
        round_10: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_531);  mul_531 = None
        convert_element_type_33: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_10, torch.int64);  round_10 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_17: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_33, [-1]);  convert_element_type_33 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_36: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_48: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_17, scalar_tensor_36);  sum_17 = scalar_tensor_36 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_48, [-1], True);  where_48 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_22: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_20, where_18);  sum_20 = None
        convert_element_type_36: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_22, torch.int64);  ge_22 = None
        lshift_8: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_36, 26);  convert_element_type_36 = None
        add_1257: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1244, lshift_8);  add_1244 = lshift_8 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_1261: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1257, 16777216)
        maximum_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_1261, convert_element_type_6);  add_1261 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_17: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_10, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_10);  maximum_10 = None
        convert_element_type_37: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_11, torch.int32);  abs_11 = None
        view_17: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_37, torch.float32);  convert_element_type_37 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_10: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_17)
        where_49: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_17, neg_10, view_17);  lt_17 = neg_10 = view_17 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_23: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_49, 2);  where_49 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_23: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_40, unsqueeze_23);  unsqueeze_23 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_21: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_573: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_40, unsqueeze_21)
        scalar_tensor_37: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_553: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_40, unsqueeze_21);  unsqueeze_21 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_22: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_603: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_553, unsqueeze_22);  sub_553 = unsqueeze_22 = None
        where_52: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_573, scalar_tensor_37, mul_603);  eq_573 = scalar_tensor_37 = mul_603 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_610: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_52, 1.4426950408889634);  where_52 = None
        exp2_4: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_610);  mul_610 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        scalar_tensor_38: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_53: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_23, exp2_4, scalar_tensor_38);  ge_23 = scalar_tensor_38 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_632: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_53, 274877906944);  where_53 = None
        round_11: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_632);  mul_632 = None
        convert_element_type_41: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_11, torch.int64);  round_11 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_21: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_41, [-1]);  convert_element_type_41 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_41: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_56: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_21, scalar_tensor_41);  sum_21 = scalar_tensor_41 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_24: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_56, [-1], True);  where_56 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_26: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_24, where_18);  sum_24 = None
        convert_element_type_44: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_26, torch.int64);  ge_26 = None
        lshift_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_44, 24);  convert_element_type_44 = None
        add_1496: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1257, lshift_9);  lshift_9 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_1289: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1257, 33554432)
        maximum_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_1289, convert_element_type_6);  add_1289 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_18: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_11, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_11);  maximum_11 = None
        convert_element_type_38: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_12, torch.int32);  abs_12 = None
        view_18: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_38, torch.float32);  convert_element_type_38 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_11: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_18)
        where_50: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_18, neg_11, view_18);  lt_18 = neg_11 = view_18 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_24: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_50, 2);  where_50 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_24: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_40, unsqueeze_24);  unsqueeze_24 = None
        scalar_tensor_39: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_54: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_24, exp2_4, scalar_tensor_39);  ge_24 = scalar_tensor_39 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_644: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_54, 274877906944);  where_54 = None
        round_12: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_644);  mul_644 = None
        convert_element_type_42: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_12, torch.int64);  round_12 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_22: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_42, [-1]);  convert_element_type_42 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_42: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_57: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_22, scalar_tensor_42);  sum_22 = scalar_tensor_42 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_25: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_57, [-1], True);  where_57 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_27: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_25, where_18);  sum_25 = None
        convert_element_type_45: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_27, torch.int64);  ge_27 = None
        lshift_10: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_45, 24);  convert_element_type_45 = None
        add_1509: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1496, lshift_10);  add_1496 = lshift_10 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_1317: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1257, 50331648);  add_1257 = None
        maximum_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_1317, convert_element_type_6);  add_1317 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_19: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_12, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_12);  maximum_12 = None
        convert_element_type_39: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_13, torch.int32);  abs_13 = None
        view_19: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_39, torch.float32);  convert_element_type_39 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_12: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_19)
        where_51: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_19, neg_12, view_19);  lt_19 = neg_12 = view_19 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_25: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_51, 2);  where_51 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_25: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_40, unsqueeze_25);  convert_element_type_40 = unsqueeze_25 = None
        scalar_tensor_40: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_55: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_25, exp2_4, scalar_tensor_40);  ge_25 = exp2_4 = scalar_tensor_40 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_656: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_55, 274877906944);  where_55 = None
        round_13: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_656);  mul_656 = None
        convert_element_type_43: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_13, torch.int64);  round_13 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_23: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_43, [-1]);  convert_element_type_43 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_43: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_58: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_23, scalar_tensor_43);  sum_23 = scalar_tensor_43 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_26: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_58, [-1], True);  where_58 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_28: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_26, where_18);  sum_26 = None
        convert_element_type_46: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_28, torch.int64);  ge_28 = None
        lshift_11: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_46, 24);  convert_element_type_46 = None
        add_1522: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1509, lshift_11);  add_1509 = lshift_11 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_1526: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1522, 4194304)
        maximum_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_1526, convert_element_type_6);  add_1526 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_20: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_13, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_13);  maximum_13 = None
        convert_element_type_47: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_14, torch.int32);  abs_14 = None
        view_21: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_47, torch.float32);  convert_element_type_47 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_13: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_21)
        where_59: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_20, neg_13, view_21);  lt_20 = neg_13 = view_21 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_28: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_59, 2);  where_59 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_29: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_50, unsqueeze_28);  unsqueeze_28 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_26: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_681: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_50, unsqueeze_26)
        scalar_tensor_44: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_661: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_50, unsqueeze_26);  unsqueeze_26 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_27: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_728: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_661, unsqueeze_27);  sub_661 = unsqueeze_27 = None
        where_62: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_681, scalar_tensor_44, mul_728);  eq_681 = scalar_tensor_44 = mul_728 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_735: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_62, 1.4426950408889634);  where_62 = None
        exp2_5: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_735);  mul_735 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        scalar_tensor_45: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_63: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_29, exp2_5, scalar_tensor_45);  ge_29 = scalar_tensor_45 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_757: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_63, 274877906944);  where_63 = None
        round_14: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_757);  mul_757 = None
        convert_element_type_51: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_14, torch.int64);  round_14 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_27: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_51, [-1]);  convert_element_type_51 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_48: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_66: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_27, scalar_tensor_48);  sum_27 = scalar_tensor_48 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_30: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_66, [-1], True);  where_66 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_32: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_30, where_18);  sum_30 = None
        convert_element_type_54: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_32, torch.int64);  ge_32 = None
        lshift_12: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_54, 22);  convert_element_type_54 = None
        add_1761: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1522, lshift_12);  lshift_12 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_1554: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1522, 8388608)
        maximum_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_1554, convert_element_type_6);  add_1554 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_21: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_14, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_14);  maximum_14 = None
        convert_element_type_48: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_15, torch.int32);  abs_15 = None
        view_22: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_48, torch.float32);  convert_element_type_48 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_14: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_22)
        where_60: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_21, neg_14, view_22);  lt_21 = neg_14 = view_22 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_29: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_60, 2);  where_60 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_30: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_50, unsqueeze_29);  unsqueeze_29 = None
        scalar_tensor_46: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_64: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_30, exp2_5, scalar_tensor_46);  ge_30 = scalar_tensor_46 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_769: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_64, 274877906944);  where_64 = None
        round_15: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_769);  mul_769 = None
        convert_element_type_52: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_15, torch.int64);  round_15 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_28: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_52, [-1]);  convert_element_type_52 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_49: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_67: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_28, scalar_tensor_49);  sum_28 = scalar_tensor_49 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_31: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_67, [-1], True);  where_67 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_33: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_31, where_18);  sum_31 = None
        convert_element_type_55: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_33, torch.int64);  ge_33 = None
        lshift_13: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_55, 22);  convert_element_type_55 = None
        add_1774: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1761, lshift_13);  add_1761 = lshift_13 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_1582: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1522, 12582912);  add_1522 = None
        maximum_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_1582, convert_element_type_6);  add_1582 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_22: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_15, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_15);  maximum_15 = None
        convert_element_type_49: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_16, torch.int32);  abs_16 = None
        view_23: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_49, torch.float32);  convert_element_type_49 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_15: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_23)
        where_61: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_22, neg_15, view_23);  lt_22 = neg_15 = view_23 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_30: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_61, 2);  where_61 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_31: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_50, unsqueeze_30);  convert_element_type_50 = unsqueeze_30 = None
        scalar_tensor_47: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_65: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_31, exp2_5, scalar_tensor_47);  ge_31 = exp2_5 = scalar_tensor_47 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_781: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_65, 274877906944);  where_65 = None
        round_16: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_781);  mul_781 = None
        convert_element_type_53: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_16, torch.int64);  round_16 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_29: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_53, [-1]);  convert_element_type_53 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_50: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_68: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_29, scalar_tensor_50);  sum_29 = scalar_tensor_50 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_32: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_68, [-1], True);  where_68 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_34: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_32, where_18);  sum_32 = None
        convert_element_type_56: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_34, torch.int64);  ge_34 = None
        lshift_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_56, 22);  convert_element_type_56 = None
        add_1787: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1774, lshift_14);  add_1774 = lshift_14 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_1791: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1787, 1048576)
        maximum_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_1791, convert_element_type_6);  add_1791 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_23: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_16, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_16);  maximum_16 = None
        convert_element_type_57: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_17, torch.int32);  abs_17 = None
        view_25: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_57, torch.float32);  convert_element_type_57 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_16: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_25)
        where_69: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_23, neg_16, view_25);  lt_23 = neg_16 = view_25 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_33: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_69, 2);  where_69 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_35: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_60, unsqueeze_33);  unsqueeze_33 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_31: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_789: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_60, unsqueeze_31)
        scalar_tensor_51: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_769: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_60, unsqueeze_31);  unsqueeze_31 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_32: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_853: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_769, unsqueeze_32);  sub_769 = unsqueeze_32 = None
        where_72: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_789, scalar_tensor_51, mul_853);  eq_789 = scalar_tensor_51 = mul_853 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_860: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_72, 1.4426950408889634);  where_72 = None
        exp2_6: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_860);  mul_860 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        scalar_tensor_52: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_73: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_35, exp2_6, scalar_tensor_52);  ge_35 = scalar_tensor_52 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_882: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_73, 274877906944);  where_73 = None
        round_17: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_882);  mul_882 = None
        convert_element_type_61: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_17, torch.int64);  round_17 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_33: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_61, [-1]);  convert_element_type_61 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_55: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_76: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_33, scalar_tensor_55);  sum_33 = scalar_tensor_55 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_36: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_76, [-1], True);  where_76 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_38: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_36, where_18);  sum_36 = None
        convert_element_type_64: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_38, torch.int64);  ge_38 = None
        lshift_15: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_64, 20);  convert_element_type_64 = None
        add_2026: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1787, lshift_15);  lshift_15 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_1819: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1787, 2097152)
        maximum_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_1819, convert_element_type_6);  add_1819 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_24: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_17, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_17);  maximum_17 = None
        convert_element_type_58: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_18, torch.int32);  abs_18 = None
        view_26: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_58, torch.float32);  convert_element_type_58 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_17: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_26)
        where_70: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_24, neg_17, view_26);  lt_24 = neg_17 = view_26 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_34: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_70, 2);  where_70 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_36: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_60, unsqueeze_34);  unsqueeze_34 = None
        scalar_tensor_53: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_74: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_36, exp2_6, scalar_tensor_53);  ge_36 = scalar_tensor_53 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_894: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_74, 274877906944);  where_74 = None
        round_18: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_894);  mul_894 = None
        convert_element_type_62: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_18, torch.int64);  round_18 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_34: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_62, [-1]);  convert_element_type_62 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_56: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_77: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_34, scalar_tensor_56);  sum_34 = scalar_tensor_56 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_37: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_77, [-1], True);  where_77 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_39: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_37, where_18);  sum_37 = None
        convert_element_type_65: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_39, torch.int64);  ge_39 = None
        lshift_16: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_65, 20);  convert_element_type_65 = None
        add_2039: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2026, lshift_16);  add_2026 = lshift_16 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_1847: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_1787, 3145728);  add_1787 = None
        maximum_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_1847, convert_element_type_6);  add_1847 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_25: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_18, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_18);  maximum_18 = None
        convert_element_type_59: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_19, torch.int32);  abs_19 = None
        view_27: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_59, torch.float32);  convert_element_type_59 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_18: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_27)
        where_71: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_25, neg_18, view_27);  lt_25 = neg_18 = view_27 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_35: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_71, 2);  where_71 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_37: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_60, unsqueeze_35);  convert_element_type_60 = unsqueeze_35 = None
        scalar_tensor_54: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_75: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_37, exp2_6, scalar_tensor_54);  ge_37 = exp2_6 = scalar_tensor_54 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_906: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_75, 274877906944);  where_75 = None
        round_19: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_906);  mul_906 = None
        convert_element_type_63: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_19, torch.int64);  round_19 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_35: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_63, [-1]);  convert_element_type_63 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_57: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_78: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_35, scalar_tensor_57);  sum_35 = scalar_tensor_57 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_38: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_78, [-1], True);  where_78 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_40: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_38, where_18);  sum_38 = None
        convert_element_type_66: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_40, torch.int64);  ge_40 = None
        lshift_17: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_66, 20);  convert_element_type_66 = None
        add_2052: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2039, lshift_17);  add_2039 = lshift_17 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_2056: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2052, 262144)
        maximum_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_2056, convert_element_type_6);  add_2056 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_26: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_19, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_19);  maximum_19 = None
        convert_element_type_67: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_20, torch.int32);  abs_20 = None
        view_29: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_67, torch.float32);  convert_element_type_67 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_19: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_29)
        where_79: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_26, neg_19, view_29);  lt_26 = neg_19 = view_29 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_38: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_79, 2);  where_79 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_41: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_70, unsqueeze_38);  unsqueeze_38 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_36: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_897: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_70, unsqueeze_36)
        scalar_tensor_58: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_877: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_70, unsqueeze_36);  unsqueeze_36 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_37: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided_1, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_978: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_877, unsqueeze_37);  sub_877 = unsqueeze_37 = None
        where_82: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_897, scalar_tensor_58, mul_978);  eq_897 = scalar_tensor_58 = mul_978 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_985: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_82, 1.4426950408889634);  where_82 = None
        exp2_7: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_985);  mul_985 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        scalar_tensor_59: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_83: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_41, exp2_7, scalar_tensor_59);  ge_41 = scalar_tensor_59 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_1007: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_83, 274877906944);  where_83 = None
        round_20: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_1007);  mul_1007 = None
        convert_element_type_71: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_20, torch.int64);  round_20 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_39: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_71, [-1]);  convert_element_type_71 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_62: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_86: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_39, scalar_tensor_62);  sum_39 = scalar_tensor_62 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_42: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_86, [-1], True);  where_86 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_44: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_42, where_18);  sum_42 = None
        convert_element_type_74: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_44, torch.int64);  ge_44 = None
        lshift_18: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_74, 18);  convert_element_type_74 = None
        add_2291: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2052, lshift_18);  lshift_18 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_2084: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2052, 524288)
        maximum_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_2084, convert_element_type_6);  add_2084 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_27: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_20, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_20);  maximum_20 = None
        convert_element_type_68: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_21, torch.int32);  abs_21 = None
        view_30: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_68, torch.float32);  convert_element_type_68 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_20: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_30)
        where_80: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_27, neg_20, view_30);  lt_27 = neg_20 = view_30 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_39: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_80, 2);  where_80 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_42: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_70, unsqueeze_39);  unsqueeze_39 = None
        scalar_tensor_60: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_84: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_42, exp2_7, scalar_tensor_60);  ge_42 = scalar_tensor_60 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_1019: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_84, 274877906944);  where_84 = None
        round_21: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_1019);  mul_1019 = None
        convert_element_type_72: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_21, torch.int64);  round_21 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_40: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_72, [-1]);  convert_element_type_72 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_63: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_87: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_40, scalar_tensor_63);  sum_40 = scalar_tensor_63 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_43: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_87, [-1], True);  where_87 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_45: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_43, where_18);  sum_43 = None
        convert_element_type_75: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_45, torch.int64);  ge_45 = None
        lshift_19: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_75, 18);  convert_element_type_75 = None
        add_2304: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2291, lshift_19);  add_2291 = lshift_19 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_2112: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2052, 786432);  add_2052 = None
        maximum_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_2112, convert_element_type_6);  add_2112 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_28: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_21, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_22: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_21);  maximum_21 = None
        convert_element_type_69: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_22, torch.int32);  abs_22 = None
        view_31: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_69, torch.float32);  convert_element_type_69 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_21: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_31)
        where_81: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_28, neg_21, view_31);  lt_28 = neg_21 = view_31 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_40: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_81, 2);  where_81 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_43: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_70, unsqueeze_40);  convert_element_type_70 = unsqueeze_40 = None
        scalar_tensor_61: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_85: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_43, exp2_7, scalar_tensor_61);  ge_43 = exp2_7 = scalar_tensor_61 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_1031: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_85, 274877906944);  where_85 = None
        round_22: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_1031);  mul_1031 = None
        convert_element_type_73: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_22, torch.int64);  round_22 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_41: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_73, [-1]);  convert_element_type_73 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_64: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_88: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_41, scalar_tensor_64);  sum_41 = scalar_tensor_64 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_44: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_88, [-1], True);  where_88 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_46: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_44, where_18);  sum_44 = None
        convert_element_type_76: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_46, torch.int64);  ge_46 = None
        lshift_20: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_76, 18);  convert_element_type_76 = None
        add_2317: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2304, lshift_20);  add_2304 = lshift_20 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_2321: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2317, 65536)
        maximum_22: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_2321, convert_element_type_6);  add_2321 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_29: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_22, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_23: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_22);  maximum_22 = None
        convert_element_type_77: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_23, torch.int32);  abs_23 = None
        view_33: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_77, torch.float32);  convert_element_type_77 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_22: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_33)
        where_89: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_29, neg_22, view_33);  lt_29 = neg_22 = view_33 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_43: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_89, 2);  where_89 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_47: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_80, unsqueeze_43);  unsqueeze_43 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_41: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided, 2);  as_strided = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_1005: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_80, unsqueeze_41)
        scalar_tensor_65: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_985: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_80, unsqueeze_41);  unsqueeze_41 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_42: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(as_strided_1, 2);  as_strided_1 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_1103: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_985, unsqueeze_42);  sub_985 = unsqueeze_42 = None
        where_92: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_1005, scalar_tensor_65, mul_1103);  eq_1005 = scalar_tensor_65 = mul_1103 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_1110: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_92, 1.4426950408889634);  where_92 = None
        exp2_8: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_1110);  mul_1110 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        scalar_tensor_66: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_93: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_47, exp2_8, scalar_tensor_66);  ge_47 = scalar_tensor_66 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_1132: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_93, 274877906944);  where_93 = None
        round_23: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_1132);  mul_1132 = None
        convert_element_type_81: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_23, torch.int64);  round_23 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_45: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_81, [-1]);  convert_element_type_81 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_69: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_96: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_45, scalar_tensor_69);  sum_45 = scalar_tensor_69 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_48: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_96, [-1], True);  where_96 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_50: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_48, where_18);  sum_48 = None
        convert_element_type_84: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_50, torch.int64);  ge_50 = None
        lshift_21: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_84, 16);  convert_element_type_84 = None
        add_2556: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2317, lshift_21);  lshift_21 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_2349: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2317, 131072)
        maximum_23: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_2349, convert_element_type_6);  add_2349 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_30: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_23, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_24: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_23);  maximum_23 = None
        convert_element_type_78: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_24, torch.int32);  abs_24 = None
        view_34: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_78, torch.float32);  convert_element_type_78 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_23: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_34)
        where_90: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_30, neg_23, view_34);  lt_30 = neg_23 = view_34 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_44: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_90, 2);  where_90 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_48: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_80, unsqueeze_44);  unsqueeze_44 = None
        scalar_tensor_67: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_94: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_48, exp2_8, scalar_tensor_67);  ge_48 = scalar_tensor_67 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_1144: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_94, 274877906944);  where_94 = None
        round_24: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_1144);  mul_1144 = None
        convert_element_type_82: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_24, torch.int64);  round_24 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_46: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_82, [-1]);  convert_element_type_82 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_70: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_97: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_46, scalar_tensor_70);  sum_46 = scalar_tensor_70 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_49: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_97, [-1], True);  where_97 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_51: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_49, where_18);  sum_49 = None
        convert_element_type_85: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_51, torch.int64);  ge_51 = None
        lshift_22: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_85, 16);  convert_element_type_85 = None
        add_2569: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2556, lshift_22);  add_2556 = lshift_22 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: pivots = [from_ordinal((low + (step << shift)).maximum(least)) for step in (1, 2, 3)]
        add_2377: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2317, 196608);  add_2317 = None
        maximum_24: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_2377, convert_element_type_6);  add_2377 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_31: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_24, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_25: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_24);  maximum_24 = None
        convert_element_type_79: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_25, torch.int32);  abs_25 = None
        view_35: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_79, torch.float32);  convert_element_type_79 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_24: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_35)
        where_91: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_31, neg_24, view_35);  lt_31 = neg_24 = view_35 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: columns = [each[..., None] for each in operands]
        unsqueeze_45: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(where_91, 2);  where_91 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: return [torch.where(own >= pivot, weighed, 0) for pivot in columns[:3]]
        ge_49: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_80, unsqueeze_45);  convert_element_type_80 = unsqueeze_45 = None
        scalar_tensor_68: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_95: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_49, exp2_8, scalar_tensor_68);  ge_49 = exp2_8 = scalar_tensor_68 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_1156: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_95, 274877906944);  where_95 = None
        round_25: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.round.default(mul_1156);  mul_1156 = None
        convert_element_type_83: "i64[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(round_25, torch.int64);  round_25 = None

        # File: sampling_graph/backends/blocks.py in _add_exactly, code: return to_units(terms).sum(dim=-1)
        sum_47: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(convert_element_type_83, [-1]);  convert_element_type_83 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_71: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_98: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_4, sum_47, scalar_tensor_71);  ge_4 = sum_47 = scalar_tensor_71 = None

        # File: sampling_graph/backends/search.py in <listcomp>, code: for total in combine([each.sum(dim=-1, keepdim=True) for each in sums]):
        sum_50: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_98, [-1], True);  where_98 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: low = low + ((total >= needed).long() << shift)
        ge_52: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(sum_50, where_18);  sum_50 = where_18 = None
        convert_element_type_86: "i64[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(ge_52, torch.int64);  ge_52 = None
        lshift_23: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.__lshift__.Scalar(convert_element_type_86, 16);  convert_element_type_86 = None
        add_2582: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(add_2569, lshift_23);  add_2569 = lshift_23 = None

        # File: sampling_graph/backends/search.py in search_by_pivots, code: return from_ordinal(low.maximum(least))
        maximum_25: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(add_2582, convert_element_type_6);  add_2582 = convert_element_type_6 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_32: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.lt.Scalar(maximum_25, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_26: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.abs.default(maximum_25);  maximum_25 = None
        convert_element_type_87: "i32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(abs_26, torch.int32);  abs_26 = None
        view_37: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.view.dtype(convert_element_type_87, torch.float32);  convert_element_type_87 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_25: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.neg.default(view_37)
        where_99: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(lt_32, neg_25, view_37);  lt_32 = neg_25 = view_37 = None

        # File: sampling_graph/backends/search.py in cut, code: least = amount.minimum(window.top).minimum(how.limit).where(is_on, -torch.inf)
        minimum_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(where_99, amax_1);  where_99 = None
        minimum_3: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.minimum.default(minimum_2, where_3);  minimum_2 = where_3 = None
        scalar_tensor_72: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_100: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(ne_2, minimum_3, scalar_tensor_72);  ne_2 = minimum_3 = scalar_tensor_72 = None

        # File: sampling_graph/backends/search.py in cut, code: return window.at(window.floor.maximum(least))
        maximum_26: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.maximum.default(maximum, where_100);  maximum = where_100 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_58: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, maximum_26)
        gt_2: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_20: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_58, gt_2);  ge_58 = gt_2 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        scalar_tensor_75: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        ge_54: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.ge.Tensor(amax, maximum_26)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_1141: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.eq.Tensor(amax, amax_1)
        scalar_tensor_73: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_1123: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sub.Tensor(amax, amax_1)
        mul_1258: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_1123, clamp_max);  sub_1123 = None
        where_101: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(eq_1141, scalar_tensor_73, mul_1258);  eq_1141 = scalar_tensor_73 = mul_1258 = None

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand: "i64[batch][1]cuda:0" = torch.ops.aten.expand.default(arg6_1, [arg0_1]);  arg6_1 = None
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
        unsqueeze_46: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(bitwise_xor_6, 1)
        bitwise_xor_9: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_46, 0);  unsqueeze_46 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_1: "i64[((vocab + 255)//256)][1]cuda:0" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_9, iota_1);  bitwise_xor_9 = iota_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_2636: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_10, 1);  bitwise_xor_10 = None
        mul_1205: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(add_2636, -7046029254386353131);  add_2636 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_8: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_1205, 30)
        bitwise_and_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_8, 17179869183);  rshift_8 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_1205, bitwise_and_12);  mul_1205 = bitwise_and_12 = None
        mul_1214: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_11, -4658895280553007687);  bitwise_xor_11 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_9: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_1214, 27)
        bitwise_and_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_9, 137438953471);  rshift_9 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_12: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_1214, bitwise_and_13);  mul_1214 = bitwise_and_13 = None
        mul_1223: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_12, -7723592293110705685);  bitwise_xor_12 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_10: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_1223, 31)
        bitwise_and_14: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_10, 8589934591);  rshift_10 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_13: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_1223, bitwise_and_14);  mul_1223 = bitwise_and_14 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_11: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_13, 1);  bitwise_xor_13 = None
        bitwise_and_15: "i64[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_11, 9223372036854775807);  rshift_11 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_88: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_15, torch.float32);  bitwise_and_15 = None
        add_2685: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_88, 0.5);  convert_element_type_88 = None
        mul_1240: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.mul.Tensor(add_2685, 1.0842021724855044e-19);  add_2685 = None
        clamp_max_3: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_1240, 0.9999999403953552);  mul_1240 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_26: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_3);  clamp_max_3 = None
        log1p: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log1p.default(neg_26);  neg_26 = None
        neg_27: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(log1p);  log1p = None
        log_1: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log.default(neg_27);  neg_27 = None
        neg_28: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.neg.default(log_1);  log_1 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: scores = window.gaps(maxima) + gumbel
        add_2722: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(where_101, neg_28);  where_101 = neg_28 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        scalar_tensor_74: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_102: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(ge_54, add_2722, scalar_tensor_74);  ge_54 = add_2722 = scalar_tensor_74 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_2: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.amax.default(where_102, [-1], True)
        sub_1137: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(amax_2, 5.6);  amax_2 = None
        where_103: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, scalar_tensor_75, sub_1137);  scalar_tensor_75 = sub_1137 = None
        gt_1: "b8[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.gt.Tensor(where_102, where_103);  where_103 = None

        # File: torch/nn/functional.py in pad, code: return torch._C._nn.pad(input, pad, mode, value)
        constant_pad_nd_10: "bf16[batch, 256*(((vocab + 255)//256))][Max(1, 256*(((vocab + 255)//256))), 1]cuda:0" = torch.ops.aten.constant_pad_nd.default(arg5_1, [0, sub_1], -inf);  sub_1 = None

        # File: sampling_graph/backends/portable.py in in_blocks, code: return padded.view(batch, count, BLOCK_SIZE)
        view_38: "bf16[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.reshape.default(constant_pad_nd_10, [arg0_1, floordiv, 256]);  constant_pad_nd_10 = arg0_1 = floordiv = None

        # File: sampling_graph/backends/portable.py in _read_all, code: logits = in_blocks(self.padded, -torch.inf).float()
        convert_element_type_89: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(view_38, torch.float32);  view_38 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_49: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(maximum_26, 2)

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        ge_55: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.ge.Tensor(convert_element_type_89, unsqueeze_49);  unsqueeze_49 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_47: "f32[batch, ((vocab + 255)//256), 1][Max(1, ((vocab + 255)//256)), 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(amax, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_1175: "b8[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.eq.Tensor(convert_element_type_89, unsqueeze_47)
        scalar_tensor_76: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_1156: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.sub.Tensor(convert_element_type_89, unsqueeze_47);  convert_element_type_89 = unsqueeze_47 = None

        # File: sampling_graph/backends/portable.py in <lambda>, code: own = window.map(lambda each: each[..., None])
        unsqueeze_48: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(clamp_max, 2)

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_1291: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_1156, unsqueeze_48);  sub_1156 = unsqueeze_48 = None
        where_104: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(eq_1175, scalar_tensor_76, mul_1291);  eq_1175 = scalar_tensor_76 = mul_1291 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_1298: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.mul.Tensor(where_104, 1.4426950408889634);  where_104 = None
        exp2_9: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.exp2.default(mul_1298);  mul_1298 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        scalar_tensor_77: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_105: "f32[batch, ((vocab + 255)//256), 256][256*Max(1, ((vocab + 255)//256)), 256, 1]cuda:0" = torch.ops.aten.where.self(ge_55, exp2_9, scalar_tensor_77);  ge_55 = exp2_9 = scalar_tensor_77 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "sum": lambda each: each.sum(dim=-1),
        sum_51: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.sum.dim_IntList(where_105, [-1]);  where_105 = None

        # File: sampling_graph/backends/portable.py in <listcomp>, code: return [torch.where(live, each, empty_value(how)) for each in results]
        scalar_tensor_78: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_106: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(gt_1, sum_51, scalar_tensor_78);  gt_1 = sum_51 = scalar_tensor_78 = None

        # File: sampling_graph/backends/draw.py in draw, code: block_scores = torch.where(greedy, blocks.maxima, least + masses.log())
        log_2: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.log.default(where_106);  where_106 = None
        add_2808: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.add.Tensor(where_102, log_2);  where_102 = log_2 = None
        where_107: "f32[batch, ((vocab + 255)//256)][Max(1, ((vocab + 255)//256)), 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, amax, add_2808);  add_2808 = None

        # File: sampling_graph/backends/draw.py in draw, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_107, -1, True);  where_107 = None

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_1341: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        sub_1186: "Sym(vocab - 256)" = arg4_1 - 256;  arg4_1 = None
        clamp_max_5: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_1341, sub_1186);  mul_1341 = None

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        unsqueeze_52: "i64[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(clamp_max_5, 2);  clamp_max_5 = None

        # File: sampling_graph/backends/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_3: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        add_2875: "i64[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.add.Tensor(unsqueeze_52, iota_3);  unsqueeze_52 = iota_3 = None

        # File: sampling_graph/backends/draw.py in <genexpr>, code: logits, columns = (each.squeeze(1) for each in blocks.read(block))
        squeeze_1: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(add_2875, 1);  add_2875 = None

        # File: sampling_graph/backends/draw.py in draw, code: token_ids = columns + blocks.first_id
        add_2886: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(squeeze_1, 0);  squeeze_1 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        slice_10: "i64[batch, 1][256, 1]cuda:0" = torch.ops.aten.slice.Tensor(add_2886, 1, 0, 1)

        # File: sampling_graph/backends/blocks.py in of, code: lanes = cls.stored(torch.arange(BLOCK_SIZE, dtype=torch.float32, device=logits.device))
        iota: "i64[256][1]cuda:0" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False)
        mul: "i64[256][1]cuda:0" = torch.ops.aten.mul.Tensor(iota, 1);  iota = None
        add: "i64[256][1]cuda:0" = torch.ops.aten.add.Tensor(mul, 0);  mul = None
        convert_element_type: "f32[256][1]cuda:0" = torch.ops.prims.convert_element_type.default(add, torch.float32);  add = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_1325: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_1322: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_4: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_1322, sub_1186);  mul_1322 = sub_1186 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_1189: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.sub.Tensor(mul_1325, clamp_max_4);  mul_1325 = None
        convert_element_type_90: "f32[batch, 1][1, 1]cuda:0" = torch.ops.prims.convert_element_type.default(sub_1189, torch.float32);  sub_1189 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_51: "f32[batch, 1, 1][1, 1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(convert_element_type_90, 2);  convert_element_type_90 = None
        lt_33: "b8[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.lt.Tensor(convert_element_type, unsqueeze_51);  convert_element_type = unsqueeze_51 = None
        scalar_tensor_79: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cuda:0" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1);  arg5_1 = None

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_2: "i64[batch][1]cuda:0" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cuda', index=0), requires_grad = False);  arg2_1 = None
        unsqueeze_50: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(iota_2, 1);  iota_2 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index: "bf16[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.index.Tensor(unfold, [unsqueeze_50, clamp_max_4]);  unfold = unsqueeze_50 = clamp_max_4 = None
        convert_element_type_91: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_108: "f32[batch, 1, 256][256, 256, 1]cuda:0" = torch.ops.aten.where.self(lt_33, scalar_tensor_79, convert_element_type_91);  lt_33 = scalar_tensor_79 = convert_element_type_91 = None

        # File: sampling_graph/backends/draw.py in <genexpr>, code: logits, columns = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.squeeze.dim(where_108, 1);  where_108 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        ge_57: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.ge.Tensor(squeeze, maximum_26)

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        gather: "f32[batch, 1][1, 1]cuda:0" = torch.ops.aten.gather.default(amax, 1, argmax);  amax = argmax = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_1254: "b8[batch, 256][256, 1]cuda:0" = torch.ops.aten.eq.Tensor(squeeze, gather)
        scalar_tensor_80: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        sub_1236: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.sub.Tensor(squeeze, gather);  gather = None
        mul_1414: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(sub_1236, clamp_max);  sub_1236 = None
        where_109: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(eq_1254, scalar_tensor_80, mul_1414);  eq_1254 = scalar_tensor_80 = mul_1414 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_53: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.unsqueeze.default(bitwise_xor_6, 1);  bitwise_xor_6 = None
        bitwise_xor_14: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_53, 4294967296);  unsqueeze_53 = None
        bitwise_xor_15: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_14, add_2886);  bitwise_xor_14 = add_2886 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_2901: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(bitwise_xor_15, 1);  bitwise_xor_15 = None
        mul_1360: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_2901, -7046029254386353131);  add_2901 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_12: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_1360, 30)
        bitwise_and_16: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_12, 17179869183);  rshift_12 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_16: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_1360, bitwise_and_16);  mul_1360 = bitwise_and_16 = None
        mul_1369: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_16, -4658895280553007687);  bitwise_xor_16 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_13: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_1369, 27)
        bitwise_and_17: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_13, 137438953471);  rshift_13 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_17: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_1369, bitwise_and_17);  mul_1369 = bitwise_and_17 = None
        mul_1378: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(bitwise_xor_17, -7723592293110705685);  bitwise_xor_17 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_14: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(mul_1378, 31)
        bitwise_and_18: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_14, 8589934591);  rshift_14 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_18: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_xor.Tensor(mul_1378, bitwise_and_18);  mul_1378 = bitwise_and_18 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_15: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_18, 1);  bitwise_xor_18 = None
        bitwise_and_19: "i64[batch, 256][256, 1]cuda:0" = torch.ops.aten.bitwise_and.Scalar(rshift_15, 9223372036854775807);  rshift_15 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_92: "f32[batch, 256][256, 1]cuda:0" = torch.ops.prims.convert_element_type.default(bitwise_and_19, torch.float32);  bitwise_and_19 = None
        add_2950: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(convert_element_type_92, 0.5);  convert_element_type_92 = None
        mul_1395: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.mul.Tensor(add_2950, 1.0842021724855044e-19);  add_2950 = None
        clamp_max_6: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.clamp_max.default(mul_1395, 0.9999999403953552);  mul_1395 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_29: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(clamp_max_6);  clamp_max_6 = None
        log1p_1: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log1p.default(neg_29);  neg_29 = None
        neg_30: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_3: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.log.default(neg_30);  neg_30 = None
        neg_31: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.neg.default(log_3);  log_3 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        add_2990: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.add.Tensor(where_109, neg_31);  where_109 = neg_31 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        scalar_tensor_81: "f32[][]cuda:0" = torch.ops.aten.scalar_tensor.default(-inf, dtype = torch.float32, layout = torch.strided, device = device(type='cuda', index=0))
        where_110: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(ge_57, add_2990, scalar_tensor_81);  ge_57 = add_2990 = scalar_tensor_81 = None

        # File: sampling_graph/backends/draw.py in draw, code: lane = torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_111: "f32[batch, 256][256, 1]cuda:0" = torch.ops.aten.where.self(bitwise_or, squeeze, where_110);  bitwise_or = squeeze = where_110 = None
        argmax_1: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.argmax.default(where_111, -1, True);  where_111 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        add_3012: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.add.Tensor(slice_10, argmax_1);  slice_10 = argmax_1 = None

        # File: sampling_graph/backends/protocol.py in drawn, code: return self.draw(window, greedy, keys, None).where(window.valid, 0), window.valid
        scalar_tensor_82: "i64[][]cuda:0" = torch.ops.aten.scalar_tensor.default(0, dtype = torch.int64, layout = torch.strided, device = device(type='cuda', index=0))
        where_112: "i64[batch, 1][1, 1]cuda:0" = torch.ops.aten.where.self(bitwise_and_20, add_3012, scalar_tensor_82);  bitwise_and_20 = add_3012 = scalar_tensor_82 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_2: "i64[batch][1]cuda:0" = torch.ops.aten.select.int(where_112, 1, 0);  where_112 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_59: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.ge.Tensor(amax_1, maximum_26);  amax_1 = maximum_26 = None
        gt_3: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.gt.Scalar(clamp_max, 0);  clamp_max = None
        bitwise_and_21: "b8[batch, 1][1, 1]cuda:0" = torch.ops.aten.bitwise_and.Tensor(ge_59, gt_3);  ge_59 = gt_3 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_3: "b8[batch][1]cuda:0" = torch.ops.aten.select.int(bitwise_and_21, 1, 0);  bitwise_and_21 = None
        return (select_2, select_3)
