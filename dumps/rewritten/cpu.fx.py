# /// sampling-graph
# format = 1
# torch = "2.14.1"
# backend = "inductor"
# device = "cpu"
# traced = "b26010d04c70"
# arguments = [0, 1]
# sizes.batch = 4
# specialised = []
# guards = ["batch >= 2"]
# recompiles = [1]
# host_syncs = ["nonzero"]
# fallbacks = ["aten.nonzero.default", "aten.randint.low_out"]
# custom_calls = []
# loops = 0
# bounds.u1 = "502*batch"
# costs.kernels = "2"
# costs.launches = "4"
# costs.passes = "2"
# costs.bytes_read = "527676*batch + 1076*u1 + 3080"
# costs.bytes_written = "10064*batch + 1044*u1 + 1032"
# costs.temporary_bytes = "6064*batch + 1044*u1 + 1032"
# costs.random_numbers = "batch + 1"
# ///

class GraphModule(torch.nn.Module):
    def forward(self, arg0_1: "Sym(batch)", arg1_1: "bf16[batch, 128256][128256, 1]cpu", arg2_1: "f32[batch][1]cpu"):
        # No stacktrace found for following nodes
        inductor_seeds_default: "i64[1][1]cpu" = torch.ops.prims.inductor_seeds.default(1, device(type='cpu'))

        # File: sampling_graph/bench/baselines.py in softmax_race, code: return _race(logits.to(torch.float32) / temperature.unsqueeze(1))
        convert_element_type: "f32[batch, 128256][128256, 1]cpu" = torch.ops.prims.convert_element_type.default(arg1_1, torch.float32);  arg1_1 = None
        unsqueeze: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(arg2_1, 1);  arg2_1 = None
        div: "f32[batch, 128256][128256, 1]cpu" = torch.ops.aten.div.Tensor(convert_element_type, unsqueeze);  convert_element_type = unsqueeze = None

        # No stacktrace found for following nodes
        sym_size_int_2: "Sym(batch)" = torch.ops.aten.sym_size.int(div, 0)
        full_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([sym_size_int_2, 1], 1, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  full_default = None
        full_default_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([sym_size_int_2, 1], False, dtype = torch.bool, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        full_default_8: "f32[][]cpu" = torch.ops.aten.full.default([], inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        unfold_default: "f32[batch, 501, 256][128256, 256, 1]cpu" = torch.ops.aten.unfold.default(div, 1, 256, 256)
        amax_default: "f32[batch, 501][501, 1]cpu" = torch.ops.aten.amax.default(unfold_default, [-1]);  unfold_default = None
        iota_default: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        convert_element_type_default: "f32[256][1]cpu" = torch.ops.prims.convert_element_type.default(iota_default, torch.float32);  iota_default = None
        as_strided_default: "f32[256][1]cpu" = torch.ops.aten.as_strided.default(convert_element_type_default, [256], [1]);  convert_element_type_default = None
        lt_scalar: "b8[256][1]cpu" = torch.ops.aten.lt.Scalar(as_strided_default, 256)
        full_default_5: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        slice_tensor: "f32[batch, 256][128256, 1]cpu" = torch.ops.aten.slice.Tensor(div, 1, -256, 9223372036854775807)
        where_self: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_scalar, full_default_5, slice_tensor);  lt_scalar = full_default_5 = slice_tensor = None
        amax_default_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(where_self, [-1], True);  where_self = None
        cat_default: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.cat.default([amax_default, amax_default_1], 1);  amax_default = amax_default_1 = None
        as_strided_default_1: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.as_strided.default(cat_default, [sym_size_int_2, 502], [502, 1]);  cat_default = None
        full_default_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([sym_size_int_2, 1], 1, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        mul_tensor_8: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(full_default_2, -3.4028234663852886e+38)
        as_strided_default_5: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(mul_tensor_8, [sym_size_int_2, 1], [1, 1])
        ge_tensor_1: "b8[batch, 502][502, 1]cpu" = torch.ops.aten.ge.Tensor(as_strided_default_1, as_strided_default_5)
        amax_default_2: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_default_1, [-1], True)
        as_strided_default_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(amax_default_2, [sym_size_int_2, 1], [1, 1])
        eq_tensor: "b8[batch, 502][502, 1]cpu" = torch.ops.aten.eq.Tensor(as_strided_default_1, as_strided_default_3)
        full_default_6: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_tensor: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.sub.Tensor(as_strided_default_1, as_strided_default_3);  as_strided_default_3 = None
        as_strided_default_4: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(full_default_2, [sym_size_int_2, 1], [1, 1])
        mul_tensor_13: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.mul.Tensor(sub_tensor, as_strided_default_4);  sub_tensor = None
        where_self_1: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.where.self(eq_tensor, full_default_6, mul_tensor_13);  eq_tensor = full_default_6 = mul_tensor_13 = None
        inductor_lookup_seed_default: "i64[][]cpu" = torch.ops.prims.inductor_lookup_seed.default(inductor_seeds_default, 0);  inductor_seeds_default = None
        inductor_randint_default: "i64[batch][1]cpu" = torch.ops.prims.inductor_randint.default(0, 9223372036854775807, [sym_size_int_2], inductor_lookup_seed_default);  inductor_lookup_seed_default = None
        expand_default: "i64[batch][1]cpu" = torch.ops.aten.expand.default(inductor_randint_default, [sym_size_int_2]);  inductor_randint_default = None
        unsqueeze_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(expand_default, 1);  expand_default = None
        select_int: "i64[batch][1]cpu" = torch.ops.aten.select.int(unsqueeze_default, 1, 0)
        add_tensor_1: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(select_int, 1);  select_int = None
        mul_tensor_2: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_tensor_1, -7046029254386353131);  add_tensor_1 = None
        __rshift___scalar: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_2, 30)
        bitwise_and_scalar: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar, 17179869183);  __rshift___scalar = None
        bitwise_xor_tensor: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_2, bitwise_and_scalar);  mul_tensor_2 = bitwise_and_scalar = None
        mul_tensor_3: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor, -4658895280553007687);  bitwise_xor_tensor = None
        __rshift___scalar_1: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_3, 27)
        bitwise_and_scalar_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_1, 137438953471);  __rshift___scalar_1 = None
        bitwise_xor_tensor_1: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_3, bitwise_and_scalar_1);  mul_tensor_3 = bitwise_and_scalar_1 = None
        mul_tensor_4: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_1, -7723592293110705685);  bitwise_xor_tensor_1 = None
        __rshift___scalar_2: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_4, 31)
        bitwise_and_scalar_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_2, 8589934591);  __rshift___scalar_2 = None
        bitwise_xor_tensor_2: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_4, bitwise_and_scalar_2);  mul_tensor_4 = bitwise_and_scalar_2 = None
        full_default_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.full.default([arg0_1, 1], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False);  arg0_1 = None
        select_int_1: "i64[batch][1]cpu" = torch.ops.aten.select.int(full_default_4, 1, 0);  full_default_4 = None
        bitwise_xor_tensor_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_tensor_2, select_int_1);  bitwise_xor_tensor_2 = select_int_1 = None
        add_tensor_2: "i64[batch][1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_tensor_3, 1);  bitwise_xor_tensor_3 = None
        mul_tensor_5: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(add_tensor_2, -7046029254386353131);  add_tensor_2 = None
        __rshift___scalar_3: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_5, 30)
        bitwise_and_scalar_3: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_3, 17179869183);  __rshift___scalar_3 = None
        bitwise_xor_tensor_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_5, bitwise_and_scalar_3);  mul_tensor_5 = bitwise_and_scalar_3 = None
        mul_tensor_6: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_4, -4658895280553007687);  bitwise_xor_tensor_4 = None
        __rshift___scalar_4: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_6, 27)
        bitwise_and_scalar_4: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_4, 137438953471);  __rshift___scalar_4 = None
        bitwise_xor_tensor_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_6, bitwise_and_scalar_4);  mul_tensor_6 = bitwise_and_scalar_4 = None
        mul_tensor_7: "i64[batch][1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_5, -7723592293110705685);  bitwise_xor_tensor_5 = None
        __rshift___scalar_5: "i64[batch][1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_7, 31)
        bitwise_and_scalar_5: "i64[batch][1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_5, 8589934591);  __rshift___scalar_5 = None
        bitwise_xor_tensor_6: "i64[batch][1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_7, bitwise_and_scalar_5);  mul_tensor_7 = bitwise_and_scalar_5 = None
        sym_size_int_3: "Sym(batch)" = torch.ops.aten.sym_size.int(unsqueeze_default, 0);  unsqueeze_default = None
        as_strided_default_2: "i64[batch][1]cpu" = torch.ops.aten.as_strided.default(bitwise_xor_tensor_6, [sym_size_int_3], [1]);  bitwise_xor_tensor_6 = sym_size_int_3 = None
        unsqueeze_default_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_default_2, 1)
        bitwise_xor_scalar: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_default_1, 0);  unsqueeze_default_1 = None
        iota_default_1: "i64[502][1]cpu" = torch.ops.prims.iota.default(502, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        bitwise_xor_tensor_7: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_scalar, iota_default_1);  bitwise_xor_scalar = iota_default_1 = None
        add_tensor_3: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_tensor_7, 1);  bitwise_xor_tensor_7 = None
        mul_tensor_9: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.mul.Tensor(add_tensor_3, -7046029254386353131);  add_tensor_3 = None
        __rshift___scalar_6: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_9, 30)
        bitwise_and_scalar_6: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_6, 17179869183);  __rshift___scalar_6 = None
        bitwise_xor_tensor_8: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_9, bitwise_and_scalar_6);  mul_tensor_9 = bitwise_and_scalar_6 = None
        mul_tensor_10: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_8, -4658895280553007687);  bitwise_xor_tensor_8 = None
        __rshift___scalar_7: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_10, 27)
        bitwise_and_scalar_7: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_7, 137438953471);  __rshift___scalar_7 = None
        bitwise_xor_tensor_9: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_10, bitwise_and_scalar_7);  mul_tensor_10 = bitwise_and_scalar_7 = None
        mul_tensor_11: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_9, -7723592293110705685);  bitwise_xor_tensor_9 = None
        __rshift___scalar_8: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_11, 31)
        bitwise_and_scalar_8: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_8, 8589934591);  __rshift___scalar_8 = None
        bitwise_xor_tensor_10: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_11, bitwise_and_scalar_8);  mul_tensor_11 = bitwise_and_scalar_8 = None
        __rshift___scalar_9: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_tensor_10, 1);  bitwise_xor_tensor_10 = None
        bitwise_and_scalar_9: "i64[batch, 502][502, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_9, 9223372036854775807);  __rshift___scalar_9 = None
        convert_element_type_default_1: "f32[batch, 502][502, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_scalar_9, torch.float32);  bitwise_and_scalar_9 = None
        add_tensor_4: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_default_1, 0.5);  convert_element_type_default_1 = None
        mul_tensor_12: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.mul.Tensor(add_tensor_4, 1.0842021724855044e-19);  add_tensor_4 = None
        clamp_max_default: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.clamp_max.default(mul_tensor_12, 0.9999999403953552);  mul_tensor_12 = None
        neg_default: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.neg.default(clamp_max_default);  clamp_max_default = None
        log1p_default: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.log1p.default(neg_default);  neg_default = None
        neg_default_1: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.neg.default(log1p_default);  log1p_default = None
        log_default: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.log.default(neg_default_1);  neg_default_1 = None
        neg_default_2: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.neg.default(log_default);  log_default = None
        sym_size_int_4: "Sym(batch)" = torch.ops.aten.sym_size.int(as_strided_default_2, 0)
        as_strided_default_6: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.as_strided.default(neg_default_2, [sym_size_int_4, 502], [502, 1]);  neg_default_2 = sym_size_int_4 = None
        add_tensor_5: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.add.Tensor(where_self_1, as_strided_default_6);  where_self_1 = as_strided_default_6 = None
        full_default_7: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_self_2: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.where.self(ge_tensor_1, add_tensor_5, full_default_7);  ge_tensor_1 = add_tensor_5 = full_default_7 = None
        as_strided_default_7: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.as_strided.default(where_self_2, [sym_size_int_2, 502], [502, 1]);  where_self_2 = None
        amax_default_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.amax.default(as_strided_default_7, [-1], True)
        sub_tensor_1: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(amax_default_3, 5.6);  amax_default_3 = None
        where_self_3: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(full_default_1, full_default_8, sub_tensor_1);  full_default_8 = sub_tensor_1 = None
        gt_tensor: "b8[batch, 502][502, 1]cpu" = torch.ops.aten.gt.Tensor(as_strided_default_7, where_self_3);  where_self_3 = None
        convert_element_type_default_2: "f32[batch, 502][502, 1]cpu" = torch.ops.prims.convert_element_type.default(gt_tensor, torch.float32);  gt_tensor = None
        nonzero_default: "i64[u1, 2][1, u1]cpu" = torch.ops.aten.nonzero.default(convert_element_type_default_2);  convert_element_type_default_2 = None
        unbind_int = torch.ops.aten.unbind.int(nonzero_default, 1);  nonzero_default = None
        getitem: "i64[u1][1]cpu" = unbind_int[0]
        getitem_1: "i64[u1][1]cpu" = unbind_int[1];  unbind_int = None
        ge_tensor: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_default_2, mul_tensor_8)
        gt_scalar: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(full_default_2, 0)
        bitwise_and_tensor: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_tensor, gt_scalar);  ge_tensor = gt_scalar = None
        lt_scalar_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.lt.Scalar(amax_default_2, inf)
        bitwise_and_tensor_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(bitwise_and_tensor, lt_scalar_1);  bitwise_and_tensor = lt_scalar_1 = None
        ge_tensor_4: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.ge.Tensor(amax_default_2, mul_tensor_8);  amax_default_2 = mul_tensor_8 = None
        gt_scalar_1: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.gt.Scalar(full_default_2, 0);  full_default_2 = None
        bitwise_and_tensor_2: "b8[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_and.Tensor(ge_tensor_4, gt_scalar_1);  ge_tensor_4 = gt_scalar_1 = None
        full_default_3: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.full.default([sym_size_int_2, 502], 0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        mul_tensor_15: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        mul_tensor_14: "i64[u1][1]cpu" = torch.ops.aten.mul.Tensor(getitem_1, 256)
        clamp_max_default_1: "i64[u1][1]cpu" = torch.ops.aten.clamp_max.default(mul_tensor_14, 128000);  mul_tensor_14 = None
        sub_tensor_2: "i64[u1][1]cpu" = torch.ops.aten.sub.Tensor(mul_tensor_15, clamp_max_default_1);  mul_tensor_15 = None
        convert_element_type_default_3: "f32[u1][1]cpu" = torch.ops.prims.convert_element_type.default(sub_tensor_2, torch.float32);  sub_tensor_2 = None
        unsqueeze_default_2: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_default_3, 1);  convert_element_type_default_3 = None
        lt_tensor: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_default, unsqueeze_default_2);  unsqueeze_default_2 = None
        full_default_9: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        unfold_default_1: "f32[batch, 128001, 256][128256, 1, 1]cpu" = torch.ops.aten.unfold.default(div, 1, 256, 1)
        index_tensor: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_default_1, [getitem, clamp_max_default_1]);  unfold_default_1 = clamp_max_default_1 = None
        where_self_4: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(lt_tensor, full_default_9, index_tensor);  lt_tensor = full_default_9 = index_tensor = None
        as_strided_default_10: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_default_5, [sym_size_int_2, 1], [1, 1])
        expand_default_3: "f32[batch, 502][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_default_10, [sym_size_int_2, 502]);  as_strided_default_10 = None
        index_tensor_3: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_default_3, [getitem, getitem_1]);  expand_default_3 = None
        unsqueeze_default_5: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_tensor_3, 1);  index_tensor_3 = None
        ge_tensor_2: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(where_self_4, unsqueeze_default_5);  unsqueeze_default_5 = None
        as_strided_default_8: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_default_1, [sym_size_int_2, 502], [502, 1])
        expand_default_1: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.expand.default(as_strided_default_8, [sym_size_int_2, 502]);  as_strided_default_8 = None
        index_tensor_1: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_default_1, [getitem, getitem_1]);  expand_default_1 = None
        unsqueeze_default_3: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_tensor_1, 1);  index_tensor_1 = None
        eq_tensor_1: "b8[u1, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(where_self_4, unsqueeze_default_3)
        full_default_10: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_tensor_3: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(where_self_4, unsqueeze_default_3);  where_self_4 = unsqueeze_default_3 = None
        as_strided_default_9: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.as_strided.default(as_strided_default_4, [sym_size_int_2, 1], [1, 1])
        expand_default_2: "f32[batch, 502][1, 0]cpu" = torch.ops.aten.expand.default(as_strided_default_9, [sym_size_int_2, 502]);  as_strided_default_9 = None
        index_tensor_2: "f32[u1][1]cpu" = torch.ops.aten.index.Tensor(expand_default_2, [getitem, getitem_1]);  expand_default_2 = None
        unsqueeze_default_4: "f32[u1, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(index_tensor_2, 1);  index_tensor_2 = None
        mul_tensor_16: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_tensor_3, unsqueeze_default_4);  sub_tensor_3 = unsqueeze_default_4 = None
        where_self_5: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_tensor_1, full_default_10, mul_tensor_16);  eq_tensor_1 = full_default_10 = mul_tensor_16 = None
        mul_tensor_17: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(where_self_5, 1.4426950408889634);  where_self_5 = None
        exp2_default: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.exp2.default(mul_tensor_17);  mul_tensor_17 = None
        full_default_11: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_self_6: "f32[u1, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_tensor_2, exp2_default, full_default_11);  ge_tensor_2 = exp2_default = full_default_11 = None
        sum_dim_int_list: "f32[u1][1]cpu" = torch.ops.aten.sum.dim_IntList(where_self_6, [-1]);  where_self_6 = None
        index_put_default: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.index_put_.default(full_default_3, [getitem, getitem_1], sum_dim_int_list);  full_default_3 = getitem = getitem_1 = sum_dim_int_list = None
        log_default_1: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.log.default(index_put_default);  index_put_default = None
        add_tensor_6: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.add.Tensor(as_strided_default_7, log_default_1);  as_strided_default_7 = log_default_1 = None
        where_self_7: "f32[batch, 502][502, 1]cpu" = torch.ops.aten.where.self(full_default_1, as_strided_default_1, add_tensor_6);  add_tensor_6 = None
        argmax_default: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_self_7, -1, True);  where_self_7 = None
        mul_tensor_20: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax_default, 256)
        clamp_max_default_3: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_tensor_20, 128000);  mul_tensor_20 = None
        unsqueeze_default_8: "i64[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(clamp_max_default_3, 2);  clamp_max_default_3 = None
        iota_default_3: "i64[256][1]cpu" = torch.ops.prims.iota.default(256, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False)
        add_tensor_7: "i64[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.add.Tensor(unsqueeze_default_8, iota_default_3);  unsqueeze_default_8 = iota_default_3 = None
        squeeze_dim_1: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(add_tensor_7, 1);  add_tensor_7 = None
        slice_tensor_1: "i64[batch, 1][256, 1]cpu" = torch.ops.aten.slice.Tensor(squeeze_dim_1, 1, 0, 1)
        mul_tensor_19: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax_default, 256)
        mul_tensor_18: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.mul.Tensor(argmax_default, 256)
        clamp_max_default_2: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.clamp_max.default(mul_tensor_18, 128000);  mul_tensor_18 = None
        sub_tensor_4: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.sub.Tensor(mul_tensor_19, clamp_max_default_2);  mul_tensor_19 = None
        convert_element_type_default_4: "f32[batch, 1][1, 1]cpu" = torch.ops.prims.convert_element_type.default(sub_tensor_4, torch.float32);  sub_tensor_4 = None
        unsqueeze_default_7: "f32[batch, 1, 1][1, 1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_default_4, 2);  convert_element_type_default_4 = None
        lt_tensor_1: "b8[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.lt.Tensor(as_strided_default, unsqueeze_default_7);  as_strided_default = unsqueeze_default_7 = None
        full_default_12: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        unfold_default_2: "f32[batch, 128001, 256][128256, 1, 1]cpu" = torch.ops.aten.unfold.default(div, 1, 256, 1);  div = None
        sub_15: "Sym(batch)" = sym_size_int_2 - 0
        add_45: "Sym(batch + 1)" = sub_15 + 1;  sub_15 = None
        sub_16: "Sym(batch)" = add_45 - 1;  add_45 = None
        floordiv: "Sym(batch)" = sub_16 // 1;  sub_16 = None
        iota_default_2: "i64[batch][1]cpu" = torch.ops.prims.iota.default(floordiv, start = 0, step = 1, dtype = torch.int64, device = device(type='cpu'), requires_grad = False);  floordiv = None
        unsqueeze_default_6: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(iota_default_2, 1);  iota_default_2 = None
        index_tensor_4: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.index.Tensor(unfold_default_2, [unsqueeze_default_6, clamp_max_default_2]);  unfold_default_2 = unsqueeze_default_6 = clamp_max_default_2 = None
        where_self_8: "f32[batch, 1, 256][256, 256, 1]cpu" = torch.ops.aten.where.self(lt_tensor_1, full_default_12, index_tensor_4);  lt_tensor_1 = full_default_12 = index_tensor_4 = None
        squeeze_dim: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.squeeze.dim(where_self_8, 1);  where_self_8 = None
        ge_tensor_3: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.ge.Tensor(squeeze_dim, as_strided_default_5);  as_strided_default_5 = None
        gather_default: "f32[batch, 1][1, 1]cpu" = torch.ops.aten.gather.default(as_strided_default_1, 1, argmax_default);  as_strided_default_1 = argmax_default = None
        eq_tensor_2: "b8[batch, 256][256, 1]cpu" = torch.ops.aten.eq.Tensor(squeeze_dim, gather_default)
        full_default_13: "f32[][]cpu" = torch.ops.aten.full.default([], 0.0, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        sub_tensor_5: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.sub.Tensor(squeeze_dim, gather_default);  gather_default = None
        mul_tensor_25: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(sub_tensor_5, as_strided_default_4);  sub_tensor_5 = as_strided_default_4 = None
        where_self_9: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(eq_tensor_2, full_default_13, mul_tensor_25);  eq_tensor_2 = full_default_13 = mul_tensor_25 = None
        unsqueeze_default_9: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(as_strided_default_2, 1)
        bitwise_xor_scalar_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.bitwise_xor.Scalar(unsqueeze_default_9, 4294967296);  unsqueeze_default_9 = None
        bitwise_xor_tensor_11: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(bitwise_xor_scalar_1, squeeze_dim_1);  bitwise_xor_scalar_1 = squeeze_dim_1 = None
        add_tensor_9: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(bitwise_xor_tensor_11, 1);  bitwise_xor_tensor_11 = None
        mul_tensor_21: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_tensor_9, -7046029254386353131);  add_tensor_9 = None
        __rshift___scalar_10: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_21, 30)
        bitwise_and_scalar_10: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_10, 17179869183);  __rshift___scalar_10 = None
        bitwise_xor_tensor_12: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_21, bitwise_and_scalar_10);  mul_tensor_21 = bitwise_and_scalar_10 = None
        mul_tensor_22: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_12, -4658895280553007687);  bitwise_xor_tensor_12 = None
        __rshift___scalar_11: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_22, 27)
        bitwise_and_scalar_11: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_11, 137438953471);  __rshift___scalar_11 = None
        bitwise_xor_tensor_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_22, bitwise_and_scalar_11);  mul_tensor_22 = bitwise_and_scalar_11 = None
        mul_tensor_23: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(bitwise_xor_tensor_13, -7723592293110705685);  bitwise_xor_tensor_13 = None
        __rshift___scalar_12: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(mul_tensor_23, 31)
        bitwise_and_scalar_12: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_12, 8589934591);  __rshift___scalar_12 = None
        bitwise_xor_tensor_14: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_xor.Tensor(mul_tensor_23, bitwise_and_scalar_12);  mul_tensor_23 = bitwise_and_scalar_12 = None
        __rshift___scalar_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.__rshift__.Scalar(bitwise_xor_tensor_14, 1);  bitwise_xor_tensor_14 = None
        bitwise_and_scalar_13: "i64[batch, 256][256, 1]cpu" = torch.ops.aten.bitwise_and.Scalar(__rshift___scalar_13, 9223372036854775807);  __rshift___scalar_13 = None
        convert_element_type_default_5: "f32[batch, 256][256, 1]cpu" = torch.ops.prims.convert_element_type.default(bitwise_and_scalar_13, torch.float32);  bitwise_and_scalar_13 = None
        add_tensor_10: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(convert_element_type_default_5, 0.5);  convert_element_type_default_5 = None
        mul_tensor_24: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.mul.Tensor(add_tensor_10, 1.0842021724855044e-19);  add_tensor_10 = None
        clamp_max_default_4: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.clamp_max.default(mul_tensor_24, 0.9999999403953552);  mul_tensor_24 = None
        neg_default_3: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(clamp_max_default_4);  clamp_max_default_4 = None
        log1p_default_1: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log1p.default(neg_default_3);  neg_default_3 = None
        neg_default_4: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log1p_default_1);  log1p_default_1 = None
        log_default_2: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.log.default(neg_default_4);  neg_default_4 = None
        neg_default_5: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.neg.default(log_default_2);  log_default_2 = None
        sym_size_int_5: "Sym(batch)" = torch.ops.aten.sym_size.int(as_strided_default_2, 0);  as_strided_default_2 = None
        as_strided_default_11: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.as_strided.default(neg_default_5, [sym_size_int_5, 256], [256, 1]);  neg_default_5 = sym_size_int_5 = None
        add_tensor_11: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.add.Tensor(where_self_9, as_strided_default_11);  where_self_9 = as_strided_default_11 = None
        full_default_14: "f32[][]cpu" = torch.ops.aten.full.default([], -inf, dtype = torch.float32, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_self_10: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(ge_tensor_3, add_tensor_11, full_default_14);  ge_tensor_3 = add_tensor_11 = full_default_14 = None
        where_self_11: "f32[batch, 256][256, 1]cpu" = torch.ops.aten.where.self(full_default_1, squeeze_dim, where_self_10);  full_default_1 = squeeze_dim = where_self_10 = None
        argmax_default_1: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.argmax.default(where_self_11, -1, True);  where_self_11 = None
        add_tensor_12: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.add.Tensor(slice_tensor_1, argmax_default_1);  slice_tensor_1 = argmax_default_1 = None
        full_default_15: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_self_12: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_tensor_2, add_tensor_12, full_default_15);  bitwise_and_tensor_2 = add_tensor_12 = full_default_15 = None
        full_default_16: "i64[][]cpu" = torch.ops.aten.full.default([], 0, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'), pin_memory = False)
        where_self_13: "i64[batch, 1][1, 1]cpu" = torch.ops.aten.where.self(bitwise_and_tensor_1, where_self_12, full_default_16);  bitwise_and_tensor_1 = where_self_12 = full_default_16 = None

        # File: sampling_graph/bench/baselines.py in _race_of, code: return probs.div_(arrivals).argmax(dim=-1).to(torch.int32).unsqueeze(-1)
        view_default: "i64[batch][1]cpu" = torch.ops.aten.reshape.default(where_self_13, [sym_size_int_2]);  where_self_13 = sym_size_int_2 = None
        convert_element_type_1: "i32[batch][1]cpu" = torch.ops.prims.convert_element_type.default(view_default, torch.int32);  view_default = None
        unsqueeze_1: "i32[batch, 1][1, 1]cpu" = torch.ops.aten.unsqueeze.default(convert_element_type_1, -1);  convert_element_type_1 = None
        return (unsqueeze_1,)
