# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "d9a032feb4de"
# arguments = [1, 2, 0, 3]
# sizes.batch = 4
# sizes.vocab = 128256
# specialised = []
# guards = ["vocab <= 16777216", "vocab >= 768"]
# recompiles = []
# host_syncs = ["nonzero", "nonzero", "nonzero", "nonzero", "nonzero"]
# fallbacks = ["aten.cumsum.default", "aten.cumsum.default", "aten.nonzero.default", "aten.nonzero.default", "aten.nonzero.default", "aten.nonzero.default", "aten.nonzero.default"]
# custom_calls = []
# loops = 0
# bounds.u0 = "batch*(floor(vocab/256) + 1)"
# bounds.u1 = "batch*(floor(vocab/256) + 1)"
# bounds.u2 = "batch*(floor(vocab/256) + 1)"
# bounds.u3 = "batch*(floor(vocab/256) + 1)"
# bounds.u4 = "batch*(floor(vocab/256) + 1)"
# costs.kernels = "8"
# costs.launches = "15"
# costs.passes = "6"
# costs.bytes_read = "12*batch*vocab + 78*batch*floor(vocab/256) + 84922*batch + 40*u0 + 16*u1 + 16*u2 + 40*u3 + 36*u4 + 7168"
# costs.bytes_written = "74*batch*floor(vocab/256) + 107055*batch + 24*u0 + 16*u1 + 16*u2 + 24*u3 + 20*u4 + 1024"
# costs.temporary_bytes = "30*batch*floor(vocab/256) + 66134*batch + 24*u0 + 16*u1 + 16*u2 + 24*u3 + 20*u4 + 1024"
# costs.random_numbers = "batch*floor(vocab/256) + 257*batch"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "f32[batch][1]cpu", arg2_1: "Sym(batch)", arg3_1: "f32[batch][1]cpu", arg4_1: "Sym(vocab)", arg5_1: "bf16[batch, vocab][vocab, 1]cpu", arg6_1: "i64[batch][1]cpu"):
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

        # File: sampling_graph/backends/blocks.py in of, code: return cls(logits, padded, lanes, maxima, maxima.amax(dim=-1, keepdim=True), first_id)
        amax_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_1, [-1], True)

        # File: sampling_graph/core/candidates.py in of, code: greedy = torch.zeros_like(backend.top, dtype=torch.bool)
        full_default_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_1: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg1_1, [arg0_1]);  arg1_1 = None
        unsqueeze_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_1, 1);  expand_1 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_1, 0);  unsqueeze_1 = None

        # File: sampling_graph/stages/shaping.py in is_greedy, code: return temperature < 1e-5
        lt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(clamp_min, 1e-05)

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_min, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(lt_3, ne_1);  lt_3 = None

        # File: sampling_graph/core/candidates.py in greedy_in, code: return replace(self, greedy=self.greedy | self._active(rows), is_cut=True)
        bitwise_or: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_or.Tensor(full_default_2, bitwise_and_6);  full_default_2 = bitwise_and_6 = None

        # File: sampling_graph/core/candidates.py in keep_mass, code: return self._cut("share", share, ~self.greedy)
        bitwise_not_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_or)

        # File: sampling_graph/arguments.py in per_row, code: return on_device_of(name, value, logits).to(dtype).expand(batch)[:, None]
        expand_2: "f32[batch][1]cpu" = torch.ops.aten.expand.default(arg3_1, [arg0_1]);  arg3_1 = None
        unsqueeze_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_2, 1);  expand_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: column = column.clamp(min=low) if self.clamps and low > -torch.inf else column
        clamp_min_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(unsqueeze_2, 0);  unsqueeze_2 = None

        # File: sampling_graph/stages/parameters.py in resolve, code: return column.clamp(max=high) if self.clamps and high < torch.inf else column
        clamp_max_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(clamp_min_2, 1);  clamp_min_2 = None

        # File: sampling_graph/stages/parameters.py in is_on, code: return value != self.literal("off")
        ne_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(clamp_max_1, 1)

        # File: sampling_graph/core/candidates.py in _active, code: return rows if self.active is None else rows & self.active
        bitwise_and_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_not_1, ne_2);  bitwise_not_1 = ne_2 = None

        # File: sampling_graph/core/candidates.py in _cut, code: torch.full_like(self.window.top, torch.inf)
        full_default_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/core/candidates.py in _cut, code: cut = Cut(kind, self._column(amount), self.window.sharpness, limit.where(rows, -torch.inf))
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_8, full_default_8, full_default_9);  bitwise_and_8 = full_default_8 = full_default_9 = None

        # File: sampling_graph/backends/search.py in cut, code: kind, amount, is_on = how.kind, how.amount, how.limit != -torch.inf
        ne_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(where_4, -inf)

        # File: sampling_graph/backends/search.py in cut, code: mass = backend.weigh(window.rejecting(~is_on), "mass").clamp(min=1)
        bitwise_not_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(ne_3)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_max_1)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/stages/base.py in apply, code: is_nan = _either(is_nan, value.isnan())
        isnan: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(clamp_min)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in open, code: return cls(top, ones, ones * cls.lowest_floor())
        full_default_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        where_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan, full_default_5, full_default_4);  isnan = full_default_5 = full_default_4 = None
        where_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_1, full_default_7, where_1);  isnan_1 = full_default_7 = where_1 = None
        where_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_2, full_default_10, where_3);  bitwise_not_2 = full_default_10 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, where_5)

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

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        gt: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_1, gt);  ge_1 = gt = None

        # File: sampling_graph/backends/protocol.py in weigh, code: return self.totals(window.rejecting(~window.valid), weight)[0]
        bitwise_not_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_9);  bitwise_and_9 = None

        # File: sampling_graph/backends/window.py in rejecting, code: return self.at(self.floor.masked_fill(rows, torch.nan), origin)
        full_default_11: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_3, full_default_11, where_5);  bitwise_not_3 = full_default_11 = where_5 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_6, [arg2_1, 1], [1, 1]);  where_6 = None
        as_strided_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_4, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_2: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_5);  as_strided_5 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(ge_2, torch.float32);  ge_2 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero: "i64[u0, 2][1, u0]cpu" = torch.ops.aten.nonzero.default(convert_element_type_2);  convert_element_type_2 = None
        sym_size_int_13: "Sym(u0)" = torch.ops.aten.sym_size.int(nonzero, 0)
        ge_3: "Sym(u0 >= 0)" = sym_size_int_13 >= 0;  sym_size_int_13 = None
        _assert_scalar = torch.ops.aten._assert_scalar.default(ge_3, "Runtime assertion failed for expression u0 >= 0 on node 'ge_22'");  ge_3 = _assert_scalar = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind = torch.ops.aten.unbind.int(nonzero, 1);  nonzero = None
        getitem: "i64[u0][1]cpu" = unbind[0]
        getitem_1: "i64[u0][1]cpu" = unbind[1];  unbind = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_14: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_1, [arg2_1, sym_size_int_4], [sym_sum, 1])
        as_strided_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_3: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(as_strided_10, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_14: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_3, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_8: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_3, 31);  view_3 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_9: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_14, rshift_8);  bitwise_and_14 = None
        sub_272: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_9, rshift_8);  bitwise_xor_9 = rshift_8 = None

        # File: sampling_graph/backends/cpu.py in _search, code: is_open = is_open & ((to_ordinal(best) >> finer).long() - (low >> finer) >= _BINS)
        rshift_9: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(sub_272, 16);  sub_272 = None
        convert_element_type_9: "i64[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(rshift_9, torch.int64);  rshift_9 = None

        # File: sampling_graph/backends/search.py in cut, code: kind, amount = "mass", (amount * mass).masked_fill(amount >= 1, torch.inf)
        ge_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(clamp_max_1, 1)
        full_default_16: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_4: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_4], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_105: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_102: "i64[u0][1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        sub_106: "Sym(vocab - 256)" = arg4_1 - 256
        clamp_max_2: "i64[u0][1]cpu" = torch.ops.aten.clamp_max.default(mul_102, sub_106);  mul_102 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_109: "i64[u0][1]cpu" = torch.ops.aten.sub.Tensor(mul_105, clamp_max_2);  mul_105 = None
        convert_element_type_3: "f32[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sub_109, torch.float32);  sub_109 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_3: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_3, 1);  convert_element_type_3 = None
        lt_5: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_3);  unsqueeze_3 = None
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_1: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1)
        index: "bf16[u0, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_1, [getitem, clamp_max_2]);  unfold_1 = clamp_max_2 = None
        convert_element_type_4: "f32[u0, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index, torch.float32);  index = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_7: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_5, full_default_12, convert_element_type_4);  lt_5 = full_default_12 = convert_element_type_4 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_4, [arg2_1, 1], [1, 1]);  as_strided_4 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_5: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_8, [arg2_1, sym_size_int_4]);  as_strided_8 = None
        index_3: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_5, [getitem, getitem_1]);  expand_5 = None
        unsqueeze_6: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_3, 1);  index_3 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_5: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_7, unsqueeze_6);  unsqueeze_6 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_2, [arg2_1, 1], [1, 1])
        as_strided_6: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_2, [arg2_1, 1], [1, 1]);  as_strided_2 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_3: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_6, [arg2_1, sym_size_int_4]);  as_strided_6 = None
        index_1: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_3, [getitem, getitem_1]);  expand_3 = None
        unsqueeze_4: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_1, 1);  index_1 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_165: "b8[u0, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_7, unsqueeze_4)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_135: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_7, unsqueeze_4);  where_7 = unsqueeze_4 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg2_1, 1], [1, 1])
        as_strided_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_3, [arg2_1, 1], [1, 1]);  as_strided_3 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_4: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_7, [arg2_1, sym_size_int_4]);  as_strided_7 = None
        index_2: "f32[u0][1]cpu" = torch.ops.aten.index.Tensor(expand_4, [getitem, getitem_1]);  expand_4 = None
        unsqueeze_5: "f32[u0, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_2, 1);  index_2 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_139: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_135, unsqueeze_5);  sub_135 = unsqueeze_5 = None
        where_8: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_165, full_default_13, mul_139);  eq_165 = full_default_13 = mul_139 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_144: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_8, 1.4426950408889634);  where_8 = None
        exp2: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_144);  mul_144 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        full_default_14: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_9: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_5, exp2, full_default_14);  ge_5 = exp2 = full_default_14 = None

        # File: sampling_graph/backends/cpu.py in _add_exactly, code: return (terms * UNIT).round().sum(dim=-1, dtype=torch.float64).long()
        mul_152: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_9, 274877906944);  where_9 = None
        round_1: "f32[u0, 256][256, 1]cpu" = torch.ops.aten.round.default(mul_152);  mul_152 = None
        sum_1: "f64[u0][1]cpu" = torch.ops.aten.sum.dim_IntList(round_1, [-1], dtype = torch.float64);  round_1 = None
        convert_element_type_5: "i64[u0][1]cpu" = torch.ops.prims.convert_element_type.default(sum_1, torch.int64);  sum_1 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_4, [getitem, getitem_1], convert_element_type_5);  full_4 = getitem = getitem_1 = convert_element_type_5 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(index_put, [-1], True);  index_put = None

        # File: sampling_graph/backends/local.py in from_units, code: return self.stored(units.float() / UNIT)
        convert_element_type_6: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sum_2, torch.float32);  sum_2 = None
        div_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(convert_element_type_6, 274877906944);  convert_element_type_6 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(div_1, [arg2_1, 1], [1, 1]);  div_1 = None

        # File: sampling_graph/backends/search.py in cut, code: mass = backend.weigh(window.rejecting(~is_on), "mass").clamp(min=1)
        clamp_min_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(as_strided_9, 1);  as_strided_9 = None

        # File: sampling_graph/backends/search.py in cut, code: kind, amount = "mass", (amount * mass).masked_fill(amount >= 1, torch.inf)
        mul_196: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max_1, clamp_min_3)
        where_14: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ge_6, full_default_16, mul_196);  ge_6 = full_default_16 = mul_196 = None

        # File: sampling_graph/backends/search.py in cut, code: amount = cutoff(window, kind, torch.where(is_on, amount.clamp(min=1e-10), torch.inf))
        clamp_min_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(where_14, 1e-10);  where_14 = None
        full_default_17: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_15: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_3, clamp_min_5, full_default_17);  clamp_min_5 = full_default_17 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_15, [arg2_1, 1], [1, 1]);  where_15 = None

        # File: sampling_graph/backends/cpu.py in _search, code: is_searched = (wanted.target < torch.inf) & (best >= wanted.least)
        lt_9: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(as_strided_13, inf)

        # File: sampling_graph/backends/search.py in cut, code: kind, amount, is_on = how.kind, how.amount, how.limit != -torch.inf
        ne_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ne.Scalar(where_4, -inf)

        # File: sampling_graph/backends/search.py in cut, code: odds = (1 - amount).clamp(min=0) * mass / (2 * backend.vocab)
        sub_156: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(1, clamp_max_1);  clamp_max_1 = None
        clamp_min_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_min.default(sub_156, 0);  sub_156 = None
        mul_170: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_min_4, clamp_min_3);  clamp_min_4 = clamp_min_3 = None
        mul_172: "Sym(2*vocab)" = 2 * arg4_1;  arg4_1 = None
        div_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(mul_170, mul_172);  mul_170 = mul_172 = None

        # File: sampling_graph/backends/window.py in logit_at_odds, code: return self.logit_at_gap(odds.log())
        log: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.log.default(div_2);  div_2 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: offset = gap / self.sharpness
        div_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.div.Tensor(log, clamp_max);  log = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        eq_213: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(div_3, -inf)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = self.top + offset
        add_390: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(amax_2, div_3)

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        sub_165: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(add_390, amax_2)
        lt_6: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Tensor(sub_165, div_3);  sub_165 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(add_390, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_10: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_6: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view, 31);  view = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_7: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_10, rshift_6);  bitwise_and_10 = None
        sub_173: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_7, rshift_6);  bitwise_xor_7 = rshift_6 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        add_418: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(sub_173, 1);  sub_173 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(add_418, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_1: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.abs.default(add_418);  add_418 = None
        view_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(abs_1, torch.float32);  abs_1 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(view_1)
        where_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_7, neg, view_1);  lt_7 = neg = view_1 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: logit = torch.where(logit - self.top < offset, from_ordinal(to_ordinal(logit) + 1), logit)
        where_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_6, where_10, add_390);  lt_6 = where_10 = add_390 = None

        # File: sampling_graph/backends/window.py in logit_at_gap, code: return torch.where(offset == -torch.inf, offset, logit)
        where_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_213, div_3, where_11);  eq_213 = div_3 = where_11 = None

        # File: sampling_graph/backends/search.py in cut, code: least = amount.minimum(window.top).minimum(how.limit).where(is_on, -torch.inf)
        minimum: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(where_12, amax_2);  where_12 = None
        minimum_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(minimum, where_4);  minimum = None
        full_default_15: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_4, minimum_1, full_default_15);  ne_4 = minimum_1 = full_default_15 = None

        # File: sampling_graph/backends/search.py in cut, code: return window.at(window.floor.maximum(least))
        maximum: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(where_3, where_13);  where_3 = where_13 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_12: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(maximum, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in _search, code: is_searched = (wanted.target < torch.inf) & (best >= wanted.least)
        ge_7: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_10, as_strided_12)
        bitwise_and_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(lt_9, ge_7);  lt_9 = ge_7 = None

        # File: sampling_graph/backends/cpu.py in _guess_floor, code: reached = torch.where(scores[:, None] >= levels[..., None], weights[:, None], 0).sum(dim=-1)
        unsqueeze_7: "f32[batch, 1, ((vocab//256)) + 1][((vocab//256)) + 1, ((vocab//256)) + 1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_1, 1)

        # File: sampling_graph/backends/cpu.py in _guess_floor, code: lowest = torch.where(scores >= wanted.least, scores, best).amin(dim=-1, keepdim=True)
        ge_8: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_12)
        where_21: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(ge_8, as_strided_1, as_strided_10);  ge_8 = None
        amin: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amin.default(where_21, [-1], True);  where_21 = None

        # File: sampling_graph/backends/window.py in between, code: return low + (self.top - low) * shares
        sub_231: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_10, amin)

        # File: sampling_graph/backends/cpu.py in _guess_floor, code: shares = torch.arange(_GUESSES, dtype=torch.float32, device=best.device) / _GUESSES
        iota_1: "i64[32][1]cpu" = torch.ops.prims.iota.default(32, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type_8: "f32[32][1]cpu" = torch.ops.prims.convert_element_type.default(iota_1, torch.float32);  iota_1 = None
        div_4: "f32[32][1]cpu" = torch.ops.aten.div.Tensor(convert_element_type_8, 32);  convert_element_type_8 = None

        # File: sampling_graph/backends/window.py in between, code: return low + (self.top - low) * shares
        mul_242: "f32[batch, 32][32, 1]cpu" = torch.ops.aten.mul.Tensor(sub_231, div_4);  sub_231 = div_4 = None
        add_561: "f32[batch, 32][32, 1]cpu" = torch.ops.aten.add.Tensor(amin, mul_242);  amin = mul_242 = None

        # File: sampling_graph/backends/cpu.py in _guess_floor, code: levels = self.stored(replace(wanted.window, top=best).between(lowest, shares).minimum(best))
        minimum_2: "f32[batch, 32][32, 1]cpu" = torch.ops.aten.minimum.default(add_561, as_strided_10);  add_561 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_17: "f32[batch, 32][32, 1]cpu" = torch.ops.aten.as_strided.default(minimum_2, [arg2_1, 32], [32, 1]);  minimum_2 = None

        # File: sampling_graph/backends/cpu.py in _guess_floor, code: reached = torch.where(scores[:, None] >= levels[..., None], weights[:, None], 0).sum(dim=-1)
        unsqueeze_8: "f32[batch, 32, 1][32, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_17, 2)
        ge_9: "b8[batch, 32, ((vocab//256)) + 1][32*((vocab//256)) + 32, ((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(unsqueeze_7, unsqueeze_8);  unsqueeze_7 = unsqueeze_8 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_255: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_1, as_strided_10)
        full_default_22: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_213: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_1, as_strided_10)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_11: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_221: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_213, as_strided_11);  sub_213 = None
        where_20: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(eq_255, full_default_22, mul_221);  eq_255 = full_default_22 = mul_221 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_226: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(where_20, 1.4426950408889634);  where_20 = None
        exp2_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.exp2.default(mul_226);  mul_226 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_16: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(exp2_1, [arg2_1, sym_size_int_4], [sym_sum, 1]);  exp2_1 = None

        # File: sampling_graph/backends/cpu.py in _guess_floor, code: reached = torch.where(scores[:, None] >= levels[..., None], weights[:, None], 0).sum(dim=-1)
        unsqueeze_9: "f32[batch, 1, ((vocab//256)) + 1][((vocab//256)) + 1, ((vocab//256)) + 1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_16, 1);  as_strided_16 = None
        full_default_23: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_22: "f32[batch, 32, ((vocab//256)) + 1][32*((vocab//256)) + 32, ((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(ge_9, unsqueeze_9, full_default_23);  ge_9 = unsqueeze_9 = full_default_23 = None
        sum_3: "f32[batch, 32][32, 1]cpu" = torch.ops.aten.sum.dim_IntList(where_22, [-1]);  where_22 = None

        # File: sampling_graph/backends/cpu.py in _guess_floor, code: enough = wanted.target if wanted.weight == "count" else wanted.target * 1.0001 + 1e-6
        mul_273: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(as_strided_13, 1.0001)
        add_603: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(mul_273, 1e-06);  mul_273 = None

        # File: sampling_graph/backends/cpu.py in _guess_floor, code: is_safe = (reached >= enough) & (levels >= wanted.least)
        ge_10: "b8[batch, 32][32, 1]cpu" = torch.ops.aten.ge.Tensor(sum_3, add_603);  sum_3 = add_603 = None
        ge_11: "b8[batch, 32][32, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_17, as_strided_12)
        bitwise_and_12: "b8[batch, 32][32, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_10, ge_11);  ge_10 = ge_11 = None

        # File: sampling_graph/backends/cpu.py in _guess_floor, code: return torch.where(is_safe, levels, wanted.least).amax(dim=-1, keepdim=True)
        where_23: "f32[batch, 32][32, 1]cpu" = torch.ops.aten.where.self(bitwise_and_12, as_strided_17, as_strided_12);  bitwise_and_12 = as_strided_17 = None
        amax_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_23, [-1], True);  where_23 = None

        # File: sampling_graph/backends/cpu.py in _search, code: floor = self.stored(torch.where(is_searched, self._guess_floor(wanted), wanted.least))
        where_24: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_11, amax_3, as_strided_12);  amax_3 = as_strided_12 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_18: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_24, [arg2_1, 1], [1, 1]);  where_24 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_2: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(as_strided_18, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_13: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_2, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_7: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_2, 31);  view_2 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_8: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_13, rshift_7);  bitwise_and_13 = None
        sub_265: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_8, rshift_7);  bitwise_xor_8 = rshift_7 = None

        # File: sampling_graph/backends/cpu.py in _search, code: is_open = is_open & ((to_ordinal(best) >> finer).long() - (low >> finer) >= _BINS)
        rshift_10: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(sub_265, 16)
        sub_277: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(convert_element_type_9, rshift_10);  convert_element_type_9 = rshift_10 = None
        ge_12: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Scalar(sub_277, 2048);  sub_277 = None
        bitwise_and_15: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_11, ge_12);  ge_12 = None

        # File: sampling_graph/backends/cpu.py in _search, code: live = bounds >= self.stored(floor.masked_fill(~is_open, torch.nan))
        bitwise_not_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_15);  bitwise_and_15 = None
        full_default_24: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_25: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_4, full_default_24, as_strided_18);  bitwise_not_4 = full_default_24 = as_strided_18 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_20: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_25, [arg2_1, 1], [1, 1]);  where_25 = None

        # File: sampling_graph/backends/cpu.py in _search, code: live = bounds >= self.stored(floor.masked_fill(~is_open, torch.nan))
        ge_13: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_14, as_strided_20);  as_strided_20 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_10: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(ge_13, torch.float32);  ge_13 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero_1: "i64[u1, 2][1, u1]cpu" = torch.ops.aten.nonzero.default(convert_element_type_10);  convert_element_type_10 = None
        sym_size_int_17: "Sym(u1)" = torch.ops.aten.sym_size.int(nonzero_1, 0)
        ge_14: "Sym(u1 >= 0)" = sym_size_int_17 >= 0
        _assert_scalar_1 = torch.ops.aten._assert_scalar.default(ge_14, "Runtime assertion failed for expression u1 >= 0 on node 'ge_23'");  ge_14 = _assert_scalar_1 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind_1 = torch.ops.aten.unbind.int(nonzero_1, 1);  nonzero_1 = None
        getitem_2: "i64[u1][1]cpu" = unbind_1[0]
        getitem_3: "i64[u1][1]cpu" = unbind_1[1];  unbind_1 = None

        # File: sampling_graph/backends/cpu.py in _search, code: live = bounds >= self.stored(floor.masked_fill(~is_open, torch.nan))
        bitwise_not_5: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_not.default(bitwise_and_11);  bitwise_and_11 = None
        full_default_28: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: histogram = units.new_zeros(first.shape[0], _BINS + width)
        full_default_27: "i64[batch, 2056][2056, 1]cpu" = torch.ops.aten.full.default([arg0_1, 2056], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: return histogram.index_put((rows[:, None, None], bins), units.view_as(bins), accumulate=True)
        unsqueeze_12: "i64[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(getitem_2, 1)
        unsqueeze_13: "i64[u1, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(unsqueeze_12, 2);  unsqueeze_12 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_313: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_3, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_310: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_3, 256);  getitem_3 = None
        clamp_max_4: "i64[u1][1]cpu" = torch.ops.aten.clamp_max.default(mul_310, sub_106);  mul_310 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_296: "i64[u1][1]cpu" = torch.ops.aten.sub.Tensor(mul_313, clamp_max_4);  mul_313 = None
        convert_element_type_11: "f32[u1][1]cpu" = torch.ops.prims.convert_element_type.default(sub_296, torch.float32);  sub_296 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_10: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_11, 1);  convert_element_type_11 = None
        lt_10: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_10);  unsqueeze_10 = None
        full_default_25: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_2: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1)
        index_4: "bf16[u1, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_2, [getitem_2, clamp_max_4]);  unfold_2 = clamp_max_4 = None
        convert_element_type_12: "f32[u1, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_4, torch.float32);  index_4 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_26: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_10, full_default_25, convert_element_type_12);  lt_10 = full_default_25 = convert_element_type_12 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_4: "i32[u1, 256][256, 1]cpu" = torch.ops.aten.view.dtype(where_26, torch.int32)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_16: "i32[u1, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_4, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_12: "i32[u1, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_4, 31);  view_4 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_10: "i32[u1, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_16, rshift_12);  bitwise_and_16 = None
        sub_327: "i32[u1, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_10, rshift_12);  bitwise_xor_10 = rshift_12 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: bins = last - (to_ordinal(scores) >> shift).unflatten(1, (-1, width)).clamp(first - lanes, last)
        rshift_13: "i32[u1, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(sub_327, 27);  sub_327 = None
        view_5: "i32[u1, 32, 8][256, 8, 1]cpu" = torch.ops.aten.reshape.default(rshift_13, [sym_size_int_17, 32, 8]);  rshift_13 = None

        # File: sampling_graph/backends/cpu.py in _search, code: first = self.stored(low >> shift)
        rshift_11: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(sub_265, 27)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_19: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(rshift_11, [arg2_1, 1], [1, 1]);  rshift_11 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: first = first[rows, None]
        unsqueeze_11: "i32[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_19, 1)
        index_7: "i32[u1, 1, 1][1, 1, 1]cpu" = torch.ops.aten.index.Tensor(unsqueeze_11, [getitem_2]);  unsqueeze_11 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: lanes = torch.arange(width, dtype=torch.int32, device=units.device)
        iota_2: "i32[8][1]cpu" = torch.ops.prims.iota.default(8, start = 0, step = 1, dtype = torch.int32, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: bins = last - (to_ordinal(scores) >> shift).unflatten(1, (-1, width)).clamp(first - lanes, last)
        sub_331: "i32[u1, 1, 8][8, 8, 1]cpu" = torch.ops.aten.sub.Tensor(index_7, iota_2);  iota_2 = None
        clamp_min_6: "i32[u1, 32, 8][256, 8, 1]cpu" = torch.ops.aten.clamp_min.Tensor(view_5, sub_331);  view_5 = sub_331 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: last = first + (_BINS - 1)
        add_783: "i32[u1, 1, 1][1, 1, 1]cpu" = torch.ops.aten.add.Tensor(index_7, 2047);  index_7 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: bins = last - (to_ordinal(scores) >> shift).unflatten(1, (-1, width)).clamp(first - lanes, last)
        clamp_max_5: "i32[u1, 32, 8][256, 8, 1]cpu" = torch.ops.aten.clamp_max.Tensor(clamp_min_6, add_783);  clamp_min_6 = None
        sub_334: "i32[u1, 32, 8][256, 8, 1]cpu" = torch.ops.aten.sub.Tensor(add_783, clamp_max_5);  add_783 = clamp_max_5 = None

        # File: sampling_graph/backends/cpu.py in <lambda>, code: window = wanted.window.map(lambda each: each[rows])
        index_5: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.index.Tensor(as_strided_10, [getitem_2])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_362: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_26, index_5)
        full_default_26: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_309: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_26, index_5);  where_26 = index_5 = None

        # File: sampling_graph/backends/cpu.py in <lambda>, code: window = wanted.window.map(lambda each: each[rows])
        index_6: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.index.Tensor(as_strided_11, [getitem_2]);  getitem_2 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_334: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_309, index_6);  sub_309 = index_6 = None
        where_27: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_362, full_default_26, mul_334);  eq_362 = full_default_26 = mul_334 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_339: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_27, 1.4426950408889634);  where_27 = None
        exp2_2: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_339);  mul_339 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_344: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(exp2_2, 274877906944);  exp2_2 = None
        round_2: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.round.default(mul_344);  mul_344 = None
        convert_element_type_13: "i64[u1, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(round_2, torch.int64);  round_2 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: return histogram.index_put((rows[:, None, None], bins), units.view_as(bins), accumulate=True)
        view_6: "i64[u1, 32, 8][256, 8, 1]cpu" = torch.ops.aten.reshape.default(convert_element_type_13, [sym_size_int_17, 32, 8]);  convert_element_type_13 = sym_size_int_17 = None
        index_put_1: "i64[batch, 2056][2056, 1]cpu" = torch.ops.aten.index_put_.default(full_default_27, [unsqueeze_13, sub_334], view_6, True);  full_default_27 = unsqueeze_13 = sub_334 = view_6 = None

        # File: sampling_graph/backends/cpu.py in _search, code: weight_above = histogram(wanted, live, first, shift).cumsum(dim=-1)
        cumsum: "i64[batch, 2056][2056, 1]cpu" = torch.ops.aten.cumsum.default(index_put_1, -1);  index_put_1 = None

        # File: sampling_graph/backends/cpu.py in _search, code: steps = (weight_above[:, : _BINS - 1] >= needed).sum(dim=-1, keepdim=True)
        slice_11: "i64[batch, 2047][2056, 1]cpu" = torch.ops.aten.slice.Tensor(cumsum, 1, 0, 2047);  cumsum = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        lt_8: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(as_strided_13, inf)

        # File: sampling_graph/backends/search.py in needed, code: units = (self.target.nan_to_num(0, 0).clamp(max=2**24 + 2) * UNIT).ceil().long()
        eq_241: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(as_strided_13, inf)
        full_default_20: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        eq_240: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(as_strided_13, -inf)
        full_default_19: "f32[][]cpu" = torch.ops.aten.full.default([], -3.4028234663852886e+38, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        isnan_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.isnan.default(as_strided_13)
        full_default_18: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_16: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(isnan_2, full_default_18, as_strided_13);  isnan_2 = full_default_18 = as_strided_13 = None
        where_17: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_240, full_default_19, where_16);  eq_240 = full_default_19 = where_16 = None
        where_18: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_241, full_default_20, where_17);  eq_241 = full_default_20 = where_17 = None
        clamp_max_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(where_18, 16777218);  where_18 = None
        mul_212: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(clamp_max_3, 274877906944);  clamp_max_3 = None
        ceil: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.ceil.default(mul_212);  mul_212 = None
        convert_element_type_7: "i64[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(ceil, torch.int64);  ceil = None

        # File: sampling_graph/backends/search.py in needed, code: return torch.where(self.target < torch.inf, units, 2**63 - 1)
        full_default_21: "i64[][]cpu" = torch.ops.aten.full.default([], 9223372036854775807, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_19: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_8, convert_element_type_7, full_default_21);  lt_8 = convert_element_type_7 = full_default_21 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_15: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_19, [arg2_1, 1], [1, 1]);  where_19 = None

        # File: sampling_graph/backends/cpu.py in _search, code: steps = (weight_above[:, : _BINS - 1] >= needed).sum(dim=-1, keepdim=True)
        ge_16: "b8[batch, 2047][2047, 1]cpu" = torch.ops.aten.ge.Tensor(slice_11, as_strided_15);  slice_11 = None
        sum_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(ge_16, [-1], True);  ge_16 = None

        # File: sampling_graph/backends/cpu.py in _search, code: floor = self.stored(from_ordinal(((first + steps) << shift).maximum(low)))
        add_854: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_19, sum_4);  as_strided_19 = sum_4 = None
        lshift: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(add_854, 27);  add_854 = None
        maximum_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(lshift, sub_265);  lshift = sub_265 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_11: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(maximum_1, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.abs.default(maximum_1);  maximum_1 = None
        convert_element_type_14: "i32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(abs_2, torch.int32);  abs_2 = None
        view_7: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(convert_element_type_14, torch.float32);  convert_element_type_14 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(view_7)
        where_28: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_11, neg_1, view_7);  lt_11 = neg_1 = view_7 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_21: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_28, [arg2_1, 1], [1, 1]);  where_28 = None

        # File: sampling_graph/backends/cpu.py in _search, code: live = bounds >= self.stored(floor.masked_fill(~is_open, torch.nan))
        where_29: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_not_5, full_default_28, as_strided_21);  bitwise_not_5 = full_default_28 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_23: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_29, [arg2_1, 1], [1, 1]);  where_29 = None

        # File: sampling_graph/backends/cpu.py in _search, code: live = bounds >= self.stored(floor.masked_fill(~is_open, torch.nan))
        ge_17: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_14, as_strided_23);  as_strided_14 = as_strided_23 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_15: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(ge_17, torch.float32);  ge_17 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero_2: "i64[u2, 2][1, u2]cpu" = torch.ops.aten.nonzero.default(convert_element_type_15);  convert_element_type_15 = None
        sym_size_int_20: "Sym(u2)" = torch.ops.aten.sym_size.int(nonzero_2, 0)
        ge_18: "Sym(u2 >= 0)" = sym_size_int_20 >= 0
        _assert_scalar_2 = torch.ops.aten._assert_scalar.default(ge_18, "Runtime assertion failed for expression u2 >= 0 on node 'ge_24'");  ge_18 = _assert_scalar_2 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind_2 = torch.ops.aten.unbind.int(nonzero_2, 1);  nonzero_2 = None
        getitem_4: "i64[u2][1]cpu" = unbind_2[0]
        getitem_5: "i64[u2][1]cpu" = unbind_2[1];  unbind_2 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: histogram = units.new_zeros(first.shape[0], _BINS + width)
        full_default_30: "i32[batch, 2056][2056, 1]cpu" = torch.ops.aten.full.default([arg0_1, 2056], 0, dtype = torch.int32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: return histogram.index_put((rows[:, None, None], bins), units.view_as(bins), accumulate=True)
        unsqueeze_16: "i64[u2, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(getitem_4, 1)
        unsqueeze_17: "i64[u2, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(unsqueeze_16, 2);  unsqueeze_16 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_421: "i64[u2][1]cpu" = torch.ops.aten.mul.Tensor(getitem_5, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_418: "i64[u2][1]cpu" = torch.ops.aten.mul.Tensor(getitem_5, 256);  getitem_5 = None
        clamp_max_6: "i64[u2][1]cpu" = torch.ops.aten.clamp_max.default(mul_418, sub_106);  mul_418 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_378: "i64[u2][1]cpu" = torch.ops.aten.sub.Tensor(mul_421, clamp_max_6);  mul_421 = None
        convert_element_type_16: "f32[u2][1]cpu" = torch.ops.prims.convert_element_type.default(sub_378, torch.float32);  sub_378 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_14: "f32[u2, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_16, 1);  convert_element_type_16 = None
        lt_12: "b8[u2, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_14);  unsqueeze_14 = None
        full_default_29: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_3: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1)
        index_8: "bf16[u2, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_3, [getitem_4, clamp_max_6]);  unfold_3 = clamp_max_6 = None
        convert_element_type_17: "f32[u2, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_8, torch.float32);  index_8 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_30: "f32[u2, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_12, full_default_29, convert_element_type_17);  lt_12 = full_default_29 = convert_element_type_17 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_9: "i32[u2, 256][256, 1]cpu" = torch.ops.aten.view.dtype(where_30, torch.int32);  where_30 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_18: "i32[u2, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_9, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_16: "i32[u2, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_9, 31);  view_9 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_12: "i32[u2, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_18, rshift_16);  bitwise_and_18 = None
        sub_398: "i32[u2, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_12, rshift_16);  bitwise_xor_12 = rshift_16 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: bins = last - (to_ordinal(scores) >> shift).unflatten(1, (-1, width)).clamp(first - lanes, last)
        rshift_17: "i32[u2, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(sub_398, 16);  sub_398 = None
        view_10: "i32[u2, 32, 8][256, 8, 1]cpu" = torch.ops.aten.reshape.default(rshift_17, [sym_size_int_20, 32, 8]);  rshift_17 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: bits = values.view(torch.int32)
        view_8: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(as_strided_21, torch.int32);  as_strided_21 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_and_17: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(view_8, 2147483647)

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: sign = bits >> 31
        rshift_14: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(view_8, 31);  view_8 = None

        # File: sampling_graph/numerics/floats.py in to_ordinal, code: return ((bits & 0x7FFFFFFF) ^ sign) - sign
        bitwise_xor_11: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_and_17, rshift_14);  bitwise_and_17 = None
        sub_361: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(bitwise_xor_11, rshift_14);  bitwise_xor_11 = rshift_14 = None

        # File: sampling_graph/backends/cpu.py in _search, code: first = self.stored(low >> shift)
        rshift_15: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(sub_361, 16)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_22: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(rshift_15, [arg2_1, 1], [1, 1]);  rshift_15 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: first = first[rows, None]
        unsqueeze_15: "i32[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_22, 1)
        index_9: "i32[u2, 1, 1][1, 1, 1]cpu" = torch.ops.aten.index.Tensor(unsqueeze_15, [getitem_4]);  unsqueeze_15 = getitem_4 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: lanes = torch.arange(width, dtype=torch.int32, device=units.device)
        iota_3: "i32[8][1]cpu" = torch.ops.prims.iota.default(8, start = 0, step = 1, dtype = torch.int32, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: bins = last - (to_ordinal(scores) >> shift).unflatten(1, (-1, width)).clamp(first - lanes, last)
        sub_402: "i32[u2, 1, 8][8, 8, 1]cpu" = torch.ops.aten.sub.Tensor(index_9, iota_3);  iota_3 = None
        clamp_min_7: "i32[u2, 32, 8][256, 8, 1]cpu" = torch.ops.aten.clamp_min.Tensor(view_10, sub_402);  view_10 = sub_402 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: last = first + (_BINS - 1)
        add_977: "i32[u2, 1, 1][1, 1, 1]cpu" = torch.ops.aten.add.Tensor(index_9, 2047);  index_9 = None

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: bins = last - (to_ordinal(scores) >> shift).unflatten(1, (-1, width)).clamp(first - lanes, last)
        clamp_max_7: "i32[u2, 32, 8][256, 8, 1]cpu" = torch.ops.aten.clamp_max.Tensor(clamp_min_7, add_977);  clamp_min_7 = None
        sub_405: "i32[u2, 32, 8][256, 8, 1]cpu" = torch.ops.aten.sub.Tensor(add_977, clamp_max_7);  add_977 = clamp_max_7 = None

        # File: sampling_graph/backends/cpu.py in _weigh_values, code: ones = torch.ones_like(logits, dtype=torch.int32)
        full_6: "i32[u2, 256][256, 1]cpu" = torch.ops.aten.full.default([sym_size_int_20, 256], 1, dtype = torch.int32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/cpu.py in _add_to_bins, code: return histogram.index_put((rows[:, None, None], bins), units.view_as(bins), accumulate=True)
        view_11: "i32[u2, 32, 8][256, 8, 1]cpu" = torch.ops.aten.reshape.default(full_6, [sym_size_int_20, 32, 8]);  full_6 = sym_size_int_20 = None
        index_put_2: "i32[batch, 2056][2056, 1]cpu" = torch.ops.aten.index_put_.default(full_default_30, [unsqueeze_17, sub_405], view_11, True);  full_default_30 = unsqueeze_17 = sub_405 = view_11 = None

        # File: sampling_graph/backends/cpu.py in _weigh_values, code: last = values[:, :1].masked_fill(counts[:, :1] == 0, torch.nan)
        slice_15: "i32[batch, 1][2056, 1]cpu" = torch.ops.aten.slice.Tensor(index_put_2, 1, 0, 1)
        eq_499: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.eq.Scalar(slice_15, 0);  slice_15 = None
        full_default_32: "f32[][]cpu" = torch.ops.aten.full.default([], nan, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/cpu.py in _weigh_values, code: ordinals = (first + (_BINS - 1) - places).clamp(max=_INFINITY >> shift)
        add_1033: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_22, 2047)

        # File: sampling_graph/backends/cpu.py in _weigh_values, code: places = torch.arange(counts.shape[1], dtype=torch.int32, device=counts.device)
        iota_4: "i32[2056][1]cpu" = torch.ops.prims.iota.default(2056, start = 0, step = 1, dtype = torch.int32, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/backends/cpu.py in _weigh_values, code: ordinals = (first + (_BINS - 1) - places).clamp(max=_INFINITY >> shift)
        sub_412: "i32[batch, 2056][2056, 1]cpu" = torch.ops.aten.sub.Tensor(add_1033, iota_4);  add_1033 = None
        clamp_max_8: "i32[batch, 2056][2056, 1]cpu" = torch.ops.aten.clamp_max.default(sub_412, 32640);  sub_412 = None

        # File: sampling_graph/backends/cpu.py in _weigh_values, code: values = self.stored(from_ordinal(ordinals << shift))
        lshift_1: "i32[batch, 2056][2056, 1]cpu" = torch.ops.aten.__lshift__.Scalar(clamp_max_8, 16);  clamp_max_8 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_14: "b8[batch, 2056][2056, 1]cpu" = torch.ops.aten.lt.Scalar(lshift_1, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_3: "i32[batch, 2056][2056, 1]cpu" = torch.ops.aten.abs.default(lshift_1);  lshift_1 = None
        view_12: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.view.dtype(abs_3, torch.float32);  abs_3 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_2: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.neg.default(view_12)
        where_31: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.where.self(lt_14, neg_2, view_12);  lt_14 = neg_2 = view_12 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_24: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.as_strided.default(where_31, [arg2_1, 2056], [2056, 1]);  where_31 = None

        # File: sampling_graph/backends/cpu.py in _weigh_values, code: last = values[:, :1].masked_fill(counts[:, :1] == 0, torch.nan)
        slice_13: "f32[batch, 1][2056, 1]cpu" = torch.ops.aten.slice.Tensor(as_strided_24, 1, 0, 1)
        where_33: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(eq_499, full_default_32, slice_13);  eq_499 = full_default_32 = slice_13 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_28: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_33, [arg2_1, 1], [1, 1]);  where_33 = None
        as_strided_29: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_28, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/local.py in _add, code: sums = self.reduce(terms, how, self.maxima >= self.stored(window.floor), window, *operands)
        ge_20: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_29);  as_strided_29 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_19: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(ge_20, torch.float32);  ge_20 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero_3: "i64[u3, 2][1, u3]cpu" = torch.ops.aten.nonzero.default(convert_element_type_19);  convert_element_type_19 = None
        sym_size_int_24: "Sym(u3)" = torch.ops.aten.sym_size.int(nonzero_3, 0)
        ge_21: "Sym(u3 >= 0)" = sym_size_int_24 >= 0;  sym_size_int_24 = None
        _assert_scalar_3 = torch.ops.aten._assert_scalar.default(ge_21, "Runtime assertion failed for expression u3 >= 0 on node 'ge_25'");  ge_21 = _assert_scalar_3 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind_3 = torch.ops.aten.unbind.int(nonzero_3, 1);  nonzero_3 = None
        getitem_6: "i64[u3][1]cpu" = unbind_3[0]
        getitem_7: "i64[u3][1]cpu" = unbind_3[1];  unbind_3 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        full_default_39: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/cpu.py in _weigh_values, code: return torch.where(places == 0, above, counts * units)
        eq_574: "b8[2056][1]cpu" = torch.ops.aten.eq.Scalar(iota_4, 0);  iota_4 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_8: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_4], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_544: "i64[u3][1]cpu" = torch.ops.aten.mul.Tensor(getitem_7, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_541: "i64[u3][1]cpu" = torch.ops.aten.mul.Tensor(getitem_7, 256)
        clamp_max_9: "i64[u3][1]cpu" = torch.ops.aten.clamp_max.default(mul_541, sub_106);  mul_541 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_454: "i64[u3][1]cpu" = torch.ops.aten.sub.Tensor(mul_544, clamp_max_9);  mul_544 = None
        convert_element_type_20: "f32[u3][1]cpu" = torch.ops.prims.convert_element_type.default(sub_454, torch.float32);  sub_454 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_18: "f32[u3, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_20, 1);  convert_element_type_20 = None
        lt_15: "b8[u3, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_18);  unsqueeze_18 = None
        full_default_33: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_4: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1)
        index_10: "bf16[u3, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_4, [getitem_6, clamp_max_9]);  unfold_4 = clamp_max_9 = None
        convert_element_type_21: "f32[u3, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_10, torch.float32);  index_10 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_34: "f32[u3, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_15, full_default_33, convert_element_type_21);  lt_15 = full_default_33 = convert_element_type_21 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_32: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_28, [arg2_1, 1], [1, 1]);  as_strided_28 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_8: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_32, [arg2_1, sym_size_int_4]);  as_strided_32 = None
        index_13: "f32[u3][1]cpu" = torch.ops.aten.index.Tensor(expand_8, [getitem_6, getitem_7]);  expand_8 = None
        unsqueeze_21: "f32[u3, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_13, 1);  index_13 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        ge_23: "b8[u3, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_34, unsqueeze_21);  unsqueeze_21 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_26: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_10, [arg2_1, 1], [1, 1])
        as_strided_30: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_26, [arg2_1, 1], [1, 1]);  as_strided_26 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_6: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_30, [arg2_1, sym_size_int_4]);  as_strided_30 = None
        index_11: "f32[u3][1]cpu" = torch.ops.aten.index.Tensor(expand_6, [getitem_6, getitem_7]);  expand_6 = None
        unsqueeze_19: "f32[u3, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_11, 1);  index_11 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_556: "b8[u3, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_34, unsqueeze_19)
        full_default_34: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_480: "f32[u3, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_34, unsqueeze_19);  where_34 = unsqueeze_19 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_27: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_11, [arg2_1, 1], [1, 1])
        as_strided_31: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_27, [arg2_1, 1], [1, 1]);  as_strided_27 = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_7: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_31, [arg2_1, sym_size_int_4]);  as_strided_31 = None
        index_12: "f32[u3][1]cpu" = torch.ops.aten.index.Tensor(expand_7, [getitem_6, getitem_7]);  expand_7 = None
        unsqueeze_20: "f32[u3, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_12, 1);  index_12 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_578: "f32[u3, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_480, unsqueeze_20);  sub_480 = unsqueeze_20 = None
        where_35: "f32[u3, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_556, full_default_34, mul_578);  eq_556 = full_default_34 = mul_578 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_583: "f32[u3, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_35, 1.4426950408889634);  where_35 = None
        exp2_4: "f32[u3, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_583);  mul_583 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.where(logits >= own.floor, 0) for each in values(logits, own, *columns)]
        full_default_35: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_36: "f32[u3, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_23, exp2_4, full_default_35);  ge_23 = exp2_4 = full_default_35 = None

        # File: sampling_graph/backends/cpu.py in _add_exactly, code: return (terms * UNIT).round().sum(dim=-1, dtype=torch.float64).long()
        mul_591: "f32[u3, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_36, 274877906944);  where_36 = None
        round_4: "f32[u3, 256][256, 1]cpu" = torch.ops.aten.round.default(mul_591);  mul_591 = None
        sum_5: "f64[u3][1]cpu" = torch.ops.aten.sum.dim_IntList(round_4, [-1], dtype = torch.float64);  round_4 = None
        convert_element_type_22: "i64[u3][1]cpu" = torch.ops.prims.convert_element_type.default(sum_5, torch.int64);  sum_5 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put_3: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_8, [getitem_6, getitem_7], convert_element_type_22);  full_8 = getitem_6 = getitem_7 = convert_element_type_22 = None

        # File: sampling_graph/backends/local.py in <listcomp>, code: return [each.sum(dim=-1, keepdim=True) for each in sums]
        sum_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(index_put_3, [-1], True);  index_put_3 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_482: "b8[batch, 2056][2056, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_24, as_strided_10)
        full_default_31: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_424: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_24, as_strided_10);  as_strided_24 = as_strided_10 = None
        mul_500: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.mul.Tensor(sub_424, as_strided_11);  sub_424 = as_strided_11 = None
        where_32: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.where.self(eq_482, full_default_31, mul_500);  eq_482 = full_default_31 = mul_500 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_505: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.mul.Tensor(where_32, 1.4426950408889634);  where_32 = None
        exp2_3: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.exp2.default(mul_505);  mul_505 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_25: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.as_strided.default(exp2_3, [arg2_1, 2056], [2056, 1]);  exp2_3 = None

        # File: sampling_graph/backends/blocks.py in to_units, code: return (terms * UNIT).round().long()
        mul_515: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.mul.Tensor(as_strided_25, 274877906944);  as_strided_25 = None
        round_3: "f32[batch, 2056][2056, 1]cpu" = torch.ops.aten.round.default(mul_515);  mul_515 = None
        convert_element_type_18: "i64[batch, 2056][2056, 1]cpu" = torch.ops.prims.convert_element_type.default(round_3, torch.int64);  round_3 = None

        # File: sampling_graph/backends/cpu.py in _weigh_values, code: return torch.where(places == 0, above, counts * units)
        mul_603: "i64[batch, 2056][2056, 1]cpu" = torch.ops.aten.mul.Tensor(index_put_2, convert_element_type_18);  index_put_2 = convert_element_type_18 = None
        where_37: "i64[batch, 2056][2056, 1]cpu" = torch.ops.aten.where.self(eq_574, sum_6, mul_603);  eq_574 = sum_6 = mul_603 = None

        # File: sampling_graph/backends/cpu.py in _search, code: weight_above = histogram(wanted, live, first, shift).cumsum(dim=-1)
        cumsum_1: "i64[batch, 2056][2056, 1]cpu" = torch.ops.aten.cumsum.default(where_37, -1);  where_37 = None

        # File: sampling_graph/backends/cpu.py in _search, code: steps = (weight_above[:, : _BINS - 1] >= needed).sum(dim=-1, keepdim=True)
        slice_17: "i64[batch, 2047][2056, 1]cpu" = torch.ops.aten.slice.Tensor(cumsum_1, 1, 0, 2047);  cumsum_1 = None
        ge_24: "b8[batch, 2047][2047, 1]cpu" = torch.ops.aten.ge.Tensor(slice_17, as_strided_15);  slice_17 = as_strided_15 = None
        sum_7: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sum.dim_IntList(ge_24, [-1], True);  ge_24 = None

        # File: sampling_graph/backends/cpu.py in _search, code: floor = self.stored(from_ordinal(((first + steps) << shift).maximum(low)))
        add_1266: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_22, sum_7);  as_strided_22 = sum_7 = None
        lshift_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.__lshift__.Scalar(add_1266, 16);  add_1266 = None
        maximum_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(lshift_2, sub_361);  lshift_2 = sub_361 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        lt_16: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(maximum_2, 0)

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: magnitude = ordinals.abs().int().view(torch.float32)
        abs_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.abs.default(maximum_2);  maximum_2 = None
        convert_element_type_23: "i32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(abs_4, torch.int32);  abs_4 = None
        view_13: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.view.dtype(convert_element_type_23, torch.float32);  convert_element_type_23 = None

        # File: sampling_graph/numerics/floats.py in from_ordinal, code: return torch.where(ordinals < 0, -magnitude, magnitude)
        neg_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.neg.default(view_13)
        where_38: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(lt_16, neg_3, view_13);  lt_16 = neg_3 = view_13 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_33: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(where_38, [arg2_1, 1], [1, 1]);  where_38 = None

        # File: sampling_graph/backends/search.py in cut, code: least = amount.minimum(window.top).minimum(how.limit).where(is_on, -torch.inf)
        minimum_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(as_strided_33, amax_2);  as_strided_33 = None
        minimum_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.minimum.default(minimum_3, where_4);  minimum_3 = where_4 = None
        full_default_36: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_39: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(ne_3, minimum_4, full_default_36);  ne_3 = minimum_4 = full_default_36 = None

        # File: sampling_graph/backends/search.py in cut, code: return window.at(window.floor.maximum(least))
        maximum_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.maximum.default(maximum, where_39);  maximum = where_39 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_37: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(maximum_3, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        ge_26: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_1, as_strided_37)

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_35: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_2, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_666: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_1, as_strided_35)
        full_default_37: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_583: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_1, as_strided_35);  as_strided_35 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_36: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(clamp_max, [arg2_1, 1], [1, 1])

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_700: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(sub_583, as_strided_36);  sub_583 = None
        where_40: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(eq_666, full_default_37, mul_700);  eq_666 = full_default_37 = mul_700 = None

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
        as_strided_34: "i64[batch][1]cpu" = torch.ops.aten.as_strided.default(bitwise_xor_6, [arg2_1], [1]);  bitwise_xor_6 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_22: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_34, 1)
        bitwise_xor_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_22, 0);  unsqueeze_22 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: block_ids = torch.arange(first, first + maxima.shape[1], device=maxima.device)
        iota_5: "i64[((vocab//256)) + 1][1]cpu" = torch.ops.prims.iota.default(sym_sum, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        bitwise_xor_14: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_13, iota_5);  bitwise_xor_13 = iota_5 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_1337: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_14, 1);  bitwise_xor_14 = None
        mul_642: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_1337, -7046029254386353131);  add_1337 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_18: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_642, 30)
        bitwise_and_19: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_18, 17179869183);  rshift_18 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_15: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_642, bitwise_and_19);  mul_642 = bitwise_and_19 = None
        mul_651: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_15, -4658895280553007687);  bitwise_xor_15 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_19: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_651, 27)
        bitwise_and_20: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_19, 137438953471);  rshift_19 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_16: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_651, bitwise_and_20);  mul_651 = bitwise_and_20 = None
        mul_660: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_16, -7723592293110705685);  bitwise_xor_16 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_20: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_660, 31)
        bitwise_and_21: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_20, 8589934591);  rshift_20 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_17: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_660, bitwise_and_21);  mul_660 = bitwise_and_21 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_21: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_17, 1);  bitwise_xor_17 = None
        bitwise_and_22: "i64[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_21, 9223372036854775807);  rshift_21 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_24: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_22, torch.float32);  bitwise_and_22 = None
        add_1386: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_24, 0.5);  convert_element_type_24 = None
        mul_677: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.mul.Tensor(add_1386, 1.0842021724855044e-19);  add_1386 = None
        clamp_max_10: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_677, 0.9999999403953552);  mul_677 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_4: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(clamp_max_10);  clamp_max_10 = None
        log1p: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log1p.default(neg_4);  neg_4 = None
        neg_5: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log1p);  log1p = None
        log_1: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(neg_5);  neg_5 = None
        neg_6: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.neg.default(log_1);  log_1 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_38: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(neg_6, [arg2_1, sym_sum], [sym_sum, 1]);  neg_6 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: scores = window.gaps(maxima) + gumbel
        add_1426: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(where_40, as_strided_38);  where_40 = as_strided_38 = None

        # File: sampling_graph/backends/draw.py in _score_maxima, code: return blocks.stored(torch.where(maxima >= window.floor, scores, -torch.inf))
        full_default_38: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_41: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(ge_26, add_1426, full_default_38);  ge_26 = add_1426 = full_default_38 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_39: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(where_41, [arg2_1, sym_size_int_4], [sym_sum, 1]);  where_41 = None

        # File: sampling_graph/backends/draw.py in draw, code: can_win = least > (least.amax(dim=-1, keepdim=True) - 5.6).masked_fill(greedy, torch.inf)
        amax_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_39, [-1], True)
        sub_599: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(amax_4, 5.6);  amax_4 = None
        where_42: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, full_default_39, sub_599);  full_default_39 = sub_599 = None
        gt_1: "b8[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_39, where_42);  where_42 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        convert_element_type_25: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.prims.convert_element_type.default(gt_1, torch.float32);  gt_1 = None

        # File: sampling_graph/torch_internals.py in nonzero, code: return flags.nonzero()
        nonzero_4: "i64[u4, 2][1, u4]cpu" = torch.ops.aten.nonzero.default(convert_element_type_25);  convert_element_type_25 = None
        sym_size_int_28: "Sym(u4)" = torch.ops.aten.sym_size.int(nonzero_4, 0)
        ge_27: "Sym(u4 >= 0)" = sym_size_int_28 >= 0;  sym_size_int_28 = None
        _assert_scalar_4 = torch.ops.aten._assert_scalar.default(ge_27, "Runtime assertion failed for expression u4 >= 0 on node 'ge_26'");  ge_27 = _assert_scalar_4 = None

        # File: sampling_graph/backends/cpu.py in _read_live, code: rows, blocks = nonzero(live.float()).unbind(dim=1)
        unbind_4 = torch.ops.aten.unbind.int(nonzero_4, 1);  nonzero_4 = None
        getitem_8: "i64[u4][1]cpu" = unbind_4[0]
        getitem_9: "i64[u4][1]cpu" = unbind_4[1];  unbind_4 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_32: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, maximum_3)
        gt_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0)
        bitwise_and_27: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_32, gt_2);  ge_32 = gt_2 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        full_9: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.full.default([arg2_1, sym_size_int_4], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_727: "i64[u4][1]cpu" = torch.ops.aten.mul.Tensor(getitem_9, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_724: "i64[u4][1]cpu" = torch.ops.aten.mul.Tensor(getitem_9, 256)
        clamp_max_11: "i64[u4][1]cpu" = torch.ops.aten.clamp_max.default(mul_724, sub_106);  mul_724 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_612: "i64[u4][1]cpu" = torch.ops.aten.sub.Tensor(mul_727, clamp_max_11);  mul_727 = None
        convert_element_type_26: "f32[u4][1]cpu" = torch.ops.prims.convert_element_type.default(sub_612, torch.float32);  sub_612 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_23: "f32[u4, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_26, 1);  convert_element_type_26 = None
        lt_17: "b8[u4, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_23);  unsqueeze_23 = None
        full_default_40: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_5: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1)
        index_14: "bf16[u4, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_5, [getitem_8, clamp_max_11]);  unfold_5 = clamp_max_11 = None
        convert_element_type_27: "f32[u4, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_14, torch.float32);  index_14 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_43: "f32[u4, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_17, full_default_40, convert_element_type_27);  lt_17 = full_default_40 = convert_element_type_27 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_42: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_37, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_11: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_42, [arg2_1, sym_size_int_4]);  as_strided_42 = None
        index_17: "f32[u4][1]cpu" = torch.ops.aten.index.Tensor(expand_11, [getitem_8, getitem_9]);  expand_11 = None
        unsqueeze_26: "f32[u4, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_17, 1);  index_17 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        ge_29: "b8[u4, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_43, unsqueeze_26);  unsqueeze_26 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_40: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_1, [arg2_1, sym_size_int_4], [sym_sum, 1]);  sym_sum = None

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_9: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.expand.default(as_strided_40, [arg2_1, sym_size_int_4]);  as_strided_40 = None
        index_15: "f32[u4][1]cpu" = torch.ops.aten.index.Tensor(expand_9, [getitem_8, getitem_9]);  expand_9 = None
        unsqueeze_24: "f32[u4, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_15, 1);  index_15 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_733: "b8[u4, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_43, unsqueeze_24)
        full_default_41: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_640: "f32[u4, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_43, unsqueeze_24);  where_43 = unsqueeze_24 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_41: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_36, [arg2_1, 1], [1, 1])

        # File: sampling_graph/backends/cpu.py in own, code: return self.stored(values).expand_as(live)[places][:, None]
        expand_10: "f32[batch, ((vocab//256)) + 1][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_41, [arg2_1, sym_size_int_4]);  as_strided_41 = sym_size_int_4 = None
        index_16: "f32[u4][1]cpu" = torch.ops.aten.index.Tensor(expand_10, [getitem_8, getitem_9]);  expand_10 = None
        unsqueeze_25: "f32[u4, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_16, 1);  index_16 = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        mul_763: "f32[u4, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_640, unsqueeze_25);  sub_640 = unsqueeze_25 = None
        where_44: "f32[u4, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_733, full_default_41, mul_763);  eq_733 = full_default_41 = mul_763 = None

        # File: sampling_graph/numerics/floats.py in odds_of, code: return (gaps * 1.4426950408889634).exp2() if torch.compiler.is_compiling() else gaps.exp()
        mul_768: "f32[u4, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_44, 1.4426950408889634);  where_44 = None
        exp2_5: "f32[u4, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_768);  mul_768 = None

        # File: sampling_graph/backends/window.py in kept_odds, code: return torch.where(logits >= self.floor, self.odds(logits), 0)
        full_default_42: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_45: "f32[u4, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_29, exp2_5, full_default_42);  ge_29 = exp2_5 = full_default_42 = None

        # File: sampling_graph/backends/blocks.py in <lambda>, code: "sum": lambda each: each.sum(dim=-1),
        sum_8: "f32[u4][1]cpu" = torch.ops.aten.sum.dim_IntList(where_45, [-1]);  where_45 = None

        # File: sampling_graph/backends/cpu.py in <listcomp>, code: return [x.new_full(live.shape, empty_value(how)).index_put(places, x) for x in results]
        index_put_4: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.index_put_.default(full_9, [getitem_8, getitem_9], sum_8);  full_9 = getitem_8 = getitem_9 = sum_8 = None

        # File: sampling_graph/backends/draw.py in draw, code: block_scores = torch.where(greedy, blocks.maxima, least + masses.log())
        log_2: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.log.default(index_put_4);  index_put_4 = None
        add_1558: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_39, log_2);  as_strided_39 = log_2 = None
        where_46: "f32[batch, ((vocab//256)) + 1][((vocab//256)) + 1, 1]cpu" = torch.ops.aten.where.self(bitwise_or, as_strided_1, add_1558);  add_1558 = None

        # File: sampling_graph/backends/draw.py in draw, code: block = block_scores.argmax(dim=-1, keepdim=True)
        argmax: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_46, -1, True);  where_46 = None

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_809: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_809, sub_106);  mul_809 = None

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        unsqueeze_29: "i64[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(clamp_max_13, 2);  clamp_max_13 = None

        # File: sampling_graph/backends/blocks.py in read, code: lanes = torch.arange(BLOCK_SIZE, device=blocks.device)
        iota_7: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)

        # File: sampling_graph/backends/blocks.py in read, code: return self._read(rows, blocks), self._first_column(blocks)[..., None] + lanes
        add_1625: "i64[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze_29, iota_7);  unsqueeze_29 = iota_7 = None

        # File: sampling_graph/backends/draw.py in draw, code: token_ids = columns + blocks.first_id
        squeeze_1: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(add_1625, 1);  add_1625 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        slice_22: "i64[batch, 1][256, 1]cpu" = torch.ops.aten.slice.Tensor(squeeze_1, 1, 0, 1)

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        mul_793: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)

        # File: sampling_graph/backends/blocks.py in _first_column, code: return (blocks * BLOCK_SIZE).clamp(max=self.padded.shape[1] - BLOCK_SIZE)
        mul_790: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax, 256)
        clamp_max_12: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_790, sub_106);  mul_790 = sub_106 = None

        # File: sampling_graph/backends/blocks.py in _read, code: overlap = (blocks * BLOCK_SIZE - first).float()
        sub_667: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(mul_793, clamp_max_12);  mul_793 = None
        convert_element_type_28: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sub_667, torch.float32);  sub_667 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        unsqueeze_28: "f32[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_28, 2);  convert_element_type_28 = None
        lt_18: "b8[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided, unsqueeze_28);  as_strided = unsqueeze_28 = None
        full_default_43: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        unfold_6: "bf16[batch, vocab - 255, 256][vocab, 1, 1]cpu" = torch.ops.aten.unfold.default(arg5_1, 1, 256, 1);  arg5_1 = None

        # File: sampling_graph/backends/blocks.py in read, code: rows = torch.arange(blocks.shape[0], device=blocks.device)[:, None]
        iota_6: "i64[batch][1]cpu" = torch.ops.prims.iota.default(arg2_1, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        unsqueeze_27: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_6, 1);  iota_6 = None

        # File: sampling_graph/backends/blocks.py in _read, code: logits = self.padded.unfold(1, BLOCK_SIZE, 1)[rows, first].float()
        index_18: "bf16[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_6, [unsqueeze_27, clamp_max_12]);  unfold_6 = unsqueeze_27 = clamp_max_12 = None
        convert_element_type_29: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.prims.convert_element_type.default(index_18, torch.float32);  index_18 = None

        # File: sampling_graph/backends/blocks.py in _read, code: return logits.masked_fill(self.lanes < overlap[..., None], -torch.inf)
        where_47: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.where.self(lt_18, full_default_43, convert_element_type_29);  lt_18 = full_default_43 = convert_element_type_29 = None

        # File: sampling_graph/backends/draw.py in <genexpr>, code: logits, columns = (each.squeeze(1) for each in blocks.read(block))
        squeeze: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(where_47, 1);  where_47 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        ge_31: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(squeeze, as_strided_37);  as_strided_37 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        gather: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(as_strided_1, 1, argmax);  as_strided_1 = argmax = None

        # File: sampling_graph/numerics/floats.py in gaps_below, code: return torch.where(logits == top, 0.0, (logits - top) * sharpness)
        eq_809: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(squeeze, gather)
        full_default_44: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_715: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(squeeze, gather);  gather = None
        mul_887: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_715, as_strided_36);  sub_715 = as_strided_36 = None
        where_48: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_809, full_default_44, mul_887);  eq_809 = full_default_44 = mul_887 = None

        # File: sampling_graph/numerics/noise.py in random_bits, code: return mix((keys[:, None] ^ (stream << 32)) ^ index)
        unsqueeze_30: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_34, 1);  as_strided_34 = None
        bitwise_xor_18: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_30, 4294967296);  unsqueeze_30 = None
        bitwise_xor_19: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_18, squeeze_1);  bitwise_xor_18 = squeeze_1 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (counter + 1) * _INCREMENT
        add_1651: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_19, 1);  bitwise_xor_19 = None
        mul_828: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_1651, -7046029254386353131);  add_1651 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_22: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_828, 30)
        bitwise_and_23: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_22, 17179869183);  rshift_22 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 30)) * _FIRST_MULTIPLIER
        bitwise_xor_20: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_828, bitwise_and_23);  mul_828 = bitwise_and_23 = None
        mul_837: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_20, -4658895280553007687);  bitwise_xor_20 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_23: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_837, 27)
        bitwise_and_24: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_23, 137438953471);  rshift_23 = None

        # File: sampling_graph/numerics/noise.py in mix, code: bits = (bits ^ _shift_right(bits, 27)) * _SECOND_MULTIPLIER
        bitwise_xor_21: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_837, bitwise_and_24);  mul_837 = bitwise_and_24 = None
        mul_846: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_21, -7723592293110705685);  bitwise_xor_21 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_24: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_846, 31)
        bitwise_and_25: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_24, 8589934591);  rshift_24 = None

        # File: sampling_graph/numerics/noise.py in mix, code: return bits ^ _shift_right(bits, 31)
        bitwise_xor_22: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_846, bitwise_and_25);  mul_846 = bitwise_and_25 = None

        # File: sampling_graph/numerics/noise.py in _shift_right, code: return (bits >> count) & ((1 << (64 - count)) - 1)
        rshift_25: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_22, 1);  bitwise_xor_22 = None
        bitwise_and_26: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(rshift_25, 9223372036854775807);  rshift_25 = None

        # File: sampling_graph/numerics/noise.py in uniform, code: return ((_shift_right(bits, 1).float() + 0.5) * 2.0**-63).clamp(max=1 - 2.0**-24)
        convert_element_type_30: "f32[batch, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_26, torch.float32);  bitwise_and_26 = None
        add_1700: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_30, 0.5);  convert_element_type_30 = None
        mul_863: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_1700, 1.0842021724855044e-19);  add_1700 = None
        clamp_max_14: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(mul_863, 0.9999999403953552);  mul_863 = None

        # File: sampling_graph/numerics/noise.py in gumbel, code: return -torch.log(-torch.log1p(-uniform(bits)))
        neg_7: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(clamp_max_14);  clamp_max_14 = None
        log1p_1: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log1p.default(neg_7);  neg_7 = None
        neg_8: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log1p_1);  log1p_1 = None
        log_3: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log.default(neg_8);  neg_8 = None
        neg_9: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log_3);  log_3 = None

        # File: sampling_graph/backends/blocks.py in realized, code: return values.as_strided(values.shape, values.stride())
        as_strided_43: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.as_strided.default(neg_9, [arg2_1, 256], [256, 1]);  neg_9 = arg2_1 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = replace(window, top=blocks.maxima.gather(1, block)).gaps(logits) + gumbel
        add_1743: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(where_48, as_strided_43);  where_48 = as_strided_43 = None

        # File: sampling_graph/backends/draw.py in draw, code: scores = torch.where(logits >= window.floor, scores, -torch.inf)
        full_default_45: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_49: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_31, add_1743, full_default_45);  ge_31 = add_1743 = full_default_45 = None

        # File: sampling_graph/backends/draw.py in draw, code: lane = torch.where(greedy, logits, scores).argmax(dim=-1, keepdim=True)
        where_50: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(bitwise_or, squeeze, where_49);  bitwise_or = squeeze = where_49 = None
        argmax_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_50, -1, True);  where_50 = None

        # File: sampling_graph/backends/draw.py in draw, code: return token_ids[:, :1] + lane, block_scores
        add_1765: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(slice_22, argmax_1);  slice_22 = argmax_1 = None

        # File: sampling_graph/backends/protocol.py in drawn, code: return self.draw(window, greedy, keys, None).where(window.valid, 0), window.valid
        full_default_46: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_51: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_27, add_1765, full_default_46);  bitwise_and_27 = add_1765 = full_default_46 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_2: "i64[batch][1]cpu" = torch.ops.aten.select.int(where_51, 1, 0);  where_51 = None

        # File: sampling_graph/backends/window.py in valid, code: return (self.top >= self.floor) & (self.sharpness > 0)
        ge_33: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_2, maximum_3);  amax_2 = maximum_3 = None
        gt_3: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(clamp_max, 0);  clamp_max = None
        bitwise_and_28: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_33, gt_3);  ge_33 = gt_3 = None

        # File: sampling_graph/pipeline.py in run, code: fields = token_ids[:, 0], valid[:, 0], logprobs, kept, state
        select_3: "b8[batch][1]cpu" = torch.ops.aten.select.int(bitwise_and_28, 1, 0);  bitwise_and_28 = None
        return (select_2, select_3)
